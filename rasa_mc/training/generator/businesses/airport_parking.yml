slots:
  drop_date:
    maker: date
    questions: |
      What day are you dropping the car off?
      Entry date
      Which date does your parking start?
      Tell me the day you fly out.
      On what date does the vehicle arrive?
      Parking from which day?
      Could I have the date you'll leave the car with us?
      Drop-off day?
    phrases: |
      from {}
      dropping off on {}
      flying out {}
      leaving the car on {}
      parking starts {}
    replies: |
      we fly {}
      I'll bring it {}
      {}, that's the outbound
  return_date:
    maker: date
    questions: |
      What day are you collecting the car?
      Exit date
      Which date does your parking end?
      Tell me the day you fly back.
      On what date does the vehicle leave?
      Parking until which day?
      Could I have the date you return?
      Collection day?
    phrases: |
      until {}
      back on {}
      collecting on {}
      flying home {}
      parking ends {}
    replies: |
      we land {}
      I'm back {}
      {}, all being well
  drop_time:
    maker: time
    questions: |
      What time will you get to the car park?
      Entry time
      What time are you dropping off?
      Give me the time you'll hand over the keys.
      At what time does the car come in?
      Drop-off time?
      Roughly what time should we expect you on the way out?
      Parking from what time?
    phrases: |
      dropping it at {}
      entering at {}
      handing the keys over at {}
      drop-off time {}
      driving in [at|around] {}
    replies: |
      about {}, traffic allowing
      we'll pull in at {}
      {} to be safe
  collect_time:
    maker: time
    questions: |
      What time will you pick the car up?
      Exit time
      What time are you collecting?
      Give me the time you want the keys back.
      At what time does the car go out?
      Collection time?
      Roughly what time should we have it ready on your return?
      Parking until what time?
    phrases: |
      picking it up at {}
      exiting at {}
      have it ready for {}
      collection time {}
      driving out [at|around] {}
    replies: |
      {} once we have our bags
      should be with you by {}
      say {}
  airport:
    values: Heathrow | Gatwick | Stansted | Luton | Manchester | JFK | LAX | O'Hare | Newark | Edinburgh | Dublin | Bristol | Schiphol | East Midlands | Logan | Bengaluru | Toronto Pearson
    questions: |
      Which airport?
      Airport
      Where are you flying from?
      Name your departure airport.
      At which airport does the customer need a space?
      Where do you need parking?
      Which airport will you be travelling out of?
      Parking location?
    phrases: |
      at {}
      flying from {}
      out of {}
      {} airport
      near {}
    replies: |
      we go from {}
      {} this time
      it's {}
  plate:
    maker: code
    questions: |
      What's your registration?
      License plate
      Enter the number plate.
      Car reg?
      What is the vehicle's registration number?
      Which plate should the barrier recognise?
      May I have your vehicle number?
      What's the tag on the car?
    phrases: |
      reg {}
      my plate is {}
      registration {}
      vehicle number {}
      the car's {}
    replies: |
      it's {}
      {} I believe
      the plate reads {}
  service:
    values: meet and greet | long stay | short stay | valet | park and ride | multi-storey | covered | economy lot | premium | self park | mid stay | off-site | garage | accessible bay | express
    questions: |
      What type of parking would you like?
      Parking option
      Choose a service.
      Which car park?
      What product has the customer picked?
      How would you like to park?
      Which of our parking services suits you?
      Service type?
    phrases: |
      {} please
      using {}
      the {} option
      we'd like {}
      go with {}
    replies: |
      {} is fine
      I usually take {}
      just {}
openers: |
  I need airport parking
  quote for leaving my car while I'm away
  can I amend my parking
  [hi|hello], want to prebook a space
  cancel my parking reservation
  need somewhere for the car
  is my space confirmed
  please arrange parking
messages: |
  {airport} from {drop_date} to {return_date}
  back {return_date}, out {drop_date}, {service}
  in on {drop_date} at {drop_time}, out on {return_date} at {collect_time}
  I'll collect at {collect_time} and drop off at {drop_time}
  the {drop_date:day} until the {return_date:day_of_month}, reg {plate}
  {drop_time} drop, {collect_time} pickup
  we get home {return_date} and set off {drop_date}
  leaving the car {drop_date} around {drop_time} and fetching it {return_date}
  {return_date} is the return, {drop_date} the outbound
  cancel {plate}, booked {drop_date} till {return_date}
  keys to you at {drop_time}, keys back to me at {collect_time}
  how much is {service} between {drop_date} and {return_date}
  exit {return_date} {collect_time} entry {drop_date} {drop_time}
  away {drop_date:weekday} to {return_date:weekday} out of {airport}
  does my booking show {drop_time} for entry and {collect_time} for exit
  please extend my parking to {return_date}
  we'll reach the car park at {drop_time} to leave it
  have the car waiting at {collect_time}
  one way ticket, parking from {drop_date}
  collecting {plate} on {return_date} at {collect_time}
  can I bring it in on {drop_date} at {drop_time}
  from {drop_date} for {~duration} at {airport}
  taking the other car, {plate} not {~code}
  return's moved from {~date} to {return_date}
  {airport}, not {~airport}!
  switch me from {~service} to {service}
  drop-off at {drop_time} instead of {~time}
  won't make {~time} for collection, more like {collect_time}
  we now fly out {drop_date} rather than {~date}
  flight's at {~time} so I'll drop the car at {drop_time}
  we land at {~time}, pick up about {collect_time}
  off to {~country} from {airport} on {drop_date}
  booking ref {~code}, the plate is {plate}
  is {service} under {~money} at {airport}
  booked {~past_date} for {airport} and no email yet
  {airport} {service} {plate}
  pickup {return_date} {collect_time}
  {plate} drop {drop_date}
  Our flight home got cancelled. We won't be back until {return_date}. Please don't tow {plate}!
  First time using {airport}. I'd like {service} as we have a baby. We leave on {drop_date}.
  The barrier won't lift. My reg is {plate} and I paid for {service}.
  {service} is what I want
  any spaces at {airport}
  {plate} is the registration you need
  kindly confirm my {service} booking ending {return_date}
empty: |
  does the shuttle take {~short_duration}
  is the height limit {~decimal} metres
  I was overcharged {~money} {~past_date}
  do you keep my keys
  how far is terminal {~count}
  promo code {~code} isn't working
  we're going to {~country}, so excited
  I'd never use {~service} again
  is there CCTV
  my flight number is {~code}
  what if my plane is late
  the car is {~colour} if that matters
  one of your drivers moved my seat
  haven't booked flights yet
