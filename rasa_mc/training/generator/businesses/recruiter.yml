slots:
  current_role:
    maker: job
    questions: |
      What's your current job?
      Present title?
      What do you do at the moment?
      State your existing role.
      What is the candidate working as?
      Current position
      Could you tell me how you're employed right now?
    phrases: |
      I'm [currently|presently] a {}
      working as a {}
      my day job is {}
      coming from a {} role
    replies: |
      I've been a {} for ages
      {} for my sins
  desired_role:
    maker: job
    questions: |
      What role are you looking for?
      Target job?
      What would you like to do next?
      Name the position you want.
      What is the candidate seeking?
      Desired position
      Which kind of vacancy should we put you forward for?
    phrases: |
      looking for {} [roles|work]
      I want to become a {}
      hoping to move into a {} post
      put me forward as a {}
    replies: |
      I'd love to be a {}
      anything as a {}
  current_pay:
    maker: money
    questions: |
      What do you earn now?
      Current salary?
      What's your present CTC?
      Enter your existing pay.
      How much does the candidate make?
      Present package
      Would you mind sharing what you're paid at the moment?
    phrases: |
      I'm on {} [now|at present]
      currently earning {}
      present CTC {}
      they pay me {}
    replies: |
      I make {}
      {} before bonus
  desired_pay:
    maker: money
    questions: |
      What salary are you after?
      Expected pay?
      What would it take for you to move?
      Give your salary expectation.
      How much is the candidate asking?
      Expected CTC
      What figure would you be happy to accept?
    phrases: |
      [asking|hoping] for {}
      I'd move for {}
      expecting {}
      won't take under {}
    replies: |
      {} would tempt me
      somewhere near {}
  notice:
    maker: duration
    questions: |
      What's your notice period?
      Notice?
      How much warning must you give your employer?
      State your notice.
      How long until the candidate can be released?
      Notice period
      How long would you have to work after resigning?
    phrases: |
      on {} notice
      notice period [is|of] {}
      I have to serve {}
      free {} after resigning
    replies: |
      contract says {}
      {} but negotiable
  skills:
    values: Python | bookkeeping | AutoCAD | Salesforce | welding | team leadership | SQL | copywriting | cold calling | Excel | phlebotomy | SAP | project planning | forklift driving
    many: true
    questions: |
      What are your key skills?
      Skills?
      What are you good at?
      List your strengths.
      What expertise does the candidate offer?
      Core competencies
      Which abilities should we highlight to employers?
    phrases: |
      skilled in {}
      strong on {}
      I [know|bring] {}
      with a background in {}
    replies: |
      mainly {}
      I'm best at {}
  arrangement:
    values: remote | hybrid | on-site | part-time | full-time | freelance | fixed-term | temp to perm | job share | four-day week | term-time | permanent
    questions: |
      What working arrangement do you want?
      Work pattern?
      How would you like to work?
      Choose a contract type.
      What setup does the candidate prefer?
      Employment type
      What sort of arrangement would fit your life?
    phrases: |
      {} only
      [preferably|ideally] {}
      on a {} basis
      it has to be {}
    replies: |
      {} suits me
      leaning towards {}
openers: |
  I'm looking for a new job
  can I register with your agency
  got any vacancies
  Seeking a job change
  one of your consultants messaged me
messages: |
  I'm a {current_role} wanting to retrain as a {desired_role}
  any {desired_role} openings for a {current_role}?
  on {current_pay}, [want|looking for] {desired_pay}
  I'd need {desired_pay} since I already get {current_pay}
  {desired_role} is the dream, {current_role} is the reality
  is a jump from {current_pay} to {desired_pay} realistic with {skills}
  sick of being a {current_role}, find me {arrangement} {desired_role} work
  {desired_pay} expected, {current_pay} drawn at present, {notice} notice
  I'd drop from {current_pay} to {desired_pay} for something {arrangement}
  {current_pay} is all they pay me and I do all the {skills}
  don't ring me for less than {desired_pay}
  {current_role} here, can leave in {notice}
  saw your ad for a {desired_role}
  notice is {notice}, I thought it was {~duration}
  no more {~arrangement} roles, I want {arrangement}
  update my asking figure from {~money} to {desired_pay}
  I never did {~skills}, my thing is {skills}
  my wife's a {~job} and you placed her, I'm after {desired_role} jobs
  been here {~duration} and have to give {notice}
  started on {~money}, now earning {current_pay}
  {desired_role}, {arrangement}, {desired_pay}
  CTC {current_pay} ECTC {desired_pay} NP {notice}
  Please keep this quiet. I work as a {current_role} and my boss doesn't know. I'd have {notice} to serve.
  You keep sending junk. I do {skills}. Send {desired_role} roles or nothing.
  Just back from parental leave. Something {arrangement} would be great, around {desired_pay}.
  people say I'm good at {skills=calming angry customers}
empty: |
  do you charge candidates
  is your fee {~percent}
  my friend the {~job} recommended you
  sent my CV {~past_date}
  no reply in {~duration}, is that normal
  is the referral bonus {~money}
  should a CV be {~count} pages
  please delete my old profile
