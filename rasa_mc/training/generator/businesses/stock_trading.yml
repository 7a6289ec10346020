slots:
  buy_stock:
    values: Apple | TSLA | Microsoft | Rolls-Royce | Infosys | NVDA | Coca-Cola | Shell | Tata Motors | Amazon | Lloyds | Johnson & Johnson | Netflix | HDFC Bank | AMD | Unilever | Berkshire Hathaway | Toyota | Pfizer | Ford
    questions: |
      What do you want to buy?
      Stock to purchase?
      Which company are you investing in?
      Name the ticker to buy.
      What would you like to add to your holdings?
      Buy
      Which shares is the client acquiring?
      Where's the money going?
    phrases: |
      [buy|buying] {}
      pick up some {}
      going long {}
      put the money into {}
      {} is the one to buy
    replies: |
      get me {}
      I like the look of {}
      more {}
  sell_stock:
    values: Intel | Boeing | TSLA | Vodafone | Wipro | Disney | BP | Apple | General Motors | META | Barclays | Reliance | Nike | IBM | Marks & Spencer | PayPal | Netflix | Ford | Bank of America | Pfizer
    questions: |
      What do you want to sell?
      Stock to sell?
      Which holding are you getting out of?
      Name the ticker to offload.
      What position would you like to close?
      Sell
      Which shares is the client disposing of?
      What should I cash in?
    phrases: |
      [sell|selling] {}
      dump my {}
      getting out of {}
      close the {} position
      {} has to go
    replies: |
      get rid of {}
      my {} shares
      {}, it's done nothing
  quantity:
    maker: number
    questions: |
      How many shares?
      Quantity
      What size is the order?
      Enter the number of units.
      How many would you like to trade?
      Share count?
      What volume does the client want?
      Order for how many?
    phrases: |
      {} shares
      quantity {}
      for {} units
      a block of {}
      order size {}
    replies: |
      make it {}
      {} of them
      {} to begin with
  stop_price:
    maker: money
    questions: |
      Where's your stop loss?
      Stop price?
      At what price should I cut your losses?
      Set the lower exit.
      How far may it fall before you want out?
      Stop loss
      What is the client's downside limit?
      What's the floor?
    phrases: |
      stop [loss|] at {}
      bail if it drops to {}
      with a {} stop
      cut losses at {}
      floor of {}
    replies: |
      get out below {}
      {} is my pain limit
      put the stop at {}
  target_price:
    maker: money
    questions: |
      What's your target price?
      Take profit at?
      At what price do you want to bank the gain?
      Set the upper exit.
      How high should it climb before I cash out?
      Profit target
      What is the client's upside goal?
      What price are you holding out for?
    phrases: |
      take profit at {}
      target {}
      cash out if it rises to {}
      with a {} target
      bank the gain at {}
    replies: |
      I'd be happy with {}
      once it hits {}
      {} and I'm done
  portfolio:
    values: Retirement | rainy day fund | Tech Bets | dividends | College Fund | play money | Long Haul | house deposit | Moonshots | slow and steady | Blue Chips | YOLO | green energy | Nest Egg | for the grandkids | Swing Trades | boring but safe | Income | new car money | Core Holdings | experiments | Emerging Markets | quit my job fund | Growth | wedding savings | Value Picks | buy and forget | Speculative | travel pot | Family Trust | bargains | Plan B | things I actually understand | Defensive | early freedom
    questions: |
      Which portfolio is this for?
      Portfolio name?
      What do you want to call the pot?
      Give the basket a label.
      Under which of your portfolios should I book it?
      Portfolio
      What is the client's sub-account called?
      Where should the trade be recorded?
    phrases: |
      in my {} portfolio
      in a new pot [called|named] {}
      label it {}
      booked under {}
      for the "{}" basket
    replies: |
      the one called {}
      use {}
      start a new one, {}
  expiry:
    maker: date
    questions: |
      When should the order expire?
      Good till?
      Until what day is it valid?
      Set an expiry date.
      If it isn't filled, when would you like it cancelled?
      Expiry
      What's the last day the order stands?
      When does it lapse?
    phrases: |
      good [till|until] {}
      expiring on {}
      cancel if unfilled by {}
      valid through {}
      let it lapse on {}
    replies: |
      leave it open till {}
      {} at the close
      pull it on {}
  adviser:
    maker: first_name
    questions: |
      Who should get the confirmation?
      Adviser to copy in?
      Who do I send the contract note to?
      Name your broker.
      Which adviser would you like kept informed?
      Copy to
      Who manages the client's account?
      Who else needs to hear about the trade?
    phrases: |
      [copy in|cc] {}
      confirmation to {}
      my adviser is {}
      let {} know
      {} needs the contract note
    replies: |
      {} looks after me
      send it to {}
      my broker {}
openers: |
  place an order
  I want to make a trade
  rebalance for me
  put a trade through please
  can you set up a bracket order
  time to move some money
  new order
  kindly execute one transaction
messages: |
  [buy|get me|grab] {quantity} shares of {buy_stock}
  sell {sell_stock} and buy {buy_stock}
  buy {buy_stock} with whatever I get for my {sell_stock}
  swap my {sell_stock} for {buy_stock} in {portfolio}
  stop at {stop_price}, target {target_price}
  take profit at {target_price} or bail at {stop_price}
  {buy_stock} in, {sell_stock} out
  rotate out of {sell_stock} into {buy_stock} and tell {adviser}
  go long {buy_stock} with a {stop_price} stop and a {target_price} target
  if it climbs to {target_price} cash out, if it sinks to {stop_price} cut it
  {sell_stock} is the one I'm selling, {buy_stock} the one I'm buying
  fund some {buy_stock} by trimming {sell_stock}
  Kindly keep target as {target_price} and stoploss as {stop_price}, valid till {expiry}.
  {stop_price} on the downside and {target_price} on the upside please
  I'd rather own {buy_stock} than {sell_stock}, so switch them
  offload {quantity} {sell_stock}
  add {buy_stock} to my {portfolio} portfolio
  protect me below {stop_price}
  sell {sell_stock} once it rises to {target_price}
  {sell_stock} has been a disaster, get me out
  can I get {quantity} more {buy_stock}, good till {expiry}?
  trail the stop up to {stop_price} and cc {adviser}
  {quantity} shares, not {~number}!
  move my stop from {~money} to {stop_price}
  buy {buy_stock} instead of {~buy_stock}
  keep the {~sell_stock}, it's {sell_stock} I want sold
  rename the {~portfolio} pot to {portfolio}
  extend the order from {~date} to {expiry}
  {~first_name} retired so confirmations go to {adviser}
  I paid {~money} for it, set the target at {target_price}
  {~first_name} at work swears by {buy_stock} so buy some
  I hold {~number} but only sell {quantity}
  {sell_stock} fell {~percent}, dump it
  earnings are on {~date}, let the order expire on {expiry}
  I missed out on {~buy_stock} so get me into {buy_stock} now
  buy {buy_stock} x {quantity}
  SL {stop_price} TP {target_price}
  sell {sell_stock} {quantity} exp {expiry}
  new portfolio {portfolio}
  Got my bonus. Open a portfolio called {portfolio} and start it with {buy_stock}.
  I need the cash. Sell {quantity} units from {portfolio}. Let {adviser} know.
  I won't be watching the screen. If nothing happens by {expiry}, cancel it.
  Group these together. Label it {portfolio} and send {adviser} the summary.
  No rush on this. Accumulate {buy_stock} in a basket named {portfolio} until {expiry}.
  {adviser} is my adviser and should see this before it goes in
empty: |
  when does the market open
  is commission still {~money}?
  what's a stop loss
  how did {~buy_stock} do {~period}
  don't sell my {~sell_stock} whatever happens
  I've been investing since {~year}
  {~first_name} reckons a crash is coming
  I'm down {~percent}, brilliant
  how many portfolios can I have
  the index dropped {~number} points
  where's my tax statement
  can I trade from {~country}
  app froze {~past_date}
  just browsing for now
