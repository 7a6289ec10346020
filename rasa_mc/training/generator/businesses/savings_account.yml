slots:
  opening_deposit:
    maker: money
    questions: |
      How much will you open the account with?
      What is your first payment in?
      Opening deposit
      Enter the starting balance.
      Sum paid in when the account is set up
      What gets the ball rolling, cash-wise?
      How big is the seed money?
      Initial lump sum?
    phrases: |
      opening it with {}
      {} up front
      with a lump sum of {}
      I have {} ready to pay in on day one
      starting from a balance of {}
    replies: |
      {} to begin with
      just the {} from my bonus
  monthly_deposit:
    maker: money
    questions: |
      How much will you add each month?
      What should the standing order be for?
      Monthly deposit
      Set your regular top-up.
      Sum paid in every month after opening
      What can you spare on an ongoing basis?
      How large is the recurring drip feed?
      Top-up amount?
    phrases: |
      adding {} a month
      {} every payday
      with a standing order for {}
      monthly top-ups of {}
      {} out of each wage
    replies: |
      {} most months
      I could keep up {}
  current_rate:
    maker: percent
    questions: |
      What interest are you earning now?
      What does your existing account pay?
      Current rate
      Tell us the rate you get today.
      Interest rate on the saver's present account
      How well has your nest egg been rewarded hitherto?
      Which yield would you be leaving behind?
      Old AER?
    phrases: |
      I'm earning {} now
      my bank pays {}
      {} is all I get at present
      stuck on {}
      my existing rate is {}
    replies: |
      a miserable {}
      they cut it to {}
  wanted_rate:
    maker: percent
    questions: |
      What interest are you hoping for?
      What is the lowest rate you'd accept from us?
      Target rate
      State the rate you are after.
      Interest rate sought on the new account
      Which return might tempt you over?
      How generous must our offer be?
      Desired AER?
    phrases: |
      looking for at least {}
      {} would make me switch
      if you can pay {}
      hoping to earn {}
      I want a rate of {}
    replies: |
      {} or better
      nothing under {}
  account_type:
    values: cash ISA | easy access | fixed rate bond | regular saver | junior ISA | notice account | money market | Lifetime ISA | high-yield savings | certificate of deposit | term deposit | online saver
    questions: |
      Which kind of account would you like?
      What type of savings account shall we open?
      Account type
      Pick a savings product.
      Product for which the customer is applying
      What in our range caught your eye?
      Which wrapper suits best?
      Product?
    phrases: |
      I'd like the {}
      applying for your {}
      the {} looks right for me
      put it in the {}
      sign me up to the {}
    replies: |
      the {} one
      probably your {}
  saving_goal:
    values: house deposit | wedding | retirement | new car | university fees | emergency fund | trip to Japan | loft conversion | IVF | honeymoon | gap year | driving lessons
    questions: |
      What are you saving for?
      What is the money meant for?
      Savings goal
      Name your goal.
      Purpose for which the funds are set aside
      Which dream lies behind all this thrift?
      How will it eventually be spent?
      Purpose?
    phrases: |
      saving for my {}
      it's towards our {}
      our {} is the goal
      earmarked for my {}
      so I can afford my {}
    replies: |
      our {}, hopefully
      it's all for my {}
  lock_in_term:
    maker: duration
    questions: |
      How long can you lock the money away?
      What term would you like?
      Term
      Choose the length of the fix.
      Period during which no withdrawals are made
      When could you first miss it, counting from now?
      What stretch of hands-off patience suits you?
      Lock-in length?
    phrases: |
      fixed for {}
      I won't touch it for {}
      on a term of {}
      {} without withdrawals is fine
      tied up for {}
    replies: |
      {} at the longest
      lock it for {}
openers: |
  I want to start saving
  what savings accounts do you have
  Hello, I would like somewhere better for my spare cash
  new saver here
  help me open a savings pot
messages: |
  {account_type} please, {opening_deposit} to open
  I'd pay in {opening_deposit} today and {monthly_deposit} each month after
  {monthly_deposit} monthly on top of an initial {opening_deposit}
  Saving for our {saving_goal}, can leave it alone for {lock_in_term}.
  I get {current_rate} and I want {wanted_rate}
  Anything paying {wanted_rate}? My building society only manages {current_rate}
  {account_type} / {lock_in_term} fix / {opening_deposit} lump sum
  Gran left me {~money}, and {opening_deposit} of that is coming to you to start things off.
  lower the standing order to {monthly_deposit}, {~money} was too ambitious
  i am wanting open {account_type} for my {saving_goal}, every month i put {monthly_deposit}
  Loyal for {~duration} and rewarded with {current_rate}. Insulting.
  no lump sum, only {monthly_deposit} whenever the monthly salary lands
  Scrap the {~account_type} application and do the {account_type}.
  it was {~percent} when I joined them, now it's down to {current_rate}
  Would {opening_deposit} be enough to get the {account_type} going?
  happy to tie it up {lock_in_term} provided I see {wanted_rate}
  Good morning. With our {saving_goal} in mind, my husband and I should like to commit {monthly_deposit} per month to your {account_type}.
  one-off {opening_deposit}, nothing after that
  already paid for the {~saving_goal} so this pot's for my {saving_goal}
  {~duration} is too long to be locked in, {lock_in_term} I can live with
  shopping around for {wanted_rate} minimum
  ok so kick off with {opening_deposit} then like {monthly_deposit} a month and dont let me at it for {lock_in_term}
  it's for {saving_goal=a rainy day} really
  fix it for {lock_in_term=three to five years}
  My sister gets {~percent} while I'm on {current_rate}, how is that fair?
  I'll skim {monthly_deposit=fifty quid} off my pay monthly into the {account_type}
empty: |
  are deposits protected up to {~money}?
  I hear inflation hit {~percent}
  the {~account_type} is no use to me
  your app has been down for {~duration}
  is interest taxed
  I'm no longer saving for the {~saving_goal}
  can two people share one account
  the cash machine charged me {~money}
