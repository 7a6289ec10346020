slots:
  animal:
    values: labrador | Siamese cat | parrot | rabbit | French bulldog | tortoise | greyhound | ferret | Maine Coon | pony | bearded dragon | cockapoo
    questions: |
      What animal is travelling?
      Species or breed?
      What kind of pet have you got?
      Type of pet
      Tell us the breed.
      What are we transporting?
      What sort of creature is our passenger?
    phrases: |
      for my {}
      it's a {}
      moving a {}
      the passenger is a {}
    replies: |
      a very nervous {}
      an elderly {}
  pet_name:
    values: Biscuit | Luna | Max | Mr Pickles | Bella | Simba | Charlie | Pepper | Coco | Ziggy | Daisy | Bruno | Oscar
    questions: |
      What's your pet called?
      Pet's name?
      What name goes on the crate?
      Animal's name
      Give the name your pet answers to.
      Who is our furry passenger?
      What should the driver call your pet?
    phrases: |
      my pet is called {}
      answers to {}
      {} is the one travelling
      pet's name {}
    replies: |
      we call him {}
      she's {}
  owner:
    maker: full_name
    questions: |
      What's the owner's name?
      Your name?
      Who does the pet belong to?
      Owner
      Enter the keeper's full name.
      Who is making the booking?
      In whose name is the animal registered?
    phrases: |
      owned by {}
      my name is {}
      registered to {}
      {} is the owner
    replies: |
      me, {}
      put {} down
  origin:
    maker: city
    questions: |
      Where is your pet now?
      From?
      Which city do we collect in?
      Departure city
      Say where the journey begins.
      Where is the animal leaving from?
      Where does the trip start?
    phrases: |
      from {}
      leaving {}
      currently in {}
      collected in {}
    replies: |
      still in {}
      {}, at my mum's
  destination:
    maker: city
    questions: |
      Where is your pet going?
      To?
      Which city do we deliver to?
      Arrival city
      Say where the journey ends.
      Where is the animal headed?
      Where will the new home be?
    phrases: |
      to {}
      arriving in {}
      bound for {}
      the new home is in {}
    replies: |
      we're moving to {}
      {}, all being well
  pet_weight:
    maker: weight
    questions: |
      How much does your pet weigh?
      Pet's weight?
      How heavy is the animal without its crate?
      Body weight
      Give the animal's weight alone.
      What did the vet's scales say?
      How heavy is our passenger?
    phrases: |
      the animal weighs {}
      body weight {}
      she's {}
      {} without the crate
    replies: |
      {} at the last check-up
      he's about {}
  crate_weight:
    maker: weight
    questions: |
      How much does the crate weigh?
      Crate weight?
      How heavy is the empty carrier?
      Weight of travel box
      Give the kennel's weight alone.
      What does the container weigh empty?
      How much does the carrier add?
    phrases: |
      the crate weighs {}
      in a {} carrier
      empty kennel is {}
      plus {} for the box
    replies: |
      label says {}
      {} empty
openers: |
  I need to move my pet
  do you transport animals
  quote for a pet relocation please
  we're emigrating and can't leave him behind
  looking for a pet courier
messages: |
  {animal} {origin} to {destination}
  {pet_name} needs to join us in {destination}, she's still in {origin}
  I'm {owner} and my {animal} is {pet_name}
  {pet_name} belongs to {owner}
  he's {pet_weight} and the crate is {crate_weight}
  carrier {crate_weight}, animal {pet_weight}
  going to {destination} now, not {~city}
  airline limit is {~weight} and she weighs {pet_weight} so they refused her
  We've bought a {animal} from a breeder in {origin}. We live in {destination}. How much?
  {pet_name} gets travel sick, is that a problem
  the empty box comes to {crate_weight}
  {~pet_name} is staying home, only {pet_name} is travelling
  Myself {owner}, shifting to {destination} with my {animal}.
  I fly out of {~city} but collect the pet in {origin}
  can you take a {animal}?
  owner {owner}, pet {pet_name}, {pet_weight}
  {destination} is the drop, {origin} the pickup
  she was {~weight} but she's {pet_weight} now
  My vet {~full_name} has done the papers. They're under my name, {owner}.
  {crate_weight} of crate plus {pet_weight} of {animal}
  it's a {animal}, your form says {~animal}
  any vans leaving {origin} soon
  {pet_name} the {animal}, heading for {destination}
  new crate is {crate_weight}, forget the {~weight} one
  book it under {owner}
  Poor {pet_name} has never been in a van. Is {origin} to {destination} too far?
empty: |
  are the vans air conditioned
  do you stop every {~short_duration}
  is your head office in {~city}
  which jabs are needed
  can I send {~weight} of food along
  {~full_name} recommended you
  can I ride along
  my late {~animal} hated cars
