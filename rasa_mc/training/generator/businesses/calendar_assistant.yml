slots:
  title:
    values: budget review | Coffee catch-up | dentist | Sprint Planning | school play | lunch with the team | yoga | Q3 kickoff | piano lesson | book club | Focus time | boiler service | Back to School | design crit | pub quiz
    questions: |
      What should I call the event?
      Event title
      Give the entry a name.
      Which appointment is this about?
      What is the meeting called?
      How would you like it to read in your diary?
      Name of the user's event?
    phrases: |
      [called|named] {}
      titled {}
      with {} as the heading
      and label it {}
    replies: |
      just put {}
      {} will do as a name
  organiser:
    maker: first_name
    questions: |
      Who is hosting?
      Organiser
      Whose meeting is it?
      Tell me who runs the event.
      Who will be in the chair?
      Which person should be shown as the host?
      Who's leading it?
    phrases: |
      hosted by {}
      with {} chairing
      make {} the organiser
      {} is running it
    replies: |
      {} is in charge
      it's {} this time
  invitee:
    maker: first_name
    questions: |
      Who should I invite?
      Guest?
      Name the person to send the invitation to.
      Who else is attending?
      Whom would you like added as an attendee?
      Who gets the invite?
      Participant to add
    phrases: |
      and invite {}
      with {} as a guest
      send the invite to {}
      {} should attend
    replies: |
      only {}
      ask {} along
  start:
    maker: time
    questions: |
      When does it start?
      Start time
      What time should the event begin?
      From what time?
      Tell me when it kicks off.
      At what hour shall I begin the entry?
      Begins at?
    phrases: |
      starting at {}
      from {}
      [beginning|kicking off] at {}
      with a {} start
    replies: |
      let's begin at {}
      {} sharp
  end:
    maker: time
    questions: |
      When does it finish?
      End time
      Until when?
      What time will you be done?
      Give me the finishing time.
      How late should I block the diary?
      Ends at?
    phrases: |
      [until|till] {}
      ending at {}
      wrapping up by {}
      with a {} finish
    replies: |
      should be over by {}
      {} at the latest
  alert:
    maker: short_duration
    questions: |
      How long before should I remind you?
      Reminder lead time
      How much warning do you want?
      How far ahead should the alert fire?
      Set the advance notice.
      How early do I nudge you?
      Alert offset?
    phrases: |
      remind me {} before
      with {} of warning
      ping me {} ahead
      alert {} prior
    replies: |
      {} beforehand
      give me {}
  calendar:
    values: Work | Personal | Family | Kids | Side Project | Team Events | Health | Uni | Shared | Church | Travel | On Call
    questions: |
      Which calendar does it go in?
      Calendar name
      Where should I save the event?
      Pick a calendar.
      Which of your diaries is this for?
      Under which calendar shall I file it?
      Target calendar?
    phrases: |
      in my {} calendar
      on the {} diary
      saved under {}
      use calendar {}
    replies: |
      the {} one
      stick it in {}
openers: |
  [Create|Add] an event
  put something in my diary
  set up a meeting
  block out some time
  I need a new appointment
messages: |
  [schedule|book] {title} from {start} to {end}
  {organiser} is hosting {title}, invite {invitee}
  invite {invitee} to the thing {organiser} is running
  block {start:hour} till {end} for {title}
  we finish at {end} and begin at {start}, put that in {calendar}
  {start} start, {end} finish, and buzz me {alert} before
  add {invitee} as a guest and leave {organiser} as host
  {organiser} will chair and {invitee} is just listening in
  Kindly keep me busy until {end}. It commences at {start}. Subject is {title}.
  [extend|stretch] {title} to {end}
  get {invitee} on the invite [please|]
  hand hosting over to {organiser}
  {title} kicks off at {start}
  push the start from {~start} to {start}
  rename {~title} to {title}
  don't invite {~first_name}, I meant {invitee}
  put it in {calendar} rather than {~calendar}
  it lasts {~short_duration}, warn me {alert} ahead
  {~first_name} is off sick so {organiser} will lead
  my train gets in at {~time} so start it at {start}
  {title} {start} {calendar} calendar
  new event {title}, alert {alert}
  I keep forgetting things. Add {title} to my {calendar} calendar and shout {alert} early.
  Right, one more. Call it {title=Plan the move}. {invitee} needs to be asked.
  can you pop {title} in the diary?
  {alert} notice is plenty for {title}
empty: |
  am I free at all?
  {~first_name} says this app is slow
  why is the clock showing {~time}?
  syncing took {~short_duration}
  how do I share a calendar
  don't invite anybody yet
  my entries from {~year} have vanished
  turn on week numbers
