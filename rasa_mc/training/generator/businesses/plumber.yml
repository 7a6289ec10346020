slots:
  fault:
    values: leaking tap | blocked drain | burst pipe | running toilet | low water pressure | dripping shower | cold radiator | clogged sink | faulty boiler | broken flush | noisy pipes | stuck stopcock | leaky faucet | cracked cistern | sewage smell | jammed garbage disposal | overflowing tank | frozen pipe | dead water heater
    many: true
    questions: |
      What's the plumbing problem?
      Fault
      What needs fixing?
      Describe the issue in a few words.
      What has the tenant reported?
      What's gone wrong?
      So we bring the right parts, could you say what the job is?
      Nature of the repair?
    phrases: |
      we've got a {}
      it's a {}
      to fix the {}
      the trouble is a {}
      {} needs sorting
    replies: |
      seems to be a {}
      {}, again
      I came home to a {}
  room:
    values: kitchen | bathroom | en suite | utility room | basement | loft | downstairs loo | garage | laundry room | master bath | airing cupboard | cellar | guest bathroom | hallway | back yard | washroom | attic | living room
    questions: |
      Which room is it in?
      Location in the house
      Where in the property is the problem?
      What room?
      Tell me which part of the home is affected.
      Where will the engineer be working?
      Whereabouts indoors is it?
      Which area has the fault?
    phrases: |
      in the {}
      it's the {} that's affected
      the job's in our {}
      over in the {}
      room is the {}
    replies: |
      the {} mainly
      {}, behind the panel
      it's in our {}
  job_address:
    maker: address
    questions: |
      Where should the plumber go?
      Job address
      What's the address of the property with the problem?
      Site address?
      Enter the address for the call-out.
      Where is the work to be carried out?
      Which house are we coming to?
      Where do you need us?
    phrases: |
      come to {}
      the property is {}
      job's at {}
      send someone to {}
      {} is where the work is
    replies: |
      we're at {}
      {}, side gate
      it's the house at {}
  billing_address:
    maker: address
    questions: |
      Where should we send the invoice?
      Billing address
      What address goes on the bill?
      Invoice to?
      Provide the address for the paperwork.
      Where does the payer receive post?
      Which address is your card registered at?
      And where would you like the bill mailed?
    phrases: |
      [invoice|bill] to {}
      billing address is {}
      post the bill to {}
      {} for the invoice
      paperwork goes to {}
    replies: |
      my office, {}
      send it to {}
      {} for that
  landlord_phone:
    maker: phone
    questions: |
      What's the landlord's number?
      Landlord phone
      How do we reach the owner of the property?
      Owner's mobile?
      Give a number for the landlord so we can approve costs.
      On which number can the property owner be called?
      Could I have a contact number for whoever lets the place?
      Landlord's contact no.
    phrases: |
      the landlord is on {}
      owner's number {}
      ring my landlady on {}
      {} gets you the landlord
      property owner can be reached at {}
    replies: |
      the lease says {}
      try {}
      {}, he's slow to answer
  tenant_phone:
    maker: phone
    questions: |
      What's the tenant's number?
      Tenant phone
      How do we reach the person renting it?
      Occupant's mobile?
      Give a number for the tenant so we can arrange access.
      On which number can the resident be called?
      Could I have a contact for whoever lives there?
      Renter's contact no.
    phrases: |
      the tenant is on {}
      occupant's number {}
      call my renter at {}
      {} gets you the tenant
      the people living there are on {}
    replies: |
      she's on {}
      best one is {}
      {}, text first
  noticed_on:
    maker: past_date
    questions: |
      When did you first notice it?
      Started when?
      When did the problem begin?
      Date first seen
      Tell me when it went wrong.
      When was the fault discovered?
      Since when has it been like this?
      Do you know what day this started?
    phrases: |
      it started {}
      first noticed {}
      been like it since {}
      spotted it on {}
      {} is when it began
    replies: |
      I'd guess {}
      {}, after the cold snap
      we saw it {}
  callout_date:
    maker: date
    questions: |
      When would you like the plumber to come?
      Call-out date
      What day will someone be home?
      Visit when?
      Choose a day for the repair.
      On what date can the engineer get access?
      Which day is convenient for us to attend?
      When do you need it fixed?
    phrases: |
      can you come {}
      someone's home on {}
      visit on {} please
      {} is good for the call-out
      need it fixed {}
    replies: |
      I'm working from home {}
      {} if you can
      any time {}
openers: |
  I need a plumber
  can you send someone round
  got a job for you
  Hello, do you do domestic repairs?
  HELP plumbing emergency
  Please depute a technician
  looking to book a call-out
  I'd like to report a repair
messages: |
  the job is at {job_address} but bill me at {billing_address}
  invoice {billing_address} for the work at {job_address}
  {job_address} has a {fault}. Paperwork to {billing_address} as usual
  {billing_address} is only for billing, the plumber needs to go to {job_address}
  I live at {billing_address} so post the bill there, the {fault} is at my rental, {job_address}
  attend {job_address} on {callout_date}, accounts are at {billing_address}
  tenant's on {tenant_phone}, landlord's on {landlord_phone}
  I own the flat, my number's {landlord_phone}. The girl renting it is {tenant_phone}
  call {tenant_phone} for the occupant or {landlord_phone} for the owner
  I'm just the tenant ({tenant_phone}), clear the price with my landlord on {landlord_phone}
  {landlord_phone} is the landlady and {tenant_phone} the lodger
  {fault} since {noticed_on}, can you come {callout_date}?
  is {callout_date} doable? it began {noticed_on} and it's spreading
  found a {fault} in the {room} {noticed_on}
  need someone {callout_date} for a {fault} we discovered {noticed_on}
  how fast can you get to {job_address}
  could the receipt be made out to {billing_address}
  ring the tenant on {tenant_phone} when you're outside
  my landlord's paying, he's {landlord_phone}
  the {room} has been wet since {noticed_on}
  {callout_date} I'll be in all day
  our {room} has a {fault}, what do you charge
  it's the {room}, not the {~room}
  your man went to {~address}!! we are at {job_address}
  nobody's in {~date} now, make it {callout_date}
  the tenant's number has changed from {~phone} to {tenant_phone}
  turns out it isn't a {~fault}, it's a {fault}
  stop sending bills to {~address}, use {billing_address}
  actually it started {noticed_on} rather than {~past_date}
  you fixed our {~fault} in {~year}, now there's a {fault}
  the {~room} is fine but the {room} is flooding
  boiler was serviced {~past_date} and packed up {noticed_on}
  got your number off a neighbour at {~address}, I'm at {job_address}
  your office line {~phone} rings out. Owner here, call me on {landlord_phone}
  was quoted {~money} for a {fault}, can you beat it
  {fault}, {room}, {job_address}
  site {job_address} / billing {billing_address}
  owner {landlord_phone} tenant {tenant_phone}
  {fault} {callout_date} urgent
  There's {fault=water coming through the ceiling} in the {room}. I've turned it off at the mains. We're at {job_address}.
  I manage a few lets. One has had a {fault} since {noticed_on}. The resident can be reached on {tenant_phone}.
  Sir, there is {fault} in my {room}. Kindly send someone {callout_date} itself.
  I waited in for {~short_duration} and no one came. Rebook me for {callout_date}. It's {job_address}.
  My husband tried to mend the {fault} himself. You can imagine. Are you free {callout_date}?
  would a {fault} explain the damp in the {room}?
empty: |
  is the call-out fee {~money}
  are you Gas Safe registered?
  is {~phone} your emergency line
  is your shop still at {~address}?
  paid your invoice {~past_date}
  how do I turn the water off
  is the work guaranteed for {~duration}
  {~first_name} left a wrench here
  at least it's not a {~fault}
  don't come {~date} whatever you do
  I'll have to ask my landlord first
  do you take cards or just cash
  one of your vans is blocking my drive
  been trading since {~year} I see
