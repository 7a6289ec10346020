slots:
  quantity:
    maker: decimal
    questions: |
      How much do you want to convert?
      Quantity
      What's the figure?
      Enter the value.
      Which number am I converting?
      What amount are you starting with?
      Input value?
    phrases: |
      the value is {}
      for a quantity of {}
      my reading is {}
      {} is the figure
    replies: |
      it says {}
      about {}
  from_unit:
    values: miles | kg | ounces | cups | Fahrenheit | inches | litres | stone | square feet | knots | tablespoons | psi | acres | fluid ounces | grams
    questions: |
      Which unit are you converting from?
      Source unit
      What is it measured in now?
      Name the original unit.
      What unit do you have?
      In which unit is your figure given?
      From what?
    phrases: |
      from {}
      given in {}
      it's currently in {}
      out of {}
    replies: |
      mine is in {}
      the label uses {}
  to_unit:
    values: kilometres | pounds | grams | ml | Celsius | cm | pints | square metres | mph | teaspoons | bar | hectares | inches | cups | miles
    questions: |
      Which unit do you want the answer in?
      Target unit
      Convert to what?
      Name the unit you need.
      What should the result be expressed in?
      Which unit shall I output?
      Into?
    phrases: |
      [to|into] {}
      with the answer in {}
      expressed as {}
      I need {} out
    replies: |
      make it {}
      {} would be handiest
  places:
    maker: count
    questions: |
      How many decimal places?
      Precision
      How many digits after the point?
      Set the rounding.
      To how many places shall I round?
      How precise should the result be?
      Decimals?
    phrases: |
      to {} decimal places
      rounded to {} places
      {} dp
      with {} digits after the point
    replies: |
      {} is precise enough
      keep {}
  substance:
    values: flour | brown sugar | butter | water | olive oil | honey | diesel | rice | cocoa powder | gravel | whole milk | rolled oats | wet sand
    questions: |
      What are you measuring?
      Ingredient
      Which material is it?
      Name the substance.
      What stuff is this, so I can get the density?
      Which ingredient should I assume?
      Material?
    phrases: |
      for {}
      I'm measuring {}
      using the density of {}
      the stuff is {}
    replies: |
      it's {}
      plain old {}
  label:
    values: Cake maths | tyre check | Marathon pace | oven temps | Patio job | lab 3 | Baby weight | fuel log | Curtain sizes | homework | Bread base | Fish tank
    questions: |
      What should I save it as?
      Shortcut name
      Give this conversion a label.
      What do you want the favourite called?
      Under what title shall I keep it?
      Name the preset.
      Saved label?
    phrases: |
      save it as {}
      labelled {}
      call the shortcut {}
      bookmark it under {}
    replies: |
      call it {}
      {} so I can find it
  recipient:
    maker: first_name
    questions: |
      Who should get the result?
      Send to
      Who do I text the answer to?
      Name the recipient.
      With whom would you like it shared?
      Who needs the figure?
      Forward to whom?
    phrases: |
      and text it to {}
      send {} the result
      {} needs the answer
      copy to {}
    replies: |
      pass it to {}
      {} asked for it
openers: |
  Convert something for me
  do a conversion
  switch some units
  work out a measurement
  open the converter
messages: |
  convert {quantity} {from_unit} [to|into] {to_unit}
  how many {to_unit} in {quantity} {from_unit}?
  {quantity:number} {from_unit} is what in {to_unit}
  give me {to_unit} for {quantity:count} {from_unit} of {substance}
  {to_unit} please, my figure is in {from_unit}
  The recipe wants {quantity} {from_unit} of {substance}. I only understand {to_unit}. Help.
  go from {from_unit} to {to_unit} and save that as {label}
  round to {places} places when you turn {quantity} {from_unit} into {to_unit}
  tell {recipient} how many {to_unit} make {quantity} {from_unit}
  now show it in {to_unit}
  what else can {quantity} {from_unit} be written as
  the gauge reads in {from_unit}
  {to_unit} is what I want to end up with
  not {~to_unit}, I asked for {to_unit}
  sorry the value's {quantity}, not {~decimal}
  use {substance} instead of {~substance}
  rename the shortcut from {~label} to {label}
  {~first_name} measured it, send the answer to {recipient}
  I've asked {~count} times, show {places} decimals
  baking for {~count} people and weighing {substance}
  {quantity} {from_unit} {to_unit}
  {substance}, {places} dp
  That's handy. Keep it under {label} and message it to {recipient}.
  My teacher is fussy. Kindly give {places} digits after the point.
  run my {label} preset with {quantity}
  {recipient} is waiting, forward it
empty: |
  do you do currencies?
  {~first_name} thinks you got it wrong
  I've used this {~count} times today
  who invented the metric system
  clear the history
  haven't done maths since {~year}
  don't round it
  is this on version {~decimal} yet
