slots:
  arrival:
    maker: date
    questions: |
      When would you like to arrive?
      Arrival date
      What day does your stay begin?
      Tell me your first night.
      When are the guests checking in?
      From?
      On which date shall we have the cottage ready?
      When do you need the keys?
    phrases: |
      arriving {}
      from {}
      checking in on {}
      first night {}
      we'd get there on {}
    replies: |
      we're driving down {}
      {} hopefully
      starting {}
  departure:
    maker: date
    questions: |
      When will you leave?
      Departure date
      What day does your stay end?
      Tell me the day you head home.
      When are the guests checking out?
      Until?
      On which date will you be vacating the cottage?
      When do we get the keys back?
    phrases: |
      leaving {}
      [until|till] {}
      checking out on {}
      heading home {}
      out by {}
    replies: |
      we have to be home {}
      through to {}
      {}, sadly
  guests:
    maker: count
    questions: |
      How many people are staying?
      Guests?
      How many does it need to sleep?
      Enter your party size.
      Number of occupants
      How many are in the customer's group?
      Could you say how many of you there'll be?
      Sleeping how many?
    phrases: |
      for {} people
      sleeping {}
      {} of us
      a family of {}
      {} guests
    replies: |
      {} counting the baby
      we're {}
      {} in all
  bedrooms:
    maker: count
    questions: |
      How many bedrooms do you need?
      Bedrooms?
      Number of bedrooms
      Tell me how many rooms you want for sleeping.
      How many bedrooms should the property have?
      What size of cottage, in bedrooms?
      How many separate bedrooms would you like?
      Bedroom count
    phrases: |
      with {} bedrooms
      {} bedrooms minimum
      a {} bedroom place
      needs {} bedrooms
      at least {} rooms
    replies: |
      {} would do
      no fewer than {}
      {} doubles
  dogs:
    maker: count
    questions: |
      How many dogs are you bringing?
      Dogs?
      Number of dogs
      Tell me how many dogs are coming.
      How many dogs do the guests have with them?
      How many four-legged friends?
      For the pet fee, how many dogs will stay?
      Dog count
    phrases: |
      with {} dogs
      bringing {} [spaniels|labradors|terriers]
      plus {} dogs
      {} pups coming too
      and our {} dogs
    replies: |
      {} small ones
      we have {}
      {}, house trained
  area:
    values: Cornwall | Lake District | Cotswolds | Norfolk | Devon | Yorkshire Dales | Snowdonia | Skye | Pembrokeshire | Cape Cod | Vermont | Coorg | Brittany | County Kerry | Northumberland | New Forest | Lake Tahoe
    questions: |
      Where would you like to stay?
      Area?
      Name a region.
      Which part of the country?
      Holiday destination
      Where does the customer want a cottage?
      Whereabouts are you hoping to go?
      What location?
    phrases: |
      in {}
      somewhere around {}
      near {}
      {} area
      we fancy {}
    replies: |
      anywhere in {}
      {} or nearby
      we love {}
  features:
    values: hot tub | log burner | sea view | enclosed garden | wifi | games room | EV charger | dishwasher | sauna | open fire | private parking | barbecue | swimming pool | travel cot | step-free access | washing machine
    many: true
    questions: |
      What must the cottage have?
      Must-haves?
      List the facilities you want.
      Which amenities matter to you?
      Features
      What does the guest require at the property?
      What's on your wish list?
      Which extras would make the stay?
    phrases: |
      with {}
      must have {}
      {} essential
      we'd love {}
      it needs {}
    replies: |
      just {} really
      {} would be a dream
      can't do without {}
openers: |
  I'm looking for a holiday cottage
  we want a self-catering break
  need a vacation rental
  can I amend our cottage booking
  [hi|hello], what cottages are available
  help me find a place to stay
  after a country getaway
  checking our stay is confirmed
messages: |
  {arrival} to {departure} in {area}
  from the {arrival:day} to the {departure:day_of_month} for {guests} people
  we'd leave on {departure}, having arrived {arrival}
  {guests} people and {dogs} dogs
  {bedrooms} bedrooms for {guests} of us, with {features}
  {dogs} dogs, {guests} humans, {area}
  {arrival} is check-in and {departure} check-out, correct?
  something sleeping {guests} across {bedrooms} bedrooms
  a {bedrooms} bed cottage that takes {dogs} dogs
  out {departure}, in {arrival}
  cancel our stay of {arrival} until {departure}
  we are {guests} members needing {bedrooms} rooms from {arrival}
  home on {departure} but we can come as early as {arrival}
  would {dogs} labradors be ok alongside {guests} guests
  {arrival:weekday} through {departure:weekday}, somewhere with {features}
  can we stay on until {departure}
  arriving {arrival} for {~duration}
  we're bringing {dogs} dogs now, is there a fee
  anything with {bedrooms} bedrooms in {area}
  where's the key when we get there on {arrival}
  there'll be {guests} of us
  late checkout on {departure}?
  change arrival from {~date} to {arrival}
  we're leaving {departure}, not {~date}
  {area} instead of {~area}
  don't care about {~features}, but we need {features}
  {guests} guests now rather than {~count}
  {~count} bedrooms won't do, we need {bedrooms}
  can't get away {~date} so we'll come {arrival}
  we live in {~city} and want to get away to {area}
  did {~area} in {~year}, this time {area}
  school breaks up {~date}, so from {arrival}
  under {~money} for {guests} people?
  dad's {~age} so {features} would really help
  {area} {bedrooms} bed {features}
  sleeps {guests}, dogs {dogs}
  {area} from {arrival}
  It's a family reunion. There are {guests} of us and we'd like {area}. Must have {features}.
  The listing promised {features}, which we need. Can you confirm before we arrive on {arrival}?
  Work has called me back. We'll have to go home on {departure}. Any refund?
  {features} is the main thing
  what's left in {area}
  is our {area} booking still good for an arrival on {arrival}
  my {dogs} terriers need somewhere with {features}
  {departure} would be our last day
empty: |
  are towels provided
  is the damage deposit {~money}
  is the pub within {~distance}
  we got back {~past_date} and left a charger
  anywhere but {~area}
  is check-in from {~time}
  the owner {~first_name} was lovely
  no dates yet, just browsing
  your listing has {~number} reviews
  not fussed about {~features}
  can I pay {~percent} now
  one of the photos won't load
  our dog is {~count} years old
  which day do the bins go out
