slots:
  fish_wanted:
    values: sea bass | haddock | monkfish | lemon sole | wild salmon | hake | red mullet | turbot | line-caught cod | mackerel | John Dory | rainbow trout
    questions: |
      Which fish would you like?
      What's your first choice from the counter?
      Fish wanted
      Name the fish you're after.
      Species that the customer prefers to buy
      What are you hoping to cook?
      Ideally, what ends up on your plate?
    phrases: |
      I'm after some {}
      {} is my first choice
      put me down for {}
      the recipe calls for {}
      I fancy a bit of {}
    replies: |
      {} ideally
      your nicest {}
  substitute_fish:
    values: pollock | haddock | coley | sea bream | hake | farmed salmon | plaice | whiting | brill | mackerel | grey mullet | sea bass
    questions: |
      What should we substitute if it's sold out?
      Is there a second choice?
      Substitute
      Pick a fallback fish.
      Species to be supplied when the preferred one is unavailable
      Suppose the boats land none, what then?
      What's your plan B?
    phrases: |
      failing that {}
      {} will do if you're out
      otherwise {}
      with {} as a backup
      I'd settle for {}
    replies: |
      {} would be okay then
      in that case {}
  preparation:
    values: filleted | gutted and scaled | butterflied | skinned | cut into steaks | pin-boned | left whole | diced | head off | thinly sliced | in goujons | portioned
    questions: |
      How would you like it prepared?
      How shall we cut it?
      Preparation
      Say how it should be dressed.
      Processing to be done before the fish is wrapped
      Any knife work needed?
      What can our lads do to save you the mess?
    phrases: |
      I'd like it {}
      have it {} for me
      {} is how I need it
      it should come {}
      make sure it's {}
    replies: |
      just {} ta
      {} if it's no bother
  minimum_weight:
    maker: weight
    questions: |
      What's the minimum weight you need?
      How light is too light?
      Minimum weight
      Give the lowest acceptable weight.
      Weight below which the order is too small
      How little could you get by with?
      Where must the scales reach?
    phrases: |
      at least {}
      {} or more
      nothing under {}
      {} minimum
      upwards of {}
    replies: |
      not below {}
      {} would just about do
  maximum_weight:
    maker: weight
    questions: |
      What's the maximum weight you'll take?
      How heavy is too heavy?
      Maximum weight
      Give the highest acceptable weight.
      Weight above which the order is too large
      Where should we stop piling it on?
      What mustn't the scales go past?
    phrases: |
      {} at most
      no heavier than {}
      up to {}
      {} tops
      my pan won't hold over {}
    replies: |
      cap it at {}
      {} and no bigger
  collection_day:
    maker: weekday
    questions: |
      Which day will you collect?
      When are you picking it up?
      Collection day
      Choose a day to fetch the order.
      Day on which the customer collects the fish
      When shall we expect you through the door?
      Until when do we keep it on ice?
    phrases: |
      collecting {}
      I'll call in on {}
      {} pickup
      my son will fetch it {}
      have it ready for {}
    replies: |
      {} after work
      probably {}
  shellfish:
    values: mussels | king prawns | dressed crab | scallops | rock oysters | cockles | langoustines | razor clams | brown shrimp | lobster | whelks | crayfish tails
    many: true
    questions: |
      Any shellfish with that?
      Which shellfish can I add?
      Shellfish
      List the shellfish you want.
      Crustaceans or molluscs included in the order
      Anything out of the live tank?
      Tempted by something with claws or a hinge?
    phrases: |
      plus some {}
      throw in {}
      {} on the side
      and {} for a starter
      add {} too
    replies: |
      go on, {}
      {} if they're fresh
openers: |
  I'd like to order some fish
  morning, what's come off the boats
  can you set something aside on the counter for me
  need fish for a dinner party
  is this the fishmonger
messages: |
  {fish_wanted}, {preparation}, {collection_day}
  Could I have {fish_wanted} and some {shellfish} to collect on {collection_day}?
  {fish_wanted} please, or {substitute_fish} if there's none
  I'd put up with {substitute_fish} but my heart is set on {fish_wanted}
  one {fish_wanted} between {minimum_weight} and {maximum_weight}
  Anything over {maximum_weight} won't fit the oven, anything under {minimum_weight} won't feed us.
  {minimum_weight} - {maximum_weight} of {fish_wanted} {preparation}
  save us some {shellfish} mate ill be down {collection_day}
  last time it came {~preparation} and I was furious. {preparation} this time
  if my order can't be filled just wrap {substitute_fish}
  no {~shellfish}, she's allergic. only the {fish_wanted}
  hello I want buy {fish_wanted}, you make it {preparation} please
  The dinner is on {~weekday}, so I shall come for it on {collection_day}.
  is there a {fish_wanted} on the slab weighing {minimum_weight} or above?
  scrap the {~fish_wanted}, the {fish_wanted} looked better
  don't go beyond {maximum_weight}, there's only me to eat it
  {shellfish} for {collection_day} please
  Good morning. Would you kindly reserve {fish_wanted}, at least {minimum_weight}, and have it {preparation}?
  can't get there {~weekday} after all, hang on to it till {collection_day}
  want {fish_wanted} {preparation=scored for the grill}
  1st pick {fish_wanted} 2nd pick {substitute_fish} max {maximum_weight}
  doing a stew so {fish_wanted} and a bag of {shellfish} cheers
  never swap it for {~substitute_fish} again, use {substitute_fish} when you run short
  I said a minimum of {~weight} but more are coming so it's now {minimum_weight}
  would you have any {fish_wanted=ling cheeks} put by for {collection_day}
  I'd like my {fish_wanted} {preparation}, thank you
empty: |
  my grandad once caught one that weighed {~weight}
  I can't abide {~fish_wanted}
  is it all sustainably caught
  do you sell lemons
  your shutters were down last {~weekday}
  {~shellfish} made me ill once, never again
  lovely painting of a {~fish_wanted} on your sign
  how do I get the smell off my hands
