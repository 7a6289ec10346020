slots:
  current_plan:
    values: Basic | Off-Peak | Gold | Silver | Premium | student | family | pay as you go | Platinum | swim only | corporate | weekend | All Access | Flex | joint | annual | Core Plus
    questions: |
      Which membership are you on now?
      Current plan
      What package do you have at the moment?
      Switching from?
      State your existing tier.
      What is the member currently paying for?
      Could you remind me which plan you signed up to?
      What's your present membership type?
    phrases: |
      I'm on {} at the moment
      currently {}
      coming off the {} plan
      my existing membership is {}
      {} is what I have now
    replies: |
      the app says {}
      still on {}
      {}, have been for ages
  new_plan:
    values: Basic | Off-Peak | Gold | Silver | Premium | student | family | pay as you go | Platinum | swim only | Elite | weekend | All Access | Flex | joint | annual | Unlimited
    questions: |
      Which membership would you like?
      New plan
      What do you want to move to?
      Switching to?
      Choose the package you'd like to be on.
      Which tier is the member requesting?
      What plan has caught your eye?
      What should I change your membership to?
    phrases: |
      [move|switch] me to {}
      I'd like the {} package
      upgrading to {}
      {} is the one I want
      sign me up for {}
    replies: |
      let's go with {}
      {} sounds right
      I'll try {}
  freeze_start:
    maker: date
    questions: |
      When should the freeze begin?
      Pause from?
      What's the first day you'll be away?
      Hold start date
      Tell me when to suspend your membership.
      From which date does the member want a break?
      When would you like us to stop your access?
      As of when are you pausing?
    phrases: |
      [freeze|pause] it from {}
      on hold starting {}
      my break begins {}
      {} is my first day away
      suspended as of {}
    replies: |
      I leave {}
      from {} please
      {}, that's when the op is
  freeze_end:
    maker: date
    questions: |
      When should the freeze end?
      Pause until?
      What day will you be back training?
      Hold end date
      Tell me when to reactivate you.
      On which date does the member return?
      When would you like your access switched back on?
      Till when are you away?
    phrases: |
      frozen [until|till] {}
      back training on {}
      reactivate it {}
      {} is when the break ends
      resuming {}
    replies: |
      should be back {}
      until {}
      {} all being well
  fitness_class:
    values: spin | yoga | Pilates | HIIT | Zumba | Body Pump | boxing | aqua aerobics | circuits | kettlebells | CrossFit | barre | tai chi | boot camp | step | hot yoga | kickboxing | core blast | Olympic lifting
    many: true
    questions: |
      Which class do you want to join?
      Class name
      What sessions are you interested in?
      Which workout?
      Pick a class from the timetable.
      What is the member booking onto?
      What kind of group exercise would you enjoy?
      What shall I reserve you a spot in?
    phrases: |
      book me into {}
      I'm keen on {}
      a spot in {}
      for the {} class
      want to try {}
    replies: |
      {} looks fun
      probably {}
      the {} one
  member_id:
    maker: code
    questions: |
      What's your membership number?
      Member ID
      Please enter the code on your key fob.
      Card number?
      Which ID is on the member's account?
      Can I grab your member reference?
      Type the ID shown in the app.
      I need your membership code to continue.
    phrases: |
      member [ID|number] {}
      my fob says {}
      account {}
      {} is my membership no
      ID is {}
    replies: |
      the card has {} on it
      one sec, {}
      {} I think
  min_budget:
    maker: money
    questions: |
      What's the low end of your budget?
      Minimum spend
      From what monthly price should I show plans?
      Lowest price?
      Enter the bottom of your price range.
      What's the least the customer expects to pay?
      Where does your budget start?
      At least how much a month?
    phrases: |
      at least {} a month
      from {} upwards
      {} minimum
      nothing cheaper than {}
      my budget starts at {}
    replies: |
      say {} at the low end
      {} or more
      starting around {}
  max_budget:
    maker: money
    questions: |
      What's the most you'd pay a month?
      Maximum spend
      What is your upper limit?
      Top price?
      Enter the top of your price range.
      How high is the customer willing to go?
      Where does your budget cap out?
      No more than how much?
    phrases: |
      [under|below] {} a month
      {} [max|tops]
      no more than {}
      I can stretch to {}
      capped at {}
    replies: |
      {} at a push
      can't go over {}
      up to {}
openers: |
  I've got a membership query
  hey, need to sort my gym account
  can you help me with a few changes
  Time I got fit
  I would like to update my subscription
  yo quick gym thing
  Dear team, need some assistance with the club
  is this where I manage my membership?
messages: |
  [upgrade|switch|change] me from {current_plan} to {new_plan}
  I want {new_plan}, I'm on {current_plan} now
  {current_plan} doesn't include {fitness_class} so put me on {new_plan}
  what would it cost to go {new_plan} as a {current_plan} member?
  {new_plan} in, {current_plan} out. ID {member_id}
  ditching {current_plan} for {new_plan}
  freeze my account from {freeze_start} to {freeze_end}
  I'm back {freeze_end}, leaving {freeze_start}, can you pause it
  away the {freeze_start:day} to the {freeze_end:day_of_month}, don't charge me
  {freeze_start} is when the hold should kick in and {freeze_end} when it lifts
  suspend {member_id} until {freeze_end} beginning {freeze_start}
  anything between {min_budget} and {max_budget} a month?
  {max_budget} is my ceiling, {min_budget} the floor
  happy to pay upwards of {min_budget} for decent {fitness_class} but not beyond {max_budget}
  budget is max {max_budget}, min {min_budget}
  does my {current_plan} membership cover {fitness_class}?
  how do I get on {new_plan}
  done my knee in, pause everything as of {freeze_start}
  please unfreeze me on {freeze_end}
  I can't afford more than {max_budget}
  show me the ones over {min_budget}, I don't want the bare bones
  keep it on hold through {freeze_end}, member {member_id}
  I asked for {new_plan} and you gave me a quote for {~new_plan}
  not {~fitness_class}, {fitness_class}
  extend the freeze to {freeze_end} instead of {~date}
  trip's moved so start the pause {freeze_start}, not {~date}
  forget {~money}, my limit's {max_budget}
  {~code} was my lost card, the new one is {member_id}
  no I'm not on {~current_plan}, I have {current_plan}
  my mate's on {~current_plan} but I'd prefer {new_plan}
  the place down the road charges {~money}, I'd go to {max_budget} for a pool
  is {~first_name} teaching {fitness_class}? count me in
  payment goes out {~date} but I want the freeze from {freeze_start}
  promo {~code} won't apply to account {member_id}
  trying to lose {~weight}, thought I'd give {fitness_class} a go
  {member_id} {current_plan} > {new_plan}
  hold {freeze_start} - {freeze_end}
  {fitness_class}, id {member_id}
  {min_budget}-{max_budget} monthly
  Work is sending me to {~city}. I fly out {freeze_start} and won't be home until {freeze_end}. Can I put things on hold?
  I barely use the place. {current_plan} is a waste of money. Drop me to {new_plan}.
  Hi there! Total beginner. I'd like to try {fitness_class} and keep it under {max_budget}.
  Third time asking. My number is {member_id}. Sort it out.
  My physio says to go easy. Could I get into {fitness_class=something low impact}? I have the {current_plan} pass.
  {fitness_class} is always full, can you waitlist me
empty: |
  is the sauna fixed yet
  why was I charged {~money} twice?
  do the dumbbells go above {~weight}
  I hate {~fitness_class}, stop emailing me about it
  locker {~number} is jammed
  are you open on {~date}
  is the notice period {~duration}?
  does the code {~code} still get a free towel
  the showers were freezing {~past_date}
  can my {~age} year old come with me
  what plans are there?
  one of the treadmills is squeaking
  my brother has {~current_plan} at another club
  I've no budget in mind really
