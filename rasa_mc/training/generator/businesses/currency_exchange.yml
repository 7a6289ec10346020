slots:
  sell_currency:
    values: euros | dollars | pounds | yen | rupees | USD | GBP | EUR | Swiss francs | Canadian dollars | Thai baht | Mexican pesos | sterling | dirhams | zloty | rand | Turkish lira | AUD | Swedish krona | yuan | INR | won
    questions: |
      Which currency are you changing from?
      Source currency?
      What currency do you have now?
      Tell me what you're selling.
      What money will you be paying with?
      Convert from
      Which currency is the customer handing over?
      Could you say what currency you currently hold?
    phrases: |
      from {}
      paying [in|with] {}
      I've got {} to sell
      out of my {}
      {} is what I'm holding
    replies: |
      I have {}
      leftover {} from a trip
      it's all in {} at the moment
  buy_currency:
    values: euros | dollars | pounds | Japanese yen | rupees | USD | GBP | EUR | francs | US dollars | baht | pesos | sterling | UAE dirhams | forints | Danish kroner | lira | NZD | Singapore dollars | ringgit | CHF | Brazilian reais
    questions: |
      Which currency do you want to receive?
      Target currency?
      What are you changing it into?
      Tell me what you're buying.
      What money do you need for your trip?
      Convert to
      Which currency should the customer be given?
      In what currency would you like to be paid out?
    phrases: |
      into {}
      to [buy|get] {}
      I need {} back
      paid out in {}
      {} is what I want
    replies: |
      I'm after {}
      into {} please
      they use {} there
  amount:
    maker: number
    questions: |
      How much do you want to exchange?
      Amount?
      What sum are we converting?
      Enter the figure to be changed.
      How much money is the order for?
      Quantity of currency
      What amount does the customer wish to swap?
      Roughly how much were you thinking of changing?
    phrases: |
      the amount is {}
      {} in total
      [about|roughly] {} worth
      changing {} altogether
      {} to convert
    replies: |
      {} should do
      let's say {}
      I counted {}
  earliest_pickup:
    maker: time
    questions: |
      What's the earliest you can collect?
      Earliest time?
      From what time should the cash be ready?
      Give the start of your collection window.
      How early might the customer arrive?
      Collect after
      When is the soonest you could reach the counter?
      You're free from what time?
    phrases: |
      collecting after {}
      not before {}
      {} at the earliest
      I'm free from {}
      any time from {} on
    replies: |
      can't get there before {}
      {} onwards
      I finish work at {} so after that
  latest_pickup:
    maker: time
    questions: |
      What's the latest you can collect?
      Latest time?
      By what time must you have the cash?
      Give the end of your collection window.
      How late might the customer arrive?
      Collect before
      What is your cut-off for picking it up?
      Until what time are you available?
    phrases: |
      collecting [before|by] {}
      no later than {}
      {} at the latest
      I have to be gone by {}
      I'm only free until {}
    replies: |
      before {} please
      {} or I'll miss my train
      any time up to {}
  pickup_date:
    maker: date
    questions: |
      Which day will you collect the money?
      Collection date?
      On what date should the order be ready?
      Choose a pick-up day.
      What day is the customer coming in?
      Day of pickup
      Could you tell me the date you'd like to fetch it?
      What day do you need the notes?
    phrases: |
      for collection on {}
      I'll come in on {}
      ready for {}
      picking up {}
      {} is when I can pop by
    replies: |
      I'm in town {} so then
      {} if that's not too soon
      make it {}
  branch:
    maker: city
    questions: |
      Which branch will you collect from?
      Branch?
      What town is handiest for you?
      Name the location for pick-up.
      Where should we hold the cash?
      Collection point
      Which of our bureaux does the customer want to visit?
      In which city would you like to pick it up?
    phrases: |
      at your {} [branch|office|counter]
      collecting in {}
      {} is my nearest bureau
      held for me in {}
      at the {} airport desk
    replies: |
      the one in {}
      {} is closest
      do you have one in {}?
  notes:
    values: twenties | fifties | tens | small notes | large bills | hundreds | fives | 20s | 50s | 100s | singles | low denominations | mixed notes | big notes | small bills | 10s
    many: true
    questions: |
      Which denominations would you like?
      Note sizes?
      How do you want the cash made up?
      Tell us what bills you prefer.
      Big notes or small?
      Denominations
      What banknotes did the customer request?
      Any preference for the notes we give you?
    phrases: |
      in {}
      [mostly|preferably] {}
      give it to me as {}
      made up of {}
      {} if you have them
    replies: |
      {} are easier to spend
      just {} thanks
      I'd rather have {}
openers: |
  I need to change some money
  can I order travel cash
  currency exchange [please|]
  I want to do forex for my trip
  hi, sorting out holiday money
  looking to reserve foreign cash
  what rate can you give me
  got some cash to swap
messages: |
  [change|convert|swap] {amount} {sell_currency} [to|into|for] {buy_currency}
  how many {buy_currency} will I get for {amount} {sell_currency}?
  I need {buy_currency} and I've only got {sell_currency}
  {sell_currency} is what I have, {buy_currency} is what I'm after
  buying {amount} {buy_currency} with {sell_currency}
  can I get {buy_currency} in exchange for my {sell_currency} at the {branch} branch
  I'm paid in {sell_currency} but my landlord wants {buy_currency}
  Kindly arrange {buy_currency} against {sell_currency} for {pickup_date}
  do you take {sell_currency}? I'd want {buy_currency} back, in {notes}
  I can collect between {earliest_pickup} and {latest_pickup} on {pickup_date}
  by {latest_pickup} for sure but not before {earliest_pickup}
  {earliest_pickup} at the earliest, {latest_pickup} at the latest, in {branch}
  my break's from {earliest_pickup:hour} to {latest_pickup} so I'll come then
  have to leave by {latest_pickup}, could be with you from {earliest_pickup}
  {latest_pickup} is my cut-off and {earliest_pickup} the soonest I'd make it
  have you got any {buy_currency} in stock
  want rid of {amount} {sell_currency}
  do you buy back {sell_currency}?
  {buy_currency} for my trip please, in {notes}
  won't reach {branch} until {earliest_pickup}
  I must have it in my hand before {latest_pickup}
  any time after {earliest_pickup} on {pickup_date} suits
  I want {buy_currency}, not {~buy_currency}
  bump the order from {~amount} to {amount}
  can't do {~pickup_date} so I'll fetch it {pickup_date}
  {branch} instead of {~branch}, parking's easier
  no {~notes} please, shops won't take them. {notes} only
  oops I'm paying in {sell_currency}, ignore where I said {~sell_currency}
  {~latest_pickup} is too late now, has to be by {latest_pickup}
  flying to {~city} and need {buy_currency}, I'll collect in {branch}
  my flight's on {~date} so I'd pick up {pickup_date}
  is the rate still {~decimal} if I sell {amount} {sell_currency}
  last time I took {~number} and ran out, so {amount} this time
  {~count} of us are travelling, we'd like it in {notes}
  I know you open at {~time} but I can't come before {earliest_pickup}
  {sell_currency} to {buy_currency} {amount}
  {branch} {pickup_date} before {latest_pickup}
  {amount} {buy_currency} wanted, {notes}
  rate {sell_currency} > {buy_currency}
  Found an envelope in my gran's drawer. There's {amount} {sell_currency} in it. Can your {branch} shop change that?
  Your kiosk ran out last time and I was furious. Put aside {buy_currency} for {pickup_date}. And I mean it.
  My son is off on a school trip. He needs {amount} in {buy_currency}. {notes} would be safest.
  is {pickup_date} too soon to collect?
  {notes=nothing too big} please, it's for tips
  {branch} is where I'd like to pick up
empty: |
  do you charge commission?
  the place next door offers {~decimal}
  is {~country} mostly cash or card
  what ID do I bring
  I don't need {~buy_currency} after all
  we land at {~time}, it's a long flight
  is it true there's a limit of {~number}?
  I'll be away {~duration}
  your rates were better {~past_date}
  do you take coins
  never been to {~city} before, quite excited
  can someone else collect for me?
  my passport expires on {~date}, does that matter
  a {~percent} margin is robbery
