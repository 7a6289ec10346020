slots:
  from_port:
    values: Dover | Calais | Portsmouth | Holyhead | Dublin | Hull | Piraeus | Helsinki | Oban | Cairnryan | Seattle | Wellington | Naples | Harwich | Santander | Port Angeles | Hook of Holland | St Malo | Kochi | Split
    questions: |
      Which port are you sailing from?
      Departure port?
      Where will you board the ferry?
      Port of embarkation
      Please tell me which side you're starting on.
      Where does the passenger get on?
      Choose the harbour you leave from.
      Sailing out of where?
    phrases: |
      from {}
      [boarding|embarking] at {}
      sailing out of {}
      leaving {}
      getting on at {}
    replies: |
      we'll drive down to {} and board there
      {} is closest
      from the {} side
  to_port:
    values: Calais | Dover | Cherbourg | Belfast | Rotterdam | Santorini | Tallinn | Stornoway | Rosslare | Bainbridge Island | Picton | Palermo | Bilbao | Dublin | Victoria | Isle of Wight | Tangier | Nantucket | Caen | Hvar
    questions: |
      Which port are you sailing to?
      Arrival port?
      Where do you want to get off?
      Port of disembarkation
      Could you tell me where you're crossing to?
      Where does the passenger come ashore?
      Choose your destination harbour.
      Across to where?
    phrases: |
      [over|across] to {}
      to {}
      [docking|landing] at {}
      getting off at {}
      bound for {}
    replies: |
      we're making for {}
      {}, then driving on
      over to {} please
  outward_date:
    maker: date
    questions: |
      What day do you want to sail?
      Outward date?
      When would you like to make the crossing out?
      Date of outbound sailing
      Please give me the day you set sail.
      When does the party go over?
      Which day are you heading across?
      Select your first travel day.
    phrases: |
      [sailing|going] out on {}
      crossing over on {}
      outward {}
      setting sail on {}
      departing on {}
    replies: |
      we go on {}
      {}, weather permitting
      any boat on {}
  homeward_date:
    maker: date
    questions: |
      What day do you want to sail back?
      Return sailing date?
      When would you like to make the crossing home?
      Homeward date
      Please give me the day of your return trip.
      When does the party come back over?
      And the boat back is on which day?
      Select the day you return.
    phrases: |
      [sailing|coming] back on {}
      home on {}
      return leg {}
      with the boat back on {}
      returning on {}
    replies: |
      we're due back on {}
      {} on the last boat
      bring us home on {}
  travellers:
    maker: count
    questions: |
      How many people are sailing?
      Passengers?
      Including the driver, how many will be on board?
      Number of travellers
      Please tell me the size of your party.
      How many names go on the manifest?
      How many of you are crossing?
      Give the passenger total.
    phrases: |
      for {} [passengers|people]
      {} of us travelling
      a group of {}
      with {} persons aboard
      {} travellers
    replies: |
      {} with the driver
      we number {}
      {} in all
  pets:
    maker: count
    questions: |
      How many pets are you bringing?
      Animals?
      How many kennel places do you need?
      Number of pets
      Please declare how many dogs or cats will travel.
      How many animals does the passenger have?
      How many four-legged companions?
      Enter a pet count.
    phrases: |
      with {} [dogs|cats]
      bringing {} pets
      plus {} animals
      and kennels for {}
      {} dogs coming too
    replies: |
      {} spaniels
      we have {}, all vaccinated
      [just|only] {} small ones
  vehicle:
    values: car | motorbike | campervan | motorhome | bicycle | van | car and trailer | minibus | scooter | pickup | lorry | RV | horsebox | estate car | tandem | jeep | car with caravan
    questions: |
      What vehicle are you taking on board?
      Vehicle type?
      What will you be driving onto the ship?
      Vehicle
      Please describe what needs a place on the vehicle deck.
      What is the passenger travelling with, transport-wise?
      Tell me what you're driving or riding.
      What are we loading?
    phrases: |
      with a {}
      taking [our|my|the] {}
      deck space for a {}
      travelling by {}
      we'll be in a {}
    replies: |
      it's a {}
      just my old {}
      {}, nothing on the roof
  berth:
    values: inside cabin | outside cabin | reclining seat | deck seat | club lounge | sea view cabin | commodore suite | sleeper pod | shared berth | family cabin | deluxe cabin | couchette | day cabin | accessible cabin | premium lounge | bunk
    questions: |
      What accommodation would you like on board?
      Cabin or seat type?
      Where would you like to spend the crossing?
      Onboard accommodation
      Please select a type of berth.
      What does the passenger want to sleep in?
      Which seating or sleeping option shall I add?
      How would you like to be accommodated on the ship?
    phrases: |
      in a {}
      and a {} on board
      reserve us a {}
      with the {} option
      sleeping in a {}
    replies: |
      a {} will be fine
      let's splash out on the {}
      {}, I get seasick
openers: |
  I want to book a ferry
  [need|after] a crossing
  Are there any sailings
  Hello, I'd like boat tickets
  can you price up a ferry trip
  Please reserve passage for us
  is there space on the boat
  we'd rather sail than fly
messages: |
  {from_port} to {to_port} with a {vehicle} on {outward_date}
  how do I get over to {to_port} from {from_port}
  we'd get off at {to_port}, boarding at {from_port}
  Is the {from_port}-{to_port} route running on {outward_date}?
  {to_port} is the destination and {from_port} the start
  we're staying near {from_port} and fancy a trip across to {to_port}
  over on {outward_date} and back on {homeward_date}
  the boat home on {homeward_date}, the boat out on {outward_date}, {berth} both ways
  away from the {outward_date:day} until the {homeward_date:day_of_month} with the {vehicle}
  {homeward_date} we come back, {outward_date} we go
  can we sail {outward_date:weekday} and return {homeward_date:weekday}?
  {travellers} people and {pets} dogs in a {vehicle}
  got {pets} cats coming along with the {travellers} of us
  kennels for {pets} and tickets for {travellers} [please|ta]
  {travellers} humans, {pets} greyhounds, heading to {to_port}
  what sails out of {from_port} these days
  I need to reach {to_port} with my {vehicle}
  already got the way out sorted, just need {homeward_date} coming back
  single crossing on {outward_date}, open return
  can my {pets} dogs stay with me in the {berth}?
  {travellers} foot passengers, no animals
  {from_port} is where we'd like to board
  from {from_port}, not {~from_port}
  we're taking the {vehicle} instead of the {~vehicle}
  storm's forecast for {~date} so we'll go out on {outward_date}
  upgrade me from the {~berth} to a {berth}
  {~to_port} is too far a drive, land us at {to_port}
  it's {travellers} passengers, I miscounted when I said {~count}
  the return should read {homeward_date} rather than {~date}
  we're driving from {~city} and boarding at {from_port}
  going to {to_port} and then on to {~city} by train
  the {vehicle} is {~decimal} metres high, will it fit
  our cottage is booked from {~date} but we'll sail over on {outward_date}
  my brother's taking his {~vehicle} separately, I'm on a {vehicle=motorcycle}
  {travellers} of us with {~count} rucksacks
  {from_port}/{to_port} {outward_date} {travellers} pax
  {vehicle}, {pets} pets, {berth}
  out {outward_date} back {homeward_date}
  {to_port} rtn {homeward_date}
  We're emigrating, believe it or not. It's a {vehicle} and {pets} cats. We need to land at {to_port}.
  I never sleep on boats. Please give me {berth=somewhere to lie flat} on the way out on {outward_date}.
  Sir, we are {travellers} persons. We wish to go from {from_port} to {to_port}. Kindly advise the fare.
  Your timetable makes no sense. Is there a boat back on {homeward_date} or not?
  It's a cycling club outing. There are {travellers} riders leaving {from_port}. Is there a group rate?
  {berth} please, whatever it costs
empty: |
  is there a restaurant on board
  how rough does it get in {~month}
  does check-in close {~short_duration} before
  do pets need passports
  the boat I took {~past_date} was filthy
  is wifi really {~money}
  can I go down to the vehicle deck while at sea
  how many bottles of wine can I bring back
  I used to work the docks in {~city}
  was the ship built in {~year}?
  I've been seasick {~count} times, any tips
  does the ticket office open at {~time}
  just comparing with the tunnel for now
  are there lifts for wheelchairs
