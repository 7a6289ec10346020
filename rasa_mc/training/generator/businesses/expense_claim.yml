slots:
  claimant:
    maker: full_name
    questions: |
      Who is making the claim?
      Employee name?
      Who should be reimbursed?
      Enter your full name.
      Whose expense is this?
      Claimant
      Could you tell me who paid out of pocket?
      Which member of staff is owed the money?
    phrases: |
      my name is {}
      on behalf of {}
      reimburse {}
      {} is the claimant
      the money is owed to {}
    replies: |
      me, {}
      I'm filing it for {}
      {} in sales
  approver:
    maker: full_name
    questions: |
      Who should approve the claim?
      Approver?
      Who's your line manager?
      Name the person who signs this off.
      Who authorises the employee's spending?
      Approving manager
      To whom shall I route it for approval?
      Who okayed the expense?
    phrases: |
      [approved|authorised] by {}
      {} will sign it off
      my manager is {}
      route it to {} for approval
      I report to {}
    replies: |
      my boss, {}
      {} usually does them
      send it to {}
  category:
    values: taxi | hotel | client dinner | train tickets | parking | flights | office supplies | conference fee | team lunch | fuel | software licence | car rental | visa fee | printing | tolls | training course | postage | airport transfer | laptop charger | meals
    many: true
    questions: |
      What was the expense for?
      Expense type?
      What did you buy?
      List what you're claiming for.
      Which category does the spending fall under?
      Nature of expense
      What did the employee spend the money on?
      Could you briefly describe the purchase?
    phrases: |
      for [the |]{}
      I paid for the {}
      category {}
      it covers {}
      spent on {}
    replies: |
      it was the {}
      {}, nothing fancy
      just {}
  total:
    maker: money
    questions: |
      How much did you spend in total?
      Total amount?
      What does the receipt come to?
      Enter the full cost, including tax.
      What did the employee pay altogether?
      Gross amount
      How much was the whole bill?
      Could you give me the overall value of the expense?
    phrases: |
      it came to {}
      {} in total
      I spent {}
      costing {} all in
      the bill was {}
    replies: |
      {} all told
      it adds up to {}
      receipt says {}
  advance:
    maker: money
    questions: |
      How much were you given in advance?
      Advance received?
      What has the company already paid you towards this?
      Enter any cash float you drew.
      How much was prepaid to the employee?
      Cash advance
      What amount should we deduct as already received?
      How big was your travel advance?
    phrases: |
      I had an advance of {}
      {} was paid to me beforehand
      less the {} float
      I've already received {}
      with {} advanced
    replies: |
      they gave me {}
      {} from petty cash
      I drew {} before leaving
  trip_start:
    maker: past_date
    questions: |
      When did your trip begin?
      Departure date?
      What day did you set off?
      Give the first day of travel.
      When did the employee leave?
      Trip start
      From which date were you away on business?
      On what date was the outbound journey?
    phrases: |
      I [left|set off|flew out] on {}
      the trip began {}
      away from {}
      outbound on {}
      {} was the first day
    replies: |
      went out on {}
      {}, crack of dawn
      I headed off {}
  trip_end:
    maker: past_date
    questions: |
      When did you get back?
      Return date?
      What day did the trip finish?
      Give the last day of travel.
      When did the employee come home?
      Trip end
      Until which date were you away on business?
      On what date was the homeward journey?
    phrases: |
      I [got back|returned|flew home] on {}
      the trip ended {}
      away until {}
      back since {}
      {} was the last day
    replies: |
      came home {}
      {}, late at night
      not till {}
  destination:
    maker: city
    questions: |
      Where did you travel to?
      Destination?
      Which city was the trip to?
      Tell me where the costs were incurred.
      Where was the employee sent?
      Place visited
      What town were you working in?
      May I ask where the business trip took you?
    phrases: |
      for my trip to {}
      while I was in {}
      visiting the {} office
      destination {}
      at the {} trade show
    replies: |
      I was in {}
      {}, to see a client
      they sent me to {}
  cost_code:
    maker: code
    questions: |
      Which cost centre should be charged?
      Project code?
      What budget code does this go against?
      Enter the charge code.
      Which code is the expense booked to?
      Cost center
      Do you know the billing code for this work?
      Where should finance allocate it?
    phrases: |
      charge it to {}
      cost [centre|center] {}
      under project {}
      {} is the budget code
      booked against {}
    replies: |
      put it on {}
      {} unless it's changed
      our team uses {}
openers: |
  I need to submit an expense claim
  can I get reimbursed
  doing my expenses, finally
  Kindly process my reimbursement
  work owes me some money
  new expense report
  got a pile of receipts to put through
  hi, I'd like to claim something back
messages: |
  claim for {claimant}, [approver is|to be signed off by] {approver}
  {approver} said I could expense the {category}. This is {claimant}
  {claimant} paid and {approver} approves
  please ask {approver} to authorise {claimant}'s claim
  I'm {claimant}, I report to {approver}, cost centre {cost_code}
  spent {total} and had {advance} as an advance
  they gave me {advance} beforehand but it came to {total}
  {total} is the full bill, {advance} of which I've already been paid
  deduct my {advance} float from the {total} I spent in {destination}
  Advance of {advance} was availed, actual expenditure is {total}, kindly settle the balance
  I was in {destination} from {trip_start} [to|until] {trip_end}
  got back {trip_end}, having left on {trip_start}
  {trip_start} out, {trip_end} home, claiming {category}
  away the {trip_start:day} to the {trip_end:day_of_month} and it cost me {total}
  {trip_end} was the return and {trip_start} the outbound
  {total} for {category} [please|thanks]
  I drew an advance of {advance}, where do I put that?
  only landed back from {destination} {trip_end}
  flew out to {destination} on {trip_start} for work
  {approver} needs to okay this one
  I'm the PA, submitting {category} for {claimant}
  out of pocket by {total}, all on my own card
  total's {total}, not {~total}, I missed a receipt
  {~approver} is on leave so send it to {approver}
  move it from {~cost_code} to {cost_code}
  that's {category} rather than {~category}
  was meant to return {~trip_end} but actually got home {trip_end}
  the meeting got moved from {~destination} so I went to {destination}
  I asked for a {~advance} advance and only got {advance}
  I know the cap is {~money} but the {category} came to {total}
  shared the {category} with {~full_name} but I paid
  invoice {~code} should be charged to project {cost_code}
  I'm based in {~city} and the trip was to {destination}
  booked it on {~past_date} and travelled out on {trip_start}
  {~count} receipts, {total} altogether
  {category} {total} {cost_code}
  {destination} {trip_start} - {trip_end}
  {claimant} exp {total} appr {approver}
  adv {advance} spent {total}
  The company card got declined in {destination}. Mortifying. I had to cover the {category} myself, {total}.
  Sorry this is so late! The trip finished {trip_end} and it slipped my mind. {approver} has already approved it.
  Hi, {claimant} here. I've lost the receipt for the {category}. Can it still go on {cost_code}?
  can I claim for {category=the umbrella I bought}?
  {cost_code} is the code my department uses
  {category} in {destination}, need it paid back
empty: |
  when will I get paid?
  is the daily allowance still {~money}
  do photos of receipts count
  {~full_name} from payroll told me to use this chat
  I'm not claiming the {~category}, the client paid
  the portal gave me error {~code}
  is the deadline {~date}?
  what's the mileage rate
  our finance team in {~city} never answers
  my last claim took {~duration}
  the policy changed on {~past_date}, didn't it
  not sure who approves mine
  can I save this and finish later?
  is a {~percent} tip allowed
