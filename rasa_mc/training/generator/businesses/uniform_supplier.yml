slots:
  garment:
    values: polo shirts | chef jackets | hi-vis vests | scrubs | aprons | blazers | fleeces | boiler suits | tunics | softshell jackets | cargo trousers | lab coats
    questions: |
      Which garments do you need?
      What clothing are you ordering?
      Garment
      Choose the item of workwear.
      Type of apparel to be supplied
      What will your staff be putting on?
      Which line from our catalogue?
      Item
    phrases: |
      a batch of {}
      we need {}
      {} for the team
      kit us out in {}
      reordering the {}
    replies: |
      unisex {}
      {}, hard-wearing ones
  fabric_colour:
    maker: colour
    questions: |
      What colour should the garments be?
      Which fabric shade do you want?
      Fabric colour
      Pick the base colour.
      Colour of the cloth itself
      What should the background be, behind any branding?
      How should the material be dyed?
      Main shade
    phrases: |
      in {} fabric
      the cloth should be {}
      {} for the garment itself
      on a {} base
      with a {} body
    replies: |
      plain {}
      {}, it hides stains
  logo_colour:
    maker: colour
    questions: |
      What colour should the logo be?
      Which thread or ink shade do you want?
      Logo colour
      Pick the colour of the embroidery.
      Colour in which the branding is applied
      Which reel do we load on the machine?
      What hue makes your emblem stand out?
      Print shade
    phrases: |
      logo in {}
      stitched in {}
      {} lettering
      with {} thread
      the crest picked out in {}
    replies: |
      {} so it shows up
      do the writing {}
  logo_position:
    values: left chest | upper back | right sleeve | collar | front pocket | right breast | nape | centre front | both shoulders | hem | cuff | full back
    questions: |
      Where should the logo go?
      Which part of the garment gets the branding?
      Logo position
      Specify the placement.
      Area on which the emblem is to appear
      Where will people look to see who you are?
      Which bit do we clamp in the hoop?
      Placement
    phrases: |
      logo on the {}
      embroidered on the {}
      {} for the badge
      printed across the {}
      put our name on the {}
    replies: |
      the usual, {}
      {}, fairly small
  smallest_size:
    values: XS | S | small | size 6 | 34 chest | medium | XXS | UK 8 | age 5 | extra small | M | EU 36
    questions: |
      What's the smallest size you need?
      Where does the size range start?
      Min size
      Enter the lowest size.
      Size at the bottom of the range ordered
      What does your most petite colleague wear?
      How tiny must we go?
      Sizes from
    phrases: |
      sizes starting at {}
      down to {}
      {} is the smallest
      nothing below {}
      our slightest person takes {}
    replies: |
      {} at the low end
      one girl is {}
  largest_size:
    values: XL | 3XL | large | size 22 | 52 chest | medium | XXL | UK 18 | age 13 | extra large | L | EU 54
    questions: |
      What's the largest size you need?
      Where does the size range end?
      Max size
      Enter the highest size.
      Size at the top of the range ordered
      What does your burliest colleague wear?
      How roomy must we go?
      Sizes up to
    phrases: |
      sizes up to {}
      as big as {}
      {} is the largest
      nothing above {}
      our broadest person takes {}
    replies: |
      {} at the top end
      one chap is {}
  quantity:
    maker: number
    questions: |
      How many do you need?
      How many garments in all?
      Quantity
      Enter the number of pieces.
      Total count of items ordered
      How big is this order?
      What tally goes on the packing slip?
      Units
    phrases: |
      {} pieces
      {} of them
      an order of {}
      we'll take {}
      {} in total
    replies: |
      {} including spares
      round it up to {}
openers: |
  We need new staff uniforms
  do you do branded workwear
  Price list for embroidery please
  kitting out a new team
  hi, uniform reorder
messages: |
  {quantity} {garment} in {fabric_colour} please
  We'd like {garment} with our logo on the {logo_position}.
  {garment}, qty {quantity}, sizes {smallest_size} to {largest_size}
  Please supply {fabric_colour} {garment} with a {logo_colour} logo.
  {logo_colour} stitching on {fabric_colour}
  would {logo_colour} text show up against {fabric_colour} {garment}?
  You've reversed them! The cloth was meant to be {fabric_colour} and the badge {logo_colour}.
  same garments as before, just change the thread to {logo_colour}
  need everything from {largest_size} right down to {smallest_size}
  size run {smallest_size}-{largest_size}, branding {logo_position}
  do the {garment} go up to {largest_size}? we need them that big
  the {~smallest_size} swamps our apprentice so start the range at {smallest_size}
  our vans are {~colour} but we want the clothing {fabric_colour}
  take the logo off the {~logo_position} and put it on the {logo_position}
  we have {~number} employees so {quantity} pieces gives us what we need
  cancel the {~garment}, boss wants {garment}
  for my restaurant I need {quantity} pcs {garment}, color of cloth {fabric_colour}
  opening soon no uniforms yet panicking can u rush {quantity} {garment}
  Would it be possible to have the crest worked in {logo_colour} upon the {logo_position} of the {garment}?
  is there a discount on {quantity}
  {~colour} faded after two washes, let's try {fabric_colour} material
  {quantity=three dozen} {garment=beanie hats}, logo {logo_position=on the turn-up}
  fabric {fabric_colour=bottle green}, print {logo_colour=metallic gold}
  amend PO {~code} to {quantity} units, biggest size {largest_size}
  a lanyard would hide it anywhere else so {logo_position} it is
  no logo at all, blank {garment}, {smallest_size} and upwards
empty: |
  can they be tumble dried
  we've still got plenty of {~garment}
  your {~colour} website is hard to read
  what file format do you want the artwork in
  is the digitising fee {~money}?
  your catalogue runs to {~number} pages
  I spilt coffee on my {~logo_position}, any tips
  do you recycle old uniforms
