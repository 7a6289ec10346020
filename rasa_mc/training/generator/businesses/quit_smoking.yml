slots:
  daily_now:
    values: 20 | fifteen | 30 | ten | 40 | 25 | twelve | 18 | twenty | 8 | 35 | sixteen
    questions: |
      How many do you smoke a day?
      What's your daily cigarette count at present?
      Current intake
      Enter how many you smoke each day now.
      Number of cigarettes presently consumed per day
      How heavy is the habit?
      How many butts end up in the ashtray by bedtime?
      Daily count now?
    phrases: |
      I smoke {} a day
      currently on {} daily
      {} a day is my usual
      I get through {} cigs
      I light up {} times a day
    replies: |
      {} if I'm honest
      averaging {}
  daily_target:
    values: 5 | ten | three | 2 | zero | 8 | five | 4 | twelve | six | 10 | one
    questions: |
      How many a day are you aiming for?
      What do you want to cut down to?
      Daily target
      Set your goal for cigarettes per day.
      Number of cigarettes per day to be reached
      What would count as success?
      Where should the tally end up?
      Reduced allowance?
    phrases: |
      I want to get down to {}
      aiming for {} a day
      {} a day is the goal
      cutting back to {}
      I'll allow myself only {}
    replies: |
      {} feels doable
      let's try for {}
  tried_before:
    values: patches | nicotine gum | vaping | hypnosis | Champix | lozenges | cold turkey | acupuncture | Zyban | mouth spray | Allen Carr | group sessions
    many: true
    questions: |
      What have you tried before?
      Which methods did you use in earlier attempts?
      Past methods
      List what you've already tried.
      Cessation aid used in a previous attempt
      What let you down?
      Which roads have you been along without luck?
      Previously used?
    phrases: |
      I've tried {}
      {} didn't work for me
      last attempt was with {}
      I relapsed on {}
      been there with {}
    replies: |
      {}, years back
      had a go with {}
  chosen_method:
    values: patches | varenicline | nicotine gum | vaping | cytisine | lozenges | inhalator | nasal spray | one-to-one coaching | bupropion | text support | hypnosis
    questions: |
      What would you like to use this time?
      Which treatment do you want from us?
      Chosen method
      Pick the aid for this attempt.
      Cessation aid to be provided
      What shall we put in your starter kit?
      Which weapon do you fancy for the coming fight?
      Treatment wanted?
    phrases: |
      this time I want {}
      start me on {}
      {} is what I'd like to try next
      can you prescribe {}
      I'm going with {}
    replies: |
      {} sounds best
      keen on {}
  quit_date:
    maker: date
    questions: |
      When do you plan to quit?
      Which day will you stop?
      Quit date
      Set the day you give up.
      Date on which smoking is to cease
      When does the lighter go in the bin?
      When does the fresh chapter open?
      Stopping on?
    phrases: |
      I'm quitting {}
      {} is my stop day
      last cigarette will be {}
      smoke free from {}
      packing it in {}
    replies: |
      {}, no excuses
      I've circled {}
  years_smoked:
    values: 20 years | a decade | six years | 35 yrs | eighteen months | 12 years | forty years | two decades | 3 years | half my life | 27 years | nine yrs
    questions: |
      How long have you smoked?
      For how many years have you been a smoker?
      Smoking history
      State how long you've been smoking.
      Length of time since tobacco use began
      How far back does this go?
      How much of your life has it had hold of you?
      Smoker for?
    phrases: |
      I've smoked for {}
      {} on the fags
      I started {} ago
      after {} of smoking
      hooked for {}
    replies: |
      getting on for {}
      {}, on and off
  trigger:
    values: coffee | stress | alcohol | driving | boredom | work breaks | arguments | deadlines | parties | big meals | loneliness | watching football
    many: true
    questions: |
      What triggers your cravings?
      What makes you want a cigarette?
      Triggers
      Name what sets off the urge.
      Situation that prompts smoking
      Where is your willpower weakest?
      What has you reaching for the packet?
      Craving cue?
    phrases: |
      {} sets me off
      I crave one with {}
      my downfall is {}
      I always cave because of {}
      {} makes me light up
    replies: |
      {} every time
      probably {}
openers: |
  I want to give up smoking
  help me get off the cigs
  My GP referred me to the stop smoking service
  right, time to quit
  is there support for cutting down
messages: |
  {daily_now} a day for {years_smoked}, stopping {quit_date}
  Is going from {daily_now} to {daily_target} a day realistic?
  I'd be happy with {daily_target} a day, seeing as I'm on {daily_now}.
  {tried_before} did nothing so lets do {chosen_method}
  May I have {chosen_method}? I got nowhere with {tried_before}.
  My quit date is {quit_date} and my main trigger is {trigger}.
  boyfriend smokes {~daily_now}, me about {daily_now}
  I am smoker since {years_smoked}, want try {chosen_method}
  push my stop day back to {quit_date}, {~date} is a stag do
  I once stayed off them for {~duration} using {tried_before}
  oddly {~trigger} doesnt bother me, {trigger} is the killer
  target {daily_target}/day with {chosen_method}
  Still waiting for the {chosen_method} you promised and I'm meant to quit {quit_date}!
  Having smoked for {years_smoked}, and having failed with {tried_before}, I would welcome your guidance.
  a goal of {~daily_target} was too ambitious, make it {daily_target}
  how do people survive {trigger=the school run} without one
  i told the nurse {~daily_now} but truthfully its {daily_now} a day
  My mate quit with {~tried_before}; I'd prefer {chosen_method}.
  I'm {~age} and have been at it {years_smoked}
  now {daily_now}, goal {daily_target}, weak spot {trigger}
  never used {~tried_before}, only ever {tried_before=a meditation app}
  Baby's due soon so {quit_date} it ends. For good.
  Will {chosen_method} be strong enough for someone on {daily_now} a day? It's my first choice.
  at {~money} a pack i need to be down to {daily_target} a day
  its {trigger} that does it, always has been, {years_smoked} of the same thing
  dentist {~date}, then giving up {quit_date}
empty: |
  grandad smoked {~daily_now} a day and lived to ninety
  don't even suggest {~chosen_method}
  is the helpline staffed {~date}
  I've worked here {~years_smoked}
  {~trigger} has no effect on my cravings
  will I put on weight?
  not ready to name a day
  my clothes stink of it
