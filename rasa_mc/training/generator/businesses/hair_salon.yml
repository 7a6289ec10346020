slots:
  treatment:
    values: cut and finish | blow dry | balayage | highlights | root touch-up | perm | keratin treatment | fringe trim | skin fade | beard trim | box braids | extensions | toner | updo | restyle | dry cut | hair spa | silk press | full head tint | scalp massage
    many: true
    questions: |
      What would you like done?
      Service
      Which treatment are you booking?
      What are we doing with your hair?
      Select the services you want.
      What is the client having?
      Cut, colour or something else?
      Tell me what you're coming in for, lovely.
    phrases: |
      for a {}
      I'd like {} done
      I'm after a {}
      {} is what I need
      put me down for {}
    replies: |
      just a {}
      {} I think
      my usual {}
  current_colour:
    values: blonde | dark brown | black | grey | auburn | ginger | mousy brown | platinum | copper | ash blonde | chestnut | salt and pepper | red | silver | pink | light brown | burgundy | caramel
    questions: |
      What colour is your hair now?
      Current shade
      What are we starting from?
      Existing colour?
      Describe your hair colour as it is today.
      What shade does the client have at present?
      Before we begin, what colour is on there?
      Which colour are you at the moment?
    phrases: |
      I'm {} at the moment
      my hair is currently {}
      starting from {}
      it's {} right now
      sick of being {}
    replies: |
      sort of {}
      {}, out of a box
      naturally {}
  desired_colour:
    values: blonde | dark brown | jet black | honey blonde | auburn | ginger | rose gold | platinum | copper | lilac | chestnut | chocolate brown | red | silver | pink | light brown | burgundy | caramel
    questions: |
      What colour do you want to go?
      Target shade
      Which colour would you like to end up with?
      New colour?
      Name the shade you have in mind.
      What colour is the client hoping for?
      What's your dream hair colour?
      What shall we dye it?
    phrases: |
      I want to go {}
      dye it {}
      aiming for {}
      {} is the goal
      I'd love to end up {}
    replies: |
      thinking {}
      {} if it would suit me
      a nice {}
  stylist:
    maker: first_name
    questions: |
      Which stylist would you like?
      Preferred stylist
      Who do you usually see?
      With whom?
      Pick a member of the team.
      Who should do the client's hair?
      Is there a hairdresser you'd like me to book you with?
      Whose chair do you want?
    phrases: |
      with {}
      if {} is free
      I'd like {} to do it
      my stylist is {}
      in {}'s chair
    replies: |
      {} always does it
      I like {}
      {} if possible
  client_name:
    maker: first_name
    questions: |
      What name shall I put it under?
      Your name?
      Who is the appointment for?
      Client
      Type your name for the booking.
      Who's having their hair done?
      May I ask who I'm booking in?
      What's the customer called?
    phrases: |
      [I'm|it's] {} by the way
      under the name {}
      my name's {}
      it's for my [daughter|son] {}
      this is {}
    replies: |
      pop it under {}
      me, {}
      {}, I'm on your system
  visit_date:
    maker: date
    questions: |
      What day were you thinking?
      Date
      When would you like your appointment?
      Which day?
      Give me a day that suits.
      On what date is the client coming?
      When can you get to the salon?
      What day shall I check availability for?
    phrases: |
      on {}
      {} if you have space
      I'm free {}
      sometime {}
      booking for {}
    replies: |
      {} would be fab
      my day off is {}
      could you do {}
  start_time:
    maker: time
    questions: |
      What time would you like to start?
      Arrival time
      When can you be here?
      Start at?
      Choose a time for the appointment.
      What time does the client want to come in?
      Which slot would you prefer?
      At what time should we expect you?
    phrases: |
      starting at {}
      I can get there [at|for] {}
      the {} slot
      arriving {}
      a {} start
    replies: |
      say {}
      {} ish
      I can be with you at {}
  finish_time:
    maker: time
    questions: |
      What time do you need to be finished by?
      Out by?
      When do you have to leave?
      Finish time
      Let us know when you must be done.
      By when does the client need to be out of the door?
      Is there a time we have to wrap up by?
      What's your hard stop?
    phrases: |
      done by {}
      I have to leave at {}
      out the door by {}
      {} is my hard stop
      finishing no later than {}
    replies: |
      my parking runs out at {}
      {} really
      before {} please
openers: |
  I'd like to book a hair appointment
  my hair is a disaster, help
  hey any availability?
  can you squeeze me in
  Need to get my hair done
  Hello, I wish to visit your salon
  long overdue a visit!
  booking pls
messages: |
  I'm {current_colour} and want to go {desired_colour}
  can you get me to {desired_colour} from {current_colour} in one sitting?
  {desired_colour} is the dream, {current_colour} is the sad reality
  need to cover the {current_colour} with {desired_colour}, {visit_date} if poss
  could {stylist} turn my {current_colour} hair {desired_colour}
  would {desired_colour} take over {current_colour}?
  hi it's {client_name}, is {stylist} in on {visit_date}?
  {stylist} said to message about a {treatment}. This is {client_name} btw
  book {client_name} in with {stylist} at {start_time}
  can {stylist} do {client_name}'s {treatment}?
  {client_name} to see {stylist} on {visit_date} please
  in at {start_time}, out by {finish_time}, enough for {treatment}?
  I have to be gone by {finish_time} so let's start at {start_time}
  I've got from {start_time:hour} till {finish_time} on {visit_date}
  {finish_time} is when my taxi picks me up from yours, I'll arrive {start_time}
  fancy going {desired_colour} for the summer
  my hair's {current_colour}, what would you suggest
  is {stylist} taking new clients? I'd love to see her
  {treatment} on {visit_date} please, thanks, {client_name} x
  any way to have a {treatment} finished before {finish_time}?
  is {start_time} still going {visit_date}
  {client_name} here, desperate for a {treatment}
  not {~first_name} this time, I'd like to try {stylist}
  I've gone off the idea of {~desired_colour}, let's do {desired_colour}
  push my {~time} back to {start_time}
  swap the {~treatment} for a {treatment}
  {visit_date}, sorry, not {~date}
  lol it's {client_name}, not {~first_name}, that's my sister
  I'm not {~current_colour} any more, I'm {current_colour} these days
  my friend {~first_name} had {~treatment} with you but I only want a {treatment}
  the wedding is {~date} so I'd like to come {visit_date}
  got a {~money} voucher to use on {treatment}
  I'll be the one in the {~colour} coat, see you at {start_time}
  I know you close at {~time} but I need to be out by {finish_time}
  patch test was {~past_date} so I'm good to go {desired_colour}
  {treatment} {visit_date} {start_time}
  {current_colour} to {desired_colour}, price?
  {client_name}, {treatment}, w/ {stylist}
  {visit_date} start {start_time} finish {finish_time}
  So I did something stupid with a home kit. It's come out {current_colour=patchy orange}. Can anyone make it {desired_colour} on {visit_date}?
  Hello, my name is {client_name}. I have not had my hair done in {~duration}. I would like a {treatment}.
  Loved what {stylist} did last time! Same person again please. {start_time} would be perfect.
  You cancelled on me twice. I want my {treatment} on {visit_date} or I'm going elsewhere.
  Big interview coming up. I need {treatment=the ends tidying}, and I can't stay past {finish_time}.
  how much would {stylist} charge me for {treatment}
empty: |
  did I leave a {~colour} scarf there
  is the deposit really {~money}?
  congratulations to {~first_name} on the baby!
  do I need a patch test
  definitely no {~treatment}, never again
  somebody rang me from this number at {~time}
  which shampoo did you use on me {~past_date}
  can I bring my dog
  are you still on {~street}
  do students get {~percent} off?
  I haven't decided on a colour
  one sec, checking my calendar
  how do gift cards work
  I'm away {~date} so not then
