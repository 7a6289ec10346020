slots:
  due_date:
    maker: day_of_month
    questions: |
      When is your baby due?
      What's your due date?
      EDD
      Enter the expected date of delivery.
      Date on which the pregnancy reaches full term
      When should the little one make an appearance?
      Which square on the calendar ends the nine-month wait?
      Estimated birth date?
    phrases: |
      I'm due {}
      baby's expected on {}
      {} is my EDD
      I hit full term on {}
      they reckon I'll give birth around {}
    replies: |
      {} going by the scan
      {}, if she's punctual
  visit_date:
    maker: day_of_month
    questions: |
      When would you like to see the midwife?
      Which date suits you for the check-up?
      Visit date
      Pick a date for your antenatal appointment.
      Date on which the next consultation is to be held
      When shall we pencil you in?
      When are you able to pop over to us?
      Appointment on?
    phrases: |
      book me in for {}
      I can come to clinic on {}
      {} works for the check-up
      I'd like to be seen on {}
      with an appointment on {}
    replies: |
      {} if there's space
      let's do {}
  mother_name:
    maker: full_name
    questions: |
      What is the expectant mother's name?
      Who is having the baby?
      Mother
      Give the pregnant person's full name.
      Name of the woman receiving maternity care
      Whose bump are we looking after?
      Who should go on the front of the notes?
      Patient's name?
    phrases: |
      the mum-to-be is {}
      {} is the one who's pregnant
      the patient is {}
      for expectant mother {}
      {} is carrying twins
    replies: |
      that's me, {}
      she's registered as {}
  birth_partner:
    maker: full_name
    questions: |
      Who will be your birth partner?
      Who is supporting you during labour?
      Birth companion
      Name the person accompanying you at the delivery.
      Name of the supporter attending the birth
      Who gets to hold your hand on the big day?
      Whom do you want at your side through it all?
      Labour partner's name?
    phrases: |
      my birth partner is {}
      {} will be in the room with me
      with {} supporting me in labour
      {} is coming as my doula
      I want {} there when I push
    replies: |
      my other half, {}
      {} has volunteered
  birth_place:
    values: birth centre | labour ward | home | St Mary's | midwife-led unit | Royal Infirmary | Lavender Suite | county hospital | Queen Charlotte's | our flat | Meadow Birthing House | obstetric unit
    questions: |
      Where do you plan to give birth?
      Where would you like to have the baby?
      Birthplace
      Choose a place for the delivery.
      Location at which the birth is planned
      Which setting feels right for the big day?
      Where will you head once contractions start?
      Preferred delivery venue?
    phrases: |
      I want to deliver at {}
      planning the birth at {}
      {} is where I'd like to labour
      hoping to have him at {}
      my plan says {} for the birth
    replies: |
      {}, all being well
      we've picked {}
  pain_relief:
    values: epidural | gas and air | pethidine | TENS machine | hypnobirthing | warm water | Entonox | remifentanil | massage | diamorphine | breathing exercises | spinal block
    questions: |
      What pain relief would you like?
      How do you want to manage labour pain?
      Analgesia
      State your choice of pain relief.
      Method of pain management requested for labour
      What should we offer when it gets tough?
      How do you hope to stay comfortable?
      Preferred pain control?
    phrases: |
      I'd like {} for the pain
      {} to get me through contractions
      put me down for {}
      planning to cope using {}
      {} would take the edge off
    replies: |
      {} to start with
      definitely {}
  symptom:
    values: swollen ankles | heartburn | spotting | pelvic pain | itchy palms | morning sickness | blurred vision | leg cramps | dizziness | lower backache | headaches | tightenings
    many: true
    questions: |
      What symptoms are you having?
      Is anything bothering you physically?
      Symptoms
      Describe how you feel unwell.
      Physical complaint reported in this pregnancy
      What has your body been up to lately?
      Any niggles we ought to hear about?
      Current ailment?
    phrases: |
      I keep getting {}
      {} started last night
      struggling with {}
      a bit worried about the {}
      I can't sleep for the {}
    replies: |
      just {} really
      {} on and off
openers: |
  I've just found out I'm pregnant
  can I speak to a midwife
  Need to go over my birth plan
  hiya, antenatal question
  I would like to self-refer for maternity care
messages: |
  {mother_name}, due {due_date}, {birth_place}
  Baby arrives {due_date} supposedly, so could you see me on {visit_date}?
  check up on {visit_date} pls, im not due till {due_date}
  My name is {mother_name} and {birth_partner} will be my birth partner.
  {birth_partner} here, I'll be with my wife {mother_name} for her labour
  Is {pain_relief} available at {birth_place}? That's how and where I want to do it.
  ugh {symptom} again, third night running
  the scan moved my dates, was {~day_of_month} now expecting {due_date}
  I had {~pain_relief} with my first and hated it. {pain_relief} this time.
  My wife she is pregnant, have much {symptom}, we can come {visit_date}?
  take {~full_name} off the plan, {birth_partner} is going to be with me for the birth
  Nobody turned up on {~day_of_month} and I waited in all day. Send someone {visit_date}.
  no {~symptom} any more but the {symptom} won't shift
  Dear team, I am writing to refer {mother_name}, who expects her second child on {due_date} and hopes to deliver at {birth_place}.
  birth plan: {birth_place} / {pain_relief} / companion {birth_partner}
  my sister had hers at {~birth_place} but im set on {birth_place}
  should I be concerned about {symptom=a sharp stitch} at this stage
  Midwife {~full_name} told me to book for {visit_date}
  maternity leave starts {~day_of_month}, baby {due_date}
  Please could I have {pain_relief} when the time comes
  so its {mother_name} again sorry to pester ive got {symptom} and wondered if {visit_date} is free
  Can {birth_partner} stay overnight after helping me through the delivery?
  {due_date} is the big day! First baby, terrified
  I'd love to give birth at {birth_place=my mum's house} with only {pain_relief=a hot bath}
  Appointment {visit_date} for {mother_name}
  away until {~day_of_month}, any chance of being seen {visit_date}
empty: |
  whatever happens I refuse {~pain_relief}
  is there parking near {~birth_place}
  my friend got terrible {~symptom} with hers
  I loved the book by {~full_name}
  your newsletter of {~day_of_month} was lovely
  what goes in the hospital bag?
  haven't thought about a birth partner yet
  can I still eat soft cheese
