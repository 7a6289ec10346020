slots:
  referrer:
    values: Dr Patel | Dr Okafor | Dr Helen Marsh | Dr Nguyen | Nurse Collins | Dr Rao | Dr Weiss | Dr Ahmed | Dr Sofia Lopez | Dr MacLeod | Dr Kim | Dr Bennett
    questions: |
      Who referred you?
      Referring doctor?
      Name the clinician who sent you.
      Which GP wrote the letter?
      Referred by
      Who made the patient's referral?
      Whose referral is it, on the doctor's side?
    phrases: |
      referred by {}
      {} sent me
      my GP is {}
      the letter's from {}
    replies: |
      it was {}
      {} at the surgery
  consultant:
    values: Mr Hargreaves | Dr Iyer | Professor Lang | Ms Adeyemi | Dr Chen | Dr Rosen | Mr Singh | Dr Fiona Doyle | Dr Ahmed | Miss Turner | Prof Banerjee | Dr Silva
    questions: |
      Which specialist are you to see?
      Consultant?
      Name the doctor you've been referred to.
      Whose clinic would you like?
      Referred to
      Who will see the patient at hospital?
      Which consultant should receive it?
    phrases: |
      to see {}
      under {}
      for {}'s clinic
      the [specialist|consultant] is {}
    replies: |
      {} if possible
      I was told {}
  department:
    values: cardiology | dermatology | ENT | orthopaedics | neurology | urology | pain clinic | rheumatology | gynaecology | eye clinic | endocrinology | general surgery | oncology
    questions: |
      Which department?
      Specialty?
      Name the service you need.
      What clinic is the referral for?
      Hospital unit
      Which team should see the patient?
      Which branch of medicine is it?
    phrases: |
      it's for {}
      referred to {}
      with the {} team
      on the {} list
    replies: |
      {} I believe
      letter says {}
  complaint:
    values: palpitations | knee pain | migraines | hearing loss | gallstones | blurred vision | changing mole | back pain | dizziness | hernia | swollen joints | kidney stones
    many: true
    questions: |
      What is the referral for, medically?
      Condition?
      Describe your symptoms.
      What's been troubling you?
      Presenting complaint
      What is the patient suffering from?
      What needs looking at?
    phrases: |
      about my {}
      suffering with {}
      because of {}
      to investigate {}
    replies: |
      ongoing {}
      {} mostly
  tests:
    values: MRI | blood tests | X-ray | ECG | ultrasound | CT scan | biopsy | urine sample | audiogram | endoscopy | echo | allergy panel
    many: true
    questions: |
      Which tests have you had?
      Tests done?
      List investigations so far.
      What has already been checked?
      Prior work-up
      What results does the patient have?
      Which scans or tests are complete?
    phrases: |
      already had {}
      {} done
      I have results for {}
      they've run {}
    replies: |
      only {}
      {} so far
  sent:
    maker: past_date
    questions: |
      When was the referral sent?
      Referral date?
      Give the day it was made.
      When did your doctor refer you?
      Date referred
      When did the patient join the list?
      What date is on the letter?
    phrases: |
      sent on {}
      referred {}
      letter dated {}
      it went off {}
    replies: |
      {} they told me
      back on {}
  appointment:
    maker: date
    questions: |
      When would you like to be seen?
      Appointment date?
      Pick a day for the clinic.
      Which day can you attend?
      Visit day
      When is the patient coming in?
      What date shall we book?
    phrases: |
      I can come in on {}
      to be seen {}
      book me for {}
      attending on {}
    replies: |
      {} works
      could do {}
openers: |
  chasing my referral
  I've been told to see a specialist
  has my [letter|referral] arrived
  need an outpatient appointment
  how long's the waiting list
messages: |
  {referrer} referred me to {consultant}
  I'm to see {consultant} on the advice of {referrer}
  {consultant} should have had a letter from {referrer} about my {complaint}
  referred {sent}, can I be seen {appointment}?
  {appointment} would suit, the letter went {sent}
  from {referrer} to {consultant}, {department}
  I've had {complaint} for months. {referrer} wrote to {department} {sent}. Not a word since.
  {referrer} is my GP and {consultant} the surgeon
  {sent} was the referral and {appointment} is the visit
  should be {department}, not {~department}
  can I have {consultant} instead of {~consultant}
  can't make {~date}, so {appointment}
  had {tests} but no {~tests} yet
  {~referrer} was away so {referrer} did the referral
  saw the GP {~past_date} but it wasn't sent until {sent}
  mum was under {~department} with you, mine's for {department}
  {department}, {complaint}, {tests} done
  is {consultant} taking new patients
  my {complaint} got worse, can you bump me up
  did the {tests} results reach {department}?
  {referrer} swears it was faxed
  Doctor has advised {department} opinion. {tests} already completed. Kindly give slot {appointment}.
  nothing heard since it was submitted {sent}
  any cancellations {appointment} with {consultant}
  it's about {complaint=a lump on my neck}, they did {tests}
  the {~complaint} cleared up, it's the {complaint} I need seeing for
empty: |
  is the wait really {~duration}
  can I bring someone with me
  is parking still {~money}
  I've never had {~tests}
  my neighbour rates {~consultant}
  could I go private
  I changed my phone {~past_date}
  do I need to fast
