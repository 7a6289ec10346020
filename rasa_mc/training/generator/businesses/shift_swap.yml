slots:
  give_date:
    maker: date
    questions: |
      Which day's shift are you giving up?
      Date to drop?
      When can't you work?
      Tell me the date you need covered.
      What day is the employee currently rostered?
      Original shift date
      Could you let me know which day you'd like to be taken off the rota?
    phrases: |
      I can't [work|come in] on {}
      [dropping|giving up] my shift on {}
      need cover on {}
      take me off the rota on {}
    replies: |
      it's {} I can't do
      they've put me down for {}
  take_date:
    maker: date
    questions: |
      Which day will you work in return?
      Replacement date?
      When can you make the shift up?
      Give the date you're picking up.
      What day does the employee work instead?
      New shift date
      And which day would you be happy to do in exchange?
    phrases: |
      I'll work on {} [instead|in return]
      picking up a shift on {}
      I can make it up on {}
      put me on for {} in exchange
    replies: |
      I could do {} for them
      {} is free so I'll take that
  colleague:
    maker: first_name
    questions: |
      Who are you swapping with?
      Who's covering?
      Name the colleague taking your shift.
      Swap partner
      Which co-worker has agreed to trade?
      Who will stand in for the employee?
      May I have the name of the person filling in?
    phrases: |
      swapping with {}
      {} [will cover|is filling in]
      {} has agreed to trade
      my shift goes to {}
    replies: |
      {} said they'd do it
      I've talked {} into it
  approver:
    maker: first_name
    questions: |
      Who approved the swap?
      Supervisor's name?
      Which manager signs this off?
      Name your shift leader.
      Approver
      Who does the employee report to?
      Could you tell me who in management has okayed it?
    phrases: |
      {} [approved it|signed it off]
      my [supervisor|team leader] is {}
      cleared with {} in management
      send it to {} for approval
    replies: |
      {} runs our team
      got the nod from {}
  shift_type:
    values: early | late | night | twilight | split | graveyard | opening | closing | long day | on-call | swing | half day | sleep-in | double
    questions: |
      What type of shift is it?
      Shift pattern?
      Is it an early, a late or something else?
      State the kind of shift.
      Which shift is being traded?
      Shift type
      What sort of shift were you down for?
    phrases: |
      it's a {} shift
      the {} [one|shift]
      I'm rostered on the {}
      shift type {}
    replies: |
      just a normal {}
      the dreaded {} shift
  station:
    values: checkouts | deli counter | goods in | front desk | drive-thru | packing line | Ward 6 | pot wash | fitting rooms | loading bay | control room | bar | customer returns | grill
    questions: |
      Where are you posted for that shift?
      Work area?
      Which section needs staffing?
      Tell me your station.
      What part of the site does the employee work in?
      Section
      Whereabouts would your cover need to report?
    phrases: |
      I'm [posted|stationed] at {}
      working {}
      it's in the {} section
      cover should report to {}
    replies: |
      usually {}
      they have me on {} these days
  reason:
    values: hospital appointment | exam | funeral | childcare | jury duty | wedding | train strike | graduation | moving house | driving test | school play | religious festival | court hearing
    questions: |
      Why do you need to swap?
      Reason?
      What's come up?
      Explain what stops you working.
      What is the employee's clash?
      Grounds for request
      Would you mind sharing why you're unavailable?
    phrases: |
      [because of|due to] the {}
      it clashes with the {}
      reason is {}
      got the {} to deal with
    replies: |
      I completely forgot about the {}
      {}, can't get out of it
openers: |
  I need to swap a shift
  can I trade with someone on the rota
  hiya, rota problem
  Kindly help me exchange my duty
  log a shift change pls
messages: |
  can I drop {give_date} and work {take_date} [instead|]
  I'll do {take_date} if someone takes {give_date} off my hands
  {colleague} is covering and {approver} [okayed it|is fine with it]
  my boss {approver} says I can trade with {colleague}
  {give_date} is no good for me, {take_date} is what I can offer
  {colleague} does my {give_date}, I do their {take_date}
  has {approver} signed off me giving the {shift_type} to {colleague} yet?
  happy to come in on {take_date} provided I'm off on {give_date} for the {reason}
  subject to approval from {approver}, {colleague} will be on {station} in my place
  anyone able to take a {shift_type} on {give_date}?
  I owe a shift so stick me on {take_date}
  {approver} is the duty manager, ask them
  {colleague} wants the hours and is trained on {station}
  not {~colleague}, it's {colleague} who's standing in
  sorry it's the {shift_type} shift, I misread it as {~shift_type}
  change my payback day from {~date} to {take_date}
  they moved me off {~station} so the gap's on {station}
  I asked {~first_name} and got nowhere but {colleague} said yes
  rota only went up {~past_date} and I've got the {reason} on {give_date}
  after {~count} shifts in a row I really can't face the {shift_type}
  {shift_type} {station} cover {colleague}
  off {give_date} on {take_date}
  Sorry for the short notice. The {reason} came up and I can't get in on {give_date}. {colleague} can step in.
  Respected sir, I am posted at {station}. Due to {reason} I request an exchange of duty.
  This is the second time I'm asking. {approver} already agreed to it! Why am I still showing on {give_date}?
  is {reason=my son's sports day} a good enough reason to swap
empty: |
  is there a cap of {~count} swaps?
  {~first_name} showed me this app
  I've worked here since {~year} and never swapped
  do I keep my {~percent} premium
  the rota won't load
  what if the other person doesn't turn up
  my last swap {~past_date} went fine
  is {~duration} notice the rule
