slots:
  origin:
    maker: city
    questions: |
      Where are you flying from?
      Departure city?
      Please tell me which city your journey begins in.
      Origin
      Which airport would you like to leave from?
      Where does the traveller set off?
      And you'll be starting out where?
      Enter your point of departure.
    phrases: |
      from {}
      [leaving|departing] [from|] {}
      out of {}
      starting in {}
      with {} as the origin
    replies: |
      I live near {} so from there
      {} is my closest airport
      we'd [leave|set off] from {}
  destination:
    maker: city
    questions: |
      Where would you like to fly to?
      Destination?
      Which city are you heading for?
      Where to?
      Could you let me know where this trip is taking you?
      Name the arrival city.
      Where does the customer want to land?
      What's your final stop?
    phrases: |
      to {}
      [going|heading] to {}
      [landing|arriving] in {}
      into {}
      bound for {}
    replies: |
      we're off to {}
      {}, my daughter lives there
      I need to get to {} [somehow|for work]
  depart_date:
    maker: date
    questions: |
      When do you want to leave?
      Outbound date?
      What day would you like to fly out?
      Date of departure
      Kindly give the date of your onward journey.
      When does the trip start?
      On which date is the passenger setting off?
      Pick a day for the first leg.
    phrases: |
      [leaving|departing] on {}
      flying out on {}
      outbound {}
      setting off on {}
      with the onward journey on {}
    replies: |
      I'd like to go on {}
      {} if there are seats
      the soonest I can get away is {}
  return_date:
    maker: date
    questions: |
      When are you coming back?
      Return date?
      What day should I book the flight home for?
      Inbound date
      If it's a round trip, please tell me when you'd like to return.
      When does the traveller fly back?
      Give the date of the homeward leg.
      And until when are you away?
    phrases: |
      [returning|coming back] on {}
      back on {}
      flying home on {}
      with a return on {}
      inbound {}
    replies: |
      I have to be home on {}
      [let's say|probably] {} for the way back
      {}, work starts right after
  adults:
    maker: count
    questions: |
      How many adults are flying?
      Adults?
      Number of passengers aged 16 or over
      How many grown-ups will be on the booking?
      Please tell me how many adult tickets you need.
      Counting yourself, how many adults?
      What is the adult headcount?
      How many full fares?
    phrases: |
      for {} adults
      {} grown-ups
      with {} adult [tickets|fares]
      adults {}
      {} adult passengers
    replies: |
      {} including me
      we are {} adults
      [just|only] {} of us are over 16
  children:
    maker: count
    questions: |
      How many children are travelling?
      Kids?
      Number of child passengers
      How many under-16s are coming with you?
      Please say how many child fares I should add.
      How many minors are in the party?
      And the little ones, how many?
      Enter the child count.
    phrases: |
      with {} [kids|children]
      plus {} children
      and {} child [fares|tickets]
      bringing {} little ones
      {} under-16s
    replies: |
      we've got {} kids
      {}, all school age
      I'm taking my {} grandchildren
  cabin:
    values: economy | business | first class | premium economy | business class | coach | basic economy | economy plus | main cabin | club class | upper class | economy class | comfort plus | premium | executive class | economy light | standard economy | flexible economy
    questions: |
      Which cabin would you like?
      Travel class?
      What class of service do you prefer to fly in?
      Cabin
      Economy, business or something else?
      Choose a fare class.
      Which part of the plane does the customer want to sit in?
      May I ask what class you'd like to travel?
    phrases: |
      in {}
      [flying|travelling] {}
      {} [seats|fares] only
      on a {} ticket
      preferably {}
    replies: |
      {} is fine
      work's paying so {}
      we [usually|always] go {}
  budget:
    maker: money
    questions: |
      What's the most you want to spend?
      Budget?
      Do you have a price limit in mind, and what is it?
      Maximum fare
      How much can you pay for the tickets?
      Tell me your price ceiling.
      What is the customer willing to pay?
      Up to what amount should I search?
    phrases: |
      [under|below] {}
      for no more than {}
      on a budget of {}
      {} [max|tops]
      capped at {}
    replies: |
      I can stretch to {}
      {} and not a penny more
      hoping to keep it around {}
openers: |
  I [need|want] to book a flight
  [hi|hello], looking for plane tickets
  Can you find me a cheap fare
  Kindly check flight availability
  show me flights
  We're planning a trip and need airfare
  what have you got
  get me on a plane
messages: |
  {origin} to {destination} [please|pls|]
  I need to get to {destination} from {origin} on {depart_date}
  [Is there|Do you have] anything into {destination} out of {origin} for under {budget}?
  {destination} is where I'm going, {origin} is where I am
  I'm stuck in {origin} and my sister's getting married in {destination}, [help|what can you do]
  out on {depart_date}, home on {return_date}, {cabin} if possible
  I have to be back on {return_date} so I'd [like to|better] leave on {depart_date}
  We'd be in {destination} from the {depart_date:day} to the {return_date:day_of_month}
  {return_date} for the return and {depart_date} for the outbound
  Kindly book onward journey on {depart_date} and return on {return_date}, boarding from {origin}.
  [tickets|seats] for {adults} adults and {children} [kids|children] to {destination}
  there's {children} children and only {adults} grown-ups to keep them quiet, wish us luck
  How much would {children} child and {adults} adult fares come to in {cabin}?
  could I fly out {depart_date:weekday} and come back {return_date:weekday}
  visiting family in {destination}, we live just outside {origin}
  where can I go from {origin} for {budget}?
  [Always|I've always] wanted to see {destination}
  only need the way home, that's on {return_date}
  one way, {depart_date}, {cabin=the cheapest cabin}
  I'm bringing my {children} kids along, do they get a meal?
  {adults} adults, no children [thank goodness|this time]
  {origin} is the only airport I can get to without a car
  not {~city}, I said to {destination}
  make it {cabin} instead of {~cabin}, my back can't take it
  can't leave on {~date} after all so let's go on {depart_date}
  sorry, {adults} adults not {~count}
  change the departure city from {~city} to {origin}
  coming back on {~date} is too [soon|pricey], try {return_date}
  I said {~money} earlier but I can go up to {budget}
  My friend paid {~money} to get to {destination}, can you beat that?
  flying to {destination} and I don't want a layover in {~city}
  I've got {~number} miles saved up, would that get me {cabin} to {destination}?
  my passport was renewed {~past_date} so I'm good to leave on {depart_date}
  we'll have {~count} suitcases between {adults} adults
  I was born in {~city} but these days I fly out of {origin}
  {origin} - {destination} {depart_date} {cabin}
  {adults} adt {children} chd, max {budget}
  dep {depart_date} ret {return_date}
  to {destination}, {budget} tops
  Good morning. My company is sending me to {destination} for a conference. Policy allows {cabin} up to {budget}.
  Your site crashed on me twice. All I want is a flight from {origin} on {depart_date}! Is that so hard?
  It's our first holiday in years. We're taking {children} children to {destination} and heading home on {return_date}.
  Dear team, my parents are residing in {origin}. They wish to visit me in {destination}. Please share the fares.
  I hate early starts. Anything after lunch on {depart_date} would suit, and {cabin} is fine.
  {budget} is all I have, is {cabin} out of the question
empty: |
  how many bags can I take for free?
  is your head office still in {~city}?
  I've been a member since {~year}, do I get lounge access
  my suitcase weighs {~weight}, is that ok
  why was I charged {~money} for a sandwich
  do children need their own passport?
  I wrote to you {~past_date} and heard nothing
  is {~short_duration} enough to make a connection
  haven't decided where to go yet
  one question first, are the fares refundable?
  I've had to log in {~count} times today
  what's the difference between the cabins
  the crew on my trip to {~city} years ago were lovely
  can I pay with two cards
