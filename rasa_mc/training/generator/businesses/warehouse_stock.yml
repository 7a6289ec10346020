slots:
  sku:
    maker: code
    questions: |
      What's the SKU?
      Item code?
      Which product is affected?
      Scan or type the part number.
      What code is on the label?
      Stock code
      Could you read me the article number, please?
    phrases: |
      SKU {}
      [item|part] {}
      product code {}
      for stock line {}
    replies: |
      label reads {}
      scans as {}
  from_bin:
    values: aisle 4 | bay 12 | A-03-2 | cold store | goods in | rack F | mezzanine | overflow | dock 2 | bulk storage | cage 7 | returns area | C14
    questions: |
      Where is the stock now?
      Source bin?
      Which location is it coming out of?
      Give the pick location.
      Where are the goods being held?
      From location
      Where should the driver go to fetch it?
    phrases: |
      [from|out of] {}
      currently in {}
      pull it from {}
      it's sat in {}
    replies: |
      found it in {}
      still over in {}
  to_bin:
    values: aisle 9 | bay 12 | B-11-4 | cold store | dispatch | rack F | mezzanine | overflow | dock 5 | quarantine | cage 7 | pick face | D22
    questions: |
      Where is it going?
      Destination bin?
      Which location should receive it?
      Give the put-away location.
      Where are the goods being transferred?
      To location
      Where would you like the driver to drop it?
    phrases: |
      [to|into] {}
      put away in {}
      bound for {}
      drop it at {}
    replies: |
      there's space in {}
      take it to {}
  system_qty:
    maker: number
    questions: |
      How many does the system show?
      Book quantity?
      What's the recorded stock level?
      Enter the expected count.
      How many should there be on paper?
      System stock
      What figure is the computer giving you?
    phrases: |
      system [says|shows] {}
      {} on the books
      there should be {}
      recorded stock {}
    replies: |
      screen has {}
      supposedly {}
  counted_qty:
    maker: number
    questions: |
      How many did you count?
      Physical count?
      How many are really there?
      Enter the actual quantity.
      What did the checker find on the shelf?
      Counted stock
      What number did you reach when you counted by hand?
    phrases: |
      I counted {}
      {} [physically|actually] there
      shelf has {}
      stocktake found {}
    replies: |
      I get {}
      {}, checked twice
  pallets:
    maker: count
    questions: |
      How many pallets?
      Pallet count?
      How many skids need moving?
      State the number of pallets.
      How many pallet spaces does the load take?
      Pallets
      How many pallets should the forklift expect?
    phrases: |
      {} pallets
      across {} [skids|pallets]
      pallet count {}
      it takes {} pallet spaces
    replies: |
      {} full ones
      looks like {}
  cause:
    values: water damage | mispick | theft | short delivery | crushed cartons | expiry | wrong label | double scan | forklift damage | unbooked return | keying error | breakage
    questions: |
      What caused the discrepancy?
      Adjustment reason?
      Why is the stock out?
      Give a reason for the write-off.
      What explains the variance?
      Cause
      Do you have any idea what went wrong?
    phrases: |
      [due to|down to] {}
      looks like {}
      reason {}
      log it as {}
    replies: |
      probably {}
      my money's on {}
openers: |
  need to do a stock adjustment
  the count's off
  book a bin transfer
  can I get some stock moved
  inventory query
messages: |
  shift {pallets} pallets from {from_bin} to {to_bin}
  {to_bin} is empty, top it up from {from_bin}
  system says {system_qty}, I [count|make it] {counted_qty}
  found {counted_qty} of {sku} against {system_qty} on record
  {system_qty} expected but {counted_qty} on the shelf, likely {cause}
  {sku} goes in {to_bin}, someone dumped it in {from_bin}
  how can there be {counted_qty} here when the scanner shows {system_qty}?
  clear {from_bin} and put the lot in {to_bin}
  adjust the book figure of {system_qty} to my count of {counted_qty}
  {counted_qty} units by hand count, haven't looked at the screen
  computer reckons we hold {system_qty} of {sku}
  is there room in {to_bin} for {pallets} skids
  get it out of {from_bin}, there's {cause}
  recounted, it's {counted_qty} not {~number}
  {~to_bin} is full so use {to_bin}
  wrong code sorry, {sku} rather than {~code}
  wasn't {~cause} after all, it was {cause}
  order {~digits} is stuck because {sku} can't be found
  customer wants {~number} and I can only see {counted_qty} on the rack
  only {~count} drivers in and {pallets} pallets to move
  {sku} sys {system_qty} act {counted_qty}
  {pallets} plt {from_bin} to {to_bin}
  Nights left a right mess. There's {pallets} pallets blocking {from_bin}. They want taking to {to_bin}.
  Physical verification is completed for {sku}. We got {counted_qty} nos. Difference is due to {cause}.
  Heads up on {sku}. Don't trust the {system_qty} in the system.
  stock's out because {cause=a rack collapsed}
empty: |
  my scanner's dead
  is the rack limit {~weight}
  when's the next stocktake
  we shipped {~number} orders, new record
  truck {~code} needs charging
  is {~percent} variance acceptable
  I've {~count} more aisles to check
  who signs off write-offs
