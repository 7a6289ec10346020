slots:
  wanted_bike:
    values: hybrid | road bike | gravel bike | e-bike | Brompton | hardtail | cargo bike | BMX | Trek Marlin | tourer | beach cruiser | Specialized Sirrus | fixie | tandem | Giant Escape | folding bike | step-through
    questions: |
      What bike are you looking to buy?
      New bike?
      Tell me which model you want.
      What would you like to ride away on?
      bike wanted
      Which cycle is the customer purchasing?
      Is there a particular kind you've got your eye on?
      What are you upgrading to?
    phrases: |
      I want to buy a {}
      upgrading to a {}
      got my eye on the {}
      shopping for a {}
      a {} is what I'm after
    replies: |
      leaning towards a {}
      the {} in your window
      {} I guess
  trade_in:
    values: mountain bike | Raleigh Pioneer | road bike | hybrid | Carrera Vulcan | racer | BMX | Hero Sprint | Schwinn | folding bike | Cannondale Quick | tourer | e-bike | Boardman | single speed | Dutch bike
    questions: |
      What bike are you trading in?
      Part exchange?
      Describe the bike you're giving up.
      What do you ride at present?
      old bike
      Which cycle does the customer want to sell us?
      Could you tell me what you'd be putting towards it?
      What are we taking off your hands?
    phrases: |
      trading in my {}
      I've a {} to part exchange
      getting rid of a {}
      my old {} goes towards it
      currently riding a {}
    replies: |
      a rusty {}
      my trusty {}
      {}, barely ridden
  rider_height:
    values: 5'4 | 5 ft 10 | 6 foot | 172 cm | 180cm | 1.65 m | five foot two | 6'2 | 158 cm | 5 feet 7 inches | 190 cm | 4 ft 9 | six foot one | 1.78m | 5'11 | 145cm
    questions: |
      How tall is the rider?
      Height?
      Enter your height so we can size the frame.
      How tall are you?
      rider height
      What does the cyclist measure, head to toe?
      May I ask your height?
      What height should the bike suit?
    phrases: |
      I'm {} tall
      rider is {}
      to fit someone {}
      height {}
      I stand {}
    replies: |
      {} in socks
      just under {}
      [she's|he's] {}
  deposit:
    maker: money
    questions: |
      How much will you put down?
      Deposit?
      State your upfront payment.
      What can you pay today?
      down payment
      How much is the buyer paying at the start?
      What initial amount would you be comfortable with?
      How much to begin with?
    phrases: |
      {} down
      with a deposit of {}
      paying {} up front
      {} as an advance
      I can hand over {} to start
    replies: |
      I've {} saved
      {} in cash
      would {} do?
  monthly:
    maker: money
    questions: |
      What can you afford each month?
      Monthly payment?
      Choose an instalment amount.
      How much should the repayments be?
      EMI amount
      What will the buyer pay per month?
      What monthly figure would sit comfortably with you?
      And after the deposit, how much a month?
    phrases: |
      {} a month
      instalments of {}
      repaying {} monthly
      with an EMI of {}
      monthly payments around {}
    replies: |
      I could manage {}
      {} each payday
      keep it to {}
  accessories:
    values: helmet | mudguards | D-lock | lights | pannier rack | bell | child seat | kickstand | bottle cage | pump | basket | clipless pedals | phone mount | gel saddle | spare tubes | fenders
    many: true
    questions: |
      Which accessories would you like?
      Add-ons?
      List any kit to go with it.
      What should we fit before you collect?
      extras
      What gear is the customer adding?
      Is there any equipment you'll need as well?
      What else goes on the bike?
    phrases: |
      with {} fitted
      throw in {}
      I'll need {} too
      add {}
      plus {}
    replies: |
      only {}
      better get {}
      {} and that's me done
  test_ride:
    maker: date
    questions: |
      When would you like a test ride?
      Test ride date
      Pick a day to try it.
      What day can you come for a spin?
      Demo day?
      When is the customer trying the bike?
      Which date shall we have it ready for you to try out?
      When can you get here to ride it?
    phrases: |
      test ride on {}
      I'd try it on {}
      coming for a spin {}
      {} for a demo
      can I have a go on {}
    replies: |
      I'm off work {}
      {} if it's dry
      pencil in {}
openers: |
  I'm in the market for a bike
  time for some new wheels
  Want to purchase a cycle
  can you help me choose a ride
  thinking of cycling to work
  do you sell bikes on finance
  [yo|hi], bike shopping
  I'd like to talk about an upgrade
messages: |
  swap my {trade_in} for a {wanted_bike}?
  I'd like the {wanted_bike} and have a {trade_in} to put against it
  {deposit} down and {monthly} a month, does that get me a {wanted_bike}
  I can do {monthly} monthly if the deposit's just {deposit}
  going from a {trade_in} to a {wanted_bike}, I'm {rider_height}
  a {wanted_bike} to replace my {trade_in}, with {accessories}
  {deposit} now then {monthly} till it's paid off
  EMI {monthly}, advance {deposit}, exchange of {trade_in} also
  {trade_in} is what I have, {wanted_bike} is what I want
  {monthly} would be the instalment and {deposit} the lump sum
  you take the {trade_in}, I take the {wanted_bike}, deal?
  repayments of {monthly} after an initial {deposit} suit me
  can I try the {wanted_bike} on {test_ride} and get my {trade_in} valued
  out with the {trade_in}, in with a {wanted_bike}
  what'll you give me for a {trade_in}
  got a {wanted_bike} for someone {rider_height}?
  will {deposit} hold it for me
  anything for about {monthly} per month
  my {trade_in} is gathering dust, do you buy them
  {wanted_bike} in stock? could ride it {test_ride}
  I've only {deposit} to put down
  not a {~wanted_bike}, I want a {wanted_bike}
  test ride on {test_ride} instead of {~date}
  {~money} a month is too much, {monthly} is my level
  I'm {rider_height}, not {~rider_height}, that frame's all wrong
  take off the {~accessories}, I'd rather have {accessories}
  bump the deposit from {~money} to {deposit}
  keeping the {~trade_in} after all, it's the {trade_in} I'm selling
  my mate rides a {~wanted_bike} but I fancy a {wanted_bike}
  already own {~accessories}, just need {accessories}
  the train costs me {~money} so {monthly} a month is a bargain
  my husband's {~rider_height} but it's for me and I'm {rider_height}
  race is on {~date}, so I'd want to try it {test_ride}
  commute's {~distance} each way, thinking {wanted_bike}
  {wanted_bike}, {rider_height}, {accessories}
  dep {deposit} monthly {monthly}
  px {trade_in}
  demo {test_ride} {wanted_bike}
  My daughter has shot up to {rider_height}. Her {trade_in} is far too small. Would you take it in exchange?
  Doctor says I need exercise. I haven't ridden in years! Could I try a {wanted_bike} on {test_ride}?
  Some idiot nicked mine. I need a {wanted_bike} fast. Stick {accessories} on it.
  Money's tight just now. I could find {deposit} at the start. The rest would have to be spread.
  I want {wanted_bike=something electric} for the hills
  {accessories} would be handy, can you fit before I collect
  {rider_height} with long legs, what size is that
empty: |
  is the first service free
  I ride about {~distance} a week
  I'd never buy a {~wanted_bike}
  do you need ID for a test ride?
  parking near you cost me {~money}
  no {~accessories} needed
  is the finance really {~percent}
  is the club ride still on {~date}
  not sure how tall he is now
  one of my friends said you price match
  my garage door is only {~rider_height} high
  do they come assembled
  I popped in {~past_date} for a look
  how does part exchange work
