slots:
  day:
    maker: date
    questions: |
      What day would you like to come in?
      Date?
      For which date shall I reserve the table?
      Day of reservation
      Which day did you have in mind for your meal?
      On what day is the customer dining?
      Please choose a day.
      What date are you joining us?
    phrases: |
      on {}
      for {}
      we'd come on {}
      the date is {}
      {} if you're open
    replies: |
      we were thinking {}
      {} suits everyone
      [let's do|how about] {}
  time:
    maker: time
    questions: |
      What time would you like the table?
      Time?
      At what hour should we expect you?
      Sitting time
      Could you tell me what time you'd like to eat?
      What time does the party arrive?
      Pick a time slot.
      And for what time?
    phrases: |
      at {}
      [around|about] {}
      sitting down at {}
      for the {} sitting
      we'd get there by {}
    replies: |
      {} or as near as you can
      we can be there at {}
      [say|maybe] {}
  party_size:
    maker: count
    questions: |
      How many people is the table for?
      Party size?
      How many will be dining?
      Covers
      Please let me know the number of guests, including yourself.
      How many of you are there?
      How large is the customer's group?
      Table for how many?
    phrases: |
      for {} [people|persons|guests]
      party of {}
      there'll be {} of us
      to seat {}
      {} diners
    replies: |
      we're {}
      {} including me
      [just|it'll be] the {} of us
  high_chairs:
    maker: count
    questions: |
      How many high chairs do you need?
      High chairs?
      Number of baby seats
      How many booster seats shall we set out?
      Please tell us how many toddlers need a special chair.
      How many infant chairs does the group require?
      Enter the high chair count.
      For the babies, how many seats?
    phrases: |
      with {} high chairs
      we'll need {} [booster|baby] seats
      plus {} highchairs
      and {} chairs for toddlers
      high chairs x {}
    replies: |
      {} if you have them
      we'd need {} for the babies
      [only|just] {}, the rest can sit normally
  first_name:
    maker: first_name
    questions: |
      What's your first name?
      First name?
      May I have your given name for the reservation?
      Forename
      What should we call you?
      What is the diner's first name?
      Please type your first name only.
      Who am I chatting with? First name is fine.
    phrases: |
      my first name is {}
      I'm {} by the way
      [given name|first name] {}
      you can call me {}
      this is {}
    replies: |
      it's {}
      {} here
      everyone calls me {}
  last_name:
    maker: last_name
    questions: |
      What's your last name?
      Surname?
      Which family name shall I put the table under?
      Family name
      Would you kindly give me your surname?
      What is the diner's last name?
      Enter your surname.
      And the second name?
    phrases: |
      [surname|last name] {}
      under [Mr|Mrs|Ms] {}
      my family name is {}
      for the {} family
      {} is the surname
    replies: |
      put it under {}
      {}, spelled how it sounds
      that would be {}
  seating:
    values: terrace | patio | window | bar | booth | garden | rooftop | main dining room | chef's counter | courtyard | private room | balcony | conservatory | quiet corner | lounge | mezzanine | veranda | fireside
    questions: |
      Where would you like to sit?
      Seating preference?
      Which part of the restaurant do you prefer?
      Dining area
      Do you have a favourite spot we should try to hold?
      Where does the guest want the table?
      Choose an area.
      Whereabouts shall we seat you?
    phrases: |
      {} seating [please|if possible]
      in the {} area
      ideally a {} table
      we'd like the {}
      seated at the {}
    replies: |
      the {} would be lovely
      {} if it's not taken
      we like the {} best
  occasion:
    values: birthday | anniversary | business lunch | first date | graduation | engagement | retirement party | baby shower | family reunion | leaving do | team dinner | promotion | christening | hen party | rehearsal dinner | Christmas party | farewell
    questions: |
      What's the occasion?
      Occasion
      What are you celebrating?
      If the meal marks something special, tell us what.
      Type of event?
      What brings the party in?
      Name the celebration.
      What's the get-together in aid of?
    phrases: |
      it's for a {}
      to celebrate our {}
      for my [friend's|sister's] {}
      the occasion is a {}
      as we have a {}
    replies: |
      it's a {}
      my brother's {}
      {}, but keep it quiet
openers: |
  I'd like to [book|reserve] a table
  can we get a reservation
  [hiya|hey], any tables going
  We would like to dine with you
  table please
  Kindly arrange a booking at your restaurant
  Could you squeeze us in
  want to come and eat
messages: |
  table for {party_size} on {day} at {time}, name's {first_name} {last_name}
  [Hi|Hello], this is {first_name} {last_name}, do you have anything at {time}?
  surname {last_name}, first name {first_name}
  {first_name} is my first name and {last_name} my last, people mix them up
  Myself {first_name} {last_name}, I want to book for {party_size} persons on {day}
  the name's {last_name}, {first_name} to my friends
  Could we have the {seating} on {day}? [Thanks|Regards], {first_name} {last_name}
  family name is {last_name} and given name is {first_name}, we'll come at {time}
  {first_name} {last_name} here, booking for my mum's {occasion}
  {party_size} of us in all and {high_chairs} will need high chairs
  have you got {high_chairs} highchairs? we're a party of {party_size}
  {high_chairs} booster seats at a table for {party_size}, {time} [please|if poss]
  seats for {party_size} on {day}, of which {high_chairs} baby chairs
  can you do {party_size} at {time:hour}
  {time:hour} o'clock for {party_size} people on {day}
  it's {first_name}, any room on {day}?
  put [me|us] down as {last_name} for {time}
  Dr {last_name} would like the {seating} as usual
  forgot to say we need {high_chairs} high chairs
  we're {party_size}, is the {seating} free
  {day} at {time} would be perfect [cheers|thank you], {first_name}
  reservation for the {last_name} party on {day}
  make it {time} instead of {~time}
  we've gone from {~count} people to {party_size}
  not {~date}, {day}
  it's {first_name}, not {~first_name}
  you've got my surname as {~last_name} but it should be {last_name}
  {~date} is no good for my dad so {day} at {time}
  skip the {~seating}, we'd prefer {seating=somewhere outside}
  the show starts at {~time} so we want to eat at {time}
  it's {~first_name}'s {occasion} and I'm {first_name}, the one organising
  my son turns {~age} and we'd like a table for {party_size}
  we came {~past_date} and loved it, can we come again on {day}
  {~full_name} recommended you, my own name is {first_name} {last_name}
  {party_size} guests, {~count} of them vegetarian
  {day} {time} {party_size} ppl
  {last_name}, {first_name}. {time}
  {party_size} pax {seating} {day}
  {occasion}, {day}, {time}
  Good afternoon. We're planning a {occasion} on {day}. There should be {party_size} of us if everyone shows.
  Nobody answers your phone! I just want {time} on {day}. Last name {last_name}.
  My name is {first_name} {last_name}. My wife uses a wheelchair, so the {seating} is easiest for us.
  I know it's a long shot. Is there anything for {party_size} around {time}? We can be quick.
  We have a {occasion} coming up. Can we bring a cake? It'd be on {day}.
  {time} works for us
empty: |
  do you do gluten free
  does the kitchen really shut at {~time}?
  is {~first_name} still your head waiter
  we ate there {~past_date} and I think I left my scarf
  is the tasting menu still {~money}
  first time here, what's good?
  I've tried ringing {~count} times
  is chef {~last_name} cooking these days
  what's the dress code
  give me a second, I'm asking the others
  do you add {~percent} service
  can I bring my own wine
  I don't know how many are coming yet
  how long do you hold a table if people are late
