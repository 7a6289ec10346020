slots:
  fence_style:
    values: closeboard | picket | feather edge | post and rail | chain link | lap panel | hit and miss | wrought iron | composite | woven hazel | slatted cedar | palisade
    questions: |
      What style of fence would you like?
      Which panels shall we put up?
      Fence style
      Choose a design.
      Kind of fencing to be erected
      What look are you going for?
      Which one in the brochure caught your eye?
      What should it be built from?
    phrases: |
      a new {} fence
      put up {}
      {} would suit the cottage
      we fancy {}
      done in {}
    replies: |
      probably {}
      {}, pressure treated
  run_length:
    values: 12 metres | 40ft | 25m | sixty feet | 18.5 m | 100 yards | 8 metres | 150 ft | thirty metres | 72 feet | 200m | 9 yds
    questions: |
      How long is the run?
      What length needs fencing?
      Length
      Measure the boundary from end to end.
      Linear extent of the fence line
      How far is it from one corner to the other?
      What distance are we covering?
      How much perimeter is there?
    phrases: |
      {} long
      a run of {}
      the boundary goes on for {}
      {} end to end
      it stretches {} down the garden
    replies: |
      I paced out {}
      {} give or take
  fence_height:
    values: 6ft | 1.8m | four feet | 2 metres | 5 foot | 900mm | 3ft | 1.5 m | six foot | 120cm | 7 feet | waist height
    questions: |
      How high should the fence be?
      What height of panel do you want?
      Height
      Say how tall to build it.
      Vertical size of the finished fence
      How far above the ground should the top sit?
      Where should it come up to?
      What elevation are we aiming for?
    phrases: |
      make the height {}
      height wise {}
      {} is tall enough
      coming up to {}
      {} so nobody can see over
    replies: |
      {} with the gravel board
      go with {}
  own_share:
    maker: money
    questions: |
      How much are you paying yourself?
      What is your share?
      Your contribution
      State your own part of the bill.
      Amount to be invoiced to the customer personally
      What comes out of your pocket?
      What are you good for?
      What should we charge to your card?
    phrases: |
      I'll pay {}
      my share is {}
      {} from me
      put me down for {}
      our side is covering {}
    replies: |
      I can do {}
      {} by transfer
  neighbour_share:
    maker: money
    questions: |
      How much is your neighbour paying?
      What is next door's share?
      Neighbour's contribution
      State the other household's part of the bill.
      Amount to be invoiced to the adjoining owner
      What have the people beyond the hedge promised?
      What can we collect from the second party?
      What will they be stumping up?
    phrases: |
      next door will pay {}
      the neighbour's share is {}
      {} from them
      the couple behind us are chipping in {}
      he's offered {} as it's his boundary too
    replies: |
      she agreed to {}
      {}, grudgingly
  gates:
    maker: count
    questions: |
      How many gates do you need?
      What number of gates should we hang?
      Gate count
      Tell me how many gates to include.
      Quantity of gates in the job
      How many ways in and out?
      How many openings should we leave?
      How many access points will there be?
    phrases: |
      with {} gates
      {} gates to hang
      gates x {}
      we need {} entrances in it
      allow for {} with hinges and latches
    replies: |
      {} should do
      just the {}
  rotten_posts:
    maker: count
    questions: |
      How many posts are rotten?
      How many posts need replacing?
      Bad posts
      Count the posts that have failed.
      Quantity of decayed posts to dig out
      How many uprights wobble?
      How many supports have given way?
      How many stakes are past saving?
    phrases: |
      {} posts are rotten
      {} posts have snapped
      swap out {} posts
      the wind took {} of the posts
      there's {} gone soft at the base
    replies: |
      I counted {}
      {} that I can see
openers: |
  fence blew down
  Could I get a fencing quote?
  we want the garden enclosed
  hi the dog keeps escaping
  Enquiry about a shared boundary
messages: |
  {run_length} of {fence_style}, height {fence_height}
  We'd like {fence_style} fencing with {gates} gates.
  Split it {own_share} to me and {neighbour_share} to next door.
  neighbour {neighbour_share} / us {own_share}
  {rotten_posts} posts rotten along a {run_length} stretch
  Is {fence_height} allowed by a road? It would run for {run_length}.
  Paddock job. {gates} gates to add, {rotten_posts} dead posts to pull.
  after the gale {rotten_posts} posts are lying flat and while youre here we could do with {gates} gates
  He refuses to pay a penny so it's just my {own_share}
  Mrs {~last_name} next door has kindly offered {neighbour_share} towards it.
  the old one was {~fence_height} but build this to {fence_height}
  remeasured: {run_length} long, ignore the {~run_length}
  of the {~number} posts only {rotten_posts} are bad
  I am wanting {fence_style} for keep the goats, long is {run_length}
  Scrap the {~fence_style} idea. {fence_style} will last longer.
  The whole job's {~money}, of which I owe {own_share}
  could it be {fence_height=above head level}? they're very nosy
  Why have you drawn {~count} gates? I asked for {gates}.
  {fence_style} / {fence_height} / {gates} gates
  Length {run_length}, and I'm contributing {own_share}.
  they said {~money} at first, now next door are only giving {neighbour_share}
  do you do {fence_style=the wavy topped sort}
  If the farmer puts in {neighbour_share} and I find {own_share}, does that get us {fence_style}?
  nothing fancy, simply {run_length} straight across
  we have {~count} dogs and they jump, so {fence_height} please
  Can you concrete in spurs for {rotten_posts} wobbly posts?
empty: |
  who owns the left hand fence by law?
  my sister's {~fence_style} fell down in a year
  the shops are {~distance} away if your lads want lunch
  I've read {~count} of your reviews
  careful, there's a gas pipe somewhere
  the shed cost {~money} so don't scratch it
  our sunflowers reached {~fence_height}
  do you creosote as well
