slots:
  pizza:
    values: margherita | pepperoni | Hawaiian | four cheese | meat feast | veggie supreme | BBQ chicken | diavola | capricciosa | marinara | quattro stagioni | paneer tikka | buffalo chicken | farmhouse | Napoletana | American hot | Fiorentina | plain cheese | seafood | tandoori chicken
    questions: |
      Which pizza would you like?
      Pizza type?
      Pick one from the menu.
      What kind of pizza is the customer ordering?
      Which of our pizzas can I put in the oven for you?
      Name of the pizza
      What are you in the mood for?
      Please tell me the variety you want.
    phrases: |
      [make it|I'll have] the {}
      a {} pizza
      {} is the one I want
      the {} off your menu
      going for a {}
    replies: |
      ooh the {} sounds good
      {}, same as always
      let's try your {}
  size:
    values: small | medium | large | extra large | XL | personal | family size | 12 inch | 9 inch | 16 inch | regular | jumbo | party size | mini | 14" | 30 cm
    questions: |
      What size?
      How big should the pizza be?
      Choose a size.
      Size
      Which diameter would you like us to make?
      What size pizza does the caller want?
      Could you let me know the size, please?
      How large a pie are we talking?
    phrases: |
      size {}
      in {}
      a {} one
      {} [should do|will be enough]
      size wise {}
    replies: |
      better go {}, we're starving
      just the {}
      {} if you do that
  add_toppings:
    values: mushrooms | black olives | jalapenos | bacon | red onion | sweetcorn | anchovies | ham | green peppers | spinach | goat's cheese | pineapple | chorizo | artichokes | fresh basil | capers | garlic | sun-dried tomatoes
    many: true
    questions: |
      What extra toppings would you like?
      Extras?
      List the toppings to add.
      What should we put on top?
      Which additional ingredients does the customer want?
      Added toppings
      What else can we pile on for you?
      Tell me anything you want added to the pizza.
    phrases: |
      with [extra|added|loads of] {}
      add {}
      {} on top
      throw on some {}
      topped with {}
    replies: |
      go on then, {}
      some {} would be lovely
      {} and be generous
  remove_toppings:
    values: onions | olives | mushrooms | pineapple | anchovies | chilli flakes | oregano | peppers | ham | garlic | tomato slices | rocket | capers | blue cheese | sweetcorn | coriander | bacon
    many: true
    questions: |
      Which ingredients should we leave off?
      Toppings to remove?
      What don't you want on it?
      Name anything the kitchen must skip.
      What does the customer want taken off?
      Excluded ingredients
      Is there something you'd like us to hold, and if so what?
      What should the pizza come without?
    phrases: |
      [no|without] {}
      hold the {}
      leave [off|out] the {}
      minus the {}
      {} taken off
    replies: |
      can't stand {}
      just the {}, rest is fine
      {}, my son picks them off otherwise
  crust:
    values: thin | deep pan | stuffed | sourdough | gluten free | hand tossed | wholewheat | cheese burst | thin and crispy | cauliflower | Chicago style | classic | thick | Roman | New York style
    questions: |
      Which crust would you like?
      Base?
      Select a dough.
      What sort of base should it be made on?
      Crust type
      How does the customer like the crust?
      We do several bases, which do you prefer?
      Tell me your crust choice.
    phrases: |
      on a {} base
      {} crust
      using the {} dough
      crust [should be|has to be] {}
      {} for the base
    replies: |
      I always get {}
      {} if there's any left
      hmm, {} I guess
  quantity:
    maker: count
    questions: |
      How many pizzas?
      Quantity
      How many should we bake?
      Enter the number of pizzas.
      How many pies is the order for?
      What number of pizzas does the customer need?
      Could you tell me how many you'd like to order?
      Pizza count?
    phrases: |
      {} pizzas
      {} of them
      quantity {}
      {} pies in all
      times {}
    replies: |
      {} ought to do it
      make it {}
      we'll take {}
  people:
    maker: count
    questions: |
      How many people are eating?
      Headcount?
      How many mouths are we feeding?
      Give the number of diners.
      How big is your group?
      Number of people
      For how many guests is the customer ordering?
      So I can pack plates, how many of you are there?
    phrases: |
      to feed {}
      for {} [people|hungry adults|guests]
      there are {} of us
      {} people eating
      shared between {}
    replies: |
      {} including me
      we're {} tonight
      about {} of us
  address:
    maker: address
    questions: |
      Where should we deliver?
      Delivery address
      Where's the driver going?
      Type your address, please.
      What address is the order for?
      Where does the customer want the food brought?
      Your address?
      Could I take the house number and street?
    phrases: |
      [delivered|sent] to {}
      [I'm|we're] at {}
      address is {}
      bring it round to {}
      {} is the address
    replies: |
      it's {}, ring the top bell
      we live at {}
      {}, round the back
openers: |
  I'd like to order pizza
  hey can I get a delivery
  starving, need food
  Hello, are you still taking orders? I want to place one
  pizza order please
  Kindly take my order
  can't be bothered cooking so I'm ordering in
  yo hook me up with some pizza
messages: |
  {pizza} with {add_toppings} but no {remove_toppings} [please|thanks|]
  take the {remove_toppings} off and put {add_toppings} on [instead|]
  can you swap the {remove_toppings} for {add_toppings} on a {size} {pizza}?
  I'd like {add_toppings} in place of the {remove_toppings}
  {add_toppings} yes, {remove_toppings} absolutely not
  {remove_toppings} left off and {add_toppings} added, on a {crust} base
  My wife hates {remove_toppings} so skip that. She does love {add_toppings} though, so pile it on.
  hold the {remove_toppings}, double {add_toppings}, send to {address}
  {quantity} pizzas for {people} [people|kids|of us]
  there's {people} of us so I reckon {quantity} {size} ones
  we've got {people} coming over for the game, gimme {quantity} {pizza}
  Kindly send {quantity} nos. {pizza} to {address}, we are {people} members
  I'll take {quantity}, it's to feed {people}
  {people} eating, {quantity} pies, {crust} crust
  would {quantity} pizzas stretch to {people} teenagers? if so order them
  [whatever you do|for the love of god|please] don't put {remove_toppings} on it
  could I get a bit of {add_toppings} on that
  feeding {people}, what do you suggest?
  put me down for {quantity} [please|mate|]
  I'm allergic to {remove_toppings}, can the {pizza} be done without?
  a {size} one smothered in {add_toppings}
  dinner for {people} at {address}
  not {~size}, {size}
  change the {~pizza} to a {pizza} [sorry|if it's not in the oven yet|]
  {crust} base instead of {~crust}
  I said {~quantity} pizzas but make that {quantity}
  don't go to {~address}, we've moved. It's {address} now
  if you're out of {~crust} then fine, {crust} it is
  we were going to be {~people} but now it's {people} of us
  had the {~pizza} last time and wasn't keen, I'll try the {pizza}
  I've got a {~percent} off voucher, can I use it on {quantity} {size} pizzas
  {address}, buzzer {~count} is broken so knock
  a {pizza} please, I've only got {~money} cash on me
  my flatmate swears by {~crust} but I want {crust}
  been up for {~count} hours working and I need a {size} {pizza} in my life
  {quantity} {size} {pizza} {address}
  {pizza}, {crust}, no {remove_toppings}
  {size} {crust} + {add_toppings}
  {quantity} x {pizza}
  Hi there. It's my daughter's birthday and we have {people} children to feed. Could you do {quantity} {pizza} pizzas?
  Last order came cold. I'll give you one more chance, {size} {pizza} to {address}.
  Evening! I'm after {pizza=the spiciest one you do}. On a {crust} base if that's possible.
  Just got home and the fridge is empty. Do you come out as far as {address}? I'd want a {pizza}.
  do you do the {pizza} in {size}? I'll have that
  {size=the biggest you've got}, with {add_toppings}
empty: |
  are you open past {~time}?
  is the {~percent} student discount still on
  my last order took {~short_duration}, that's a joke
  do you take cash
  why is delivery {~money} now
  the driver, {~first_name}, was lovely
  can I see the menu first
  I've rung {~count} times and nobody picks up
  my friend had the {~pizza} and said the box was crushed
  hang on, asking the others
  is your kitchen nut free?
  is the branch at {~address} closed for good
  definitely not {~size}, let me think
  code {~code} isn't working
