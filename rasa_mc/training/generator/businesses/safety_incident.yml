slots:
  injured_person:
    maker: full_name
    questions: |
      Who was hurt?
      Who had the accident?
      Casualty
      Name the injured worker.
      Person who sustained the injury
      Who needed patching up?
      Who came off worst?
      Injured party
    phrases: |
      {} got hurt
      the casualty is {}
      it happened to {}
      we gave first aid to {}
      {} has gone to hospital
    replies: |
      poor {}
      {} from the agency
  witness:
    maker: full_name
    questions: |
      Who saw it happen?
      Who witnessed the accident?
      Witness
      Name someone who observed it.
      Person who was present and saw the event
      Who can back up the story?
      Whom could we interview, victim aside?
      Eyewitness name
    phrases: |
      {} saw it all
      witnessed by {}
      in full view of {}
      {} was watching
      with {} looking on
    replies: |
      {} was standing right there
      only {} saw
  injury:
    values: sprained ankle | deep cut | burn | concussion | broken wrist | crushed finger | bruised ribs | back strain | chemical splash | dislocated shoulder | grazed knee | puncture wound
    many: true
    questions: |
      What was the injury?
      How were they hurt?
      Injury
      Describe the harm suffered.
      Nature of the injury sustained
      What did the medic find?
      What is physically the matter with them?
      Injury type
    phrases: |
      resulting in a {}
      treated for a {}
      {} confirmed at the clinic
      came away with a {}
      suffered a {}
    replies: |
      a nasty {}
      {}, nothing worse
  cause:
    values: wet floor | trailing cable | falling box | reversing forklift | missing guard | faulty ladder | oil spill | loose handrail | broken pallet | steam leak | icy step | box cutter
    questions: |
      What caused it?
      Which hazard was involved?
      Cause
      Identify the hazard.
      Object or condition that led to the accident
      What must we fix to stop a repeat?
      Why did things go wrong?
      Root cause
    phrases: |
      because of the {}
      the {} was to blame
      caused by the {}
      all down to that {}
      thanks to the {}
    replies: |
      that {} again
      the {}, no question
  location:
    values: loading bay | canteen | paint booth | aisle 12 | mezzanine | car park | cold store | north stairwell | boiler room | goods in | workshop | packing hall
    questions: |
      Where did it happen?
      In which area was the accident?
      Location
      Give the place of the incident.
      Part of the premises where the event occurred
      Which spot should we cordon off?
      Where do we send the investigator?
      Scene
    phrases: |
      it happened in the {}
      over by the {}
      the {} was the scene
      while working in the {}
      we've taped off the {}
    replies: |
      far end of the {}
      {}, near the door
  incident_time:
    maker: time
    questions: |
      What time did it happen?
      When was the accident?
      Incident time
      Enter the time of the event itself.
      Time at which the injury occurred
      Where should we wind the CCTV back to?
      What did the clock say at the moment of impact?
      Occurred at
    phrases: |
      it happened at {}
      the accident was at {}
      {} is when it occurred
      went down at about {}
      CCTV shows it at {}
    replies: |
      must have been {}
      {} give or take
  reported_time:
    maker: time
    questions: |
      What time was it reported?
      When was a manager told?
      Time reported
      Enter the time it was logged.
      Time at which a supervisor was notified
      When did word reach the higher-ups?
      How soon did anybody speak up about it?
      Notified at
    phrases: |
      reported at {}
      I told the foreman at {}
      {} is when it was logged
      it went in the book at {}
      we rang it in at {}
    replies: |
      not until {}
      {}, by radio
openers: |
  I have to report an accident
  someone's been hurt at work
  Incident form please
  need to put something in the accident book
  is this health and safety?
messages: |
  {injured_person} had an accident in the {location} at {incident_time}.
  {injury}, {location}, cause {cause}
  {injured_person} has a {injury} from the {cause}.
  Accident at {incident_time}, witness {witness}.
  {witness} saw {injured_person} fall
  {injured_person} was knocked over right in front of {witness}
  {witness} is fine, just saw it. It's {injured_person} with the {injury}
  happened {incident_time} reported {reported_time}
  Nobody told me until {reported_time}, yet she was hurt at {incident_time}!
  supervisor informed {reported_time}, area ({location}) made safe
  You've put {~full_name} as the casualty and it should be {injured_person}
  x-ray says {injury}, so no {~injury} like we feared
  I have warned you about that {cause} three times and now somebody has a {injury}
  shift began {~time}, he was injured {incident_time}
  my colleague {injured_person} he get {injury} when work in {location}
  Can {witness} give an eyewitness statement by phone?
  near miss w/ {cause} in {location} no one hurt
  he was treated in the {~location} but it took place in the {location}
  wasn't the {~cause}, we checked, it was the {cause}
  I regret to inform you that {injured_person} suffered a {injury}; management was alerted at {reported_time}.
  so i heard a bang about {incident_time} ran to the {location} and there was {injured_person} on the floor
  got {injury=grit in my eye} off the {cause=angle grinder}
  does a {injury} like mine have to go to the regulator
  amend the logging time to {reported_time}, I wrote {~time} by mistake
  {~full_name} was on holiday so the only one who saw was {witness}
  it was {incident_time=just after lunch}, {location=behind the bins}
empty: |
  the fire drill is at {~time}
  {~full_name} wants to do the first aid course
  no {~injury}, luckily
  the noticeboard in the {~location} needs a new poster
  are these reports confidential?
  we'd gone {~number} days without one
  we're out of plasters
  the training video had a bit about a {~cause}
