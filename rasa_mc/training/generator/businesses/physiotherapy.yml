slots:
  body_part:
    values: lower back | left knee | right shoulder | neck | Achilles tendon | hip | wrist | hamstring | ankle | elbow | calf | rotator cuff | groin | heel
    many: true
    questions: |
      Where does it hurt?
      Affected area
      Which part of your body needs treating?
      Tell me what you injured.
      What joint or muscle is the patient complaining of?
      Site of pain?
      Could you point me to the bit that's troubling you?
    phrases: |
      the pain is in my {}
      I've [hurt|strained|tweaked] my {}
      with a [sore|stiff] {}
      my {} won't stop aching
    replies: |
      mostly around the {}
      it's my {} again
  trigger:
    values: climbing stairs | sitting | bending over | driving | lifting | running | kneeling | typing | squatting | reaching overhead | cold weather | coughing
    questions: |
      What makes it worse?
      Aggravating factor
      Is there something that sets the pain off?
      Name the activity you struggle with.
      What provokes the client's symptoms?
      Worse with?
      Please describe what brings on a flare-up.
    phrases: |
      {} makes it worse
      it flares up with {}
      [aggravated|set off] by {}
      {} is agony
    replies: |
      {} every single time
      probably {}, if anything
  relief:
    values: ice | rest | a heat pack | stretching | ibuprofen | lying flat | massage | a hot bath | strapping | gentle walking | swimming | foam rolling
    questions: |
      What eases it?
      Relieving factor
      Have you found anything that helps?
      Tell us how you calm it down.
      What gives the patient relief?
      Better with?
      When it's bad, what takes the edge off?
    phrases: |
      {} [helps|eases it]
      it settles with {}
      I get relief from {}
      better after {}
    replies: |
      only {} really
      {} seems to do the trick
  rest_score:
    maker: count
    questions: |
      How bad is the pain at rest?
      Resting pain score
      Rate it when you're keeping still.
      What number would you give it doing nothing?
      Patient's baseline pain level?
      Score while relaxed?
      Please grade the ache when you aren't moving.
    phrases: |
      {} at rest
      pain is {} when I keep still
      resting score [of|is] {}
      a {} if I don't move
    replies: |
      I'd say a {}
      [about|roughly] {} on your scale
  moving_score:
    maker: count
    questions: |
      How bad is the pain on movement?
      Active pain score
      Rate it when you move.
      What number does it reach during activity?
      Patient's pain level under load?
      Score in motion?
      Please grade how it feels while you're using it.
    phrases: |
      {} on movement
      it hits {} when I move
      a {} during activity
      under load it scores {}
    replies: |
      goes up to {}
      a solid {}, no joke
  injured_on:
    maker: past_date
    questions: |
      When did the injury happen?
      Onset date
      When did you first notice it?
      Give the day you got hurt.
      Since when has the client been in pain?
      Injured when?
      Do you remember when all this began?
    phrases: |
      it happened on {}
      injured [on|] {}
      the trouble started {}
      hurting since {}
    replies: |
      did it on {}
      {}, at training
  visit:
    maker: date
    questions: |
      When would you like to be seen?
      Session date
      Which day suits for your assessment?
      Pick a day to come in.
      When is the patient attending?
      Appointment day?
      What date shall I put in the physio's diary?
    phrases: |
      I can come in on {}
      book me for {}
      [ideally|hopefully] seen on {}
      with a session on {}
    replies: |
      I'm off work {}
      let's try {}
openers: |
  I need to see a physio
  can someone look at an injury
  my GP suggested physiotherapy
  Kindly arrange an assessment
  hiya, after some rehab
messages: |
  {trigger} kills me but {relief} [helps|calms it down]
  I rely on {relief}, especially once {trigger} has set my {body_part} off
  it's a {rest_score} lying there and a {moving_score} as soon as I move
  {moving_score} when active, {rest_score} when I'm not
  Fell off my bike on {injured_on}. Thought it would mend itself. Any slots {visit}?
  can you fit me in {visit}? did my {body_part} in {injured_on}
  better with {relief}, worse with {trigger}
  pain on movement {moving_score}, resting {rest_score}, {body_part}
  even keeping totally still it's a {rest_score}
  why would {trigger} make it throb so much?
  honestly {relief} is the only way I get any sleep
  not the {~body_part}, the {body_part}
  {~relief} did nothing, {relief} worked [a bit|wonders]
  can't make {~visit}, [so|how about] {visit}
  I put {~moving_score} for movement on the form but it's more like {moving_score}
  I'm fine with {~trigger}, it's {trigger} that hurts
  you fixed my wife's {~body_part} so I'm hoping you can do my {body_part}
  had {~count} sessions elsewhere and it's still a {moving_score} when I use it
  I'm {~age} and wrecked my {body_part} on {injured_on}
  {body_part}, onset {injured_on}
  physio {visit} pls
  Sir, I am having pain in {body_part} since {injured_on}. It increases on {trigger}. Please advise.
  My {body_part} seized up again! Usually {relief} sorts it. Could I pop by on {visit}?
  {injured_on} was when I heard it pop
  it's really {trigger=getting out of the car} that brings it on
  do you treat the {body_part}? mine's a {rest_score} even in bed
empty: |
  is it still {~money} a session?
  my insurer covers {~count} visits
  should I wear shorts
  I saw your advert {~past_date}
  does the exam take more than {~short_duration}?
  do you sell books about {~relief}?
  my {~body_part} is perfectly fine, thanks
  is {~first_name} still working there
