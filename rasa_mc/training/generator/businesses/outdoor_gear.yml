slots:
  gear:
    values: sleeping bag | two-man tent | walking boots | down jacket | rucksack | trekking poles | gas stove | waterproof trousers | head torch | crampons | bivvy bag | sleeping mat
    many: true
    questions: |
      What gear do you need?
      Which item are you shopping for?
      Item
      Tell us what kit to find.
      Equipment that the customer wants to buy
      What's missing from your packing list?
      Which aisle shall I point you to?
    phrases: |
      I need a {}
      shopping for {}
      {} is what I'm missing
      show me your {} range
      got to replace my {}
    replies: |
      a decent {}
      {} mainly
  trail_start:
    values: Fort William | Chamonix | Edale | St Bees | Milngavie | Lukla | Keswick | Abisko | Porto | Zermatt | Prestatyn | Yosemite Valley
    questions: |
      Where does your walk start?
      Where are you setting off from?
      Start point
      Name the trailhead.
      Place at which the route begins
      Where do you first lace up?
      Where's mile zero?
    phrases: |
      setting off from {}
      starting in {}
      {} is day one
      we hike out of {}
      the route begins at {}
    replies: |
      from {}
      we kick off in {}
  trail_end:
    values: Inverness | Zermatt | Kirk Yetholm | Robin Hood's Bay | Fort William | Everest Base Camp | Santiago | Chepstow | Ambleside | Hemavan | Mount Whitney | Cape Wrath
    questions: |
      Where does your walk end?
      Where are you heading?
      End point
      Name the finish.
      Place at which the route terminates
      Where's the celebratory pint?
      Where do you take your last step?
    phrases: |
      finishing in {}
      all the way to {}
      {} is the goal
      heading for {}
      we end up at {}
    replies: |
      to {}
      {} if the knees hold
  daily_distance:
    maker: distance
    questions: |
      How far will you go each day?
      What's your daily distance?
      Distance per day
      Give the length of a typical stage.
      Distance covered in a single day
      How much ground between breakfast and bed?
      What's the gap from one camp to the next?
    phrases: |
      {} a day
      daily stages of {}
      averaging {} per day
      each leg is {}
      covering {} between camps
    replies: |
      {} on a good day
      maybe {}
  total_distance:
    maker: distance
    questions: |
      How far is the whole route?
      What's the total distance?
      Total distance
      Give the overall length of the trek.
      Distance covered over the entire trip
      What does it all add up to?
      How much ground will be behind you when it's over?
    phrases: |
      {} in total
      the whole thing is {}
      {} end to end
      overall it's {}
      a trail {} long
    replies: |
      {} all told
      the guidebook says {}
  trip_month:
    maker: month
    questions: |
      Which month are you going?
      When is the trip?
      Month
      Give the month of travel.
      Month in which the equipment will be used
      What time of year should we plan for?
      When have you booked off work?
    phrases: |
      going in {}
      for a {} trip
      {} is when we leave
      we'll be out there in {}
      this coming {}
    replies: |
      early {}
      {}, weather permitting
  weight_limit:
    maker: weight
    questions: |
      What's the most it can weigh?
      How light does it need to be?
      Weight limit
      Set a maximum weight for the item.
      Upper bound on the mass of the gear
      What will your shoulders put up with?
      How much are you willing to lug?
    phrases: |
      lighter than {}
      {} max
      weighing under {}
      I can't carry over {}
      sub {}
    replies: |
      {} packed
      less than {}
openers: |
  I need kitting out for a hike
  any advice on camping equipment
  planning a long walk and own nothing
  Hi, is there someone who knows about trekking gear?
  gear question
messages: |
  Walking {trail_start} to {trail_end} in {trip_month}, need a {gear}.
  we reach {trail_end} about a week after leaving {trail_start}
  {total_distance} altogether at {daily_distance} a day
  Doing {daily_distance} daily until I've clocked up {total_distance}. Which {gear} will last?
  {gear} under {weight_limit}
  lightest {gear} you sell? {weight_limit} is my cutoff
  flying into {~city} then the walking starts at {trail_start}
  trip's slipped from {~month} to {trip_month} so do i need a warmer {gear}
  I'm sorted for a {~gear}, it's the {gear} I lack
  I weigh {~weight} and want a {gear} of no more than {weight_limit}
  I make hiking until {trail_end}, is {total_distance} complete, what you recommend?
  {trail_start} > {trail_end}, {total_distance}, {trip_month}
  we won't get as far as {~trail_end}, stopping at {trail_end}
  The last {gear} you sold me fell apart and I want a better one before I go in {trip_month}.
  only ambling, {daily_distance} a day at the most
  What would you suggest for a {trip_month} departure from {trail_start}?
  do you do {gear=midge nets}, we're finishing at {trail_end=Loch Ossian}
  I live {~distance} from your shop so post the {gear} please
  turns out the route's {total_distance} long, not the {~distance} I told you
  Please recommend a {gear} for {trip_month}.
  doing it backwards lol so {trail_end} last and {trail_start} first
  per day {daily_distance}; total {total_distance}; item max {weight_limit}
  got my {~gear} in your {~month} sale, now after a {gear}
  bad back means nothing above {weight_limit} especially with {daily_distance} to do each day
  My daughter sets out from {trail_start} soon and I should like to buy her a {gear}.
  would a {gear} be overkill for {total_distance} start to finish
empty: |
  how do I reproof a coat
  your car park is {~distance} from the door
  I don't need a {~gear}, thanks
  my dog weighs {~weight} and refuses to walk anywhere
  was the photo behind the till taken in {~trail_end}
  is wild camping legal
  will the catalogue be out in {~month}
  do ramblers club members get money off
