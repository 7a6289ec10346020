slots:
  wanted_model:
    values: Ford Focus | Toyota Corolla | Honda Civic | VW Golf | Nissan Qashqai | BMW 3 Series | Kia Sportage | Mazda CX-5 | Tesla Model 3 | Maruti Swift | Hyundai Creta | Audi A4 | Subaru Outback | Skoda Octavia | Mini Cooper | F-150 | Prius | Fiesta | Volvo XC60 | Jeep Wrangler
    questions: |
      Which car are you interested in?
      Model wanted
      What are you looking to buy?
      Tell me the make and model you're after.
      Which vehicle does the buyer want?
      Next car?
      What would you like to drive away in?
      Which model shall I search our stock for?
    phrases: |
      [looking for|after] a {}
      I want to buy a {}
      interested in the {}
      a {} is what I'd like
      hoping to get into a {}
    replies: |
      I've always fancied a {}
      a {} if you've any in
      that {} on your site
  trade_in_model:
    values: Ford Focus | Toyota Camry | Honda Jazz | VW Polo | Nissan Micra | Vauxhall Corsa | Kia Rio | Chevy Malibu | Renault Clio | Maruti Alto | Hyundai i20 | Audi A3 | Dodge Caravan | Peugeot 208 | Fiat 500 | Civic | Prius | Fiesta | Tata Nexon | Mercedes C-Class
    questions: |
      What car are you trading in?
      Part exchange model
      What do you drive at the moment?
      Tell me the make and model you're selling.
      Which vehicle does the buyer currently own?
      Current car?
      What would you be handing over to us?
      Which car do you need us to value?
    phrases: |
      trading in my {}
      I [currently|] drive a {}
      with a {} to part exchange
      getting rid of our {}
      my {} would go in the deal
    replies: |
      a rather tired {}
      I've got a {}
      {}, one owner
  oldest_year:
    maker: year
    questions: |
      What's the oldest year you'd consider?
      Year from
      How old can the car be, by model year?
      Give the earliest registration year.
      What is the buyer's minimum year?
      No older than?
      From which year should I start the search?
      How far back are you willing to go?
    phrases: |
      {} or newer
      no older than {}
      from {} onwards
      registered after {}
      {} at the oldest
    replies: |
      I'd go back to {}
      nothing before {}
      {} and up
  newest_year:
    maker: year
    questions: |
      What's the newest year you'd consider?
      Year to
      Up to which model year should I look?
      Give the latest registration year.
      What is the buyer's maximum year?
      No newer than?
      At which year should the search stop?
      How recent a car do you want at most?
    phrases: |
      {} or older
      no newer than {}
      up to a {} model
      built before {}
      {} at the newest
    replies: |
      stop at {}
      nothing after {}
      {}, later ones cost too much
  budget:
    maker: money
    questions: |
      What's your budget?
      Max price
      How much are you looking to spend?
      State the most you'll pay.
      What can the buyer afford?
      Price limit?
      What figure should I keep the cars under?
      May I ask what you've set aside for the purchase?
    phrases: |
      [under|for up to] {}
      budget of {}
      I have {} to spend
      paying {} at most
      can't go past {}
    replies: |
      {} all in
      about {}, bit more for the right one
      the bank will lend me {}
  trade_in_price:
    maker: money
    questions: |
      How much do you want for your current car?
      Expected trade-in value
      What do you think your old car is worth?
      Name your asking price.
      What does the owner hope to get for the part exchange?
      Your valuation?
      What would you accept for the one you're selling?
      How much should we allow you for yours?
    phrases: |
      I want {} for mine
      expecting {} on the trade
      my old one's worth {}
      asking {} for my current car
      {} as the part exchange value
    replies: |
      I'd let it go for {}
      hoping for {}
      {} seems fair
  fuel:
    values: petrol | diesel | hybrid | electric | plug-in hybrid | gas | CNG | LPG | mild hybrid | unleaded | gasoline | fully electric | flex fuel | EV | turbo diesel
    questions: |
      Which fuel type do you want?
      Fuel
      What should it run on?
      Choose a powertrain.
      What kind of engine does the buyer prefer?
      Engine type?
      How would you like your next car powered?
      Any preference on fuel, and which?
    phrases: |
      {} only
      has to be {}
      the {} version
      {} for fuel
      with a {} powertrain
    replies: |
      {}, I do a lot of miles
      probably {}
      I'd stick with {}
  test_drive_date:
    maker: date
    questions: |
      When would you like a test drive?
      Test drive date
      Which day can you come to the forecourt?
      Pick a day to try the car.
      When is the buyer visiting?
      Viewing day?
      What date shall I have it ready for a spin?
      When could you pop in and see it?
    phrases: |
      test drive on {}
      I can come in on {}
      viewing it on {}
      free to try it on {}
      {} for a look round
    replies: |
      I could pop down on {}
      {} any good?
      put me in for {}
openers: |
  I'm looking for a used car
  need some new wheels
  Hi, what have you got in stock
  I want to purchase a second hand vehicle
  thinking of changing my car
  can you help me find a cheap runaround
  Saw your ad and I'm interested
  in the market for something pre-owned
messages: |
  I want to trade my {trade_in_model} for a {wanted_model}
  got any {wanted_model}? I'd be part exing a {trade_in_model}
  {trade_in_model} going out, {wanted_model} coming in, that's the plan
  upgrading from a {trade_in_model} to a {fuel} {wanted_model}
  a {wanted_model} to replace our {trade_in_model}, up to {budget}
  I am having a {trade_in_model} and want {wanted_model} in exchange
  {wanted_model} between {oldest_year} and {newest_year}
  nothing newer than {newest_year} and nothing older than {oldest_year}
  {oldest_year} at the oldest, {newest_year} at the newest, {fuel}
  up to {newest_year} is fine, going back as far as {oldest_year}
  show me {oldest_year} through {newest_year} models under {budget}
  I'll spend {budget} provided I get {trade_in_price} for mine
  want {trade_in_price} for the {trade_in_model}, and my budget is {budget}
  {budget} is my limit on the new one, {trade_in_price} is what I'm asking for the old
  give me {trade_in_price} on the trade and I can go to {budget}
  what would you give me for a {trade_in_model}
  anything {oldest_year} or later that's {fuel}?
  what can I get for {budget}
  I won't take less than {trade_in_price} for my car
  is the {wanted_model} still for sale? could see it on {test_drive_date}
  they ruined it with the facelift so {newest_year} or earlier
  my {trade_in_model} failed its MOT and I want shot of it
  {fuel}, not {~fuel}
  gone off the {~wanted_model}, show me the {wanted_model}
  can't make {~test_drive_date}, can I drive it on {test_drive_date}
  budget's now {budget} instead of {~budget}
  I said from {~oldest_year} but go back to {oldest_year}
  we're keeping the {~trade_in_model}, it's the {trade_in_model} we're trading
  {~trade_in_price} is an insult, I want {trade_in_price} for it
  been driving since {~year} and never owned a {wanted_model}, time I did
  my brother has a {~wanted_model} but I prefer the {wanted_model}
  insurance will be {~money} so the car has to be under {budget}
  my {trade_in_model} is a {~year}, I'd like something {oldest_year} or newer
  start a new job on {~date} so need a test drive on {test_drive_date}
  {wanted_model} {oldest_year}-{newest_year} {fuel}
  {fuel} max {budget}
  px {trade_in_model} want {trade_in_price}
  test drive {wanted_model} {test_drive_date}
  We've a baby on the way. The {trade_in_model} is too small now. Have you a {wanted_model} for about {budget}?
  No sales patter please. {wanted_model}, {oldest_year} or newer. I can be there on {test_drive_date}.
  My daughter just passed her test. We'd like {wanted_model=something small and safe}. We have {budget} put by.
  Good morning. I commute a long way so it must be {fuel}. Could I try one on {test_drive_date}?
  {test_drive_date} is my only day off, can I come and look then
  {trade_in_price} and the {trade_in_model} is yours
  do you ever get a {fuel} {wanted_model} in
empty: |
  do they come with a warranty
  is the admin fee really {~money}
  have you been trading since {~year}?
  my neighbour bought a {~wanted_model} off you
  can I bring my own mechanic
  {~percent} APR seems steep
  is {~first_name} in sales around
  do I need my licence with me
  anything except {~fuel}
  are you open on {~date} or is it a holiday
  I've had my licence since {~year}, clean
  do you check for outstanding finance
  I live {~distance} away, do you deliver
  need to talk it over with my partner
