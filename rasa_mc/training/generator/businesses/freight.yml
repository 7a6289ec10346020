slots:
  origin:
    maker: city
    questions: |
      Where is the load being collected?
      Origin
      Which city does the shipment leave from?
      Please give the place of loading.
      Shipping from?
      Where are the goods now?
      Name the pickup city.
      Where should the truck go to load up?
    phrases: |
      [from|out of] {}
      ex {}
      loading in {}
      the goods are sitting in {}
      collect in {}
    replies: |
      our warehouse in {}
      it ships out of {}
      {}, at the plant
  destination:
    maker: city
    questions: |
      Where is the freight going?
      Destination city
      Where should we unload?
      Please state the place of delivery.
      Shipping to?
      In which city is the drop?
      Where does the cargo need to end up?
      Tell me where it's bound.
    phrases: |
      to {}
      bound for {}
      [unloading|tipping] in {}
      delivered into {}
      {} is the drop
    replies: |
      a depot in {}
      it's going to {}
      {}, near the ring road
  shipper:
    maker: company
    questions: |
      Which company is sending the goods?
      Shipper
      Who is the consignor?
      Please name the business we collect from.
      Sending firm?
      Who's dispatching this load?
      Whose premises does it leave from?
      Enter the exporter's name.
    phrases: |
      the shipper is {}
      sent by {}
      consignor {}
      picking up from {}
      {} is dispatching it
    replies: |
      that's us, {}
      our supplier {}
      {} are sending it
  consignee:
    maker: company
    questions: |
      Which company receives the goods?
      Consignee
      Who are we delivering to?
      Please name the receiving business.
      Receiver?
      Which firm will sign for the load?
      Enter the importer's name.
      Who is the cargo addressed to?
    phrases: |
      consigned to {}
      the receiver is {}
      for delivery to {}
      {} will sign for it
      addressed to {}
    replies: |
      our customer {}
      it goes to {}
      {} are taking it in
  cargo:
    values: machine parts | frozen fish | timber | ceramic tiles | bottled water | steel coils | cotton yarn | office chairs | solar panels | animal feed | tyres | paper rolls | coffee beans | lithium batteries | paint | basmati rice | glassware | fertiliser
    many: true
    questions: |
      What are you shipping?
      Commodity
      What does the load consist of?
      Describe the goods.
      Cargo type?
      Could you tell me what will be on the truck?
      What product is being moved?
      What goes on the manifest?
    phrases: |
      carrying {}
      it's a load of {}
      the cargo is {}
      commodity {}
      with {} on board
    replies: |
      mostly {}
      {}, shrink-wrapped
      nothing but {}
  pallets:
    maker: count
    questions: |
      How many pallets?
      Pallet count
      How many skids are there in total?
      Enter the number of pallets.
      How many pallet spaces do you need?
      Number of handling units?
      Could you say how many pallets make up the load?
      How many will the driver be loading?
    phrases: |
      {} pallets
      on {} skids
      taking {} pallet spaces
      pallet count {}
      stacked on {} euro pallets
    replies: |
      {} of them
      we got it onto {}
      {} standard ones
  total_weight:
    maker: weight
    questions: |
      What does the shipment weigh?
      Gross weight
      How heavy is it altogether?
      Please provide the total weight including packaging.
      Weight?
      What did the scales say?
      State the mass of the consignment.
      How much weight are we hauling?
    phrases: |
      weighing {}
      {} gross
      total weight {}
      it comes to {} on the scales
      about {} all in
    replies: |
      roughly {}
      {} with packaging
      weighed in at {}
  ready_date:
    maker: date
    questions: |
      When is the cargo ready for collection?
      Ready date
      What day can we load?
      Give the pickup date.
      Collection when?
      From what date are the goods available?
      When should the driver come for it?
      Please tell me the day it can leave.
    phrases: |
      ready on {}
      [loading|collection] {}
      pick up on {}
      it can leave {}
      available from {}
    replies: |
      it'll be wrapped by {}
      send the truck {}
      {} onwards
  deadline:
    maker: date
    questions: |
      When must it be delivered?
      Delivery deadline
      By what date does the load need to arrive?
      Due when?
      State the latest acceptable arrival date.
      When is the receiver expecting it?
      What day should we unload?
      Could you tell me when it has to be there?
    phrases: |
      to arrive by {}
      due there on {}
      deliver {}
      it must land no later than {}
      {} is the delivery deadline
    replies: |
      {} at the very latest
      they want it {}
      any time up to {}
openers: |
  need a freight quote
  I have a load to move
  can you book a truck
  Please share your best haulage rate
  looking for LTL pricing
  we've got a consignment going out
  any capacity for a shipment
  want to arrange transport
messages: |
  {pallets} pallets from {origin} to {destination}, how much?
  need {cargo} brought into {destination} out of {origin}
  {destination} is the drop, {origin} the pickup
  got anything running {origin} to {destination} with room for {total_weight}
  our buyer in {destination} is waiting on stock that's stuck in {origin}
  {shipper} is sending {cargo} to {consignee}
  deliver to {consignee}, collect from {shipper}
  {consignee} bought {pallets} skids off {shipper} and we're arranging the haulage
  on the BOL put {shipper} as shipper and {consignee} as consignee
  load at {shipper} in {origin}, unload at {consignee} in {destination}
  ready {ready_date}, [needed|due] there by {deadline}
  it has to arrive by {deadline} but won't be packed until {ready_date}
  if you collect on {ready_date} can you make {destination} by {deadline}?
  load on the {ready_date:day} and deliver on the {deadline:day_of_month}
  {deadline} for delivery, {ready_date} for collection
  do you have a driver near {origin} to load {cargo}
  what's the rate into {destination} for {total_weight}
  {consignee} will be receiving it
  we're {shipper} and we ship {cargo} out regularly
  goods come off the line {ready_date}, pick up then
  we get penalised if it's not there by {deadline}
  Material is lying at our {origin} godown, kindly lift the same
  make that {pallets} pallets, not {~count}
  reroute it to {destination} instead of {~city}
  weight is {total_weight}, the {~weight} I gave was wrong
  won't be ready {~date} so collect {ready_date}
  change the consignee from {~company} to {consignee}
  no {~cargo} this time, only {cargo}
  it's leaving from {origin} now, we closed the {~city} site
  {~company} quoted {~money} to {destination}, can you beat it
  our forklift only lifts {~weight} and the load is {total_weight}
  head office is in {~city} but load in {origin}
  we've {~count} loading bays and {pallets} pallets to go
  I'm off on {~date}, just get it delivered by {deadline}
  last time it was {~cargo}, today's load is {cargo}
  {origin} > {destination} {pallets} plts {total_weight}
  {cargo}, {total_weight}, ready {ready_date}
  shpr {shipper} cnee {consignee}
  {pallets} skids due {deadline}
  Our usual haulier let us down. There are {pallets} pallets of {cargo} on the dock. Can you come {ready_date}?
  Morning. New job for you, going to {consignee}. About {total_weight}.
  This is urgent! The line in {destination} stops without these {cargo=spare bearings}. They're needed by {deadline}.
  Never shipped freight before. It weighs {total_weight} and it's in {origin}. What now?
  Invoice us as usual. {shipper} will hand the goods over on {ready_date}.
  would {pallets} pallets need a whole trailer
empty: |
  do your trucks have tail lifts
  is the fuel surcharge still {~percent}
  are you part of {~company}
  who handles customs
  is your limit {~weight} per pallet
  one of your drivers was very rude
  are you headquartered in {~city}
  we never ship {~cargo}, don't worry
  what does DAP mean
  can we get {~duration} credit
  I paid that invoice {~past_date}
  do you exchange empty pallets
  your website lists {~count} depots
  is insurance included
