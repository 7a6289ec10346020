slots:
  old_worktop:
    values: laminate | tile | pine | Formica | chipboard | beech | melamine | granite | stainless steel | vinyl | concrete | marble
    questions: |
      What are your worktops made of now?
      Existing countertop?
      What surface are we ripping out?
      Tell us the current worktop material.
      Old worktop
      What's on the counters at present?
      Which material is being replaced?
    phrases: |
      replacing {} tops
      the counters are {} now
      ripping out the {}
      we currently have {} worktops
    replies: |
      tired old {}
      {} at the moment
  new_worktop:
    values: quartz | granite | solid oak | Corian | marble | walnut | laminate | bamboo | porcelain | recycled glass | butcher block | slate | terrazzo
    questions: |
      Which worktop would you like fitted?
      New countertop?
      What surface do you want instead?
      Choose the new worktop material.
      New worktop
      What should the finished counters be made from?
      Which material is going in?
    phrases: |
      fitting {} tops
      new counters in {}
      upgrading to {}
      we'd like {} worktops
    replies: |
      set my heart on {}
      {} if we can afford it
  base_units:
    maker: count
    questions: |
      How many base units?
      Floor cabinets?
      How many cupboards go under the worktop?
      Count the lower units.
      Base unit quantity
      How many cabinets stand on the floor?
      What number of lowers is in the plan?
    phrases: |
      {} base units
      {} floor cupboards
      with {} lowers
      {} cabinets under the counter
    replies: |
      {} along the bottom
      plan shows {}
  wall_units:
    maker: count
    questions: |
      How many wall units?
      Upper cabinets?
      How many cupboards need hanging?
      Count the overhead units.
      Wall unit quantity
      How many cabinets go above the counter?
      What number of uppers is in the plan?
    phrases: |
      {} wall units
      {} overhead cupboards
      with {} uppers
      {} cabinets to hang
    replies: |
      {} up top
      I count {}
  door_style:
    values: shaker | handleless | high gloss | matt slab | in-frame | tongue and groove | farmhouse | fluted | glass fronted | raised panel | plywood | beaded
    questions: |
      What style of doors?
      Cabinet fronts?
      Which look do you want for the cupboards?
      Pick a door range.
      Door style
      How should the unit fronts be finished?
      Which doors has the homeowner chosen?
    phrases: |
      {} doors
      with {} fronts
      in the {} range
      {} style cabinets
    replies: |
      leaning towards {}
      {} I think
  layout:
    values: galley | L-shaped | U-shaped | open plan | single wall | island | peninsula | horseshoe | G-shaped | parallel | long and narrow | square
    questions: |
      What layout is the kitchen?
      Layout?
      How is the room arranged?
      Describe the shape of the kitchen.
      Floor plan
      Which configuration are we fitting?
      How will the units be laid out?
    phrases: |
      {} layout
      it's a {} kitchen
      arranged as {}
      the plan is {}
    replies: |
      basically {}
      {} more or less
  appliances:
    values: dishwasher | induction hob | double oven | extractor hood | wine cooler | fridge freezer | microwave | range cooker | boiling water tap | washing machine | waste disposal | warming drawer
    many: true
    questions: |
      Which appliances need installing?
      Appliances to fit?
      What should we connect up?
      List the machines going in.
      Appliances
      Is there any equipment to build in, and what?
      What must the fitter wire or plumb in?
    phrases: |
      installing the {}
      plus fitting the {}
      connect the {} too
      with a built-in {}
    replies: |
      just the {}
      we've bought the {}
openers: |
  I need a kitchen fitted
  Could someone come and measure up
  looking for a remodel quote
  our kitchen's falling apart
  do you do installation only
messages: |
  replace the {old_worktop} with {new_worktop}
  we'd like {new_worktop} where the {old_worktop} is
  {old_worktop} coming out, {new_worktop} going in, {layout} kitchen
  Can {new_worktop} go straight over {old_worktop}? I'd rather avoid the mess. Doors will be {door_style}.
  {base_units} base and {wall_units} wall units
  {wall_units} cupboards up top, {base_units} below, all {door_style}
  uppers {wall_units} lowers {base_units}
  it's {layout} with {base_units} on the floor and {wall_units} to hang
  will you take away our {old_worktop} counters
  [how much for|what's the lead time on] {new_worktop}
  only need {wall_units} cabinets hanging
  the flat pack's here, {base_units} floor units to build
  {~new_worktop} is too dear so {new_worktop}
  change the doors from {~door_style} to {door_style}
  miscounted, {wall_units} wall units not {~count}
  leave the {~appliances}, just fit the {appliances}
  we dropped the {~layout} idea for {layout}
  my sister has {~new_worktop} and it stains, so we want {new_worktop}
  we're a family of {~count} and need the {appliances} in quickly
  showroom had {~door_style} on display but I prefer {door_style}
  {layout}, {door_style}, {new_worktop}
  {appliances} install quote
  The last fitter walked off the job. The {appliances} still boxed in the hall. Can you finish it?
  We want a modular {layout} kitchen with {door_style} shutters
  the {old_worktop} has swollen round the sink and needs to go
  doors should be {door_style=plain with no grooves}
empty: |
  how long will we be without water
  do you do the tiling as well
  the house was built in {~year}
  we've ruled out {~new_worktop}
  there are {~count} steps up to the front door
  is the design visit free
  we're leaving the {~appliances} in the garage, don't touch
  is the work guaranteed for {~duration}
