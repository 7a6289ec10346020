slots:
  date:
    maker: date
    questions: |
      What day do you want to bowl?
      Date?
      Please give me the date for your lane booking.
      Which day are you coming in?
      On what date does the customer want a lane?
      Booking date
      Could you let me know which date you have in mind?
      What date is it for?
    phrases: |
      on {}
      for {}
      [we're coming|we'd be in] on {}
      the date is {}
      {} if possible
    replies: |
      {} [suits|works for] everyone
      we were thinking {}
      put us in for {}
  time:
    maker: time
    questions: |
      What time would you like the lane?
      Time?
      Tell me your start time.
      At what time should we expect you?
      What time does the group start bowling?
      Lane time
      Which time slot would suit you best?
      What time is the booking for?
    phrases: |
      at {}
      starting at {}
      [around|about] {}
      first ball at {}
      for the {} slot
    replies: |
      we can get there for {}
      {} or as close as you can
      let's say {}
  players:
    maker: count
    questions: |
      How many people are bowling?
      Number of players
      How many of you?
      Please enter the size of your group.
      How many bowlers is the booking for?
      Head count?
      May I ask how many will be playing?
      For how many people?
    phrases: |
      for {} [people|players|bowlers]
      there [are|will be] {} of us
      group of {}
      {} playing
      we're a team of {}
    replies: |
      {} including me
      should be {} of us
      just the {}
  name:
    maker: full_name
    questions: |
      What name is the booking under?
      Your name?
      Please type your full name.
      Who is making the reservation?
      Name of the booker
      Whose name shall I put on the lane?
      Who am I chatting with?
      Could I take your name, please?
    phrases: |
      under {}
      [my name is|name's] {}
      in the name of {}
      this is {}
      booker is {}
    replies: |
      it's {}
      put it under {} [please|]
      {}, that's me
  games:
    maker: count
    questions: |
      How many games would you like?
      Games?
      Number of games per player
      Tell me how many games to book.
      How many games does the group want to play?
      And how many rounds are you bowling?
      How many games shall I charge for?
      Choose a number of games.
    phrases: |
      {} games
      for {} games each
      [playing|bowling] {} games
      with {} games per person
      we want {} rounds
    replies: |
      {} games is plenty
      we usually do {}
      go with {}
  lanes:
    maker: count
    questions: |
      How many lanes do you need?
      Lanes?
      Number of lanes
      How many lanes should I hold for you?
      Enter the lane count.
      How many lanes is the customer reserving?
      Across how many lanes would you like to spread out?
      Lanes required
    phrases: |
      on {} lanes
      {} lanes [side by side|together]
      we need {} lanes
      across {} lanes
      hold {} lanes
    replies: |
      {} next to each other
      I reckon {} will do
      give us {} lanes
  food:
    values: nachos | hot dogs | chicken wings | curly fries | cheese pizza | sliders | onion rings | veggie burgers | mozzarella sticks | milkshakes | loaded fries | garlic bread | chicken tenders | pretzels | samosas | slushies
    many: true
    questions: |
      What food would you like at the lane?
      Snacks?
      Tell me what to order from the diner.
      What does the group want to eat?
      Food order
      What can the kitchen bring over for you?
      Which snacks shall we have ready?
      What are you eating?
    phrases: |
      with {} brought over
      plus {} to eat
      and we'll have {}
      add {} from the diner
      {} for snacks
    replies: |
      some {} would be great
      just {} thanks
      the kids are begging for {}
openers: |
  I'd like to go bowling
  can I reserve a lane
  [hi|hey], checking on my booking
  need to cancel our bowling
  please move my reservation
  got any space
  kindly confirm my bowling booking
  we want to come and bowl
messages: |
  {players} people, {games} games, {date}
  can we do {games} games for {players} [players|of us]?
  {lanes} lanes for {players} bowlers at {time} please
  there's {players} of us so probably {lanes} lanes
  {games} games on {lanes} lanes, how much is that
  we booked {lanes} lanes and {games} games under {name}, is that showing?
  {players} are playing and {~count} just watching, {games} games each
  Office night out on {date}. We'll want {lanes} lanes as {players} have signed up.
  players {players} lanes {lanes} games {games}
  {name} here, does my booking say {games} games for {players} people?
  would {players} fit on {lanes} lanes
  {games} is how many games we want, {players} is how many are coming
  cancel the {lanes} lanes I held for {players} guests on {date}
  kindly block {lanes} lanes, we are {players} members, name {name}
  is there time for {games} games if {players} of us start at {time}
  add {food} to our {games} games
  only {players} of us can make it now
  are {lanes} lanes free on {date}
  I paid for {games} games but the email doesn't say so
  please [cancel|scrap] the booking for {name}
  is my lane still on for {date} at {time}?
  I have a reservation under {name} for {players} people, just checking it went through
  move us from {~time} to {time} [please|]
  can't do {~date} anymore, [how about|can we have] {date}
  we're {players} now, not {~count}
  {food} instead of the {~food}
  it's not under {~full_name}, try {name}
  could you push my {~date} booking to {date}, same time
  make that {games} games rather than {~count}
  I booked {~past_date} for {date} and never got a confirmation
  my mate {~full_name} said you're good. Lane for {players} at {time}?
  I finish work at {~time} so {time} would be safest
  my son's turning {~age}, party on {date} with {food}
  last time we had lane {~count}, anyway it's {name} and I need to cancel
  you took {~money} off my card, so where's my {time} lane??
  {name}, {date}, {time}, {players} ppl
  cancel {date} {name}
  {time} {date} bowling
  Hi, this is {name}. We're due in at {time} on {date} but half the team is sick. Please cancel.
  Sorry to be a pain. I've lost the email for {date}. The name would be {name}.
  {date} is when we're booked, can you remind me what time?
  We won't be needing the {time} slot after all. Can I get the deposit back?
  could the {food} come out when we arrive at {time}
  look up {name} for me, should be a party of {players}
  I'm {name} and I'd like to reschedule to {date} at {time}
empty: |
  one question, do you have bumpers?
  do you stock shoes in size {~count}
  lane {~count} kept jamming {~past_date}
  is it still {~money} a head
  can a {~age} year old use the ramp
  my best score is {~number} believe it or not
  does {~full_name} still run the league
  I need to move my booking but don't know to when yet
  what time did I book for?
  we don't want {~food}
  I was on hold for {~short_duration}
  definitely not {~date}
  what's the cancellation policy
  can I bring my own ball
