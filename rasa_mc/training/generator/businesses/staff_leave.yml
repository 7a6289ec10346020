slots:
  leave_type:
    values: annual leave | sick leave | PTO | maternity leave | paternity leave | unpaid leave | compassionate leave | study leave | jury duty | casual leave | sabbatical | bereavement leave | time in lieu | comp off | earned leave | carer's leave | adoption leave | vacation
    questions: |
      What type of leave is this?
      Leave category?
      How should the absence be recorded?
      Please choose the kind of time off you're requesting.
      Absence type
      Which allowance does it come out of?
      What sort of leave is the employee taking?
      What shall I book it as?
    phrases: |
      as {}
      [put|mark] it down as {}
      it's {}
      under {}
      this counts as {}
    replies: |
      just [normal|regular] {}
      {} I suppose
      HR said to use {}
  first_day_off:
    maker: date
    questions: |
      When does your leave begin?
      First day off?
      From what date will you be away?
      State the start of the absence.
      Leave from
      Which is the first day we shouldn't expect you?
      When is the employee going off?
      Could you tell me the date your time off starts?
    phrases: |
      [starting|beginning] {}
      off from {}
      first day away is {}
      with effect from {}
      {} is when it starts
    replies: |
      I fly out on {} so from then
      {} onwards
      [ideally|hopefully] {}
  return_date:
    maker: date
    questions: |
      When will you be back at work?
      Return date?
      On which day do you resume duty?
      Tell me your first day back.
      Date of rejoining
      When can the team expect to see you again?
      When does the employee come back?
      What day should we put you on the rota again?
    phrases: |
      back [in|at work] on {}
      returning {}
      I will [rejoin|resume duty] on {}
      {} is my first day back
      in the office again {}
    replies: |
      you'll see me on {}
      {} all being well
      should be back {}
  days_requested:
    maker: count
    questions: |
      How many working days do you want off?
      Number of days?
      How many days should be deducted?
      Enter the total days requested.
      Days applied for
      How many days will the employee be absent?
      And that comes to how many days away?
      Please say how many days you plan to take.
    phrases: |
      for {} days
      {} working days off
      [taking|using] {} days
      deduct {} days
      I'll be out {} days in all
    replies: |
      {} days [in total|altogether]
      only {}
      {} if you skip the weekend
  days_remaining:
    maker: count
    questions: |
      How many days do you have left in your allowance?
      Current balance?
      How many unused days are on your record?
      Enter your remaining entitlement in days.
      Leave balance
      How many days has the employee still got available?
      What does the portal show as left to take?
      Do you know how many days you've got saved up?
    phrases: |
      I have {} days left
      my balance is {}
      {} days still unused
      portal shows {} remaining
      I've [accrued|banked] {} days
    replies: |
      {} left I think
      about {} days
      last I looked it was {}
  approver:
    maker: full_name
    questions: |
      Who needs to approve this?
      Line manager?
      Who do you report to?
      Name the person who signs off your leave.
      Approver
      To whom should I send the request?
      Who supervises the employee?
      May I have your boss's name?
    phrases: |
      my [manager|boss|supervisor] is {}
      {} [will approve|signs it off]
      I report to {}
      send it to {} for approval
      {} has okayed it
    replies: |
      that'd be {}
      {} is my team lead
      I'm under {} now
  cover:
    maker: full_name
    questions: |
      Who will cover for you?
      Stand-in?
      Which colleague is taking over your work while you're out?
      Name your backup.
      Handover to
      Who should people contact in your absence?
      Who is filling in for the employee?
      Please tell us who'll pick up your duties.
    phrases: |
      {} [is covering|will fill in]
      handing over to {}
      my backup is {}
      {} has my shifts
      with {} as stand-in
    replies: |
      {} kindly agreed
      I've asked {}
      [probably|most likely] {}
  staff_number:
    maker: digits
    questions: |
      What's your employee number?
      Staff ID?
      Please enter the number on your payslip.
      Which payroll number is this for?
      Personnel no.
      Can I take your badge number?
      What is the worker's ID?
      Give me your employee code so I can find your record.
    phrases: |
      [employee|staff|payroll] number {}
      my ID is {}
      emp code {}
      {} is my badge number
      staff no. {}
    replies: |
      badge says {}
      it's {}
      {} I believe
openers: |
  I want to book some time off
  need to put in a leave request
  Respected sir, I wish to apply for leave
  how do I log an absence
  [hiya|hey], I need a break from work
  can you take me off the rota for a bit
  I'm going to be away
  time off form please
messages: |
  off from {first_day_off}, back on {return_date}
  I'll be back {return_date} if I can go on {first_day_off}
  Kindly sanction {leave_type} w.e.f. {first_day_off}, I shall rejoin on {return_date}
  {first_day_off} is my first day out and {return_date} my first day in again
  away from the {first_day_off:day}, returning the {return_date:day_of_month}
  expect me in on {return_date}, I disappear {first_day_off}
  I've got {days_remaining} days left and want to use {days_requested}
  can I take {days_requested} out of my remaining {days_remaining} days?
  {days_remaining} in the bank, {days_requested} to book, as {leave_type}
  need {days_requested} days but only have {days_remaining}, is that a problem
  {approver} said yes as long as {cover} covers
  {cover} will look after my accounts and {approver} is the one to sign
  handover goes to {cover}, approval to {approver}
  my boss {approver} wants {cover} to stand in from {first_day_off}
  {cover} is doing my shifts, could you let my manager {approver} know
  doctor says I can return on {return_date}
  my {leave_type} kicks off {first_day_off}
  do my {days_remaining} unused days roll over?
  {days_requested} days off [please|pls], I'm shattered
  has {approver} approved it yet?
  put {cover} on my out of office as the contact
  won't be in again until {return_date}
  book it as {leave_type}, not {~leave_type}
  move the start from {~date} to {first_day_off}
  {~full_name} can't cover any more so {cover} will
  I asked for {~count} days but actually need {days_requested}
  flight got cancelled, back {return_date} rather than {~date}
  I don't report to {~full_name}, it's {approver}
  my balance is {days_remaining} not {~count}, your system's wrong
  wedding's on {~date} so I'd like to be off from {first_day_off}
  I did {~count} weekends in a row and I'm taking {days_requested} days
  {~full_name} got {~leave_type} no bother, so can I have {leave_type}?
  joined in {~year}, employee number {staff_number}
  op is on {~date} and I should be at my desk again by {return_date}
  with {~count} kids off school I need {days_requested} days from {first_day_off}
  {leave_type} {days_requested} days from {first_day_off}
  {staff_number}, {leave_type}, mgr {approver}
  out {first_day_off} in {return_date} cover {cover}
  emp {staff_number} bal {days_remaining}
  Sorry for the short notice. Something's come up at home and I need {leave_type} starting {first_day_off}. {cover} knows where everything is.
  The portal keeps logging me out. Staff number's {staff_number}. Can you just put {days_requested} days through?
  I submitted this ages ago and heard nothing. Please nudge {approver} to approve it. I leave on {first_day_off}!
  Hope you're well. I'd like {leave_type=a career break}, coming back on {return_date}.
  We're finally moving house. I reckon {days_requested} days will do it.
  am I eligible for {leave_type}? ID {staff_number}
empty: |
  is {~date} a public holiday?
  does the leave year still reset in {~month}
  {~full_name} in HR told me to use this chat
  how much notice do I have to give
  there are only {~count} of us on the team
  I don't want {~leave_type}
  nobody's agreed to cover yet
  I sent the form on {~past_date}
  can't find my staff number anywhere
  is HR still on {~phone}?
  do half days count
  my colleague took {~count} days without even asking
  I've been with the firm since {~year}
  payday is {~date} right?
