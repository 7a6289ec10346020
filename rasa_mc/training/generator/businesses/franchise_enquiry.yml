slots:
  home_town:
    maker: city
    questions: |
      Where do you live?
      Which town are you based in now?
      Home town
      Tell us your city of residence.
      City in which the candidate resides
      Where do you hang your hat?
      Where would your commute begin?
      Based in?
    phrases: |
      I live in {}
      {} is home
      writing from {}
      we're settled in {}
      as a resident of {}
    replies: |
      our house is in {}
      {}, born and bred
  target_territory:
    maker: city
    questions: |
      Where would you like to open?
      Which territory interests you?
      Territory
      Tell us the city for your outlet.
      City in which the franchise would operate
      Where would the ribbon be cut?
      Which patch do you want to claim?
      Outlet location?
    phrases: |
      opening in {}
      {} is the territory I want
      a branch for {}
      I see a gap in {}
      with exclusive rights to {}
    replies: |
      {} if it's unclaimed
      central {}
  liquid_capital:
    maker: money
    questions: |
      How much cash do you have to invest?
      What are your own available funds?
      Liquid capital
      State your personal investment.
      Unborrowed funds held by the candidate
      How big is your war chest?
      What could you lay hands on without a lender?
      Own cash?
    phrases: |
      I have {} in savings
      {} of my own
      with {} liquid
      investing {} personally
      my redundancy cheque gives me {}
    replies: |
      {} ready to go
      I've built up {}
  loan_needed:
    maker: money
    questions: |
      How much would you need to borrow?
      What size of loan will you seek?
      Loan needed
      State the finance required.
      Funds to be raised from a lender
      What shortfall must somebody else plug?
      How much debt would you shoulder?
      Borrowing?
    phrases: |
      borrowing {}
      {} from the bank
      with a loan of {}
      I'd need {} financed
      {} on credit
    replies: |
      a further {}
      I'd have to raise {}
  outlet_format:
    values: kiosk | drive-thru | mobile van | high street store | food court unit | home-based | express counter | flagship | dark kitchen | shop-in-shop | full restaurant | pop-up
    questions: |
      Which format would you like to run?
      What kind of outlet do you have in mind?
      Format
      Choose a store model.
      Type of unit to be franchised
      What would customers walk up to?
      Which footprint fits your plans?
      Unit type?
    phrases: |
      the {} format
      running your {} model
      {} appeals most
      I picture a small {}
      going for the {} package
    replies: |
      the {} version
      {} to begin with
  background:
    values: retail management | the army | teaching | catering | banking | nursing | field sales | logistics | hotel operations | accountancy | the police | car dealerships
    questions: |
      What is your professional background?
      What field have you worked in?
      Background
      Summarise your experience.
      Previous career of the candidate
      What fills your CV?
      How have you paid the bills so far?
      Experience?
    phrases: |
      my background is {}
      after a career in {}
      {} is where I cut my teeth
      I come from {}
      with experience in {}
    replies: |
      {} since leaving school
      mostly {}
  launch_month:
    maker: month
    questions: |
      In which month would you like to open?
      When do you hope to launch?
      Launch month
      Give a target opening month.
      Month in which trading would begin
      When should the tills first ring?
      How soon could you welcome the public?
      Opening when?
    phrases: |
      launching in {}
      doors open by {}
      {} is my target
      trading from {}
      up and running in {}
    replies: |
      {} all being well
      aiming at {}
openers: |
  I'm interested in becoming a franchisee
  do you franchise?
  Please send your franchise prospectus
  thinking of being my own boss
  saw your stand at the franchise show
messages: |
  I'm in {home_town} and want to open in {target_territory}.
  Is {target_territory} taken? I'd travel over from {home_town}, where I live
  {liquid_capital} cash plus a {loan_needed} loan
  The bank will lend {loan_needed} provided I stake {liquid_capital}.
  {outlet_format} in {target_territory}, opening {launch_month}
  Background in {background}, {liquid_capital} to invest.
  Loved your {~city} branch, and {target_territory} badly needs one, which I'd run
  my house is worth {~money} but only {liquid_capital} is liquid
  the {~outlet_format} is beyond me, tell me about the {outlet_format}
  I hand in my notice in {~month} and could open in {launch_month}
  respected team, I am living {home_town}, having experience of {background}, kindly share details
  Enquired {~duration} ago about the {target_territory} territory. Silence. Do you want franchisees or not?
  can you help finance {loan_needed}
  never worked in {~background}, I've always been in {background}
  Having spent many happy years in {background}, my wife and I now hope to launch your {outlet_format} concept by {launch_month}.
  grew up in {~city}, home's {home_town} these days
  no borrowing needed, I've got {liquid_capital}
  res. {home_town}; site {target_territory}; finance req. {loan_needed}
  slip the opening to {launch_month}, {~month} is unrealistic
  i was in {background=fixing lifts} for ages and fancy a change maybe the {outlet_format}
  Would {liquid_capital} of savings get me the {outlet_format}?
  redid the sums and the loan is {loan_needed}, down from {~money}
  want to be trading by {launch_month=Easter} in {target_territory}
  forget {~city}, rents are mad, I'll open in {target_territory}
  Does someone from {background} like me stand a chance?
  {launch_month} launch, {loan_needed} borrowed, {outlet_format}
empty: |
  is the royalty {~percent}?
  do top stores really take {~money} a week
  is head office in {~city}
  what training do you provide
  the {~outlet_format} doesn't appeal
  I saw your advert back in {~month}
  I know nothing about {~background}
  must I buy stock from you
