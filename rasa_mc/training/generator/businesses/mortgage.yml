slots:
  price:
    maker: money
    questions: |
      What's the property worth?
      Purchase price?
      Enter the cost of the home.
      How much are you buying for?
      Property value
      What price has the buyer agreed?
      What is the house going for?
    phrases: |
      the house costs {}
      buying at {}
      [valued|priced] at {}
      offer accepted at {}
    replies: |
      we agreed {}
      it's on for {}
  deposit:
    maker: money
    questions: |
      How big is your deposit?
      Down payment?
      Enter what you're putting down.
      How much have you saved towards it?
      Deposit
      What cash is the buyer contributing?
      What can you pay up front?
    phrases: |
      with {} down
      deposit of {}
      we've saved {}
      putting in {} ourselves
    replies: |
      scraped together {}
      {} with family help
  income:
    maker: money
    questions: |
      What do you earn?
      Annual income?
      Enter your gross salary.
      How much does the household bring in?
      Earnings
      What is the applicant paid?
      May I ask your yearly pay before tax?
    phrases: |
      I earn {}
      on a salary of {}
      {} household income
      we make {} a year
    replies: |
      {} before tax
      roughly {}
  term:
    values: 10 years | 15 years | 18 years | 20 years | 22 years | 25 years | 30 years | 35 years | 40 years | twenty years | thirty years | 240 months
    questions: |
      Over how long will you repay?
      Term?
      Enter the full length of the loan.
      How soon do you want it paid off?
      Tenure
      What repayment period does the borrower want?
      How long should the mortgage run?
    phrases: |
      over {}
      paid off in {}
      a term of {}
      spread across {}
    replies: |
      {} all told
      let's say {}
  fixed:
    values: 2 years | 3 years | 5 years | 7 years | 10 years | two years | three years | five years | 18 months | 24 months | 60 months | one year
    questions: |
      How long do you want the rate fixed?
      Fixed period?
      Enter the length of the initial deal.
      For how long should payments stay the same?
      Rate lock
      How long is the borrower fixing for?
      What introductory period suits you?
    phrases: |
      fixed for {}
      rate locked for {}
      {} on the initial deal
      with a fix of {}
    replies: |
      lock it for {}
      {} feels safe
  property:
    values: terraced house | condo | bungalow | new build flat | semi | townhouse | duplex | maisonette | 2BHK apartment | barn conversion | cottage | studio
    questions: |
      What kind of property is it?
      Property type?
      Describe the home.
      What sort of place are you buying?
      Dwelling
      What will the loan be secured on?
      Which style of home is this for?
    phrases: |
      for a {}
      it's a {}
      secured on a {}
      we found a {}
    replies: |
      a small {}
      {}, needs work
  lender:
    values: Halifax | Nationwide | Wells Fargo | HDFC | Santander | Chase | Barclays | SBI | NatWest | Rocket Mortgage | Skipton | Virgin Money
    questions: |
      Who's your current lender?
      Existing provider?
      Name the bank you're leaving.
      Who holds your mortgage now?
      Present lender
      Whom does the applicant currently pay?
      Where is your existing home loan?
    phrases: |
      currently with {}
      switching from {}
      {} has our existing loan
      leaving {}
    replies: |
      been with {} for ages
      {} at the moment
openers: |
  I'm after a mortgage
  can I get an agreement in principle
  home loan enquiry
  what could we borrow
  [hello|hi], need a quote to buy a place
messages: |
  house is {price} and we have {deposit} to put down
  {deposit} saved towards a {price} {property}
  {term} overall with the first {fixed} fixed
  fix for {fixed}, repay over {term}
  price {price} deposit {deposit} salary {income}
  on {income} a year could I stretch to a place costing {price}?
  We've found a {property}. Seller wants {price}. Mum is gifting the {deposit} deposit.
  {fixed} is the lock I want and {term} is the tenure
  {deposit} is our down payment, {income} is what we earn
  asking was {~money} but they took {price}
  make the term {term} instead of {~term}
  not {~fixed}, fix it for {fixed}
  got a raise from {~money} to {income}
  the {~property} fell through so it's a {property} now
  {~lender} turned us down, we're still with {lender}
  rent's {~money} and I've still managed to save {deposit} for this
  remortgage, {lender}, {term}
  is {deposit} enough up front
  do you lend on a {property}
  {lender} are hiking my rate, can you beat them fixed for {fixed}
  I want to be mortgage free in {term}
  Self employed for {~duration}. Last year I cleared {income}. Any chance?
  balance transfer from {lender} required, flat value {price}
  what's the monthly on {term} with {deposit} down
  it's a {property=flat above a shop} going for {price}
  just want payments frozen for {fixed}
empty: |
  is the arrangement fee {~money}
  saw {~percent} advertised
  what does loan to value mean
  we've rented for {~term}
  my brother swears by {~lender}
  will this hit my credit score
  can I overpay
  the survey took {~duration}
