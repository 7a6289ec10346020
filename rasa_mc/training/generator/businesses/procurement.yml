slots:
  item:
    values: office chairs | safety boots | toner cartridges | laptops | lab coats | pallet wrap | monitors | nitrile gloves | headsets | drill bits | first aid kits | filing cabinets | hi-vis vests
    questions: |
      What do you need to buy?
      Item?
      What goods is the requisition for?
      Describe the purchase.
      What is the requester ordering?
      Line description
      Could you tell me what you'd like us to source?
    phrases: |
      for {}
      we need {}
      [buying|sourcing] {}
      the goods are {}
    replies: |
      some new {}
      we've run out of {}
  supplier:
    maker: company
    questions: |
      Who is your preferred supplier?
      Vendor?
      Who should get the order?
      Name the chosen supplier.
      Which vendor won the quote?
      Selected vendor
      Which company would you most like to buy from?
    phrases: |
      [ordering|buying] from {}
      preferred vendor {}
      award it to {}
      {} won the bid
    replies: |
      we picked {}
      {} as usual
  backup_supplier:
    maker: company
    questions: |
      Who's the alternative supplier?
      Backup vendor?
      Who do we use if the first can't deliver?
      Name the runner-up.
      Which vendor is held in reserve?
      Second source
      Is there another firm we could fall back on?
    phrases: |
      {} as [backup|second source]
      failing that try {}
      runner-up was {}
      keep {} in reserve
    replies: |
      otherwise {}
      {} could step in
  unit_price:
    maker: money
    questions: |
      What's the price per unit?
      Unit cost?
      How much is each one?
      Enter the quoted price per item.
      What does the vendor charge apiece?
      Price each
      Could you give me the cost of a single unit?
    phrases: |
      at {} [each|apiece]
      unit price {}
      {} per item
      quoted {} a unit
    replies: |
      they're {} each
      works out at {}
  order_total:
    maker: money
    questions: |
      What's the total order value?
      PO total?
      How much altogether?
      Enter the full amount.
      What does the requisition add up to?
      Order value
      What is the overall sum that needs approving?
    phrases: |
      {} [in total|all in]
      order value {}
      totalling {}
      the lot comes to {}
    replies: |
      bottom line is {}
      {} with delivery
  cost_centre:
    maker: four_digits
    questions: |
      Which cost centre is paying?
      Cost center?
      What budget code do we charge?
      Enter the cost centre.
      Where should the spend be booked?
      Charge code
      May I have your department's budget code?
    phrases: |
      cost [centre|center] {}
      charged to {}
      budget code {}
      book it against {}
    replies: |
      ours is {}
      use {} please
  terms:
    values: net 30 | net 60 | cash on delivery | payment in advance | end of month | letter of credit | half upfront | due on receipt | staged payments | pro forma | net 45 | purchase card
    questions: |
      What are the payment terms?
      Terms?
      How does the supplier want paying?
      State the agreed terms.
      On what basis is the invoice settled?
      Payment terms
      What payment arrangement have you agreed with them?
    phrases: |
      on {} terms
      terms are {}
      they [want|insist on] {}
      we agreed {}
    replies: |
      standard {}
      quote says {}
openers: |
  I need to raise a PO
  new purchase requisition
  how do I get something ordered
  Please process my indent
  can purchasing help me
messages: |
  get the {item} from {supplier}, or {backup_supplier} if they're out
  {backup_supplier} came second so we're going with {supplier}
  {unit_price} each, {order_total} [total|for the lot]
  it's {order_total} overall which is {unit_price} a piece
  {supplier} first, {backup_supplier} only as a last resort
  {item} at {unit_price} per unit making {order_total}, charge {cost_centre}
  hold {backup_supplier} in reserve and send the PO to {supplier}
  {order_total} is the PO value, {unit_price} is just for one
  can we do {terms} with {supplier}? {backup_supplier} is the fallback
  who approves an order of {order_total}
  is {unit_price} apiece reasonable for {item}
  list {backup_supplier} as the alternate
  {supplier} need a PO number before they'll ship
  charge {cost_centre}, not {~four_digits}
  each one went up from {~money} to {unit_price}
  they refused {~terms} so it's {terms}
  {~company} went bust, order from {supplier} instead
  my sign-off limit is {~money} and this comes to {order_total}
  I'm on extension {~four_digits}, cost centre {cost_centre}
  we've plenty of {~item} but no {item}
  {item} / {supplier} / cc {cost_centre}
  total {order_total} {terms}
  The new starters have nothing. Can we rush some {item} through? Budget code is {cost_centre}.
  Quotation is received from {supplier}. Rate is {unit_price} per piece with {terms}. Kindly do the needful.
  Still no PO. It's only {order_total} of {item}, what's the hold-up?
  we need {item=a replacement pump}, paid {terms}
empty: |
  do I need {~count} quotes
  is the tender threshold still {~money}
  how are new vendors onboarded
  {~full_name} is away, who else approves
  policy is dated {~year}
  can I accept a gift from {~company}
  approvals took {~duration} last time
  where's the catalogue
