slots:
  origin_port:
    values: Southampton | Baltimore | Yokohama | Bremerhaven | Zeebrugge | Durban | Jebel Ali | Long Beach | Port Kembla | Antwerp | Busan | Halifax
    questions: |
      Which port is the vehicle leaving from?
      Where will it be loaded?
      Origin port
      Name the port of departure.
      Port at which the cargo goes aboard
      Where do you hand us the keys?
      Where does the voyage begin?
      Shipping from?
    phrases: |
      out of {}
      loading at {}
      {} is where it sails from
      I can drive it to the docks at {}
      it's sitting in {} now
    replies: |
      from {}
      {} is closest to me
  destination_port:
    values: Mombasa | Auckland | Southampton | Tema | Baltimore | Limassol | Durban | Jebel Ali | Fremantle | Antwerp | Dar es Salaam | Halifax
    questions: |
      Which port is the vehicle going to?
      Where will it be unloaded?
      Destination port
      Name the port of arrival.
      Port at which the cargo is discharged
      Where will its wheels touch land again?
      Where does the voyage finish?
      Shipping to?
    phrases: |
      bound for {}
      unloading at {}
      {} is where it must end up
      over to {}
      it'll clear import customs in {}
    replies: |
      into {}
      {}, then onward by road
  shipper:
    maker: full_name
    questions: |
      Who is sending the vehicle?
      Who is the exporter?
      Shipper
      Enter the sender's name.
      Party consigning the vehicle for carriage
      Who is parting with it?
      Who waves it off at the quay?
      Sender?
    phrases: |
      sent by {}
      the exporter is {}
      {} is shipping it
      {} will drop it at the terminal
      consignor {}
    replies: |
      it's coming from {}
      {}, the seller
  consignee:
    maker: full_name
    questions: |
      Who will receive the vehicle?
      Who is the importer?
      Consignee
      Enter the recipient's name.
      Party entitled to take delivery
      Who drives it away at the far end?
      Whom do we alert when the vessel berths?
      Receiver?
    phrases: |
      addressed to {}
      the importer is {}
      {} will claim it on arrival
      release it to {}
      {} is waiting for it overseas
    replies: |
      it's going to {}
      {}, the buyer
  vehicle:
    values: Land Cruiser | 1967 Mustang | Ford Transit | Harley Sportster | Porsche 911 | Toyota Hilux | motorhome | Mini Cooper | Massey tractor | Range Rover | VW camper | Honda Fit
    questions: |
      What vehicle are you shipping?
      What make and model is it?
      Vehicle
      Describe the car or bike.
      Vehicle to be carried
      What will the crew be lashing down?
      What goes on the manifest?
      Cargo?
    phrases: |
      shipping my {}
      it's a {}
      one {} to move
      the {} is emigrating with us
      space for a {}
    replies: |
      a {}, runs fine
      my old {}
  shipping_method:
    values: RoRo | shared container | 20ft container | air freight | flat rack | roll-on roll-off | sole-use box | 40ft high cube | enclosed crate | groupage | breakbulk | lift-on lift-off
    questions: |
      How would you like it shipped?
      Which freight method do you prefer?
      Method
      Choose a mode of transport.
      Form of carriage booked
      In what manner should it be stowed?
      How is it to be packed for the crossing?
      Freight option?
    phrases: |
      by {}
      {} preferred
      send it via {}
      quote me for {}
      I'd feel safer with {}
    replies: |
      {} seems sensible
      let's use {}
  declared_value:
    maker: money
    questions: |
      What is the vehicle worth?
      What value should we insure it for?
      Declared value
      State its market value.
      Valuation declared for customs
      If it sank, what would you claim?
      What would it fetch at auction?
      Insured sum?
    phrases: |
      worth {}
      valued at {}
      insure it for {}
      {} is the appraisal
      it was bought for {}
    replies: |
      {} on the invoice
      book price is {}
openers: |
  I need to ship a car abroad
  overseas vehicle freight quote
  can you get my motor across the ocean
  Exporting a vehicle, need advice
  Hello, when's your next sailing?
messages: |
  {vehicle} {origin_port} > {destination_port} {shipping_method}
  What's the rate into {destination_port} ex {origin_port}?
  Shipper {shipper}, consignee {consignee}, value {declared_value}.
  {consignee} is to receive the {vehicle} that {shipper} is sending.
  I buy {vehicle} for {declared_value}, please bring him to {destination_port}
  With the strike at {~origin_port} we'll load at {origin_port}.
  It transships in {~destination_port} but final discharge is {destination_port}
  no way is my {vehicle} going {~shipping_method}, {shipping_method} only
  {~money} for freight on something worth {declared_value}? Really?
  Take {~full_name} off as receiver and put {consignee}
  My name is {shipper} and I wish to export a {vehicle} from {origin_port}.
  is {shipping_method} offered to {destination_port}
  so my uncle {consignee} will meet the ship in {destination_port} what papers does he need
  Your agent {~full_name} left the sender blank. It's {shipper}.
  Keeping the {~vehicle} here; only the {vehicle} travels.
  The {vehicle} has been stuck at {origin_port} for {~duration} waiting to load!
  declare {declared_value}, the {~money} figure was a typo
  Go with {shipping_method=whatever is cheapest} out of {origin_port}
  moving a {vehicle=non-running barn find}, appraised {declared_value}
  From {shipper} in {origin_port} to {consignee} in {destination_port}
  Would {shipping_method} cover a {vehicle} valued at {declared_value}?
  POD {destination_port}, POL {origin_port}
  Nobody but {consignee} may collect it when it lands.
  We're retiring to {destination_port} and can't bear to leave the {vehicle} behind
  {shipper} will be the one exporting, by {shipping_method}
  Please raise the cover to {declared_value} before the {vehicle} is loaded.
empty: |
  can I leave luggage in the boot
  I read about a ship fire off {~origin_port}
  is the paperwork fee {~money}
  your clerk {~full_name} never calls back
  what does {~shipping_method} stand for?
  how much fuel can be in the tank
  nice {~vehicle} on your homepage
  must it be steam cleaned first?
