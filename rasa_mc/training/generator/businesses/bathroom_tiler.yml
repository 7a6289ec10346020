slots:
  wall_tile:
    values: white metro | zellige | marble | glass mosaic | gloss ceramic | porcelain | travertine | fish scale | kit kat | terrazzo | sage subway | large format
    questions: |
      Which tiles are going on the walls?
      What have you chosen for the walls?
      Wall tile
      Name the wall tiling.
      Tile to be fixed to vertical surfaces
      What will you see at eye level?
      What goes behind the basin and mirror?
      What should surround the tub?
    phrases: |
      {} on the walls
      walls in {}
      {} up to the ceiling
      a splashback of {}
      line the shower sides with {}
    replies: |
      the {} ones
      {}, brick bond
  floor_tile:
    values: slate | encaustic | marble | hexagon mosaic | wood effect | porcelain | limestone | quarry | non-slip ceramic | terrazzo | chequerboard | penny round
    questions: |
      Which tiles are going on the floor?
      What have you chosen for the floor?
      Floor tile
      Name the floor tiling.
      Tile to be laid on the horizontal surface
      What will you be standing on?
      What goes beneath the bath mat?
      What will your toes touch?
    phrases: |
      {} on the floor
      floor in {}
      {} underfoot
      replace the lino with {}
      {} over the heated screed
    replies: |
      we found some {}
      {}, laid diagonally
  grout_colour:
    maker: colour
    questions: |
      What colour grout?
      Which shade for the joints?
      Grout
      Pick a grout colour.
      Colour of the jointing compound
      What should fill the gaps?
      How should the lines in between look?
      What tint for the seams?
    phrases: |
      {} grout
      grouted in {}
      {} for the joints
      with {} lines between
      point it in {}
    replies: |
      {} hides the dirt
      maybe {}
  boxes_bought:
    maker: count
    questions: |
      How many boxes did you buy?
      How many boxes of tiles are there in all?
      Boxes bought
      Count all the boxes you purchased.
      Total quantity of cartons supplied by the customer
      How many packs were on the pallet?
      What does the delivery note add up to?
      How much stock came from the shop?
    phrases: |
      I bought {} boxes
      {} boxes in total
      we ordered {} packs
      {} cartons were delivered
      there's {} boxes altogether
    replies: |
      {} all in
      receipt says {}
  boxes_damaged:
    maker: count
    questions: |
      How many boxes are damaged?
      How many boxes have broken tiles?
      Boxes damaged
      Count the spoiled boxes.
      Quantity of cartons unfit for use
      How many packs rattle?
      How many are write-offs?
      How much stock has to go back to the shop?
    phrases: |
      {} boxes are smashed
      {} arrived broken
      the courier dropped {} packs
      chips in {} of the boxes
      {} cartons are unusable
    replies: |
      {}, unfortunately
      at least {}
  tiler_start:
    maker: date
    questions: |
      When should tiling start?
      What day do you want me to begin?
      Start date
      Choose the first day of tiling.
      Date on which the tiler commences
      When shall I turn up with my trowel?
      When's the room mine?
      From when can you do without a shower?
    phrases: |
      start tiling {}
      you can begin {}
      {} for your first day
      I'd like you here {}
      the room's ready for you {}
    replies: |
      from {}
      {} if you're free
  plumber_date:
    maker: date
    questions: |
      When is the plumber coming?
      What day is the suite being connected?
      Plumber's date
      Tell me the day of the plumber's visit.
      Date on which the second fix is booked
      When do the taps and toilet go in?
      When's the other tradesman due?
      When does the water get hooked up?
    phrases: |
      the plumber comes {}
      plumber's booked for {}
      {} is when the suite goes in
      second fix is {}
      the loo gets connected {}
    replies: |
      he said {}
      {} if he shows up
openers: |
  bathroom needs tiling
  Are you a tiler?
  Looking to get our en suite retiled
  hi, wet room job if you want it
  what's your rate per square metre
messages: |
  {wall_tile} walls, {floor_tile} floor, {grout_colour} grout
  We'll walk on {floor_tile} and have {wall_tile} round the bath.
  Can you start {tiler_start}? The plumber is due {plumber_date}.
  plumber {plumber_date}, you {tiler_start}
  I bought {boxes_bought} boxes and {boxes_damaged} are cracked.
  {boxes_damaged} out of {boxes_bought} packs came in pieces, is it still enough
  Leave the walls painted, only the floor, in {floor_tile}.
  The bath is {~colour}, so I think {grout_colour} for grout.
  chip off the old {~wall_tile} and hang {wall_tile}
  I have {boxes_bought} boxes of {floor_tile} for the floor.
  Electrician's in {~date}, then you could begin {tiler_start}.
  This grout has dried {~colour}. We agreed on {grout_colour}.
  for wall I buyed {wall_tile}, {boxes_bought} box
  plumber slipped from {~date} to {plumber_date}, just so you know
  does {floor_tile} need sealing once it's down on our floor
  grout in {grout_colour=something that won't show mould}
  Might you be available {tiler_start} to fix {wall_tile} to our shower walls?
  shop suggested {~count} boxes, I got {boxes_bought}
  opened them all up last night and {boxes_damaged} boxes are no good gutted
  {~floor_tile} is too slippy for Dad so the floor will be {floor_tile}
  start {tiler_start}; grout {grout_colour}; {boxes_bought} boxes on site
  those {wall_tile=little wobbly green ones} behind the sink
  Will it have set in time for the toilet going back in {plumber_date}?
  Is {grout_colour} grout too much with {wall_tile} on the walls? I've set my heart on it.
  none broken, all {boxes_bought} boxes fine
  recount: {boxes_damaged} damaged. Could you still come {tiler_start}?
empty: |
  can you tile over tiles
  the pub toilets have {~wall_tile}, looks grim
  our towels are {~colour}
  I've had {~count} tilers ghost me
  do you cut outside? worried about dust
  the tile shop reopens {~date} apparently
  is adhesive included
  I'd never put {~floor_tile} in a bathroom
