slots:
  problem:
    values: pothole | broken streetlight | fly-tipping | graffiti | blocked drain | abandoned car | fallen tree | overflowing bin | dog fouling | loose paving slab | missing manhole cover | water leak | rat infestation | dumped mattress | damaged bus shelter | broken glass | overgrown hedge | faulty traffic light
    questions: |
      What would you like to report?
      Issue?
      What's wrong?
      Describe the problem in a few words.
      Nature of complaint
      What has the resident noticed?
      Could you tell us what needs the council's attention?
      What should the crew come and deal with?
    phrases: |
      it's about the {}
      [reporting|complaining about] the {}
      the problem is the {}
      the {} needs sorting
      regarding {}
    replies: |
      the {}, again
      it's the {} I'm writing about
      {}, and it's getting worse
  problem_street:
    maker: street
    questions: |
      Which street is the problem on?
      Location of the issue?
      Where should we send the crew?
      Name the road affected.
      Incident street
      Whereabouts did you see it?
      On what road did the resident spot this?
      Where exactly is it?
    phrases: |
      it's on {}
      spotted [on|along] {}
      {} is the road affected
      send someone to {}
      halfway down {}
    replies: |
      {}, by the shops
      top end of {}
      you can't miss it on {}
  home_street:
    maker: street
    questions: |
      Which street do you live on?
      Your own street?
      Where is your home?
      Give the road you reside in, for our records.
      Reporter's street
      On what road does the complainant live?
      Where should we post our reply?
      May I ask the street of your home address?
    phrases: |
      I live [on|in] {}
      my own address is on {}
      I'm a resident of {}
      {} is where I live
      write to me at home on {}
    replies: |
      we're on {}
      {}, been here years
      my house is in {}
  first_noticed:
    maker: past_date
    questions: |
      When did you first notice it?
      First seen?
      Since when has it been like this?
      Give the date the problem appeared.
      Date noticed
      When did the resident become aware of the issue?
      Do you remember when it began?
      How far back does this go?
    phrases: |
      first [noticed|saw] it {}
      it appeared on {}
      it started {}
      {} is when I spotted it
      turned up on {}
    replies: |
      must have been {}
      I walked past it {}
      {} or thereabouts
  last_reported:
    maker: past_date
    questions: |
      When did you last report this to us?
      Previous report date?
      When did you contact the council about it before?
      Give the date of your earlier complaint.
      Last reported
      When was the issue previously logged?
      If you've told us already, when was that?
      On what day did the resident last get in touch?
    phrases: |
      I [already|last] reported it on {}
      rang you about it {}
      my previous complaint was {}
      {} is when I told you
      logged it online on {}
    replies: |
      I phoned on {}
      {}, for all the good it did
      filled in your form {}
  case_reference:
    maker: code
    questions: |
      What's your case reference?
      Reference?
      Which number were you given for the complaint?
      Quote the ID on your acknowledgement.
      Case no.
      Do you have a report number I can look up?
      Under what reference was it logged?
      Which case is the resident chasing?
    phrases: |
      [ref|reference] {}
      case number {}
      it was logged as {}
      {} is the complaint ID
      see report {}
    replies: |
      your email says {}
      I wrote down {}
      {} if that helps
  households:
    maker: count
    questions: |
      How many households are affected?
      Homes affected?
      How many properties does this impact?
      Enter the number of dwellings involved.
      Affected addresses
      Roughly how many families are putting up with it?
      How many houses have the same trouble?
      What number of homes is it bothering?
    phrases: |
      it affects {} [homes|houses]
      {} households are fed up
      {} families are suffering
      properties affected {}
      a nuisance for {} flats
    replies: |
      {} counting ours
      at least {} houses
      about {}
  contact_phone:
    maker: phone
    questions: |
      What number can an officer reach you on?
      Daytime phone?
      How can the inspector ring you?
      Leave a telephone number for updates.
      Tel.
      Which mobile should we text when it's fixed?
      What is the resident's phone number?
      Could we take a contact number?
    phrases: |
      [ring|text] me on {}
      my number is {}
      {} for updates
      the officer can call {}
      mobile {}
    replies: |
      landline is {}
      {}, leave a message
      best use {}
openers: |
  I want to report something
  who do I complain to about the state of this area
  there's a problem in my neighbourhood
  I wish to lodge a civic complaint
  can the city send someone out
  what do I pay council tax for
  [hello|hi], I've a hazard to flag
  need to log a street issue
messages: |
  I live on {home_street} but the {problem} is on {problem_street}
  {problem} on {problem_street}, I pass it walking from my house in {home_street}
  {problem_street} is the spot, {home_street} is just my address
  As a resident of {home_street} I must object to the state of {problem_street}
  send the crew to {problem_street} and the letter to {home_street}
  from my flat on {home_street} I can see the {problem} over in {problem_street}
  it's outside the school on {problem_street}, I'm round the corner on {home_street}
  home is {home_street}, fault is {problem_street}
  noticed it {first_noticed} and reported it {last_reported}
  I rang you on {last_reported} about the {problem} that appeared {first_noticed}
  {first_noticed} it started, {last_reported} I complained, and still nothing
  complaint was lodged on {last_reported}, issue first arose on {first_noticed}
  the {problem} showed up {first_noticed}, I emailed you {last_reported}, ref {case_reference}
  told your office {last_reported}, having first seen it {first_noticed}
  {last_reported} was my last call to you and {first_noticed} was when it began
  can someone look at the {problem} in {problem_street}
  I'm a {home_street} resident, who's my contact
  first spotted the {problem} on {first_noticed}
  I reported this {last_reported}!!
  {problem_street} is a disgrace
  you promised action when I called on {last_reported}
  it all began {first_noticed} and now {households} homes are affected
  it's on {problem_street}, not {~street}, your van went to the wrong place
  not the {~problem}, that's done, I mean the {problem}
  correct reference is {case_reference} rather than {~code}
  I've moved from {~street} and now live in {home_street}
  change my number from {~phone} to {contact_phone}
  I said I saw it {~past_date} but it was really {first_noticed}
  {households} houses affected, not {~count}
  I've called {~count} times about the {problem}
  buses are diverting down {~street} because of the {problem} on {problem_street}
  paid {~money} for a new tyre thanks to you, case {case_reference}
  got back from holiday {~past_date} and found the {problem} on {first_noticed}
  Councillor {~last_name} knows it's hitting {households} households
  nobody answers {~phone} so ring me on {contact_phone}
  {problem} {problem_street}
  update {case_reference} pls
  {problem}, seen {first_noticed}, tel {contact_phone}
  {problem_street}, {households} homes, urgent
  Someone is going to get hurt. The {problem} on {problem_street} is right where the children cross. Call me on {contact_phone}.
  Respected officer, {households} families are facing hardship due to {problem}. Kindly take action at the earliest.
  You closed {case_reference} as fixed. It is not fixed. Go and look at {problem_street} yourselves.
  Not sure if this is your department. There's a {problem=horrible sewage smell} along {problem_street}.
  Sorry to be a bother. I live alone on {home_street} and the {problem} worries me.
  who is dealing with {case_reference}?
empty: |
  are the bins still collected on {~weekday}
  is the library on {~street} open
  thanks for clearing the {~problem}, nothing more needed
  I paid my council tax on {~past_date}
  can I stay anonymous
  is {~phone} your emergency line?
  I've lived in this borough since {~year}
  never got a reference number
  I waited {~short_duration} on hold
  can I attach {~count} photos
  is {~full_name} my councillor
  how long do repairs usually take
  my parking permit {~code} came, cheers
  I don't know what the road's called
