slots:
  equipment:
    values: forklift | photocopier | espresso machine | mini excavator | dental chair | CNC lathe | combi oven | ultrasound scanner | server rack | tractor | laser cutter | walk-in freezer
    questions: |
      What equipment do you want to lease?
      Which machine do you need?
      Equipment
      Name the asset to be financed.
      Asset supplied under the new agreement
      What should be on the delivery lorry?
      Which bit of kit is your business missing?
      New asset?
    phrases: |
      leasing a new {}
      we need the {}
      finance for one {}
      the {} is what we're after
      quote me on the {}
    replies: |
      a decent {}
      one {}, latest model
  trade_in:
    values: pallet truck | photocopier | filter coffee brewer | backhoe | manual lathe | pizza oven | X-ray unit | forklift | plotter | tractor | chest freezer | diesel generator
    questions: |
      What are you trading in?
      Which old machine are you handing over?
      Trade-in
      Name the item for part exchange.
      Asset surrendered against the new agreement
      What shall we haul away?
      Which workhorse is being retired?
      Outgoing asset?
    phrases: |
      trading in our {}
      the old {} can go back
      with my {} in part exchange
      to replace the {}
      you can take away the {}
    replies: |
      our tired {}
      a worn-out {}
  monthly_rental:
    maker: money
    questions: |
      What can you pay per month?
      What monthly rental are you aiming for?
      Monthly rental
      Enter the regular instalment.
      Amount payable each month of the lease
      What ongoing outlay can cash flow bear?
      How big a recurring bite is comfortable?
      Per month?
    phrases: |
      {} a month
      with rentals of {}
      monthly payments around {}
      {} pcm
      each instalment being {}
    replies: |
      about {} monthly
      we could carry {}
  advance_payment:
    maker: money
    questions: |
      How much can you pay up front?
      What deposit will you put down?
      Deposit
      Enter the advance payment.
      Amount payable on signing the lease
      What can you hand across on day one?
      How big is the one-off opener?
      Down payment?
    phrases: |
      {} down
      with a deposit of {}
      {} in advance
      paying {} on signature
      an initial outlay of {}
    replies: |
      {} up front
      we've put by {} for that
  shortest_term:
    maker: duration
    questions: |
      What is the shortest lease you'd take?
      How long do you need it at minimum?
      Minimum term
      State the least time you need it.
      Lower limit on the length of the agreement
      Anything briefer than what would be pointless?
      How soon is too soon to give it back?
      Shortest hire?
    phrases: |
      for at least {}
      {} minimum
      no shorter than {}
      we need it {} or more
      guaranteed ours for {}
    replies: |
      {} at the very least
      nothing under {}
  longest_term:
    maker: duration
    questions: |
      What is the longest lease you'd sign?
      How long can you commit at most?
      Maximum term
      State the most time you'd be tied in.
      Upper limit on the length of the agreement
      Beyond what span would you feel trapped?
      How far out dare you promise?
      Longest hire?
    phrases: |
      for at most {}
      {} maximum
      no longer than {}
      we can't commit past {}
      capped at {}
    replies: |
      {} at the outside
      up to {}
  end_option:
    values: buyout | return | upgrade | renewal | balloon payment | fair market purchase | lease to own | hand back | rolling extension | dollar buyout | title transfer | technology refresh
    questions: |
      What do you want to happen at the end of the lease?
      Which end-of-term option do you prefer?
      End option
      Choose an exit arrangement.
      Treatment of the asset on expiry
      And after the last cheque clears?
      What's its eventual fate?
      At expiry?
    phrases: |
      with {} at the end
      {} when the term's up
      finishing with {}
      on expiry we'd want {}
      the {} option
    replies: |
      most likely {}
      {} makes sense for us
openers: |
  we'd like to lease some machinery
  do you do asset finance
  Requesting a leasing quotation
  can't afford to buy outright, what are my options
  need kit for the business
messages: |
  {equipment}, {advance_payment} down, {monthly_rental} a month
  Could rentals be {monthly_rental} if we paid {advance_payment} at signing?
  term anywhere from {shortest_term} to {longest_term}
  {longest_term} is the most we'd sign for and {shortest_term} the least
  Out with the {trade_in}, in with the {equipment}.
  We'd lease the {equipment} if you take our {trade_in} off us
  I want the {equipment} with {end_option} at the end.
  it lists at {~money}, can you get that to {monthly_rental} monthly
  zero deposit please, {monthly_rental} per month is fine
  been trading {~duration}, don't want tying in beyond {longest_term}
  switch the exit clause from {~end_option} to {end_option}
  we need rent {equipment} for minimum {shortest_term}, how much is cost
  What would you allow against a well-used {trade_in}?
  The board has approved an advance of {advance_payment}, on condition that the agreement provides for {end_option} and does not exceed {longest_term}.
  we're keeping the {~trade_in}, it's the {trade_in} going in part-ex
  Your rep quoted for the {~equipment}. I asked for the {equipment}!
  deposit's gone up to {advance_payment} from {~money}, we had a good quarter
  {trade_in} finally died lol so thats the trade in need the {equipment} asap
  min {shortest_term} / {monthly_rental} pm / {end_option}
  when it's over we'd like to {end_option=keep it for good}
  the contract we've won means we need it {shortest_term} at least
  got anything like {equipment=a big industrial dough mixer} for {monthly_rental} a month?
  repairs cost us {~money} last year so the {trade_in} is yours
  Is {end_option} possible on the {equipment}? That's what we'd choose.
  {~duration} was a slip, the max is {longest_term}
  can do {advance_payment} today to secure it
empty: |
  is servicing included
  we already own the {~equipment} and it's staying
  does approval really take {~duration}
  what's this {~money} documentation fee
  no interest in {~end_option}
  who insures the machine?
  are rentals tax deductible
  your brochure photo of the {~equipment} is blurry
