slots:
  pet_name:
    values: Biscuit | Luna | Milo | Mr Whiskers | Bella | Rocky | Pickle | Sheru | Daisy | Oscar | Captain Fluff | Nala | Ziggy | George | Poppy
    questions: |
      What's your pet's name?
      Pet name
      Who will be staying with us?
      Tell me what the animal is called.
      What does he or she answer to?
      Which name goes on the kennel door?
      May I have our furry guest's name?
    phrases: |
      for my pet {}
      [he's|she's] called {}
      answers to {}
      the boarder is {}
    replies: |
      we call her {}
      {}, the little terror
  owner_name:
    maker: full_name
    questions: |
      What's your name?
      Owner
      Who does the animal belong to?
      Give the owner's full name.
      Whose name is the booking under?
      Who am I speaking with, please?
      What is the pet parent called?
    phrases: |
      my name is {}
      owner {}
      booked under {}
      this is {} writing
    replies: |
      I'm {}
      put it under {}
  emergency_contact:
    maker: full_name
    questions: |
      Who should we call if we can't reach you?
      Emergency contact
      Name a backup person.
      Who can make decisions while you're away?
      Is there someone local we may ring?
      Who is the owner's stand-in?
      Whom do we notify in an emergency?
    phrases: |
      in an emergency ring {}
      {} is my backup
      if I'm unreachable try {}
      emergency contact {}
    replies: |
      my neighbour {}
      try {}, she has a key
  breed:
    values: cockapoo | labrador | Maine Coon | French bulldog | beagle | ragdoll | border collie | lurcher | Siamese | German shepherd | shih tzu | mini lop | staffie cross
    questions: |
      What breed is your pet?
      Breed
      What kind of dog or cat is it?
      State the breed or mix.
      Which breed will we be housing?
      Could you tell me the pedigree, if known?
      What sort of animal have you got?
    phrases: |
      [he's|she's] a {}
      for a {}
      breed is {}
      it's our {}
    replies: |
      mostly {} we think
      a very lazy {}
  drop_off:
    maker: date
    questions: |
      When are you dropping your pet off?
      Arrival date
      What day does the stay begin?
      Enter the first day of boarding.
      From when?
      When should we expect the animal?
      Which day will you bring them in?
    phrases: |
      dropping off on {}
      from {}
      arriving on {}
      the stay starts on {}
    replies: |
      we fly on {} so then
      I'd bring him on {}
  collection:
    maker: date
    questions: |
      When will you collect your pet?
      Going home date
      What day does the stay end?
      Enter the last day of boarding.
      Until when?
      When does the animal leave us?
      Which day are you coming back for them?
    phrases: |
      collecting on {}
      until {}
      going home on {}
      picking up on {}
    replies: |
      we're back on {}
      I can fetch her on {}
  diet:
    values: raw mince | dry kibble | boiled chicken | grain free biscuits | wet pouches | curd rice | renal food | puppy pellets | tinned tuna | timothy hay | Royal Canin | white fish
    questions: |
      What does your pet eat?
      Diet
      What should we feed them?
      Tell us the usual food.
      What goes in the bowl?
      Which food is the animal used to?
      Is there a particular feed we ought to give?
    phrases: |
      fed on {}
      only eats {}
      {} at mealtimes
      on a diet of {}
    replies: |
      just {}, no treats
      I'll pack some {}
openers: |
  I need to book boarding
  [got|have you] any kennels free
  We're going away and need pet care
  Enquiring about the cattery
  can you look after my animal
messages: |
  room for {pet_name} from {drop_off} to {collection}?
  I'll collect on {collection}, dropping the {breed} on {drop_off}
  {owner_name} here, booking for {pet_name}
  {pet_name} is the dog, {owner_name} is the human
  Myself {owner_name}. I will be abroad, so for any problem kindly contact {emergency_contact}.
  ring {emergency_contact} if anything happens to {pet_name}. Thanks, {owner_name}
  {breed} in {drop_off} out {collection}
  {emergency_contact} will be on call but the owner is me, {owner_name}
  from the {drop_off:day} to the {collection:day_of_month} for a {breed} who lives on {diet}
  flight's delayed!! can you keep {pet_name} till {collection}
  {drop_off} is when I'd bring her, return date's still up in the air
  please add {emergency_contact} as the person to phone in a crisis
  it's {owner_name}, [just checking on my booking|any news?]
  not {~diet} any more, give him {diet}
  move the drop off from {~date} to {drop_off}
  {~full_name} has moved away so my backup is now {emergency_contact}
  she's a {breed}, you've put {~breed}
  only {pet_name} is coming, not {~pet_name}
  his jabs were done {~past_date} so can he come in on {drop_off}?
  {~full_name} told me you're brilliant with anxious dogs. Ours is a {breed} named {pet_name}.
  the wedding's on {~date} but I won't fetch him until {collection}
  my vet {~full_name} says {pet_name} must stick to {diet}
  {pet_name}, {breed}, {diet}
  We've never left {pet_name} before. [He's|She's] fussy and will only touch {diet}. Is that a problem?
  do you take a {breed=three legged greyhound}? need a place through {collection}
  {diet} is all she gets, whatever she tells you
empty: |
  are the kennels heated?
  is {~first_name} still working there
  the booster was given {~past_date}, is that recent enough
  never give him {~diet}
  can I bring one blanket from home
  my neighbour's {~breed} loved it there
  how many walks do they get
  is it really {~money} a night
