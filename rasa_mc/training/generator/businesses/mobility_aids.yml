slots:
  equipment:
    values: rollator | folding wheelchair | mobility scooter | powerchair | Zimmer frame | knee walker | riser recliner | elbow crutches | transit chair | quad cane | shower commode | tri-walker
    questions: |
      What equipment do you need?
      Which aid would you like to hire?
      Item wanted
      Choose the product you're after.
      Type of mobility aid to be supplied
      What shall we load on the van?
      What would make life easier?
      Equipment required?
    phrases: |
      I'd like to hire the {}
      looking for a decent {}
      the {} is what we need
      the physio recommended getting the {}
      please supply one {}
    replies: |
      your lightest {}
      {} if in stock
  aid_in_use:
    values: walking stick | rollator | manual wheelchair | Zimmer frame | elbow crutches | tripod cane | boot scooter | tri-walker | transit chair | hiking pole | kitchen trolley | gutter frame
    questions: |
      What do you use to get about now?
      Which aid do you already have?
      Existing aid
      Tell us what you currently rely on.
      Device in use at the time of enquiry
      How have you been coping so far?
      What's propped up in the hall these days?
      Present equipment?
    phrases: |
      I manage with my {} for now
      she already has her {}
      the {} isn't enough any more
      currently on the {}
      my old {} is worn out
    replies: |
      a borrowed {}
      nothing but the {}
  user_weight:
    values: 14 stone | 82 kg | 190 lbs | nine stone | 110 kilos | 12st 4lb | 65kg | 240 pounds | 18 st | 57 kilograms | 135 lb | twenty stone
    questions: |
      How much does the user weigh?
      What is the rider's body weight?
      User weight
      Enter the person's weight.
      Body mass of the individual using the aid
      What do the bathroom scales say?
      What load must the seat bear?
      Occupant's weight?
    phrases: |
      I weigh {}
      he's about {}
      {} is her body weight
      it has to support {}
      for a man of {}
    replies: |
      {} with shoes on
      last weighed at {}
  max_item_weight:
    values: 10 kg | 25 lbs | eight kilos | 15kg | 30 pounds | two stone | 20 kilograms | 6.5 kg | 40 lb | 12 kilos | 18lbs | 23 kg
    questions: |
      How heavy can the equipment be?
      What's the most you could lift into a car?
      Lifting limit
      State the maximum weight of the product.
      Upper bound on the mass of the item itself
      How much can your helper heave about?
      Beyond what point would it be unmanageable to pick up?
      Heaviest acceptable item?
    phrases: |
      it must weigh under {}
      I can't lift more than {}
      {} is the most I can get in the boot
      no heavier than {}
      lighter than {} when folded
    replies: |
      {} tops, with my back
      ideally below {}
  hire_start:
    maker: date
    questions: |
      When should the hire start?
      From what date do you need it?
      Hire start
      Give the first day of the rental.
      Date on which the equipment is to be delivered
      When shall we bring it round?
      How soon must it be in your hands?
      Needed from?
    phrases: |
      starting {}
      drop it off {}
      {} is the first day we need it
      I need it here by {}
      rental to begin {}
    replies: |
      {}, when she's discharged
      as early as {}
  hire_end:
    maker: date
    questions: |
      When should the hire end?
      Until what date will you keep it?
      Hire end
      Give the last day of the rental.
      Date on which the equipment is to be returned
      When can we fetch it away?
      When will it be free for somebody else?
      Needed until?
    phrases: |
      keeping it until {}
      you can have it back {}
      {} is our last day with it
      through to {}
      rental to finish {}
    replies: |
      {} should do it
      hopefully only till {}
  condition:
    values: arthritis | broken ankle | MS | hip replacement | Parkinson's | COPD | stroke | sciatica | torn Achilles | poor balance | cerebral palsy | knee surgery
    questions: |
      What condition affects your mobility?
      What is the medical reason?
      Condition
      State the diagnosis or injury.
      Health problem for which the aid is required
      Why has walking become hard?
      What has slowed you down?
      Diagnosis?
    phrases: |
      because of my {}
      she's living with {}
      {} has left me unsteady
      recovering from {}
      on account of his {}
    replies: |
      it's down to {}
      {}, sadly
openers: |
  do you hire out disability equipment
  Mum can't get about like she did
  I need something to help me walk
  hi there, mobility shop?
  Seeking advice on a suitable aid
messages: |
  {equipment} hire, {hire_start} until {hire_end}
  Dad has outgrown his {aid_in_use} and needs a proper {equipment}.
  Would the {equipment} be steadier than my {aid_in_use}? If so I'll take it.
  He weighs {user_weight} and I can only lift {max_item_weight}, so it has to be strong and light
  anything under {max_item_weight} that takes a person of {user_weight}
  I have {condition} and would like your {equipment} from {hire_start}.
  we'd return it {hire_end} if we could collect {hire_start}
  extend to {hire_end} please, {~date} is too soon to give it back
  my mother has {condition}, she is {user_weight}, which is good for her
  You delivered the {~equipment}. I ordered the {equipment}!
  operation is {~date} so I won't need it before {hire_start}
  the label says it holds {~user_weight} but im {user_weight}
  airline allows {max_item_weight} for the {equipment} I want to rent
  It's {condition}, not {~condition} as the hospital first thought
  Dear Sirs, owing to {condition} I depend upon my {aid_in_use}, and I wonder what else you might suggest.
  got any {equipment=portable ramps}
  user {user_weight}, {condition}, has {aid_in_use}
  cast comes off soon so come and get it {hire_end}
  gave the {~aid_in_use} away ages ago, these days its the {aid_in_use}
  The last one was {~max_item_weight} and nearly did my back in. {max_item_weight} at most this time.
  too proud for the {~equipment} but he has agreed to the {equipment}
  Is delivery {hire_start} possible? Open-ended for now.
  with {condition=a dodgy knee} the shops feel miles away
  she's dropped from {~user_weight} to {user_weight} since you measured her
  cruise coming up so id want it {hire_start} thru {hire_end} and max {max_item_weight} to carry
  Can you service my {aid_in_use}?
empty: |
  a neighbour nearly ran me over with his {~equipment}
  they've ruled out {~condition}
  does your sale end {~date}
  our dog is {~max_item_weight} and hates wheels
  I wouldn't be seen dead with the {~aid_in_use}
  do I qualify for VAT relief?
  is the showroom step-free
  not sure how long we'd keep it
