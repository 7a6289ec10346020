slots:
  crop:
    values: winter wheat | oilseed rape | potatoes | maize | soybeans | spring barley | sugar beet | cotton | onions | alfalfa | vines | field beans
    questions: |
      Which crop needs spraying?
      What is growing in the field to be treated?
      Crop
      Name the crop to treat.
      Plant to which the product is applied
      What are you hoping to harvest there?
      What will our booms be passing over?
      Target crop
    phrases: |
      spray the {}
      the {} could do with a pass
      we've drilled it with {}
      over our {}
      the field is in {}
    replies: |
      it's all {}
      {} this season
  neighbouring_crop:
    values: organic wheat | strawberries | potatoes | maize | soybeans | hops | sugar beet | cotton | lettuce | apple trees | vines | tomatoes
    questions: |
      What grows next door?
      Which adjacent crop could be hit by drift?
      Neighbouring crop
      Name the planting beside the treated field.
      Crop that borders the area and must not be sprayed
      What lies beyond the boundary?
      What might suffer if a breeze gets up?
      Drift risk to?
    phrases: |
      the neighbour has {}
      {} just over the hedge
      keep the drift off the {}
      it backs onto {}
      with {} downwind
    replies: |
      someone else's {}
      {} on the far side
  pest:
    values: aphids | blackgrass | blight | yellow rust | flea beetle | wild oats | armyworm | powdery mildew | thistles | septoria | pigweed | spider mites
    many: true
    questions: |
      What pest or disease are we treating?
      What are you trying to control?
      Pest
      Identify the weed, insect or fungus.
      Organism against which the spray is directed
      What is hurting your yield?
      What do you want dead?
      Infestation
    phrases: |
      it's riddled with {}
      to knock back the {}
      {} showing everywhere
      scouting turned up {}
      against {}
    replies: |
      a bad dose of {}
      {} again
  field_area:
    values: 40 acres | 12 hectares | 7.5 ha | 160 ac | ninety acres | 300ha | a quarter section | 22 acres | two hectares | 1,200 acres | 65 ha | half a hectare
    questions: |
      How big an area needs treating?
      What's the acreage to spray?
      Area
      Enter the size of the block.
      Extent of land to be treated
      How much ground are we talking about?
      On what scale is this job?
      Hectarage
    phrases: |
      {} to cover
      the block is {}
      across {}
      it maps at {}
      roughly {} of it
    replies: |
      {} with the headlands
      a shade over {}
  last_sprayed:
    maker: day_of_month
    questions: |
      When was it last sprayed?
      What date was the previous application?
      Last treated
      Give the date of the most recent pass.
      Date on which the field previously received a product
      What's the latest entry in your chemical log?
      How far back did anyone dose it?
      Previous spray date
    phrases: |
      last sprayed on {}
      it had a dose on {}
      {} was the previous pass
      untouched since {}
      we did it ourselves on {}
    replies: |
      my records say {}
      back on {}
  spray_date:
    maker: date
    questions: |
      When do you want it sprayed?
      What date shall we book?
      Booking date
      Pick a day for the next application.
      Date on which the treatment is to be carried out
      When should our rig roll up?
      Where in the diary do we put you?
      Next spray date
    phrases: |
      come out {}
      book it for {}
      {} for the next pass
      I want it done {}
      pencil us in for {}
    replies: |
      {} if it stays dry
      let's try {}
  water_rate:
    values: 200 l/ha | 100 litres per hectare | 15 gpa | 10 gallons an acre | 150L/ha | 5 GPA | 80 l/ha | 20 gal/ac | 300 litres a hectare | 120 lph | 2 gal per acre | 400 L/ha
    questions: |
      What water rate should we use?
      How much carrier per acre or hectare?
      Water rate
      Set the application volume.
      Volume of liquid applied per unit of land
      How heavily do we wet the leaves?
      What should the nozzles be calibrated to?
      Carrier volume
    phrases: |
      put it on at {}
      {} of water
      the label says {}
      at a rate of {}
      run the sprayer at {}
    replies: |
      {} for good coverage
      agronomist wants {}
openers: |
  need a spraying contractor
  our sprayer's broken, can you help out
  Do you do aerial application?
  got a field wants doing
  Enquiry about crop protection
messages: |
  I have {field_area} of {crop} with {pest}.
  Can you spray my {crop} {spray_date}?
  {crop} {field_area} {water_rate} {spray_date}
  Please treat {field_area} for {pest} at {water_rate}.
  do the {crop} but for heaven's sake mind the {neighbouring_crop} alongside
  There's {neighbouring_crop} across the ditch from the {crop} I need done
  {crop} = target, {neighbouring_crop} = next door, leave a buffer
  previous coat went on {last_sprayed} so the follow-up is due {spray_date}
  Is {spray_date} too soon, given it was treated {last_sprayed}?
  You sprayed on {last_sprayed} and the {pest} came straight back. What am I paying for?
  the chap beside us grows {neighbouring_crop} and he will sue
  wind's too strong {~date}, shift it to {spray_date}
  turns out it isn't {~pest} at all but {pest}
  farm's {~field_area} altogether though only {field_area} needs doing
  {~water_rate} won't get into the canopy, go {water_rate}
  that field was {~crop} last year and is {crop} now
  in my {crop} is coming many {pest}, you can come {spray_date}?
  walked it this morning {pest} right through the lot nothing on it since {last_sprayed} help
  what would you charge on {field_area} by drone
  Our agronomist recommends {water_rate} on the {crop}, and we would be obliged if you could attend {spray_date}.
  some kind of {pest=little green caterpillars} eating the {crop=pumpkins}
  get here {spray_date=the next calm morning} if you can
  harvest is {~date} so it has to be sprayed {spray_date}
  last application {last_sprayed}; adjoining land {neighbouring_crop}
  can your machine go as low as {water_rate}? that's what I want
  skip the {~crop}, looks clean. {crop} only
empty: |
  are your operators certified
  we've never had {~pest} here, touch wood
  I paid your invoice on {~past_date}
  my cousin abroad farms {~field_area}
  who supplies the chemical, you or me?
  the price of {~crop} is dreadful
  is it safe for bees
  I hear the new sprayer cost you {~money}
