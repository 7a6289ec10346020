slots:
  cheese:
    values: Comté | Stilton | aged gouda | Brie de Meaux | manchego | Cornish Yarg | taleggio | mature cheddar | Roquefort | Époisses | red Leicester | pecorino
    many: true
    questions: |
      Which cheese would you like?
      What shall we put in the box?
      Cheese wanted
      Choose your cheeses.
      Variety that the customer is ordering
      What takes your fancy?
      Where should I point the wire?
    phrases: |
      a wedge of {}
      do include {}
      {} is a must
      cut me some {}
      it wouldn't be a board without {}
    replies: |
      a nice ripe {}
      {} for sure
  cheese_to_avoid:
    values: Stilton | goat's cheese | anything blue | Époisses | smoked cheddar | camembert | washed rinds | feta | Roquefort | gorgonzola | taleggio | raw milk cheeses
    questions: |
      Is there a cheese we should leave out?
      Which cheese is disliked?
      Exclusions
      Tell us what to avoid.
      Variety that must not be in the selection
      What would go straight in the bin?
      What makes them wrinkle their nose?
    phrases: |
      leave out {}
      {} is a definite no
      without {}
      steer clear of {}
      nobody here will touch {}
    replies: |
      just skip {}
      {}, can't bear it
  sender_name:
    maker: first_name
    questions: |
      Who is the hamper from?
      Whose name do we sign on the tag?
      Sender
      Give the sender's first name.
      Name of the person giving the gift
      Who should get the thank-you note?
      Who's being so generous?
    phrases: |
      with love from {}
      sign it {}
      {} is sending it
      it's a treat from {}
      on behalf of {}
    replies: |
      from {}
      {}, that's me
  recipient_name:
    maker: first_name
    questions: |
      Who is the hamper for?
      Who will be receiving it?
      Recipient
      Give the recipient's first name.
      Name of the person to whom the gift goes
      Who's the lucky one?
      Who gets to eat it all?
    phrases: |
      it's for {}
      addressed to {}
      {} is getting it
      to surprise {}
      a present for my cousin {}
    replies: |
      my friend {}
      to {}
  accompaniment:
    values: quince paste | oatcakes | fig chutney | charcoal crackers | truffle honey | pickled walnuts | cornichons | water biscuits | onion marmalade | tawny port | muscatel raisins | rye crispbread
    many: true
    questions: |
      What would you like alongside the cheese?
      Any accompaniments?
      Extras
      Pick something to go with it.
      Non-cheese item added to the hamper
      Need anything off the pantry shelf?
      How shall we fill the gaps in the basket?
    phrases: |
      with {} alongside
      tuck in some {}
      {} to go with it
      paired with {}
      and a little {}
    replies: |
      maybe some {}
      {} would be lovely
  delivery_date:
    maker: date
    questions: |
      When should it be delivered?
      What date do you want it to arrive?
      Delivery date
      Set the date for delivery.
      Date on which the hamper is due at the door
      When will someone be home for the courier?
      When should the bell ring?
    phrases: |
      arriving {}
      deliver it {}
      {} is when it must get there
      to land {}
      on the doorstep {}
    replies: |
      aim for {}
      {} if the post allows
  spend:
    maker: money
    questions: |
      How much would you like to spend?
      What's your budget for the hamper?
      Spend
      Name your price.
      Amount the buyer intends to pay
      How lavish are we being?
      How deep are your pockets?
    phrases: |
      spending about {}
      {} worth
      make it up to {}
      I've {} to play with
      we collected {} for it
    replies: |
      {} or thereabouts
      say {}
openers: |
  I want to send a cheese hamper
  help me put a cheeseboard together
  hiya do you post cheese
  after a gift for a cheese lover
  Cheese order enquiry
messages: |
  To {recipient_name}, from {sender_name}. {cheese} please.
  {sender_name} would like to send {recipient_name} some {cheese}
  {cheese} and {accompaniment}, delivery {delivery_date}
  yes to {cheese}, no to {cheese_to_avoid}
  {recipient_name} loathes {cheese_to_avoid} but would live on {cheese}, so lots of that
  What sort of selection does {spend} buy? It's needed {delivery_date}.
  surprise me, anything except {cheese_to_avoid}
  hi its {sender_name} im buying a box for {recipient_name} got about {spend}
  You've spelt the tag wrong. It goes to {recipient_name}, not {~first_name}.
  swap the {~accompaniment} for {accompaniment} would you
  {~first_name} recommended you. I'd love some {cheese}.
  her birthday's {~date} but she's away so get it there {delivery_date}
  hamper {spend} incl {accompaniment}
  Please you can send {cheese} to my teacher {recipient_name}? She not eat {cheese_to_avoid}.
  the tag should say it's from {sender_name} and nothing else
  I paid {~money} at Christmas and it was too much food, {spend} is plenty
  Could you pack {cheese} with {accompaniment} for {recipient_name}, to arrive {delivery_date}?
  if I find {cheese_to_avoid} in there again I'm going elsewhere
  got any {cheese=Stinking Bishop}? I'll take a whole one
  {recipient_name} did {sender_name} a big favour and this is the thank-you
  no need for {~accompaniment}, the {cheese} on its own
  a {spend} box of {cheese} please
  keep {cheese_to_avoid=anything runny} out of it and pop {accompaniment} in
  {delivery_date} delivery for {recipient_name} pls
  don't sign it {~first_name}, he never chipped in. only {sender_name}
  On second thoughts the {cheese} appeals more than the {~cheese} I first asked for.
empty: |
  can you eat the rind
  {~first_name} on your counter was ever so helpful
  I read that a wheel once sold for {~money} at auction
  which county does {~cheese} come from, it's for a quiz
  should it be kept in the fridge
  we've cupboards full of {~accompaniment} already
  congratulations on trading since {~year}
  is the wax paper recyclable
