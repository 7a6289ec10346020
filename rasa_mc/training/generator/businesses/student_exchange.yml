slots:
  home_country:
    maker: country
    questions: |
      Which country are you coming from?
      Where do you study at the moment?
      Home country
      Enter your country of origin.
      Nation of the sending institution
      Where will you be homesick for?
      Where does the return flight land?
      What are you leaving behind, on the map?
    phrases: |
      I'm from {}
      my university is in {}
      {} is home
      I live in {}
      outgoing from {}
    replies: |
      born and raised in {}
      {}, all my life
  host_country:
    maker: country
    questions: |
      Which country do you want to go to?
      Where would you like your exchange?
      Destination
      Choose a host country.
      Nation of the receiving institution
      Whose visa will you need?
      Where will your postcards be stamped?
      What part of the world is calling?
    phrases: |
      I want to go to {}
      a placement in {}
      {} is my first choice
      bound for {}
      to be hosted in {}
    replies: |
      {} would be a dream
      anywhere in {}
  mother_tongue:
    maker: language
    questions: |
      What is your first language?
      Which language did you grow up speaking?
      Mother tongue
      State your native language.
      Language the student acquired from birth
      What do you dream in?
      How do you talk to your grandmother?
      What's heard round your dinner table?
    phrases: |
      I'm a native {} speaker
      we speak {} at home
      {} is my first language
      raised in {}
      mother tongue {}
    replies: |
      {}, like my parents
      I grew up with {}
  target_language:
    maker: language
    questions: |
      Which language do you want to learn?
      What language are you hoping to improve?
      Target language
      Pick the language to practise abroad.
      Language the student intends to acquire
      Which phrasebook are you packing?
      What should you be fluent in afterwards?
      Which crash course do we book?
    phrases: |
      to improve my {}
      I want to learn {}
      {} needs work
      immersion in {}
      hoping to pick up {}
    replies: |
      {}, from scratch
      conversational {}
  stay_length:
    values: one semester | a full year | six weeks | two terms | 3 months | a fortnight | ten months | one trimester | 90 days | half a year | 8 weeks | two semesters
    questions: |
      How long do you want to stay?
      What length of exchange suits you?
      Duration
      Say how long you'll be away.
      Period to be spent abroad
      How much time should the insurance cover?
      Short hop or long haul?
      For what stretch will your bedroom stand empty?
    phrases: |
      for {}
      staying {}
      {} abroad
      I can be away {}
      an exchange lasting {}
    replies: |
      {} at most
      my faculty allows {}
  lodging:
    values: host family | student dorm | shared flat | homestay | private studio | halls of residence | boarding house | farm stay | hostel | campus apartment | twin room | co-op house
    questions: |
      What accommodation would you prefer?
      Where would you like to live while there?
      Housing
      Select a type of lodging.
      Living arrangement requested for the stay
      What sort of roof over your head?
      How do you picture your digs?
      Where will you sleep?
    phrases: |
      I'd prefer a {}
      housed in a {}
      {} for accommodation
      find me a {}
      happiest with a {}
    replies: |
      a {} if it's cheap
      {} near campus
  start_month:
    maker: month
    questions: |
      Which month would you start?
      When can you leave?
      Start month
      Give your month of departure.
      Month in which the exchange begins
      When do the suitcases get packed?
      Which intake are you joining?
      When should someone meet you at the airport?
    phrases: |
      starting in {}
      flying out in {}
      {} intake
      from {} onwards
      ready to go by {}
    replies: |
      early {}
      {}, visa permitting
openers: |
  I'm interested in studying abroad
  how does the exchange programme work
  Erasmus question
  hello I would like do exchange
  can you help me find a placement overseas
messages: |
  {home_country} to {host_country}, {stay_length}
  Do partners in {host_country} take students like me from {home_country}?
  I speak {mother_tongue} natively and want to learn {target_language}.
  my {target_language} is terrible which is the whole point, ive only ever used {mother_tongue}
  I'd like a {lodging} in {host_country} from {start_month}.
  exams finish in {~month} so I can't set off before {start_month}
  {~country} was full, so I'll take {host_country}
  Sorry my English. I am of {home_country}, my language is {mother_tongue}.
  I asked for a {lodging} and you've stuck me in a {~lodging}.
  can I extend to {stay_length} instead of {~stay_length}
  {start_month} start, {lodging}, learning {target_language}
  Went to {~country} on holiday once and caught the bug. Now I'm set on {host_country}.
  Is {stay_length} enough to get good at {target_language}? It's all I can spare.
  Our daughter, who lives with us in {home_country}, would dearly love {stay_length} away.
  dont care where as long as I get to practise {target_language}
  your form lists my native language as {~language}, it's {mother_tongue}
  Going to {host_country} in {start_month} for {stay_length}.
  allergic to cats but otherwise any {lodging} is great
  home {home_country} host {host_country} L1 {mother_tongue}
  already fluent in {~language} from school, the one I want next is {target_language}
  I'd like {lodging=a room with locals} for {stay_length=the whole summer}
  Deferring: {start_month}, no longer {~month}.
  my roommate's from {~country} and I'm from {home_country}, asking only for myself
  what would {stay_length} in {host_country} set me back
  been waiting {~duration} for news of my {start_month} departure to {host_country}
  I am a student in {home_country} and would like a {lodging}.
empty: |
  will my credits transfer
  is your head office in {~country}?
  the website keeps switching to {~language}
  I couldn't bear a {~lodging}
  my friend came back in {~month} and loved it
  does a visa take {~duration} to process
  can I work part time over there
  is health cover included
