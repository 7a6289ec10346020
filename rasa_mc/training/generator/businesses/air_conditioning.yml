slots:
  installed_brand:
    values: Daikin | Mitsubishi Electric | Fujitsu | Carrier | LG | Trane | Panasonic | Gree | Toshiba | Lennox | Midea | Blue Star
    questions: |
      What make is your present unit?
      Which brand do you have now?
      Existing make
      Tell us who made the old system.
      Manufacturer of the equipment in place
      What logo is on the casing?
      Whose badge will our engineer see on arrival?
      What name is printed on your remote?
    phrases: |
      we have a {}
      my old {}
      {} is what's on the wall
      rip out the {}
      the landlord put in a {} years ago
    replies: |
      sticker says {}
      an ancient {}
  preferred_brand:
    values: Daikin | Mitsubishi Heavy | Samsung | Carrier | LG | Hitachi | Panasonic | Rheem | Bosch | York | Voltas | Fujitsu General
    questions: |
      Which make do you want to buy?
      What brand should the new system be?
      Preferred make
      Choose a manufacturer for the replacement.
      Manufacturer of the equipment to be supplied
      Whose range shall we quote from?
      Is there a name you trust going forward?
      Who gets your money this time?
    phrases: |
      a new {}
      I'd like to buy {}
      {} is my pick
      quote me for {}
      moving over to {}
    replies: |
      {} gets good reviews
      ideally {}
  indoor_location:
    values: master bedroom | lounge | server room | conservatory | home office | kitchen | loft conversion | gym | reception area | garage | nursery | shop floor
    questions: |
      Which room needs cooling?
      Where does the indoor unit go?
      Room
      Name the space to be cooled.
      Location of the interior air handler
      Where are you sweltering?
      Where should the breeze come out?
      Which part of the property overheats?
    phrases: |
      to cool the {}
      indoor unit in the {}
      the {} is like an oven
      blowing into the {}
      we can't bear the heat in the {}
    replies: |
      only the {}
      {}, above the door
  condenser_location:
    values: balcony | flat roof | side wall | back yard | patio | garage roof | alley | terrace | gable end | car port | fire escape | rear courtyard
    questions: |
      Where can the outdoor unit go?
      Where shall we mount the condenser?
      Condenser position
      Pick a spot for the compressor.
      Site of the exterior equipment
      Where can the noisy half live?
      Where will the hot exhaust be vented?
      Where do the pipes end up in the open air?
    phrases: |
      condenser on the {}
      the outside box can go by the {}
      the {} has space for the compressor
      outdoor part at the {}
      hide the big fan round the {}
    replies: |
      the {} I suppose
      {}, out of sight
  switch_on_time:
    maker: time
    questions: |
      What time should it switch on?
      When should cooling start each day?
      Timer on
      Set the start time.
      Hour at which the system powers up
      When do you want it to wake?
      From when must the place feel fresh?
      When does the daily cycle begin?
    phrases: |
      come on at {}
      kicking in at {}
      {} start
      running from {}
      fire it up at {}
    replies: |
      around {}
      {} on weekdays
  switch_off_time:
    maker: time
    questions: |
      What time should it switch off?
      When should cooling stop each day?
      Timer off
      Set the stop time.
      Hour at which the system powers down
      When do you want it to sleep?
      After when is nobody there to benefit?
      When does the daily cycle finish?
    phrases: |
      go off at {}
      running until {}
      {} shutdown
      cutting out at {}
      silent from {}
    replies: |
      {} is late enough
      make it {}
  floor_area:
    maker: number
    questions: |
      How many square feet is the room?
      What is the floor area?
      Square footage
      Enter the area to be cooled.
      Size of the space in square units
      How big is it in there?
      What's length times width?
      How much carpet would it take?
    phrases: |
      {} square feet
      about {} sq ft
      floor area {}
      {} sqm to cover
      the plans show {} m2
    replies: |
      roughly {}
      {} per the floor plan
openers: |
  we need aircon
  Can I get a split system quoted?
  too hot, help
  Hello, I'm writing about our air conditioning
  AC engineer needed
messages: |
  Swap my {installed_brand} for a {preferred_brand}.
  Will a new {preferred_brand} work with the pipes from our {installed_brand}?
  on {switch_on_time} off {switch_off_time}
  It should stop at {switch_off_time}, having started at {switch_on_time}.
  Cool the {indoor_location}, {floor_area} sq ft, condenser on the {condenser_location}.
  compressor {condenser_location}, head unit {indoor_location}
  I want a {preferred_brand} for the {indoor_location}.
  program the {installed_brand} for {switch_on_time} to {switch_off_time}
  the whole house is {~number} sq ft but the bit to cool is {floor_area}
  Freeholder vetoed the {~condenser_location}, so the outdoor box goes on the {condenser_location}.
  Never buying {~preferred_brand}. Get me {preferred_brand}.
  it wakes us at {~time}! I asked for it to come on at {switch_on_time}
  our {installed_brand} rattles all night
  in {indoor_location} is too much hot, size {floor_area} square meter
  Leave the start alone and just change the off time to {switch_off_time}
  How many BTU for {floor_area} square feet?
  Dear team, we should like the {indoor_location} chilled from {switch_on_time}, with a {preferred_brand} if possible.
  skip the {~indoor_location}, we only care about the {indoor_location}
  could the condenser sit {condenser_location=behind the bins}
  at work they have {~installed_brand}, here at home it's a {installed_brand}
  {preferred_brand}, {floor_area} sqft, outdoor unit {condenser_location}
  staff leave at {~time} but cleaners stay so keep it going till {switch_off_time}
  My mistake, the one we own says {installed_brand}. {~installed_brand} is the fridge.
  want it to start at {switch_on_time=sunrise}
  so the {installed_brand} finally died and the {indoor_location} is unbearable and my brother says get {preferred_brand} so lets do that
  Is the {condenser_location} too far for the outside part if we're cooling the {indoor_location}?
empty: |
  does it heat in winter too?
  I saw a {~preferred_brand} advert on the bus
  your phones were dead at {~time}
  the cat sleeps on the {~condenser_location}
  we get {~number} customers a day
  what refrigerant do you use
  no need to touch the {~indoor_location}
  how often do filters want washing
