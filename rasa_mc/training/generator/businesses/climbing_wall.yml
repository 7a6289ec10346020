slots:
  climber:
    maker: first_name
    questions: |
      Who will be climbing?
      Who is going up?
      Climber
      Name the climber.
      Person who ascends the route
      Whose feet leave the floor?
      Who's on the sharp end?
      Who might need catching?
    phrases: |
      {} is climbing
      the climber is {}
      with {} on the wall
      {} will go up
      tying in {} to climb
    replies: |
      {} wants a go
      that's {}
  belayer:
    maker: first_name
    questions: |
      Who will be belaying?
      Who holds the rope?
      Belayer
      Name the belayer.
      Person who safeguards the ascent from the ground
      Who's there to stop a fall?
      Who stays below paying out slack?
      Whose hands are you trusting?
    phrases: |
      belayed by {}
      {} is belaying
      with {} holding the rope
      {} on the GriGri
      {} will give the catch
    replies: |
      {}, who's signed off
      my partner {}
  current_grade:
    values: 5+ | 6a | 6b+ | V2 | V4 | 5.9 | 5.10b | 7a | 4c | font 6A | V0 | 5.11a
    questions: |
      What grade do you climb now?
      What's your present level?
      Current grade
      Enter the grade you can already do.
      Difficulty the member reliably completes
      What's within your comfort zone?
      Where has your plateau settled?
      What can you top on an ordinary day?
    phrases: |
      I climb {} at the moment
      comfortable on {}
      {} is my usual
      stuck at {}
      I can flash {}
    replies: |
      a solid {}
      {} on a good day
  goal_grade:
    values: 6a | 6c | 7a | 7b+ | V4 | V6 | 5.11a | 5.12 | 8a | font 7A | V8 | 6b+
    questions: |
      What grade are you working towards?
      Which level do you want to reach?
      Goal grade
      Set your target grade.
      Difficulty the member aspires to complete
      What would count as a breakthrough?
      Where should coaching get you?
      What's still just beyond you?
    phrases: |
      I want to reach {}
      aiming at {}
      {} is the dream
      chasing my first {}
      to break into {}
    replies: |
      {} by summer
      one day, {}
  discipline:
    values: bouldering | top rope | lead | auto belay | speed climbing | dry tooling | crack climbing | traversing | sport climbing | abseiling | MoonBoard | paraclimbing
    questions: |
      What type of climbing do you want to do?
      Which kind of session is it?
      Discipline
      Pick a climbing style.
      Form of the sport to be practised
      Which part of the centre will you use?
      How do you like to get off the ground?
      What zone do we book you into?
    phrases: |
      a {} session
      here for {}
      {} is what we're booking
      coaching in {}
      we'd like to try {}
    replies: |
      mainly {}
      {} today
  rental_gear:
    values: shoes | harness | chalk bag | helmet | belay device | 40m rope | quickdraws | full-body harness | belay glasses | screwgate | liquid chalk | crack gloves
    many: true
    questions: |
      What gear do you need to hire?
      Anything to rent?
      Kit hire
      List the equipment to borrow.
      Items loaned from reception
      What's missing from your rucksack?
      What should be waiting on the counter?
      What don't you own yet?
    phrases: |
      need to hire {}
      renting {}
      {} from the desk please
      can you lend me {}
      I'll have to borrow {}
    replies: |
      just {}
      {}, I left mine at home
  slot_time:
    maker: time
    questions: |
      What time would you like to come?
      Which slot shall I book?
      Slot
      Choose an entry time.
      Time at which the booking begins
      When will you be at reception?
      When should the instructor be ready?
      When do we see you?
    phrases: |
      the {} slot
      coming in at {}
      {} suits us
      book us for {}
      we'll show up about {}
    replies: |
      {} if it's quiet
      make it {}
openers: |
  I'd like to book the wall
  any climbing slots free
  Coaching enquiry
  hey can we come climb
  do I need an induction first
messages: |
  {climber} climbing, {belayer} belaying, {slot_time}
  Is {belayer} allowed to hold the rope for {climber}?
  {current_grade} now, want {goal_grade}
  What would it take to send {goal_grade} when I've been stalled on {current_grade} for ages?
  I'd like {discipline} at {slot_time} and need to hire {rental_gear}.
  got my own {~rental_gear}, only short of {rental_gear}
  {~first_name} hurt a wrist so {belayer} takes over the belaying
  we did {~discipline} last visit, fancy {discipline} this one
  My son {climber} want climb, he never did, is place at {slot_time}?
  the {~time} is always rammed, put us in the {slot_time}
  my mate cruises {~goal_grade} while I'm on {current_grade}
  You charged me for {rental_gear} hire and I'm still waiting at the desk for it.
  {discipline} coaching, target {goal_grade}
  Other way round! {climber} goes up and {belayer} stays down.
  Please book {climber} in to climb at {slot_time}.
  {~goal_grade} was optimistic, let's aim for {goal_grade}
  do you set much {discipline} around {current_grade}? thats my thing and my level
  Would you kindly have {rental_gear} ready for my niece {climber}, who is climbing at {slot_time}?
  I only manage {current_grade=the easy greens} so far
  belay test for {belayer} {slot_time} pls
  between my {current_grade} and the {goal_grade} I'm after there seems to be a wall, ha
  train gets in {~time} so well be there {slot_time} for {discipline}
  forgot everything, need to rent {rental_gear=the full kit}
  I climb {current_grade} and my belayer is {belayer}.
  {~first_name} is only taking photos, {climber} is the one on the wall
  hire {rental_gear}; {discipline}; goal {goal_grade}
empty: |
  how often do you reset the routes
  there's a spinning hold on the {~current_grade} in the corner
  found someone's {~rental_gear} in the showers
  {~first_name} on reception was really helpful
  does the cafe shut at {~time}
  you'd never get me doing {~discipline}
  is loose chalk banned
  how thick are the mats
