slots:
  lesson_type:
    values: private | group | snowboard | off-piste | freestyle | cross-country | telemark | race training | family | adaptive | ski touring | moguls | semi-private | refresher | carving | half-day group
    questions: |
      What kind of lesson would you like?
      Lesson type?
      Which of our courses are you interested in?
      Choose a type of tuition.
      Class format
      What sort of instruction are you looking for?
      Which programme should the student join?
      What type of session shall I book?
    phrases: |
      {} lessons
      a {} session
      in the {} class
      we'd like {} tuition
      the {} course
    replies: |
      {} please
      I think {} would suit best
      the {} one
  level:
    values: beginner | complete beginner | intermediate | advanced | expert | novice | first timer | lower intermediate | upper intermediate | level 3 | blue runs | red runs | snowplough stage | parallel turns | pretty rusty | early intermediate
    questions: |
      What's the skier's ability level?
      Level?
      How experienced is the student?
      Describe the current standard on snow.
      Ability
      How well do they ski at the moment?
      Which ability group fits best?
      How would you rate the learner's skiing?
    phrases: |
      level is {}
      ability {}
      {} standard
      I'd say {} for ability
      experience wise {}
    replies: |
      {} I'd say
      probably {}, it's been a while
      honestly, {}
  first_day:
    maker: date
    questions: |
      When should lessons start?
      First day?
      What date is your first lesson?
      Tell me the day you'd like to begin.
      Course start date
      From when do you need an instructor?
      When does the student join us?
      Which day do you want to get going?
    phrases: |
      starting on {}
      from {}
      first lesson on {}
      beginning {}
      {} would be day one
    replies: |
      we could start on {}
      {}, our first morning there
      from {} please
  last_day:
    maker: date
    questions: |
      When should lessons finish?
      Last day?
      What date is your final lesson?
      Tell me the day you'd like to stop.
      Course end date
      Until when do you need an instructor?
      When does the student finish with us?
      Which day do the classes run up to?
    phrases: |
      [until|through] {}
      finishing on {}
      last lesson on {}
      up to {}
      {} would be the final day
    replies: |
      we'd stop on {}
      {}, we go home after that
      through to {}
  student_name:
    maker: first_name
    questions: |
      What's the student's first name?
      Child's name?
      Who is taking the lessons?
      Give the name of the learner.
      Pupil name
      What should the instructor call your child?
      Who are we teaching?
      Which name goes on the skier's bib?
    phrases: |
      for my [son|daughter] {}
      the student is {}
      {} will be the one learning
      my child's name is {}
      it's for {}
    replies: |
      her name's {}
      he's called {}
      it's for my youngest, {}
  parent_name:
    maker: full_name
    questions: |
      What's the parent or guardian's name?
      Parent's name?
      Who is making the booking?
      Please give your own full name.
      Responsible adult
      Which adult should we contact?
      Who will sign the consent form?
      May I have your name, as the guardian?
    phrases: |
      I'm the [mum|dad], {}
      my name is {}
      parent is {}
      booked by {}
      the guardian is {}
    replies: |
      that's me, {}
      I'm {}, the father
      put down {}
  student_age:
    maker: age
    questions: |
      How old is the student?
      Age?
      What age is the person having lessons?
      Enter the learner's age in years.
      Student's age
      How old will the skier be at the time?
      Could you tell me their age so I can pick a group?
      What is the pupil's age?
    phrases: |
      aged {}
      [she's|he's] {}
      for a {} year old
      age {}
      the student is {} years old
    replies: |
      just turned {}
      {} years old
      she'll be {} by then
  instructor_language:
    maker: language
    questions: |
      Which language should the instructor speak?
      Lesson language?
      What language would you like to be taught in?
      Choose a teaching language.
      Language of instruction
      What language is the student most comfortable with?
      In which language shall we run the class?
      What does your teacher need to speak?
    phrases: |
      taught in {}
      with a {} speaking instructor
      in {}
      the teacher needs to speak {}
      {} for the language
    replies: |
      {} if possible
      we speak {} at home
      someone with good {}
openers: |
  I'd like to book ski lessons
  Hi, do you have any instructors free
  looking for ski school places
  can I sign someone up
  Hello, enquiring about lessons
  we need some tuition on our holiday
  want to enrol in ski school
  how do I get a place in a class
messages: |
  {lesson_type} lessons from {first_day} [to|until] {last_day} please
  Hi I'm {parent_name}, I'd like to book my daughter {student_name} in
  {student_name} is {student_age} and a {level=complete beginner}, I'm his mum {parent_name}
  any places from the {first_day:day} to the {last_day:day_of_month}?
  we'd finish on {last_day} and could start as early as {first_day}
  first lesson on {first_day}, last on {last_day}, for a {student_age} year old
  booking is under {parent_name} but the lessons are for {student_name}
  can {student_name} join from {first_day} through {last_day}
  {first_day} would be our first day with you and {last_day} our last
  This is {parent_name}. Kindly enrol my son {student_name}, age {student_age}
  need an instructor until {last_day}, beginning {first_day}, who speaks {instructor_language}
  {student_name} is the skier, {parent_name} is the parent
  how much is {lesson_type} tuition between {first_day:weekday} and {last_day:weekday}
  please put {student_name} in the {lesson_type} class, thanks, {parent_name}
  ability is {level}, wanting lessons {first_day} till {last_day}
  can we start on {first_day}?
  {student_name} is loving it, can we extend to {last_day}
  have you got room for {student_name} in a {lesson_type} class
  {parent_name} here, just checking you got my booking
  is there a {lesson_type} course beginning on {first_day}
  our final lesson will have to be on {last_day}
  my son {student_name} only understands {instructor_language}
  {lesson_type} instead of {~lesson_type} please
  flight's been moved so we can't start on {~date}, it'll be {first_day}
  she's {student_age}, not {~age}, I typed it wrong
  I put {~level} on the form but {level} is more like it
  it's {student_name} having the lessons, not {~first_name}
  change the last day from {~date} to {last_day}
  we don't speak {~language}, could it be in {instructor_language}
  we arrive on {~date} and want lessons from {first_day}
  {student_name} had {~first_name} as an instructor before and would love the same again
  I'm {~level} myself but the lessons are for my kid, who's {level=never skied}
  her brother is {~age} and won't be skiing, she's {student_age}
  is {~money} the right price for a {lesson_type} lesson
  we're from {~country} so lessons in {instructor_language} would help
  {student_name}, {student_age}, {level}
  {lesson_type} {first_day} - {last_day}
  {instructor_language} instructor {first_day}
  child {student_name} parent {parent_name}
  Hello! My daughter {student_name} is {student_age}. She's a bit nervous so maybe a {lesson_type} lesson?
  I haven't skied since {~year}. I'd call myself {level=a rusty intermediate}. Anything on from {first_day}?
  Your website keeps crashing. All I want is {lesson_type} lessons starting {first_day}. Name's {parent_name}.
  We're coming for half term. {student_name} can manage {level=blue runs} already. Do you teach in {instructor_language}?
  I'm {student_age} and want to learn. Is that a silly idea? I'd prefer {lesson_type} sessions.
  which class would suit a {student_age} year old {level=beginner}
empty: |
  is the lift pass included?
  where's the meeting point
  do helmets have to be worn
  what if there's no snow
  is lunch club an extra {~money}
  are classes capped at {~count}
  does the gondola open at {~time}
  we're driving up from {~city}, do we need chains
  I paid the deposit {~past_date}
  can I leave a tip for your instructor {~first_name}
  we left a {~colour} glove at the hut
  is there still {~percent} off for siblings
  can parents stay and watch?
  do you rent out boots as well
