slots:
  car:
    values: Ford Focus | Toyota Corolla | Honda Civic | VW Golf | Tesla Model 3 | Nissan Qashqai | Maruti Swift | BMW 320d | Kia Sportage | Fiat 500 | Subaru Outback | Vauxhall Corsa | Jeep Wrangler | Hyundai Creta | Mini Cooper | Audi A4 | Prius | Skoda Octavia | Chevy Silverado | Volvo
    questions: |
      What car do you want to insure?
      Make and model?
      What do you drive?
      Tell me about the vehicle, starting with what it is.
      Which vehicle is the policy for?
      Vehicle
      What kind of car does the customer own?
      Could I have the model we'd be covering?
    phrases: |
      for my {}
      on a {}
      I drive a {}
      the car's a {}
      to cover our {}
    replies: |
      it's a {}
      a [battered old|brand new|second-hand] {}
      {}, automatic
  year_built:
    maker: year
    questions: |
      What year was the car made?
      Model year?
      When was the vehicle first registered?
      Enter the year of manufacture.
      What year is the car from?
      Build year
      Do you know when it came out of the factory?
      Which year's model does the customer have?
    phrases: |
      it's a {} model
      [built|made] in {}
      first registered {}
      the car dates from {}
      {} reg
    replies: |
      it's a {}
      logbook says {}
      {} I'm fairly sure
  licence_year:
    maker: year
    questions: |
      What year did you pass your driving test?
      Licensed since?
      When did you get your licence?
      Enter the year your license was first issued.
      Since when has the driver been qualified?
      Year test passed
      How far back does your full licence go?
      When did you start driving legally?
    phrases: |
      I passed my test in {}
      licensed since {}
      been driving since {}
      got my [licence|license] in {}
      {} is when I qualified
    replies: |
      I passed in {}
      {}, third attempt
      way back in {}
  main_driver:
    maker: full_name
    questions: |
      Who is the main driver?
      Policyholder name?
      Who will drive the car most?
      Give the primary driver's full name.
      Whose name goes on the policy?
      Main driver
      Could you tell me who normally uses the vehicle?
      Who is the principal insured person?
    phrases: |
      the main driver is {}
      {} drives it most
      policy in the name of {}
      with {} as policyholder
      I'm {} and it's my car
    replies: |
      me, {}
      {} does most of the driving
      that would be {}
  extra_driver:
    maker: full_name
    questions: |
      Who would you like to add as a named driver?
      Additional driver?
      Who else will use the car?
      Name the second driver.
      Which other person should be covered?
      Secondary driver
      Who borrows the vehicle from time to time?
      May I have the name of the occasional driver?
    phrases: |
      adding {} as a named driver
      {} will drive it occasionally
      with my [wife|son|partner] {} on it too
      second driver {}
      also covering {}
    replies: |
      add {}
      my [daughter|husband|flatmate] {}
      {}, but only weekends
  cover_level:
    values: comprehensive | third party | fully comp | third party only | liability only | full coverage | collision | zero depreciation | basic | premium | black box | pay per mile | state minimum | fire and theft | classic car | own damage
    questions: |
      What level of cover do you want?
      Cover type?
      Comprehensive or third party?
      Select your coverage.
      Which kind of policy is the customer asking for?
      Level of protection
      How fully would you like to be insured?
      What sort of insurance shall I quote?
    phrases: |
      with {} cover
      I want {}
      on a {} policy
      quote me for {}
      {} is the level I need
    replies: |
      {} will do
      go with {}
      I've always had {}
  start_date:
    maker: date
    questions: |
      When should the cover start?
      Start date?
      From what day do you need insuring?
      Pick the day the policy begins.
      When does the customer want to be on the road?
      Effective from
      On which date would you like it to take effect?
      What's the first day of cover?
    phrases: |
      [starting|beginning] {}
      effective {}
      cover from {}
      to kick in on {}
      with {} as day one
    replies: |
      I get the keys {} so then
      from {}
      {} ideally
  excess:
    maker: money
    questions: |
      What voluntary excess would you like?
      Deductible?
      How much would you pay yourself towards a claim?
      Set your excess.
      What deductible has the customer chosen?
      Excess amount
      What could you afford out of pocket after an accident?
      How high should the excess be?
    phrases: |
      with a {} [excess|deductible]
      excess of {}
      I'd pay the first {} of a claim
      deductible set at {}
      {} voluntary excess
    replies: |
      I could manage {}
      keep it at {}
      {} if it brings the price down
  car_value:
    maker: money
    questions: |
      How much is the car worth?
      Vehicle value?
      What would it sell for today?
      Estimate its market price.
      What value does the owner put on the car?
      Insured value
      Roughly what would it cost to replace?
      Could you give me a valuation for the vehicle?
    phrases: |
      it's worth [about |]{}
      valued at {}
      the car cost me {}
      market value {}
      it'd sell for {}
    replies: |
      maybe {} on a good day
      the dealer reckons {}
      I just paid {} for it
openers: |
  I need car insurance
  can I get a [motor|auto] quote
  shopping around for cover
  Please share a quotation for vehicle insurance
  my renewal is a joke, can you beat it
  new policy [please|]
  hi, just bought a car and want it insured
  how much to insure me
messages: |
  it's a {year_built} {car} and I've been driving since {licence_year}
  passed my test in {licence_year}, car was built in {year_built}
  {licence_year} licence, {year_built} car, what's the damage
  the {car} is from {year_built}, my license from {licence_year}
  {year_built} is the model year and {licence_year} is when I qualified
  {main_driver} as main driver with {extra_driver} named
  add {extra_driver} to a policy for {main_driver}
  {extra_driver} only borrows it, {main_driver} drives it daily
  I'm {main_driver} and my [wife|brother|partner] {extra_driver} needs to be on it as well
  mostly {main_driver} behind the wheel, now and then {extra_driver}
  car's worth {car_value} and I'd take a {excess} excess
  {excess} deductible on a vehicle valued at {car_value}, how much?
  {car_value} is what the {car} cost, {excess} is what I'd pay per claim
  I'll cover the first {excess} myself, the thing's only worth {car_value}
  Vehicle value is {car_value}, kindly keep deductible {excess} and start from {start_date}
  do you insure cars made in {year_built}?
  I've held a clean licence since {licence_year}
  can {extra_driver} go on as a second driver from {start_date}
  {main_driver} will be the policyholder
  what's {cover_level} with a {excess} excess
  my {car} would fetch about {car_value}
  only got my license in {licence_year}, is {cover_level} going to be crazy expensive
  {cover_level} rather than {~cover_level}
  sold the {~car}, it's a {car} now
  move the start from {~start_date} to {start_date}
  {~excess} excess is too steep, try {excess}
  not {~extra_driver}, the named driver should be {extra_driver}
  I typed {~year_built} but the car's actually a {year_built}
  it's worth {car_value} these days, not {~car_value}
  {~company} wants {~money} to insure my {car}, surely you can do better
  had a small bump in {~year}, licensed since {licence_year}
  I do about {~distance} a week in the {car}
  my neighbour {~full_name} said you're cheap for {cover_level}
  bought it on {~past_date} and need cover from {start_date}
  premium has to be under {~money}, happy with a {excess} deductible
  {year_built} {car} {cover_level} {start_date}
  quote {car} value {car_value} xs {excess}
  main {main_driver} second {extra_driver}
  {cover_level} from {start_date}
  I'm collecting a {car} from the dealer. They won't let me drive off uninsured. Can it be live {start_date}?
  My daughter {extra_driver} is home from uni and wants to use my car sometimes. It's a {year_built} {car}. Dreading the price.
  Good afternoon, this is {main_driver}. I should like {cover_level} cover on my own car. I have been motoring since {licence_year}.
  just give me {cover_level=the legal minimum}
  {start_date} is when I need it to begin
  would you touch a modified {car}?
empty: |
  is breakdown included?
  I paid {~money} in premiums last year
  we moved house in {~year}
  my mate insures his {~car} with you
  can I pay monthly
  I've got {~count} points, is that a problem
  was chatting to your agent {~full_name} and got cut off
  what does excess actually mean
  I don't want {~cover_level}
  the MOT is due {~date}
  it's parked on the street overnight
  am I covered to drive in {~country}?
  let me go and find the paperwork
  does the quote hold for {~duration}
