slots:
  garment:
    values: jeans | hoodie | maxi dress | blazer | rain jacket | polo shirt | chinos | cardigan | kurta | leggings | wool coat | pencil skirt | jumpsuit | t-shirt | swimsuit | cargo shorts | pyjamas | linen trousers | puffer vest | blouse
    questions: |
      Which item are you exchanging?
      Item?
      What piece of clothing is this about?
      Name the garment.
      What is the shopper sending back?
      Product to exchange
      Could you tell me what it was you bought?
      What would you like to swap?
    phrases: |
      it's the {}
      [about|regarding] the {} I bought
      the item is a {}
      for my {}
      sending back the {}
    replies: |
      the {} from your sale
      it's that {}
      just the {}, keeping the rest
  old_size:
    values: small | medium | large | XS | XL | XXL | M | L | S | 8 | 10 | 12 | 14 | 16 | 32 waist | 34 long | 40 regular | petite | UK 6 | EU 38
    questions: |
      What size did you receive?
      Current size?
      Which size are you returning?
      Read me the size on the label.
      What size does the shopper have now?
      Original size
      Which size didn't fit?
      May I know the size you first bought?
    phrases: |
      I [have|got|received] size {}
      currently a size {}
      the {} doesn't fit
      label says {}
      returning a size {}
    replies: |
      the tag says {}
      I went with {}, mistake
      it's a {} at the moment
  new_size:
    values: small | medium | large | extra large | XS | XL | 3XL | M | L | S | 6 | 10 | 12 | 14 | 18 | 36 waist | 30 short | 42 regular | tall | UK 8 | EU 40
    questions: |
      What size would you like instead?
      New size?
      Which size should we send out?
      Choose the replacement size.
      What size does the shopper need?
      Size wanted
      Which size do you think will fit better?
      Please let us know the size to exchange it for.
    phrases: |
      I need size {} [instead|]
      send a size {}
      {} would fit better
      replacement in size {}
      going to a size {}
    replies: |
      let's try {}
      {} should do it
      I think I'm more of a {}
  old_colour:
    maker: colour
    questions: |
      What colour is the one you have?
      Colour received?
      Which color are you sending back?
      State the original colour.
      What shade did the shopper get?
      Current color
      What colour turned up in the parcel?
      Could you confirm the colour being returned?
    phrases: |
      mine is {}
      it came in {}
      the one I have is {}
      returning the {} one
      you sent {}
    replies: |
      it's a sort of {}
      I got the {}
      {}, unfortunately
  new_colour:
    maker: colour
    questions: |
      Which colour would you like instead?
      New colour?
      What color should the replacement be?
      Pick the shade you want.
      What colour is the shopper asking for?
      Preferred color
      In which colour shall we send the new one?
      What colour were you hoping for?
    phrases: |
      I'd [prefer|rather have] {}
      new one in {}
      want it in {} instead
      {} for the replacement
      switching to {}
    replies: |
      {} if it's in stock
      I'd love the {}
      go with {} this time
  order_number:
    maker: code
    questions: |
      What's your order number?
      Order ref
      Enter the code on your receipt.
      Which order was this part of?
      Could you find the reference in your confirmation email?
      Order ID?
      What is the shopper's purchase reference?
      I need the order number to look it up.
    phrases: |
      order {}
      [ref|reference] {}
      receipt number is {}
      {} is the order ID
      from order no. {}
    replies: |
      found it, {}
      the email says {}
      {} I think
  purchase_date:
    maker: past_date
    questions: |
      When did you buy it?
      Purchase date
      On what day was the order placed?
      Give the date on the receipt.
      When did the shopper make the purchase?
      Bought when?
      How long ago did you order this?
      To check you're in the exchange period, when was it purchased?
    phrases: |
      bought on {}
      I ordered it on {}
      purchased {}
      receipt is dated {}
      paid for it on {}
    replies: |
      it was {}
      {}, in your sale
      pretty sure I got it on {}
  reason:
    values: too tight | too baggy | too short | too long | see-through | itchy | ripped | stained | missing a button | badly stitched | faded | too small | too big | unflattering | not as pictured | shrunk
    questions: |
      Why are you exchanging it?
      Reason?
      What's wrong with it?
      Describe the problem briefly.
      Why is the shopper unhappy with the item?
      Reason for return
      Sorry it didn't work out, what was the issue?
      What didn't you like?
    phrases: |
      because it's {}
      it's [way|just|] {}
      reason: {}
      turned out to be {}
      as the thing is {}
    replies: |
      honestly it's just {}
      {}, simple as that
      I found it {}
openers: |
  I want to exchange something
  can I swap an item
  Hi, I need to do an exchange
  need to send something back for another one
  Kindly arrange a replacement
  exchange please, not a refund
  how do I go about changing something I bought
  my order isn't right
messages: |
  can I swap the {garment} from a {old_size} to a {new_size}
  need a {new_size}, the {old_size} is {reason}
  I [bought|ordered|picked up] size {old_size} but I'm clearly a {new_size}
  {new_size} instead of {old_size} please, order {order_number}
  {old_size} is what I have and {new_size} is what I need
  you sent a {old_size} when I asked for a {new_size}!!
  please send size {new_size} and take back this {old_size}
  Size {old_size} is not fitting me, kindly replace with {new_size}
  exchange my {old_colour} {garment} for a {new_colour} one
  I'd like {new_colour} rather than the {old_colour} that came
  {old_colour} washes me out, got it in {new_colour}?
  ordered {new_colour}, opened the bag and it's {old_colour}. Send the right one
  {new_colour} is what I'm after, {old_colour} is going back
  trade a {old_colour} {old_size} for a {new_colour} {new_size}
  want a {new_size} in {new_colour}, currently have {old_size} in {old_colour}
  do you have the {garment} in a {new_size}? mine's {reason}
  the size {old_size} I got on {purchase_date} is {reason}
  I don't like this {old_colour} at all, what else is there
  same {garment} but {new_colour} [please|if poss|]
  been sent a {old_size} and no idea what I should be wearing
  {new_size} would be better I reckon
  my {old_colour} {garment} arrived {reason}
  for the replacement I said {~new_size} but make it {new_size}
  sorry the order is {order_number}, not {~order_number}
  not the {~garment}, that's fine, it's the {garment} I'm returning
  if {~new_colour} is sold out then forget it, send {new_colour}
  it isn't {~reason}, it's {reason}
  bought it on {purchase_date}, not {~purchase_date} like I told you
  my mistake, the one I have is a {old_size} not a {~old_size}
  it has to go with my {~colour} shoes so I want it in {new_colour}
  my sister takes a {~new_size} in your stuff but I need a {new_size}
  I paid {~money} for this {garment} and it's {reason}
  ordered on {purchase_date} and it only showed up {~past_date}
  used promo {~code} on order {order_number}, will I keep the discount?
  {order_number} {garment} {old_size} > {new_size}
  {garment}, {reason}, bought {purchase_date}
  {old_colour} to {new_colour}, ref {order_number}
  exchange {garment} size {new_size} needed
  Hello. I bought a {garment} on {purchase_date} for a wedding. Sadly it's {reason}, so could I try a {new_size}?
  This is the second time I'm writing. Order {order_number}. The {garment} is {reason} and I want it replaced.
  My husband got me the {garment} in {old_colour}, bless him. Tags are still on. Any chance of {new_colour}?
  Love the fabric! Only thing is {reason=the zip keeps sticking}. Reference is {order_number}.
  {purchase_date} is when I bought it, am I still in time?
  could I go {new_size=one size up} on the {garment}
  {order_number} is the order, {reason=the sleeves are uneven}
empty: |
  is the exchange window still {~duration}?
  do I pay for return postage
  I've cut the tags off, is that a problem
  the model on your site wears a {~new_size}, how tall is she
  can I do it at the {~city} store
  your bags used to be {~colour}, have you rebranded?
  I don't have a printer for the label
  does gift card {~code} ever expire
  I emailed you {~past_date} and heard nothing
  where's your size chart
  why was I charged {~money} for shipping
  I'm keeping the {~garment}, that one's fine
  been shopping with you since {~year}
  let me go find the receipt
