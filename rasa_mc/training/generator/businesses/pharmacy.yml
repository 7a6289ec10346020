slots:
  medicine:
    values: amoxicillin | metformin | sertraline | blue inhaler | omeprazole | insulin pens | Ventolin | atorvastatin | ramipril | eye drops | levothyroxine | naproxen | hydrocortisone cream | folic acid | Lipitor | HRT patches | cetirizine | warfarin | nasal spray | blood pressure tablets | vitamin D | iron tablets | EpiPen
    many: true
    questions: |
      Which medication do you need?
      Drug name
      What are we refilling?
      Please type the name printed on the box.
      What has the patient been prescribed?
      Which items?
      Could you tell me what medicine this is about?
      List what you'd like dispensed.
    phrases: |
      it's for [my|the] {}
      I'm [nearly out of|low on] {}
      the medication is {}
      {} is what I take
      need more {}
    replies: |
      the box says {}
      just the {} this time
      {}, same as always
  old_dose:
    values: 5mg | 10 mg | 20mg | 25 mg | 40mg | 50 milligrams | 75mcg | 100mg | 250 mg | 500mg | 2.5 ml | 10ml | one tablet | two puffs | half a tablet | 12 units | 1 g | three drops
    questions: |
      What dose were you on before?
      Previous dose
      What strength did you use to take?
      Old dosage?
      Tell me the dose prior to the change.
      How much was the patient taking originally?
      What did the last label say for strength?
      Which dose is being replaced?
    phrases: |
      I used to take {}
      the old dose was {}
      [up|down] from {}
      previously on {}
      {} was my earlier strength
    replies: |
      it was {} for years
      {} until the review
      I think {}
  new_dose:
    values: 5 mg | 10mg | 15mg | 20 mg | 30 milligrams | 50mg | 75mcg | 100 mg | 250mg | 500 mg | 5 ml | 10ml | two tablets | one puff | half a tablet | 18 units | 1g | one capsule
    questions: |
      What dose are you on now?
      New dose
      What has the doctor changed it to?
      Updated strength?
      Enter the dosage on the latest prescription.
      How much should the patient take going forward?
      Which strength should we dispense this time?
      And what's the revised dose, please?
    phrases: |
      I'm now on {}
      the new dose is {}
      it's been [raised|cut|changed] to {}
      {} from now on
      the latest script says {}
    replies: |
      she's put me on {}
      {} going forward
      should be {}
  current_branch:
    maker: street
    questions: |
      Which pharmacy has your prescription at the moment?
      Transfer from?
      Where have you been collecting until now?
      Current branch
      Name the store you're leaving.
      Where is the script held today?
      Which location should we request it from?
      What's the patient's existing pharmacy?
    phrases: |
      it's currently at {}
      [move|transfer] it from {}
      I've been using the {} store
      {} has it at the moment
      my old branch is {}
    replies: |
      the one on {}
      always been {}
      {}, by the bank
  new_branch:
    maker: street
    questions: |
      Which branch do you want it sent to?
      Transfer to?
      Where would you like to collect in future?
      New branch
      Choose the store that should receive the prescription.
      What location is more convenient for you now?
      Where is the patient switching to?
      Destination pharmacy, please.
    phrases: |
      send it to {}
      I'd rather collect from {}
      switching to the {} branch
      {} should be my new pharmacy
      over to {} please
    replies: |
      {} is nearest now
      your shop on {}
      make it {}
  rx_number:
    maker: digits
    questions: |
      What's the prescription number?
      Rx number
      Please read me the number at the top of the label.
      Script ref?
      Enter your refill number.
      Do you have the reference for the prescription? What is it?
      Which number is under the barcode?
      I'll need the Rx ID to look that up.
    phrases: |
      Rx {}
      prescription [number|no.] {}
      the label has {} on it
      script ref is {}
      {} is the refill number
    replies: |
      hang on, {}
      looks like {}
      {} if I'm reading it right
  collection_date:
    maker: date
    questions: |
      When will you pick it up?
      Collection day
      What day do you need it ready for?
      Ready by?
      Tell us when you're coming for it.
      On which date will the patient collect?
      When should we have the bag waiting?
      Which day would be convenient to call in?
    phrases: |
      I'll [collect|pick up] on {}
      have it ready for {}
      I'm popping in {}
      {} for pickup
      needed by {}
    replies: |
      I'm in town {}
      probably {}
      {} on my way home
  packs:
    maker: count
    questions: |
      How many packs do you need?
      Quantity
      Number of boxes?
      How many should we dispense?
      State how many packets you want.
      How many boxes is the customer ordering?
      What quantity shall I put aside for you?
      How many this time?
    phrases: |
      {} [packs|boxes] please
      quantity {}
      I'd like {} packets
      put {} boxes aside
      qty {}
    replies: |
      {} should see me through
      can I have {}
      only {} boxes
openers: |
  I need a refill
  can I order my repeat prescription
  hi, question about my meds
  I want to sort out my script
  Please do the needful for my medicines
  my prescription needs updating
  is this the chemist? need some help
  Looking to get a prescription filled
messages: |
  my {medicine} has gone from {old_dose} to {new_dose}
  I'm on {new_dose} now, [it was|used to be] {old_dose}
  the GP [swapped|replaced] the {old_dose} with {new_dose}, is the new script through?
  {old_dose} wasn't doing anything so the consultant wants me on {new_dose}
  {new_dose} is the new dose and {old_dose} the old, Rx {rx_number}
  Why does the label still show my previous {old_dose}? It's been {new_dose} since {~month}
  dose changed to {new_dose} from {old_dose}, need {packs} boxes
  please [move|transfer] my {medicine} from {current_branch} to {new_branch}
  can {new_branch} take over my repeats? they're with {current_branch}
  {current_branch} never has stock, send {rx_number} to {new_branch}
  I want it at {new_branch} on {collection_date}, it's sat at {current_branch} just now
  leaving the {current_branch} store, joining the {new_branch} one
  {new_branch} is where I'd like to go, {current_branch} is where I go now
  as {current_branch} is closing could I get my {medicine} at {new_branch}
  Kindly shift my prescription to {new_branch} outlet from {current_branch} outlet.
  I've been put up to {new_dose} of {medicine}
  I was taking {old_dose} before but can't remember what he changed it to
  could you forward it to {new_branch}?
  my script is stuck at {current_branch} and I've moved away
  do you stock {medicine} in {new_dose}? that's my new strength
  get it out of {current_branch}, I don't care where it goes
  {new_branch} from now on [please|thanks]
  not the {~medicine}, I asked for {medicine}
  {packs} packs rather than {~count}
  sorry the Rx is {rx_number}, {~digits} was an expired one
  change pickup from {~date} to {collection_date}
  typo, the new dose is {new_dose} not {~new_dose}
  don't send it to {~street}, send it to {new_branch}
  I won't make it {~date} so hold it till {collection_date}
  I'm allergic to {~medicine} so I was given {medicine}, is it ready?
  I've {~count} tablets left, can I collect on {collection_date}
  paid {~money} already for prescription {rx_number}
  ordered {medicine} {~past_date} and heard nothing
  away for {~duration} so I'll need {packs} boxes
  text me on {~phone} when the {medicine} is in
  refill {rx_number} pickup {collection_date}
  {medicine} x {packs}
  {current_branch} -> {new_branch}, rx {rx_number}
  {medicine} was {old_dose} now {new_dose}
  Hello dear. I am running short of {medicine}. My neighbour can fetch it on {collection_date} if that's allowed.
  I came all the way in and it wasn't ready. The number is {rx_number}. I'll be back {collection_date} and expect all {packs} boxes.
  We've just moved house. {new_branch} is round the corner, so that'd be handier. It's only for {medicine}.
  Saw the nurse {~past_date}. She's stopping the {old_dose}. Do I bring the leftovers back?
  I need {medicine=the little white ones} again. Could you do {packs} packs?
  {collection_date} any good for picking up {rx_number}?
empty: |
  are you open till {~time}
  has the charge gone up to {~money}?
  I don't take {~medicine} any more
  where do I dispose of old needles
  is there a cash machine on {~street}?
  my insurance member number is {~digits}
  there were {~count} people ahead of me in the queue
  do you do flu jabs for over {~age}s
  can I speak to the pharmacist
  one of your staff, {~first_name}, was so kind
  I got a text {~past_date} that I don't understand
  what happens if I miss a dose?
  is delivery free within {~distance}
  do you take passport photos
