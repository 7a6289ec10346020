slots:
  origin:
    maker: city
    questions: |
      Where is the parcel being sent from?
      Origin
      In which town should we collect?
      Give the departure city.
      Where does the shipment start?
      From where?
      Which city is the sender in?
      Could you tell me where the package is at the moment?
    phrases: |
      from {}
      [collected|picked up] in {}
      leaving {}
      it's currently in {}
      {} is the pickup city
    replies: |
      I'm posting from {}
      here in {}
      {}, near the station
  destination:
    maker: city
    questions: |
      Where is it going?
      Destination
      Which city should we deliver to?
      Name the town it's headed for.
      Where does the shipment end up?
      Ship to?
      Which city is the receiver in?
      May I know where you'd like it sent?
    phrases: |
      to {}
      [bound|headed] for {}
      for delivery in {}
      it needs to reach {}
      {} is where it's going
    replies: |
      all the way to {}
      my son's place in {}
      it's off to {}
  sender_phone:
    maker: phone
    questions: |
      What's the sender's phone number?
      Your mobile?
      Which number should the driver ring at collection?
      Enter a contact number for the shipper.
      Sender contact
      How can we reach you by phone?
      What number does the person sending it use?
      Could I have your own telephone number?
    phrases: |
      my number is {}
      [ring|call] me on {}
      sender's phone {}
      {} for the pickup contact
      I'm reachable on {}
    replies: |
      mine's {}
      {}, text is best
      you can get me on {}
  recipient_phone:
    maker: phone
    questions: |
      What's the recipient's phone number?
      Receiver's mobile?
      Which number should the driver ring on delivery?
      Enter a contact number for the consignee.
      Recipient contact
      How can we reach the person getting it?
      What number does the addressee use?
      Could I have a telephone number for the other end?
    phrases: |
      [their|the recipient's] number is {}
      receiver is on {}
      consignee phone {}
      {} for the delivery contact
      the person getting it can be reached on {}
    replies: |
      hers is {}
      try him on {}
      {}, that's their landline
  weight:
    maker: weight
    questions: |
      How much does it weigh?
      Weight
      How heavy is the box?
      Put it on the scales and tell me the reading.
      What is the shipment's gross weight?
      Approx weight?
      What does the customer's parcel weigh?
      Including packaging, what weight are we looking at?
    phrases: |
      weighing {}
      it's [about|roughly|] {}
      {} on my scales
      weight {}
      comes in at {}
    replies: |
      just under {}
      {} with the box
      I'd guess {}
  contents:
    values: books | clothes | laptops | legal documents | toys | spare parts | glassware | shoes | homemade sweets | vinyl records | medicines | cosmetics | fabric samples | tools | jewellery | camera lenses | tea | picture frames
    many: true
    questions: |
      What's inside?
      Contents
      What are you shipping?
      Describe the goods.
      What does the package contain?
      Goods description?
      For customs, could you say what's in the box?
      What is the customer posting?
    phrases: |
      containing {}
      with {} inside
      it's [just|only|] {}
      contents are {}
      a box of {}
    replies: |
      nothing exciting, {}
      mostly {}
      {}, well wrapped
  collection_date:
    maker: date
    questions: |
      When should we collect it?
      Pickup day?
      Which day will it be ready for the courier?
      Choose a collection date.
      When is the parcel being handed over?
      Dispatch date
      On what day would you like our driver to come for it?
      When does the customer want to send it?
    phrases: |
      [collect|pick up] on {}
      ready to go on {}
      sending it on {}
      {} for the collection
      courier can come for it on {}
    replies: |
      I'm in all day on {}
      come {}
      {} would suit
  arrival_date:
    maker: date
    questions: |
      When does it need to arrive?
      Deliver by?
      What's the deadline for it getting there?
      Give the required delivery date.
      By which day must the recipient have it?
      Arrival date
      When would you like it to reach them?
      When is the shipment due at the other end?
    phrases: |
      to arrive by {}
      must be there on {}
      they need it by {}
      delivered no later than {}
      {} is the delivery deadline
    replies: |
      by {} or it's useless
      {} at the latest
      ideally there on {}
openers: |
  I need to send a parcel
  can I book a courier
  quote for shipping a box please
  Hi, got a package to post
  I want to courier one item
  looking to ship something
  how much to send a package
  book me a collection
messages: |
  {weight} box from {origin} to {destination}
  how much to get {contents} to {destination} from {origin}?
  I'm in {origin} and my daughter, who it's for, is in {destination}
  {destination} is the destination, {origin} the pickup
  shipping out of {origin} into {destination} on {collection_date}
  Parcel is to be delivered at {destination}, I am staying in {origin} only
  collect on {collection_date}, deliver by {arrival_date}
  it has to be there by {arrival_date} but won't be packed until {collection_date}
  if I hand it over on {collection_date} will it reach {destination} by {arrival_date}?
  {arrival_date} for delivery and {collection_date} for pickup
  I'm on {sender_phone} and the receiver is on {recipient_phone}
  call {recipient_phone} when dropping off, {sender_phone} when collecting
  {sender_phone} is mine, {recipient_phone} is hers
  consignee {recipient_phone}, shipper {sender_phone}
  his mobile is {recipient_phone}, he's expecting it. Any problems ring me on {sender_phone}
  do you deliver to {destination}? it's only {contents}
  got {weight} of {contents} sitting in {origin}
  they must have it by {arrival_date} [whatever it costs|without fail|]
  can someone fetch it on {collection_date}
  text the tracking link to the recipient on {recipient_phone}
  my doorbell's dead so phone {sender_phone} when you come to collect
  what's the cheapest way out of {origin}
  it's going to {destination}, not {~destination}
  reweighed it, {weight} rather than {~weight}
  I'm out on {~collection_date} so collect on {collection_date}
  change my number from {~sender_phone} to {sender_phone}
  pickup's in {origin} now instead of {~origin}
  took out the {~contents}, it's just {contents} now
  forget {~arrival_date}, they need it by {arrival_date}
  I know the limit is {~weight}, mine is {weight}
  last one got stuck in {~city} for ages, this one's for {destination}
  her birthday's on {~date} but I want it there by {arrival_date}
  tried your helpline on {~phone} with no luck, call me on {sender_phone}
  sending {contents} worth about {~money} to {destination}
  {origin} - {destination} {weight}
  {contents}, {weight}, pickup {collection_date}
  {destination} by {arrival_date}
  quote {origin} to {destination}
  Hi, I sold {contents} online. The buyer's in {destination}. Could you pick up on {collection_date}?
  My lodger moved out and left {contents} behind. It's about {weight}. He's on {recipient_phone} if the driver gets lost.
  You lost my last one. This is {contents} and it had better be in {destination} by {arrival_date}.
  We're a small workshop in {origin}. We have a carton of {weight} ready on {collection_date}. What are your rates?
  {contents=my grandmother's old clock} needs to get to {destination} in one piece
  send on the {collection_date:day} to land by the {arrival_date:day_of_month}
  is {weight} too heavy for standard?
empty: |
  is it true you won't take anything over {~weight}
  do I need to print a label
  is your head office still in {~city}?
  nobody answers {~phone}
  does the insurance only cover {~money}
  can you supply a box
  I heard your drivers are on strike on {~date}
  what counts as fragile
  haven't weighed it yet
  there's no {~contents} in it, don't worry
  the other lot quoted {~money}
  will it need a signature?
  your van blocked my drive {~past_date}
  who pays the customs charges
