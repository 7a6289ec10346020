slots:
  fish_wanted:
    values: neon tetras | guppies | corydoras | angelfish | cherry shrimp | clownfish | rasboras | kuhli loaches | discus | mollies | honey gouramis | zebra danios
    questions: |
      Which fish would you like to buy?
      What species are you looking for?
      Fish wanted
      Name the livestock you want to order.
      Species to be purchased
      What shall we net for you?
      Who are the newcomers going to be?
      New stock?
    phrases: |
      I want to add {}
      looking to buy {}
      {} are on my wish list
      reserve me some {}
      have you got {} for sale
    replies: |
      {} if they're healthy
      a shoal of {}
  fish_owned:
    values: guppies | goldfish | platies | neon tetras | tiger barbs | angelfish | bristlenose plecos | swordtails | corydoras | nerite snails | cichlids | white cloud minnows
    many: true
    questions: |
      Which fish do you keep already?
      What's in your tank now?
      Existing fish
      List your current livestock.
      Species presently kept by the customer
      Who lives there today?
      Which mouths do you feed each morning?
      Tank mates?
    phrases: |
      I already keep {}
      the tank has {} in it
      {} are the current residents
      to go with my {}
      I've had {} for ages
    replies: |
      a handful of {}
      {} and that's it
  quantity:
    maker: count
    questions: |
      How many fish would you like?
      How many are you buying?
      Quantity
      Enter the number of fish to order.
      Count of animals to be purchased
      How big a group is going home with you?
      What's the headcount for the bag?
      Number wanted?
    phrases: |
      I'll take {}
      bag up {} of them
      {} should be enough to buy
      put {} aside
      an order of {}
    replies: |
      {} to begin with
      go on then, {}
  tank_volume:
    values: 60 litres | 20 gallons | 125L | 200 litres | ten gallons | 54 l | 75 gal | 240 liters | 30L | 55 gallons | ninety litres | 400L
    questions: |
      How big is your tank?
      How much water does the aquarium hold?
      Tank size
      State the aquarium's capacity.
      Total volume of the customer's aquarium
      How much swimming room is there?
      What does it take to fill it to the brim?
      Capacity?
    phrases: |
      my tank is {}
      it holds {}
      {} in total
      in an aquarium of {}
      {} when full
    replies: |
      {} minus the gravel
      the box said {}
  water_change_volume:
    values: 10 litres | five gallons | 25L | two buckets | 15 l | 3 gal | 40 liters | twenty litres | 30L | ten gallons | one bucket | 60 litres
    questions: |
      How much water do you change each time?
      How much do you replace during maintenance?
      Water change
      State the amount swapped per change.
      Volume renewed at each routine water change
      What goes down the drain on cleaning day?
      How much do you lug from the tap?
      Amount changed?
    phrases: |
      I change {} weekly
      swapping out {} each time
      {} gets siphoned off
      I top up with {} of fresh after draining
      water changes of {}
    replies: |
      {} every Sunday
      give or take {}
  measured_ph:
    values: 7.8 | 6.4 | 8.2 | 7.0 | 6.8 | 7.5 | 5.9 | 8.0 | 7.2 | 6.1 | 8.4 | 7.6
    questions: |
      What is your tank's pH now?
      What pH did your test show?
      Current pH
      Enter the pH you measured.
      Acidity of the aquarium as last tested
      What does the colour chart match?
      What did the strip come out at?
      pH reading?
    phrases: |
      pH reads {}
      it's testing at {}
      {} is what the meter shows
      the pH sits at {}
      my kit gave {}
    replies: |
      {} this morning
      looks like {}
  target_ph:
    values: 6.5 | 7.0 | 6.8 | 8.2 | 7.4 | 6.0 | 7.2 | 8.3 | 6.6 | 7.8 | 5.5 | 7.5
    questions: |
      What pH are you aiming for?
      Where do you want the pH to be?
      Target pH
      Enter the pH you'd like to achieve.
      Acidity to which the aquarium should be adjusted
      What would the perfect result be?
      Which number would let you stop fiddling?
      Desired pH?
    phrases: |
      I need the pH at {}
      trying to bring it to {}
      {} is the pH I'm after
      buffer it to {}
      it ought to be {}
    replies: |
      a steady {}
      {} or thereabouts
openers: |
  hi, fish question
  I'm restocking my aquarium
  Do you sell tropicals?
  new to fishkeeping and need advice
  something's off with my water
messages: |
  {quantity} {fish_wanted} please, tank is {tank_volume}
  Will {fish_wanted} get on with my {fish_owned}?
  My {fish_owned} look lonely so I'm thinking of {fish_wanted}.
  ph is {measured_ph} how do i get it to {target_ph}
  I want {target_ph} but whatever I add it bounces back to {measured_ph}
  Is changing {water_change_volume} out of {tank_volume} enough?
  {tank_volume} tank, {water_change_volume} changed weekly, pH {measured_ph}
  I've got {~count} {fish_owned} and would like {quantity} {fish_wanted}
  tap water is {~measured_ph}, the tank itself {measured_ph}
  make that {quantity}, {~count} would be overcrowded
  sold the {~tank_volume} one, mine now is {tank_volume}
  i have aquarium with {fish_owned}, every week i put out {water_change_volume}, is correct?
  Drove all the way over for {fish_wanted} and you had none. When can I get some?
  gone off the idea of {~fish_wanted}, what about {fish_wanted}
  Which product would hold {tank_volume} at a pH of {target_ph}?
  I used to keep {~fish_owned}; nowadays it's {fish_owned}.
  Would you kindly set aside {quantity} of your {fish_wanted=blue rams} until the weekend? They are to join my {fish_owned}.
  just tested and its {measured_ph}!! are my {fish_owned} going to die
  filter is rated for {~tank_volume} though the tank's only {tank_volume}
  how much dechlorinator for a change of {water_change_volume}
  forum says {~target_ph} but I've decided to aim for {target_ph}
  {fish_wanted} x {quantity}
  empty tank so far, {tank_volume}, kids are begging for {fish_wanted} and ive said yes
  I upped my changes from {~water_change_volume} to {water_change_volume} and the pH is still {measured_ph}
  Nothing in there but {fish_owned=one grumpy betta}
  If they're {~money} each I'll have {quantity}.
empty: |
  my dentist has {~fish_owned} in the waiting room
  I'd never buy {~fish_wanted}
  your reviews average {~decimal}
  I've rung {~count} times today
  that {~tank_volume} display in your window is stunning
  haven't tested the pH
  why is the glass going green?
  do you stock live plants
