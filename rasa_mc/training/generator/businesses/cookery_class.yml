slots:
  booker:
    maker: full_name
    questions: |
      Who is the class booked under?
      Your name?
      Who reserved the place?
      Enter the booker's name.
      Could I have the name used when booking?
      Which customer holds the booking?
      Booking name
    phrases: |
      reserved under {}
      my name's {}
      the place was booked by {}
      signed up as {}
    replies: |
      I registered as {}
      {}, I think
  chef:
    maker: full_name
    questions: |
      Which chef do you want teaching?
      Tutor?
      Whose class would you like?
      Name the instructor.
      Is there a particular chef you'd like to learn from?
      Who teaches the class?
      Chef
    phrases: |
      taught by {}
      with chef {}
      when {} is teaching
      in the session {} runs
    replies: |
      {} if possible
      I've heard {} is great
  class:
    values: sourdough | fresh pasta | knife skills | Thai street food | sushi rolling | French patisserie | dim sum | South Indian | tapas | chocolate making | fish filleting | vegan baking
    questions: |
      Which class do you want?
      Class?
      What would you like to learn to cook?
      Choose a course.
      Which of our workshops would you like to attend?
      What is the student taking?
      Workshop
    phrases: |
      for the {} class
      to learn {}
      on the {} workshop
      doing {}
    replies: |
      {} sounds fun
      the {} one
  allergies:
    values: peanuts | shellfish | gluten | sesame | eggs | dairy | soy | celery | mustard | walnuts | kiwi | sulphites
    many: true
    questions: |
      Any food allergies?
      Allergies?
      What are you allergic to?
      List your allergens.
      Is there anything that would be unsafe for you to eat?
      What does the student react to?
      Allergens
    phrases: |
      allergic to {}
      I react badly to {}
      with an allergy to {}
      {} could put me in hospital
    replies: |
      yes, {}
      only {}
  dislikes:
    values: coriander | olives | mushrooms | anchovies | liver | blue cheese | aubergine | celery | okra | eggs | raw onion | beetroot
    many: true
    questions: |
      Any foods you simply don't like?
      Dislikes?
      What can't you stand the taste of?
      List ingredients you dislike.
      Allergies aside, is there anything you don't enjoy?
      What does the student dislike?
      Disliked foods
    phrases: |
      not keen on {}
      I hate {}
      can't stand the taste of {}
      never been a fan of {}
    replies: |
      I could live without {}
      {}, yuck
  cooks:
    maker: count
    questions: |
      How many will be cooking?
      Participants?
      How many aprons do we need?
      Give the number of cooks.
      How many hands-on places would you like?
      How many students take part?
      Cooking places
    phrases: |
      {} of us cooking
      {} hands-on places
      for {} participants
      with {} at the stove
    replies: |
      {} will cook
      we're {}
  diners:
    maker: count
    questions: |
      How many are coming just to eat?
      Dining-only guests?
      How many join for the meal afterwards?
      Give the number of non-cooking guests.
      How many extra seats do you need at the tasting table?
      How many guests won't cook?
      Extra diners
    phrases: |
      {} just eating
      plus {} for the meal only
      {} guests joining to dine
      and {} who only want to taste
    replies: |
      {} for dinner only
      another {}
openers: |
  I want to learn to cook
  got any classes coming up
  Hi, query on my cookery booking
  looking for a kitchen workshop
  Please help, I burn everything
messages: |
  allergic to {allergies} and I just don't like {dislikes}
  {dislikes} I merely hate, but {allergies} will bring me out in hives
  {cooks} cooking and {diners} coming to eat after
  can {diners} friends join for the meal if {cooks} of us do {class}
  I'm {booker}, booked on {class} with {chef}
  is {chef} still teaching the session reserved for {booker}?
  Booked already, name {booker}. I forgot to mention an allergy to {allergies}. Also not wild about {dislikes}.
  {class}, {cooks} cooks, {diners} eating only
  tell chef {chef} that {booker} will be late for the class I booked
  I carry an epipen for {allergies}
  could I leave out {dislikes}, just a taste thing
  when does {chef} next teach
  move my place from {~class} to {class}, thanks - {booker}
  it's not {~allergies} I'm allergic to, it's {allergies}
  {cooks} participants now rather than {~cooks}, on {booker}'s reservation
  I'd prefer {chef} to {~chef} as tutor
  I love {~dislikes} but can't bear {dislikes}
  my sister did {~class} and raved, but I fancy {class}
  I've ruined {~count} pans so far, anyway {cooks} places please
  allergy {allergies}, tutor {chef}
  It was a present from my daughter. She booked it in her own name, {booker}. It's the {class} day.
  add {diners} dinner-only guests for {booker}, we're already on your list
  hello, {booker} from the {class} booking, where do I park
  is {class} ok for beginners
  have you benches for {cooks}
  {diners} grandparents would like to come and taste
empty: |
  do I bring my own knives
  can we take leftovers home
  I have every book by {~full_name}
  my oven has been broken for {~duration}
  are aprons provided
  the recipe card said serves {~count}, no chance
  I need to reschedule
  is there step-free access
