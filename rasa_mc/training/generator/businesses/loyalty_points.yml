slots:
  balance:
    maker: number
    questions: |
      How many points do you have?
      Current balance?
      What total does your account show?
      Points held
      Tell me your points balance.
      How many points has the member got?
      What have you saved up so far?
    phrases: |
      I have {} points
      my balance is {}
      sitting on {} points
      the app shows {}
    replies: |
      {} last I looked
      it says {}
  spend:
    maker: number
    questions: |
      How many points do you want to use?
      Points to redeem?
      How many shall we deduct?
      Redemption amount
      Enter the points to spend.
      How many is the member cashing in?
      How much of your balance would you like to put towards it?
    phrases: |
      [redeem|use] {} points
      cashing in {}
      take {} points off
      spending {} of them
    replies: |
      just {} for now
      use up {}
  reward:
    values: cinema ticket | free coffee | fuel voucher | seat upgrade | spa day | lounge pass | charity donation | hotel night | gift hamper | bottle of wine | car wash | meal deal
    questions: |
      Which reward would you like?
      Reward?
      What do you want to swap your points for?
      Chosen perk
      Pick something from the catalogue.
      What is the member claiming?
      What are you treating yourself to?
    phrases: |
      for a {}
      towards the {}
      claiming a {}
      a {} as my reward
    replies: |
      the {} sounds good
      I'll have a {}
  tier:
    values: Bronze | Silver | Gold | Platinum | Diamond | Blue | Elite | Premier | Insider | VIP | Classic | Plus
    questions: |
      What tier are you on now?
      Current status?
      Which membership level do you hold?
      Present tier
      State your level today.
      What status does the member have?
      Which level is printed on your card?
    phrases: |
      I'm a {} member
      currently {}
      my status is {}
      on the {} tier now
    replies: |
      still {}
      card says {}
  goal_tier:
    values: Silver | Gold | Platinum | Diamond | Black | Elite | Premier | Ambassador | VIP | Titanium | Emerald | Elite Plus
    questions: |
      Which tier are you aiming for?
      Target status?
      What level would you like to reach?
      Desired tier
      Name the level you want next.
      Where does the member hope to move up to?
      Which status are you chasing?
    phrases: |
      aiming for {}
      I want to reach {}
      moving up to {}
      {} is my goal
    replies: |
      {} ideally
      I've my eye on {}
  card:
    maker: digits
    questions: |
      What's your membership number?
      Your card number?
      Which account are the points coming from?
      Member ID
      Type the number on your own loyalty card.
      What is the sender's account?
      May I have your number to look you up?
    phrases: |
      my card is {}
      from account {}
      I'm member {}
      my own number is {}
    replies: |
      mine's {}
      {} is on the back
  to_card:
    maker: digits
    questions: |
      Which account should receive the points?
      Recipient's card?
      What's the other member's number?
      Destination account
      Enter the card to credit.
      Whose number are we transferring to?
      Where shall I send the points?
    phrases: |
      to account {}
      credit them to member {}
      their card is {}
      {} is the receiving account
    replies: |
      hers is {}
      send them to {}
openers: |
  I want to use my points
  question about my rewards card
  can I transfer points
  how does status work
  my points are about to expire
messages: |
  I've got {balance} points and want to use {spend}
  take {spend} from my {balance} for a {reward}
  move my points from {card} to {to_card}
  {to_card} is my wife's card, send them there. Mine is {card}.
  I'm {tier}, how far off {goal_tier} am I
  what does it take to get {goal_tier} when you're only {tier}
  member {card} redeem {spend} {reward}
  is {balance} points enough for a {reward}? that's all I have
  use {spend}, not {~number}
  I was {~tier} last year but you dropped me to {tier}
  scrap the {~reward}, I'd prefer the {reward}
  my brother has {~number} points and I've only {balance}, how
  Been with you since {~year}. Spent a fortune. Why am I still {tier}?
  please credit my son's account {to_card}
  {tier} to {goal_tier}, how many flights
  kindly check points on my card {card}
  send to {to_card}, I mistyped it as {~digits}
  {spend} to spend, {balance} in the pot
  really want {goal_tier} before {~month}
  can I get a {reward} with points
  receipt {~digits} never got added, my membership is {card}
  As a {tier} member I expected better. I'd like to cash in {spend} points and be done.
  balance {balance}, card {card}
  not bothered about {~goal_tier}, {goal_tier} will do me
  {reward} please, and knock off {spend} points
  gift the lot to {to_card} out of {card}
empty: |
  do points expire after {~duration}
  the poster promised {~number} bonus points
  I lost my card
  I don't want a {~reward}
  is it double points on {~weekday}
  my order number was {~digits}
  my boss is {~tier} and gets everything
  how do I leave the scheme
