slots:
  dish:
    values: lasagne | curry | banana bread | fried rice | shepherd's pie | soup | tacos | pad thai | biryani | pancakes | mac and cheese | risotto | stir fry | birthday cake | ramen | salad | masala dosa | chilli con carne | quiche | toad in the hole | brownies | paella
    questions: |
      What do you want to cook?
      Dish?
      Which recipe shall I look up?
      Name the meal.
      What are you in the mood for?
      Recipe for
      What is the user hoping to make?
      Tell me what you'd like to end up on the plate.
    phrases: |
      for {}
      I fancy {}
      to make {}
      some kind of {}
      {} ideally
    replies: |
      I'm craving {}
      maybe {}?
      a decent {}
  include:
    values: chicken | spinach | chickpeas | sweet potato | eggs | paneer | mushrooms | salmon | leeks | ground beef | tofu | feta | courgettes | red lentils | bacon | tinned tomatoes | coconut milk | apples | prawns | garlic
    many: true
    questions: |
      What ingredients do you want to use?
      What's in the fridge?
      Must include?
      List what you have.
      Is there anything you'd like to use up, and what?
      Ingredients on hand
      What should the recipe contain?
      Which foods does the user want in it?
    phrases: |
      [with|using] {}
      that uses up {}
      I've got {}
      must contain {}
      based on {}
    replies: |
      there's some {}
      only {} I'm afraid
      {} needs eating
  exclude:
    values: nuts | dairy | gluten | onions | eggs | shellfish | coriander | mushrooms | pork | garlic | soy | olives | sesame seeds | blue cheese | refined sugar | bacon | peanut butter | raisins | tofu | spinach
    many: true
    questions: |
      What should I leave out?
      Ingredients to avoid?
      What can't you eat?
      Name any allergens.
      Which foods would you rather not see in the results?
      Exclude
      What does the user dislike?
      What must the recipe be free of?
    phrases: |
      without {}
      no {}
      I'm allergic to {}
      [skip|hold] the {}
      {} is off limits
    replies: |
      can't stand {}
      anything but {}
      {} makes me ill
  adults:
    maker: count
    questions: |
      How many adults are eating?
      Adult portions?
      Number of grown-ups
      Tell me how many full-size servings.
      For how many adults should I scale it?
      Not counting kids, how many at the table?
      Adults
      How many grown people is the user feeding?
    phrases: |
      for {} adults
      {} grown-ups eating
      {} adult portions
      feeding {} hungry adults
      adults {}
    replies: |
      {} of us
      {} including me
      probably {}
  children:
    maker: count
    questions: |
      How many children are eating?
      Kids' portions?
      Number of children
      Tell me how many little ones.
      How many child-size servings would you like?
      Kids
      How many youngsters is the user feeding?
      And the under-twelves, how many?
    phrases: |
      for {} [kids|children]
      plus {} little ones
      {} child portions
      {} toddlers eating
      kids {}
    replies: |
      {} fussy ones
      just the {}
      {} if the cousins come
  max_time:
    maker: short_duration
    questions: |
      How long have you got?
      Maximum cooking time?
      How quickly must it be ready?
      Give me a time limit.
      How much time are you willing to spend in the kitchen?
      Ready within
      What's the longest it may take?
      Time available?
    phrases: |
      ready in {}
      under {}
      I only have {}
      {} tops
      taking no more than {}
    replies: |
      {} at a push
      I can spare {}
      less than {}
  collection:
    values: Weeknight Winners | comfort food | Baking | Nan's Favourites | cheap and cheerful | Meal Prep | to try | Diwali Feast | lunchbox ideas | Keepers | Sunday best | Date Night Dinners | freezer | Healthy-ish | things the family will eat | Camping | party nibbles | One Pot Wonders | treats | Christmas | lazy suppers | Student Survival | brunch | Show Off Food | rainy days | Picnic | better than takeaway | Slow Cooker | experiments | Taste of Home | potluck | Summer Grill | make again | My Little Black Book | staples
    questions: |
      Which collection should I save it to?
      Cookbook name?
      What do you want the folder called?
      Give the collection a label.
      Where would you like this recipe kept?
      Save under
      What is the title of the user's recipe board?
      How shall I tag it?
    phrases: |
      save it [to|under] {}
      for my {} collection
      in a folder [called|named] {}
      [label|tag] it {}
      then pin it to "{}"
    replies: |
      pop it in {}
      a new one called {}
      {}, same as the others
openers: |
  find me a recipe
  what can I cook
  need dinner ideas
  Suggest something tasty please
  look up something to make
  I'm starving, help
  show me some recipes
  kindly share a nice preparation
messages: |
  how do I make {dish}
  find {dish} with {include} but no {exclude}
  no {exclude} please, and work in the {include}
  scale the {dish} for {adults} adults and {children} kids
  {children} children and {adults} grown-ups to feed in {max_time}
  I love {include} and hate {exclude}, surprise me
  {exclude} is out, {include} is in
  what can I do with {include} that doesn't need {exclude}?
  there's {adults} of us plus {children} little ones
  kids will be {children}, adults will be {adults}, suggest accordingly
  ran out of {exclude} but there's plenty of {include}
  swap the {exclude} for {include} in that {dish}
  use {include} in place of {exclude}
  portions for {children} toddlers and {adults} parents, nothing with {exclude}
  {include} yes, {exclude} never
  show {dish} recipes minus the {exclude}
  {include} about to go off, ideas?
  party food for {children} kids
  I'm hosting {adults} adults and want to do {dish}
  filter out anything containing {exclude}
  build me a meal around {include} in under {max_time}
  my partner can't have {exclude}
  forget the {~dish}, let's do {dish}
  make that {adults} adults, not {~count}
  I don't have {~short_duration}, I have {max_time}
  move it from {~collection} to {collection}
  {children} kids now rather than {~count}
  I asked for {dish} and you gave me {~dish}
  rename the folder {collection} instead of {~collection}
  we had {~dish} {~past_date} so find me {dish}
  {~first_name} is coming round and is allergic to {exclude}
  my {~age} year old wants {dish}
  had amazing {dish} in {~city}, get me a recipe
  the last one took {~short_duration}, keep it to {max_time}
  I've saved {~count} already, add this to {collection} too
  {dish} no {exclude} {max_time}
  {adults} adults {children} kids {dish}
  {include}, quick, {max_time} max
  save to {collection}
  That looks lovely. Start a cookbook called {collection} and put it in there.
  Just got in and I'm shattered. There's {include} and not much else. What takes {max_time}?
  Find the best rated {dish}. Bookmark it and label it {collection}.
  School's doing a bake day. It's for {children} children and they've banned {exclude}.
  I never find anything again. Make a board named {collection} for my {dish} recipes.
  open {collection} and pick something I can do in {max_time}
empty: |
  switch to metric
  what does blanch mean
  my oven's from {~year}, will it matter
  {~first_name} says your recipes are too salty
  why has this only got {~count} stars
  anything but {~dish} again
  can I print these
  the advert went on for {~short_duration}
  read the next step
  how many collections can I have
  is the subscription {~money}
  show the instructions in {~language}
  I burnt everything {~past_date}
  what's that flat pan called
