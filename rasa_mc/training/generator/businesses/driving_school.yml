slots:
  pickup:
    maker: street
    questions: |
      Where should the instructor pick you up?
      Pick-up street?
      Tell me where the lesson starts.
      Which road will you be waiting on?
      meeting point
      Where is the learner collected from?
      Could you say where you'd like to set off from?
      Where do we fetch you?
    phrases: |
      pick me up [on|from] {}
      starting from {}
      I'll be waiting on {}
      meet at {}
      {} for pickup
    replies: |
      outside my flat on {}
      corner of {}
      {}, by the bus stop
  dropoff:
    maker: street
    questions: |
      Where would you like to be dropped afterwards?
      Drop-off street?
      Say where the lesson should end.
      Which road do we finish on?
      end point
      Where is the learner left at the end?
      Where do you need to be once you're done?
      And we let you out where?
    phrases: |
      drop me [at|on] {}
      finishing on {}
      ending up at {}
      leave me at {} after
      {} for drop-off
    replies: |
      at work, {}
      anywhere along {}
      {} would save me a walk
  lessons_taken:
    maker: count
    questions: |
      How many lessons have you had so far?
      Previous lessons?
      Enter the number of lessons already completed.
      How many times have you been out with an instructor?
      lessons to date
      How many classes has the learner done?
      To gauge your level, how many sessions are behind you?
      How many did you take before?
    phrases: |
      I've had {} lessons already
      {} lessons under my belt
      did {} with another school
      {} classes completed
      after {} earlier sessions
    replies: |
      {}, years ago
      only done {}
      I think it was {}
  lessons_wanted:
    maker: count
    questions: |
      How many lessons would you like to book?
      Block size?
      Choose how many to buy.
      How many more do you want?
      lessons to book
      What number of classes is the learner paying for?
      How many sessions shall I put in the diary?
      How big a package were you thinking of?
    phrases: |
      book me {} lessons
      a block of {}
      I want {} more
      I'll pay for {} classes
      sign me up for {} sessions
    replies: |
      {} to start with
      let's go for {}
      {} and see how I get on
  theory_date:
    maker: date
    questions: |
      When is your theory test?
      Theory date?
      Give the date of your written exam.
      What day do you sit the knowledge test?
      written test date
      When does the learner take the theory?
      Could you tell me when the multiple-choice exam is booked for?
      Theory's on which day?
    phrases: |
      my theory's on {}
      written test {}
      sitting the theory on {}
      {} is my knowledge exam
      with theory booked for {}
    replies: |
      I sit it {}
      {}, still revising
      the email says {}
  practical_date:
    maker: date
    questions: |
      When is your practical test?
      Road test date?
      Enter the day of your driving exam.
      What date are you out with the examiner?
      practical date
      When does the learner take the behind-the-wheel test?
      Which day do we need you road-ready for?
      When have they given you for the practical?
    phrases: |
      my practical's on {}
      road test {}
      I drive for the examiner on {}
      {} is the practical
      before my driving exam on {}
    replies: |
      got a cancellation for {}
      {} and I'm terrified
      they gave me {}
  skills:
    values: parallel parking | roundabouts | hill starts | clutch control | motorway driving | reversing | night driving | lane changes | three-point turns | junctions | emergency stops | mirror checks | merging | bay parking | gear changes | city traffic
    many: true
    questions: |
      What would you like to practise?
      Weak spots?
      List the manoeuvres you find hard.
      What should the instructor concentrate on?
      focus area
      Which skills does the learner need to improve?
      Is there any part of driving that worries you?
      What do you want to get better at?
    phrases: |
      to work on {}
      I struggle with {}
      focusing on {}
      need practice at {}
      I'm hopeless at {}
    replies: |
      {}, every time
      I dread {}
      honestly, {}
openers: |
  I want to learn to drive
  can I book some lessons
  looking for a patient instructor
  Need to join driving classes
  it's about time I got my licence
  any instructors with space
  I'd like to get back behind the wheel
  driver training enquiry
messages: |
  get me from {pickup} and drop me on {dropoff}
  could we end at {dropoff}? I'd be starting from {pickup}
  I've done {lessons_taken} and want another {lessons_wanted}
  {lessons_wanted} more lessons please, on top of the {lessons_taken} I've had
  theory's {theory_date}, practical's {practical_date}
  my road test is on {practical_date} assuming I pass the written on {theory_date}
  {pickup} is where I'll be, {dropoff} is where I need to get to
  Already {lessons_taken} classes are over, kindly book {lessons_wanted} for {skills}
  {theory_date} for the computer bit and {practical_date} for the actual driving
  {pickup} to {dropoff} with some {skills} on the way
  put me down for {lessons_wanted}, I'm {lessons_taken} lessons in
  finish by my college on {dropoff}, begin at home on {pickup}
  written on the {theory_date:day}, behind the wheel on the {practical_date:day_of_month}
  with {lessons_taken} behind me I'd like {lessons_wanted} before my practical on {practical_date}
  can he collect me from {pickup} this time
  I need to be left at {dropoff}
  {lessons_taken} lessons and I still can't do {skills}
  how much is a block of {lessons_wanted}
  any revision tips, theory is on {theory_date}
  can I use your car for the practical on {practical_date}
  {dropoff} is fine for finishing
  pickup's {pickup} now, not {~street}
  they moved my practical from {~date} to {practical_date}
  make that {lessons_wanted} lessons rather than {~count}
  enough {~skills}, I need {skills}
  don't drop me at {~street}, go to {dropoff}
  theory isn't {~date}, it's {theory_date}
  I told you I'd had {~count} but it's actually {lessons_taken}
  my sister passed after {~count}, I've had {lessons_taken} so far
  {~street} is closed so meet me on {pickup}
  new job starts {~date} and my road test is {practical_date}
  I'm fine with {~skills}, it's {skills} I panic over
  failed {~count} times, give me {lessons_wanted} lessons
  I'm {~age} and want to book {lessons_wanted} refreshers
  {lessons_wanted} lessons, from {pickup}
  theory {theory_date} practical {practical_date}
  done {lessons_taken} need {lessons_wanted}
  {skills} practice pls
  My old instructor shouted a lot. I quit after {lessons_taken} lessons. I'd like to try again, gently, with {skills}.
  I'm buying these as a gift. {lessons_wanted} lessons should do. He'd need fetching from {pickup}.
  Help! My practical is on {practical_date}. I've never even tried {skills}.
  The instructor was late again. Next time be at {pickup} on time. I have to reach {dropoff} for my shift.
  I'm worst at {skills=pulling out into traffic}
  {skills} cost me my last test
  squeeze in {lessons_wanted} sessions around my theory on {theory_date}?
empty: |
  do you have female instructors
  is your pass rate really {~percent}
  saw one of your cars on {~street}
  my provisional should arrive {~date}
  my dad needed {~count} attempts lol
  manual or automatic, which is easier?
  I haven't booked either test
  no need to cover {~skills}
  can I wear sandals
  is it still {~money} an hour
  do lessons expire
  {~first_name} taught my brother
  how many do people usually need
  is your office on {~street}
