slots:
  juror_number:
    maker: digits
    questions: |
      What is your juror number?
      Which number is printed on your summons?
      Juror no.
      Enter your juror ID.
      Identifier assigned to the person summoned
      How do we find you in our system?
      What's written beneath the barcode?
      Badge number
    phrases: |
      juror number {}
      my badge is {}
      {} is on my summons
      participant ID {}
      I'm juror {}
    replies: |
      it says {}
      {}, top right corner
  summons_date:
    maker: day_of_month
    questions: |
      When have you been told to attend?
      What date is on the summons?
      Original date
      Give the day you are currently due in court.
      Date on which service was first scheduled to begin
      When are we expecting you as things stand?
      Which slot did we allot you?
      Summoned for
    phrases: |
      I'm summoned for {}
      I've been called for {}
      {} is the date on the letter
      I'm due to report on {}
      you have me down for {}
    replies: |
      the letter says {}
      {}, in bold print
  deferral_date:
    maker: day_of_month
    questions: |
      When could you serve instead?
      What date would you like to defer to?
      New date
      Propose an alternative start.
      Date to which service is to be postponed
      When does your diary clear?
      What would be more convenient?
      Deferred until
    phrases: |
      defer it to {}
      I could serve from {}
      {} would work instead
      postponed until {}
      I'm free again on {}
    replies: |
      how about {}
      {} would be far easier
  assigned_court:
    values: Leeds Crown Court | Old Bailey | county courthouse | Snaresbrook | Glasgow Sheriff Court | downtown federal court | Northgate Justice Center | Mold Law Courts | Superior Court annex | Reading Crown | Queens Civil | Minshull Street
    questions: |
      Which court summoned you?
      Where have you been told to report?
      Assigned court
      Name the court on your letter.
      Venue to which the juror is currently allocated
      Which building is expecting you?
      Where did we put you?
      Current venue
    phrases: |
      I've been summoned to {}
      I'm assigned to {}
      {} sent the summons
      told to report at {}
      I'm on the panel at {}
    replies: |
      it's headed {}
      {} apparently
  preferred_court:
    values: York Crown Court | Southwark | county courthouse | Snaresbrook | Paisley Sheriff Court | uptown district court | Westside Justice Center | Swansea Law Courts | Superior Court annex | Reading Crown | Bronx Supreme | Wood Green
    questions: |
      Which court would you rather attend?
      Where do you want to be transferred?
      Preferred court
      Name the court you'd switch to.
      Venue to which a transfer is requested
      Which building is handier for you?
      Given the choice, where would you sit?
      Requested venue
    phrases: |
      transfer me to {}
      {} is much closer
      I'd rather serve at {}
      switch it to {}
      I can easily get to {}
    replies: |
      {} if there's room
      ideally {}
  excuse:
    values: knee surgery | university exams | booked holiday | maternity leave | caring duties | chemotherapy | wedding | military deployment | harvest | hearing loss | overseas posting | breastfeeding
    questions: |
      Why can't you attend?
      What is your reason for asking to be excused?
      Reason
      State the grounds for your request.
      Circumstance that prevents the juror from serving
      What's standing in the way?
      What shall we tell the judge?
      Hardship
    phrases: |
      because of my {}
      it clashes with my {}
      my {} makes it impossible
      on grounds of {}
      owing to {}
    replies: |
      {}, I can send proof
      it's my {}
  lost_earnings:
    maker: money
    questions: |
      How much pay will you lose?
      What loss of earnings are you claiming?
      Lost earnings
      Enter the wages forgone.
      Amount of income missed through attendance
      How far out of pocket does being off work leave you?
      What would your boss otherwise have given you?
      Wage claim
    phrases: |
      I'm losing {} in wages
      claiming {} for lost pay
      {} was docked from my salary
      missed shifts worth {}
      my earnings are down {}
    replies: |
      {} after tax
      payroll makes it {}
openers: |
  I've received a jury summons
  question about jury duty
  Is this the summoning bureau?
  got called up as a juror, help
  I am writing regarding my jury service
messages: |
  Juror {juror_number}, summoned for {summons_date} at {assigned_court}.
  I can't attend on {summons_date} because of my {excuse}.
  juror id {juror_number}, loss of earnings {lost_earnings}
  Please defer me to {deferral_date}. Reason is {excuse}.
  could {summons_date} become {deferral_date}?
  Happy to do my bit from {deferral_date}, it's only {summons_date} I can't manage
  deferral request {summons_date} -> {deferral_date}, no. {juror_number}
  {assigned_court} is three buses away whereas I can walk to {preferred_court}
  any chance of {preferred_court} rather than {assigned_court}
  I've moved house and would like my service moved to {preferred_court}
  is there parking at {assigned_court}, that's where I've been sent
  letter arrived {~day_of_month} telling me to turn up {summons_date}
  I offered {~day_of_month} as my new date but {deferral_date} is better
  Two weeks sat in a waiting room, {lost_earnings} of wages gone, and not even a thank you.
  train fares were {~money} and separately I missed out on {lost_earnings} pay
  I receive paper for come {assigned_court} on {summons_date}, my english not so good
  does {excuse} count as a valid excuse? that's my situation
  the {~excuse} is over with, the obstacle now is my {excuse}
  my husband's number is {~digits}, mine's {juror_number}
  To the Clerk. I respectfully ask to be excused on account of my {excuse}, and can be available from {deferral_date}.
  self employed so ill be down {lost_earnings} if i come in {summons_date} like u want
  portal won't recognise {juror_number}
  I'm {excuse=having a baby}, can I come {deferral_date=after Easter}
  served at {~assigned_court} back in {~year}, this time it's {assigned_court}
  not {~preferred_court}, that's even further. Put me at {preferred_court}
  Do I still report on {summons_date} or was the trial cancelled?
empty: |
  is there a dress code
  is the fine for not showing really {~money}?
  I last served in {~year}
  my sister got off because of her {~excuse}
  can I bring a laptop
  saw {~assigned_court} on the news
  your helpline was closed on {~day_of_month}
  how are jurors picked anyway
