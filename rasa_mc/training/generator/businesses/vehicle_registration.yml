slots:
  current_plate:
    values: AB12 CDE | 7XYZ482 | KL-07-BX-4410 | YT68 WPN | M 442 RTK | 191-D-30562 | HJK 9031 | B-MW 2207 | LR21ZZO | 1ABC234 | P88 JON | CA 551 209
    questions: |
      What is the current registration?
      Which plate is on the vehicle now?
      Current reg
      Enter the existing licence plate.
      Mark under which the vehicle is presently registered
      What would a speed camera read today?
      How do we look the car up?
      Existing plate
    phrases: |
      reg {}
      it's currently {}
      {} is on it now
      registered as {}
      taking off {}
    replies: |
      still {}
      {} for the moment
  new_plate:
    values: B16 DOG | SUE 1 | GR8 DAD | YT68 WPN | K4 REN | LUV2SKI | HJK 9031 | MR51 NGH | X5 TOM | 1ABC234 | P88 JON | 007 JB
    questions: |
      Which registration do you want to put on it?
      What will the new plate be?
      New reg
      Enter the personalised plate.
      Mark that is to be assigned to the vehicle
      What should the bumper say afterwards?
      Which combination have you set your heart on?
      Requested plate
    phrases: |
      change the plate to {}
      assign {}
      {} is going on it
      I've bought the private plate {}
      re-register it as {}
    replies: |
      {} if nobody has it
      I fancy {}
  previous_keeper:
    maker: full_name
    questions: |
      Who owned the vehicle before?
      Who is the seller?
      Previous keeper
      Name the former owner.
      Person from whom the title is transferred
      Who handed over the keys?
      Who should come off our records?
      Outgoing owner
    phrases: |
      bought from {}
      {} sold it
      it used to belong to {}
      take {} off the logbook
      inherited from {}
    replies: |
      a private seller, {}
      {} had it from new
  new_keeper:
    maker: full_name
    questions: |
      Who is the new owner?
      Whose name should go on the title?
      New keeper
      Name the buyer.
      Person to whom the title is transferred
      Who drove it away?
      Who gets any fines from here on?
      Incoming owner
    phrases: |
      sold to {}
      {} has bought it
      it now belongs to {}
      put it in the name of {}
      gifted to {}
    replies: |
      my nephew {}
      {} from now on
  vehicle:
    values: Ford Focus | Toyota Hilux | Vespa | Honda Civic | Transit van | Tesla Model 3 | VW camper | Yamaha MT-07 | Skoda Octavia estate | Jeep Wrangler | Fiat 500 | Land Rover Defender
    questions: |
      What make and model is it?
      Which vehicle is this about?
      Vehicle
      Give the make and model.
      Manufacturer and type of the vehicle being registered
      What's parked outside?
      What does the badge on the back say?
      Make/model
    phrases: |
      it's a {}
      for my {}
      the {} needs registering
      paperwork for a {}
      regarding the {}
    replies: |
      a second-hand {}
      {}, base model
  sale_date:
    maker: past_date
    questions: |
      When was it sold?
      What date did ownership change?
      Date of sale
      Enter the transfer date.
      Date on which the vehicle changed hands
      When was the deal struck?
      What day is on the receipt?
      Purchased when?
    phrases: |
      sold {}
      it changed hands {}
      {} was the handover
      the bill of sale is dated {}
      bought it {}
    replies: |
      it went {}
      {}, going by the receipt
  odometer:
    values: 84,000 miles | 120k | 56210 km | 9,450 | 203,118 mi | 31000 | sixty thousand miles | 145,000 km | 72k miles | 1,280 kilometres | 99870 | 18.5k
    questions: |
      What is the mileage?
      What does the odometer show?
      Odometer
      Enter the mileage reading.
      Total distance recorded by the vehicle
      How far has it been driven in its life?
      What figure is on the dash?
      Recorded mileage
    phrases: |
      {} on the clock
      it's done {}
      odometer reads {}
      mileage {}
      having covered {}
    replies: |
      just ticked over {}
      {}, genuine
openers: |
  I need to register a vehicle
  logbook question
  How do I transfer a title?
  want to update my car's details
  hello, plates department please
messages: |
  I sold my {vehicle}, reg {current_plate}, to {new_keeper}.
  {vehicle} {current_plate} odometer {odometer}
  Bought a {vehicle} from {previous_keeper} {sale_date}.
  Please register the {vehicle} to {new_keeper}.
  title goes from {previous_keeper} to {new_keeper}
  {new_keeper} took it off the hands of {previous_keeper} {sale_date}
  I, {previous_keeper}, hereby give notice that I no longer own {current_plate}.
  I'm {new_keeper} and I've just become the owner of a {vehicle}
  swap {current_plate} for {new_plate}
  Can {new_plate} go on the car that's wearing {current_plate}?
  is {new_plate} available, want it for my {vehicle}
  {~new_plate} was refused so I'll have {new_plate}
  Why am I getting tickets for {current_plate}? I got rid of it {sale_date}!
  certificate shows {~odometer}, true reading is {odometer}
  advertised it {~past_date} and the sale went through {sale_date}
  I buy {vehicle} but seller {previous_keeper} not give me the document
  keeping the {~vehicle}, this is about the {vehicle}
  {~full_name} pulled out, eventual buyer was {new_keeper}
  paid {~money} for it with {odometer} showing
  dog ate the logbook no joke its for {current_plate} a {vehicle}
  My mother, {previous_keeper}, has given up driving, and we should like her car recorded under {new_keeper}.
  importing a {vehicle=1967 Mustang} with {odometer=barely 40 thousand} on it
  handed it over {sale_date=on Boxing Day}, is that too late to tell you
  misread a letter, the plate on it is {current_plate} not {~current_plate}
  seller {previous_keeper}; sold {sale_date}; mileage {odometer}
  how soon may I display {new_plate} once I've applied?
empty: |
  is the fee still {~money}
  I got overtaken by {~new_plate} today, made me laugh
  your office is {~distance} from me
  do I need an appointment
  spoke to {~full_name} at your counter
  I've never owned a {~vehicle}
  can the form be done online?
  I passed my test {~past_date}
