slots:
  wanted:
    values: kitten | greyhound | rabbit | senior cat | spaniel | guinea pig | puppy | budgie | staffie | ferret | Labrador | lurcher | tortoise
    questions: |
      What animal would you like to adopt?
      Pet wanted
      What kind of companion are you hoping for?
      Tell us the species or breed you're after.
      What is the applicant seeking?
      Looking for?
      Which sort of rescue would you love to take home?
    phrases: |
      hoping [for|to adopt] a {}
      we'd love a {}
      to rehome a {}
      a {} is what we're after
    replies: |
      ideally a {}
      heart's set on a {}
  existing:
    values: terrier | tabby | rabbit | parrot | collie | hamster | Labrador | goldfish | beagle | senior cat | pug | gecko | greyhound
    many: true
    questions: |
      What pets do you already have?
      Current animals
      Who would the newcomer be living with?
      List your resident pets.
      What does the applicant own now?
      Other pets?
      Please mention any animals in the household at present.
    phrases: |
      we already [have|own] a {}
      to live with our {}
      there's a {} at home
      as company for my {}
    replies: |
      just an old {}
      we've got a {}
  listing:
    values: Biscuit | Luna | Mr Pickles | Rocky | Willow | Ziggy | Bella | Moose | Pepper | Simba | Dolly | Captain Jack | Nala
    questions: |
      Which of our animals caught your eye?
      Animal's name
      Who would you like to meet?
      Give the name on the listing.
      Whom is the application for?
      Which profile?
      What's the one you saw on our site called?
    phrases: |
      applying for {}
      we'd like to meet {}
      [saw|spotted] {} on your site
      about {}'s profile
    replies: |
      little {}
      the one called {}
  home:
    values: flat | terraced house | bungalow | farm | apartment | cottage | condo | townhouse | houseboat | maisonette | duplex | mobile home
    questions: |
      What kind of home do you have?
      Housing type
      What sort of place do you live in?
      Describe your property.
      What is the applicant's accommodation?
      Dwelling?
      For the home check, what type of building is it?
    phrases: |
      we live in a {}
      I [rent|own] a {}
      home is a {}
      ours is a {}
    replies: |
      a small {}
      it's a {} with a yard
  min_age:
    maker: count
    questions: |
      What's the youngest animal you'd take?
      Minimum age
      At least how old should it be?
      Set a lower age limit.
      What age does the applicant's range start at?
      No younger than?
      How many years old must the pet be at the very least?
    phrases: |
      at least {} years old
      no younger than {}
      aged {} [or over|and up]
      minimum age {}
    replies: |
      {} upwards
      say {} years
  max_age:
    maker: count
    questions: |
      What's the oldest animal you'd take?
      Maximum age
      Up to what age would you consider?
      Set an upper age limit.
      What age does the applicant's range stop at?
      No older than?
      How many years old could the pet be at the very most?
    phrases: |
      no older than {}
      up to {} years old
      aged {} [or under|at most]
      maximum age {}
    replies: |
      {} tops
      not past {}
  alone:
    maker: short_duration
    questions: |
      How long would the pet be left alone?
      Time unattended
      For how long is the house empty?
      Estimate daily time on its own.
      How long is the applicant out?
      Alone for?
      On a normal day, what's the longest nobody would be in?
    phrases: |
      left alone for {}
      the house is empty {} a day
      I'm [out|away] for {} at most
      {} on its own
    replies: |
      {} at a push
      never over {}
openers: |
  I want to adopt
  we're ready for a rescue
  how do I apply to rehome an animal
  any pets needing homes?
  the kids finally wore me down
messages: |
  would a {wanted} get on with our {existing}? we'd like one
  my {existing} is lonely so I'm after a {wanted}
  a {wanted} between {min_age} and {max_age} years old
  nothing over {max_age} or under {min_age}
  have {existing}, want {wanted}
  {min_age} is the youngest I'd go and {max_age} the oldest
  got a {existing} in a {home} and room for a {wanted} too
  is {listing} ok around other animals? I have a {existing}
  can't face toilet training so {min_age} years plus
  anything up to age {max_age} is fine
  any chance you've a {wanted} in?
  we came for {~listing} but fell for {listing}
  a {wanted}, not a {~wanted}
  we've moved from the {~home} to a {home}
  alone for {alone}, not {~alone} like I wrote
  raise the age cap from {~count} to {max_age}
  I grew up with a {~existing} and now I'd like a {wanted}
  we've {~count} kids and a {home}
  my commute's {~short_duration} but with the sitter he'd only be alone {alone}
  {listing} still available?
  {wanted}, {home}, alone {alone}
  Just saw {listing} on Facebook. That face! We have a {home} and I'm only ever out for {alone}.
  I'm retired now. It's just me and the {existing}. I'd take on a {wanted} gladly.
  {alone} is the longest she'd be by herself
  we want a {wanted=calm older dog}
  please reserve {listing} for us, we're in a {home}
empty: |
  is the fee {~money}?
  are they all chipped
  my neighbour's {~existing} barks all night
  I live {~short_duration} from the shelter
  can I donate {~count} blankets
  do you need volunteers
  we definitely couldn't handle a {~wanted}
  open {~weekday}?
