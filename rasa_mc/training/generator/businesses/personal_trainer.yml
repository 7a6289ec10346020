slots:
  current_weight:
    values: 92 kg | 14 stone | 180 lbs | 75kg | 210 pounds | eleven stone | 68 kilos | 13st 2 | 104kg | 155 lb | 80 kg | 16 st
    questions: |
      What do you weigh now?
      How heavy are you at the moment?
      Starting weight
      Enter today's body weight.
      Body mass of the client at intake
      What did the scales tell you this morning?
      Which figure goes under the before photo?
      Present weight?
    phrases: |
      I'm {} right now
      currently weighing {}
      {} at my last weigh-in
      I've crept up to {}
      sitting at {}
    replies: |
      {}, embarrassingly
      hovering round {}
  goal_weight:
    values: 80 kg | twelve stone | 160 lbs | 70kg | 185 pounds | ten stone | 62 kilos | 11st 7 | 90kg | 140 lb | 75kg | 14 stone
    questions: |
      What weight do you want to reach?
      What would you like to weigh?
      Goal weight
      Set your target body weight.
      Body mass the client intends to attain
      Where is the finish line on the scales?
      Which figure would make you celebrate?
      Ideal weight?
    phrases: |
      I want to reach {}
      aiming at {}
      {} is the dream
      I'd be thrilled to see {}
      with a target of {}
    replies: |
      {} eventually
      anywhere near {}
  training_style:
    values: boxing | kettlebells | HIIT | powerlifting | pilates | calisthenics | circuits | running | free weights | yoga | rowing | resistance bands
    many: true
    questions: |
      What kind of training do you enjoy?
      Which workouts do you want in your plan?
      Training style
      Pick the exercise you'd like to do.
      Form of exercise to be included in sessions
      How do you like to break a sweat?
      What would keep you turning up?
      Favourite workout?
    phrases: |
      I love {}
      lots of {} please
      {} is my thing
      build it around {}
      I'd like to get into {}
    replies: |
      {} appeals
      happiest with {}
  exercise_to_avoid:
    values: burpees | running | deadlifts | lunges | box jumps | rowing | HIIT | sit-ups | overhead press | skipping | kettlebells | deep squats
    many: true
    questions: |
      Which exercises should we avoid?
      Is there anything you can't or won't do?
      Exclusions
      List the movements to leave out.
      Exercise to be omitted from the programme
      What would make you walk out?
      What's off the menu?
      Exercises to skip?
    phrases: |
      no {}
      I can't stand {}
      {} would be out of the question
      my physio has banned {}
      steer clear of {}
    replies: |
      please not {}
      {}, never again
  session_frequency:
    maker: frequency
    questions: |
      How often do you want to train?
      How frequently shall we meet?
      Frequency
      Say how often you'd like sessions.
      Rate at which coached sessions recur
      What rhythm can your diary sustain?
      How much of me do you want to see?
      Sessions how often?
    phrases: |
      I'd train {}
      sessions {}
      {} is what I can commit to
      I could see you {}
      meeting up {}
    replies: |
      {} for starters
      realistically {}
  session_price:
    maker: money
    questions: |
      What would you pay per session?
      How much can you spend on a single workout?
      Session rate
      Give your price for one session.
      Amount payable for each individual session
      What is one hour with me worth to you?
      What changes hands every time we meet?
      Cost each?
    phrases: |
      {} a session
      I can pay {} each time
      at {} per workout
      {} an hour suits me
      a single session for {}
    replies: |
      {} a go
      no more than {} each
  package_total:
    maker: money
    questions: |
      What's your budget for the whole programme?
      How much will you spend in total?
      Total budget
      Give your price for the full block.
      Amount payable for the entire package
      How big is the pot?
      What should it all add up to?
      Overall cost?
    phrases: |
      {} for the whole block
      I have {} in total
      the full package for {}
      {} all in
      spending {} altogether
    replies: |
      {} for the lot
      overall about {}
openers: |
  looking for a PT
  I need to get in shape
  Are you taking new clients?
  yo can you write me a programme
  Interested in one-to-one coaching
messages: |
  {current_weight} now, want {goal_weight}, can train {session_frequency}
  Could you get me to {goal_weight} by summer? I'm starting from {current_weight}.
  yes to {training_style}, no to {exercise_to_avoid}
  Swap the {exercise_to_avoid} out for {training_style} and I'm in.
  I'll pay {session_price} a time, up to {package_total} overall
  There's {package_total} put by for this, which I'd like to spend at {session_price} a session.
  I would like {training_style} {session_frequency}.
  at uni i was {~current_weight}, these days {current_weight}
  my last trainer charged {~money} a pop but I can only offer you {session_price} each
  I told you my knees can't take {exercise_to_avoid} and you've put it in AGAIN
  I am very thin, {current_weight}, I want become {goal_weight} with {training_style}
  go from {~frequency} to {session_frequency} please
  I can bench {~current_weight} and I weigh {current_weight}
  what does {package_total} get me, thats my entire budget
  {~goal_weight} was unrealistic, new goal {goal_weight}
  My doctor has advised against {exercise_to_avoid} but encourages me to see a trainer {session_frequency}, with a view to reaching {goal_weight}.
  do you coach {training_style=Olympic lifting}? always wanted to
  {session_frequency}, {session_price} per hr, {training_style}
  I travel for work {~frequency} so our sessions would have to be {session_frequency}
  wife's into {~training_style}, I'm more about {training_style}
  anything except {exercise_to_avoid=floor work}
  already blew {~money} on a treadmill so ive {package_total} left for the whole course
  wedding dress fits at {goal_weight} so thats where i need to be
  Is {training_style} safe for a beginner of {current_weight}? I'm keen.
  honestly i hate {exercise_to_avoid} i just want to hit {goal_weight} without being miserable
  Happy with {session_price} each, haven't decided how many.
empty: |
  my brother is {~current_weight} of pure muscle
  these trainers cost me {~money}
  do you post videos {~frequency}?
  there was {~training_style} on telly last night
  I don't own any scales
  what qualifications do you hold
  should I eat beforehand?
  still sore from the stairs lol
