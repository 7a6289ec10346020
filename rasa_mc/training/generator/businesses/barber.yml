slots:
  top_length:
    values: number 4 | two inches | finger length | grade 6 | 3 cm | number 3 | an inch | half an inch | grade 5 | 20mm | number 8 | grade 2
    questions: |
      How long do you want it on top?
      What length for the top?
      Top length
      Give the length to leave on top.
      Length of hair to remain on the crown
      How much stays upstairs?
      What about the bit a hat would cover?
      On top?
    phrases: |
      {} on top
      leave the top at {}
      {} over the crown
      up top go {}
      keep {} to comb over
    replies: |
      {} should be enough
      leave {}
  sides_length:
    values: number 2 | grade 1 | skin | number 3 | 6mm | zero | grade 2 | half an inch | number 1.5 | 3 mm | number 4 | half guard
    questions: |
      How short do you want the sides?
      What length for the back and sides?
      Sides
      Give the clipper grade for the sides.
      Length of hair to remain at the back and sides
      How close shall I go by the temples?
      What about the bit below the hat line?
      Back and sides?
    phrases: |
      {} on the sides
      back and sides {}
      {} round the ears
      take the sides down to {}
      faded from {} at the neck
    replies: |
      {}, nice and tight
      down to {}
  haircut_style:
    values: crew cut | French crop | pompadour | mullet | quiff | flat top | Caesar | undercut | side parting | Ivy League | mohawk | slick back
    questions: |
      What style are you after?
      Which haircut would you like?
      Style
      Name the cut you want.
      Hairstyle requested by the customer
      What look are we going for?
      Which picture on the wall is you?
      Type of cut?
    phrases: |
      give me the {}
      I fancy a proper {}
      {} is the look
      styled into a neat {}
      going for the {}
    replies: |
      classic {}
      {} mate
  beard_service:
    values: hot towel shave | line-up | beard trim | goatee tidy | wet shave | moustache trim | stubble blend | beard sculpt | razor edging | beard dye | neckline cleanup | oil treatment
    questions: |
      What would you like done with your beard?
      Any facial hair service?
      Beard
      Choose a shave or beard option.
      Grooming service requested for facial hair
      Anything for the whiskers?
      What's the plan for your chin?
      Shave option?
    phrases: |
      plus a quick {}
      throw in the {}
      {} for the face
      my beard needs the {}
      {} while I'm in the chair
    replies: |
      only the {}
      {} cheers
  usual_barber:
    maker: first_name
    questions: |
      Who usually cuts your hair?
      Which barber did you have before?
      Usual barber
      Name your regular barber.
      Staff member who did the previous cuts
      Whose handiwork is that?
      Who has had you as a customer until now?
      Last cut by?
    phrases: |
      I normally see {}
      {} did it last time
      my regular is {}
      {} has always cut it
      been going to {} for years
    replies: |
      tall guy, {}
      {} most times
  requested_barber:
    maker: first_name
    questions: |
      Who would you like to cut it this time?
      Which barber shall I book you with?
      Barber wanted
      Choose a barber for this visit.
      Staff member to be assigned to the booking
      Whose queue are you joining?
      Who gets the scissors today?
      Book with?
    phrases: |
      put me with {}
      I'll try {} this time
      {} can do it today
      in {}'s chair please
      is {} free to take me
    replies: |
      {} if he's in
      I'll wait for {}
  visit_day:
    maker: weekday
    questions: |
      What day do you want to come in?
      Which day suits for the cut?
      Day
      Pick a day of the week.
      Weekday on which the haircut is booked
      When will we be seeing you?
      When can you swing by?
      Booking day?
    phrases: |
      coming in {}
      {} is good for me
      squeeze me in on {}
      any gaps {}
      {} after work
    replies: |
      {} ideally
      make it {}
openers: |
  need a haircut
  alright boss, any slots
  Do you take bookings or walk-ins only?
  I look like a sheepdog, help
  overdue a chop
messages: |
  {sides_length} back and sides, {top_length} on top
  Keep {top_length} up top and blend to {sides_length} at the sides please.
  {usual_barber} is my guy but he's away so {requested_barber} will do
  Can I get {requested_barber} on {visit_day}? I'm usually with {usual_barber}.
  {haircut_style} and {beard_service}, {visit_day}
  job interview {~weekday} so it has to be {visit_day}
  I asked for the sides short last month and got {~sides_length}. Do them {sides_length} this time.
  dont touch the top, sides {sides_length}
  growing out the {~haircut_style}, turn it into a tidy {haircut_style}
  hello brother i want {haircut_style}, the up part {top_length}
  my mate {~first_name} said to ask for {requested_barber}
  {usual_barber} butchered my fringe last time, I want someone else
  no haircut just the {beard_service}
  can't do {~weekday} after all, {visit_day}?
  I'd be obliged if {requested_barber} could fit me in on {visit_day} for the {beard_service}.
  Does the {haircut_style} work with {top_length} on top? Go for it if so
  its for my lad {~first_name}, {haircut_style} with {sides_length} sides
  top {top_length}, not {~top_length}, thats too drastic
  could you do me a {haircut_style=textured fringe} like in the photo
  Forget the {~beard_service}; the {beard_service} is plenty.
  {requested_barber} {visit_day} {haircut_style}
  same as {usual_barber} always does it, {top_length} on the top and {sides_length} round the edges
  off work {visit_day} so ill come then, and can u {beard_service=shape the tache} too
  Bit thin on the crown so no shorter than {top_length} there
  move me from {~first_name}'s list to {requested_barber}'s
  How much all in for {beard_service} with {sides_length} on the sides?
empty: |
  did you watch the match on {~weekday}
  {~first_name} from the cafe says hello
  my dad had a terrible {~haircut_style} in the eighties
  I won't be needing the {~beard_service}
  do you sell {~sides_length} clipper combs
  cash only?
  don't mind who cuts it
  what was that wax you used
