slots:
  session_start:
    maker: time
    questions: |
      What time do you want to start?
      When should the session begin?
      Start time
      Tell us when you'll load in.
      Time at which the studio hire commences
      When do we unlock the doors for you?
      How early should the kettle be on?
      From what hour is the room yours?
    phrases: |
      starting at {}
      we'd load in at {}
      {} downbeat
      rolling from {}
      we can get there for {}
    replies: |
      {} if the drummer wakes up
      let's kick off at {}
  session_end:
    maker: time
    questions: |
      What time will you finish?
      Until when do you need the room?
      End time
      Tell us when you'll wrap.
      Time at which the studio hire ceases
      When could the next lot come in?
      How late is our engineer staying?
      When can we lock up?
    phrases: |
      finishing at {}
      we'd be packed up by {}
      {} hard stop
      through to {}
      out the door at {}
    replies: |
      {} should see us done
      we can't go past {}
  live_instrument:
    values: drums | upright bass | grand piano | lead vocals | cello | acoustic guitar | tenor sax | Hammond organ | harp | congas | pedal steel | trumpet
    many: true
    questions: |
      What will you be recording?
      Which instruments are we tracking?
      Instruments
      List what needs miking.
      Sound sources to be captured
      What's going to make the noise?
      What do you lot play?
      What goes on the input sheet?
    phrases: |
      we're tracking {}
      to lay down {}
      {} will need miking
      overdubbing {}
      I want to get {} on tape
    replies: |
      only {} this time
      {} mostly
  song_count:
    maker: count
    questions: |
      How many songs are you recording?
      How many tracks do you hope to finish?
      Song count
      Enter the number of tunes.
      Number of titles to be recorded
      How long is the running order?
      What size of release are we talking, in cuts?
      How much material is there, piece by piece?
    phrases: |
      {} songs
      we've written {} tunes for it
      a record of {} tracks
      aiming to cut {} numbers
      {} demos to get through
    replies: |
      {} if we're quick
      we've rehearsed {}
  musician_count:
    maker: count
    questions: |
      How many musicians are coming?
      How big is the band?
      Players
      Give the number of performers.
      Headcount of those performing in the session
      How many pairs of headphones shall we put out?
      How many stools do you need?
      What's the size of your line-up?
    phrases: |
      there are {} of us
      {} musicians
      we're a {} piece
      with {} people playing
      {} in the band
    replies: |
      {} counting me
      we'll be {}
  delivery_format:
    values: WAV | 24-bit FLAC | MP3 | stems | DDP image | AIFF | Pro Tools session | quarter-inch tape | CD | Dolby Atmos | raw multitracks | cassette
    questions: |
      What format do you want the result in?
      How should we deliver the audio?
      Format
      Select an export type.
      Medium in which the finished work is supplied
      What do you want to walk away with?
      What does your distributor accept?
      What do we hand over afterwards?
    phrases: |
      bounced to {}
      send it as {}
      {} is what the label needs from you
      delivered on {}
      we'd take {} home
    replies: |
      plain {} is fine
      can you do {}
  genre:
    values: indie rock | bluegrass | drill | free jazz | doom metal | gospel | synth pop | folk | Afrobeats | post-punk | neo soul | baroque
    questions: |
      What style of music is it?
      Which genre are you?
      Genre
      Describe your sound.
      Musical category of the project
      Where would a record shop file you?
      What scene do you belong to?
      What sort of playlist would it land on?
    phrases: |
      we play {}
      it's a {} project
      {} is our thing
      think {}
      for my {} album
    replies: |
      {}, loosely
      people call it {}
openers: |
  we want to book studio time
  is the live room free
  Hi! Looking to record an EP
  need an engineer and a room
  I'd like to make a demo
messages: |
  {session_start}-{session_end}, {live_instrument}
  We are a {genre} group with {musician_count} members and {song_count} songs ready.
  {song_count} tracks {musician_count} players how much
  last train means we're gone by {session_end}, so could we begin {session_start}?
  I'd like to record {live_instrument} and get it as {delivery_format}.
  you sent {~delivery_format} again!! we need {delivery_format}
  we wrote {~count} but only {song_count} of the songs are worth recording
  Has your engineer done much {genre}? That's what we're bringing.
  can we overrun till {session_end}
  bassist quit so its {musician_count} of us now rather than {~count}
  Please I want record {song_count} song of {genre} for my family
  push our start back to {session_start}, van trouble
  The {~live_instrument} we did at home. All that's left to track is {live_instrument}.
  {genre} EP / {song_count} songs / {delivery_format}
  Would it be too much bother to have the room between {session_start} and {session_end} for {musician_count} performers?
  my shift ends {~time} so i could be at the mic by {session_start}
  Got good mics for {live_instrument=a Welsh triple harp}? Want to record mine.
  less {~genre} these days, more {genre}
  Mixes in {delivery_format} please, all {song_count} of them.
  {musician_count} playing, plus {~count} friends who'll only watch
  yo tryna cut some {genre} tonight from {session_start} just {live_instrument} nothing fancy
  We paid up to {session_end} and your man is already coiling cables.
  our sound is {genre=sad country with synths} if that helps you choose a room
  Is {session_start} too early to begin on {live_instrument}?
  wrap {session_end}. export {delivery_format}. cheers
  A session for {musician_count} musicians, starting {session_start}.
empty: |
  I saw online that you own {~count} tape machines
  we won't be using any {~live_instrument}
  what does mastering actually do
  nobody listens to {~delivery_format} any more lol
  my neighbour blasts {~genre} all night
  rang at {~time} and got voicemail
  are there stairs to the control room
  who owns the masters afterwards?
