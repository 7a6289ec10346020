slots:
  from_city:
    maker: city
    questions: |
      Where are you leaving from?
      Departure city
      Where will you board the coach?
      Please tell me where your journey starts.
      From?
      Which town does the passenger get on in?
      Choose your starting stop.
      Where should the bus pick you up?
    phrases: |
      from {}
      [boarding|getting on] at {}
      leaving {}
      starting out in {}
      with pickup in {}
    replies: |
      I'm in {} so there
      {} bus station
      we'd get on at {}
  to_city:
    maker: city
    questions: |
      Where are you going?
      Destination
      Where do you want to get off?
      Please name the place you are travelling to.
      To?
      Which town is the passenger headed for?
      Choose your final stop.
      Where should the bus take you?
    phrases: |
      to {}
      getting off at {}
      heading for {}
      ending up in {}
      with drop-off in {}
    replies: |
      up to {}
      {}, the centre if possible
      visiting family in {}
  outbound_date:
    maker: date
    questions: |
      What day are you setting off?
      Outbound date
      When do you want to travel out?
      Please give the date of the first leg.
      Going when?
      On which day does the passenger depart?
      Pick your departure date.
      When does the trip begin?
    phrases: |
      [going|leaving] on {}
      out {}
      setting off {}
      outward journey on {}
      departing {}
    replies: |
      we'd go {}
      {} if there are seats
      thinking {}
  return_date:
    maker: date
    questions: |
      When are you coming back?
      Return date
      What day is the journey home?
      Please give the date of the return leg.
      Back when?
      On which day does the passenger return?
      Pick your inbound date.
      When do you need the bus home?
    phrases: |
      [back|returning] on {}
      coming home {}
      return leg {}
      staying until {}
      inbound on {}
    replies: |
      home again {}
      {}, I've work after
      need to be back {}
  departure_time:
    maker: time
    questions: |
      What time would you like to leave?
      Departure time
      Which service do you want to catch?
      Tell me your preferred time of day to set off.
      Leaving at?
      Around what time should the coach depart?
      At what hour does the passenger want to board?
      Could you say what time suits you to go?
    phrases: |
      at {}
      on the {} [coach|bus]
      pulling out around {}
      the {} departure
      leaving about {}
    replies: |
      something near {}
      the {} one
      {} or thereabouts
  adults:
    maker: count
    questions: |
      How many adults are travelling?
      Adults
      How many full fares?
      Enter the number of passengers aged 16 or over.
      Number of grown-ups?
      Could you tell me how many adult tickets you need?
      How many in the party are adults?
      Adult seats required
    phrases: |
      for {} adults
      {} full fares
      with {} grown-ups
      adults: {}
      {} adult tickets
    replies: |
      {} of us
      there'll be {}
      {} including me
  children:
    maker: count
    questions: |
      How many children are travelling?
      Children
      How many child fares?
      Enter the number of passengers under 16.
      Number of kids?
      Could you tell me how many youngsters are coming?
      How many in the party are minors?
      Child seats required
    phrases: |
      with {} [kids|children]
      {} child fares
      plus {} little ones
      children: {}
      bringing {} under-16s
    replies: |
      {} little ones
      I've got {}
      {}, all school age
  seat:
    values: window | aisle | front row | back row | upper deck | lower deck | extra legroom | table | sleeper | reclining | near the toilet | behind the driver | wheelchair space | lower berth | middle | priority
    questions: |
      Where would you like to sit?
      Seat preference
      What kind of seat do you want?
      Choose a seating option.
      Seat type?
      Which part of the coach do you prefer?
      What seating has the passenger asked for?
      Please tell me which seat would be most comfortable.
    phrases: |
      seat preference {}
      {} seating if possible
      I'd like {} for the seat
      reserve {}
      seats: {}
    replies: |
      {} if it's free
      I always go for {}
      {} please
openers: |
  I need a coach ticket
  book me a bus
  what buses have you got
  looking for a cheap coach
  Want to reserve bus seats
  can I check coach fares
  planning a trip by bus
  hi, tickets please
messages: |
  {from_city} to {to_city} on {outbound_date} [please|]
  how do I get to {to_city} from {from_city}
  I'm stuck in {from_city} and need to reach {to_city}
  {to_city} is where we're going, {from_city} is where we get on
  anything into {to_city} leaving {from_city} at {departure_time}?
  Boarding point {from_city}, dropping point {to_city}, {seat} preferred
  going {outbound_date} and coming back {return_date}
  home on {return_date}, out on {outbound_date}
  to {to_city} on the {outbound_date:day}, back the {return_date:day_of_month}
  {return_date} for the return and {outbound_date} for the way there
  {adults} adults and {children} [kids|children] to {to_city}
  we've {children} children with {adults} grown-ups looking after them
  child fares {children}, full fares {adults}
  how much for {adults} adults plus {children} under-16s from {from_city}
  taking {children} pupils and {adults} teachers on {outbound_date}
  what leaves {from_city} around {departure_time}
  cheapest way to {to_city}?
  one way only, {outbound_date}
  just need to add a return for {return_date}
  {adults} adults, no kids
  can I add {children} children to the booking
  my daughter's at uni in {to_city} and I fancy visiting {outbound_date}
  to {to_city}, not {~city}
  can't leave {~date} so make it {outbound_date}
  the {departure_time} instead of the {~time}
  change the return from {~date} to {return_date}
  we're {adults} adults now rather than {~count}
  {seat} please, anything but {~seat}
  I'll board at {from_city} as {~city} is too far to drive
  {adults} adults with {~count} suitcases
  the gig starts at {~time} so I'd like the {departure_time} bus
  train to {to_city} is {~money}, are you cheaper
  {children} kids coming, the eldest is {~age}
  does the {from_city} to {to_city} coach stop in {~city}
  my exam's on {~date}, I'll travel out {outbound_date}
  {from_city}-{to_city} {outbound_date} {departure_time}
  {adults} ad {children} ch {seat}
  {to_city} rtn {return_date}
  dep {from_city} {departure_time}
  The trains are on strike again. I have to be in {to_city}, leaving {outbound_date}. What have you got?
  I get travel sick. Could I sit {seat=near the front}? It's the {departure_time} from {from_city}.
  Hello! Family outing for {adults} adults and {children} children. We'd come home {return_date}.
  Your app ate my booking. It was for {to_city} at {departure_time}. Do it again.
  Mum's never taken the coach. She'd get on in {from_city} on {outbound_date}. A {seat=quiet} seat would help.
  {departure_time} suits me, and {seat} if you have it
empty: |
  is there a toilet on board
  can I bring {~count} bags
  is the luggage limit {~weight}
  does the ticket office open at {~time}
  do you have wifi
  my cousin in {~city} says you're always late
  is the booking fee {~money}
  can one bring a folding bike
  do children need ID
  the driver I had {~past_date} was lovely
  I won't be travelling on {~date} after all
  anything except {~seat}
  how do I return a ticket
  do I need to print it
