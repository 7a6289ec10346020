slots:
  pest:
    values: rats | mice | bed bugs | wasps | cockroaches | fleas | carpet moths | termites | squirrels | silverfish | ants | pigeons | woodworm
    many: true
    questions: |
      What pest are you dealing with?
      Type of pest
      What have you seen?
      Tell us what needs getting rid of.
      Which creatures are causing trouble?
      What is the property infested with?
      Do you know what they are?
    phrases: |
      we've got {}
      to get rid of {}
      the place is crawling with {}
      I [think|reckon] it's {}
    replies: |
      pretty sure they're {}
      {}, loads of them
  first_place:
    values: pantry | loft | basement | garage | shed | kitchen | crawl space | spare room | boiler cupboard | porch | bin store | laundry
    questions: |
      Where did you first notice them?
      Where did it start?
      Origin of infestation
      Name the place they first appeared.
      In which area was the earliest sighting?
      Where did the resident originally find them?
      Where were they to begin with?
    phrases: |
      it started in the {}
      first seen in the {}
      they came from the {}
      the {} is where it began
    replies: |
      the {} originally
      down in the {} at first
  spread_place:
    values: bedroom | lounge | kitchen | bathroom | wall cavity | nursery | wardrobe | stairwell | loft | dining room | office | garage
    questions: |
      Where have they spread to?
      Newly affected area
      Where else are they now?
      Tell me where they've moved to.
      Which part of the home have they reached since?
      Where has the infestation extended?
      Latest place they've turned up?
    phrases: |
      they've spread to the {}
      now they've reached the {}
      the {} is the latest place hit
      they've since moved into the {}
    replies: |
      as far as the {}
      now the {} too
  tried:
    values: snap traps | peppermint oil | bait stations | a fogger | boric acid | glue boards | ultrasonic plugs | steam | wire wool | bleach | fly spray | poison pellets
    many: true
    questions: |
      What have you tried already?
      Previous treatments
      List any DIY remedies used.
      Have you put anything down yourself, and what?
      What has the customer used so far?
      How have you tackled them up to now?
      Which products did you use?
    phrases: |
      already tried {}
      {} did nothing
      we've been using {}
      no luck with {}
    replies: |
      just {} from the hardware shop
      {}, waste of money
  pets:
    values: dog | two cats | rabbit | parrot | puppy | hamster | tropical fish | tortoise | guinea pigs | kitten | chickens | gecko
    many: true
    questions: |
      What pets live there?
      Household animals
      Tell us about any pets we must keep safe.
      Which animals do you keep?
      What pets does the occupier own?
      Before we lay bait, what animals are at home?
      Your pets?
    phrases: |
      must be safe for our {}
      mind my {}
      we share the house with our {}
      I'm worried about our {} getting at the bait
    replies: |
      only our {}
      my daughter's {}
  noticed_for:
    maker: duration
    questions: |
      How long has this been going on?
      Length of infestation
      For how long have you been seeing them?
      Say how long they've been around.
      How long has the tenant had the problem?
      How long ago did it begin?
      Had them long?
    phrases: |
      it's been going on for {}
      we noticed {} ago
      we've put up with it for {}
      {} of this now
    replies: |
      [about|nearly] {}
      {} at least, maybe more
  vacate_for:
    maker: short_duration
    questions: |
      How long can you stay out after spraying?
      Time you can vacate
      For how long can the house be empty?
      Tell us how long you can be away.
      How long can the occupants leave for?
      How much airing time can you give us?
      Out of the house for how long?
    phrases: |
      we can stay out for {}
      I can clear the house for {}
      {} is the longest we can be away
      happy to leave for {} afterwards
    replies: |
      {} tops
      we could go to the park for {}
openers: |
  I need an exterminator
  something's scratching and I can't sleep
  pest treatment please
  Can you send a technician out?
  help, we have an infestation
messages: |
  {pest} started in the {first_place} and now they're in the {spread_place}
  they're all over the {spread_place} now, having come [up|in] from the {first_place}
  the {first_place} was first, then the {spread_place}
  Found {pest} in the {spread_place} today. Until then they'd stuck to the {first_place}. Ugh.
  from {first_place} to {spread_place} despite {tried}
  had them {noticed_for}, and we can get out for {vacate_for} while you spray
  I can only leave for {vacate_for} but after {noticed_for} of {pest} I'm desperate
  is your {pest} treatment ok around my {pets}?
  our {pets} won't settle because of the {pest}
  I first heard them in the {first_place} {noticed_for} back
  oh great, they've made it to the {spread_place}
  we can all be out for {vacate_for}, is that enough
  {noticed_for} we've had this and the landlord does nothing
  they're {pest}, not {~pest} like I thought
  never used {~tried}, only {tried}
  actually it began in the {first_place} rather than the {~first_place}
  can't be out for {~vacate_for}, [more like|make it] {vacate_for}
  the flat upstairs had {~pest} but we have {pest}
  mum suggested {~tried} but so far I've just used {tried}
  moved in {~duration} ago, been getting bitten for {noticed_for}
  my sister's taken her {~pets} home so it's just our {pets} here
  {pest}, {noticed_for}, tried {tried}
  pets {pets}. can vacate {vacate_for}
  I run a small guest house. We have {pest} and {tried} made no difference. Please be discreet.
  Sir we are facing issue of {pest} since {noticed_for}. Kindly do the needful.
  why doesn't {tried} work on {pest=these little black beetles}
empty: |
  are your vans unmarked?
  at least it isn't {~pest}
  I was on hold for {~short_duration}
  I refuse to use {~tried}
  nothing in the {~spread_place} so far
  does the guarantee last {~duration}
  we used to have {~pets} years ago
  will it smell afterwards
