slots:
  booker:
    maker: full_name
    questions: |
      Whose name are the tickets in?
      Booker's name?
      Who purchased the seats?
      Give the name on the order.
      May I take the name the booking was made in?
      Which patron booked?
      Lead booker
    phrases: |
      booked in the name of {}
      purchased by {}
      the order's under {}
      I am {}
    replies: |
      they'll be under {}
      {}, as on the card
  collector:
    maker: full_name
    questions: |
      Who will collect the tickets?
      Collector's name?
      Who's picking them up?
      Name the person collecting.
      To whom should we hand the tickets at the window?
      Who is authorised to collect?
      Collected by
    phrases: |
      {} will collect
      to be picked up by {}
      hand them to {}
      leave them at the desk for {}
    replies: |
      {} is fetching them
      my friend {}
  show:
    values: Hamlet | Wicked | Les Miserables | Swan Lake | Blood Brothers | An Inspector Calls | Cinderella | La Boheme | Waiting for Godot | Matilda | Noises Off | Twelfth Night | Chicago
    questions: |
      Which show?
      Production?
      What would you like to see?
      Name the play.
      Which performance are the tickets for?
      What is the patron seeing?
      Show title
    phrases: |
      for {}
      to see {}
      the show is {}
      at your production of {}
    replies: |
      {} please
      we're seeing {}
  current_seats:
    values: rear stalls | upper circle | balcony | gallery | row M | slips | dress circle | mezzanine | row W | side stalls | standing area | grand tier
    questions: |
      Where are your seats now?
      Current seats?
      Where were you put?
      State your existing seating.
      In which part of the house are you sitting at present?
      Which seats does the patron hold?
      Seats held
    phrases: |
      we're currently in {}
      our seats are in {}
      moving out of {}
      giving up {}
    replies: |
      tickets say {}
      stuck in {}
  wanted_seats:
    values: front stalls | dress circle | royal box | row C | orchestra | front row | centre stalls | mezzanine | row F | aisle seats | grand tier | wheelchair bay
    questions: |
      Where would you like to sit?
      Seats wanted?
      Which section do you prefer?
      Choose your new seating.
      Which part of the house would you like to be in?
      Where does the patron want to sit?
      Preferred seats
    phrases: |
      we'd like {}
      move us to {}
      ideally sitting in {}
      {} if available
    replies: |
      {} would be lovely
      anything in {}
  tickets:
    maker: count
    questions: |
      How many tickets?
      Seats needed?
      How many are going?
      Enter the ticket quantity.
      For how many people do you need seats?
      How large is the party?
      Number of tickets
    phrases: |
      {} tickets
      for {} people
      {} seats together
      party of {}
    replies: |
      {} please
      we need {}
  access:
    values: audio description | captions | hearing loop | step-free entry | BSL interpreter | booster seat | companion seat | touch tour | large print programme | guide dog space | extra legroom | ear defenders
    many: true
    questions: |
      Any access needs?
      Access requirements?
      What support would help?
      List any assistance required.
      Is there anything we can arrange to make your visit accessible?
      What assistance does the patron need?
      Accessibility
    phrases: |
      we need {}
      with {} arranged
      requiring {}
      please organise {}
    replies: |
      {} would help
      yes, {}
openers: |
  I'd like theatre tickets
  is this the box office
  Good evening, I have a query about my seats
  need to sort out an order
  fancy seeing something on stage
messages: |
  booked by {booker} but {collector} will pick up
  can {collector} collect? card and order are in my name, {booker}
  swap us from {current_seats} to {wanted_seats}
  any chance of {wanted_seats}? we can't see a thing from {current_seats}
  Dear box office, I hold {tickets} seats in {current_seats} for {show}. I should prefer {wanted_seats}. Sincerely, {booker}
  I'm {collector}, fetching the tickets that {booker} ordered
  have {current_seats}, want {wanted_seats}, {show}
  release {booker}'s tickets to {collector} please
  {wanted_seats} is what I asked for, {current_seats} is what I got
  is the view restricted in {current_seats}, that's where we are
  {collector} is coming to the window for them
  {tickets} for {show} in {wanted_seats}
  {collector} will collect, not {~collector}
  exchange {~show} for {show}, patron name {booker}
  I need {tickets} tickets rather than {~tickets}
  we don't need {~access} but we do need {access}
  is {~full_name} still starring in {show}? I've booked, I'm {booker}
  saw {~show} with you and loved it, now {show} please
  I've seen it {~count} times, {tickets} seats please
  {show} x {tickets}, {access}
  My father is rather frail. He booked {show} himself as {booker}. Could you arrange {access}?
  lost my tickets, they'd be filed under {booker}
  the name's {booker}, I reserved {tickets} and only got a receipt
  any returns for {show}
  do you offer {access}
  can I get {wanted_seats} without paying a fortune
empty: |
  how long is the interval
  is there a dress code
  {~full_name} gave it a rotten review
  a programme for {~money}, really?
  are latecomers let in
  was the building opened in {~year}
  can someone else pick up my order
  there were {~count} curtain calls, wonderful
