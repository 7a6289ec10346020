slots:
  pickup:
    values: airport | train station | 14 Mill Lane | Grand Hotel | city hospital | 220 West 5th Street | bus depot | Terminal 2 | Red Lion | university library | MG Road | town hall | 9 Orchard Close | convention center | ferry terminal | Central Station | Riverside Mall | stadium | 71 Park Avenue | tech park
    questions: |
      Where should the driver pick you up?
      Pickup point?
      Where are you now?
      From
      Please give the address the ride starts at.
      Where is the passenger waiting?
      Tell me where to send the car.
      Where are we collecting you?
    phrases: |
      from {}
      [pick me up|collect us] at {}
      I'm waiting outside {}
      starting at {}
      pickup point {}
    replies: |
      I'm [at|outside] {}
      {}, by the main entrance
      come to {}
  dropoff:
    values: airport | coach station | 3 Victoria Road | Plaza Hotel | dental clinic | 48 Elm Street | Terminal 5 | cinema | Kings Cross | high school | Sector 18 | harbour | 105 Ocean Drive | football ground | Central Station | science museum | town centre | train station | Union Square | golf club
    questions: |
      Where are you going?
      Drop-off?
      Where would you like the driver to take you?
      To
      Please enter the address at the end of your ride.
      What's the passenger's destination?
      Where shall we drop you?
      Where does the journey finish?
    phrases: |
      to {}
      [going|heading] to {}
      dropping [off|me] at {}
      ending at {}
      destination {}
    replies: |
      take me to {}
      {}, the back gate
      I need to get to {}
  pickup_time:
    maker: time
    questions: |
      What time do you want the cab?
      Pickup time?
      When should the driver be at your door?
      Collection time
      Please tell me what time you'll be ready to leave.
      At what time does the passenger set off?
      When shall I send it?
      Set a time for the car to come.
    phrases: |
      [leaving|setting off] at {}
      pick up at {}
      I'll be ready at {}
      have the driver come at {}
      with a {} collection
    replies: |
      send it for {}
      {} sharp
      we'll be outside at {}
  arrive_by:
    maker: time
    questions: |
      What time do you need to be there?
      Arrive by?
      By when must you reach your destination?
      Arrival deadline
      Let me know the latest you can be dropped off.
      When does the passenger have to arrive?
      What time are you due at the other end?
      State your required arrival time.
    phrases: |
      [arriving|to arrive] by {}
      I must be there by {}
      getting there for {}
      need to reach before {}
      drop-off no later than {}
    replies: |
      I'm due there at {}
      {} or I'm in trouble
      before {} ideally
  passengers:
    maker: count
    questions: |
      How many passengers?
      Riders?
      How many people are travelling in the cab?
      Seats needed
      Could you tell me how many of you need a ride?
      How many persons will the driver carry?
      Give me a headcount.
      How many getting in?
    phrases: |
      for {} [people|passengers]
      {} of us
      with seats for {}
      {} riders
      carrying {} persons
    replies: |
      there's {} of us
      {} with me included
      we're {} altogether
  bags:
    maker: count
    questions: |
      How many bags do you have?
      Luggage count?
      How many suitcases need to go in the boot?
      Pieces of baggage
      Please say how many items of luggage you're bringing.
      How much luggage has the passenger got?
      How many cases for the trunk?
      Enter the number of bags.
    phrases: |
      with {} [bags|suitcases]
      plus {} cases
      {} pieces of luggage
      room for {} bags
      we've got {} holdalls
    replies: |
      {} big ones
      [only|about] {} cases
      {}, nothing heavy
  vehicle:
    values: saloon | minivan | estate | black cab | sedan | SUV | executive car | minibus | wheelchair accessible van | hybrid | electric car | limo | auto rickshaw | hatchback | people carrier | town car | standard car
    questions: |
      What type of vehicle would you like?
      Car type?
      Which kind of cab should we send?
      Vehicle
      Please pick a ride category.
      What does the passenger want to travel in?
      Any preference on the sort of car?
      What shall I dispatch?
    phrases: |
      in a {}
      [send|make it] a {}
      a {} if there's one free
      by {}
      vehicle type {}
    replies: |
      a {} would do
      whatever's cheap, {} I guess
      we'll need the {}
  phone:
    maker: phone
    questions: |
      What number can the driver reach you on?
      Mobile?
      Please leave a phone number for the arrival text.
      Contact number
      How do we ring you when the car's outside?
      What is the passenger's telephone number?
      Type your cell number.
      Best number to call?
    phrases: |
      [call|text] me on {}
      my [number|mobile] is {}
      driver can ring {}
      contact {}
      reachable at {}
    replies: |
      use {}
      {}, text rather than call
      you can get me on {}
openers: |
  I need a [taxi|cab]
  can you send a car
  [Hi|Evening], I'd like to order a ride
  cab please
  Kindly arrange a taxi
  any drivers about
  I want to prebook a minicab
  need a lift
messages: |
  [taxi|cab] from {pickup} to {dropoff} at {pickup_time}
  take me to {dropoff}, I'm at {pickup}
  how much to {dropoff} from {pickup:address}?
  {pickup:address} is the pickup and {dropoff:address} is the drop
  we're stood outside {pickup} in the rain trying to get to {dropoff:street}
  {dropoff} is where I'm headed, fetch me from {pickup:street}
  Please send cab to {pickup}, drop will be at {dropoff}
  if you get me at {pickup_time} will I be there by {arrive_by}? book it if so
  must reach {dropoff} by {arrive_by} so collect me at {pickup_time}
  {arrive_by} is when I'm due, {pickup_time} is when I can leave
  leave at {pickup_time:hour}, there for {arrive_by}
  {passengers} people and {bags} suitcases, will a {vehicle} do?
  we've {bags} bags between {passengers} of us
  {bags} cases, {passengers} passengers, going to {dropoff}
  need seats for {passengers} and boot space for {bags} bags
  get a car over to {pickup} [asap|quick as you can]
  I just need to be at {dropoff} by {arrive_by}, you work out the rest
  {pickup_time} pickup please, ring {phone} when outside
  warn the driver I have {bags} heavy bags
  can you take {passengers} in a {vehicle}
  run me to {dropoff:address} would you
  I'll be waiting at {pickup} with my dog
  not {~dropoff}, we're going to {dropoff}
  push the pickup from {~time} to {pickup_time}
  I've walked on from {~pickup}, get me at {pickup} instead
  a {~vehicle} is no use, send {vehicle=something with a ramp}
  {~phone} is dead, use {phone}
  we're {passengers} now, not {~count}
  I have to be there by {arrive_by}, ignore the {~time} I gave you
  my flight lands at {~time} so have the car there at {pickup_time}
  going to {dropoff}, and avoid {~street}, it's dug up
  I've waited {~short_duration} at {pickup}, where's my cab
  last time it was {~money} to {dropoff}, same again?
  I missed your call from {~phone}, my number's {phone}
  the match starts at {~time} but I want to arrive by {arrive_by}
  {pickup} > {dropoff} {pickup_time}
  {passengers} pax {bags} bags {vehicle}
  {vehicle} to {dropoff}, {phone}
  pu {pickup:address} {pickup_time}
  This is for my mother. She's at {pickup:address} and walks slowly. Her number is {phone}.
  Your last driver never showed. I need to be at {dropoff} by {arrive_by}. Don't let me down again.
  Good morning. We have {passengers} clients to be collected from {pickup}. A {vehicle} would be appropriate.
  The trains are off again! Can someone come at {pickup_time}? I'm going to {dropoff}.
  I'm moving out of halls. It's me and {bags} bags, so maybe a {vehicle}.
  {phone} is my mobile, text when the {vehicle} is close
empty: |
  do your drivers take card
  is the minimum fare still {~money}?
  I left my umbrella in one of your cars {~past_date}
  does the night rate kick in at {~time}
  {~first_name} was a great driver, five stars
  is {~phone} your office line
  are dogs allowed
  your app has crashed {~count} times
  can I get a receipt emailed
  is your depot still on {~street}
  not sure where we're going yet
  do you charge for waiting over {~short_duration}
  promo code {~code} doesn't work
  how do I become a driver
