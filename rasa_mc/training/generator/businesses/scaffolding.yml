slots:
  erect_date:
    maker: date
    questions: |
      When should the scaffold go up?
      What day do you need it erected?
      Erection date
      Give the day for putting it up.
      Date on which the hire begins
      When must your trades first have access?
      When should the loaded lorry arrive?
      How soon do the lads start building?
    phrases: |
      up {}
      erect it {}
      {} for the build
      we need it standing by {}
      on hire from {}
    replies: |
      {} first thing
      get it there {}
  strike_date:
    maker: date
    questions: |
      When should the scaffold come down?
      What day can we dismantle?
      Strike date
      Give the day for taking it away.
      Date on which the hire ends
      When will your trades be finished with it?
      When can we have our poles back?
      How soon must the site be clear?
    phrases: |
      down {}
      strike it {}
      {} for dismantling
      off hire {}
      we'll be done with it {}
    replies: |
      {} all being well
      fetch it {}
  structure:
    values: independent scaffold | chimney stack scaffold | tower | birdcage | temporary roof | loading bay | edge protection | cantilever | pavement gantry | stair tower | putlog scaffold | conservatory bridge
    questions: |
      What type of scaffold do you need?
      Which structure shall we build?
      Scaffold type
      Specify the configuration.
      Form of access equipment to be hired
      What arrangement does the drawing call for?
      What are we rigging?
      Which setup did your builder ask for?
    phrases: |
      we need a {}
      price up a {}
      {} required
      the drawing shows a {}
      hire of one {}
    replies: |
      a basic {}
      {} with netting
  purpose:
    values: repointing | solar panels | rendering | painting | a loft conversion | new gutters | re-roofing | window replacement | cladding | stone cleaning | demolition | fascia repairs
    questions: |
      What work is the scaffold for?
      What job will be done from it?
      Purpose
      Describe the planned works.
      Activity to be carried out at height
      Why do you need to get up there?
      What will people be doing on the boards?
      What's happening to the building?
    phrases: |
      it's for {}
      we're having {} done
      {} is the job
      so they can get on with {}
      access for {}
    replies: |
      mostly {}
      {}, nothing heavy
  site_contact:
    maker: full_name
    questions: |
      Who is the contact on site?
      Who will meet our crew?
      Site contact
      Name the person in charge on the day.
      Individual who receives the handover
      Who unlocks the gate?
      Whom should the driver ask for?
      Who'll be there in a hard hat?
    phrases: |
      ask for {} when you arrive
      {} is the foreman
      site contact {}
      {} will let you in
      hand over to {}
    replies: |
      {} runs the site
      look for {}
  payer_name:
    maker: full_name
    questions: |
      Who is paying for the hire?
      Whose name goes on the invoice?
      Bill to
      Name the person to be charged.
      Individual liable for the account
      Who holds the purse strings?
      Whom do we chase if money's late?
      Out of whose pocket does this come?
    phrases: |
      invoice {}
      {} is paying
      the bill goes to {}
      on the account of {}
      {} will settle up
    replies: |
      make it out to {}
      {}, the owner
  storeys:
    maker: count
    questions: |
      How many storeys is the building?
      How many floors must we reach?
      Storeys
      Give the building's height in floors.
      Number of levels in the property
      How tall is the place?
      How many rows of windows do you see from the street?
      How far up are we going?
    phrases: |
      {} storeys
      a {} storey block
      it's {} floors high
      going up {} levels
      {} floors to the eaves
    replies: |
      {} including ground
      it's {}
openers: |
  need scaffold hire
  Can you quote for access scaffolding?
  alright mate got a job for you
  My builder says I must arrange scaffolding
  have you any gangs free
messages: |
  Up {erect_date}, down {strike_date}.
  It has to be gone {strike_date}, so can you erect {erect_date}?
  {structure} for {purpose}, {storeys} storeys
  {site_contact} will meet you and {payer_name} gets the bill.
  Charge {payer_name}; on the day deal with {site_contact}.
  We need a {structure} from {erect_date} until {strike_date}.
  the job overran, leave it till {strike_date} rather than {~date}
  {~full_name} has left the firm, your man on site is now {site_contact}
  Ours is the {storeys} floor one between two {~count} floor blocks.
  Still waiting. You promised it would be up {erect_date} and I've men booked for {purpose}.
  a {~structure} won't reach, we'll need a {structure}
  I make {purpose} on house of {storeys} floor, how much cost
  Don't send the invoice to {site_contact}, who only runs the site.
  On behalf of {payer_name}, who will meet all costs, I request a {structure} for {erect_date}.
  finished early! collect {strike_date}
  it's so we can do {purpose=the wasp nest removal}
  Permit came through {~past_date}. Erect {erect_date}. Contact on arrival {site_contact}.
  Is a {structure} rated for {purpose}? That's what we have planned.
  no end date yet just get it up {erect_date} its {storeys} floors
  {~full_name} recommended you. Account in the name of {payer_name}.
  the {~purpose} is next year, this is only for {purpose}
  just {structure=a little platform} over the porch
  strike {strike_date} / keys with {site_contact} / inv {payer_name}
  Would {storeys} storeys need tying in to the wall?
  Landlord {payer_name} is footing it, as the {purpose} was their idea.
  could you have it built {erect_date=straight after Easter}
empty: |
  do I need a pavement licence
  {~full_name} next door is moaning about the noise
  your insurance certificate expires {~date}
  there are {~count} cars usually parked outside
  we aren't doing {~purpose} after all
  will it block the satellite dish?
  what on earth is a {~structure}
  the lads can use our kettle
