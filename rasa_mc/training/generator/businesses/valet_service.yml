slots:
  handover_time:
    maker: time
    questions: |
      What time will you leave the car with us?
      When are you pulling up?
      Drop-off time
      Tell us when you'll hand over the keys.
      Time at which the valet takes the vehicle
      When does it become our responsibility?
      When do you step out from behind the wheel?
      Arrival time?
    phrases: |
      dropping it at {}
      I'll pull up at {}
      {} is when you get the keys
      take it off me at {}
      arriving {}
    replies: |
      I'll be with you at {}
      {}, traffic permitting
  retrieval_time:
    maker: time
    questions: |
      What time do you want the car back?
      When should we bring it round?
      Retrieval time
      Tell us when you'll collect it.
      Time at which the vehicle is returned to its owner
      When should the engine be warm and waiting?
      When does your evening with us wrap up?
      Ready by?
    phrases: |
      bring it round at {}
      I need it back by {}
      {} is when I drive off
      have it out front for {}
      we're leaving at {}
    replies: |
      ready for {} please
      {}, once we've finished
  handover_place:
    values: main entrance | Terminal 2 | hotel lobby | stage door | north gate | casino forecourt | ballroom entrance | departures kerb | restaurant door | east wing | clubhouse | side porch
    questions: |
      Where will you leave the car with us?
      At which entrance will you arrive?
      Drop-off point
      Say where the valet should take the keys.
      Place at which the vehicle is handed to staff
      Where do we relieve you of it?
      Where do you climb out?
      Handover spot?
    phrases: |
      leaving it at the {}
      I'll pull in at the {}
      the {} is where I'll hand it over
      take the keys from me at the {}
      dropping off by the {}
    replies: |
      I'll stop at the {}
      {}, on my way in
  retrieval_place:
    values: main entrance | Terminal 5 | hotel lobby | stage door | south gate | arrivals hall | ballroom entrance | spa exit | restaurant door | west wing | clubhouse | rear courtyard
    questions: |
      Where do you want the car brought back?
      At which exit will you collect it?
      Return point
      Say where the valet should deliver it.
      Place at which the vehicle is restored to its owner
      Where will the two of you be reunited?
      Where do you climb in again?
      Retrieval spot?
    phrases: |
      bring it back to the {}
      I'll collect it from the {}
      the {} is where I'll come out
      return it at the {}
      have it waiting at the {}
    replies: |
      deliver it to the {}
      {}, on my way out
  car_colour:
    maker: colour
    questions: |
      What colour is your car?
      Which colour should the valet look for?
      Colour
      Give the car's colour.
      Paint finish of the vehicle
      What shade will we see coming up the drive?
      How does the bodywork stand out in a row?
      Paint?
    phrases: |
      it's {}
      the {} one
      {} paintwork
      my car is {}
      look for something {}
    replies: |
      {} under the dirt
      sort of {}
  claim_ticket:
    maker: four_digits
    questions: |
      What's your valet ticket number?
      Which number is on your stub?
      Ticket
      Enter your claim number.
      Number linking the guest to the parked vehicle
      What's on the slip the attendant gave you?
      Which hook are your keys hanging on?
      Claim check?
    phrases: |
      ticket {}
      my stub says {}
      {} is the claim number
      valet tag {}
      the attendant handed me number {}
    replies: |
      it's got {} on it
      {}, a bit smudged
  extra_service:
    values: hand wash | interior vacuum | EV top-up | wax polish | refuel | tyre check | full detail | screenwash refill | leather treatment | de-icing | pet hair removal | wheel clean
    many: true
    questions: |
      Would you like any extras?
      What should we do while it's parked?
      Add-ons
      Choose an additional service.
      Optional work ordered for the vehicle
      How can we pamper it in your absence?
      Anything besides keeping it safe?
      Extra service?
    phrases: |
      add the {}
      with {} too
      {} while you have it
      it could do with the {}
      charge me for {} as well
    replies: |
      go on, {}
      {} would be lovely
openers: |
  I'd like valet parking
  can someone park my car for me
  Valet booking for an event
  hello is this the valet desk
  need help with my parked car
messages: |
  Ticket {claim_ticket}, {retrieval_place}, ready for {retrieval_time} please
  Yours from {handover_time}, mine again at {retrieval_time}.
  I'll want it back at {retrieval_time}; you'll get it about {handover_time}
  If I leave it at the {handover_place} can I get it back at the {retrieval_place}?
  Bring it to the {retrieval_place}. I handed it in at the {handover_place}.
  {car_colour} Audi arriving {handover_time} at the {handover_place}
  That's not my car! You brought a {~colour} one and mine is {car_colour}.
  Curtain comes down at {~time}, so have it outside at {retrieval_time}
  room {~four_digits}, valet stub {claim_ticket}
  skip the {~extra_service}, just do the {extra_service}
  Please to make {extra_service} for car number of ticket {claim_ticket}
  lost my stub sorry its the {car_colour} volvo i gave you at {handover_time}
  Could you possibly fit in the {extra_service} before I collect at {retrieval_time}?
  Been shivering at the {retrieval_place} for {~short_duration} waiting for my car, ticket {claim_ticket}
  The {~handover_place} is coned off so I'll hand it over at the {handover_place}
  in {handover_time} / out {retrieval_time} / {extra_service}
  need it back {retrieval_time=right away}, {claim_ticket} on the tag
  Can you {extra_service=get the sand out} while it's with you?
  I'm in a {~colour} coat, the car's {car_colour}
  Held it upside down, the ticket is {claim_ticket} and not {~four_digits}
  Our table's for {~time}, we'll drive up at {handover_time}.
  return it {retrieval_place=by the fountain} at {retrieval_time}
  Will anyone be at the {handover_place} at {handover_time} to take my keys?
  Paid for {extra_service} and my {car_colour} BMW hasn't been touched.
  we'll exit by the {retrieval_place} rather than the {~retrieval_place}, send it there
  {car_colour} hatchback, tag {claim_ticket}, add {extra_service}
empty: |
  are your drivers insured
  love the {~colour} uniforms
  does the stand close at {~time}?
  no {~extra_service}, thanks
  the light's out above the {~handover_place}
  can your staff drive a manual
  is {~four_digits} the extension for reception
  should I tip before or after?
