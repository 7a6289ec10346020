slots:
  current_desk:
    values: 4B | D-17 | 212 | A3 | N14 | 3.08 | W22 | 56 | HD-9 | C12 | 7F | East 5
    questions: |
      Which desk do you have at the moment?
      What desk are you giving up?
      Current desk
      Enter the desk to release.
      Desk presently assigned to the employee
      Which perch becomes vacant?
      Where had the system parked you?
      Old seat?
    phrases: |
      I'm currently at {}
      release desk {}
      {} is what I was given
      moving off {}
      giving up seat {}
    replies: |
      I've got {} right now
      they put me on {}
  wanted_desk:
    values: 9A | D-21 | 305 | A3 | S2 | 2.14 | W22 | 81 | HD-4 | C12 | 11C | West 8
    questions: |
      Which desk would you like?
      What desk should I reserve?
      Desired desk
      Enter the desk to book.
      Desk requested by the employee
      Which perch have you got your eye on?
      Where would you be happiest?
      New seat?
    phrases: |
      reserve desk {}
      I'd like to sit at {}
      {} is the one I want
      move me to {}
      grab me {}
    replies: |
      {} if it's free
      can I have {}
  first_day:
    maker: date
    questions: |
      From what day do you need the desk?
      When does the booking start?
      Start date
      Choose the first day.
      Date on which the reservation begins
      When will we initially see your face?
      When do you set up camp?
      From?
    phrases: |
      starting {}
      from {}
      {} is my first day in
      beginning {}
      I arrive {}
    replies: |
      as of {}
      {} onwards
  last_day:
    maker: date
    questions: |
      Until what day do you need the desk?
      When does the booking end?
      End date
      Choose the final day.
      Date on which the reservation finishes
      When do you pack up for good?
      After when can somebody else have it?
      Until?
    phrases: |
      until {}
      through {}
      {} is my last day in
      ending {}
      I clear out {}
    replies: |
      up to {}
      {} inclusive
  office_site:
    maker: city
    questions: |
      Which office will you be in?
      At which site do you need a desk?
      Office
      Select a location.
      City of the building where the desk is booked
      Where in the world are you turning up?
      Which branch is hosting you?
      Site?
    phrases: |
      in the {} office
      at our {} site
      {} is where I'll be working
      visiting the {} hub
      over at {} HQ
    replies: |
      the {} building
      {} this trip
  desk_equipment:
    values: dual monitors | docking station | ergonomic chair | sit-stand riser | footrest | USB-C hub | desk phone | privacy screen | vertical mouse | ultrawide monitor | task lamp | wired ethernet
    many: true
    questions: |
      What equipment do you need at the desk?
      Do you need any kit set up?
      Equipment
      List the hardware required.
      Accessories to be supplied at the workstation
      What can't you function without?
      Which gadgets should be waiting?
      Kit?
    phrases: |
      equipped with {}
      it must have {}
      {} would be essential
      I'll need the {}
      fitted with {}
    replies: |
      the {} please
      {} if there's any going
  zone:
    values: quiet zone | window row | mezzanine | finance corner | collaboration area | north wing | top floor | library | atrium | engineering bay | ground floor | sales pod
    questions: |
      Which area would you like to sit in?
      What part of the office do you prefer?
      Zone
      Pick a seating area.
      Section of the building preferred
      Which surroundings help you concentrate?
      Whereabouts on the plan shall I look?
      Area?
    phrases: |
      somewhere in the {}
      the {} suits me best
      seat me in the {}
      preferably the {}
      I work best in the {}
    replies: |
      anywhere in the {}
      the {} ideally
openers: |
  need a hot desk
  I'm coming into the office, any space?
  Desk reservation request
  can I change where I'm sitting
  hi any desks left
messages: |
  Desk {wanted_desk} from {first_day} to {last_day} please
  swap {current_desk} for {wanted_desk}
  Is {wanted_desk} going spare? I'm stuck on {current_desk} by the toilets.
  {office_site}, {zone}, {desk_equipment}
  I'll be around until {last_day}, getting in {first_day}
  Normally based in {~city}, but I need a seat in {office_site} starting {first_day}.
  extend my booking so it runs to {last_day}
  {current_desk} wobbles, get me off it
  the {~zone} is freezing, put me in the {zone}
  I bring my own {~desk_equipment} so just the {desk_equipment}
  my teammate has {~wanted_desk}, so book me {wanted_desk}
  hello I am new, I begin {first_day} in {office_site} office, where I can sit?
  Start is now {first_day}; the {~date} train was cancelled
  Occupational health have advised that I use the {desk_equipment}, and I would appreciate a place in the {zone}.
  {first_day} - {last_day}, {office_site}
  Somebody's coat is on {current_desk} AGAIN and that's my booking. Give me {wanted_desk}.
  anything in the {zone} with {desk_equipment}?
  I typed {~wanted_desk} but meant to request {wanted_desk}
  open-ended from {first_day}, no end date
  put me {zone=near the lifts} cos of my knee
  wfh {~date} so dont need it then but keep {current_desk} mine till {last_day}
  need {desk_equipment=a second screen} at {wanted_desk}, which I'd like to book
  free up {current_desk}, I'm off to work from {office_site}
  who do I have to bribe to get {wanted_desk}
  finish it {last_day} instead of {~date}
  Please find me a spot in the {zone} at {office_site} through {last_day}.
empty: |
  is the building shut {~date}?
  anywhere but the {~zone}
  I can do without the {~desk_equipment}
  somebody left an umbrella under {~current_desk}
  do lockers need booking too
  heard the {~city} office has a roof terrace
  I miss having my own drawer
  the floor map won't zoom
