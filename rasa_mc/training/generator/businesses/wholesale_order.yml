slots:
  product:
    values: olive oil | paper cups | tinned tomatoes | plain flour | sparkling water | napkins | brown sugar | oat milk | bin liners | chickpeas | tea bags | dish soap | frozen chips | soy sauce | nitrile gloves | ghee | tortilla wraps | energy drinks
    many: true
    questions: |
      What would you like to order?
      Product
      Which lines do you need?
      Please tell me the goods you want to stock up on.
      Item?
      What is the buyer purchasing?
      Name the stock required.
      What can we get you?
    phrases: |
      for {}
      we need {}
      restocking {}
      the item is {}
      we're low on {}
    replies: |
      more {} please
      {} as usual
      only {} this time
  cases:
    maker: number
    questions: |
      How many cases do you want?
      Number of cases
      How many cartons shall I put down?
      Enter the order quantity in boxes.
      Case count?
      How many boxes is the buyer taking?
      Could you tell me how many cases in total?
      What quantity of cartons?
    phrases: |
      {} [cases|cartons|boxes]
      a total of {} cases
      case quantity {}
      put us down for {} boxes
      we'll take {} cartons
    replies: |
      make it {}
      {} should see us through
      let's say {} boxes
  pack_size:
    maker: count
    questions: |
      How many units per case?
      Pack size
      How many should be in each box?
      Choose the number of items in a carton.
      Units per box?
      What case size do you prefer?
      Please say how many pieces each case should hold.
      In packs of how many?
    phrases: |
      {} to a case
      in packs of {}
      {} units per box
      each carton holding {}
      pack size {}
    replies: |
      {} in each
      the {} packs
      we usually get {} per box
  buyer:
    maker: company
    questions: |
      What is your business called?
      Trade account name
      Which company is placing the order?
      Please give the name we should invoice.
      Your company?
      Who is the buyer?
      On behalf of which firm are you ordering?
      State the purchasing business.
    phrases: |
      on behalf of {}
      invoice {}
      we're {}
      on the {} account
      {} is the buyer
    replies: |
      we trade as {}
      I'm with {}
      {}, we've ordered before
  po_number:
    maker: code
    questions: |
      What is your purchase order number?
      PO no.
      Which reference should go on the invoice?
      Enter your PO.
      Your order reference?
      Could you quote the purchase order for this?
      What PO has the buyer raised?
      Which PO do we book this against?
    phrases: |
      PO {}
      against purchase order {}
      our ref is {}
      quote {} on the invoice
      {} is the PO number
    replies: |
      accounts gave me {}
      use {}
      {}, just raised
  target_price:
    maker: money
    questions: |
      What price per case are you hoping for?
      Target price
      What would you ideally pay?
      Make us an opening offer.
      Ideal cost per case?
      What figure is the buyer aiming at?
      Please tell me your preferred price.
      Where would you like the price to be?
    phrases: |
      aiming for {} a case
      ideally at {}
      our target is {}
      hoping to pay {}
      offering {} per box
    replies: |
      {} would be lovely
      we'd like to be around {}
      how about {}
  max_price:
    maker: money
    questions: |
      What is the most you would pay per case?
      Price ceiling
      How high can you go?
      Set your maximum price.
      Upper limit?
      Above what price would the buyer walk away?
      Could you tell me the top figure you can approve?
      What's your cap?
    phrases: |
      no more than {} a case
      {} tops
      our ceiling is {}
      can't go above {}
      capped at {} per box
    replies: |
      {} and not a penny more
      could stretch to {}
      boss signed off up to {}
  delivery_date:
    maker: date
    questions: |
      When do you need it delivered?
      Delivery date
      What day should the order arrive?
      Pick a drop-off day.
      Needed by?
      When does the buyer want the stock?
      Please let me know which day suits for delivery.
      When shall we send the van?
    phrases: |
      delivered on {}
      to arrive {}
      needed by {}
      on the van for {}
      drop it off {}
    replies: |
      we run out {} so then
      {} if there's a slot
      get it here by {}
openers: |
  I'd like to place a bulk order
  need to restock
  trade order please
  can I get a wholesale quote
  We have a bulk requirement
  time for our usual top-up
  looking to buy in volume
  hi, ordering for the shop
messages: |
  {cases} cases of {product}, {pack_size} to a case
  do you do {product} in packs of {pack_size}? we'd take {cases} of those
  {pack_size} per box and {cases} boxes [please|thanks]
  send {cases} cartons with {pack_size} in each for {delivery_date}
  {cases} is the number of cases, {pack_size} is how many inside
  the {pack_size} pack, {cases} cases, on the {buyer} account
  We require {cases} cartons of {pack_size} pieces each, kindly revert
  if they come {pack_size} to a carton then I need {cases} cartons
  hoping for {target_price} a case, could go to {max_price}
  {max_price} is my limit but I'd like {target_price}
  we're offering {target_price} on {product} and walk away above {max_price}
  can't exceed {max_price} per box, target is {target_price}
  {target_price} ideally, {max_price} at a push, for {cases} cases
  I'm authorised up to {max_price} though {target_price} is what we're aiming at
  try for {target_price} and don't let it pass {max_price}
  anything over {max_price} and we can't make a margin
  would you do {product} at {target_price} a case
  put {cases} boxes aside for {buyer}
  our shelves only fit cases of {pack_size}
  {target_price} is the figure we had in mind
  what discount do I get on {cases} cartons
  {product} please, provided it's under {max_price}
  up the order from {~number} to {cases} cases
  swap the {~product} for {product}
  we're shut {~date} so deliver {delivery_date}
  PO {~code} was cancelled, use {po_number}
  packs of {pack_size} instead of {~count}
  bill {buyer}, not {~company}
  my ceiling's {max_price} now, no longer {~money}
  {~company} charge {~money} and I'm hoping you'll do {target_price}
  we have {~count} branches and need {cases} cases between them
  plenty of {~product} left but we're out of {product}
  saw promo {~code}, can it go on PO {po_number}
  we're feeding {~number} guests so get the {product} here by {delivery_date}
  {~first_name} from {buyer} here, ordering {product}
  {product} x {cases} cases {delivery_date}
  {buyer} PO {po_number}
  {cases} ctns, {pack_size}/ctn, max {max_price}
  target {target_price} {product}
  Morning, it's {buyer}. Busy spell coming up. Can we have {cases} cases by {delivery_date}?
  Last lot arrived crushed. Send fresh {product} on {delivery_date} and pack it properly.
  We're opening a second cafe. I need {product=compostable lids} in bulk. Our reference is {po_number}.
  Finance finally approved it. {po_number} is the purchase order. Delivery {delivery_date} please.
  New customer here. The company is {buyer} and we go through a lot of {product}.
  {delivery_date} is when we need the {product}, doable?
empty: |
  is there a minimum order
  is delivery free over {~money}
  can you send a price list
  do you also supply {~company}
  we don't need any {~product}
  in that case I'll check with my partner
  your catalogue claims {~number} lines
  do prices include VAT
  is voucher {~code} still valid
  one of the boxes was open last time
  can we pay after {~duration}
  our rep visited {~past_date}
  do you do samples
  how do I open a trade account
