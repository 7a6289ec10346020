slots:
  subject:
    values: Chemistry | English Literature | Further Maths | History | Biology | Economics | Computer Science | Geography | Physics | Psychology | Accountancy | Religious Studies | Music
    many: true
    questions: |
      Which subject is this about?
      Subject
      What exam did you take?
      Name the paper.
      Which course was the candidate entered for?
      Exam in what?
      Please tell me the syllabus your query concerns.
    phrases: |
      for {}
      about my {} [paper|result]
      I sat {}
      in the {} exam
    replies: |
      it's {}
      {}, the written part
  candidate:
    maker: four_digits
    questions: |
      What's your candidate number?
      Candidate no.
      Which number identifies you on the script?
      Enter your personal exam number.
      What is the student's roll number?
      Your seat ID?
      Could you read me the candidate number from your slip?
    phrases: |
      candidate [number|no] {}
      my roll number is {}
      I'm candidate {}
      {} is my own number
    replies: |
      slip says {}
      should be {}
  centre:
    maker: digits
    questions: |
      What's your centre number?
      Centre no.
      Which number identifies your school?
      Enter the test centre code.
      Under what centre was the student entered?
      School code?
      Could you find the number of the place you sat it?
    phrases: |
      [centre|center] number {}
      school code {}
      sat at centre {}
      {} is the college's number
    replies: |
      my teacher says {}
      it's {} I think
  awarded:
    values: A | B | C | D | E | U | merit | pass | distinction | grade 4 | grade 6 | B minus | fail
    questions: |
      What grade did you get?
      Grade awarded
      What does your results slip show?
      State the result received.
      What was the candidate given?
      Actual grade?
      Which grade did we issue on results day?
    phrases: |
      I [got|was given] a {}
      came out with a {}
      the slip shows a {}
      awarded {}
    replies: |
      only a {}
      they gave me a {}
  predicted:
    values: A* | A | B | C | D | merit | distinction | grade 7 | grade 9 | grade 5 | B plus | high pass
    questions: |
      What grade were you predicted?
      Forecast grade
      What did your teachers expect?
      State the estimated result.
      What was the candidate on track for?
      Expected grade?
      Which grade had the school projected for you?
    phrases: |
      I was predicted a {}
      [expected|expecting] a {}
      school forecast a {}
      on track for a {}
    replies: |
      a {} all year
      teacher put {}
  service:
    values: remark | clerical check | priority review | copy of script | replacement certificate | appeal | resit | transcript | re-evaluation | marks breakdown | statement of results | recount
    questions: |
      Which service do you need?
      Request type
      What would you like us to do?
      Choose a post-results option.
      What is the candidate applying for?
      Service?
      How can the board help with your result?
    phrases: |
      I'd like a {}
      [requesting|applying for] a {}
      please arrange a {}
      need the {}
    replies: |
      a {} please
      go with the {}
  year_sat:
    maker: year
    questions: |
      In which year did you sit it?
      Exam year
      When did you take the paper?
      Give the year of the series.
      What year was the candidate examined?
      Which sitting?
      Do you recall the year you took your exams?
    phrases: |
      sat in {}
      from the {} [series|sitting]
      taken back in {}
      {} batch
    replies: |
      summer of {}
      {}, ages ago
openers: |
  I have a query about my results
  something's wrong with my grade
  is this the exam board
  need help with my exam record
  writing about my son's marks
messages: |
  predicted {predicted}, got {awarded}, I want a {service}
  how is it a {awarded} when I was heading for a {predicted} in {subject}??
  centre {centre} candidate {candidate}
  I'm {candidate} on the candidate list and the school's code is {centre}
  a {predicted} was the forecast and a {awarded} is what arrived
  {centre} for the centre, {candidate} for me, {subject}
  you gave her a {awarded} but every teacher expected a {predicted}
  is a {service} worth it? I got a {awarded}
  school had me down for a {predicted}
  can you find me by roll number {candidate}
  all I know is the centre, {centre}
  not a {~service}, just a {service}
  my {~subject} is fine, it's {subject} I'm querying
  candidate number {candidate}, sorry, I typed {~four_digits} earlier
  I sat them in {year_sat} rather than {~year}
  the portal said {~awarded} by mistake, my real result is {awarded}
  my mate got a {~awarded} and I ended up with a {awarded}
  uni wants the {service} by {~date}
  I was born in {~year} and took {subject} in {year_sat}
  {service} {subject} {year_sat}
  cand {candidate}, {subject}, {awarded}
  Lost everything in a house move. I took my exams in {year_sat}. How do I get a {service}?
  Dear Sir, my roll no is {candidate}. I appeared for {subject} at centre {centre}. Kindly do the {service}.
  {subject} was marked way too harshly
  could I get {service=a second marker}
  {year_sat} was my year, do you keep records that long?
empty: |
  does it cost {~money} per paper?
  when is results day
  my offer needs a {~predicted}
  I've been on hold {~short_duration}
  did the syllabus change in {~year}
  are calculators allowed
  I never took {~subject}
  the site shows error {~four_digits}
