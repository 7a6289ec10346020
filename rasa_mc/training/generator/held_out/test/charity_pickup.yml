slots:
  items:
    values: sofa | wardrobe | dining table | fridge | washing machine | bookcase | armchair | double bed | chest of drawers | desk | TV | coffee table | microwave | bike | sideboard | dresser | cot | filing cabinet
    many: true
    questions: |
      What would you like to donate?
      Items?
      What are we collecting?
      List the furniture or appliances you're giving.
      Donated goods
      Which large items should the van take?
      What is the donor offering?
      Could you tell me what you have for us?
    phrases: |
      it's a {}
      donating [my|our] {}
      to take away a {}
      I've got a {}
      the {} can go
    replies: |
      just a {}
      our old {}
      a {} if you'll have it
  condition:
    values: like new | good | excellent | barely used | a bit worn | slightly scratched | fair | brand new | very good | well used | fully working | a little faded | immaculate | still boxed | decent | gently used
    questions: |
      What condition is it in?
      Condition?
      How worn are the items?
      Describe the state of your donation.
      State of goods
      What sort of shape is everything in?
      How does the donor rate the condition?
      Could you tell me how well it's held up?
    phrases: |
      condition is {}
      it's all {}
      I'd describe it as {}
      everything is {}
      {} condition wise
    replies: |
      {} I'd say
      it's {}, we've looked after it
      honestly {}
  bag_count:
    maker: count
    questions: |
      How many bags do you have?
      Number of bags?
      How many sacks should the driver expect?
      Tell me how many bags there are.
      Bags
      How many bagfuls are you giving?
      What number of bags is the donor leaving?
      Could you count up the bags for me?
    phrases: |
      {} bags
      plus {} bin bags
      {} sacks of clothes
      there are {} bags to go
      with {} trash bags full
    replies: |
      {} big ones
      about {} so far
      I've filled {}
  box_count:
    maker: count
    questions: |
      How many boxes do you have?
      Number of boxes?
      How many cartons should the driver expect?
      Tell me how many boxes there are.
      Boxes
      How many boxes have you packed?
      What number of boxes is the donor leaving?
      Could you count up the boxes for me?
    phrases: |
      {} boxes
      plus {} boxes of books
      {} cartons
      there are {} boxes to go
      with {} boxes of bric-a-brac
    replies: |
      {}, fairly heavy
      I've packed {}
      only {} boxes
  address:
    maker: address
    questions: |
      Where should we collect from?
      Pickup address?
      Where are the items?
      Enter the address for the van.
      Collection address
      Which house should the driver go to?
      Where is the donation being kept?
      May I have the street address for the pickup?
    phrases: |
      from {}
      the address is {}
      it's all at {}
      send the van to {}
      we're at {}
    replies: |
      come to {}
      {}, it'll be on the porch
      it's at {}
  preferred_date:
    maker: date
    questions: |
      Which day would you like us to come?
      Preferred date?
      What's your first choice of day?
      Pick your ideal collection date.
      First-choice date
      When would suit you best?
      What day does the donor prefer?
      When would you most like the pickup?
    phrases: |
      ideally on {}
      {} would be best
      first choice {}
      preferably {}
      please come on {}
    replies: |
      {} suits me best
      I'm home on {}
      let's try for {}
  backup_date:
    maker: date
    questions: |
      If that day is full, when else could we come?
      Backup date?
      What's your second choice of day?
      Give an alternative collection date.
      Fallback date
      Which other day would also work?
      What reserve date has the donor given?
      In case we can't make it, what's your plan B day?
    phrases: |
      failing that {}
      {} as a backup
      second choice {}
      otherwise {}
      if you're full then {}
    replies: |
      {} would also work
      I could do {} at a push
      otherwise {}
  donor_name:
    maker: full_name
    questions: |
      What's your name?
      Donor name?
      Who is making the donation?
      Please give your full name for the receipt.
      Name of donor
      Who should we thank?
      Whose name shall I book the collection under?
      May I ask who's donating?
    phrases: |
      my name's {}
      this is {}
      receipt in the name of {}
      donated by {}
      book it under {}
    replies: |
      I'm {}
      it's {}, I've given before
      put {} on it
openers: |
  I'd like to arrange a donation pickup
  Hi, do you collect from home
  having a clear out and have things to give
  can your van come round
  I want to donate some stuff
  Hello, we're downsizing and would like to help
  kindly schedule a collection
  got some bits for your shop
messages: |
  I've got {bag_count} bags and {box_count} boxes to donate
  {box_count} boxes of books and {bag_count} bags of clothes, at {address}
  could you come on {preferred_date}, or {backup_date} if not?
  {backup_date} is possible but I'd much prefer {preferred_date}
  please collect a {items} on {preferred_date}, failing that {backup_date}
  there's a {items}, {bag_count} bin bags and {box_count} boxes
  {preferred_date} is my first choice and {backup_date} my second
  cleared the loft, ended up with {box_count} boxes plus {bag_count} sacks
  as a fallback I can do {backup_date}, though {preferred_date} is ideal
  bags come to {bag_count}, boxes to {box_count}
  Kindly pick up {box_count} cartons and {bag_count} bags from {address}
  hoping for {preferred_date}. If the van's full then {backup_date} works too
  I'll leave {bag_count} bags and {box_count} boxes on the porch on {preferred_date}
  best day is {preferred_date}, otherwise {backup_date}, name's {donor_name}
  is it worth your while coming for {box_count} boxes and {bag_count} bags?
  kids have outgrown everything, {bag_count} bags if you want them
  {box_count} boxes of kitchen stuff ready at {address}
  can you pick up our {items} on {preferred_date}
  put {backup_date} down as my backup day
  {preferred_date} would be great for the collection
  if my first choice is gone I could manage {backup_date}
  about {bag_count} bags of coats, all {condition}
  it's {bag_count} bags now, not {~count}
  can't do {~date} any more, please come on {preferred_date}
  the {~items} went to a neighbour so it's just the {items}
  collect from {address} instead of {~address}
  change my backup from {~date} to {backup_date}
  I wouldn't call it {~condition}, more {condition}
  the receipt says {~full_name} but it should be {donor_name}
  we paid {~money} for the {items}, condition is {condition}
  we move out on {~date} so ideally come on {preferred_date}
  I live at {~address} but the things are at {address}
  it's up {~count} flights of stairs, {box_count} boxes in all
  bought the {items} in {~year} and never really needed it, can you take it
  my neighbour {~first_name} will let you in at {address}
  {items}, {condition}, {address}
  {bag_count} bags {box_count} boxes {preferred_date}
  pickup {preferred_date} alt {backup_date}
  {donor_name}, {address}
  My mother passed away and we're clearing her flat. There's a {items} she'd have wanted you to have. It's at {address}.
  Hi, this is {donor_name}. We have a {items} going spare. It's {condition} and from a smoke free home.
  I waited in {~past_date} and no one came. The {bag_count} bags are still in my hall. Can you come on {preferred_date}?
  Our office is closing down. We've packed {box_count} boxes of stationery. Contact is {donor_name}.
  I don't drive so can't bring it in. It's only a {items}. Would {preferred_date} be ok?
  would you take a {items} that's {condition}
empty: |
  is the collection free?
  do I need to be home
  does it need a fire label
  can I get a tax receipt
  I already give {~money} by direct debit
  do your vans go as far as {~city}
  your driver {~first_name} was lovely
  is the shop open until {~time}
  a leaflet came through the door {~past_date}, is it really from you
  I've supported you since {~year}
  will there be {~count} people to do the lifting
  is it true {~percent} goes to the cause
  what can't you accept?
  how do I volunteer
