slots:
  booker:
    maker: full_name
    questions: |
      Who booked the flight?
      Purchaser's name?
      Who bought the voucher?
      Give the booker's name.
      May I have the name of whoever placed the order?
      Who is the paying customer?
      Booked by
    phrases: |
      booked by {}
      {} paid for it
      the purchaser is {}
      ordered in the name of {}
    replies: |
      {} bought it
      I did, {}
  passenger:
    maker: full_name
    questions: |
      Who is flying?
      Passenger name?
      Who is the flight a gift for?
      Name the person going up.
      Whose name should go on the flight certificate?
      Who will be in the basket?
      Passenger
    phrases: |
      the passenger is {}
      as a gift for {}
      {} will be flying
      certificate made out to {}
    replies: |
      it's for {}
      my aunt, {}
  old_date:
    maker: date
    questions: |
      Which date are you currently booked on?
      Original flight date?
      What day are you moving from?
      Give the existing date.
      When was your flight due to take place?
      Which date is being given up?
      Old date
    phrases: |
      currently booked for {}
      we were due up on {}
      moving off {}
      the original date is {}
    replies: |
      it was meant to be {}
      ticket says {}
  new_date:
    maker: date
    questions: |
      When would you like to fly?
      New flight date?
      What day shall we put you on?
      Choose the date you want.
      Which date would suit you to go up?
      When does the customer want to fly?
      Preferred date
    phrases: |
      we'd like to fly on {}
      rebook for {}
      hoping to go up on {}
      {} is the day we want
    replies: |
      try {}
      {} if the wind behaves
  site:
    values: Ashton Court | Victoria Park | Napa Valley | Leeds Castle | Goreme | Tissington | Yarra Valley | York Racecourse | Shugborough | Lake Windermere | Amber Fort | Old Warden
    questions: |
      Where do you want to take off?
      Launch site?
      Which field suits you?
      Pick a launch location.
      From which of our sites would you like to depart?
      Where does the flight launch?
      Take-off point
    phrases: |
      launching from {}
      taking off at {}
      out of {}
      from the {} site
    replies: |
      {} is closest
      we'd prefer {}
  weight:
    maker: weight
    questions: |
      What does the passenger weigh?
      Passenger weight?
      How heavy is the person flying?
      Enter the weight.
      To balance the basket, may we have your weight?
      What weight goes on the load sheet?
      Body weight
    phrases: |
      weighing {}
      passenger weight {}
      about {} clothed
      {} for the load sheet
    replies: |
      around {}
      {} on a good day
  package:
    values: sunrise flight | champagne flight | private basket | sunset flight | weekday saver | anytime voucher | proposal package | tethered ride | VIP experience | shared basket | breakfast flight | photography flight
    questions: |
      Which package would you like?
      Flight type?
      What kind of flight is it?
      Select a package.
      Which of our experiences are you interested in?
      What package does the customer want?
      Package
    phrases: |
      on the {}
      the {} option
      going for the {}
      as a {}
    replies: |
      the {} please
      probably the {}
openers: |
  I'd love a balloon ride
  Enquiring about hot air ballooning
  help with my flight please
  how do I get up in one of your balloons
  hi, it's about a voucher
messages: |
  I'm {booker} and I'm buying this for {passenger}
  {passenger} is flying, {booker} made the booking
  move us from {old_date} to {new_date}
  could we do {new_date}? we're down for {old_date} at present
  Wind scrubbed our flight set for {old_date}. Is {new_date} open? It's under {booker}.
  pax {passenger}, {weight}, purchaser {booker}
  {new_date} instead of our {old_date} slot please, says {booker} on the ticket
  my son {booker} bought me a {package}, I'm {passenger}
  {booker} here, keep my order secret from {passenger}, it's their surprise
  is our flight on {old_date} going ahead
  any room on {new_date} out of {site}
  I want to send {passenger} up on a {package}
  I put {~weight} on the form but it's really {weight}
  {site} rather than {~site} for my booking. Yours, {booker}
  {~passenger} has chickened out, {passenger} will go up
  can't do {~new_date} after all, so put us on {new_date}
  pilot {~full_name} said to rebook for {new_date}
  our anniversary is on {~date} but we'd fly on {new_date}
  is the cap {~weight}? I'm {weight}
  {package}, {site}, {new_date}
  Mum has always wanted this. Her name is {passenger} and she's about {weight}. Would she manage the climb in?
  can you trace an order placed by {booker}
  the {package} I reserved as {booker} hasn't been confirmed
  do you still launch from {site}
  what's included in the {package}
  we live near {~city} so {site} for take-off
empty: |
  how bumpy is the landing
  do you really go up {~number} feet
  what should I wear
  I saw your balloon on {~past_date}, gorgeous
  is {~full_name} still chief pilot
  the burner must weigh {~weight}
  can I get a refund for bad weather
  I've mislaid the voucher
