slots:
  home_city:
    maker: city
    questions: |
      Where is your own home?
      Which town do you live in?
      Home city
      Enter the location of the place you're offering.
      Town in which the member's property stands
      Where would the other family be heading?
      Where do you normally wake up?
      Your location?
    phrases: |
      we live in {}
      ours is in {}
      {} is home
      hosting in {}
      guests would get to explore {}
    replies: |
      we're on the edge of {}
      {}, born and bred
  wanted_city:
    maker: city
    questions: |
      Where would you like to go?
      In which town do you want a swap?
      Destination
      Enter the place you hope to visit.
      Town in which the member seeks a property
      Where are you picturing yourself unpacking?
      What spot on the map is calling you?
      Desired location?
    phrases: |
      we want to visit {}
      looking for a partner in {}
      {} is where we'd holiday
      hoping to stay in {}
      show me listings around {}
    replies: |
      anywhere near {}
      {} would be a treat
  offered_home:
    values: studio flat | three-bed semi | farmhouse | canal boat | loft apartment | beach house | log cabin | Victorian terrace | condo | bungalow | converted barn | penthouse
    questions: |
      What kind of home are you offering?
      What type of property do you own?
      Your property
      Describe the place you're listing.
      Type of dwelling the member makes available
      What will visitors find behind your front door?
      What are you bringing to the bargain?
      Home offered?
    phrases: |
      we own a {}
      offering our {}
      my {} will be empty
      you'd get the keys to our {}
      {} up for exchange
    replies: |
      ours is a modest {}
      {}, newly decorated
  wanted_home:
    values: villa | beach house | ski chalet | ground-floor flat | cottage | townhouse | farmhouse | condo | two-bed apartment | log cabin | houseboat | bungalow
    questions: |
      What kind of home are you looking for?
      What type of property would you like to stay in?
      Property sought
      Describe the place you want in return.
      Type of dwelling the member wishes to borrow
      What should the other side bring to the bargain?
      What sort of building would suit your getaway?
      Home wanted?
    phrases: |
      seeking a {}
      in return for a {}
      a {} would be ideal for us
      we'd like to borrow a {}
      match us with somebody's {}
    replies: |
      preferably a {}
      any {} will do
  swap_month:
    maker: month
    questions: |
      In which month do you want to swap?
      When would the exchange happen?
      Month
      Choose the month of travel.
      Calendar month of the planned exchange
      What time of year works?
      When can you get away?
      Swap timing?
    phrases: |
      during {}
      we're free in {}
      {} fits the school holidays
      for a {} exchange
      my leave falls in {}
    replies: |
      sometime in {}
      {} most likely
  swap_length:
    maker: duration
    questions: |
      How long is the swap for?
      How long would you stay?
      Length
      State the duration of the exchange.
      Span of time for which homes are traded
      How much of the calendar should we block?
      After how much time do you need your own bed again?
      Stay duration?
    phrases: |
      for {}
      staying {}
      {} away is plenty
      a swap lasting {}
      we'd be gone {}
    replies: |
      around {}
      {}, give or take
  pet_to_mind:
    values: tabby cat | elderly labrador | goldfish | hens | rabbit | tortoise | guinea pigs | parrot | two kittens | hamster | bearded dragon | whippet
    questions: |
      Which pet would your guests look after?
      Is an animal staying behind in your home?
      Pet care
      Name the pet you're leaving at home.
      Animal the incoming party must care for
      Who needs a bowl filled in your absence?
      Does any creature come with the keys?
      Resident animal?
    phrases: |
      guests would feed our {}
      the {} will stay behind
      someone has to mind the {}
      we can't take our {} along
      comes complete with {}
    replies: |
      only the {}
      our {}, no trouble at all
openers: |
  I'd like to arrange a home exchange
  new to swapping, where do I begin
  can you find us a match?
  Want to list my place
  hi we fancy trading houses
messages: |
  Our {offered_home} in {home_city} for your {wanted_home} in {wanted_city}?
  WANTED {wanted_home}. OFFERED {offered_home}.
  anyone in {wanted_city} curious about life in {home_city}
  {swap_month}, {swap_length}, going to {wanted_city}
  We are a retired couple from {home_city} and would be delighted to spend {swap_length} in {wanted_city}.
  would people be put off by having to feed our {pet_to_mind}
  I have {offered_home}, I search {wanted_home} for month of {swap_month}
  Listed my {offered_home} {~duration} ago and not one enquiry!
  did {~city} last year so this time {wanted_city}
  We've moved. The profile should say {home_city}, no longer {~city}.
  {~month} fell through, let's try {swap_month}
  Can't manage stairs, so no {~wanted_home}; a {wanted_home} is what we need
  could we stretch it to {swap_length}? {~duration} feels rushed
  {home_city} {offered_home} available {swap_month}, includes {pet_to_mind}
  daughter's having a baby in {wanted_city} and we want to be nearby for {swap_length} without sleeping on her sofa
  Is a {offered_home} too humble to attract a {wanted_home}?
  The {~pet_to_mind} will go to my sister's, which leaves the {pet_to_mind} for whoever stays.
  after {wanted_home=somewhere with a garden} in {swap_month}
  All I can put up is my {offered_home=tiny attic room}, though it's central {home_city}
  Find me a {wanted_home} in {wanted_city} for {swap_length}.
  we could do {swap_length=two to three weeks} in {swap_month}
  how much demand is there for homes like mine in {home_city}
  You keep suggesting {~city} when my search clearly says {wanted_city}.
  member since {~year}, based in {home_city}, {pet_to_mind} to look after
  Off to {wanted_city} in {swap_month} and it seems silly to leave the {offered_home} standing vacant
  A {wanted_home}, please, for {swap_length}, and our {pet_to_mind} would need company back here.
empty: |
  who pays if something gets broken
  is membership still {~money}?
  your blog post on {~city} had a typo
  we no longer have the {~pet_to_mind}
  do people swap cars too?
  {~month} is impossible for us
  please stop showing me that {~wanted_home}
  the verification took {~duration}, which is silly
