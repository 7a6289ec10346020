slots:
  date:
    maker: date
    questions: |
      What day do you want the court?
      Date?
      Tell me which day you're playing.
      Which date should I check?
      Day of play
      On what date does the member need a court?
      For which day would you like to reserve?
      What day's your match?
    phrases: |
      on {}
      for {}
      playing {}
      match is {}
      {} preferably
    replies: |
      {} if it's dry
      we can both do {}
      go for {}
  start:
    maker: time
    questions: |
      What time do you want to start?
      Start time
      From when?
      Tell me when you'll be on court.
      When does the session begin?
      What time shall the booking run from?
      Starting at?
      When would you like to begin playing?
    phrases: |
      from {}
      starting at {}
      on court at {}
      beginning {}
      with a {} start
    replies: |
      from {} please
      I can be there by {}
      {} onwards
  end:
    maker: time
    questions: |
      What time will you finish?
      End time
      Until when?
      Tell me when you'll be off court.
      When does the session end?
      What time shall the booking run to?
      Finishing at?
      When would you like to stop playing?
    phrases: |
      [until|till] {}
      finishing at {}
      off court by {}
      ending {}
      with a {} finish
    replies: |
      we'll be done by {}
      up to {}
      {} at the latest
  surface:
    values: clay | grass | hard | indoor | outdoor | astroturf | carpet | acrylic | red clay | artificial grass | floodlit | covered | tarmac | synthetic | all-weather
    questions: |
      What kind of court would you like?
      Surface?
      Choose a court type.
      What do you want to play on?
      Court type
      Which surface does the player prefer?
      Which sort of court shall I look for?
      What type of court suits you?
    phrases: |
      on a {} court
      {} court please
      we prefer {}
      one of the {} courts
      court type {}
    replies: |
      {} if there's one
      {} is kinder on my knees
      any {} court
  name:
    maker: full_name
    questions: |
      What's your name?
      Member name
      Who is booking the court?
      Give me your full name.
      Whose account is this going on?
      Booked by?
      May I have your own name?
      What is the hirer called?
    phrases: |
      I'm {}
      under {}
      my name's {}
      on the account of {}
      booked by {}
    replies: |
      {} here
      it's {}
      me, {}
  opponent:
    maker: full_name
    questions: |
      Who are you playing against?
      Opponent
      Name the other player.
      Who's on the other side of the net?
      Who is the member playing?
      Opponent's name?
      May I have the name of the person you're hitting with?
      Who's your match with?
    phrases: |
      against {}
      playing {}
      my opponent is {}
      versus {}
      hitting with {}
    replies: |
      I'm up against {}
      {} from the ladder
      my friend {}
  rackets:
    maker: count
    questions: |
      How many rackets do you want to hire?
      Rackets?
      Number of loan racquets
      Tell me how many rackets to leave out.
      How many racquets do the players need?
      Racket hire quantity
      How many rackets would you like to borrow?
      Renting how many rackets?
    phrases: |
      with {} rackets
      hiring {} racquets
      we need to borrow {} rackets
      plus {} loan rackets
      {} racquets as well
    replies: |
      {} should do
      we're short by {}
      lend us {}
openers: |
  I'd like a tennis court
  any courts free
  need to change my court booking
  [hey|hi] book us a hit
  cancel my court please
  can I reserve for singles
  checking my tennis slot
  kindly allot a court
messages: |
  court from {start} to {end} on {date}
  between {start:hour} and {end}, {surface} if possible
  we must be off by {end} so start us at {start}
  {start} till {end}, name {name}
  I'm {name}, playing {opponent} on {date}
  my match against {opponent} should be under {name}
  {end} finish, {start} start
  {date} {start:hour}-{end}
  {opponent} is my opponent and I'm {name}
  cancel my {start} to {end} slot
  this is {name}, {opponent} challenged me so we need a {surface} court
  could we go on at {start} and keep it through {end}
  booker {name}, opponent {opponent}, {start}
  is my court on {date} until {end}? I know it begins at {start}
  put me, {name}, down against {opponent}
  can we extend to {end}
  anything from {start} on {date}
  I've got {opponent} in the ladder on {date}
  {name} here, is my court confirmed
  leave the lights on, we're playing until {end}
  we'll turn up at {start} and need {rackets} rackets
  tell the desk I'm playing {opponent}
  start at {start} instead of {~time}
  finish at {end}, not {~time}
  {surface} please, no {~surface}
  {~full_name} pulled out so I'm facing {opponent}
  rained off {~past_date}, rebook for {date}
  move the court from {~date} to {date}
  {rackets} racquets rather than {~count}
  I leave the office at {~time}, so from {start}
  court {~count} was slippery, give me a {surface} one on {date}
  my coach {~full_name} says I should book {surface}
  is it {~money} to hire {rackets} rackets
  beat {~full_name} last round, next up is {opponent}
  my lad's {~age}, we need {rackets} junior rackets for {date}
  {surface} {date} from {start}
  {rackets} rackets, {name}
  cancel {date}, {name}
  I've done my elbow in. Please release my court on {date}. It's under {name}.
  We're total beginners. Could we borrow {rackets} rackets? We'd start at {start}.
  Someone's on our court! We have it until {end}. This is {name}.
  {surface} is what we'd like
  do you have me on a {surface} court for {date}
  {date} works for me and {opponent}
  any {surface} court going till {end}
empty: |
  do I have to wear white
  the net on court {~count} is sagging
  are floodlights {~money} extra
  does {~full_name} still coach
  I lost in three sets {~past_date}
  can you restring within {~duration}
  I hate {~surface}
  is there a junior squad for age {~age}
  {~time} won't work
  been a member since {~year}
  do you sell balls
  what's the gate code
  can I cancel if it rains
  one second, let me ask my partner
