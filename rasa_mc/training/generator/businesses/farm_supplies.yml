slots:
  product:
    values: layers pellets | ewe nuts | calf milk replacer | mineral lick | rolled barley | wood shavings | grass seed | urea | sugar beet pulp | mixed corn | lime | chick crumb | haylage
    questions: |
      What do you need?
      Product?
      Which feed or supply are you ordering?
      Name the item.
      Goods required
      What can we load up for you?
      What is the farm buying?
    phrases: |
      some {}
      we need {}
      ordering {}
      a load of {}
    replies: |
      {} same as always
      running out of {}
  livestock:
    values: sheep | dairy cows | hens | pigs | goats | horses | alpacas | ducks | heifers | turkeys | buffalo | lambs | beef cattle
    questions: |
      Which animals is it for?
      Livestock?
      What do you keep?
      Tell us the type of stock.
      Species
      What are you feeding?
      Which animals does the holding have?
    phrases: |
      for the {}
      we keep {}
      to feed {}
      it's for our {}
    replies: |
      mainly {}
      {} on this farm
  head_count:
    maker: number
    questions: |
      How many animals do you have?
      Head count?
      What size is the herd or flock?
      Enter your stock numbers.
      Number of animals
      How many are you feeding?
      How many head does the farmer run?
    phrases: |
      for {} head
      a herd of {}
      {} animals
      we run {} of them
    replies: |
      {} at last count
      near enough {}
  acreage:
    maker: number
    questions: |
      How many acres?
      Acreage?
      How much land does it have to cover?
      Enter the area in acres.
      Farm size
      How big is the ground you're working?
      What acreage does the holding have?
    phrases: |
      on {} acres
      to cover {} acres
      acreage is {}
      across {} acres
    replies: |
      {} all told
      just under {} acres
  bags_ordered:
    maker: count
    questions: |
      How many bags do you want?
      Bags to send?
      What quantity shall we deliver?
      Give the number of sacks to order.
      Order quantity
      How many new bags should go on the wagon?
      How many sacks is the customer buying?
    phrases: |
      send {} bags
      I'll take {} sacks
      {} bags to be delivered
      put me down for {} bags
    replies: |
      {} will see us through
      make it {}
  bags_returned:
    maker: count
    questions: |
      How many bags are you sending back?
      Bags to return?
      How many should the driver collect?
      Give the number of sacks for credit.
      Return quantity
      How many don't you want to keep?
      How many sacks is the customer handing back?
    phrases: |
      returning {} bags
      {} sacks to go back
      collect {} damaged bags
      credit me for {} bags
    replies: |
      {} going back
      there's {} to pick up
  holding_number:
    maker: code
    questions: |
      What's your holding number?
      Farm ID?
      Which number is the farm registered under?
      Quote your holding reference.
      Holding no.
      May I have the premises registration?
      What identifies the customer's holding?
    phrases: |
      holding number {}
      farm ID {}
      we're registered as {}
      for holding {}
    replies: |
      paperwork says {}
      we're {}
openers: |
  need to put an order in for the farm
  Morning, is that the agri store
  can you get a wagon out to us
  after some supplies for the smallholding
  I would like a price from your trade counter
messages: |
  send {bags_ordered} bags of {product} and take {bags_returned} back
  {bags_returned} sacks were mouldy so collect those, and bring {bags_ordered} fresh
  {bags_ordered} to come, {bags_returned} to go back
  when he picks up the {bags_returned} split bags can he drop {bags_ordered} more
  we run {head_count} {livestock} on {acreage} acres
  {acreage} acres, {head_count} head, how much {product} would I need
  acreage is {acreage} and the flock's {head_count} strong
  Just took on the place next door. That makes {head_count} {livestock} and {acreage} acres. Holding is {holding_number}.
  I over-ordered, will you have {bags_returned} bags back
  [can I get|price on] {bags_ordered} sacks of {product}
  enough {product} to do {acreage} acres
  wintering {head_count} this year
  {bags_ordered} bags not {~count}
  you sent {~product} and I wanted {product}
  it's for {livestock}, we sold the {~livestock}
  herd's gone from {~number} to {head_count}
  {~code} was the old holding, we're {holding_number} now
  the neighbour has {~number} acres but we've only {acreage}
  of the {~count} bags you brought last time {bags_returned} are going back
  invoice {~code} is settled so please release the {product}
  {product} x {bags_ordered}, holding {holding_number}
  {livestock}, {head_count} head
  Grass has stopped growing. The {livestock} are losing condition. What's your {product} at?
  Sir we require {product} urgently for our {livestock}
  {holding_number} is the farm ID you asked for
  have you {product=anything for foot rot} for {livestock}
empty: |
  will your lorry fit down a narrow lane
  the gate code is {~four_digits}
  can I pay after harvest
  we've stopped using {~product}
  next door's {~livestock} got out again so shut the gate
  are you still {~distance} from the mart
  do you take pallets back
  been with you {~count} years and never had a calendar
