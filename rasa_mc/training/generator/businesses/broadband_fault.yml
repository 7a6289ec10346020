slots:
  account_number:
    maker: digits
    questions: |
      What is your account number?
      Customer ID
      Please enter the number at the top of your bill.
      Account no?
      Which account is affected?
      May I have your subscriber number?
      Give the customer's account reference.
      What number is your broadband account under?
    phrases: |
      account [number|no] {}
      my customer ID is {}
      on account {}
      {} is my account
      subscriber {}
    replies: |
      bill says {}
      one sec, {}
      {} I think
  problem:
    values: no connection | slow speeds | constant dropouts | high ping | packet loss | buffering | weak wifi | no dial tone | DNS errors | crackling line | random disconnects | lag spikes | total outage | router reboots | failed uploads | line noise
    many: true
    questions: |
      What problem are you having?
      Fault type
      What's wrong with your internet?
      Describe the issue.
      Symptoms?
      Could you tell me what you are experiencing?
      What is the customer reporting?
      How is the service failing?
    phrases: |
      I'm getting {}
      we have {}
      the issue is {}
      because of {}
      suffering from {}
    replies: |
      {} mainly
      nothing but {}
      it's {} again
  started:
    maker: past_date
    questions: |
      When did the problem start?
      Since when?
      What day did the fault begin?
      Please tell me when you first noticed it.
      Fault start date
      When did the line go bad?
      Enter the date the trouble began.
      From when has the customer been affected?
    phrases: |
      since {}
      it started on {}
      first noticed {}
      it went wrong {}
      beginning {}
    replies: |
      ever since {}
      {}, after the storm
      it began {}
  actual_speed:
    maker: number
    questions: |
      What speed are you getting, in Mbps?
      Measured speed
      What does a speed test show?
      Run a test and tell me the result.
      Current Mbps?
      How fast is the line really going?
      Could you share the speed you actually receive?
      What speed is the customer seeing?
    phrases: |
      I only get {} Mbps
      speed test shows {}
      it's running at {} meg
      measuring {} down
      {} Mbps is what I actually see
    replies: |
      test came back {}
      barely {} meg
      {} on a good day
  plan_speed:
    maker: number
    questions: |
      What speed do you pay for, in Mbps?
      Plan speed
      How fast is your package supposed to be?
      Enter the speed in your contract.
      Advertised Mbps?
      What speed were you promised?
      Which speed tier is the customer on?
      Please tell me the speed you signed up for.
    phrases: |
      I pay for {} Mbps
      on the {} meg plan
      I was promised {}
      it should be {} down
      my contract says {} Mbps
    replies: |
      meant to be {}
      the {} meg package
      {}, allegedly
  visit_date:
    maker: date
    questions: |
      What day can an engineer visit?
      Visit date
      When should we send a technician?
      Choose a day for the appointment.
      Which day are you home?
      On what date would a call-out suit you?
      Engineer day?
      What date does the customer want the repair?
    phrases: |
      send someone on {}
      with an engineer {}
      I'm home on {}
      {} works for a visit
      technician for {}
    replies: |
      I'm off work {}
      {} if you can
      let's do {}
  earliest_time:
    maker: time
    questions: |
      What is the earliest the engineer can come?
      Available from?
      From what time will someone be in?
      Give the start of your time window.
      Earliest arrival
      How early may we knock?
      Please tell me the first time that would suit.
      After what time is the customer at home?
    phrases: |
      not before {}
      any time after {}
      I'm in from {}
      {} at the earliest
      from {} onwards
    replies: |
      I'm back by {}
      nothing before {} please
      {} is the soonest
  latest_time:
    maker: time
    questions: |
      What is the latest the engineer can come?
      Available until?
      Until what time will someone be in?
      Give the end of your time window.
      Latest arrival
      How late may we turn up?
      Please tell me the last time that would suit.
      By what time does the customer have to go out?
    phrases: |
      no later than {}
      I'm in until {}
      {} at the latest
      I go out at {}
      they must arrive by {}
    replies: |
      up to {}
      {}, then I'm gone
      has to be by {}
  light_colour:
    maker: colour
    questions: |
      What colour is the light on the router?
      Status light
      Which color is the LED showing?
      Look at the hub and tell me the light's colour.
      Router light?
      What colour is the modem's indicator?
      Could you check what colour the front lamp is?
      Which colour does the customer see on the box?
    phrases: |
      the router light is {}
      hub's flashing {}
      with a {} light on the modem
      LED stuck on {}
      the box is glowing {}
    replies: |
      solid {}
      it keeps blinking {}
      {}, sort of
openers: |
  my internet is playing up
  I want to report a fault
  broadband trouble again
  can someone look at my line
  Please raise a ticket for my connection
  need tech support
  something's up with the fibre
  sort my internet out
messages: |
  I pay for {plan_speed} meg and get {actual_speed}
  getting {actual_speed} Mbps on a {plan_speed} Mbps plan
  {plan_speed} is what you sold me, {actual_speed} is what the test says
  why is it {actual_speed} down when it should be {plan_speed}?
  supposed to be {plan_speed} but since {started} it's been {actual_speed}
  speed is coming {actual_speed} only, my pack is {plan_speed} Mbps
  {actual_speed} measured vs {plan_speed} advertised, account {account_number}
  engineer can come between {earliest_time:hour} and {latest_time} on {visit_date}
  I'm in from {earliest_time} [till|until] {latest_time}
  before {latest_time} please but not earlier than {earliest_time}
  {latest_time} at the latest, {earliest_time} at the earliest
  I leave for work at {latest_time} so any time from {earliest_time} to then
  back from the school run at {earliest_time} and out again at {latest_time}
  on {visit_date} the window is {earliest_time} to {latest_time}
  it broke {started}, can you get someone here {visit_date}
  just ran a test, {actual_speed} Mbps
  I'm on your {plan_speed} meg package and have {problem}
  don't send anyone before {earliest_time}, I work nights
  the tech needs to be here by {latest_time}
  {visit_date} after {earliest_time} is good
  is {actual_speed} down normal? that's all I'm seeing
  nobody will be home past {latest_time}
  the light's {light_colour} now, not {~colour}
  can't do {~date}, send them {visit_date}
  it isn't {~problem} so much as {problem}
  account is {account_number}, sorry, not {~digits}
  move the start of the window from {~time} to {earliest_time}
  my plan is {plan_speed} meg, I upgraded from {~number}
  it began {started} rather than {~past_date}
  next door gets {~number} Mbps and I get {actual_speed}
  {~money} a month for {problem}, what a joke
  rebooted at {~time} and the hub is still {light_colour}
  ticket {~digits} got closed but account {account_number} is still affected
  the {~colour} cable is plugged in and the LED is {light_colour}
  installed {~past_date}, faulty from {started}
  {problem} since {started}
  acct {account_number} {light_colour} light
  tech {visit_date} {earliest_time} - {latest_time}
  {problem}, plan {plan_speed}, actual {actual_speed}
  I work from home. We've had {problem} since {started}. I need an engineer {visit_date}.
  Yes I've turned it off and on. It's blinking {light_colour}. Account {account_number}.
  Sorry, I'm not technical. The little box has a {light_colour} light and {problem=pages won't load}.
  Your man never showed. Rebook for {visit_date}, no later than {latest_time}.
  The kids are going spare. It {problem=cuts out every evening}. This started {started}.
  {account_number} is my account, any idea why there's {problem}?
empty: |
  is there a call-out charge
  I've been in this queue {~short_duration}
  your rival advertises {~number} meg
  do your phone lines close at {~time}
  where's the reset button
  will I get compensation
  there's a {~colour} van outside, is it yours
  can I use my own router
  I've been with you since {~year}
  at least there's no {~problem}
  my bill is due on {~date}, right?
  how do I run a speed test
  is the latest firmware automatic
  does the engineer need to come inside
