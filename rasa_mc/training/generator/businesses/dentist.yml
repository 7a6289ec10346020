slots:
  given_name:
    maker: first_name
    questions: |
      What's the patient's first name?
      Given name?
      Please enter your forename.
      What do people call you?
      first name
      Could I start with your first name?
      Just the first name of the person being seen?
      Which given name is on the record?
    phrases: |
      first name {}
      my given name is {}
      call me {}
      {} is my first name
      the patient's forename is {}
    replies: |
      it's {}
      everyone calls me {}
      {}, spelled how it sounds
  surname:
    maker: last_name
    questions: |
      And your surname?
      Last name
      Type the patient's family name.
      What surname are the records under?
      Family name?
      Would you give me your last name, please?
      Which surname should I search for?
      What is the patient's last name?
    phrases: |
      surname {}
      last name's {}
      it's under [Mr|Mrs|Ms] {}
      {} is the family name
      filed under the surname {}
    replies: |
      that's {}
      {}, my married name
      look under {}
  symptom:
    values: toothache | bleeding gums | chipped tooth | loose crown | jaw pain | swelling | sensitivity to cold | lost filling | bad breath | abscess | cracked molar | mouth ulcers | wisdom tooth pain | broken denture | throbbing | wobbly tooth
    many: true
    questions: |
      What's bothering you?
      Symptoms?
      Describe the dental problem.
      What is the patient complaining of?
      presenting complaint
      I'm sorry you're uncomfortable, what have you noticed?
      What's the matter with your teeth?
      Why do you need to be seen?
    phrases: |
      I've got {}
      about my {}
      because of {}
      the trouble is {}
      been putting up with {}
    replies: |
      {}, on the left side
      awful {}
      just some {}
  current_date:
    maker: date
    questions: |
      When is your existing appointment?
      Currently booked for?
      Tell me the date you want to move.
      Which day were you due to come?
      original date
      What date is the patient giving up?
      Could you confirm the day we have you down for now?
      Which appointment can't you make?
    phrases: |
      I'm currently down for {}
      I was due in on {}
      cancel the one on {}
      my existing slot is {}
      moving it from {}
    replies: |
      the card says {}
      it was meant to be {}
      you've got me on {}
  new_date:
    maker: date
    questions: |
      What day would you like to come instead?
      New date?
      Choose a day for the new appointment.
      When should we rebook you?
      requested date
      Which day does the patient want to be seen?
      What date would suit you better?
      When can you come in?
    phrases: |
      move it to {}
      I'd like to come on {}
      rebook for {}
      {} would suit better
      fit me in on {}
    replies: |
      anything on {}?
      I could do {}
      {} is wide open
  earliest:
    maker: time
    questions: |
      What's the earliest you can get here?
      Available from?
      Give the first time you could attend.
      From what time is the patient free?
      earliest time
      No earlier than when?
      How early in the day could you manage?
      After what time should I look?
    phrases: |
      not before {}
      any time after {}
      I'm free from {}
      {} at the earliest
      {} onwards
    replies: |
      {}, after the school run
      could be there by {}
      from {} really
  latest:
    maker: time
    questions: |
      What's the latest time you could do?
      Available until?
      State your cut-off time.
      Up to what time is the patient free?
      latest time
      No later than when?
      How late in the day would still work for you?
      Before what time must it be?
    phrases: |
      no later than {}
      it has to be before {}
      I'm free until {}
      {} at the latest
      nothing past {}
    replies: |
      {}, then I'm at work
      up to {}
      {} is pushing it but ok
  dentist:
    maker: last_name
    questions: |
      Which dentist would you like to see?
      Preferred dentist?
      Name the doctor you want.
      Who should the appointment be with?
      clinician
      Who is to treat the patient?
      Is there one of our dentists you'd rather have?
      Whose diary shall I check?
    phrases: |
      with Dr {}
      I'd like to see Dr. {}
      my dentist is Dr {}
      Doctor {} if possible
      in Dr {}'s chair
    replies: |
      I always have Dr {}
      {}, the gentle one
      Dr {} please
openers: |
  I need to see a dentist
  can I rearrange my appointment
  I'm overdue a visit
  Please give one dental appointment
  got any cancellations
  [hi|hello], is this the dental surgery
  I have to change my booking
  need my teeth looked at
messages: |
  move my appointment from {current_date} to {new_date}
  could I have {new_date} instead of {current_date}
  can't make my {current_date} slot, is {new_date} free?
  anything between {earliest} and {latest} on {new_date}
  before {latest} but after {earliest} [please|ideally]
  {given_name} {surname} here, I've got {symptom}
  surname's {surname}, first name {given_name}
  this is [Mrs|Mr] {surname} wanting Dr {dentist}
  Dr {dentist} asked to see me again, it's {given_name} {surname}
  Kindly prepone my {current_date} appointment to {new_date}
  {earliest} is the soonest I can arrive and {latest} is my cut-off
  {new_date} is what I want, {current_date} is what I've been given
  I'm free {earliest:hour} to {latest} if Dr {dentist} is
  shift the {current_date:day} to the {new_date:day_of_month} for me
  booking for my son {given_name}, last name {surname}
  something's come up and I'll miss my visit on {current_date}
  can you see me {new_date}? {symptom} is keeping me awake
  I don't finish work till {earliest}
  must be out the door by {latest}
  hi it's {given_name}, I have {symptom} again
  you'll find me under {surname}
  is Dr {dentist} taking patients
  not Dr {~last_name}, I want Dr {dentist}
  my surname changed from {~last_name} to {surname}
  I said after {~time} but make it after {earliest}
  no {~symptom}, only {symptom}
  you offered {~date} which I can't do, so {new_date}
  it's {given_name}, you keep calling me {~first_name}
  latest I can do is {latest}, not {~time}
  woke at {~time} with {symptom}
  I go on holiday {~date} so need seeing on {new_date}
  {~first_name} on reception said Dr {dentist} could help
  my train gets in at {~time} so {earliest} onwards
  my wife had {~symptom} and now I've got {symptom}
  {surname}, {given_name}. {symptom}
  {current_date} -> {new_date}
  Dr {dentist} {new_date} after {earliest}
  {earliest} - {latest} only
  I bit on an olive stone. Now there's {symptom}. Anything on {new_date} before {latest}?
  So sorry to mess you about. I'm booked on {current_date} but my car's off the road. The name is {given_name} {surname}.
  I'm a very nervous patient. Dr {dentist} is the only one I trust. I can come any time from {earliest}.
  You've cancelled on me twice. I'm not waiting for my {current_date} slot with {symptom}. Get me in {new_date}.
  the thing is {symptom=it hurts to chew}
empty: |
  do you take my insurance
  has Dr {~last_name} retired?
  I rang at {~time} and got the machine
  no {~symptom} thankfully
  is a check-up still {~money}
  my last x-ray was in {~year}
  can I eat beforehand
  say thanks to {~first_name} at the desk
  my policy renews on {~date}
  is there step-free access
  I floss {~frequency}, honest
  I'll check my diary first
  one question, do you offer sedation
  sat in your waiting room for {~short_duration} last time
