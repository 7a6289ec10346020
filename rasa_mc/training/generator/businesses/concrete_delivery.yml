slots:
  mix:
    values: C25 | C30/37 | GEN 3 | ST2 | 4000 psi | fibre reinforced | semi-dry screed | RC35 | PAV1 | self-compacting | M20 | lean mix
    questions: |
      Which mix do you need?
      What grade of concrete is it?
      Mix
      Specify the strength class.
      Designation of the concrete to be supplied
      Which recipe should the plant follow?
      What sort of stuff goes in the drum?
      Grade required
    phrases: |
      the engineer specified {}
      {} is the grade
      batched as {}
      a load of {}
      the drawings call for {}
    replies: |
      bog standard {}
      {} according to the spec
  volume:
    values: 6 cubic metres | 2.5 m3 | 9 yards | half a cube | 14 cubes | 3.75 cu yd | eight cubic yards | 22m3 | 1.2 cubic meters | four cube | 40 m³ | 11 yds
    questions: |
      How much concrete do you need?
      What volume are you ordering?
      Volume
      Enter the cubic quantity.
      Amount of ready-mix to be delivered
      How big a batch should we make?
      What will it take to fill the hole?
      Order quantity
    phrases: |
      it works out at {}
      {} should cover it
      send {}
      your calculator says {}
      we're ordering {}
    replies: |
      call it {}
      {} allowing for waste
  first_truck_time:
    maker: time
    questions: |
      When should the first truck arrive?
      What time does the pour start?
      Start time
      Give the arrival time for the opening load.
      Time at which deliveries are to begin
      How early will your gang be ready for us?
      When do things get under way?
      First drop at?
    phrases: |
      first wagon at {}
      starting the pour at {}
      {} for the opening load
      nothing before {}
      kicking off at {}
    replies: |
      {} sharp
      we can begin at {}
  last_truck_time:
    maker: time
    questions: |
      When should the last truck arrive?
      What time must the pour finish?
      Finish time
      Give the cut-off for the final load.
      Time by which deliveries are to end
      How late can we keep coming?
      When does everything have to be wrapped up?
      Last drop at?
    phrases: |
      last wagon at {}
      finishing the pour by {}
      {} for the final load
      nothing after {}
      all tipped by {}
    replies: |
      {} at the very latest
      we must be done by {}
  site_address:
    maker: address
    questions: |
      Where is the concrete going?
      What's the address of the site?
      Site address
      Tell us where to deliver.
      Location at which the pour takes place
      What should our driver put in his satnav?
      Whereabouts are you building?
      Delivery point
    phrases: |
      deliver to {}
      the job is at {}
      {} is the site
      we're digging at {}
      tip it at {}
    replies: |
      the plot at {}
      {}, look for the digger
  billing_address:
    maker: address
    questions: |
      Where should the invoice go?
      What's your billing address?
      Billing address
      Tell us where to post the bill.
      Address at which the payer is registered
      Where does your bookkeeper sit?
      Where do we write when we want our money?
      Invoice destination
    phrases: |
      invoice to {}
      our accounts office is at {}
      {} for the paperwork
      the card is registered at {}
      post the bill to {}
    replies: |
      head office, {}
      {} care of accounts
  pour_type:
    values: footings | garage floor | driveway | shed base | patio | raft foundation | retaining wall | ground beams | barn slab | steps | pool shell | garden path
    questions: |
      What are you pouring?
      What is the concrete for?
      Application
      Describe the element being cast.
      Structure for which the concrete is intended
      What will you have once it has set?
      Which bit of the project is this?
      Intended use
    phrases: |
      it's for the {}
      we're casting the {}
      {} shuttered and ready
      to do the {}
      laying the new {}
    replies: |
      only the {}
      {} round the back
openers: |
  I'd like to order some ready-mix
  need a mixer truck booking
  Morning, is this the batching plant?
  after a price on concrete
  can you fit in a pour for us
messages: |
  {volume} of {mix} to {site_address} please
  I need {mix} for my {pour_type}, about {volume}.
  {pour_type} / {volume} / first load {first_truck_time}
  Please deliver {volume} to {site_address}, starting at {first_truck_time}.
  trucks rolling in between {first_truck_time} and {last_truck_time} would suit
  Council makes us stop at {last_truck_time}, so get the first one here for {first_truck_time}
  pour window {first_truck_time}-{last_truck_time}, {mix} throughout
  Bill {billing_address} but the concrete itself goes to {site_address}
  the hole is at {site_address} and the chequebook lives at {billing_address}
  Your driver turned up at {billing_address}! That is only for invoices. We are stood waiting at {site_address}.
  statements should be mailed to {billing_address} from now on
  remeasured, it's {volume} rather than {~volume}
  building control rejected {~mix} so batch {mix} instead
  could the final mixer be here by {last_truck_time}? it gets dark
  lads clock on at {~time} but don't send any concrete until {first_truck_time}
  I am make {pour_type} in my house, how much cost {volume}
  is {mix} pumpable
  we did the {~pour_type} with you last year, now it's the turn of the {pour_type}
  Good afternoon. We should be grateful for a quotation for {volume}, to be invoiced to our office at {billing_address}.
  hiya doing the {pour_type} at {site_address} reckon {volume} dunno what grade
  add on {volume=two barrowloads} would you
  it's for a {pour_type=hot tub pad}, so {mix=your strongest mix} I guess
  Bring the opening load forward from {~time} to {first_truck_time}.
  can an eight-wheeler get down to {site_address}?
  {mix}, {volume}, everything discharged before {last_truck_time}
  we've finished at {~address}, the next pour is {site_address}
empty: |
  is waiting time really {~money} an hour
  does your office shut at {~time}?
  I passed one of your mixers outside {~address}
  where will the driver wash out
  whatever you do, no {~mix}
  will frost ruin it
  the {~pour_type} you did years ago still looks great
  your chute only reached halfway last time
