slots:
  stranded_at:
    values: M6 hard shoulder | Watford Gap services | A303 lay-by | Tesco car park | junction 14 | I-95 exit 52 | Outer Ring Road | Dartford tunnel | Shell forecourt | Route 9 | Snake Pass | Hosur toll plaza | retail park | Mill Lane
    questions: |
      Where have you broken down?
      Current location?
      Tell us where to send the patrol.
      Where is the vehicle now?
      Breakdown spot
      Where is the driver stranded?
      Could you describe where you had to stop?
    phrases: |
      I'm [stuck|stranded] at {}
      [broke down|pulled over] near {}
      the car's sitting at {}
      send the van to {}
    replies: |
      just by {} with the hazards on
      sign says {}
  tow_to:
    values: Kwik Fit | Ford dealership | Patel Motors | nearest garage | home address | Firestone | Halfords Autocentre | sister's house | Maruti service centre | Dave's Autos | body shop | Pep Boys | Leeds depot
    questions: |
      Where should we tow it?
      Drop-off point?
      Name the place the vehicle should be taken.
      If we can't fix it, where would you like to go?
      Recovery destination
      Where does the member want the car left?
      Where's the truck taking you?
    phrases: |
      tow it to {}
      [drop|leave] it at {}
      it needs taking to {}
      {} is where it should end up
    replies: |
      {} if they're open
      get it to {} and I'll manage
  fault:
    values: flat tyre | dead battery | overheating | snapped clutch cable | oil leak | wrong fuel | blowout | steering failure | coolant leak | jammed handbrake | broken fan belt | power loss | seized brakes
    many: true
    questions: |
      What's wrong with the vehicle?
      Fault?
      Describe the problem.
      What made you stop?
      Nature of breakdown
      What should the mechanic expect to find?
      Which problem is the driver reporting?
    phrases: |
      [looks|seems] like {}
      the trouble is {}
      stopped because of {}
      dealing with {}
    replies: |
      {} by the look of it
      no mechanic but I'd say {}
  vehicle:
    values: Ford Focus | Honda Civic | Transit van | Maruti Swift | Nissan Leaf | VW Polo | Jeep Wrangler | Vespa | Skoda Octavia | Tata Nexon | Mini Cooper | Subaru Outback | camper van
    questions: |
      What are you driving?
      Make and model?
      Tell me which vehicle needs help.
      What should our patrol look out for?
      Vehicle
      What does the caller drive?
      Which car has broken down?
    phrases: |
      I'm driving a {}
      it's my {}
      look for a {}
      the vehicle is a {}
    replies: |
      an old {}
      {}, seen better days
  people:
    maker: count
    questions: |
      How many people are with the vehicle?
      Headcount?
      Give the number of occupants.
      How many seats will you need in the cab?
      Persons on board
      How many are stranded, including you?
      How many people need a lift?
    phrases: |
      there are {} of us
      {} people on board
      need cab seats for {}
      {} occupants in all
    replies: |
      {} counting me
      we're {} altogether
  member_no:
    maker: digits
    questions: |
      What's your membership number?
      Member ID?
      Read me the number on your card.
      Which number is your cover under?
      Membership
      What is the caller's member number?
      May I have your membership details please?
    phrases: |
      [membership|member no] {}
      my card says {}
      covered under {}
      {} is my member ID
    replies: |
      card here reads {}
      should be {}
  waited:
    maker: short_duration
    questions: |
      How long have you been waiting?
      Wait so far?
      Tell me how long you've been stopped.
      How long ago did it break down?
      Time stranded
      How long has the member been at the roadside?
      For how long have you been stuck?
    phrases: |
      been waiting {}
      stuck for {} [now|already]
      it died {} ago
      {} we've been sat here
    replies: |
      a good {}
      coming up to {}
openers: |
  [help|hi], I've broken down
  need roadside assistance [asap|please]
  car won't go
  can you send someone out
  kindly arrange a recovery truck
messages: |
  stuck at {stranded_at}, can you [tow|drag] me to {tow_to}
  I want it taken to {tow_to}, it's at {stranded_at} right now
  {stranded_at} to {tow_to}, {vehicle}
  {tow_to} are expecting it. We're still at {stranded_at} though
  collect from {stranded_at} and leave at {tow_to} [pls|thanks]
  {stranded_at} is where it conked out, {tow_to} is where I need to be
  Was heading for {~city} when we got {fault}. Made it as far as {stranded_at}. There's {people} of us.
  can a {vehicle} go on a flatbed to {tow_to} from {stranded_at}?
  recovery to {tow_to} needed, {people} passengers waiting by {stranded_at}
  not {~tow_to}, they're shut, take it to {tow_to}
  your driver went to {~stranded_at} but I'm at {stranded_at}!
  thought it was {~fault}, turns out it's {fault}
  I'm in the {vehicle} today, not the {~vehicle}
  you promised {~short_duration} and it's been {waited}
  {people} of us plus {~count} dogs, will we fit
  {member_no} {vehicle} {fault}
  {fault}, {stranded_at}, hurry
  {waited} in the rain and no sign of anyone. Member {member_no}. Where are they?
  my {vehicle} is having {fault} sir, please do the needful
  just get it to {tow_to}
  we rolled to a halt outside {stranded_at}
  job ref is {~code}, membership is {member_no}
  had {~fault} last winter and you were great. Now it's {fault=a horrible grinding noise}
  {people} people freezing in a {vehicle} for {waited} now
  does card {member_no} cover a tow to {tow_to}?
  police moved us on to {stranded_at} about {~short_duration} after we rang
empty: |
  is towing free up to {~distance}?
  I've been a member since {~year}
  my phone's on {~percent} so be quick
  should we stand behind the barrier
  one of your vans just drove straight past
  do you sell cover for {~country}
  it isn't {~fault}, I checked
  why did the renewal go up to {~money}
