slots:
  my_curry:
    values: chicken tikka masala | lamb bhuna | prawn madras | korma | saag paneer | rogan josh | jalfrezi | chana masala | vindaloo | butter chicken | veg biryani | dhansak
    questions: |
      Which curry are you having yourself?
      What's your own main?
      Your curry
      Choose the dish for yourself.
      Main course that the person ordering will eat
      What goes on your plate?
      And personally, what do you fancy?
    phrases: |
      {} for me
      I'm having the {}
      mine's a {}
      I'll go with {} myself
      my own is the {}
    replies: |
      I'll have {}
      {}, my usual
  partner_curry:
    values: korma | lamb pasanda | jalfrezi | tarka dal | chicken balti | butter chicken | king prawn karahi | dopiaza | saag paneer | vindaloo | Goan fish curry | pathia
    questions: |
      Which curry is your partner having?
      What's the other person's main?
      Partner's curry
      Choose the dish for your companion.
      Main course that the second diner will eat
      And across the table?
      What does your better half fancy?
    phrases: |
      {} for my [wife|husband]
      my partner wants {}
      [hers|his] is a {}
      the missus is having {}
      my flatmate's gone for {}
    replies: |
      she'll have {}
      {} for him
  heat:
    values: mild | medium | extra hot | very mild | fiery | medium hot | desi hot | barely spicy | hot | blow-your-head-off | gentle | proper spicy
    questions: |
      How spicy would you like the food?
      What heat level?
      Spice level
      Tell the chef how hot to cook it.
      Strength of chilli requested
      How brave are you feeling?
      How much of a kick can you take?
    phrases: |
      cooked {}
      make everything {}
      {} on the spice
      we like it {}
      chilli-wise {}
    replies: |
      {} please chef
      keep it {}
  sides:
    values: pilau rice | garlic naan | onion bhajis | poppadoms | peshwari naan | Bombay potato | chapatis | raita | mushroom rice | samosas | keema paratha | chips
    many: true
    questions: |
      Any sides?
      Which rice or bread would you like?
      Side dishes
      List your side orders.
      Accompaniments ordered with the mains
      What will you mop up the sauce with?
      Any little bits to nibble?
    phrases: |
      with {}
      {} to share
      a side of {}
      chuck in {}
      don't forget the {}
    replies: |
      only {}
      {} between us
  delivery_address:
    maker: address
    questions: |
      Where are we delivering to?
      What address should the food go to?
      Delivery address
      Enter the drop-off address.
      Address at which the meal is handed over
      Which door does our lad knock on?
      Where are you eating tonight?
    phrases: |
      deliver to {}
      we're at {} tonight
      {} is where it's going
      bring it round to {}
      send the driver to {}
    replies: |
      come to {}
      {}, side gate
  billing_address:
    maker: address
    questions: |
      What's the billing address?
      Where is your card registered?
      Billing address
      Enter the cardholder's address.
      Address linked to the payment method
      Where do your statements get posted?
      Where does the issuer think you live?
    phrases: |
      card's registered at {}
      bill it to {}
      {} is the billing address
      my bank has me at {}
      invoice goes to {}
    replies: |
      it's under {}
      {} on the card
  delivery_time:
    maker: time
    questions: |
      What time do you want it delivered?
      When should the food arrive?
      Delivery time
      Pick a delivery slot.
      Time at which the order is due
      When are you sitting down to dinner?
      How late can your stomach hold out?
    phrases: |
      here by {}
      for {}
      {} delivery
      we want to eat at {}
      timed to arrive at {}
    replies: |
      {} would be grand
      as near {} as you can
openers: |
  I'd like to order a curry
  evening, are you still delivering
  starving, need a takeaway
  Can I place a food order?
  curry night at ours
messages: |
  {my_curry} for me and {partner_curry} for the wife
  He wants {partner_curry}, I want {my_curry}, both {heat}.
  {my_curry}, {sides}, {delivery_address}
  Food to {delivery_address}, card at {billing_address}
  payment keeps failing, billing is {billing_address} but we're staying at {delivery_address}
  eating alone so just a {my_curry} done {heat}
  I've eaten already but my girlfriend would like a {partner_curry} at {delivery_time}
  can you get {sides} to {delivery_address} by {delivery_time}?
  you call that {~heat}? tonight I want it {heat}
  driver went to {~address} last week!! we are {delivery_address}
  match kicks off {~time} so food for {delivery_time} pls
  For my husband {partner_curry}, for me I take {my_curry}, and also {sides}
  change mine from {~my_curry} to {my_curry}, leave hers alone
  no {~sides} this time, we'll have {sides}
  {delivery_time} {delivery_address} {heat}
  Would you mind updating my card's address to {billing_address}? I have just told the bank.
  usually i get {~my_curry} but sod it {my_curry} and {sides}
  could the chef do me a {my_curry=railway lamb}, {heat=hot as he dares}
  she's gone off {~partner_curry}, give her {partner_curry}
  I'd like a {my_curry} with {sides} delivered at {delivery_time}.
  his: {partner_curry} / mine: {my_curry} / shared: {sides}
  is {delivery_address} too far out for your driver
  nothing {~heat} please, we can only manage {heat}
  we forgot {sides}, can that still go in the bag
  Receipt made out to {billing_address}, please, and dinner here at {delivery_time}.
  the boyfriend's asleep but he always has {partner_curry} so one of them to {delivery_address}
empty: |
  is your meat halal
  didn't you use to have a branch at {~address}
  my dad cooked a terrible {~my_curry} in the seventies
  I rang at {~time} last night and nobody answered
  we've our own {~sides} at home so none of that
  does the driver carry change
  what's your hygiene rating
  a menu came through the letterbox
