slots:
  current_job:
    maker: job
    questions: |
      What is your current job?
      What do you work as now?
      Current title
      Tell us your present occupation.
      Position the candidate holds today
      How do you pay the bills?
      What would you be leaving behind?
      Existing role?
    phrases: |
      I work as a {}
      currently a {}
      {} is my day job
      after years as a {}
      my badge says {}
    replies: |
      {}, for my sins
      still a {}
  wanted_job:
    maker: job
    questions: |
      What job are you looking for?
      Which role should I search for?
      Desired title
      Enter the position you want.
      Position for which vacancies are sought
      What would you love to be?
      What's the next step for you?
      Target role?
    phrases: |
      looking for {} roles
      I want to become a {}
      {} vacancies
      hoping to move into a {} post
      anyone hiring a {}
    replies: |
      ideally {}
      {} is the dream
  current_salary:
    maker: money
    questions: |
      What do you earn now?
      How much is your current salary?
      Current pay
      State your present earnings.
      Amount the candidate is paid today
      What's on your payslip?
      What does your boss give you?
      Existing salary?
    phrases: |
      I'm on {}
      earning {} at present
      {} is what I make now
      they pay me {}
      taking home {}
    replies: |
      a measly {}
      {} before tax
  minimum_salary:
    maker: money
    questions: |
      What is the lowest salary you'd accept?
      How much must the new job pay?
      Minimum salary
      Set your pay floor.
      Amount below which vacancies are hidden
      What would it take to tempt you?
      Where do you walk away?
      Pay expectation?
    phrases: |
      paying at least {}
      nothing under {}
      {} or better
      I'd move for {}
      upwards of {}
    replies: |
      I'd need {}
      {} minimum
  work_location:
    maker: city
    questions: |
      Where do you want to work?
      Which city should I search in?
      Job location
      Enter a town to search.
      City in which the vacancy is based
      Where could you see yourself commuting to?
      What spot on the map suits your next chapter?
      Search area?
    phrases: |
      jobs in {}
      based around {}
      {} is where I want to work
      willing to relocate to {}
      with an office in {}
    replies: |
      anywhere near {}
      {} preferably
  contract_type:
    values: full-time | part time | freelance | fixed term | permanent | temp | internship | zero hours | job share | seasonal | apprenticeship | contract to hire
    questions: |
      What type of contract do you want?
      Which employment type are you after?
      Contract type
      Choose the form of employment.
      Basis on which the candidate wishes to be hired
      How tied down do you want to be?
      What sort of commitment suits your life?
      Terms?
    phrases: |
      on a {} basis
      {} only
      it has to be {}
      something {}
      filter for {} contracts
    replies: |
      {} suits me
      probably {}
  perk:
    values: remote working | health insurance | company car | flexible hours | visa sponsorship | stock options | on-site childcare | four-day week | good pension | training budget | free parking | dental cover
    many: true
    questions: |
      Which benefits do you need?
      What perks matter to you?
      Required benefits
      List any must-have extras.
      Benefits that the employer must provide
      Money aside, what would sweeten the deal?
      How could a firm win you over besides cash?
      Perks?
    phrases: |
      must offer {}
      with {} included
      {} is a must
      I can't do without {}
      somewhere that gives {}
    replies: |
      {} would clinch it
      I really need {}
openers: |
  I'm job hunting
  show me some vacancies
  Time for a career change
  can you set up a job alert
  hello I search for work
messages: |
  {contract_type} {wanted_job} jobs in {work_location}
  I'm a {current_job} and want to be a {wanted_job}.
  Any {wanted_job} openings that would take a {current_job}?
  I make {current_salary} and want at least {minimum_salary}.
  won't budge for less than {minimum_salary} seeing as i already get {current_salary}
  Find {wanted_job} roles with {perk} paying over {minimum_salary}.
  I live in {~city} but the search should be for {work_location}
  Stop sending me {~job} ads! I asked for {wanted_job}.
  {~duration} as a {current_job} and still only {current_salary}
  my wife's a {~job} and has been posted to {work_location}, so I need work there too
  I am {current_job} in my country, I need job with {perk}
  {work_location}, {minimum_salary}+, {perk}
  no {~contract_type} stuff, {contract_type} or nothing
  Having raised my family, I would be glad to return to work, {contract_type}, as a {wanted_job}.
  lower the floor on my alert to {minimum_salary}, {~money} finds nothing
  Is {current_salary} low? That's my wage.
  all I ask is {perk=being allowed to bring my dog}
  I trained as a {~job}, though these days I'm employed as a {current_job}.
  who's hiring {contract_type} around {work_location}
  don't care about {~perk}, do care about {perk}
  now: {current_job}, {current_salary}. next: {wanted_job}, {minimum_salary}.
  I'd like {wanted_job=anything with animals} near {work_location}
  My rent is {~money}, so the job has to bring in {minimum_salary}.
  scratch {~city}, try {work_location}
  Search {work_location} for {wanted_job} positions.
  done with being a {current_job} honestly just get me anything {contract_type}
empty: |
  can my employer see my profile
  my dad was a {~job}
  is the premium plan really {~money}?
  I was on holiday in {~city} and missed your email
  {~perk} means nothing to me
  how do I upload a CV
  half these adverts look fake
  what does {~contract_type} mean legally
