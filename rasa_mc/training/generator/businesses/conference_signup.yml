slots:
  first_name:
    maker: first_name
    questions: |
      What's your first name?
      Given name?
      What forename goes on the lanyard?
      Type your first name.
      What is the delegate's given name?
      Forename
      Could I start with your first name, please?
    phrases: |
      first name {}
      my given name is {}
      call me {}
      forename [is|] {}
    replies: |
      I go by {}
      {} is fine
  surname:
    maker: last_name
    questions: |
      What's your surname?
      Last name?
      Which family name is the registration under?
      Type your last name.
      What is the delegate's surname?
      Family name
      And may I have your surname for the attendee list?
    phrases: |
      surname {}
      my last name is {}
      family name [is|] {}
      under Dr {}
    replies: |
      it's spelt {}
      {}, same as my passport
  pass_type:
    values: early bird | student | all-access | one-day | virtual | exhibitor | speaker | press | VIP | academic | startup | expo only | non-member
    questions: |
      Which pass would you like?
      Ticket tier?
      What category are you registering in?
      Choose a registration type.
      What pass does the delegate need?
      Pass
      Which of our ticket options suits you best?
    phrases: |
      on a {} [pass|ticket]
      at the {} rate
      {} registration
      in the {} category
    replies: |
      {} will do
      work's paying so {}
  first_workshop:
    values: grant writing | public speaking | data ethics | cloud security | design sprints | negotiation | intro to Rust | storytelling | pricing strategy | accessibility | peer review | mentoring | risk modelling
    questions: |
      Which workshop is your first choice?
      Preferred workshop?
      What session do you most want?
      Name your top pick.
      Which workshop does the delegate favour?
      First preference
      If you could attend any workshop, which would it be?
    phrases: |
      first choice {}
      I most want {}
      {} is my top pick
      [preferably|ideally] the {} workshop
    replies: |
      definitely {}
      I'm really coming for {}
  backup_workshop:
    values: grant writing | public speaking | data ethics | cloud security | user research | negotiation | lean hiring | storytelling | pricing strategy | accessibility | open science | mentoring | crisis comms
    questions: |
      Which workshop is your second choice?
      Backup workshop?
      What if your top pick is full?
      Name a fallback session.
      What is the delegate's reserve option?
      Second preference
      Should places run out, which would you accept instead?
    phrases: |
      second choice {}
      {} as a [backup|fallback]
      failing that {}
      {} if the other's full
    replies: |
      I'd settle for {}
      then {} I suppose
  affiliation:
    maker: company
    questions: |
      Which organisation are you with?
      Affiliation?
      Who's your employer?
      Give the company for your badge.
      Whom does the delegate represent?
      Organisation
      What institution should we print beneath your name?
    phrases: |
      I work at {}
      representing {}
      affiliation {}
      attending on behalf of {}
    replies: |
      I'm with {}
      just joined {}
  diet:
    values: vegan | vegetarian | halal | kosher | gluten-free | dairy-free | Jain | pescatarian | nut-free | low FODMAP | diabetic | low salt
    questions: |
      Any dietary requirements?
      Meal preference?
      What should the caterers know?
      Specify your diet.
      What kind of lunch does the delegate need?
      Catering needs
      Is there a special meal we can arrange for you?
    phrases: |
      {} lunch
      I eat {}
      meals need to be {}
      with the {} [menu|option]
    replies: |
      strictly {}
      {} if they can manage it
openers: |
  I'd like to register for the conference
  are there places left
  sign me up for the summit
  Want to enrol as a delegate
  hi, registration please
messages: |
  {first_name} {surname} here, from {affiliation}
  surname's {surname}, first name {first_name}
  {surname}, {first_name} - {pass_type} pass
  {first_workshop} please, or {backup_workshop} if that's gone
  I'd take {backup_workshop} at a push but really want {first_workshop}
  put {first_workshop} first and {backup_workshop} second
  {backup_workshop} is only my reserve, {first_workshop} is the priority
  you've got my names backwards, {surname} is the family name and {first_name} the given one
  register {first_name} {surname} with a {diet} meal
  hey it's {first_name}, any {pass_type} tickets left?
  Professor {surname} will attend for {affiliation}
  add {backup_workshop} as plan B
  is there room in {first_workshop}? it's the whole reason I'm going
  switch me from {~pass_type} to {pass_type}
  I'm {diet}, not {~diet}
  badge says {~last_name} but I married and it's {surname} now
  left {~company}, please print {affiliation}
  {~first_name} recommended {first_workshop} so book me on that
  had a {~pass_type} ticket in {~year}, going {pass_type} this time
  my colleague is {~diet} but she'll book herself, I need {diet}
  {pass_type}, {diet}, {affiliation}
  1st {first_workshop} 2nd {backup_workshop}
  Greetings. Myself {first_name} {surname}, working with {affiliation}. Am I eligible for the {pass_type} rate?
  Your form crashed twice. All I want is a {pass_type} pass and a seat in {first_workshop}.
  Last year I lived on crisps. Could there be proper {diet} food please? Thanks, {first_name}
  I have {diet=a shellfish allergy} if that matters
empty: |
  is {~full_name} still doing the keynote
  will talks be recorded
  is {~company} sponsoring again
  loved the one in {~city}
  do doors open at {~time}
  are workshops capped at {~count}
  can I get an attendance certificate
  someone mentioned {~percent} off for groups
