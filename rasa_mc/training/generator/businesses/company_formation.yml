slots:
  company_name:
    maker: company
    questions: |
      What would you like to call the company?
      What is your first choice of name?
      Company name
      Enter the preferred name.
      Name under which the entity is to be incorporated
      What goes above the door, ideally?
      Which title tops your wish list?
      First choice?
    phrases: |
      to be called {}
      {} is my first choice
      incorporate it as {}
      ideally named {}
      I've set my heart on {}
    replies: |
      we love {}
      call it {}
  backup_name:
    maker: company
    questions: |
      What name should we use if that one is taken?
      Do you have a second choice of name?
      Backup name
      Enter an alternative name.
      Name to be used if the preferred one is refused
      What's plan B for the letterhead?
      Which runner-up could you live with?
      Second choice?
    phrases: |
      with {} as a fallback
      if that's taken, {}
      {} is the reserve name
      second choice {}
      failing that call it {}
    replies: |
      {} would do otherwise
      we'd settle for {}
  registered_office:
    maker: address
    questions: |
      Where will the registered office be?
      What is the company's official address?
      Registered office
      Provide the address for the public register.
      Address at which statutory mail is served on the company
      Where is the legal seat?
      Which letterbox gets the firm's government post?
      Company address?
    phrases: |
      registered at {}
      with its office at {}
      {} for official mail
      headquartered at {}
      the company will be based at {}
    replies: |
      our accountant's, {}
      use the unit at {}
  director_home:
    maker: address
    questions: |
      Where does the director live?
      What is your home address?
      Home address
      Provide the director's residential address.
      Usual place of residence of the director
      Where do you sleep at night?
      Which front door is privately yours?
      Residence?
    phrases: |
      I live at {}
      {} is my home
      the director resides at {}
      my own house is {}
      residential address {}
    replies: |
      my flat, {}
      I'm living at {}
  legal_form:
    values: private limited company | LLC | LLP | C corp | community interest company | PLC | S corporation | limited partnership | GmbH | co-operative | nonprofit corporation | Pty Ltd
    questions: |
      What type of company do you want?
      Which legal structure will it have?
      Legal form
      Select an entity type.
      Corporate form to be adopted
      Which vehicle did your adviser suggest?
      What shape should it take in the eyes of the law?
      Structure?
    phrases: |
      forming a new {}
      structured as {}
      {} is the right form for us
      set up the {}
      entity type {}
    replies: |
      a standard {}
      {}, my accountant says
  business_activity:
    values: IT consulting | property letting | dog grooming | online retail | wedding photography | plastering | food trucks | app development | road haulage | private tutoring | importing tea | landscape design
    questions: |
      What will the company do?
      What is the nature of the business?
      Activity
      Describe its main trade.
      Principal activity for the industry code
      How will the money be made?
      What keeps you busy once it's live?
      Trade?
    phrases: |
      we'll be doing {}
      for my {} venture
      {} is the main activity
      specialising in {}
      its income will come from {}
    replies: |
      largely {}
      {} and nothing else
  shares_issued:
    maker: number
    questions: |
      How many shares will be issued?
      How many shares should it start with?
      Shares
      Enter the number of shares.
      Total shares allotted on incorporation
      Into how many slices is the pie cut?
      How finely is ownership divided?
      Share count?
    phrases: |
      with {} shares
      {} ordinary shares
      issuing {} units of stock
      share count {}
      equity split into {} parts
    replies: |
      {} in total
      let's issue {}
openers: |
  I want to start a company
  going limited, what do I do
  Please assist with an incorporation
  can you register a business today
  me and a friend are founding something
messages: |
  New {legal_form} called {company_name}, {shares_issued} shares.
  {company_name}, or {backup_name} if that's gone
  Hold {backup_name} in reserve and try for {company_name} first
  office {registered_office}, home {director_home}
  I live at {director_home} but want {registered_office} on the public record
  I'm starting out in {business_activity} and need the {legal_form} package
  Is {company_name} available? That's the one I want.
  leaving my job at {~company} to found {company_name}
  allot {shares_issued} shares rather than {~number}
  We weighed up {~legal_form} and went for {legal_form}.
  i want open firm for {business_activity}, the seat will be {registered_office}
  Why is my home, {director_home}, showing online?! I paid for privacy
  {shares_issued} shares at {~money} each
  forgot to give a second choice: {backup_name}
  Kindly incorporate {company_name}, having its registered office at {registered_office}, for the purpose of {business_activity}.
  the lease on {~address} fell through so register it at {registered_office}
  used to do {~business_activity} but this ones for {business_activity}
  {legal_form} | {business_activity} | {shares_issued} shs
  director has moved house, from {~address} to {director_home}
  Can the registered office be {registered_office} even though nobody works there?
  we'll be {business_activity=restoring old campervans} under the name {company_name}
  hate {~company}, make the fallback {backup_name}
  just {shares_issued=one} share, held by me
  ok so its gonna be {company_name} backup {backup_name} and i live at {director_home} is that everything
  How quickly can you get my {legal_form} formed?
  {~count} founders, {shares_issued} shares between us, doing {business_activity}
empty: |
  {~company} did my friend's paperwork badly
  do I need a company secretary
  is your branch still at {~address}
  definitely ruling out the {~legal_form}
  you claim {~number} five-star reviews
  does the {~money} bundle include a bank account
  I gave up {~business_activity} years ago
  when are first accounts due
