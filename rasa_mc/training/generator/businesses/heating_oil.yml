slots:
  order_litres:
    values: 500 | 1000 | 750 | 900 | 1,200 | five hundred | 600 | 2000 | 1500 | 650 | a thousand | 800
    questions: |
      How many litres would you like?
      How much oil shall we deliver?
      Order quantity
      Enter the litres to be supplied.
      Volume of fuel being purchased
      What should the driver pump?
      How big a drop are you after?
      What amount goes on the ticket?
    phrases: |
      send {} litres
      I'd like to order {} L
      {} litres please
      top us up with {}
      put {} ltrs in
    replies: |
      {} will see us through
      the usual {}
  tank_capacity:
    values: 1200 | 1000 | 2500 | 1,350 | 1800 | 650 | 5000 | 2000 | 1225 | twelve hundred | 1100 | 3,500
    questions: |
      How many litres does your tank hold?
      What size is the tank?
      Tank capacity
      Enter the tank's full volume.
      Maximum volume of the storage vessel
      How much fits from empty to the brim?
      What figure is moulded on the side?
      What's the container rated for?
    phrases: |
      the tank holds {} litres
      a {} litre tank
      {} is its capacity
      it takes {} when bone dry
      tank size {} L
    replies: |
      it's a bunded {}
      {} according to the label
  current_level:
    maker: percent
    questions: |
      How full is the tank now?
      What does the gauge read?
      Current level
      Check the gauge and tell me the reading.
      Share of fuel remaining at present
      How close are you to running dry?
      What's still sloshing about in there?
      Where's the needle today?
    phrases: |
      we're down to {}
      {} left
      gauge is on {}
      the monitor shows {}
      sitting at {}
    replies: |
      barely {}
      {} this morning
  reorder_level:
    maker: percent
    questions: |
      At what level should we refill automatically?
      When should an auto top-up be triggered?
      Reorder threshold
      Set the level that prompts a delivery.
      Share of fuel at which a new order is raised
      How low may it sink before we act?
      What's your safety margin?
      Which mark should summon the lorry?
    phrases: |
      refill whenever it hits {}
      trigger at {}
      {} should set off an order
      never let it fall below {}
      auto top-up at {}
    replies: |
      set it to {}
      {} to be safe
  fuel:
    values: kerosene | premium kero | gas oil | red diesel | HVO | 28 second | Aga grade | standard heating oil | 35 sec | bio blend | No. 2 oil | paraffin
    questions: |
      Which fuel do you need?
      What grade of oil?
      Fuel type
      Select the product.
      Grade of fuel to be delivered
      What does your boiler drink?
      What do you burn?
      Which compartment of the lorry is yours?
    phrases: |
      we use {}
      it runs on {}
      {} as always
      a load of {}
      fill with {}
    replies: |
      ordinary {}
      {}, the engineer said
  delivery_postcode:
    maker: postcode
    questions: |
      What's the delivery postcode?
      Which postcode is the tank at?
      Delivery postcode
      Enter the postcode for the drop.
      Postal code of the property being supplied
      What goes in the driver's satnav?
      Where is the lorry headed?
      Whereabouts is the boiler?
    phrases: |
      deliver to {}
      the tank's at {}
      {} for the tanker
      drop it at {}
      the cottage that needs it is in {}
    replies: |
      {}, up the farm track
      satnav {}
  billing_postcode:
    maker: postcode
    questions: |
      What's the billing postcode?
      Which postcode is your card registered to?
      Billing postcode
      Enter the postcode for the invoice.
      Postal code of the payer
      Where does your bank think you live?
      Where should the paperwork be mailed?
      Whereabouts do your statements arrive?
    phrases: |
      bill to {}
      card's registered at {}
      {} for the invoice
      accounts are at {}
      post the receipt to {}
    replies: |
      the bank has {}
      {}, my own house
openers: |
  need to order oil
  What's today's price per litre?
  we're running low
  Hello, is the tanker in our area soon?
  I want to join your top-up scheme
messages: |
  {order_litres} litres of {fuel} to {delivery_postcode}
  Tank holds {tank_capacity}, please bring {order_litres}.
  Will {order_litres} litres fit in a {tank_capacity} tank that's {current_level} full?
  We're at {current_level}; in future come when it reaches {reorder_level}.
  You were meant to refill at {reorder_level} and the gauge now says {current_level}.
  oil to {delivery_postcode}, bill to {billing_postcode}
  I pay from {billing_postcode} but it's for Mum, who's at {delivery_postcode}.
  Last time was {~order_litres}. Make it {order_litres} this time.
  prices up {~percent} and me with {current_level} in the tank, typical
  {fuel} NOT {~fuel}, the last lot ruined the burner
  just had a {tank_capacity} litre tank put in, what's the next step
  Card declined because you have {~postcode}; my billing code is {billing_postcode}.
  house very cold, is remain {current_level}, need {fuel} quick
  lower my trigger point to {reorder_level}
  Do you go as far as {delivery_postcode}? I'd take {order_litres} L.
  it's {current_level=nearly empty} and snow's forecast
  New account - {fuel}, capacity {tank_capacity}, reorder {reorder_level}, site {delivery_postcode}
  I should be grateful for {order_litres} litres, invoiced to our office at {billing_postcode}.
  we've left {~postcode}, the tanker should go to {delivery_postcode}
  give us {order_litres=a full load} of {fuel}
  dipped it with a stick reckon {current_level} of a {tank_capacity} tank
  Neighbour's having {~order_litres}, I'll have {order_litres} for myself
  is {fuel} in stock? thats what our stove takes
  Nothing needed today, only set the automatic refill for {reorder_level}.
  qty {order_litres} / level {current_level} / invoice {billing_postcode}
  Turns out the tank is a {tank_capacity} rather than a {~tank_capacity}.
empty: |
  how long is the hose
  is VAT still {~percent}?
  is your depot the one at {~postcode}
  I read that {~fuel} might be phased out
  do I need to be home
  someone in the village had {~order_litres} litres stolen
  the lane is very narrow
  there's a whiff of oil by the shed
