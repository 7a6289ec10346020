slots:
  part:
    values: bushing | drive shaft | spacer | flange | pulley | bearing housing | threaded adapter | collar | sleeve | piston | wheel hub | spindle
    questions: |
      What part do you need made?
      Which component are we machining?
      Part
      Name the workpiece.
      Item that is to be manufactured
      What's the thing in your sketch?
      What should come off our lathe?
      Component type
    phrases: |
      turn me a {}
      the part is a {}
      {} needs making
      a copy of this {}
      to machine a {}
    replies: |
      a simple {}
      {} for an old tractor
  material:
    values: 6061 aluminium | brass | 316 stainless | EN24T | mild steel | Delrin | phosphor bronze | titanium | PTFE | cast iron | 4140 | Inconel 718
    questions: |
      What should it be made from?
      Which material do you want?
      Material
      Pick the metal or plastic.
      Stock from which the part is cut
      Which bar do we pull off the rack?
      What substance did you have in mind?
      Alloy or polymer
    phrases: |
      made from {}
      out of solid {}
      {} is the material
      cut it in {}
      using {} stock
    replies: |
      {} or equivalent
      ordinary {} will do
  outer_diameter:
    values: 25mm | 40 mm | 1.5 inches | 3/4" | 62.5mm | 2 inch | 100 mil | 0.875 in | 32mm | 8 cm | 19.05 mm | 50 millimetres
    questions: |
      What is the outside diameter?
      How wide is it externally?
      OD
      Enter the outer diameter.
      Diameter of the part's external surface
      What do the calipers read from edge to edge?
      How fat is the whole thing?
      External size
    phrases: |
      {} OD
      outside diameter {}
      turned down to {}
      {} across the outside
      externally it's {}
    replies: |
      {} over the widest bit
      the micrometer says {}
  inner_diameter:
    values: 25mm | 12 mm | 0.5 inches | 3/4" | 10.2mm | 1 inch | 16 mil | 0.375 in | 32mm | 2 cm | 19.05 mm | 8 millimetres
    questions: |
      What is the inside diameter?
      How big is the bore?
      ID size
      Enter the inner diameter.
      Diameter of the part's internal surface
      What thickness of rod must pass through?
      How large an opening goes down the centre?
      Internal size
    phrases: |
      {} ID
      bored out to {}
      with a {} hole
      {} on the inside
      reamed to {}
    replies: |
      {}, sliding fit
      bore it {}
  unit_price:
    maker: money
    questions: |
      What price per piece are you aiming for?
      How much would you pay for each?
      Unit price
      State your target per part.
      Cost of a single finished item
      What is just one worth to you?
      If sold singly, what figure works?
      Piece rate
    phrases: |
      at {} each
      {} apiece
      aiming for {} per part
      a unit price of {}
      {} a pop
    replies: |
      ideally {} each
      {} or thereabouts
  total_price:
    maker: money
    questions: |
      What can you spend on the whole run?
      How much in total?
      Total budget
      State the overall order value.
      Cost of the complete batch
      What should the bottom line come to?
      Once everything is added up, what figure works?
      Price all in
    phrases: |
      {} for the lot
      a total of {}
      the whole run for {}
      {} all in
      the PO is capped at {}
    replies: |
      {} including setup
      altogether {}
  quantity:
    maker: number
    questions: |
      How many do you need?
      What's the size of the run?
      Qty
      Enter the number of pieces.
      Count of parts to be produced
      How often do we repeat the cycle?
      How large is the order going to be?
      Batch size
    phrases: |
      {} off
      a run of {}
      we need {} of them
      {} pcs
      qty {}
    replies: |
      {} to start with
      make it {}
openers: |
  Do you take on CNC work?
  got a turning job for you
  RFQ, drawing to follow
  I need something milled
  hello, looking for a machinist
messages: |
  RFQ: {part}, {material}, qty {quantity}
  Can you make a {part} in {material} with a {inner_diameter} bore?
  We need {quantity} pieces in {material} at {unit_price} each.
  {part} OD {outer_diameter} ID {inner_diameter}
  hole through the middle is {inner_diameter} and it's {outer_diameter} on the outside
  {outer_diameter} x {inner_diameter} (outer x inner), {material}
  Leave the bore at {inner_diameter}; just skim the exterior to {outer_diameter}.
  I can do {unit_price} a piece provided the invoice stays under {total_price}
  Purchasing signed off {total_price} overall, i.e. {unit_price} per unit
  would {total_price} cover all {quantity}?
  anything over {unit_price} per {part} and we lose money
  the {~material} ones wore out in a month, try {material}
  Rev B changes the bore from {~inner_diameter} to {inner_diameter}
  oops typo, {quantity} off not {~number}
  I ordered {outer_diameter} outside diameter and these measure {~outer_diameter}. Do you own a micrometer?
  dear sir we are needing {part} from {material} material, pls quote for {quantity} nos
  restoring a steam engine and nobody sells the {part} any more could you do one
  drawing {~code} attached, {quantity} required
  never mind the {~part}, only quote the {part}
  How long to open a {part} up to {inner_diameter} internally?
  make it from {material=whatever steel is cheapest}, {quantity=two dozen} of them
  I'm after a {part=knurled gear knob} about {outer_diameter} wide
  shipping's {~money} I know, but for the machining itself I have {total_price} in total
  If it isn't too small a job, I would love to have a {part} turned to an external size of {outer_diameter}.
  can you hold a thou in {material}
  {quantity} units. {total_price} max for everything. Yes or no?
empty: |
  do you accept STEP files
  we have {~number} staff, in case the account form asks
  I saw a used lathe going for {~money}
  {~material} is no good to us
  are you ISO 9001 certified?
  I already got the {~part} done elsewhere
  is your five axis back up and running
  been a machinist myself since {~year}
