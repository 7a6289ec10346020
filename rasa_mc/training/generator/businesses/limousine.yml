slots:
  vehicle:
    values: stretch Hummer | Lincoln Town Car | Rolls-Royce Phantom | party bus | Chrysler 300 | Escalade | vintage Bentley | Mercedes S-Class | super stretch | Sprinter | Maybach | classic Daimler
    questions: |
      Which vehicle would you like?
      Car?
      What do you want to ride in?
      Limo model
      Choose from our fleet.
      Which car has the client asked for?
      What would you like to arrive in?
    phrases: |
      in the {}
      we'd like a {}
      book the {}
      riding in a {}
    replies: |
      the {}, obviously
      a {} if it's free
  occasion:
    values: wedding | prom | hen do | bachelor party | funeral | anniversary | quinceanera | graduation | premiere | birthday | wine tour | awards night
    questions: |
      What's the occasion?
      Event?
      What are you celebrating or attending?
      Type of event
      Tell us what the hire is for.
      Why does the client need a limo?
      What kind of do is it?
    phrases: |
      for a {}
      it's our {}
      the occasion is a {}
      to mark a {}
    replies: |
      my sister's {}
      a surprise {}
  passengers:
    maker: count
    questions: |
      How many passengers?
      Party size?
      How many people will be riding?
      Seats needed
      Give the head count.
      How large is the client's group?
      How many of you are there?
    phrases: |
      {} passengers
      {} of us
      seating {}
      for a group of {}
    replies: |
      {} including me
      we'll be {}
  hours:
    maker: count
    questions: |
      How many hours do you need the car?
      Hours?
      For how many hours shall we book the chauffeur?
      Hire length in hours
      State the number of hours.
      How many hours should be billed?
      How long will you keep the limo?
    phrases: |
      for {} hours
      a {} hour hire
      keeping it {} hours
      {} hrs
    replies: |
      {} should be enough
      say {} hours
  pickup:
    values: Grand Hotel | Hilton | town hall | St Mary's Church | airport | Marriott | golf club | Central Station | Oakwood High | marina | Ritz | cruise terminal
    questions: |
      Where should the chauffeur collect you?
      Pickup place?
      Where does the ride begin?
      Starting point
      Name the place we meet you.
      Where is the party boarding?
      Where will you be waiting?
    phrases: |
      from the {}
      collect us at the {}
      starting at the {}
      we'll be waiting at the {}
    replies: |
      outside the {}
      the {}, main entrance
  venue:
    values: Grand Hotel | opera house | town hall | casino | stadium | Plaza | country club | vineyard | Savoy | marina | cathedral | banquet hall
    questions: |
      Where are you going?
      Destination?
      Where should the chauffeur drop you?
      Venue
      Name the place you're headed.
      Where is the party being taken?
      Where does the ride finish?
    phrases: |
      to the {}
      dropping at the {}
      ending up at the {}
      headed for the {}
    replies: |
      we're off to the {}
      the {}, right to the door
  extras:
    values: champagne | red carpet | ribbons | balloons | karaoke | roses | soft drinks | chocolates | disco lights | prosecco | ice | bottled water
    many: true
    questions: |
      Any extras?
      Add-ons?
      What would you like laid on in the car?
      On-board requests
      List any special touches.
      What should we stock for the client?
      How can we make the ride special?
    phrases: |
      with {}
      {} on board
      throw in {}
      {} laid on
    replies: |
      {} would be lovely
      only {}
openers: |
  I'd like to hire a limo
  how much for a chauffeur
  we want to arrive in style
  checking limo availability
  need a fancy car
messages: |
  {passengers} of us for {hours} hours, what's the damage
  {hours} hours, {passengers} people, {vehicle}
  from the {pickup} to the {venue} for a {occasion}
  take us to the {venue}, we're staying at the {pickup} so start there
  {occasion} {vehicle} {passengers} pax
  can we have {extras} in the {vehicle}
  we're {passengers} now, {~count} was before people dropped out
  the {~vehicle} is a bit much, go with the {vehicle}
  It's my daughter's {occasion}. She has no idea! Could you have {extras} waiting?
  no {~extras}, just {extras}
  extend it from {~count} to {hours} hours
  fetch us at the {pickup} instead of the {~pickup}
  {~number} guests are coming but only {passengers} ride in the limo
  does your driver know the {venue}? that's where we're going
  is the {vehicle} available
  Require a car for a {occasion}. Total {passengers} persons, {hours} hours duty.
  {venue} is the drop off and {pickup} the pickup
  we only need it {hours} hours
  had the {~vehicle} last time, fancy trying the {vehicle}
  meet us at the {pickup} with {extras}
  do you cover a {occasion}
  venue's changed to the {venue}, the {~venue} flooded
  seats for {passengers} and keep the driver {hours} hours
  {pickup} > {venue}, {hours}h
  We get out at {~time}. Wait by the {pickup} please, then on to the {venue}.
  {extras} would make her day
empty: |
  is the tip included
  is the deposit {~money}
  do chauffeurs wear a uniform
  we won't need {~extras}
  I've phoned {~count} times
  can we play our own music
  saw your {~vehicle} go past once
  do you charge more after {~time}
