slots:
  own_age:
    maker: age
    questions: |
      How old are you?
      What age shall we show on your profile?
      Your age
      Enter your own age.
      Age of the person placing the advert
      How many birthdays have you had?
      How many candles were on your last cake?
      How long have you been on the planet?
    phrases: |
      I'm {}
      {} years old myself
      just turned {}
      me, {}, tidy
      speaking as a {} year old
    replies: |
      {} last birthday
      {} but young at heart
  youngest_flatmate:
    maker: age
    questions: |
      What's the youngest flatmate you'd accept?
      What minimum age should they be?
      Minimum age
      Set the lower age limit.
      Lowest acceptable age of a sharer
      Below what would someone feel like a kid to you?
      How grown up must applicants be?
      Where should the bracket begin?
    phrases: |
      nobody under {}
      {} or older
      they should be at least {}
      flatmates aged {} plus
      no younger than {}
    replies: |
      {} and up
      say {} minimum
  oldest_flatmate:
    maker: age
    questions: |
      What's the oldest flatmate you'd accept?
      What maximum age should they be?
      Maximum age
      Set the upper age limit.
      Highest acceptable age of a sharer
      Above what would it feel like lodging with a parent?
      How senior may applicants be?
      Where should the bracket end?
    phrases: |
      nobody over {}
      {} or younger
      they should be {} at most
      flatmates aged up to {}
      no older than {}
    replies: |
      {} tops
      cut off at {}
  current_area:
    values: Peckham | Leith | Brooklyn | Kreuzberg | Fitzroy | the city centre | Didsbury | Koramangala | Rathmines | zone 4 | north Bristol | Capitol Hill
    questions: |
      Where do you live now?
      Which area are you moving from?
      Current area
      Tell us your present neighbourhood.
      District in which the applicant resides today
      Where does your post go these days?
      What part of town are you leaving behind?
      Where will the van pick up your boxes?
    phrases: |
      currently in {}
      leaving {}
      {} is home for now
      my lease in {} is ending
      I've had enough of {}
    replies: |
      {}, with my parents
      still in {}
  wanted_area:
    values: Hackney | Leith | Astoria | Neukölln | Newtown | the city centre | Chorlton | Indiranagar | Peckham | zone 2 | the West End | Mission District
    questions: |
      Where do you want to live?
      Which area are you moving to?
      Preferred area
      Tell us the neighbourhood to search.
      District in which a room is sought
      Where would you love to wake up?
      What part of town is calling you?
      Where will the van unload your boxes?
    phrases: |
      a room in {}
      moving to {}
      {} would be ideal
      search around {}
      I've got my eye on {}
    replies: |
      anywhere near {}
      {} or close by
  occupation:
    maker: job
    questions: |
      What do you do for work?
      What's your job?
      Occupation
      State your profession.
      Employment of the person seeking a room
      How do you earn the rent?
      What keeps you busy nine to five?
      What's on your business card?
    phrases: |
      I work as a {}
      {} by profession
      I'm a {}
      just got hired as a {}
      my day job is {}
    replies: |
      {}, full time
      trainee {}
  deal_breaker:
    values: smoking | cats | loud parties | dirty dishes | overnight guests | dogs | drugs | drum practice | couples | vaping | live-in landlords | food stealing
    many: true
    questions: |
      What are your deal breakers?
      What won't you put up with?
      Deal breaker
      List anything you can't live with.
      Household trait that rules out a match
      What would have you packing within a week?
      Any red lines?
      What drives you up the wall?
    phrases: |
      no {}
      I can't stand {}
      {} would be a hard no
      filter out places with {}
      I draw the line at {}
    replies: |
      just {} really
      {}, never again
openers: |
  looking for a flatshare
  Can you match me with roommates?
  hi I need people to live with
  I'd like to set up a profile
  can't afford to rent alone
messages: |
  {own_age}, {occupation}, looking in {wanted_area}
  Flatmates between {youngest_flatmate} and {oldest_flatmate} please.
  I'm {own_age} and would share with anyone up to {oldest_flatmate}.
  Moving from {current_area} to {wanted_area}.
  {wanted_area} is the dream, {current_area} is the reality
  over {oldest_flatmate} is too old, under {youngest_flatmate} is too young
  I'm a {occupation} and I can't live with {deal_breaker}.
  fine with {~deal_breaker} but absolutely no {deal_breaker}
  My last flatmate was a {~job}, I'm a {occupation}, we never saw each other
  Profile says {~age}. I'm {own_age}, please fix.
  I have {own_age} years, I stay now in {current_area}, I work like {occupation}
  Why do you keep showing me {~wanted_area} when I searched for {wanted_area}?
  anyone {youngest_flatmate}+ in {wanted_area}?
  As a {occupation} of {own_age}, I should prefer companions no younger than {youngest_flatmate}.
  ages {youngest_flatmate}-{oldest_flatmate}, no {deal_breaker}, {wanted_area}
  grew up in {~current_area}, these days I rent in {current_area}
  can't be doing with {deal_breaker=people who never buy milk}
  widen my upper limit to {oldest_flatmate}
  my brother's {~age} and found someone through you, I'm {own_age}, any luck for me
  Don't mind where, so long as it gets me out of {current_area}
  so the place in {current_area} has {deal_breaker} which i cannot take anymore and i want to try {wanted_area}
  somewhere {wanted_area=near the university}
  Used to be a {~job}, retrained as a {occupation}.
  Is it rude to put no {deal_breaker} and nobody past {oldest_flatmate} on my ad?
  Age {own_age}. From {current_area}. Housemates {youngest_flatmate} to {oldest_flatmate}.
  I'm {own_age=in my early thirties} and pretty quiet
empty: |
  do you verify people's ID
  I've no problem with {~deal_breaker}
  my gran is {~age} and says I should just buy
  had a great curry in {~wanted_area} once
  my dad's a {~job}
  are bills normally split evenly?
  how do I hide my photo
  age doesn't matter to me
