slots:
  first_name:
    maker: first_name
    questions: |
      What's your first name?
      Given name?
      Please enter your forename as it appears on your ID.
      What is the candidate's first name?
      First name
      Could I start with your given name?
      Leaving out the surname, what are you called?
      Type your first name.
    phrases: |
      [first|given] name {}
      my first name is {}
      {} is my forename
      you can call me {}
      I go by {}
    replies: |
      it's {}
      {}, nice to meet you
      everyone calls me {}
  last_name:
    maker: last_name
    questions: |
      What's your last name?
      Surname?
      Please enter your family name as on your passport.
      What is the applicant's surname?
      Family name
      And your second name, the family one?
      Which surname shall we file the application under?
      Type your last name.
    phrases: |
      [surname|last name] {}
      my family name is {}
      {} is my surname
      this is [Mr|Ms|Mrs|Dr] {}
      file it under the surname {}
    replies: |
      that's {}
      {}, spelt how it sounds
      it's {} since I married
  role_wanted:
    maker: job
    questions: |
      Which position are you applying for?
      Vacancy?
      What job would you like with us?
      Name the opening that interests you.
      Post applied for
      Which role is the candidate going for?
      Could you tell me which advert you're responding to?
      What do you hope to be hired as?
    phrases: |
      for the {} [role|vacancy|post]
      I want to join as a {}
      the {} opening caught my eye
      applying for {}
      hoping to be taken on as a {}
    replies: |
      the {} one
      {}, saw it on your site
      I'm going for {}
  current_role:
    maker: job
    questions: |
      What do you do at the moment?
      Current job title?
      What is your present occupation?
      State your current designation.
      Present position
      How does the applicant earn a living today?
      Would you mind telling us the role you hold now?
      What are you employed as right now?
    phrases: |
      I'm currently a {}
      presently working as {}
      {} is my job right now
      I work as a {}
      my current title is {}
    replies: |
      {} for my sins
      I'm a {} at the minute
      still a {}
  current_salary:
    maker: money
    questions: |
      What do you earn now?
      Current pay?
      How much does your present job pay?
      Enter your current CTC.
      Existing salary
      If you're happy to share, what are you on at the moment?
      What is the candidate being paid today?
      How much are you making?
    phrases: |
      I'm on {} [now|at present]
      current [pay|CTC] {}
      I [earn|make] {}
      {} is what they pay me now
      presently drawing {}
    replies: |
      {} before tax
      I get {} plus bonus
      only {} sadly
  expected_salary:
    maker: money
    questions: |
      What are your salary expectations?
      Desired pay?
      How much would you want in this role?
      Enter your expected CTC.
      Target salary
      What figure would persuade you to move?
      What is the candidate asking for?
      May I ask what compensation you're looking for?
    phrases: |
      looking for {}
      expected [pay|CTC] {}
      I'd [want|need] {} to move
      {} is my asking figure
      hoping to get {}
    replies: |
      {} but negotiable
      somewhere near {}
      I'd be happy with {}
  notice:
    maker: duration
    questions: |
      What is your notice period?
      Notice?
      How long before you could join us?
      Tell us how much notice your employer requires.
      Time to join
      If offered the job, how long would you need to leave your current one?
      How much notice must the applicant serve?
      How long are you tied in after resigning?
    phrases: |
      my notice is {}
      I have to give {} notice
      can join after {}
      {} to serve once I resign
      notice period {}
    replies: |
      contract says {}
      {}, maybe less
      they'll hold me to {}
  email:
    maker: email
    questions: |
      What's your email address?
      Email?
      Where should we send the interview invitation?
      Provide an address the recruiter can write to.
      Contact e-mail
      How can we reach the candidate in writing?
      Which inbox do you check most?
      May we have your mail ID?
    phrases: |
      [email|write to] me at {}
      my mail id is {}
      {} is the best address
      send updates to {}
      reachable on {}
    replies: |
      use {}
      {}, that's my personal one
      best is {}
openers: |
  I'd like to apply for a job
  are you hiring?
  saw your ad and I'm interested
  Please consider my candidature
  how do I send in my [CV|resume]
  [hi|hey] I'm looking for work
  I want to put an application in
  Time for a career change, can you help
messages: |
  [I'm|My name is|This is] {first_name} {last_name} and I'd like the {role_wanted} job
  surname {last_name}, first name {first_name}
  {first_name} {last_name} here, {email}
  Myself {first_name} {last_name}, working as {current_role}
  {last_name} is my family name and {first_name} my given name
  it's [Mr|Ms|Dr] {last_name}, but {first_name} is fine
  I'm a {current_role} hoping to become a {role_wanted}
  would you consider me for {role_wanted}? I'm a {current_role} at present
  the {role_wanted} post looks like a step up from my {current_role} job
  {current_role} now, {role_wanted} next if you'll have me
  on {current_salary} and after {expected_salary}
  I'd want {expected_salary}, seeing as I already get {current_salary}
  {current_salary} is my current, {expected_salary} expected, notice {notice}
  can you stretch to {expected_salary}? my employer pays {current_salary}
  trying to go from {current_salary} up to {expected_salary}
  hi I'm {first_name}, is the {role_wanted} position still open
  [Mrs|Mr|Miss] {last_name} writing about my application
  I wouldn't move for under {expected_salary}
  they only pay me {current_salary} which is why I'm leaving
  anything suitable for someone who works as a {current_role}?
  can the {role_wanted} job be done from home
  please find my CV attached. Regards, {first_name} {last_name}
  my surname is {last_name}, not {~last_name}
  you called me {~first_name}, I'm {first_name}
  I clicked {~job} by mistake, I meant to apply for {role_wanted}
  change my expectation from {~money} to {expected_salary}
  don't use {~email}, my boss reads it, use {email}
  notice is {notice} rather than {~duration}, just checked
  I'm no longer a {~job}, these days I'm a {current_role}
  {~full_name} referred me, I'm {first_name} {last_name}
  the advert says {~money} but I'm hoping for {expected_salary}
  been there {~duration} so I must give {notice} notice
  my sister's a {~job} with you and said to try for {role_wanted}
  I spoke to {~first_name} at the careers fair, my last name's {last_name}
  {~email} bounced so I'm trying here, reply to {email}
  {last_name}, {first_name} - {role_wanted} application
  CTC {current_salary} ECTC {expected_salary} NP {notice}
  {first_name} {last_name} {email}
  re {role_wanted} vacancy, notice {notice}
  Dear Hiring Manager, I wish to apply for the post of {role_wanted}. I am employed as a {current_role}. Yours faithfully, {first_name} {last_name}
  Your form crashed twice. Name's {first_name} {last_name}. Just send me the link at {email}.
  Our branch is closing down. I could be with you after {notice} and would ask for {expected_salary}.
  I love what you do. Is there room for a {role_wanted=junior web developer}? I'm {first_name} by the way.
  Thanks for getting back to me. One snag, I have {notice} to work out first. Is that ok?
  would {notice} of notice put you off?
empty: |
  is {~full_name} still the recruiter?
  do applications close on {~date}
  is the probation really {~duration}
  I'd rather not say what I earn
  do you sponsor visas
  my dad was a {~job} there years ago
  thanks {~first_name}, you've been a help
  will you refund my {~money} train fare to the interview?
  is {~email} a genuine address of yours
  I'm not interested in the {~job} role
  how many interview rounds are there
  I graduated in {~year}
  should I put my maiden name or my married one?
  will [Mr|Ms] {~last_name} be on the panel
