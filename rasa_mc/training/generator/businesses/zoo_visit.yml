slots:
  adult_tickets:
    maker: count
    questions: |
      How many adults are coming?
      How many adult tickets do you need?
      Adults
      Enter the number of grown-ups.
      Quantity of full-price admissions
      How many of you are old enough to vote?
      How many will be doing the supervising?
      Over-eighteens?
    phrases: |
      {} adults
      {} grown-ups
      full price for {}
      adult x {}
      {} of us are over 18
    replies: |
      {} with granny
      we're {}
  child_tickets:
    maker: count
    questions: |
      How many children are coming?
      How many child tickets do you need?
      Children
      Enter the number of kids.
      Quantity of junior admissions
      How many are still at school?
      How many sticker trails shall we print?
      Under-sixteens?
    phrases: |
      {} children
      with {} kids in tow
      child x {}
      {} little ones
      junior entry for {}
    replies: |
      {}, all excited
      {} with the cousins
  animal_to_feed:
    values: giraffes | penguins | meerkats | red pandas | lemurs | giant tortoises | sea lions | capybaras | otters | elephants | lorikeets | tapirs
    questions: |
      Which animals would you like to feed?
      Who do you want to meet at feeding time?
      Feeding encounter
      Pick a species to hand-feed.
      Species chosen for the feeding experience
      Whose lunch will you be carrying?
      Which enclosure should the keeper take you into?
      Who gets your bucket?
    phrases: |
      we'd like to feed the {}
      an encounter with the {}
      {} for the feeding session
      giving the {} their breakfast
      going in with the {}
    replies: |
      has to be the {}
      {} if they're hungry
  animal_to_adopt:
    values: snow leopard | penguins | sloth | red pandas | black rhino | orangutan | otters | Amur tiger | Komodo dragon | elephants | okapi | fruit bats
    questions: |
      Which animal would you like to adopt?
      Who do you want to sponsor?
      Adoption
      Choose a species to sponsor.
      Species supported by the adoption pack
      Whose photo goes on your certificate?
      Whose upkeep is your donation for?
      Beside which creature should your plaque hang?
    phrases: |
      I want to adopt the {}
      sponsoring the {}
      {} adoption pack
      a yearly gift to support the {}
      becoming a guardian of the {}
    replies: |
      she adores the {}
      the {}, with the cuddly toy
  visit_date:
    maker: date
    questions: |
      When are you visiting?
      Which day are the tickets for?
      Visit date
      Select the day of your trip.
      Date on which admission is valid
      When will you be at our turnstiles?
      When's the big outing?
      When shall we expect you?
    phrases: |
      visiting {}
      tickets for {}
      {} is our zoo day
      we're coming {}
      we'll be with you {}
    replies: |
      {} unless it pours
      thinking {}
  equipment_hire:
    values: wheelchair | mobility scooter | double buggy | pull-along wagon | audio guide | locker | stroller | sensory backpack | rollator | pair of binoculars | hearing loop | baby carrier
    questions: |
      What do you need to hire?
      Is there anything you'd like to borrow?
      Equipment
      Tell us what to reserve at the gate.
      Item on loan for the visit
      What would make getting round easier?
      What should guest services have waiting?
      Can we lend a hand with any kit?
    phrases: |
      we need to hire a {}
      can we borrow a {}
      a {} held at the entrance
      {} rental too
      put a {} aside
    replies: |
      only a {}
      a {} would help
  membership_number:
    maker: code
    questions: |
      What's your membership number?
      Which annual pass do you hold, by number?
      Member ID
      Type in your pass number.
      Identifier of the visitor's zoo membership
      What's printed under the barcode?
      How do I look you up among our regulars?
      Read me the back of your card.
    phrases: |
      member number {}
      my annual pass is {}
      {} is on my zoo card
      we're members, {}
      season ticket {}
    replies: |
      it reads {}
      {} I think, it's faded
openers: |
  zoo tickets please
  we're planning a day with the animals
  Can I book entry online?
  hi there, family trip question
  I'd like to arrange a visit
messages: |
  {adult_tickets} adults and {child_tickets} children for {visit_date}
  {child_tickets} kids and only {adult_tickets} grown ups to herd them, wish us luck
  Can we feed the {animal_to_feed} and also adopt the {animal_to_adopt}?
  Having decided to sponsor the {animal_to_adopt}, I thought I might also treat myself to feeding the {animal_to_feed}.
  {visit_date}, {equipment_hire}, member {membership_number}
  no kids just {adult_tickets} adults
  he's scared of {~animal_to_feed} so we'll feed the {animal_to_feed}
  forecast is vile for {~date}, swap our tickets to {visit_date}
  We bring our own {~equipment_hire} but need to rent a {equipment_hire}.
  My pass {membership_number} was refused at the gate and it's nowhere near expiry.
  is possible give food to {animal_to_feed}? we come {visit_date}
  order {~code} should have had my membership {membership_number} on it
  I'd like to adopt the {animal_to_adopt}. My member ID is {membership_number}.
  kids' tickets should be {child_tickets}, you've charged for {~count}
  mum had her hip done {~past_date} so we'll want a {equipment_hire} when we come {visit_date}
  School trip {visit_date}: {child_tickets} pupils, {adult_tickets} teachers.
  adoption for {animal_to_adopt} not {~animal_to_adopt}, sorry
  How much for {adult_tickets} adults to feed the {animal_to_feed}?
  she wants to sponsor {animal_to_adopt=the baby hippo} with her pocket money
  We've {~count} cars and {child_tickets} children
  any chance of hiring {equipment_hire=something with wheels} for grandad
  feeding {animal_to_feed} {visit_date} thx
  loved seeing the {~animal_to_feed} but it's the {animal_to_adopt} I'll be sponsoring
  Please reserve a {equipment_hire} and {child_tickets} child tickets.
  do we get discount with card {membership_number} theres {adult_tickets} adults
  Are you open {visit_date}? It's the only day we can come.
empty: |
  what time do the {~animal_to_feed} wake up
  heard the lioness had {~count} cubs!
  can we bring a picnic
  no need for a {~equipment_hire}, we'll manage
  are the {~animal_to_adopt} endangered in the wild
  the reptile house was shut {~past_date} apparently
  promo code {~code} on your poster has expired
  are dogs allowed in
