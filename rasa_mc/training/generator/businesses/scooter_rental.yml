slots:
  pickup_point:
    values: ferry terminal | old town shop | airport desk | central station | marina | beach kiosk | bus depot | Market Square | north pier | university gate | night bazaar | harbour office
    questions: |
      Where will you collect the scooter?
      Which branch are you starting from?
      Pickup point
      Choose where to get it.
      Location at which the rider receives the vehicle
      Where should it be waiting, fuelled and ready?
      Where do we first meet you?
      Collection spot?
    phrases: |
      collecting at the {}
      starting from the {}
      the {} is where I'd grab it
      bring it to me at the {}
      hopping on at the {}
    replies: |
      I'll fetch it from the {}
      {}, that's where I get in
  return_point:
    values: airport desk | marina | central station | ferry terminal | lighthouse car park | old town shop | south pier | beach kiosk | coach stop | Palm Hotel | bus depot | main garage
    questions: |
      Where will you return the scooter?
      At which branch will you finish?
      Drop-off point
      Choose where to give it back.
      Location at which the rider surrenders the vehicle
      Where will our staff find it afterwards?
      Where do you part ways with it?
      Return spot?
    phrases: |
      returning it to the {}
      dropping off at the {}
      the {} is where I'd leave it
      ending up at the {}
      keys go back at the {}
    replies: |
      I'll hand it in at the {}
      {} on my way home
  scooter_model:
    values: Vespa Primavera | Honda PCX | 50cc | Yamaha NMAX | 125cc automatic | electric moped | Piaggio Liberty | Scoopy | maxi scooter | NIU | Kymco Agility | Lambretta
    questions: |
      Which scooter would you like?
      What model do you want to hire?
      Model
      Select a bike.
      Make or engine class of the vehicle rented
      What shall we wheel out for you?
      Which of the fleet caught your eye?
      Scooter type?
    phrases: |
      I'd like the {}
      on the {}
      the {} looks fun
      hiring your {}
      save me one {}
    replies: |
      go on then, the {}
      {} if there's one left
  pickup_time:
    maker: time
    questions: |
      What time will you collect it?
      When does your hire start?
      Pickup time
      Say when you're fetching the scooter.
      Time at which the rental begins
      When should the meter begin ticking?
      How early must we have it ready?
      Start time?
    phrases: |
      picking up at {}
      starting {}
      {} is when I'd set off
      I'll come for it at {}
      on the road from {}
    replies: |
      I can get to you for {}
      {} to begin with
  return_time:
    maker: time
    questions: |
      What time will you bring it back?
      When does your hire end?
      Return time
      Say when you're handing the scooter in.
      Time at which the rental finishes
      When could the next customer have it?
      When should the meter stop ticking?
      End time?
    phrases: |
      back by {}
      keeping it until {}
      {} is when I'd finish
      you'll have it again at {}
      returning at {}
    replies: |
      done by {}
      {} at the latest
  helmet_count:
    maker: count
    questions: |
      How many helmets do you need?
      How many helmets shall we include?
      Helmets
      Enter the number of helmets.
      Quantity of helmets issued with the rental
      How many heads need protecting?
      How much safety headgear should we set aside?
      Helmet count?
    phrases: |
      with {} helmets
      {} helmets please
      throw in {} lids
      helmets for {}
      we're short of {} crash hats
    replies: |
      {} should do
      we'll take {}
  licence_type:
    values: A1 | full motorcycle | category B | provisional | international permit | AM | A2 | car only | CBT certificate | class M | learner permit | unrestricted A
    questions: |
      What licence do you hold?
      Which category is on your driving licence?
      Licence
      State your licence class.
      Driving entitlement held by the renter
      What makes you legal in traffic?
      What would you show the police if stopped?
      Licence category?
    phrases: |
      my licence is {}
      I hold {}
      {} is what I'm qualified for
      passed the test for {}
      my card says {}
    replies: |
      I've got {}
      {}, issued back home
openers: |
  want to rent a scooter
  got any mopeds free?
  Hello, I'd like two wheels for getting around
  scooter hire pls
  Do you rent to tourists?
messages: |
  {scooter_model} {pickup_time}-{return_time}, {helmet_count} helmets
  One way ok? {pickup_point} to {return_point}
  Can I leave it at the {return_point} if I took it from the {pickup_point}?
  Got to be finished by {return_time} so I'd better have it from {pickup_time}
  am I allowed on the {scooter_model} with {licence_type}
  I'll be at the {pickup_point} at {pickup_time} for the {scooter_model}.
  running late!! you'll get it back {return_time} not {~time}
  My boat docks at {~time} and I'd take the scooter at {pickup_time}
  we is {~count} friends but only {helmet_count} helmets needing
  That {~scooter_model} couldn't climb a kerb. Give me the {scooter_model}.
  The {~return_point} was shut so I've parked it at the {return_point} for you
  Good morning. I hold {licence_type} and wish to reserve the {scooter_model} with {helmet_count} helmets.
  return {return_point} {return_time}
  could someone deliver it to the {pickup_point=lobby of my hostel}
  don't have {~licence_type}, only {licence_type}
  helmets: {helmet_count}, oops I wrote {~count} before
  Stood at the {pickup_point} to collect and there's no one here
  just want {scooter_model=the little red one} till {return_time}
  plan is grab it at the {pickup_point} ride round the coast have lunch then dump it at the {return_point} about {return_time}
  Is {pickup_time} too early to get going?
  Collect {pickup_time}, return {return_time}, licence {licence_type}.
  Will {helmet_count} helmets cost extra with the {scooter_model}?
  Change my collection to the {pickup_point}; the {~pickup_point} is miles away.
  drop {return_point} / pick {pickup_point} / {scooter_model}
  I've held {licence_type} for {~duration} and never crashed
  Any time {pickup_time=between 9 and 10} works for collecting, and we need {helmet_count} helmets
empty: |
  do I refill the tank myself
  why is the deposit {~money}
  someone on a {~scooter_model} nearly ran me over
  your sign says the office shuts at {~time}
  is there a toilet near the {~pickup_point}?
  I saw {~count} potholes on one street
  what does {~licence_type} even mean
  are scratches covered?
