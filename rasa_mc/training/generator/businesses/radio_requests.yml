slots:
  song:
    values: Africa | Jolene | Here Comes the Sun | Rolling in the Deep | Dreams | Happy | Three Little Birds | Bohemian Rhapsody | Fast Car | Waterloo | I Will Survive | Yellow
    questions: |
      Which song would you like?
      What shall we play?
      Track
      Name your tune.
      Title of the requested recording
      What do I cue up?
      What are you dying to hear?
      What would make you turn the volume up?
    phrases: |
      please play {}
      can we hear {}
      {} would make my day
      give {} a spin
      my request is {}
    replies: |
      {}, the long version
      oh, {} please
  artist:
    values: Dolly Parton | Queen | Adele | Fleetwood Mac | Bob Marley | ABBA | Toto | Tracy Chapman | Burna Boy | Coldplay | Nina Simone | BTS
    questions: |
      Who is it by?
      Which artist do you want?
      Artist
      Name the singer or band.
      Performer of the requested recording
      Whose voice should come out of the speakers?
      Whose version?
      Who's on the sleeve?
    phrases: |
      by {}
      something from {}
      {} sings it
      the {} version
      a bit of {}
    replies: |
      {} I'm fairly sure
      has to be {}
  sender:
    maker: first_name
    questions: |
      Who is the request from?
      What's your name?
      From
      Tell us who's texting.
      Name of the listener making the request
      Whom do we thank for getting in touch?
      Who's on the line?
      How do you sign off?
    phrases: |
      this is {}
      love from {}
      {} here
      say it's from {}
      my name's {}
    replies: |
      it's {}, long-time listener
      just say {}
  dedicatee:
    maker: first_name
    questions: |
      Who is it for?
      Who would you like to dedicate it to?
      Dedication
      Tell us who gets the shout-out.
      Name of the person to whom the song is addressed
      Whose ears should be burning?
      Who's the lucky one?
      Who are you hoping to surprise?
    phrases: |
      dedicated to {}
      it's for {}
      {} deserves a mention
      big shout to {}
      going out to {}
    replies: |
      my lovely {}
      {}, who'll be mortified
  sender_town:
    maker: city
    questions: |
      Where are you listening from?
      Which town are you in?
      Your town
      Give your own location.
      Place from which the requester is writing
      Whereabouts do we find you today?
      What's outside your window?
      Where has our signal reached you?
    phrases: |
      I'm tuned in from {}
      here in {}
      {} is where I am
      texting from {}
      I live in {}
    replies: |
      sunny {}
      I'm just outside {}
  dedicatee_town:
    maker: city
    questions: |
      Where is the person it's for?
      Which town are they in?
      Their town
      Give the recipient's location.
      Place where the dedicatee will be listening
      Where is this greeting headed?
      Whereabouts is your someone special?
      Where will the surprise land?
    phrases: |
      she's over in {}
      he lives in {}
      {} is where they are
      they'll be listening in {}
      sending it all the way to {}
    replies: |
      they moved to {}
      she's in {} now
  air_time:
    maker: time
    questions: |
      What time should we play it?
      When do you want it on air?
      Airtime
      Pick a time for the broadcast.
      Time at which the request is to go out
      When will the right ears be by the wireless?
      Where in the schedule do I slot you?
      Any particular moment?
    phrases: |
      around {}
      put it on at {}
      {} would be perfect timing
      air it at {}
      as near {} as you can
    replies: |
      {}, on the school run
      just after {}
openers: |
  got a request for you
  are you taking dedications
  Loving the show!
  can I get a shout-out
  morning, any chance of a tune
messages: |
  {song} by {artist} please
  to {dedicatee} from {sender} xx
  {sender} in {sender_town} wishing {dedicatee} a happy birthday
  She's in {dedicatee_town}, I'm stuck in {sender_town}, and {song} is what we both need to hear.
  Could you play {song} at {air_time} for {dedicatee}?
  anything by {artist} im not fussy
  enough {~artist} already!! some {artist} for a change
  Hi {~first_name}, great show as ever. {sender} here, after {song}.
  you read it out as {~first_name}, my wife's name is {dedicatee}, please dedicate it again
  I am {sender}, I listen from {sender_town} for learn English, please the song {song}
  he clocks off at {~time} so wait until {air_time}
  {artist}, {song}, {air_time}
  From {sender_town} with love to everyone in {dedicatee_town}
  My dear friend {dedicatee} is in hospital in {dedicatee_town}, and a little {artist} would lift her so.
  ignore my last text about {~song}, I want {song}
  what's that one, {song=the whistling song}, play that
  Third time of asking for {song}. Does anyone read these? {sender}
  the {artist} cover rather than the {~artist} one
  grew up in {~city}, listening today in {sender_town}
  This is {sender} and I'd like to hear {artist}.
  can u do it {air_time} thats when {dedicatee} is in the car and its for him
  for {dedicatee=all the night nurses} in {dedicatee_town}
  {dedicatee}, if you're listening, I'm sorry. It's {sender}. This one's yours.
  Just heard {~song}, lovely. Follow it with {song}?
  mum's no longer in {~city}, say hi to her in {dedicatee_town}
  Requesting {song} from here in {sender_town}.
empty: |
  is {~artist} touring this year
  heard on your travel news that {~city} is gridlocked
  what happened to {~first_name} who did the weather
  never play {~song} again
  the signal dropped out at {~time}
  too many adverts lately
  are you on DAB
  how do I enter the cash competition
