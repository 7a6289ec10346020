slots:
  tool:
    values: mini digger | cement mixer | floor sander | wacker plate | pressure washer | jackhammer | scaffold tower | tile cutter | rotavator | dehumidifier | wood chipper | generator | core drill
    questions: |
      What do you need to hire?
      Tool?
      Which machine are you after?
      Name the equipment.
      What kit does the customer want?
      Which item shall I reserve for you?
      Equipment required
    phrases: |
      a {}
      I need a {}
      hiring a {}
      [get me|reserve] a {}
    replies: |
      your smallest {}
      a {} should do it
  task:
    values: laying a patio | digging footings | stripping floorboards | clearing brambles | breaking up concrete | painting the gable | drying a cellar | tiling a bathroom | putting up fencing | levelling the lawn | cleaning the drive | removing a stump
    questions: |
      What job is it for?
      Task
      What will you be doing with it?
      Describe the work.
      What's the project?
      How does the hirer intend to use it?
      May I ask what you're tackling?
    phrases: |
      for {}
      I'm {}
      the job is {}
      to help with {}
    replies: |
      we're {}
      just {} really
  power:
    values: petrol | diesel | 110v | 240v | cordless | battery | electric | three phase | propane | compressed air | hydraulic | mains
    questions: |
      Which power source?
      Power type
      What should it run on?
      Choose a fuel or voltage.
      How do you want it powered?
      What supply is available on site?
      Fuel?
    phrases: |
      running on {}
      the {} version
      {} powered
      it has to be {}
    replies: |
      {} if there's a choice
      site rules say {}
  hire_length:
    maker: duration
    questions: |
      How long do you need it?
      Hire period
      For how long will you keep it?
      State the rental length.
      How many days or weeks?
      How long is the machine going out for?
      What duration shall I quote for?
    phrases: |
      for {}
      keeping it {}
      on hire for {}
      {} rental
    replies: |
      {} ought to cover it
      say {}
  site_address:
    maker: address
    questions: |
      Where should we deliver it?
      Site address
      Where is the work happening?
      Give the drop location.
      Where does our driver go?
      At which address will it be used?
      Deliver where?
    phrases: |
      delivered to {}
      the site is {}
      drop it at {}
      working at {}
    replies: |
      the job's at {}
      {}, round the back
  billing_address:
    maker: address
    questions: |
      Where should the invoice go?
      Billing address
      What address is your card registered to?
      Give the address for the bill.
      Where are your accounts handled?
      Which address goes on the invoice?
      Bill where?
    phrases: |
      invoice to {}
      billing address {}
      card's registered at {}
      send the bill to {}
    replies: |
      our office, {}
      accounts are at {}
  working_height:
    values: 3 metres | 4m | 12 feet | 20 ft | 6.5m | 8 metres | ten feet | five metres | 30 foot | 2.4m | 15ft | 10 m
    questions: |
      How high do you need to reach?
      Working height
      How far off the ground is the job?
      Give the height required.
      What reach must the equipment have?
      At what height will the crew be?
      How high up?
    phrases: |
      reaching {}
      to get up to {}
      {} off the ground
      working height {}
    replies: |
      roughly {}
      the gutter's at {}
openers: |
  I need to hire some kit
  [alright|hi], what have you got available
  Quote for equipment rental please
  can I book something from the yard
  Require machinery on rent
messages: |
  deliver to {site_address} and bill {billing_address}
  invoice goes to {billing_address} but the {tool} goes to {site_address}
  {site_address} is the job, {billing_address} is the office
  We're {task} at {site_address}. Should take {hire_length}. Paperwork to {billing_address} as usual.
  bill {billing_address} site {site_address} {tool}
  my card's at {billing_address}, though I want it dropped at mum's, {site_address}
  Kindly dispatch to {site_address} for {hire_length} and raise the invoice on {billing_address}
  {billing_address} for the receipt, {site_address} for the lorry
  can you get a {tool} over to {site_address}?
  post the statement to {billing_address} [please|from now on]
  the lads are stood about at {site_address} waiting for the {tool}, where is it
  {billing_address} is where the bank has me living
  {power} not {~power}
  make it {hire_length} instead of {~duration}
  I booked a {~tool} but it's a {tool} I need
  don't deliver to {~address}, we're now at {site_address}
  {~working_height} won't be enough, I have to reach {working_height}
  been putting off {task} for {~duration}, what should I hire
  the wall's {~working_height} long and I'll be working {working_height} up
  I own a {~tool} already, just want a {power} {tool}
  the other firm had me waiting {~duration}. Need a {tool} for {hire_length}.
  {tool} {power} {hire_length}
  platform {working_height} high, {hire_length}
  Never done this before. I'm {task} and someone said to get a {tool}. Do they come in {power}?
  anything {power} that lifts me to {working_height}?
  need {tool=something that cuts slabs} for {hire_length=the weekend}
empty: |
  what ID do I bring?
  is your depot still at {~address}
  do I clean it before it comes back
  I've had an account for {~duration}
  one of the straps was frayed
  I don't need the {~tool} after all
  is the damage waiver {~percent}
  do you sell goggles
