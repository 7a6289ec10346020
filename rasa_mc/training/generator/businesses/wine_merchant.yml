slots:
  wine:
    values: Rioja | Chablis | Malbec | prosecco | Sancerre | Barolo | pinot noir | tawny port | Provence rosé | Albariño | Chianti Classico | cava | Sauternes | dry riesling
    questions: |
      Which wine would you like?
      Wine?
      What are you drinking?
      Name the grape or appellation.
      Which wine is the customer after?
      Is there a particular style I can find for you?
      What shall I fetch from the cellar?
    phrases: |
      some {}
      [preferably|ideally] {}
      the wine being {}
      make it {}
    replies: |
      we're fond of {}
      {} if you have any left
  vintage:
    maker: year
    questions: |
      Which vintage?
      Vintage
      What year should the wine be from?
      Give the harvest year.
      Do you have a preferred year on the label?
      When should the grapes have been picked?
      Which year's wine is wanted?
    phrases: |
      the {} vintage
      from the {} harvest
      with {} on the label
      vintage {}
    replies: |
      I hear {} was superb
      the {} please
  red_bottles:
    maker: count
    questions: |
      How many bottles of red?
      Reds?
      How much red shall I put in?
      Enter the number of red bottles.
      Red wine quantity
      How many of them should be red?
      What number of reds does the order need?
    phrases: |
      {} [bottles of|] red
      with {} reds
      reds: {}
      red x {}
    replies: |
      {} should see us through
      put in {} of those
  white_bottles:
    maker: count
    questions: |
      How many bottles of white?
      Whites?
      And how much white would you like?
      State the white bottle count.
      White wine quantity
      How many whites go in the case?
      Could you tell me the number of white wines required?
    phrases: |
      {} [bottles of|] white
      plus {} whites
      whites: {}
      white x {}
    replies: |
      only {} this time
      let's say {} bottles
  min_price:
    maker: money
    questions: |
      What's the least you'd spend a bottle?
      Minimum price
      Where does your price range start?
      Set a lower limit.
      Below what price should I not bother?
      From how much?
      What is the buyer's price floor?
    phrases: |
      at least {} a bottle
      nothing cheaper than {}
      starting from {}
      {} and upwards
    replies: |
      no lower than {}
      start at {} or so
  max_price:
    maker: money
    questions: |
      What's the most you'd pay a bottle?
      Maximum price
      Where does your price range end?
      Set an upper limit.
      What price must I stay beneath?
      Up to how much?
      What is the buyer's price ceiling?
    phrases: |
      under {} a bottle
      nothing dearer than {}
      {} each at most
      capped at {}
    replies: |
      I'd stop at {}
      {} at a push
  food:
    values: roast lamb | oysters | blue cheese | Thai curry | mushroom risotto | steak | sushi | paella | biryani | turkey | smoked salmon | lasagne | chocolate tart
    questions: |
      What are you serving it with?
      Food pairing
      What's on the menu?
      Tell me the dish.
      Which food should the wine match?
      What will your guests be eating?
      May I ask what you're cooking?
    phrases: |
      to go with {}
      we're having {}
      to pair with {}
      {} is on the menu
    replies: |
      I'm doing {}
      {} most likely
openers: |
  I'd like to order some wine
  can you put a mixed case together
  Need a recommendation [please|]
  [hi|evening], restocking the rack
  After a few bottles for a party
messages: |
  {red_bottles} red and {white_bottles} white [please|thanks]
  could you do {white_bottles} whites, {red_bottles} reds, none over {max_price}
  any {wine} between {min_price} and {max_price}?
  {max_price} is my limit, but don't go below {min_price} as it's for the boss
  reds {red_bottles} whites {white_bottles}
  The in-laws are coming for {food}. They're snobs, so {min_price} minimum. I can't go past {max_price} though.
  of the white I'll take {white_bottles} and of the red just {red_bottles}
  {wine} {vintage}, {min_price} to {max_price}
  what goes with {food} for less than {max_price} but more than {min_price}
  nobody here touches white so just {red_bottles} reds
  kindly send {white_bottles} bottles white for serving with {food}
  show me {wine} from {min_price} up
  is there a {vintage} that won't cost more than {max_price}
  not the {~year}, the {vintage}
  swap the {~wine} for {wine} [would you|please]
  I ordered {~count} reds but I need {red_bottles}
  raise my cap from {~money} to {max_price}
  we've ditched the {~food} and are making {food}, what do you suggest
  there's {~count} of us so {white_bottles} whites ought to do it
  been a customer since {~year} and never once seen {wine} in stock. Can you get some?
  the supermarket wants {~money} for it, I'd pay up to {max_price} for the {vintage}
  last time's {~wine} was corked. I'll try {wine} with the {food} tonight.
  {wine} for {food}
  Dad is turning {~age}. He'd be thrilled with a {vintage} {wine}, any hiding in the cellar?
  {vintage} is the year I want, [any producer|magnum if possible]
  I fancy {wine=something orange and funky} with {food}
empty: |
  do you lend glasses?
  one cork crumbled on me
  is delivery still {~money}
  I can't stand {~wine}
  our club started in {~year}, do you give discounts
  are there {~count} places left at the tasting
  how long should I let it breathe
  does red need storing on its side
