slots:
  visit_date:
    maker: date
    questions: |
      What day would you like to visit?
      Date of visit
      Which date are the tickets for?
      Select a date.
      On what day is the visitor coming?
      Date?
      Could you tell me the day you plan to join us?
      For which day?
    phrases: |
      on {}
      for {}
      visiting on {}
      valid {}
      we're coming {}
    replies: |
      we're in town {}
      {} I think
      hoping for {}
  entry_time:
    maker: time
    questions: |
      What time would you like to enter?
      Entry slot?
      Choose an admission time.
      What time will you arrive?
      Time
      Which timed slot is the ticket for?
      At what time may we expect your group?
      What time does the visit begin?
    phrases: |
      at {}
      with entry at {}
      arriving [at|about] {}
      the {} admission
      going in at {}
    replies: |
      {} would be lovely
      probably {}
      the {} one
  visitors:
    maker: count
    questions: |
      How many people are visiting?
      Number of visitors
      How many tickets?
      Tell me the size of your party.
      How many will be coming altogether?
      Total people?
      How many admissions does the customer need?
      For how many guests shall I reserve?
    phrases: |
      for {} [people|visitors]
      {} tickets
      we are {}
      a group of {}
      {} of us in total
    replies: |
      {} altogether
      there'll be {}
      {} tickets please
  name:
    maker: full_name
    questions: |
      What name should go on the tickets?
      Full name
      Who is the lead visitor?
      Please state your name.
      Under what name was it reserved?
      Name?
      May I ask who is booking?
      What is the ticket holder called?
    phrases: |
      under the name {}
      I'm {}
      lead visitor {}
      booked by {}
      name: {}
    replies: |
      my name's {}
      they're under {}
      {} is the name
  audio_guides:
    maker: count
    questions: |
      How many audio guides would you like?
      Audio guides?
      Number of headsets
      Tell me how many handsets to put aside.
      How many audio guides does the party need?
      How many headsets shall I add?
      Audio guide quantity
      You need how many listening devices?
    phrases: |
      with {} audio guides
      plus {} headsets
      add {} audio guides
      {} handsets as well
      and headsets for {}
    replies: |
      {}, we can share
      {} headsets is fine
      put {} aside
  exhibition:
    values: Ancient Egypt | Dinosaurs | Viking Voyages | Impressionists | Space Race | Mughal Miniatures | Deep Sea | Pop Art | Roman Britain | Samurai | Ice Age | Silk Road | Wildlife Photography | Pompeii | Modern Sculpture | Age of Steam
    questions: |
      Which exhibition do you want to see?
      Exhibition?
      Name the show you're interested in.
      What are you coming to see?
      Which gallery is the ticket for?
      Special exhibit
      Which of our displays would you most like to visit?
      What exhibit did the visitor choose?
    phrases: |
      to see {}
      for the {} [exhibition|exhibit|show]
      including the {} gallery
      we're keen on {}
      with access to {}
    replies: |
      the {} one
      mainly {}
      {}, everyone's talking about it
  email:
    maker: email
    questions: |
      Where should we email the tickets?
      Email?
      Enter your email address.
      What's the best email for you?
      Contact email
      Which address should the e-tickets go to?
      What is the visitor's email?
      Could I have an email for the confirmation?
    phrases: |
      send them to {}
      my email is {}
      confirmation to {}
      email {}
      reach me at {}
    replies: |
      use {}
      {} is best
      it's {}
openers: |
  I'd like museum tickets
  can you find my reservation
  we want to plan a visit
  I have to cancel our visit
  [hello|hi there], can I change my tickets
  need to book admission
  just confirming our entry
  please reserve a visit for us
messages: |
  {visitors} tickets and {audio_guides} audio guides for {visit_date}
  {audio_guides} headsets please, though there are {visitors} of us
  we're a party of {visitors}, only {audio_guides} want the audio guide
  my order should show {visitors} admissions with {audio_guides} handsets, name {name}
  audio guides {audio_guides}, visitors {visitors}
  how much for {visitors} people into {exhibition} with {audio_guides} headsets
  refund the {audio_guides} audio guides and all {visitors} tickets please
  {visitors} coming at {entry_time}, {audio_guides} needing headsets
  can {audio_guides} handsets be shared among {visitors} students
  {name} here, I've got {visitors} tickets and want {audio_guides} audio guides added
  could you keep {audio_guides} headsets at the desk for {entry_time}
  is {exhibition} sold out for {visitors} people
  I reserved {visitors} places on {visit_date}, are they confirmed?
  please cancel the tickets in the name of {name}
  do I have a booking for {visit_date}? it'd be under {name}
  resend my {exhibition} tickets to {email}
  we hold {entry_time} tickets and can no longer come
  swap our {~time} entry for {entry_time}
  trains are on strike {~date} so we'd like to come {visit_date} instead
  I meant {exhibition}, not {~exhibition}
  change it from {~count} people to {visitors}
  {~email} is dead, use {email}
  the tickets say {~full_name} but should say {name}
  {visit_date} please, I clicked {~date} by mistake
  our coach gets in at {~time}, so entry at {entry_time}
  loved {~exhibition} last year, now I want to see {exhibition}
  bought them {~past_date}, they're for {visit_date}, nothing's arrived
  mum is {~age} and would love {exhibition}, {visitors} tickets
  I spoke to {~first_name} about cancelling. My name is {name}.
  we're driving from {~city} on {visit_date} to visit you
  {exhibition} {visit_date} {entry_time} x{visitors}
  {name} / {email}
  booking check: {name}, {visit_date}, {entry_time}
  Dear team, I booked for {visitors} on {visit_date}. Sadly we must cancel. Yours, {name}
  I teach an evening class. We'd like to see {exhibition} on {visit_date}. Is {entry_time} quiet?
  The QR code won't load! We're due in at {entry_time}. Email is {email}.
  can my visit be postponed to {visit_date}
  kindly prepone our slot to {entry_time}, booking is of {name}
  {visit_date} at {entry_time}, is that what you have for me?
  I'm {name}, what time are we meant to turn up
  any space for {visitors} around {entry_time} on {visit_date}
  drop my {visit_date} reservation
  {email} is where the cancellation receipt should go
  wondering whether {exhibition} is included in my ticket
  move everything under {name} to {visit_date} at {entry_time}
empty: |
  is there a lift to floor {~count}
  was the building really opened in {~year}
  I left a scarf there {~past_date}
  is membership still {~money}
  do you have anything painted by {~full_name}
  can I take photos
  would {~short_duration} be enough to see it all
  are tickets refundable
  we can't come {~date}, I'll get back to you
  my daughter's {~age}, will she be bored
  no interest in {~exhibition}
  one of the links on your site is broken
  does the audio guide come in {~language}
  how do I alter a booking
