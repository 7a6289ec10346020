slots:
  current_charge:
    maker: percent
    questions: |
      What is your battery at now?
      How much charge do you have left?
      Current level
      Enter the present state of charge.
      Battery percentage before the session
      What does the dashboard gauge read?
      How close to empty are you?
      Starting charge?
    phrases: |
      I'm down to {}
      battery's on {}
      {} left
      starting from {}
      limping in with {}
    replies: |
      showing {} right now
      {} and dropping
  target_charge:
    maker: percent
    questions: |
      What level do you want to charge to?
      At what percentage should charging stop?
      Target level
      Set the charge limit.
      Battery percentage desired after the session
      When is enough enough for the pack?
      How full must it be before you drive away?
      Charge goal?
    phrases: |
      take it up to {}
      stop at {}
      {} will get me home
      I need to leave with {}
      cut off once it hits {}
    replies: |
      up to {} please
      {} is plenty
  connector:
    values: CCS | CHAdeMO | Type 2 | NACS | J1772 | CCS Combo 2 | Type 1 | GB/T | Mennekes | three-pin | Tesla plug | Schuko
    questions: |
      Which connector do you need?
      What plug does your car take?
      Connector
      Select the socket type.
      Charging inlet standard of the vehicle
      What shape is under the flap?
      Which end of lead will fit?
      Plug type?
    phrases: |
      it takes {}
      with a {} cable
      {} is the only one that fits
      my port is {}
      I plug in by {}
    replies: |
      pretty sure it's {}
      {}, no adapter
  car_model:
    values: Nissan Leaf | Model 3 | Kia EV6 | Zoe | Ioniq 5 | ID.4 | Polestar 2 | Chevy Bolt | MG4 | BMW i3 | BYD Atto 3 | Mustang Mach-E
    questions: |
      Which car are you charging?
      What EV do you drive?
      Car model
      Give the make and model.
      Electric vehicle used in the session
      What badge is on the boot?
      What will be parked in the bay?
      Your vehicle?
    phrases: |
      for my {}
      I drive the {}
      the {} needs juice
      pulling up in our {}
      {} owner here
    replies: |
      it's the {}
      {}, the long range one
  faulty_charger:
    maker: code
    questions: |
      Which charger isn't working?
      What's the ID of the unit that failed?
      Faulty charger
      Enter the code of the broken post.
      Identifier of the charge point reported out of order
      Where should the engineer go?
      Which one let you down?
      Defective unit?
    phrases: |
      {} is dead
      error on charger {}
      no power from {}
      gave up on {}
      post {} keeps cutting out
    replies: |
      the dud is {}
      {}, screen's black
  replacement_charger:
    maker: code
    questions: |
      Which charger do you want to use instead?
      What's the ID of the unit you've moved to?
      Alternative charger
      Enter the code of the post we should start.
      Identifier of the charge point taking over the session
      Where are you trying your luck next?
      Which one is plan B?
      Substitute unit?
    phrases: |
      I've moved to {}
      start {} instead
      {} looks fine so I'll use that
      switch my session to {}
      now parked at the working one, {}
    replies: |
      let's try {}
      {}, it's free
  site:
    values: Lidl car park | Gretna services | Riverside Mall | town hall | IKEA | Station Road hub | leisure centre | airport long stay | Quayside garage | library | retail park | Holiday Inn
    questions: |
      Which charging site are you at?
      Where is the station?
      Site
      Name the charging location.
      Premises on which the charge points stand
      Whereabouts have you pulled over?
      What place would we find you at?
      Station location?
    phrases: |
      I'm at {}
      the chargers at {}
      {} is the site
      stuck at {}
      stopped off at {}
    replies: |
      round the back of {}
      {}, by the entrance
openers: |
  can't get my car to charge
  I need to start a charging session
  Having trouble at one of your stations
  ev help please
  Could you unlock a charger for me?
messages: |
  Charge my {car_model} from {current_charge} to {target_charge}.
  need {target_charge} to make it, got {current_charge}
  {faulty_charger} won't start, can you fire up {replacement_charger}?
  I'm plugged into {replacement_charger} now since {faulty_charger} tripped
  {site}, {connector}, {car_model}
  {current_charge} battery, kids in the back, and {faulty_charger} at {site} is broken AGAIN
  Is there a {connector} free at {site}?
  the app defaults to {~percent}, I want {target_charge}
  left home on {~percent} and the cold has knocked it to {current_charge}
  My car is {car_model}, he is needing {connector} for fill until {target_charge}
  this lead is {~connector} which is useless, mine's {connector}
  Receipt {~code}. The unit that failed was {faulty_charger}.
  please carry my payment over to {replacement_charger}
  Good evening, I have just arrived at {site} with {current_charge} remaining and would like to reach {target_charge}.
  sold the {~car_model}, it's the {car_model} on this account now
  Just fill it to {target_charge=completely full}
  battery {current_charge=nearly flat}, sitting at {site}
  broken: {faulty_charger} / using: {replacement_charger} / site: {site}
  Nothing wrong with {~code} that I know of, it's {faulty_charger} that's smashed
  how long would the {car_model} take to hit {target_charge} on {connector}
  drove past {~site} and ended up at {site} where theres a queue of course
  Does the {~percent} discount apply? I'm on {current_charge} and about to plug in.
  Someone nabbed {~code}, so make it {replacement_charger} that you unlock
  Cable's stuck in my {car_model} at {site=the services on the M6}
  now {current_charge} goal {target_charge} plug {connector}
  Will {replacement_charger} work any better with my {car_model}?
empty: |
  what's the price per kWh
  heard prices went up {~percent}
  is rapid charging bad for batteries?
  my boss keeps going on about his {~car_model}
  promo {~code} has expired
  who invented {~connector} anyway
  is it safe in a thunderstorm
  I'm not at {~site}
