slots:
  date:
    maker: date
    questions: |
      What date would you like to take the tour?
      Tour date
      Which day?
      Let me know the day you're joining us.
      On what date is the guest touring?
      Date please
      Which day of your trip would suit you best?
      What day is the reservation for?
    phrases: |
      on {}
      for {}
      joining you {}
      the tour date is {}
      {} ideally
    replies: |
      our free day is {}
      {} if there's room
      make it {}
  time:
    maker: time
    questions: |
      What time would you like to set off?
      Departure time?
      Select a start time.
      Which departure do you want?
      Time
      At what time does the guest's tour leave?
      What time should the guide meet you?
      May I know your preferred time?
    phrases: |
      at {}
      leaving at {}
      on the {} departure
      setting off {}
      with a start time of {}
    replies: |
      {} sounds right
      we'd take the {}
      say {}
  people:
    maker: count
    questions: |
      How many people are joining?
      Group size
      How many places do you need?
      Enter the number of participants.
      How many are travelling with the booking in total?
      Pax?
      How many guests should our guide look out for?
      How big is your party?
    phrases: |
      for {} [people|guests|persons]
      {} [places|spots]
      we're a family of {}
      {} pax
      there are {} of us
    replies: |
      {} with me
      we'll be {}
      {} people total
  name:
    maker: full_name
    questions: |
      What's your full name?
      Lead guest
      Name for the booking?
      Give me the name of the person booking.
      Who should the guide ask for?
      Whose reservation is it?
      May I have your name, please?
      Name
    phrases: |
      my name is {}
      reserved under {}
      lead guest {}
      the guide should ask for {}
      for {}
    replies: |
      I am {}
      ask for {}
      {}, thanks
  pickup:
    values: Central Station | Grand Hotel | cruise terminal | Market Square | town hall | Hilton | cathedral steps | tourist office | old harbour | bus depot | Castle Gate | opera house | clock tower | youth hostel | Marriott lobby | botanic gardens
    questions: |
      Where should we pick you up?
      Meeting point?
      Tell me where you'll join the tour.
      Where does the guest start from?
      Pick-up location
      Where would you like the guide to meet you?
      Where are you getting on?
      Starting from where?
    phrases: |
      from the {}
      pick us up at the {}
      meeting at the {}
      starting from the {}
      we'll join at the {}
    replies: |
      outside the {}
      the {} is closest
      we'll wait at the {}
  dropoff:
    values: Central Station | Grand Hotel | cruise terminal | Market Square | airport | Hilton | night market | ferry pier | old harbour | shopping mall | West Gate | opera house | riverfront | art gallery | Novotel | beach promenade
    questions: |
      Where should we drop you off?
      End point?
      Tell me where you want to finish.
      Where does the guest leave the tour?
      Drop-off location
      Where would you like to be left afterwards?
      Where are you getting off?
      Finishing where?
    phrases: |
      ending at the {}
      drop us at the {}
      finishing [at|by] the {}
      then back to the {}
      getting off at the {}
    replies: |
      near the {} please
      leave us at the {}
      the {} would be handy
  language:
    maker: language
    questions: |
      Which language would you like the tour in?
      Language?
      Choose your guide's language.
      What should the guide speak?
      Commentary language
      In what language does the group want to be guided?
      Which language are you most comfortable with?
      What language do you need?
    phrases: |
      in {}
      with a {} speaking guide
      {} commentary
      guided in {}
      the guide must speak {}
    replies: |
      {} if you have it
      we'd follow best in {}
      {} please
openers: |
  I'd like to join a tour
  can you confirm my sightseeing booking
  we need to cancel the excursion
  want to reschedule our tour
  [hello|hi], we'd like a guide
  is my tour still running
  please arrange a city tour
  question about my reservation
messages: |
  collect us from the {pickup} and leave us at the {dropoff}
  can we finish at the {dropoff} if we start at the {pickup}
  {pickup} to {dropoff}, {date}, {people} pax
  the {pickup} is where we'll join, the {dropoff} is where we'd hop off
  my voucher says pickup {pickup} at {time}, drop {dropoff}, is that still right
  drop at {dropoff}, pickup from {pickup}, name {name}
  {people} of us boarding at the {pickup} and ending up at the {dropoff}
  cancel my {date} tour from the {pickup} to the {dropoff}
  we need to be at the {dropoff} afterwards, but meet us at the {pickup}
  a {language} tour beginning at the {pickup} and wrapping up by the {dropoff}?
  {dropoff} for the finish, {pickup} for the start
  we'll be outside the {pickup} at {time}
  could the guide leave us at the {dropoff}
  is the {pickup} still the meeting point for {date}?
  {name} here, please add a drop-off at the {dropoff}
  I have {people} places booked under {name}, can you check
  please cancel {name}, {date} at {time}
  is the {time} tour on {date} going ahead? we're booked on it
  move our tour from {~date} to {date}
  {time} rather than {~time}, we're not early risers
  I asked for {language}, not {~language}
  we've changed plans so fetch us from the {pickup}, not the {~pickup}
  we were {~count} but now we're {people}
  {~full_name} can't go, I'm taking over the booking, I'm {name}
  {~date} is out, put us on the {time} on {date}
  our ship docks at {~time} so the {time} tour should work
  we fly home {~date}, so tour on {date} please
  I speak {~language} but my parents need the tour in {language}
  {~first_name} was a great guide last time, can we have her on {date} for {people}
  paid {~money} for {people} spots and have no voucher
  {name} {date} {time} {people} people
  {language} tour {date}
  status of booking, {name}
  My wife twisted her ankle. We're on the {time} walk on {date}. Can we pull out?
  Hello, I am {name}. I booked through an agent for {date}. Did it reach you?
  Nobody has turned up! We've been at the {pickup} for ages and our tour was {time}.
  any spots left for {people} on {date}
  can we be bumped to the {time} departure
  kindly cancel our reservation of {date} for {people} persons
  {name} is the name on it, I just want to know when we leave
  I'd like to put it off until {date}
  does my {date} booking include a guide who speaks {language}
  sign up {name} for {time}
  we no longer need the {people} places
  reconfirming {people} guests, {time}, {date}
empty: |
  is it really {~distance} of walking
  should we tip the guide
  {~first_name} was wonderful {~past_date}
  we're from {~country}, do you take foreign cards
  is it ok for someone aged {~age}
  does it run in the rain
  I saw it for {~money} elsewhere
  please not {~time}
  is there a break after {~short_duration}
  I've forgotten where we meet
  was the castle built before {~year}
  one more thing, is lunch included
  how late can I cancel
  the {~pickup} is too far for us
