slots:
  booker:
    maker: full_name
    questions: |
      Who booked the lessons?
      Parent's name?
      Whose name is the account in?
      Give the booker's full name.
      May I have the name of the adult who enrolled them?
      Who is the bill payer?
      Account holder
    phrases: |
      the account's under {}
      I'm the parent, {}
      enrolled by {}
      booked in the name {}
    replies: |
      it'll be {}
      that's me, {}
  swimmer:
    maker: first_name
    questions: |
      What's the swimmer's name?
      Child's name?
      Who are the lessons for?
      Name the pupil.
      Could you tell me what your child is called?
      Who is learning to swim?
      Swimmer
    phrases: |
      for my [son|daughter] {}
      the swimmer is {}
      {} is the one learning
      lessons for {}
    replies: |
      our eldest, {}
      it's for {}
  teacher:
    maker: first_name
    questions: |
      Which teacher would you like?
      Instructor?
      Who should take the lesson?
      Name your preferred coach.
      Is there an instructor you'd like to request?
      Who is the requested teacher?
      Coach
    phrases: |
      taught by {}
      with coach {}
      in the group {} teaches
      {} as instructor
    replies: |
      {} if there's room
      we like {}
  current_level:
    values: Ducklings | Stage 1 | Stage 2 | Stage 3 | Tadpoles | Starfish | red hats | beginners | Level 4 | Seahorses | improvers | Goldfish
    questions: |
      What level is the swimmer at now?
      Current stage?
      Which group are they in at present?
      State the present level.
      Which class has your child been attending?
      What stage is the pupil on?
      Present group
    phrases: |
      currently in {}
      at {} now
      moving up from {}
      has been doing {}
    replies: |
      still in {}
      {} at the moment
  next_level:
    values: Stage 4 | Stage 5 | Stage 6 | Dolphins | Sharks | green hats | improvers | junior squad | Rookie Lifeguard | Level 7 | Otters | Marlins
    questions: |
      Which level do you want to join?
      New stage?
      Which group are they moving into?
      State the level wanted.
      Which class would you like a place in?
      What stage is the pupil going to?
      Target group
    phrases: |
      moving into {}
      wanting a place in {}
      ready for {}
      going up to {}
    replies: |
      {} next
      hopefully {}
  strokes:
    values: front crawl | backstroke | breaststroke | butterfly | treading water | diving | tumble turns | floating | sculling | freestyle | side breathing | dolphin kick
    many: true
    questions: |
      What should the lessons focus on?
      Strokes?
      Which skills need work?
      List the strokes to practise.
      Is there anything in particular you'd like improved?
      What does the pupil struggle with?
      Focus skills
    phrases: |
      working on {}
      needs help with {}
      focus on {}
      to improve {}
    replies: |
      mostly {}
      {} is the weak spot
  distance:
    values: 5 metres | 10m | 15 metres | 25m | half a length | one width | two lengths | 50 yards | 100m | 20 feet | four laps | 200 metres
    questions: |
      How far can they swim unaided?
      Distance?
      How far without armbands?
      Give the longest unaided swim.
      What distance can the swimmer manage without stopping?
      How far does the pupil swim?
      Unaided distance
    phrases: |
      can swim {}
      manages {} unaided
      good for {} without floats
      does {} nonstop
    replies: |
      about {}
      {} at a push
openers: |
  I'm after swimming lessons
  any places in swim school
  Hello, about our lessons
  my kid needs to learn to swim
  Kindly share swim class details
messages: |
  can {swimmer} go from {current_level} to {next_level}
  is there space in {next_level}? just finishing {current_level}
  {swimmer} would like {teacher} as teacher
  {teacher} is so patient, please put {swimmer} in that class
  {booker} here, {swimmer}'s mum, we're booked into {current_level} and will miss a lesson
  We've paid for the term under {booker}. {swimmer} is bored in {current_level}. What about {next_level}?
  now {current_level}, want {next_level}, swims {distance}
  pupil {swimmer}, coach {teacher}, existing account {booker}
  {next_level} is where we're headed, {current_level} is where we are
  does {teacher} do private lessons
  {swimmer} is terrified of {strokes}
  put us on the waiting list for {next_level}
  the booking is for {swimmer}, not {~swimmer}, I mixed up my twins. {booker}
  {teacher} instead of {~teacher} to teach please
  {~strokes} is fine, it's {strokes} that needs work
  I said {~distance} but he can do {distance}
  the badge needs {~distance} and {swimmer} manages {distance}
  her friend {~first_name} goes to you and now {swimmer} wants to
  {~full_name} the childminder will bring him but the booking stays with me, {booker}
  {strokes}, {distance} unaided
  I'm the nanny. Lessons were booked by the dad, {booker}. Is {swimmer} on the register?
  direct debit for our lessons bounced, payer is {booker}
  please cancel the block that {booker} reserved
  you've got us enrolled under my maiden name, {booker}
  can you help with {strokes}
  she gets to {distance} then sinks
empty: |
  are caps compulsory
  is the deep end {~decimal} metres
  can parents watch
  {~first_name} on reception told me to message
  how warm is the water
  we left goggles there on {~past_date}
  how do I see my booking
  I didn't learn until I was {~age}
