slots:
  planned_trek:
    values: Annapurna Circuit | Inca Trail | Everest Base Camp | Kilimanjaro | GR20 | Laugavegur | Mount Toubkal | Langtang Valley | W Trek | Markha Valley | Alta Via 1 | Kungsleden
    questions: |
      Which trek do you want a guide for?
      What route are you planning?
      Planned trek
      Name the trail you intend to walk.
      Route for which guiding is requested
      Where shall we be leading you?
      Which map should we dig out?
      Next route?
    phrases: |
      I want to do {}
      a guide for {}
      {} is next on my list
      we're training for {}
      hoping to tackle {}
    replies: |
      my heart's set on {}
      {}, all being well
  completed_trek:
    values: West Highland Way | Inca Trail | Ben Nevis | Kilimanjaro | Camino Frances | Laugavegur | Mount Toubkal | Poon Hill | Half Dome | Overland Track | Pennine Way | GR20
    questions: |
      Which trek have you done before?
      What's the hardest route you've completed?
      Past trek
      Name a trail you've finished.
      Route the client has previously walked
      Where did you earn your blisters?
      What proves you're up to it?
      Prior experience?
    phrases: |
      I've done {}
      finished {} already
      {} is under my belt
      we got through {} last season
      my boots have survived {}
    replies: |
      only {} so far
      {}, a while back
  shortest_day:
    values: 5 km | 6 miles | 8km | ten kilometres | 12 km | four miles | 7 mi | 15km | 9 miles | 10k | 14 kilometers | eight miles
    questions: |
      What's the least you want to walk each day?
      How short is too short for a stage?
      Minimum daily distance
      Set a lower limit per day.
      Smallest daily distance acceptable to the client
      Below what would you feel short-changed?
      What does it take to make lacing up worthwhile?
      Shortest stage?
    phrases: |
      at least {} a day
      no stage under {}
      {} daily as a minimum
      I get bored with less than {}
      days of {} or more
    replies: |
      nothing below {}
      {} and upwards
  longest_day:
    values: 12 km | 15 miles | 20km | eighteen kilometres | 25 km | twelve miles | 14 mi | 15km | 9 miles | 30k | 22 kilometers | ten miles
    questions: |
      What's the most you can walk each day?
      How long is too long for a stage?
      Maximum daily distance
      Set an upper limit per day.
      Greatest daily distance acceptable to the client
      Beyond what would you be suffering?
      At what point must we pitch the tents regardless?
      Longest stage?
    phrases: |
      at most {} a day
      no stage over {}
      {} daily is my limit
      my legs give out past {}
      days of {} or less
    replies: |
      nothing above {}
      {} would finish me
  porter_load:
    maker: weight
    questions: |
      How much will the porter carry?
      What does your duffel weigh?
      Porter load
      Enter the weight to be carried for you.
      Mass of baggage handed to support staff
      How much are we taking off your shoulders?
      What burden goes on the mule?
      Kit weight?
    phrases: |
      {} for the porter
      my duffel weighs {}
      someone to haul {}
      handing over {} of gear
      the kit bag comes to {}
    replies: |
      roughly {} packed
      {} with the sleeping bag
  health_condition:
    values: asthma | a bad knee | type 1 diabetes | vertigo | high blood pressure | migraines | plantar fasciitis | epilepsy | a hip replacement | anaemia | sciatica | weak ankles
    many: true
    questions: |
      Do you have any medical conditions?
      What should your guide know about your health?
      Health
      Declare any illness or injury.
      Medical condition disclosed by the trekker
      What might slow you down up there?
      What would your doctor warn us about?
      Medical notes?
    phrases: |
      I have {}
      I live with {}
      {} to be aware of
      I'm being treated for {}
      despite {}
    replies: |
      just {}, under control
      {} but I cope
  guide_language:
    maker: language
    questions: |
      Which language should the guide speak?
      What language do you want on the trail?
      Language
      Choose a guiding language.
      Language in which briefings are given
      How would you best follow instructions?
      In what tongue shall we chat round the fire?
      Guide's language?
    phrases: |
      a guide who speaks {}
      guided in {}
      {} speaker preferred
      we only understand {}
      with briefings in {}
    replies: |
      {} if you have anyone
      best in {}
openers: |
  Looking to hire a mountain guide
  do you lead private treks
  I'd like a long walk in the hills with someone local
  trek enquiry
  Hello, we need a guide and porter
messages: |
  Did {completed_trek}, ready for {planned_trek}?
  Is {planned_trek} much harder than {completed_trek}, which I managed fine?
  {planned_trek}, {guide_language} guide, porter for {porter_load}
  stages of {shortest_day} to {longest_day} suit us
  Never more than {longest_day} between camps, but give me {shortest_day} at the very least.
  With {health_condition} I daren't go beyond {longest_day} a day
  I am wanting make {planned_trek} with man who talk {guide_language}
  My brother did {~completed_trek}; personally I've only walked {completed_trek}.
  permits for {~planned_trek} sold out so it'll be {planned_trek}
  i carry {~weight} myself and the porter gets {porter_load}
  You promised {guide_language} and sent someone with only {~language}.
  No {~health_condition}, though I should mention {health_condition}.
  Your itinerary is too gentle. Minimum {shortest_day} daily please.
  experience: {completed_trek}; medical: {health_condition}; goal: {planned_trek}
  Would a porter accept {porter_load} on {planned_trek}?
  I know the whole trail is {~distance} but our daily max is {longest_day}
  honestly all ive done is {completed_trek=a few local hills} and i have {health_condition} am i mad
  We should very much like to attempt {planned_trek}, covering no less than {shortest_day} each day.
  repacked, duffel's now {porter_load}, down from {~weight}
  Anyone on your team fluent in {guide_language}? We'd need that.
  Just so the guide knows, {health_condition=my back seizes up} sometimes
  {completed_trek} was brilliant with you lot, so sign me up for {planned_trek}
  max {longest_day}/day, min {shortest_day}/day, load {porter_load}
  can a person with {health_condition} like me do {planned_trek}
  Talked it over and {~longest_day} was optimistic. Cap the days at {longest_day}.
  Need {porter_load} carried and everything explained in {guide_language}.
empty: |
  how much should I tip
  saw a documentary about {~planned_trek}
  I've never had {~health_condition}
  is the airport really {~distance} from your office?
  can a yak truly lift {~weight}
  the signpost in your photo is in {~language}, funny
  are there showers in the huts
  I haven't done {~completed_trek}
