slots:
  item_wanted:
    values: pendant | floor lamp | chandelier | wall sconce | track light | desk lamp | lantern | flush mount | picture light | spotlight bar | LED strip | bedside lamp
    questions: |
      What light would you like to buy?
      Which fitting are you shopping for?
      Item wanted
      Choose the product to order.
      Type of luminaire being purchased
      What shall we wrap up for you?
      What would brighten the place?
      What do you hope to leave with?
    phrases: |
      I'd like to buy a {}
      looking for a {}
      a {} is on my list
      send me the {}
      do you sell a {}
    replies: |
      a nice {}
      {}, something simple
  item_returned:
    values: pendant | table lamp | chandelier | wall sconce | uplighter | desk lamp | ceiling fan | lampshade | dimmer switch | arc lamp | downlight | porch lantern
    questions: |
      What are you returning?
      Which fitting is coming back to us?
      Item returned
      Name the product to be refunded.
      Type of goods being sent back
      What turned out to be a mistake?
      What's in the box on its way to our warehouse?
      Which one disappointed you?
    phrases: |
      returning the {}
      refund my {}
      the {} is going back
      I regret the {}
      take the {} off my hands
    replies: |
      that {} from last week
      the {}, still boxed
  finish:
    values: brushed brass | chrome | matt black | antique bronze | copper | satin nickel | smoked glass | rattan | pewter | rose gold | white enamel | oak
    questions: |
      Which finish would you like?
      What should the new fitting be made of?
      Finish
      Select a metal or material.
      Surface treatment of the ordered item
      What would match your door handles?
      Shiny, dull or natural?
      How should the outside look?
    phrases: |
      in {}
      a {} finish
      {} to match the taps
      the {} version
      it must be {}
    replies: |
      {} looks smartest
      got any {}
  fitting_quantity:
    maker: count
    questions: |
      How many fittings do you want?
      How many lights shall I order?
      Quantity
      Enter the number of fixtures.
      Number of complete units purchased
      How many boxes will you carry home?
      How many spots will the electrician wire up?
      Just the one, or a set?
    phrases: |
      {} fittings
      I'll take {} of them
      qty {}
      {} matching lights
      we have {} ceiling points to fill
    replies: |
      {} for now
      make that {}
  bulbs_each:
    maker: count
    questions: |
      How many bulbs should each fitting take?
      How many bulbs per light?
      Bulbs each
      Enter the lampholders per fixture.
      Number of sockets on a single unit
      How many arms should it have?
      How many heads apiece?
      How many glowing bits on any one of them?
    phrases: |
      {} bulbs each
      the {} arm design
      with {} heads apiece
      {} sockets per fitting
      each one taking {} bulbs
    replies: |
      {} on each
      {} is bright enough
  ceiling_height:
    values: 2.4m | 8ft | 3 metres | nine feet | 270cm | 10 ft | 2.2 m | 3.5m | 7ft 6 | 2600mm | twelve foot | 4 m
    questions: |
      How high is your ceiling?
      What's the floor to ceiling measurement?
      Ceiling height
      Measure the height of the room.
      Vertical clearance of the space
      How far overhead is the plaster?
      How lofty is it in there?
      What headroom do you have?
    phrases: |
      the ceiling is {}
      {} ceilings
      the room's {} tall
      {} floor to ceiling
      we've {} of headroom
    replies: |
      standard {}
      {} at the highest point
  cable_drop:
    values: 60cm | 1m | 2ft | 90 cm | 1.5 metres | 18 inches | 450mm | three feet | 1.2m | 30" | half a metre | 2 m
    questions: |
      How long should the drop be?
      How far down should it hang?
      Drop
      Give the cable length.
      Length of the suspension cord
      Where shall we cut the chain?
      How much should it dangle?
      What distance between rose and shade?
    phrases: |
      a {} drop
      hanging down {}
      {} of flex
      shorten the chain to {}
      suspended by {} of cord
    replies: |
      cut it at {}
      {} clears our heads
openers: |
  I need some new lights
  Hi, is this the lamp shop?
  our dining room is so gloomy
  browsing your lighting range
  Could you advise on a fitting?
messages: |
  One question, do you have the {item_wanted} in {finish}? I'd like it.
  {item_wanted} x {fitting_quantity}, {finish}
  Exchange my {item_returned} for a {item_wanted} please.
  I'd rather have a {item_wanted}, so the {item_returned} is coming back.
  {fitting_quantity} fittings with {bulbs_each} bulbs each
  The {bulbs_each} bulb model, and I need {fitting_quantity} of those.
  Ceiling {ceiling_height}, drop {cable_drop}.
  is {cable_drop} of cable ok in a room {ceiling_height} high? thats what id like
  The {item_returned} buzzes like a wasp and I want my money back.
  keeping the {~item_returned}, returning only the {item_returned}
  The table is {~cable_drop} wide and the light should hang down {cable_drop}.
  {~finish} shows fingerprints, go with {finish}
  I search {item_wanted} for room with ceiling {ceiling_height}
  We seat {~count} at dinner, so something with {bulbs_each} arms
  bump the order up to {fitting_quantity} lights from {~count}
  Our hall rises to {ceiling_height}; would you kindly suggest a {finish} {item_wanted}?
  want {item_wanted=one of those bendy reading things}
  what drop do you recommend under {ceiling_height} ceilings
  {finish}, {bulbs_each} lamp, {cable_drop} chain
  wife hates the {item_returned} so thats going back and she wants {finish} whatever we get
  I'll have {fitting_quantity=a pair} for over the island
  Already own a {~item_wanted}. What I lack is a {item_wanted}.
  Cord came at {~cable_drop} though I specified {cable_drop}.
  Can {fitting_quantity} lights run off one dimmer? Buying that many in {finish}.
  RETURN {item_returned} ORDER {item_wanted} QTY {fitting_quantity}
  ceiling's really {ceiling_height}, the {~ceiling_height} I gave was the garage
empty: |
  are bulbs included
  the {~item_returned} I got years ago is still going strong
  what's warm white versus cool white?
  we had {~count} power cuts this month
  how do you clean {~finish}
  my ladder is {~ceiling_height} long
  do you offer installation
  is it safe for a bathroom
