slots:
  missed_bin:
    values: recycling | garden waste | food caddy | general waste | glass box | paper and card | green bin | black bin | blue wheelie | compost | plastics | clinical sacks
    many: true
    questions: |
      Which bin was missed?
      What didn't get collected?
      Missed bin
      Tell us which container wasn't emptied.
      Waste stream that the crew failed to take
      What's still sitting on the kerb?
      What did the lorry drive past?
      What must we come back for?
    phrases: |
      you missed the {}
      {} wasn't emptied
      the {} is still full
      they skipped our {}
      nobody took the {}
    replies: |
      only the {}
      {}, as usual
  current_day:
    maker: weekday
    questions: |
      What day is your collection at the moment?
      Which day do we normally come?
      Current day
      State your usual bin day.
      Weekday on which the property is presently served
      When do you hear the lorry?
      Which round are you on as things stand?
      What does your existing calendar show?
    phrases: |
      our bin day is {}
      you normally come on {}
      {} is our usual
      we're on the {} round
      it's always been {}
    replies: |
      {}, crack of dawn
      supposedly {}
  requested_day:
    maker: weekday
    questions: |
      What day would you like instead?
      Which day should we move you to?
      New day
      Choose a different bin day.
      Weekday to which the service should be changed
      When would be handier?
      Which round do you wish to join?
      What should your next calendar show?
    phrases: |
      move us to {}
      {} would be better
      I'd prefer {}
      in future come on {}
      switch to {}
    replies: |
      {} if there's room
      could we have {}
  current_size:
    values: 140 litre | 240L | 360 litre | 120L | 660 ltr | 1100 litre | 180L | 32 gallon | 64 gal | slimline | standard | small
    questions: |
      What size bin do you have now?
      How big is your present bin?
      Current size
      Give the capacity of the existing container.
      Volume of the bin already at the property
      What will we be taking back?
      What's stamped on the lid?
      What have you been making do with?
    phrases: |
      we have the {} one
      ours is {}
      the {} we've got
      take back the {}
      stuck with a {} bin
    replies: |
      lid says {}
      only a {}
  requested_size:
    values: 240 litre | 360L | 140 litre | 660L | 1100 ltr | 770 litre | 180L | 96 gallon | 64 gal | family size | extra large | compact
    questions: |
      What size bin would you like?
      How big should the replacement be?
      Size wanted
      Give the capacity you're applying for.
      Volume of the bin to be supplied
      What shall we drop off?
      What would cope with your rubbish?
      Which one do you fancy swapping to?
    phrases: |
      send a {}
      we need the {} one
      {} would be enough
      exchange it for a {}
      applying for a {} bin
    replies: |
      a {} ideally
      {} if we qualify
  property_address:
    maker: address
    questions: |
      What's the address?
      Which property is this about?
      Address
      Enter the collection address.
      Premises from which waste is collected
      Where should the crew stop?
      Outside whose door?
      Where do you live?
    phrases: |
      at {}
      we're {}
      {} is the property
      I live at {}
      this concerns {}
    replies: |
      it's {}
      {}, on the corner
  extra_bags:
    maker: count
    questions: |
      How many extra bags are there?
      How many sacks won't fit in the bin?
      Extra bags
      Count the additional sacks.
      Quantity of side waste to be lifted
      How much overflow should the crew expect?
      How many are piled up alongside?
      What's the surplus?
    phrases: |
      {} extra bags
      plus {} sacks
      there's {} bin liners next to it
      {} bags wouldn't fit
      side waste of {} bags
    replies: |
      about {}
      {}, all tied
openers: |
  it's about my bins
  I want to report a collection problem
  Is this the refuse department?
  hi need to change our waste service
  rubbish query
messages: |
  {missed_bin} not collected at {property_address}
  Change our day from {current_day} to {requested_day}.
  Any chance of {requested_day}? With {current_day} we're never home to wheel it in.
  We have a {current_size} and need a {requested_size}.
  {requested_size} wanted, {current_size} to go back, {property_address}
  They took the {~missed_bin} and left the {missed_bin}.
  Had a party, so there will be {extra_bags} extra bags on our usual {current_day}.
  Third time running! {missed_bin} ignored, and now {extra_bags} sacks are out for the foxes.
  there's {~count} of us and a {current_size} bin just doesn't cut it
  Over the road gets {~weekday}, why are we {current_day}?
  I am new in {property_address}, no have bin, please one {requested_size}
  I'm writing for my elderly father at {property_address}, whose {missed_bin} was overlooked.
  on second thoughts {requested_day} for the new day, cancel {~weekday}
  you delivered to {~address} but I'm at {property_address}
  will you take {extra_bags} more bags
  the {missed_bin=one with the brown lid} is still out there
  A {~requested_size} won't go through the gate, so the {requested_size} please.
  cafe, {property_address}, currently {current_day}, want {requested_day}
  Keep our day as {current_day} but upgrade us to {requested_size}
  lorry came lorry went {missed_bin} still full what do i pay tax for
  {extra_bags} bags on the side, well I said {~count} but I've tidied since
  Is it free to trade in a {current_size}?
  we've got {extra_bags=half a dozen} sacks over
  Now the children have left, a {requested_size} would do in place of our {current_size}.
  Missed: {missed_bin}. Normal day: {current_day}. Extra bags: {extra_bags}.
  shop is shut {~weekday} so put us on {requested_day}
empty: |
  can pizza boxes be recycled
  the {~missed_bin} was emptied fine, thanks
  is the tip open on {~weekday}?
  I saw {~count} seagulls on your truck
  is your head office still {~address}
  do you wash bins too
  the crew were lovely to my toddler
  my cousin's council gives everyone a {~requested_size}
