slots:
  child_name:
    maker: first_name
    questions: |
      What's your child's name?
      Child's name
      Who will be joining us?
      What's your little one called?
      Enter the name of the child.
      Which child is this about?
      May I have your son or daughter's first name?
      Name for the coat peg?
    phrases: |
      for my [son|daughter] {}
      [he's|she's] called {}
      child's name is {}
      it's for little {}
      {} is my toddler
    replies: |
      [his|her] name's {}
      {}, after her gran
      we call him {}
  parent_name:
    maker: first_name
    questions: |
      What's your own name?
      Parent or guardian
      Who am I speaking to?
      Mum or dad's name?
      Enter the parent's first name.
      What is the guardian called?
      And how should we address you?
      Which grown-up is making the enquiry?
    phrases: |
      I'm {}
      my own name is {}
      this is {}, the [mum|dad]
      parent is {}
      you're speaking to {}
    replies: |
      oh sorry, I'm {}
      {}, I'm the father
      call me {}
  child_age:
    maker: count
    questions: |
      How old is your child?
      Child's age
      What age is your little one?
      Age in years?
      Tell us how old they are.
      How old is the child to be enrolled?
      So I can find the right room, what age are they?
      How many years old?
    phrases: |
      [he's|she's] {} years old
      aged {}
      just turned {}
      for a {} year old
      age {}
    replies: |
      {} last birthday
      she's {}
      {} going on thirty
  weekly_sessions:
    maker: count
    questions: |
      How many sessions a week do you need?
      Sessions per week
      How many times a week will they attend?
      Weekly sessions?
      State the number of sessions each week.
      How many weekly sessions is the family after?
      How many slots a week should I reserve?
      What number of sessions would suit you?
    phrases: |
      {} sessions a week
      {} times a week
      we need {} weekly slots
      attending {} sessions
      sessions per week {}
    replies: |
      {} to begin with
      probably {} sessions
      we'd take {}
  dropoff_time:
    maker: time
    questions: |
      What time will you drop them off?
      Drop-off time
      When will your child arrive?
      Care from?
      Give your usual arrival time.
      At what time does the child's day with us begin?
      When should we expect you at the door?
      From what time do you need care?
    phrases: |
      dropping off at {}
      I'd bring [him|her] at {}
      arriving around {}
      {} drop-off
      care from {}
    replies: |
      {} on my way to work
      usually {}
      about {} traffic permitting
  pickup_time:
    maker: time
    questions: |
      What time will you collect them?
      Pick-up time
      When will your child go home?
      Care until?
      Give your usual collection time.
      At what time does the child leave?
      When will someone come to fetch them?
      Till what time do you need care?
    phrases: |
      [collecting|picking up] at {}
      I'd fetch [him|her] at {}
      staying until {}
      {} pick-up
      home at {}
    replies: |
      I can be back by {}
      {} most days
      not till {} I'm afraid
  start_date:
    maker: date
    questions: |
      When would you like them to start?
      Start date
      From what date do you need the place?
      First day?
      Enter the date care should begin.
      When is the child joining?
      Which day were you hoping to begin with us?
      When does the place need to be available?
    phrases: |
      starting {}
      first day would be {}
      we need the place from {}
      to begin on {}
      joining {}
    replies: |
      I'm back at work {} so then
      {} if there's room
      as soon as {}
  allergies:
    values: peanuts | dairy | eggs | gluten | sesame | strawberries | tree nuts | soy | shellfish | penicillin | bee stings | latex | kiwi | cow's milk | wheat | pollen | lentils | fish | dust mites
    many: true
    questions: |
      What is your child allergic to?
      Allergies
      Is there anything they mustn't have?
      Any allergens to avoid?
      List all known allergies.
      What does the child react to?
      What should our kitchen keep away from them?
      Please tell us about intolerances or allergies.
    phrases: |
      allergic to {}
      [he|she] can't have {}
      reacts badly to {}
      must avoid {}
      keep {} away from [him|her]
    replies: |
      only {} that we know of
      {}, we carry a pen
      yes, {}
openers: |
  I'm looking for a nursery place
  do you have any daycare openings
  Hi, enquiring about childcare
  I want admission in your creche
  we'd like to enrol
  need to update our booking
  can we join the waiting list
  our childminder quit, help!
messages: |
  Hi I'm {parent_name}, looking for a place for {child_name}
  {child_name}'s [mum|dad|mom] here, {parent_name}
  this is {parent_name}, my {child_age} year old is called {child_name}
  {child_name} will be starting on {start_date}. Best wishes, {parent_name}
  {parent_name} is me and {child_name} is the baby
  please enrol {child_name}, [son|daughter] of {parent_name}
  it's {parent_name} again, forgot to say {child_name} is allergic to {allergies}
  I'd drop at {dropoff_time} and collect at {pickup_time}
  we need {dropoff_time:hour} till {pickup_time}, {weekly_sessions} times a week
  pick-up would be {pickup_time}, drop-off {dropoff_time}
  can you keep {child_name} until {pickup_time} if I bring her at {dropoff_time}?
  {pickup_time} is when gran fetches him, {dropoff_time} is when I leave him with you
  {weekly_sessions} sessions for a {child_age} year old, what's the fee
  she's {child_age} and would come {weekly_sessions} times a week from {start_date}
  he's only {child_age} so no more than {weekly_sessions} sessions
  is there room for {child_name} from {start_date}
  {parent_name} here, we met at the open day
  stuck in traffic, won't get there to collect till {pickup_time}
  is {dropoff_time} too early to bring him
  do you take kids aged {child_age}? that's my youngest
  can we have {weekly_sessions} sessions each week
  {child_name} comes out in hives with {allergies}
  no no, I'm {parent_name}. {child_name} is my child
  change collection from {~time} to {pickup_time}
  she's fine with {~allergies} now, it's {allergies} she can't have
  we'll start {start_date} as {~date} is too soon
  he's {child_age}, not {~count}
  cut us down from {~count} sessions to {weekly_sessions}
  drop off at {dropoff_time} instead of {~time} please
  {~first_name} in the baby room said {child_name} could move up
  I've got {~count} kids but it's just for the {child_age} year old
  my train is at {~time} so I'd drop her at {dropoff_time}
  we move house {~date} and want nursery to begin {start_date}
  I'm allergic to {~allergies} myself but for him it's {allergies}
  {child_name} is best friends with {~first_name} who already goes to you
  {child_name}, {child_age}, start {start_date}
  {dropoff_time}-{pickup_time} x {weekly_sessions} a week
  parent {parent_name} child {child_name} allergy {allergies}
  age {child_age}, sessions {weekly_sessions}
  My leave is nearly over and I'm panicking a bit. {child_name} has never been left before. Could she begin {start_date}?
  Respected madam, I am {parent_name}. My ward is {child_age} years old. We require daycare up to {pickup_time}.
  I have told you three times. {child_name} cannot eat {allergies}. Put it on the file.
  We loved the tour! We'd like {weekly_sessions} sessions a week. First day {start_date} if you'll have us.
  We both work shifts. Arrival would be {dropoff_time}. Also he reacts to {allergies=anything with food dye}.
  {start_date} ok for {child_name}'s first day?
empty: |
  is the registration fee {~money}
  do you provide nappies
  is it one adult to {~count} children?
  is nap time at {~time}
  is {~first_name} still the manager?
  no allergies at all
  are there {~allergies} in the flapjack? want the recipe
  we lost a {~colour} mitten
  do you accept the funded hours
  is the nativity play on {~date}?
  I emailed {~past_date} and got no answer
  do any staff speak {~language}
  one thing, is there a garden
  what ages do you take?
