slots:
  desired_style:
    values: Scandi | mid-century modern | art deco | Japandi | industrial | coastal | maximalist | modern farmhouse | boho | minimalist | English country | Mediterranean
    questions: |
      What style are you hoping for?
      Which look should we aim at?
      Desired style
      Describe the aesthetic you want.
      Design direction requested by the client
      What fills your Pinterest board?
      How should it feel when we're done?
      What's the dream?
    phrases: |
      I want it {}
      going for {}
      {} is the vibe we're after
      turn it into something {}
      my mood board is all {}
    replies: |
      sort of {}
      {} but cosy
  current_style:
    values: shabby chic | seventies | builder basic | industrial | chintzy | rustic | Victorian | minimalist | student digs | boho | nineties pine | Tuscan
    questions: |
      What style is the place now?
      How is it decorated at present?
      Existing style
      Describe the decor as it stands.
      Aesthetic of the property before the redesign
      What are we rescuing you from?
      What would a visitor see walking in today?
      What taste did you inherit?
    phrases: |
      right now it's {}
      the last owners left it {}
      {} is what we're living with
      tired of our {} decor
      moving away from {}
    replies: |
      very {}, sadly
      {} and faded
  room:
    values: living room | guest bedroom | hallway | kitchen diner | snug | home office | playroom | basement | dressing room | sun room | master suite | downstairs loo
    questions: |
      Which room are we redesigning?
      What space is the project for?
      Room
      Name the area to be transformed.
      Part of the home covered by the commission
      Where shall we work our magic?
      Which bit of the house gets you down?
      Behind which door is the job?
    phrases: |
      redo the {}
      for our {}
      the {} needs a makeover
      ideas for the {}
      I can't stand my {}
    replies: |
      the {} first
      just our {}
  minimum_spend:
    maker: money
    questions: |
      What's the least you expect to spend?
      Where does your budget start?
      Minimum budget
      Give the bottom of your range.
      Lower bound of the project budget
      Below what would you worry about quality?
      What's the floor, financially?
      How much is committed come what may?
    phrases: |
      at least {}
      {} minimum
      spending upwards of {}
      the budget starts at {}
      no less than {}
    replies: |
      {} at the low end
      from {}
  maximum_spend:
    maker: money
    questions: |
      What's the most you'd spend?
      Where does your budget stop?
      Maximum budget
      Give the top of your range.
      Upper bound of the project budget
      Above what would you walk away?
      What's the ceiling, financially?
      At what figure does it start to hurt?
    phrases: |
      at most {}
      {} tops
      capped at {}
      we can't go past {}
      keep it within {}
    replies: |
      {} and not a penny over
      up to {}
  favourite_colour:
    maker: colour
    questions: |
      Which colour would you like featured?
      What shade do you love?
      Favourite colour
      Name a colour to build the scheme around.
      Hue the client wishes to see used
      What paint chip makes you smile?
      What should lead the palette?
      Which tone always draws your eye?
    phrases: |
      I adore {}
      lots of {}
      {} is my favourite
      work in some {}
      with {} accents
    replies: |
      always been {}
      {}, can't get enough
  colour_to_avoid:
    maker: colour
    questions: |
      Which colour should we avoid?
      What shade do you dislike?
      Banned colour
      Name a colour to leave out.
      Hue the client does not wish to see used
      What paint chip makes you shudder?
      What's off limits in the palette?
      Which tone would be a deal breaker?
    phrases: |
      no {} anywhere
      I hate {}
      {} is banned
      steer clear of {}
      {} gives me a headache
    replies: |
      {}, ugh
      please never {}
openers: |
  I'd love some help decorating
  Are you taking new design clients?
  our house has no personality
  hi! found you on Instagram
  want to book a design consultation
messages: |
  I'd like a {desired_style} {room}.
  love {favourite_colour}, hate {colour_to_avoid}
  Anything except {colour_to_avoid}, and ideally plenty of {favourite_colour}.
  Budget between {minimum_spend} and {maximum_spend} for the {room}.
  {maximum_spend} absolute max, though we expect to spend {minimum_spend} at the very least
  Take us from {current_style} to {desired_style}
  How hard is it to get {desired_style} when everything's currently {current_style}?
  {room}, {desired_style}, {favourite_colour}, under {maximum_spend}
  The {room} is painfully {current_style} and I don't know what I want instead.
  My friend spent {~money} on hers; I'd stop at {maximum_spend}.
  I told you no {colour_to_avoid} and it's on every page of the proposal.
  gone off {~desired_style}, feeling more {desired_style} lately
  We are liking much {favourite_colour} for the {room}
  The {~room} is done already. Next up, the {room}.
  no upper limit really, say {minimum_spend} and up
  something {desired_style=like a boutique hotel}
  our dog is {~colour} and sheds but I still want {favourite_colour} everywhere
  Having inherited a rather {current_style} flat, we would welcome your thoughts on the {room}, within {maximum_spend}.
  range {minimum_spend}-{maximum_spend}
  It's {current_style=stuck in a time warp} at the moment
  {colour_to_avoid} reminds me of school so none of that thanks
  Can {desired_style} work without any {colour_to_avoid}?
  bonus came through! ceiling goes to {maximum_spend}, forget {~money}
  ok so partner and i finally agree its {desired_style} with {favourite_colour} walls and nothing {colour_to_avoid}
  Is {minimum_spend} a sensible starting point for our {room}? We can go higher.
  Now: {current_style}. Goal: {desired_style}. Where: {room}.
empty: |
  do you charge by the hour
  your article on {~desired_style} was a fun read
  I'll be the one in the {~colour} coat
  that lamp in the magazine was {~money}, madness
  I'm typing this from the {~room}
  do you pass on trade discounts?
  we haven't talked about money yet
  how many revisions do we get
