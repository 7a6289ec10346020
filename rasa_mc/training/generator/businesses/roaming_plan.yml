slots:
  home_country:
    maker: country
    questions: |
      In which country is your SIM registered?
      Where do you normally live?
      Home country
      Enter the country of your contract.
      Country in which the line was issued
      Where do you pay local rates?
      Where will you return once it's all over?
      Country of residence?
    phrases: |
      my SIM is from {}
      I live in {}
      {} is home
      on a contract taken out in {}
      normally based in {}
    replies: |
      I signed up in {}
      {}, always lived there
  visited_country:
    maker: country
    questions: |
      Which country are you travelling to?
      Where do you need roaming?
      Destination
      Enter the country you'll be visiting.
      Country in which the line will roam
      Whose masts will you be borrowing?
      Where does the plane set you down?
      Roaming country?
    phrases: |
      travelling to {}
      coverage in {}
      {} is where I'm headed
      while I'm over in {}
      work is sending me to {}
    replies: |
      off to {}
      {}, for a wedding
  current_plan:
    values: Basic 10 | pay as you go | Flex | Unlimited Lite | Family Share | SIM only | Go Europe | Business Plus | Student Saver | Day Pass | Essentials | World Traveller
    questions: |
      Which plan are you on now?
      What is your existing tariff?
      Current plan
      Name the package you have.
      Tariff presently active on the line
      What heads your latest bill?
      What have you been paying for up to today?
      Existing bundle?
    phrases: |
      I'm on {}
      currently {}
      {} is what I have
      coming off {}
      you bill me for {}
    replies: |
      still {}
      {}, have been for ages
  requested_plan:
    values: World Traveller | Day Pass | Go Europe | Global Max | Roam Free | Asia Bundle | Business Plus | Holiday Booster | Flex | travel eSIM | Unlimited Lite | Weekly Passport
    questions: |
      Which plan would you like?
      What tariff do you want for the trip?
      New plan
      Name the package to activate.
      Tariff the subscriber asks to move onto
      What should head your next bill?
      Which of our offers tempted you?
      Bundle wanted?
    phrases: |
      switch me to {}
      activate {}
      {} looks better
      I'd like to buy {}
      upgrading to {}
    replies: |
      put me on {}
      {} sounds right
  data_allowance:
    values: 5GB | 500 MB | 10 gigs | 1 GB | 20GB | three gigabytes | 50 GB | 2 gig | 100GB | 750MB | fifteen gigs | 8gb
    questions: |
      How much data do you need?
      What allowance would you like abroad?
      Data
      Choose a data amount.
      Volume of mobile data to be included
      How heavy will your browsing be?
      What would keep the maps and videos going?
      Allowance size?
    phrases: |
      with {} of data
      I need {}
      {} should last me
      load it with {}
      I expect to get through {}
    replies: |
      {} or thereabouts
      make it {}
  mobile_number:
    maker: phone
    questions: |
      Which number needs roaming?
      What's the mobile number you're taking?
      Mobile number
      Enter the line to be enabled.
      Subscriber number to which the plan applies
      What do friends dial to reach you?
      What digits belong to the handset in your suitcase?
      Which line?
    phrases: |
      on my number {}
      for the line {}
      {} is my mobile
      apply it to {}
      the phone I'm taking is {}
    replies: |
      this one, {}
      {} is the line
  spend_cap:
    maker: money
    questions: |
      What spending cap do you want?
      At what amount should we block extra charges?
      Spend cap
      Set your roaming limit.
      Maximum out-of-bundle charge permitted
      When should we pull the plug?
      How big a nasty surprise could you stomach?
      Bill limit?
    phrases: |
      cap it at {}
      cut me off at {}
      {} is the most I'll risk
      with a {} limit
      don't let extras pass {}
    replies: |
      stop at {}
      {} and not a penny more
openers: |
  I need roaming
  will my phone work abroad?
  Going overseas, what are my options
  dont want a giant phone bill on holiday
  Please set up international data
messages: |
  {requested_plan} on {mobile_number} for {visited_country} please
  Live in {home_country}, visiting {visited_country}, need {data_allowance}.
  just landed in {visited_country} and my {home_country} SIM shows no service
  Drop {current_plan} and give me {requested_plan}.
  Can I get {requested_plan} while I'm still tied into {current_plan}?
  Last trip cost me {~money}. This time block everything past {spend_cap}.
  only changing planes in {~country}, the coverage is for {visited_country}
  {~data_allowance} won't touch the sides, I want {data_allowance}
  I rang your helpline on {~phone} and they failed to enable {mobile_number}
  does my {current_plan} plan include {visited_country}
  I am from {home_country}, I want internet {data_allowance}, limit {spend_cap}
  I asked for {requested_plan} and you've added {~requested_plan}!
  line {mobile_number} / cap {spend_cap} / data {data_allowance}
  Would you be so kind as to lower my cap to {spend_cap} from {~money}?
  need {data_allowance=enough for video calls} in {visited_country}
  I left {~current_plan} ages ago, these days it's {current_plan}
  Born in {~country} but my phone contract is in {home_country}
  have {current_plan} want {requested_plan} number {mobile_number}
  my daughters off to {visited_country} and she lives on tiktok so {data_allowance} and a hard stop at {spend_cap}
  Sign me up for {requested_plan=the cheapest add-on}.
  Leave {~phone} alone. Only {mobile_number} is going abroad.
  Is {requested_plan} sold to residents of {home_country}? I'd like it.
  {home_country} to {visited_country} for {~duration}, what do you suggest
  {current_plan} customer here, after {data_allowance} for a trip
  Why no signal on {mobile_number} here in {visited_country}?
  I'll take {requested_plan} with {data_allowance}, provided you can cap it at {spend_cap}.
empty: |
  is receiving texts free
  is your call centre in {~country}?
  got a spam call from {~phone}
  my photo library is {~data_allowance}, ridiculous
  not interested in {~requested_plan}
  this handset cost {~money}
  how do I turn off voicemail
  does it work on cruise ships?
