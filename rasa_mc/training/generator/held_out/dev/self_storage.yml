slots:
  unit_size:
    values: 5x5 | 5x10 | 10x10 | 10x15 | 10x20 | 25 sq ft | 50 sq ft | 75 square feet | 100 sq ft | 150 square foot | small | medium | large | extra large | garage sized | 6 square metres
    questions: |
      What size unit do you need?
      Unit size?
      How much space are you looking for?
      Choose a size of storage room.
      Space required
      How big should the unit be?
      Which size would the customer like to rent?
      Do you know roughly what floor area you'll need?
    phrases: |
      a {} unit
      size {}
      one of your {} rooms
      {} should be big enough
      in a {} space
    replies: |
      probably {}
      your calculator suggested {}
      {} ought to do it
  items:
    values: furniture | books | tools | business stock | sofa | mattress | bikes | archive files | camping gear | piano | clothes | kitchen appliances | motorbike | paintings | garden equipment | office desks | vinyl records
    many: true
    questions: |
      What will you be storing?
      Contents?
      What sort of things are going in the unit?
      List the belongings you want to store.
      Goods to be stored
      For the insurance, could you say what you'll keep with us?
      What is the customer putting into storage?
      What do you need the space for?
    phrases: |
      to store my {}
      for our {}
      I'm putting in my {}
      it'll hold the {}
      just the {} going in
    replies: |
      mostly my {}
      our {}, nothing dangerous
      the {} from my mum's house
  move_in_date:
    maker: date
    questions: |
      When would you like to move in?
      Move-in date?
      From what day do you need the unit?
      Tell me when the rental should begin.
      Start of storage
      When are you bringing your things?
      What day does the tenant need first access?
      How soon do you need the space?
    phrases: |
      moving in on {}
      starting {}
      from {}
      I'd bring everything on {}
      first day {}
    replies: |
      the van's booked for {}
      {} if you have space
      I'd like to start on {}
  move_out_date:
    maker: date
    questions: |
      When do you expect to move out?
      Move-out date?
      Until when do you need the unit?
      Give the day you'll have it emptied.
      End of storage
      When will you take your things back?
      What day is the tenant vacating?
      When should the rental finish?
    phrases: |
      [until|till] {}
      moving out on {}
      I'll clear it on {}
      ending {}
      vacating on {}
    replies: |
      should be out by {}
      {}, all being well
      I'll have it empty on {}
  monthly_budget:
    maker: money
    questions: |
      What's your monthly budget?
      Budget per month?
      How much rent are you happy to pay?
      Enter the most you'd spend each month.
      Maximum monthly rent
      What price did you have in mind?
      How much can the customer afford a month?
      Is there a monthly figure you'd like to stay under?
    phrases: |
      under {} a month
      my budget is {}
      paying no more than {} monthly
      rent up to {}
      I can afford {} per month
    replies: |
      {} tops
      hoping to stay below {}
      around {} a month
  goods_value:
    maker: money
    questions: |
      What are your goods worth?
      Value to insure?
      How much would it cost to replace everything?
      State the total value of the contents.
      Declared value
      How much insurance cover do you need?
      What value does the customer put on their belongings?
      Could you estimate the worth of what you're storing?
    phrases: |
      it's all worth about {}
      insured for {}
      contents valued at {}
      with {} of cover
      replacement cost {}
    replies: |
      maybe {} all in
      I'd put it at {}
      can't be worth more than {}
  facility_city:
    maker: city
    questions: |
      Which city do you need storage in?
      Location?
      Which of our sites suits you?
      Tell me the town where you want the unit.
      Preferred facility
      Where would you like to store your things?
      In what area should I check availability?
      Which branch is the customer asking about?
    phrases: |
      in {}
      at your {} site
      somewhere near {}
      the {} facility
      {} is the branch I want
    replies: |
      anywhere around {}
      {} is closest
      do you have one in {}?
  phone:
    maker: phone
    questions: |
      What's the best number to reach you on?
      Phone?
      Which mobile should we text the gate code to?
      Please leave a contact number.
      Telephone
      How can the site manager call you?
      What is the tenant's phone number?
      May I take a number for a call back?
    phrases: |
      call me on {}
      my number is {}
      text the quote to {}
      mobile {}
      I'm reachable at {}
    replies: |
      try {}
      {}, evenings are best
      my cell is {}
openers: |
  I need a storage unit
  Hi, looking for some storage
  can I get a price on a lock-up
  we're between houses and need space
  do you have any units free
  I want to reserve a storage room
  Hello, enquiring about self storage
  run out of room at home, help
messages: |
  I need a {unit_size} unit from {move_in_date} [to|until] {move_out_date}
  could I move in on {move_in_date} and be out on {move_out_date}?
  need it till {move_out_date}, starting {move_in_date}, in {facility_city}
  stuff's worth about {goods_value} and I don't want to pay over {monthly_budget} a month
  anything for {monthly_budget} a month including cover for {goods_value}?
  storing my {items} from the {move_in_date:day} to the {move_out_date:day_of_month}
  our lease ends so we'd drop everything off on {move_in_date} and fetch it on {move_out_date}
  {move_out_date} is when I'd empty it, {move_in_date} is when it all arrives
  {monthly_budget} is my limit for rent, the {items} would cost {goods_value} to replace
  Require storage in {facility_city} from {move_in_date} up to {move_out_date}, please advise
  insure it for {goods_value} please, and keep the rent below {monthly_budget}
  I'm abroad until {move_out_date} so I'll need it till then, bringing my things on {move_in_date}
  {goods_value} worth of {items}, budget {monthly_budget} monthly
  what's a {unit_size} cost between {move_in_date} and {move_out_date}
  I can manage {monthly_budget} per month. Contents are valued at {goods_value}
  have you got anything free from {move_in_date}
  giving notice, I'll be out on {move_out_date}
  what can I get for {monthly_budget} a month in {facility_city}
  how much is insurance on {goods_value} of {items}
  the movers are bringing our {items} to you on {move_in_date}
  can I keep my {unit_size} unit until {move_out_date}?
  I'm a student so {monthly_budget} is the most I can pay
  the {~unit_size} won't work, can I have a {unit_size} instead
  change my move in from {~date} to {move_in_date}
  not the {~city} site, the one in {facility_city}
  I won't be out on {~date} after all, more like {move_out_date}
  my number's {phone} now, {~phone} is dead
  I put {~money} as the value but it's really nearer {goods_value}
  we sold the {~items} so it's only the {items} to store
  the place down the road wants {~money}, I was hoping for {monthly_budget} a month
  I live in {~city} but need the unit in {facility_city}
  we exchanged contracts {~past_date} and need storage from {move_in_date}
  will a {~count} bedroom flat fit in a {unit_size} unit
  ring me on {phone} after {~time}
  my brother has a {~unit_size} with you, I'd like a {unit_size}
  {unit_size} {facility_city} from {move_in_date}
  in {move_in_date}, out {move_out_date}
  {items}, value {goods_value}, ph {phone}
  storage {facility_city} max {monthly_budget}
  We're having the house rewired. I need somewhere dry for the {items} from {move_in_date}. What do you suggest?
  Hi there. Is there a ground floor {unit_size} unit in {facility_city}? You can get me on {phone}.
  My dad's going into care and we're clearing his place. It's mainly his {items}. Probably worth {goods_value}.
  Third time I've asked for a call back. The number is {phone}. I need the unit on {move_in_date}!
  No idea about sizes, sorry. Just {unit_size=the smallest you have}. It's for my {items}.
  is it ok to keep my {items} in there over winter
empty: |
  can I get in after {~time}?
  do I bring my own padlock
  the gate code {~four_digits} isn't working
  I was charged a {~money} late fee, why
  are the units climate controlled
  is the {~percent} off offer only for new customers
  can my partner {~first_name} have a key too
  is the office staffed on {~weekday}
  do you sell boxes and tape
  the lift was broken {~past_date}
  can I have {~count} key fobs
  how much notice do I have to give?
  your ad says you've had no break-ins since {~year}, is that true
  I've been on hold for {~short_duration}
