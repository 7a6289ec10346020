slots:
  bread:
    values: sourdough | rye | ciabatta | wholemeal | white bloomer | baguette | focaccia | granary | gluten free | bagel | spinach wrap | brioche | multigrain
    questions: |
      Which bread?
      What would you like it on?
      Roll, wrap or sliced?
      Choose your bread.
      Bread type
      What shall we build your sandwich on?
      Which loaf does the customer want?
    phrases: |
      on {}
      {} for the bread
      made with {}
      use {}
    replies: |
      {} if there's any left
      on {} thanks
  filling:
    values: tuna mayo | pastrami | egg and cress | roast beef | coronation chicken | falafel | smoked salmon | turkey | paneer tikka | meatball | ham and cheese | halloumi | BLT
    questions: |
      What filling would you like?
      Main filling?
      What's going in it?
      Pick the main ingredient.
      Filling
      Which sandwich can I make you today?
      What kind of sandwich was ordered?
    phrases: |
      filled with {}
      the {} one
      {} as the filling
      a {} sandwich
    replies: |
      I'll go {}
      {} as usual
  add_ons:
    values: avocado | jalapenos | pickles | rocket | tomato | red onion | olives | cucumber | bacon | coleslaw | sweetcorn | lettuce | peppers
    many: true
    questions: |
      Anything to add?
      Extras?
      Which toppings do you want on top?
      List what to put in as well.
      Additions
      What salad would you like with it?
      Which extras has the customer asked for?
    phrases: |
      add {}
      with extra {}
      plus {}
      loads of {}
    replies: |
      chuck in {}
      some {} would be nice
  leave_out:
    values: tomato | onion | butter | pickles | cucumber | lettuce | olives | coriander | black pepper | sesame | peppers | capers | beetroot
    many: true
    questions: |
      Anything to leave out?
      Without?
      What don't you want in it?
      List the ingredients to skip.
      Omissions
      Is there something we should hold?
      What must the kitchen remove?
    phrases: |
      no {}
      hold the {}
      without {}
      leave off the {}
    replies: |
      can't stand {}
      skip the {}
  sauce:
    values: chipotle | honey mustard | pesto | ranch | sweet chilli | horseradish | mint chutney | aioli | brown sauce | sriracha | tahini | vinaigrette
    questions: |
      Which sauce?
      Dressing?
      What shall we drizzle on it?
      Choose a condiment.
      Sauce
      What spread or dressing do you fancy?
      Which sauce goes on this order?
    phrases: |
      with {} on it
      dressed with {}
      {} for the sauce
      a squirt of {}
    replies: |
      bit of {}
      {}, not too much
  toasted_count:
    maker: count
    questions: |
      How many should be toasted?
      Number hot?
      How many go on the grill?
      Say how many you want warmed.
      Toasted quantity
      Of those, how many are we heating?
      How many hot sandwiches are in the order?
    phrases: |
      {} toasted
      heat up {}
      {} of them hot
      put {} on the grill
    replies: |
      toast {} of them
      just {} hot
  cold_count:
    maker: count
    questions: |
      How many do you want cold?
      Number untoasted?
      How many should we not heat?
      Say how many stay cold.
      Cold quantity
      How many are to be left as they are?
      How many unheated sandwiches are in the order?
    phrases: |
      {} cold
      {} untoasted
      leave {} unheated
      {} not toasted
    replies: |
      keep {} cold
      {} as they come
openers: |
  can I order lunch
  Sandwich order for collection
  starving, need a sarnie
  I'd like to get a sub made up
  doing the office lunch run
messages: |
  {filling} on {bread}, no {leave_out}, extra {add_ons}
  add {add_ons} and take out the {leave_out}
  swap the {leave_out} for {add_ons} [please|if that's ok]
  {add_ons} yes, {leave_out} no
  could I have {add_ons} in place of the {leave_out} in my {filling}
  {toasted_count} toasted and {cold_count} cold, all {filling}
  leave {cold_count} as they are and grill the other {toasted_count}
  It's for a meeting. We need {~number} napkins too. {cold_count} cold, {toasted_count} hot.
  {leave_out} would make me ill so keep it well away
  pile on the {add_ons}
  can you warm {toasted_count} of them
  {cold_count} are for later so don't toast those
  {bread} rather than {~bread}
  scrap the {~filling}, I'll have {filling}
  change the sauce from {~sauce} to {sauce}
  sorry {toasted_count} toasted not {~count}
  if you're out of {~bread} as the sign says then {bread}, with {sauce}
  had the {~filling} yesterday so {filling} today
  we're on floor {~count}, send up {cold_count} cold ones on {bread}
  my boss swears by the {~sauce} but give me {sauce}
  {filling} {bread} {sauce}
  {filling} minus {leave_out}
  Last time I said no {leave_out} and it was full of it. Please get it right today. {bread} again.
  is the {filling} still on? I'll take one
  {sauce} on the side
  put it on {bread=whatever's freshest} with {add_ons}
empty: |
  how long's the queue
  do you still do the {~money} meal deal
  I've got {~count} stamps on my card
  who bakes your bread
  I didn't order {~filling}, that's someone else's
  open past {~time}?
  is the soup homemade
  can I pay when I pick up
