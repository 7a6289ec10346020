slots:
  city:
    maker: city
    questions: |
      Which city do you need a hotel in?
      Location?
      Where will you be staying?
      We have properties all over. Which town are you visiting?
      Destination
      Tell me where to search.
      Where does the guest need accommodation?
      Whereabouts are you headed?
    phrases: |
      in {}
      [near|around] central {}
      at your {} branch
      for my trip to {}
      somewhere in downtown {}
    replies: |
      we're visiting {}
      {}, close to the station ideally
      the one in {}
  check_in:
    maker: date
    questions: |
      When will you be checking in?
      Arrival date?
      What's the first night of your stay?
      Check-in
      May I ask on which day we should expect you?
      When does the guest arrive?
      Enter the date your stay begins.
      From when do you need the room?
    phrases: |
      [checking in|arriving] on {}
      starting {}
      we get there on {}
      first night {}
      with check-in on {}
    replies: |
      we [land|get in] on {}
      {}, quite late probably
      expect us on {}
  check_out:
    maker: date
    questions: |
      When will you be checking out?
      Departure date?
      Until when would you like the room?
      Check-out
      Please let us know the day you'll be leaving us.
      When does the guest's stay end?
      What morning do you hand back the key?
      Give your leaving date.
    phrases: |
      [checking out|leaving] on {}
      [until|till] {}
      staying through {}
      with checkout on {}
      vacating on {}
    replies: |
      we head home on {}
      {} after breakfast
      I'll be gone on {}
  guests:
    maker: count
    questions: |
      How many guests will be staying?
      Number of people?
      How big is your group?
      Occupancy
      Could you tell me how many of you there are in total?
      How many persons is the stay for?
      Enter the guest count.
      How many will be sleeping here?
    phrases: |
      for {} [people|guests]
      there are {} of us
      to sleep {}
      {} pax
      for a family of {}
    replies: |
      we'll be {}
      {} counting the baby
      {} of us altogether
  rooms:
    maker: count
    questions: |
      How many rooms do you need?
      Rooms?
      Number of rooms to reserve
      Please say how many separate rooms I should hold.
      How many bedrooms does the party require?
      And you'd like how many rooms?
      Room quantity
      Across how many rooms?
    phrases: |
      {} rooms
      [in|across] {} separate rooms
      we need {} bedrooms
      with {} rooms side by side
      room count {}
    replies: |
      {} should do it
      better make it {} rooms
      {}, on the same floor if you can
  room_type:
    values: double | twin | single | junior suite | deluxe king | family room | executive suite | standard queen | studio | penthouse | superior double | accessible room | triple | honeymoon suite | sea view double | garden bungalow | dorm bed | loft
    questions: |
      What kind of room would you like?
      Room type?
      Which of our room categories do you prefer?
      Single, double, suite or something else?
      Select a style of room.
      What sort of accommodation is the guest after?
      Category
      What shall I put you in?
    phrases: |
      in a {}
      [ideally|preferably] a {}
      room type {}
      the {} option
      a {} would be perfect
    replies: |
      a {} will do
      we'd love the {}
      {} if you've any left
  min_price:
    maker: money
    questions: |
      What's the lowest nightly rate I should show?
      Minimum price?
      Where does your price range start?
      Price from
      Below what rate would you rather not look?
      Set the bottom of your range.
      What is the least the guest expects to pay?
      Lower limit per night?
    phrases: |
      at least {} a night
      nothing cheaper than {}
      priced from {} upwards
      {} minimum
      skip anything under {}
    replies: |
      start at {}
      {} and up
      no lower than {}, I've been burned before
  max_price:
    maker: money
    questions: |
      What's the most you'd pay per night?
      Maximum price?
      Where does your budget top out?
      Price up to
      Please tell me the highest rate you'd consider.
      How much can the guest afford at most?
      Set an upper limit.
      What's your nightly cap?
    phrases: |
      [under|below] {} a night
      nothing dearer than {}
      up to {} per night
      {} [maximum|at most]
      within {}
    replies: |
      can't go over {}
      {} is my limit
      expenses cover {} so that
openers: |
  I'd like to book a hotel
  [need|looking for] somewhere to stay
  Do you have any vacancies
  Good evening, I wish to reserve accommodation
  can you sort us out with a place to sleep
  Please check availability
  find me a nice hotel
  We want to come and stay with you
messages: |
  [Have you got|Is there] a {room_type} from {check_in} to {check_out}?
  we leave on {check_out} and arrive on {check_in}, sorry wrong order
  {city} for the {check_in:day} to the {check_out:day_of_month}
  {check_in} is when we get in and {check_out} is when we go
  need a bed until {check_out}, starting {check_in}
  arriving {check_in:weekday} leaving {check_out:weekday}, {guests} of us
  {rooms} rooms for {guests} people [please|in total|]
  we are {guests} members and will be requiring {rooms} rooms in {city}
  can {guests} fit into {rooms} rooms or is that against the rules
  book {rooms} rooms, it's a stag do and there's {guests} lads
  something between {min_price} and {max_price} in {city}
  no more than {max_price} but no less than {min_price}, I don't want a dump
  {max_price} is the ceiling and {min_price} the floor
  show me {room_type} rates in the {min_price} to {max_price} range
  anything below {min_price} is usually grim and anything above {max_price} I can't claim back
  could I extend my stay to {check_out}
  my train gets to {city} on {check_in} and I've nowhere to sleep
  is a {room_type} doable for {max_price} or less?
  it's a treat so only show places over {min_price}
  there'll be {guests} of us, not sure how we'll split up yet
  please block {rooms} rooms for our wedding party
  {check_out} we'd be checking out, can you hold our bags after?
  not a {~room_type}, a {room_type}
  we're arriving on {check_in} now instead of {~date}
  change checkout from {~date} to {check_out}
  I said {~count} guests but it's {guests}
  the conference has moved from {~city} to {city} so I need a hotel there
  {~money} was optimistic, raise my max to {max_price}
  {rooms} rooms rather than {~count}, nobody wants to share
  driving up from {~city}, need a {room_type} in {city}
  {guests} guests for {~count} nights
  last time I had the {~room_type} and hated it, so {room_type=something with a balcony} this time
  the concert is on {~date} but we'd check in on {check_in}
  the place next door wants {~money}, I'll pay {max_price} at most
  a {room_type} above floor {~count} if you can
  {city} {check_in} - {check_out} {guests} pax
  {room_type} x {rooms}
  in {check_in} out {check_out}
  min {min_price} max {max_price}
  It's our anniversary! We'd love a {room_type} on {check_in}. Any chance of flowers?
  Hello, I organise travel for a choir. We'll be {guests} singers in {city}. Departure is on {check_out}.
  Our flat has flooded. We need {rooms} rooms from {check_in} and the insurer pays up to {max_price} a night.
  I keep getting hostels in the results. I asked for {min_price} and above. Sort it out.
  I'm a light sleeper. A quiet {room_type} in {city}, away from the lift, would be wonderful.
  {room_type=two queen beds} is what we want, for {guests} people
empty: |
  is breakfast included
  is it true parking is {~money} a day?
  we stayed with you in {~year} and loved it
  can I get in the pool before {~time}
  do the rooms have kettles
  I left a charger there {~past_date}
  how many stars are you
  I've read {~count} reviews that mention noise
  I'm originally from {~city} so I like a proper cup of tea
  no dates yet, just browsing
  is the beach really {~distance} away
  let me double check with my husband
  what's the cancellation policy like
  does the {~percent} member discount still exist
