slots:
  usual_milk:
    values: semi-skimmed | whole milk | gold top | skimmed | oat milk | organic whole | blue top | goat's milk | lactose free | soya | red top | unhomogenised
    questions: |
      Which milk do you get at the moment?
      What's your usual?
      Current milk
      Tell me what we bring you now.
      Type of milk on the existing standing order
      What have you been finding on the step?
      What's in your fridge door today?
    phrases: |
      we normally get {}
      I'm on {} at present
      {} is our usual
      you've been leaving {}
      coming off the {}
    replies: |
      always been {}
      {} up to now
  new_milk:
    values: skimmed | almond milk | whole milk | Jersey | oat milk | semi-skimmed | green top | organic semi | barista oat | lactose free | one percent | gold top
    questions: |
      Which milk would you like to switch to?
      What should we bring in future?
      New milk
      Choose the replacement milk.
      Type of milk for the amended order
      What would you rather pour on your cornflakes?
      What do you fancy for a change?
    phrases: |
      switch us to {}
      {} from now on
      start bringing {}
      we want to try {}
      moving over to {}
    replies: |
      let's give {} a go
      {} in future
  pints:
    maker: count
    questions: |
      How many pints each delivery?
      How many bottles do you want?
      Pints
      State the quantity per drop.
      Number of pints left on each visit
      How much does the household get through?
      How full should the crate be?
    phrases: |
      {} pints
      leave {} bottles
      {} a drop
      we need {} each time
      make the order {} pints
    replies: |
      {} will do us
      just the {}
  pause_date:
    maker: date
    questions: |
      When should deliveries stop?
      From what date shall we pause?
      Pause from
      Give the first day without milk.
      Date on which the holiday break begins
      When do you set off?
      When does the house go quiet?
    phrases: |
      stop from {}
      we go away {}
      {} is the first day to skip
      pause it starting {}
      flying out {}
    replies: |
      we leave {}
      as of {}
  restart_date:
    maker: date
    questions: |
      When should deliveries resume?
      On what date shall we restart?
      Restart date
      Give the first day you want milk again.
      Date on which the holiday break is over
      When will the kettle be on once more?
      When does life return to normal?
    phrases: |
      resume {}
      we're home {}
      {} is when to start up again
      back on {}
      restart it {}
    replies: |
      again from {}
      we land {}
  extras:
    values: free range eggs | orange juice | salted butter | double cream | a sliced loaf | natural yoghurt | crumpets | bacon | apple juice | cottage cheese | potatoes | clotted cream
    many: true
    questions: |
      Anything besides milk?
      Which extras shall we add?
      Extras
      List any groceries you'd like.
      Additional goods to go with the delivery
      What else off the float?
      Can we save you a trip to the shop?
    phrases: |
      {} as well
      pop some {} in
      and could we have {}
      we're low on {}
      tack on {}
    replies: |
      yes, {}
      {} if you carry it
  drop_spot:
    values: porch | back step | cool box | side gate | window ledge | meter cupboard | blue crate | coal bunker | lobby | garden wall | carport | wicker basket
    questions: |
      Where should we leave the bottles?
      Where's a safe place for it?
      Drop spot
      Tell the milkman where to put it.
      Location at the property where goods are left
      Where will you look in the morning?
      Which nook stays out of the sun?
    phrases: |
      leave it by the {}
      put them in the {}
      the {} is safest
      hide it round by the {}
      use the {}
    replies: |
      the {} please
      by the {}, out of sight
openers: |
  message for the milkman
  I need to alter my milk order
  hello dairy
  about our doorstep delivery
  Do you have a round in our village?
messages: |
  No milk from {pause_date}, start again {restart_date}. Ta.
  back {restart_date}, off {pause_date}
  {usual_milk} to {new_milk} please
  Doctor's orders, it must be {new_milk} now and no more of my lovely {usual_milk}.
  {pints} pints and {extras} by the {drop_spot}
  away {pause_date} until {restart_date}
  birds keep pecking the tops on the {~drop_spot} so try the {drop_spot}
  kids have left home, down from {~count} pints to {pints}
  going into hospital {pause_date}, no idea for how long so stop it then
  We've cut the trip short! Milk again on {restart_date}, not {~date}.
  Dear milkman, please start leaving {new_milk}, {pints} bottles, and some {extras}.
  is my {usual_milk} going up in price?
  I have always {usual_milk} but my baby now need {new_milk}
  rinsed {~count} empties for you, and it's {pints} full ones tomorrow
  cross off {~extras} and write in {extras}
  when we get home on {restart_date} could there be {extras} waiting in the {drop_spot}
  my sister swears by {~new_milk} but I'd sooner change to {new_milk}
  stick with the {usual_milk} same as ever only make it {pints} pints
  I rang on {~past_date} to suspend it from {pause_date} and it's not showing
  bottles {drop_spot=behind the geraniums} pls
  could I add {extras} to the round
  hols: out {pause_date} / home {restart_date} / then {new_milk}
  Somebody has been pinching our {usual_milk}. The {drop_spot} in future, please.
  {pints=half a dozen} pints and a pot of {extras=brandy butter}
  new order {new_milk} x{pints}, old order was {usual_milk}
  skip us beginning {pause_date} and after that use the {drop_spot}
empty: |
  is the float electric
  you've been coming to us for {~duration} now
  never put anything near the {~drop_spot}, the dog gets it
  how often is a bottle reused
  I counted {~count} foxes in the road this morning
  can the foil tops be recycled
  what's {~new_milk} made from, out of curiosity
  I paid the bill on {~past_date}
