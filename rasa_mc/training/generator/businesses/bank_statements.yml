slots:
  start_date:
    maker: past_date
    questions: |
      From which date should the statement start?
      Start date?
      How far back do you need to go?
      Please give the first day you want covered.
      When does the period begin?
      Statement from
      What is the earliest date the customer wants to see?
      Could you let me know where the transaction history should begin?
    phrases: |
      [starting|beginning] {}
      going back to {}
      from {} onwards
      with {} as the first day
      covering everything since {}
    replies: |
      go back to {} [please|if you can]
      I opened it on {} so start there
      {} should be far enough back
  end_date:
    maker: past_date
    questions: |
      Up to which date should it run?
      End date?
      What's the last day to include?
      Tell me when the period finishes.
      Statement to
      Where would you like the history to stop?
      Until when does the customer need transactions listed?
      And the closing date of the range, please?
    phrases: |
      [up to|until|till] {}
      ending on {}
      through {}
      with nothing after {}
      up to and including {}
    replies: |
      stop at {}
      [only|just] as far as {}
      {} is the last day I care about
  account_type:
    values: current | checking | savings | joint | business | student | ISA | credit card | money market | salary | fixed deposit | offset mortgage | easy saver | brokerage | NRE | premier checking | holiday saver | junior saver
    questions: |
      Which account is the statement for?
      Account type?
      What kind of account are we looking at?
      Choose one of your accounts.
      Is this for checking, savings or something else?
      Which of their accounts does the customer mean?
      May I ask which product you hold with us?
      Type of account
    phrases: |
      for my {} account
      on the {} account
      it's the {} one
      [for|from] our {} acct
      account type {}
    replies: |
      the {} one
      my {} account[ please|]
      it's called {} in the app
  min_amount:
    maker: money
    questions: |
      What is the smallest amount to include?
      Minimum amount?
      Show transactions above what value?
      Set a lower limit for the search.
      Below what figure should I ignore payments?
      Amount from
      How large must a payment be, at least, to be listed?
      What floor does the user want on transaction size?
    phrases: |
      only payments [over|above] {}
      of at least {}
      ignoring anything under {}
      {} and up
      minimum {}
    replies: |
      anything [over|bigger than] {}
      skip the stuff below {}
      {} or more
  max_amount:
    maker: money
    questions: |
      What is the largest amount to include?
      Maximum amount?
      Show transactions below what value?
      Give me an upper limit.
      Above what figure should I leave payments out?
      Amount up to
      How big can a listed payment be at most?
      What ceiling does the user want on transaction size?
    phrases: |
      only payments [under|below] {}
      no bigger than {}
      leaving out anything over {}
      {} at most
      capped at {}
    replies: |
      nothing above {}
      {} tops
      I doubt it was more than {}
  file_format:
    values: PDF | CSV | Excel | paper | spreadsheet | large print | braille | OFX | QIF | plain text | hard copy | xlsx | stamped paper | audio | Word | certified PDF
    questions: |
      What format would you like?
      Format?
      PDF, paper or something else?
      Pick a file type.
      In what form should we produce the statement?
      Which format did the customer ask for?
      How do you want the document prepared?
      Preferred output type
    phrases: |
      in {} format
      as a {} version
      {} would be best
      [exported|done] as {}
      make it {}
    replies: |
      {} is easiest for me
      can you do {}?
      they only accept {}
  send_to:
    maker: email
    questions: |
      Where should I email the statement?
      Email address?
      Which inbox should it go to?
      Type the address you'd like it sent to.
      Recipient email
      What email does the customer want us to use?
      Could I have an e-mail address for delivery?
      Where do we send the download link?
    phrases: |
      [sent|emailed] to {}
      my email is {}
      mail it to {}
      use {} for delivery
      with the link going to {}
    replies: |
      send it over to {}
      {}, that's my accountant
      best use {}
  payee:
    maker: company
    questions: |
      Which payee should I filter by?
      Merchant name?
      Who were the payments made to?
      Name the company you're searching for.
      Whose transactions do you want to see?
      Payee
      Is there a particular business the customer is looking for, and which?
      Who received the money?
    phrases: |
      showing payments to {}
      just the {} transactions
      filtered by {}
      with what I paid {}
      where the payee is {}
    replies: |
      they show up as {}
      the ones going to {}
      {} I believe
openers: |
  I need a bank statement
  [can|could] you pull up my transactions
  statement request
  Kindly provide account statement
  hey, looking for my payment history
  my landlord wants to see a statement
  export my activity [please|]
  I'm doing my taxes and need a list of what went out
messages: |
  [I need|send me|can I get] a statement from {start_date} to {end_date}
  everything up to {end_date}, going back as far as {start_date}
  {account_type} account, between {start_date} and {end_date}, {file_format}
  {start_date} is where it should begin and {end_date} is where it ends
  Kindly issue statement for the period {start_date:day_of_month} till {end_date:day_of_month} and mail the same to {send_to}
  what did I spend from the {start_date:day} to the {end_date:day_of_month}?
  The embassy wants {start_date:month} through {end_date:month}. Has to be {file_format} or they won't look at it.
  cut it off at {end_date} and start it {start_date}
  show payments between {min_amount} and {max_amount}
  anything under {max_amount} but over {min_amount} to {payee}?
  {min_amount} minimum, {max_amount} maximum, on the {account_type} account
  I'm hunting for a payment to {payee}. Can't have been more than {max_amount}, and it was at least {min_amount}.
  leave out what's above {max_amount} and what's below {min_amount}
  {max_amount} is the ceiling, {min_amount} the floor
  [list|find] debits in the {min_amount} to {max_amount} range since {start_date}
  what's gone out since {start_date}?
  I only need it [up to|until] {end_date}
  we closed the shop on {end_date} so the statement can stop there
  {start_date} onwards for my {account_type} account [pls|thanks]
  any big ones, like {min_amount} or more?
  just the little charges, less than {max_amount}
  don't bother with anything smaller than {min_amount}
  not the {~account_type} account, the {account_type} one
  {file_format} instead of {~file_format} please, I can't use that
  sorry, start from {start_date}, not {~start_date}
  change the end date from {~end_date} to {end_date}
  I can't get into {~send_to} any more so use {send_to}
  I said {~payee} but I meant {payee}
  {~max_amount} is too low a cap, make it {max_amount}
  I asked on {~past_date} and still no {account_type} statement. Useless.
  my balance is only {~money} and I want to see what {payee} has been taking
  been with you since {~year}, first time I've needed a {file_format} statement
  I don't mind the {~money} fee, just get it to {send_to}
  my mortgage appointment is {~date} and they want history back to {start_date}
  I work at {~company} and payroll needs my {account_type} statement
  {account_type} stmt {file_format} {send_to}
  {start_date} - {end_date}
  {payee} over {min_amount}
  {file_format}, ending {end_date}
  Good morning. My accountant is chasing me for the {account_type} account records. Her address is {send_to} and she prefers {file_format}.
  I think {payee} kept billing me after I quit. Can you look from {start_date} on?
  is it possible to get {file_format=something I can print}?
  how much have I given {payee} [altogether|in total]
  {send_to} is where the statement should go
  do you do {file_format} statements for {account_type} accounts
empty: |
  how far back do your records go?
  is it true a reprint costs {~money}?
  I rang on {~past_date} and nobody picked up
  got a weird message from {~email}, is that you
  I don't want {~file_format}
  one second, let me check what they asked for
  will it arrive within {~duration}?
  my brother gets his from {~company} for free
  why is the running balance missing
  it's not for the {~account_type} account
  I've banked here since {~year}
  do pending payments show up on it?
  page {~count} was blank last time
  I'm away until {~date} so no rush
