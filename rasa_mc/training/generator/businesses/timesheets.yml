slots:
  clock_in:
    maker: time
    questions: |
      What time did you start?
      When did you clock in?
      Start time
      Enter the time you began work.
      Time at which the shift commenced
      When did the grind get going?
      From which moment are we paying you?
      Time in?
    phrases: |
      started at {}
      clocked in {}
      on site from {}
      {} start
      I was at my post by {}
    replies: |
      got in at {}
      {} on the dot
  clock_out:
    maker: time
    questions: |
      What time did you finish?
      When did you clock out?
      End time
      Enter the time you stopped work.
      Time at which the shift ended
      When were you finally free?
      Up to which moment are we paying you?
      Time out?
    phrases: |
      finished at {}
      clocked out {}
      worked until {}
      {} finish
      I downed tools at {}
    replies: |
      left at {}
      not till {}
  break_length:
    maker: short_duration
    questions: |
      How long was your break?
      How much time did you take for lunch?
      Break
      Record your unpaid break.
      Length of rest deducted from the shift
      For how long were your feet up?
      How big a breather did you get?
      Lunch length?
    phrases: |
      with {} for lunch
      a break of {}
      {} off in the middle
      I rested for {}
      minus {} unpaid
    replies: |
      only took {}
      {} in the canteen
  overtime:
    maker: short_duration
    questions: |
      How much overtime did you do?
      How long did you work beyond your contract?
      Overtime
      Record any extra time worked.
      Time payable at the premium rate
      How far above and beyond did you go?
      By what margin did your day overrun?
      OT?
    phrases: |
      {} of overtime
      I stayed an extra {}
      {} OT
      went over my hours by {}
      claiming {} at time and a half
    replies: |
      {} on top
      an additional {}
  work_date:
    maker: past_date
    questions: |
      Which day is this entry for?
      On what date did you work?
      Work date
      Select the day to log.
      Date on which the hours were worked
      When did all this toil happen?
      Which square of the calendar are we filling?
      Day?
    phrases: |
      for {}
      I worked {}
      {} is the day to log
      my shift {}
      the entry dated {}
    replies: |
      that was {}
      {}, I forgot to log it
  project:
    values: Apollo | Riverside build | website relaunch | Northgate | ERP rollout | Project Kestrel | Harbour Bridge | Atlas phase two | school refit | Orion | Mill Lane | payments migration
    questions: |
      Which project should the time go to?
      What job were you on?
      Project
      Pick the project to charge.
      Project against which the hours are booked
      Whose budget takes the hit?
      Which engagement benefited?
      Charge to?
    phrases: |
      booked to {}
      on the {} job
      {} gets the hours
      charge it to {}
      I was assigned to {}
    replies: |
      all on {}
      {} as before
  task:
    values: testing | wiring | client meetings | code review | drafting | site survey | data entry | travel | snagging | training new starters | documentation | bug fixing
    questions: |
      What kind of work did you do?
      What task were you doing?
      Task
      Describe the activity.
      Activity performed during the logged time
      What kept you occupied?
      Where did your effort go, hands-on?
      Activity?
    phrases: |
      doing {}
      spent on {}
      {} took up the shift
      busy with {}
      the task was {}
    replies: |
      {} for the most part
      endless {}
openers: |
  I need to log my hours
  timesheet's late sorry
  can you add a time entry
  There is an error on my timecard
  forgot to punch in again
messages: |
  {clock_in} to {clock_out}, {break_length} break
  Log {work_date}: {task} on {project}.
  got away at {clock_out} having been there since {clock_in}
  {overtime} overtime and just {break_length} to eat
  lunch {break_length}, extra time {overtime}, project {project}
  I was rostered for {~time} but actually began at {clock_in}
  Can you put down {overtime} OT for {work_date}?
  those hours belong on {project}, I picked {~project} by accident
  The reader didn't take my badge when I left at {clock_out}.
  {work_date} in {clock_in} out {clock_out}
  boss, {work_date} I do {task} and finish {clock_out}, please to write
  no break at all, and {overtime} past my hours
  Why has it docked {~short_duration} when my break was {break_length}?
  meant to be {~task} but ended up on {task} the whole shift
  Apologies for the late submission. I devoted the day to {task} for {project}, commencing at {clock_in}.
  between {clock_in} and {clock_out} I was on {project}
  woke at {~time}, clocked on at {clock_in}
  commute was {~short_duration}, not claiming that, only the {overtime} overtime
  it wasn't {~past_date} I worked, it was {work_date}
  did {task=a bit of everything} till {clock_out}
  took {break_length=half an hour} for a sandwich then back to {task}
  still here lol started {clock_in} will tell you the finish later
  edit finish time: {~time} should read {clock_out}
  {project}, {task}, {overtime} over
  Nobody's approved my entry for {work_date} and I want paying
  is it ok that I stopped for {break_length} while on {project}
empty: |
  does the portal lock at {~time}?
  I did no work on {~project}
  who signs these off
  the page took {~short_duration} to load
  I was off sick {~past_date} so nothing to log
  glad I dodged {~task}
  do we round to the nearest quarter
  the canteen shuts at {~time}
