slots:
  booker:
    maker: full_name
    questions: |
      Whose name is the hire in?
      Hirer's name?
      Who signed the rental agreement?
      Give the name on the booking.
      May I know who reserved the caravan?
      Who is the main hirer?
      Hirer
    phrases: |
      hired in the name of {}
      the agreement is signed by {}
      I'm {}
      booking holder {}
    replies: |
      it's down as {}
      {} on the paperwork
  model:
    values: Swift Sprite | Bailey Phoenix | Elddis Avante | Airstream | Eriba Touring | Adria Altea | teardrop trailer | Coachman Acadia | folding camper | Jayco Journey | Lunar Clubman | twin axle tourer
    questions: |
      Which caravan would you like?
      Caravan model?
      What do you want to hire?
      Pick a van from the fleet.
      Which of our tourers caught your eye?
      Which model is being rented?
      Caravan
    phrases: |
      hiring the {}
      we like the {}
      the {} if it's free
      to rent a {}
    replies: |
      the {} looks right
      a {} please
  tow_car:
    values: Volvo XC60 | Kia Sorento | Skoda Octavia | Ford Ranger | Land Cruiser | Passat estate | Nissan Qashqai | Discovery | Subaru Outback | BMW X3 | Hilux | Mazda CX-5
    questions: |
      What will you tow with?
      Tow car?
      What do you drive?
      State your towing vehicle.
      Could you tell me the make and model of your car?
      Which vehicle will pull the caravan?
      Towing vehicle
    phrases: |
      towing with a {}
      I drive a {}
      behind our {}
      my {} will pull it
    replies: |
      we've got a {}
      an old {}
  collect:
    maker: date
    questions: |
      When will you collect the caravan?
      Collection date?
      What day do you hitch up?
      Give the first day of hire.
      On which date would you like to take it away?
      When does the hire start?
      Hire from
    phrases: |
      collecting on {}
      hitching up on {}
      from {}
      taking it away on {}
    replies: |
      we'd fetch it on {}
      {} first thing
  return:
    maker: date
    questions: |
      When will you bring it back?
      Return date?
      What day does it come home?
      Give the last day of hire.
      On which date will you drop the caravan off?
      When does the hire end?
      Hire until
    phrases: |
      back on {}
      until {}
      returning it on {}
      dropping off on {}
    replies: |
      we're home on {}
      {} at the latest
  berths:
    maker: count
    questions: |
      How many berths?
      Berths?
      How many must it sleep?
      Give the number of sleeping places.
      How many people need a bed in the caravan?
      What berth size is needed?
      Sleeps
    phrases: |
      sleeping {}
      a {} berth
      with beds for {}
      {} berths needed
    replies: |
      it has to sleep {}
      {} is plenty
  kit:
    values: awning | towing mirrors | gas bottle | motor mover | bike rack | bedding | solar panel | wheel clamp | camping chairs | barbecue | hook-up cable | levelling ramps
    many: true
    questions: |
      What equipment do you need?
      Accessories?
      What shall we pack in it?
      List any extra kit.
      Would you like any gear included with the hire?
      Which accessories are requested?
      Optional kit
    phrases: |
      with {} included
      throw in {}
      we'll need {}
      plus {}
    replies: |
      {} if you have any
      just {}
openers: |
  I'd like to hire a caravan
  do you rent tourers
  About my caravan booking
  thinking of a towing holiday
  G'day, after a van for a trip
messages: |
  can my {tow_car} pull the {model}?
  we'd like the {model}, car is a {tow_car}
  {collect} to {return}, sleeping {berths}
  it'd be back on {return} if we can have it on {collect}
  {booker} speaking, our hire runs {collect} till {return} and we forgot to ask for {kit}
  from the {collect:day} to the {return:day_of_month}, {model}
  We have the {model} reserved. My husband {booker} did the forms. We've since bought a {tow_car}, is that a problem?
  {return} drop off, {collect} pickup, hirer {booker}
  can we keep it until {return}? contract is in the name {booker}
  I've only got a {tow_car}, what's light enough
  anything ready to go on {collect}
  is the {model} still on your fleet
  move my collection from {~collect} to {collect}, ta, {booker}
  sold the {~tow_car}, it's a {tow_car} now
  {berths} berth not {~berths}
  leave out {~kit} and pack {kit}
  the wedding's on {~date} so we'd fetch the van on {collect}
  {~full_name} is second driver, but I booked it and I'm {booker}
  our tent slept {~count} but we need beds for {berths}
  {berths} berth, {kit}, {tow_car}
  Never towed before. I'd want {kit} and a quick lesson. We'd set off on {collect}.
  where's my deposit? the hire was under {booker}
  writing on behalf of {booker}, who has a {model} booked with you
  you should have a reservation for one {booker}
  do you supply {kit}
  something that sleeps {berths} [please|and isn't huge]
empty: |
  do I need a special licence
  I passed my test in {~year}
  are dogs allowed inside
  another firm took {~money} as a bond
  how do you empty the toilet
  your advert ran on {~past_date}, is the offer still on
  is {~full_name} the owner
  I want to check my booking
