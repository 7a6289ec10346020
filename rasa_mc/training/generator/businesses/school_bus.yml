slots:
  pupil_name:
    maker: full_name
    questions: |
      What is your child's name?
      Which pupil will ride the bus?
      Pupil
      Enter the student's full name.
      Name of the child to be transported
      Who gets ticked off on the driver's register?
      Whose photo goes on the pass?
      Student name?
    phrases: |
      for my daughter {}
      my son is {}
      {} needs a seat
      the pupil is {}
      {} has just enrolled
    replies: |
      my youngest, {}
      {} is the child
  guardian_name:
    maker: full_name
    questions: |
      What is the parent's name?
      Who is the child's guardian?
      Guardian
      Enter the responsible adult's full name.
      Name of the person with parental responsibility
      Whom do we ring if there's trouble?
      Which grown-up signs the consent form?
      Parent name?
    phrases: |
      the mother is {}
      parent {}
      {} is the legal guardian
      I'm the dad, {}
      {} has custody
    replies: |
      that's me, {}
      {}, her mum
  morning_stop:
    maker: street
    questions: |
      Where should we pick your child up in the morning?
      Which stop on the way to school?
      Morning stop
      Give the boarding street.
      Street at which the pupil boards before lessons
      Where will they be waiting after breakfast?
      Where does their day's travel begin?
      AM stop?
    phrases: |
      picked up on {}
      mornings from {}
      {} is where she gets on before school
      boarding at {}
      he sets out from {}
    replies: |
      collect her from {}
      {}, by the postbox
  afternoon_stop:
    maker: street
    questions: |
      Where should we drop your child in the afternoon?
      Which stop on the way home?
      Afternoon stop
      Give the drop-off street.
      Street at which the pupil alights after lessons
      Where should they end up for tea?
      Where does their day's travel finish?
      PM stop?
    phrases: |
      dropped on {}
      afternoons to {}
      {} is where he gets off after school
      coming home to {}
      at day's end she goes to {}
    replies: |
      let him off at {}
      {}, outside the childminder's
  school:
    values: St Mary's Primary | Oakfield Academy | Lincoln Elementary | Northside High | King Edward's | Brookvale Juniors | Roosevelt Middle | Holy Cross | Greenhill Montessori | Park View | Trinity Grammar | Maple Grove
    questions: |
      Which school does your child attend?
      What school is the bus for?
      School
      Name the school.
      Establishment at which the pupil is enrolled
      Whose uniform do they wear?
      Where are their lessons held?
      Place of study?
    phrases: |
      attending {}
      she goes to {}
      {} is his school
      got a place at {}
      on the {} run
    replies: |
      it's {} now
      {}, the main building
  year_group:
    values: Year 7 | third grade | Reception | kindergarten | Year 10 | 5th grade | sixth form | P4 | Grade 8 | freshman year | Y2 | pre-K
    questions: |
      What year is your child in?
      Which grade are they in?
      Year group
      Select the grade.
      Academic level of the pupil
      How far along in their education are they?
      Which cohort do they belong to?
      Class level?
    phrases: |
      in {}
      she's starting {}
      {} pupil
      he's just moved up to {}
      with the rest of {}
    replies: |
      {} this term
      only {}
  support_need:
    values: wheelchair lift | booster seat | travel escort | harness | quiet seat | low step | ear defenders | visual timetable | walker storage | hand-to-hand handover | front row seat | ramp
    questions: |
      Does your child need any support on board?
      What assistance should we provide?
      Support needs
      List any special equipment.
      Adjustment required for the pupil to travel
      What would make the ride manageable?
      What must the driver have ready?
      Accessibility?
    phrases: |
      he needs the {}
      {} required
      she can't ride without the {}
      please provide the {}
      the care plan calls for the {}
    replies: |
      only the {}
      {}, every trip
openers: |
  I want to apply for school transport
  is there room on the school bus
  Bus pass for my kid please
  We've just moved and need the school run sorted
  hello, about the yellow bus
messages: |
  {pupil_name}, {year_group}, {school}
  This is {guardian_name}, writing about my son {pupil_name}.
  {pupil_name} is the child and {guardian_name} the parent, you've got them backwards
  on at {morning_stop}, off at {afternoon_stop} after school
  Could she come back to {afternoon_stop} even though she leaves from {morning_stop}?
  The bus to {school} sailed straight past {morning_stop} at breakfast time again.
  my boy go {school} in {year_group}, he need {support_need}
  Transferring from {~school} to {school}
  The driver, {~full_name}, said to ask you about the {support_need} for {pupil_name}.
  home time stop should be {afternoon_stop}, we've left {~street}
  Please issue a pass to {pupil_name}. Yours faithfully, {guardian_name} (mother)
  she's in {year_group}, you printed {~year_group}
  No {~support_need} any more, but the {support_need} is essential.
  AM {morning_stop} PM {afternoon_stop} school {school}
  Is my {year_group} child eligible for free travel to {school}?
  He just needs {support_need=someone to buckle him}
  i work on {~street} so cant do the run myself can you pick {pupil_name} up from {morning_stop}
  Add {guardian_name} as the guardian on file.
  Where is the bus?? {pupil_name} should have been dropped at {afternoon_stop} by now
  Her teacher is {~full_name}, {year_group} at {school}.
  morning pickup {morning_stop=outside the bakery} for {pupil_name}
  Does the {school} bus have the {support_need}? We'd need it.
  {guardian_name}, foster carer. One seat from {morning_stop} to {school}.
  Grandma's on {afternoon_stop} and that's where he should go once classes finish
  I misspelt my daughter's name, it's {pupil_name}
  Seat wanted for {pupil_name} ({year_group}), with {support_need}.
empty: |
  do the buses run on snow days
  please thank the driver {~full_name}
  there are roadworks on {~street}
  I went to {~school} myself decades ago
  we don't need the {~support_need}
  are snacks allowed on board?
  I used to teach {~year_group}
  what happens if a pass is lost
