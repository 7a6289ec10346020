slots:
  plan:
    values: vegetarian | family | low carb | vegan | pescatarian | high protein | quick and easy | classic | keto | calorie smart | Mediterranean | dairy free
    questions: |
      Which plan would you like?
      Box type?
      What style of eating suits you?
      Choose a menu.
      Plan
      Which of our boxes shall we sign you up to?
      What meal plan does the household want?
    phrases: |
      the {} box
      on the {} plan
      {} menu
      keep it {}
    replies: |
      {} sounds like us
      let's try {}
  servings:
    maker: count
    questions: |
      How many people are you cooking for?
      Servings per meal?
      How many mouths to feed?
      Enter the portions for each recipe.
      Household size
      How many sit down to dinner?
      How many should each dish serve?
    phrases: |
      for {} people
      {} portions each
      feeding {}
      there are {} of us
    replies: |
      {} of us
      usually {} at the table
  meals_per_week:
    maker: count
    questions: |
      How many meals a week?
      Recipes per box?
      On how many nights will you cook?
      Enter the number of dinners.
      Weekly meals
      How many different dishes should we pack?
      How many recipes does the customer want each week?
    phrases: |
      {} meals a week
      {} recipes
      covering {} nights
      with {} dinners per box
    replies: |
      {} nights is plenty
      start with {}
  recipe_added:
    values: chicken katsu | mushroom risotto | fish tacos | lamb kofta | pad thai | chana masala | beef stroganoff | miso salmon | halloumi burger | shakshuka | sausage traybake | prawn linguine | bean chilli
    questions: |
      Which recipe do you want to add?
      Dish to include?
      What would you like to cook?
      Name the meal to put in your box.
      Recipe added
      Which dish should come as the replacement?
      What is going into the order?
    phrases: |
      add the {}
      put {} in
      I'd like the {}
      swapping in {}
    replies: |
      the {} looks good
      give us {}
  recipe_removed:
    values: cottage pie | tofu stir fry | fish tacos | pork ramen | lentil dal | mushroom risotto | cod gratin | jerk chicken | stuffed peppers | gnocchi bake | pad thai | lamb tagine
    questions: |
      Which recipe should we take out?
      Dish to remove?
      What don't you want in this box?
      Name the meal to drop.
      Recipe removed
      Which dish are you swapping away?
      What is coming off the order?
    phrases: |
      remove the {}
      take {} out
      without the {}
      ditch the {}
    replies: |
      lose the {}
      {}, nobody eats it
  delivery_day:
    maker: weekday
    questions: |
      Which day should the box arrive?
      Delivery day?
      When in the week are you home for it?
      Pick your drop-off day.
      Day of delivery
      What day suits you for the courier?
      On which weekday does the customer receive the kit?
    phrases: |
      delivered on {}
      arriving {}
      {} drop-off
      bring it on {}
    replies: |
      I'm home on {}
      {} works best
  missing_item:
    values: garlic | coconut milk | spice mix | lime | recipe card | feta | stock cube | spring onions | soy sauce | basmati rice | sour cream | ginger | breadcrumbs
    many: true
    questions: |
      What was missing from your box?
      Missing ingredient?
      Which item didn't arrive?
      Tell us what we forgot to pack.
      Item not received
      What couldn't you find in the bag?
      What is the customer short of?
    phrases: |
      you forgot the {}
      last box had no {}
      the {} never came
      I'm missing the {}
    replies: |
      couldn't find the {}
      no sign of the {}
openers: |
  I want to sort out my recipe box
  help with my meal kit
  Can I edit my next order?
  thinking about your dinner boxes
  hello, it's about my food subscription
messages: |
  {meals_per_week} meals for {servings} people
  there's {servings} of us and we'd cook {meals_per_week} nights
  how much is the {plan} box with {servings} portions and {meals_per_week} recipes
  {meals_per_week} dinners, each serving {servings}, every {delivery_day}
  [swap|trade] the {recipe_removed} for the {recipe_added}
  {recipe_added} instead of {recipe_removed} in my next box
  {recipe_removed} out, {recipe_added} in
  The kids begged for {recipe_added}. You can take off the {recipe_removed} to make room.
  is it too late to get the {recipe_added}
  why is {recipe_removed} in my basket, get rid of it
  my in-laws are staying so we'll be {servings}
  we can only manage {meals_per_week} recipes a week
  move delivery from {~weekday} to {delivery_day}
  going {plan}, so no more {~plan} boxes
  cut it from {~count} meals to {meals_per_week}
  found the {~missing_item} after all, it's the {missing_item} you left out
  can't do {~weekday}, {delivery_day} is ok
  started cooking the {~recipe_added} and there's no {missing_item}!
  I rang on {~weekday} about the {missing_item} not being packed
  after {~count} boxes I'd like to try the {plan} plan
  {plan}, serves {servings}, {delivery_day}
  missing {missing_item}
  Box came warm. Also no {missing_item}. Honestly not good enough for the price.
  would {delivery_day} delivery be possible in my area
  got two lots of {~missing_item} and zero {missing_item}
  I'd like a menu that's {plan=mostly plant based} for {servings}
empty: |
  how do I recycle the ice packs
  the {~recipe_added} last month was lovely
  I've referred {~count} friends, where's my reward
  can I skip a week
  is your helpline open on {~weekday}
  how long does the {~missing_item} keep
  do I need any special pans
  why was I charged {~money}
