slots:
  opening_date:
    maker: date
    questions: |
      When should we open the pool?
      What day do you want it ready for the season?
      Opening date
      Pick the day the cover comes off.
      Date on which the pool is recommissioned
      When's your first dip going to be?
      When do we wake everything up?
      From when will people be bathing?
    phrases: |
      open it {}
      cover off {}
      {} for the opening
      we want to be swimming from {}
      start the season {}
    replies: |
      aim for {}
      {} weather permitting
  closing_date:
    maker: date
    questions: |
      When should we close the pool?
      What day do you want it winterised?
      Closing date
      Pick the day the cover goes on.
      Date on which the pool is shut down
      When's your last dip going to be?
      When do we put everything to bed?
      After when will nobody be bathing?
    phrases: |
      close it {}
      winterise {}
      {} for the shutdown
      we stop swimming {}
      cover back on {}
    replies: |
      leave it till {}
      {}, before the leaves drop
  water_temperature:
    values: 18 degrees | 21C | 68F | 24°C | sixteen degrees | 75 F | 19.5 | 26 degrees | 33C | 60 Fahrenheit | 22 celsius | 28C
    questions: |
      How warm is the water now?
      What temperature is the pool at present?
      Current temp
      Read me the thermometer.
      Measured temperature of the water
      What does the floating gauge show?
      How chilly has it got?
      What figure did you see when you checked the heat?
    phrases: |
      the water's at {}
      it's stuck on {}
      {} right now
      thermometer reads {}
      it only gets to {}
    replies: |
      showing {}
      {} when I looked
  target_temperature:
    values: 28 degrees | 30C | 84F | 29°C | thirty degrees | 82 F | 27.5 | 26 degrees | 32C | 86 Fahrenheit | 31 celsius | 28C
    questions: |
      How warm do you want the water?
      What should the heater be set to?
      Target temp
      Give me the setpoint.
      Desired temperature of the water
      What would feel comfortable?
      Where shall we leave the dial?
      How toasty do you prefer it?
    phrases: |
      heat it to {}
      I'd like it at {}
      {} is the goal
      it ought to be {}
      the baby class needs {}
    replies: |
      {} would be lovely
      set it for {}
  water_problem:
    values: green algae | cloudiness | foam | black spot | a chlorine smell | limescale | low pH | brown staining | tadpoles | an oily film | pink slime | sand blowback
    questions: |
      What's wrong with the water?
      What problem are you seeing in the pool?
      Water issue
      Describe what needs treating.
      Water quality fault reported by the owner
      What's putting you off getting in?
      Why does it look unhealthy?
      Which symptom bothers you?
    phrases: |
      we've got {}
      {} keeps coming back
      get rid of {}
      treat it for {}
      came home to {}
    replies: |
      {} mostly
      seems to be {}
  cleaning_frequency:
    maker: frequency
    questions: |
      How often should we clean?
      How regularly do you want a visit?
      Service frequency
      Choose a cleaning schedule.
      Interval between maintenance calls
      What routine suits you?
      On what rota should our technician appear?
      What rhythm are we agreeing to?
    phrases: |
      cleaned {}
      come {}
      {} visits
      skim and vacuum {}
      someone to test it {}
    replies: |
      {} is plenty
      let's say {}
  pool_type:
    values: saltwater | vinyl liner | fibreglass | above ground | tiled concrete | infinity | indoor | plunge | gunite | lap | natural | swim spa
    questions: |
      What type of pool is it?
      Which kind of pool do you own?
      Pool type
      Tell us how the pool is built.
      Construction category of the pool
      What sort of setup will we find?
      What did the installer sell you?
      How would an estate agent list it?
    phrases: |
      our {} pool
      it's the {} kind
      {} is what we have
      the house came with a {} one
      pool is {}
    replies: |
      {} I believe
      a small {} one
openers: |
  looking for a pool guy
  Our swimming pool needs attention
  do you take on new maintenance customers
  hey, question about my pool
  I'd like to book pool servicing
messages: |
  Open {opening_date}, close {closing_date}.
  Shut it down {closing_date} and get it going again {opening_date}
  {pool_type} pool, clean {cleaning_frequency}
  Water is {water_temperature} and we want {target_temperature}.
  I pay for {target_temperature} and what do I get? {water_temperature}!
  Our {pool_type} pool has {water_problem}.
  please open up {opening_date} with the heater on {target_temperature} then visit {cleaning_frequency}
  it's {~water_temperature} in the shade yet the pool reads {water_temperature}
  we swim {~frequency} but only need you {cleaning_frequency}
  push the winterising back from {~date} to {closing_date}
  The {~water_problem} cleared up. Now it's {water_problem}.
  can {water_problem} be caused by the water sitting at {water_temperature}?
  Guests land {~date}, so the cover must come off {opening_date}.
  pool season {opening_date} - {closing_date}
  water is become {water_problem=like pea soup} what I do
  {~target_temperature} was too hot, drop it to {target_temperature}
  mine isn't {~pool_type}, it's {pool_type}
  Good afternoon. Might you look after a {pool_type} pool {cleaning_frequency} until closing it {closing_date}?
  no idea about closing yet but opening {opening_date} for sure
  kids came out itchy, turns out there's {water_problem}
  could you pop by {cleaning_frequency=twice a fortnight}
  actual {water_temperature}, setpoint {target_temperature}, heater silent
  Last swim will be {closing_date}, drain the pipes that evening
  is {target_temperature} realistic for {pool_type}? that's what I'd like
  lifted the cover and ugh {water_problem} everywhere think we need you {cleaning_frequency} from now on
  Pump replaced {~past_date}. Still seeing {water_problem}.
empty: |
  no {~water_problem} this year, well done
  forecast says {~target_temperature} and sunny
  I go to the gym {~frequency}
  is it safe for dogs to swim?
  the hotel we stayed at had a {~pool_type} pool
  where should chemicals be stored
  my birthday's {~date}, not that it matters
  your man left his net behind
