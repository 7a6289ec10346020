slots:
  flowers:
    values: red roses | tulips | lilies | sunflowers | peonies | orchids | carnations | freesias | gerberas | daffodils | hydrangeas | white chrysanthemums | sweet peas | marigolds | irises | dahlias | baby's breath | wildflowers
    many: true
    questions: |
      Which flowers would you like?
      Flowers?
      What should go in the bouquet?
      Choose your blooms.
      What stems is the customer after?
      Flower type
      Do tell me which varieties you have in mind.
      What shall our florist arrange?
    phrases: |
      a [bunch|bouquet] of {}
      with {} in it
      made up of {}
      mostly {}
      {} if they're in season
    replies: |
      she adores {}
      {} would be perfect
      maybe some {}
  recipient:
    maker: full_name
    questions: |
      Who are the flowers for?
      Recipient
      Who's the lucky person?
      Give the name of the person receiving them.
      Who should the driver ask for?
      To whom?
      Who is the customer sending them to?
      May I have the addressee's name?
    phrases: |
      [for|to] {}
      addressed to {}
      {} is receiving them
      the recipient is {}
      driver should ask for {}
    replies: |
      my aunt, {}
      they're going to {}
      {}, a colleague
  sender:
    maker: full_name
    questions: |
      Who are they from?
      Sender
      How should we sign the card?
      Enter your own name.
      Who is sending the bouquet?
      From whom?
      What's the name of the person ordering?
      And may I ask your name?
    phrases: |
      from {}
      signed {}
      my name is {}
      {} is the sender
      on behalf of {}
    replies: |
      me, {}
      sign it {}
      just say they're from {}
  occasion:
    values: birthday | anniversary | funeral | wedding | graduation | retirement | housewarming | engagement | baby shower | Mother's Day | Valentine's Day | Diwali | promotion | christening | memorial service | golden wedding
    questions: |
      What's the occasion?
      Occasion
      What are the flowers marking?
      Tell us the event.
      Why is the customer sending flowers?
      Celebrating what?
      May I ask what they're in aid of?
      What sort of event is this for?
    phrases: |
      the occasion is {}
      to mark the {}
      as a {} gesture
      with a {} card
      it's a {} thing
    replies: |
      it's for the {}
      {}, nearly forgot it
      oh, {}
  min_budget:
    maker: money
    questions: |
      What's the least you'd like to spend?
      Minimum spend?
      Where should the price range start?
      Give your lower limit.
      What is the bottom of the customer's budget?
      Price from
      Below what price shouldn't I show bouquets?
      What's the low end for you?
    phrases: |
      at least {}
      {} minimum
      nothing cheaper than {}
      from {} upwards
      spending no less than {}
    replies: |
      start at {}
      {}, don't want to look stingy
      not under {}
  max_budget:
    maker: money
    questions: |
      What's the most you'd like to spend?
      Maximum spend?
      How high can you go?
      Give your upper limit.
      What is the top of the customer's budget?
      Price cap
      What amount should we stay under?
      Could you share your ceiling on price?
    phrases: |
      [under|up to] {}
      {} [tops|max|at most]
      no more than {}
      without going over {}
      capped at {}
    replies: |
      I could stretch to {}
      {} including delivery
      keep it below {}
  delivery_date:
    maker: date
    questions: |
      When should they arrive?
      Delivery date
      Which day do you want them delivered?
      Pick a day for the drop-off.
      When does the customer need the flowers?
      For when?
      On what date shall we send our van?
      Please let me know the day they're wanted.
    phrases: |
      delivered on {}
      to arrive on {}
      needed {}
      going out on {}
      {} for delivery
    replies: |
      it has to be {}
      {} if you can manage it
      aim for {}
  address:
    maker: address
    questions: |
      Where are they going?
      Delivery address?
      Where does the recipient live?
      Type the address for the bouquet.
      Which door should we knock on?
      Destination
      To what address is the customer sending them?
      Could you give me the street and number?
    phrases: |
      over to {}
      the address is {}
      dropped at {}
      they live at {}
      going to {}
    replies: |
      she's at {}
      {}, leave them in the porch
      the office, {}
openers: |
  I'd like to send some flowers
  need a bouquet
  Hello, could you put together an arrangement
  I'm in the doghouse and need flowers
  flower delivery please
  Do you take orders on here? I want something pretty
  I wish to book a bouquet
  help me surprise someone
messages: |
  {flowers} to {recipient} from {sender}
  This is {sender}, I'd like to send {flowers} to {recipient}
  card should say to {recipient}, love {sender}
  {recipient} is getting them and {sender} is paying
  from {sender} for {recipient}, arriving on {delivery_date}
  I'm ordering for my boss {sender}, who wants a bouquet sent to {recipient}
  Myself {sender}. Kindly deliver to {recipient} at {address}.
  can {recipient} get something on {delivery_date}? sign it {sender}
  something between {min_budget} and {max_budget} for the {occasion}
  no more than {max_budget}, but at least {min_budget} so it looks decent
  {min_budget} minimum, {max_budget} maximum, {flowers} ideally
  {max_budget} is my ceiling and {min_budget} my floor
  what have you got in the {min_budget} to {max_budget} range
  I'd go up to {max_budget}. Anything below {min_budget} always looks sad
  over {min_budget} under {max_budget} [please|thanks|]
  can you do {flowers} for under {max_budget}
  it's a big {occasion} so I want to spend {min_budget} or more
  they're for {recipient}, keep it anonymous
  {sender} here, need something for a {occasion}
  please get {flowers} to {recipient} on {delivery_date}
  I've only got {max_budget} to play with
  make sure the card says it's from {sender}
  no {~flowers}, she has a cat. {flowers} please
  move the delivery from {~delivery_date} to {delivery_date}
  it's a {occasion}, not a {~occasion}!
  they go to {recipient}, not {~recipient}, I mixed them up
  raise my limit to {max_budget} from {~max_budget}
  she won't be at {~address} so take them to {address}
  nobody's home on {~delivery_date}, so {delivery_date}
  {~full_name} recommended you, I want to send something to {recipient}
  spent {~money} last year but this time {max_budget} is the limit
  I fly out on {~date} but the flowers should arrive on {delivery_date}
  he gave me {~flowers} once and I'd like to send back {flowers}
  she's turning {~age}, so a {occasion} bouquet to {address}
  {flowers} {delivery_date} {address}
  {occasion}, max {max_budget}
  to: {recipient} from: {sender}
  {occasion} flowers {delivery_date}
  Good afternoon. My neighbour {recipient} has been so kind to us. I thought {flowers} might be nice.
  I completely forgot our {occasion}. Can you get anything to {address} on {delivery_date}? I'm desperate.
  The last lot wilted overnight. Let's try {flowers} this time, and I'm not paying over {max_budget}.
  We've had a whip-round at work. It's for {recipient}'s {occasion}. Up to {max_budget}.
  {delivery_date} is when I need them, {flowers=anything bright and cheerful}
  is {address} in your area? it'd be {flowers}
  they're {occasion=to say sorry}, so {flowers} I suppose
empty: |
  how long will they last in a vase
  is delivery really {~money} extra?
  does {~full_name} still own the shop
  do you include a vase
  the ones I got {~past_date} were gorgeous, thank you
  anything but {~flowers}
  are your stems flown in from {~country}?
  can I write my own card
  what happens if nobody answers the door
  I hear you run workshops on {~weekday}
  I don't know the first thing about flowers
  is {~phone} still the shop number
  please don't put the price on it
  my neighbour paid {~money} at another place
