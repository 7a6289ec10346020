slots:
  payday:
    maker: day
    questions: |
      What day of the month are you paid?
      When do your wages arrive?
      Payday
      Enter the day your salary lands.
      Day of the month on which income is received
      When does your employer cough up?
      At which point are you briefly rich?
      Salary day?
    phrases: |
      I'm paid on the {}
      wages land on the {}
      the {} is payday
      money comes in on the {}
      payroll runs on the {}
    replies: |
      always the {}
      the {} unless it's a weekend
  rent_day:
    maker: day
    questions: |
      What day does your rent go out?
      When is the rent due each month?
      Rent day
      Enter the day rent is taken.
      Day of the month on which housing costs are debited
      When must you settle up for the roof over your head?
      At which point does the property owner expect a transfer?
      Rent due?
    phrases: |
      rent goes out on the {}
      the landlord collects on the {}
      the {} is rent day
      I pay for the flat on the {}
      the letting agent debits me on the {}
    replies: |
      it leaves on the {}
      the {}, by standing order
  take_home_pay:
    maker: money
    questions: |
      What is your take-home pay?
      How much do you get after tax?
      Net pay
      Give your income after deductions.
      Wages remaining once tax is withheld
      What actually reaches your pocket?
      Which figure is yours to keep?
      Take-home?
    phrases: |
      I take home {}
      {} after tax
      I clear {}
      {} net
      my wage hits the bank as {}
    replies: |
      {} once everything's deducted
      usually {} in hand
  gross_pay:
    maker: money
    questions: |
      What do you earn before tax?
      How much is your gross pay?
      Gross pay
      Give your income before deductions.
      Wages prior to any withholding
      What's the headline figure ahead of the government's slice?
      How much does your boss nominally award you?
      Pre-tax earnings?
    phrases: |
      {} before tax
      I gross {}
      on paper I earn {}
      my contract says {}
      {} pre-deductions
    replies: |
      officially {}
      {} at the top of the payslip
  cut_back_on:
    values: takeaways | coffee | streaming | clothes | nights out | taxis | vaping | the gym | online shopping | lottery tickets | beauty treatments | work lunches
    questions: |
      What would you like to spend less on?
      Where can you cut back?
      Cutback
      Pick a category to reduce.
      Spending category to be trimmed
      Which habit gets the chop?
      Where shall we tighten the belt?
      Reduce what?
    phrases: |
      cutting back on {}
      I waste too much on {}
      {} can go
      less on {}
      I could live without {}
    replies: |
      {}, sadly
      has to be {}
  protected_spend:
    values: the gym | coffee | kids' swimming | dog food | therapy | streaming | football tickets | charity giving | piano lessons | date night | books | nights out
    questions: |
      What spending do you want to keep?
      What won't you give up?
      Protected spending
      Pick a category to ring-fence.
      Spending category exempt from cuts
      Which pleasure is sacred?
      Where do you draw the line on sacrifices?
      Must-keep?
    phrases: |
      don't touch {}
      {} must stay
      I refuse to give up {}
      ring-fence {}
      leaving room for {}
    replies: |
      {}, non-negotiable
      let me keep {}
  budget_method:
    values: zero-based | cash envelopes | 50/30/20 | pay yourself first | jam jars | weekly allowance | kakeibo | separate pots | a simple spreadsheet | cash stuffing | daily limit | round-ups
    questions: |
      Which budgeting method do you want?
      How would you like your budget organised?
      Method
      Choose a budgeting system.
      Technique by which income is allocated
      What approach fits the way your brain works?
      How shall we carve things up?
      Budget style?
    phrases: |
      using {}
      I'd like to try {}
      {} as the method
      base the plan on {}
      organised as {}
    replies: |
      {} sounds doable
      let's give {} a go
openers: |
  I always run out before payday
  help me make a budget
  where does my money go??
  I'd like to plan next month's spending
  skint again, need a plan
messages: |
  Paid on the {payday}, rent on the {rent_day}.
  rent's taken on the {rent_day} but nothing comes in till the {payday}
  {gross_pay} gross, {take_home_pay} net
  I only see {take_home_pay} of my {gross_pay} salary
  cut {cut_back_on}, keep {protected_spend}
  You can pry {protected_spend} from my cold dead hands, but {cut_back_on} I'll drop
  Set up {budget_method} for a take-home of {take_home_pay}
  new job so wages come on the {payday} now, used to be the {~day}
  phone bill is the {~day} and rent the {rent_day}
  {~budget_method} never stuck, can we do {budget_method}
  my salary after the tax is {take_home_pay}, it come every {payday}
  Blew {~money} on {cut_back_on} last month, that has to stop!
  no idea what I net, the offer letter says {gross_pay} before tax
  Is there any way to balance this without losing {protected_spend}?
  your app put {~money} as my net pay when it's {take_home_pay}
  I should be grateful for a plan built on {budget_method}, bearing in mind that my landlady is paid on the {rent_day}.
  broke by the {~day} every month and payday isnt until the {payday}
  {take_home_pay} in hand, payday {payday}, rent {rent_day}, trim {cut_back_on}
  my flatmate grosses {~money}, I gross {gross_pay}
  we get paid on the {payday=last Friday} of the month
  sacrifice {cut_back_on} so there's enough for {protected_spend}
  need to rein in {cut_back_on=little treats at lunchtime}
  does {budget_method} work on {gross_pay} pre-tax? want to use it
  I don't buy {~cut_back_on} anyway, {cut_back_on} is where I overspend
  landlord moved collection from the {~day} to the {rent_day}
  clear {take_home_pay} and {protected_spend} stays whatever happens ok
empty: |
  is premium {~money} a year?
  my birthday's on the {~day}
  {~budget_method} is not for me
  can the app read my bank feed
  everything is so expensive lately
  found {~money} in an old coat
  my cousin writes a blog about {~protected_spend}
  food prices rose {~percent} they say
