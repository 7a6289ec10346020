slots:
  first_name:
    maker: first_name
    questions: |
      What is the patient's first name?
      First name?
      Could I take your given name, please?
      Forename
      Enter your first name as it appears on your records.
      What should I call you? Just the first name is fine.
      And your Christian name?
      Let's start with your first name.
    phrases: |
      [my |]first name is {}
      forename {}
      given name {}
      you can call me {}
      {} is my first name
    replies: |
      [it's|I'm] {}
      {}, spelt the usual way
      just put {}
      everyone calls me {}
  last_name:
    maker: last_name
    questions: |
      What's your surname?
      Last name?
      May I have the family name of the patient?
      Surname
      Please type your last name so I can find your record.
      Which surname are you registered under?
      And the family name?
      Tell me the patient's last name.
    phrases: |
      [my |]surname is {}
      last name {}
      [the |]family name is {}
      registered under [Mr|Mrs|Ms] {}
      {} is the surname
    replies: |
      it should be under {}
      {}, it used to be {~last_name}
      [Mr|Mrs|Miss] {}
  date_of_birth:
    maker: birth_date
    questions: |
      What is your date of birth?
      DOB?
      When were you born?
      For security, please confirm the patient's birth date.
      Birthday, including the year
      Enter date of birth.
      On what date was the patient born?
      I just need your birthdate to check I have the right person.
    phrases: |
      born [on |]{}
      [DOB|dob|d.o.b.] {}
      my date of birth is {}
      birthday {}
      {} is my birth date
    replies: |
      I was born on {}
      sure, {}
      {}, getting on a bit
  appointment_date:
    maker: date
    questions: |
      What day would you like to come in?
      Appointment date?
      When do you want to see the doctor?
      Pick a day for your visit.
      Which date suits the patient for a consultation?
      Preferred day
      Let me know which day I should look at in the diary.
      When shall I book you in?
    phrases: |
      I can come in on {}
      [ideally|preferably] on {}
      book it for {}
      {} would suit me
      if there's a slot on {}
    replies: |
      I'm off work on {}
      {} if you've anything left
      let's try {}
  earliest_time:
    maker: time
    questions: |
      What's the earliest you could get here?
      Available from?
      From what time are you free?
      Earliest time
      Tell me the first time of day you could attend.
      Not before what time?
      How early can the patient be seen?
      When does your availability start?
    phrases: |
      not before {}
      any time after {}
      {} at the earliest
      I'm free from {}
      {} onwards
    replies: |
      I could be there by {} if I rush
      {}, once the school run's done
      from about {}
  latest_time:
    maker: time
    questions: |
      What's the latest appointment you could take?
      Available until?
      Up to what time are you free?
      Latest time
      Please give the last time of day that would work.
      No later than when?
      How late can the patient attend?
      When does your availability end?
    phrases: |
      no later than {}
      it has to be before {}
      {} at the latest
      I'm only free [until|till] {}
      nothing after {}
    replies: |
      {}, then I'm on shift
      up to {}
      I'd say {} tops
  symptoms:
    values: sore throat | headache | back pain | fever | dry cough | rash | dizziness | earache | nausea | stomach cramps | swollen ankle | heartburn | blurred vision | insomnia | blocked nose | joint pain | itchy skin | migraines | loose motions | fatigue | stiff neck | night sweats | pins and needles | chills
    many: true
    questions: |
      What symptoms are you having?
      What seems to be the trouble?
      Symptoms
      Briefly describe what's wrong.
      What is the patient complaining of?
      Reason for visit?
      So the doctor can prepare, could you say what's bothering you?
      How are you feeling unwell?
    phrases: |
      I've [got|been having] {}
      it's about my {}
      suffering [from|with] {}
      the {} won't go away
      symptoms are {}
    replies: |
      mostly {}
      {} and it's getting worse
      well I woke up with {}
  symptom_duration:
    maker: duration
    questions: |
      How long have you felt like this?
      Duration of symptoms
      For how long has it been going on?
      How long has the patient been unwell?
      Ill how long?
      Tell me how many days or weeks you've had it.
      Roughly how long has this been troubling you?
      How long since it began?
    phrases: |
      it's been going on for {}
      I've had it {} now
      unwell for the past {}
      {} of feeling rotten
      no better after {}
    replies: |
      [about|roughly|nearly] {}
      must be {} by now
      {}, on and off
openers: |
  I need to see a doctor
  can I get a GP appointment
  Hello, I would like to book a consultation
  hoping somebody can take a look at me
  Kindly arrange a visit with the physician
  need an appt
  I can never get through on the phone so I'm trying here
  is the surgery taking bookings?
messages: |
  [Hi|Hello], this is {first_name} {last_name}, I'd like to be seen on {appointment_date}
  {last_name}, {first_name}. DOB {date_of_birth}
  surname {last_name}, first name {first_name}
  Myself {first_name} {last_name}, having {symptoms} since {symptom_duration}
  {first_name} is the given name and {last_name} the family name, your form had them backwards
  I'm booking for my [mum|dad|husband], {first_name} {last_name}, born {date_of_birth}
  the name's {first_name} {last_name} and I've been on hold for {~short_duration}
  anything between {earliest_time} and {latest_time} on {appointment_date}?
  has to be before {latest_time} but I can't get there until {earliest_time}
  {earliest_time} at the earliest, {latest_time} at the very latest
  I'm free {earliest_time:hour} to {latest_time} if someone can look at my {symptoms}
  {latest_time} is my cutoff, and please nothing earlier than {earliest_time}
  My shift ends at {earliest_time} so any time from then up to {latest_time}.
  {symptoms} for {symptom_duration}, can I come {appointment_date}?
  Could the doctor see me about {symptoms}? Thanks, {first_name} {last_name}
  it's [Mrs|Mr|Ms] {last_name} here, about the {symptoms} again
  hiya it's {first_name}, any cancellations {appointment_date}?
  {appointment_date} works so long as it's after {earliest_time}
  I need to be seen by {latest_time}, I've a train to catch
  look me up under {last_name}, date of birth {date_of_birth}
  got anything from {earliest_time} on?
  nothing past {latest_time} [please|thanks], I don't drive in the dark
  it's {last_name} not {~last_name}, I got married
  you've called me {~first_name} twice now. My name is {first_name}
  can't do {~date} after all, so {appointment_date}?
  no {~symptoms}, just {symptoms}
  my birth date is down as {~birth_date} but should be {date_of_birth}
  I said {~duration} but thinking about it I've been ill more like {symptom_duration}
  make that after {earliest_time} rather than {~time}
  Dr {~last_name} told me to come back if the {symptoms} carried on
  {~first_name} on reception said you might fit me in on {appointment_date}
  my wife had {~symptoms} and now I've come down with {symptoms}
  been a patient since {~year}, I'm {first_name} {last_name}
  I'm going abroad for {~duration} so I want this {symptoms} checked first
  I had bloods taken {~past_date} and need a follow-up on {appointment_date}
  {first_name} {last_name} {date_of_birth} {symptoms}
  appt {appointment_date}, {earliest_time}-{latest_time}
  {symptoms}, {symptom_duration}
  dob {date_of_birth} surname {last_name}
  Sorry to be a nuisance. I've put up with {symptoms} for {symptom_duration} and the chemist says I should be seen. Is {appointment_date} possible?
  Good morning. My name is {first_name} {last_name} and I recently moved to the area. I would be grateful for a slot before {latest_time}.
  This is ridiculous. {symptom_duration} I've been ill and nobody rings back! Just give me something {appointment_date}.
  I was born on {date_of_birth}. Does that make me due a health check? If so I could do {appointment_date}.
  It began with {symptoms=a funny feeling in my arm}. Probably nothing, but I'd like to be sure.
  should I be worried about {symptoms} lasting {symptom_duration}?
empty: |
  is Dr {~last_name} still with the practice?
  why does your phone line shut at {~time}?
  do sick notes really take {~duration}?
  please thank nurse {~first_name} for me
  are my results from {~past_date} back
  I don't have {~symptoms}, if that's what you're asking
  one quick question, is there parking
  how do I register as a new patient?
  I sat in that waiting room for {~short_duration}
  is it {~money} for a private letter?
  do you have an interpreter for {~language}
  {~date} is no good for me
  why do you need my surname?
  first things first, is this confidential?
