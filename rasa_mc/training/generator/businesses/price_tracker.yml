slots:
  product:
    values: AirPods Pro | robot vacuum | Nintendo Switch | espresso machine | 55 inch OLED | Kindle Paperwhite | air fryer | standing desk | RTX 4070 | running shoes | Lego castle | cordless drill
    questions: |
      Which product should I track?
      What item do you want a price alert on?
      Product
      Name the item to watch.
      Article for which prices are monitored
      What have you got your eye on?
      What are you saving up for?
      Item?
    phrases: |
      track the {}
      an alert on the {}
      the {} is on my wishlist
      I'm waiting to buy the {}
      watching the {}
    replies: |
      that {} everyone has
      the {}, latest version
  current_price:
    maker: money
    questions: |
      What does it cost now?
      What price is it listed at today?
      Current price
      Enter today's price.
      Amount for which the item sells at present
      What does the tag say?
      What would you fork out if you couldn't wait?
      Going rate?
    phrases: |
      it's {} right now
      listed at {}
      {} is today's price
      they're asking {}
      sitting at {}
    replies: |
      still {}
      {} when I just looked
  target_price:
    maker: money
    questions: |
      At what price should I alert you?
      What price are you waiting for?
      Target price
      Set the alert threshold.
      Amount at or below which a notice is sent
      What would make you pull the trigger?
      What counts as a bargain to you?
      Trigger?
    phrases: |
      when it drops to {}
      if it goes under {}
      {} is my target
      I'd buy at {}
      holding out for {}
    replies: |
      anything below {}
      {} and I'm in
  watched_shop:
    maker: website
    questions: |
      Which shop should I watch?
      On what site should the price be tracked?
      Shop to track
      Give the retailer to monitor.
      Website from which prices are collected
      Where would you happily place the order?
      Who's getting your custom?
      Seller?
    phrases: |
      on {}
      keep checking {}
      {} is the shop to watch
      I'd order from {}
      sold by {}
    replies: |
      look at {}
      {}, I have an account
  blocked_shop:
    maker: website
    questions: |
      Which shop should I ignore?
      What site should be left out of the tracking?
      Blocked shop
      Give the retailer to exclude.
      Website whose offers are discarded
      Who will never see your money again?
      Anyone you've been burned by?
      Blacklist?
    phrases: |
      ignoring {}
      anywhere but {}
      {} doesn't count
      skip offers from {}
      I'm boycotting {}
    replies: |
      never {}
      {}, they're crooks
  condition:
    values: brand new | refurbished | used | open box | like new | second-hand | ex-display | factory sealed | renewed | grade A | pre-owned | B-stock
    questions: |
      What condition should it be in?
      Which item condition do you want tracked?
      Condition
      Select the state of the goods.
      State of wear that listings must match
      Do you mind if somebody has had it before?
      How pristine must it be?
      New or used?
    phrases: |
      {} only
      in {} condition
      {} is fine
      provided it's {}
      among the {} listings
    replies: |
      happy with {}
      {} for preference
  check_frequency:
    maker: frequency
    questions: |
      How often should I check the price?
      How frequently do you want it refreshed?
      Check frequency
      Set the polling interval.
      Interval at which the listing is revisited
      How close an eye shall I keep?
      On what rhythm do I peek?
      Schedule?
    phrases: |
      check {}
      refreshed {}
      {} is often enough
      have a look {}
      polling {}
    replies: |
      {} will do
      let's say {}
openers: |
  set up a price alert
  I'm waiting for a sale
  Can you watch something for me?
  edit my watchlist
  hey, hunting for a deal
messages: |
  Tell me when the {product} hits {target_price}.
  {product} is {current_price}, ping me at {target_price}
  I'd pay {target_price} but no way the {current_price} they want now
  Watch {watched_shop} for a {condition} {product}, {check_frequency}.
  use {watched_shop} and leave {blocked_shop} out of it
  {blocked_shop} never delivered my last order so block them and follow {watched_shop}
  Is {current_price} a good price for the {product} or should I wait?
  shipping's {~money} whatever happens, alert when the item itself is {target_price}
  It peaked at {~money} and has come down to {current_price}.
  Stop showing me results from {blocked_shop}.
  i want know if {product} become cheap, please looking {check_frequency}
  bought the {~product} already, now follow the {product}
  {condition}, below {target_price}, {watched_shop}
  Checking {~frequency} made me miss the deal. Do it {check_frequency}.
  My grandson would like the {product}, and I can manage {target_price} if it ever falls that far.
  won't touch {~condition}, has to be {condition}
  keep tabs on {product=those noise cancelling Sony things}
  new target {target_price} (was {~money})
  I read a review on {~website}; the one to monitor is at {watched_shop}.
  from {current_price} down to {target_price}, what are the odds? track it anyway
  {product}, any seller except {blocked_shop}
  it can be {condition=a bit scratched} if that gets it to {target_price}
  Daylight robbery, {watched_shop} has put it up to {current_price}. Keep watching them.
  Could you look up the {product} {check_frequency}?
  ban {blocked_shop}, refresh {check_frequency}
  Add a {condition} {product} to my list.
empty: |
  do you earn commission on these links
  you saved me {~money} last year, thanks
  I heard about you on {~website}
  I go jogging {~frequency}
  my neighbour's {~product} is so noisy
  what does {~condition} actually mean
  can I see a price history graph
  are Black Friday deals ever real
