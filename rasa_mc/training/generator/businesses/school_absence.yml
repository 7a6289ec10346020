slots:
  child_name:
    maker: first_name
    questions: |
      What is your child's first name?
      Pupil's name
      Who will be absent?
      Please tell me which student this is about.
      Which child?
      Name the student who is off.
      Who should we mark as away?
      What's your son or daughter called?
    phrases: |
      for my [son|daughter] {}
      the pupil is {}
      it's {} who'll be off
      my child's name is {}
      mark {} as away
    replies: |
      my youngest, {}
      she's called {}
      it's about {}
  parent_name:
    maker: first_name
    questions: |
      What is your own first name?
      Parent's name
      Who is reporting the absence?
      May I take the name of the parent or guardian?
      And you are?
      Enter the carer's first name.
      Who am I chatting with?
      Which parent is writing?
    phrases: |
      I'm {}, the [mum|dad]
      my own name is {}
      reported by {}
      this is {} writing
      parent: {}
    replies: |
      I'm {}, his mother
      {} speaking
      it's her dad, {}
  reason:
    values: chickenpox | fever | flu | tonsillitis | dentist appointment | stomach bug | family funeral | migraine | ear infection | hospital visit | religious holiday | sprained ankle | head lice | asthma | conjunctivitis | family wedding | strep throat | music exam
    questions: |
      Why will your child be absent?
      Reason for absence
      What's the matter with them?
      Please give the cause so we can code the register.
      Reason?
      Why is the pupil missing school?
      Tell us what is keeping them away.
      What is the time off for?
    phrases: |
      [because of|due to] {}
      the reason is {}
      off with {}
      on account of {}
      {} is the cause
    replies: |
      it's {} I'm afraid
      {}, poor thing
      just put {}
  first_day:
    maker: date
    questions: |
      What is the first day of absence?
      Absent from?
      When does the time off begin?
      Please enter the first date they will miss.
      Start of absence
      From which day will the pupil be away?
      Which day are they first off?
      Tell me when the leave starts.
    phrases: |
      off from {}
      starting {}
      first day away is {}
      absent as of {}
      won't be in on {}
    replies: |
      from {} on
      {} is the first one missed
      it starts {}
  return_day:
    maker: date
    questions: |
      When will they be back at school?
      Return date
      What day should we expect them again?
      Please give the date your child will return.
      Back when?
      When does the pupil resume lessons?
      Enter the first day back.
      On which day will they rejoin the class?
    phrases: |
      back on {}
      returning {}
      should be in again {}
      will rejoin on {}
      {} is the first day back
    replies: |
      hopefully {}
      {} all being well
      expect him {}
  class_name:
    values: Year 4 | 7B | Reception | third grade | Oak | 10C | kindergarten | Year 9 | P5 | Robins | 6th grade | Lower Sixth | 2A | Maple | pre-K | Year 11 | 8th standard | Foundation Stage
    questions: |
      Which class is your child in?
      Class
      What year or grade are they in?
      Please tell me their form group.
      Grade?
      Which register is the pupil on?
      Enter the student's homeroom.
      What's the name of their class?
    phrases: |
      in {}
      class {}
      [he's|she's] in {}
      from form {}
      on the {} register
    replies: |
      just moved up to {}
      {} this year
      she's in {}
  teacher:
    maker: last_name
    questions: |
      Who is their teacher?
      Teacher's surname
      Which member of staff should we notify?
      Name the form tutor.
      Class teacher?
      Who teaches your child?
      Could you tell me whose class they are in?
      What is the homeroom teacher called?
    phrases: |
      the teacher is [Mr|Mrs|Miss] {}
      please tell [Ms|Mr] {}
      taught by Mrs {}
      form tutor {}
      Miss {} takes the class
    replies: |
      Mrs {} I think
      he has Mr {}
      the new one, Ms {}
  phone_number:
    maker: phone
    questions: |
      What number can the office reach you on?
      Daytime phone
      Please leave a contact number.
      Your mobile?
      Which number should the nurse ring?
      How can we phone the parent?
      Enter a callback number.
      Where can we call you to confirm?
    phrases: |
      I'm on {}
      [call|ring] {} if needed
      my mobile is {}
      contact number {}
      {} will reach me
    replies: |
      best is {}
      {} during the day
      my cell, {}
openers: |
  I need to report an absence
  my child won't be in
  letting you know about some time off school
  Kindly grant leave to my ward
  is this the attendance office
  keeping my son home
  absence note for my daughter
  hi, calling my kid out
messages: |
  [Hi|Hello] it's {parent_name}, {child_name} is off with {reason}
  {child_name} won't be in on {first_day}. Thanks, {parent_name}
  this is {parent_name}, mum of {child_name} in {class_name}
  {child_name} is my son and I'm {parent_name}
  {parent_name} here about my daughter {child_name}
  please excuse {child_name} because of {reason}, signed {parent_name}
  I, {parent_name}, request leave for my ward {child_name} of {class_name}
  {child_name} is the pupil, {parent_name} the parent
  off from {first_day}, back on {return_day}
  she'll be in again {return_day} but is away starting {first_day}
  {child_name} will miss school from the {first_day:day} and return on the {return_day:day_of_month}
  {first_day} is the first day off and {return_day} the first day back
  expect him back {return_day}, I'm keeping him home as of {first_day}
  out {first_day:weekday}, in again {return_day:weekday}, it's {reason}
  we leave {first_day} and {child_name} rejoins {class_name} on {return_day}
  doctor says he can come back {return_day}
  absent from {first_day}, no idea for how long
  {child_name} has a {reason=nasty cough}
  I'm {parent_name} and you can get me on {phone_number}
  could you let [Mrs|Mr] {teacher} know {child_name} is poorly
  {return_day} should see her back in {class_name}
  can Miss {teacher} send work home from {first_day}, that's when he's off
  it's {child_name} who's ill, not {~first_name}
  back {return_day} instead of {~date}
  turned out to be {reason} and not {~reason}
  she's in {class_name} now, you still have her in {~class_name}
  change the first day off from {~date} to {first_day}
  his teacher isn't Mr {~last_name} any more, it's Mrs {teacher}
  {~phone} is my old number, ring {phone_number}
  {~first_name} will be in as normal but {child_name} is staying home
  Dr {~last_name} says it's {reason}
  I know the trip is on {~date} but she won't return until {return_day}
  {child_name} was up at {~time} with an {reason=upset tummy}
  {~first_name} in the office told me to message, I'm {parent_name}
  his sister in {~class_name} is fine, he's in {class_name}
  {child_name} {class_name} {reason}
  absent {first_day} back {return_day}
  {child_name}, teacher {teacher}, off {first_day}
  parent {parent_name} {phone_number}
  Sorry for the short notice. {child_name} can't come on {first_day}. The reason is {reason}.
  Dear Ms {teacher}, my son is away due to {reason}. He will be back {return_day}.
  I've already reported this twice! {child_name}, {class_name}. Stop texting me.
  What a night we've had. Looks like {reason}. I'm on {phone_number} if the nurse wants a word.
  Hope you're well. {child_name} is much better and returns {return_day}. Best, {parent_name}
  does {reason} count as authorised? that's why {child_name} is out
empty: |
  do you need a doctor's note
  is the fine really {~money}
  does term end on {~date}
  I hear {~reason} is going round, we've dodged it so far
  is Mr {~last_name} still the head
  will lunch money be refunded
  {~first_name} on reception was so helpful
  what happens if attendance drops below {~percent}
  is the office number {~phone}
  first time using this, bear with me
  do I have to message every day
  where do I find the homework
  does the register close at {~time}
  I'll get back to you with the details
