slots:
  drink:
    values: latte | flat white | cappuccino | americano | mocha | cortado | cold brew | chai latte | hot chocolate | espresso | macchiato | iced matcha | Earl Grey | filter coffee | long black | peppermint tea | frappe | pour over | dirty chai | masala tea
    questions: |
      What would you like to drink?
      Drink?
      Choose your beverage.
      What can the barista make for you today?
      Which coffee or tea is the guest having?
      Beverage name
      What's going in the cup?
      Tell me which drink to start on.
    phrases: |
      a {} [please|for me|]
      I'll [have|do] a {}
      {} to drink
      my usual {}
      the drink's a {}
    replies: |
      I could murder a {}
      just a {} ta
      {}, nice and hot
  milk:
    values: oat | soy | almond | whole | skimmed | semi-skimmed | coconut | lactose free | 2% | full fat | nonfat | cashew | rice | half and half | hemp | toned
    questions: |
      Which milk?
      What kind of milk should we use?
      Milk preference
      Pick a dairy or plant option.
      What milk does the customer take?
      We have dairy and several alternatives, which suits you?
      And for the milk?
      Let me know the type of milk.
    phrases: |
      with {} milk
      made with {}
      {} for the milk
      milk [has to|should] be {}
      on {} milk
    replies: |
      {} if you have it
      I only drink {}
      oh, {} is fine
  shots:
    maker: count
    questions: |
      How many shots of espresso?
      Shots?
      How many shots should we pull?
      Enter the espresso shot count.
      How strong, in shots?
      Number of shots
      How many shots does the guest want in it?
      Could you say how many measures of coffee you'd like?
    phrases: |
      {} shots
      with {} espresso shots
      {} shots of coffee in it
      shots: {}
      pull {} shots
    replies: |
      {}, it's been a long night
      give me {}
      only {} today
  sugars:
    maker: count
    questions: |
      How many sugars?
      Sugar?
      How many spoons of sugar do you take?
      State the number of sugar sachets.
      How much sugar should go in?
      Sugar count
      How many sugars does the customer have?
      How sweet would you like it, in teaspoons?
    phrases: |
      {} sugars
      with {} [spoons|teaspoons|packets] of sugar
      sweetened with {} sachets
      sugar x {}
      stir in {} sugars
    replies: |
      {}, don't judge
      I take {}
      {} heaped ones
  food:
    values: croissant | blueberry muffin | cinnamon bun | bagel | banana bread | brownie | pain au chocolat | cheese toastie | scone | flapjack | bacon roll | carrot cake | veg puff | cookie | avocado toast | egg wrap | lemon tart
    many: true
    questions: |
      What would you like to eat?
      Food items
      Which pastries or snacks shall I add?
      Pick something from the counter.
      What is the customer eating?
      Something to nibble?
      What can we get you from the bakery case?
      Name any food for this order.
    phrases: |
      plus a {}
      {} to eat
      and a {} on the side
      add a {} from the counter
      with a {} for breakfast
    replies: |
      twist my arm, a {}
      {} if there's some left
      I'll take the {}
  earliest_pickup:
    maker: time
    questions: |
      What's the earliest you could collect?
      Ready from?
      From what time might you arrive?
      Give the start of your pickup window.
      Earliest pickup
      How soon could the customer be here?
      Before what time should we not have it ready?
      When is the soonest you'll be in?
    phrases: |
      not before {}
      collecting from {} onwards
      {} at the earliest
      any time after {}
      soonest I can get there is {}
    replies: |
      {} if the bus is on time
      could be there from {}
      maybe as soon as {}
  latest_pickup:
    maker: time
    questions: |
      What's the latest you can collect?
      Needed by?
      By what time must it be ready?
      Give the end of your pickup window.
      Latest pickup
      What is the customer's cut-off time?
      Until when should we hold the order?
      When do you have to be out of the door?
    phrases: |
      no later than {}
      ready by {}
      {} at the [very|] latest
      before {}
      I have to be gone by {}
    replies: |
      {}, then I'm in meetings
      has to be by {}
      I can wait till {}
  cup_name:
    maker: first_name
    questions: |
      What name should go on the cup?
      Name?
      Who's it for?
      Give us a name to call out.
      Name for the order
      Who will be collecting?
      May I take your first name?
      What is the customer called?
    phrases: |
      under {}
      name's {}
      write {} on the cup
      it's for {}
      {} is collecting
    replies: |
      just put {}
      {}, spell it how you like
      call out {}
openers: |
  I'd like to order ahead
  morning, can I put an order in
  need caffeine
  Can I get something to go?
  click and collect please
  Hi, placing an order for takeaway
  want to skip the queue
  Please book one order for me
messages: |
  {drink}, {shots} shots and {sugars} sugars
  {sugars} sugars and {shots} shots in a {drink} [please|cheers|]
  can you do a {shots} shot {drink} with {sugars} packets of sugar
  sugar wise I take {sugars}, espresso shots {shots}
  put {shots} shots in, and {sugars} spoons of the brown stuff to sweeten it
  Sugar {sugars} spoons only and coffee strong, {shots} shots. Name is {cup_name}
  {shots} for the shots and {sugars} for the sugars
  I'll swing by between {earliest_pickup:hour} and {latest_pickup} for a {drink}
  need it by {latest_pickup} but can't get there before {earliest_pickup}
  {earliest_pickup} at the soonest, {latest_pickup} at the outside
  pickup {earliest_pickup} to {latest_pickup}, under {cup_name}
  {latest_pickup} is my cutoff, though I might turn up as early as {earliest_pickup}
  don't make it before {earliest_pickup} or it'll go cold, I'll be in by {latest_pickup}
  hold a {food} for me until {latest_pickup}? I'm free from {earliest_pickup}
  anywhere from {earliest_pickup} till {latest_pickup} [works|suits me|is good]
  can I have my {drink} by {latest_pickup}
  stuck at work so it won't be till after {earliest_pickup}
  baby was up all night, {shots} shots please
  {drink} with {sugars} sugars for {cup_name}
  has to be ready before {latest_pickup}, train won't wait
  {cup_name} will be over from {earliest_pickup} on for the {food}
  you always forget the sugar. {sugars} please
  {milk} not {~milk}
  scrap the {~drink}, I'd rather have a {drink}
  it's {cup_name}, you wrote {~cup_name} last time
  drop it from {~shots} shots to {shots}, I'm jittery
  {~earliest_pickup} is too early now, make it {earliest_pickup} onwards
  can't have {~milk} any more so {milk} milk please
  a {food} rather than the {~food}
  {~first_name} at the till recommended the {drink} so I'll try that
  I've got {~count} stamps on my card, does that get me a free {drink}?
  been awake since {~time}, {drink} with {shots} shots
  my boss drinks {~drink} but this one's for me, a {drink} with {milk}
  is a {food} still {~money}? add it anyway
  {milk} {drink} {cup_name}
  {drink} + {food}, by {latest_pickup}
  {shots} shots {milk} {sugars} sugars
  {food} to go
  Good morning! Could I please have a {milk} milk {drink} and a {food}? The name is {cup_name}.
  I'm off dairy this month. Can you do the {drink} with {milk}? Thanks so much.
  Your app crashed again. All I want is a {drink}. Have it done by {latest_pickup}.
  Hey it's {cup_name}. Skipped breakfast so I need a {food}, and {drink=whatever's on batch brew} to drink.
  lemme get a {drink} with a splash of {milk}
  would you warm up a {food} for {cup_name}
  {milk=anything non-dairy} is fine in my {drink}
empty: |
  what's the wifi password
  do you really shut at {~time} on Sundays?
  I've got {~count} stamps and lost my card
  is {~first_name} working today
  are your beans still from {~country}?
  {~money} for a coffee is daylight robbery
  can I bring my dog in
  my sister's the one who drinks {~drink}, not me
  do I get money off for my own cup?
  I left an umbrella there {~past_date}
  not {~milk}, it curdles
  still deciding
  have you got a table with {~count} sockets near it
  queued {~short_duration} last time
