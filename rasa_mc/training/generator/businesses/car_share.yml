slots:
  pickup_bay:
    values: Station Road bay | Elm Street garage | library car park | Dock 4 | university lot | Market Square | Ikea rooftop | airport hub | Canal Wharf | town hall | Sector 18 hub | Union Plaza
    questions: |
      Which bay will you collect from?
      Pick-up bay?
      Choose where to unlock the car.
      Where would you like to start your booking?
      Start station
      Where does the member get the car?
      Which location do you want a car at?
    phrases: |
      [collecting|unlocking] at {}
      from {}
      grabbing it at {}
      start bay {}
    replies: |
      {} is closest
      I can walk to {}
  return_bay:
    values: Park Lane bay | hospital lot | North Depot | Pier 9 | leisure centre | Castle Street | metro car park | Tech Park gate | Riverside garage | stadium hub | Church Green | Fifth Avenue lot
    questions: |
      Where will you leave the car?
      Return bay?
      Choose where the trip ends.
      Where would you like to park it afterwards?
      End station
      Where is the member handing it back?
      Which spot will you lock up at?
    phrases: |
      [returning|dropping] it at {}
      back to {}
      I'll leave it at {}
      end bay {}
    replies: |
      I'd park at {}
      {} if there's space
  length:
    maker: short_duration
    questions: |
      How long do you need the car?
      Booking length?
      State how long you'll keep it.
      How much time shall I reserve?
      Hire time
      For how long is the member driving?
      How long a slot would suit?
    phrases: |
      for {}
      need it {}
      a slot of {}
      keeping it [about|] {}
    replies: |
      {} should do
      say {} to be safe
  charge_start:
    maker: percent
    questions: |
      What was the battery level when you got in?
      Starting charge?
      Enter the charge at unlock.
      How full was it at the beginning?
      Battery before
      What charge did the member find it with?
      How much battery did you set out with?
    phrases: |
      it had {} when I got in
      started on {}
      {} at unlock
      found it charged to {}
    replies: |
      dash showed {}
      only {} to begin with
  charge_end:
    maker: percent
    questions: |
      What was the battery level when you finished?
      Final charge?
      Enter the charge at lock-up.
      How much is left for the next driver?
      Battery after
      What charge was it returned with?
      How full did you leave it?
    phrases: |
      left it on {}
      finished with {}
      {} at lock-up
      handed back with {}
    replies: |
      down to {}
      about {} remaining
  model:
    values: Renault Zoe | Kia Niro | Fiat 500e | Chevy Bolt | BMW i3 | MG4 | Hyundai Kona | Tesla Model 3 | e-Golf | cargo van | Peugeot e-208 | Ioniq
    questions: |
      Which car?
      Model?
      Pick a vehicle from the fleet.
      Which of our cars is this about?
      Car type
      What is the member booking?
      What would you like to drive?
    phrases: |
      in the {}
      the car's a {}
      it's for the {}
      model {}
    replies: |
      the little {}
      {} please
  fob:
    maker: code
    questions: |
      What's your key fob number?
      Fob ID?
      Type the code on your smartcard.
      Which access card do you use?
      Key card
      What is the member's fob code?
      Could you read the back of your fob?
    phrases: |
      fob {}
      my smartcard is {}
      {} on the key tag
      access card [no|ID] {}
    replies: |
      it's printed {}
      the back says {}
openers: |
  I want a club car
  [hi|hey] about my car share trip
  need to log a journey
  any cars free near me
  the app won't let me sort my booking
messages: |
  grab one at {pickup_bay} and ditch it at {return_bay}, possible?
  I'll finish at {return_bay}, starting out from {pickup_bay}, {length}
  {pickup_bay} > {return_bay} {model}
  got it with {charge_start} and gave it back with {charge_end}
  it's on {charge_end} now I'm done, but it was only {charge_start} to start with
  {charge_start} before, {charge_end} after, fob {fob}
  Why the low battery fee? I left it on {charge_end}. The last guy left me {charge_start}!
  parked the {model} at {return_bay}, took it from {pickup_bay} earlier
  {return_bay} for the drop and {pickup_bay} for the collection
  {~return_bay} was full so I left it at {return_bay}
  make it {length} rather than {~short_duration}
  swap the {~model} for the {model} [please|]
  app claimed {~percent} but when I unlocked it had {charge_start}
  lost fob {~code}, the replacement is {fob}
  I know the rule is {~percent} minimum, I returned it at {charge_end}
  running {~short_duration} late, still collecting at {pickup_bay}
  {model}, {length}, {fob}
  is the {model} at {pickup_bay} free
  {length} is plenty, just a tip run
  tapping {fob} on the windscreen and nothing happens
  All locked up at {return_bay}. Battery {charge_end}. Bit muddy, sorry.
  can a one way trip end at {return_bay}
  who leaves a {model} on {charge_start} for the next person?? just got in
  I usually use {~pickup_bay} but today book {pickup_bay} for {length}
  kindly block {model=any automatic} for {length} on card {fob}
  plugged in and ended the trip with {charge_end} showing
empty: |
  is the excess still {~money}
  can my partner drive too
  do I get {~distance} included
  the ad says {~percent} off for students
  someone left one glove on the seat
  are dogs allowed
  I've had my licence {~duration}
  shame you got rid of the {~model}
