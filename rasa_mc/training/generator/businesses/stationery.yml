slots:
  item:
    values: ballpoint pens | A5 notebooks | lever arch files | highlighters | envelopes | sticky notes | HB pencils | desk diaries | bulldog clips | whiteboard markers | index cards | plastic wallets
    questions: |
      Which item do you need?
      What stationery are you ordering?
      Item
      Name the product.
      Line of office supplies being bought
      What has the cupboard run out of?
      What does everyone keep pinching off your desk?
    phrases: |
      we need {}
      reordering {}
      {} have run out
      I'm after {}
      top us up with {}
    replies: |
      plain {}
      {}, own brand is fine
  boxes:
    maker: count
    questions: |
      How many boxes?
      How many packs would you like?
      Boxes
      Enter the number of packs.
      Quantity of cartons ordered
      How many will the porter have to carry up?
      How tall a stack shall we make?
    phrases: |
      {} boxes
      send {} packs
      {} cartons will do
      box quantity {}
      we'll get through {} packs
    replies: |
      {} of them
      call it {}
  units_per_box:
    values: 10 | 12 | 20 | 24 | 50 | 100 | twelve | 250 | 6 | fifty | 500 | 36
    questions: |
      How many to a box?
      Which pack size?
      Pack size
      Choose the count per pack.
      Number of units inside each carton
      When you lift one lid, how many should you see?
      How bulky a bundle do you like?
    phrases: |
      in packs of {}
      {} to a box
      the {} count size
      with {} in each
      boxed in lots of {}
    replies: |
      the ones with {} in
      {} per pack
  cover_colour:
    maker: colour
    questions: |
      What colour should the item itself be?
      Which cover colour?
      Cover colour
      Pick the colour of the outside.
      Base shade of the product before printing
      What should the background be?
      What does the logo sit against?
    phrases: |
      with {} covers
      {} on the outside
      on a {} background
      the body in {}
      a {} base
    replies: |
      {} all over
      plain {}
  print_colour:
    maker: colour
    questions: |
      What colour should the printing be?
      Which ink for the logo?
      Print colour
      Pick the colour of the lettering.
      Shade in which the branding is applied
      How should the words stand out?
      What do we load into the press?
    phrases: |
      printed in {}
      {} lettering
      logo in {}
      using {} ink
      our name stamped in {}
    replies: |
      {} for the text
      do it in {}
  account_name:
    maker: company
    questions: |
      Which company is the order for?
      What's the name on your account?
      Account name
      Give your business name.
      Organisation to be invoiced
      Who's footing the bill?
      Where do you work?
    phrases: |
      charge it to {}
      ordering for {}
      {} is the account
      I'm the office manager at {}
      invoice {}
    replies: |
      we're {}
      it's under {}
  purchase_order:
    maker: code
    questions: |
      What's the purchase order number?
      Do you have a PO?
      PO number
      Quote your PO reference.
      Buyer's authorisation code for the order
      What will your finance team match this against?
      What must appear on the paperwork for us to get paid?
    phrases: |
      PO {}
      against purchase order {}
      {} is our PO
      quote {} on the invoice
      approved under {}
    replies: |
      it's {}
      finance gave me {}
openers: |
  office supplies order
  I need to restock the stationery cupboard
  do you print logos on things
  Good morning, a small order from us
  hiya need some desk stuff
messages: |
  {boxes} boxes of {units_per_box} {item}
  {item}, the {units_per_box} pack, times {boxes}
  {cover_colour} {item} with {print_colour} lettering
  Could the logo be {print_colour} on {cover_colour}?
  {account_name}, PO {purchase_order}, {item}
  Please supply {boxes} packs of {item} and invoice {account_name}.
  boxes of {~units_per_box} won't fit the shelf, we want the ones of {units_per_box}
  {~code} was voided so raise it on {purchase_order}
  we used to trade as {~company}, the account is {account_name} now
  the {~colour} print was unreadable, redo it in {print_colour}
  there's {~count} of us in the office so {boxes} boxes should last
  catalogue ref {~code}, that's the {item}, our PO is {purchase_order}
  no logo no nothing just {cover_colour} {item}
  I asked for {item}. You delivered {~item}. Send the right thing.
  Dear, we from {account_name} require {item}, {units_per_box} pieces each box
  double it, {boxes=eight} boxes rather than four
  {~company} let us down so we're coming to you for {item}
  do {item} come {units_per_box} to a pack? need {boxes} packs
  ink {print_colour}, cover {cover_colour}, qty {boxes} cartons
  those {item=little treasury tag things}, {boxes} bags
  Attached is purchase order {purchase_order} on behalf of {account_name}.
  boss hates {~colour} so make the covers {cover_colour}
  term starts soon n we got no {item} at all
  can you stamp them in {print_colour=rose gold foil} and bill {account_name}
  hold off on the {~item}; only the {item} are approved, under {purchase_order}
  {units_per_box} in each, {boxes} packs, {cover_colour} outside
empty: |
  is the paper recycled
  we're drowning in {~item}, no more
  are you part of {~company}
  the voucher {~code} has expired
  your van was a lovely shade of {~colour}
  we're up {~count} flights of stairs
  does anyone still buy blotting paper
  take us off the catalogue mailing list
