slots:
  booking_ref:
    maker: code
    questions: |
      What's your booking reference?
      PNR?
      Please type the confirmation code from your itinerary email.
      Record locator
      Which reservation are we changing? I need its code.
      Could I have the reference so I can pull up your trip?
      Under what reference is the passenger booked?
      Enter the reservation ID.
    phrases: |
      [booking|reservation] {}
      my [reference|confirmation code] is {}
      PNR {}
      under ref {}
      on record locator {}
    replies: |
      the email says {}
      it's {} I think
      {}, if I'm reading it right
  surname:
    maker: last_name
    questions: |
      What is the passenger's surname?
      Last name?
      Please give the family name exactly as it is on the ticket.
      Surname on booking
      For security, can you confirm your last name?
      Which family name was the flight booked under?
      Type the lead traveller's surname.
      And your surname is?
    phrases: |
      [surname|last name] {}
      the ticket is in the name of {}
      for passenger {}
      booked under [Mr|Mrs|Ms] {}
      family name is {}
    replies: |
      it'll be under {}
      {}, same as my passport
      [Mr|Ms|Dr] {}
  old_date:
    maker: date
    questions: |
      When is your flight at the moment?
      Original travel date?
      What date are you currently booked to fly?
      Existing departure date
      Which day's flight do you want to give up?
      Tell me the date printed on your present ticket.
      When was the passenger due to travel?
      What date are we moving you from?
    phrases: |
      currently booked for {}
      originally on {}
      I was [due|supposed] to fly on {}
      the existing ticket is for {}
      as I can't make {} any more
    replies: |
      right now it's {}
      the ticket says {}
      {} is what I booked
  new_date:
    maker: date
    questions: |
      When would you like to fly instead?
      New date?
      What day should I move you to?
      Preferred replacement date
      Please let me know the date you now wish to travel.
      Which day does the passenger want to be rebooked on?
      Choose a different day.
      What date would suit you better?
    phrases: |
      to {} instead
      I'd rather [go|fly] on {}
      new date {}
      [rebooked|rescheduled] for {}
      {} would suit me better
    replies: |
      [push|move] it to {}
      {} would be ideal
      is {} possible?
  old_seat:
    values: 12A | 14C | 3F | 27B | 31E | 8D | 19F | 22A | 45K | 6B | 33C | 17E | 40H | 2A | 25D | 11B | 38G | 29F
    questions: |
      Which seat do you have now?
      Current seat?
      What seat number is on your boarding pass?
      Seat originally assigned
      Please tell me the seat you'd like to give up.
      Where is the passenger sitting at present?
      Which seat are you moving out of?
      State your existing seat.
    phrases: |
      I'm [currently|now] in seat {}
      giving up seat {}
      my boarding pass shows {}
      out of seat {}
      you assigned me {}
    replies: |
      they put me in {}
      {}, right by the toilets
      I've got {} at the moment
  new_seat:
    values: 1C | 15A | 16F | 9C | 21D | 30A | 4D | 12F | 27B | 18C | 44J | 7A | 14C | 10E | 23F | 36K | 5B | 20A
    questions: |
      Which seat would you like instead?
      New seat?
      Where on the seat map do you want to move to?
      Requested seat
      Please pick the seat you'd prefer.
      What seat is the passenger asking for?
      Where shall I reseat you?
      Give me the number of the seat you want.
    phrases: |
      I'd [like|prefer] seat {}
      moving into seat {}
      put me in {}
      with {} as my new seat
      and switch my seat to {}
    replies: |
      {} looks free
      I'll take {}
      can I [have|grab] {}
  reason:
    values: illness | work meeting | family emergency | visa delay | funeral | bad weather | missed connection | exam | broken leg | lost passport | train strike | jury duty | surgery | schedule clash | wedding | childcare problems | hospital appointment | job interview
    questions: |
      Why do you need to change the flight?
      Reason for change?
      May I ask what has come up?
      Grounds for rebooking
      Briefly say what's stopping you from travelling as planned.
      What caused the passenger's plans to change?
      Some fees can be waived, so what's the reason?
      What's behind the change?
    phrases: |
      because of {}
      due to {}
      the reason is {}
      owing to {}
      on account of {}
    replies: |
      it's down to {}
      {}, [sadly|unfortunately]
      just put {} on the form
  max_fee:
    maker: money
    questions: |
      How much are you prepared to pay for the change?
      Fee limit?
      What's the largest fare difference you would accept?
      Maximum extra cost
      Tell me the most I may charge to your card.
      Up to what amount will the passenger cover?
      There may be a surcharge. What is your ceiling?
      How much extra is OK?
    phrases: |
      if it costs less than {}
      happy to pay up to {}
      for {} extra at most
      as long as the fee stays under {}
      I won't go above {}
    replies: |
      anything up to {} is ok
      {} at a push
      I wouldn't want to pay over {}
openers: |
  I need to change my flight
  [Can|Could] you amend my booking
  plans have changed, need to rebook
  Please do the needful and modify my ticket
  [hey|hi] I want to alter my trip
  Is it too late to make a change
  help me sort out my reservation
  I'd like to update my itinerary
messages: |
  [move|change|shift] my flight from {old_date} to {new_date}
  can I fly on {new_date} instead of {old_date}? ref {booking_ref}
  I'm booked on {old_date} but {new_date} works much better
  {new_date} is what I need, {old_date} is what I've got
  Kindly prepone my journey to {new_date}, presently it is on {old_date}. PNR is {booking_ref}.
  can't do {old_date} because of a {reason=family emergency}, so {new_date} please
  what would it cost to swap the {old_date:day} for the {new_date:day_of_month}
  my {old_date:weekday} flight needs to become a {new_date:weekday} flight
  I clicked {old_date} by accident when I paid, I meant {new_date}
  swap seat {old_seat} for {new_seat} on {booking_ref}
  is {new_seat} free? I'm in {old_seat} and it doesn't recline
  {old_seat} is awful, [give me|I want] {new_seat}
  I'd pay up to {max_fee} to have {new_seat} rather than {old_seat}
  passenger {surname} would like to go from {old_seat} to {new_seat}
  put me in {new_seat}, you can give {old_seat} to someone else
  I won't make it on {old_date}, no idea yet when I can travel
  any space on {new_date}? would like to switch to that
  get me out of {old_seat}, anywhere will do
  {new_seat} has more legroom so I'll have that [thanks|cheers]
  you cancelled my flight for {old_date}, now what
  Due to {reason} I must postpone to {new_date}
  this is [Mr|Mrs] {surname}, I'm meant to be travelling on {old_date}
  the reference is {booking_ref}, not {~code}
  I asked to be moved to {~date} but make that {new_date}
  it's under {surname}, {~last_name} is my maiden name
  forget {~new_seat}, I want to move to {new_seat}
  my limit is {max_fee}, not {~money}
  no no, my current flight isn't on {~date}, it's on {old_date}
  the reason is {reason} rather than {~reason}, your colleague noted it wrong
  I already paid {~money} for this ticket so {max_fee} is the most I'll add
  my wife is in {~old_seat}, can I have {new_seat}
  bought it {~past_date} and now I need to go on {new_date} instead
  your agent Mr {~last_name} said to quote {booking_ref}
  my loyalty number is {~digits} and the surname's {surname}
  voucher {~code} should cover the change on booking {booking_ref}
  {booking_ref} {surname}
  {surname} / {booking_ref} / new date {new_date}
  old {old_date} new {new_date} reason {reason}
  seat {old_seat} -> {new_seat}
  I've been on hold for {~short_duration}. Booking {booking_ref}, last name {surname}. Just put me on {new_date}.
  Sorry to be a pain. {reason=My son is ill} and we can't leave on {old_date}. What are the options?
  Hello, I'm writing for my father, Mr {surname}. He needs a later flight owing to {reason}. We can manage {max_fee} in fees.
  The app won't let me edit anything. It just says {booking_ref} is locked.
  I'm flexible on time. Rebook me for {new_date} provided it's under {max_fee}.
  do you waive the fee for {reason}? that's why I'm changing
empty: |
  how late can I make changes
  I can't find my reference anywhere
  last year you charged my brother {~money} for this
  I rang {~past_date} and got cut off
  are exit row seats extra?
  does the call centre close at {~time}
  my colleague Ms {~last_name} said this chat was quick
  the page shows error {~code}
  will my bags be transferred automatically
  one sec, checking my diary
  is the lounge in {~city} open again
  I've flown with you {~count} times and never had this trouble
  do I need to give a reason?
  will I get a new boarding pass
