slots:
  destination:
    maker: country
    questions: |
      Which country are you travelling to?
      Where is your trip?
      Destination
      Name the country you will visit.
      Country for which protection is sought
      Where does the plane touch down?
      Whose stamp is about to land in your passport?
      Going where?
    phrases: |
      I'm off to {}
      backpacking round {}
      {} is where we're headed
      for a holiday in {}
      work is sending me to {}
    replies: |
      rural parts of {}
      {}, mostly the capital
  childhood_country:
    maker: country
    questions: |
      Which country did you grow up in?
      Where were you raised?
      Childhood country
      State where you lived as a child.
      Country whose infant immunisation schedule was followed
      Where were your earliest years spent?
      Which nation did you start life in?
      Brought up where?
    phrases: |
      I grew up in {}
      born and raised in {}
      {} is where I had my baby jabs
      I went to primary school in {}
      as a kid I lived in {}
    replies: |
      {} until I was twelve
      originally {}
  vaccine_needed:
    values: yellow fever | typhoid | hepatitis A | rabies | Japanese encephalitis | cholera | MenACWY | hep B | tetanus | polio | dengue | tick-borne encephalitis
    many: true
    questions: |
      Which vaccines do you need?
      What would you like to be vaccinated against?
      Vaccine required
      List the jabs you want from us.
      Immunisation to be administered at the appointment
      What should the nurse draw up?
      Which gaps in your cover are we filling?
      Shots to book?
    phrases: |
      I need the {} jab
      {} is still outstanding
      please book me for {}
      I was told to get {}
      I'm overdue for {}
    replies: |
      {} for sure
      the website said {}
  vaccine_had:
    values: MMR | typhoid | hepatitis A | BCG | tetanus | polio | yellow fever | hep B | diphtheria | Covid | rabies | flu
    many: true
    questions: |
      Which vaccines have you already had?
      What are you immunised against so far?
      Previous vaccines
      List the jabs you've received.
      Immunisation already recorded for the traveller
      What can we safely skip?
      What's written in your little booklet?
      Past shots?
    phrases: |
      I've already had {}
      {} is up to date
      I'm covered for {}
      my GP did {} last year
      {} was done at school
    replies: |
      only {} that I know of
      my card lists {}
  departure_date:
    maker: date
    questions: |
      When do you leave?
      What date does your trip begin?
      Departure
      Enter your outbound date.
      Date on which the traveller departs
      When must the suitcase be packed by?
      When does the adventure kick off?
      Flying out on?
    phrases: |
      we fly out {}
      leaving {}
      {} is when I set off
      the trip starts {}
      I'm away from {}
    replies: |
      {}, so not long
      early flight {}
  return_date:
    maker: date
    questions: |
      When do you come back?
      What date does your trip end?
      Return
      Enter your homeward date.
      Date on which the traveller returns
      When will you sleep in your own bed again?
      When is the adventure over?
      Flying home on?
    phrases: |
      back {}
      we get home {}
      {} is the return flight
      staying out there until {}
      the tour finishes {}
    replies: |
      {} unless we extend
      late on {}
  activity:
    values: trekking | caving | safari | volunteering | scuba diving | pilgrimage | cycling | farm work | river rafting | visiting relatives | jungle camping | teaching English
    questions: |
      What will you be doing there?
      Which activities have you planned?
      Activity
      Describe how you'll spend the trip.
      Pursuit to be undertaken while abroad
      What's on the itinerary?
      How will your days be filled?
      Purpose of travel?
    phrases: |
      we're going for {}
      there'll be lots of {}
      {} is the main plan
      I've signed up for {}
      the trip involves {}
    replies: |
      largely {}
      {} and not much else
openers: |
  I need some travel jabs
  is this the travel clinic
  Could I book a pre-trip consultation
  hey, going abroad and clueless about injections
  Travel health advice please
messages: |
  {destination} {departure_date} to {return_date}, need {vaccine_needed}
  Got {vaccine_had} already so it's just {vaccine_needed}.
  {vaccine_needed} please, no need for {vaccine_had} as that's done
  I was raised in {childhood_country} and I'm about to visit {destination} for the first time.
  going {destination} for {activity}, i am from small child in {childhood_country}
  Home on {return_date}, out on {departure_date}. How many malaria tablets is that?
  Is it too late for {vaccine_needed} if I fly {departure_date}?
  change of plan, {~country} is off and we're doing {destination}
  what jabs for {activity} in {destination}
  My colleague in {~country} says I ought to have {vaccine_needed}, so I'd like it.
  one way ticket, leaving {departure_date}
  The airline pushed our flight home from {~date} to {return_date}
  I've never had {~vaccine_had}, only {vaccine_had}
  You ran out of {vaccine_needed} twice now and I still need it before I go on {departure_date}. Not impressed.
  Dear nurse, our daughter will be in {destination} until {return_date} for {activity}. Her records show {vaccine_had}.
  paid for the trip {~past_date} and we sail {departure_date}
  lost my records, they'd be in {childhood_country} where I spent my childhood
  ill mostly be {activity=tagging sea turtles} does that change anything
  no {~activity} for me, strictly {activity}
  Would you have stock of {vaccine_needed}? Two doses for me.
  had {vaccine_had} / want {vaccine_needed} / off to {destination}
  Does the {vaccine_had} shot I got in {~year} still count?
  my husband grew up in {~country}, me in {childhood_country}
  honeymoon in {destination}!! landing back here {return_date}
  I said {~vaccine_needed} on the phone but meant {vaccine_needed=the meningitis one}
  between {departure_date} and {return_date} I am abroad for {activity}
empty: |
  is the vaccine manufactured in {~country}?
  I'm declining {~vaccine_needed}
  are you open {~date}
  we won't be doing any {~activity}
  saw a documentary about {~vaccine_had}
  I faint at needles
  no flights booked yet
  is the certificate included in the {~money}
