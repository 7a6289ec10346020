slots:
  product:
    values: washing machine | kettle | cordless drill | air fryer | TV | dishwasher | robot vacuum | espresso machine | lawn mower | soundbar | fridge freezer | hair dryer | monitor | microwave | pressure washer | smart watch | mixer grinder | electric toothbrush
    questions: |
      Which product is faulty?
      Product
      What are you claiming for?
      Please tell me which appliance has the problem.
      What broke?
      Name the device.
      What item does the customer want covered?
      Which of our products is this about?
    phrases: |
      for my {}
      it's a {}
      the product is a {}
      on the {} I bought
      about our {}
    replies: |
      the {} again
      one of your {} models
      my mum's {}
  fault:
    values: won't turn on | overheating | leaking | cracked casing | burning smell | loud rattle | dead battery | flickering display | not charging | stuck button | keeps cutting out | rust | loose cable | tripping the fuse | broken hinge | no power
    many: true
    questions: |
      What is wrong with it?
      Fault description
      What symptoms are you seeing?
      Describe the defect.
      The problem?
      Could you explain how it is misbehaving?
      What fault has the customer reported?
      In what way has it failed?
    phrases: |
      the problem is {}
      fault: {}
      symptoms are {}
      the defect being {}
      issue - {}
    replies: |
      in short, {}
      {}, every single time
      main thing is {}
  purchase_date:
    maker: past_date
    questions: |
      When did you buy it?
      Date of purchase
      What date is on the receipt?
      Please enter the day you paid for the product.
      Bought when?
      When was the item sold to you?
      On what day did the customer get it?
      Tell me the invoice date.
    phrases: |
      [bought|purchased] on {}
      I got it {}
      the receipt is dated {}
      paid for it {}
      new as of {}
    replies: |
      receipt says {}
      picked it up {}
      {}, in the sale
  failure_date:
    maker: past_date
    questions: |
      When did it stop working?
      Date of failure
      When did the fault first appear?
      Please give the day you noticed the defect.
      Broke when?
      Since when has it been playing up?
      On what date did the unit fail?
      Tell me when the trouble began.
    phrases: |
      it [broke|died] on {}
      faulty since {}
      the trouble began {}
      packed up {}
      it failed on {}
    replies: |
      it gave up {}
      first noticed {}
      {}, out of nowhere
  serial_number:
    maker: code
    questions: |
      What is the serial number?
      Serial no.
      Please read me the code on the rating plate.
      S/N?
      Which serial is printed on the unit?
      Type the device's serial.
      Can you find the serial on the sticker underneath?
      What's the unit's own ID?
    phrases: |
      serial [number|no] {}
      S/N {}
      the sticker on the unit says {}
      {} is the serial
      with serial {}
    replies: |
      label reads {}
      {} if I'm reading it right
      on the back it's {}
  order_number:
    maker: code
    questions: |
      What is your order number?
      Order ref
      Which number is on your purchase confirmation?
      Enter the invoice number.
      Receipt number?
      May I have the reference for the original order?
      Under which order was it sold?
      What's the customer's order ID?
    phrases: |
      order [number|ref] {}
      on invoice {}
      from order {}
      {} is the order ID
      receipt no {}
    replies: |
      the email has {}
      {} according to the invoice
      think it's {}
  retailer:
    maker: company
    questions: |
      Where did you buy it?
      Retailer
      Which shop sold it to you?
      Please name the seller.
      Store?
      Who was the dealer?
      From which merchant did the customer purchase?
      Could you tell me who you ordered it from?
    phrases: |
      bought [at|from] {}
      sold by {}
      the retailer was {}
      ordered through {}
      it came from {}
    replies: |
      online from {}
      our local {}
      {}, in store
  remedy:
    values: refund | replacement | repair | store credit | exchange | engineer visit | spare part | partial refund | gift card | new unit | upgrade | voucher | home repair | full refund | like-for-like swap
    questions: |
      How would you like us to put it right?
      Preferred resolution
      What outcome are you hoping for?
      Choose a remedy.
      What should we do about it?
      Desired fix?
      What is the customer asking for?
      Please say what would settle the claim.
    phrases: |
      I'd like a {}
      asking for a {}
      a {} would do
      please arrange a {}
      I expect a {}
    replies: |
      a {} ideally
      just give me a {}
      {} is fine by me
openers: |
  I want to make a warranty claim
  something I bought has broken
  is this covered by the guarantee
  need to report a defective item
  Kindly register my complaint under warranty
  your product has let me down
  how do I claim
  hi, got a faulty unit here
messages: |
  bought it {purchase_date} and it died {failure_date}
  my {product} packed in {failure_date}, I only got it {purchase_date}!
  {purchase_date} is the receipt date and {failure_date} is when it broke
  it's been faulty since {failure_date}, purchased from {retailer} on {purchase_date}
  the {product} I ordered {purchase_date} was fine until {failure_date}
  {failure_date} it stopped, {purchase_date} I paid for it, you do the maths
  Purchased on {purchase_date} only and from {failure_date} it is not functioning
  failed on {failure_date} though it was new on {purchase_date} so I want a {remedy}
  serial {serial_number}, order {order_number}
  order {order_number} was for a {product} with serial {serial_number}
  {order_number} is off the invoice and {serial_number} is off the machine
  the plate says {serial_number} and my confirmation email says {order_number}
  can I get a {remedy} on unit S/N {serial_number}, invoice {order_number}
  receipt number's {order_number} and you'll want the serial too, {serial_number}
  {serial_number} for the serial, {order_number} for the order
  is a {product} bought {purchase_date} still covered
  the thing conked out {failure_date}
  can't find the serial but the order is {order_number}
  it was a gift so no receipt, serial's {serial_number}
  {retailer} sold it to me {purchase_date} and they say talk to you
  since {failure_date} my {product} has been {fault=making a grinding noise}
  look up order {order_number} and sort a {remedy} [please|]
  I don't want a {~remedy}, I want a {remedy}
  it's the {product} that's faulty, not the {~product}
  serial is {serial_number}, I misread it as {~code}
  correct the purchase date from {~past_date} to {purchase_date}
  got it at {retailer} actually, not {~company}
  the issue isn't {~fault}, it's {fault}
  it broke {failure_date} rather than {~past_date}
  paid {~money} for this {product} and it {fault=won't even start}
  it shows error {~code}, serial number {serial_number}
  I wrote to you {~past_date} about the {product} and got no answer
  {~company} delivered it but {retailer} was the seller
  my sister got a {~remedy} for hers but I'd prefer a {remedy}
  my old one lasted {~duration}, this one went on {failure_date}
  {product}, {fault}, {remedy} pls
  sn {serial_number} {fault}
  {retailer} order {order_number}
  {product} bought {purchase_date} {retailer}
  Really disappointed. The {product} has a problem: {fault}. I'd like a {remedy}.
  Hello there. We got a {product} from {retailer}. It hasn't worked since {failure_date}.
  I've tried resetting it. Same thing, {fault}. Serial is {serial_number}.
  Don't send me the manual again. Just arrange a {remedy}. Order {order_number}.
  I've three kids and no working {product}. Can I have {remedy=my money back}?
  {fault} - is that covered on a {product}?
empty: |
  is the warranty {~duration} or longer
  where do I find the serial number
  do I pay for postage
  is {~company} one of your repair agents
  what does error {~code} mean
  my {~product} is fine, this is about something else
  do I need the original box
  I waited {~short_duration} on hold
  extended cover is {~money}, is it worth it
  does the guarantee transfer to a second owner
  I read your terms {~past_date} and I'm none the wiser
  not interested in a {~remedy}
  can I upload a video
  how long do claims take
