slots:
  claiming:
    values: Universal Credit | housing benefit | carer's allowance | child benefit | SNAP | PIP | pension credit | unemployment insurance | council tax support | widow's pension | attendance allowance | Medicaid
    questions: |
      Which benefit do you want to claim?
      New claim
      What are you applying for?
      Name the support you need.
      What is the claimant requesting?
      Applying for?
      Which scheme shall I start an application for?
    phrases: |
      to [claim|apply for] {}
      a new claim for {}
      hoping to get {}
      {} is what I need
    replies: |
      {} I think
      I was told to ask for {}
  receiving:
    values: tax credits | child benefit | ESA | income support | state pension | PIP | food stamps | SSI | jobseeker's allowance | housing benefit | sick pay | WIC
    many: true
    questions: |
      What do you already receive?
      Existing benefits
      Are you on anything at the moment?
      List your current awards.
      What is the claimant being paid now?
      Already getting?
      Please tell me about any support that's in payment.
    phrases: |
      I already [get|receive] {}
      currently on {}
      {} in payment
      on top of my {}
    replies: |
      only {}
      we get {} at present
  earnings:
    maker: money
    questions: |
      How much do you earn?
      Wages
      What's your take-home pay?
      Enter your income from work.
      What does the claimant make?
      Your earnings?
      How much do you yourself bring in each month?
    phrases: |
      I [earn|take home] {}
      my wages are {}
      on pay of {}
      {} from my job
    replies: |
      about {} after tax
      {} in a good month
  partner_earnings:
    maker: money
    questions: |
      How much does your partner earn?
      Partner's wages
      What does your spouse take home?
      Enter your other half's income.
      What does the claimant's partner make?
      Spouse's pay?
      How much does the person you live with bring in?
    phrases: |
      my [partner|wife|husband] earns {}
      spouse's income {}
      {} from my partner's job
      my other half makes {}
    replies: |
      she gets {}
      he's on {}
  savings:
    maker: money
    questions: |
      How much do you have saved?
      Capital
      What's in the bank?
      Declare your savings.
      What assets does the household hold?
      Savings?
      Roughly how much have you got put by?
    phrases: |
      {} in savings
      we've [saved|put by] {}
      capital of {}
      with {} in the bank
    replies: |
      barely {}
      {} all told
  dependants:
    maker: count
    questions: |
      How many children do you support?
      Dependants
      How many kids live with you?
      Enter the number of children.
      How many minors are in the claimant's care?
      Children?
      For how many youngsters are you responsible?
    phrases: |
      with {} [kids|children]
      {} dependants
      raising {} little ones
      a parent of {}
    replies: |
      {} at home
      I've got {}
  reason:
    values: redundancy | illness | a separation | reduced hours | bereavement | a new baby | eviction | disability | retirement | caring duties | a work injury | business closure
    questions: |
      What has changed in your circumstances?
      Reason for claim
      Why do you need support?
      Tell us what led to this.
      What prompted the application?
      Cause?
      May I ask what's brought you to claim now?
    phrases: |
      [because of|due to] {}
      following {}
      the reason is {}
      struggling after {}
    replies: |
      it's down to {}
      {}, out of the blue
openers: |
  I need to make a claim
  what help can I get
  we can't make ends meet
  could you check my entitlement
  never claimed before, where do I start
messages: |
  I'm on {receiving}, can I get {claiming} too?
  would applying for {claiming} affect my {receiving}
  I make {earnings} and my wife makes {partner_earnings}
  he brings home {partner_earnings}, me {earnings}, and there's {savings} saved
  {savings} in the bank, {earnings} in wages
  {receiving} I have, {claiming} I want
  {partner_earnings} is my partner's pay and {earnings} is mine
  does having {savings} put away rule me out
  my husband only gets {partner_earnings} and we've {dependants} kids
  all I get is {receiving}
  how do I start a {claiming} claim after {reason}
  I meant to apply for {claiming}, not {~claiming}
  my pay dropped from {~money} to {earnings}
  {dependants} children, your letter wrongly says {~count}
  it wasn't {~reason}, it was {reason}
  savings are {savings} now, no longer {~money}
  rent is {~money} and I only earn {earnings}
  my sister gets {~receiving} and said I should try for {claiming}
  I work {~count} shifts a week with {dependants} kids to feed
  {claiming}, {dependants} dependants, savings {savings}
  self {earnings} spouse {partner_earnings}
  I hate asking. Things have been tight since {reason} and I have {dependants} children. Can I apply for {claiming}?
  Been waiting {~duration} for a reply! I told you my partner earns {partner_earnings}. What else do you need?
  {reason} is why I'm here
  I'm claiming because {reason=the factory shut}
  we're down to our last {savings} and living on {receiving}
empty: |
  is the cap still {~money}?
  I've phoned {~count} times
  what documents do I bring
  my neighbour is on {~receiving}
  are you closed {~weekday}
  can I have an interpreter
  what does {~claiming} stand for
  how do sanctions work
