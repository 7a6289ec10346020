slots:
  product:
    values: Chanel No 5 | Toblerone | Hendrick's gin | Ray-Ban aviators | Johnnie Walker Blue | Dior Sauvage | Cuban cigars | Lindt truffles | Baileys | Clinique moisturiser | Veuve Clicquot | Bose headphones
    questions: |
      What would you like to reserve?
      Which product are you buying?
      Product
      Name the item you want.
      Article ordered as first choice
      What should go in the sealed bag?
      What are you treating yourself to?
      Item wanted?
    phrases: |
      reserve {}
      I'm after {}
      {} is what I came for
      set aside {}
      pre-ordering {}
    replies: |
      {}, the big size
      I'd love {}
  substitute:
    values: Bombay Sapphire | Milka | Dior Sauvage | Glenfiddich 12 | Toblerone | Moet | Gucci Bloom | Baileys | Oakley sunglasses | Ferrero Rocher | Nivea gift set | Sony earbuds
    questions: |
      What would you take if it's out of stock?
      Which alternative is acceptable?
      Substitute
      Name a backup item.
      Article supplied when the first choice is unavailable
      If the shelf is bare, then what?
      What's the next best thing?
      Second choice?
    phrases: |
      otherwise {}
      {} if you've run out
      I'd settle for {}
      with {} as a fallback
      {} would do at a pinch
    replies: |
      then {} I guess
      {} is close enough
  quantity:
    maker: count
    questions: |
      How many would you like?
      How many units shall we reserve?
      Quantity
      Enter the number of items.
      Count of units ordered
      How many times should the till beep?
      How deep into the stockroom must we dig?
      Qty?
    phrases: |
      {} of them
      I'll take {}
      quantity {}
      {} units
      wrap up {} for me
    replies: |
      {} if that's allowed
      just {}
  outbound_flight:
    values: BA117 | EK 202 | LH441 | QF9 | easyJet 8823 | AF1681 | UA 930 | KL1008 | SQ321 | FR 2214 | TK1980 | Delta 45
    questions: |
      Which flight are you leaving on?
      What's your departing flight number?
      Outbound flight
      Enter the flight that takes you away.
      Flight on the first leg of the journey
      Which plane starts your holiday?
      What carries you off from here?
      Departure flight?
    phrases: |
      flying out on {}
      departing on {}
      {} is my outbound
      the trip starts with {}
      I go off on {}
    replies: |
      out on {}
      {}, the early one
  return_flight:
    values: BA118 | EK 202 | LH440 | QF10 | easyJet 8824 | AF1681 | UA 931 | KL1008 | SQ322 | FR 2215 | TK1979 | Delta 45
    questions: |
      Which flight are you coming back on?
      What's your returning flight number?
      Return flight
      Enter the flight that brings you home.
      Flight on the final leg of the journey
      Which plane ends your holiday?
      What delivers you here again afterwards?
      Inbound flight?
    phrases: |
      coming back on {}
      home on {}
      {} is my inbound
      the trip ends with {}
      I return aboard {}
    replies: |
      back on {}
      {}, the red-eye
  loyalty_number:
    maker: digits
    questions: |
      What's your loyalty number?
      Which membership should get the points?
      Loyalty card
      Enter your rewards number.
      Identifier of the shopper's rewards account
      Where do we credit your perks?
      How do we recognise you as a regular?
      Member ID?
    phrases: |
      loyalty number {}
      points to {}
      {} is my club card
      I'm member {}
      credit the miles to {}
    replies: |
      the card says {}
      {}, gold tier
  collection_time:
    maker: time
    questions: |
      What time will you collect your order?
      When will you come to the counter?
      Collection time
      Choose a pickup time.
      Time at which the goods are handed over
      By when must the bag be packed?
      When should our staff look out for you?
      Pickup at?
    phrases: |
      collecting at {}
      have it ready by {}
      {} is when I'll swing by
      I'll be at the shop at {}
      pickup {}
    replies: |
      around {}, after security
      {} hopefully
openers: |
  I'd like to pre-order some duty free
  can I click and collect at the airport
  Want to reserve something before I fly
  tax free shopping question
  hi do you hold items for passengers
messages: |
  {quantity} x {product}, collect {collection_time}, flying out on {outbound_flight}
  {product} please, or {substitute} if there's none
  I could live with {substitute} but I'm really hoping for {product}.
  out {outbound_flight} back {return_flight}
  Can you keep it until I get home on {return_flight}? I leave on {outbound_flight}.
  Boarding's at {~time} so I'll fetch the {product} at {collection_time}
  ordered {quantity}, your confirmation shows {~count}
  You forgot the points for my {product} order. Member {loyalty_number}.
  I want buy {product}, {quantity} pieces, my card of club is {loyalty_number}
  They cancelled {~outbound_flight}, so I'm now departing on {outbound_flight}
  Should it be sold out, kindly substitute {substitute}.
  already have {~product} at home so get me {product}
  order no {~digits}, loyalty no {loyalty_number}
  dont want to lug {product} round all holiday can i get it when i land back on {return_flight}
  Is {collection_time} too soon to pick up {quantity} of the {product}?
  after {product=that purple gin} for my mother-in-law
  Don't swap it for {~substitute}. The only replacement I'd accept is {substitute}.
  There are {~count} of us travelling, and we want {quantity} in all
  Item {product}; backup {substitute}; qty {quantity}
  Return leg has changed to {return_flight}.
  Traffic's awful, push my pickup from {~time} to {collection_time}
  Are passengers leaving on {outbound_flight} allowed {product}? I'd like some.
  member {loyalty_number} outbound {outbound_flight} inbound {return_flight}
  {quantity=half a dozen} of {product}, failing which {substitute=any other brand}
  Good day. I shall call for my order at {collection_time}, before departing on {outbound_flight}.
  Came for my {product} and the desk can't find my club card {loyalty_number}
empty: |
  do liquids get through a connection
  that {~product} advert is everywhere
  is the shop staffed as late as {~time}?
  there were only {~count} tills open
  I'm not on {~outbound_flight}
  what currencies do you take
  can't stand {~substitute}
  the barcode on your poster reads {~digits}
