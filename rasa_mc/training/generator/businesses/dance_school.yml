slots:
  wanted_style:
    values: ballet | tap | salsa | Lindy Hop | contemporary | hip hop | Argentine tango | flamenco | kathak | ballroom | Irish step | musical theatre
    questions: |
      Which dance would you like to learn?
      What class are you signing up for?
      Desired style
      Pick the style to study with us.
      Discipline in which the pupil is enrolling
      What has caught your eye on our timetable?
      What shall we teach you?
      Where do you want your feet to take you next?
    phrases: |
      keen to learn {}
      sign up for {}
      {} looks fun to try
      a place in beginners {}
      hoping to take up {}
    replies: |
      always fancied {}
      {} if there's room
  previous_style:
    values: ballet | tap | salsa | jazz | modern | hip hop | line dancing | bachata | ballroom | breaking | Highland | belly dance
    questions: |
      What have you danced before?
      Which style do you have experience in?
      Background
      Tell us what you trained in previously.
      Discipline that the pupil has already studied
      What did your last teacher cover?
      What's in your muscle memory?
      Which steps do you know already?
    phrases: |
      I used to do {}
      with a background in {}
      {} is all I've done so far
      trained in {}
      coming from {}
    replies: |
      a bit of {} at school
      {}, ages ago
  pupil_name:
    maker: full_name
    questions: |
      Who will be taking the class?
      What is the dancer's name?
      Pupil
      Enter the student's name.
      Name of the person being enrolled
      Who do we call out at the register?
      Whose name goes on the medal certificate?
      Who'll be at the barre?
    phrases: |
      the pupil is {}
      please enrol {}
      {} would be attending
      lessons for {}
      put {} on the register
    replies: |
      that would be {}
      {}, who can't wait
  payer_name:
    maker: full_name
    questions: |
      Who is paying the fees?
      Whom should we invoice?
      Bill payer
      Name the account holder.
      Person financially responsible for tuition
      Who do we chase if the money is late?
      Whose pocket is this coming out of?
      Who's treating?
    phrases: |
      invoice {}
      {} is paying
      fees are covered by {}
      the card belongs to {}
      send the bill to {}
    replies: |
      {} handles all that
      make it out to {}
  class_day:
    maker: weekday
    questions: |
      Which day suits for class?
      What day of the week can you attend?
      Class day
      Choose a weekday.
      Day on which the weekly lesson falls
      When would we be seeing you?
      Where's the gap in your diary?
      Which evening is free?
    phrases: |
      on a {}
      the {} group
      {} works for lessons
      free every {}
      coming each {}
    replies: |
      has to be {}
      {} is the quiet one for us
  footwear:
    values: pointe shoes | jazz sneakers | character heels | canvas slippers | ghillies | split soles | Cuban heels | foot thongs | satin flats | practice shoes | dance boots | suede-soled sandals
    questions: |
      Which shoes do you need to buy from us?
      What footwear shall we order?
      Shoe order
      Say which shoes to get in.
      Footwear to be purchased from the school shop
      What should the fitter bring out?
      Anything from our stockroom for below the ankle?
      What kind of pair are you after?
    phrases: |
      please order {}
      need to buy {}
      {} from your shop too
      a fitting for {}
      add {} to the basket
    replies: |
      a pair of {}
      {} if in stock
  level:
    values: absolute beginner | improver | intermediate | advanced | Grade 3 | pre-primary | Grade 6 | bronze | silver medal | pre-professional | elementary | level two
    questions: |
      What level are you at?
      Which grade has the dancer reached?
      Level
      Rate your ability.
      Standard attained by the pupil
      How good are you, honestly?
      How far along the ladder have you got?
      Where would an examiner place you?
    phrases: |
      currently {}
      at {} standard
      {} is about my level
      last assessed as {}
      I'd class myself as {}
    replies: |
      probably {}
      {}, a bit rusty
openers: |
  any spaces this term?
  I'd love to start dancing
  Enquiring about lessons
  how do we enrol at your school
  hey do u do trial classes
messages: |
  Please enrol {pupil_name} in {wanted_style} on {class_day}.
  did {previous_style} for years, knees say no, so {wanted_style} it is
  Is {wanted_style} hard to pick up if you only know {previous_style}?
  dancer {pupil_name} payer {payer_name}
  {payer_name} here, I'm buying a term as a gift for {pupil_name}.
  {wanted_style} {class_day} {level}
  she has outgrown her {~footwear} and teacher says buy {footwear} next
  Swimming is on {~weekday}, which leaves {class_day}.
  Stop billing {~full_name}. We are divorced. It all goes to {payer_name}.
  In my country I was study {previous_style} until {level}
  I'm {level} and would like to join {wanted_style}.
  ticked {~wanted_style} by accident, meant {wanted_style}
  can {pupil_name} get measured for {footwear} before the {class_day} lesson
  My friend {~full_name} recommended you. I'm {pupil_name} and the lessons would be for me.
  we want to learn {wanted_style=a wedding first dance} and have never danced a step
  why was {pupil_name} put with the babies when she is {level}??
  One pair of {footwear}, charged to {payer_name}.
  no more {previous_style} thanks, had years of it, what else have you got
  Good afternoon. Might there be a {class_day} vacancy for my grandson, {pupil_name}? His experience is in {previous_style}.
  not {~level} yet, only {level}
  from {previous_style} to {wanted_style} pls same teacher if poss
  ability wise i'm {level=pretty hopeless} but i really wanna do {wanted_style}
  {class_day} rather than {~weekday} for us
  how much are {footwear}? I'll take some
  The new starter is {pupil_name}, {level}, and {payer_name} will settle up.
  my sister does {~wanted_style} with you but I'm after {wanted_style}
empty: |
  is the floor sprung
  watched some {~wanted_style} on telly, not for me
  does {~full_name} still run the place
  someone left {~footwear} in the changing room
  I can never do {~weekday}
  what does {~level} even mean
  can parents watch through the window
  the summer show was wonderful
