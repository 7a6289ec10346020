slots:
  defect:
    values: black mould | leaking pipe | broken window | cracked tiles | faulty socket | blocked drain | damp | loose handrail | jammed lock | peeling plaster | cold radiator | rotten floorboards | dripping tap
    many: true
    questions: |
      What needs repairing?
      Problem?
      Describe the disrepair.
      What's gone wrong in your home?
      Defect
      What is the tenant reporting?
      What should the contractor fix?
    phrases: |
      we've got {}
      reporting {}
      the issue is {}
      {} needs sorting
    replies: |
      it's {} again
      {}, getting worse
  room:
    values: kitchen | bathroom | main bedroom | hallway | living room | loft | utility room | en suite | basement | balcony | box room | stairwell | dining room
    questions: |
      Which room is affected?
      Room?
      Say where in the property it is.
      Whereabouts is the damage?
      Area of home
      In which part of the flat is the fault?
      Where should the contractor look?
    phrases: |
      in the {}
      it's the {} that's affected
      {} area
      go to the {} to see it
    replies: |
      corner of the {}
      the {} mostly
  tenant:
    maker: full_name
    questions: |
      Whose name is on the lease?
      Tenant?
      Enter the renter's name.
      Who lives at the property?
      Leaseholder name
      Who holds the tenancy?
      May I take your name as the tenant?
    phrases: |
      tenant is {}
      lease is under {}
      {} rents it
      I'm the tenant, {}
    replies: |
      that's me, {}
      it's in the name {}
  landlord:
    maker: full_name
    questions: |
      Who is your landlord?
      Owner?
      Enter the landlord's name.
      Who do you pay rent to?
      Landlord name
      Who owns the property?
      From whom do you rent?
    phrases: |
      [landlord|landlady] is {}
      owned by {}
      I rent from {}
      {} is the owner
    replies: |
      someone called {}
      rent goes to {}
  noticed:
    maker: past_date
    questions: |
      When did you first notice it?
      Started when?
      Give the day the problem appeared.
      Since when has it been like this?
      Onset date
      When did the tenant spot the fault?
      When did it go wrong?
    phrases: |
      noticed it {}
      it started on {}
      first spotted {}
      been like it since {}
    replies: |
      saw it {}
      {} or thereabouts
  reported:
    maker: past_date
    questions: |
      When did you first report it?
      Reported on?
      Give the day you told us.
      When was the agent notified?
      Date logged
      When did the tenant complain?
      When did you get in touch about it before?
    phrases: |
      reported it on {}
      told the agent {}
      logged {}
      I [emailed|phoned] about it {}
    replies: |
      rang you {}
      sent the form {}
  access:
    values: key safe | spare key | concierge | side gate | neighbour's key | back door | intercom | lockbox | management key | building super | garage entrance | security desk
    questions: |
      How can the contractor get in?
      Access?
      Tell us the entry arrangements.
      How do we gain entry if you're out?
      Entry method
      What way in has the tenant offered?
      What should we use to get inside?
    phrases: |
      get in [via|using] the {}
      access through the {}
      use the {}
      entry by {}
    replies: |
      {} is easiest
      try the {}
openers: |
  I need a repair at my rental
  something's broken in the flat
  maintenance request [please|]
  chasing a repair nobody's done
  who fixes things in my apartment
messages: |
  spotted it {noticed} and reported it {reported}
  I told you {reported} about {defect} that began {noticed}
  {noticed} is when it started, {reported} is when I rang
  I'm {tenant} and I rent from {landlord}
  {landlord}, my landlord, said to message you. {tenant} here
  owner {landlord} tenant {tenant} {defect}
  There's {defect} in the {room}. Appeared {noticed}. I logged it {reported} and heard nothing.
  writing for {tenant}, who rents a flat belonging to {landlord}
  complaint went in {reported} though we'd had it since {noticed}
  it's the {room}, not the {~room}
  you fixed the {~defect} but now there's {defect}
  don't use the {~access}, use the {access}
  {~full_name} sold up, {landlord} owns it now
  your letter says I reported it {~past_date}, wrong, it was {reported}
  moved in {~past_date} and found {defect} {noticed}
  your handyman {~full_name} never showed, lease name {tenant}
  {room}, {defect}, {access}
  {defect} is making my kids ill
  I'm at work all day so they'll need the {access}
  does {landlord} as owner have to pay for {defect}?
  can't use the {room} at all since {noticed}
  Myself {tenant}. Flat is having {defect}. Plumber may enter by {access}.
  any update on what I raised {reported}
  {~room} is fine, the {room} has {defect=water coming through}
  the {access} will get them in, then straight to the {room}
  tenancy's under {tenant} if you need to look it up
empty: |
  I pay {~money} a month for this place
  can I withhold rent
  will it come out of my deposit
  the inspection was {~past_date}
  no sign of {~defect} thankfully
  am I allowed to paint the {~room}
  is {~full_name} still on your front desk
  what counts as an emergency
