slots:
  first:
    maker: first_name
    questions: |
      What's the booker's first name?
      First name?
      What should we call you?
      Enter your given name.
      Could I have the first name on the reservation?
      What is the host's forename?
      Given name
    phrases: |
      first name {}
      you can call me {}
      my given name is {}
      {} is my first name
    replies: |
      it's {}
      just put {}
  surname:
    maker: last_name
    questions: |
      What surname is the booth under?
      Last name?
      And your family name?
      Enter the booker's surname.
      Could I have the last name on the reservation?
      What is the host's surname?
      Surname
    phrases: |
      surname {}
      under the last name {}
      family name is {}
      {} is the surname
    replies: |
      should be {}
      that'd be {}
  opening_song:
    values: Dancing Queen | Mr Brightside | Wonderwall | Valerie | Jolene | I Will Survive | Africa | Shallow | Livin' on a Prayer | Toxic | Kal Ho Naa Ho | Wannabe
    questions: |
      Which song do you want first?
      Opening song?
      What are you kicking off with?
      Pick your first track.
      What shall we have playing as you walk in?
      Which song starts the session?
      First number
    phrases: |
      opening with {}
      start us on {}
      {} as the first song
      kick off with {}
    replies: |
      gotta start with {}
      {} to warm up
  closing_song:
    values: Bohemian Rhapsody | My Way | Angels | Hey Jude | Sweet Caroline | Purple Rain | Don't Stop Believin' | Jolene | Africa | Piano Man | Let It Go | Wonderwall
    questions: |
      Which song do you want last?
      Closing song?
      What's the big finale?
      Pick your final track.
      What would you like to end the night on?
      Which song closes the session?
      Last number
    phrases: |
      ending on {}
      {} as the finale
      close with {}
      save {} for last
    replies: |
      we always finish on {}
      {} obviously
  singers:
    maker: count
    questions: |
      How many singers?
      Group size?
      How many are squeezing into the booth?
      Give your headcount.
      How many guests should we expect?
      How big is the party?
      Number of people
    phrases: |
      for {} people
      {} of us
      party of {}
      with {} singers
    replies: |
      we're {}
      {} including me
  mics:
    maker: count
    questions: |
      How many microphones do you need?
      Mics?
      How many mics shall we set up?
      State the number of microphones.
      How many microphones would you like in the room?
      How many mics has the group asked for?
      Microphone count
    phrases: |
      with {} mics
      we need {} microphones
      set up {} mics
      {} wireless mics please
    replies: |
      {} will do
      can we get {}
  drinks:
    values: prosecco | soju | margaritas | draught lager | sake | mojitos | lemonade | tequila shots | rum punch | cider | plum wine | iced tea | espresso martinis
    many: true
    questions: |
      What drinks shall we have ready?
      Drinks order?
      Anything from the bar?
      List your drinks.
      What would you like to pre-order to drink?
      What is the group drinking?
      Bar pre-order
    phrases: |
      with {} waiting
      we'll drink {}
      pre-order {}
      have {} on the table
    replies: |
      some {} please
      {} to get us going
openers: |
  I want a karaoke booth
  we need to sing
  Hi, regarding my room reservation
  any private rooms free?
  Planning a night out at yours
messages: |
  start with {opening_song} and [end|finish] on {closing_song}
  {closing_song} goes last, {opening_song} goes first
  {singers} of us, can we have {mics} mics
  only {mics} microphones needed although we're {singers}
  hiya it's {first} {surname}, can you add {drinks} to my booth
  existing booking: {surname}, {first}
  I reserved online. Last name {surname}, first name {first}. We're now {singers} people.
  {mics} mics {singers} ppl {drinks}
  before anything else play {opening_song}, and when time's nearly up {closing_song}
  we're the {surname} party, running a bit late
  {first} here, did my deposit go through?
  don't kick us out until we've had {closing_song}
  you spelt my booking {~surname}, it's {surname}
  open with {opening_song} instead of {~opening_song}
  no {~drinks} after all, bring {drinks}
  down from {~singers} to {singers} guests on the booking for [Mr|Ms|Dr] {surname}
  it's {~first_name}'s birthday but I made the reservation, {first} {surname}
  last time {~count} mics were dead, so please test all {mics} of ours
  anything but {~closing_song} to finish, maybe {closing_song}
  opener {opening_song}, {drinks}
  None of us can sing. There'll be {singers} in the room and we'll need {drinks} for courage.
  Please resend my confirmation. Cheers, {first}
  can you chill some {drinks}
  would a booth fit {singers}?
  queue {opening_song} for when we arrive
  is {mics} mics possible for harmonies
empty: |
  are the rooms soundproof
  do you really have {~number} songs
  {~first_name} behind the bar was lovely
  can we bring a cake
  I need to change my booking
  my voice was gone for {~duration} after
  got any songs in {~language}?
  there were {~count} bouncers on the door, why
