slots:
  room:
    values: lounge | stairs | landing | master bedroom | hall | playroom | dining room | den | guest room | home office | basement | nursery
    many: true
    questions: |
      Which rooms are being carpeted?
      Room
      Where is the carpet going?
      Tell us the area to be fitted.
      What part of the house needs flooring?
      Which space does the customer want done?
      Where are we laying it?
    phrases: |
      for the {}
      in our {}
      to do the {}
      it's the {} that needs it
    replies: |
      just the {} for now
      our {}, it's threadbare
  length:
    maker: decimal
    questions: |
      How long is the room in metres?
      Length
      Measure the long wall for me.
      What's the floor's length?
      How far is it from end to end?
      Room length?
      Could you give the lengthways measurement?
    phrases: |
      {} metres long
      length {}
      it's {} m end to end
      with a length of {} m
    replies: |
      I make it {} metres
      {} into the bay
  width:
    maker: decimal
    questions: |
      How wide is the room in metres?
      Width
      Measure across the room for me.
      What's the floor's breadth?
      How far is it from side to side?
      Room width?
      Could you give the crossways measurement?
    phrases: |
      {} metres wide
      width {}
      it's {} m across
      with a breadth of {} m
    replies: |
      {} at the widest bit
      tape says {} m
  style:
    values: wool twist | saxony | berber | loop pile | sisal | velvet pile | shag | Axminster | seagrass | frieze | carpet tiles | Wilton
    questions: |
      What kind of carpet would you like?
      Carpet style
      Choose a pile type.
      Which range have you picked?
      What sort is being laid?
      Type of new carpet?
      What does the client want put down?
    phrases: |
      in {}
      [laying|fitting] {}
      we've chosen {}
      I fancy {}
    replies: |
      the {} felt nicest
      {} if it wears well
  shade:
    maker: colour
    questions: |
      What colour carpet?
      Shade
      Pick a colour.
      Which colourway do you prefer?
      What colour should we order?
      Do you have a shade in mind?
      Colour of the new carpet?
    phrases: |
      in {}
      a {} one
      colour {}
      {} is the shade we like
    replies: |
      {} to hide the dirt
      some sort of {}
  old_floor:
    values: laminate | vinyl | lino | bare boards | cork | parquet | ceramic tiles | foam-backed carpet | concrete | shag | hardwood | carpet tiles
    questions: |
      What's on the floor now?
      Existing flooring
      Tell us what's down at present.
      What will the fitters find underfoot?
      What is being replaced?
      Current floor covering?
      What does the room have at the moment?
    phrases: |
      replacing {}
      there's {} down now
      over the existing {}
      the old {} has to come up
    replies: |
      horrible old {}
      it's {} at the minute
  doors:
    maker: count
    questions: |
      How many doors need trimming?
      Doors to shave
      Give the number of doors to ease.
      How many doors will catch on the pile?
      How many doors must the fitter plane?
      Door trims?
      Number of doors to cut down?
    phrases: |
      {} doors to trim
      with {} doors planed
      you'll need to shave {} doors
      {} doors will catch
    replies: |
      {} of them
      maybe {}, they're tight already
openers: |
  I need a carpet fitted
  can I get a price for supply and fit
  we want new carpets
  do you come out and measure?
  Hello, flooring enquiry
messages: |
  it's {length} long and {width} wide
  {width} m across by {length} m in length, it's the {room}
  length's {length}, width's {width}, how much in {style}?
  I measured the {room} myself. Side to side {width}, end to end {length}. Hope that's right.
  rip out the {old_floor} and lay {style}
  can {style} go on top of {old_floor}?
  {old_floor} out, {shade} {style} in
  we'd love {style} as the {old_floor} is freezing in the {room}
  will there be a join if it's {width} metres wide
  the {room} runs {length} metres lengthways
  do you take away the old {old_floor}
  is {style} ok with cats?
  {shade} rather than {~shade} please
  width is {width} not {~width}, I misread the tape
  forget the {~room}, we're doing the {room}
  it's {doors} doors to trim, I said {~doors} by mistake
  the walls are {~colour} so I want the carpet {shade}
  ceiling's {~decimal} high and the floor is {length} long
  my friend has {~style} but I prefer {style}
  we have {~count} kids so something tough for the {room}
  {room}, {style}, {shade}, {doors} door trims
  L {length} W {width} over {old_floor}
  We had a flood. The {old_floor} in the {room} is ruined. What have you got in {shade}?
  Your lads did a lovely job. Only now {doors} doors won't shut. Can they be planed?
  what do you charge to ease {doors} doors
  after {style=something soft and deep} for the {room}
empty: |
  is underlay included?
  anything but {~shade}
  we'll move the furniture into the {~room}
  I've borrowed {~count} samples
  my sofa is {~decimal} metres, can you lift it
  can't stand {~style}
  how long does fitting take
  is the {~percent} sale still on
