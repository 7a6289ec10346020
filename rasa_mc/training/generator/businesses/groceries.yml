slots:
  add_items:
    values: milk | eggs | bananas | sourdough bread | basmati rice | chicken thighs | cheddar | toilet roll | olive oil | Greek yoghurt | tomatoes | frozen peas | orange juice | atta | dish soap | cat food | pasta | butter | cilantro | diapers | baked beans
    many: true
    questions: |
      What would you like to add to your basket?
      Items to add
      What do you need?
      List the groceries you want.
      Which products is the shopper buying?
      What's on your list?
      What shall I pop in the trolley for you?
      Add what?
    phrases: |
      add {}
      [I need|we're out of] {}
      put {} in the basket
      with some {} as well
      {} to be added
    replies: |
      we've run out of {}
      just {} for now
      {} and that's the lot
  remove_items:
    values: milk | eggs | apples | white bread | crisps | minced beef | cheddar | kitchen roll | ice cream | yoghurt | potatoes | soda | coffee pods | paneer | bin bags | salmon | pasta | butter | biscuits | lettuce
    many: true
    questions: |
      What should I take out of your basket?
      Items to remove
      What do you no longer need?
      List the products to delete.
      Which groceries is the shopper dropping?
      Remove what?
      Which things would you like crossed off the order?
      What's coming out of the cart?
    phrases: |
      [remove|delete|cancel] the {}
      take the {} off
      I no longer need the {}
      {} can come out
      minus the {}
    replies: |
      lose the {}
      the {}, found some in the cupboard
      {} can go
  delivery_day:
    maker: date
    questions: |
      Which day do you want your shopping?
      Delivery date
      What day should the van come?
      Choose a day.
      On which date is the shopper expecting the order?
      Day?
      What date would be convenient for your groceries?
      Which day shall I book the slot on?
    phrases: |
      for {}
      coming on {}
      deliver on {}
      with a slot on {}
      {} is the day I want it
    replies: |
      {} if there's space
      let's do {}
      I'm working from home on {}
  window_start:
    maker: time
    questions: |
      From what time can you take the delivery?
      Slot start
      When should the window open?
      Give the earliest time you'll be home.
      After what time may the driver arrive?
      Home from?
      When does the shopper's availability begin?
      How early could we knock?
    phrases: |
      after {}
      I'm home from {}
      no earlier than {}
      slot starting at {}
      {} onwards
    replies: |
      I get in at {}
      any time past {}
      {}, once the school run's done
  window_end:
    maker: time
    questions: |
      Until what time can you take the delivery?
      Slot end
      When should the window close?
      Give the latest time you'll be home.
      By what time must the driver have come?
      Home until?
      When does the shopper's availability finish?
      How late could we knock?
    phrases: |
      [before|by] {}
      I'm in until {}
      not after {}
      slot ending at {}
      I go out at {}
    replies: |
      I leave at {}
      up to {} is ok
      {}, then the kids are in bed
  postcode:
    maker: postcode
    questions: |
      What's your postcode?
      ZIP code
      Which postal code are we delivering to?
      Enter your postcode so I can find a store.
      What is the shopper's postal area code?
      PIN code?
      Could I have the last line of your address, the code?
      Postcode for the drop?
    phrases: |
      [postcode|zip] {}
      I live in {}
      to {}
      we're in the {} area
      {} is my postcode
    replies: |
      it's {}
      {}, just moved here
      should be {}
  loyalty_number:
    maker: digits
    questions: |
      What's your loyalty card number?
      Rewards ID
      Which card should the points go on?
      Type the digits on your club card.
      What is the shopper's membership number?
      Card no.?
      If you collect points, may I have your number?
      Read out the number under the barcode.
    phrases: |
      loyalty card {}
      points on {}
      my rewards number is {}
      member no. {}
      {} is my club card
    replies: |
      the card says {}
      {}, it's a bit worn
      here you go {}
  leave_at:
    values: front porch | side gate | garage | back door | reception | concierge desk | shed | lobby | doorstep | security cabin | cool box | mail room | carport | top landing | greenhouse
    questions: |
      Where should we leave the bags?
      Safe place
      If you're out, where can the driver put it?
      Name a drop spot.
      Where does the shopper want the order left?
      Leave it where?
      Is there a sheltered place for the shopping, and where is it?
      Where exactly shall we set everything down?
    phrases: |
      leave it [at|by] the {}
      bags can go by the {}
      the {} is my safe place
      drop everything at the {}
      if I'm out use the {}
    replies: |
      by the {} is fine
      the {}, out of the sun
      just use the {}
openers: |
  I need to do my grocery order
  can I amend my shop
  want to book a delivery slot
  Hi, doing the big shop
  fridge is bare, help
  I have to order some provisions
  few changes to my cart
  sort my groceries out please
messages: |
  add {add_items} and take off the {remove_items}
  [drop|ditch|cancel] the {remove_items}, I need {add_items}
  swap the {remove_items} in my basket for {add_items}
  {add_items} in, {remove_items} out
  {remove_items} can go but I forgot {add_items}
  could I have {add_items} in place of the {remove_items} on my order
  turns out we've plenty of {remove_items} so delete that, it's {add_items} we're short of
  {add_items} to be included and {remove_items} to be removed, kindly update
  between {window_start:hour} and {window_end} on {delivery_day}
  I'm home from {window_start} until {window_end}
  before {window_end} please but not earlier than {window_start}
  any slots {window_start} to {window_end} for {postcode}?
  {window_end} is when I head out, and I'm around from {window_start}
  back from work at {window_start} and off to bed at {window_end}, so in between
  {window_start} earliest {window_end} latest, {delivery_day}
  oops forgot the {add_items}
  why is there {remove_items} in my cart? get rid
  come after {window_start} on {delivery_day}
  I need the {add_items} by {window_end}, got people coming
  don't send the {remove_items} after all
  nobody's in till {window_start}
  as long as it's here before {window_end} I don't mind
  switch my delivery from {~delivery_day} to {delivery_day}
  not the {~leave_at}, foxes get in. Use the {leave_at}
  postcode is {postcode}, you've still got {~postcode}
  card {~loyalty_number} was lost, the new one is {loyalty_number}
  I won't be back by {~window_start}, start the slot at {window_start}
  keep the {~remove_items}, it's the {remove_items} I want removed
  I didn't ask you to add {~add_items}, I said {add_items}
  the {~add_items} last week were lovely, this time just {add_items}
  order {~digits} never earned points, my card is {loyalty_number}
  party's on {~date} so I want the food on {delivery_day}
  you came at {~time} last time, far too late. By {window_end} please
  gate code's {~four_digits}, leave the bags by the {leave_at}
  {add_items} {delivery_day} {postcode}
  {delivery_day} {window_start} - {window_end}
  rewards {loyalty_number}, remove {remove_items}
  {postcode}, {leave_at}
  Hello dear. I can't get to the shops since my operation. Would you bring {add_items} on {delivery_day}?
  I'm on calls all day. Don't ring the bell, just leave it at the {leave_at}. Oh and add {add_items}.
  We're going vegan-ish and cutting back. Please cross off the {remove_items}. Loyalty number is {loyalty_number}.
  New customer here. Do you cover {postcode}? I'd want it on {delivery_day}.
  {loyalty_number} is the card for my points
  stick it {leave_at=behind the recycling bins} if there's no answer
  can you chuck in {add_items=something for the kids' lunches} too
empty: |
  is the minimum order still {~money}
  no substitutions please
  the {~add_items} you sent last week had gone off
  does the store shut at {~time}
  I've got {~number} points, what are they worth?
  do you charge for bags
  where's my refund for order {~digits}
  can I pay the driver
  my neighbour gets hers {~frequency} and loves it
  let me check the cupboards
  are you closed on {~date} for the holiday
  the site keeps logging me out
  how do you keep frozen stuff cold
  prices have gone up {~percent} I swear
