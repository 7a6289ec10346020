slots:
  piece:
    values: mug | salad bowl | teapot | bud vase | butter dish | set of coasters | planter | milk jug | serving platter | candle holder | lidded jar | tagine
    questions: |
      What are you making?
      Which pot is this about?
      Item
      Name the piece.
      Type of object to be fired
      What should we look for on the shelf?
      So what came out of your lump of mud?
      Describe the thing you shaped.
    phrases: |
      I threw a {}
      it's for my {}
      the {} is ready for the kiln
      I've been hand-building a {}
      {} is what I made
    replies: |
      a rather wonky {}
      it's meant to be a {}
  inner_glaze:
    values: clear gloss | celadon | tenmoku | honey | tin white | floating blue | oatmeal | shino | glossy black | sea green | pale amber | chun
    questions: |
      Which glaze goes on the inside?
      What would you like it lined with?
      Liner glaze
      Pick a finish for the interior.
      Glaze applied to the inner surface
      What coating will the food touch?
      When you peer down into it, what should you see?
      And the colour within?
    phrases: |
      {} on the inside
      line it with {}
      interior in {}
      pour {} into it
      with {} where the food sits
    replies: |
      {} for that bit
      something safe like {}
  outer_glaze:
    values: copper red | celadon | tenmoku | satin matte | wood ash | floating blue | oatmeal | shino | turquoise crackle | speckled cream | cobalt | rusty iron
    questions: |
      Which glaze goes on the outside?
      How do you want the exterior finished?
      Outer glaze
      Choose the outside colour.
      Glaze applied to the external walls
      What coating will your palms touch?
      Seen from across the room, what shade should it be?
      And for the outward face?
    phrases: |
      {} on the outside
      exterior dipped in {}
      brush {} round the outer wall
      the outside should be {}
      with {} as the outer coat
    replies: |
      I liked the {} test tile
      go with {}
  drop_off_date:
    maker: date
    questions: |
      When will you bring your work in?
      What day are you leaving it with us?
      Drop-off
      Give the hand-in date.
      Date on which the unfired ware is delivered to the studio
      When should we expect you and your box of greenware?
      From when do we need to clear shelf space?
      When does it arrive here?
    phrases: |
      dropping it off {}
      I'll bring it in {}
      {} is when I can hand it over
      it'll be with you {}
      leaving it at your desk {}
    replies: |
      should be dry by {}
      I can pop in with it {}
  collection_date:
    maker: date
    questions: |
      When will you collect it?
      What day do you need it back?
      Pick-up
      Set a collection date.
      Date on which the fired ware is returned to its maker
      How soon must the kiln have cooled?
      What's our deadline?
      When does it go home?
    phrases: |
      collecting {}
      I need it back by {}
      {} for pick-up
      have it finished for {}
      I'd fetch it {}
    replies: |
      {} if it's cool by then
      no later than {}
  clay_body:
    values: stoneware | porcelain | terracotta | white earthenware | grogged crank | paper clay | B-Mix | bone china | speckled buff | raku clay | black stoneware | red earthenware
    questions: |
      Which clay did you use?
      What is it made from?
      Clay
      Specify the clay body.
      Ceramic material of the work
      What does the bag say?
      What stuff have you been wedging?
      Tell me the raw material.
    phrases: |
      made of {}
      I work in {}
      {} is the body
      from a bag of {}
      thrown in {}
    replies: |
      the label says {}
      ordinary {}
  clay_weight:
    maker: weight
    questions: |
      How much does your work weigh?
      How heavy is it?
      Weight
      Weigh it and enter the result.
      Mass of the ware, used to price the firing
      What do the scales read?
      We charge by heft, so what figure do I put?
      Weight before firing?
    phrases: |
      it weighs {}
      {} bone dry
      comes to {} on my scales
      about {} of work
      weighing in at {}
    replies: |
      a shade over {}
      {} give or take
openers: |
  do you fire other people's pots
  I'd like some kiln space
  Glazing service enquiry
  hello, home potter here with no kiln
  can you glaze and fire something for me
messages: |
  {clay_body} {piece}, {clay_weight}
  {inner_glaze} in, {outer_glaze} out
  Could my {piece} be {outer_glaze} outside and {inner_glaze} inside, please?
  if i get it to you {drop_off_date} any hope of having it again {collection_date}
  It's a present, so I must have it by {collection_date}. The earliest I can deliver is {drop_off_date}.
  I made a {piece} out of {clay_body} and would like it fired.
  what do you charge for {clay_weight} of {clay_body}
  leave the outside bare, only {inner_glaze} as a liner
  scrap the {~outer_glaze}, I saw {outer_glaze} on the outside of someone's pot and want that
  I am make one {piece}, is weight {clay_weight}, when is possible the oven?
  The ticket says {~clay_body}. That's wrong, it's {clay_body}, and the temperature matters!
  pickup {collection_date} pls
  My {~piece} came out beautifully last time, so now I have a {piece} for you
  with the crate it's {~weight} but the pot alone is {clay_weight}
  Bringing a {piece} {drop_off_date}.
  will {outer_glaze} run if it's on the exterior of my {piece}
  can't get there {~date} after all, I'll hand it in {drop_off_date}
  Dear all, my daughter has modelled a {piece=little hedgehog} in {clay_body}. We could call for it {collection_date}.
  kiln booking {drop_off_date} drop / {collection_date} collect / {clay_weight}
  exterior {outer_glaze}, still dithering over the interior
  you put the wrong thing inside my {piece}, I asked for {inner_glaze} there
  keep it for me from {drop_off_date} until {collection_date}
  It's {clay_body}, and I'd like {inner_glaze} on the inside.
  anything like {outer_glaze=a dark mossy green} for the outer walls would be lovely
  so its a big {piece} like {clay_weight} and my brother can run it over to you {drop_off_date} is that ok
  Is {clay_body} all right in your kiln? That's what mine is.
empty: |
  how much can the kiln shelves bear, {~weight}?
  I've never tried {~clay_body}
  the {~piece} in your window is gorgeous
  who invented {~outer_glaze} anyway
  what's the difference between bisque and glost
  your newsletter dated {~past_date} had a typo
  do you lend aprons
  please, anything but {~inner_glaze}
