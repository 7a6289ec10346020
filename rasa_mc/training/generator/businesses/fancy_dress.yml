slots:
  costume:
    values: pirate | vampire | flapper | Elvis | dinosaur | Cleopatra | astronaut | witch | Roman centurion | banana | cowboy | Sherlock Holmes | mermaid | Santa
    questions: |
      Who or what do you want to go as?
      Costume
      Which outfit would you like?
      Name the character.
      What is the customer dressing up as?
      Which costume shall I pull from the rail?
      What do you fancy being?
    phrases: |
      going as {}
      the {} costume
      a {} outfit
      dressed as {}
    replies: |
      {} would be a laugh
      I was thinking {}
  theme:
    values: Halloween | Wild West | roaring twenties | under the sea | disco | heroes and villains | medieval | Bollywood | outer space | murder mystery | jungle | masquerade | eighties
    questions: |
      What's the party theme?
      Theme
      Does the invitation give a dress code?
      Tell me the theme of the event.
      What theme have the hosts set?
      What kind of do is it?
      Which theme must the outfit fit?
    phrases: |
      the theme is {}
      for a {} party
      invite says {}
      it's {} themed
    replies: |
      {}, apparently
      they've gone for {}
  props:
    values: wig | eye patch | fake blood | feather boa | cape | plastic sword | face paint | top hat | fangs | wand | tiara | false moustache | wings
    many: true
    questions: |
      Any props?
      Accessories
      What do you need to finish the look?
      List the extras.
      Which add-ons shall I bag up?
      What props does the hirer want?
      Can I get you anything to go with it?
    phrases: |
      with {}
      plus {}
      add {}
      {} to finish it off
    replies: |
      only {}
      maybe {} too
  adult_costumes:
    maker: count
    questions: |
      How many adult costumes?
      Adults
      How many grown-ups are dressing up?
      Enter the number of adult outfits.
      How many do you need in adult sizes?
      What is the adult headcount?
      For how many men and women?
    phrases: |
      {} adults
      for {} grown-ups
      {} in adult sizes
      adult outfits x {}
    replies: |
      {} of us
      we're {} in all
  child_costumes:
    maker: count
    questions: |
      How many children's costumes?
      Children
      How many kids are dressing up?
      Enter the number of child outfits.
      How many do you need in junior sizes?
      What is the child headcount?
      For how many little ones?
    phrases: |
      {} kids
      for {} children
      {} in child sizes
      junior outfits x {}
    replies: |
      {} little ones
      just my {}
  chest:
    values: 34 inches | 36" | 38in | 40 inches | 42" | 44 inch | 46 inches | 92cm | 97 cm | 102cm | 110 cm | 38 inches
    questions: |
      What's your chest measurement?
      Chest
      What do you measure round the bust?
      Enter the chest size.
      How big is the wearer around the chest?
      What chest should the jacket fit?
      May I have your bust size?
    phrases: |
      chest {}
      {} round the chest
      bust is {}
      to fit a {} chest
    replies: |
      about {} up top
      my jackets are {}
  waist:
    values: 26 inches | 28" | 30in | 32 inches | 34" | 36 inch | 40 inches | 70cm | 81 cm | 92cm | 102cm | 38 inches
    questions: |
      What's your waist measurement?
      Waist
      What do you measure round the middle?
      Enter the waist size.
      How big is the wearer's waistline?
      What waist should the trousers fit?
      May I have your belt size?
    phrases: |
      waist {}
      {} round the middle
      waistline is {}
      to fit a {} waist
    replies: |
      {} if I breathe in
      my jeans are {}
openers: |
  I need a costume
  do you hire out fancy dress
  [help|hiya], I've been invited to a party
  Looking for something to dress up in
  can I reserve outfits here
messages: |
  {adult_costumes} adults and {child_costumes} kids for a {theme} party
  we've {child_costumes} children to dress plus {adult_costumes} grown-ups, all as {costume}
  chest {chest} waist {waist} {costume}
  I'm {waist} round the middle and {chest} round the chest, will the {costume} fit?
  kids {child_costumes} adults {adult_costumes}
  Our school is staging a {theme} show. There are {child_costumes} pupils needing outfits. Also {adult_costumes} teachers, sadly.
  {chest} is the bust, {waist} is the waist
  in adult sizes I need {adult_costumes}, in junior only {child_costumes}, each with {props}
  his waist is {waist}, chest {chest}, and he insists on {props}
  just the {child_costumes} kids, we parents aren't dressing up
  stag do, {adult_costumes} blokes, {costume} outfits
  does anything go up to a {chest} chest
  trousers have to do up at {waist} [mind|ok]
  {costume} instead of {~costume}
  they changed the theme from {~theme} to {theme}
  no {~props}, but I do want {props}
  it's {adult_costumes} adults now, not {~count}
  waist isn't {~waist} any more, it's {waist}
  my girlfriend already has her {~costume} gear and I want to be {costume}
  she's turning {~age} and I need {child_costumes} kids' outfits, theme's {theme}
  went as {~costume} in {~year}, this time {costume} with {props}
  keeping them {~count} nights, for {adult_costumes} adults
  {costume} + {props}
  Work is making us do {theme}. I hate these things. Just give me {props} and I'll cope.
  {theme} night coming up, [any ideas|what have you got]?
  could I go as {costume=a giant lobster} to a {theme} ball
empty: |
  do I wash it before returning?
  is the deposit {~money}
  have you got a changing room
  please nothing like a {~costume}
  one of the zips stuck
  I rang {~count} times and nobody answered
  last year's {~theme} window display was great
  can kids come in the shop
