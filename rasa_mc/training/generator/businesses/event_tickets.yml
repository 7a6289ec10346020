slots:
  event:
    values: Hamilton | Coldplay | Swan Lake | cup final | Les Miserables | jazz festival | comedy night | Taylor Swift | Lion King | Nutcracker | monster truck rally | Arijit Singh | La Traviata | Comic Con | darts championship | Wicked | Macbeth | Disney on Ice | Lakers game | pantomime
    questions: |
      Which event do you want tickets for?
      Event
      What would you like to see?
      Name the show, match or artist.
      What is the customer booking?
      Which show?
      Who or what are you hoping to catch?
      Please tell me the title of the performance.
    phrases: |
      [for|to see] {}
      the event is {}
      we want to go to {}
      {} is the one
      it's for {}
    replies: |
      {}, if it's not sold out
      dying to see {}
      that'd be {}
  date:
    maker: date
    questions: |
      Which date would you like to go?
      Date
      What night are you thinking of?
      Choose a performance date.
      When does the customer want to attend?
      Which day?
      For what day shall I check availability?
      When are you coming?
    phrases: |
      on {}
      going on {}
      for the performance on {}
      {} is the day we want
      attending {}
    replies: |
      we've a sitter for {}
      {} preferably
      try {}
  city:
    maker: city
    questions: |
      In which city do you want to see it?
      Venue city
      Which stop on the tour?
      Tell me the town of the venue.
      Where is the customer attending?
      Location?
      It plays in several places, which would suit you?
      Where's the event you want?
    phrases: |
      in {}
      at the {} venue
      the {} [show|date|leg]
      when it comes to {}
      playing in {}
    replies: |
      {} is closest
      the one in {}
      we'd travel to {}
  adults:
    maker: count
    questions: |
      How many adult tickets?
      Adults
      How many grown-ups are going?
      Enter the number of full price seats.
      How many in the party are over 18?
      No. of adults?
      How many adult admissions does the customer need?
      Could you tell me how many will pay the adult rate?
    phrases: |
      {} adults
      {} full price
      for {} grown-ups
      adult tickets x {}
      {} at the adult rate
    replies: |
      {} counting me
      there'll be {} of us adults
      just {}
  children:
    maker: count
    questions: |
      How many child tickets?
      Children
      How many kids are coming?
      Enter the number of junior seats.
      How many in the party are under age?
      No. of kids?
      How many child admissions does the customer need?
      Could you tell me how many youngsters you're bringing?
    phrases: |
      {} [kids|children]
      {} juniors
      bringing {} little ones
      child tickets x {}
      {} at the child rate
    replies: |
      {}, all at primary school
      we're taking {}
      {} if my nephew comes
  section:
    values: stalls | dress circle | balcony | front row | standing | VIP box | upper tier | mezzanine | orchestra | general admission | pit | north stand | grand circle | lawn | courtside | gallery | bleachers
    questions: |
      Where would you like to sit?
      Section
      Which part of the venue?
      Pick a seating area.
      What seat category does the customer want?
      Seating preference?
      Whereabouts in the house shall I look for seats?
      Which tier do you prefer?
    phrases: |
      in the {}
      {} [seats|tickets]
      seated in the {} area
      {} section
      somewhere in the {}
    replies: |
      {} if we can afford it
      we like the {}
      anywhere in the {}
  first_name:
    maker: first_name
    questions: |
      What's your first name?
      Given name
      What first name should go on the tickets?
      Enter the lead booker's forename.
      What is the ticket holder's first name?
      Forename?
      May I have your given name as on your ID?
      And your first name, please?
    phrases: |
      first name {}
      I'm {}
      my given name is {}
      {} is my first name
      you can call me {}
    replies: |
      it's {}
      {}, as on my passport
      I'm called {}
  last_name:
    maker: last_name
    questions: |
      What's your last name?
      Surname
      What family name should the box office look under?
      Enter the lead booker's surname.
      What is the ticket holder's last name?
      Family name?
      May I have your surname as on your ID?
      And your last name, please?
    phrases: |
      [surname|last name] {}
      under [Mr|Mrs|Ms|Dr] {}
      my family name is {}
      {} is the surname
      for the {} family
    replies: |
      that's {}
      {}, my married name
      put it under {}
openers: |
  I'd like to book tickets
  any seats left?
  want to buy tickets please
  Hello, is this the box office? I need to book
  trying to get tickets and the site won't load
  Please help me with booking passes
  planning a night out
  hook me up with tix
messages: |
  {adults} adults and {children} kids for {event}
  {children} children plus {adults} grown-ups on {date}
  taking {children} youngsters to {event}, with {adults} adults to keep order
  adults {adults}, juniors {children}, {section} [please|if possible|]
  {adults} at full price and {children} at the child rate
  kids tickets I need {children}, regular ones {adults}
  We are {adults} elders and {children} children, for {event} in {city}
  {children} of us are under twelve and the other {adults} are adults
  book it under {first_name} {last_name}
  surname {last_name}, first name {first_name}
  {first_name} {last_name} here, after tickets for {event}
  {last_name} is my family name and {first_name} my given name
  the name's {last_name}, {first_name} to my friends
  I'm {first_name}, last name {last_name}, going on {date}
  hold {adults} adult seats at the door for {first_name} {last_name}
  {adults} adults, no kids thank goodness
  can I add {children} child tickets for {date}
  hi I'm {first_name}, is {event} coming to {city}?
  this is [Mrs|Mr|Dr] {last_name}, I'd like the {section}
  school trip, {children} pupils, to see {event}
  leave them at the box office under the surname {last_name}
  just {adults} full price in the {section}
  {date} instead of {~date} please
  not {~section}, my knees won't take it. {section}
  make that {adults} adults, not {~adults}
  {~city} is sold out so we'll do {city}
  my surname is {last_name}, you've put {~last_name}
  I clicked {~event} by accident, I wanted {event}
  down from {~children} kids to {children}, chickenpox
  {children} children, the youngest is {~count}
  we live in {~city} but want the {city} show
  it's a surprise for {~first_name}, so book it in my name, {first_name} {last_name}
  saw {~event} last year and now the kids are begging for {event}
  I get paid on {~date}, can you hold seats for the show on {date}
  {event} {city} {date}
  {adults} ad {children} ch {section}
  {last_name}, {first_name}. {event}
  {section} {date}
  It's our anniversary soon. I'd love to take my wife to {event} on {date}. Anything in the {section}?
  I sat in your queue for an hour and got kicked out. {adults} adult tickets, {event}, {city}. Sort it out.
  Hello! We're visiting {city} and want to catch something there on {date}. There are {children} kids with us.
  My dad's hard of hearing. We'd like to be {section=close to the stage}. It's for {event}.
  {event} on {date}, any returns?
  how much is the {section} for {event} in {city}
  {date} is the night we want, for {event=that new magic show}
empty: |
  why is there a {~money} booking fee
  do doors open at {~time}?
  is there an interval
  is it suitable for a {~count} year old
  can I resell if I can't go
  my friend saw {~event} and said the sound was awful
  is the limit really {~count} per household
  does the presale start on {~weekday}
  {~first_name} on the phones told me to use the chat
  are they e-tickets or paper
  is your call centre in {~city}
  anywhere but the {~section}
  can we bring our own food
  I'll check who's coming and get back to you
