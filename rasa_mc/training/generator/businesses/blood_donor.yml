slots:
  group:
    values: O negative | O positive | A positive | A negative | B positive | B negative | AB positive | AB negative | O neg | A+ | B+ | O+ | AB neg
    questions: |
      What's your blood group?
      Blood type
      Do you know which type you are?
      State your ABO and rhesus group.
      What group is the donor?
      Group?
      Please tell me the type printed on your donor card.
    phrases: |
      I'm {}
      my [blood group|type] is {}
      card says {}
      as a {} donor
    replies: |
      {} I think
      pretty sure I'm {}
  component:
    values: whole blood | platelets | plasma | red cells | double reds | stem cells | granulocytes | convalescent plasma | bone marrow | white cells | cord blood | Power Red
    questions: |
      What would you like to donate?
      Donation type
      Which component are you giving?
      Choose a kind of donation.
      What is being collected from the donor?
      Giving what?
      Which product shall I book the chair for?
    phrases: |
      to [give|donate] {}
      offering {}
      for a {} donation
      it's {} I'm giving
    replies: |
      {} this time
      happy to do {}
  last_gave:
    maker: past_date
    questions: |
      When did you last donate?
      Previous donation
      When were you last in the chair?
      Give the date of your latest donation.
      When did this donor most recently give?
      Last gave?
      Can you recall when your previous session was?
    phrases: |
      last [gave|donated] on {}
      my previous session was {}
      haven't given since {}
      most recent donation {}
    replies: |
      it was {}
      {} according to the app
  next_visit:
    maker: date
    questions: |
      When do you want to donate?
      Booking date
      Which day can you come?
      Choose your next session.
      When will the donor attend?
      Next donation?
      What day shall I reserve for you?
    phrases: |
      coming in on {}
      book me [for|on] {}
      next donation {}
      I'm free {}
    replies: |
      {} works
      could do {}
  venue:
    values: town hall | Methodist church | leisure centre | West End clinic | university campus | mobile van | rugby club | General Hospital | civic center | central library | Red Cross building | high school gym
    questions: |
      Where would you like to give?
      Venue
      Which donor centre is handiest?
      Pick a location.
      Where is the donor's session?
      Which site?
      Please say which of our drives you'll attend.
    phrases: |
      at the {}
      the {} is nearest
      [preferably|ideally] in the {}
      using the {} drive
    replies: |
      the {} please
      usually the {}
  travelled:
    maker: country
    questions: |
      Which country have you visited recently?
      Recent travel
      Where have you been abroad?
      Name your latest overseas destination.
      Where has the donor returned from?
      Been where?
      For malaria screening, where was your last trip?
    phrases: |
      just back from {}
      I [holidayed|was travelling] in {}
      after a trip to {}
      recently visited {}
    replies: |
      only {}
      I went to {} for a wedding
  born_in:
    maker: country
    questions: |
      In which country were you born?
      Country of birth
      Where are you from originally?
      State your birthplace.
      What's the donor's native country?
      Born where?
      For our screening form, where did you start life?
    phrases: |
      born in {}
      I'm originally from {}
      {} is my birthplace
      a native of {}
    replies: |
      {} originally
      in {}, but we left early
openers: |
  I'd like to be a donor
  can I book a donation
  got your text about low stocks
  am I eligible to give
  sign me up for the drive
messages: |
  last gave {last_gave}, can I come again {next_visit}?
  is {next_visit} too soon if I donated on {last_gave}
  I was born in {born_in} and just got back from {travelled}
  spent {~duration} in {travelled} lately, though {born_in} is where I was born
  travel {travelled}, birth {born_in}
  {last_gave} was my previous one and {next_visit} should be the next, {component} again
  does a holiday in {travelled} rule me out?
  can people born in {born_in} donate? because I was
  you took a pint off me {last_gave}
  any chairs free at the {venue} on {next_visit}
  I'm {group}, not {~group}
  switch me from {~component} to {component}
  the {~venue} has no parking so the {venue} [please|instead]
  got a cold, scrap {~next_visit} and make it {next_visit}
  we never made it to {~country}, went to {travelled}
  my brother's {~group} but I'm {group}
  done {~count} donations, the latest on {last_gave}
  off to {~country} soon so I want to give {component} first
  {group} {component} {next_visit}
  {venue}, {next_visit}
  Saw the appeal on the news. I'm {group} and can get to the {venue}. Do you need me?
  Respected team, my group is {group}. I wish to donate {component} on {next_visit}. Kindly confirm.
  {component} is what the nurse said I'd be good for
  I'll go to the {venue=hall behind the station}
  {born_in} born, {group}, never given before
  flew home from {travelled} {~past_date}, am I still ok for the {venue}?
empty: |
  is the minimum weight {~weight}?
  do you still do biscuits
  I got a tattoo {~past_date}
  why is {~group} so rare?
  can you give at {~age}
  do you ship supplies to {~country}?
  what is {~component} used for
  I hate needles
