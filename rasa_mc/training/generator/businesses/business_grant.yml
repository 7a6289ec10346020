slots:
  grant_requested:
    maker: money
    questions: |
      How much funding are you applying for?
      What size of grant do you need?
      Grant amount
      State the sum requested.
      Award sought from the funder
      How big a cheque should we write?
      What's our share of the burden?
      Your ask?
    phrases: |
      applying for {}
      we need {} from you
      a grant of {}
      {} is our ask
      seeking {} in support
    replies: |
      {} if the panel agrees
      we'd request {}
  own_contribution:
    maker: money
    questions: |
      How much will you put in yourselves?
      What match funding do you have?
      Own contribution
      State the sum your business will invest.
      Portion of the cost met by the applicant
      What skin have you got in the game?
      How deep can you dig into your own pockets?
      Match?
    phrases: |
      we'll put in {} ourselves
      {} from our reserves
      with match funding of {}
      I'm covering {}
      our stake is {}
    replies: |
      {} out of savings
      we can match with {}
  current_staff:
    maker: count
    questions: |
      How many people do you employ now?
      What is your present headcount?
      Current staff
      Enter the number of existing employees.
      Size of the workforce at the time of applying
      How many mouths does the firm feed already?
      How crowded is the shop floor as things stand?
      Headcount today?
    phrases: |
      we employ {}
      {} on the payroll
      a team of {}
      with {} staff at present
      there are {} of us
    replies: |
      {} including me
      still only {}
  jobs_created:
    maker: count
    questions: |
      How many new jobs will it create?
      How many extra people will you hire?
      New jobs
      Enter the number of posts to be added.
      Additional positions resulting from the project
      How many locals stand to find work?
      What quantity of vacancies follows?
      Planned hires?
    phrases: |
      creating {} jobs
      we'd hire {} more
      {} new posts
      letting us take on {}
      {} extra pairs of hands
    replies: |
      another {}
      {} once it's running
  sector:
    values: food manufacturing | hospitality | software | farming | precision engineering | retail | tourism | social care | textiles | film and TV | biotech | construction
    questions: |
      What sector are you in?
      Which industry does the business belong to?
      Sector
      Select your industry.
      Field in which the applicant trades
      How do you earn your living?
      What's your line?
      Industry?
    phrases: |
      we're in {}
      a small {} firm
      {} is our trade
      operating in the {} sector
      our customers know us for {}
    replies: |
      broadly {}
      {} I suppose you'd call it
  grant_purpose:
    values: solar panels | a CNC machine | staff training | export marketing | a new website | prototyping | shopfront repairs | cold storage | an electric van | wheelchair access | patent fees | bigger premises
    questions: |
      What will the grant pay for?
      What do you plan to spend it on?
      Purpose
      Describe the use of funds.
      Expenditure that the award would finance
      Where would the cash end up?
      What's on the shopping list?
      Intended use?
    phrases: |
      to pay for {}
      it would go on {}
      {} is what needs funding
      towards {}
      so we can invest in {}
    replies: |
      chiefly {}
      {}, long overdue
  scheme:
    values: Growth Fund | Green Business Boost | Start-Up Award | Innovation Voucher | Rural Enterprise | High Street Revival | Smart Grant | Digital Leap | Women in Business | SBIR | Net Zero Accelerator | Kickstart
    questions: |
      Which scheme are you applying to?
      What is the grant programme called?
      Scheme
      Name the programme.
      Funding stream under which the bid is made
      Which pot are you hoping to tap?
      What title was on the call for proposals?
      Programme?
    phrases: |
      under the {} scheme
      our {} application
      {} is the programme
      bidding into {}
      through the {} round
    replies: |
      the {} one
      it's called {}
openers: |
  are there any grants for small firms
  I'd like to apply for business funding
  Enquiry regarding grant support
  our company needs a grant
  hi is the funding round still open
messages: |
  We'd like {grant_requested} for {grant_purpose}.
  {own_contribution} from us, {grant_requested} from you
  If you award {grant_requested} the directors will add {own_contribution}
  {sector} business, {current_staff} employees, applying to {scheme}
  we have {current_staff} staff and would recruit {jobs_created} more
  {jobs_created} hires planned on top of the {current_staff} already here
  Can our {scheme} bid cover {grant_purpose}?
  The whole project is {~money}, and we are requesting {grant_requested} of it.
  turned down by {~scheme} so trying {scheme}
  amend the jobs created to {jobs_created}, {~count} was optimistic
  we are company of {sector}, is possible receive {grant_requested} for buy {grant_purpose}?
  Turnover's {~money} but all we can chip in is {own_contribution}
  I started out in {~sector} and these days the firm does {sector}
  Further to your webinar, I write to register for {scheme}; the investment in {grant_purpose} should yield {jobs_created} permanent roles.
  no new jobs, it just protects the {current_staff} we've got
  Third time filling in this wretched form. Grant: {grant_requested}. Match: {own_contribution}.
  asking for {grant_requested=10 to 15 thousand} depending on quotes
  we've bought {~grant_purpose} already, the bid is for {grant_purpose}
  {~count} shops, {current_staff} workers
  is {own_contribution} of my own money enough to qualify
  its for {grant_purpose=replacing our ancient ovens} basically
  were a {sector} startup and wed take on {jobs_created} apprentices if we got it
  Headcount peaked at {~count}; today it's {current_staff}.
  {scheme}: {grant_requested} sought, {jobs_created} posts to be created
  do {sector} firms like mine count as eligible
  the cap is {~money} but {grant_requested} would be plenty for us
empty: |
  did the council really hand out {~money} last year
  do grants have to be repaid
  we aren't applying to {~scheme}
  I've emailed you {~count} times
  who sits on the panel?
  we have no need of {~grant_purpose}
  my neighbour works in {~sector}
  the guidance runs to {~number} pages
