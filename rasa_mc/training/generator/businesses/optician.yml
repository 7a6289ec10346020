slots:
  left_power:
    values: -0.75 | -1.25 | -2.00 | -3.50 | -4.25 | -6.00 | +0.50 | +1.00 | +1.75 | +2.50 | minus 3 | plus 2 | plano
    questions: |
      What's the prescription for your left eye?
      Left eye power
      What does it say next to OS?
      Enter the left sphere.
      How strong is the left lens?
      Could you read me the figure for the left?
      What correction does the patient's left eye need?
    phrases: |
      left eye {}
      {} in the left
      OS {}
      the left lens is {}
    replies: |
      left one says {}
      it's {} on that side
  right_power:
    values: -0.50 | -1.25 | -2.25 | -3.50 | -4.75 | -5.50 | +0.75 | +1.00 | +1.50 | +3.00 | minus 2 | plus 1 | plano
    questions: |
      What's the prescription for your right eye?
      Right eye power
      What does it say next to OD?
      Enter the right sphere.
      How strong is the right lens?
      Could you read me the figure for the right?
      What correction does the patient's right eye need?
    phrases: |
      right eye {}
      {} in the right
      OD {}
      the right lens is {}
    replies: |
      right one says {}
      {} according to the printout
  lens_type:
    values: varifocals | bifocals | single vision | progressives | daily disposables | monthly torics | readers | high index | prescription sunglasses | rigid gas permeables | photochromics | computer lenses
    questions: |
      Which type of lenses?
      Lens type
      What kind of lenses would you like?
      Choose your lenses.
      What is the patient ordering?
      Which sort of lens shall we supply?
      What lenses are you after?
    phrases: |
      I want {}
      going for {}
      as {}
      the lenses should be {}
    replies: |
      I'll try {}
      {} as usual
  frame:
    values: rimless | aviator | cat eye | tortoiseshell | round wire | half rim | wayfarer | clear acetate | titanium | wraparound | oversized square | browline
    questions: |
      Which frame style?
      Frames?
      What look are you going for?
      Describe the frames you want.
      What should we fit the lenses into?
      Which frames has the customer picked?
      Is there a shape you'd prefer?
    phrases: |
      in {} frames
      with the {} frame
      {} style
      frames to be {}
    replies: |
      {} suits me
      I liked the {} ones
  symptom:
    values: headaches | blurry vision | floaters | dry eyes | double vision | night glare | eye strain | watering | itching | flashing lights | halos | redness
    many: true
    questions: |
      What trouble are you having with your eyes?
      Symptoms
      What have you noticed?
      Describe the problem.
      What is the patient complaining of?
      Is anything bothering your sight?
      What should the optometrist look into?
    phrases: |
      I keep getting {}
      suffering from {}
      because of {}
      bothered by {}
    replies: |
      mainly {}
      {} by the evening
  last_test:
    maker: past_date
    questions: |
      When was your last eye test?
      Previous exam
      When were your eyes last checked?
      Give the date of your most recent test.
      When did the patient last see an optometrist?
      How long ago were you examined?
      When was your prescription issued?
    phrases: |
      last tested {}
      my previous exam was {}
      eyes were checked {}
      I had a sight test {}
    replies: |
      it was {} I believe
      {}, at another branch
  next_test:
    maker: date
    questions: |
      When would you like your eye test?
      Appointment date
      Which day suits you to come in?
      Pick a day for the exam.
      When should we see the patient next?
      What day shall I book?
      When are you free for a check?
    phrases: |
      book me for {}
      coming in on {}
      with a new test on {}
      an appointment on {}
    replies: |
      I'm off on {}
      {} works
openers: |
  I need new glasses
  can I see the optometrist
  [hi|hello], ordering lenses
  Time I got my eyes sorted
  I want to get spectacles made
messages: |
  left {left_power} right {right_power}
  I'm {right_power} in the right and {left_power} in the left, can you do {lens_type}?
  OD {right_power} OS {left_power} {frame}
  {left_power} is my left eye, the other's {right_power}
  last test was {last_test}, can I have another on {next_test}
  Any slots on {next_test}? You only saw me {last_test} but I've started getting {symptom}.
  {lens_type} R {right_power} L {left_power}
  I was examined {last_test} and still have {symptom}. Not happy. I want a recheck on {next_test}.
  my right is {right_power} whereas my left is {left_power}, will they look thick in {frame} frames
  only the left lens cracked, it's a {left_power}
  run out of contacts for my right eye, {right_power}
  {last_test} is when I was tested, is that still valid for {lens_type}
  [can you|could someone] fit me in on {next_test}
  left should be {left_power} not {~left_power}
  {lens_type} instead of {~lens_type} please
  can't do {~date}, so {next_test}
  no {~symptom}, just {symptom}
  my right eye has gone from {~right_power} to {right_power}
  sat on my specs {~past_date}, I'd like {frame} ones this time
  my wife swears by {~lens_type} but I'll stay with {lens_type}
  having {symptom} since {~past_date}, kindly give appointment on {next_test}
  my old pair were {~frame} and I fancy {frame} now
  {lens_type}, {frame}
  I stare at a screen all day. By teatime it's {symptom}. Would {lens_type} help?
  {frame} frames, [got any|do you stock them]?
  should I worry about {symptom=a grey shadow}? last check-up was {last_test}
empty: |
  is the second pair free?
  I left my case on your counter {~past_date}
  right, what do you charge
  I've never had {~symptom}
  does your sale end on {~date}
  I couldn't get on with {~lens_type}
  one of the screws fell out
  can I drive after the drops
