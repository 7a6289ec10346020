slots:
  property_type:
    values: flat | bungalow | terraced house | condo | detached house | cottage | townhouse | maisonette | penthouse | apartment | semi | barn conversion | duplex | villa | loft | farmhouse | ranch house | builder floor
    questions: |
      What kind of property are you looking for?
      Property type?
      House, flat or something else?
      Describe the style of home you want.
      Type of dwelling
      What sort of place does the buyer have in mind?
      Which category of home should I search?
      What would you ideally like to live in?
    phrases: |
      [ideally|preferably] a {}
      we're after a {}
      it has to be a {}
      a {} would suit us
      type {}
    replies: |
      a {} if we can afford it
      I fancy a {}
      {} or nothing
  search_area:
    maker: city
    questions: |
      Where would you like to buy?
      Search area?
      Which town are you moving to?
      Tell me the location you want to live in.
      Desired location
      In what city is the client house hunting?
      Whereabouts should we look for you?
      Where do you hope your next home will be?
    phrases: |
      [moving|relocating] to {}
      looking in {}
      somewhere around {}
      {} is where we want to be
      to buy in {}
    replies: |
      in or near {}
      we've set our hearts on {}
      {}, for the schools
  current_town:
    maker: city
    questions: |
      Where do you live now?
      Current town?
      Which city are you moving from?
      Tell me where you're based at present.
      Present location
      Where does the buyer currently reside?
      What place will you be leaving?
      May I ask where home is at the moment?
    phrases: |
      we live in {} [now|at the moment]
      [moving|relocating] from {}
      currently renting in {}
      {} is home for now
      selling up in {}
    replies: |
      still in {}
      {}, with my parents
      we're based in {}
  min_price:
    maker: money
    questions: |
      What's your minimum price?
      Price from?
      Below what figure should I hide listings?
      Set the bottom of your range.
      Lowest price
      What's the cheapest you'd consider?
      Where does the buyer's bracket begin?
      From what amount shall we start the search?
    phrases: |
      nothing [under|below] {}
      priced from {}
      {} and up
      minimum {}
      {} at the bottom end
    replies: |
      start at {}
      {}, anything cheaper is a wreck
      say {} upwards
  max_price:
    maker: money
    questions: |
      What's your maximum price?
      Price up to?
      How much can you afford at most?
      Set the top of your range.
      Highest price
      What's the absolute limit you'd pay?
      How far can the buyer stretch?
      Above what amount should I stop showing homes?
    phrases: |
      [under|up to] {}
      can't go over {}
      {} is our limit
      max {}
      we could stretch to {}
    replies: |
      the bank says {}
      {} and not a penny more
      about {} all in
  bedrooms:
    maker: count
    questions: |
      How many bedrooms do you need?
      Bedrooms?
      How many rooms for sleeping?
      Enter the bedroom count.
      No. of beds
      What number of bedrooms does the family require?
      Could you say how many bedrooms it should have?
      What size, in bedrooms?
    phrases: |
      with {} bedrooms
      {} [bed|beds]
      {} BHK
      bedrooms {}
      needs {} rooms to sleep in
    replies: |
      {} at least
      {} so the kids don't share
      we'd manage with {}
  bathrooms:
    maker: count
    questions: |
      How many bathrooms would you like?
      Bathrooms?
      How many baths or shower rooms?
      Enter the bathroom count.
      No. of baths
      What number of washrooms does the client want?
      Could you say how many bathrooms it should have?
      And bathrooms, how many?
    phrases: |
      with {} bathrooms
      {} [bath|baths]
      {} washrooms
      bathrooms {}
      it needs {} shower rooms
    replies: |
      {} would be plenty
      {}, we have teenagers
      ideally {}
  features:
    values: garden | garage | balcony | driveway | sea view | lift | home office | swimming pool | fireplace | basement | utility room | conservatory | roof terrace | big kitchen | EV charger | fenced yard | cellar | level entrance
    many: true
    questions: |
      Which features are must-haves?
      Essentials?
      What can't you do without in a home?
      List the amenities you want.
      Wish list
      Is there anything special the property should come with?
      What extras matter to the buyer?
      What else has it got to have?
    phrases: |
      must have a {}
      a {} is essential
      with a {}
      we'd love a {}
      can't do without a {}
    replies: |
      a {}, that's all really
      my partner insists on a {}
      {} for sure
openers: |
  I'm looking to buy a home
  what have you got on your books?
  we're house hunting
  Please register me as a buyer
  [hi|hey there], first time buyer here
  can you send me some listings
  thinking of moving
  I require a property for own use
messages: |
  we're leaving {current_town} for {search_area}
  want to buy in {search_area}, stuck in {current_town} at the moment
  job's taking me to {search_area} from {current_town} so I need a {property_type}
  {current_town} is where we are, {search_area} is where we're headed
  I stay in {current_town} and wish to purchase a {bedrooms} BHK in {search_area}
  any {property_type} in {search_area}? we'd be coming from {current_town}
  anything between {min_price} and {max_price}
  no dearer than {max_price} and no cheaper than {min_price}
  show me {search_area} from {min_price} up to {max_price}
  {max_price} is the top, {min_price} the bottom
  a {property_type} in the {min_price} to {max_price} bracket [please|]
  {bedrooms} bedrooms and {bathrooms} bathrooms with a {features}
  need {bathrooms} baths to go with the {bedrooms} beds
  bathrooms {bathrooms}, bedrooms {bedrooms}, otherwise not fussy
  have you a {bedrooms} bed {bathrooms} bath {property_type}?
  what would {max_price} at most get me
  skip anything below {min_price}
  I live in {current_town} and I'm open to anywhere
  {search_area} is the dream
  must have {bathrooms} bathrooms, I'm sick of queueing
  downsizing to {bedrooms} bedrooms
  desperate to get out of {current_town}
  a {property_type}, not a {~property_type}
  forget {~city}, search {search_area}
  raise my limit from {~money} to {max_price}
  {bedrooms} beds rather than {~count}, baby on the way
  don't care about a {~features} but a {features} matters
  we don't live in {~city} any more, we're in {current_town}
  start the range at {min_price} instead of {~money}
  we've a deposit of {~money} and can go to {max_price}
  {~count} kids and a dog so {bedrooms} bedrooms please
  selling our {~property_type} to buy a {property_type}
  I commute to {~city} but want to live in {search_area}
  my brother paid {~money} for his, I'd look from {min_price} upwards
  ours has {~count} bathrooms and the next needs {bathrooms}
  {bedrooms} bed {property_type} {search_area} max {max_price}
  {bedrooms}br {bathrooms}ba {features}
  {search_area}, {min_price}-{max_price}
  {property_type} w {features}
  We've just had an offer accepted on ours in {current_town}. Now we need a {property_type} quickly. Limit is {max_price}.
  You keep sending me rubbish. I asked for {bedrooms} bedrooms and a {features}. Read the form!
  My mother is coming to live with us. So {features=no stairs} is a must, and {bathrooms} bathrooms.
  Retiring soon. Always pictured a {property_type} near {search_area}. Is that realistic?
  Mortgage is agreed at last! Anything up to {max_price} is fair game.
  do any of them come with a {features}
empty: |
  is your fee still {~percent}
  what time does your {~city} branch shut?
  next door went for {~money}, mad isn't it
  I've viewed {~count} places and hated them all
  definitely not a {~property_type}
  what does leasehold mean
  can you recommend a solicitor
  we last moved in {~year}
  haven't worked out a budget
  a {~features} doesn't interest me
  is {~full_name} in the office
  does a survey really cost {~money}?
  anywhere except {~city}
  does a box room count as a bedroom
