slots:
  vehicle:
    values: Ford Focus | Honda Civic | Golf | Toyota Corolla | BMW 3 Series | Nissan Qashqai | Transit | Maruti Swift | F-150 | Mini Cooper | Audi A4 | Kia Sportage | Vauxhall Corsa | Subaru Outback | Prius | Skoda Octavia | Jeep Wrangler | Fiat 500 | Hyundai i20 | Volvo XC60
    questions: |
      What car do you drive?
      Make and model
      Which vehicle are you bringing in?
      What model is it?
      Enter the make of the vehicle.
      What does the customer drive?
      Could you tell me what sort of car we'll be working on?
      Vehicle?
    phrases: |
      it's a {}
      [for|on] my {}
      I drive a {}
      the car's a {}
      model is {}
    replies: |
      an old {}
      {}, the diesel one
      a {~colour} {}
  registration:
    values: AB12 CDE | YK68 WPL | 7ABC123 | MH12 DE 1433 | LR19 XTZ | KJH 4821 | SN64 OPA | DL8CAF5031 | BD51 SMR | 191-D-2274 | GX22 HHV | T456 JKL | WV70UUB | 8XYZ902 | KA05 MN 7781 | PE15 RRD | HTR-5590 | FG09LMN
    questions: |
      What's the registration?
      Licence plate
      Can I take your reg?
      Plate number?
      Type in the number plate.
      What is the vehicle's tag number?
      I'll look it up, what's on the plates?
      Reg no.
    phrases: |
      reg [is |]{}
      plate {}
      registration number {}
      {} is the number plate
      tag reads {}
    replies: |
      er, {}
      {} if memory serves
      plate's {}
  work:
    values: MOT | oil change | full service | brake pads | new clutch | wheel alignment | timing belt | aircon regas | battery replacement | tyre rotation | exhaust repair | diagnostic check | spark plugs | coolant flush | smog check | puncture repair | wiper blades | suspension check
    many: true
    questions: |
      What work does it need?
      Job required
      What are we doing to the car?
      Which service?
      List the repairs you want.
      What is the vehicle being booked in for?
      How can our mechanics help?
      What would you like us to carry out?
    phrases: |
      it needs {}
      for a {}
      due a {}
      {} wants doing
      please do the {}
    replies: |
      only the {}
      {} and that's it
      I was told {}
  dropoff_date:
    maker: date
    questions: |
      When will you bring the car in?
      Drop-off date
      What day can you leave it with us?
      Coming in when?
      Select the day you'll hand over the keys.
      When does the vehicle arrive at the workshop?
      Which day would you like it booked in?
      When can we have it?
    phrases: |
      dropping it off {}
      I'll bring it in on {}
      you can have it from {}
      {} for drop-off
      leaving it with you {}
    replies: |
      first thing {}
      I could run it over {}
      {} before work
  collect_date:
    maker: date
    questions: |
      When do you need the car back?
      Collection date
      What day will you pick it up?
      Back by?
      Say when it has to be ready.
      When is the customer collecting the vehicle?
      By which day should the work be finished?
      When will you come for it?
    phrases: |
      I need it back by {}
      [collecting|picking up] on {}
      ready for {}
      {} for collection
      I'll fetch it {}
    replies: |
      no rush, {}
      {} or I'm stuck
      by {} ideally
  current_mileage:
    maker: number
    questions: |
      What's the mileage now?
      Current mileage
      What does the odometer read today?
      Miles on the clock?
      Enter the present odometer reading.
      How many miles has the vehicle done?
      Could you check the dash and give me the mileage?
      What's it on at the moment?
    phrases: |
      it's done {} miles
      {} on the clock
      odometer reads {}
      current mileage {}
      now at {} km
    replies: |
      just over {}
      {} as of this morning
      dash says {}
  last_service_mileage:
    maker: number
    questions: |
      What was the mileage at the last service?
      Previous service mileage
      At what reading was it last serviced?
      Miles when last seen?
      Enter the mileage from the latest stamp in the book.
      How many miles had the vehicle done at its previous service?
      Do you know what the odometer said last time it was in?
      Last serviced at how many miles?
    phrases: |
      last serviced at {} miles
      the last stamp says {}
      it was on {} at the previous service
      {} when you last saw it
      previous service at {} km
    replies: |
      book says {}
      {} back then
      somewhere near {}
  spend_limit:
    maker: money
    questions: |
      How much can we spend before calling you?
      Authorised amount
      What's your budget for the repair?
      Spending cap?
      Set a limit for the work.
      Up to what cost has the customer approved?
      What's the most you'd like to pay?
      Above what figure should we stop and check?
    phrases: |
      don't go over {}
      call me if it's more than {}
      budget {}
      {} is my limit
      go ahead up to {}
    replies: |
      keep it under {}
      {}, it's not worth more
      let's say {}
openers: |
  I need to book the car in
  can a mechanic look at my vehicle
  alright mate, got any space in the workshop?
  My car needs some attention
  Hi, looking for an auto repair slot
  want to give my vehicle to your workshop
  the motor's playing up
  can I get a quote
messages: |
  I'll drop it {dropoff_date} and collect {collect_date}
  need the {vehicle} back by {collect_date}, can bring it {dropoff_date}
  if you get it on {dropoff_date} will the {work} be done by {collect_date}?
  can I leave {registration} with you from the {dropoff_date:day} to the {collect_date:day_of_month}
  {collect_date} is pickup, {dropoff_date} is drop-off
  keys through the letterbox {dropoff_date}, my wife will come for it {collect_date}
  it's yours {dropoff_date:weekday} as long as it's mine again {collect_date:weekday}
  picking up {collect_date} after handing it over {dropoff_date}, limit {spend_limit}
  it's on {current_mileage} now, last serviced at {last_service_mileage}
  last stamp was {last_service_mileage} miles and the clock says {current_mileage}, is it due?
  gone from {last_service_mileage} at its last visit to {current_mileage}, so {work} I guess
  {current_mileage} today vs {last_service_mileage} at the previous service
  my {vehicle} has run {current_mileage} km, servicing was done at {last_service_mileage} km
  {last_service_mileage} when you had it last, {current_mileage} currently
  you saw it at {last_service_mileage}, it's just ticked past {current_mileage}
  can I bring the {vehicle} on {dropoff_date} for {work}
  will {registration} be ready {collect_date}?
  only {current_mileage} miles and it already needs {work}!
  hasn't been touched since the service at {last_service_mileage}
  tow truck's delivering it to you {dropoff_date}
  must have it for {collect_date}, we're driving to {~city}
  {vehicle} with {current_mileage} on it, how much for {work}
  reg is {registration}, I gave you {~registration} by mistake
  skip the {~work}, just do the {work}
  bringing the {vehicle} instead of the {~vehicle}
  can't drop off {~date}, how's {dropoff_date}
  raise my limit from {~money} to {spend_limit}
  I'll collect {collect_date} not {~date}
  sorry {~number} was the trip meter, mileage is {current_mileage}
  dealer wanted {~money} for {work}, I can pay {spend_limit} max
  warranty runs out {~date} so I'd like it in on {dropoff_date}
  traded my {~vehicle} for a {vehicle} and it needs {work}
  had the {~work} done elsewhere, still need {work}
  invoice {~number} was for my car, {registration}
  it's a {~year} {vehicle}, plate {registration}
  {registration} {work} {dropoff_date}
  {vehicle}, {current_mileage} mi, {work}
  in {dropoff_date} out {collect_date}
  {work} max {spend_limit}
  There's a grinding noise when I stop. Probably {work}. Ring me if it comes to more than {spend_limit}.
  Morning. It's the {vehicle} again I'm afraid, {registration}. Could you take it {dropoff_date}?
  You've had my car for {~duration}. I'm coming to get it {collect_date}, fixed or not.
  I know nothing about cars. I just want {work=the warning light looked at}. I've only got {spend_limit}.
  My daughter's just passed her test. We got her a {vehicle}. Can you do a {work} on it?
  {spend_limit} is all I'm putting into this {vehicle}
empty: |
  is labour {~money} an hour?
  do you have a courtesy car
  is the {~vehicle} on your forecourt for sale
  are you at unit {~number} on the estate
  I don't want {~work}, stop upselling
  someone phoned me {~past_date}
  can I wait while it's done?
  are parts covered for {~duration}
  is {~first_name} still the foreman
  where do I find the mileage
  heard you're shut {~date}, is that right
  one last thing, do you use genuine parts
  I'm about {~distance} from you
  can't remember the reg sorry
