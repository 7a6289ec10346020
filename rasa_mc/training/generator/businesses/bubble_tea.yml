slots:
  drink:
    values: taro milk tea | brown sugar latte | jasmine green | matcha latte | Thai tea | mango slush | roasted oolong | wintermelon | passionfruit green tea | Hokkaido milk tea | lychee black | honeydew
    questions: |
      Which drink would you like?
      What tea can I make you?
      Drink
      Pick a drink from the menu.
      Base beverage of the order
      What are we shaking up today?
      What are you thirsty for?
    phrases: |
      one {}
      lemme get a {}
      {} is my order
      craving a {}
      I'll try the {}
    replies: |
      the {} pls
      {} as always
  topping_added:
    values: tapioca pearls | grass jelly | egg pudding | popping boba | red bean | cheese foam | aloe vera | coconut jelly | crystal boba | oreo crumbs | basil seeds | taro balls
    many: true
    questions: |
      Which toppings shall we add?
      Want any extra toppings?
      Add-ons
      Select toppings to add.
      Topping put in on top of the standard recipe
      Fancy more to chew on?
      What else should come up the straw?
    phrases: |
      add {}
      with extra {}
      {} on top
      load it with {}
      plus a scoop of {}
    replies: |
      ooh {}
      {}, loads
  topping_removed:
    values: pearls | grass jelly | cheese foam | red bean | boba | whipped cream | egg pudding | aloe vera | chia seeds | coconut jelly | fruit bits | sago
    questions: |
      Which topping should we take out?
      Anything you want removed?
      Remove
      Say which topping to omit.
      Standard topping that is to be left off
      What would spoil it for you?
      Is there a part you never eat?
    phrases: |
      hold the {}
      no {}
      minus the {}
      {} taken out
      I can do without the {}
    replies: |
      lose the {}
      the {}, hate the texture
  sugar_level:
    maker: percent
    questions: |
      How much sugar?
      How sweet do you want it?
      Sweetness
      Set your sugar level.
      Share of the standard syrup dose to be used
      How naughty are we being on the calories?
      What would your dentist allow?
    phrases: |
      {} sugar
      sweetness at {}
      {} sweet
      syrup down to {}
      sweeten it to {}
    replies: |
      {} is sweet enough
      do {}
  ice_level:
    maker: percent
    questions: |
      How much ice?
      What ice level would you like?
      Ice
      Set the amount of ice.
      Share of the standard ice scoop to be used
      How chilly should it be?
      How frosty do you take it?
    phrases: |
      {} ice
      ice at {}
      only {} of the usual cubes
      ice level {}
      {} on the ice
    replies: |
      {} so it's not watery
      like {}
  cup_size:
    values: large | regular | small | medium | 700ml | 500 ml | XL | 16 oz | 24oz | jumbo | mini | one litre
    questions: |
      What size?
      Which cup would you like?
      Cup size
      Choose a size.
      Volume of the serving
      How big are we going?
      Little sip or a bucket?
    phrases: |
      size {}
      in the {} cup
      make it {}
      {} size
      bump it to {}
    replies: |
      {} I guess
      go {}
  pickup_time:
    maker: time
    questions: |
      What time will you pick it up?
      When should it be ready?
      Pickup time
      Enter a collection time.
      Time at which the drink is handed over
      When will we see you?
      When are you passing the kiosk?
    phrases: |
      ready for {}
      I'll grab it at {}
      {} pickup
      swinging by at {}
      I'll be outside at {}
    replies: |
      {} ish
      around {}
openers: |
  I need a bubble tea
  can i order ahead
  heyy drink order coming up
  Is the tea bar taking orders?
  time for my afternoon treat
messages: |
  {cup_size} {drink} {sugar_level} sugar {ice_level} ice
  {drink}, ice {ice_level}, sugar {sugar_level}
  Can I get a {drink} with {topping_added} for {pickup_time}?
  {topping_added} instead of {topping_removed} in my {drink}
  take the {topping_removed} out n put {topping_added} in
  ugh it was sickly at {~percent} sugar, {sugar_level} today
  class ends {~time} so ill be there {pickup_time}
  {drink} no {topping_removed} thx
  does the {drink} come in {cup_size}? want one if so
  I have sensitive teeth, so please keep the ice to {ice_level}.
  wait not {~cup_size}!! {cup_size}
  my friend had the {~drink} but im more of a {drink} person, one of those
  {drink} + {topping_added}
  Please one {drink}, sugar is {sugar_level} only, I come {pickup_time}
  got a {~percent} off voucher, using it on a {cup_size} {drink}
  I'm ordering for my granddaughter, who has written down {drink}, {ice_level} ice, extra {topping_added}. I hope that means something.
  {sugar_level=half} sugar and {ice_level=light} ice
  why do you keep putting {topping_removed} in, I want it left out
  {pickup_time} collection, {cup_size} cup
  {ice_level=no} ice and dump in all the {topping_added} u can
  cubes to {ice_level} and syrup to {sugar_level} on that one
  if you're out of {~topping_added} like the sign says then give me {topping_added}
  A {cup_size} {drink}, please.
  bus is late, push my pickup from {~time} to {pickup_time}
  vegan here so the {topping_removed} has to go, {sugar_level} sweetness is fine
  omg the {drink=sakura special} is back, gimme one w {topping_added}
empty: |
  my phone's on {~percent} so I might vanish
  what is {~topping_added} even made of
  do you have paper straws
  the queue was round the block at {~time} yesterday
  is the student discount still {~percent}
  I lost my stamp card
  your {~drink} poster is peeling off the window
  how do you seal the lids like that
