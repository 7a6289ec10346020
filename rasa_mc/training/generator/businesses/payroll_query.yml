slots:
  paid_amount:
    maker: money
    questions: |
      How much were you actually paid?
      Amount received?
      What landed in your account?
      Enter the net figure on your payslip.
      What did the employee get?
      Actual pay
      Could you tell me the sum that came through?
    phrases: |
      I [only|] got {}
      {} went into my bank
      the payslip shows {} net
      you paid me {}
    replies: |
      a measly {}
      bank says {}
  expected_amount:
    maker: money
    questions: |
      How much should you have been paid?
      Amount expected?
      What do you reckon the right total is?
      Enter the pay you were due.
      What was the employee expecting?
      Correct pay
      By your own calculation, what ought it to have come to?
    phrases: |
      it should [be|have been] {}
      I was expecting {}
      my usual take-home is {}
      the right total is {}
    replies: |
      I make it {}
      {} going by my contract
  hours_worked:
    maker: count
    questions: |
      How many extra hours did you work?
      Overtime worked?
      What overtime is on your timesheet?
      State the additional hours you put in.
      How much overtime did the employee clock?
      Hours claimed
      Please tell me how many hours you did beyond your contract.
    phrases: |
      I [did|worked] {} hours overtime
      timesheet has {} extra hours
      clocked {} additional hours
      stayed on for {} hours
    replies: |
      I put in {} altogether
      {} by my diary
  hours_paid:
    maker: count
    questions: |
      How many overtime hours were paid?
      Hours credited?
      How many hours does the payslip list?
      Give the number of hours payroll processed.
      For how many hours was the employee compensated?
      Paid hours
      Could you check how many of the hours made it onto the slip?
    phrases: |
      only {} hours were paid
      the slip lists {} hours
      credited with {} hours
      payroll processed {} hours
    replies: |
      they counted {}
      just {} on there
  deduction:
    values: pension contribution | student loan | union dues | National Insurance | income tax | provident fund | cycle scheme | health premium | uniform charge | salary advance | wage garnishment | 401k | parking levy
    questions: |
      Which deduction are you querying?
      Deduction?
      What was taken out that looks wrong?
      Name the withholding in dispute.
      Which item does the employee contest?
      Payslip line
      Is there a particular deduction you'd like explained?
    phrases: |
      the {} looks wrong
      I'm [querying|disputing] the {}
      too much taken for {}
      docked twice for {}
    replies: |
      the line marked {}
      {} mainly
  pay_month:
    maker: month
    questions: |
      Which month's pay is affected?
      Pay period?
      What payslip is this about?
      Tell me the month in question.
      In which pay run did the error occur?
      Salary month
      Which month would you like us to look into?
    phrases: |
      on my {} payslip
      in the {} pay run
      for {} salary
      {} wages are affected
    replies: |
      the {} one
      it went wrong in {}
  payroll_number:
    maker: digits
    questions: |
      What's your payroll number?
      Employee ID?
      Which staff number is on the slip?
      Type your works number.
      What is the employee's personnel number?
      Staff no.
      May I take your payroll reference to find your record?
    phrases: |
      payroll [number|no] {}
      my employee ID is {}
      staff ref {}
      I'm {} on the payroll system
    replies: |
      top of the slip says {}
      should be under {}
openers: |
  my pay is wrong
  got a question about my payslip
  I think I've been underpaid
  There is a discrepancy in my salary
  who do I talk to about wages
messages: |
  got {paid_amount} [instead of|rather than] {expected_amount}
  I was due {expected_amount} and you sent {paid_amount}
  {paid_amount} came in, {expected_amount} is what my contract says
  worked {hours_worked} hours extra, paid for {hours_paid}
  why only {hours_paid} hours on the slip when I did {hours_worked}?
  {hours_paid} of my {hours_worked} overtime hours got paid in {pay_month}
  I think you overpaid me, I normally get {expected_amount} but this was {paid_amount}
  {hours_worked} hours clocked and {hours_paid} credited, staff number {payroll_number}
  shouldn't {pay_month} be {expected_amount}? I'm seeing {paid_amount}
  how am I meant to live on {paid_amount}
  none of the {hours_worked} hours I stayed late are showing
  HR promised {expected_amount} for {pay_month}
  slip has {hours_paid} overtime hours, need to check my diary
  {~month} was fine, it's {pay_month} that's off
  not the {~deduction}, I mean the {deduction}
  oops my ID is {payroll_number} not {~digits}
  I said I received {~money} but it was actually {paid_amount}
  my rent is {~money} and I've been paid just {paid_amount}
  I opted out in {~month} yet {deduction} still came off in {pay_month}
  ticket {~code} went nowhere, employee {payroll_number}, please chase
  {payroll_number} {pay_month} {deduction} query
  expected {expected_amount} actual {paid_amount}
  Dear team, my {pay_month} salary is credited as {paid_amount}. Kindly explain the {deduction}. Emp code {payroll_number}.
  We were short staffed so I did {hours_worked} extra hours. Payroll counted {hours_paid}. Not impressed.
  Just opened my slip. What on earth is {deduction=misc adjustment}?
  {deduction} has doubled [for no reason|again], can someone look
empty: |
  when is payday
  is the mileage rate still {~money}
  I joined in {~month}, where are old slips kept
  does a correction take {~duration}
  heard we're getting a {~percent} rise
  I've called {~count} times already
  can't open the pdf
  is {~phone} the payroll line
