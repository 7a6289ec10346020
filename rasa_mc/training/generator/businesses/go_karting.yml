slots:
  drivers:
    maker: count
    questions: |
      How many will be driving?
      How many racers are there?
      Drivers
      Enter the number racing.
      Number of participants going on track
      How many helmets should we lay out?
      How big is your grid?
      How many engines do we warm up?
    phrases: |
      {} drivers
      {} of us racing
      we need {} karts
      with {} behind the wheel
      seats on track for {}
    replies: |
      {} have said yes
      {} including me
  spectators:
    maker: count
    questions: |
      How many are only watching?
      How many spectators will come?
      Spectators
      Count the non-drivers.
      Number of guests who will not take part
      How many chairs on the balcony?
      Who's just holding the coats, numbers-wise?
      How big is the fan club?
    phrases: |
      {} watching
      plus {} spectators
      {} will sit it out
      with {} cheering us on
      viewing passes for {}
    replies: |
      {} who won't go near a kart
      maybe {}
  youngest_age:
    maker: age
    questions: |
      How old is the youngest driver?
      What's the lowest age in the group?
      Youngest
      Give the youngest racer's age.
      Minimum age among the participants
      How many birthdays has the baby of the bunch had?
      Where does the spread of years begin?
      And your most junior member is what?
    phrases: |
      the youngest is {}
      nobody under {}
      {} is the lowest age
      aged {} and up
      our most junior is {}
    replies: |
      just turned {}
      {} last month
  oldest_age:
    maker: age
    questions: |
      How old is the oldest driver?
      What's the highest age in the group?
      Oldest
      Give the eldest racer's age.
      Maximum age among the participants
      How many birthdays has your veteran had?
      Where does the spread of years stop?
      And your most senior member is what?
    phrases: |
      the oldest is {}
      nobody over {}
      {} is the top age
      ages go up to {}
      our most senior is {}
    replies: |
      a sprightly {}
      {}, that's me
  race_format:
    values: Grand Prix | arrive and drive | endurance | sprint heats | time trial | Le Mans relay | open practice | knockout | mini GP | Iron Man | team challenge | reverse grid
    questions: |
      Which race format do you want?
      What kind of event shall we run?
      Format
      Choose a race package.
      Type of competition booked
      How should the winner be settled?
      Which option in the brochure appeals?
      What are the marshals organising for you?
    phrases: |
      book the {}
      we'd like to do {}
      {} sounds right
      run it as {}
      the {} package
    replies: |
      {} like last time
      the lads voted {}
  kart_type:
    values: electric | 200cc | twin-seater | cadet | Sodi RT8 | two-stroke | 270cc petrol | hand-control | Rotax Max | bambino | drift | twin-engine
    questions: |
      Which karts would you like?
      What type of kart do you need?
      Kart type
      Select a kart class.
      Model of vehicle to be hired
      What do we wheel out of the garage?
      What machinery do you fancy?
      What should be under you?
    phrases: |
      in the {} karts
      {} ones please
      we want to drive the {}
      using your {} fleet
      {} machines
    replies: |
      the {} if they're free
      {} for everyone
  occasion:
    values: stag do | birthday | team building day | hen party | leaving do | school reunion | Christmas party | graduation | retirement | Father's Day treat | client outing | anniversary
    questions: |
      What's the occasion?
      Are you celebrating something?
      Occasion
      Tell us what the outing is for.
      Reason for the group's visit
      What should we engrave on the trophy?
      What brings you all together?
      Any excuse for the podium fizz?
    phrases: |
      it's a {}
      for my mate's {}
      {} is the excuse
      to mark a {}
      I'm organising our {}
    replies: |
      a surprise {}
      {}, so go easy
openers: |
  we wanna go karting
  Can I reserve the track?
  group race enquiry
  hi have you got slots on the indoor circuit
  I'd like a quote for karting
messages: |
  {drivers} racing {spectators} watching
  Ages run from {youngest_age} to {oldest_age}, is that a problem?
  {occasion} for {drivers} drivers, {race_format} please
  Eldest {oldest_age}, littlest {youngest_age}. Can they share a heat?
  do the {spectators} who aren't driving have to pay or just the {drivers} who are
  We would like the {race_format} in {kart_type} karts.
  the {~kart_type} were painfully slow, give us {kart_type} this time
  we are {drivers} person for drive, most young have {youngest_age} years
  Grandpa is {oldest_age}, older than any of us, and insists on racing. OK?
  had {~count} karts booked, make it {drivers}
  {race_format}, {kart_type}, {drivers} karts
  It's not a {~occasion}, whatever your email says. It's a {occasion}.
  room upstairs for {spectators} onlookers?
  your sign says minimum {~age} and our youngest is {youngest_age}
  I've been landed with planning the {occasion} and everyone seems to want {race_format}, so that I suppose.
  skip the {~race_format} and go straight to {race_format}
  all between {youngest_age} and {oldest_age} and {drivers} of us on track for a {occasion}
  we need {~count} parking spaces and {drivers} race suits, one per driver
  Could my son have a {kart_type} kart for his {occasion}?
  Turned up for our {race_format} and you'd no record of it. {spectators} relatives came to watch!
  celebrating {occasion=passing my driving test} lol
  drivers {drivers}; spectators {spectators}; oldest {oldest_age}
  none racing is younger than {youngest_age}, the toddler stays home
  give us {kart_type=the fastest you have} and a {race_format}
  This is for a {occasion}, with {spectators} guests spectating.
  how quick do the {kart_type} go, we'll have those
empty: |
  does the track really have {~count} hairpins
  I was {~age} when I first saw a Formula One race
  do we need our own balaclavas
  who holds the lap record
  shame you sold off the {~kart_type} karts
  we're not interested in {~race_format}
  is the circuit {~distance} long?
  can I wear glasses under the visor
