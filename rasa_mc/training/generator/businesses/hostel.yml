slots:
  booker:
    maker: full_name
    questions: |
      What name is the bed booked in?
      Guest name?
      Who made the reservation?
      Type your name as on your passport.
      Could you tell me who the booking belongs to?
      Who is the lead guest?
      Reservation holder
    phrases: |
      booked under {}
      passport name {}
      my name is {}
      the reservation belongs to {}
    replies: |
      look for {}
      I'm {}
  dorm:
    values: female dorm | mixed dorm | private twin | pod bed | male dorm | ensuite double | quiet dorm | family room | capsule | budget dorm | rooftop tent | single room
    questions: |
      What kind of room do you want?
      Room type?
      Dorm or private, which one?
      Choose your accommodation.
      Which type of room would you prefer to sleep in?
      Where does the guest want to sleep?
      Dorm type
    phrases: |
      in the {}
      a {} if you have it
      we'd take the {}
      staying in a {}
    replies: |
      the {} is fine
      {} ideally
  beds:
    maker: count
    questions: |
      How many beds?
      Beds needed?
      How many bunks shall I hold?
      Enter the number of beds.
      For how many people do you need a place to sleep?
      How many beds does the group need?
      Bed count
    phrases: |
      {} beds
      for {} people
      hold {} bunks
      there's {} of us
    replies: |
      just {}
      {} altogether
  nights:
    maker: count
    questions: |
      How many nights?
      Nights?
      How many nights are you crashing with us?
      Enter the number of nights.
      For how many nights would you like to stay?
      How many nights is the guest staying?
      Length of stay in nights
    phrases: |
      for {} nights
      staying {} nights
      {} nights in total
      a {} night stay
    replies: |
      {} for now
      probably {}
  from_city:
    maker: city
    questions: |
      Where are you travelling from?
      Previous stop?
      Which city are you coming in from?
      Give your last destination.
      For the register, where were you before us?
      Where is the guest arriving from?
      Coming from
    phrases: |
      coming from {}
      on the bus in from {}
      my last stop was {}
      arriving from {}
    replies: |
      I've just been in {}
      straight from {}
  next_city:
    maker: city
    questions: |
      Where are you heading afterwards?
      Next stop?
      Which city comes after us?
      Give your onward destination.
      For the register, where will you go when you leave?
      Where does the guest go next?
      Onward to
    phrases: |
      then on to {}
      heading to {} after
      next stop {}
      leaving for {} afterwards
    replies: |
      {} if the money lasts
      off to {}
  extras:
    values: towel | padlock | breakfast | earplugs | laundry | bike rental | pub crawl | luggage storage | late checkout | plug adapter | extra blanket | airport shuttle
    many: true
    questions: |
      Any extras?
      Add-ons?
      What else can we sort for you?
      List the extras you need.
      Would you like anything added to your stay?
      Which extras did the guest request?
      Extras
    phrases: |
      with {} added
      add {}
      I'll need {} too
      plus {}
    replies: |
      only {}
      {} would be great
openers: |
  need somewhere cheap to sleep
  hey do you have space
  Hello, I have a reservation query
  backpacking through and need a place
  Can I book direct with you?
messages: |
  {beds} beds for {nights} nights
  {nights} nights, and there are {beds} of us, {dorm} if poss
  coming from {from_city}, going on to {next_city}
  I leave for {next_city} after, but first I have to get to you from {from_city}
  yo {booker} here, my train from {from_city} is late, don't give my bed away
  I booked through an app as {booker}. It should be {beds} bunks for {nights} nights. Is that what you see?
  {dorm} {nights} nts {beds} pax
  for your form: onward {next_city}, previous {from_city}, reservation of {booker}
  any night bus to {next_city} when I check out?
  could you fit {beds} in the {dorm}
  just walked here from {from_city} and desperately need {extras}
  myself {booker}, already booked, kindly add {extras}
  extend from {~nights} to {nights} nights please, booking's {booker}
  not the {~dorm}, the {dorm}
  skipping {~next_city}, I'll go to {next_city} after you
  I don't need {~extras}, only {extras}
  I grew up in {~city} but I'm flying in from {from_city}
  my friend {~full_name} recommended you and I booked already, I'm {booker}
  last place had {~count} snorers so the {dorm} please
  {dorm} + {extras}
  We met on the road and I'm joining her reservation. She's called {booker}. That makes {beds} beds.
  why was I charged twice?? guest name {booker}
  the bed's reserved for {booker}, that's me, can I drop my bag early
  what would {nights} nights cost
  how much for {extras}
  is the {dorm} near the bar, I'd like it if not
empty: |
  is there a curfew
  do you have a sister hostel in {~city}
  can I cook in the kitchen
  reviews say there's {~count} showers for the whole floor
  is {~first_name} still on reception
  how do I cancel
  am I too old at {~age}
  wifi any good?
