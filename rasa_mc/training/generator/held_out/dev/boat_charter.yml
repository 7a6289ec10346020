slots:
  boat_type:
    values: catamaran | sailing yacht | motor yacht | speedboat | pontoon | fishing boat | RIB | gulet | cabin cruiser | monohull | trawler | sailboat | houseboat | deck boat | schooner | party boat
    questions: |
      What kind of boat would you like?
      Boat type?
      Which vessel are you interested in?
      Pick a style of boat.
      Type of craft
      Do you have a particular sort of boat in mind?
      What does the client want to charter?
      What would you like to go out on?
    phrases: |
      on a {}
      we'd like a {}
      ideally a {}
      a {} if there's one free
      aboard your {}
    replies: |
      we fancy a {}
      a {} would be perfect
      the {} from your website
  departure_port:
    values: Split | Dubrovnik | Palma | Ibiza | Key West | Miami | Cowes | Lymington | Corfu | Lefkada | Nassau | Cannes | St Tropez | Marina del Rey | Bodrum | Falmouth | Airlie Beach | Newport
    questions: |
      Where would you like to set off from?
      Departure port?
      Which marina will you board at?
      Tell me where the trip starts.
      Port of embarkation
      Where should the skipper pick you up?
      From which harbour is the party leaving?
      Where do you want to join the boat?
    phrases: |
      [leaving|sailing] from {}
      out of {}
      boarding at {}
      starting in {}
      pick us up in {}
    replies: |
      we're staying near {} so there
      from {} please
      {} is easiest for us
  arrival_port:
    values: Split | Dubrovnik | Palma | Ibiza | Key West | Miami | Cowes | Lymington | Corfu | Lefkada | Nassau | Cannes | St Tropez | Marina del Rey | Bodrum | Falmouth | Airlie Beach | Newport
    questions: |
      Where do you want to finish?
      Arrival port?
      Which harbour should we drop you at?
      Tell me where the trip ends.
      Port of disembarkation
      Where are you sailing to?
      What is the party's final destination?
      Where will you leave the boat?
    phrases: |
      [finishing|ending] in {}
      over to {}
      drop us at {}
      getting off at {}
      heading for {}
    replies: |
      we'd like to end up in {}
      {}, we fly home from there
      all the way to {}
  charter_date:
    maker: date
    questions: |
      When would you like to sail?
      Charter date?
      What day do you want the boat?
      Please give the date of your trip.
      Day of departure
      When are you hoping to go out?
      Which date should I check availability for?
      When does the charter begin?
    phrases: |
      on {}
      sailing on {}
      setting off on {}
      the date is {}
      for {}
    replies: |
      {}, weather permitting
      we were thinking {}
      is {} free?
  charter_length:
    maker: duration
    questions: |
      How long do you want the boat for?
      Length of charter?
      How long will you be out?
      Tell me the duration of the hire.
      Charter duration
      For how much time should I reserve it?
      How long a trip is the client planning?
      How long would you like to spend on board?
    phrases: |
      for {}
      lasting {}
      {} on the water
      keeping the boat {}
      we have {} for the trip
    replies: |
      about {}
      {} would be lovely
      we can only spare {}
  adults:
    maker: count
    questions: |
      How many adults are coming?
      Adults?
      How many grown-ups will be on board?
      Enter the number of passengers over eighteen.
      Adult guests
      Not counting children, how many are you?
      How many adults are in the party?
      Could you tell me the adult headcount?
    phrases: |
      {} adults
      for {} grown-ups
      with {} adults aboard
      adults {}
      {} of us are adults
    replies: |
      {} including me
      there'll be {} of us
      just {} adults
  children:
    maker: count
    questions: |
      How many children are coming?
      Kids?
      How many child life jackets will you need?
      Enter the number of under-eighteens.
      Child guests
      How many youngsters will be on board?
      How many minors are in the party?
      Could you tell me the number of kids joining you?
    phrases: |
      {} [kids|children]
      plus {} little ones
      bringing {} children
      with {} teenagers
      children {}
    replies: |
      {}, all good swimmers
      we've got {} kids
      only {}
  extras:
    values: skipper | snorkelling gear | paddleboards | catering | fishing rods | chef | wifi | jet ski | champagne | kayaks | towels | hostess | barbecue | wakeboard | airport transfer | diving equipment
    many: true
    questions: |
      Would you like to add any extras, and which?
      Add-ons?
      What else should we provide on board?
      List any equipment or services you want.
      Optional extras
      Which add-ons shall I put on the quote?
      What additional services has the client asked for?
      What can we arrange to go with the boat?
    phrases: |
      with {} included
      add the {}
      we'd want the {} too
      please include {}
      plus {} as an extra
    replies: |
      just the {} thanks
      could we have the {}
      {} would be great
openers: |
  I'd like to charter a boat
  Hi, we want to get out on the water
  looking for a boat hire quote
  can I check availability
  planning a sailing holiday
  Hello, do you do private charters
  want to rent a boat for a birthday
  please send details of your charter packages
messages: |
  can we take a {boat_type} from {departure_port} to {arrival_port} on {charter_date}?
  we're {adults} adults and {children} [kids|children]
  {children} kids, {adults} grown ups, would a {boat_type} fit us all
  we need to get to {arrival_port}, boarding in {departure_port}
  is a one way possible, {departure_port} to {arrival_port} over {charter_length}
  How much for {adults} adults plus {children} children for {charter_length}?
  we'd finish in {arrival_port} and start in {departure_port} if that's allowed
  {departure_port} is where we get on and {arrival_port} is where we get off
  taking our {children} grandchildren out on {charter_date}, {adults} adults going too
  We are {adults} adults with {children} kids, kindly arrange a {boat_type} from {departure_port}
  pick up at {departure_port}, drop off at {arrival_port}, with {extras} please
  adults will be {adults} and children {children}, sailing on {charter_date}
  fancy a trip over to {arrival_port} from {departure_port} on {charter_date}
  life jackets for {children} children and {adults} adults please
  we fly out of {arrival_port} so have to end there, happy to leave from {departure_port}
  what boats do you have out of {departure_port} on {charter_date}
  could the captain drop us in {arrival_port}?
  {adults} adults, no kids, it's a work do
  is a {boat_type} safe with {children} toddlers on board
  we want to sail to {arrival_port} and take {charter_length} over it
  hen party of {adults} women, can you include the {extras}
  our hotel's in {departure_port} so we'd board there
  a {boat_type} rather than a {~boat_type}, my wife gets seasick
  forecast is awful for {~date}, can we go on {charter_date} instead
  it's {adults} adults now, not {~count}
  change the start from {~departure_port} to {departure_port}
  scrap the {~extras}, we'd sooner have the {extras}
  {~duration} doesn't suit us, make it {charter_length}
  we're not finishing in {~arrival_port} any more but in {arrival_port}
  we had a {~boat_type} back in {~year} and want to try a {boat_type}
  my dad turns {~age} and we'd love a boat on {charter_date}
  got about {~money} to spend, is {charter_length} on a {boat_type} doable
  we land on {~date} and want to sail on {charter_date}
  coming over from {~country} with {children} kids
  I've been sailing for {~duration} and want a {boat_type} out of {departure_port}
  {boat_type} {charter_date} {charter_length}
  {departure_port} - {arrival_port}, {adults} adults
  {adults} adults {children} kids {charter_date}
  price {boat_type} with {extras}
  It's our anniversary on {charter_date} and I want a boat that day. Something like a {boat_type}. Can you sort out the {extras}?
  Hi! None of us has a licence. We'd be {adults} adults, going for {charter_length}.
  We saw your boats in the harbour. Is the {boat_type} free on {charter_date}? We'd leave from {departure_port}.
  I've already paid the deposit. Just want to add the {extras}. Thanks.
  Not fussy about the model. We want {boat_type=something with sails} for {charter_length}.
  is the {boat_type} still available
empty: |
  what happens if the weather's bad?
  is fuel included in the price
  when do I get my {~money} deposit back
  can we bring the dog
  my licence was issued in {~country}, is that accepted
  does the crew speak {~language}
  is {~percent} a normal tip
  I sent an enquiry {~past_date} and heard nothing
  is there parking at the marina for {~count} cars
  does your office shut at {~time}
  we had {~first_name} last time and he was brilliant
  can we bring our own drinks?
  is it true you've been running since {~year}
  what's the cancellation policy on booking {~code}
