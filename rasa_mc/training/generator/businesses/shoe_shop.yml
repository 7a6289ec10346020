slots:
  style:
    values: loafers | brogues | ankle boots | trainers | ballet flats | wellies | court shoes | sandals | hiking boots | espadrilles | clogs | high tops | mules
    questions: |
      What kind of shoes are you after?
      Style?
      Tell me the type of footwear.
      Which shoes does the customer want?
      What can we put on your feet today?
      Shoe type
      Which style is this about?
    phrases: |
      [looking at|I'm keen on] the {}
      in the {} range
      it's about {}
      style wise {}
    replies: |
      probably {} this time
      {}, mine have fallen apart
  bought_size:
    values: 3 | 4.5 | 5 | 6 | UK 7 | 7.5 | US 8 | 9 | 10.5 | 11 | EU 38 | 41 | 44
    questions: |
      What size did you buy?
      Current size?
      Which size is the pair you have now?
      Size being returned
      Read me the size on the box.
      What size was the customer sent?
      Which size didn't fit?
    phrases: |
      I [bought|ordered] a {}
      the pair I have is a {}
      sending back size {}
      {} is what arrived
    replies: |
      box says {}
      I went for {}, silly me
  wanted_size:
    values: 3.5 | 4 | 5.5 | 6.5 | UK 8 | 8.5 | US 9 | 10 | 12 | EU 37 | 39 | 42 | 45
    questions: |
      What size do you need?
      New size?
      Which size should we send out?
      Replacement size
      Pick the size you'd like to try next.
      What size does the shopper want instead?
      Which size shall I look for in the stockroom?
    phrases: |
      I need a {}
      [swap|exchange] for size {}
      send out a {}
      {} would fit me
    replies: |
      let's try {}
      {} ought to do it
  material:
    values: suede | patent leather | canvas | nubuck | mesh | vegan leather | satin | rubber | calfskin | velvet | sheepskin | Gore-Tex
    questions: |
      What should they be made of?
      Material?
      Choose an upper.
      Do you have a fabric or leather in mind?
      Preferred finish
      Which material does the buyer like?
      What are the uppers to be?
    phrases: |
      in {}
      made [of|from] {}
      with {} uppers
      {} finish
    replies: |
      {} wears best I find
      got to be {}
  width:
    values: narrow | extra wide | standard | wide | EE | 4E | slim | regular | EEE | medium | extra narrow | broad
    questions: |
      What width fitting do you take?
      Width?
      How broad are your feet?
      Fitting
      State the shoe width.
      Which width suits the wearer?
      What fit do you need across the foot?
    phrases: |
      {} fit
      in a {} fitting
      width {}
      my feet measure as {}
    replies: |
      I was measured as {}
      {} usually
  upper_colour:
    maker: colour
    questions: |
      What colour shoes?
      Main colour?
      Which shade would you like the uppers in?
      Shoe colour
      Choose the colour of the shoe itself.
      What colour pair does the customer want?
      Laces aside, what colour should they be?
    phrases: |
      the shoes in {}
      a {} pair
      shoe colour {}
      {} on the main part
    replies: |
      {} goes with my suit
      do them in {}
  lace_colour:
    maker: colour
    questions: |
      What colour laces?
      Laces?
      Which shade of shoelace shall we thread in?
      Lace colour
      Pick a colour for the laces.
      What laces does the customer prefer?
      How would you like the laces coloured?
    phrases: |
      with {} laces
      laces in {}
      laced in {}
      {} for the shoelaces
    replies: |
      {} for a bit of contrast
      just plain {} ones
openers: |
  I need some new shoes
  these don't fit
  can you check stock on a pair
  hiya, footwear question
  my feet are killing me in these
messages: |
  bought a {bought_size} and my toes are crushed, got a {wanted_size}?
  can I have {wanted_size} in place of the {bought_size} you sent
  {style} {upper_colour} sz {wanted_size}
  {upper_colour} {style} with {lace_colour} laces [please|pls]
  {lace_colour} laces would look great on a {upper_colour} pair
  the {bought_size} slips off my heel
  do the {style} come in a {wanted_size}?
  not {~material}, it marks in the rain. {material} please
  I have bunions so it has to be {width} fit
  Got the {style} for my birthday. They're lovely but a {bought_size} is hopeless. I'm really a {wanted_size}.
  my sister takes a {~wanted_size} but I need {wanted_size}
  exchange {bought_size} > {wanted_size}, {width}
  make the laces {lace_colour} rather than {~colour}
  kindly show {material} {style} for gents
  {wanted_size} is what I need, {bought_size} is what I got
  it's to go with a {~colour} dress so I thought {upper_colour} shoes
  {~width} didn't suit me, try {width}
  any spare {lace_colour} laces?
  forget the {~style}, I'd get more wear from {style}
  {material}, {width} fit, {upper_colour}
  I'm on my feet {~count} hours a day. Would {style} in {material} hold up?
  shoes {upper_colour}, laces {lace_colour}, thanks
  sorry the label says {bought_size}, not {~bought_size}
  could you put aside the {upper_colour} ones in {wanted_size}
  y'all carry {style} in {width}?
  {material} is the only thing that doesn't rub
empty: |
  do you measure kids' feet?
  the box was {~colour} and all squashed
  I've had them {~duration}
  I can't stand {~material}
  is there a fitter in on {~weekday}
  I already own {~count} pairs
  no more {~style} for me
  do you resole?
