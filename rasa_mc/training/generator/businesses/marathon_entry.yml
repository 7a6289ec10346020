slots:
  personal_best:
    values: 3:42 | 4h10 | 2:58:31 | four hours | 3 hrs 25 | 5:05 | 4:29:50 | 3h15m | 3:30 | 4 hours 45 | 2:47 | five hours twenty
    questions: |
      What's your personal best?
      What is the fastest you have run one?
      PB
      Enter your best previous time.
      Quickest result the entrant has achieved to date
      What mark are you proudest of?
      What can you prove with an old certificate?
      Lifetime record?
    phrases: |
      my PB is {}
      I've run {} before
      {} is my fastest so far
      best to date {}
      never been quicker than {}
    replies: |
      {} on a flat course
      I once managed {}
  target_time:
    values: 3:30 | 4h00 | 2:55 | four hours | 3 hrs 45 | 5:30 | 4:15 | 3h10m | 3:59:59 | six hours | 4 hours 20 | 2:40
    questions: |
      What time are you aiming for?
      What finish time do you predict?
      Target
      Estimate your finishing time.
      Result the entrant expects on race day
      Which pacer will you follow?
      What would send you home happy?
      What's the dream on the clock?
    phrases: |
      aiming for {}
      I hope to finish in {}
      {} is the goal
      training for {}
      put me with the {} pacer
    replies: |
      {} if the wind behaves
      hopefully {}
  runner_phone:
    maker: phone
    questions: |
      What's your own mobile number?
      Which number reaches the runner?
      Runner's phone
      Enter your own number.
      Telephone number belonging to the entrant
      Where do we text your result?
      How can we get hold of you personally?
      What rings in your pocket?
    phrases: |
      my mobile is {}
      text me on {}
      {} is my own
      I'm reachable at {}
      send my splits to {}
    replies: |
      mine's {}
      {}, I'll carry it
  emergency_phone:
    maker: phone
    questions: |
      What is your emergency contact's number?
      Which number do we ring if you're taken ill?
      ICE number
      Give a next-of-kin phone.
      Telephone number to be used in case of accident
      Suppose you collapse, what do the medics dial?
      How would we alert your family?
      Where can a loved one be found on the day?
    phrases: |
      in an emergency call {}
      next of kin is on {}
      {} if anything happens to me
      ICE {}
      should I keel over ring {}
    replies: |
      my wife, {}
      {}, that's my dad
  running_club:
    values: Valley Striders | Northside Harriers | Kent AC | Dawn Patrol | Riverside Road Runners | Team Tortoise | Belgrave | Hill Street Joggers | Metro Milers | Bay Pacers | Oakwood Athletic | Lonely Goat
    questions: |
      Which club do you run for?
      Are you affiliated, and with whom?
      Club
      Name your running club.
      Athletics body the entrant represents
      Whose colours will you wear?
      Who gets your team points?
      What crew do you belong to?
    phrases: |
      I'm a member of {}
      affiliated to {}
      {} is my club
      in a {} vest
      I train with {}
    replies: |
      just joined {}
      {}, first claim
  shirt_size:
    values: small | medium | large | XL | XS | XXL | women's 12 | men's medium | extra large | M | ladies small | 3XL
    questions: |
      What size T-shirt would you like?
      Which finisher's top fits you?
      Shirt size
      Select a tee size.
      Garment size for the souvenir shirt
      What does the label in your collar say?
      How roomy should the freebie be?
      What do you normally take in clothes?
    phrases: |
      shirt in {}
      a {} tee
      I wear {}
      {} for the finisher's top
      size {}
    replies: |
      {} should fit
      better go {}
  sponsorship_goal:
    maker: money
    questions: |
      How much do you plan to raise?
      What is your fundraising goal?
      Pledge
      State your sponsorship total.
      Sum the entrant undertakes to collect for charity
      What will the good cause get out of this?
      How deep will your friends dig?
      What figure tops your giving page?
    phrases: |
      raising {}
      I'll pledge {}
      {} for the hospice is the plan
      hoping to collect {} in sponsorship
      I can bring in {} from donors
    replies: |
      at least {}
      {} with gift aid
openers: |
  I want to enter the marathon
  are entries still open
  Got a ballot place, what now?
  registering for the race
  Hello, I need to complete my entry form
messages: |
  PB {personal_best} goal {target_time}
  Is {target_time} realistic for me off a best of {personal_best}? That's what I'm putting.
  me {runner_phone}, husband for emergencies {emergency_phone}
  Medics should try {emergency_phone}. Anything routine can come to me at {runner_phone}.
  I run for {running_club} and take a {shirt_size} shirt.
  first ever marathon so no best, guessing {target_time}
  The {~shirt_size} was like a tent last year, {shirt_size} this time
  left {~running_club} in spring, list me under {running_club}
  entry cost me {~money} and now I've promised to raise {sponsorship_goal} too
  I have make {personal_best} in Berlin, is my record, is enough for front pen?
  Charity place please. Raising {sponsorship_goal}, expecting to finish in {target_time}.
  {running_club}; {shirt_size}; {runner_phone}
  calf's gone so forget {~target_time}, I'll jog round in {target_time}
  Why am I in the last wave when my fastest is {personal_best}?
  new sim! {~phone} is dead, I'm on {runner_phone}
  Would you kindly print {emergency_phone} on the back of my bib in case I faint?
  my brother did {~personal_best} but my own record's {personal_best}
  anything {target_time=under five hours} will do me
  I've collected {~money} so far towards my {sponsorship_goal}
  tee {shirt_size}, next of kin {emergency_phone}
  trying to get from {personal_best} down to {target_time} with the lads at {running_club}
  Do you stock {shirt_size}? Nothing else fits me.
  My number is {runner_phone} and my sponsorship target is {sponsorship_goal}.
  results page has me unattached, should say {running_club}
  ok so mum is {emergency_phone} if i get hurt and i reckon {target_time} and shirt {shirt_size} think thats everything
  Entering on behalf of {running_club=our works team}, best time {personal_best}.
empty: |
  did the winner really do {~personal_best}
  your helpline {~phone} is always engaged
  how many water stations are there
  {~running_club} were great marshals last year
  is first prize still {~money}
  are headphones allowed on the course
  the hill after {~distance} is brutal I hear
  what's the bag drop like
