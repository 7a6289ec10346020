slots:
  previous_score:
    maker: number
    questions: |
      What was your score before?
      What did your credit score use to be?
      Previous score
      Enter your earlier score.
      Credit score prior to the change
      Where did the needle once point?
      How did you stand in days gone by?
      Old rating?
    phrases: |
      my score used to be {}
      it was {} before
      {} last time I checked
      it has moved from {}
      previously rated {}
    replies: |
      it had been {}
      {} back then
  current_score:
    maker: number
    questions: |
      What is your score now?
      What credit score do you see today?
      Current score
      Enter your latest score.
      Credit score on the most recent report
      Where does the needle point this minute?
      How do you stand as we speak?
      New rating?
    phrases: |
      my score is now {}
      it's showing {} today
      {} as of this morning
      it has gone to {}
      currently rated {}
    replies: |
      it reads {}
      {} since the update
  current_address:
    maker: address
    questions: |
      Where do you live now?
      What is your present address?
      Current address
      Confirm your home address.
      Address at which the consumer resides
      Where would a postcard reach you today?
      Which door do your keys open?
      Home?
    phrases: |
      I now live at {}
      {} is my present address
      I've moved to {}
      home is {}
      currently residing at {}
    replies: |
      these days {}
      I'm at {}
  former_address:
    maker: address
    questions: |
      Where did you live before?
      What was your last address?
      Previous address
      Supply your former address.
      Address at which the consumer last resided
      Where did the removal van pick up?
      Which door did you hand back the keys to?
      Prior home?
    phrases: |
      I used to live at {}
      {} was my old place
      I moved out of {}
      formerly of {}
      before that I rented {}
    replies: |
      it was {}
      {} until the move
  disputed_entry:
    values: late payment | default | CCJ | hard search | duplicate account | bankruptcy marker | financial associate | missed instalment | collection account | charge-off | fraud flag | outstanding balance
    questions: |
      Which entry are you disputing?
      What is wrong on your report?
      Disputed item
      Identify the incorrect record.
      Item on the file that the consumer contests
      Which blemish is undeserved?
      What made you do a double take?
      Error?
    phrases: |
      I dispute the {}
      the {} isn't mine
      remove the {}
      it wrongly lists the {}
      that {} is a mistake
    replies: |
      the {} on page two
      some bogus {}
  reporting_lender:
    maker: company
    questions: |
      Which company reported it?
      Who put the entry on your file?
      Reported by
      Name the lender behind the entry.
      Organisation that furnished the data
      Who blackened your reputation?
      Whose claim must we query?
      Data source?
    phrases: |
      reported by {}
      {} put it there
      it's listed under {}
      registered against me by {}
      {} supplied the entry
    replies: |
      it says {}
      some outfit named {}
  applying_for:
    values: mortgage | car loan | tenancy | phone contract | credit card | remortgage | business loan | security clearance | overdraft | store finance | personal loan | apartment lease
    questions: |
      What are you applying for?
      What do you need good credit for?
      Application
      Tell us what you plan to apply for.
      Product for which the consumer will be credit checked
      What's riding on this?
      Which ambition prompted the look?
      Needed for?
    phrases: |
      ahead of my {} application
      I'm trying to get the {}
      my {} depends on it
      about to apply for my {}
      so I'm approved for the {}
    replies: |
      a new {}
      our {}, fingers crossed
openers: |
  I want to see my credit report
  something's off on my credit file
  how can I improve my score
  I wish to raise a dispute
  credit check question
messages: |
  Score went from {previous_score} to {current_score}, why?
  {current_score}?! It was {previous_score} a week ago
  Now at {current_address}, previously {former_address}.
  I left {former_address} and have been at {current_address} for {~duration}
  Please delete the {disputed_entry} from {reporting_lender}.
  is {current_score} good enough for the {applying_for} I'm going for
  {reporting_lender} logged a {disputed_entry} in error and now my {applying_for} is at risk
  my wife's on {~number} while mine is {current_score}
  I've never lived at {~address}. My only home is {current_address}.
  the {~disputed_entry} is fair enough, but I contest the {disputed_entry}
  I bank with {~company}, yet this entry came from {reporting_lender}
  before my score is {previous_score}, then come wrong {disputed_entry}, please fix
  why is {former_address} missing from my history, I lived there for years
  Under my statutory rights I request a copy of my file. I reside at {current_address} and require it in support of my {applying_for} application.
  dispute: {disputed_entry}. furnisher: {reporting_lender}. score now: {current_score}
  misread it, today's score is {current_score} and not {~number}
  Who on earth are {reporting_lender} and why have they marked my file?
  got the {~applying_for} sorted last year, next up is the {applying_for}
  can't log in to see it now but it used to be {previous_score}
  theres {disputed_entry=a debt I paid off} still showing and im going for my {applying_for} soon
  your letters go to {former_address}, which I sold
  Up to {current_score} from {previous_score}, thrilled!
  need it clean for {applying_for=renting a flat}
  I work at {~address} and live at {current_address}
  How long will you take to investigate the {disputed_entry}? It's false.
  old addr {former_address}, old score {previous_score}
empty: |
  is the scale out of {~number}
  does checking my own file hurt it
  there's no {~disputed_entry} on there, phew
  are you owned by {~company}?
  I'm not after any {~applying_for}
  do I post complaints to {~address}
  cancel the {~money} subscription
  how often is the data refreshed
