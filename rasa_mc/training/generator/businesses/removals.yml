slots:
  from_place:
    maker: city
    questions: |
      Where are you moving from?
      Collection town
      Which city do you live in now?
      Origin?
      Tell us where the van should load.
      Where is the customer's present home?
      What town will you be leaving?
      Where are your things at the moment?
    phrases: |
      from {}
      we're leaving {}
      loading in {}
      currently living in {}
      {} is where we are now
    replies: |
      we're in {} for now
      just outside {}
      {}, near the station
  to_place:
    maker: city
    questions: |
      Where are you moving to?
      Delivery town
      Which city is the new home in?
      Destination?
      Tell us where the van should unload.
      Where is the customer relocating?
      What town are you headed for?
      Where's it all going?
    phrases: |
      to {}
      the new place is in {}
      unloading in {}
      [heading|bound] for {}
      {} is the destination
    replies: |
      we've bought in {}
      off to {}
      {}, for work
  move_date:
    maker: date
    questions: |
      When is the move?
      Moving day
      What date do you need the crew?
      Move date?
      Enter the day you want to move.
      On which day is the customer relocating?
      Have you got a date for the big day? When?
      When should the truck come?
    phrases: |
      moving on {}
      the move is {}
      we need the van {}
      {} is moving day
      shifting on {}
    replies: |
      we get the keys {}
      {}, fingers crossed
      looking like {}
  survey_date:
    maker: date
    questions: |
      When can we come and assess your things?
      Survey date
      What day suits for the estimator's visit?
      Walkthrough when?
      Pick a day for the pre-move survey.
      When is the customer available for a valuation visit?
      We like to look round before quoting, which day works?
      When may our surveyor call?
    phrases: |
      survey on {}
      come and quote {}
      the estimator can visit {}
      {} for the walkthrough
      you can look round on {}
    replies: |
      pop round {}
      I'm home {}
      {} should be fine
  bedrooms:
    maker: count
    questions: |
      How many bedrooms are you moving?
      Bedrooms
      How big is your home, in bedrooms?
      Number of beds?
      State the bedroom count.
      How many bedrooms does the property have?
      To size the van, could you say how many bedrooms there are?
      It's a how-many-bed place?
    phrases: |
      it's a {} bed [house|flat]
      {} bedrooms
      a {} BHK
      we have a {} bedroom apartment
      bedroom count is {}
    replies: |
      {} counting the study
      it's a {} bed
      only {}
  movers:
    maker: count
    questions: |
      How many movers do you want?
      Crew size
      How many people should we send?
      Number of porters?
      Choose the size of the team.
      How many helpers does the customer need?
      How many pairs of hands would you like on the day?
      Men required
    phrases: |
      with {} [movers|men]
      a crew of {}
      send {} people
      {} guys should do it
      I'll need {} helpers
    replies: |
      {} ought to be enough
      I reckon {}
      {} strong ones
  special_items:
    values: piano | pool table | fish tank | grandfather clock | safe | American fridge | treadmill | hot tub | chandelier | oil paintings | corner sofa | motorbike | marble table | antique wardrobe | wine collection | garden shed | harp | king size bed | steel almirah
    many: true
    questions: |
      Any bulky or fragile items? Which?
      Special items
      What needs extra care?
      Anything awkward to carry?
      List your heavy or delicate pieces.
      Which belongings require special handling?
      What should the crew be warned about?
      What's the trickiest thing we'll be lifting?
    phrases: |
      there's a {} too
      including the {}
      careful with the {}
      the {} will need special handling
      we're taking our {}
    replies: |
      only the {}
      well there's the {}
      {}, weighs a ton
  insured_value:
    maker: money
    questions: |
      How much should we insure your goods for?
      Declared value
      What are your belongings worth?
      Cover amount?
      Estimate the total value of the contents.
      What sum does the customer want insured?
      If it all had to be replaced, what would it cost?
      What level of cover would you like?
    phrases: |
      insure it for {}
      contents worth {}
      with {} of cover
      declared value {}
      it's all valued at {}
    replies: |
      maybe {} all in
      {} should cover it
      put {}
openers: |
  I'm moving house
  need a removals quote
  Are you packers and movers?
  we've finally exchanged and need a van
  Hi, looking for a moving company
  can you shift my stuff
  I would like to arrange a relocation
  how much to move us?
messages: |
  moving from {from_place} to {to_place} on {move_date}
  we're off to {to_place}, currently in {from_place}
  {to_place} from {from_place}, {bedrooms} bedrooms, what's the damage
  sold up in {from_place} and bought in {to_place}
  need my {special_items} taken to {to_place}, it's in {from_place} now
  {from_place} is the old house, {to_place} the new
  I am transferred to {to_place} so have to vacate my {bedrooms} BHK in {from_place}
  swapping {from_place} for {to_place}, need {movers} men
  could you survey on {survey_date} for a move on {move_date}?
  we go {move_date} so come and have a look {survey_date}
  {survey_date} for the estimate, {move_date} for the real thing
  the move's {move_date}. I'm around {survey_date} if you need to see it first
  {movers} movers for a {bedrooms} bed, is that enough?
  it's {bedrooms} bedrooms so send {movers} [lads|people]
  bedrooms {bedrooms}, crew {movers}, cover {insured_value}
  do you deliver as far as {to_place}? that's where we're going
  getting out of {from_place} at last, no new address yet
  can someone come and price it up {survey_date}
  lease ends so it all has to go {move_date}
  I only need {movers} of your guys to lift the {special_items}
  ballpark for a {bedrooms} bedroom bungalow?
  everything's in storage in {from_place}, worth about {insured_value}
  the {~city} house fell through, we're going to {to_place} now
  completion slipped from {~date} to {move_date}
  make it {movers} movers, {~count} won't be enough
  we sold the {~special_items} but the {special_items} must come
  insure for {insured_value} rather than {~money}
  pickup is {from_place}, not {~city}
  surveyor can't come {~date} as I'm out, {survey_date} is ok
  there are {~count} of us in a {bedrooms} bed terrace
  your {~city} depot said you could do {from_place} to {to_place}
  I start the new job {~date} so want to move {move_date}
  your quote was {~money}, does that include cover for {insured_value}?
  about {~number} books plus a {special_items}
  {~count} flights of stairs so I'd like {movers} porters
  {from_place} - {to_place} {move_date}
  {bedrooms} bed, {movers} men, {special_items}
  survey {survey_date} move {move_date}
  dest {to_place} origin {from_place} value {insured_value}
  My mother is downsizing. She's been in {from_place} since {~year}. She's most anxious about the {special_items}.
  Our movers just bailed on us! Can you do {move_date}? It's only {bedrooms} bedrooms.
  Hello. We are relocating to {to_place} with a {special_items}. I'd want it covered for {insured_value}.
  Last firm broke half my things. This time I want {insured_value} of insurance and a proper survey on {survey_date}.
  Not much furniture really. The only pain is {special_items=a huge glass cabinet}. Could you manage {move_date}?
  {insured_value} is roughly what the lot is worth
empty: |
  do you supply boxes
  is your head office in {~city}?
  is the deposit {~money}
  I've rung {~count} firms already
  we haven't got a date yet
  no {~special_items} or anything like that
  can you store things for {~duration}
  do I have to empty the drawers?
  I filled in your form {~past_date}
  my cousin in {~city} spoke highly of you
  what if it rains
  one question, should I tip the crew
  is there a surcharge over {~distance}?
  does the quote expire {~date}?
