slots:
  artist:
    values: Fleetwood Mac | Miles Davis | Radiohead | Nina Simone | Kate Bush | Daft Punk | Joni Mitchell | Kendrick Lamar | Black Sabbath | Ravi Shankar | Portishead | Fela Kuti | Bob Marley | Blondie
    questions: |
      Who is the artist?
      Band or singer?
      Whose music are you looking for?
      Give me the performer's name.
      Recording artist
      Who made the record?
      Which act does the customer want?
    phrases: |
      by {}
      the artist is {}
      something from {}
      filed under {}
    replies: |
      it's by {}
      {}, the early stuff
  album:
    values: Rumours | Kind of Blue | OK Computer | Hounds of Love | Discovery | Abbey Road | Blue Train | Paranoid | Back to Black | Exodus | Parallel Lines | Purple Rain | Pet Sounds
    questions: |
      Which album do you want?
      Album title?
      What's the record called?
      Type the name of the release.
      Title
      Which release shall we track down for you?
      What album is being requested?
    phrases: |
      the album is {}
      a copy of {}
      it's called {}
      titled {}
    replies: |
      think it's called {}
      {} if you can find it
  format:
    values: vinyl | CD | cassette | LP | picture disc | 7 inch | 12 inch | box set | tape | double LP | MiniDisc | SACD
    questions: |
      Which format?
      What do you want it on?
      Vinyl, CD or something else?
      Pick a medium.
      Format
      What type of media can you play?
      In which physical form should we supply it?
    phrases: |
      on {}
      {} only
      the {} edition
      in {} format
    replies: |
      {} ideally
      I'd prefer it on {}
  earliest_pressing:
    maker: year
    questions: |
      What's the earliest pressing year you'd take?
      Pressed from?
      How far back should we search?
      Give the first year of the range.
      Oldest pressing
      No older than which year?
      From what year onwards does the collector want copies?
    phrases: |
      pressed {} or later
      no older than {}
      from {} onwards
      nothing before {}
    replies: |
      go back to {}
      anything after {}
  latest_pressing:
    maker: year
    questions: |
      What's the latest pressing year you'd accept?
      Pressed up to?
      How recent can the copy be?
      Give the last year of the range.
      Newest pressing
      No newer than which year?
      At what year should the search stop?
    phrases: |
      pressed before {}
      no later than {}
      up to {}
      {} or earlier
    replies: |
      stop at {}
      {} at the newest
  disc_grade:
    values: near mint | VG+ | mint | very good | excellent | VG | NM | good plus | unplayed | EX | fair | playable
    questions: |
      What grade must the disc be?
      Media grade?
      How clean does the record itself need to be?
      State the playing surface condition.
      Disc condition
      What's the lowest grade you'd take for the wax?
      Which media grading does the buyer require?
    phrases: |
      disc at least {}
      media graded {}
      the record itself {}
      with {} wax
    replies: |
      {} or better
      I can live with {}
  sleeve_grade:
    values: near mint | VG+ | mint | very good | excellent | VG | NM | still in shrink | a bit tatty | good | lightly worn | pristine
    questions: |
      What grade must the sleeve be?
      Cover condition?
      How good does the jacket have to look?
      State the condition you need for the packaging.
      Sleeve grade
      How fussy are you about the cover?
      Which sleeve grading does the buyer require?
    phrases: |
      sleeve {}
      with the cover {}
      jacket graded {}
      the sleeve can be {}
    replies: |
      {} is fine for the cover
      {}, I'm framing it
openers: |
  I'm hunting for a record
  can you check your racks for me
  Add something to my wantlist please
  after a bit of music
  hiya, do you do special orders
messages: |
  {album} by {artist}, [got it|any copies]?
  is there a {artist} {format} in the shop
  pressed between {earliest_pressing} and {latest_pressing} please
  nothing after {latest_pressing} and nothing before {earliest_pressing}
  {latest_pressing} is my cutoff, and go back as far as {earliest_pressing}
  {artist} {earliest_pressing} to {latest_pressing} pressings
  disc {disc_grade}, sleeve {sleeve_grade}
  the cover can be {sleeve_grade} so long as the record's {disc_grade}
  I'd want {disc_grade} media in a {sleeve_grade} jacket
  {sleeve_grade} for the sleeve and {disc_grade} for the disc, it's {album} I'm after
  any {album} made before {latest_pressing}? the reissues sound flat
  only remasters, so {earliest_pressing} onward
  It's going on the wall. Cover has to be {sleeve_grade}, I'll never play it.
  can't stand crackle so {disc_grade} minimum
  {format} not {~format}, my player's broken
  already own {~album}, it's {album} I'm missing
  sorry I meant {artist}, not {~artist}
  move the upper limit from {~year} to {latest_pressing}
  {~disc_grade} won't do, the disc needs to be {disc_grade}
  Dad saw them live in {~year}. He'd love anything by {artist} on {format}.
  you were playing {~artist} when I came in but I forgot to ask about {album}
  my ex took {album} in {~year} and I want to replace it
  {album} {format} {disc_grade} disc
  {artist} back catalogue?
  would you ever get {artist}'s {album} in
  looking for {album=the one with the banana} on {format}
empty: |
  do you clean records
  I've been collecting since {~year}
  please no more {~artist} recommendations
  what does {~disc_grade} actually mean
  is the in-store gig at {~time}?
  do you sell replacement needles
  how do you pack things so they don't warp
  I lent you {~count} crates for the fair
