slots:
  sender:
    maker: first_name
    questions: |
      Who is the card from?
      Sender?
      How should we sign it?
      Enter the giver's name.
      From
      Whose name goes at the bottom as the giver?
      Who is giving this voucher?
    phrases: |
      from {}
      signed {}
      with love from {}
      the giver is {}
    replies: |
      sign it {}
      just put from {}
  recipient:
    maker: first_name
    questions: |
      Who is the card for?
      Recipient?
      Who's the lucky person?
      Enter the name of whoever will receive it.
      To
      Whom should we address the voucher to?
      Who will be spending it?
    phrases: |
      for {}
      addressed to {}
      made out to {}
      {} is getting it
    replies: |
      my niece {}
      it's going to {}
  card_value:
    maker: money
    questions: |
      How much should go on the card?
      Amount?
      What value would you like to load?
      Choose the voucher's worth.
      Face value
      How much are you giving?
      What sum does the buyer want on it?
    phrases: |
      worth {}
      loaded with {}
      put {} on it
      to the value of {}
    replies: |
      let's say {}
      {} should do
  occasion:
    values: birthday | wedding | retirement | Christmas | Diwali | graduation | anniversary | baby shower | housewarming | Eid | Mother's Day | Hanukkah | engagement
    questions: |
      What's the occasion?
      Occasion
      What are you celebrating?
      Tell us the event it marks.
      Is it for a birthday, a wedding or something else?
      Reason for the gift?
      Which celebration is the voucher meant for?
    phrases: |
      as a {} present
      the occasion is {}
      it's a {} gift
      to mark their {}
    replies: |
      it's for her {}
      {} coming up
  design:
    values: balloons | gold foil | wildflowers | plain black | puppies | fireworks | polka dots | snowflakes | watercolour | confetti | rainbow stripes | hearts | night sky
    questions: |
      Which design would you like?
      Artwork?
      What should be on the front?
      Pick a look for the card.
      Card style
      Which picture do you prefer?
      What pattern has the buyer chosen?
    phrases: |
      in the {} design
      with {} on the front
      the {} one
      {} artwork
    replies: |
      go with {}
      {} looks nice
  old_card:
    maker: code
    questions: |
      What's the number of the card you're moving money from?
      Old card code?
      Which card should we empty?
      Enter the code of the card being replaced.
      Source card
      Which voucher holds the balance now?
      What was the original card's number?
    phrases: |
      moving the balance off {}
      my old card is {}
      replacing card {}
      take the funds from {}
    replies: |
      the old one says {}
      {} is the worn one
  new_card:
    maker: code
    questions: |
      Which card should receive the balance?
      New card code?
      Where are we moving the funds to?
      Enter the replacement card's number.
      Destination card
      What's printed on the new voucher?
      Which card gets credited?
    phrases: |
      onto card {}
      the new card is {}
      credit it to {}
      {} is the replacement
    replies: |
      new one reads {}
      onto {} please
openers: |
  I need help with a gift card
  can I do a voucher here
  Sorting out an e-gift
  hi, gift certificate query
  I'd like to arrange a gift token
messages: |
  to {recipient} from {sender}, {card_value}
  from {sender} to {recipient} with the {design} front
  {sender} asked me to get a voucher for {recipient} on her behalf
  {recipient} should see that {sender} sent it
  This is {sender}. My colleague {recipient} has a {occasion} soon. Would {card_value} be possible?
  [move|shift] what's left on {old_card} over to {new_card}
  top up {new_card} using the balance of {old_card}
  {old_card} snapped in half and the shop handed me {new_card}, which is still empty
  {new_card} is the new one, {old_card} the old
  {recipient} is impossible to buy for so a voucher it is
  can it say love, {sender}
  I want the money taken off {old_card} before it expires
  you sent replacement {new_card} but there's nothing on it yet
  make it {card_value} instead of {~money}
  it's for {recipient}, not {~first_name}, I mixed up the twins
  drop the {~design}, {design} is more her
  it isn't a {~occasion} gift, it's for a {occasion}
  misread it as {~code}, the new card is really {new_card}
  she gave me {~money} last time so I'd better load {card_value}
  {~first_name} at your till said I could order the {design} card online
  order {~digits} went fine, now one more for {recipient}
  {card_value} {occasion} voucher
  {design}, {card_value}, for {recipient}
  {occasion} snuck up on me, how fast can you send one
  we had a whip-round and got {card_value} to put on it
  have you got one with {design=a cat in a hat} on it
empty: |
  do the cards expire?
  why is there a {~money} postage charge
  {~first_name} on the phone was very helpful
  promo {~code} won't apply
  can they be spent online and in store
  anything but {~design}
  is it true they last {~duration}
  can I leave the sender blank
