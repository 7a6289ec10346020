slots:
  subject:
    values: maths | physics | English literature | organic chemistry | algebra | biology | French | essay writing | calculus | history | economics | computer science | statistics | accountancy | geography | verbal reasoning | Latin | music theory
    many: true
    questions: |
      Which subject do you need help with?
      Subject?
      Tell me what should be taught.
      What is the student struggling with?
      topic of tuition
      What would you like the lessons to cover?
      Which area should the tutor specialise in?
      Help in what?
    phrases: |
      for {}
      to help with {}
      {} is the weak spot
      who teaches {}
      covering {}
    replies: |
      mostly {}
      {}, it just won't click
      needs a push in {}
  student_name:
    maker: first_name
    questions: |
      What's the student's first name?
      Pupil?
      Who will be having the lessons?
      Enter your child's name.
      learner name
      And what is your son or daughter called?
      Who are we teaching?
      May I have the name of the young person?
    phrases: |
      for my [son|daughter] {}
      the student is {}
      {} will be the one learning
      my kid's called {}
      to teach {}
    replies: |
      my eldest, {}
      [he|she] goes by {}
      that'd be {}
  parent_name:
    maker: first_name
    questions: |
      What's the parent's first name?
      Guardian?
      And your own name?
      Who is the adult arranging this?
      Give the name of the mother or father.
      parent contact name
      Which parent should the tutor ask for?
      May I know what to call you, as the guardian?
    phrases: |
      I'm {}, the [mum|dad]
      parent's name is {}
      this is {} writing
      my own name is {}
      [cheers|best wishes], {}
    replies: |
      I'm {}
      me? {}
      ask for {}
  current_grade:
    values: D | C | E | C minus | B minus | 4 | 3 | 5 | 45% | 52% | 60 marks | fail | D plus | 2.4 GPA | low pass | B
    questions: |
      What grade are they getting at the moment?
      Current grade
      How did the last test go?
      State the most recent mark.
      Where does the student stand now?
      Present level?
      Could you share the result on the latest report?
      What are they scoring so far?
    phrases: |
      currently on a {}
      got {} in the mocks
      last report said {}
      stuck at {}
      {} is the mark right now
    replies: |
      scraped a {}
      hovering around {}
      {}, sadly
  target_grade:
    values: A | A star | B | B plus | 7 | 8 | 9 | 90% | 75% | distinction | merit | 3.8 GPA | 95 marks | C | first class | A minus
    questions: |
      What grade are you aiming for?
      Target?
      Tell us the result you hope to reach.
      What mark does the student need?
      goal grade
      Where would you like them to end up?
      Which result would count as success?
      What's required in the final exam?
    phrases: |
      aiming for {}
      needs a {} for college
      hoping to reach {}
      {} is the goal
      to get up to {}
    replies: |
      we'd be thrilled with {}
      at least {}
      {} would do it
  lesson_length:
    maker: short_duration
    questions: |
      How long should each lesson be?
      Session length?
      Choose a duration for the classes.
      How much time per sitting?
      For how long will the tutor stay?
      lesson duration
      What length of lesson do you think would work best?
      How long does one session run?
    phrases: |
      {} per lesson
      sessions of {}
      {} at a time
      each class lasting {}
      for {} a go
    replies: |
      {} is about the limit
      let's try {}
      no longer than {}
  lesson_day:
    maker: weekday
    questions: |
      Which day of the week suits?
      Lesson day?
      Pick a weekday.
      What day is the student free?
      preferred day
      On which day would you like the regular slot?
      When in the week should classes be held?
      What day shall the tutor come?
    phrases: |
      every {}
      on {} after school
      {} is our free day
      with a {} slot
      lessons on {}
    replies: |
      only {} is clear
      {} works for us
      go with {}
openers: |
  I'm looking for a tutor
  we need some extra lessons
  do you offer home tuition
  exams are looming and we need help
  Want to enquire about coaching classes
  can you match us with a teacher
  private lessons [please|]
  school suggested we get some support
messages: |
  we need to go from a {current_grade} to a {target_grade} in {subject}
  {student_name} wants {target_grade} but keeps getting {current_grade}
  I'm {parent_name}, {student_name}'s [mum|father]
  {student_name} is my daughter and she needs {subject} help. {parent_name}
  is {target_grade} realistic from {current_grade}?
  This side {parent_name}, my ward {student_name} is weak in {subject}
  {current_grade} now, {target_grade} wanted, free on {lesson_day}
  lessons are for {student_name}, invoices go to me, {parent_name}
  the offer asks for {target_grade} and his mock was {current_grade}
  hi I'm {student_name} and I'm failing {subject}, my mom {parent_name} said to message
  {parent_name} is the guardian and {student_name} the pupil
  can you turn a {current_grade} into a {target_grade} with {lesson_length} a week
  {target_grade} is what she's capable of, {current_grade} is what she got
  {parent_name} here about a {lesson_day} slot for {student_name}
  came home with a {current_grade} in {subject} again
  nothing under {target_grade} will get him in
  {student_name} could do with a confidence boost
  it's {parent_name}, one of the parents
  anyone good at getting kids to {target_grade}?
  could {student_name} have {lesson_length} on {lesson_day}
  teacher has her down as {current_grade} at present
  not {~subject}, it's {subject} he needs
  {~weekday} clashes with swimming so {lesson_day}
  make the sessions {lesson_length} instead of {~short_duration}
  we were aiming at {~target_grade}, now it's {target_grade}
  it's {student_name} who needs it, not her brother {~first_name}
  switch us from {~weekday} to {lesson_day} [please|]
  correction, he scored {current_grade} and not {~current_grade}
  she's fine at {~subject} but {subject} ends in tears
  his sister got a {~target_grade} and he's on a {current_grade}
  {~first_name} tutored our neighbour, could she take {student_name}?
  the bus takes {~short_duration} so keep lessons to {lesson_length}
  I get paid on {~weekday}, can the class be {lesson_day}
  he's {~age} and wants to get ahead in {subject}
  {subject}, {lesson_day}, {lesson_length}
  student {student_name} parent {parent_name}
  {subject} tutor, target {target_grade}
  {lesson_day} only
  Parents' evening was a shock. Apparently {student_name} is on a {current_grade}. What can you do?
  We've just moved and the syllabus is different. {subject} is the worry. Would {lesson_length} each time be enough?
  My name is {parent_name}. I tried teaching {subject} myself and we only argue. Any space on {lesson_day}?
  The last tutor was useless. We still need that {target_grade}. Someone strict, please.
  he just can't do {subject=long division}
  {lesson_length} is all the attention span we've got
  what's the rate for {lesson_length} of {subject}
empty: |
  are your tutors background checked
  does {~first_name} still work for you
  I emailed on {~weekday} and heard nothing
  I was on hold for {~short_duration}
  we don't need {~subject}
  online or in person?
  your ad claims {~percent} of families stay on
  I was hopeless at {~subject} myself, ha
  do you set homework
  I'll find out the grade and come back
  is it {~money} per child or per family
  we have {~count} kids, any sibling discount
  can I sit in on one
  what if they don't get along
