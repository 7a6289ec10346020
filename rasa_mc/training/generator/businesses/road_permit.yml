slots:
  start_date:
    maker: date
    questions: |
      When should the permit start?
      From what date do you need the road?
      Start date
      Enter the first day of the works.
      Date on which occupation of the highway begins
      When do the cones go out?
      When will drivers first be inconvenienced?
      Valid from?
    phrases: |
      starting {}
      work begins {}
      {} is day one
      valid from {}
      the crew turns up {}
    replies: |
      we kick off {}
      {}, first thing
  end_date:
    maker: date
    questions: |
      When should the permit end?
      Until what date do you need the road?
      End date
      Enter the last day of the works.
      Date on which occupation of the highway ceases
      When do the cones come in?
      When is life back to normal for drivers?
      Valid until?
    phrases: |
      ending {}
      finished by {}
      {} is the last day
      running through {}
      we'll be cleared away {}
    replies: |
      all done {}
      {}, weather allowing
  affected_street:
    maker: street
    questions: |
      Which street is the permit for?
      What road will be blocked?
      Works location
      Name the street you need to occupy.
      Highway to which the permit applies
      Where will the barriers stand?
      Whose residents should get a warning letter?
      Affected road?
    phrases: |
      closing {}
      the works are on {}
      {} will be blocked
      taking up part of {}
      our site fronts {}
    replies: |
      halfway along {}
      {}, the top end
  diversion_street:
    maker: street
    questions: |
      Which street will traffic be diverted along?
      What's the alternative route?
      Diversion
      Name the detour road.
      Highway designated to carry displaced traffic
      Where will the yellow arrows point?
      How do motorists get round you?
      Detour via?
    phrases: |
      diverting via {}
      traffic can use {}
      {} is the detour
      sending cars down {}
      buses would go round by {}
    replies: |
      round by {}
      {} can take it
  purpose:
    values: skip placement | scaffolding | crane lift | street party | gas main repair | filming | fibre installation | tree felling | charity run | sewer connection | resurfacing | hoarding
    questions: |
      What is the permit for?
      What activity will take place?
      Purpose
      Describe the works or event.
      Activity for which highway use is sought
      Why must everyone else be kept out?
      What would a passer-by see going on?
      Permit type?
    phrases: |
      for {}
      it's to allow {}
      {} is planned
      we're carrying out {}
      because of our {}
    replies: |
      just {}
      {}, nothing major
  contractor:
    maker: company
    questions: |
      Which company is doing the work?
      Who is the contractor?
      Contractor
      Name the firm on site.
      Business carrying out the activity
      Whose logo will be on the vans?
      Who employs the people in hi-vis?
      Operating firm?
    phrases: |
      the contractor is {}
      {} will do the job
      we've hired {}
      carried out by {}
      with a crew from {}
    replies: |
      {} won the tender
      we're using {}
  traffic_control:
    values: temporary lights | stop-go boards | full closure | lane closure | give and take | flaggers | convoy working | priority signs | contraflow | rolling roadblock | marshals | cones only
    questions: |
      How will traffic be managed?
      What traffic control will you use?
      Traffic management
      Select a control method.
      Measure used to regulate vehicles at the site
      What stops motorists ploughing into you?
      How will everybody be kept safe and moving?
      Control measure?
    phrases: |
      using {}
      managed with {}
      {} will be in place
      we propose {}
      under {}
    replies: |
      {} should be enough
      our plan shows {}
openers: |
  I need a road permit
  how do I apply to close a street
  Application to occupy the highway
  do we need council permission to block the road?
  street works licence please
messages: |
  {purpose} on {affected_street}, {start_date} to {end_date}
  Shut {affected_street} and route everyone along {diversion_street}.
  Drivers can take {diversion_street} while we're occupying {affected_street}
  To be finished {end_date} we have to get going {start_date}.
  {contractor} will be handling the {purpose}, with {traffic_control}.
  Overrunning. Extend from {~date} to {end_date}?
  Our office is on {~street} but the job's on {affected_street}
  sacked {~company}, it's {contractor} doing it now
  Applied {~past_date}, still no permit, and we start {start_date}!
  would {traffic_control} be acceptable on {affected_street}
  We need paper for make {purpose} from {start_date}
  {~street} has a low bridge so the detour must be {diversion_street}
  The permit says {~purpose}. It is for {purpose}.
  site {affected_street}; diversion {diversion_street}; TM {traffic_control}; firm {contractor}
  I hereby request consent for {contractor} to occupy {affected_street} until {end_date}.
  its only for {purpose=getting a piano in} do i really need one for {affected_street}
  Inspector rejected {~traffic_control}, so we'll go with {traffic_control}
  Insurer is {~company}, contractor {contractor}.
  can the start slip to {start_date}, {~date} is too tight
  we'll have {traffic_control=a man with a flag} there through {end_date}
  What's the fee for {purpose} running {start_date} - {end_date}?
  Nothing's happening on {~street}. Only {affected_street} is affected.
  neighbours are all keen on the {purpose} and cars can just nip round {diversion_street}
  {contractor} say they'll be off the road {end_date}
  Begins {start_date} under {traffic_control}, detour signed via {diversion_street}.
  Hi, {contractor} here, we're doing {purpose} on {affected_street} and need a licence.
empty: |
  how long does approval take
  is the town hall still on {~street}?
  are you shut {~date} for the holiday
  {~company} keep sending me junk mail
  this has nothing to do with {~purpose}
  must the permit be displayed on site?
  what does {~traffic_control} mean in your guidance
  is the fine really {~money}
