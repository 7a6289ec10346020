slots:
  occasion:
    values: wedding | birthday party | wake | office lunch | christening | retirement do | baby shower | product launch | graduation party | anniversary dinner | bar mitzvah | Diwali party | housewarming | charity gala | engagement party | family reunion | board meeting
    questions: |
      What's the occasion?
      Event type?
      What kind of function are we catering?
      Tell us what you're hosting.
      Occasion
      What is the client celebrating or marking?
      May I ask what the gathering is for?
      What sort of do is it?
    phrases: |
      for [a|our] {}
      it's a {}
      we're [hosting|throwing] a {}
      the event is my sister's {}
      {} is the occasion
    replies: |
      a small {}
      it's my parents' {}
      just a {}, nothing fancy
  event_date:
    maker: date
    questions: |
      When is your event?
      Event date?
      On which day do you need the food?
      Give the date of the function.
      Date required
      What day should we put in the kitchen diary?
      When is the client's party?
      Could you tell me when it's all happening?
    phrases: |
      on {}
      the big day is {}
      it's happening {}
      {} is the date
      food needed for {}
    replies: |
      we've got the hall on {}
      {}, short notice I know
      it's set for {}
  adults:
    maker: number
    questions: |
      How many adults are we feeding?
      Adult guests?
      How many grown-ups will attend?
      Enter the number of full-size meals.
      Adults
      Leaving out children, how many are coming?
      What's the client's adult headcount?
      How many over-18s do you expect?
    phrases: |
      {} adults
      for {} grown-ups
      adult headcount {}
      {} adult meals
      adults come to {}
    replies: |
      about {} of them
      {} have said yes
      {} not counting kids
  children:
    maker: count
    questions: |
      How many children will be eating?
      Kids?
      How many child portions do you need?
      Enter the number of young guests.
      Children
      How many little ones should we cook for?
      What number of under-12s is the client expecting?
      And how many youngsters are coming?
    phrases: |
      {} [kids|children]
      plus {} little ones
      {} child portions
      children number {}
      kids' meals for {}
    replies: |
      only {}
      {}, all fussy eaters
      {} at the kids' table
  menu:
    values: finger buffet | hog roast | canapes | barbecue | afternoon tea | taco bar | biryani | sandwich platters | sushi | mezze | wood-fired pizza | grazing table | paella | chaat counter | roast dinner | cheese board | dessert table | dim sum
    many: true
    questions: |
      What food would you like?
      Menu?
      What shall we serve your guests?
      Pick the dishes or spread you want.
      Menu choice
      What has the host chosen to eat?
      Do you have a style of food in mind?
      What do you fancy us cooking?
    phrases: |
      we'd like the {}
      serving {}
      {} for the food
      [thinking|leaning towards] {}
      with {} on the menu
    replies: |
      the {} sounds lovely
      let's go with {}
      {}, keep it simple
  allergens:
    values: peanuts | gluten | dairy | shellfish | eggs | soy | sesame | tree nuts | pork | mustard | celery | onion | garlic | mushrooms | lactose | beef | strawberries
    many: true
    questions: |
      Are there ingredients we must avoid?
      Allergies?
      What can't your guests eat?
      List anything to leave out.
      Allergens
      Does anyone have an intolerance, and to what?
      What should the chef keep out of the food?
      Which foods are off limits?
    phrases: |
      no {} [please|at all]
      a guest is allergic to {}
      leave out {}
      {} must be avoided
      free from {}
    replies: |
      my nephew reacts to {}
      just {}
      {}, and it's serious
  setup_time:
    maker: time
    questions: |
      What time can our team arrive to set up?
      Access time?
      When can we get into the venue?
      Tell us when to start unloading.
      Set-up from
      At what hour should the caterers turn up?
      When will the kitchen be open to our staff?
      What time do you want the van there?
    phrases: |
      set up from {}
      your team can [arrive|get in] at {}
      {} for unloading
      venue access is {}
      have the van there by {}
    replies: |
      caretaker opens up at {}
      come at {}
      any time from {}
  serving_time:
    maker: time
    questions: |
      What time should the food be served?
      Serving time?
      When do you want to eat?
      Tell us when the meal begins.
      Service at
      At what hour will guests sit down?
      When does the host want plates going out?
      What time shall we start dishing up?
    phrases: |
      [eating|serving] at {}
      food out at {}
      {} for the meal
      guests sit down at {}
      dish up at {}
    replies: |
      {}, straight after the speeches
      we'd like to eat about {}
      {} on the dot
openers: |
  I need a caterer
  can you do food for an event
  [hi|hello], after a catering quote
  We require catering services for a function
  got a crowd to feed, help
  do y'all cater?
  I'd like to talk about food for a get-together
  looking for someone to do the cooking
messages: |
  {adults} adults and {children} kids for a {occasion}
  {children} children coming along with {adults} grown-ups
  kids {children}, adults {adults}, what would the {menu} cost?
  can you feed {adults} adults on {event_date}? there'll be {children} little ones too
  {children} small portions and {adults} full size please
  final numbers are in, grown-ups {adults} and under-12s {children}
  apart from the {children} toddlers it's {adults} guests
  arrive at {setup_time} and serve at {serving_time}
  we eat at {serving_time} so be there for {setup_time}
  {setup_time} is when you can get in, {serving_time} is when we want food
  is {setup_time} early enough to set up for a {serving_time} meal?
  {menu} out by {serving_time}, kitchen's yours from {setup_time}
  Dinner to commence at {serving_time}, your staff may report at {setup_time}
  on {event_date} unload at {setup_time}, plates down {serving_time}
  {serving_time} service, {setup_time} access, no {allergens}
  adults only, {adults} of them
  could you do something plain for the {children} kids
  hall won't let you in before {setup_time}
  everyone will be starving by {serving_time} so serve then
  our {occasion} has {adults} adults on the list
  is {serving_time} too late to serve the {menu}?
  {children} of the guests are children
  swap the {~menu} for {menu}
  it's {adults} adults now, not {~number}
  {occasion} has moved from {~date} to {event_date}
  serve at {serving_time} instead of {~time}
  {~allergens} is fine, it's {allergens} she can't have
  it isn't a {~occasion}, it's a {occasion}
  can't give you access at {~time}, so come at {setup_time}
  ceremony's at {~time} and we'd eat at {serving_time}
  invited {~number} but {adults} adults are coming
  you did my friend's {~occasion} and I want you for our {occasion}
  I'll pay the deposit {~date}, event itself is {event_date}
  {~count} tables, {children} children, and nothing with {allergens}
  had the {~menu} last year so {menu} this time
  {occasion} {event_date} {adults} adults
  {menu}, no {allergens}
  setup {setup_time} food {serving_time}
  quote pls {adults} adults {children} kids {menu}
  Our caterer has just pulled out. The {occasion} is on {event_date}. Please tell me you're free!
  This is important. My son is severely allergic to {allergens}. Can the {menu} be made safely?
  We're planning a {occasion} in the garden. I'd love {menu=something Caribbean}. Around {adults} adults.
  You were late last time. Be there at {setup_time} on {event_date}, no excuses.
  Namaste, there is a {occasion} at our residence. Food should be strictly without {allergens}.
  {event_date}, are you available?
empty: |
  do you bring plates and cutlery
  is the deposit {~percent}?
  can I come for a tasting on {~date}
  is your office open till {~time}
  we don't want the {~menu}
  nobody has any allergies
  is it true you once fed {~number} people
  do kids eat half price
  my cousin used you for her {~occasion}
  would {~count} waiters cost extra
  RSVPs aren't back yet
  is corkage still {~money}
  where do you buy your {~allergens}? just curious
  the band finishes at {~time}
