slots:
  habit_to_build:
    values: meditation | journaling | flossing | reading | stretching | walking | piano practice | drinking water | yoga | cooking at home | napping | running
    questions: |
      Which habit do you want to build?
      What would you like to start doing?
      New habit
      Name the habit to take up.
      Activity that the user aims to do regularly
      What does the better you get up to?
      What deserves more room in your life?
      Good habit?
    phrases: |
      I want to start {}
      taking up {}
      {} is my new habit
      getting into {}
      more {}
    replies: |
      I'd love to stick with {}
      {}, finally
  habit_to_quit:
    values: smoking | doomscrolling | nail biting | snacking | vaping | fizzy drinks | napping | online shopping | hitting snooze | gaming | swearing | coffee
    questions: |
      Which habit do you want to break?
      What would you like to stop doing?
      Habit to quit
      Name the habit to give up.
      Activity that the user aims to avoid
      What's your vice?
      What do you always regret afterwards?
      Bad habit?
    phrases: |
      giving up {}
      I need to quit {}
      {} has to stop
      cutting out {}
      weaning myself off {}
    replies: |
      {}, I'm ashamed to say
      too much {}
  frequency:
    maker: frequency
    questions: |
      How often do you want to do it?
      How frequently should it repeat?
      Frequency
      Set the repeat schedule.
      Rate at which the habit is due
      What rhythm is realistic for you?
      How regular are we talking?
      Repeat?
    phrases: |
      doing it {}
      repeat {}
      {} is the plan
      due {}
      I'll tick it off {}
    replies: |
      {} to begin with
      hopefully {}
  reminder_time:
    maker: time
    questions: |
      What time should I remind you?
      When do you want the notification?
      Reminder time
      Set the alarm.
      Time at which the prompt is sent
      When would a tap on the shoulder help?
      When should your pocket vibrate?
      Alert at?
    phrases: |
      remind me at {}
      with a nudge at {}
      {} for the reminder
      ping me {}
      notify me around {}
    replies: |
      {} is a quiet moment
      make it {}
  current_streak:
    maker: duration
    questions: |
      How long is your current streak?
      How long have you kept it up so far?
      Current streak
      Enter your run to date.
      Length of the unbroken run at present
      When did you last slip, counting back?
      How much is already in the bank?
      Progress so far?
    phrases: |
      I'm {} in
      on a streak of {}
      {} and counting
      I've managed {} so far
      going strong for {}
    replies: |
      {} as of now
      only {} yet
  streak_goal:
    maker: duration
    questions: |
      How long a streak are you aiming for?
      How long do you want to keep it up?
      Streak goal
      Set the target length.
      Length of the run that completes the challenge
      Where's the finish line?
      What stretch would make you proud?
      Target?
    phrases: |
      aiming for {}
      I want to reach {}
      {} is the goal
      a challenge lasting {}
      until I hit {}
    replies: |
      let's shoot for {}
      {} would be amazing
  reward:
    values: new trainers | cinema trip | massage | takeaway | weekend away | chocolate | concert tickets | lie-in | fancy dinner | headphones | spa day | houseplant
    questions: |
      What reward will you give yourself?
      What's the prize for finishing?
      Reward
      Choose a treat.
      Incentive earned when the goal is met
      What's the carrot?
      How will you celebrate?
      Incentive?
    phrases: |
      my reward is {}
      treating myself to {}
      {} if I make it
      to earn the {}
      with {} as the prize
    replies: |
      I've promised myself {}
      {}, I've wanted that for ages
openers: |
  I want to track a habit
  new year, new me
  Help me stick to a routine
  add something to my tracker
  my willpower needs backup
messages: |
  Add {habit_to_build} {frequency} with a reminder at {reminder_time}.
  swap {habit_to_quit} for {habit_to_build}
  {habit_to_build} whenever I feel like {habit_to_quit}, that's the idea
  {current_streak} down, going for {streak_goal}
  The goal is {streak_goal} and I've done {current_streak}.
  If I last {streak_goal} without {habit_to_quit}, I get the {reward}.
  Your app wiped my streak! I am on {current_streak} of {habit_to_build}.
  I'm up at {~time} but don't buzz me until {reminder_time}
  {~frequency} was too ambitious, set {frequency}
  my record is {~duration}, this run is at {current_streak}
  doctor say me stop {habit_to_quit} and do {habit_to_build} {frequency}
  {~habit_to_build} is automatic by now so needs no tracking, next up is {habit_to_build}
  {habit_to_build}, {reminder_time}, goal {streak_goal}
  Could you put down {reward} as my little incentive?
  been off {habit_to_quit} for {current_streak} now woohoo
  I want to stop {habit_to_quit=checking work email in bed}
  stretch the challenge from {~duration} to {streak_goal}
  my partner is quitting {~habit_to_quit} and for me it's {habit_to_quit}
  I have long meant to make time for {habit_to_build}, and feel that {frequency} would be sustainable.
  forget the {~reward}, I'd work harder for the {reward}
  Can I get prodded at {reminder_time} {frequency}?
  track {habit_to_build=phoning my gran} {frequency}
  quit: {habit_to_quit}. prize: {reward}.
  ok so {streak_goal} straight of {habit_to_build} then {reward} and nag me at {reminder_time}
  Help me give up {habit_to_quit} for {streak_goal}.
  is {current_streak} any good? thats where im at
empty: |
  is it true a habit takes {~duration} to form
  my sister swears by {~habit_to_build} but it's not for me
  {~habit_to_quit} has never been a problem of mine
  can I pause while I'm ill
  the app logged me out at {~time}
  the bins are collected {~frequency}
  love the little flame icon
  does it sync with my watch
