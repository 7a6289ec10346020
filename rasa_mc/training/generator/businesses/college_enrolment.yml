slots:
  first_choice:
    values: nursing | plumbing | computer science | graphic design | accounting | hairdressing | business studies | psychology | mechanical engineering | early years education | culinary arts | sports science | law | animal care | photography | B.Com | cyber security | carpentry
    questions: |
      Which course is your first choice?
      Preferred course?
      What do you most want to study?
      Name your top programme.
      First preference
      Which subject is the applicant chiefly applying for?
      What would you like to enrol on, ideally?
      What major are you aiming for?
    phrases: |
      first choice is {}
      I [really|mainly] want to study {}
      {} is top of my list
      enrolling on {}
      ideally the {} course
    replies: |
      {}, always wanted to
      it's got to be {}
      I'm going for {}
  backup_choice:
    values: nursing | plumbing | computer science | marketing | accounting | beauty therapy | business studies | sociology | electrical installation | travel and tourism | media production | sports science | law | horticulture | photography | economics | social care | bricklaying
    questions: |
      Which course is your second choice?
      Backup course?
      If that's full, what would you study instead?
      Name a fallback programme.
      Second preference
      What is the applicant's reserve subject?
      What's your plan B?
      Which alternative would you accept?
    phrases: |
      [second choice|backup] is {}
      failing that {}
      {} as a fallback
      if it's full I'll take {}
      with {} in reserve
    replies: |
      {} I guess
      I could live with {}
      put {} down just in case
  student_name:
    maker: full_name
    questions: |
      What is the student's full name?
      Student name?
      Who will be attending the course?
      Enter the learner's name.
      Name of applicant
      Whose name goes on the student card?
      Who are we enrolling?
      Could I have the name of the person who'll be studying?
    phrases: |
      the student is {}
      for my [son|daughter] {}
      {} will be the one studying
      applicant name {}
      the place is for {}
    replies: |
      that's me, {}
      it's for {}
      {} on the birth certificate
  guardian_name:
    maker: full_name
    questions: |
      What is the name of the parent or guardian?
      Guardian?
      Who has parental responsibility for the student?
      Enter a parent's full name.
      Parent/carer
      Which adult will sign the consent form?
      Who is your legal guardian?
      May we have your mother's or father's name?
    phrases: |
      my [mum|dad|mom|father] is {}
      guardian {}
      {} is the parent
      {} will sign as carer
      parent's name is {}
    replies: |
      my mother, {}
      {}, that's my dad
      put {} down
  birth_date:
    maker: birth_date
    questions: |
      What is the student's date of birth?
      DOB?
      When were you born?
      Enter the applicant's birth date.
      Date of birth
      For our age check, when is your birthday, with the year?
      On what date was the learner born?
      What birth date is on your ID?
    phrases: |
      born [on |]{}
      DOB {}
      date of birth is {}
      {} is the birth date
      birthday {}
    replies: |
      I was born on {}
      it's {}
      {}, so a mature student
  intake:
    maker: month
    questions: |
      In which month do you want to start?
      Intake?
      When would you like to begin your studies?
      Choose a starting month.
      Entry month
      Which intake is the student joining?
      What month should classes begin for you?
      Could you tell us which cohort you're aiming for?
    phrases: |
      starting in {}
      for the {} [intake|batch]
      {} entry
      to begin classes in {}
      joining from {}
    replies: |
      {} if there's space
      the {} one
      not till {}
  maths_score:
    maker: percent
    questions: |
      What did you get in maths?
      Math score?
      What was your mathematics result?
      Enter your numeracy mark.
      Maths percentage
      How did the applicant do in the maths exam?
      Could you share your mark for mathematics?
      What was your score on the math paper?
    phrases: |
      {} in [maths|math]
      maths mark was {}
      scored {} for mathematics
      numeracy {}
      the maths paper came back at {}
    replies: |
      I got {}
      {} on the resit
      scraped {}
  english_score:
    maker: percent
    questions: |
      What did you get in English?
      English score?
      What was your English language result?
      Enter your literacy mark.
      English percentage
      How did the applicant do in the English exam?
      Could you share your mark for English?
      What was your score on the English paper?
    phrases: |
      {} in English
      English mark was {}
      secured {} for English
      literacy {}
      my English exam came out at {}
    replies: |
      I managed {}
      {}, my best subject
      think it was {}
openers: |
  I want to enrol
  how do I sign up for a course
  I am seeking admission in your college
  [hi|hello], are applications open?
  thinking about going back to school
  can I register my child as a student
  need help with the enrollment form
  any places left?
messages: |
  {first_choice} please, or {backup_choice} if that's full
  I'd settle for {backup_choice} but {first_choice} is what I really want
  put {first_choice} first and {backup_choice} second for {intake}
  {backup_choice} is only my backup, main one is {first_choice}
  if I don't get onto {first_choice} can I do {backup_choice}?
  plan B {backup_choice}, plan A {first_choice}
  I'm {guardian_name}, enrolling my [son|daughter] {student_name}
  {student_name} is the student and {guardian_name} the parent
  my name's {student_name} and my [mum|dad] is {guardian_name}
  Kindly admit my ward {student_name} to {first_choice}. Regards, {guardian_name}
  {guardian_name} here, mother of {student_name}, born {birth_date}
  got {maths_score} in maths and {english_score} in English
  English was {english_score}, math only {maths_score}, is that enough for {first_choice}?
  {english_score} for literacy and {maths_score} for numeracy
  maths went well at {maths_score} but English came in at {english_score}
  will {maths_score} in maths get me in
  my English result is {english_score}, still waiting on the other
  add {backup_choice} as my reserve
  is there room on {first_choice} in {intake}
  consent form should go to my guardian {guardian_name}
  I'm {student_name} and I want to study with you
  {first_choice} or nothing, I don't want a second option
  switch my first choice from {~first_choice} to {first_choice}
  can't start in {~month}, so {intake}
  birth date is {birth_date}, you've put {~birth_date}
  after the remark my maths is {maths_score} not {~percent}
  {backup_choice} instead of {~backup_choice} as the fallback
  {~full_name} isn't my guardian, {guardian_name} is
  the student card says {~full_name} and should say {student_name}
  my sister did {~first_choice} with you but I want {first_choice}
  results come out in {~month} so I'd join in {intake}
  you ask for {~percent} and I have {english_score} in English
  {~percent} in science, {maths_score} in maths
  my teacher {~full_name} suggested I apply for {first_choice}
  I applied on {~past_date}, DOB {birth_date}, any news
  {student_name} {birth_date} {first_choice}
  eng {english_score} maths {maths_score}
  1st {first_choice} 2nd {backup_choice}
  {intake} intake, {first_choice}
  I've been out of education a long while. I was born on {birth_date}. Am I too old for {first_choice}?
  Nobody picks up your phone. My son {student_name} is meant to start in {intake}. Is he enrolled or not?
  I like working with my hands. Is there a course in {first_choice=fixing motorbikes}? Otherwise {backup_choice}.
  Just got my results! {english_score} in English. Can I still make the {intake} start?
  Sorry, I'm new to this. I'm the father, {guardian_name}. She's keen on {first_choice}.
  {intake} is when I'd like to begin
empty: |
  is the open day in {~month}?
  is the pass mark {~percent}
  does {~full_name} still teach there
  how much are the fees
  my mate dropped out of {~first_choice}
  I left school in {~year}
  do I need {~percent} attendance for the bursary
  haven't picked a subject yet
  does a parent have to come along
  is the deadline {~date}
  anything but {~backup_choice}
  I've lost my maths certificate
  is the library shut in {~month}
  is there a bus from {~city}
