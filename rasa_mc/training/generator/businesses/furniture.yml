slots:
  piece:
    values: sofa | dining table | wardrobe | bookcase | bed frame | desk | chest of drawers | sideboard | armchair | coffee table | TV unit | bunk bed | shoe rack | corner couch | dresser | bench | filing cabinet | almirah | nightstand
    questions: |
      What piece of furniture are you looking for?
      Item?
      What are you shopping for?
      Name the product you want.
      Which piece is the customer interested in?
      Furniture type
      What can I help you find in our range today?
      What would you like to buy?
    phrases: |
      [specifically|namely] a {}
      I'm after a {}
      a {} is what we need
      looking at your {} range
      for a new {}
    replies: |
      we badly need a {}
      some sort of {}
      a {}, nothing fancy
  material:
    values: oak | walnut | pine | leather | velvet | rattan | glass | teak | marble | bamboo | mango wood | brushed steel | linen | reclaimed timber | sheesham | birch ply | faux suede
    questions: |
      What material would you like?
      Material
      What should it be made of?
      Choose a wood, metal or fabric.
      Which finish does the customer prefer?
      Made from?
      Have you a particular material in mind?
      What do you want it built or covered in?
    phrases: |
      in {}
      made [of|from] {}
      with a {} finish
      {} for the material
      preferably real {}
    replies: |
      I'm leaning towards {}
      {}, it wears well
      has to be {}
  width:
    values: 120 cm | 80cm | 2 metres | 6 feet | 48 inches | 1.5m | 90 cm | 5ft | 1800mm | 36" | 200cm | 60 cm | four feet | 72 in | 2.4 m | 150 centimetres
    questions: |
      How wide should it be?
      Width
      What's the measurement from side to side?
      Enter the width you need.
      How much room is there across?
      What width does the customer want?
      Across?
      Could you measure left to right for me?
    phrases: |
      {} wide
      {} across
      with a width of {}
      {} side to side
      width {}
    replies: |
      the gap is {}
      about {} across
      {} give or take
  height:
    values: 75 cm | 180cm | 2 metres | 6 feet | 30 inches | 1.2m | 90 cm | 7ft | 2100mm | 42" | 200cm | 45 cm | three feet | 72 in | 1.8 m | 110 centimetres
    questions: |
      How tall should it be?
      Height
      What's the measurement from floor to top?
      Enter the height you need.
      How high can it stand?
      What height does the customer want?
      How high?
      Could you measure top to bottom for me?
    phrases: |
      {} [tall|high]
      standing {} off the floor
      with a height of {}
      {} top to bottom
      height {}
    replies: |
      {} would clear the ceiling
      roughly {} tall
      I measured {}
  room:
    values: living room | bedroom | kitchen | hallway | home office | nursery | conservatory | dining room | guest room | lounge | den | basement | balcony | study | loft | playroom
    questions: |
      Which room is it for?
      Room?
      Where in the house will it go?
      Tell me the space you're furnishing.
      What room is the customer fitting out?
      Intended room
      Whereabouts in your home will it live?
      Where should our team place it?
    phrases: |
      for [the|our|my] {}
      to go in the {}
      we're doing up the {}
      it'll live in the {}
      the {} is where it's going
    replies: |
      it's for the {}
      our {}, once it's painted
      {} most likely
  deposit:
    maker: money
    questions: |
      How much would you like to pay up front?
      Deposit
      What can you put down today?
      State your down payment.
      What initial payment is the customer making?
      Advance amount?
      How large a deposit were you thinking of?
      What will you pay at the time of ordering?
    phrases: |
      {} [down|up front]
      with a deposit of {}
      paying {} now
      {} as advance
      first payment of {}
    replies: |
      I can put down {}
      {} right away
      let's say {} to start
  monthly_payment:
    maker: money
    questions: |
      How much can you pay each month?
      Monthly payment
      What instalment would be comfortable?
      State your monthly amount.
      What will the customer repay per month?
      EMI amount?
      On finance, what would you like each payment to be?
      What should the regular direct debit be?
    phrases: |
      {} [a|per] month
      instalments of {}
      paying {} monthly
      with an EMI of {}
      repayments around {}
    replies: |
      I could manage {}
      {} each payday
      around {} a month
  delivery_date:
    maker: date
    questions: |
      When would you like it delivered?
      Delivery day?
      Which day will someone be in for the van?
      Book a delivery date.
      When does the customer want it?
      Date of delivery
      What day suits you for our team to bring it?
      When shall we drop it round?
    phrases: |
      delivered on {}
      bring it on {}
      to come on {}
      I'm home for the van on {}
      {} for delivery
    replies: |
      I've got {} off
      {} works
      could you do {}
openers: |
  I'm looking for some furniture
  just moved and the place is empty
  Hi, can you help me choose something
  do you do made to measure? I want to order
  need a new piece for the house
  I am interested in purchasing from your catalogue
  shopping for furniture on finance
  want to place an order
messages: |
  {piece} {width} wide and {height} tall
  got a {piece} that's {height} high by {width} across?
  the width needs to be {width} and the height {height}
  {height} floor to top, {width} side to side, in {material}
  it's for an alcove in the {room}, so {width} across and {height} up
  Height should be {height} and breadth {width}, please do the needful
  tall as {height}, wide as {width}, can you build that
  {width} is the width, {height} is how tall
  I can put {deposit} down and pay {monthly_payment} a month
  {monthly_payment} monthly after a {deposit} deposit for the {piece}?
  how about {deposit} now then instalments of {monthly_payment}
  EMI of {monthly_payment} is fine, advance I will give {deposit}
  up front {deposit}, per month {monthly_payment}
  to get the repayments to {monthly_payment} I'll pay {deposit} on ordering
  {deposit} to start with and {monthly_payment} every month after that, {material} {piece}
  need a {piece} around {width} wide for the {room}
  sloping ceiling so {height} tall is all that fits
  could I have the {piece} for {monthly_payment} a month
  will {deposit} do as a deposit
  anything in {material} that stands {height} high?
  I've {width} between the door and the window
  I've saved {deposit} to put down on a {piece}
  {material} rather than {~material}, we have cats
  measured again and it's {width} wide, not {~width}
  can't do {~delivery_date}, bring it on {delivery_date}
  it's not for the {~room} any more, it's going in the {room}
  lower my monthly from {~monthly_payment} to {monthly_payment}
  we came in for a {~piece} but actually want a {piece}
  {~height} is too tall, go for {height}
  my old one was {~material} and fell apart, so {material} this time
  we get the keys on {~date} so deliver on {delivery_date}
  the {piece} listed at {~money}, I'd pay {deposit} up front
  I want a {piece} to go beside the {~piece} I already own
  the door's only {~width} but the {piece} itself should be {width} wide
  {material} {piece} W {width} H {height}
  {piece} {room} {delivery_date}
  dep {deposit}, {monthly_payment}/month
  {piece}, {material}
  We've just had the {room} redone. Now it needs a {piece}. I was picturing {material}.
  Hello, my in-laws are visiting soon. Is there any {piece} you could deliver on {delivery_date}?
  I've been to three shops already. Nobody has a {piece} that's {width} wide. Do you?
  Money's tight at the moment. I can do {monthly_payment} a month. It's for a {piece} in the {room}.
  {delivery_date} would be ideal for the {material} {piece}
  I need {piece=something to store shoes in} for the {room}
  {material=any dark wood} is fine for the {piece}
empty: |
  does it come flat packed
  is the guarantee really {~duration}?
  will you take my old {~piece} away
  assembly costs {~money}? seriously?
  I haven't got a tape measure handy
  is the finance still {~percent} APR
  we're up {~count} flights of stairs, is that ok
  can I get fabric swatches posted
  does the sale end on {~date}
  please no {~material}
  where's your nearest showroom
  spoke to {~first_name} in store, very helpful
  do you run a credit check
  just browsing for now
