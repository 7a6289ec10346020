slots:
  old_covering:
    values: concrete tiles | slate | felt | thatch | asphalt shingles | corrugated iron | clay pantiles | cedar shakes | asbestos sheets | bitumen | polycarbonate | tar and gravel
    questions: |
      What is on the roof at the moment?
      Existing covering?
      Tell us what we'd be stripping off.
      What material is the current roof made of?
      Present roof material
      What does the customer's roof have on it now?
      Could you say what it's covered with today?
    phrases: |
      it's [currently|presently] {}
      stripping off the {}
      with {} on there now
      the existing roof is {}
    replies: |
      looks like {} from the ground
      still the original {}
  new_covering:
    values: Welsh slate | EPDM rubber | fibreglass | standing seam metal | zinc | clay tiles | architectural shingles | felt | slate | copper | concrete tiles | sedum
    questions: |
      What would you like the new roof to be made of?
      Replacement material?
      Choose the covering to go on.
      What should we lay instead?
      New covering
      Which material does the client want fitted?
      Have you decided what to re-roof it with?
    phrases: |
      redone in {}
      with {} going on
      [switching|upgrading] to {}
      we'd like {} as the replacement
    replies: |
      we're leaning towards {}
      {} if the planners allow it
  damage:
    values: cracked flashing | slipped tiles | sagging ridge | rotten battens | loose mortar | a hole | blistering | pooling water | missing shingles | split valley | moss buildup | leaning chimney
    many: true
    questions: |
      What damage can you see?
      What's wrong up there?
      Describe the defect.
      Roof fault
      What needs repairing?
      What problem has the owner reported?
      Please let us know what you've spotted on the roof.
    phrases: |
      I can see {}
      the trouble is {}
      to sort out the {}
      the survey flagged {}
    replies: |
      mainly {} I think
      my neighbour pointed out {}
  leak_room:
    values: back bedroom | loft | kitchen | landing | en suite | attic | nursery | hallway | utility room | dining room | box room | study
    questions: |
      Which room is the water coming into?
      Where is it dripping indoors?
      Name the affected room.
      Leak location inside
      Where in the house is the damp patch?
      Which ceiling is wet?
      In what room does the tenant see the leak?
    phrases: |
      it's dripping into the {}
      the {} ceiling is wet
      water's getting in the {}
      with buckets out in the {}
    replies: |
      corner of the {}
      the {}, right by the light
  roof_age:
    maker: duration
    questions: |
      How old is the roof?
      Age of roof
      How long since it was last replaced?
      Tell me how long the present roof has been on.
      Roughly how long ago was it laid?
      Time since last re-roof?
      What age is the customer's roof?
    phrases: |
      the roof is {} old
      last redone {} ago
      it was laid {} ago
      it's been on for {}
    replies: |
      only {} would you believe
      the seller said {}
  rival_quote:
    maker: money
    questions: |
      What have you been quoted elsewhere?
      Competitor's price?
      Give us the figure to beat.
      How much did the other roofer want?
      Other estimate
      What did another firm offer to do it for?
      If you've had a quote already, how much was it?
    phrases: |
      another firm quoted {}
      the last guy wanted {}
      {} is the quote to beat
      I've had an estimate of {} elsewhere
    replies: |
      they came in at {}
      {} including scaffold
  budget:
    maker: money
    questions: |
      How much can you spend?
      Budget?
      State your spending limit.
      What have you set aside for the roof?
      What's the most the client will pay?
      Is there a figure we need to stay under?
      Maximum spend
    phrases: |
      I can [afford|stretch to] {}
      for no more than {}
      we've saved {} for it
      {} is my limit
    replies: |
      {} at a push
      try and keep it under {}
openers: |
  I need a roofer
  can someone [come and|] look at my roof
  Looking for a re-roofing estimate
  hi, roof's in a bad way
  Kindly arrange a roof inspection
messages: |
  want the {old_covering} [taken off|stripped] and {new_covering} put on
  how much for {new_covering} in place of the {old_covering} we have?
  Can you lay {new_covering} straight over {old_covering}? It's {roof_age} old
  {old_covering} is what's up there, {new_covering} is what my wife wants
  got quoted {rival_quote} but I only have {budget}
  {budget} is all we can manage and the firm down the road [wants|is asking] {rival_quote}
  Had a bloke round who said {rival_quote} for {new_covering}. Nearly fell over. Could you do it for {budget}?
  my ceiling price is {budget}, best offer so far {rival_quote}
  do you repair {old_covering}? mine has {damage}
  thinking of going with {new_covering} this time
  can you beat {rival_quote}
  insurance won't pay so I've just {budget} to fix the {damage}
  not {~new_covering}, we've settled on {new_covering}
  sorry it's the {leak_room} that's leaking, not the {~leak_room}
  I told you it was {~old_covering} but I went up and it's {old_covering}
  [raise|change] my budget from {~budget} to {budget}
  next door has {~old_covering}, ours is {old_covering}
  we've lived here {~duration} and the roof is {roof_age} old
  the {~leak_room} is bone dry but the {leak_room} is soaked
  been waiting {~duration} for a call back about the {damage}
  {damage}, leak in {leak_room}
  {old_covering} roof, {roof_age} old, max {budget}
  Storm last night was awful. Now there's {damage} and water running down the {leak_room} wall. Please hurry.
  We are selling up. The buyer's surveyor found {damage}, which seems odd on a roof laid {roof_age} ago.
  why would the {leak_room} only drip when it's windy?
  it's got {damage=daylight showing through} and I'm worried
empty: |
  is the work guaranteed for {~duration}?
  I definitely don't want {~new_covering}
  do you put up your own scaffolding
  your ad mentions {~money} off gutters
  the ladder is stored in the {~leak_room}
  no sign of {~damage} thankfully
  have you really been trading since {~year}
  can you work in the rain?
