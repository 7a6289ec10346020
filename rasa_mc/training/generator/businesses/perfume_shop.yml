slots:
  current_scent:
    values: Chanel No 5 | Shalimar | Black Opium | Sauvage | CK One | Light Blue | Terre d'Hermès | Angel | Daisy | Aventus | Mitsouko | Acqua di Gio
    questions: |
      Which perfume do you wear now?
      What's your signature scent?
      Current fragrance
      Name the one you already use.
      Fragrance that the customer owns at present
      What's on your dressing table?
      What do friends know you by?
    phrases: |
      I wear {}
      {} has been my go-to
      I already own {}
      been using {} for ages
      my everyday one is {}
    replies: |
      {} most days
      still on {}
  scent_to_buy:
    values: Baccarat Rouge 540 | Libre | Santal 33 | Shalimar | Good Girl | Bleu de Chanel | Alien | Flowerbomb | Aventus | Oud Wood | Daisy | La Vie Est Belle
    questions: |
      Which perfume would you like to buy?
      What fragrance shall I order for you?
      Perfume wanted
      Name the one you're shopping for.
      Fragrance to be purchased
      What's caught your nose?
      What am I ringing up?
    phrases: |
      I want to buy {}
      {} is next on my list
      order me {}
      I'm treating myself to {}
      I'll take {}
    replies: |
      {} if it's in stock
      hoping to get {}
  liked_notes:
    values: vanilla | bergamot | sandalwood | rose | vetiver | orange blossom | amber | fig | pink pepper | jasmine | leather | sea salt
    many: true
    questions: |
      Which notes do you like?
      What smells do you love?
      Favourite notes
      List the notes you enjoy.
      Ingredients that the customer is drawn to
      What makes you breathe in deeper?
      What would your dream candle be?
    phrases: |
      I adore {}
      heavy on the {}
      {} always wins me over
      something with {}
      I'm a sucker for {}
    replies: |
      {}, gorgeous
      love {}
  disliked_notes:
    values: patchouli | musk | oud | lavender | vanilla | tuberose | coconut | rose | aniseed | incense | violet | leather
    many: true
    questions: |
      Which notes do you dislike?
      What smells should we avoid?
      Disliked notes
      List the notes to rule out.
      Ingredients that the customer rejects
      What has you scrubbing your wrist?
      What sends you to open a window?
    phrases: |
      I hate {}
      nothing with {}
      {} gives me a headache
      free of {}
      keep me away from {}
    replies: |
      {}, yuck
      not keen on {}
  bottle_size:
    values: 30ml | 50 ml | 100ml | travel size | 75ml | 3.4 oz | 10 ml | miniature | 200ml | 1.7 fl oz | full size | 125 mls
    questions: |
      What size bottle?
      How many millilitres would you like?
      Bottle size
      Select a volume.
      Capacity of the bottle ordered
      Handbag or shelf?
      How much juice are you after?
    phrases: |
      in {}
      the {} bottle
      {} is big enough
      size-wise {}
      a {} spray
    replies: |
      the {} one
      {} to start with
  concentration:
    values: eau de parfum | EDT | extrait | eau de toilette | cologne | EDP | body mist | pure parfum | perfume oil | eau fraîche | elixir | intense
    questions: |
      Which concentration?
      What strength would you like?
      Concentration
      Choose a formulation.
      Grade of dilution of the fragrance
      How potent should it be?
      A whisper or a shout?
    phrases: |
      the {} version
      as an {}
      {} strength
      it has to be the {}
      in the {} formula
    replies: |
      {} I think
      go for the {}
  price_limit:
    maker: money
    questions: |
      What's your price limit?
      How much do you want to pay at most?
      Budget
      Set a top price.
      Largest sum the shopper will spend
      Where does your purse draw the line?
      When would you start to wince?
    phrases: |
      under {}
      {} max
      without going past {}
      I've allowed myself {}
      for {} or less
    replies: |
      up to {}
      {}, not a penny over
openers: |
  I'm looking for a new perfume
  can you recommend a fragrance
  help, I know nothing about scent
  hello perfume counter
  I want to smell expensive
messages: |
  {scent_to_buy} {concentration} {bottle_size}
  Bored of my {current_scent}, ready to splash out on {scent_to_buy}.
  I'm buying {scent_to_buy} because my {current_scent} fades by lunch
  love {liked_notes} hate {disliked_notes}
  {disliked_notes} turns my stomach whereas {liked_notes} I could bathe in
  What's similar to {current_scent}? I've worn it since college.
  Do you have {scent_to_buy} in {bottle_size} for under {price_limit}?
  something with {liked_notes}, {price_limit} at the very most
  my ex wore {~current_scent} so not that. I'll have {scent_to_buy}
  clicked {~bottle_size} by accident, should be {bottle_size}
  the {~concentration} is gone in an hour so give me the {concentration}
  I use now {current_scent}, I search something more {liked_notes} but no {disliked_notes}
  saw it for {~money} at the airport but I can only go to {price_limit}
  whatever you suggest there can't be a trace of {disliked_notes}
  One {bottle_size} bottle of {scent_to_buy}, gift wrapped, please.
  have: {current_scent}. want: {scent_to_buy}. limit: {price_limit}
  I thought I liked {disliked_notes} but it turns out I really don't
  everyone on tiktok is raving about {~scent_to_buy} but honestly just sell me {scent_to_buy}
  Might you stock an {concentration} built around {liked_notes}?
  i want to smell like {liked_notes=rain on hot pavement}
  Your assistant pushed {~scent_to_buy} at me though I told her I wear {current_scent} and can't stand {disliked_notes}.
  {concentration}, {bottle_size}, below {price_limit}
  can you get hold of {scent_to_buy=Jicky} for me in the {concentration}
  notes yes: {liked_notes}; notes no: {disliked_notes}
  mum's is {~current_scent} and mine's {current_scent}, we're nothing alike
  is {price_limit} enough for a decent {concentration}? it's all I've got
empty: |
  does perfume go off
  where is {~liked_notes} harvested
  your window display of {~scent_to_buy} is stunning
  is anything tested on animals
  parking outside cost me {~money}
  what does {~concentration} actually mean
  should I rub my wrists together
  who was the actor in the {~current_scent} advert
