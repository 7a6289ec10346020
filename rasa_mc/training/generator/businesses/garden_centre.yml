slots:
  plant:
    values: lavender | climbing roses | box hedging | hydrangeas | tomato seedlings | Japanese maple | tulip bulbs | ferns | bamboo | hostas | apple trees | jasmine | geraniums | tulsi | clematis | ornamental grasses | dahlias | laurel
    many: true
    questions: |
      Which plants would you like?
      Plant?
      Name what you want to grow.
      What are you shopping for from the nursery?
      variety wanted
      What greenery is the customer ordering?
      Could you tell me what you're hoping to plant?
      What shall I put aside for you?
    phrases: |
      I'm after {}
      some {} please
      to buy {}
      we're planting {}
      put me down for {}
    replies: |
      I had my heart set on {}
      {} if they're in season
      a bit of {}
  compost_bags:
    maker: count
    questions: |
      How many bags of compost?
      Compost quantity
      Enter the number of compost sacks.
      How much potting soil do you need, in bags?
      Compost bags?
      How many bags of growing mix are on the order?
      Would you tell me how many composts to load?
      And for compost, how many?
    phrases: |
      {} bags of compost
      plus {} sacks of potting soil
      compost x {}
      with {} peat-free composts
      for compost make it {} bags
    replies: |
      {} should fill it
      better have {}
      {} of the big ones
  mulch_bags:
    maker: count
    questions: |
      How many bags of mulch?
      Mulch quantity
      Say how many sacks of bark you need.
      How much bark chip shall we send, in bags?
      Bark bags?
      What number of mulch bags did they order?
      How many bags would you like for mulching?
      And the wood chips, how many?
    phrases: |
      {} bags of [mulch|bark]
      add {} sacks of wood chips
      mulch x {}
      {} bark chip bags as well
      for mulch I need {}
    replies: |
      {} ought to cover it
      I worked it out at {}
      give me {}
  bed_length:
    values: 3 metres | 10 feet | 4m | 12 ft | 2.5 meters | six feet | 20 foot | 5 yards | 8 m | 240 cm | 15 feet | two metres | 7m | 30 ft | 6 metres
    questions: |
      How long is the bed?
      Length?
      Measure the border end to end.
      What's the longer side of the plot?
      bed length
      How far does the customer's border run?
      Could you give me the length of the planting area?
      What distance is it lengthways?
    phrases: |
      the bed's {} long
      length {}
      it runs for {}
      {} end to end
      for a border {} in length
    replies: |
      I paced it at {}
      roughly {}
      {} along the fence
  bed_width:
    values: 1 metre | 3 feet | 2m | 4 ft | 1.5 meters | two feet | 60 cm | 18 inches | 90cm | 5 foot | a yard | 1.2 m | six feet | 2 metres | 3 m
    questions: |
      How wide is the bed?
      Width?
      Tell me the measurement across.
      What's the shorter side?
      bed width
      How broad is their planting area?
      From front to back, what does the border measure?
      Do you know the width of the plot?
    phrases: |
      {} wide
      width {}
      it's {} across
      {} front to back
      with a breadth of {}
    replies: |
      narrow, only {}
      {} at the widest
      give or take {}
  delivery_postcode:
    maker: postcode
    questions: |
      What postcode are we delivering to?
      ZIP?
      Enter the delivery postal code.
      Where's the van going? Just the postcode.
      delivery postcode
      Which postal area is the garden in?
      May I have your postcode to check we cover you?
      What's the customer's zip code?
    phrases: |
      delivered to {}
      my [postcode|zip] is {}
      the garden's in {}
      ship to {}
      {} for the drop
    replies: |
      we're in {}
      {}, up the farm track
      send it to {}
  soil:
    values: heavy clay | sandy | chalky | loam | acidic | waterlogged | stony | peaty | silt | alkaline | free-draining | black cotton | red laterite | compacted | boggy | bone dry
    questions: |
      What's your soil like?
      Soil type?
      Describe the ground.
      What will the plants be growing in?
      ground conditions
      What sort of earth does the garden have?
      Do you know what kind of soil you're on?
      What do you hit when you dig?
    phrases: |
      the soil is {}
      for {} ground
      we're on {} soil
      it's all {} round here
      earth's pretty {}
    replies: |
      {}, worse luck
      the test kit said {}
      mostly {}
openers: |
  I'd like to order some bits for the garden
  I'm redoing a border
  can you help me plan a flower bed
  need garden supplies
  Do you home deliver from the nursery
  the yard's looking bare
  I want to get planting
  [morning|hi], placing an order
messages: |
  {compost_bags} compost and {mulch_bags} bark to {delivery_postcode}
  can I get {mulch_bags} bags of mulch along with {compost_bags} of potting soil
  my border is {bed_length} long and {bed_width} wide, how much {plant} fills that?
  {bed_width} across, {bed_length} along, all {soil}
  it's {bed_length} by {bed_width} and I want {plant}
  bark I need {mulch_bags}, compost {compost_bags}
  width is only {bed_width} but it goes on for {bed_length}
  {compost_bags} sacks of compost to dig in and {mulch_bags} of chips to go on top
  Length {bed_length} and breadth {bed_width}, kindly send {plant} accordingly
  {mulch_bags} is for the mulch and {compost_bags} is for the compost
  I'll take {compost_bags} composts for a bed {bed_width} wide, {bed_length} long
  {plant}, {mulch_bags} bark, {compost_bags} multipurpose compost, thanks
  {bed_length} is the long side, {bed_width} the short
  load up {compost_bags} bags potting mix, oh and mulch, {mulch_bags}
  would {compost_bags} bags of compost fit in a hatchback? that's what I need
  just {mulch_bags} bags of bark to keep the weeds down
  I've {bed_length} of fence to hide with {plant}
  the strip's barely {bed_width} wide
  topping up my order with {mulch_bags} mulch
  what thrives in a {soil} border {bed_length} long
  {compost_bags} more compost [please|ta], I ran out
  {plant} instead of the {~plant}
  not {~count} bags of compost, {compost_bags}
  remeasured, it's {bed_width} wide rather than {~bed_width}
  change delivery from {~postcode} to {delivery_postcode}
  I thought the ground was {~soil} but it's {soil}
  cut the bark from {~count} down to {mulch_bags}
  length should read {bed_length}, I typed {~bed_length} by mistake
  slugs ate all my {~plant} so I'll try {plant}
  card's registered at {~postcode}, deliver to {delivery_postcode}
  the wall's {~bed_width} high and the bed is {bed_length} long
  I've {~count} pots to fill so {compost_bags} bags of compost
  next door has {~soil} soil yet ours is {soil}
  got a {~money} gift card to spend on {plant}
  {plant} to {delivery_postcode}
  bed {bed_length} x {bed_width}
  mulch {mulch_bags}, compost {compost_bags}
  {soil} soil, want {plant}
  We've just moved into a new build. The ground is {soil} and nothing grows. Send {compost_bags} bags of compost to start with.
  I don't drive any more. Do you come as far as {delivery_postcode}? I only want some {plant}.
  Half my order was missing! I'm still owed {mulch_bags} bags of bark. Postcode's {delivery_postcode}.
  My late mum always grew {plant}. I'd love some of my own. Will {soil} soil be a problem?
  I'm after {plant=something evergreen} for {soil} ground
  {delivery_postcode} - is that inside the free zone
  have the {plant} come in yet
empty: |
  is the cafe open
  can I bring my {~count} dogs
  I'm allergic to {~plant} so none of that
  is your shop the one at {~postcode}
  what's the difference between mulch and compost
  I'll go out and measure
  our shed is {~bed_length} tall, would you believe
  do you take back old pots?
  is delivery free over {~money}
  we had a frost {~past_date}
  no clue what soil I have
  I've {~number} loyalty points, do they expire
  one of your trolleys has a wonky wheel
  when's the best time to prune
