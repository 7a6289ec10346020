slots:
  test_name:
    values: HbA1c | cholesterol | full blood count | TSH | vitamin D | ferritin | liver function | PSA | potassium | urine culture | CRP | fasting glucose
    questions: |
      Which test are you asking about?
      What were you tested for?
      Test
      Name the analysis that was run.
      Investigation to which the enquiry relates
      What was the doctor looking into?
      Which line of the printout interests you?
      Type of test?
    phrases: |
      about my {} result
      I was tested for {}
      {} is the one I'm chasing
      they checked my {}
      regarding the {} test
    replies: |
      the form says {}
      {} I believe
  latest_reading:
    maker: decimal
    questions: |
      What is your latest reading?
      What did the new result show?
      Latest value
      Enter the most recent figure.
      Level measured in the newest sample
      Where do things stand today?
      What number have you just been given?
      Current level?
    phrases: |
      it's now {}
      this time it came back {}
      {} on the newest report
      it has gone to {}
      the repeat shows {}
    replies: |
      {} as of this morning
      the portal says {}
  previous_reading:
    maker: decimal
    questions: |
      What was your previous reading?
      What did the earlier result show?
      Prior value
      Enter the figure from last time.
      Level measured in the preceding sample
      What are we comparing against?
      Where did you start out?
      Baseline?
    phrases: |
      it used to be {}
      last time it was {}
      {} on the old report
      compared with {} before
      a year ago I was at {}
    replies: |
      {} back then
      from memory {}
  sample_date:
    maker: past_date
    questions: |
      When was the sample taken?
      When did you have your blood drawn?
      Collection date
      Give the day you provided the specimen.
      Date on which the specimen was collected
      When did you roll up your sleeve?
      When did the needle go in?
      Sampled on?
    phrases: |
      bloods were taken {}
      I handed in the sample {}
      {} was the draw
      I saw the phlebotomist {}
      specimen collected {}
    replies: |
      first thing {}
      {} per the label
  ordering_doctor:
    maker: last_name
    questions: |
      Which doctor ordered the test?
      Who requested the bloodwork?
      Requesting clinician
      Give the surname of the doctor who referred you.
      Physician by whom the investigation was ordered
      Whose idea was it to have this looked at?
      Whose signature is on the slip?
      Ordered by?
    phrases: |
      Dr {} ordered it
      at the request of Dr {}
      Dr {} sent me for it
      referred by Doctor {}
      {} signed the request form
    replies: |
      a locum called {}
      it was Dr {}
  copy_to_doctor:
    maker: last_name
    questions: |
      Which doctor should get a copy?
      Who shall we forward the results to?
      Copy to
      Name the clinician to receive the report.
      Physician to whom a duplicate is to be sent
      Who else needs to be in the loop?
      On whose desk should this land?
      Report recipient?
    phrases: |
      send a copy to Dr {}
      cc Dr {}
      Dr {} needs to see them too
      forward it to Professor {}
      {} should get the report
    replies: |
      my specialist, {}
      Dr {} at the hospital
  delivery_method:
    values: email | text message | post | phone call | patient portal | fax | secure link | WhatsApp | recorded delivery | NHS App | SMS | courier
    questions: |
      How would you like to receive your results?
      How should we send them to you?
      Delivery method
      Choose how to be notified.
      Channel through which the patient is informed
      What's the best way to break the news?
      By which route can we reach you?
      Results via?
    phrases: |
      let me know by {}
      I'd like them via {}
      {} is the easiest way to get me
      notify me through {}
      use {} for my results
    replies: |
      {} is fine
      preferably {}
openers: |
  are my results back
  I'm chasing some bloodwork
  Question about a lab report
  hello is that pathology
  can somebody explain my numbers
messages: |
  {test_name} went from {previous_reading} to {latest_reading}, good or bad?
  I'm at {latest_reading} now, having been {previous_reading} in the spring.
  Dr {ordering_doctor} requested it but Dr {copy_to_doctor} wants it sent over
  Please let Dr {copy_to_doctor} have the {test_name} that Dr {ordering_doctor} arranged.
  {test_name}, drawn {sample_date}, reply by {delivery_method}
  Gave blood {sample_date} and still nothing. This is ridiculous.
  the range says up to {~decimal} and mine just came back {latest_reading}
  dont use {~delivery_method} i never check it, {delivery_method} please
  I make the {test_name} exam {sample_date}, is ready?
  typo, the old value was {previous_reading} not {~decimal}
  You gave me the {~test_name} but it's {test_name} I'm waiting on
  Dr {~last_name} has retired so address the copy to Dr {copy_to_doctor}
  was {previous_reading} last year, no idea what it is now
  Good afternoon, I should be grateful to receive by {delivery_method} the outcome of the sample I left {sample_date} for Dr {ordering_doctor}.
  is {latest_reading} high for {test_name}? just got it
  nurse {~last_name} took the blood, Dr {ordering_doctor} asked for it
  new {latest_reading} old {previous_reading}
  form was issued {~past_date} though I only went for the draw {sample_date}
  any news on the {test_name=coeliac screen}
  Could I get mine by {delivery_method}, with a duplicate for Dr {copy_to_doctor}?
  my twin got {~decimal} and i got {latest_reading} this week, should i worry
  How can it jump to {latest_reading} from {previous_reading} when I've been so careful?
  It wasn't Dr {~last_name} who ordered the {test_name}, it was Dr {ordering_doctor}.
  just {delivery_method=leave a voicemail} when theyre in
  req. Dr {ordering_doctor}, cc Dr {copy_to_doctor}, collected {sample_date}
  Hoping to get below {~decimal} after that {previous_reading} last time round
empty: |
  your app is on version {~decimal}
  I've never had {~test_name} checked and don't plan to
  the receptionist, Mrs {~last_name}, was very kind
  I moved house {~past_date}
  anything but {~delivery_method}
  what does the asterisk mean
  do I have to fast?
  my arm is still bruised
