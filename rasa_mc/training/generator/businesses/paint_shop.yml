slots:
  old_colour:
    values: magnolia | dark red | navy | lime green | beige | charcoal | bright orange | off white | lilac | sage green | mustard | terracotta | duck egg blue
    questions: |
      What colour is it at the moment?
      Existing colour
      What are you painting over?
      Tell me the current shade.
      Which colour needs covering?
      What is on there now?
      What shade is the customer getting rid of?
    phrases: |
      over {}
      it's currently {}
      to cover {}
      {} at the moment
    replies: |
      a horrible {}
      the last owners did it {}
  new_colour:
    values: magnolia | dusky pink | navy | forest green | ivory | charcoal | teal | brilliant white | lilac | sage green | mustard | warm grey | duck egg blue
    questions: |
      What colour would you like?
      New colour
      Which shade shall we mix?
      Pick the colour you want.
      What should it end up as?
      Which tint is the customer ordering?
      What are you changing it to?
    phrases: |
      I want it {}
      mixed in {}
      going {}
      to end up {}
    replies: |
      we've settled on {}
      {} I think
  finish:
    values: matt | eggshell | satin | gloss | silk | soft sheen | semi-gloss | dead flat | chalky | textured | metallic | low lustre
    questions: |
      Which finish?
      Sheen level
      How shiny should it be?
      Choose a finish.
      What sort of sheen do you prefer?
      Which finish goes on the order?
      Finish
    phrases: |
      in {} finish
      {} for the sheen
      with a {} look
      the {} version
    replies: |
      {} please, easier to live with
      probably {}
  surface:
    values: kitchen cabinets | bare plaster | skirting boards | front door | garden fence | bathroom ceiling | radiators | brickwork | garage floor | bedroom walls | railings | window frames | decking
    questions: |
      What are you painting?
      Surface
      What is the paint going on?
      Name the thing to be coated.
      Where will you be applying it?
      Which surface is the decorator working on?
      What's it for?
    phrases: |
      for the {}
      painting my {}
      to go on the {}
      doing the {}
    replies: |
      just the {}
      our tired old {}
  width:
    values: 3m | 4.2 metres | 12 feet | 10ft | five metres | 2.4m | 18 ft | 6 m | 90cm | eight feet | 7.5m | 3 metres
    questions: |
      How wide is the area?
      Width
      What does it measure across?
      Enter the width.
      How far is it from side to side?
      Could you give me the horizontal measurement?
      How broad is it?
    phrases: |
      {} wide
      {} across
      width {}
      side to side it's {}
    replies: |
      about {} across
      I make it {}
  height:
    values: 3m | 2.4m | 8 feet | 10ft | two metres | 2.7 metres | 9 ft | 6 m | 90cm | eight feet | 210cm | 3 metres
    questions: |
      How high is the area?
      Height
      What does it measure top to bottom?
      Enter the height.
      How far is it from floor to ceiling?
      Could you give me the vertical measurement?
      How tall is it?
    phrases: |
      {} high
      {} tall
      height {}
      floor to ceiling it's {}
    replies: |
      {} to the top
      tape says {}
  tins:
    maker: count
    questions: |
      How many tins?
      Quantity
      How many cans shall we mix?
      Enter the number of tins.
      How many tubs would you like?
      What number of cans is on the order?
      Tins needed
    phrases: |
      {} tins
      {} cans of it
      I'll take {} tubs
      tins x {}
    replies: |
      {} to be safe
      better make it {}
openers: |
  I need some paint
  can you mix a colour for me
  [hi|hello] we're redecorating
  Help me work out what to buy
  Trade order please
messages: |
  will {new_colour} cover {old_colour}?
  going from {old_colour} to {new_colour} on the {surface}
  it's {width} wide and {height} high, how much do I need
  height {height} width {width} {finish}
  The {surface} came in {old_colour} and I can't bear it. I'm dreaming of {new_colour}. Would {finish} work?
  {new_colour} is what we want, {old_colour} is what we've got
  {height} tall by {width} across, in {new_colour}
  {tins} tins of {new_colour} to get rid of this {old_colour}
  side to side {width}, top to bottom {height}
  do I need primer on top of {old_colour}
  kindly send {tins} buckets in {new_colour} shade
  only measured the height so far, {height}
  the wall runs {width} from corner to corner
  {finish} not {~finish}
  scrap the {~new_colour}, mix {new_colour} instead
  {tins} cans rather than {~count}
  I said {~width} wide but it's {width}
  it's for the {surface}, not the {~surface}
  doing {~count} coats so I'd better have {tins} tins
  my husband wanted {~new_colour} but we're having {new_colour}
  my ladder's only {~height} and the wall is {height} high, got an extension pole?
  sofa is {~colour}, so I thought {new_colour} for the {surface}
  {new_colour} {finish} x{tins}
  Finished the {~surface} already. Next up is the {surface}. [Got|Do you have] anything in {finish}?
  {surface} - what's best for that?
  can you match {new_colour=a pale buttery yellow} in {finish}
empty: |
  how long between coats?
  can I return one unopened
  are tester pots still {~money}
  anything but {~new_colour}
  I got it all over my {~colour} jumper
  does it really need {~count} coats
  is it safe round cats
  do you recycle empties
