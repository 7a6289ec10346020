slots:
  pickup:
    maker: address
    questions: |
      Where do we collect from?
      Pickup address?
      Where should the rider go first?
      Collection point
      Give the address the package is at now.
      Where does the job start?
      Which door do we fetch it from?
    phrases: |
      [collect|pick up] from {}
      it's waiting at {}
      starting at {}
      {} is the pickup
    replies: |
      we're at {}
      come to {}
  dropoff:
    maker: address
    questions: |
      Where is it going?
      Drop-off?
      What address should the rider deliver to?
      Destination
      Give the delivery address.
      Where does the job end?
      Where shall we take it?
    phrases: |
      [going|deliver] to {}
      drop at {}
      over to {}
      {} is the destination
    replies: |
      take it to {}
      they're at {}
  contents:
    values: contracts | keys | lab samples | passport | hard drive | cupcakes | blueprints | court papers | prescription | fabric swatches | phone charger | proofs
    questions: |
      What are we carrying?
      Contents?
      What's in the package?
      Item description
      Tell us what you're sending.
      What will the rider have in the bag?
      What needs delivering?
    phrases: |
      carrying the {}
      with the {} inside
      I'm sending the {}
      contents: {}
    replies: |
      just the {}
      the {}, nothing heavy
  ready:
    maker: time
    questions: |
      When will it be ready?
      Ready time?
      From what time can the rider collect?
      Earliest pickup
      Say when we can come.
      When is the package available?
      What time should the rider turn up for it?
    phrases: |
      ready at {}
      collect after {}
      packed by {}
      rider can come at {}
    replies: |
      any time from {}
      give me till {}
  deadline:
    maker: time
    questions: |
      When must it arrive?
      Deadline?
      What's the latest we can deliver?
      Deliver by
      State the cut-off time.
      By when does the recipient need it?
      What time does it have to be there?
    phrases: |
      there by {}
      must arrive before {}
      deadline {}
      delivered no later than {}
    replies: |
      {} at the very latest
      they shut at {} so before then
  sender:
    maker: full_name
    questions: |
      Who is sending it?
      Sender?
      Who should the rider ask for at pickup?
      Collection contact
      Name the person handing it over.
      Who has the package now?
      Whom do we collect from?
    phrases: |
      sent by {}
      {} will hand it over
      get it from {}
      pickup contact {}
    replies: |
      {} has it
      that's me, {}
  recipient:
    maker: full_name
    questions: |
      Who is receiving it?
      Recipient?
      Who will sign for it?
      Delivery contact
      Name the addressee.
      Who should the rider hand it to?
      For whose attention is it?
    phrases: |
      attention of {}
      {} will sign for it
      hand it to {}
      addressed to {}
    replies: |
      it's for {}
      only {}, nobody else
openers: |
  need a bike across town
  can I book a rider
  urgent same day job
  got something to send
  any messengers free?
messages: |
  {pickup} to {dropoff} asap
  get the {contents} to {dropoff}, collecting at {pickup}
  ready {ready}, needs to land by {deadline}
  {deadline} is the cut-off but it won't be packed till {ready}
  {sender} has the {contents} for {recipient}
  {recipient} is expecting it from {sender}
  p/u {pickup} {ready} d/o {dropoff}
  not {~address}, they've moved. Deliver to {dropoff}.
  push the collection from {~time} to {ready}
  {~full_name} is off sick so {recipient} will sign
  My boss left the {contents} behind. Her meeting's at {~time}. It must reach her by {deadline}.
  can someone be at {pickup} to collect
  is it ok to put the {contents} on a bike
  ask for {sender} when you come to fetch it
  has to be at {dropoff} before {deadline}
  invoice goes to {~address} but pick up from {pickup}
  This is {sender}. Please send one rider at {ready} for the {contents}.
  from {sender} to {recipient}, {contents}
  they now need it by {deadline} instead of {~time}
  {dropoff} is where it ends up, {pickup} is where it is
  give it to {recipient} personally
  I rang at {~time} and nobody came! It's still at {pickup}.
  it's the {contents}, not the {~contents}
  collect {ready} deliver {deadline}
  {recipient}, {dropoff}, that's the delivery end
  it'll be on the front desk from {ready}
empty: |
  do you ride in the rain
  is the limit {~weight}
  your rider {~first_name} was great
  do you have cargo bikes
  last job cost {~money}
  do your phones open at {~time}
  can I track it live
  is your office still at {~address}
