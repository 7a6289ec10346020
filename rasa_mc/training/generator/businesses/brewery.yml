slots:
  beer:
    values: session IPA | oatmeal stout | best bitter | pilsner | hazy pale | porter | dark mild | saison | amber ale | wheat beer | raspberry sour | Old Tom's Gold
    many: true
    questions: |
      Which beer do you want to order?
      What shall we send you?
      Beer
      Name the brew you need.
      Product line being ordered from the brewery
      What's going on your taps?
      What will the regulars be supping?
    phrases: |
      we need more {}
      restock the {}
      {} is what we're ordering
      we've run dry of {}
      send over your {}
    replies: |
      the {} again
      {}, it flies out
  full_kegs:
    maker: count
    questions: |
      How many full kegs do you need?
      How many kegs should we deliver?
      Kegs ordered
      Give the quantity to drop off.
      Number of filled containers to be supplied
      How many are we rolling down your hatch?
      How much fresh stock this week?
    phrases: |
      {} full kegs
      drop off {} kegs
      {} fresh ones please
      we'll take {} new barrels
      order is {} kegs
    replies: |
      bring {}
      {} should see us through
  empty_kegs:
    maker: count
    questions: |
      How many empties are there to collect?
      How many kegs are you returning?
      Empties
      Give the quantity to take back.
      Number of used containers awaiting uplift
      How many have you drained?
      How much room should we leave on the lorry for the trip home?
    phrases: |
      {} empties
      take away {} kegs
      {} to go back
      we've {} dead ones in the yard
      returning {} barrels
    replies: |
      {} stacked outside
      I counted {}
  lowest_strength:
    values: 3.4% | 3.8% | 4% | 4.2 percent | 4.5% | 3 percent | 5% | four percent | 2.8% | 3.6 ABV | 4.8% | 3.5 per cent
    questions: |
      What's the lowest ABV you'd take?
      How weak can the beer be?
      Minimum ABV
      Set the minimum strength.
      Alcohol content below which a beer is not wanted
      Where does it start to taste like water?
      What's the floor on booziness?
    phrases: |
      no weaker than {}
      {} and up
      at least {}
      stronger than {}
      {} is as low as we go
    replies: |
      {} or above
      starting at {}
  highest_strength:
    values: 5% | 5.5% | 6 percent | 4.8% | 7.2% | six percent | 8% | 6.5 ABV | 5.2 per cent | 9% | 4.5% | 7 percent
    questions: |
      What's the highest ABV you'd take?
      How strong can the beer be?
      Maximum ABV
      Set the maximum strength.
      Alcohol content above which a beer is not wanted
      Where does it get too punchy for your crowd?
      What's the ceiling on booziness?
    phrases: |
      no stronger than {}
      {} or below
      capped at {}
      weaker than {}
      we can't sell anything past {}
    replies: |
      {} at the outside
      under {}
  pub_name:
    values: Red Lion | Fox and Hounds | King's Arms | Hop Pole | Anchor Inn | Bar Nineteen | Railway Tavern | Crooked Billet | Dog & Duck | Eastside Social Club | White Hart | Tap House
    questions: |
      Which pub is the order for?
      What's your venue called?
      Pub name
      State the name of your premises.
      Licensed outlet placing the order
      What's painted over your door?
      Where do you pull pints?
    phrases: |
      it's the {} here
      for the {}
      I run the {}
      {} calling
      put it on the {} account
    replies: |
      we're the {}
      the {} on the high street
  dray_day:
    maker: weekday
    questions: |
      Which day should the dray come?
      What day suits for delivery?
      Delivery day
      Pick a day for the drop.
      Weekday on which the order is brought
      When will somebody be in to sign?
      When can you unlock for our crew?
    phrases: |
      on the {} run
      deliver {}
      {} is best for the dray
      cellar's open {}
      needed on {}
    replies: |
      {} first thing
      any time {}
openers: |
  trade order for you
  I'd like to get some of your beer in
  cellar's looking bare
  Do you supply free houses?
  alright, landlord here
messages: |
  {pub_name}: {full_kegs} kegs {beer}, {dray_day}
  {full_kegs} in, {empty_kegs} out
  Take the {empty_kegs} empties and leave us {full_kegs} full.
  looking for a guest ale from {lowest_strength} to {highest_strength}
  Over {highest_strength} and they fight, below {lowest_strength} and they moan. What have you got?
  Please deliver {full_kegs} kegs of {beer} to the {pub_name}.
  nothing to order but theres {empty_kegs} of your kegs blocking my fire exit
  I've left the {~pub_name} and now manage the {pub_name}
  the {~beer} isn't shifting so we'll try {beer}
  we're shut {~weekday}, dray will have to be {dray_day}
  did I put {~count} kegs? meant to order {full_kegs}
  anything light for lunchtimes, {highest_strength} max?
  We are new bar, name is {pub_name}, we want try your {beer}
  {beer} for {dray_day} cheers
  festival crowd won't look at it unless it's {lowest_strength} plus
  we've {~count} still full downstairs and {empty_kegs} finished for you to fetch
  The {~pub_name} up the road has your {beer} and I want it too.
  {pub_name} again, {empty_kegs} returns, see you {dray_day}
  abv {lowest_strength}-{highest_strength}, {full_kegs} kegs, brewer's choice
  could you squeeze {full_kegs=a dozen} kegs of {beer=the Christmas special} on the wagon
  Your last one was {~highest_strength}, which is absurd. Keep to {highest_strength} or less.
  rugby wiped us out need {beer} sharpish its the {pub_name}
  Would {dray_day} be convenient to bring {full_kegs} and remove {empty_kegs}?
  your note says {~count} empties but there are really {empty_kegs}
  order for the {pub_name=Three Horseshoes}, {beer} please
  don't need {~beer} this week, only {full_kegs} of the {beer}
empty: |
  where do you get your hops
  I hear you won {~count} medals
  is it true duty's going up {~percent}
  got any spare pump clips
  shame the {~pub_name} was knocked down
  never been a fan of {~beer}
  enjoyed the radio interview last {~weekday}
  are the finings vegan
