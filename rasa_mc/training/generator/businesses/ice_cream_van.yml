slots:
  occasion:
    values: school fete | wedding | staff fun day | birthday party | street party | football tournament | christening | product launch | village show | prom | charity walk | family reunion
    questions: |
      What's the occasion?
      What kind of event is the van for?
      Event type
      Describe the event.
      Function for which the van is hired
      What are you celebrating?
      Why is everyone getting together?
    phrases: |
      for our {}
      we're holding a {}
      it's a {}
      {} is the occasion
      I'm organising the {}
    replies: |
      a little {}
      our {}
  arrival_time:
    maker: time
    questions: |
      What time should the van arrive?
      When do we start serving?
      Arrival time
      Give a start time.
      Time at which service begins
      When should they first hear the chimes?
      When does the hatch go up?
    phrases: |
      turn up at {}
      starting {}
      {} arrival
      be parked by {}
      first cone at {}
    replies: |
      from {}
      {} to begin with
  leaving_time:
    maker: time
    questions: |
      What time should the van leave?
      When do we stop serving?
      Finish time
      Give an end time.
      Time at which service ends
      When does the hatch come down?
      When can our driver head home?
    phrases: |
      staying until {}
      pack up at {}
      {} finish
      off site by {}
      last cone at {}
    replies: |
      till {}
      {} and you're free
  children:
    maker: count
    questions: |
      How many children will there be?
      How many kids are we serving?
      Children
      Give the number of children.
      Count of guests under eighteen
      How many small sticky faces?
      What's the junior turnout?
    phrases: |
      {} kids
      {} children coming
      little ones number {}
      there'll be {} youngsters
      for {} toddlers
    replies: |
      {} of the little monsters
      about {}
  adults:
    maker: count
    questions: |
      How many adults will there be?
      How many grown-ups are we serving?
      Adults
      Give the number of adults.
      Count of guests aged eighteen or over
      How many are old enough to vote?
      What about those who've long left school?
    phrases: |
      {} adults
      {} grown-ups want one
      plus {} parents
      the adult count is {}
      and {} mums and dads
    replies: |
      {} including me
      only {}
  treats:
    values: 99 flakes | soft serve | rocket lollies | screwballs | choc ices | slushies | oyster wafers | vegan sorbet | waffle cones | sundaes | cider lollies | Mr Whippy
    many: true
    questions: |
      Which treats would you like served?
      What should we stock?
      Menu
      Choose your ices.
      Products to be offered from the van
      What goes in the freezer?
      What will people be queuing for?
    phrases: |
      serving {}
      bring plenty of {}
      {} for everyone
      stock up on {}
      they all want {}
    replies: |
      mostly {}
      {}, obviously
  parking_spot:
    values: driveway | playground | rear car park | village green | top field | loading bay | courtyard | cul-de-sac | forecourt | grass verge | tennis courts | stable yard
    questions: |
      Where can the van park?
      Where's our pitch?
      Parking spot
      Tell us where to pull up.
      Place on the site where the vehicle will stand
      Which bit of ground is ours?
      Where does the handbrake go on?
    phrases: |
      park in the {}
      the {} is kept clear for you
      pull onto the {}
      set up by the {}
      there's room on the {}
    replies: |
      use the {}
      the {} should be wide enough
openers: |
  I'd like to hire an ice cream van
  do you do private bookings
  hi can the van come to us
  Van hire enquiry
  saw your number on the side of the van
messages: |
  {occasion}, {arrival_time} to {leaving_time}, {parking_spot}
  We have {children} children and {adults} adults at our {occasion}.
  {adults} of us trying to keep {children} kids quiet, send {treats}
  gates lock at {leaving_time} so you must be gone by then, you can get in from {arrival_time}
  Could you bring {treats} to a {occasion} at {arrival_time}?
  {arrival_time}-{leaving_time} ok?
  no kids at all, {adults} very childish adults
  the {~parking_spot} is flooded so head for the {parking_spot}
  Speeches are at {~time}. We would love the van to roll in at {arrival_time} as a surprise.
  was {~count} children, now {children}
  is for {occasion} of my niece, childrens are {children}, they like {treats}
  can you hang on till {leaving_time} rather than {~time}
  forget {~treats} they melt everywhere, {treats} are safer
  kids x{children} adults x{adults} {treats}
  will it fit on the {parking_spot}? thats where we want it
  You were late last year and there were tears. {arrival_time} sharp, in the {parking_spot}.
  it's not a {~occasion} whatever the form says, it's a {occasion}
  quote please for {treats} at a {occasion}
  we're having a {occasion=dog show} and could put you {parking_spot=behind the marquee}
  {~count} dogs, who get nothing, and {children} children, who do
  happy for you to drive off at {leaving_time} once the {treats} run out
  Please come at {arrival_time} and serve {adults} adults.
  the teachers, all {adults} of them, want one too and not only the {children} pupils
  {parking_spot} for the van, {leaving_time} finish
  any chance of {treats=knickerbocker glories} for the {occasion}
  come {arrival_time} go {leaving_time} feed {children} kids simple as that
empty: |
  what tune does it play
  I heard your chimes at {~time} yesterday
  do you really own {~count} vans
  please don't bring {~treats}
  does the engine have to keep running
  whatever you do stay off the {~parking_spot}
  my uncle drove one for {~duration}
  what happens if it rains
