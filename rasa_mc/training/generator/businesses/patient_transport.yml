slots:
  pickup_address:
    maker: address
    questions: |
      Where should we collect the patient?
      What's the pick-up address?
      Collect from
      Enter the address where the journey starts.
      Address at which the patient boards the vehicle
      Which doorbell does the crew ring first?
      Where will you be waiting?
      Starting address?
    phrases: |
      collect from {}
      pick me up at {}
      {} is where she'll be waiting
      setting off from {}
      come and get him at {}
    replies: |
      {}, ground floor
      outside {}
  return_address:
    maker: address
    questions: |
      Where should we take the patient afterwards?
      What's the address for the return trip?
      Return to
      Enter the drop-off address after treatment.
      Address to which the patient is conveyed after the visit
      Where does the day end?
      Where will you be recovering that evening?
      Homeward address?
    phrases: |
      afterwards take me to {}
      back to {} when it's done
      {} for the return leg
      she's being discharged to {}
      on the way home drop him at {}
    replies: |
      my daughter's, {}
      {} after, please
  department:
    values: dialysis | oncology | fracture clinic | radiology | cardiology | eye clinic | day surgery | Ward 7 | outpatients | haematology | endoscopy | MRI suite
    questions: |
      Which department are you attending?
      Where in the hospital is the appointment?
      Department
      Name the clinic or ward.
      Hospital unit at which the patient is expected
      Which signs should the porter follow?
      Whose desk do we wheel you to?
      Clinic?
    phrases: |
      I'm due at {}
      going in to {}
      {} is expecting him
      for her visit to {}
      the letter says report to {}
    replies: |
      {}, second floor
      I think it's {}
  ready_time:
    maker: time
    questions: |
      What time should we collect you?
      When will the patient be ready to leave home?
      Pick-up time
      Give the time the vehicle should call.
      Time at which the outward journey begins
      When will your coat be on?
      When should the driver knock?
      Ready from?
    phrases: |
      pick up at {}
      I'll be ready by {}
      {} for the ambulance to come
      send the car for {}
      leaving the house at {}
    replies: |
      {}, once the carer's been
      come at {}
  appointment_time:
    maker: time
    questions: |
      What time is the hospital appointment?
      When are you due to be seen?
      Appointment time
      Give the time on your hospital letter.
      Time at which the clinical appointment is scheduled
      When will the consultant call your name?
      By what hour must you be in the waiting room?
      Seen at?
    phrases: |
      my appointment is at {}
      being seen at {}
      {} is the slot with the consultant
      treatment starts {}
      the scan is booked for {}
    replies: |
      the letter has {}
      {} sharp
  travel_need:
    values: wheelchair | stretcher | oxygen | carry chair | tail lift | bariatric seat | two-person crew | ramp | child seat | hoist | leg rest | front seat
    many: true
    questions: |
      What special equipment is needed for the journey?
      Does the patient have mobility requirements?
      Travel needs
      Specify any support required on board.
      Provision required to convey the patient safely
      What must the van be kitted out with?
      Why wouldn't an ordinary cab do?
      Special requirements?
    phrases: |
      he'll need the {}
      {} is essential
      can't travel without the {}
      make sure there's the {}
      {} required
    replies: |
      only the {}
      {} as before
  escort:
    values: daughter | husband | carer | neighbour | son | support worker | wife | niece | interpreter | best friend | nurse | grandson
    questions: |
      Who will travel with the patient?
      Is anyone accompanying you?
      Escort
      Say who is coming along.
      Person accompanying the patient in the vehicle
      Who's the spare seat for?
      Who will keep you company?
      Companion?
    phrases: |
      my {} is coming too
      accompanied by her {}
      {} will ride along
      I'm bringing my {}
      with his {} as escort
    replies: |
      just my {}
      the {}, if allowed
openers: |
  I need hospital transport
  can I book a non-emergency ambulance
  No way of getting to my appointment
  hello, arranging a ride for a patient
  Transport request
messages: |
  From {pickup_address} to {department}, then home to {return_address}
  He'll go back to {return_address} afterwards, although you're fetching him from {pickup_address}.
  appt {appointment_time} so collect {ready_time}
  If you come at {ready_time}, will I make my {appointment_time} in {department}?
  My {escort} will come with me and I need the {travel_need}.
  {department} {appointment_time}, {travel_need}, escort {escort}
  The hospital has moved me from {~time} to {appointment_time}
  we've left {~address}, the pickup is {pickup_address}
  my {~escort} cant get time off so my {escort} is travelling with me
  Last time the driver arrived at {~time} and I missed my slot. Be here at {ready_time}.
  mother must go {department}, she not walk, need {travel_need}, take from {pickup_address}
  I'm getting a lift in, so I only need taking to {return_address} after
  no {~travel_need} any more but still the {travel_need}
  My {~escort} is typing this for me. I am due in {department} at {appointment_time}.
  Would you be so good as to call at {pickup_address} at {ready_time}? My {escort} will accompany me.
  is there room for my {escort=twin sister}
  the letter said {~department} but they phoned to say go to {department}
  tablets at {~time}, ready for you {ready_time}, seen at {appointment_time}
  after {department} dont take me to {~address}, im stopping at {return_address}
  He's over six foot and needs {travel_need=extra legroom}
  p/u {pickup_address} {ready_time}
  Post goes to {~address} but I'm to be collected at {pickup_address}.
  travelling alone, {travel_need} needed, {department}
  so sorry to be a nuisance its about my {appointment_time} with the specialist i havent a clue how ill get there
  Return leg {return_address}, {escort} riding with her.
  Does the vehicle you're sending to {pickup_address} to get me have the {travel_need} I asked for?
empty: |
  do your phone lines open at {~time}?
  is your depot still at {~address}
  my {~escort} says your drivers are lovely
  I can do without the {~travel_need}
  years ago I worked in {~department}
  am I eligible for free travel
  I get carsick facing backwards
  haven't had the appointment letter yet
