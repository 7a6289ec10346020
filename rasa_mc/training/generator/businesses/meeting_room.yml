slots:
  room:
    values: boardroom | Oak Room | Conference B | training suite | huddle pod | Everest | Turing Room | auditorium | Skyline Suite | fishbowl | library | Studio West | atrium | executive lounge | Darwin | garden room | seminar hall
    questions: |
      Which room would you like?
      Room name?
      Where do you want to hold the meeting?
      Pick a space.
      Preferred room
      Is there a particular room you have in mind, and if so which?
      Which space is the organiser asking for?
      What room shall I reserve?
    phrases: |
      in the {}
      we'd like the {}
      {} if it's free
      room wanted is {}
      [preferably|ideally] the {}
    replies: |
      the {} [please|if poss]
      we usually have the {}
      {} would do nicely
  meeting_date:
    maker: date
    questions: |
      What day is the meeting?
      Date?
      For which date do you need the space?
      Tell me the day to reserve.
      Booking date
      On what day will the session take place?
      Which day should I check in the calendar?
      Could you give me the date of your event?
    phrases: |
      on {}
      for {}
      the meeting is on {}
      {} is the day
      it's happening {}
    replies: |
      we've settled on {}
      {} works for everyone
      [try|check] {}
  start_time:
    maker: time
    questions: |
      What time does the meeting start?
      From when?
      When do you need to get into the room?
      Enter the start time.
      Begins at
      At what hour will people arrive?
      When should the reservation begin?
      What time are you kicking off?
    phrases: |
      [starting|beginning] at {}
      from {}
      {} start
      we kick off at {}
      need to be in by {}
    replies: |
      {} sharp
      people turn up at {}
      let's say {}
  end_time:
    maker: time
    questions: |
      What time will you finish?
      Until when?
      When will the room be free again?
      Enter the end time.
      Ends at
      By what hour will the group have left?
      When should the reservation run to?
      What time do you expect to wrap up?
    phrases: |
      [until|till] {}
      {} finish
      wrapping up at {}
      we'll be out by {}
      ending {}
    replies: |
      should be done by {}
      {} unless we overrun
      hard stop at {}
  in_person:
    maker: count
    questions: |
      How many people will be in the room?
      Seats needed?
      How many are attending in person?
      Give the on-site headcount.
      Physical attendees
      How many chairs should we put out?
      What number of participants will actually be in the building?
      How many are coming face to face?
    phrases: |
      {} in person
      seating for {}
      {} of us in the room
      {} [on site|coming in]
      we need {} chairs
    replies: |
      {} round the table
      {} including me
      there'll be {} of us
  remote:
    maker: count
    questions: |
      How many people will join remotely?
      Dial-ins?
      How many are attending online?
      Give the number of virtual participants.
      Remote attendees
      How many will be on the video link?
      What number of colleagues are calling in from elsewhere?
      How many need a joining link?
    phrases: |
      {} [dialling in|joining remotely]
      {} on [Zoom|Teams|video]
      plus {} online
      remote headcount {}
      {} calling from home
    replies: |
      {} on the call
      maybe {}
      just {} from the other office
  equipment:
    values: projector | whiteboard | flip chart | HDMI cable | speakerphone | lectern | wireless microphone | big screen | hearing loop | marker pens | extension lead | clicker | USB-C adapter | PA system | sticky notes | tripod | pinboard
    many: true
    questions: |
      What equipment do you need?
      Any AV kit?
      What should we set up for you?
      List the extras required.
      Equipment
      Which facilities does the presenter want?
      Is there any gear you'd like us to provide?
      What has to be in there when you arrive?
    phrases: |
      with a {}
      we'll need a {}
      please set up the {}
      {} required
      must have a {}
    replies: |
      just a {}
      {} and that's it
      a {} would be handy
  cost_centre:
    maker: code
    questions: |
      Which cost centre should be charged?
      Budget code?
      What account does this get billed to?
      Enter your department's charge code.
      Cost center
      Could I have the code for the internal recharge?
      Against which code is the organiser booking?
      What's the billing reference for your team?
    phrases: |
      [charge|bill] it to {}
      cost [centre|center] {}
      our budget code is {}
      {} is the charge code
      recharge to {}
    replies: |
      stick it on {}
      finance says {}
      use {}
openers: |
  I need a meeting room
  any rooms going?
  Could I reserve a space for a workshop
  [hi|hello], room booking please
  looking for somewhere to hold interviews
  Please block a room for our review
  we've got clients coming and nowhere to put them
  book me a room
messages: |
  is the {room} free {meeting_date} from {start_time} to {end_time}?
  we finish at {end_time} and start at {start_time}
  {start_time} start, {end_time} finish, {in_person} in the room
  anything between {start_time:hour} and {end_time} on {meeting_date}
  need it till {end_time}, we'd arrive about {start_time}
  Please block the {room} {start_time:hour} to {end_time:hour}
  out by {end_time} I promise, if you let us in at {start_time}
  workshop [opens|begins] {start_time} and runs through {end_time}, we'll want a {equipment}
  {in_person} in person and {remote} online
  {remote} are dialling in, the other {in_person} will be there
  hybrid meeting {meeting_date}, on site {in_person}, remote {remote}
  links for {remote} people and chairs for {in_person} please
  would the {room} fit {in_person}? another {remote} join by video
  {remote} working from home so only {in_person} need seats
  {in_person} of us round a table talking to {remote} on screen, so we need a {equipment}
  can we keep the {room} until {end_time}
  kick-off is {start_time}, no idea how long it'll go
  somewhere that seats {in_person}
  I've {remote} people phoning in so the {equipment} has to work
  we're overrunning, extend to {end_time} [pls|please]
  could you unlock it for {start_time}?
  it's just me talking to {remote} folks over Zoom on {meeting_date}
  not the {~room}, it's freezing, give us the {room}
  push the start from {~time} to {start_time}
  {meeting_date} instead of {~date} please
  it's {in_person} coming in now, not {~count}
  scrap the {~equipment}, we only need a {equipment}
  {~code} is closed so charge {cost_centre}
  we won't be done by {~time}, more like {end_time}
  my train gets in at {~time} so start it at {start_time}
  we're on floor {~count}, need seats for {in_person}
  last time we had the {~room}, can we try the {room}
  report's due {~date} so we have to meet on {meeting_date}
  booking {~code} should be billed to {cost_centre}
  I'm bringing my own {~equipment} but could use a {equipment}
  {room} {meeting_date} {start_time}-{end_time}
  {in_person} pax, {equipment}, cc {cost_centre}
  {meeting_date}, {in_person} onsite {remote} virtual
  {room} w/ {equipment}
  The auditors are visiting on {meeting_date}. They'll want the {room} from {start_time}. Sorry for the faff.
  Someone nicked our room again. Find me one for {in_person} people until {end_time}, and lock it this time.
  Greetings. We are conducting a training on {meeting_date}. Kindly arrange {equipment} and debit {cost_centre}.
  I forget what it's called. The {room=corner one with sofas}, is it free {meeting_date}?
  My director asked me to sort this. Our code is {cost_centre}. Do you have a {equipment}?
  {meeting_date} is the all-hands, what's available
empty: |
  does reception close at {~time}?
  I left my scarf in the {~room} on {~past_date}
  are there {~count} lifts or just the one
  how far ahead can I book
  we don't need a {~equipment}
  is the wifi password still {~code}
  {~full_name} normally does this for me
  not sure of numbers yet
  is it really {~money} if we cancel late?
  anywhere but the {~room}
  can visitors park on site
  {~date} is no good
  I've been bumped {~count} times this year
  where do I find my cost centre
