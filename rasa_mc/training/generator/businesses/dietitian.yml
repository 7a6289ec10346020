slots:
  current_weight:
    maker: weight
    questions: |
      What do you weigh now?
      Current weight
      What did the scales say this morning?
      Enter your starting weight.
      How heavy is the client at present?
      Weight today?
      If you don't mind sharing, what's your latest weigh-in?
    phrases: |
      I [weigh|am currently] {}
      starting from {}
      the scales say {}
      {} at the moment
    replies: |
      about {}, sadly
      {} last I checked
  target_weight:
    maker: weight
    questions: |
      What weight are you aiming for?
      Goal weight
      Where would you like to end up?
      Set your target.
      What does the client hope to weigh?
      Ideal weight?
      Which figure on the scales would make you happy?
    phrases: |
      aiming for {}
      I want to [reach|get to] {}
      {} is the goal
      with a target of {}
    replies: |
      {} would be lovely
      somewhere near {}
  avoid:
    values: gluten | dairy | peanuts | shellfish | eggs | soy | onions | red meat | mushrooms | sesame | pork | garlic | lactose
    many: true
    questions: |
      Which foods can't you eat?
      Exclusions
      Any allergies or intolerances?
      List what to leave out.
      What must the client avoid?
      Off the menu?
      Is there anything your plan should never contain?
    phrases: |
      no {}
      I [can't eat|react to] {}
      leave out {}
      {} must go
    replies: |
      {}, unfortunately
      I steer clear of {}
  keep:
    values: pasta | chocolate | rice | cheese | coffee | curry | bananas | sourdough | chapatis | salmon | potatoes | ice cream | dosa
    many: true
    questions: |
      Which foods do you want to keep?
      Favourite foods
      What couldn't you give up?
      Name what you love eating.
      What does the client enjoy most?
      Must-haves?
      Is there something you'd like me to work into the menu?
    phrases: |
      I [love|adore] {}
      keep {} in
      I won't give up {}
      with room for {}
    replies: |
      {}, no question
      got to have my {}
  condition:
    values: type 2 diabetes | IBS | high cholesterol | PCOS | anaemia | gout | acid reflux | kidney disease | fatty liver | Crohn's | hypertension | an underactive thyroid
    questions: |
      What condition are you managing?
      Diagnosis
      Is there a medical reason for the referral?
      State your health issue.
      What has the client been diagnosed with?
      Medical history?
      Please tell me of any illness the diet should address.
    phrases: |
      I have {}
      diagnosed with {}
      to [manage|help with] {}
      because of {}
    replies: |
      the doctor says {}
      {}, for years
  diet:
    values: Mediterranean | low FODMAP | keto | vegan | DASH | high protein | low carb | pescatarian | paleo | plant based | low sodium | Jain
    questions: |
      Which diet would you like to follow?
      Eating style
      What sort of plan appeals?
      Choose an approach.
      What regimen is the client after?
      Plan type?
      How would you describe the way you want to eat?
    phrases: |
      on a {} plan
      I want to [go|try] {}
      following {} rules
      with {} menus
    replies: |
      {} sounds good
      let's go {}
  calories:
    maker: number
    questions: |
      What's your daily calorie allowance?
      Kcal per day
      How many calories should the plan provide?
      Set an energy budget.
      What intake is the client working to?
      Calories?
      Roughly how much energy a day are we planning for?
    phrases: |
      {} calories a day
      capped at {} kcal
      daily intake of {}
      [around|under] {} cals
    replies: |
      {} or thereabouts
      my app says {}
openers: |
  I need help with my eating
  can I talk to a dietitian
  looking for a meal plan
  my doctor sent me about nutrition
  want to sort my diet out
messages: |
  I'm {current_weight} and want to be {target_weight}
  is {target_weight} realistic for someone who's {current_weight}?
  {target_weight} goal, {current_weight} now
  take away {avoid} but don't you dare touch my {keep}
  I live on {keep} and come out in hives from {avoid}
  yes to {keep}, no to {avoid}, {diet} if possible
  from {current_weight} to {target_weight} on {calories} calories, doable?
  stuck at {current_weight} whatever I do
  I'd love to see {target_weight} by the wedding
  {avoid} can put me in hospital
  can I still have {keep} with {condition}?
  {~diet} made me miserable, let's try {diet}
  turns out it's {condition}, not {~condition}
  make it {calories} kcal instead of {~calories}
  I'm ok with {~avoid} after all, the culprit is {avoid}
  forget {~weight}, I'll settle for {target_weight}
  I was {~weight} at uni and I'm {current_weight} today
  my sister swears by {~diet} but I fancy {diet}
  I walk {~number} steps and eat {calories} calories daily
  {diet}, {calories} kcal, no {avoid}
  {condition} meal plan pls
  Bloods came back {~past_date}. Apparently I've got {condition}. No idea what to cook now!
  Hello madam, my weight is {current_weight}. I am suffering from {condition}. Please suggest a {diet} chart.
  {keep} is my one joy so plan around it
  I'd like something {diet=mostly vegetarian}
  {condition} is why I was referred
empty: |
  is a consult {~money}?
  my friend lost {~weight} with you
  do I keep a food diary
  have you really had {~number} clients
  I don't have {~condition}
  what does {~diet} even mean
  are video calls possible
  I'm busy until {~time}
