slots:
  job:
    values: rewire | new fuse box | EV charger | safety inspection | smoke alarms | downlights | ceiling fan | cooker circuit | outdoor lighting | panel upgrade | extractor fan | earthing upgrade
    many: true
    questions: |
      What electrical work do you need?
      Job
      Tell me what you want installed or done.
      Which service should I book?
      What is the electrician coming for?
      Work wanted?
      What would you like a price on?
    phrases: |
      quote for {}
      I need {}
      it's about the {}
      to do the {}
    replies: |
      the {} mainly
      {} if you do that
  trigger:
    values: kettle | tumble dryer | electric shower | oven | microwave | geyser | air conditioner | hair dryer | dishwasher | space heater | iron | hot tub
    questions: |
      Which appliance trips the power?
      Appliance causing the trip
      Name what's on when it cuts out.
      What sets the breaker off?
      What does the tenant switch on just before it goes?
      Culprit appliance?
      What were you using when it blew?
    phrases: |
      it trips when I use the {}
      the {} sets it off
      it blows with the {} on
      caused by the {}
    replies: |
      always the {}
      seems to be the {}
  dead:
    values: fridge | upstairs lights | boiler | freezer | router | kitchen outlets | TV | doorbell | oven | alarm | garage door | microwave
    many: true
    questions: |
      What loses power?
      Things not working
      Tell us what has gone dead.
      What goes off when it trips?
      Which items are without electricity?
      What's out?
      What can't the customer use because of the fault?
    phrases: |
      no power to the {}
      it knocks out the {}
      the {} went dead
      we lose the {}
    replies: |
      the {}, everything else is fine
      only the {}
  new_sockets:
    maker: count
    questions: |
      How many new sockets do you want?
      Outlets to add
      Give the number of extra power points.
      How many additional sockets shall we fit?
      How many outlets are being added?
      Extra sockets?
      How many more plug points would help?
    phrases: |
      add {} sockets
      {} extra outlets
      with {} new power points
      {} more plug points
    replies: |
      {} doubles
      another {} would do
  broken_sockets:
    maker: count
    questions: |
      How many sockets are faulty?
      Outlets to repair
      Count the damaged sockets.
      How many existing points need fixing?
      How many outlets are cracked or burnt?
      Bad sockets?
      How many broken ones are there?
    phrases: |
      {} sockets are cracked
      fix {} faulty outlets
      {} burnt points to repair
      with {} loose sockets
    replies: |
      {} that I know of
      {} are scorched
  rewired:
    maker: year
    questions: |
      When was the place last rewired?
      Year of wiring
      Give the year the cables went in.
      What year does the wiring date from?
      When was the installation put in?
      Last rewire?
      Do you know which year it was wired?
    phrases: |
      last rewired in {}
      the wiring dates from {}
      cables went in in {}
      wired back in {}
    replies: |
      {} according to the sticker
      not since {}
  inspected:
    maker: year
    questions: |
      When were the electrics last tested?
      Year of last inspection
      Give the year on your certificate.
      What year was the latest EICR?
      When did someone last check the installation?
      Last tested?
      In which year was it certified?
    phrases: |
      last tested in {}
      the certificate is from {}
      inspected {}
      it passed a check in {}
    replies: |
      {}, when we bought it
      the report's dated {}
openers: |
  I need an electrician
  can you send a sparky round
  something's up with our electrics
  Are you taking on domestic jobs?
  electrical help [please|asap]
messages: |
  every time the {trigger} goes on we lose the {dead}
  the {dead} cut out as soon as I started the {trigger}
  {trigger} on, {dead} off, every single time
  I want {new_sockets} sockets added and {broken_sockets} repaired
  {broken_sockets} outlets are broken, and while you're here put in {new_sockets} more
  wired in {rewired}, last tested {inspected}
  The certificate says {inspected}. The cabling itself goes back to {rewired}. Is it safe to add {job}?
  {inspected} was the last check and {rewired} the last rewire
  why would a {trigger} trip the breaker
  woke up to no power for the {dead}
  cost of {new_sockets} extra sockets and {job}?
  nobody's inspected it since {inspected}
  it's not the {~trigger} tripping it, it's the {trigger}
  {new_sockets} new outlets instead of {~new_sockets}
  cancel the {~job}, we'll have the {job}
  rewired {rewired}, sorry, not {~year}
  house built {~year}, cables replaced {rewired}
  the {~dead} still [works|runs] but nothing from the {dead}
  out of {~count} rooms there's {broken_sockets} sockets that spark
  you did our {~job} before, now we need {job}
  {job}, wiring {rewired}
  faulty points {broken_sockets}, new points {new_sockets}
  I was using the {trigger} and there was a bang. Now the {dead} won't come on. Smells a bit.
  I'm a landlord. Tenant reports {broken_sockets} dodgy sockets. Might as well do the {job} too.
  {job} - is that something you do
  need {job=a light in the loft} when you can
empty: |
  are you certified?
  we moved in in {~year}
  the {~trigger} is fine, I checked
  is the call-out {~money}
  I've left {~count} voicemails
  not interested in {~job}
  will the power be off long
  do you tidy up after
