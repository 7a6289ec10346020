slots:
  dog_name:
    values: Biscuit | Luna | Alfie | Mr Pickles | Teddy | Nala | Waffle | Bruno | Poppy | Ziggy | Lady Fluff | Coco
    questions: |
      What's your dog's name?
      Who are we grooming?
      Dog
      Enter the pet's name.
      Name of the animal to be groomed
      What do you shout in the park?
      Who's getting pampered?
      Pet's name?
    phrases: |
      my dog {}
      {} needs a groom
      she's called {}
      he answers to {}
      {} is looking scruffy
    replies: |
      this is {}
      {}, the little terror
  breed:
    values: cockapoo | shih tzu | border terrier | Newfoundland | miniature schnauzer | Westie | golden retriever | standard poodle | husky | bichon frise | springer spaniel | Pomeranian
    questions: |
      What breed is your dog?
      What kind of dog is it?
      Breed
      State the breed or cross.
      Breed of the animal being booked
      What would the Kennel Club call it?
      What's on the pedigree papers?
      Type of dog?
    phrases: |
      he's a young {}
      for my {}
      {} with a thick coat
      we own a rescue {}
      it's a big {}
    replies: |
      mostly {}
      {}, we were told
  groom_service:
    values: full groom | bath and brush | hand strip | puppy cut | de-shed | nail clip | lamb cut | dematting | teeth cleaning | face tidy | summer shave | flea bath
    many: true
    questions: |
      Which service would you like?
      What does your dog need done?
      Service
      Select a grooming treatment.
      Treatment to be carried out at the salon
      What's the job today?
      Which line of our price list is it?
      Package?
    phrases: |
      book the {}
      he's due his {}
      {} is all she needs
      in for the {}
      I'd like the {} done
    replies: |
      your standard {}
      {} should do
  drop_off_time:
    maker: time
    questions: |
      What time will you drop your dog off?
      When will you bring the dog in?
      Drop-off
      Give your arrival time.
      Time at which the animal is handed over to the salon
      When do we get our hands on the pooch?
      When does the pampering begin?
      Arriving at?
    phrases: |
      dropping off at {}
      I'll bring him at {}
      {} for drop-off
      leaving her with you from {}
      we can get there for {}
    replies: |
      {} on my way to work
      around {} traffic permitting
  pick_up_time:
    maker: time
    questions: |
      What time will you collect your dog?
      When will you be back for the dog?
      Pick-up
      Give your collection time.
      Time at which the animal is returned to its owner
      When is the big reunion?
      By when must the pooch be dry and gorgeous?
      Collecting at?
    phrases: |
      picking up at {}
      I'll fetch him at {}
      {} for collection
      have her ready by {}
      can you keep him until {}
    replies: |
      not before {}
      {} after the school run
  matted_area:
    values: ears | tail | belly | armpits | back legs | chest | neck | paws | chin | hindquarters | front legs | collar line
    many: true
    questions: |
      Where is the coat matted?
      Which parts have knots?
      Matted area
      Point out the tangled spots.
      Body region in which the fur is matted
      Where does the comb get stuck?
      Which bit has turned to felt?
      Knots where?
    phrases: |
      matted round the {}
      knots on his {}
      the {} got all tangled
      clumps of fur on her {}
      I can't get a brush through the {}
    replies: |
      worst on the {}
      {}, quite badly
  sensitive_area:
    values: paws | ears | left hip | tail | muzzle | belly | back legs | lower back | neck | right shoulder | dewclaws | eyes
    many: true
    questions: |
      Where does your dog dislike being touched?
      Are there any sore or sensitive spots?
      Sensitive area
      Tell us where to be gentle.
      Body region that must be handled with care
      What part might earn us a nip?
      Which bit makes the poor thing yelp?
      Tender where?
    phrases: |
      go easy on the {}
      he hates his {} being touched
      {} can be sore
      careful with her {}
      she flinches if you hold her {}
    replies: |
      funny about the {}
      {}, ever since the op
openers: |
  my dog needs grooming
  any appointments for a very smelly dog
  Hello, are you taking on new dogs?
  he's rolled in fox poo again
  Grooming enquiry
messages: |
  {dog_name}, {breed}, {groom_service}, in at {drop_off_time} out at {pick_up_time}
  I can't collect until {pick_up_time}; is it all right to leave him at {drop_off_time}?
  Knots in the {matted_area}, and mind the {sensitive_area} as he snaps.
  she wont let anyone near her {sensitive_area} and theres a big mat on her {matted_area}
  Please book {dog_name} for the {groom_service} at {drop_off_time}.
  how much is {groom_service} for my {breed}
  everyone thinks she's a pure {~breed} but she's {breed}
  only {dog_name} this time, {~dog_name} can stay home
  meeting overran, I'll be there for him at {pick_up_time} instead of {~time}
  my dog is {breed}, hair very stuck together in {matted_area}, you can fix?
  You nicked {dog_name} last visit and now he's terrified of anyone touching his {sensitive_area}.
  can you have her from {drop_off_time} to {pick_up_time}
  no {~groom_service} thanks, only {groom_service}
  I brushed out the {~matted_area} myself but the {matted_area} defeated me
  My train is at {~time} so I'd hand him over at {drop_off_time}.
  Our elderly {breed}, {dog_name}, has some arthritis, so I would ask you to take particular care with the {sensitive_area}.
  {dog_name=Sir Wigglesworth} is ready for his {groom_service}!
  would you {groom_service=trim her fringe}, she can't see
  fine with {~sensitive_area}, hates {sensitive_area}
  vet at {~time} so I need {dog_name} back by {pick_up_time}
  {breed} - mats {matted_area} - {groom_service}
  is {drop_off_time} too early to bring a nervous {breed}
  we went to the beach and now {dog_name} has dreadlocks on the {matted_area} help
  Bringing her {drop_off_time}, not {~time}. Sorry for the mix-up.
  He's a {breed=lurcher cross} and ticklish on the {sensitive_area}
  My husband {~first_name} will come for {dog_name} at {pick_up_time}.
empty: |
  that {~breed} on your page is adorable
  he eats his dinner at {~time}
  not a single knot on the {~matted_area}
  our cat {~dog_name} would never put up with it
  don't bother with the {~groom_service}
  do you use cage dryers?
  can I stay and watch
  not sure when I could bring him
