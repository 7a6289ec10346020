slots:
  gas_reading:
    maker: number
    questions: |
      What is your gas meter reading?
      Gas reading?
      What number is showing on the gas meter?
      Enter the figure for gas, ignoring red digits.
      What did the customer read off the gas dial?
      Gas units
      Could you check the gas meter and tell me what it says?
      And for gas?
    phrases: |
      gas [is|reads|shows] {}
      {} on the gas meter
      gas reading {}
      with {} for gas
      the gas dial says {}
    replies: |
      it says {}
      {} not counting the red ones
      looks like {}
  electricity_reading:
    maker: number
    questions: |
      What is your electricity meter reading?
      Electric reading?
      What does the power meter display?
      Type in the kWh figure on your electricity meter.
      What electricity reading did the customer give?
      Electricity units
      Would you mind reading the electric meter for me?
      And for electricity?
    phrases: |
      [electric|electricity] is {}
      {} on the electric meter
      the power meter shows {}
      with {} for electricity
      leccy reading {}
    replies: |
      the display shows {}
      {} kWh
      I make it {}
  old_address:
    maker: address
    questions: |
      Which address are you moving out of?
      Old address?
      Where are you leaving?
      Give the property where supply should end.
      What home is the customer vacating?
      Moving from
      Could you confirm the address we need to close the account at?
      Where have you been living until now?
    phrases: |
      [leaving|moving out of] {}
      the old place is {}
      stop the supply at {}
      from {}
      {} is the one we're vacating
    replies: |
      we're leaving {}
      {}, been here for years
      it's been {} up to now
  new_address:
    maker: address
    questions: |
      Which address are you moving to?
      New address?
      Where will you be living next?
      Give the property where supply should begin.
      What is the customer's new home?
      Moving to
      Could you tell me where we should set up your energy?
      Where are you headed?
    phrases: |
      moving [to|into] {}
      the new place is {}
      start the supply at {}
      we've bought {}
      {} is where we're going
    replies: |
      we'll be at {}
      {} once we get the keys
      I'm off to {}
  move_date:
    maker: date
    questions: |
      When are you moving?
      Moving date?
      On what day do you change homes?
      Tell me the date of your move.
      When does the customer relocate?
      Date of move
      Which day should we transfer the supply?
      When do you get the keys?
    phrases: |
      we move on {}
      moving day is {}
      as of {}
      the van's booked for {}
      shifting on {}
    replies: |
      {} if it all goes through
      we complete on {}
      should be {}
  tariff:
    values: fixed rate | standard variable | Economy 7 | green | prepayment | dual fuel | tracker | time of use | EV overnight | two year fix | pay as you go | solar export | flat rate | Online Saver | off-peak | budget billing | free weekends
    questions: |
      Which tariff would you like?
      Tariff?
      What energy plan do you want to go on?
      Choose a rate plan.
      Fixed, variable or something else?
      Which deal has the customer picked?
      Preferred plan
      How would you like your energy to be priced?
    phrases: |
      on the {} [tariff|plan]
      put me on {}
      I'd like the {} deal
      going with {}
      {} pricing please
    replies: |
      the {} one
      {} sounds best
      I'll try {}
  account_number:
    maker: digits
    questions: |
      What's your account number?
      Account no?
      Which customer number is on your bill?
      Enter your energy account reference.
      Consumer ID
      What account is this about?
      Could you read me the number at the top of your bill?
      What is the customer's reference with us?
    phrases: |
      account [number |no |]{}
      my customer number is {}
      consumer ID {}
      the bill reference is {}
      {} is my account
    replies: |
      bill says {}
      it's {} I think
      found it, {}
  monthly_payment:
    maker: money
    questions: |
      How much would you like to pay each month?
      Monthly amount?
      What should we set your direct debit to?
      Name a regular payment you can afford.
      What instalment does the customer want?
      Direct debit amount
      What figure shall we collect monthly?
      How much should autopay take?
    phrases: |
      paying {} a month
      set the direct debit to {}
      {} monthly
      with autopay at {}
      I can afford {} per month
    replies: |
      {} is all I can manage
      let's try {}
      put it at {} for now
openers: |
  I need to update my energy account
  we're moving house
  want to give you my meter readings
  hi it's about my gas and electric
  Please help with transfer of connection
  can you sort my supply out
  my bill's estimated again and it's wrong
  utilities query
messages: |
  gas [is|reads] {gas_reading} and electric [is|reads] {electricity_reading}
  {electricity_reading} for electricity, {gas_reading} for gas
  {gas_reading} on the gas and {electricity_reading} on the leccy, account {account_number}
  power meter shows {electricity_reading} while the gas one's at {gas_reading}
  Just crawled under the stairs with a torch. Electric says {electricity_reading}. Gas, outside, is {gas_reading}.
  {gas_reading} is the gas, the other meter is {electricity_reading}
  final readings for {old_address}: electricity {electricity_reading}, gas {gas_reading}
  [moving|relocating] from {old_address} to {new_address} on {move_date}
  we're going to {new_address}, leaving {old_address}
  {old_address} is sold and {new_address} is ours from {move_date}
  switch it on at {new_address} and off at {old_address}
  I am shifting to {new_address} from {old_address}, consumer number {account_number}, please do the needful
  {new_address} will be home, {old_address} goes back to the landlord
  can I take my deal with me when I swap {old_address} for {new_address}?
  handing back the keys to {old_address} on {move_date}
  do you supply {new_address}? we're about to move in
  could only get at the gas meter, {gas_reading}
  {electricity_reading} is my electric reading, there's no gas here
  stop billing me for {old_address}, I'm moving out
  I'd like {tariff} at the new flat, {new_address}
  your estimate is way off, the electricity meter says {electricity_reading}
  gas should be {gas_reading}, I sent {~gas_reading} by mistake
  electric isn't {~electricity_reading}, it's {electricity_reading}
  the move's slipped from {~move_date} to {move_date}
  take me off {~tariff} and put me on {tariff}
  drop my direct debit from {~monthly_payment} to {monthly_payment}
  {~new_address} fell through so we're moving to {new_address}
  account is {account_number}, {~account_number} was a typo
  I'm {~money} in credit so {monthly_payment} a month is plenty
  meter serial {~digits}, gas reading {gas_reading}
  last bill had {~number} but today the electric is on {electricity_reading}
  there are {~count} of us at home, I reckon {tariff} suits us
  I told you on {~past_date} that we move {move_date}
  {~company} is cheaper but I'll stay if I can have {tariff}
  gas {gas_reading} elec {electricity_reading}
  acct {account_number} dd {monthly_payment}
  move {move_date} new addr {new_address}
  {tariff}, {monthly_payment} pm
  I've had my hours cut. {monthly_payment} a month is honestly the most I can do. The account's {account_number}.
  Third time I've asked!! We leave {old_address} on {move_date}. Do not charge me a day longer.
  We've just had a heat pump put in. I'd like to go on {tariff}. Would {monthly_payment} monthly cover it?
  put me on {tariff=whatever is cheapest}
  {account_number} is the number on my bill
  is {move_date} enough notice for a house move
  can I join the {tariff} plan and pay {monthly_payment} each month?
empty: |
  where do I find the meter?
  my last bill was {~money}, how
  the power was off for {~short_duration} this morning
  is there an exit fee
  my mum at {~address} is with you too
  the serial number on it is {~digits}
  can I get a smart meter
  an engineer is meant to come {~date}
  I heard prices go up {~percent}
  {~tariff} is no good to me
  which one is the gas and which is electric?
  the leaflet says an average home uses {~number} units
  the cupboard's locked, I'll have to ask the caretaker
  been a customer since {~year} and never a discount
