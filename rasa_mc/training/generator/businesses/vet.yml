slots:
  pet_name:
    values: Bella | Max | Luna | Biscuit | Mr Whiskers | Charlie | Poppy | Rocky | Nala | Oscar | Pickle | Daisy | Simba | Ziggy | Molly | Bruno | Peanut | Sir Barksalot | Coco | George | Tilly | Moti | Shadow | Waffles | Henry | Lady Grey
    questions: |
      What's your pet's name?
      Pet name
      Who are we seeing today, what's the little one called?
      Name of the animal?
      Tell me what your pet is called.
      What does he or she answer to?
      And our furry patient's name?
      Which of your pets is this for?
    phrases: |
      [he's|she's] called {}
      my pet's name is {}
      answers to {}
      the patient is little {}
      {} is the animal's name
    replies: |
      we call [him|her] {}
      {}, the kids chose it
      this is {}
  owner_name:
    maker: full_name
    questions: |
      What's the owner's name?
      Your name?
      Who does the animal belong to?
      Client name
      Please give your own full name.
      Whose name is the account in?
      And who am I chatting with?
      Name of the person responsible for the pet
    phrases: |
      my name is {}
      owner [is |]{}
      the account's under {}
      this is {} writing
      belongs to {}
    replies: |
      I'm {}
      that would be me, {}
      {}, we've been before
  animal:
    values: dog | cat | rabbit | hamster | guinea pig | parrot | tortoise | labrador | kitten | puppy | ferret | bearded dragon | cockapoo | German shepherd | budgie | Maine Coon | pony | corn snake | French bulldog | chinchilla | beagle
    questions: |
      What kind of animal is it?
      Species or breed
      What sort of pet do you have?
      Type of pet?
      Tell us which animal you're bringing.
      Is it a dog, a cat or something else?
      What species is the patient?
      Could you say what breed or type your companion is?
    phrases: |
      [he's|she's|it's] a {}
      for my {}
      we have a {}
      about our {}
      species {}
    replies: |
      a rescue {}
      {}, as far as we know
      just a little {}
  problem:
    values: vomiting | limping | fleas | ear infection | diarrhoea | hair loss | sneezing | bad breath | swollen paw | weepy eye | coughing | broken claw | loss of appetite | ticks | constant scratching | worms | wheezing | lethargy | upset stomach
    many: true
    questions: |
      What's wrong with your pet?
      Presenting complaint
      What have you noticed?
      Describe the problem.
      Why does the animal need to be seen?
      Any symptoms? Which?
      What's worrying you about them?
      Could you tell the vet what the trouble is?
    phrases: |
      the problem is {}
      I've noticed {}
      worried about the {}
      showing signs of {}
      because of {}
    replies: |
      looks like {}
      {}, poor thing
      mainly the {}
  previous_weight:
    maker: weight
    questions: |
      What did your pet weigh last time?
      Previous weight
      How heavy were they before?
      Weight at the last check-up?
      Enter the earlier weight.
      What did the animal use to weigh?
      Do you recall the old reading on the scales?
      What was the starting weight?
    phrases: |
      used to weigh {}
      was {} at the last visit
      previous weight {}
      [down|up] from {}
      {} was the old weight
    replies: |
      the card says {}
      around {} back then
      {} I believe
  current_weight:
    maker: weight
    questions: |
      How much does your pet weigh now?
      Current weight
      What do the scales say today?
      Weight now?
      Please give an up-to-date weight.
      How heavy is the animal at present?
      We dose by weight, so what's the latest figure?
      What's the most recent weight you have?
    phrases: |
      weighs {} [now|these days]
      currently {}
      {} on the scales today
      latest weight is {}
      has [dropped|gone up] to {}
    replies: |
      just checked, {}
      {} give or take
      a hefty {}
  visit_date:
    maker: date
    questions: |
      When would you like to bring them in?
      Visit date
      Which day shall I book?
      Day of appointment?
      Choose a date to see the vet.
      When can the owner attend?
      What day works best for you both?
      When should we expect you at the clinic?
    phrases: |
      can we come on {}
      I could bring [him|her] {}
      appointment for {}
      {} is best for us
      hoping for {}
    replies: |
      {} when I've got the car
      how about {}
      we can manage {}
  last_vaccinated:
    maker: past_date
    questions: |
      When was the last vaccination?
      Last booster?
      When did your pet last have shots?
      Date of most recent jabs
      Check the card and tell me when they were last vaccinated.
      When was the animal last immunised?
      Do you remember when the previous vaccine was given?
      Last vaccinated on
    phrases: |
      last vaccinated {}
      had [jabs|shots] on {}
      the booster was {}
      {} was the last vaccine
      vaccinations done {}
    replies: |
      it's stamped {}
      {}, at our old vet
      pretty sure it was {}
openers: |
  I need to see a vet
  my pet isn't well
  can I book a check-up
  Hi, are you taking new animals?
  want to get him looked at
  something's not right with her
  Requesting a veterinary consultation please
  vet appointment needed
messages: |
  I'm {owner_name} and my {animal} is {pet_name}
  {pet_name} needs seeing on {visit_date}, it's under {owner_name}
  {owner_name} here, {pet_name}'s [mum|dad|human]
  this is about {pet_name}, who belongs to {owner_name}
  Could you check {pet_name} for {problem}? Regards, {owner_name}
  {pet_name} is the {animal}, {owner_name} is me
  hello it's {owner_name}, {pet_name=Sophie} has chewed her stitches again
  register a {animal} named {pet_name} to {owner_name} please
  {pet_name} has gone from {previous_weight} to {current_weight}
  she's {current_weight} now and was {previous_weight} in {~month}
  {previous_weight} last visit, {current_weight} today, is that normal for a {animal}?
  he's down to {current_weight} from {previous_weight} and there's some {problem}
  our {animal} used to be {previous_weight} but the scales say {current_weight}
  {current_weight} is the latest, the {previous_weight} on your file is old
  weighed {previous_weight} when we got him, ballooned to {current_weight}
  poor {pet_name} is miserable with {problem}
  do you have a record for {owner_name}? that's me
  which wormer for a {animal} weighing {current_weight}
  she was {previous_weight} before, no idea now, she won't sit on the scales
  {pet_name} had boosters {last_vaccinated}, when are the next due?
  book {owner_name} in for {visit_date}
  he's a good {current_weight} so I'll need help lifting him
  it's {pet_name} who's poorly, not {~pet_name}
  he's a {animal}, you've put {~animal}
  could we do {visit_date} instead of {~date}
  thought it was {~problem} but it's actually {problem}
  the owner is no longer {~full_name}, it's {owner_name}
  jabs were {last_vaccinated}, ignore what I said about {~past_date}
  misread the scales, she's not {~weight} she's {current_weight}
  next door's {~animal} had a go at my {animal}
  {~full_name} recommended you for {pet_name}
  he got into a {~weight} sack of feed and now we've got {problem}
  we adopted her {~past_date} and she was vaccinated {last_vaccinated}
  is Dr {~last_name} in on {visit_date}? {pet_name} only trusts her
  my son {~first_name} will bring {pet_name} along
  {animal}, {problem}, {visit_date}
  pet {pet_name} owner {owner_name}
  {pet_name} {animal} {current_weight}
  last shots {last_vaccinated}, want appt {visit_date}
  I'm really worried. Our {animal} has had {problem} for {~duration}. Please can someone see her {visit_date}?
  Good evening, I am {owner_name}. We are having one {animal} at home. Vaccination was done {last_vaccinated}.
  {pet_name} hates the carrier. Any tips? We're coming on {visit_date}.
  He keeps {problem=dragging his back leg}. He had his shots {last_vaccinated}, could it be related?
  The diet is working! {pet_name} started at {previous_weight}. Just {current_weight} this morning.
  can a {animal} get {problem} from grass? mine seems to have
empty: |
  is a consult still {~money}
  do you sell the {~weight} bags of kibble?
  {~first_name} the nurse was brilliant
  what's your out of hours number
  I sent the insurance form {~past_date}
  no sign of {~problem} thankfully
  does {~full_name} still own the practice?
  one more thing, do you microchip
  we can't come {~date}
  how long do lab results take
  my policy number is {~code}
  is there a separate waiting area for nervous pets?
  we live {~distance} away, do you do home visits
  can I pay over {~count} instalments
