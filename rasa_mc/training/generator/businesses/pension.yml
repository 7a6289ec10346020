slots:
  own_rate:
    maker: percent
    questions: |
      How much of your pay do you put in?
      Your contribution?
      Enter the employee rate.
      What share of salary would you like to save?
      Member rate
      What percentage does the member pay?
      What comes out of your own wages?
    phrases: |
      I [pay|put] in {}
      {} from my salary
      my share is {}
      employee rate {}
    replies: |
      {} of my pay
      I can manage {}
  employer_rate:
    maker: percent
    questions: |
      How much does your employer put in?
      Company match?
      Enter the employer rate.
      What does your work add?
      Employer share
      What percentage does the firm contribute?
      How much is paid in on your behalf?
    phrases: |
      work adds {}
      employer [pays|matches] {}
      {} from the company
      the firm's share is {}
    replies: |
      they do {}
      {} according to HR
  age_now:
    values: 34 | 38 | 41 | 43 | 45 | 47 | 49 | 52 | 53 | 54 | 29 | 57 | fifty | forty two
    questions: |
      How old are you?
      Current age?
      Enter your age today.
      May I ask your age?
      Age now
      How old is the member?
      What age were you last birthday?
    phrases: |
      I'm {} [now|years old]
      aged {}
      just turned {}
      currently {}
    replies: |
      {} last birthday
      I'm {}
  retire_age:
    values: 55 | 58 | 60 | 62 | 63 | 64 | 65 | 66 | 67 | 68 | 70 | sixty | sixty five
    questions: |
      At what age do you want to retire?
      Retirement age?
      Enter your target age.
      How old will you be when you stop work?
      Planned pension age
      When does the member intend to draw benefits?
      What age are you aiming to finish at?
    phrases: |
      retiring at {}
      stopping work at {}
      drawing it from age {}
      working until I'm {}
    replies: |
      {} with luck
      hoping for {}
  fund:
    values: global equity | ethical fund | cash fund | gilts | target date 2045 | balanced growth | Sharia fund | index tracker | corporate bonds | emerging markets | cautious portfolio | property fund
    questions: |
      Which fund do you want?
      Investment choice?
      Pick where to invest.
      Where should your savings go?
      Fund
      What has the member chosen to invest in?
      How would you like the pot invested?
    phrases: |
      invested in {}
      put it in {}
      fund choice {}
      going with {}
    replies: |
      {} sounds right
      all into {}
  nominee:
    maker: full_name
    questions: |
      Who should inherit your pension?
      Beneficiary?
      Name your nominee.
      Who gets the pot if you die?
      Expression of wish
      Whom has the member nominated?
      Who would you like death benefits paid to?
    phrases: |
      leaving it to {}
      [beneficiary|nominee] {}
      {} should inherit
      nominating {}
    replies: |
      my partner {}
      {} gets the lot
  lump_sum:
    maker: money
    questions: |
      How much do you want as a lump sum?
      Cash amount?
      Enter the one-off withdrawal.
      What would you like to take up front?
      Lump sum
      How much is the member cashing in?
      What sum shall we release?
    phrases: |
      taking {} as cash
      a lump sum of {}
      withdrawing {}
      {} up front
    replies: |
      about {}
      {} would clear my debts
openers: |
  question about my pension
  I'd like a retirement forecast
  need to update my [plan|scheme] details
  am I saving enough
  help with my workplace pot please
messages: |
  I pay {own_rate} and work pays {employer_rate}
  company chips in {employer_rate} on top of my {own_rate}
  {own_rate} me, {employer_rate} them, {fund}
  I'm {age_now} and want out at {retire_age}
  is {retire_age} realistic for someone who's {age_now}?
  {age_now} now, retire {retire_age}, lump {lump_sum}
  Turned {age_now} and panicking. Only saving {own_rate}. Can I still finish at {retire_age}?
  {employer_rate} is the boss's bit and {own_rate} is mine
  superannuation is at {retire_age} and my present age is {age_now}
  raise my payments from {~percent} to {own_rate}
  take {~full_name} off and put {nominee} on as beneficiary
  move out of {~fund} into {fund}
  can't afford to go at {~retire_age}, so {retire_age}
  pot's worth {~money}, I'd like {lump_sum} of it
  my husband is {~age_now}, I'm {age_now}
  inflation is {~percent} and my employer only gives {employer_rate}
  nominee {nominee}, {fund}
  how much tax if I pull out {lump_sum}
  {nominee} should get it if anything happens to me
  is {fund} too risky at my age, {age_now}? I've chosen it
  payslip shows {own_rate} deducted
  Saw my adviser {~full_name}. We settled on {fund}. I'll take {lump_sum} at {retire_age}.
  has the firm's {employer_rate} actually been paid in
  {lump_sum} to me now, and the rest to {nominee} when I'm gone
  switch me to {fund=something low risk} until I retire at {retire_age}
  I plan on grafting till {retire_age}
empty: |
  is the annual fee {~percent}
  my dad worked until {~retire_age}
  what's an annuity
  statement shows a balance of {~money}
  I've got two old pots somewhere
  {~full_name} from payroll sent me
  why did it drop {~period}
  can I opt out
