slots:
  performer_name:
    maker: full_name
    questions: |
      Who is auditioning?
      What is the actor's name?
      Performer
      Slate your name.
      Name of the person put forward for the part
      Whose face is in the headshot?
      Who would appear in the credits?
      Who will be in front of the lens?
    phrases: |
      submitting {}
      the actor is {}
      {} would like to audition
      a self-tape from {}
      please consider {}
    replies: |
      professionally it's {}
      {}, as on Spotlight
  agent_name:
    maker: full_name
    questions: |
      Who is your agent?
      Who represents the actor?
      Representation
      Name your agent.
      Person who negotiates for the performer
      Who takes the ten percent?
      With whom do we talk money?
      Who looks after your career?
    phrases: |
      repped by {}
      my agent is {}
      {} handles the contracts
      offers go through {}
      managed by {}
    replies: |
      I'm with {}
      {} signed me recently
  part:
    values: Detective Marsh | young Eleanor | barman | second nurse | villain | Captain Reyes | taxi driver | grieving widow | narrator | Tommy | prison guard | best friend
    questions: |
      Which role are you going for?
      What part is this audition for?
      Role
      Identify the character.
      Character for which the submission is made
      Whose lines have you learnt?
      Which sides should we send?
      Who would you be in the story?
    phrases: |
      reading for {}
      up for the role of {}
      {} is the part
      to play {}
      a good fit for {}
    replies: |
      {}, from the breakdown
      ideally {}
  native_accent:
    values: Scouse | Glaswegian | General American | Dublin | RP | Texan | Australian | Geordie | Nigerian | cockney | South Wales | Canadian
    questions: |
      What is your natural accent?
      How do you speak in everyday life?
      Native accent
      State your own accent.
      Dialect the performer grew up with
      What do you sound like off duty?
      What would your mother hear on the phone?
      What slips out when you're tired?
    phrases: |
      naturally {}
      my own accent is {}
      {} is how I really talk
      born and bred {}
      native {}
    replies: |
      broad {}
      {}, softened a bit
  audition_accent:
    values: Brooklyn | Glaswegian | General American | Belfast | RP | Deep South | Australian | Yorkshire | French | cockney | Russian | West Country
    questions: |
      Which accent will you use on the tape?
      What accent are you putting on for the role?
      Audition accent
      State the accent you'll perform in.
      Dialect adopted for the screen test
      How will you sound once we call action?
      What has the voice coach been drilling?
      What are you faking for us?
    phrases: |
      taped in {}
      I'll put on {}
      {} for the scene
      doing the lines in {}
      going {} in character
    replies: |
      my best {}
      {}, as the script asks
  special_skill:
    values: horse riding | stage combat | juggling | fencing | scuba diving | sign language | archery | ice skating | stunt driving | parkour | fire eating | boxing
    many: true
    questions: |
      What special skills do you have?
      Can you do anything besides act?
      Skills
      List your extra talents.
      Additional abilities usable on screen
      What wouldn't we need a double for?
      Any party tricks?
      What's at the foot of your CV?
    phrases: |
      skilled in {}
      trained in {}
      {} is a strength
      with years of {}
      can offer {} too
    replies: |
      {} to a decent standard
      does {} count
  day_rate:
    maker: money
    questions: |
      What is your day rate?
      How much do you charge per day?
      Rate
      Quote your daily fee.
      Pay sought for each day of shooting
      What would it cost to have you from call to wrap?
      What should the line producer pencil in?
      What won't you get out of bed for less than?
    phrases: |
      {} a day
      my rate is {}
      asking {} per shoot day
      daily fee {}
      available at {} daily
    replies: |
      usually {}
      {} plus expenses
openers: |
  responding to your casting call
  are you still seeing people for the feature
  I'd like an audition
  Self-tape attached
  hi, where do submissions go
messages: |
  {performer_name} for {part}, c/o {agent_name}
  This is {agent_name}, writing about my client {performer_name}.
  I'm {native_accent} really but the tape is in {audition_accent}
  You'll hear {audition_accent} in the scene and my natural {native_accent} in the slate.
  My name is {performer_name} and I'd like to read for {part}.
  {special_skill}, {day_rate} per day
  you sent sides for {~part}, I'm up for {part}
  parted ways with {~full_name}, {agent_name} reps me now
  I am actor from abroad, I know very good the {special_skill}, I want be {part}
  my last job paid {~money} but I'm now on {day_rate} a day
  Studied under {~full_name}. Stage name {performer_name}.
  ok if i do {part} in {audition_accent}? gonna anyway
  Can't claim {~special_skill}, though I do have {special_skill}.
  Three weeks and {agent_name}, my agent, has heard nothing from you about {part}.
  does it matter that my everyday voice is {native_accent}
  NAME {performer_name} NATIVE {native_accent} SKILLS {special_skill}
  my {~audition_accent} was dire so I retaped in {audition_accent}
  I'd do {part} for {day_rate} a day
  Dear casting team, may I draw your attention to {performer_name}, whose {special_skill} is exceptional?
  people assume I'm {~native_accent} but it's {native_accent}
  put me down for {part=the guy who gets shot} lol
  My agent is {agent_name} and my daily rate is {day_rate}.
  if it helps I can {special_skill=cry on cue}
  {performer_name} here running late for the {part} recall so sorry
  Would production stretch to {day_rate} daily? That's my quote.
  Auditioning for {part} with an accent, {audition_accent}.
empty: |
  is {~full_name} directing?
  congrats on casting {~part}, great choice
  I've never learnt {~special_skill}
  should the tape be landscape
  I read the film's budget is {~money}
  my flatmate's {~native_accent} accent is hilarious
  do extras get lunch
  when do callbacks go out
