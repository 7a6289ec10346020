slots:
  size:
    values: mini | midi | 4 yard | 6 yard | 8 yard | 12 yard | builders | maxi | roll-on roll-off | 20 yard | enclosed | drop-door
    questions: |
      What size skip do you need?
      Skip size
      Pick a container.
      How big a dumpster would you like?
      Which skip is the customer hiring?
      What capacity are you after?
      Which type shall we send?
    phrases: |
      a {} skip
      the {} one
      in the {} size
      a {} should do
    replies: |
      probably the {}
      {} ought to be plenty
  waste:
    values: rubble | soil | garden waste | old furniture | timber | plasterboard | bricks | kitchen units | cardboard | turf | broken concrete | household junk | tiles
    many: true
    questions: |
      What's going in the skip?
      Waste type
      Describe the rubbish.
      What are you throwing away?
      What material will be loaded?
      Could you tell us what you're disposing of?
      Contents?
    phrases: |
      for {}
      to get rid of {}
      filling it with {}
      it'll be [mostly|all] {}
    replies: |
      nothing but {}
      {} from the renovation
  placement:
    values: driveway | road | front lawn | back lane | car park | grass verge | yard | forecourt | parking bay | side alley | hardstanding | kerbside
    questions: |
      Where should we put it?
      Skip position
      Tell the driver where to set it down.
      Where will the container stand?
      Whereabouts on the property does it go?
      Placement?
      What spot have you got for it?
    phrases: |
      on the {}
      [put|leave] it in the {}
      it can sit on the {}
      the {} is where it's going
    replies: |
      the {} if the lorry fits
      just on the {}
  drop_date:
    maker: date
    questions: |
      When do you want it delivered?
      Drop-off date
      Give the day the skip should arrive.
      When shall we bring it?
      What day does the hire start?
      When does the site need the empty skip?
      Delivery day?
    phrases: |
      [delivered|dropped off] on {}
      arriving {}
      bring it {}
      starting {}
    replies: |
      {} before the builders come
      have it here {}
  collect_date:
    maker: date
    questions: |
      When should we take it away?
      Collection date
      Say when it'll be ready to lift.
      What day does the hire end?
      When will you have finished filling it?
      When is the full skip to be removed?
      Pick-up day?
    phrases: |
      [collected|taken away] on {}
      until {}
      gone by {}
      fetch it back {}
    replies: |
      should be full by {}
      {} gives us time
  mattresses:
    maker: count
    questions: |
      How many mattresses are going in?
      Mattress count
      Declare the number of mattresses.
      Mattresses cost extra, how many have you got?
      How many mattresses is the hirer dumping?
      Number of mattresses?
      Any mattresses, and if so how many?
    phrases: |
      plus {} mattresses
      with {} old mattresses
      mattresses x {}
      there'll be {} mattresses on top
    replies: |
      {} off the bunk beds
      only {}
  tyres:
    maker: count
    questions: |
      How many tyres are going in?
      Tyre count
      Declare the number of tyres.
      We charge per tire, how many are there?
      How many tyres will the load contain?
      Number of tires?
      Any tyres, and how many?
    phrases: |
      plus {} tyres
      with {} bald tires
      tyres x {}
      {} car tyres to go as well
    replies: |
      {} off my old van
      I counted {}
openers: |
  I need a skip
  looking to rent a dumpster
  how much is skip hire
  We're having a big clear-out
  [hi|morning], can I book a container
messages: |
  drop it {drop_date} and [collect|pick it up] {collect_date}
  needs to be gone {collect_date} so could it come {drop_date}?
  {size} skip from the {drop_date:day} to the {collect_date:day_of_month}
  {drop_date} for delivery, {collect_date} for removal, on the {placement}
  can I chuck in {mattresses} mattresses and {tyres} tyres
  {tyres} tires, {mattresses} mattresses, the rest is {waste}
  mattresses {mattresses} tyres {tyres}
  Clearing my late dad's place. He hoarded tyres, there are {tyres}, and as for mattresses I found {mattresses}. Will a {size} do?
  it's full, come get it {collect_date}
  any chance of a {size} on {drop_date}
  what's the surcharge on {mattresses} mattresses?
  someone's dumped {tyres} tyres in with my {waste}
  swap the {~size} for a {size} please
  not on the {~placement}, use the {placement}
  push collection from {~date} to {collect_date}
  there's no {~waste} after all, just {waste}
  last time the {~size} overflowed so {size} this time
  the fitters start {~date} so I want it here {drop_date}
  I've {~count} rooms' worth of {waste} to shift
  my car will be on the {~placement} so stick it on the {placement}
  {size}, {waste}, {placement}, deliver {drop_date}
  We're digging out a pond. It's all {waste} really. Could the driver leave it on the {placement}?
  This is ridiculous. I asked for a {size} and nothing's come. Get it here {drop_date}.
  do I need a permit for the {placement}
  {waste} is all I've got
  I want {size=the biggest you do} till {collect_date}
empty: |
  how high can I fill it?
  I promise there's no {~waste}
  your driver clipped my wall {~past_date}
  is the permit really {~money}
  I've used you {~count} times before
  the {~placement} is out of the question
  do you take card
  I'm away {~date} so won't see your reply
