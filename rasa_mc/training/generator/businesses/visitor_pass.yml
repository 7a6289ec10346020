slots:
  visitor:
    maker: full_name
    questions: |
      Who is visiting?
      Guest's name?
      What name goes on the badge?
      Enter the visitor's full name.
      Who should reception expect?
      Pass holder
      Could I have the name of the person coming in?
    phrases: |
      the [visitor|guest] is {}
      badge for {}
      {} is coming in
      please expect {}
    replies: |
      put {} on it
      my guest is called {}
  host:
    maker: full_name
    questions: |
      Who is hosting?
      Host name?
      Who are they here to see?
      Name the employee responsible for the guest.
      Whom should reception ring on arrival?
      Staff sponsor
      Which member of staff will be escorting them, please?
    phrases: |
      [hosted|escorted] by {}
      to see {}
      {} will fetch them from reception
      the sponsor is {}
    replies: |
      they're meeting {}
      ring {} to come down
  arrival:
    maker: time
    questions: |
      What time will they arrive?
      Arrival?
      When should the pass become active?
      Give the sign-in time.
      When is the guest expected?
      Valid from
      About what time do you think they'll reach reception?
    phrases: |
      arriving at {}
      [due|signing in] at {}
      pass active from {}
      they get here at {}
    replies: |
      should turn up around {}
      {} traffic permitting
  departure:
    maker: time
    questions: |
      What time will they leave?
      Departure?
      When should the pass expire?
      Give the sign-out time.
      Until when is the guest on site?
      Valid until
      By what time do you expect the visit to be over?
    phrases: |
      leaving at {}
      [gone|out] by {}
      valid until {}
      pass can expire at {}
    replies: |
      we'll wrap up by {}
      {} at the latest
  organisation:
    maker: company
    questions: |
      What company is the visitor from?
      Their employer?
      Who do they represent?
      State the guest's organisation.
      Which firm sent them?
      Visitor's company
      May I ask who your guest works for?
    phrases: |
      they work for {}
      representing {}
      a rep from {}
      sent by {}
    replies: |
      they're with {}
      a firm called {}
  zones:
    values: server room | roof | labs | executive floor | canteen | warehouse | plant room | studio | car park | clean room | archive | trading floor | workshop
    many: true
    questions: |
      Which areas do they need access to?
      Access zones?
      Where should the badge let them in?
      List the doors to enable.
      Where will the guest be going?
      Permitted areas
      Which parts of the building will they need to enter?
    phrases: |
      with access to the {}
      needs to get into the {}
      enable the {}
      cleared for the {}
    replies: |
      just the {}
      they'll be in the {}
  purpose:
    values: job interview | audit | lift inspection | sales demo | board meeting | site survey | training session | contract signing | photo shoot | pest treatment | factory tour | repair job
    questions: |
      What's the purpose of the visit?
      Reason for visit?
      Why are they coming?
      Describe their business here.
      What is the guest attending?
      Visit type
      Could you tell security what brings them in?
    phrases: |
      for a {}
      it's a {}
      purpose is {}
      [attending|here about] the {}
    replies: |
      routine {}
      we've a {} booked
openers: |
  I need a visitor pass
  can I register a guest
  someone's coming to see us
  Please issue a gate pass
  how do I get a temp badge sorted
messages: |
  {visitor} is coming to see {host}
  {host} is expecting {visitor} [from|of] {organisation}
  in at {arrival}, out at {departure}
  they'll leave by {departure} having got here at {arrival}
  on site between {arrival:hour} and {departure} for the {purpose}
  I'm {visitor} and I have a {purpose} with {host}
  this is {host}, I've got {visitor} visiting
  {departure} finish, {arrival} start, {zones} only
  call {host} when {visitor} shows up at {arrival}
  can you extend the pass to {departure}
  {visitor} needs a badge that opens the {zones}
  someone from {organisation} is due at {arrival}
  {host} will stay with them throughout
  {~full_name} is ill so {organisation} are sending {visitor}
  arrival is now {arrival} rather than {~time}
  no need for the {~zones}, just the {zones}
  change the host from {~full_name} to {host}
  their train gets in at {~time} so they'll be at reception at {arrival}
  {visitor} used to be at {~company}, now works for {organisation}
  we've had {~count} goes at scheduling this {purpose}, please don't turn them away
  {visitor} / {organisation} / {purpose}
  pass {arrival}-{departure} host {host}
  My guest is stuck outside. The name's {visitor}. Can somebody let them in!
  Good afternoon. We have a {purpose} with {organisation}. They should be finished by {departure}.
  The badge isn't working. It's meant to open the {zones}. {host} sponsored it.
  they're only here {purpose=to collect a laptop}, do they need one
empty: |
  do guests need photo ID
  is reception staffed after {~time}
  {~full_name} in security told me to use this chat
  is a lost badge really {~money}
  can I bring more than {~count} guests
  what's the guest wifi
  I handed a lanyard back {~past_date}
  our cleaners {~company} moved the sign-in book
