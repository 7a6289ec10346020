slots:
  origin_country:
    maker: country
    questions: |
      Where were the goods made?
      What is the country of origin?
      Origin
      Declare the country of manufacture.
      Country in which the goods were produced
      Under which flag did these items come into being?
      Where's the stuff native to?
      Made in?
    phrases: |
      made in {}
      of {} origin
      the factory is in {}
      {} is where they're produced
      sourced from {}
    replies: |
      the label says {}
      all made in {}
  import_country:
    maker: country
    questions: |
      Which country are you importing into?
      Where do the goods need clearing?
      Destination
      Declare the country of import.
      Country in which the entry is to be lodged
      Whose border officers must be satisfied?
      Where does the journey end?
      Bound for?
    phrases: |
      importing into {}
      bound for {}
      {} is the destination
      for clearance in {}
      our buyer takes delivery in {}
    replies: |
      it's heading to {}
      into {}
  net_weight:
    maker: weight
    questions: |
      What do the goods weigh without packaging?
      What is the net weight?
      Net weight
      Give the unpacked weight.
      Mass of the contents alone
      How heavy once stripped of all wrapping?
      What would the scales read for the naked article?
      Net mass?
    phrases: |
      {} net
      {} without the packaging
      the contents alone are {}
      net weight {}
      unboxed it's {}
    replies: |
      {} for just the product
      {} excluding the crate
  gross_weight:
    maker: weight
    questions: |
      What does it weigh including packaging?
      What is the gross weight?
      Gross weight
      Give the packed weight.
      Mass of the consignment with its packing
      How heavy is it, wrapping and all?
      What does the handler actually have to lift?
      Gross mass?
    phrases: |
      {} gross
      {} with the packaging
      boxed up it's {}
      gross weight {}
      crate included it comes to {}
    replies: |
      {} all in
      {} fully packed
  goods:
    values: cotton T-shirts | lithium batteries | green coffee beans | ceramic mugs | bicycle parts | olive oil | circuit boards | leather handbags | wooden toys | saffron | steel bolts | handwoven wool rugs
    questions: |
      What are you importing?
      What is in the consignment?
      Goods
      Describe the commodity.
      Description of the merchandise declared
      What would an inspector find inside?
      Which wares are we dealing with?
      Cargo?
    phrases: |
      a shipment of {}
      it contains {}
      {} to be cleared
      bringing in {}
      cartons of {}
    replies: |
      nothing but {}
      {} for resale
  incoterm:
    values: FOB | CIF | EXW | DDP | DAP | FCA | ex works | free on board | delivered duty paid | CPT | cost and freight | carriage paid to
    questions: |
      Which Incoterm applies?
      On what delivery terms was it sold?
      Incoterm
      Specify the shipping terms.
      Trade term agreed in the sales contract
      How are risk and expense split between the parties?
      At what point does liability change hands?
      Terms?
    phrases: |
      on {} terms
      sold {}
      {} per the contract
      the supplier priced it {}
      incoterm {}
    replies: |
      we agreed {}
      {} as usual
  customs_value:
    maker: money
    questions: |
      What are the goods worth?
      What is the commercial invoice total?
      Declared value
      Enter the value for customs.
      Amount on which duty is assessed
      How much did the lot set you back?
      What changed hands for it?
      Value?
    phrases: |
      valued at {}
      worth {}
      {} on the commercial invoice
      we paid the supplier {}
      declare it at {}
    replies: |
      {} for the lot
      invoice shows {}
openers: |
  I need customs clearance
  my shipment is stuck at the border
  Could you file an import declaration for us?
  first time importing, bit lost
  looking for a customs agent
messages: |
  {goods} from {origin_country} to {import_country}
  Clearing into {import_country}, manufactured in {origin_country}, value {customs_value}.
  N.W. {net_weight} G.W. {gross_weight}
  The box is {gross_weight}, of which {net_weight} is actual product
  What duty is due on {goods} worth {customs_value}?
  bought {incoterm}, invoice total {customs_value}
  It only transits {~country}. Origin is {origin_country}.
  paperwork wrongly shows {~incoterm}, the deal was {incoterm}
  freight cost {~money}, the merchandise itself {customs_value}
  dear friend we are factory in {origin_country}, we send {goods}, term {incoterm}
  My {goods} got held by customs on entering {import_country} {~duration} ago and nobody tells me why
  reweighed, gross is {gross_weight} (ignore the {~weight})
  can't give you gross yet but net is {net_weight}
  they classed it as {~goods} when it's clearly {goods}
  We should be obliged if you would lodge an entry in {import_country} for one consignment of {goods}, {gross_weight} gross.
  I live in {~country} but the delivery is to {import_country}
  does anything made in {origin_country} get a preferential tariff? mine was
  {incoterm} / {net_weight} net / {customs_value}
  its {goods=my late dad's stamp collection} worth maybe {customs_value}
  empty crate weighs {~weight}, loaded it's {gross_weight}
  Do I need a licence to get {goods} into {import_country}?
  divert to {import_country}, the {~country} customer cancelled
  so i ordered {goods} online paid {customs_value} and now theres a form i dont understand
  Seller insisted on {incoterm}, so who pays the import VAT?
  samples only, {customs_value=under a hundred dollars}, {net_weight} unpacked
  {origin_country} made, {import_country} bound, {gross_weight} with pallet
empty: |
  is your fee {~money} per entry
  have you got an office in {~country}
  there's no {~goods} in there, I promise
  what does {~incoterm} even stand for
  how do I get an EORI number
  our warehouse scale only goes to {~weight}
  tariffs keep changing don't they
  you've had my email for {~duration}
