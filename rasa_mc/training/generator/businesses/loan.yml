slots:
  loan_amount:
    maker: money
    questions: |
      How much would you like to borrow?
      Loan amount?
      What size of loan are you after?
      Enter the sum you need.
      How much is the applicant requesting?
      Amount required
      Roughly what figure did you have in mind for the loan?
      What should we lend you?
    phrases: |
      to borrow {}
      I need {} from you
      loan amount {}
      a loan of {}
      {} is what I'm asking for
    replies: |
      {} should cover it
      I was hoping for {}
      [about|around] {} if you'll let me
  income:
    maker: money
    questions: |
      What is your income?
      Earnings?
      How much do you take home?
      Please state your salary.
      What does the applicant earn?
      Net pay
      If you don't mind my asking, how much do you make?
      How much money do you have coming in?
    phrases: |
      I [earn|make|take home] {}
      my salary is {}
      on an income of {}
      with {} coming in
      {} is my pay
    replies: |
      I clear {} after tax
      {} give or take overtime
      my payslip says {}
  shortest_term:
    values: 6 months | 12 months | 18 months | 24 months | one year | two years | 2 years | 3 years | nine months | 30 months | 36 months | three years | 4 years | 15 months | six months | 1 year
    questions: |
      What's the shortest term you'd consider?
      Minimum term?
      At least how long do you need to repay?
      Give the quickest payback period you could manage.
      Term, lower limit
      What is the least time the borrower wants?
      How soon at the very fastest could you clear it?
      Could you tell me the minimum length of loan that works?
    phrases: |
      over at least {}
      no shorter than {}
      minimum term {}
      {} at the very least
      I can't repay in under {}
    replies: |
      no less than {}
      I could do it in {} at a push
      {} minimum
  longest_term:
    values: 3 years | five years | 5 years | 48 months | 60 months | 72 months | seven years | 10 years | four years | 36 months | 6 years | 84 months | two years | 24 months | eight years | 42 months
    questions: |
      What's the longest term you'd accept?
      Maximum term?
      At most how long do you want to be repaying?
      Give the longest payback period you'd like quoted.
      Term, upper limit
      What is the most time the borrower would take?
      How far would you be willing to stretch the loan?
      Within how long must it all be paid off?
    phrases: |
      over no more than {}
      {} [max|at the most]
      paid off within {}
      maximum term {}
      not dragging on past {}
    replies: |
      {} tops
      I wouldn't go beyond {}
      up to {} is ok
  purpose:
    values: new kitchen | wedding | used car | debt consolidation | home improvements | dental work | tuition fees | motorbike | roof repairs | holiday | medical bills | solar panels | loft conversion | business equipment | moving costs | boiler replacement | IVF | campervan | funeral costs | higher studies
    questions: |
      What is the loan for?
      Purpose?
      How will you use the money?
      Tell us why you're borrowing.
      What does the applicant plan to finance?
      Reason for loan
      May I ask what you intend to spend it on?
      What are you paying for?
    phrases: |
      [for|towards] the {}
      to pay for my {}
      it's going on our {}
      purpose is {}
      to [fund|finance|cover] the {}
    replies: |
      it's for the {}
      {}, mainly
      we need to pay for our {}
  occupation:
    maker: job
    questions: |
      What do you do for a living?
      Occupation?
      What's your job title?
      State your profession.
      How is the applicant employed?
      Line of work
      Could you tell me what your current role is?
      What do you work as?
    phrases: |
      I'm a {}
      I work as a {}
      {} by profession
      employed as a {}
      my job is {}
    replies: |
      I'm a {}, full time
      self-employed {}
      been a {} for ages
  applicant_name:
    maker: full_name
    questions: |
      What is your full name?
      Applicant name?
      Whose name will the loan be in?
      Type your name as it is on your ID.
      Who is borrowing?
      Borrower
      Who am I speaking with, please?
      What's the main applicant called?
    phrases: |
      my name is {}
      in the name of {}
      the borrower is {}
      this is {} [here|writing]
      {} is the applicant
    replies: |
      it's me, {}
      put it under {}
      myself {}
  guarantor_name:
    maker: full_name
    questions: |
      Who will be your guarantor?
      Guarantor's name?
      Who is co-signing?
      Name the person backing the loan.
      Who has agreed to pay if you can't?
      Co-signer
      Could I have the full name of whoever stands surety?
      Who guarantees the applicant's repayments?
    phrases: |
      with {} as guarantor
      {} will co-sign
      guaranteed by {}
      my guarantor is {}
      backed by my [uncle|mum|friend] {}
    replies: |
      my [dad|aunt|boss], {}
      {} said yes
      I've asked {} to do it
openers: |
  I'd like to apply for a loan
  can I borrow some money
  looking for a personal loan quote
  I am in need of finance, please guide
  what would you lend me
  loan application
  hi, thinking about taking out some credit
  check if I'm eligible [please|]
messages: |
  I [earn|make] {income} and want to borrow {loan_amount}
  can I get {loan_amount} on a salary of {income}?
  {income} is what I bring home, {loan_amount} is what I need
  need {loan_amount} for the {purpose}, my pay's {income}
  as a {occupation} on {income}, would I be approved for {loan_amount}
  somewhere between {shortest_term} and {longest_term} to pay it back
  no longer than {longest_term}, but I need at least {shortest_term}
  {shortest_term} minimum, {longest_term} maximum, for {loan_amount}
  {longest_term} is my limit and {shortest_term} is the fastest I could do
  quote me terms from {shortest_term} up to {longest_term}
  I'm {applicant_name} and {guarantor_name} [is my guarantor|will co-sign]
  {guarantor_name} has agreed to guarantee a loan for me, {applicant_name}
  {applicant_name} borrowing, {guarantor_name} backing it
  My father {guarantor_name} will stand surety. I require {loan_amount} for {purpose}. Regards, {applicant_name}
  put {guarantor_name} as co-signer and {applicant_name} as the main name
  any chance of {loan_amount}?
  what could I get if my wages are {income}
  I want it gone within {longest_term}
  anything shorter than {shortest_term} and I couldn't afford the payments
  would {guarantor_name} have to come in to sign as guarantor?
  [hello|hi], {applicant_name} here, about a loan
  {loan_amount} would get the {purpose} sorted
  make it {loan_amount}, {~loan_amount} won't be enough
  my income's gone from {~income} to {income}
  {~guarantor_name} backed out so {guarantor_name} is guaranteeing it
  it isn't for the {~purpose} any more, it's for the {purpose}
  max term {longest_term} rather than {~longest_term}
  I'm no longer a {~occupation}, I'm a {occupation} now
  can't clear it in {~shortest_term}, I'd need {shortest_term} at least
  I saw {~percent} advertised, does that apply to {loan_amount}?
  my rent is {~money} and I earn {income}
  my husband's a {~job} and I'm a {occupation}
  your adviser {~full_name} said to apply here for the {purpose}
  I've been a {occupation} for {~duration} if that helps
  I've got {~money} saved but need another {loan_amount} from you
  {loan_amount} {purpose} max {longest_term}
  {applicant_name}, {occupation}, income {income}
  term {shortest_term} - {longest_term}
  guarantor {guarantor_name} loan {loan_amount}
  My own bank turned me down. I'm a {occupation} with {income} coming in and never missed a bill. Can you do better?
  We've finally had the quote for the {purpose}. It means borrowing {loan_amount}, ideally for no more than {longest_term}.
  Bit embarrassing but my credit isn't great. {guarantor_name} can vouch for the repayments. It's only {loan_amount}.
  do you lend for {purpose}?
  I want to {purpose=pay off my cards} and be done inside {longest_term}
  I'm {occupation=retired} with a pension of {income}, can I still apply
empty: |
  will this affect my credit score?
  is the rate still {~percent}
  my mate borrowed {~money} from you and hated it
  can I repay early without a penalty
  I spoke to {~full_name} in the branch
  why is there a {~money} arrangement fee
  I've lived at my place for {~duration}
  what documents do you need
  not sure how much yet
  does a guarantor have to own a home?
  I had a default back in {~year}
  it's definitely not for the {~purpose}
  could I have a decision by {~date}?
  my neighbour, a {~job}, recommended you
