slots:
  previous_reading:
    maker: number
    questions: |
      What was your previous meter reading?
      Last reading
      Enter the figure from your last bill.
      What did the meter show last time?
      Earlier reading?
      What was the customer's prior read?
      Which reading did the period open with?
    phrases: |
      last time it read {}
      previous reading {}
      up from {}
      the old read was {}
    replies: |
      {} on the last bill
      I wrote down {} back then
  current_reading:
    maker: number
    questions: |
      What does the meter say now?
      Today's reading
      Enter the black digits on the dial.
      What's your latest reading?
      New read?
      What reading is the customer submitting?
      Could you look at the meter and tell me the number?
    phrases: |
      it now reads {}
      today's reading is {}
      the dial shows {}
      {} as of this morning
    replies: |
      just looked, {}
      {} ignoring the red numbers
  issue:
    values: low pressure | brown water | no water | chlorine smell | burst main | sewage overflow | cloudy water | metallic taste | blocked drain | leaking meter | banging pipes | seized stopcock
    many: true
    questions: |
      What's the problem with your supply?
      Issue
      Describe what's wrong with the water.
      What are you reporting?
      What fault has the household got?
      Nature of the problem?
      Please tell us what you've noticed.
    phrases: |
      we've got {}
      reporting {}
      because of the {}
      there's {} again
    replies: |
      {} since breakfast
      it's the {}
  meter_place:
    values: pavement | front garden | cellar | kitchen cupboard | driveway | garage | basement | utility room | communal hallway | sidewalk | pump house | downstairs loo
    questions: |
      Where is your meter?
      Meter location
      Tell the engineer where to find the meter.
      Whereabouts is it fitted?
      Where does the property's meter sit?
      Meter's where?
      Where should our reader look?
    phrases: |
      the meter's in the {}
      you'll find the meter in the {}
      it's fitted in the {}
      meter located in the {}
    replies: |
      in the {} under a lid
      the {} I think
  occupants:
    maker: count
    questions: |
      How many people live there?
      Household size
      Give the number of residents.
      How many of you use the water?
      How many occupants does the home have?
      People at the address?
      How big is your household?
    phrases: |
      {} of us live here
      for a household of {}
      with {} residents
      we're a family of {}
    replies: |
      {} with the baby
      there's {} of us
  usual_bill:
    maker: money
    questions: |
      What do you normally pay?
      Usual bill
      State your typical charge.
      How much is the bill ordinarily?
      What does the account average?
      Normal amount?
      What were you used to paying?
    phrases: |
      I normally pay {}
      it's usually {}
      {} is our typical bill
      it used to be {}
    replies: |
      around {} as a rule
      never more than {}
  latest_bill:
    maker: money
    questions: |
      How much is the latest bill?
      Amount just billed
      State the charge you're querying.
      What have we asked you for this time?
      What's the total on the newest statement?
      This bill?
      How much was the customer just charged?
    phrases: |
      this bill is {}
      you've just charged me {}
      it's jumped to {}
      {} on the new statement
    replies: |
      a whopping {}
      it says {} due
openers: |
  I've a question about my water account
  something's not right with our supply
  Is this the water board?
  I want to query a bill
  need to give you a reading
messages: |
  meter's gone from {previous_reading} to {current_reading}
  it says {current_reading} today and was {previous_reading} last quarter
  old {previous_reading} new {current_reading}
  {current_reading} now, {previous_reading} before, with only {occupants} of us here
  why is my bill {latest_bill} when it's normally {usual_bill}?
  I always pay about {usual_bill}. This one is {latest_bill}! We haven't got a swimming pool.
  {latest_bill} you want, against {usual_bill} usually, and we've had {issue}
  from {usual_bill} up to {latest_bill} for {occupants} people
  submitting a reading of {current_reading}
  my last read was {previous_reading} but I can't get at the meter in the {meter_place} now
  I'm not paying {latest_bill} for {issue}
  is our usual {usual_bill} high for a household of {occupants}
  the reading is {current_reading}, not your estimate of {~number}
  you have us down as {~occupants} people but it's {occupants}
  meter isn't in the {~meter_place}, it's in the {meter_place}
  not {~issue} exactly, more {issue}
  my neighbour pays {~money} and I've just been billed {latest_bill}
  meter serial {~digits} shows {current_reading}
  {~count} bathrooms but just {occupants} living here
  last year it was {~issue}, now we have {issue}
  {issue}, {occupants} residents, urgent
  meter {meter_place}, reading {current_reading}
  Whole street has {issue}. My mother is elderly and can't manage. When will it be fixed?
  Finally found the meter. It was in the {meter_place} all along. It reads {current_reading}.
  is it safe to drink with {issue}
  we're getting {issue=barely a trickle} from the taps
empty: |
  is there a hosepipe ban?
  I'm number {~number} in the phone queue
  the {~issue} cleared up, thanks
  your boss got a {~money} bonus I see
  I've emailed {~count} times
  I dropped my bill somewhere in the {~meter_place}
  is our water hard
  can I go paperless
