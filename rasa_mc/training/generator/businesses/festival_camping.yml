slots:
  arrival_day:
    maker: weekday
    questions: |
      Which day do you arrive?
      When will you set up camp?
      Arrival day
      Pick the day you're coming.
      Day on which the camper enters the site
      When do the pegs go in?
      When should we have your wristband waiting?
      First day?
    phrases: |
      arriving {}
      pitching up {}
      {} is when we get there
      camping from {}
      we roll in on {}
    replies: |
      {} when gates open
      we'll be there {}
  departure_day:
    maker: weekday
    questions: |
      Which day do you leave?
      When will you pack up?
      Departure day
      Pick the day you're going home.
      Day on which the camper vacates the site
      When do the pegs come out?
      When does the grass get its freedom back?
      Last day?
    phrases: |
      leaving {}
      staying till {}
      {} is when we head home
      striking camp {}
      we clear off on {}
    replies: |
      {} once we've recovered
      gone by {}
  booked_field:
    values: Blue Meadow | general camping | Oak Field | family zone | quiet area | Red Camp | Hilltop | Lakeside | eco village | Pennard | East Paddock | party field
    questions: |
      Which campsite are you booked into?
      What field is on your ticket?
      Current field
      Tell us the area you were allocated.
      Camping zone presently assigned
      Where would you sleep if nothing changed?
      Where did our system put you?
      Existing allocation?
    phrases: |
      we're booked in {}
      my ticket says {}
      {} is what we were given
      move us out of {}
      you've stuck us in {}
    replies: |
      at present {}
      {} according to the email
  wanted_field:
    values: quiet area | Lakeside | family zone | Hilltop | accessible campsite | Green Camp | boutique village | Oak Field | VIP paddock | Blue Meadow | woodland | party field
    questions: |
      Which campsite would you like?
      What field do you want to move to?
      Preferred field
      Tell us the area you'd rather have.
      Camping zone being requested
      Where do you dream of waking up?
      Where is the grass greener?
      New allocation?
    phrases: |
      we'd prefer {}
      move us to {}
      {} would suit us better
      any room for us in {}
      hoping to get into {}
    replies: |
      {} if there's space
      over in {} please
  shelter:
    values: bell tent | campervan | pop-up tent | yurt | tipi | caravan | tunnel tent | roof tent | wooden pod | trailer tent | bivvy | dome tent
    questions: |
      What will you be sleeping in?
      What kind of tent or vehicle is it?
      Shelter
      Select your camping setup.
      Type of unit occupying the pitch
      What's keeping the rain off you?
      What will stewards see on your plot?
      Unit type?
    phrases: |
      in a {}
      bringing our {}
      the {} is our bed for the festival
      a pitch for a {}
      we'll crash in the {}
    replies: |
      a borrowed {}
      {}, not a big one
  campers:
    maker: count
    questions: |
      How many people are camping?
      How many will share the pitch?
      Campers
      Enter the number of people.
      Occupancy of the pitch
      How many sleeping bags will be unrolled?
      How many wrists need a band?
      Group size?
    phrases: |
      {} of us
      for {} people
      {} campers
      our crew numbers {}
      sleeping {}
    replies: |
      {} counting me
      we're {}
  ticket_reference:
    maker: code
    questions: |
      What's your ticket reference?
      Which booking is this for?
      Ticket ref
      Enter your order code.
      Identifier of the festival ticket purchase
      What's printed under the QR square?
      How can we look you up?
      Booking number?
    phrases: |
      ticket ref {}
      my booking is {}
      {} is on the confirmation
      under order {}
      e-ticket {}
    replies: |
      found it, {}
      {} I hope
openers: |
  need to sort camping for the festival
  any pitches left?
  Hi, question about the campsites
  want to change our camping
  First festival, where do I sleep
messages: |
  {campers} people, {shelter}, {arrival_day} to {departure_day}
  Trade our {booked_field} pitch for {wanted_field}? Ref {ticket_reference}
  All our mates are in {wanted_field} and we'd love to join them, but we got {booked_field}.
  not leaving till {departure_day}, and we get in {arrival_day}
  The headliner's on {~weekday} but we're coming {arrival_day}
  can we take a {shelter} into {wanted_field}
  {booked_field} is a swamp. Get us out.
  We come {arrival_day} with {shelter}, {campers} persons, is ok?
  my {~shelter} got wrecked so it's a {shelter} now
  Promo {~code} didn't come off booking {ticket_reference}
  was {~count} of us, now {campers}
  Would it be possible to remain on site until {departure_day}? Our reference is {ticket_reference}.
  Definitely not {~wanted_field}. {wanted_field} or we're selling up.
  ref {ticket_reference} have {booked_field} want {wanted_field}
  put us {wanted_field=far from the speakers}, there's {campers} of us
  boss wont give me {~weekday} off so ill turn up {arrival_day} and go {departure_day}
  How far from the car park is {booked_field}, where we're booked? We've a {shelter} to get there.
  {ticket_reference}: please add a {shelter} pitch for {campers}
  Sleeping in {shelter=my estate car} from {arrival_day}
  Make our exit {departure_day}, I put {~weekday} by accident
  {~count} cool boxes, {campers} humans, a {shelter}
  I had {~booked_field} last summer and this year's ticket is for {booked_field}
  Is {wanted_field} open by {arrival_day}, when we'd arrive?
  There's strangers on our {booked_field} plot and we've paid through {departure_day}!
  Will {campers} fit on a single pitch in {wanted_field}?
  {arrival_day}-{departure_day} pls, ticket {ticket_reference}
empty: |
  are gas stoves allowed
  who's on the main stage {~weekday}?
  heard {~booked_field} flooded years ago
  only {~count} showers for the whole place, seriously
  is discount code {~code} genuine
  I'd never sleep in a {~shelter}
  where can I charge my phone
  can we bring our own booze?
