slots:
  product:
    values: foundation | concealer | lipstick | mascara | night cream | serum | blusher | setting powder | toner | sunscreen | BB cream | cleansing balm
    many: true
    questions: |
      Which product do you need?
      Product?
      What are you shopping for today?
      Item wanted
      Name the makeup or skincare you'd like.
      What does the client want to buy?
      What shall I add to your beauty bag?
    phrases: |
      I need {}
      shopping for {}
      I've run out of {}
      add {} to my basket
    replies: |
      only {} today
      some {} please
  current_shade:
    values: ivory | warm beige | sand | honey | porcelain | caramel | mocha | NC30 | golden tan | espresso | soft rose | almond
    questions: |
      Which shade do you wear now?
      Current shade?
      What shade is on your old bottle?
      Existing shade
      Tell me the shade you've been using.
      What has the client worn until now?
      Which shade are you moving away from?
    phrases: |
      I currently wear {}
      my old shade is {}
      switching from shade {}
      {} is the shade I have
    replies: |
      the bottle says {}
      been in {} for years
  new_shade:
    values: ivory | cool beige | sand | honey | chestnut | caramel | toffee | NW25 | deep bronze | vanilla | dusty pink | almond
    questions: |
      Which shade would you like?
      New shade?
      What shade should we send?
      Shade to order
      Pick the shade you want to try.
      Which shade is the client switching to?
      What tone do you fancy next?
    phrases: |
      I'd like to try {}
      send shade {}
      going over to {}
      {} is the shade I want
    replies: |
      let's risk {}
      {} looks right
  skin_type:
    values: oily | dry | combination | sensitive | normal | mature | acne-prone | very dry | dehydrated | reactive | flaky | balanced
    questions: |
      What's your skin type?
      Skin type?
      How would you describe your skin?
      Complexion type
      Describe how your skin behaves.
      What kind of skin has the client got?
      Which skin type should it suit?
    phrases: |
      for {} skin
      my skin is {}
      I have a {} complexion
      skin type {}
    replies: |
      pretty {}
      {}, especially in winter
  avoid:
    values: fragrance | parabens | retinol | lanolin | talc | alcohol | silicones | niacinamide | shea butter | beeswax | salicylic acid | coconut oil
    many: true
    questions: |
      Which ingredients must we avoid?
      Allergies?
      Is there anything you react to?
      Excluded ingredients
      List what shouldn't be in it.
      What can't the client tolerate?
      What do you want left out of the formula?
    phrases: |
      without {}
      I react to {}
      free of {}
      no {} in it
    replies: |
      {} can bring me out in a rash
      keep me away from {}
  wanted_ingredient:
    values: vitamin C | retinol | hyaluronic acid | niacinamide | ceramides | peptides | shea butter | aloe vera | squalane | salicylic acid | zinc | rosehip oil
    many: true
    questions: |
      Which ingredients do you want in it?
      Key ingredient?
      What should the formula contain?
      Must-have actives
      Name an ingredient you're looking for.
      Which actives does the client ask for?
      What works well on your skin?
    phrases: |
      containing {}
      with {} in it
      it must have {}
      rich in {}
    replies: |
      I swear by {}
      something with {}
  finish:
    values: matte | dewy | satin | glossy | sheer | natural | shimmer | full coverage | radiant | velvet | soft focus | luminous
    questions: |
      What finish do you like?
      Finish?
      How should it look once it's on?
      Desired effect
      Choose a finish.
      Which look does the client prefer?
      What kind of result are you going for?
    phrases: |
      with a {} finish
      for a {} look
      finish should be {}
      I like it looking {}
    replies: |
      {} but not overdone
      I always go {}
openers: |
  I need some makeup advice
  can you shade match me
  looking to redo my routine
  hi, want to order a few bits
  what would you recommend for my face
messages: |
  {current_shade} is too orange on me, can I try {new_shade}
  send {new_shade} this time, I've been wearing {current_shade}
  {product} with {wanted_ingredient} but no {avoid}
  allergic to {avoid}, fine with and actually want {wanted_ingredient}
  {product} {new_shade} {finish}
  my skin's {skin_type} and everything looks awful by {~time}
  I used to be {~skin_type} but now I'm {skin_type}
  not {~finish}, I want it {finish}
  My dermatologist told me to use {wanted_ingredient}. She also said to drop {avoid}. What have you got?
  what's closest to my usual {current_shade}?
  is {new_shade} back in stock, I want it
  {avoid} can make my eyes stream
  mum wears {~current_shade}, I wear {current_shade}
  {skin_type} skin, {product}, no {avoid}
  cancel the {~product}, I meant {product}
  Back from holiday with a tan. {current_shade} makes me look like a ghost! Maybe {new_shade}?
  pls suggest {product} for {skin_type} skin
  anything high in {wanted_ingredient} under {~money}?
  {new_shade} instead of {~new_shade} on that order please
  I want that {finish} look for my wedding
  from {current_shade} to {new_shade}, same {finish} finish
  {wanted_ingredient} yes, {avoid} absolutely no
  my friend can't use {~avoid} but my problem is {avoid}
  do you do {product} in travel size
  love my {current_shade}, just need more {product}
  {finish} {product} that lasts all day?
empty: |
  are you cruelty free
  it only lasted {~duration}
  I don't need {~product}
  the packaging used to be {~colour}
  can I have samples
  my sister has {~skin_type} skin, not that it matters
  is code {~code} still valid
  how long does it keep once opened
