slots:
  piece:
    values: wedding band | signet ring | engagement ring | eternity ring | locket | bangle | tennis bracelet | pendant | brooch | cameo | nose stud | anklet | mangalsutra | tie pin
    questions: |
      Which piece of jewellery is this about?
      Item?
      What are you bringing in?
      Tell me what sort of piece it is.
      What would you like our goldsmith to work on?
      Type of jewellery
      Which article does the customer have?
    phrases: |
      it's a {}
      for my {}
      the piece is a {}
      [regarding|about] a {}
    replies: |
      my late mother's {}
      just a plain {} really
  metal:
    values: white gold | rose gold | platinum | sterling silver | palladium | titanium | 9ct gold | 18k yellow gold | 22 carat gold | tungsten | vermeil | stainless steel
    questions: |
      What metal is it?
      Metal
      Which precious metal would you prefer?
      Name the metal.
      What should the setting be made from?
      Could you tell me the alloy, please?
      What is the piece made of?
    phrases: |
      in {}
      made [of|from] {}
      with a {} setting
      hallmarked as {}
    replies: |
      the stamp says {}
      {} I'm fairly sure
  stone:
    values: sapphire | ruby | emerald | opal | moissanite | lab grown diamond | garnet | amethyst | tanzanite | freshwater pearl | aquamarine | black onyx | topaz
    many: true
    questions: |
      Which gemstones?
      Stone?
      What is it set with?
      List the gems involved.
      Is there a particular stone you have in mind?
      What gem does the client want?
      Which stones should we mount?
    phrases: |
      set with {}
      with {} in the centre
      the stones being {}
      {} for the gem
    replies: |
      she adores {}
      let's go with {}
  current_size:
    values: H | J | K | L | M | N | P | R | T | 6 | 7.5 | 9 | 52 | 58 | L and a half
    questions: |
      What size is the ring now?
      Current size
      Which size are we resizing from?
      Give the existing ring size.
      What does it measure at the moment?
      Before any alteration, what size is it?
      What size was it sold as?
    phrases: |
      currently size {}
      from a size {}
      it measures {} at present
      sold to me as a size {}
    replies: |
      it's a {} at the minute
      the box says {}
  new_size:
    values: G | J | K | M | N | O | Q | S | U | 5 | 6.5 | 8 | 54 | 60 | N and a half
    questions: |
      What size should it be?
      New size?
      Which size are we taking it to?
      Enter the size you need.
      What finger size must it fit afterwards?
      Target ring size
      How big would you like the ring made?
    phrases: |
      resized to {}
      it needs to be a size {}
      [up|down] to a size {}
      to fit a size {} finger
    replies: |
      I was measured as {}
      make it {} please
  engraving:
    values: Forever yours | Always | To the moon | A and J | Mon amour | Carpe diem | Love Mum | My lobster | Semper fidelis | Still the one | Best Dad | Never alone | You and me
    questions: |
      What should we engrave?
      Inscription
      Which words do you want on it?
      Type the engraving exactly.
      What would you like it to say?
      What wording goes to the engraver?
      May I have the message to be inscribed?
    phrases: |
      engraved with {}
      with "{}" on the inside
      the inscription to read {}
      {} etched on the back
    replies: |
      just put {}
      it should say {} in italics
  budget:
    maker: money
    questions: |
      What's your budget?
      Spending limit?
      How much were you hoping to spend?
      Give me your top figure.
      What can the customer afford?
      Is there a price we should stay under?
      Maximum spend
    phrases: |
      for under {}
      my budget is {}
      spending {} at most
      {} is my ceiling
    replies: |
      I've saved about {}
      no more than {} ideally
openers: |
  I need some jewellery altered
  [hi|hello], can your goldsmith help me
  Looking to have something made
  could I get a quote for some work
  Kindly assist with an ornament
messages: |
  can you take my {piece} from a {current_size} to a {new_size}?
  I need size {new_size}, he went and bought a {current_size} [bless him|the idiot]
  {current_size} now, {new_size} wanted, {metal}
  Lost a lot of weight and my {piece} keeps slipping off. It's size {current_size}. I reckon {new_size} would do.
  is it safe to stretch {metal} to size {new_size} from {current_size}
  size {new_size} is what fits me but gran's {piece} is a {current_size}
  the {current_size} you sent won't go over my knuckle, swap for {new_size} [pls|please]
  Presently it is size {current_size} only, kindly make it {new_size}
  her finger's a {new_size} and the ring's a {current_size}, how much with {stone} in it?
  my {piece} is a size {current_size} and [far too tight|spins round]
  just get it to a size {new_size} whatever it takes
  it came as size {current_size}, no idea what I really am
  {new_size} is the size I'm after, with {engraving} inside
  not {~metal}, {metal}
  change the inscription from {~engraving} to {engraving}
  {stone} instead of {~stone} [please|if you can]
  I told you resize to {~new_size} but make that {new_size}
  can't stretch to {~money}, so {budget} tops
  my sister paid {~money} for hers but I've only got {budget} for a {piece}
  bought a {~piece} from you in {~year}, now I'd love a {piece} with {stone}
  {~metal} gives her a rash so it has to be {metal}
  {piece} {metal} {stone} max {budget}
  engrave {engraving}, {piece}
  We've been married {~duration}. I'd like to surprise her with a {piece} that says "{engraving}". Is {budget} realistic?
  [got|have you] anything with {stone} around {budget}?
  could you write {engraving} on {metal=brushed platinum} or is it too hard
empty: |
  do you do insurance valuations?
  one of your staff cleaned it for free, thanks
  has the shop really been there since {~year}?
  my friend {~first_name} recommended you
  does resizing leave a mark
  I definitely don't want {~metal}
  why was I charged {~money} for postage
  is the workshop shut on {~weekday}
