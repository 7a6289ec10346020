slots:
  garment:
    values: wedding dress | dinner jacket | overcoat | saree | sherwani | kilt | ball gown | blazer | duvet | trench coat | cardigan | pleated skirt | waistcoat
    questions: |
      What needs cleaning?
      Garment
      Which item are you handing in?
      Tell me the type of clothing.
      What would you like us to take care of?
      What has the customer brought?
      Which article is it?
    phrases: |
      it's a {}
      for my {}
      the item is a {}
      a {} to be done
    replies: |
      my husband's {}
      only a {}
  fabric:
    values: silk | cashmere | linen | suede | velvet | merino wool | tweed | polyester | chiffon | viscose | cotton blend | satin | faux fur
    questions: |
      What is it made of?
      Fabric?
      Which material does the care label list?
      Name the cloth.
      Could you check the fibre content for me?
      What textile are we dealing with?
      Material
    phrases: |
      made of {}
      the label says {}
      in {}
      the material's {}
    replies: |
      feels like {}
      pure {}
  stain:
    values: red wine | coffee | ink | grease | turmeric | blood | lipstick | grass | candle wax | gravy | mud | sweat | baby sick
    many: true
    questions: |
      What caused the stain?
      Stain type
      What got spilled on it?
      Describe the marks.
      Do you happen to know what the spot is?
      What do we have to get out?
      What is it soiled with?
    phrases: |
      stained with {}
      there's {} down the front
      covered in {}
      with {} marks
    replies: |
      pretty sure it's {}
      {}, don't ask
  shirts:
    maker: count
    questions: |
      How many shirts?
      Shirt count
      How many shirts are in the bag?
      Enter the number of shirts.
      How many shirts would you like laundered?
      What number of shirts goes on the ticket?
      Shirts?
    phrases: |
      {} shirts
      plus {} work shirts
      shirts x {}
      along with {} dress shirts
    replies: |
      {} I think
      I counted {}
  trousers:
    maker: count
    questions: |
      How many pairs of trousers?
      Trouser count
      How many pants are there?
      Enter the number of trousers.
      How many pairs of slacks shall we press?
      What number of trousers is the client leaving?
      Trousers?
    phrases: |
      {} pairs of trousers
      and {} pants
      trousers x {}
      with {} pairs of slacks
    replies: |
      {} pairs
      there'll be {}
  hand_in:
    maker: date
    questions: |
      When will you bring it in?
      Drop-off day
      Which day do we receive the clothes?
      Give the hand-in date.
      When can you get it to the shop?
      When is the customer leaving the items?
      What day should we expect your laundry?
    phrases: |
      bringing it on {}
      dropping off on {}
      I'll hand it in on {}
      with you on {}
    replies: |
      I pass by on {}
      {} on my way to work
  needed_by:
    maker: date
    questions: |
      When do you need it back?
      Ready by?
      What's your deadline?
      Give the return date.
      By which day must it be finished?
      When does the customer want to collect?
      When would you like to have it again?
    phrases: |
      ready by {}
      back by {}
      I'll collect on {}
      finished for {}
    replies: |
      {} at the latest
      I'm wearing it on {}
openers: |
  I've got some dry cleaning
  can you rescue something for me
  [hi|hello] need a few things pressed
  Price for a clean please
  Want to give clothes for laundry
messages: |
  {shirts} shirts and {trousers} pairs of trousers
  pants {trousers}, shirts {shirts}, back by {needed_by}
  if I drop my {garment} on {hand_in} can I have it on {needed_by}?
  need it for {needed_by} but can't get to you before {hand_in}
  in {hand_in} out {needed_by} {garment}
  I am sending {trousers} trousers and {shirts} shirts with my driver. Some have {stain} on them. Please do the needful.
  {needed_by} is the deadline, {hand_in} is when you'd get it
  shirts there are {shirts} of, trousers just {trousers}
  leaving {shirts} shirts with you on {hand_in} to pick up on {needed_by}
  [how much|what's the damage] for {trousers} pairs of chinos
  my {fabric} {garment} has to be ready by {needed_by}
  I'll swing by with it on {hand_in}, no rush after that
  {shirts} shirts, [no starch|on hangers]
  it's {stain}, not {~stain}
  sorry, {fabric} rather than {~fabric}
  ticket says {~count} shirts but I gave you {shirts}
  {~date} is too late, I need it on {needed_by}
  leave the {~garment}, just do the {garment}
  got {stain} on it {~past_date}, will it come out of {fabric}?
  you did my {~garment} beautifully so here comes a {garment}
  the interview's on {~date} so I want it home by {needed_by}
  I've washed it {~count} times and the {stain} won't budge
  {garment} {fabric} {stain}
  Total disaster. A waiter tipped {stain} all over my {garment}! It's {fabric} too.
  {fabric} - is that something you can handle?
  there's {stain=something sticky} on the hem of my {garment}
empty: |
  I've lost my ticket
  one button came back cracked
  are you open on {~weekday}
  which solvents do you use
  it isn't {~fabric}, I know that much
  your voucher expired {~past_date}, can I still use it
  I've got {~count} stamps on my loyalty card
  do shirts come folded
