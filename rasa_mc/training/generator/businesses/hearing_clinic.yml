slots:
  current_aid:
    values: Phonak Audeo | Oticon More | Widex Moment | behind-the-ear | Signia Pure | ReSound One | Starkey Evolv | in-the-canal | NHS Danalogic | Unitron Moxi | Bernafon Alpha | Kirkland 10
    questions: |
      Which hearing aid do you wear now?
      What model have you been using?
      Current aid
      Identify your existing device.
      Model of the instrument presently worn
      What do you pop in each morning?
      Which gadget has served you until today?
      Old hearing aids?
    phrases: |
      I wear {} at the moment
      my old ones are {}
      {} is what I've got
      trading in my {}
      I've had the {} for years
    replies: |
      the case says {}
      {}, fairly battered
  wanted_aid:
    values: Phonak Lumity | Oticon Intent | Widex Moment | in-the-canal | Signia Silk | ReSound Nexia | Starkey Genesis | Lyric | receiver-in-canal | Oticon More | Jabra Enhance | CROS system
    questions: |
      Which hearing aid would you like to try?
      What model are you thinking of buying?
      Desired aid
      Select the new device.
      Model of the instrument to be ordered
      What has caught your eye in our range?
      Which one do you hope to walk out with?
      Replacement hearing aids?
    phrases: |
      I'd like to trial the {}
      moving up to {}
      {} is the one I'm after
      please order the {}
      tempted by the {}
    replies: |
      {} gets good reviews
      maybe the {}
  left_loss:
    maker: percent
    questions: |
      How much hearing have you lost in the left ear?
      What was the left ear's loss?
      Left loss
      Enter the percentage lost on the left.
      Degree of impairment measured in the left ear
      How far has your left side declined?
      By what share is the left one weakened?
      Loss (L)?
    phrases: |
      left ear is down {}
      {} loss on the left
      I've lost {} in my left
      the left tested {} below normal
      {} gone in the left one
    replies: |
      {} on that side
      the chart shows {}
  right_loss:
    maker: percent
    questions: |
      How much hearing have you lost in the right ear?
      What was the right ear's loss?
      Right loss
      Enter the percentage lost on the right.
      Degree of impairment measured in the right ear
      How far has your right side declined?
      By what share is the right one weakened?
      Loss (R)?
    phrases: |
      right ear has dropped {}
      {} loss on the right
      I'm missing {} in my right
      the right came out {} impaired
      {} deaf in the right one
    replies: |
      roughly {} they told me
      {} at the last test
  difficult_setting:
    values: restaurants | phone calls | church | team meetings | busy pubs | lectures | family dinners | windy weather | open-plan offices | video calls | train stations | crowds
    many: true
    questions: |
      Where do you find it hardest to hear?
      In which situations do you struggle?
      Difficult setting
      List the places where listening is a problem.
      Environment in which speech is poorly understood
      When do you end up just nodding along?
      Where are you forever saying pardon?
      Problem situations?
    phrases: |
      I can't follow anything in {}
      it's worst in {}
      {} can be a nightmare
      I miss half the words during {}
      I've started avoiding {}
    replies: |
      {} above all
      mostly {}
  last_test:
    maker: past_date
    questions: |
      When was your last hearing test?
      When did you last have an audiogram?
      Last test
      Give the date of your previous assessment.
      Date on which hearing was most recently measured
      When did you sit in the booth with the beeps?
      How fresh are those figures?
      Previously tested on?
    phrases: |
      last tested {}
      my audiogram is dated {}
      {} was my most recent test
      I had my ears checked {}
      the audiologist assessed me {}
    replies: |
      {} according to the letter
      I believe {}
  ear_complaint:
    values: tinnitus | wax build-up | ringing | earache | muffled sound | vertigo | itching | discharge | a blocked feeling | popping | buzzing | pressure
    questions: |
      What trouble are you having with your ears?
      Do you have any ear symptoms?
      Ear complaint
      Describe the discomfort.
      Symptom reported in addition to hearing loss
      Is something else bugging you in there?
      What unpleasant sensation should the clinician know of?
      Other symptoms?
    phrases: |
      I suffer from {}
      {} is driving me mad
      there's constant {}
      woke up with {}
      I need the {} looked at
    replies: |
      some {} at night
      only {}
openers: |
  I think I'm going deaf
  do you fit hearing aids
  My family insists I get my ears seen to
  hello, after an audiologist
  Enquiry about a hearing assessment
messages: |
  L {left_loss} R {right_loss} loss, tested {last_test}
  The right is down {right_loss}, whereas the left has only lost {left_loss}.
  Would you take my {current_aid} in part exchange for {wanted_aid}?
  {wanted_aid} looks so much neater than the {current_aid} I'm stuck with
  I have {ear_complaint} and I struggle in {difficult_setting}.
  my father no hear good in {difficult_setting}, he use {current_aid}
  left is perfect, its the other one thats lost {right_loss}
  I misread the printout, the left loss is {left_loss} rather than {~percent}
  Does the {~percent} discount cover {wanted_aid}? I'd like a pair.
  Paid a fortune for these {current_aid} and they're useless in {difficult_setting}!
  one to one is fine and so is {~difficult_setting}, {difficult_setting} is where I'm lost
  no test since {last_test}
  Good morning. Following an examination on {last_test} I was told of a {right_loss} deficit in my right ear, and should like to try {wanted_aid}.
  can anything be done about {ear_complaint=a hissing noise}
  cancel the {~wanted_aid} order, get me {wanted_aid}
  wife swears by her {~current_aid} but i wear {current_aid}
  {left_loss} and {right_loss} loss, left and right respectively
  It isn't {~ear_complaint}, more like {ear_complaint}
  had a cold {~past_date} and ever since theres been {ear_complaint}
  batteries for my {current_aid}?
  Is a {left_loss} drop in the left ear enough to need an aid?
  audiogram {last_test}, {ear_complaint}, wants {wanted_aid}
  I gave up on {difficult_setting=bridge club} because I can't catch a word
  both bad, right worse at {right_loss} lost, other side {left_loss}
  Bought the {current_aid} {~past_date}, although the actual test was {last_test}
  how long is the wait if I go for {wanted_aid}
empty: |
  the battery shows {~percent}
  never had {~ear_complaint} in my life
  I manage perfectly in {~difficult_setting}
  please stop sending leaflets about {~wanted_aid}
  your branch was shut {~past_date}
  can you shower with them in?
  I can't tell which ear is worse
  is there a loop system at reception
