slots:
  earliest_pickup:
    maker: time
    questions: |
      What's the earliest we can collect your dog?
      From what time can the walk start?
      Earliest time
      Give the start of the pick-up window.
      Time before which the walker must not arrive
      How soon is too soon to knock?
      When does the window open?
      Not before?
    phrases: |
      no earlier than {}
      any time from {}
      {} at the earliest
      don't come before {}
      {} onwards
    replies: |
      once it's gone {}
      {} or after
  latest_pickup:
    maker: time
    questions: |
      What's the latest we can collect your dog?
      By what time must the walk start?
      Latest time
      Give the end of the pick-up window.
      Time after which the walker must not arrive
      Until when can the poor thing hold on?
      When does the window shut?
      Not after?
    phrases: |
      no later than {}
      come by {}
      {} at the latest
      he must be taken out before {}
      {} is the cut-off
    replies: |
      {} or there'll be a puddle
      before {} please
  walk_length:
    values: 30 minutes | an hour | 45 mins | half an hour | 90 minutes | two hours | 20 min | forty minutes | 1 hr | 75 mins | fifteen minutes | 2 hrs
    questions: |
      How long should each walk be?
      How much exercise per outing?
      Walk length
      Choose the duration of the walk.
      Time to be spent walking on each visit
      What does it take to tire those legs?
      How much fresh air are you buying?
      Duration?
    phrases: |
      walk him for {}
      {} each outing
      she needs {} out
      {} is enough to wear him out
      a stroll of {}
    replies: |
      a full {}
      {} does it
  walk_days:
    maker: weekday
    many: true
    questions: |
      Which days do you need a walker?
      On what days should we come?
      Days
      List the days for walks.
      Weekday on which the service is required
      When in the week is nobody home?
      Where do you go on our rota?
      Walk days?
    phrases: |
      walks on {}
      I need cover {}
      {} is when he needs you
      every {}
      take her out {}
    replies: |
      {} for now
      usually {}
  favourite_route:
    values: the common | canal towpath | Highgate Wood | the beach | Victoria Park | old railway line | the meadow | riverside | the reservoir | playing fields | the heath | Beacon Hill
    questions: |
      Where would you like your dog walked?
      Which route does your dog like best?
      Preferred route
      Suggest a place for the walk.
      Location in which walks should take place
      Which spot gets the tail wagging?
      Where does your pal drag you, given the chance?
      Favourite spot?
    phrases: |
      he loves {}
      take her to {}
      {} is his happy place
      head for {}
      stick to {} if you can
    replies: |
      {} never fails
      normally {}
  place_to_avoid:
    values: the main road | duck pond | the common | golf course | canal towpath | skate park | the farm | High Street | the beach | Victoria Park | sheep fields | the allotments
    questions: |
      Where should we not take your dog?
      Is there anywhere to avoid?
      No-go area
      Name any place that's off limits.
      Location from which the animal must be kept away
      Which spot spells trouble?
      What deserves a wide berth?
      Places to avoid?
    phrases: |
      keep away from {}
      never near {}
      {} is out of bounds
      she panics at {}
      don't go by {}
    replies: |
      {}, he bolts there
      anywhere close to {}
  door_code:
    maker: four_digits
    questions: |
      What's the code for the key box?
      Which code opens your door?
      Entry code
      Provide the lockbox combination.
      Digits required to gain access to the home
      What do I punch in to get inside?
      What's the magic number on the doorstep?
      Keypad PIN?
    phrases: |
      the key box is {}
      door code {}
      {} opens the lockbox
      tap in {} to get in
      {} will unlock it
    replies: |
      {} then the hash key
      it's set to {}
openers: |
  I'm after a dog walker
  back in the office and the dog needs walking
  Have you room for one more on your round?
  hiya do you do solo walks
  about this week's walks
messages: |
  {walk_days}, {walk_length}, collect between {earliest_pickup} and {latest_pickup}
  Get him by {latest_pickup}, though not before {earliest_pickup} as I'm on calls.
  {favourite_route} yes, {place_to_avoid} absolutely not
  Avoid {place_to_avoid} and use {favourite_route}, there's been poison put down.
  Could you walk her for {walk_length} on {walk_days}? The code is {door_code}.
  changed the lockbox, {~four_digits} is dead, its {door_code}
  I pay for {walk_length} and the tracker says you were out {~walk_length}. Stick to what we agreed.
  i leave at {~time} so pickup any time after {earliest_pickup}
  home on {~weekday} this week, only need you {walk_days}
  dog is old, only {walk_length} slowly, he like {favourite_route}
  Why was he at {place_to_avoid}? I've said he mustn't go there.
  flat {~number}, keypad {door_code}
  she has lunch at {~time} and needs collecting by {latest_pickup}
  pickup window {earliest_pickup}-{latest_pickup}
  he's gone off {~favourite_route} lately, try {favourite_route}
  If it isn't too much trouble, I'd be glad of a walk every {walk_days}, beginning no later than {latest_pickup} and keeping well clear of {place_to_avoid}.
  can we up it to {walk_length}, shes bouncing off the walls
  let yourself in with {door_code} lead is on the hook and give him {walk_length} round {favourite_route}
  swap {~weekday} for {walk_days} pls
  He chases things so nowhere near {place_to_avoid=the cricket pitch}.
  It's {~walk_length} by car to {favourite_route} but that's where I'd like her to go
  cut-off is {latest_pickup} now, used to be {~time}
  my card ends {~four_digits} and the door is {door_code}
  Is {earliest_pickup} or later OK for {walk_days}?
  she'd adore {favourite_route=the bluebell woods} for {walk_length}
  nights this week so pls dont turn up till {earliest_pickup}
empty: |
  he had his jabs on {~weekday}
  she woke me at {~time} barking
  was invoice {~four_digits} paid?
  I was on hold for {~walk_length}
  there was a story in the paper about {~favourite_route}
  are you insured
  how many dogs go out together?
  towels are by the door if he's muddy
