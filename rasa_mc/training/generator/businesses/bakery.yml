slots:
  sponge:
    values: vanilla | chocolate | red velvet | lemon | carrot | coffee and walnut | marble | black forest | coconut | ginger | pistachio | funfetti | banana | almond | orange and poppy seed | butterscotch | matcha | rich fruit
    questions: |
      What flavour would you like the sponge to be?
      Sponge?
      Pick a flavor for the cake itself.
      Which base should we bake?
      cake flavour
      What kind of sponge does the customer want?
      Leaving the filling aside, what should the cake taste of?
      Could you tell me which batter you'd prefer?
    phrases: |
      with a {} sponge
      on a {} base
      the cake itself should be {}
      {} for the sponge
      made of {} [cake|sponge] layers
    replies: |
      [she|he] loves {} so let's do that
      can't go wrong with {}
      {} if you do it
  filling:
    values: raspberry jam | salted caramel | lemon curd | fresh cream | chocolate | vanilla | Nutella | cream cheese | custard | dark ganache | mango mousse | cherry compote | peanut butter | dulce de leche | pistachio | passion fruit
    questions: |
      What should go between the layers?
      Filling?
      Choose a filling.
      What would you like us to fill the cake with?
      Which filling was requested?
      And in the middle?
      Please let us know what to sandwich it with.
      cake filling
    phrases: |
      filled with {}
      with {} in the middle
      {} between the layers
      plus a {} filling
      sandwiched with {}
    replies: |
      loads of {} please
      ooh, {} sounds nice
      just put {} in it
  customer_name:
    maker: first_name
    questions: |
      What's your first name?
      Who is placing the order?
      Your name?
      Customer first name
      May I ask who I'm speaking with?
      Give me a name to put the order under.
      What is the buyer called?
      Who should we say ordered it?
    phrases: |
      my name's {}
      this is {} [by the way|here]
      put the order under {}
      I'm {}
      [thanks|regards], {}
    replies: |
      you can call me {}
      {} speaking
      it's me, {}
  cake_name:
    maker: first_name
    questions: |
      Whose name goes on the cake?
      Name to pipe?
      Who is the cake for?
      Tell me what the person celebrating is called.
      recipient's name
      Which name should we write in icing?
      Who's the lucky one getting it?
      Could I have the guest of honour's name, please?
    phrases: |
      with {} [piped|written] on top
      it's for my [niece|friend|boss] {}
      it should say Happy Birthday {}
      as a surprise for {}
      {} is the name for the icing
    replies: |
      write {} on it
      my other half, {}
      {}, in capitals if possible
  servings:
    maker: count
    questions: |
      How many people should the cake feed?
      Servings?
      Enter the number of portions.
      How many slices do you need out of it?
      Roughly how many of you will be eating?
      guest count
      How many does the customer need to serve?
      So we get the size right, how big is the party?
    phrases: |
      to [feed|serve] {}
      enough for {} [people|guests]
      {} portions
      there'll be {} of us
      that cuts into {} slices
    replies: |
      about {} of us
      {} including the kids
      say {} to be safe
  candles:
    maker: count
    questions: |
      How many candles would you like?
      Candles?
      Number of candles
      Tell us how many candles to pack.
      How many will there be to blow out?
      What quantity of candles goes with this order?
      We include candles for free, how many do you need?
      How many candles did they ask for?
    phrases: |
      with {} candles
      [throw in|add] {} candles
      candles x {}
      {} little candles on top
      for candles I'll need {}
    replies: |
      {}, one for each year
      pop {} in the box
      only {} thanks
  pickup_date:
    maker: date
    questions: |
      What day will you collect it?
      Collection date
      When does it need to be ready?
      Please give the date you'll be picking up.
      Which day is the order due?
      For what date?
      When is the customer coming in for the cake?
      On which day shall we have it boxed and waiting?
    phrases: |
      [collecting|picking up] on {}
      ready by {}
      I'll come for it on {}
      needed for {}
      {} pickup
    replies: |
      I can swing by on {}
      {} would be ideal
      has to be {} I'm afraid
openers: |
  I'd like to order a cake
  [hi|hiya], can you bake something for me
  need a celebration cake
  Kindly book one cake
  could I put in a custom order
  looking for a birthday cake
  my own baking was a disaster so I need yours
  cake order please
messages: |
  {sponge} sponge with {filling} inside [please|pls|]
  Could you put {filling} between layers of {sponge}?
  I'm {customer_name} and the cake's for {cake_name}
  {cake_name} is the birthday girl, {customer_name} is me
  [hi|hey] it's {customer_name}, can you pipe Well Done {cake_name} on something for {pickup_date}
  Please write {cake_name} on top. I'll be in on {pickup_date}. Many thanks, {customer_name}
  {servings} kids coming and I need {candles} candles
  stick {candles} candles on one that feeds {servings}
  is a {filling} filling too much with a {sponge} base? never mind, I'll have it
  Myself {customer_name}, I want one {sponge} cake for my son {cake_name}
  for the middle {filling}, for the cake {sponge}, and we're {servings} people
  {candles} is the candle count, {servings} is the head count
  {customer_name} here. {cake_name} retires soon and we'd like to mark it
  what would {servings} slices of {sponge} with {candles} candles set me back
  {sponge} outside, {filling} in the centre, ready {pickup_date}
  can it be filled with {filling}
  do you have a {sponge} cake [going spare|in the window]
  the topper needs to read {cake_name}
  it's {customer_name} again, is my order done yet
  forgot to ask for {candles} candles, sorry!
  Only {servings} of us so nothing huge
  {cake_name} has no idea so keep it quiet
  not {~sponge}, {sponge} for the sponge
  swap the {~filling} filling for {filling}
  You iced {~first_name} on it. Her name is {cake_name}!
  can't collect on {~date} [any more|now], so {pickup_date}
  {servings} portions instead of {~count}, the cousins changed their plans
  I said {~count} candles but it should be {candles}
  {pickup_date} rather than {~date} for pickup if that's ok
  {~first_name} recommended you, I'm after a {sponge} cake
  the party's on {~date} but I'd fetch it on {pickup_date}
  last time it had {~filling} in and nobody ate it, try {filling}
  we've {~count} dogs so box it well, it's to serve {servings}
  I spoke to {~first_name} at the counter, order's under {customer_name}
  can you do {sponge} for under {~money}
  {sponge} cake, serves {servings}, {pickup_date}
  order {customer_name} / icing {cake_name}
  candles {candles} portions {servings}
  pickup {pickup_date}, filling {filling}
  Another bakery has just let me down. I need something for {servings} by {pickup_date}. Can you help?
  We had your {sponge} at a wedding and adored it. I'd like the same again, with {filling} inside.
  My dad {cake_name} is finally home from hospital. Nothing fancy, just a {sponge} loaf. I can get to you on {pickup_date}.
  Sorry for the late message! Is {pickup_date} too soon? It's only for {servings} people.
  I fancy {sponge=lemon drizzle} with {filling=something fruity} in the middle
  {pickup_date} is when my husband can come and get it
empty: |
  do you use nuts in the kitchen?
  is {~first_name} still your head baker
  I've rung {~count} times and nobody picks up
  the rolls I bought {~past_date} were stale
  anything but {~sponge}
  one question, how long does it keep
  have you really been open since {~year}
  are the candles extra
  no {~filling}, there's an allergy
  {~money} for a loaf is a bit steep
  I haven't settled on a flavour
  can I park outside for {~short_duration}
  tell {~first_name} on the till she was lovely
  does it need to go in the fridge
