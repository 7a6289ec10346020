slots:
  check_in:
    maker: date
    questions: |
      When do you arrive at the lodge?
      What date does your stay begin?
      Check-in
      Give the date of your first night.
      Date on which the guest reaches camp
      When should we have the welcome drinks poured?
      How soon will we be saying hello?
      Arrival date?
    phrases: |
      arriving {}
      we reach camp {}
      {} is our first night
      checking in {}
      the bush plane brings us to you {}
    replies: |
      we'd roll up {}
      {}, in time for lunch
  check_out:
    maker: date
    questions: |
      When do you leave the lodge?
      What date does your stay end?
      Check-out
      Give the date of your last morning.
      Date on which the guest departs from camp
      When can the bed go to somebody else?
      How soon must we wave goodbye?
      Departure date?
    phrases: |
      leaving {}
      staying through to {}
      {} is our last morning
      checking out {}
      back to civilisation {}
    replies: |
      we have to be gone {}
      {}, after breakfast
  wanted_animal:
    values: leopard | wild dogs | black rhino | cheetah | lion cubs | pangolin | elephants | honey badger | hippos | sable antelope | giraffe | aardvark
    many: true
    questions: |
      Which animals do you hope to see?
      What wildlife is on your wish list?
      Target species
      Name the animal our trackers should find.
      Species the guest most wants to view
      What creature would make the holiday?
      What would you be sorry to miss?
      Hoped-for sighting?
    phrases: |
      dying to see {}
      {} would be the dream
      hoping to photograph {}
      we've never managed to spot {}
      ask the tracker to look for {}
    replies: |
      fingers crossed for {}
      {} above all
  seen_animal:
    values: elephants | buffalo | zebra | leopard | white rhino | lions | spotted hyena | hippos | Nile crocodile | giraffe | wildebeest | cheetah
    many: true
    questions: |
      Which animals have you already seen?
      What did you spot on earlier safaris?
      Previous sightings
      List the wildlife you've viewed before.
      Species the guest has observed in the past
      What creatures are old news to you?
      What can our rangers cross off as done?
      Seen so far?
    phrases: |
      we've already seen {}
      {} we ticked off last trip
      had great sightings of {}
      my camera is full of {}
      the previous camp showed us {}
    replies: |
      so far just {}
      {}, really close up
  accommodation:
    values: luxury tent | treehouse | rondavel | family chalet | river suite | star bed | stone cottage | honeymoon villa | dome tent | thatched banda | waterhole cabin | bungalow
    questions: |
      Which type of room would you like?
      Where would you like to sleep?
      Accommodation
      Pick your lodging.
      Category of unit to be reserved
      What should housekeeping get ready?
      What sort of roof do you fancy over your head?
      Room type?
    phrases: |
      in the {}
      reserve the {}
      the {} looks gorgeous
      we'd sleep in your {}
      put us up in the {}
    replies: |
      the {} if it's free
      {} suits us
  guests:
    maker: party
    questions: |
      Who will be staying?
      Who is in your party?
      Guests
      Tell us who is coming.
      People covered by the reservation
      For whom do we lay the dinner table?
      Whose seats should be kept in the jeep?
      Party make-up?
    phrases: |
      it's for {}
      {} will be staying
      the party is {}
      beds needed for {}
      travelling as {}
    replies: |
      just {}
      {}, nobody else
  diet:
    values: vegan | halal | gluten free | kosher | no shellfish | vegetarian | dairy-free | low sodium | pescatarian | nut free | Jain | keto
    questions: |
      Any dietary requirements?
      Do you need special meals?
      Diet
      State your food restrictions.
      Meal regime the guest follows
      What should the chef bear in mind?
      How must the kitchen adapt for you?
      Catering needs?
    phrases: |
      meals must be {}
      {} food please
      I eat {}
      keep the picnic {}
      with a {} menu
    replies: |
      strictly {}
      {} for all of us
openers: |
  We'd love to book a safari
  any space at the lodge?
  enquiring about a bush stay
  Hello, planning our big Africa trip
  need a bed plus game drives
messages: |
  {accommodation} for {guests}, {check_in} to {check_out}
  We must fly home {check_out}, so could you take us from {check_in}?
  Seen {seen_animal} plenty. Now it's {wanted_animal} or bust.
  what are the odds of {wanted_animal}? in Kruger all we got was {seen_animal}
  Dear reservations, kindly hold the {accommodation} for {guests}. Our meals should be {diet}.
  in {check_in} out {check_out} {diet} meals
  We are {guests} and coming {check_in}, is possible?
  Three drives and nothing but {seen_animal}. Honestly a bit let down.
  my son draws {wanted_animal} all day, please find him the real thing
  Flight moved, so expect us {check_in} rather than {~date}
  can we linger until {check_out}
  the {~accommodation} is too exposed for my nerves, give us the {accommodation}
  I paid the deposit {~past_date} for a stay beginning {check_in}
  never mind {~wanted_animal}, we're coming for {wanted_animal}
  does your cook do {diet}? we'd be {guests}
  Booking: {guests}. Arrive {check_in}. Priority is {wanted_animal}.
  so we saw {seen_animal} in botswana and loved it and now want your {accommodation} from {check_in}
  I'm {diet=allergic to sesame}, will that be a problem on bush breakfasts
  Anything will do so long as we get the {accommodation=one with the plunge pool}
  Please arrange the airstrip run for when we vacate the {accommodation} {check_out}.
  Your form says {~diet} but I'm actually {diet}
  {wanted_animal} still to find, {seen_animal} done
  Is the {accommodation} available {check_in} - {check_out}?
  friends stayed in the {~accommodation} and raved, so now {guests} want to visit
  Just hoping for {wanted_animal=anything with spots} before we go home {check_out}
  Why was I served the normal buffet when I requested {diet}?
empty: |
  is it a malaria area
  your brochure has {~seen_animal} on the cover
  we don't care about {~wanted_animal}
  are the park fees really {~money}?
  nobody here is {~diet}
  that review dated {~past_date} made me laugh
  does the fence keep things out at night?
  I read the {~accommodation} burned down, so sorry
