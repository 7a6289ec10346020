slots:
  treatment:
    values: roller blinds | Roman shades | venetians | eyelet curtains | plantation shutters | vertical blinds | voile panels | pinch pleat drapes | honeycomb shades | blackout rollers | cafe curtains | day and night blinds
    questions: |
      What would you like at the windows?
      Which style of blind or curtain?
      Product
      Choose a window treatment.
      Type of covering to be made to measure
      How do you plan to keep the sun out?
      What shall our workroom run up?
      What's going in your basket?
    phrases: |
      I'm after {}
      {} made to measure
      a set of {}
      we'd love some {}
      {} would finish the room
    replies: |
      thinking {}
      {} throughout
  fabric_colour:
    maker: colour
    questions: |
      What colour should the main fabric be?
      Which shade for the body of the cloth?
      Fabric colour
      Pick the main colour.
      Colour of the face material
      What hue should dominate?
      Which swatch won for the large expanse?
      Ignoring any decoration, what tone overall?
    phrases: |
      in {} fabric
      the cloth in {}
      {} as the main colour
      mostly {}
      on a {} background
    replies: |
      the {} swatch
      {} all over
  trim_colour:
    maker: colour
    questions: |
      What colour should the trim be?
      Which shade for the edging?
      Trim colour
      Pick a colour for the border.
      Colour of the decorative braid
      What contrast runs round the outside?
      What hue for the finishing touches?
      Which ribbon shall we stitch down the sides?
    phrases: |
      edged in {}
      with {} trim
      a {} border
      {} for the piping
      tassels in {}
    replies: |
      a touch of {}
      {} to pick up the cushions
  window_count:
    maker: count
    questions: |
      How many windows are we covering in total?
      What's the overall number of windows?
      Total windows
      Count every window in the order.
      Quantity of openings to be dressed
      How many recesses must we measure altogether?
      How many sets make up the whole job?
      All told, how many frames are bare?
    phrases: |
      {} windows in all
      for {} windows
      {} to dress altogether
      the order covers {} openings
      total of {} windows
    replies: |
      {} counting the landing
      all {}
  motorised_count:
    maker: count
    questions: |
      How many should be motorised?
      How many need an electric motor?
      Motors
      Say how many are to be powered.
      Quantity of units with electric drive
      How many should move at the press of a button?
      How many won't be pulled by hand?
      How many must obey your smart speaker?
    phrases: |
      {} of them motorised
      motors on {}
      make {} electric
      {} with a remote
      I want {} working from the app
    replies: |
      only {}, the high ones
      {} if they're battery
  measuring_date:
    maker: date
    questions: |
      When can we come and measure?
      What day suits for the measuring visit?
      Measuring date
      Book a day for taking sizes.
      Date of the home measuring appointment
      When may our adviser call with the tape?
      When shall we bring the pattern books?
      When could someone check your dimensions?
    phrases: |
      measure up {}
      send someone to take sizes {}
      {} for the measuring
      bring samples round {}
      the adviser can visit {}
    replies: |
      I'm in {}
      {} after school
  needed_by:
    maker: date
    questions: |
      When do they need to be hung by?
      What's your deadline?
      Needed by
      Give the latest date for completion.
      Date by which the finished goods must be up
      How long have our seamstresses got?
      When would it become too late?
      What's the cut-off for having everything in place?
    phrases: |
      hung by {}
      they must be up before {}
      {} is the deadline
      finished no later than {}
      ready for {}
    replies: |
      {} at the outside
      any time up to {}
openers: |
  we've just moved and the windows are bare
  Do you make to measure?
  hi I saw your showroom
  Seeking a quote for window dressings
  the street can see right in
messages: |
  {fabric_colour} {treatment} with {trim_colour} trim
  {treatment} for {window_count} windows please
  {window_count} windows, {motorised_count} motorised
  I'd like motors on {motorised_count} of the {window_count}.
  Measure {measuring_date}, hang by {needed_by}.
  To have them up by {needed_by}, is measuring {measuring_date} early enough? That's when I'm home.
  Would a {trim_colour} fringe look silly on {fabric_colour} velvet? It's what I want.
  walls are {~colour} so I've picked {fabric_colour} for the cloth
  Take down the tatty {~treatment} and give us {treatment}
  keep the fabric, alter the edging to {trim_colour}
  The house has {~count} floors but we're only doing {window_count} windows
  nobody turned up to measure {~past_date}. Rebook me for {measuring_date}
  baby due soon!! {treatment} needed before {needed_by}
  I ordered {fabric_colour} material. This is plainly {~colour}.
  pls you come measure {measuring_date}, is {window_count} window
  can the cloth be {fabric_colour=duck egg}
  Actually {motorised_count} electric, I miscounted when I said {~count}
  No trim. Plain {fabric_colour} {treatment}.
  My mother can't manage cords, so we'd be grateful for {motorised_count} with remote control by {needed_by}.
  border {trim_colour}; body {fabric_colour}; qty {window_count}
  as long as they're hanging by {needed_by=Christmas Eve} I'm happy
  what would {treatment} cost me
  been going back and forth all week between that and {~treatment} but its {treatment} final answer
  Could the lady with the swatches drop in {measuring_date}? Interested in {treatment}.
  deadline's moved up to {needed_by}, was {~date}
  those {treatment=slatted wooden things} in your window, for {window_count} windows
empty: |
  are the cords child safe
  my carpet is {~colour} if that matters
  I grew up with {~treatment} and hated dusting them
  does your sale end {~date}?
  rang {~count} times this morning
  can they go in the washing machine
  what does pattern repeat mean
  was that your {~colour} van outside?
