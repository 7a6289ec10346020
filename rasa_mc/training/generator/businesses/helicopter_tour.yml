slots:
  preferred_slot:
    maker: time
    questions: |
      What time would you like to fly?
      Which departure is your first choice?
      Preferred time
      Pick your ideal take-off time.
      Departure time the customer most wants
      In a perfect world, when do the rotors spin?
      If the diary were blank, when would you go?
      First-choice slot?
    phrases: |
      ideally at {}
      {} is our first choice
      we'd love the {} flight
      lifting off at {}
      best of all would be {}
    replies: |
      {} would be perfect
      aim for {}
  backup_slot:
    maker: time
    questions: |
      What time works if that one's full?
      Which departure is your second choice?
      Backup time
      Pick an alternative take-off time.
      Departure time accepted as a fallback
      If fog spoils the plan, when else?
      What could you live with at a pinch?
      Reserve slot?
    phrases: |
      failing that {}
      {} as a backup
      otherwise {}
      we'd settle for {}
      plan B is {}
    replies: |
      I suppose {} then
      {} if we must
  own_weight:
    maker: weight
    questions: |
      How much do you weigh?
      What is your own weight?
      Your weight
      Enter your body weight.
      Mass of the person making the booking
      What do the scales say when you step on?
      What figure do we use to balance your seat?
      Lead passenger weight?
    phrases: |
      I weigh {}
      I'm {}
      {} for myself
      put me down as {}
      my own weight is {}
    replies: |
      I'm about {} dressed
      {} on a good day
  companion_weight:
    maker: weight
    questions: |
      How much does your companion weigh?
      What is the other passenger's weight?
      Companion's weight
      Enter your guest's body weight.
      Mass of the accompanying person
      What do the scales say for your plus-one?
      What figure do we use to balance the seat beside you?
      Second passenger weight?
    phrases: |
      my partner weighs {}
      she's {}
      {} for my friend
      put him down as {}
      the person I'm bringing is {}
    replies: |
      he says {}
      {}, don't tell her I told you
  tour:
    values: Grand Canyon rim | glacier landing | city skyline | volcano loop | coastal explorer | sunset special | Niagara circuit | reef discovery | doors-off photo | vineyard hop | Twelve Apostles | waterfall safari
    questions: |
      Which tour would you like?
      What flight are you booking?
      Tour
      Select a route.
      Sightseeing package to be flown
      What do you want beneath your feet?
      Where should the pilot point the nose?
      Flight package?
    phrases: |
      the {} tour
      booking the {}
      the {} sounds amazing
      take us on the {}
      seats on the {}
    replies: |
      has to be the {}
      the {} one
  flight_length:
    maker: short_duration
    questions: |
      How long do you want to fly for?
      What length of flight?
      Duration
      Choose your time in the air.
      Airborne time purchased
      How much sky are you buying?
      How soon after leaving should the skids touch down?
      Flight length?
    phrases: |
      {} in the air
      flying for {}
      a ride lasting {}
      keep us up there {}
      {} aloft is enough
    replies: |
      {} will do nicely
      let's have {}
  seat:
    values: front | left window | rear right | co-pilot | middle | back row | right window | forward-facing | open door | rear left | front centre | bubble window
    questions: |
      Which seat would you prefer?
      Where do you want to sit?
      Seat
      Choose your seating position.
      Cabin position requested
      Whereabouts shall we strap you in?
      From which spot do you want the view?
      Seating preference?
    phrases: |
      in the {} seat
      {} seat please
      I'd like to sit {}
      bagsy the {} spot
      happy to pay extra for {}
    replies: |
      {} if the balance allows
      the {} one, thanks
openers: |
  I'd like to book a helicopter ride
  any scenic flights going?
  always wanted to go up in a chopper
  Enquiry about your heli tours
  want to surprise someone with a flight
messages: |
  {tour} at {preferred_slot}, or {backup_slot} if that's gone
  We could put up with {backup_slot}, but {preferred_slot} is what we really want.
  me {own_weight}, wife {companion_weight}
  My dad's {companion_weight} and I'm {own_weight}. Are we within limits?
  {flight_length}, {tour}, {seat} seat
  At {own_weight}, may I still have the {seat} seat?
  boyfriend is {companion_weight} does he need to buy two places
  Our coach gets in at {~time}, so a {preferred_slot} take-off please.
  {~short_duration} is over in a blink, we want {flight_length}
  Did the {~tour} on our honeymoon; the {tour} this time.
  I paid for the {seat} seat and your email has me in {~seat}!
  if clouds come, we can also {backup_slot}
  Your limit says {~weight}. I come in at {own_weight}.
  Good afternoon, might you have the {tour} available at {preferred_slot} for about {flight_length}?
  sit me {seat=next to the pilot} on the {tour}
  fibbed on the form lol I'm {own_weight} not {~weight}
  1st choice {preferred_slot} 2nd choice {backup_slot}
  we're driving {~short_duration} to reach you so give us a decent {flight_length} up there
  The camera bag is {~weight} and my passenger is {companion_weight}
  Price for {flight_length} on the {tour}?
  want {tour=the one over the lakes} at {preferred_slot=golden hour}
  Swap our fallback from {~time} to {backup_slot}.
  its for me and my sister shes {companion_weight} im {own_weight} and we want the {tour}
  Is {preferred_slot} open? {seat} seat if poss.
  I get queasy, so only {flight_length} and the {seat} seat
  {~time} is no good at all; try {preferred_slot}, with {backup_slot} in reserve
empty: |
  how noisy is it inside
  does the helicopter itself weigh {~weight}?
  one flew over my house at {~time}
  I was on hold {~short_duration}
  the {~tour} doesn't appeal
  do you fly in wind
  anything except the {~seat} seat
  can I bring a selfie stick?
