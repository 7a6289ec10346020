slots:
  minimum_group:
    maker: count
    questions: |
      What's the fewest people who will come?
      How many are confirmed?
      Minimum headcount
      Give the lowest possible number.
      Smallest size the party may be
      If all the maybes bail, what's left?
      What turnout can you promise?
      Guaranteed numbers?
    phrases: |
      at least {} of us
      {} are definite
      no fewer than {} people
      a minimum of {}
      {} have committed so far
    replies: |
      {} for certain
      never below {}
  maximum_group:
    maker: count
    questions: |
      What's the most people who might come?
      How big could the group get?
      Maximum headcount
      Give the highest possible number.
      Largest size the party may be
      If every maybe turns up, what's the tally?
      How many beds would cover all eventualities?
      Upper limit on numbers?
    phrases: |
      up to {} of us
      {} people at most
      it could grow to {}
      we're capping the group at {}
      {} if everyone says yes
    replies: |
      {} tops
      no more than {}
  budget_each:
    maker: money
    questions: |
      What's the budget per person?
      How much can each traveller spend?
      Per head
      State the individual limit.
      Amount payable by a single member of the party
      What will one friend have to fork out?
      Once the bill is divided, what's bearable?
      Budget each?
    phrases: |
      {} each
      {} a head
      everyone can chip in {}
      per person we can do {}
      nobody wants to pay over {} apiece
    replies: |
      about {} per traveller
      say {} each
  total_budget:
    maker: money
    questions: |
      What's the budget for the whole group?
      How much can you spend altogether?
      Total budget
      State the overall limit.
      Combined amount available for the holiday
      With all wallets emptied on the table, what's there?
      Before the bill is divided, what's bearable?
      Grand total?
    phrases: |
      {} in total
      {} between us
      the kitty holds {}
      for the lot of us, {}
      we've pooled {}
    replies: |
      {} all told
      the pot comes to {}
  occasion:
    values: hen do | stag weekend | school reunion | fortieth birthday | golf tour | retirement bash | graduation | family get-together | team offsite | golden anniversary | choir tour | bachelorette
    questions: |
      What's the occasion?
      What are you celebrating?
      Occasion
      Tell us the purpose of the trip.
      Event for which the group is travelling
      What's bringing you all together?
      What should the banner say?
      Reason for going?
    phrases: |
      for a {}
      it's our {}
      I'm organising the {}
      {} coming up
      we're marking a {}
    replies: |
      a {}, it's a surprise
      my cousin's {}
  destination:
    maker: country
    questions: |
      Which country does the group want to visit?
      Where are you all going?
      Destination
      Pick a country.
      Country in which the holiday is spent
      Where will the postcards be sent from?
      What stamp will end up in your passports?
      Where to?
    phrases: |
      going to {}
      somewhere in {}
      {} won the vote
      we all fancy {}
      with flights to {}
    replies: |
      the gang chose {}
      {} ideally
  organiser:
    maker: full_name
    questions: |
      Who is organising the group?
      Who is the lead traveller?
      Organiser
      Name the main contact.
      Person responsible for the booking
      Whom do we chase about paperwork?
      Who drew the short straw of herding everyone?
      Group leader?
    phrases: |
      {} is organising
      lead name {}
      book it under {}
      send everything to {}
      with {} in charge
    replies: |
      that'd be {}
      {}, poor soul
openers: |
  planning a trip for a bunch of us
  Do you handle group bookings?
  need a big villa holiday
  Hi, a few friends want to go away together
  group quote wanted
messages: |
  {occasion} in {destination}, {minimum_group}-{maximum_group} people, {budget_each} pp
  Could be as many as {maximum_group} or as few as {minimum_group}, you know how people are.
  {total_budget} overall, which means {budget_each} each
  Keep individual shares under {budget_each} and the whole thing under {total_budget}.
  {organiser} here, sorting out a {occasion} in {destination}
  What would {total_budget} get the lot of us in {destination}?
  half wanted {~country} but {destination} won
  {~full_name} has stepped down, so {organiser} leads the group now
  {~count} dropped out which leaves {minimum_group} definites
  We are maximum {maximum_group} persons, every person can pay {budget_each}
  You quoted {~money} when I'd said our combined limit was {total_budget}.
  it's no {~occasion}, don't worry, just a quiet {occasion}
  Lead: {organiser}. Country: {destination}. Total: {total_budget}.
  is {destination} doable on {budget_each} a head
  anywhere between {minimum_group} and {maximum_group} travelling
  We're {occasion=scattering Dad's ashes} and need room for up to {maximum_group}.
  ok so the chat has finally agreed on {destination} and {budget_each} per person and {organiser} is doing the admin
  Do we get a discount with at least {minimum_group} coming?
  scrap {~money} each, people can only manage {budget_each}
  I should be grateful if you would address the {occasion} proposal to our organiser, {organiser}.
  we need {~count} bathrooms and space for {maximum_group} people max
  Company's covering it, {total_budget} for the entire {occasion}
  We fly out of {~country} and want to holiday in {destination}
  {minimum_group=a dozen} guaranteed, {destination} please
  {budget_each} is per person, NOT for everybody
  Any ideas for a {occasion}? Kitty stands at {total_budget}.
empty: |
  can everyone pay separately
  please, anywhere except {~country}
  {~full_name} wrote you a lovely review
  is luggage really {~money} extra?
  that hotel only has {~count} stars
  this isn't a {~occasion}
  what if someone pulls out
  I've phoned {~count} times
