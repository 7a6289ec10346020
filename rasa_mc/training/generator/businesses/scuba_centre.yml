slots:
  booker:
    maker: full_name
    questions: |
      Whose name is the dive booked under?
      Booking name?
      Who made the reservation?
      Please give the lead diver's name.
      May I have the name you booked with?
      Name of the person booking
      Who should I look for on the boat list?
    phrases: |
      booked under {}
      my name's {}
      the lead diver is {}
      put it down to {}
    replies: |
      it should be under {}
      that's me, {}
  buddy:
    maker: full_name
    questions: |
      Who is your dive buddy?
      Buddy's name?
      Who will you be paired with underwater?
      Name your diving partner.
      Could you tell me who is diving alongside you?
      Who is the customer's buddy?
      Dive partner
    phrases: |
      my buddy is {}
      pair me with {}
      {} will be my dive partner
      buddying up with {}
    replies: |
      I always go down with {}
      my mate {}
  held_cert:
    values: Open Water | Advanced Open Water | Rescue Diver | Ocean Diver | Sports Diver | CMAS two star | Divemaster | Nitrox | Deep Diver | Dive Leader | Drysuit | Sidemount | Tec 40
    questions: |
      What certification do you hold?
      Current qualification?
      Which card have you already got?
      State your present diving level.
      What is the highest course you have completed so far?
      What is the diver certified as?
      Existing certification
    phrases: |
      I already hold {}
      I'm {} certified
      I passed {} a while ago
      my current card is {}
    replies: |
      got as far as {}
      my card says {}
  wanted_course:
    values: Advanced Open Water | Rescue Diver | Wreck Diver | Night Diver | Divemaster | Nitrox | Drysuit | Sidemount | underwater photography | peak buoyancy | cavern diving | Tec 45 | search and recovery
    questions: |
      Which course do you want to take?
      Course wanted?
      What are you training towards?
      Pick your next course.
      Which qualification would you like to earn with us?
      What is the diver enrolling on?
      Next certification
    phrases: |
      I want to [do|take] {} next
      working towards {}
      sign me up for {}
      {} is the course I'm after
    replies: |
      thinking of going for {}
      {} if it's running
  site:
    values: Blue Hole | Shark Point | Manta Bay | Thistlegorm | house reef | Coral Garden | Eddystone | Farne Islands | north wall | Turtle Canyon | Scapa Flow | Cathedral Rock
    questions: |
      Which site do you want to dive?
      Dive site?
      Where should the boat take you?
      Choose a dive spot.
      Is there a reef or wreck you'd particularly like to see?
      Where is the customer diving?
      Dive location
    phrases: |
      diving at {}
      on the boat to {}
      the site is {}
      heading out to {}
    replies: |
      everyone raves about {}
      {}, weather allowing
  logged:
    maker: number
    questions: |
      How many dives have you logged?
      Logged dives?
      What's the total in your logbook?
      Enter your dive count.
      Roughly how many times have you dived before?
      How many dives has the customer done?
      Lifetime dives
    phrases: |
      I've logged {} dives
      {} dives in my logbook
      with {} dives behind me
      my dive count is {}
    replies: |
      about {} give or take
      logbook says {}
  tanks:
    maker: count
    questions: |
      How many tanks do you need?
      Cylinders?
      How many bottles shall we fill?
      Give the number of tanks.
      How many cylinders would you like us to set aside?
      How many tanks is the diver hiring?
      Tank quantity
    phrases: |
      with {} tanks
      [we need|hiring] {} cylinders
      fill {} bottles for us
      {} tanks to hire
    replies: |
      {} should see us through
      make it {}
openers: |
  I'd like to go diving
  any space on the boat?
  Hello, it's about my dive booking
  Kindly help me arrange some scuba
  looking to get back underwater
messages: |
  I've got {held_cert} and [want|would love] to do {wanted_course}
  can I start {wanted_course} with only {held_cert} and {logged} dives?
  {booker} here, I'm on your {site} trip and need {tanks} tanks added
  please add {buddy} as buddy on the booking {booker} made
  You have me down as {booker}. Nobody has confirmed that I'm paired with {buddy}. Can you check?
  {wanted_course} is the goal, {held_cert} is what I have
  {buddy} is diving with me, reservation's in the name of {booker}
  {logged} dives logged, {tanks} cylinders, {site}
  I am {held_cert} qualified only, is it sufficient for {site}?
  do you teach {wanted_course}?
  could I be in the water with {buddy}, we know each other's signals
  my card's {held_cert} if that matters
  switch my booking from {~site} to {site}. Thanks, {booker}
  not {~tanks} tanks, {tanks}
  {~buddy} has an ear infection so {buddy} is my partner instead
  scrap {~wanted_course}, I'd rather learn {wanted_course}
  my instructor had {~number} dives, I've only [done|managed] {logged}
  I spoke to {~full_name} at the shop about my reservation, I'm {booker}
  we saw {~count} turtles last trip! {site} this time please
  {held_cert} cert, buddy {buddy}
  It's been a while. I did {held_cert} at uni and racked up {logged} dives. Would {wanted_course} be too much?
  is {booker} on the manifest? I paid but got no email
  my wife {booker} booked us, we just need {tanks} bottles filling
  deposit for {wanted_course} was paid by {booker}, same name on the booking
  how strong is the current at {site}
  {tanks} cylinders between me and {buddy} [pls|would do it]
empty: |
  can I fly {~duration} after diving?
  is {~full_name} still your skipper
  the shop wanted {~money} for a mask, bit steep
  do I need a medical form
  my neighbour claims he's done {~number} dives
  I can't remember whose name we used
  are there showers on the boat?
  I heard {~count} boats were cancelled for wind
