slots:
  size:
    values: 205/55 R16 | 195/65 R15 | 225/45 R17 | 225/40R18 | 185/60 15 | 235/55 R19 | 175/65R14 | 255/35 ZR19 | 215 60 16 | 265/70 R17 | 165/80 R14 | 245/45/18
    questions: |
      What size are your tyres?
      Tyre size
      What's written on the sidewall?
      Enter the tire dimensions.
      Which size does the vehicle take?
      Could you read me the numbers on the side?
      What size shall we order in?
    phrases: |
      size {}
      the sidewall says {}
      in {}
      it takes {}
    replies: |
      looks like {}
      {} on all of them
  brand:
    values: Michelin | Pirelli | Goodyear | Continental | Bridgestone | Dunlop | Hankook | MRF | Falken | Yokohama | Kumho | Apollo | Toyo
    questions: |
      Which brand would you like fitted?
      Brand
      Do you prefer a manufacturer?
      Name the tyre make you want.
      Whose tyres shall we put on?
      Which maker has the driver chosen?
      Make of tire?
    phrases: |
      fit {}
      [ideally|preferably] {}
      made by {}
      I'd like {} ones
    replies: |
      {} if they're in stock
      go with {}
  position:
    values: front left | front right | rear left | rear right | nearside front | offside rear | both fronts | both rears | driver's side front | passenger side rear | spare | back pair
    questions: |
      Which wheel is it?
      Position
      Where on the car is the tyre?
      Tell me which corner.
      Which tyre needs attention?
      Which wheels should the fitter look at?
      Which one's affected?
    phrases: |
      it's the {}
      on the {}
      {} needs doing
      wheel position {}
    replies: |
      {} by the look of it
      just {}
  damage:
    values: slow puncture | nail | sidewall bulge | blowout | worn tread | leaking valve | cracking | screw | uneven wear | split | exposed cords | bent rim
    questions: |
      What's wrong with the tyre?
      Damage
      What have you found?
      Describe the fault.
      Why does it need looking at?
      What problem has the driver reported?
      What happened to it?
    phrases: |
      the problem is {}
      I've spotted {}
      because of the {}
      the garage flagged {}
    replies: |
      looks like {}
      {}, annoyingly
  front_pressure:
    values: 30 psi | 32 psi | 33psi | 35 PSI | 36 psi | 28 psi | 2.2 bar | 2.3 bar | 2.5 bar | 240 kPa | 38 psi | 2 bar
    questions: |
      What pressure for the front tyres?
      Front pressure
      How hard should the fronts be?
      Give the front axle setting.
      What do we inflate the fronts to?
      What does the door sticker say for the front?
      Air in front?
    phrases: |
      fronts at {}
      {} in the front
      front pressure {}
      {} on the front axle
    replies: |
      handbook says {}
      set them to {}
  rear_pressure:
    values: 30 psi | 32 psi | 34psi | 35 PSI | 40 psi | 42 psi | 2.1 bar | 2.3 bar | 2.8 bar | 260 kPa | 38 psi | 3 bar
    questions: |
      What pressure for the rear tyres?
      Rear pressure
      How hard should the backs be?
      Give the rear axle setting.
      What do we inflate the rears to?
      What does the door sticker say for the back?
      Air at the back?
    phrases: |
      rears at {}
      {} in the back
      rear pressure {}
      {} on the back axle
    replies: |
      {} as I tow
      pump them to {}
  location:
    maker: street
    questions: |
      Where is the car?
      Vehicle location
      Where should the mobile fitter come?
      Tell me which road you're on.
      Where are you stranded?
      Where is the driver parked?
      Which street do we send the van to?
    phrases: |
      I'm on {}
      parked in {}
      send the van to {}
      stuck on {}
    replies: |
      pulled over on {}
      {}, by the bus stop
openers: |
  I need new tyres
  can you send a fitter out
  [hi|hey] got tire trouble
  Quote for fitting please
  My car needs some rubber
messages: |
  {front_pressure} front and {rear_pressure} rear [please|mate]
  put {rear_pressure} in the backs, {front_pressure} in the fronts
  F {front_pressure} R {rear_pressure}
  We're towing the caravan soon. Rears need {rear_pressure}. Fronts can stay at {front_pressure}.
  once the {brand} tyres are on set the front to {front_pressure} and the back to {rear_pressure}
  {rear_pressure} is for the rear axle, the other end takes {front_pressure}
  sticker says front {front_pressure}, rear {rear_pressure}, size {size}
  kindly fill {front_pressure} in front side and {rear_pressure} in back side
  back ones should be {rear_pressure}, can't remember the others
  I like the fronts at {front_pressure}, steering feels better
  can you top the rears up to {rear_pressure}? car's on {location}
  {front_pressure} up front if you would
  {position}, not {~position}
  {brand} instead of {~brand}
  I gave you {~size} but they're actually {size}
  moved the car from {~street} to {location}
  thought it was a {~damage} but it's a {damage}
  it's got {~brand} on now and they're noisy, price me {brand} in {size}
  hit a pothole on {~street} and limped to {location} with a {damage}
  fronts have dropped to {~front_pressure} and ought to be {front_pressure}
  you changed the {~position} {~past_date} and now it's the {position}
  {size} {brand} {position}
  {damage} {position} {location}
  Help, I'm on {location} with the kids in the car. [There's|I've got] a {damage}. It's the {position}.
  [got|do you stock] any {size}?
  can you fix {damage=a shard of glass} in the {position}
empty: |
  is balancing included?
  I've lost the locking nut key
  is your garage the one on {~street}
  never buying {~brand} again
  no pressure, just wondered how long it takes
  disposal was {~money} last time
  can I wait out front
  do you do one with a warranty
