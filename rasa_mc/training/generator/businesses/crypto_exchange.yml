slots:
  sell_coin:
    values: Bitcoin | ETH | Solana | USDT | dogecoin | XRP | Cardano | Bitcoin Cash | USD Coin | litecoin | Shiba Inu | DOT
    questions: |
      Which coin are you selling?
      What do you want to swap from?
      Sell asset
      Select the token to pay with.
      Currency debited in the trade
      What are you parting company with?
      Which holding should shrink?
      From coin?
    phrases: |
      selling my {}
      paying with {}
      I want out of {}
      my {} has to go
      dump the {}
    replies: |
      from my {} balance
      all that {} I'm holding
  buy_coin:
    values: BTC | Ethereum | Solana | USDC | Monero | XRP | Chainlink | wrapped bitcoin | Avalanche | litecoin | Tether Gold | ADA
    questions: |
      Which coin are you buying?
      What do you want to receive?
      Buy asset
      Select the token to purchase.
      Currency credited in the trade
      What should you own more of afterwards?
      Where are you placing your bet?
      To coin?
    phrases: |
      buying {}
      converted into {}
      {} is what I'm after
      loading up on {}
      so I end up with {}
    replies: |
      get me {}
      into {} I think
  stop_loss:
    maker: money
    questions: |
      Where should the stop loss go?
      At what price do we close if it falls?
      Stop loss
      Set the lower trigger.
      Price at which a losing position is closed
      How much pain is too much?
      Where is your safety net?
      Downside exit?
    phrases: |
      stop at {}
      bail out if it drops to {}
      {} is my floor
      cut my losses at {}
      SL {}
    replies: |
      if it sinks under {}
      {} on the downside
  take_profit:
    maker: money
    questions: |
      Where do you want to take profit?
      At what price do we close if it rises?
      Take profit
      Set the upper trigger.
      Price at which a winning position is closed
      Which level would have you popping champagne?
      When is enough enough, assuming things go well?
      Upside exit?
    phrases: |
      take profit at {}
      cash in if it climbs to {}
      {} is my target
      lock in gains at {}
      TP {}
    replies: |
      once it's up at {}
      {} would do nicely
  network:
    values: ERC-20 | TRC20 | Lightning | Arbitrum One | BNB Smart Chain | Base | Optimism | Polygon PoS | BEP20 | zkSync Era | Starknet | mainnet
    questions: |
      Which network should we use?
      What chain is the withdrawal on?
      Network
      Choose a blockchain.
      Protocol over which the funds are sent
      Along which rails should it travel?
      What route can the far end accept?
      Chain?
    phrases: |
      over {}
      on the {} network
      withdraw via {}
      {} is the chain to use
      my wallet only supports {}
    replies: |
      {} for the low fees
      use {}
  order_type:
    values: market | limit | stop-limit | fill or kill | trailing | OCO | good till cancelled | post only | iceberg | immediate or cancel | TWAP | recurring
    questions: |
      What type of order is it?
      How should the order be executed?
      Order type
      Pick an execution style.
      Kind of instruction placed on the book
      In what manner do we match you with a counterparty?
      Which dealing method applies?
      Execution?
    phrases: |
      using the {} order type
      order type {}
      place it as {}
      {} execution please
      with the order set to {}
    replies: |
      plain {}
      {} like last time
  slippage:
    maker: percent
    questions: |
      How much slippage will you accept?
      How far may the price move before we cancel?
      Slippage
      Enter your slippage tolerance.
      Largest permitted gap between quote and fill
      What wiggle room do we have?
      How much worse than advertised is bearable?
      Tolerance?
    phrases: |
      max slippage {}
      {} tolerance
      allow it to slip {}
      fill within {} of the quote
      abort if the quote drifts over {}
    replies: |
      {} tops
      cap it at {}
openers: |
  I want to trade some crypto
  need to do a swap
  gm, can you place an order for me
  How do I exchange tokens here?
  managing a position, need a hand
messages: |
  swap {sell_coin} for {buy_coin}
  Buy {buy_coin} using my {sell_coin}, {order_type} order.
  stop {stop_loss} target {take_profit}
  Close me out at {take_profit} if it moons or {stop_loss} if it tanks
  {sell_coin} -> {buy_coin}, slippage {slippage}
  I'd like some {buy_coin} delivered over {network}
  got in at {~money}, want protection at {stop_loss}
  keep the {~sell_coin}, it's the {sell_coin} I'm offloading
  Oops, {network}! Don't send on {~network}
  fees are {~percent} already so no more than {slippage} slippage
  bump my take profit up, {take_profit} instead of {~money}
  how much {buy_coin} would my {sell_coin} fetch
  please I want sell {sell_coin}, order is {order_type}, thank you sir
  Everyone's shilling {~buy_coin} but I'll accumulate {buy_coin}.
  exit if the price leaves the {stop_loss} to {take_profit} band
  My {order_type} order to buy {buy_coin} is STILL pending. What's going on?
  Would you be so kind as to liquidate my {sell_coin} once it has appreciated to {take_profit}?
  no profit target, just a stop at {stop_loss}
  {~order_type} didn't fill so resubmit as {order_type} with {slippage} tolerance
  ape into {buy_coin} sl {stop_loss} tp {take_profit} lets go
  can the withdrawal go through {network}
  done with {sell_coin=that stupid frog coin}, rotate it all to {buy_coin}
  I can stomach {slippage=half a percent} of slippage
  it's down {~percent} today, get rid of my {sell_coin}
  {network} chain, {order_type}, tolerance {slippage}
  I have {sell_coin}. I need {buy_coin}. Help?
empty: |
  who invented {~buy_coin}?
  the whole sector fell {~percent} overnight
  I'm never selling my {~sell_coin}
  my hardware wallet cost {~money}
  why do you need a selfie for verification
  read that {~network} had an outage last year
  do you keep funds in cold storage
  is the {~money} referral bonus real
