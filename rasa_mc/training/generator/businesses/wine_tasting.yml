slots:
  first:
    maker: first_name
    questions: |
      What's the first name on the booking?
      First name?
      What shall we write on your name badge?
      Give your forename.
      May I have the booker's given name?
      What is the lead guest's first name?
      Forename
    phrases: |
      first name {}
      I go by {}
      given name {}
      call me {}
    replies: |
      I'm {}
      {} will do
  surname:
    maker: last_name
    questions: |
      What surname did you book with?
      Surname?
      Which family name is it under?
      Give your last name.
      May I have the booker's surname?
      What is the lead guest's last name?
      Family name
    phrases: |
      last name {}
      booked under the surname {}
      we're the {} party
      family name {}
    replies: |
      it's under {}
      try {}
  tasting:
    values: cellar tour | blind tasting | vineyard walk | reserve flight | cheese pairing | barrel tasting | harvest lunch | blending workshop | sommelier masterclass | library tasting | introductory flight | sunset tasting
    questions: |
      Which tasting would you like?
      Experience?
      What session are you after?
      Select a tasting.
      Which of our events would you like to join?
      What is the guest attending?
      Tasting type
    phrases: |
      for the {}
      joining the {}
      on your {}
      we fancy the {}
    replies: |
      the {} please
      maybe the {}
  likes:
    values: Riesling | Malbec | Pinot Noir | Rioja | dry whites | Champagne | Chenin Blanc | Barolo | port | orange wine | Shiraz | Chablis
    many: true
    questions: |
      Which wines do you enjoy?
      Favourite wines?
      What should we pour for you?
      List wines you like.
      Are there any styles you'd especially like to taste?
      What does the guest like drinking?
      Wine preferences
    phrases: |
      we love {}
      keen to try {}
      big fans of {}
      please pour {}
    replies: |
      usually {}
      can't beat {}
  avoid:
    values: oaked Chardonnay | Merlot | sweet wines | sherry | heavy reds | Riesling | Sauvignon Blanc | port | Moscato | natural wine | Shiraz | Prosecco
    many: true
    questions: |
      Which wines should we leave out?
      Wines to avoid?
      What don't you like drinking?
      List wines you dislike.
      Are there any styles you would rather skip?
      What won't the guest drink?
      Disliked wines
    phrases: |
      skip {}
      we can't stand {}
      no {} please
      steering clear of {}
    replies: |
      anything but {}
      never got on with {}
  tasters:
    maker: count
    questions: |
      How many will be tasting?
      Tasters?
      How many are drinking?
      Give the number of drinkers.
      For how many guests should we pour wine?
      How many in the party drink?
      Tasting places
    phrases: |
      {} tasting
      {} of us drinking
      glasses for {}
      with {} tasters
    replies: |
      {} will drink
      pour for {}
  drivers:
    maker: count
    questions: |
      How many non-drinkers?
      Designated drivers?
      How many are on soft drinks?
      Give the number not drinking.
      How many guests will come along without tasting?
      How many in the party abstain?
      Non-drinking places
    phrases: |
      {} not drinking
      plus {} designated drivers
      {} on soft drinks
      and {} teetotal
    replies: |
      {} staying sober
      just {}
openers: |
  I'd like to book a tasting
  do you take visitors at the winery
  Hello, following up on our reservation
  we want to try some wines
  planning a vineyard trip
messages: |
  love {likes}, hate {avoid}
  leave out {avoid} and give us plenty of {likes}
  {tasters} drinking and {drivers} driving
  {drivers} won't touch a drop but the other {tasters} will
  {first} {surname} here, we're booked on the {tasting}
  reservation is {surname}, first name {first}, can you note no {avoid}
  We have a table reserved. My partner {first} arranged it, surname {surname}. It's {tasters} tasters and {drivers} on juice.
  {tasting}, {drivers} sober, {tasters} tasting
  {avoid} gives me a headache whereas {likes} I could drink all day
  this is [Mrs|Mr|Professor] {surname}, confirming our {tasting}
  it's {first}, I booked earlier, do you charge for {drivers} non-drinkers
  will there be {likes}? that's our favourite
  change the {surname} booking from the {~tasting} to the {tasting}
  my confirmation says {~first} but my first name is {first}
  {tasters} tasters, not {~tasters}
  I said we like {~likes} but I meant {likes}
  your sommelier {~full_name} took my booking, I'm {first} {surname}
  we bought {~count} cases last visit, now {tasters} of us want the {tasting}
  my boss collects {~likes} but personally I'm into {likes}
  likes {likes}, {tasting}
  We know nothing about wine. All I can say is we didn't enjoy {avoid}. Would the {tasting} suit?
  Has our deposit arrived? Many thanks, {first} {surname}
  how long does the {tasting} last
  can you pour for {tasters}
  please, no {avoid}
  {drivers} of the group are pregnant so nothing for them
empty: |
  do we have to spit
  was {~year} a good vintage
  can we get a taxi back
  is the winemaker still {~full_name}
  you won {~count} medals I hear
  I'd like to amend my reservation
  do you ship to {~country}
  is there any food
