slots:
  date:
    maker: date
    questions: |
      Which day would you like to come for tea?
      Date?
      Please choose a date.
      What day is the table for?
      Reservation date
      On which date may we welcome you?
      What day is the party dining?
      For what day?
    phrases: |
      on {}
      for {}
      coming in {}
      {} if you can
      the day is {}
    replies: |
      {} would be perfect
      we'd thought {}
      is {} doable
  sitting:
    maker: time
    questions: |
      Which sitting would you like?
      Time?
      Tell me what time you'll arrive.
      What time shall we lay the table for?
      Sitting time
      At what time would you care to take tea?
      What time are the guests due?
      For what time?
    phrases: |
      at {}
      the {} sitting
      arriving {}
      seated by {}
      about {}
    replies: |
      {} please
      shall we say {}
      the {} sitting suits
  adults:
    maker: count
    questions: |
      How many adults?
      Adults
      How many grown-ups are coming?
      Enter the number of adult teas.
      How many adults are in the party?
      Number of over-18s?
      May I ask how many adults will be dining?
      How many at the adult price?
    phrases: |
      {} adults
      for {} grown-ups
      {} adult teas
      with {} ladies
      adults: {}
    replies: |
      {} of us adults
      {} with me
      there'll be {}
  children:
    maker: count
    questions: |
      How many children?
      Kids
      How many little ones are coming?
      Enter the number of children's teas.
      How many children are in the party?
      Number of under-12s?
      May I ask how many youngsters will join you?
      How many at the child price?
    phrases: |
      {} [children|kids]
      with {} little ones
      {} children's teas
      bringing {} grandchildren
      kids: {}
    replies: |
      {} small ones
      just my {}
      {}, all well behaved
  tea:
    values: Earl Grey | Darjeeling | Assam | jasmine | peppermint | rooibos | lapsang souchong | English breakfast | chamomile | masala chai | oolong | sencha | Ceylon | lemon and ginger | white peony | Lady Grey
    many: true
    questions: |
      Which tea would you like?
      Blend?
      Choose from our tea list.
      What shall we put in the pot?
      Tea choice
      Which teas do the guests prefer?
      What would you like us to brew?
      What are you drinking?
    phrases: |
      with a pot of {}
      we'll drink {}
      {} to drink
      serve {}
      {} for the tea
    replies: |
      a pot of {}
      {}, no milk
      I always have {}
  diet:
    values: vegan | vegetarian | gluten free | dairy free | halal | kosher | nut free | pescatarian | egg free | low sugar | Jain | coeliac | lactose intolerant | soy free | diabetic
    questions: |
      What dietary needs should we know about?
      Dietary requirements
      Tell me about any special diet.
      Which diet should the kitchen cater for?
      Diet?
      What restrictions do the guests have?
      How should we adapt the sandwiches and cakes?
      Which special menu do you need?
    phrases: |
      my friend is {}
      all {} please
      we need the {} menu
      with {} options
      suitable for someone {}
    replies: |
      mum's {}
      {} for everyone
      only that I'm {}
  occasion:
    values: birthday | baby shower | anniversary | hen do | retirement | graduation | engagement | bridal shower | reunion | christening | leaving do | promotion | book club meeting | kitty party | farewell
    questions: |
      What's the occasion?
      Occasion
      What are you celebrating?
      Tell us what the tea is in aid of.
      What event is the party marking?
      Celebration type?
      May I ask what brings you in?
      What should the cake plaque celebrate?
    phrases: |
      for a {}
      it's a {}
      celebrating a {}
      to mark my sister's {}
      as a {} treat
    replies: |
      it's my friend's {}
      a surprise {}
      our {}
openers: |
  I'd like to book afternoon tea
  can we reserve high tea
  table for cream tea please
  I need to alter my tea reservation
  [hello|hi], got a voucher for tea and scones
  please cancel our tea
  do you have a table in the tea room
  checking on my booking
messages: |
  {adults} adults and {children} children on {date}
  {children} kids, {adults} grown-ups, {sitting}
  tea for {adults} ladies plus {children} little ones, it's a {occasion}
  we're bringing {children} children so with {adults} adults is that a big table?
  {adults} full price and {children} off the kids' menu
  adults {adults} children {children} {date} {sitting}
  how much for {children} child teas and {adults} adult ones
  {adults} mums with {children} toddlers, all {diet}
  my booking should be {adults} adults, {children} kids, can you check
  children will be {children} and elders {adults}, kindly reserve for {date}
  cancel the {sitting} table for {adults} adults and {children} youngsters
  squash for the {children} kids and {tea} for the {adults} adults
  {children} is the number of children, {adults} the adults
  {adults} adults, no kids, at {sitting}
  can I add {children} children to our table on {date}
  just {adults} grown-ups for a {occasion}
  have you got high chairs for {children} babies
  {adults} adult teas, {diet} please
  the {children} grandchildren are {diet}
  move our sitting from {~time} to {sitting}
  {date} not {~date}, sorry
  {tea} instead of {~tea}
  she's {diet}, not {~diet}
  it was {~count} adults but now it's {adults}
  it's a {occasion}, your card said {~occasion}
  can't manage {~date} so let's do {date} at {sitting}
  gran turns {~age} and we'd like a {occasion} tea on {date}
  our show starts at {~time} so tea at {sitting} please
  my voucher runs out {~date}, can we come {date}
  had the {~tea} last time, I'll try {tea}
  {~first_name} is {diet}, can you cater for that
  is the {~money} menu on for {date}
  {occasion}, {date}, {sitting}
  {diet} tea {date}
  {tea} pls
  I'm organising a {occasion} for a colleague. She's {diet}. Would {date} be possible?
  So sorry, we've all got colds. Please cancel {date} at {sitting}.
  We came years ago and loved it. Could we have the window at {sitting}? And {tea} as before.
  is my table for {date} confirmed
  {sitting} is the earliest we could get to you, so that one
  could you decorate for a {occasion}
  have the {tea} ready for {sitting}
  do the scones come {diet}? I need them to
  we're booked at {sitting} and might be a touch late
  please note {diet} on the {occasion} booking
empty: |
  jam or cream first?
  is it {~money} with champagne
  do we get the table for {~short_duration}
  we came {~past_date} and the scones were dry
  I can't stand {~tea}
  is there a dress code
  nobody is {~diet} after all
  have you been serving since {~year}
  can we box up leftovers
  is service {~percent}
  {~first_name} recommended you
  one of my vouchers has expired
  not {~date}, I'll check with the others
  is table {~count} near the piano
