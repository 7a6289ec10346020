slots:
  prisoner_name:
    maker: full_name
    questions: |
      Who are you visiting?
      What is the prisoner's name?
      Prisoner
      Name the person in custody.
      Inmate for whom the visit is booked
      Who should we fetch from the cells?
      Which of our residents is this about?
      Inmate name
    phrases: |
      to see {}
      the prisoner is {}
      {} is being held with you
      a visit with {}
      {} is on remand
    replies: |
      he's called {}
      {}, just transferred in
  visitor_name:
    maker: full_name
    questions: |
      Who is coming to visit?
      What is the visitor's name?
      Visitor
      Name the person attending from outside.
      Member of the public who will make the visit
      Whose ID will we check at the gate?
      Who is making the journey here?
      Lead visitor
    phrases: |
      the visitor is {}
      {} will be coming in
      my name is {}
      put {} on the gate list
      {} wants to visit
    replies: |
      that's me, {}
      {}, already approved
  prisoner_number:
    values: A1234BC | A7702DQ | 04518-122 | K88213 | BX4471 | 22R0915 | A9035EF | 1187465 | T-60342 | G5521AX | 19B2270 | 337914
    questions: |
      What is their prison number?
      Do you have the inmate ID?
      Prisoner no.
      Enter the custody number.
      Identifier allocated to the person detained
      How do we tell him from others called the same?
      What code do you write on envelopes to them?
      Inmate ID
    phrases: |
      prison number {}
      inmate {}
      {} is his number
      she's booked in as {}
      offender ID {}
    replies: |
      his letters say {}
      {} I believe
  relationship:
    values: mother | partner | brother | solicitor | friend | wife | grandfather | daughter | probation officer | cousin | fiancée | stepdad
    questions: |
      What are you to the prisoner?
      How is the visitor related to them?
      Relationship
      State the visitor's tie to the inmate.
      Capacity in which the visitor attends
      How would they introduce you?
      Where do you fit in their life?
      Visiting as
    phrases: |
      I'm his {}
      as her {}
      {} of the prisoner
      I am the inmate's {}
      coming as their {}
    replies: |
      his {}
      {}, and next of kin
  preferred_date:
    maker: date
    questions: |
      When would you like to visit?
      What is your first choice of date?
      Preferred date
      Pick the day that suits you best.
      Date on which the visit is primarily requested
      In a perfect world, when?
      What should we try before anything else?
      First choice
    phrases: |
      ideally {}
      first choice {}
      {} suits best
      I'd like to come {}
      book me in for {}
    replies: |
      hoping for {}
      {} if there's a table
  backup_date:
    maker: date
    questions: |
      What is your second choice of date?
      When else could you come if that's full?
      Backup date
      Give an alternative day.
      Date to be used when the preferred one is unavailable
      What's your plan B?
      Supposing we have no room, what then?
      Second choice
    phrases: |
      or failing that {}
      second choice {}
      {} as a backup
      if it's full then {}
      my fallback is {}
    replies: |
      could manage {} if I must
      {} otherwise
  access_need:
    values: wheelchair access | hearing loop | sign language interpreter | step-free entry | baby changing | quiet room | guide dog space | disabled parking | large print forms | hand search | Polish interpreter | padded chair
    many: true
    questions: |
      Do you need any assistance on the day?
      What adjustments should we make?
      Access needs
      List any special requirements.
      Support that the visitor requires
      How can we make things easier for you?
      What should staff have ready?
      Accommodations
    phrases: |
      I'll need {}
      please arrange {}
      {} is essential
      with {} provided
      can't manage without {}
    replies: |
      only {}
      {} would help
openers: |
  I want to book a visit
  how do I see someone who's inside
  Is this the visits line?
  never been to a prison before, need to arrange a visit
  Social visit request
messages: |
  I'd like to visit {prisoner_name}, number {prisoner_number}, {preferred_date}.
  My name is {visitor_name} and I am the prisoner's {relationship}.
  {prisoner_number} {prisoner_name} visit {preferred_date}
  Coming {preferred_date} and I need {access_need}.
  {visitor_name} to see {prisoner_name}
  {prisoner_name} has sent a visiting order out to {visitor_name}
  You've got us backwards. {prisoner_name} is the one locked up and {visitor_name} is the one visiting.
  {preferred_date}, or {backup_date} if that's gone
  I could fall back on {backup_date} but would much prefer {preferred_date}
  keep my first choice and add {backup_date} as the reserve
  he's in court {~date} so let's go for {preferred_date}
  I'm not his {~relationship}, I'm his {relationship}
  Drove four hours last time and there was no {access_need}. I need it, so sort it for {preferred_date}.
  i am {relationship} of {prisoner_name}, how i can see him please
  dont know his number just that hes {prisoner_name} came in {~past_date}
  booking ref was {~code}, his prison number's {prisoner_number}
  {~full_name} can't make it, {visitor_name} is attending in her place
  Officer {~full_name} told me to contact you about seeing {prisoner_name}
  is {prisoner_number} allowed visitors yet?
  Dear Governor, as {relationship} to {prisoner_name}, I should be most grateful for a visit {preferred_date}.
  no need for {~access_need} but {access_need} yes
  visitor {visitor_name} ({relationship}), 1st {preferred_date}, 2nd {backup_date}
  I'm her {relationship=old football coach} and need {access_need=somewhere to keep insulin}
  could I come {preferred_date=on his birthday}? else {backup_date}
  gave you {~prisoner_number}, wrong, should be {prisoner_number}
  has {visitor_name} been cleared to come in
empty: |
  what ID do I bring
  can I take {~money} in for the tea bar
  my last visit was {~past_date}
  the chaplain {~full_name} was very kind
  I can do without {~access_need}
  are we allowed to hug
  is the visitors' car park being resurfaced {~date}?
  are there lockers for phones
