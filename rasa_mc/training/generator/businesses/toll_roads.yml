slots:
  entry_point:
    values: Junction 4 | Exit 22B | Northgate plaza | Riverside | airport spur | Millbrook interchange | J11 | Harbour Tunnel | Westfield ramp | Oak Hill | gate 7 | Stony Creek
    questions: |
      Where did you join the toll road?
      At which junction did you get on?
      Entry point
      Name the plaza where you entered.
      Interchange at which the tolled trip began
      Where did our cameras first spot you?
      From where should the mileage be counted?
      On-ramp?
    phrases: |
      joined at {}
      got on at {}
      {} was my way in
      took the ticket at {}
      merging on from {}
    replies: |
      I came on by {}
      {}, right at the start
  exit_point:
    values: Junction 9 | Exit 22B | Southgate plaza | Riverside | docks turnoff | Millbrook interchange | J15 | Eastern Bridge | Westfield ramp | Pine Valley | gate 2 | Stony Creek
    questions: |
      Where did you leave the toll road?
      At which junction did you get off?
      Exit point
      Name the plaza where you exited.
      Interchange at which the tolled trip ended
      Where did our cameras lose sight of you?
      Up to where should the mileage be counted?
      Off-ramp?
    phrases: |
      came off at {}
      left at {}
      {} was my way out
      stayed on as far as {}
      back onto local roads at {}
    replies: |
      I turned off by {}
      {}, right at the end
  charged_amount:
    maker: money
    questions: |
      How much were you charged?
      What amount is on the bill?
      Amount billed
      Enter the sum we debited.
      Toll actually collected from the motorist
      By how much did your balance fall?
      What did we help ourselves to?
      Actual charge?
    phrases: |
      you charged {}
      I was billed {}
      {} left my account
      the statement shows {}
      stung for {}
    replies: |
      you took {}
      {} according to my bank
  expected_amount:
    maker: money
    questions: |
      What should the toll have been?
      How much did you expect to pay?
      Correct toll
      Enter the sum you think is right.
      Toll the motorist believes was due
      What figure would you accept as fair?
      Had nothing gone wrong, what would it come to?
      Expected charge?
    phrases: |
      it should be {}
      the posted rate is {}
      {} is the proper toll
      I normally pay {}
      I only owe {}
    replies: |
      by my sums {}
      {} as on the sign
  tag_number:
    maker: digits
    questions: |
      What is your tag number?
      Which transponder is this about?
      Tag ID
      Type the number on your toll tag.
      Serial of the in-vehicle transponder
      What's printed on the gadget behind your mirror?
      How do we identify the little box that beeps?
      Transponder number?
    phrases: |
      tag {}
      my transponder is {}
      {} is on the windscreen unit
      using device {}
      e-pass no. {}
    replies: |
      the sticker reads {}
      {} if I'm reading it right
  trip_date:
    maker: past_date
    questions: |
      When did you make the trip?
      What day did you use the road?
      Trip date
      Give the date of travel.
      Date on which the vehicle passed the gantry
      When were you behind the wheel?
      Which day's footage should we pull up?
      Journey date?
    phrases: |
      I drove it {}
      the trip was {}
      {} is when I went through
      travelled {}
      passed the barrier {}
    replies: |
      that was {}
      {}, going to work
  vehicle_class:
    values: motorbike | hatchback | two-axle truck | campervan | car with trailer | minibus | pickup | HGV | light van | coach | sedan | five-axle semi
    questions: |
      What type of vehicle were you driving?
      Which class is your vehicle?
      Vehicle class
      Select the kind of vehicle.
      Tariff category of the vehicle used
      What were you at the controls of?
      What would we see in the photo?
      Vehicle type?
    phrases: |
      in my {}
      I drive a {}
      the {} is what I took
      it's only a {}
      at the wheel of our {}
    replies: |
      ordinary {}
      {}, nothing on the roof
openers: |
  I want to dispute a toll
  something's off on my toll statement
  Question about a turnpike charge
  help with my e-pass pls
  I think I've been overcharged
messages: |
  {entry_point} to {exit_point}, {trip_date}, {vehicle_class}
  {charged_amount}?! For a trip that costs {expected_amount}?
  The board said {expected_amount} yet {charged_amount} came off my card.
  I left at {exit_point} having only joined at {entry_point}
  Tag {tag_number} was billed {charged_amount} for my journey {trip_date}.
  your system thinks I'm a {~vehicle_class}. it is a {vehicle_class}
  Letter arrived {~past_date} about a drive I made {trip_date}
  missed {~exit_point} because of cones and had to carry on to {exit_point}
  no beep when i went in at {entry_point} tag is {tag_number}
  Sir, I am drive {vehicle_class}, why you take {charged_amount}
  Please amend the toll to {expected_amount}.
  Notice {~code} concerns transponder {tag_number}.
  I never entered at {~entry_point}, it was {entry_point}
  topped up {~money} and then you swallowed {charged_amount} for one crossing
  To whom it may concern: {trip_date} I took my {vehicle_class} from {entry_point} as far as {exit_point}, and should like a receipt.
  barrier wouldn't lift as I was leaving at {exit_point} {trip_date}
  billed {charged_amount} due {expected_amount} tag {tag_number}
  Ignore {~digits}, that tag's dead. The live one is {tag_number}.
  Shouldn't a {vehicle_class} pay {expected_amount=nothing at all}?
  got on at {entry_point=the one by IKEA} and off at {exit_point}
  Out: {exit_point}. In: {entry_point}. Paid: {charged_amount}.
  Can you find my trip? It was {trip_date} in a {vehicle_class}.
  every day its {expected_amount} every single day and then i go through {trip_date} and its {charged_amount}
  My mistake, the debit was {charged_amount}, I misread it as {~money}
  does {tag_number} show as active for my {vehicle_class}
  We queued {~short_duration} to get out at {exit_point} and still had to hand over {charged_amount}
empty: |
  do the booths take cash
  the news said the bridge cost {~money} to build
  I've never been anywhere near {~entry_point}
  are the roadworks by {~exit_point} finished?
  I don't own a {~vehicle_class}
  your terms were updated {~past_date}, what changed
  how do I stick the tag on
  the scam text came from {~digits}
