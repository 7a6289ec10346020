slots:
  product:
    values: pushchair | cot bed | car seat | Moses basket | high chair | baby monitor | sling | steriliser | changing table | bouncer | travel system | breast pump
    many: true
    questions: |
      What would you like to buy?
      Which product are you looking for?
      Product
      Name the item you need.
      Article of nursery equipment being ordered
      What's left on the checklist?
      What's the next big thing to tick off?
    phrases: |
      we need a {}
      looking at your {}
      a {} is next to buy
      I'd like to order the {}
      still haven't got a {}
    replies: |
      a {}, nothing fancy
      the {}
  due_date:
    maker: date
    questions: |
      When is the baby due?
      What's your due date?
      Due date
      Enter the expected date of birth.
      Date on which the birth is expected
      What day has the midwife circled?
      When does the stork call?
    phrases: |
      I'm due {}
      baby's expected {}
      {} is my due date
      being induced {}
      the scan says {}
    replies: |
      {}, eek
      due {}
  delivery_date:
    maker: date
    questions: |
      When should we deliver your order?
      What date do you want the goods?
      Shipping date
      Book a day for the van.
      Date on which the purchase reaches the home
      When can someone let our driver in?
      When will you have room for the boxes?
    phrases: |
      send it {}
      the order should come {}
      {} works for the courier
      have it dropped off {}
      we're in for the van {}
    replies: |
      bring it {}
      {} suits us
  size_now:
    values: newborn | 0-3 months | 3-6 months | tiny baby | first size | 6-9m | 56cm | 9-12 months | size 62 | preemie | up to 1 month | 12-18m
    questions: |
      What size is baby wearing now?
      Which size are they growing out of?
      Current size
      Tell us the size they're in today.
      Clothing size worn at present
      What do the labels in the laundry say?
      What's getting snug?
    phrases: |
      she's in {} now
      outgrowing {}
      {} is getting tight
      he currently wears {}
      just about fits {}
    replies: |
      still in {}
      {} for the moment
  size_wanted:
    values: 3-6 months | 6-9 months | 9-12m | 12-18 months | size 74 | 18-24m | 68cm | 0-3 months | age 2 | size 80 | toddler | 2T
    questions: |
      What size would you like to order?
      Which size should we send?
      Size required
      Select the size to buy.
      Clothing size of the garments purchased
      What are you stocking the drawer with?
      What should they grow into?
    phrases: |
      order them in {}
      moving up to {}
      {} is the size to send
      I want sleepsuits in {}
      buying ahead in {}
    replies: |
      better get {}
      {} to be safe
  colour:
    maker: colour
    questions: |
      Which colour would you like?
      What shade should it be?
      Colour
      Pick a colour.
      Colourway of the item ordered
      What would go with the decor?
      Which swatch did you fall for?
    phrases: |
      in {}
      the {} one
      {} if you have it
      with {} fabric
      colour {}
    replies: |
      {} is sweet
      we agreed on {}
  baby_weight:
    maker: weight
    questions: |
      How much does baby weigh?
      What's the child's weight?
      Baby's weight
      Give the latest weight.
      Most recent body mass of the infant
      What did the clinic's scales show?
      How much of an armful are they?
    phrases: |
      she weighs {}
      he's {} now
      {} at the last weigh-in
      for a baby of {}
      the health visitor made her {}
    replies: |
      {} and climbing
      just over {}
openers: |
  we're shopping for the baby
  first time parent, totally lost
  Can I order some nursery things?
  hi need a few bits for my little one
  grandma here, wanting to spoil someone
messages: |
  {colour} {product}, deliver {delivery_date}
  Due {due_date}, so I'd like the {product} here on {delivery_date}.
  can the van come {delivery_date}? the twins are expected {due_date}
  he's bursting out of {size_now}, need vests in {size_wanted}
  {size_wanted} please, the {size_now} she has on won't do up
  Which {product} is right for a baby weighing {baby_weight}?
  born at {~weight} and now a whopping {baby_weight}
  they've moved my due date from {~date} to {due_date}
  shower is {~date}, baby's due {due_date}, I want a {product}
  we've been given a {~product} so cancel that and send the {product}
  everyone buys her {~colour}, I want {colour}
  typing one handed sorry. {product}. {colour}. thanks
  My wife will born the baby {due_date}, we are needing {product}
  You sent {~size_wanted} when I clearly ordered {size_wanted}.
  wears {size_now}, weighs {baby_weight}
  I'm superstitious so please don't bring anything to the house until {delivery_date}
  Have you any {colour} cardigans in {size_wanted} for my great-niece?
  is it normal to still be in {size_now} at {baby_weight}
  want one of those {product=nappy bin things} in {colour=oatmeal}
  her cousin takes {~size_now} but she's only in {size_now}
  nobody home {~date}, rebook the {product} for {delivery_date}
  I would like to order a {product} in {colour}.
  now {size_now} next {size_wanted} colour {colour}
  the box says max {~weight} and mine's {baby_weight}, is that ok
  c-section booked {due_date} and no {product} yet HELP
  babygrows, {size_wanted}, to get here {delivery_date}
empty: |
  is there somewhere to feed in the store
  I've put on {~weight} myself
  we won't be bothering with a {~product}
  when do they start sleeping through
  my eyes are {~colour} so maybe hers will be
  your newsletter came on {~past_date}
  why does {~size_now} vary so much between brands
  do you run antenatal classes
