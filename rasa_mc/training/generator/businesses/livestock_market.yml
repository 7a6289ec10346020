slots:
  animals:
    values: store cattle | Texel lambs | cull ewes | in-calf heifers | weaners | Angus steers | dairy cows | Boer goats | gilts | shearling rams | Limousin bulls | calves
    questions: |
      What stock are you entering?
      Which animals are for sale?
      Livestock
      Describe the breed or class.
      Kind of animal that makes up the lot
      What will be walking round the ring?
      What's in the trailer?
      Stock type
    phrases: |
      selling some {}
      a pen of {}
      {} to enter
      bringing in {}
      they're {}
    replies: |
      home-bred {}
      {}, all tagged
  head_count:
    maker: count
    questions: |
      How many head?
      How many animals are in the lot?
      Head count
      Give the number being entered.
      Number of animals consigned
      How large is the group?
      What tally should our drovers expect?
      Quantity
    phrases: |
      {} head
      there are {} of them
      {} in the lot
      a bunch of {}
      we're loading {}
    replies: |
      just the {}
      {} if I can catch them
  seller:
    maker: full_name
    questions: |
      Who is selling?
      Whose animals are they now?
      Vendor
      Name the consignor.
      Person by whom the stock is offered
      Who gets the cheque afterwards?
      Who is parting with them?
      Seller's name
    phrases: |
      sold by {}
      the vendor is {}
      {} is consigning them
      from the herd of {}
      proceeds to {}
    replies: |
      they belong to {}
      {}, who reared them
  buyer:
    maker: full_name
    questions: |
      Who is buying?
      Who won the bidding?
      Purchaser
      Name the buyer.
      Person by whom the stock is acquired
      Who takes them home?
      Who should receive our bill?
      New keeper
    phrases: |
      bought by {}
      knocked down to {}
      {} had the winning bid
      the purchaser is {}
      going to {}
    replies: |
      {} took them
      a dealer called {}
  reserve_price:
    maker: money
    questions: |
      What's your reserve?
      What is the least you'll accept?
      Reserve
      Set the minimum price.
      Amount below which the lot is withdrawn
      At what point would you rather keep them?
      Where is your floor?
      Lowest acceptable bid
    phrases: |
      with a reserve of {}
      don't let them go under {}
      {} is the least I'll take
      pass them out below {}
      minimum {}
    replies: |
      not a penny under {}
      {} or they come home
  hammer_price:
    maker: money
    questions: |
      What did they sell for?
      How much was the winning bid?
      Hammer price
      Enter the final sale price.
      Amount at which the lot was sold
      Where did the auctioneer stop?
      What figure was reached in the end?
      Price achieved
    phrases: |
      they fetched {}
      sold for {}
      {} was the top bid
      the hammer fell at {}
      they made {}
    replies: |
      {} before commission
      went for {}
  sale_type:
    values: autumn breeding sale | prime sale | rare breeds auction | dispersal sale | Christmas fatstock show | spring special | pedigree sale | weekly mart | timed online auction | collective sale | smallholders' day | hill fair
    questions: |
      Which sale is this for?
      Which auction do you mean?
      Sale
      Choose the sale from our fixtures.
      Market event in which the lot is listed
      Under what heading on our calendar does it fall?
      What occasion are we talking about?
      Auction name
    phrases: |
      at the {}
      entered for the {}
      the {} is the one
      in the catalogue for the {}
      penned for the {}
    replies: |
      your {}
      the {}, same as always
openers: |
  Is that the mart office?
  I have some stock to shift
  query about a lot
  can I speak to the auctioneer
  need to sort an entry form
messages: |
  Please enter {head_count} {animals} in the {sale_type}.
  vendor {seller}, {animals} x {head_count}, reserve {reserve_price}
  {buyer} paid {hammer_price} for the {animals}
  I want to sell {animals} with a reserve of {reserve_price}
  {seller} sold {head_count} {animals} to {buyer}
  {buyer} bought them off {seller} at the {sale_type}
  movement form should read from {seller} to {buyer}
  Why were they let go at {hammer_price} when I clearly said nothing under {reserve_price}?
  reserve was only {reserve_price} and they flew to {hammer_price}, chuffed
  this is {seller}, still waiting on the cheque for my {animals}
  {buyer} here, when can I load the ones I won?
  one's gone lame so it'll be {head_count} coming not {~count}
  keeping the {~animals} back, only the {animals} are going
  Drop the reserve from {~money} down to {reserve_price}, I've no grass left
  are entries still open for the {sale_type}
  {~full_name} was underbidder, it was {buyer} who got them
  haulier is {~full_name} but the owner selling is {seller}
  I have {head_count} {animals} want sell, less than {reserve_price} no sell
  missed the {~sale_type} because of TB testing so put us in the {sale_type}
  lot {~number} made {hammer_price}, is VAT on top?
  My late father's {animals} must sadly go, and I wondered whether the {sale_type} would be the right place.
  got {head_count=a dozen} {animals=orphan pet lambs} any interest
  sheet shows {~money} but bidding actually ended on {hammer_price}
  we milk {~number} at home, sending you {head_count}
  did {seller} put passports in with them?
  {hammer_price} hammer, purchaser {buyer}, {head_count} head. pls confirm
empty: |
  is commission still {~percent}?
  we gave up keeping {~animals} years back
  does the canteen do breakfasts
  the lorry wash cost me {~money}
  say hello to {~full_name} in the office
  can I bring my {~count} kids to watch
  do they need double tags
  I won't be bothering with the {~sale_type}
