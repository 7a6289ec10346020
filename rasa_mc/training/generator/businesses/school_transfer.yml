slots:
  current_school:
    values: Oakfield Primary | St Bede's | Lincoln Middle School | Kendriya Vidyalaya | Hillcrest Academy | Park View | Roosevelt High | Greenacre Juniors | Holy Cross | Delhi Public School | Ashgrove | King Edward's
    questions: |
      Which school does your child attend now?
      Current school?
      Name the school they're leaving.
      Where is the pupil enrolled at present?
      Transferring from
      Where do they go at the moment?
      Which school holds their records?
    phrases: |
      currently at {}
      leaving {}
      now attends {}
      transferring out of {}
    replies: |
      {} for now
      she's been at {}
  wanted_school:
    values: Riverside Academy | St Anne's | Jefferson Elementary | Beacon High | Westbrook | Northgate Grammar | Ryan International | Maple Grove | Trinity School | Highfield Juniors | Sacred Heart | Park View
    questions: |
      Which school would you like?
      Preferred school?
      Name the school you're applying to.
      Where do you want your child to go?
      Transferring to
      Where is the pupil hoping for a place?
      What's your first choice?
    phrases: |
      we'd like a place at {}
      moving to {}
      applying for {}
      {} is our first choice
    replies: |
      ideally {}
      {} if there's room
  pupil:
    maker: full_name
    questions: |
      What's your child's name?
      Pupil?
      Enter the student's full name.
      Who is changing schools?
      Student name
      Which child is the application for?
      Who needs the place?
    phrases: |
      for my [son|daughter] {}
      pupil is {}
      child's name {}
      {} is the student
    replies: |
      he's {}
      my eldest, {}
  parent:
    maker: full_name
    questions: |
      What's your name?
      Parent or guardian?
      Enter the applying adult's name.
      Who has parental responsibility?
      Guardian name
      Who is applying on the child's behalf?
      Which parent should we write to?
    phrases: |
      I'm the [mother|father], {}
      parent is {}
      guardian {}
      {} is the parent applying
    replies: |
      I'm {}
      {}, his mum
  grade:
    values: Year 3 | Year 7 | Year 10 | Reception | kindergarten | 5th grade | eighth grade | Class 6 | Class IX | sixth form | sophomore year | P4 | second standard
    questions: |
      Which year group?
      Grade?
      Enter the class they'd join.
      What school year is the place for?
      Year level
      Which grade will the pupil enter?
      What class is admission sought in?
    phrases: |
      going into {}
      a {} place
      joining {}
      entry to {}
    replies: |
      would be {}
      {} by then
  reason:
    values: bullying | house move | long commute | sibling link | school closure | job relocation | exclusion | poor teaching | fee increase | family separation | faith reasons | class sizes
    questions: |
      Why do you want to transfer?
      Reason?
      Explain the move.
      What has led you to change schools?
      Grounds
      Why is the pupil leaving?
      May I ask what's behind the request?
    phrases: |
      because of {}
      [due|owing] to {}
      reason being {}
      {} is why
    replies: |
      mainly {}
      {}, sadly
  support:
    values: dyslexia support | wheelchair access | speech therapy | English tuition | hearing loop | teaching assistant | extra exam time | counselling | large print | autism provision | insulin supervision | sign language
    many: true
    questions: |
      What support does your child need?
      Additional needs?
      List any adjustments.
      What help should the school arrange?
      Special provision
      Which accommodations does the pupil require?
      How can we support them in class?
    phrases: |
      needs {}
      must have {}
      with {} in place
      will require {}
    replies: |
      just {}
      the plan lists {}
openers: |
  I want to change my child's school
  in-year transfer [please|enquiry]
  how do we move schools
  need a school place mid term
  seeking admission for my ward
messages: |
  from {current_school} to {wanted_school}, {grade}
  any room at {wanted_school}? he's miserable at {current_school}
  {current_school} is where she is, {wanted_school} is where she wants to be
  I'm {parent}, applying for my son {pupil}
  {pupil} is my daughter, this is {parent}
  student {pupil} guardian {parent} {grade}
  We're pulling {pupil} out of {current_school}. It's the {reason}. Could {wanted_school} take her?
  {wanted_school} needs a transfer certificate from {current_school} before he joins
  {parent} here, mum of {pupil}, who needs {support}
  change our preference from {~wanted_school} to {wanted_school}
  {grade}, not {~grade}, I ticked the wrong box
  it isn't about {~reason}, it's {reason}
  no longer needs {~support} but does need {support}
  left {~current_school} years ago, she's at {current_school} now
  head teacher {~full_name} suggested a move for {pupil}
  her cousin goes to {~wanted_school} but we want {wanted_school}
  {wanted_school} {grade} waiting list?
  does {reason} give us priority
  {support} is a must wherever he goes
  last day at {current_school} is coming up and we've nothing lined up
  where is {pupil} on the list
  I'm the legal guardian. Name's {parent}. We need a {grade} seat because of {reason}.
  can {wanted_school} offer {support}? we'd apply there
  send the decision to the father, {parent}
  {reason=she has no friends there}, that's why we're leaving {current_school}
  my twins both need {grade}
empty: |
  does it take {~duration} to hear back
  is there a uniform grant
  we live {~distance} from the bus stop
  can I appeal a refusal
  I teach {~grade} myself
  {~full_name} in admissions never rang back
  do I list three choices
  I went to {~current_school} as a kid
