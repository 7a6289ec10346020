slots:
  item:
    values: gold chain | Rolex | diamond ring | electric guitar | PS5 | DSLR camera | pair of bangles | saxophone | designer handbag | pocket watch | laptop | coin collection
    questions: |
      What do you want to pawn?
      Item?
      What are you leaving as security?
      Pledge
      Describe the valuable.
      What is the customer bringing in?
      What would you like to borrow against?
    phrases: |
      against my {}
      pawning a {}
      with a {} as security
      I'd bring in the {}
    replies: |
      my late dad's {}
      a {}, barely used
  loan:
    maker: money
    questions: |
      How much do you want to borrow?
      Loan amount?
      How much cash do you need?
      Sum requested
      State the advance you'd like.
      What is the customer asking us to lend?
      What are you hoping to walk out with?
    phrases: |
      I need to borrow {}
      for a loan of {}
      hoping to raise {}
      {} cash in hand
    replies: |
      {} would see me through
      about {} if you can
  worth:
    maker: money
    questions: |
      What is it worth?
      Estimated value?
      What was it appraised at?
      Item value
      Give its valuation.
      How much does the owner think it would sell for?
      What value do you put on the piece?
    phrases: |
      it's worth {}
      valued at {}
      appraised for {}
      {} is its market value
    replies: |
      the valuer said {}
      easily {}
  pledged:
    maker: past_date
    questions: |
      When did you pawn it?
      Pledge date?
      On what day did you leave it with us?
      Date brought in
      Tell me when the loan began.
      When was the item handed over?
      What start date is on your ticket?
    phrases: |
      pawned on {}
      I left it with you on {}
      the loan began on {}
      pledged {}
    replies: |
      I came in on {}
      {} I think
  redeem:
    maker: date
    questions: |
      When will you buy it back?
      Redemption date?
      What day do you plan to collect it?
      Date of repayment
      Say when you can settle up.
      When will the customer redeem the pledge?
      When should we have it out of the safe?
    phrases: |
      redeeming on {}
      I'll [collect it|pay it off] on {}
      buying it back on {}
      {} is when I can settle
    replies: |
      {}, once I'm paid
      I'll be in on {}
  ticket:
    maker: digits
    questions: |
      What's your pawn ticket number?
      Ticket?
      Which number is on your pledge receipt?
      Pledge number
      Read out the ticket number.
      What is the loan's reference?
      Which contract is this about?
    phrases: |
      ticket {}
      pledge number {}
      my receipt is {}
      under contract {}
    replies: |
      stub says {}
      it's {} I believe
  condition:
    values: like new | mint | scratched | slightly worn | fully working | dented | unopened | tarnished | well used | immaculate | chipped | refurbished
    questions: |
      What condition is it in?
      Condition?
      How has it held up?
      State of item
      Describe any wear.
      What shape is the pledge in?
      How would you grade it?
    phrases: |
      it's {}
      condition is {}
      in {} condition
      I'd grade it {}
    replies: |
      {}, to be honest
      I'd say {}
openers: |
  I'd like to pawn something
  need cash quick
  question about my pledge
  how do I get my stuff back
  do you lend against valuables
messages: |
  my {item} is worth {worth}, can I get {loan} on it
  need {loan}, got a {item} valued at {worth}
  left it on {pledged} and want it back on {redeem}
  I'll redeem on {redeem} the {item} I pawned on {pledged}
  ticket {ticket} collecting {redeem}
  {item}, {condition}, want {loan}
  can't make {~date}, I'll pay up on {redeem}
  Rent's due and I'm short. Could you lend {loan}? I have a {item}.
  I owe the garage {~money} but only need {loan} from you
  it was appraised at {worth} back in {~year}
  not the {~item}, I'm pawning the {item}
  please don't sell my {item}!! ticket is {ticket}
  {pledged} was when I brought it in
  make the loan {loan} rather than {~money}
  it's {condition} and I still have the box
  {worth} value, {loan} loan, doable?
  Sir I pledged my {item} on {pledged}. Receipt no. {ticket}. What is the interest?
  the shop down the road offered {~money}, an insult, it's worth {worth}
  number's {ticket}, ignore {~digits}
  what do I owe if I come in on {redeem}
  I wouldn't say {~condition}, more {condition}
  do you take a {item}
  pledged {pledged}, redeem {redeem}, ref {ticket}
  {loan} is all I'm asking and it'd sell for {worth} any day
  My wife doesn't know. I need the {item} back on {redeem}, call {~phone} only.
  {ticket} is on my stub
empty: |
  what ID do I bring
  is the interest really {~percent}
  there was a {~money} storage fee?
  I'd never pawn my {~item}
  do you credit check
  were you shut on {~past_date}
  I've lost my ticket
  can a friend collect for me
