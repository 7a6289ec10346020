slots:
  product:
    values: acetonitrile | pipette tips | nitrile gloves | agarose | Taq polymerase | petri dishes | absolute ethanol | PBS tablets | cryovials | sodium chloride | DMEM | syringe filters
    questions: |
      What would you like to order?
      Which product is your first choice?
      Product
      Name the reagent or consumable you need.
      Item that is being requested
      What has your bench run short of?
      What goes in the basket?
      Item wanted
    phrases: |
      we need more {}
      {} to reorder
      I'm ordering {}
      we've run out of {}
      a quote for {}
    replies: |
      our usual {}
      {}, research grade
  substitute:
    values: methanol | filter tips | latex gloves | low-melt agarose | Pfu polymerase | petri dishes | isopropanol | PBS tablets | microtubes | potassium chloride | RPMI 1640 | syringe filters
    questions: |
      What would you accept if it's out of stock?
      Is there a substitute you'd take?
      Substitute
      Name a fallback product.
      Item to be supplied when the preferred one is unavailable
      What's plan B?
      Should our shelf be bare, what else could work?
      Second choice
    phrases: |
      failing that, {}
      {} as a fallback
      otherwise send {}
      we could make do with {}
      substitute {} if you must
    replies: |
      {} at a pinch
      I suppose {}
  pack_size:
    values: 500 ml | 2.5 L | box of 100 | 25 g | 1kg | case of 1000 | 50mL | 250 units | one litre | sleeve of 20 | 100 mg | 5 gallon
    questions: |
      What pack size do you want?
      How much should each pack contain?
      Pack size
      Choose the container size.
      Amount held in one package
      Small or bulk, which exactly?
      Which of the listed formats suits?
      Size per unit
    phrases: |
      in the {} size
      {} per pack
      the {} option
      packaged as {}
      pack size {}
    replies: |
      the {} one
      {} is plenty
  pack_count:
    maker: count
    questions: |
      How many packs?
      How many would you like?
      Quantity
      Enter the number of packs.
      Count of packages ordered
      By what do we multiply the list price?
      What tally should the picker pull?
      No. of packs
    phrases: |
      {} packs
      send {} of those
      quantity {}
      {} of them will do
      put us down for {}
    replies: |
      {} for now
      better say {}
  requester:
    maker: full_name
    questions: |
      Who is the order for?
      Who requested it?
      Requester
      Name the researcher who needs it.
      Person by whom the goods were requested
      Whose experiment depends on this?
      Who will actually be using the stuff?
      End user
    phrases: |
      requested by {}
      {} needs it
      on behalf of {}
      it's for {}
      {} put in the request
    replies: |
      our postdoc {}
      {} on the second floor
  approver:
    maker: full_name
    questions: |
      Who approved the purchase?
      Who signs off on this?
      Approver
      Name the budget holder.
      Person by whom the spending is authorised
      Who holds the purse strings?
      Whose blessing do you have?
      Authorised by
    phrases: |
      approved by {}
      {} signed it off
      the budget holder is {}
      with the OK from {}
      {} gave the go-ahead
    replies: |
      our PI, {}
      {} has to sign
  grant_code:
    maker: code
    questions: |
      Which grant should be charged?
      What's the cost code?
      Grant code
      Enter the funding reference.
      Identifier of the account that pays for the order
      Which pot does the money come out of?
      How will finance know where to allocate it?
      Cost centre
    phrases: |
      charge it to {}
      on grant {}
      {} is the cost code
      funded from {}
      bill project {}
    replies: |
      use {}
      {} until it runs dry
openers: |
  I'd like to place a lab order
  restocking consumables
  Do you supply universities?
  need some reagents
  hi, purchasing from the chemistry dept here
messages: |
  {pack_count} x {product}, {pack_size}, grant {grant_code}
  Please order {product} for {requester}.
  I'd like {pack_count} packs of {product}, approved by {approver}.
  Do you have {product} in {pack_size}?
  {product} ideally, {substitute} if not
  I'd settle for {substitute}, but what the protocol calls for is {product}
  {requester} asked for it and {approver} said yes
  {approver} has authorised the {product} that {requester} wanted
  req {requester} / auth {approver} / acct {grant_code}
  in case of backorder {substitute} is acceptable
  still awaiting a signature from {approver}, can you hold the stock
  grant {~code} has closed, move the charge to {grant_code}
  You shipped {~product}. We ordered {product}. My cells will not wait.
  {~pack_size} would expire before we used it so go with {pack_size}
  bump it from {~count} packs up to {pack_count}
  I am PhD student, name {requester}, I need for my experiment {product}
  catalogue no {~code}, {pack_count} of, paid out of {grant_code}
  freezer died lost everything need {product} asap {pack_count} packs or {substitute} if thats quicker
  Would you be so kind as to quote for {product} ({pack_size}), to be funded under {grant_code}?
  don't swap in {~substitute}, the only alternative we can use is {substitute}
  {~full_name} has left, approvals now go through {approver}
  there are {~count} of us in the group so {pack_count} packs should last
  got any {product=blue-cap media bottles}? {pack_count=half a dozen}
  {pack_size=the smallest you do}, it's just a pilot for {requester}
  has the order for {requester} shipped yet?
  we're fine for {~product}, it's {product} that's low
empty: |
  does it ship on dry ice
  your rep {~full_name} left a pen here
  we have loads of {~product} already
  where do I download safety data sheets
  error {~code} on your checkout page
  the lab is up {~count} flights of stairs
  do you take back the polystyrene boxes?
  is delivery free over {~money}
