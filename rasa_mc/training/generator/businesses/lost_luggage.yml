slots:
  bag:
    values: hard shell suitcase | duffel | rucksack | golf bag | garment carrier | trolley case | ski bag | cardboard box | stroller | guitar case | holdall | steel trunk | carry-on
    questions: |
      What kind of bag is it?
      Bag type?
      Describe the missing piece.
      What sort of luggage are we tracing?
      Item style
      What did the passenger lose?
      Which type of baggage failed to arrive?
    phrases: |
      it's a {}
      my {} is missing
      looking for a {}
      no sign of the {}
    replies: |
      a battered {}
      just a normal {}
  contents:
    values: medication | wedding dress | laptop | baby clothes | camera lenses | hiking boots | sarees | toiletries | work papers | chargers | souvenirs | wetsuit | hearing aids
    many: true
    questions: |
      What's inside?
      Contents?
      List what you packed.
      Which belongings would help us identify it?
      Packed items
      What does the bag hold?
      What would we find on opening it?
    phrases: |
      with {} inside
      it has my {} in it
      containing {}
      I packed {}
    replies: |
      mostly {}
      {} right on top
  checked_at:
    maker: city
    questions: |
      Where did you check the bag in?
      Departure airport?
      Name the place you handed it over.
      Where did you fly from?
      Bag drop city
      Where was the luggage tagged?
      Which airport did your trip begin at?
    phrases: |
      checked in at {}
      flew [from|out of] {}
      handed it over in {}
      tagged at {}
    replies: |
      the desk in {}
      {}, that's where I last saw it
  landed_at:
    maker: city
    questions: |
      Where did you land?
      Arrival airport?
      Name the airport it should have reached.
      Where did you notice it missing?
      Flew into
      Where did the passenger's trip end?
      At which airport did you wait for it?
    phrases: |
      landed in {}
      flew into {}
      it never reached {}
      waited at the belt in {}
    replies: |
      got into {}
      {}, main terminal
  checked:
    maker: count
    questions: |
      How many bags did you check?
      Pieces checked?
      Give the total you handed in.
      How many went in the hold?
      Total bags
      How many pieces were tagged?
      What number of bags did you travel with?
    phrases: |
      checked {} bags
      {} pieces went in the hold
      handed in {}
      out of {} in total
    replies: |
      {} between us
      we dropped off {}
  missing:
    maker: count
    questions: |
      How many are missing?
      Pieces lost?
      Give the number that didn't arrive.
      How many bags are you still without?
      Bags outstanding
      How many need tracing?
      How many failed to turn up?
    phrases: |
      {} didn't arrive
      still short by {}
      {} [missing|lost]
      you've mislaid {}
    replies: |
      {} of them
      still waiting on {}
  tag:
    maker: code
    questions: |
      What's the bag tag number?
      Tag?
      Type the code on your baggage receipt.
      What does the sticker on your boarding pass say?
      Claim check
      Which tag was issued?
      May I have the luggage label number?
    phrases: |
      tag {}
      baggage receipt {}
      the sticker reads {}
      {} is on the claim check
    replies: |
      stub says {}
      I think it's {}
openers: |
  my luggage hasn't turned up
  you lost my stuff
  I need to [report|trace] delayed baggage
  carousel stopped and nothing came
  any news on my bags
messages: |
  flew {checked_at} to {landed_at} and my {bag} didn't
  I'm in {landed_at}, bag was dropped off in {checked_at}
  {missing} of our {checked} cases never came out
  checked {checked}, got {~count} back, so {missing} missing
  we're {missing} short. Handed over {checked} at {checked_at}.
  {checked_at}-{landed_at} tag {tag}
  Arrived {landed_at} from {checked_at} {~past_date}. Still no {bag}. My {contents} are in there!
  {checked} in the hold and {missing} vanished, brilliant
  {landed_at} staff say it never left {checked_at}, where I checked it
  it's a {bag}, not a {~bag} like the form says
  sorry that was the booking ref {~code}, tag is {tag}
  {missing} lost, not {~count}
  we were meant to land at {~city} but came into {landed_at}
  changed planes in {~city}, originally boarded at {checked_at}
  thankfully I kept the {~contents} on me but it's got {contents} in it
  wife's {~bag} came fine, my {bag} did not
  {bag}, {tag}, {contents}
  [track|trace] {tag}
  I urgently need the {contents} from that bag
  paid for {checked} bags and checked them all, where are they
  {missing} still unaccounted for
  Sir I deposited one {bag} at {checked_at} counter. Receipt is {tag}. Please revert.
  has anything been handed in at {landed_at}? that's where I got off
  you'll know it by the {contents=jar of mango pickle} inside
  stood an hour at {landed_at} reclaim for a {bag}
  does {tag} show as loaded? {missing} pieces haven't come
empty: |
  can I claim {~money} for essentials
  I've rung {~count} times already
  my seat booking was {~code}
  is your call centre in {~city}
  when does delayed become officially lost
  do you deliver to hotels
  no there's no {~contents} in it
  the allowance was {~weight} I think
