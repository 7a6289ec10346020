slots:
  charged_amount:
    maker: money
    questions: |
      How much were you charged?
      Amount taken?
      What figure appears on your statement?
      Enter the amount that left your account.
      How much did the merchant actually bill?
      Billed amount
      Could you tell me the value of the transaction you're disputing?
      What was debited from the cardholder?
    phrases: |
      they [took|charged me|billed me] {}
      {} came off my card
      the statement shows {}
      I was debited {}
      it went through as {}
    replies: |
      they took {}
      {}, can you believe it
      the app says {}
  expected_amount:
    maker: money
    questions: |
      How much should it have been?
      Correct amount?
      What price did you agree to?
      Tell me the total on your receipt.
      What were you expecting to pay?
      Agreed price
      What does the cardholder say the right figure is?
      How much did you actually authorise?
    phrases: |
      it should have been {}
      my receipt says {}
      I only agreed to {}
      {} was the real price
      I was quoted {}
    replies: |
      should've been {}
      only {} according to the receipt
      we'd agreed on {}
  merchant:
    maker: company
    questions: |
      Which merchant made the charge?
      Merchant?
      Who took the payment?
      Give the retailer's name as it appears on the statement.
      Where was the card used?
      What business is the dispute against?
      Name of seller
      Would you mind telling me which company billed you?
    phrases: |
      the merchant is {}
      it's a charge from {}
      [paid|payment] to {}
      {} is the seller
      against {}
    replies: |
      it comes up as {}
      some outfit called {}
      {}, whoever they are
  transaction_date:
    maker: past_date
    questions: |
      When was the charge made?
      Transaction date?
      What day did the money leave your account?
      Please give the date of the purchase.
      When was the card billed?
      Date of payment
      On which date did the disputed payment take place?
      When did the customer pay?
    phrases: |
      charged on {}
      the payment is dated {}
      it went out on {}
      I made the purchase on {}
      transaction date {}
    replies: |
      it went through on {}
      {} going by the app
      I paid on {}
  noticed_date:
    maker: past_date
    questions: |
      When did you first notice the problem?
      Date discovered?
      On what day did you spot the charge?
      Tell me when you became aware of it.
      When did the cardholder find out?
      First noticed
      How recently did you realise something was wrong?
      For our records, when did this come to your attention?
    phrases: |
      I [noticed|spotted] it on {}
      only found out {}
      didn't see it until {}
      {} is when I realised
      discovered on {}
    replies: |
      not until {}
      I saw it {} when I logged in
      my wife pointed it out on {}
  card_ending:
    maker: four_digits
    questions: |
      What are the last four digits of the card?
      Card ending?
      Which card was charged?
      Enter only the final four numbers on your card.
      Last 4
      How does the affected card's number end?
      Can you identify the card by its last digits for me?
      Which of the customer's cards is involved?
    phrases: |
      on the card ending [in |]{}
      last four {}
      my card ends {}
      it's the {} card
      on my Visa finishing {}
    replies: |
      ends in {}
      the {} one
      hang on... {}
  reason:
    values: charged twice | never arrived | wrong amount | not authorised | faulty goods | refund not received | duplicate charge | item was counterfeit | already paid in cash | subscription was cancelled | not as described | arrived damaged | card was stolen | service not provided | fraud | hidden fees | order was cancelled
    questions: |
      Why are you disputing this payment?
      Reason?
      What went wrong?
      Describe the problem in a few words.
      On what grounds is the customer claiming?
      Dispute category
      What's the issue with this transaction?
      Could you explain why you want the money back?
    phrases: |
      reason: {}
      the problem is {}
      put it down as {}
      on the grounds of {}
      [basically|in short] {}
    replies: |
      {}, simple as that
      well, {}
      I'd call it {}
  callback_number:
    maker: phone
    questions: |
      What number can the disputes team call you on?
      Phone?
      How can we reach you by telephone?
      Leave a contact number.
      Best daytime number
      Where should we ring the cardholder?
      May I take a mobile number for updates?
      Which number should we text the outcome to?
    phrases: |
      [call|ring|text] me on {}
      my number is {}
      I'm reachable at {}
      updates to {}
      {} is my cell
    replies: |
      try {}
      {} but not during work
      you'll get me on {}
openers: |
  I want to dispute a [charge|transaction]
  there's a payment on my card I need looked at
  how do I start a chargeback
  Please raise a dispute for me
  something's off on my statement
  I want my money back
  hi, card payment query
  need to challenge a debit
messages: |
  {merchant} [charged|billed] me {charged_amount} instead of {expected_amount}
  it should have been {expected_amount} but they took {charged_amount}
  {charged_amount} left my account for a {expected_amount} lunch!!
  {expected_amount} on the receipt, {charged_amount} on the statement. explain?
  I signed for {expected_amount} at {merchant} on {transaction_date} and now I see {charged_amount}
  Sir, {charged_amount} got deducted whereas the bill was {expected_amount} only
  why am I down {charged_amount} when the quote said {expected_amount}
  the price was {expected_amount}, not the {charged_amount} they helped themselves to
  it went out on {transaction_date} but I only [saw it|noticed] {noticed_date}
  on {noticed_date} I spotted a {merchant} payment dated {transaction_date}
  {transaction_date} was the purchase, {noticed_date} was when I caught it
  I don't check the app much. Found out {noticed_date} that card {card_ending} was billed on {transaction_date}. Am I too late?
  I realised {noticed_date} that they'd taken {charged_amount} back on {transaction_date}
  bought it {transaction_date}, and the error came to light {noticed_date}
  alert reached me {noticed_date}, the swipe itself happened {transaction_date}
  what is this {charged_amount} from {merchant}?
  I was only supposed to pay {expected_amount}
  {expected_amount} is what I agreed to and they've taken way more
  [first|only] noticed it on {noticed_date}
  there's a debit from {transaction_date} I want reversed
  I was going through my statement {noticed_date} and {merchant} jumped out at me
  {charged_amount} has vanished from the card ending {card_ending}
  wrong card sorry, it's {card_ending} not {~card_ending}
  they took {charged_amount}, I misread it as {~charged_amount}
  the {~merchant} one is fine, it's {merchant} I'm disputing
  payment date wasn't {~transaction_date}, it was {transaction_date}
  don't call {~callback_number}, call {callback_number}
  change the reason from {~reason} to {reason}
  correction, the receipt says {expected_amount} rather than {~expected_amount}
  I rang {merchant} on {~phone} and they hung up on me
  my limit's only {~money} so this {charged_amount} charge really hurts
  I emailed the shop on {~past_date} about the {transaction_date} payment, no answer
  order {~digits} from {merchant}, {reason}
  I've waited {~duration} for someone to ring me on {callback_number}
  they offered a {~money} voucher but I want to dispute it as {reason}
  {merchant} {charged_amount} {transaction_date}
  card {card_ending}, {reason}
  chargeback {merchant} ph {callback_number}
  billed {charged_amount} / agreed {expected_amount}
  I ordered a sofa from {merchant} and {reason=it never turned up}. They've stopped replying. I paid {charged_amount} with the card ending {card_ending}.
  Hello there. I seem to have been {reason=billed two times} on {transaction_date}. Could somebody telephone me on {callback_number}?
  {reason=I didn't make this purchase}, I've never even heard of {merchant}
  This is ridiculous. {merchant} did it again. Card {card_ending}, sort it out.
  can I claim if {reason=the airline went bust}?
  {callback_number} is the best number if the fraud team need me
empty: |
  how long does a dispute take?
  is there really a {~money} fee if I lose
  the shop's helpline is {~phone} but it's dead
  my card ending {~four_digits} is fine, leave that one alone
  will you have to cancel my card
  I was on hold {~short_duration} earlier
  my sister won hers against {~company}
  I'm flying on {~date}, will this be done by then?
  do I need the receipt
  let me find the statement first
  your letter of {~past_date} made no sense
  I can't remember how much it was
  do I pay interest while you investigate?
  someone called {~first_name} was helping me before
