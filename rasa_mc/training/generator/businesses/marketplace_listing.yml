slots:
  item_for_sale:
    values: corner sofa | mountain bike | PS5 | dining table | washing machine | acoustic guitar | lawnmower | iPad Air | chest of drawers | treadmill | fish tank | wedding dress
    questions: |
      What are you selling?
      Which item is the listing for?
      Item
      Give your listing a title.
      Article offered by the seller
      What do you want out of the house?
      What's in the photos?
    phrases: |
      selling my {}
      {} for sale
      I want to list a {}
      getting shot of our {}
      advertise the {}
    replies: |
      my old {}
      a {}, pics to follow
  swap_for:
    values: road bike | Xbox | armchair | tumble dryer | electric guitar | laptop | kayak | rowing machine | bookcase | iPad Air | sewing machine | lawnmower
    questions: |
      What would you swap it for?
      Would you take anything in exchange?
      Swap wanted
      Name what you'd trade for.
      Article the seller would accept in place of cash
      If we're bartering, what tempts you?
      What could a skint buyer bring instead?
    phrases: |
      would swap for a {}
      in exchange for a {}
      a {} would be a fair trade
      open to trading for a {}
      or bring me a {}
    replies: |
      possibly a {}
      only a {}
  asking_price:
    maker: money
    questions: |
      What's your asking price?
      How much shall we list it at?
      Asking price
      Set the advertised price.
      Amount displayed on the listing
      What figure do shoppers see?
      Where does the haggling begin?
    phrases: |
      asking {}
      list it at {}
      {} ono
      priced at {}
      put it up for {}
    replies: |
      try {}
      {} and see who bites
  lowest_offer:
    maker: money
    questions: |
      What's the lowest offer you'd accept?
      How low will you go?
      Minimum offer
      Set your reserve.
      Amount below which bids are declined automatically
      At what point would you rather keep it?
      Where does the haggling stop?
    phrases: |
      won't go below {}
      I'd accept {} at worst
      {} is my bottom line
      reject offers under {}
      reserve of {}
    replies: |
      {}, between us
      no less than {}
  original_price:
    maker: money
    questions: |
      What did you pay for it?
      How much was it new?
      Original price
      Enter what it cost you.
      Amount for which the seller first bought it
      What's on the old receipt?
      How far did it set you back?
    phrases: |
      I paid {}
      {} when new
      it cost me {}
      bought for {}
      originally {}
    replies: |
      {}, don't tell my wife
      it was {} in the shop
  condition:
    values: like new | barely used | good | well worn | brand new | spares or repair | mint | a bit scratched | excellent | still sealed | fair | refurbished
    questions: |
      What condition is it in?
      How worn is it?
      Condition
      Grade its condition.
      State of wear of the article
      Has life been kind to it?
      What would a fussy buyer make of it?
    phrases: |
      it's {}
      condition {}
      {} in my opinion
      I'd describe it as {}
      mark it {}
    replies: |
      honestly {}
      pretty much {}
  pickup_town:
    maker: city
    questions: |
      Where can it be collected?
      Which town is the item in?
      Location
      Enter the pickup town.
      Place from which the buyer collects
      Where will people have to drive?
      Where should the map pin go?
    phrases: |
      collection from {}
      it's in {}
      {} pickup only
      buyer comes to {}
      located in {}
    replies: |
      just outside {}
      {} area
openers: |
  I want to post an ad
  how do I sell something on here
  having a clear-out
  new listing pls
  Can you help me write an advert?
messages: |
  {item_for_sale}, {condition}, {asking_price}, {pickup_town}
  Paid {original_price}, want {asking_price}.
  {asking_price} is a steal considering it was {original_price} new
  advertise at {asking_price} but between you and me I'd take {lowest_offer}
  anything less than {lowest_offer} bin it, sticker price {asking_price}
  my {item_for_sale} for your {swap_for}
  Anyone with a {swap_for} can have my {item_for_sale} as a straight swap.
  no takers at {~money}, drop the ad to {asking_price}
  some clown offered {~money}!! my floor is {lowest_offer}
  I sell {item_for_sale} because I go back my country, is {condition}, take from {pickup_town}
  the {~item_for_sale} has gone, next up is the {item_for_sale}
  I live in {~city} but it's stored at my dad's in {pickup_town}
  calling it {~condition} was a stretch, put {condition}
  cost {original_price} / listed {asking_price} / min {lowest_offer}
  What's a {item_for_sale} worth these days? Mine is {condition} and cost {original_price}.
  not interested in a {~swap_for} but a {swap_for} might tempt me
  I should like to advertise my late aunt's {item_for_sale} at {asking_price}.
  others are going for {~money} so stick mine on at {asking_price}
  {item_for_sale=box of Lego}, {condition=chewed in places}, collect {pickup_town}
  Why is my {item_for_sale} showing in {~city}? It is in {pickup_town}.
  found the receipt it was {original_price} not {~money}
  {asking_price} or will trade for {swap_for}
  need the {item_for_sale} gone before we move, as low as {lowest_offer} if I must
  For sale in {pickup_town}, one {item_for_sale}.
  no swaps no timewasters {item_for_sale} {asking_price}
  add that it's {condition} and that I'd consider a {swap_for} for it
empty: |
  is the listing fee really {~money}
  how many photos can I upload
  I'd never part with my {~item_for_sale}
  a buyer from {~city} was rude to me
  how do I spot a scammer
  what counts as {~condition} on this site
  postage has gone up to {~money} I see
  can I hide my surname
