slots:
  date:
    maker: date
    questions: |
      Which day would you like to play?
      Date of round
      What date?
      Please tell me the day of your game.
      On which date is the golfer playing?
      What day shall I look at on the tee sheet?
      Date, please.
      May I have the date of the reservation?
    phrases: |
      on {}
      for {}
      playing {}
      the round is on {}
      [ideally|preferably] {}
    replies: |
      {}, weather permitting
      I'm off on {} so then
      try {}
  tee_time:
    maker: time
    questions: |
      What time do you want to tee off?
      Tee time?
      Pick a starting time.
      At what time would you like to go out?
      What time is the group on the first tee?
      Time
      Which time would be most convenient for you?
      What time is your booking?
    phrases: |
      at {}
      teeing off at {}
      going out [around|at] {}
      with a {} start
      tee time {}
    replies: |
      anything near {}
      {} if it's open
      we normally go off at {}
  golfers:
    maker: count
    questions: |
      How many golfers?
      How many are in your party?
      Number of players
      Tell me how many people will be playing.
      How many green fees is that?
      Group size?
      How many people does the booking cover?
      Including yourself, how many will there be?
    phrases: |
      for {} [golfers|players|people]
      {} of us
      party of {}
      {} green fees
      with {} playing
    replies: |
      we're {} in all
      {} counting myself
      looks like {}
  first_name:
    maker: first_name
    questions: |
      What's your first name?
      First name
      Given name, please.
      What should I call you?
      Enter the lead golfer's first name.
      Could I have your forename?
      What is the booker's given name?
      And your first name is?
    phrases: |
      first name {}
      my first name is {}
      call me {}
      given name {}
      {} is my first name
    replies: |
      it's {}
      I go by {}
      {}, nice to meet you
  last_name:
    maker: last_name
    questions: |
      What's your surname?
      Last name
      Family name, please.
      Which surname goes on the tee sheet?
      Enter the lead golfer's last name.
      Would you mind giving me your last name?
      What is the booker's family name?
      Surname?
    phrases: |
      surname {}
      my last name is {}
      under [Mr|Mrs|Dr] {}
      family name {}
      {} is the surname
    replies: |
      that would be {}
      look under {}
      {}, same as on my card
  buggies:
    maker: count
    questions: |
      How many buggies do you need?
      Carts?
      Number of golf carts
      Tell me how many buggies to reserve.
      How many carts is the group renting?
      How many buggies should we have charged and waiting?
      Buggy count
      You'd like how many carts?
    phrases: |
      with {} [buggies|carts]
      plus {} carts
      reserve {} buggies
      {} buggies needed
      riding in {} carts
    replies: |
      {} between us
      better make it {}
      {} carts should cover it
  course:
    values: Championship | Lakeside | Old Course | Heathland | North | South | Academy | Links | Woodland | Meadow | Kings | Queens | Riverside | Pine Ridge | Valley | Eagle Creek
    questions: |
      Which course would you like to play?
      Course?
      Choose a layout.
      Which of our courses is it for?
      What course is the group on?
      Preferred course
      Do tell me which course you fancy.
      Where on the estate are you playing?
    phrases: |
      on the {}
      playing the {}
      the {} layout
      we'd like the {}
      round the {}
    replies: |
      the {} please
      never tried the {}, so that
      {} if it's dry enough
openers: |
  I'd like to book a round
  any tee times going
  need to check my golf booking
  [please|pls] cancel my round
  can I reschedule our game
  hello, looking to play some golf
  is my reservation on the sheet
  I wish to amend a booking
messages: |
  {first_name} {last_name} here, checking my tee time for {date}
  surname {last_name}, first name {first_name}
  {golfers} golfers and {buggies} buggies on {date}
  we need {buggies} carts for {golfers} players
  cancel the {tee_time} for {first_name} {last_name} [please|]
  I'm {first_name}, the booking will be under {last_name}
  {last_name}, {first_name}. {date}. {tee_time}
  myself {first_name} {last_name}, kindly confirm my slot for {golfers} persons
  would {buggies} buggies be enough for {golfers} of us round the {course}
  do you have a {first_name} {last_name} down for {tee_time}?
  {first_name} is my given name and {last_name} my family name, you've got them backwards
  Please cancel our round on {date}, my back's gone. Regards, {first_name} {last_name}
  players {golfers}, carts {buggies}, {tee_time}
  our booking for {golfers} should have {buggies} buggies on it, does it?
  put {first_name} {last_name} down for the {course}
  this is [Mr|Mrs|Ms] {last_name}, are we still on for {date}
  hi it's {first_name}, I need to call off my {tee_time} round
  can you add {buggies} buggies to my reservation
  we're down to {golfers} players
  the {last_name} party won't make it on {date}
  room for {golfers} at {tee_time}?
  {first_name} again, which course did I book?
  shift my tee time from {~time} to {tee_time}
  forecast is awful for {~date}, can we move to {date}
  {course} rather than {~course}, thanks
  it's {last_name}, not {~last_name}
  I booked for {~count} but it'll be {golfers} of us
  {tee_time} instead of {~time} on {date} if you can
  we had {~date} and would like {date} in its place, surname {last_name}
  I play off {~count}, can I get on the {course} on {date}
  {~first_name} dropped out so that leaves {golfers}
  18 holes for {golfers} at {tee_time}
  member since {~year}, name's {first_name} {last_name}
  I rang {~past_date} and reserved {tee_time}, can you verify
  is it {~money} each if {golfers} of us come on {date}
  {date} {tee_time} {golfers} golfers
  cancel {last_name} {date}
  {course}, {tee_time}
  Good morning. I have a round booked on {date} at {tee_time}. Is the frost going to delay it?
  We're over on holiday and heard great things about the {course}. Anything on {date}?
  Your app ate my booking. It was {golfers} players, {date}. Sort it out.
  {tee_time} is what I've got in my diary, is that right?
  take us off the sheet for {date}
  could I bring my game forward to {tee_time}
  I'd like to rebook for {date}, last name {last_name}
empty: |
  is there a dress code
  do you need a certificate for a handicap of {~count}
  I lost a wedge on the {~day} hole
  is {~full_name} still the pro
  were the greens relaid in {~year}
  {~money} for range balls is steep
  one of us is left handed, do you hire clubs
  I can't remember when I'm booked
  {~time} is no good
  play was so slow {~past_date}
  do I get a refund if it rains
  is the clubhouse really {~distance} from the station
  not the {~course}, whatever you do
  first time here, where do I park
