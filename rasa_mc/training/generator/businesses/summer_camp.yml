slots:
  camper_name:
    maker: first_name
    questions: |
      What is your child's name?
      Who is coming to camp?
      Camper
      Enter the camper's first name.
      Given name of the child being registered
      What will be sewn into the socks?
      Whom are you entrusting to us?
      Which of yours are we getting?
    phrases: |
      registering {}
      for my [son|daughter] {}
      {} is my kid
      we're sending {}
      a place for our {}
    replies: |
      goes by {}
      {}, my youngest
  bunk_buddy:
    maker: first_name
    questions: |
      Who would your child like to share a cabin with?
      Is there a friend to bunk with?
      Cabin mate
      Name one friend to room with.
      Other child requested for the same accommodation
      Who should be in the next bed?
      Anyone they mustn't be split from?
      Whose company would stop the homesickness?
    phrases: |
      sharing with {}
      in the same cabin as {}
      {} is the friend to pair with
      bunk next to {}
      together with best pal {}
    replies: |
      {} from school
      they're inseparable from {}
  arrival_date:
    maker: day_of_month
    questions: |
      When does your child arrive?
      Which day does the stay begin?
      Arrival
      Give the first day.
      Date on which the camper checks in
      When do you wave goodbye?
      When must the bed be made up?
      When does your peace and quiet start?
    phrases: |
      arriving {}
      dropping off on {}
      {} is day one
      staying from {}
      first night {}
    replies: |
      we'll drive up {}
      {} after lunch
  departure_date:
    maker: day_of_month
    questions: |
      When does your child leave?
      Which day does the stay end?
      Departure
      Give the last day.
      Date on which the camper checks out
      When do you want them back?
      When is the bed free again?
      When should the trunk be repacked?
    phrases: |
      leaving {}
      picking up on {}
      {} is home time
      staying until {}
      heading home {}
    replies: |
      we'll fetch them {}
      {} before noon
  allergy:
    values: peanuts | bee stings | dairy | penicillin | gluten | shellfish | grass pollen | eggs | latex | sesame | tree nuts | kiwi fruit
    many: true
    questions: |
      What is your child allergic to?
      Any allergies?
      Allergens
      List anything that causes a reaction.
      Substances the camper must avoid for medical reasons
      What should the nurse watch for?
      What's the EpiPen for?
      What makes them come out in hives?
    phrases: |
      allergic to {}
      reacts badly to {}
      {} will set off a rash
      must be kept away from {}
      carries antihistamine for {}
    replies: |
      {}, quite severely
      only {} that we know of
  activity:
    values: canoeing | archery | bushcraft | pony trekking | drama | sailing | robotics | high ropes | arts and crafts | mountain biking | orienteering | football
    questions: |
      Which activity would your child like most?
      What elective shall we book?
      Activity
      Pick a main activity.
      Programme option chosen for the camper
      How should the afternoons be spent?
      What are they most excited about?
      Which instructor's group do they join?
    phrases: |
      wants to do {}
      signed up for {}
      {} as the elective
      mad about {}
      lots of {} please
    replies: |
      {} without a doubt
      keeps asking for {}
  swimming_ability:
    values: non-swimmer | confident | doggy paddle | stage 4 | strong | needs armbands | beginner | squad level | nervous | 25 metres | weak | shallow end only
    questions: |
      How well can your child swim?
      What is their swimming level?
      Swim ability
      Rate their swimming.
      Competence of the camper in water
      What should the lifeguard know?
      How would they cope in the lake?
      Fish or brick?
    phrases: |
      swimming is {}
      {} in the water
      swim level {}
      in the pool I'd say {}
      the swim teacher wrote {}
    replies: |
      {} at the moment
      honestly, {}
openers: |
  any places left at camp
  I want to register my child for the summer
  Sleepaway camp question
  hello, first time camp parent here
  can I book a cabin spot
messages: |
  {camper_name}, {arrival_date} to {departure_date}
  Please put my daughter {camper_name} in with {bunk_buddy}.
  {bunk_buddy}'s mum says there's a spare bunk in their cabin, can my {camper_name} have it
  We fly back on {departure_date} and will collect him then, having left him with you on {arrival_date}.
  My son {camper_name} is allergic to {allergy}.
  fine with {~allergy}, the danger is {allergy}
  they've fallen out!! not {~first_name} any more, she wants to share with {bunk_buddy}
  swim: {swimming_ability}. allergy: {allergy}. elective: {activity}.
  can she stay on till {departure_date}, shes loving it
  My boy is name {camper_name}, he like very much the {activity}
  school breaks up {~day_of_month} so he'd join you {arrival_date}
  I wrote {allergy} under allergies in capitals and the kitchen still hasn't been told.
  Is {activity} all right for a child whose swimming is {swimming_ability}? She's set on it.
  {~first_name} is too old now, so it's only {camper_name} this year
  hated {~activity} last summer, try {activity}
  Booking {activity} for {camper_name}, arriving {arrival_date}.
  pickup moved from {~day_of_month} to {departure_date}
  he {swimming_ability=can barely float} so keep an eye near the jetty
  I should be most grateful if {camper_name} could sleep near {bunk_buddy}, at least from the first night on {arrival_date}.
  in {arrival_date} out {departure_date} allergic {allergy}
  swimming's gone from {~swimming_ability} to {swimming_ability} since the form
  would you pair her with {bunk_buddy} and give them both {activity}
  {camper_name} swells up around {allergy=anything with feathers}
  Is there a coach on {arrival_date} to bring him to you?
  {camper_name} is {swimming_ability} in the water and would like {activity}.
  so grandma will come for {camper_name} on {departure_date} not me hope thats allowed
empty: |
  is counsellor {~first_name} back this year
  are phones confiscated
  no problem with {~allergy} at all
  I did {~activity} there myself as a girl
  your brochure arrived {~day_of_month}, thanks
  do they need a sleeping bag
  is there really one leader to {~count} kids
  how do we send letters
