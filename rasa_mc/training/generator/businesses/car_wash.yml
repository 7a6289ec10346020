slots:
  package:
    values: mini valet | full valet | basic wash | gold wash | platinum | express | showroom detail | wash and wax | interior only | foam wash | deluxe | hand wash
    questions: |
      Which wash would you like?
      Package
      Choose a service level.
      What kind of clean are you booking?
      Which programme does the driver want?
      Wash type?
      What can we do for the car today?
    phrases: |
      the {} package
      book the {}
      I'll have the {}
      going for the {}
    replies: |
      {} will do
      the {} as usual
  vehicle:
    values: hatchback | SUV | Ford Transit | pickup | Golf | Tesla Model 3 | minivan | Range Rover | campervan | estate | Swift Dzire | convertible
    questions: |
      What vehicle is it?
      Vehicle
      Tell us what you drive.
      What are you bringing in?
      Which car is being washed?
      Make or body type?
      What sort of motor should we expect?
    phrases: |
      for my {}
      it's a {}
      I drive a {}
      bringing the {}
    replies: |
      a very dirty {}
      my wife's {}
  inside_mess:
    values: dog hair | spilled milk | coffee stains | sand | vomit | crumbs | chewing gum | smoke smell | mould | ink | melted chocolate | mud
    many: true
    questions: |
      What needs removing inside?
      Interior soiling
      Describe the mess in the cabin.
      What's on the seats or carpets?
      What will the valeter find inside?
      Inside stains?
      Anything nasty in the interior?
    phrases: |
      {} on the seats
      there's {} inside
      the cabin has {}
      with {} in the footwells
    replies: |
      mostly {}
      {}, blame the kids
  outside_mess:
    values: tree sap | bird droppings | tar spots | road salt | dead bugs | brake dust | mud | cement splashes | pollen | egg | water spots | sand
    many: true
    questions: |
      What needs removing from the bodywork?
      Exterior soiling
      Describe what's on the paint.
      What's stuck to the outside?
      What is the body covered in?
      Outside marks?
      Anything stubborn on the exterior?
    phrases: |
      {} on the paintwork
      the outside is covered in {}
      {} all over the bonnet
      with {} down the sides
    replies: |
      baked on {}
      {} from the trip
  drop_time:
    maker: time
    questions: |
      What time will you bring it in?
      Drop-off time
      Say when you'll arrive.
      When can we have the car?
      At what time is the vehicle left with us?
      Arrival?
      When are you handing over the keys?
    phrases: |
      dropping it at {}
      I'll bring it in at {}
      arriving {}
      you can have it from {}
    replies: |
      {} on my way to work
      I can be there for {}
  ready_time:
    maker: time
    questions: |
      What time do you need it back?
      Ready by
      Say when you'll collect.
      When must it be finished?
      At what time is the owner returning?
      Pick-up time?
      When will you be back for the keys?
    phrases: |
      ready by {}
      collecting at {}
      I need it back at {}
      done before {}
    replies: |
      {} at the latest
      back around {}
  scent:
    values: new car | lemon | vanilla | pine | cherry | ocean breeze | coconut | lavender | fresh linen | sandalwood | bubblegum | mint
    questions: |
      Which air freshener would you like?
      Scent
      Pick a fragrance.
      How should it smell afterwards?
      What freshener did the customer choose?
      Fragrance?
      Any preference for the free freshener?
    phrases: |
      {} air freshener
      smelling of {}
      with the {} scent
      finish with {} spray
    replies: |
      ooh {}
      {} if there's any left
openers: |
  my car needs a wash
  can I book a clean
  got any slots free?
  Need the motor spruced up
  hi do you do detailing
messages: |
  drop at {drop_time}, [collect|back for it] at {ready_time}
  I need it by {ready_time} so is {drop_time} early enough to bring it?
  you can have the {vehicle} between {drop_time:hour} and {ready_time}
  {ready_time} pickup, {drop_time} drop-off, {package}
  {inside_mess} on the seats and {outside_mess} on the roof
  outside it's {outside_mess}, inside it's {inside_mess}
  Just back from camping. The paint's caked in {outside_mess} and the boot is full of {inside_mess}. Will the {package} cover it?
  {inside_mess} in the back, {outside_mess} on the hood, sorry in advance
  can you get {inside_mess} out of upholstery
  will {outside_mess} come off the paint on my {vehicle}
  I'll pull in about {drop_time} for a {package}
  will it be done by {ready_time}?
  upgrade me from {~package} to {package}
  {scent} please, not {~scent}
  can't get there at {~time}, I'll come {drop_time}
  bringing the {vehicle} instead of the {~vehicle}
  my shift ends {~time} so I'll fetch it at {ready_time}
  I'm parked behind a {~vehicle}, mine's the {vehicle}
  had the {~package} last time and fancy the {package} today
  the {~scent} gave me a headache, try {scent}
  {vehicle} {package} {scent}
  I'm selling my {vehicle}. Buyer's coming later. Give it the {package} and make it smell of {scent}.
  Taxi driver here. A passenger left {inside_mess} all over the back. Can I come at {drop_time}?
  how much is a {package} on a {vehicle}
  {scent} freshener if you have it
  just {package=a quick rinse} thanks
empty: |
  do you really shut at {~time}
  do the brushes scratch?
  I hate {~scent}
  no {~inside_mess} this time, promise
  I've {~count} stamps on my card
  is there somewhere to wait
  someone's {~vehicle} is blocking your exit
  should I take the aerial off
