slots:
  garment:
    values: suit trousers | wedding dress | blazer | jeans | overcoat | pencil skirt | sherwani | saree blouse | tuxedo | waistcoat | kurta | dress shirt | chinos | bridesmaid dress | kilt | jumpsuit | slacks
    many: true
    questions: |
      What item is it?
      Garment?
      Tell me which piece of clothing we're working on.
      What are you bringing us?
      item type
      Which clothes does the customer need done?
      May I ask what you'd like tailored?
      What's to be sewn?
    phrases: |
      for my {}
      it's the {}
      on a vintage {}
      I'm bringing in my {}
      the {} needs work
    replies: |
      my favourite {}
      just the {} for now
      {}, bought online
  waist:
    values: 28 inches | 30 inches | 32 | 34 | 36 inches | 38 | 76 cm | 81 cm | 86cm | 92 cm | 40 in | 29 | 33.5 inches | 42 | 31 | 102 cm
    questions: |
      What's your waist measurement?
      Waist?
      Measure around your middle and tell me the figure.
      What should the waistband be?
      waist size
      How big is the client round the waist?
      Could I trouble you for your waist?
      What do you measure at the belt line?
    phrases: |
      waist {}
      {} round the middle
      I'm a {} waist
      waistband at {}
      my waist measures {}
    replies: |
      {} on a good day
      tape says {}
      usually {}
  inseam:
    values: 28 inches | 29 | 30 | 31 inches | 32 | 33 in | 34 | 74 cm | 76 cm | 79cm | 81 cm | 84 cm | 27 | 30.5 inches | 36 inches | 35
    questions: |
      What's your inside leg?
      Inseam?
      Give the length from crotch to hem.
      How long should the legs be?
      leg length
      What inseam does the customer take?
      Do you happen to know your inner leg measurement?
      And the leg?
    phrases: |
      inside leg {}
      with a {} inseam
      {} in the leg
      legs finished at {}
      leg length is {}
    replies: |
      {} with shoes on
      I always buy {}
      about {} I reckon
  outer_fabric:
    values: linen | Harris tweed | navy wool | velvet | raw silk | corduroy | cashmere | cotton | flannel | brocade | seersucker | mohair | denim | satin | grey herringbone | khadi
    questions: |
      Which cloth would you like on the outside?
      Main fabric?
      Choose the shell material.
      What should it be made from?
      outer cloth
      What material has the client picked for the body?
      Have you a fabric in mind for the garment itself?
      What are we cutting it in?
    phrases: |
      made [in|from] {}
      {} on the outside
      with a {} shell
      main cloth {}
      cut from {}
    replies: |
      I'm leaning towards {}
      a nice {}
      {} if it's in stock
  lining:
    values: silk | satin | cotton | viscose | cupro | red paisley | Bemberg | polyester | muslin | fleece | taffeta | flannel | crepe | rayon | purple jacquard | mesh
    questions: |
      What should we line it with?
      Lining?
      Pick a material for the inside.
      Which lining would you prefer?
      inner fabric
      What goes next to the skin?
      What lining is on the customer's order?
      And for the interior, what cloth?
    phrases: |
      lined [with|in] {}
      {} on the inside
      with a {} lining
      use {} to line it
      inner layer of {}
    replies: |
      {} feels nicest
      plain {} is fine
      go wild, {}
  fitting_date:
    maker: date
    questions: |
      When can you come in for a fitting?
      Fitting date?
      Choose a day to be measured.
      Which day can you try it on?
      try-on appointment
      When is the client being pinned?
      What day would be convenient for your fitting?
      When shall we take your measurements?
    phrases: |
      fitting on {}
      I can try it on {}
      come to be measured on {}
      {} for the trial
      get it pinned on {}
    replies: |
      I'm in town {}
      {}, in my lunch break
      how's {}?
  ready_date:
    maker: date
    questions: |
      When do you need it finished?
      Needed by?
      Tell us your deadline.
      By what day must the work be complete?
      completion date
      When does the customer want to take it home?
      Is there a date it has to be ready for?
      When should the sewing be done by?
    phrases: |
      finished by {}
      ready for {}
      I have to wear it on {}
      taking it home on {}
      {} is the deadline
    replies: |
      {} without fail
      any time before {}
      I fly out {} so by then
openers: |
  I need something altered
  do you do made to measure
  Want to get some stitching done
  looking for a good tailor
  nothing off the rack fits me
  can you run something up for me
  [hello|afternoon], I have a sewing job
  I'd like to place a bespoke order
messages: |
  {garment} in a {waist} waist and {inseam} leg
  inseam's {inseam}, waist is {waist}
  {outer_fabric} {garment} lined with {lining}, [how much|what would that run me]?
  I'd like {lining} inside and {outer_fabric} outside
  fitting on {fitting_date} and done by {ready_date}, is that tight?
  I'm wearing it on {ready_date} so could you pin it on {fitting_date}
  take the waist in to {waist} and hem the legs to {inseam}
  {inseam} down the leg, {waist} around
  would a {lining} lining work under {outer_fabric}? that's what I want
  Trial on {fitting_date}, delivery on {ready_date}, please do the needful
  {ready_date} to collect, {fitting_date} to try on
  {outer_fabric} for the body and {lining} for the lining, ready {ready_date}
  measure me on the {fitting_date:day}, finish by the {ready_date:day_of_month}
  short legs, {inseam}, and a generous middle, {waist}
  let my {garment} out to {waist}
  can you shorten to a {inseam} inside leg
  reline my {garment} in {lining} please
  I've brought back some {outer_fabric} to have made up
  any fittings left on {fitting_date}
  {ready_date} is the latest I can have it back
  zip's gone on my {garment}
  waist is {waist} these days, not {~waist}
  you hemmed to {~inseam} when I asked for {inseam}
  {outer_fabric} instead of {~outer_fabric} for the outer
  can't make the fitting on {~date}, {fitting_date}?
  no {~lining}, it itches, line it in {lining}
  bring the finish date forward from {~date} to {ready_date}
  forget the {~garment}, just do the {garment}
  chest {~waist}, waist {waist}
  the label says {~inseam} but my leg's really {inseam}
  my brother's is {~outer_fabric}, I want mine made of {outer_fabric}
  bought the {garment} {~past_date} and the seam's split already
  I'm abroad till {~date}, so measure me on {fitting_date}
  lost {~weight} and my {garment} hangs off me
  W {waist} L {inseam}
  {garment}, {outer_fabric}, by {ready_date}
  lining {lining}
  fitting {fitting_date} {garment}
  It was my grandfather's {garment}. The inside is in shreds. Could you redo it in {lining}?
  Bit of an emergency. I've an interview and my {garment} won't do up. Can it be sorted by {ready_date}?
  I've never had anything made before. I like the look of {outer_fabric}. Shall I come on {fitting_date} to be measured?
  My wife did the measuring. She got {waist} for the waist and {inseam} for the leg. Hope that's enough.
  make it in {outer_fabric=something lightweight}
  moths got at the {garment}, is it beyond saving
  {waist} should be right for the waistband of the {garment}
empty: |
  do I need to bring my shoes
  I don't own a tape measure
  I can't stand {~outer_fabric}
  is {~money} the usual for a hem
  I walked past {~past_date} and you were shut
  do you sew on site?
  that {~garment} in your window made me smile
  my sleeve is {~inseam} if that matters
  can I supply my own cloth
  does your sale end on {~date}
  been coming to you since {~year}
  how do I measure an inseam
  one of the staff, {~first_name}, said to message
  do you sell buttons
