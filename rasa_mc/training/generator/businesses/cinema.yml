slots:
  date:
    maker: date
    questions: |
      What day do you want to see it?
      Date?
      Which date is the screening?
      Pick a day.
      For what date would you like tickets?
      Show date
      What day is the customer attending?
      Could you tell me which day you're coming?
    phrases: |
      on {}
      for {}
      showing {}
      we're going {}
      date {}
    replies: |
      {} would be good
      we've got a sitter {}
      erm, {}
  showtime:
    maker: time
    questions: |
      Which showing would you like?
      Showtime?
      What time?
      Choose a screening time.
      What time does your film start?
      Time of performance
      At what time would you like to watch it?
      Which time are the tickets for?
    phrases: |
      at {}
      the {} [showing|screening|show]
      starting {}
      for the {} performance
      around {}
    replies: |
      the {} please
      {} works
      whichever's nearest {}
  seats:
    maker: count
    questions: |
      How many seats?
      How many people are going?
      Number of tickets
      Tell me how many are in your group.
      How many tickets would you like to buy?
      Party size
      How many seats does the booking hold?
      For how many?
    phrases: |
      {} [seats|tickets]
      for {} people
      {} of us going
      {} seats together
      admit {}
    replies: |
      {} together if poss
      we need {}
      only {}
  first_name:
    maker: first_name
    questions: |
      First name?
      What's your given name?
      Type your first name.
      What do we call you?
      Customer forename
      May I have your first name for the order?
      What is the ticket holder's first name?
      Your first name, please.
    phrases: |
      first name's {}
      forename {}
      you can call me {}
      my given name is {}
      first name: {}
    replies: |
      I'm {}
      just {}
      {} here
  last_name:
    maker: last_name
    questions: |
      Last name?
      What's your family name?
      Type your surname.
      Which surname will you collect under?
      Customer surname
      May I have your last name for the order?
      What is the ticket holder's surname?
      And the surname, please?
    phrases: |
      last name {}
      under the surname {}
      collecting as [Mr|Ms|Miss] {}
      my family name is {}
      surname: {}
    replies: |
      it'll be {}
      {} as on the card
      surname's {}
  film:
    values: Dune | Barbie | Oppenheimer | Toy Story | Jaws | Wicked | Inside Out | Casablanca | Top Gun | Spirited Away | Paddington | Frozen | Jurassic Park | Mamma Mia | Interstellar | Lagaan | Back to the Future | Alien
    questions: |
      Which film would you like to see?
      Movie?
      Give me the title.
      What are you watching?
      Film title
      Which movie are the tickets for?
      What picture has the customer chosen?
      What takes your fancy from our listings?
    phrases: |
      to [see|watch] {}
      for {}
      the film is {}
      movie {}
      we're seeing {}
    replies: |
      {} obviously
      the kids want {}
      let's do {}
  row:
    maker: count
    questions: |
      Which row would you like?
      Row number
      Pick a row.
      What row do you want to sit in?
      Which row are the seats in?
      Row?
      Do tell me your preferred row number.
      What row did the customer ask for?
    phrases: |
      in row {}
      row {} if it's free
      sitting in row {}
      seated along row {}
      row number {}
    replies: |
      row {} please
      {} has the best view
      somewhere in {}
openers: |
  I want movie tickets
  can you pull up my cinema booking
  need a refund on my tickets
  [hey|hiya] can I switch my showing
  book me in for a film
  checking my order went through
  cancel my seats please
  we fancy the pictures
messages: |
  {seats} seats in row {row} for {film}
  row {row}, {seats} tickets, {showtime}
  it's {first_name} {last_name}, did my {film} order go through
  last name {last_name} first name {first_name}, cancelling for {date}
  are there {seats} together in row {row} on {date}
  I've got row {row} booked for {seats} people and want to cancel
  tickets for {first_name} {last_name}, {date} at {showtime}, can you see them?
  {last_name} is the surname, {first_name} the first name
  hold {seats} seats for {first_name} {last_name}
  my name's {first_name} and the card says [Mr|Mrs] {last_name}
  Can't make the {showtime} show. Refund please. {first_name} {last_name}
  could all {seats} of us move to row {row}
  this side {first_name} {last_name}, pls check booking status for {date}
  {first_name} {last_name} {seats} tickets {film}
  search {last_name}, {first_name} and tell me which screen I'm in
  {first_name} here, what time's my film on {date}?
  anything under {last_name} for {showtime}?
  is row {row} wheelchair friendly? that's where we're booked
  give back my money for the {seats} tickets
  [Dr|Ms] {last_name} speaking, cancel {film} please
  I booked {seats} seats for {date} and got no email
  {film} please, thanks, {first_name}
  exchange the {~time} showing for the {showtime}
  not {~film}, {film}
  bought them for {~date} when I wanted {date}, help
  {seats} tickets instead of {~count}
  row {~count} is too close, put us in row {row}
  you spelt me {~first_name}, it's {first_name}
  we'll never make {~time}, move us to {showtime} on {date}
  {~first_name} says {film} is brilliant, {seats} seats please
  dinner's at {~time} so we'd want the {showtime}
  saw {~film} {~past_date}, now after {film}
  is my {showtime} booking in screen {~count}?
  charged {~money} twice for {date}, surname {last_name}
  can my {~age} year old come with me to {film} on {date}
  {film} {date} {showtime}
  cancel {showtime}, {last_name}
  {seats} for {showtime}
  The babysitter bailed. We had {seats} seats for {film} on {date}. Any chance of a credit?
  I deleted the app by accident. My show is {date} at {showtime}. Can I collect at the desk?
  It's our anniversary on {date}! We'd love to see {film}.
  rebook me onto {date} please
  just making sure we're down for {showtime}
  {date} is the booking I want rid of
  is it too late to transfer my tickets to {date} at {showtime}
empty: |
  how long are the trailers
  screen {~count} was freezing {~past_date}
  {~money} for popcorn, seriously?
  is {~full_name} in anything at the moment
  I hated {~film}
  do you show films in {~language}
  can I cancel online
  {~time} is way too late for us
  is parking free for {~short_duration}
  do students get {~percent} off
  which day did I book again
  last one out left the door open
  do you ever show classics from {~year}
  my gift card {~code} won't scan
