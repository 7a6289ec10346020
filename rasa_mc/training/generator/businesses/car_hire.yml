slots:
  pickup_date:
    maker: date
    questions: |
      When do you want to collect the car?
      Pick-up date?
      Please tell me the day your rental starts.
      Hire start
      From what date do you need wheels?
      When does the renter get the keys?
      Which day should we have it ready?
      Enter the first day of hire.
    phrases: |
      from {}
      [collecting|picking it up] on {}
      starting {}
      I'd get the keys on {}
      with the hire beginning on {}
    replies: |
      I land on {} so then
      have it ready for {}
      {}, first thing
  return_date:
    maker: date
    questions: |
      When will you bring the car back?
      Return date?
      Until what day would you like to keep the vehicle?
      Hire end
      Please give the date your rental finishes.
      When does the renter hand back the keys?
      What day do we get it back?
      Enter the last day of hire.
    phrases: |
      [until|till] {}
      [returning it|dropping it off] on {}
      back with you on {}
      ending {}
      keeping it through {}
    replies: |
      you'll have it back on {}
      {} before my flight
      I'm done with it on {}
  pickup_branch:
    maker: city
    questions: |
      Where would you like to collect the car?
      Pick-up location?
      Which of our branches will you start from?
      Collection branch
      Tell me the city where you need the car waiting.
      Where does the customer get the vehicle?
      Where does your drive begin?
      In which town are you picking up?
    phrases: |
      [collecting|picking up] in {}
      from your {} [branch|desk]
      starting out in {}
      collection at {} airport
      I'd fetch it in {}
    replies: |
      {} is nearest to me
      I'll get it in {}
      the {} office
  return_branch:
    maker: city
    questions: |
      Where will you leave the car?
      Drop-off location?
      Which branch would you like to return it to?
      Return branch
      Please name the city where your rental ends.
      Where does the customer hand the vehicle in?
      Where do you finish up?
      In which town are you giving it back?
    phrases: |
      [dropping off|leaving it] in {}
      returning it to {}
      one way to {}
      handing it in at {}
      finishing in {}
    replies: |
      we end up in {}
      I'll leave it at {} airport
      {} if one-way is allowed
  car_class:
    values: compact | SUV | people carrier | convertible | estate | small automatic | pickup truck | minivan | economy car | full-size sedan | 4x4 | hatchback | luxury saloon | electric car | cargo van | hybrid | seven seater | sports car | midsize | crossover
    questions: |
      What kind of car do you need?
      Vehicle class?
      Which category from our fleet would suit you best?
      Car group
      What would you like to drive?
      Choose a size or style of vehicle.
      What type of car is the customer renting?
      Anything particular in mind, car-wise?
    phrases: |
      [ideally|preferably] a {}
      in the {} class
      a {} would suit
      make it a {}
      something like a {}
    replies: |
      a {} is enough
      I fancy a {}
      {} or similar
  driver_age:
    maker: age
    questions: |
      How old is the main driver?
      Driver's age?
      For the insurance, may I ask your age?
      Age
      What age will you be when the hire starts?
      Please state the age of the person driving.
      How old are you?
      What's the renter's age in years?
    phrases: |
      I'm {} years old
      driver aged {}
      the main driver is {}
      age {}
      for a {} year old driver
    replies: |
      just turned {}
      I'm {}
      {}, is that a problem?
  licence_years:
    maker: count
    questions: |
      For how many years have you held your licence?
      Years licensed?
      How many years of driving experience do you have?
      Licence held (years)
      Please tell me how many years ago you passed your test.
      How many years has the renter been qualified to drive?
      State your years behind the wheel.
      How long have you been driving, in years?
    phrases: |
      licence held {} years
      I've been driving for {} years
      with {} years' experience
      passed my test {} years ago
      licensed for {} yrs
    replies: |
      {} years, no points
      coming up to {}
      [about|over] {} years now
  extras:
    values: sat nav | child seat | roof rack | snow chains | GPS | booster seat | wifi hotspot | ski rack | toll pass | winter tyres | bike carrier | dash cam | phone holder | full insurance | roadside cover | prepaid fuel | tow bar
    many: true
    questions: |
      Which extras would you like?
      Add-ons?
      What optional equipment should we put in the car?
      Extras
      List anything you want added to the rental.
      What accessories does the customer need?
      What else should come with it?
      Please tell me which options to include.
    phrases: |
      with {}
      [add|include] {}
      plus {}
      throw in {} too
      {} as extras
    replies: |
      [just|only] the {}
      we'll need {}
      {} if it's not too dear
openers: |
  I need to hire a car
  [Can|Could] I rent a vehicle
  looking for a rental
  Quote me for car hire please
  I require a self-drive car
  need some wheels
  what cars have you got available
  We'd like to reserve a rental car
messages: |
  any chance of a {car_class} {pickup_date} till {return_date}? my own car's in the garage
  I'd bring it back on {return_date} having collected on {pickup_date}
  need it from the {pickup_date:day} to the {return_date:day_of_month} in {pickup_branch}
  {pickup_date} to collect, {return_date} to return
  can I keep it until {return_date} if I take it on {pickup_date}
  {pickup_date:weekday} through {return_date:weekday}, with {extras}
  pick up in {pickup_branch} and drop in {return_branch}
  Can I leave it in {return_branch} if I get it from {pickup_branch}?
  road trip! {pickup_branch} to {return_branch} in a {car_class}
  {return_branch} is where we finish, we start off in {pickup_branch}
  flying into {pickup_branch} on {pickup_date} and home out of {return_branch}, need a car in between
  I'm {driver_age} and have had my licence {licence_years} years
  {licence_years} years driving, {driver_age} years old, can I have a {car_class}
  passed {licence_years} years ago and I'm now {driver_age}
  Driver is aged {driver_age} and is having {licence_years} years experience
  what's available at {pickup_branch} on {pickup_date}
  I'll hand it in at {return_branch} [if that's ok|when I'm done]
  need to hang on to the car until {return_date}
  is there a surcharge for me at {driver_age}?
  I've only held a licence for {licence_years} years, will you rent to me
  {pickup_date} is when I'd want it, with {extras}
  the {car_class} will be back on {return_date}
  I said {~date} for collection before but {pickup_date} is better
  {car_class} instead of the {~car_class} please
  drop-off is {return_branch}, not {~city}
  lose the {~extras} and add {extras}
  can't return it on {~date}, it'll have to be {return_date}
  typo, I'm {driver_age} not {~age}
  switch my collection from {~city} to {pickup_branch}
  I drive a {~car_class} at home but want a {car_class} for this trip
  my passenger is {~age} and I'm {driver_age}, only I will drive
  collecting in {pickup_branch}, we'll pass through {~city} on the way
  there's {~count} of us so {car_class=something with a big boot}
  my car was written off {~past_date} and I need a rental from {pickup_date}
  lived here {~count} years, been driving for {licence_years}
  {car_class} {pickup_branch} {pickup_date}-{return_date}
  age {driver_age} licence {licence_years} yrs
  {pickup_branch} to {return_branch} one way
  {car_class} + {extras}
  We're going skiing. We'll want a {car_class} with {extras}. Collection would be in {pickup_branch}.
  I'm helping my son move. I'd take it on {pickup_date} and leave it in {return_branch}. What's the damage?
  Last time you gave me a wreck. I want a decent {car_class}, and I want it until {return_date}.
  Hello, I'm visiting from {~country}. I am {driver_age} years old. Could I get a car in {pickup_branch}?
  Nearly forgot! Please add {extras}. My wife insists.
  {extras} would be handy if you have any spare
empty: |
  one more thing, is there a second driver fee?
  your advert said you've been going since {~year}
  is the deposit really {~money}
  do I have to fill the tank
  my licence was issued in {~country}, is that ok
  is mileage capped at {~distance}
  I got a parking ticket {~past_date}, who do I tell
  does the desk shut at {~time}
  what happens if I scratch it
  my neighbour is {~age} and says you turned him down
  can I pay by debit card
  I've compared {~count} companies so far
  is your call centre in {~city}
  still working out our route
