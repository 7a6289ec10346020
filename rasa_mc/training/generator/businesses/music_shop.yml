slots:
  instrument:
    values: cello | alto sax | bass guitar | digital piano | clarinet | ukulele | trumpet | violin | drum kit | flute | sitar | banjo | French horn | accordion
    questions: |
      Which instrument are you looking for?
      Instrument wanted
      What would you like to buy?
      Name the instrument you're after.
      What is the customer shopping for?
      What are you hoping to take home?
      Which instrument shall I look up in stock?
    phrases: |
      to buy a {}
      I'm after a {}
      shopping for a {}
      a {} is what I want
    replies: |
      a decent {}
      she's set on a {}
  trade_in:
    values: viola | tenor sax | acoustic guitar | keyboard | clarinet | ukulele | cornet | violin | drum kit | flute | harmonium | banjo | trombone | oboe
    questions: |
      What are you trading in?
      Part exchange item
      Which instrument do you want to sell us?
      Tell me what you're parting with.
      What is the customer offering in exchange?
      Have you an old instrument for us to take?
      Trade-in?
    phrases: |
      trading in my {}
      with a {} to part exchange
      selling you my {}
      my old {} can go towards it
    replies: |
      a battered {}
      my son's outgrown {}
  brand:
    values: Yamaha | Fender | Roland | Gibson | Selmer | Stentor | Pearl | Casio | Ibanez | Buffet Crampon | Korg | Jupiter | Kala
    questions: |
      Which make do you want?
      Brand?
      Do you favour a manufacturer?
      Name the maker you prefer.
      Who should it be made by?
      Which brand is the buyer keen on?
      Preferred make
    phrases: |
      made by {}
      [ideally|preferably] {}
      from {}'s range
      the brand I want is {}
    replies: |
      teacher says {}
      {} or nothing
  level:
    values: beginner | intermediate | advanced | grade 5 | grade 2 | professional | total novice | diploma level | semi pro | rusty amateur | conservatoire student | grade 8
    questions: |
      What standard is the player?
      Playing level
      How experienced are you?
      Rate your ability.
      How far along is the student?
      Which skill level should it suit?
      May I ask how well you play?
    phrases: |
      to suit a {} player
      ability is {}
      I'd class myself as {}
      standard: {}
    replies: |
      about {}
      {} I suppose
  accessories:
    values: hard case | spare strings | reeds | rosin | music stand | capo | tuner | strap | metronome | gig bag | sustain pedal | valve oil | headphones
    many: true
    questions: |
      Any accessories?
      Extras
      What else do you need with it?
      List the add-ons.
      Which bits and pieces shall I include?
      What gear does the customer want besides?
      Can I add anything to go with it?
    phrases: |
      with {} included
      plus {}
      throw in {}
      and I'll need {}
    replies: |
      just {}
      {} would be handy
  deposit:
    maker: money
    questions: |
      How much can you put down?
      Deposit
      What will you pay up front?
      Enter the down payment.
      How large a first payment suits you?
      What is the buyer paying today?
      Initial amount?
    phrases: |
      {} down
      with a {} deposit
      paying {} up front
      {} as advance
    replies: |
      I have {} ready now
      {} to start
  monthly:
    maker: money
    questions: |
      How much can you pay a month?
      Monthly instalment
      What repayment is comfortable?
      Enter the monthly amount.
      What EMI would suit you?
      What will the buyer pay each month?
      Per month?
    phrases: |
      {} a month
      instalments of {}
      {} monthly
      with an EMI of {}
    replies: |
      I could manage {}
      {} each payday
openers: |
  I want to buy an instrument
  do you do finance
  [hey|hi], need some advice on gear
  Thinking about an upgrade
  can you check stock for me
messages: |
  can I trade my {trade_in} for a {instrument}?
  I'd like a {instrument} and have a {trade_in} to put against it
  {deposit} down and {monthly} a month [ok?|any good?]
  I can do {monthly} monthly if the deposit's only {deposit}
  sell {trade_in} buy {instrument}
  My daughter has given up the {trade_in}, so you can have that. Now it's a {instrument} she wants. She's {level}.
  {brand} {instrument}, advance {deposit}, EMI {monthly}
  a {instrument} in exchange for my {trade_in}, is that doable
  each month {monthly}, up front {deposit}, with {accessories} included
  what would you give me for a {trade_in}
  any {instrument} I can get for {monthly} per month?
  {deposit} is all I can hand over today
  {trade_in} gathering dust here, [want it|do you buy them]?
  {brand}, not {~brand}
  forget the {~instrument}, I'll take the {instrument}
  drop the instalments from {~money} to {monthly}
  I asked for {accessories} and you sent {~accessories}
  I'm hardly {~level}, more like {level}
  it's listed at {~money}, could I hold it with {deposit}
  my brother plays {~instrument} and I want a {instrument} so we can jam
  already got {~accessories}, only need {accessories}
  my mate rates {~brand} but I've always been a {brand} person
  {instrument} {level} {accessories}
  Just joined a band. I'm {level} and need a {instrument} that'll survive touring. Anything by {brand}?
  does the {brand} come with {accessories}? I'd want that
  which {instrument} is best for {level=a complete newbie}
empty: |
  do you give lessons?
  who was playing the {~instrument} in your video
  is shipping really {~money}
  anything but {~brand}
  can I try one in the shop
  I've been coming in since {~year}
  is there a credit check
  my neighbours hate the noise
