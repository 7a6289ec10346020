slots:
  team_name:
    values: Quizteama Aguilera | Les Quizerables | Know It Ales | Smarty Pints | Table Nine | Agatha Quiztie | Pub Crawlers | Brain Drain | Wise Quackers | Second Guessers | Trivia Newton John | Dave's Lot
    questions: |
      What is your team called?
      What name are you playing under now?
      Team name
      Enter your team's name.
      Title under which the team competes
      What do I chalk on the leaderboard?
      What should the host shout if you win?
      What goes atop your answer sheet?
    phrases: |
      we're called {}
      playing as {}
      {} is our team
      put us down as {}
      from now on we're {}
    replies: |
      {}, don't laugh
      we settled on {}
  former_name:
    values: Smarty Pints | Brain Drain | Quiz Akabusi | Usual Suspects | Eggheads | Last Orders | Wise Quackers | Periodic Table Dancers | No Idea | Let's Get Quizzical | Barflies | Sue's Crew
    questions: |
      What was your team called before?
      Which name did you use last season?
      Previous name
      Give your old team name.
      Title under which earlier points were recorded
      How would I find you in the archives?
      Which alias have you retired?
      Who did we once know you as?
    phrases: |
      we used to be {}
      formerly {}
      {} was our old name
      last season we went by {}
      you knew us as {}
    replies: |
      back then, {}
      {} until we got bored of it
  best_topic:
    values: geography | 80s music | sport | history | science | film | literature | food and drink | flags | soap operas | Greek myths | current affairs
    questions: |
      What is your strongest subject?
      Which round will you play your joker on?
      Best topic
      Nominate your speciality.
      Category in which the team excels
      Where do you clean up?
      What could you answer in your sleep?
      When do you look smug?
    phrases: |
      we're great at {}
      joker on {}
      {} is our forte
      unbeatable on {}
      we always ace {}
    replies: |
      {}, easily
      we've an expert in {}
  worst_topic:
    values: geography | opera | sport | history | chemistry | anagrams | literature | politics | flags | reality TV | mental arithmetic | modern art
    questions: |
      What is your weakest subject?
      Which round do you dread?
      Worst topic
      Confess your blind spot.
      Category in which the team scores lowest
      What makes your table groan?
      When do you all nip to the bar?
      Where do the points leak away?
    phrases: |
      we're hopeless at {}
      {} is our downfall
      go easy on {}
      we always bomb on {}
      clueless about {}
    replies: |
      ugh, {}
      {}, nil every time
  team_size:
    maker: count
    questions: |
      How many are in your team?
      How many players are coming?
      Team size
      Give the number of quizzers.
      Headcount of the competing group
      How many chairs do you need?
      How many brains are you bringing?
      What's your turnout?
    phrases: |
      a team of {}
      {} players
      table for {}
      there'll be {} of us
      we're {} strong
    replies: |
      {} if Kev shows
      should be {}
  captain:
    maker: first_name
    questions: |
      Who is your captain?
      Who leads the team?
      Captain
      Name your skipper.
      Person in charge of the team
      Who holds the pen?
      Who steps up for the tie-break?
      Who has the final say on answers?
    phrases: |
      captained by {}
      {} is in charge
      our skipper is {}
      with {} leading
      {} wears the armband
    replies: |
      {}, self-appointed
      we elected {}
  table_snack:
    values: nachos | chips | cheese board | chicken wings | sausage rolls | pizza | onion rings | olives | pork scratchings | veggie platter | garlic bread | mini burgers
    many: true
    questions: |
      What food would you like at half time?
      Any snacks to pre-order?
      Food order
      Choose something to nibble.
      Refreshments to be served in the interval
      What should the kitchen have ready?
      Feeling peckish?
      What will fuel the grey cells?
    phrases: |
      {} at the break
      we'll order {}
      bring over {}
      with {} to share
      {} for the table
    replies: |
      loads of {}
      {} would go down well
openers: |
  can we enter the pub quiz
  is trivia on this week
  Team sign-up please
  room for one more table at the quiz?
  evening, we'd like to play
messages: |
  {team_name}, {team_size} players, captain {captain}
  {former_name} is dead, long live {team_name}
  We're {team_name} (previously {former_name}), can our points carry over?
  brilliant at {best_topic}, rubbish at {worst_topic}
  If there's {worst_topic} we're doomed, but give us {best_topic} and we'll walk it.
  Table for {team_size} with {table_snack}, please.
  {~first_name} is on holiday so {captain} skippers
  {~team_name} were googling under the table. Signed, {team_name}
  we came {~count} points short last week, back for revenge with {team_size} players
  move our joker off {~best_topic} and onto {best_topic}
  We are new in town, {team_size} friends, we know good the {best_topic}
  ordered {table_snack} and got {~table_snack}, can you swap it
  havent picked a new name yet but we were {former_name}
  Hello, I'm {captain}, captain of {team_name}.
  Must you always set {worst_topic}? We never get one right.
  {team_size} not {~count}, a babysitting crisis
  Might we trouble you for {table_snack} during the interval? The booking is under {team_name}.
  rename {former_name} > {team_name} and make {captain} captain
  call us {team_name=Here For The Beer}
  you'd think {~worst_topic} would be our weak spot but it's {worst_topic}
  is {team_size} too many for one team cos thats what we've got
  Our best subject is {best_topic} and our captain is {captain}.
  {table_snack} pls and joker {best_topic}
  none of us knows a thing about {worst_topic=anything after 1990}
  Remember {former_name}? That was us. {team_size} of us are returning.
  {team_name} confirming, {captain} will pay as captain, {table_snack} as usual
empty: |
  is the jackpot up to {~money} yet
  is {~first_name} hosting again
  who on earth are {~team_name}
  are there still {~count} rounds
  the microphone was crackly
  we won't want {~table_snack}, we're eating first
  who writes the {~best_topic} questions
  do phones have to go in a box
