slots:
  treatment:
    values: deep tissue massage | facial | hot stone massage | manicure | pedicure | body scrub | reflexology | aromatherapy | seaweed wrap | Swedish massage | Indian head massage | mud bath | lash lift | Thai massage | reiki | back wax | prenatal massage | hammam ritual | chemical peel | float session
    many: true
    questions: |
      Which treatments would you like?
      Treatment?
      What can we pamper you with?
      Service requested
      Please choose what you'd like from our spa menu.
      What is the client having done?
      What are you booking in for?
      Tell me which therapies interest you.
    phrases: |
      for a {}
      I'm after {}
      to have the {}
      {} is what I fancy
      the service being {}
    replies: |
      I'd love a {}
      just the {} [thanks|this time]
      {} sounds heavenly
  visit_date:
    maker: date
    questions: |
      What day would you like to visit?
      Appointment date?
      Which date shall I look at in the diary?
      Day
      Please let me know the day that's best for your visit.
      On which day is the client coming?
      Select a date.
      What day are you free?
    phrases: |
      on {}
      for {}
      coming in on {}
      I'm off work on {}
      {} being my free day
    replies: |
      {} would be bliss
      I could do {}
      [try|check] {} for me
  earliest:
    maker: time
    questions: |
      What's the earliest you could start?
      Available from?
      From what time are you free?
      Earliest start
      Please tell me the soonest time you can be with us.
      Before what time should I not book the client?
      How early can you come?
      Give the start of your time window.
    phrases: |
      [not|no slot] before {}
      any time after {}
      from {} onwards
      {} at the earliest
      I'm only free from {}
    replies: |
      I can't get there until {}
      {} or later
      once the school run's done, so {}
  latest:
    maker: time
    questions: |
      What's the latest you could start?
      No later than?
      Until what time are you available?
      Latest start
      Could you tell me the last time that would still work?
      After what time is it too late for the client?
      How late can you come?
      Give the end of your time window.
    phrases: |
      no later than {}
      [sometime|anything] before {}
      {} at the latest
      starting by {}
      I'm only free until {}
    replies: |
      {} is my cutoff
      nothing past {}
      it would have to be by {}
  length:
    maker: short_duration
    questions: |
      How long a session would you like?
      Session length?
      How much time shall I set aside for you?
      Duration
      Please say how long the treatment should last.
      For how long does the client want to be booked?
      Choose a length.
      How long on the table?
    phrases: |
      lasting {}
      for {}
      about {} long
      session length {}
      block out {}
    replies: |
      {} is plenty
      let's go for {}
      I can spare {}
  first_name:
    maker: first_name
    questions: |
      Could I take your first name?
      Given name?
      What first name shall I put on the appointment?
      Client first name
      How should we greet you when you arrive?
      Tell me your forename.
      What's the guest's given name?
      Lovely, and your first name is?
    phrases: |
      first name {}
      I'm {}
      my given name's {}
      I go by {}
      it's {} writing
    replies: |
      oh sorry, I'm {}
      just {} is fine
      my name's {}
  last_name:
    maker: last_name
    questions: |
      Could I take your surname?
      Family name?
      What last name is your client record under?
      Client surname
      Please provide your last name so we can find your file.
      Spell out your surname for me.
      What's the guest's family name?
      Thank you, and your last name?
    phrases: |
      last name {}
      my surname's {}
      for [Miss|Mrs|Mr] {}
      my file is under {}
      family name {}
    replies: |
      you'll have me as {}
      {} since I got married
      it is {}
  therapist:
    maker: first_name
    questions: |
      Which therapist would you like?
      Preferred therapist?
      Who on our team do you want to see?
      Practitioner
      If you have a favourite member of staff, please give their name.
      Who should carry out the client's treatment?
      Name your masseur or beautician.
      Who shall I book you in with?
    phrases: |
      with {}
      done by {}
      if {} is working
      I'd like {} as my therapist
      in {}'s diary
    replies: |
      I always see {}
      {} was brilliant, so the same again
      is {} around?
openers: |
  I'd like to book a treatment
  [desperately|really] need some pampering
  Do you have any appointments
  can I get booked in at the spa
  Hello, I wish to schedule a session
  looking to treat myself
  any openings
  Please fix an appointment for me
messages: |
  I'm {first_name} {last_name} and I'd like a {treatment} on {visit_date}
  last name {last_name}, first name {first_name}, I've been before
  {first_name} {last_name} for {therapist} [please|if possible]
  Hi it's {first_name}, is {therapist} in on {visit_date}?
  can {therapist} fit me in? tell them it's {first_name} {last_name}
  {last_name} is the family name, {first_name} the given one
  My good name is {first_name} {last_name}, kindly book {treatment}
  {treatment} with {therapist} would be great. [Best|Many thanks], {first_name}
  anywhere between {earliest} and {latest} on {visit_date}
  no later than {latest} and no earlier than {earliest}
  I'm free from {earliest:hour} till {latest} for a {treatment}
  {latest} is the very latest I could start, {earliest} the soonest
  has to be before {latest} but after {earliest} because of the kids
  window is {earliest:hour} to {latest:hour}, I need {length}
  could {therapist} see me after {earliest} but before {latest}
  I finish work at {earliest} so any time from then
  anything up to {latest} is fine on {visit_date}
  this is Mrs {last_name}, I'd like my usual {treatment}
  {first_name} here, my shoulders are killing me, {length} please
  only {therapist} ever gets the knots out so book me with them
  don't offer me anything before {earliest}, I'm not a morning person
  the surname is {last_name} and I'm coming on {visit_date}
  swap the {~treatment} for a {treatment}
  {therapist} rather than {~first_name} please, nothing personal
  can't come on {~date} any more, is {visit_date} open?
  {~short_duration} won't be right, make it {length}
  my first name is {first_name}, you wrote {~first_name}
  I'm no longer {~last_name}, it's {last_name} now
  I said from {~time} but actually I'm free from {earliest}
  my friend {~first_name} raves about {therapist}, can I have them too
  the wedding's on {~date} so I want the {treatment} on {visit_date}
  I have a {~money} voucher to put towards {treatment}
  I live {~short_duration} away so {earliest} is the soonest I can manage
  Dr {~last_name} suggested {treatment} for me, I'm {first_name} {last_name}
  had a {~treatment} {~past_date}, now I want to try {treatment=something for sore feet}
  {treatment} {length} {visit_date}
  {last_name}, {first_name} - {treatment}
  {visit_date} after {earliest} w/ {therapist}
  {earliest}-{latest}, {length}
  It has been an awful week. I want {length} of {treatment} and total silence. {visit_date} if you can.
  Hello! I'm new to the area. My name is {first_name} {last_name} and I can come any time before {latest}.
  You cancelled on me twice. I expect {therapist} on {visit_date}, no excuses.
  I'm running a marathon soon. Would {length} be possible? I'd need to start by {latest}.
  Never been to a spa before. I thought I'd begin with {treatment}. Do I bring a towel?
  {visit_date} is my day off, what's free
empty: |
  do you provide robes and slippers
  {~first_name} on reception was so kind, please pass that on
  does the car park lock at {~time}
  my gift card runs out on {~date}, can it be extended
  should I turn up {~short_duration} early?
  is there an age limit, my niece is {~age}
  what oils do you use
  is Mrs {~last_name} still the owner
  last question, do you take cash
  I don't mind who does it
  is membership still {~money} a month
  I felt amazing after my visit {~past_date}
  are the changing rooms mixed
  can you send me the price list
