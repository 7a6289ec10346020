slots:
  cut:
    values: ribeye | pork belly | lamb shoulder | brisket | chicken thighs | oxtail | topside | mutton curry cut | gammon | venison haunch | short ribs | skirt steak | goat leg | duck breast
    questions: |
      Which cut would you like?
      Cut?
      What meat can I get you?
      Name the joint.
      What is the customer ordering from the counter?
      Which cut of meat shall we set aside?
      Meat required
    phrases: |
      some {}
      the cut is {}
      [I'm after|I want] {}
      {} if you've got it
    replies: |
      a nice bit of {}
      {} please, not too fatty
  preparation:
    values: boned | rolled | butterflied | diced | minced | French trimmed | scored | skinned | thinly sliced | tied | vacuum packed | marinated | left whole
    many: true
    questions: |
      How would you like it prepared?
      Preparation
      What should the butcher do to it?
      Give any cutting instructions.
      How do you want it done?
      Is there any knife work you'd like from us?
      How is the meat to be dressed?
    phrases: |
      I'd like it {}
      {} by the butcher
      have it {}
      ready {}
    replies: |
      {} would save me a job
      can it be {}
  min_weight:
    maker: weight
    questions: |
      What's the smallest weight you'd accept?
      Minimum weight
      At least how heavy?
      Give the lower weight limit.
      How light is too light?
      What must it weigh as a minimum?
      Where does your weight range begin?
    phrases: |
      at least {}
      no lighter than {}
      {} or more
      {} minimum
    replies: |
      nothing under {}
      {} at the very least
  max_weight:
    maker: weight
    questions: |
      What's the heaviest you'd take?
      Maximum weight
      At most how heavy?
      Give the upper weight limit.
      How big a joint can your oven manage?
      What weight must we not exceed?
      Where does your weight range stop?
    phrases: |
      no more than {}
      under {}
      {} tops
      not heavier than {}
    replies: |
      keep it below {}
      my tin holds {}
  sausages:
    maker: count
    questions: |
      How many sausages?
      Sausage count
      How many links shall I wrap?
      Enter the number of sausages.
      How many bangers do you need?
      What quantity of sausages is on the order?
      Sausages?
    phrases: |
      {} sausages
      plus {} bangers
      sausages x {}
      with {} of your sausages
    replies: |
      {} links please
      oh go on, {}
  burgers:
    maker: count
    questions: |
      How many burgers?
      Burger count
      How many patties shall we press?
      Enter the number of burgers.
      How many burgers would you like with that?
      What quantity of patties does the customer need?
      Burgers?
    phrases: |
      {} burgers
      and {} patties
      burgers x {}
      with {} quarter pounders
    replies: |
      {} will be plenty
      do us {}
  ageing:
    maker: duration
    questions: |
      How long would you like it aged?
      Hanging time
      How long should we hang it?
      Specify the dry ageing period.
      What maturity do you prefer?
      For how long is the meat to mature?
      Aged how long?
    phrases: |
      aged for {}
      hung {}
      with {} of dry ageing
      matured [for|] {}
    replies: |
      about {} gives the best flavour
      hang it {}
openers: |
  I'd like to place a meat order
  [morning|hiya], can you put something by for me
  Need stuff for a barbecue
  do you take counter orders on here
  Sorting out the roast
messages: |
  {sausages} sausages and {burgers} burgers [please|cheers]
  chuck in {burgers} patties and {sausages} bangers with the {cut}
  {cut} between {min_weight} and {max_weight}, {preparation}
  no bigger than {max_weight} or it won't fit, no smaller than {min_weight} or they'll starve
  burgers {burgers} sausages {sausages}
  It's my first time hosting. I need {cut}, {min_weight} at the least. Anything past {max_weight} would be wasted.
  sausages I'll have {sausages} of, and burgers, hmm, {burgers}
  {max_weight} max {min_weight} min aged {ageing}
  anywhere from {min_weight} to {max_weight} is fine so long as it's {preparation}
  just {burgers} burgers, the kids have gone off sausages
  have you a {cut} over {min_weight}?
  please keep it within {max_weight} and get it {preparation}, I am alone at home
  {sausages} of the Cumberland links [ta|if there's any left]
  {cut} rather than {~cut}
  I don't want it {~preparation}, I want it {preparation}
  make that {sausages} sausages not {~count}
  hang it {ageing} instead of {~duration}
  scrap the {~weight} limit, you can go up to {max_weight}
  feeding {~count} people so {burgers} burgers I guess
  I'm away for {~duration}, but when I'm back I'd love {cut} that's hung {ageing}
  the last one was {~weight} and shrank to nothing. At least {min_weight} this time!
  recipe says {~cut} but I'll take {cut}, {preparation}
  {cut}, {preparation}
  [Do you|Can you] dry age? I'm after {cut} with {ageing} on it.
  {ageing} in the ageing room is how I like it
  could I get {cut=marrow bones} and have them {preparation=split lengthways}
empty: |
  is your meat halal?
  one of the bags leaked in my car
  will it keep {~duration} in the freezer
  no {~cut} for me thanks
  are the sausages gluten free
  my dog weighs {~weight}, is raw food ok for him
  there were {~count} people ahead of me in the queue
  which farm do you use
