slots:
  tax_year:
    maker: year
    questions: |
      Which tax year is this for?
      Year of assessment
      What year are you filing for?
      Please tell me the year the return covers.
      Tax year?
      Which year's accounts need doing?
      State the filing year.
      For which year does the client need a return?
    phrases: |
      for {}
      covering tax year {}
      it's the {} return
      assessment year {}
      {} is the year outstanding
    replies: |
      still on {} I'm afraid
      just {} for now
      the {} one
  income:
    maker: money
    questions: |
      How much did you earn?
      Gross income
      What was your total income before deductions?
      Enter your earnings for the year.
      Roughly what did you bring in?
      Turnover?
      What did the taxpayer make in total?
      Could you share your annual takings?
    phrases: |
      I [earned|made] {}
      on an income of {}
      turnover was {}
      with {} coming in
      {} gross
    replies: |
      I took home about {}
      {} before anything comes off
      it came to {}
  expenses:
    maker: money
    questions: |
      How much are you claiming in expenses?
      Total costs?
      What did you spend on running the business?
      Enter your deductible outgoings.
      Allowable expenses
      What do your receipts add up to?
      Please tell me the amount you'd like to write off.
      How high were the client's costs?
    phrases: |
      with {} [of|in] expenses
      my costs were {}
      I spent {} on the business
      writing off {}
      outgoings {}
    replies: |
      receipts total {}
      {} give or take
      only about {}
  occupation:
    maker: job
    questions: |
      What do you do for a living?
      Occupation
      What's your trade or profession?
      Tell me your job title.
      What line of work is the taxpayer in?
      Your job?
      How should we describe your work on the form?
      May I ask what you work as?
    phrases: |
      I work as a {}
      I'm a [self-employed|freelance] {}
      occupation {}
      as a {}
      {} by trade
    replies: |
      I'm a {} these days
      put {}
      {}, mostly
  tax_reference:
    maker: digits
    questions: |
      What is your tax reference number?
      Taxpayer ID
      Please enter your UTR.
      Which number does the tax office know you by?
      Do you have your tax identification number to hand?
      Tax ref?
      Give the filer's reference.
      What's the reference at the top of your tax letter?
    phrases: |
      my [UTR|TIN] is {}
      tax ref {}
      under taxpayer number {}
      {} is my tax ID
      reference {}
    replies: |
      the letter has {}
      found it, {}
      should be {}
  filing_status:
    values: single | married filing jointly | married filing separately | head of household | widowed | sole trader | partnership | non-resident | limited company | civil partner | surviving spouse | joint | individual | trustee | dual resident
    questions: |
      What is your filing status?
      Filing as?
      In what capacity are you submitting the return?
      Choose a taxpayer category.
      Status
      Which status applies to you for tax purposes?
      How should we class the filer?
      Please let me know the status you file under.
    phrases: |
      filing as {}
      my status is {}
      class me as {}
      under {} status
      put me down as {}
    replies: |
      {} I guess
      I always tick {}
      it's {} now
  deductions:
    values: mortgage interest | home office | mileage | student loan interest | charity donations | pension contributions | childcare | union dues | medical bills | tools | uniform | tuition fees | phone bills | van lease | training courses | liability insurance
    many: true
    questions: |
      What would you like to deduct?
      Deductions
      Which reliefs are you claiming?
      List the things you want to write off.
      What kinds of cost should we set against your tax?
      Claiming for what?
      Which items does the client want relief on?
      Tell me the categories of expense you have.
    phrases: |
      claiming for {}
      I want to deduct {}
      with relief on {}
      {} should be written off
      taking off {}
    replies: |
      mainly {}
      {} if that's allowed
      I've got receipts for {}
  own_age:
    maker: age
    questions: |
      How old are you?
      Your age
      What age were you at the end of the year?
      Please enter your own age.
      Age of the main taxpayer?
      May I ask your age?
      How old is the primary filer?
      And you yourself are how old?
    phrases: |
      I'm {} years old
      my age is {}
      I just turned {}
      I am {} myself
      I'm aged {}
    replies: |
      I'm {}
      {} last birthday
      just gone {}
  spouse_age:
    maker: age
    questions: |
      How old is your spouse?
      Partner's age
      What age is your husband or wife?
      Enter the age of your spouse.
      And your other half is how old?
      Age of the second filer?
      Could you tell me your partner's age?
      How old is the person you're married to?
    phrases: |
      my [wife|husband] is {}
      spouse aged {}
      with a partner who's {}
      my other half just turned {}
      married to a {} year old
    replies: |
      she's {}
      he turned {} recently
      {}, don't tell her I said
openers: |
  I need my tax return done
  can you file my taxes
  help with self assessment please
  I've left my taxes late again
  want to know if I'm due a refund
  Please prepare my ITR
  looking for an accountant
  time to do the dreaded return
messages: |
  I [made|earned] {income} and spent {expenses} on the business
  costs of {expenses} against takings of {income}, what do I owe?
  {income} came in and {expenses} went out in {tax_year}
  after {expenses} in expenses there's not much left of the {income} I billed
  as a {occupation} I grossed {income}, overheads about {expenses}
  can I really write off {expenses} when I only made {income}
  {expenses} is what I spent, {income} is what I invoiced
  revenue {income}, less {expenses} for {deductions}
  I'm {own_age} and my [wife|husband] is {spouse_age}
  my partner's {spouse_age}, I'm {own_age}, do we get an extra allowance
  we are {own_age} and {spouse_age}, me and the wife respectively
  hubby turned {spouse_age} and I'm only {own_age}, does that affect {tax_year}?
  at {own_age} with a spouse of {spouse_age} is there any age relief
  {spouse_age} is her age, mine is {own_age}
  My wife is aged {spouse_age} and myself {own_age}, tax ID {tax_reference}
  do I even have to file on {income} a year
  the shoebox of receipts adds up to {expenses}
  {income} was my salary as a {occupation}
  I'm {own_age} and have never filed in my life
  does it matter that my husband is {spouse_age}
  paid out {expenses} for {deductions}
  haven't totted up sales yet but outgoings were {expenses}
  it's for {tax_year}, not {~year}
  change my income from {~money} to {income}
  expenses should read {expenses} rather than {~money}
  no longer {~filing_status}, I'm filing as {filing_status}
  forget {~deductions}, just claim {deductions}
  I used to be a {~job} but I'm a {occupation} now
  oops ref is {tax_reference}, ignore {~digits}
  got fined {~money} for missing the {tax_year} return
  my brother makes {~money}, I only make {income}
  our son is {~age} and my wife is {spouse_age}
  been a {occupation} since {~year}
  my mate's a {~job} and he claims everything, can I put {deductions} through?
  invoice {~digits} is paid so go ahead with {tax_year}
  {tax_year} return, {filing_status}, {income} gross
  UTR {tax_reference}
  {occupation}, age {own_age}, {filing_status}
  deduct {deductions} {tax_year}
  A brown envelope has arrived. Apparently I never filed for {tax_year}. My reference is {tax_reference}.
  First time doing this. I'm a {occupation} and cleared {income}. Where do I start?
  Things changed at home. My status is {filing_status} now, and I'd like to claim {deductions}.
  Your form lost everything again! Earnings were {income}. Don't make me type it a third time.
  Quick one. Is {deductions=my new laptop} deductible? I'm a {occupation}.
  would {filing_status} work for me, that's how I want to file
empty: |
  is your fee really {~money}?
  when's the deadline
  have you been trading since {~year}
  my daughter is {~age}, can she sit in on the call
  one more question, do you keep copies?
  is the basic rate {~percent}
  my neighbour the {~job} recommended you
  I don't want to claim {~deductions}
  what happens in an audit
  the site gave me error {~digits}
  heard the late penalty is {~money}
  can I pay in instalments
  every single form confuses me
  I'll dig out my payslips on {~weekday}
