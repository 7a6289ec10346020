slots:
  current_phone:
    values: iPhone 8 | iPhone 11 | Galaxy S10 | Pixel 4a | Nokia 3310 | Moto G7 | Huawei P30 | OnePlus 7 | iPhone SE | Redmi Note 9 | BlackBerry | Xperia 5 | iPhone 13 | Galaxy A52 | Pixel 7 | Oppo Reno | iPhone 14 Pro
    questions: |
      Which phone do you have at the moment?
      Current handset?
      What are you trading in?
      Tell me the model you use now.
      What device is the customer upgrading from?
      Existing phone
      Could you say which phone is being replaced?
      What's your old mobile?
    phrases: |
      trading in my {}
      I [currently|still] have a {}
      to replace my {}
      coming from a {}
      my {} is dying
    replies: |
      an ancient {}
      I'm on a {} right now
      {} with a cracked screen
  wanted_phone:
    values: iPhone 15 | iPhone 16 Pro Max | Galaxy S24 | Pixel 9 | Galaxy Z Flip | OnePlus 12 | Nothing Phone 2 | Fairphone 5 | iPhone SE | Motorola Razr | Xiaomi 14 | iPhone 13 | Galaxy A52 | Pixel 7 | Honor Magic | iPhone 14 Pro | Vivo V30
    questions: |
      Which phone would you like?
      New handset?
      What model are you after?
      Pick the device for your new contract.
      What is the customer upgrading to?
      Desired phone
      Is there a particular mobile you've got your eye on?
      What phone should we send you?
    phrases: |
      I [want|fancy|would like] the {}
      upgrading to a {}
      with a new {}
      {} is the one I'm after
      send me the {}
    replies: |
      the {} if it's in stock
      I've been eyeing the {}
      {} please
  data:
    values: 1GB | 2 GB | 5GB | 8 gigs | 10GB | 12 GB | 15 gig | 20GB | 25 gigabytes | 30GB | 50 GB | 100GB | 150gb | unlimited | 500MB | ten gigs | 40gb
    questions: |
      How much data do you need?
      Data allowance?
      How many gigabytes a month?
      Choose your data bundle.
      What internet allowance does the customer want?
      Monthly data
      What size data plan would suit you?
      How much mobile internet should be included?
    phrases: |
      with {} data
      {} a month for internet
      on the {} plan
      I need {} to browse with
      data allowance {}
    replies: |
      {} is plenty
      I stream a lot so {}
      [around|maybe] {}
  monthly_budget:
    maker: money
    questions: |
      How much do you want to pay per month?
      Monthly budget?
      What can you afford on each bill?
      Give me your limit for the recurring charge.
      What would the customer spend monthly?
      Price per month
      What sort of monthly cost are you comfortable with?
      How high can the line rental go?
    phrases: |
      for {} a month
      {} monthly [max|tops]
      keeping the bill under {}
      monthly budget {}
      at {} per month
    replies: |
      no more than {}
      {} a month, ish
      I could stretch to {}
  upfront:
    maker: money
    questions: |
      How much can you pay upfront?
      Down payment?
      What would you like to put down today?
      Enter your one-off initial payment.
      What deposit is the customer offering?
      Upfront cost
      How much towards the handset at the start?
      What can you pay on signing?
    phrases: |
      {} [upfront|up front|down]
      with a deposit of {}
      paying {} at the start
      down payment {}
      I can put {} in as a one-off
    replies: |
      I can put down {}
      {} and not a penny more
      I've saved {} for it
  current_network:
    values: Vodafone | EE | O2 | Three | Verizon | AT&T | T-Mobile | Airtel | Jio | giffgaff | Tesco Mobile | Mint Mobile | Telstra | Rogers | Lebara | Cricket | BSNL | Sky Mobile
    questions: |
      Which network are you with now?
      Current carrier?
      Who are you switching from?
      Name your present provider.
      Which operator is the customer leaving?
      Existing network
      Who supplies your mobile service at the moment?
      May I ask who you currently pay for your SIM?
    phrases: |
      I'm with {} [now|at the moment]
      [switching|porting] from {}
      leaving {}
      my carrier is {}
      {} has my line currently
    replies: |
      {}, sadly
      I'm on {}
      been with {} forever
  number_to_keep:
    maker: phone
    questions: |
      Which number do you want to keep?
      Number to port?
      What mobile number are you bringing over?
      Type the number we should transfer.
      Which line does the customer want moved to us?
      Porting number
      What number should end up on the new SIM?
      Could you give me the number you'd like to retain?
    phrases: |
      keeping {}
      port {} over
      I want to hold on to {}
      bringing my number {}
      {} needs transferring
    replies: |
      keep {}
      {}, everyone has that one
      this one, {}
  contract_length:
    values: 12 months | 18 months | 24 months | 36 months | one year | two years | 2 years | 3 years | 30 days | six months | 1 month | a year | 6 months | twelve months | 48 months
    questions: |
      How long a contract would you like?
      Contract length?
      How long are you happy to commit for?
      Select a term.
      What duration does the customer want to sign for?
      Length of plan
      Over what period shall we spread it?
      How long should the agreement run?
    phrases: |
      over {}
      signing for {}
      tied in for {}
      contract length {}
      lasting {}
    replies: |
      {} is long enough
      I'll commit to {}
      let's do {}
openers: |
  I'm after a new phone contract
  time for an upgrade
  what deals have you got
  I want to take a postpaid connection
  thinking of switching to you guys
  need a cell plan
  can you build me a mobile package
  hiya, new contract [please|]
messages: |
  [upgrade|go] from my {current_phone} to the {wanted_phone}
  I want the {wanted_phone}, I've got a {current_phone} to trade
  {current_phone} is what I have, {wanted_phone} is what I want
  can I get a {wanted_phone} in exchange for my {current_phone}?
  my {current_phone} went in the bath so I need a {wanted_phone} asap
  {wanted_phone} to replace a {current_phone}, with {data}
  Presently using {current_phone} on {current_network}, interested in {wanted_phone}
  swap the {current_phone} for a {wanted_phone} over {contract_length}
  {upfront} upfront and {monthly_budget} a month
  monthly I can do {monthly_budget}, deposit {upfront}
  if I put down {upfront} can you get the bill to {monthly_budget}?
  {monthly_budget} per month after {upfront} on signing, for the {wanted_phone}
  {upfront} is my one-off limit, {monthly_budget} the recurring one
  bills under {monthly_budget} please, and I'll pay {upfront} at the start
  down payment {upfront}, EMI {monthly_budget} for {contract_length}
  what's my {current_phone} worth as a trade-in
  is the {wanted_phone} in stock? I'd take one
  anything for {monthly_budget} a month with {data}?
  I've only got {upfront} to put down
  still limping along on a {current_phone}
  {wanted_phone} on {contract_length}, what would that cost me
  can't go over {monthly_budget} each bill
  forget the {~wanted_phone}, I'll have the {wanted_phone}
  {~data} isn't enough, give me {data}
  {contract_length} not {~contract_length}
  change the deposit from {~upfront} to {upfront}
  I left {~current_network} ages ago, I'm with {current_network} now
  port {number_to_keep}, not {~number_to_keep} which is my work line
  said {~monthly_budget} a month earlier but really it's {monthly_budget}
  my sister loves her {~wanted_phone} but I'd prefer the {wanted_phone}
  {current_network} just hit me with a {~money} roaming charge so I'm leaving them
  my landline's {~phone} but the number to bring over is {number_to_keep}
  I've had this {current_phone} for {~duration}
  I'm in {~country} a lot and need {data} of data
  wife's on {~current_network}, I'm on {current_network}, only mine is moving
  {wanted_phone} {data} {contract_length}
  port {number_to_keep} from {current_network}
  sim only {data} max {monthly_budget} pm
  {upfront} down {monthly_budget} monthly
  The signal with {current_network} is awful at my house. I'm ready to jump. But I have to keep {number_to_keep}.
  It's for my teenager. She's desperate for a {wanted_phone} and burns through data, so {data}. I'll sign for {contract_length}.
  I'm not very technical. I have a {current_phone} and just want {wanted_phone=something with big buttons}. Can you help?
  {number_to_keep} is on all my business cards, can it come with me
  don't lock me in past {contract_length}
  would {data} be available on a term of {contract_length}?
empty: |
  is 5G included?
  how's your coverage in {~city}
  my friend's {~wanted_phone} keeps overheating
  is there a credit check
  I got a sales call from {~phone}, was that you
  do prices rise {~percent} every spring?
  why is delivery {~money}
  what's an eSIM
  I've been waiting {~short_duration} for an agent
  not fussed about the model yet
  does it come with a charger
  I'd never go to {~current_network}
  can I tether my laptop?
  is the warranty really only {~duration}
