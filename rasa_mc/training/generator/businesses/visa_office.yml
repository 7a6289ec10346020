slots:
  passport_country:
    maker: country
    questions: |
      Which country issued your passport?
      Country of citizenship
      Where are you a national of?
      Please tell me the country shown on the front of your passport.
      What country is the applicant a citizen of?
      Passport from where?
      Enter the issuing country.
      Which country do you hold citizenship in?
    phrases: |
      as a [citizen|national] of {}
      with a passport from {}
      my passport was issued by {}
      on my {} passport
      I hold citizenship in {}
    replies: |
      born and raised in {}
      it's a {} one
      {} issued it
  destination_country:
    maker: country
    questions: |
      Which country do you want to visit?
      Destination?
      Where are you travelling to?
      For which country do you need the visa?
      Kindly state the country you intend to enter.
      Where is the applicant going?
      Country of travel
      And where are you off to?
    phrases: |
      to [visit|enter] {}
      for a trip to {}
      I'm [heading|going|flying] to {}
      {} is the destination
      so I can get into {}
    replies: |
      we're off to {}
      just {}, nowhere else
      hoping to see {}
  entry_date:
    maker: date
    questions: |
      When will you arrive?
      Date of entry
      On what day do you plan to enter the country?
      From when should the visa be valid?
      Give your intended arrival date.
      When does the traveller land?
      Arriving when?
      Could you let me know the first day of your stay?
    phrases: |
      [arriving|landing] on {}
      valid from {}
      I cross in on {}
      entry on {}
      my stay begins {}
    replies: |
      flight gets in {}
      {} if the visa comes through
      should be there on {}
  exit_date:
    maker: date
    questions: |
      When will you leave the country?
      Exit date?
      What is the last day of your stay?
      Until when do you need the visa?
      Please provide the date of your return flight.
      When does the applicant go home?
      End of visit
      And you'd be coming back on which day?
    phrases: |
      staying [until|till] {}
      flying home on {}
      exit on {}
      valid through {}
      my visit ends {}
    replies: |
      return is booked for {}
      I'll be gone by {}
      {}, back to work after that
  visa_type:
    values: tourist | business | student | transit | work | spouse | working holiday | medical | conference | family reunion | digital nomad | skilled worker | journalist | retirement | investor | au pair | crew | seasonal worker
    questions: |
      What kind of visa do you need?
      Visa category
      Which visa are you applying for?
      Select a visa class.
      Could you tell me what sort of permit you are after?
      Type of visa?
      Under which category does the applicant fall?
      Which route do you want to apply through?
    phrases: |
      on a {} visa
      under the {} category
      it's a {} permit I need
      visa type {}
      via the {} route
    replies: |
      the {} one I think
      {} visa please
      I was told to go for {}
  given_name:
    maker: first_name
    questions: |
      What is your first name?
      Given name
      Forename as printed in the passport?
      Please type the applicant's first name.
      What's your given name, without the surname?
      First name?
      May I have your forename?
      Which first name should appear on the visa?
    phrases: |
      first name {}
      my given name is {}
      forename: {}
      {} is my first name
      you can call me {}
    replies: |
      passport says {}
      I'm {}
      just put {}
  surname:
    maker: last_name
    questions: |
      What is your surname?
      Family name
      Last name as it appears on your travel document?
      Enter the applicant's surname.
      Could I take your last name, please?
      Last name?
      Under what family name are you applying?
      Which surname goes on the visa?
    phrases: |
      surname {}
      my [family|last] name is {}
      for [Mr|Mrs|Ms] {}
      {} is the surname
      last name: {}
    replies: |
      it's {} since I married
      that would be {}
      {}, same as the passport
  passport_number:
    maker: code
    questions: |
      What is your passport number?
      Passport no.
      Please copy the number from your passport's photo page.
      Travel document number?
      Which passport number should I link this to?
      Type in the applicant's passport number.
      Can I have the number on your passport?
      Document ID
    phrases: |
      passport [number|no] {}
      my passport is {}
      travel document {}
      {} is the passport number
      linked to passport {}
    replies: |
      hang on, it's {}
      photo page says {}
      {} I believe
openers: |
  I need a visa
  want to start a visa application
  Kindly assist with my visa
  can you sort my entry paperwork
  hi, applying for a travel permit
  do I need a visa
  please open a new application
  looking for help with an e-visa
messages: |
  I'm a citizen of {passport_country} and want to [visit|see] {destination_country}
  going to {destination_country} on a {passport_country} passport, what do I need?
  can {passport_country} nationals get a {visa_type} visa for {destination_country}
  {destination_country} is where I'm headed, {passport_country} is where I'm from
  I land on {entry_date} and [leave|fly out] on {exit_date}
  home again {exit_date}, arriving {entry_date}
  we'd be in {destination_country} from the {entry_date:day} to the {exit_date:day_of_month}
  {entry_date} is when I get there and {exit_date} is the flight back
  [Hi|Hello], {given_name} {surname} here, after a {visa_type} visa
  surname {surname}, given name {given_name}
  Myself {given_name} {surname}, holding passport {passport_number}, kindly do the needful
  you've swapped my names! {given_name} is the first name and {surname} the family name
  it has to cover me until {exit_date}, starting {entry_date}
  does {destination_country} let people from {passport_country} apply online
  the name's {surname}, {given_name} to my friends
  what's the fee for {destination_country} these days
  got a {passport_country} passport, no idea where I'm going yet
  must be out of the country by {exit_date}
  arriving {entry_date}, return not booked
  this is [Dr|Mrs|Mr] {surname}, still waiting on someone to reply
  hey it's {given_name}, quick visa question
  my {visa_type} visa should start on {entry_date}
  not {~visa_type}, {visa_type}
  we're going to {destination_country} instead of {~country} now
  change my arrival from {~date} to {entry_date} [please|]
  can't fly home on {~date} so I'll stay till {exit_date}
  sorry {~code} was the expired passport, the current one is {passport_number}
  my last name is {surname} and not {~last_name}
  I gave up my {~country} citizenship, I'm a national of {passport_country}
  I live in {~country} but my passport's from {passport_country}
  my friend {~first_name} used you for her trip and I need the same for {destination_country}
  paid {~money} already for a {visa_type} visa and heard nothing
  receipt {~code}, passport {passport_number}
  the wedding is on {~date} so I want to get in on {entry_date}
  went to {~country} in {~year}, this time it's {destination_country}
  {visa_type} visa {destination_country}
  {surname}, {given_name}, {passport_number}
  in {entry_date} out {exit_date}
  {passport_country} citizen, {visa_type}, entry {entry_date}
  My daughter has had a baby in {destination_country}. I'd love to be there by {entry_date}. Is that realistic?
  Your site crashed twice. All I want is a {visa_type} visa. Passport is {passport_number}.
  Good morning. I am {given_name} {surname} from {passport_country}. Please advise on the documents.
  Never done this before. I think I need {visa_type=multiple entry}? The trip finishes on {exit_date}.
  Work is sending me to {destination_country}. They want me back {exit_date}, so nothing long.
  could you check whether {passport_number} is the passport you have on file
empty: |
  is the fee still {~money}?
  do the photos need a white background
  I spoke to {~first_name} at your desk and got nowhere
  is your office open on {~weekday}
  first of all, do I have to come in person?
  my neighbour waited {~duration} for hers
  is your call centre in {~country}?
  what does error {~code} mean on the upload page
  how many blank pages do I need
  definitely not the {~visa_type} one
  officer {~last_name} was very kind, pass on my thanks
  I emailed {~past_date} about fingerprints
  do you post the passport back
  I haven't picked dates yet
