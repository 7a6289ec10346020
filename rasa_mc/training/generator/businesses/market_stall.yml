slots:
  goods:
    values: handmade soap | vintage clothes | cheese | cut flowers | falafel wraps | vinyl records | honey | phone cases | sourdough | pottery | fruit and veg | candles
    many: true
    questions: |
      What will you be selling?
      What do you trade in?
      Goods
      List your products.
      Merchandise to be offered at the stall
      What will shoppers find on your table?
      How do you make your living with us?
      Product line
    phrases: |
      I sell {}
      a stall for {}
      {} is my trade
      we specialise in {}
      stocking {}
    replies: |
      mostly {}
      {}, all local
  trading_name:
    maker: company
    questions: |
      What is your business called?
      What name do you trade under?
      Trading name
      Enter the name of your business.
      Name under which the stallholder operates
      What's painted on your banner?
      How should we list you in the directory?
      Business
    phrases: |
      trading as {}
      we are {}
      {} is my business
      book it under {}
      I run {}
    replies: |
      we go by {}
      {}, family firm
  current_pitch:
    values: pitch 14 | B7 | north arcade | stall 3 | row F | clock tower corner | unit 22 | food court | east entrance | A12 | fountain side | back aisle
    questions: |
      Which pitch do you have now?
      Where is your stall at present?
      Current pitch
      Give your existing spot.
      Position that the trader presently occupies
      Where do your regulars find you?
      Which space would you be vacating?
      Allocated spot
    phrases: |
      I'm currently on {}
      moving out of {}
      {} is where I am now
      you've put me in {}
      giving up {}
    replies: |
      stuck on {}
      {} since we started
  wanted_pitch:
    values: pitch 2 | B7 | south arcade | stall 30 | row A | clock tower corner | unit 9 | food court | main entrance | C4 | fountain side | centre aisle
    questions: |
      Which pitch would you like?
      Where do you want your stall to go?
      Preferred pitch
      Pick the spot you're applying for.
      Position that the trader is requesting
      If you could stand anywhere, where?
      Which space have you got your eye on?
      Desired spot
    phrases: |
      I'd like {}
      move me to {}
      {} would be perfect
      applying for {}
      put my name down for {}
    replies: |
      {} if it comes free
      has to be {}
  frontage:
    values: 3m | 10 ft | 4.5 metres | six feet | 2 m | 12ft | 20 foot | 6 meters | 2.4m | 8' | five metres | 15 feet
    questions: |
      How wide is your stall?
      How much frontage do you need?
      Width
      Enter the side-to-side measurement.
      Length of the stall along the aisle
      How far apart must your two neighbours be?
      How much kerb will you take up?
      Frontage
    phrases: |
      {} wide
      a frontage of {}
      {} across the front
      the counter runs {} along the aisle
      width {}
    replies: |
      {} side to side
      a good {}
  depth:
    values: 3m | 10 ft | 1.5 metres | six feet | 2 m | 5ft | 8 foot | 4 meters | 2.4m | 7' | two metres | 12 feet
    questions: |
      How deep is your stall?
      How far back does it go?
      Depth
      Enter the front-to-back measurement.
      Extent of the stall at right angles to the aisle
      How much room do you need between the shoppers and the wall?
      How far will you stick out?
      Pitch depth
    phrases: |
      {} deep
      a depth of {}
      {} front to back
      it goes back {}
      sticking out {} from the wall
    replies: |
      only {}
      {} with room to stand
  trading_day:
    maker: weekday
    questions: |
      Which day do you want to trade?
      What market day are you booking?
      Day
      Choose your day of the week.
      Weekday on which the stall is to operate
      When will we see you setting up?
      Which of our sessions suits?
      Market day
    phrases: |
      every {}
      for the {} market
      {} is my day
      trading on {}
      a regular {} slot
    replies: |
      {} to begin with
      just {}
openers: |
  I'd like to rent a stall
  any pitches going?
  Hello, new trader here
  message for the market manager
  how do I get a spot on your market
messages: |
  I'd like to sell {goods} on {trading_day}.
  {trading_name} here, we do {goods} and would like {wanted_pitch}.
  {trading_day}, {wanted_pitch}, {frontage} frontage
  My stall is {frontage} wide and {depth} deep.
  gazebo goes back {depth} and spans {frontage}
  {frontage} by {depth}, width first
  nobody walks past {current_pitch}, can I try {wanted_pitch}
  Heard {wanted_pitch} is vacant. I'd gladly leave {current_pitch} for it.
  Turned up {trading_day} as booked and someone was set up on {current_pitch}, which I pay for!
  is there a power socket at {current_pitch}? that's mine
  can't do {~weekday} any more so make my day {trading_day}
  stopped doing {~goods}, these days it's {goods}
  you have enough people selling {~goods}, I'd bring {goods}
  we've rebranded from {~company} to {trading_name}
  anywhere but {~wanted_pitch}, preferably {wanted_pitch}
  my shop name {trading_name}, I want table for {goods} in {trading_day}
  will a trailer {depth} deep fit
  new awning is wider, {frontage} where the old one was {~frontage}
  On behalf of {trading_name}, may I enquire whether {wanted_pitch} could accommodate a {frontage} counter?
  been doing {goods} online for a bit fancy trying it in person maybe {trading_day}
  I make {goods=crocheted dinosaurs} and want to be {wanted_pitch=near the bus stop}
  insured with {~company}, policy's in our name, {trading_name}
  what's the rent for {wanted_pitch} on a {trading_day}
  renewal - {trading_name} - staying on {current_pitch}
  I'll ring you {~weekday} about trading each {trading_day}
  the wall behind {current_pitch} leaves me short, I need {depth} front to back
empty: |
  is your office open {~weekday}
  bought some lovely {~goods} there as a shopper
  do I need public liability cover
  someone dropped a glove near {~current_pitch}
  is a trader's parking permit {~money}?
  what happens if it's too windy
  {~company} are digging up the square
  the puddle by the toilets is {~frontage} across
