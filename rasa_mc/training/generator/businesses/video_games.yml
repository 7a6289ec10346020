slots:
  game_wanted:
    values: Elden Ring | Mario Kart 8 | Stardew Valley | Hades | Gran Turismo 7 | Minecraft | Hollow Knight | Baldur's Gate 3 | Tekken 8 | Animal Crossing | It Takes Two | Diablo IV | Astro Bot | Sea of Thieves
    questions: |
      Which game do you want to buy?
      Title to purchase?
      What would you like to play next?
      Name the game you're after.
      Game being ordered
      Which title should we put aside for you?
      What is the customer buying?
    phrases: |
      to buy {}
      I'm after {}
      [picking up|ordering] {}
      put {} aside for me
    replies: |
      {} if it's in stock
      everyone keeps telling me to get {}
  game_traded:
    values: Skyrim | Far Cry 6 | Red Dead Redemption | Splatoon 3 | Halo Infinite | The Last of Us | Just Dance | Cyberpunk 2077 | Forza Horizon | Madden 23 | God of War | Lego Star Wars | Starfield
    questions: |
      Which game are you trading in?
      Trade-in title?
      What would you like to sell us?
      Tell me which of your old games you're parting with.
      Game handed in
      Which used title should we value?
      What is the customer selling back?
    phrases: |
      trading in {}
      I've got {} to sell
      with {} in part exchange
      getting rid of {}
    replies: |
      my old copy of {}
      {}, finished it twice
  platform:
    values: PS5 | PS4 | Xbox Series X | Switch | PC | Steam Deck | Xbox One | Switch Lite | PlayStation 5 | Mac | Wii U | 3DS
    questions: |
      What do you play on?
      Platform?
      Which console is it for?
      Please choose your system.
      What hardware does it need to run on?
      Console or computer
      Which machine does the player own?
    phrases: |
      on {}
      the {} version
      I play on {}
      it has to run on {}
    replies: |
      we've got a {}
      {} these days
  disc_condition:
    values: mint | like new | scratched | still sealed | lightly scuffed | a bit worn | missing its case | barely used | cracked | spotless | pretty battered | unopened
    questions: |
      What condition is your copy in?
      Disc condition?
      Describe the state of the trade-in.
      How well has it been looked after?
      Wear and tear
      How would you grade the used game?
      What shape is the disc in?
    phrases: |
      the disc is {}
      my copy's {}
      condition is {}
      mine is {}
    replies: |
      I'd call it {}
      {} to be honest
  gamertag:
    maker: username
    questions: |
      What's your gamertag?
      Player ID?
      Which name do you go by online?
      Enter your own handle.
      Account holder's tag
      Which profile are you signed in with?
      What is the buyer's screen name?
    phrases: |
      my gamertag is {}
      I'm {} online
      signed in as {}
      from my profile {}
    replies: |
      I go by {}
      mine's {}
  friend_tag:
    maker: username
    questions: |
      What is your friend's gamertag?
      Recipient's handle?
      Which player gets the gift?
      Enter the profile we should send the game to.
      Friend's ID
      Who are you gifting it to?
      What does the other player go by online?
    phrases: |
      gifted to {}
      my friend's tag is {}
      send the key to {}
      as a present for {}
    replies: |
      he plays as {}
      it's going to {}
  store_credit:
    maker: money
    questions: |
      How much store credit do you want to use?
      Credit to apply?
      What should we take from your wallet?
      State the amount to pay from your balance.
      Credit redeemed
      How much of it goes on your shop credit?
      What amount of credit is the customer spending?
    phrases: |
      using {} of credit
      take {} from my wallet
      with {} off my balance
      put {} of store credit towards it
    replies: |
      use {} of it
      just {} this time
openers: |
  I want to sort out a game
  hey can you help with an order
  Looking to do a swap
  need something new to play
  Hello, I'd like to use your games shop
messages: |
  can I swap {game_traded} for {game_wanted}?
  I want {game_wanted} and I've got {game_traded} to put towards it
  {game_traded} is the one I'm selling, {game_wanted} is the one I'm buying
  what would I pay for {game_wanted} on {platform} if I hand over {game_traded}
  Finally beat {game_traded}. It's {disc_condition} so should be worth something. Thinking {game_wanted} next.
  {gamertag} here, [please|pls] gift {game_wanted} to {friend_tag}
  send it to {friend_tag} and charge me, I'm {gamertag}
  {friend_tag} is my brother's profile, he gets the key. {gamertag} is mine
  my mate {friend_tag} never got the present I sent from {gamertag}
  [do you have|got] {game_wanted} in?
  how much do you give for {game_traded}
  can't see my purchases, logged in as {gamertag}
  surprise {friend_tag} with it, she's on {platform}
  not {~platform}, I need it for {platform}
  cancel {~game_wanted} and order {game_wanted} instead
  I'm keeping {~game_traded} after all, take {game_traded}
  use {store_credit} of my credit rather than {~money}
  I said {~disc_condition} but looking closer it's {disc_condition}
  it's listed at {~money} so knock {store_credit} off from my wallet
  loved {~game_traded} as a kid, so I'll try {game_wanted}
  some guy called {~username} recommended {game_wanted}, I'll have it
  {game_wanted} {platform} preorder
  trade in {game_traded}, {disc_condition}
  {store_credit} from my balance and the rest on card
  We are having only {platform} at home. Kindly reserve {game_wanted} for my son.
  selling {game_traded}, it's {disc_condition=fine apart from the box}
empty: |
  do trade-ins need ID?
  how do I report {~username} for cheating
  is postage still {~money}
  I don't want {~game_wanted}, stop emailing me about it
  my controller died after {~duration}
  does store credit expire
  any midnight launches {~period}?
  sold my {~platform} years ago and still miss it
