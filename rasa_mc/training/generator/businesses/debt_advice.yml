slots:
  total_owed:
    maker: money
    questions: |
      How much do you owe altogether?
      What do your debts add up to?
      Total debt
      Give the overall balance outstanding.
      Combined sum owed to all creditors
      How deep is the hole?
      What would wipe the slate clean?
      Amount owing?
    phrases: |
      I owe {}
      {} in the red
      it all adds up to {}
      with debts of {}
      {} outstanding
    replies: |
      {} all told
      it's crept up to {}
  monthly_offer:
    maker: money
    questions: |
      What can you afford to repay each month?
      How much could you offer your creditors monthly?
      Monthly offer
      State an affordable instalment.
      Sum the client proposes to repay per month
      At what pace could you chip away?
      What's realistic once essentials are covered?
      Instalment?
    phrases: |
      I can repay {} a month
      {} monthly is manageable
      offering instalments of {}
      I could find {} each month
      with {} spare for repayments
    replies: |
      {} if I'm careful
      no more than {} a month
  original_lender:
    maker: company
    questions: |
      Who did you first borrow from?
      Which firm was the debt originally with?
      Original lender
      Name the firm that lent the money.
      Creditor with which the agreement was signed
      Where did all this begin?
      Whose customer were you at the outset?
      First creditor?
    phrases: |
      I borrowed from {}
      originally with {}
      {} lent me it
      I signed the agreement with {}
      {} sold the debt on
    replies: |
      it started with {}
      {}, years back
  collector:
    maker: company
    questions: |
      Who is collecting the debt now?
      Which agency is chasing you?
      Collection agency
      Name the debt collector.
      Firm to which the debt has been passed
      Who's on your back these days?
      Whose logo tops the latest threats?
      Collector?
    phrases: |
      it's been passed to {}
      {} bought the debt
      collectors from {} keep ringing
      now being chased by {}
      {} took it over
    replies: |
      some agency, {}
      {} have it now
  debt_kind:
    values: credit card | overdraft | council tax | catalogue | rent arrears | car finance | payday loan | store card | medical bills | buy now pay later | gas bill | student loan
    questions: |
      What kind of debt is it?
      What have you fallen behind on?
      Debt type
      Tell me which sort of borrowing this is.
      Category of the unpaid commitment
      Under which heading does the liability fall?
      What's the nature of the thing worrying you?
      Kind owed?
    phrases: |
      I'm behind on my {}
      it's {} debt
      my {} got out of hand
      struggling with the {}
      I defaulted on the {}
    replies: |
      mostly the {}
      my {}, I'm ashamed to say
  hardship_cause:
    values: redundancy | divorce | long covid | reduced hours | bereavement | gambling | maternity leave | a failed business | depression | benefit sanctions | a back injury | caring for mum
    questions: |
      What caused the difficulty?
      Why did you fall behind?
      Cause
      Explain what led to the arrears.
      Change of circumstances behind the hardship
      What knocked you off course?
      Which life event tipped the scales?
      Hardship reason?
    phrases: |
      because of {}
      it spiralled after {}
      {} wrecked my finances
      I coped until {}
      all down to {}
    replies: |
      {}, to be honest
      it was {} that did it
  preferred_solution:
    values: IVA | debt relief order | bankruptcy | breathing space | consolidation | debt management plan | Chapter 13 | trust deed | write-off | interest freeze | DRO | partial settlement
    questions: |
      Which debt solution are you considering?
      What option would you like to apply for?
      Preferred solution
      Choose a remedy.
      Arrangement that the client wishes to pursue
      Which way out appeals?
      How do you picture escaping this?
      Remedy?
    phrases: |
      I'd like the {} option
      going down the {} route
      {} seems best for me
      help me with the {} application
      my preference is {}
    replies: |
      maybe {}?
      {} if I qualify
openers: |
  I'm in debt and scared
  can I talk to a debt adviser
  can't keep up with what I owe
  Is your advice free? I need some
  the letters are piling up
messages: |
  I owe {total_owed} and can pay {monthly_offer} a month
  Would {monthly_offer} a month ever clear {total_owed}?
  {original_lender} handed my account to {collector}
  Got a letter from {collector} about something I took out with {original_lender}.
  {debt_kind}, {total_owed} outstanding, want {preferred_solution}
  Fell behind on the {debt_kind} due to {hardship_cause}.
  they demand {~money} monthly, I can do {monthly_offer} and that's it
  added it up again and the debt is {total_owed}, worse than the {~money} I said
  never heard of {collector} yet their agents are at my door
  I can't face {~preferred_solution}. Could {preferred_solution} work?
  the {~debt_kind} is up to date, the {debt_kind} isn't
  sorry my english. after {hardship_cause} I have {total_owed} debt to {original_lender} who give me loan
  I work at {~company} and {collector} have been phoning me there to collect
  It is hard to write this, but {hardship_cause} has left me unable to meet my {debt_kind}, and I wonder whether {preferred_solution} might be open to me.
  offer {collector} {monthly_offer} pm, they're the agency on it
  somewhere {total_owed=between 8 and 10 grand} owing
  cant sleep cant eat {total_owed} hanging over me and the {debt_kind} people wont stop
  am I eligible for {preferred_solution}
  People assume it was {~hardship_cause}; really it was {hardship_cause}.
  I take home {~money}, of which {monthly_offer} could go to creditors
  {original_lender} should never have lent to me
  was fine till {hardship_cause=my partner walked out}
  lender {original_lender}, collector {collector}, balance {total_owed}
  borrowed {~money} and with interest it now stands at {total_owed}
  my brother did {~preferred_solution} but for me I'm thinking {preferred_solution} at {monthly_offer} monthly
  What happens if I keep missing my {debt_kind}?
empty: |
  will my family find out
  I've ruled out {~preferred_solution}
  at least I cleared the {~debt_kind} long ago
  the bus to your office is {~money}
  are you funded by {~company}?
  can bailiffs come at night
  it has nothing to do with {~hardship_cause}
  I was on hold for {~short_duration}
