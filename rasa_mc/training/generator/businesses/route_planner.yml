slots:
  origin:
    maker: city
    questions: |
      Where are you starting from?
      Start point?
      Enter your origin.
      Which town do you set off from?
      From
      Where does the journey begin?
      Where will the driver be leaving?
    phrases: |
      [starting|setting off] from {}
      leaving {}
      out of {}
      {} is the start
    replies: |
      I'm in {} at the moment
      we begin in {}
  destination:
    maker: city
    questions: |
      Where are you headed?
      Destination?
      Enter the end point.
      Where should the route finish?
      To
      Which place is the traveller trying to reach?
      What's your final stop?
    phrases: |
      [heading|going] to {}
      ending in {}
      bound for {}
      {} is the finish
    replies: |
      all the way to {}
      {} eventually
  via:
    maker: city
    questions: |
      Anywhere you'd like to pass through?
      Via?
      Add a waypoint.
      Where do you want to break the journey?
      Stopover
      Which town must be on the way?
      Where will you stop en route?
    phrases: |
      via {}
      [passing|going] through {}
      with a stop in {}
      calling at {} on the way
    replies: |
      swing by {}
      {} for lunch maybe
  avoid:
    values: tolls | motorways | ferries | low bridges | unpaved roads | steep hills | tunnels | congestion zone | single track lanes | roadworks | highways | border crossings | stairs
    many: true
    questions: |
      What should the route avoid?
      Avoid?
      List anything to steer clear of.
      Is there a kind of road you'd rather not use?
      Exclusions
      What does the user want to stay away from?
      What shall I route you around?
    phrases: |
      avoiding {}
      no {}
      keep me [off|away from] {}
      without {}
    replies: |
      can't stand {}
      {} if at all possible
  mode:
    values: car | bike | motorbike | lorry | train | bus | scooter | e-bike | motorhome | tram | two wheeler | public transport | van
    questions: |
      How are you travelling?
      Mode?
      Pick a means of transport.
      What will you be making the trip in?
      Travel type
      How does the traveller get about?
      Which kind of transport should I plan for?
    phrases: |
      by {}
      travelling by {}
      I'll be taking the {}
      use {} directions
    replies: |
      {} this time
      probably by {}
  leave:
    maker: time
    questions: |
      When do you set off?
      Departure?
      Give your leaving time.
      What time will you hit the road?
      Depart at
      When does the trip start?
      How early can you get away?
    phrases: |
      leaving at {}
      [setting off|departing] {}
      on the road from {}
      with a {} start
    replies: |
      out the door by {}
      {} or so
  arrive:
    maker: time
    questions: |
      When must you be there?
      Arrive by?
      Give your arrival deadline.
      What time are you expected?
      Latest arrival
      By when should the traveller get in?
      What time would you like to reach?
    phrases: |
      arriving by {}
      must be there [for|by] {}
      to reach before {}
      {} arrival
    replies: |
      no later than {}
      they expect me at {}
openers: |
  plan me a route
  need directions [please|]
  what's the quickest way
  help me map out a trip
  can you work out a journey for us
messages: |
  {origin} to {destination} via {via}
  how do I get to {destination} from {origin} by {mode}
  if I leave at {leave} will I make {destination} by {arrive}?
  need to be in by {arrive} and can't get going until {leave}
  through {via} please, we start in {origin} and finish in {destination}
  {destination} is the goal, {origin} is where I am, no {avoid}
  Picking my brother up in {via}. Then on to {destination} for a wedding. Must be there at {arrive}.
  {leave} depart {arrive} arrive {mode}
  coming from {origin}, is {via} much of a detour? add it anyway
  go via {via} instead of {~city}
  scrap {~city}, we're going to {destination} now
  {~avoid} I can live with, it's {avoid} I want to dodge
  push the start from {~time} to {leave}
  the {~mode} is out so it'll be {mode}
  my friend's driving up from {~city} but I'm leaving from {origin}
  kickoff's {~time} so get me there for {arrive}
  {destination}, {mode}, no {avoid}
  take me to {destination}
  {avoid} make me nervous, any way round?
  Your app sent me through {~city} last time. Awful. Try {via} and skip {avoid}.
  starting {origin} only, around {leave}
  is there a {mode} route that takes in {via}
  I'll clock off and drive straight away at {leave}
  to reach {destination} by {arrive} when should I start
  anything scenic out of {origin} that stays off {avoid=really narrow roads}?
  we'd sleep in {via} and carry on to {destination}
empty: |
  can I switch from miles to km
  it said {~duration} which seems long
  does it work offline
  the map of {~city} looks out of date
  I don't mind {~avoid}
  fuel was {~money} last trip
  the voice repeats every turn two times
  my battery died at {~time} yesterday
