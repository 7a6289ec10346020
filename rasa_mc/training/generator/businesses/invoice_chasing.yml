slots:
  debtor:
    maker: company
    questions: |
      Which customer hasn't paid?
      Who should we chase?
      Debtor
      Name the business that owes you.
      Company to which the invoice was addressed
      Whose door are we knocking on?
      Who is dragging their feet?
      Late payer?
    phrases: |
      chase {}
      {} still haven't paid
      billed to {}
      we're owed by {}
      {} keep ignoring our reminders
    replies: |
      it's {} again
      a client called {}
  creditor:
    maker: company
    questions: |
      Which business is owed the money?
      Who issued the invoice?
      Creditor
      Give your own firm's name.
      Supplier to which payment is due
      On whose behalf do we act?
      Who has been left out of pocket?
      Your company?
    phrases: |
      I do the books for {}
      payable to {}
      {} is our trading name
      writing from {}
      we at {} did the work
    replies: |
      we trade as {}
      my own outfit, {}
  issue_date:
    maker: past_date
    questions: |
      When was the invoice raised?
      What date did you send the bill?
      Issue date
      Enter the date of invoicing.
      Date on which the invoice was issued
      When did the clock start ticking?
      How far back was the paperwork drawn up?
      Invoiced when?
    phrases: |
      raised {}
      the invoice is dated {}
      we billed them {}
      {} is when it was issued
      it went out {}
    replies: |
      I sent it {}
      {} according to the ledger
  due_date:
    maker: past_date
    questions: |
      When was payment due?
      By what date should they have paid?
      Due date
      State the payment deadline.
      Date after which the invoice became overdue
      When did their grace run out?
      What was the cut-off for coughing up?
      Overdue since?
    phrases: |
      it fell due {}
      they should have paid {}
      {} was the deadline
      our terms expired {}
      payment was expected {}
    replies: |
      {} at the latest
      it was due {}
  invoice_number:
    maker: code
    questions: |
      What is the invoice number?
      Which invoice is unpaid?
      Invoice no.
      Quote the invoice reference.
      Identifier of the outstanding bill
      What's printed in the top corner of the document?
      How is it indexed in your system?
      Reference?
    phrases: |
      invoice {}
      our ref {}
      {} is the unpaid one
      the bill numbered {}
      regarding inv {}
    replies: |
      it's number {}
      {} on my copy
  excuse:
    values: cash flow problems | staff illness | a missing PO | a system migration | wrong bank details | disputed hours | an audit | postal delays | year end | faulty goods | a frozen account | director's holiday
    questions: |
      What reason have they given for not paying?
      What is their excuse?
      Excuse
      Tell us what they blame.
      Explanation offered by the debtor for the delay
      Which story are you being fed?
      How do they justify themselves?
      Stated reason?
    phrases: |
      they blame {}
      supposedly held up by {}
      {} is their excuse
      fobbed off with talk of {}
      they're pleading {}
    replies: |
      {}, apparently
      something about {}
  next_step:
    values: polite reminder | final demand | phone call | letter before action | court claim | statutory demand | text nudge | doorstep visit | solicitor's letter | credit hold | formal notice | firm email
    questions: |
      What would you like us to do next?
      How should we chase them?
      Next step
      Select the action to take.
      Collection measure requested by the client
      How hard shall we lean on them?
      Which lever do you fancy pulling?
      Action?
    phrases: |
      go ahead with a {}
      time for a {}
      a {} should do it
      escalate to a {}
      please try a {}
    replies: |
      start with a {}
      a {} for now
openers: |
  I've got an unpaid invoice
  a client won't pay up
  Can you help with credit control?
  overdue bill needs chasing
  We wish to recover a trade debt
messages: |
  Please chase {debtor} for invoice {invoice_number}.
  {debtor} owes {creditor} and it's getting silly
  {creditor} is still waiting for money from {debtor}
  inv {invoice_number}, issued {issue_date}, due {due_date}
  It was payable {due_date}, having been sent {issue_date}.
  {next_step} to {debtor} pls
  They say it's {excuse}. I say {next_step}.
  We've tried a {~next_step} already, so move on to a {next_step}
  {~company} settled this morning, which leaves just {debtor}
  typo earlier: the invoice is {invoice_number} rather than {~code}
  Dear Sirs, I am the finance manager of {creditor}. Our invoice of {issue_date} remains unsettled and I should be grateful for a {next_step}.
  customer {debtor} no pay, he say is because {excuse}
  can I add interest if the deadline was {due_date}?
  first it was {~excuse}, they've dropped that and now claim {excuse}
  Their PO is {~code}; our invoice is {invoice_number}
  finished the job {~past_date} and invoiced {issue_date}
  {creditor} here. Any news on {invoice_number}?
  sick of {debtor} honestly it was due {due_date} and they wont even pick up
  no {~next_step} yet, they're a good client, just a {next_step}
  Supplier: {creditor}. Buyer: {debtor}. Payment deadline: {due_date}.
  reckon {excuse=their bookkeeper quit}, that's why nothing's come through
  Is {excuse} a lawful reason to sit on {invoice_number}?
  I rang them {~past_date} about the bill that came due {due_date}
  get {debtor} to pay us, us being {creditor}
  the bill I wrote {issue_date} has never been acknowledged
  just {next_step=ring their accounts team} about {invoice_number}
empty: |
  do you take {~percent} commission?
  invoice {~code} is paid in full, ignore that one
  {~company} recommended you
  whatever you do, no {~next_step}
  I signed up with you {~past_date}
  does it sync with my accounting software
  most of our clients are prompt
  is your fee really {~money}
