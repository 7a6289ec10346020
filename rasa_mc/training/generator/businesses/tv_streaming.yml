slots:
  show:
    values: The Last Lighthouse | Bake Off | Friends | Northern Shadows | Planet Earth | Doctor Who | Murder at the Manor | Bluey | Stranger Things | Cold Harbour | The Office | Love on the Farm | Succession | Toy Story | Night Shift | Jeopardy | A House Divided | Peppa Pig | Match of the Day | Sholay | Breaking Bad | Tiny Homes | Frozen | Back to the Future | Undertow | The Crown | Space Cadets | Only Fools and Horses | Inception | Wild Rivers | Better Call Saul | MasterChef | Gone by Morning | Up | Downton Abbey
    questions: |
      What do you want to watch?
      Show or film?
      Which title?
      Name the programme.
      What would you like me to put on?
      Title
      What is the viewer asking for?
      What's the series called?
    phrases: |
      the one [called|named] {}
      I want {}
      the show is {}
      it's for {}
      {} is the title
    replies: |
      put on {}
      more {} please
      I think it's called {}
  season:
    maker: count
    questions: |
      Which season?
      Series number?
      What season are you on?
      Pick a season.
      From which season would you like to watch?
      Season
      What run of the show does the viewer want?
      Which series is it in?
    phrases: |
      season {}
      from series {}
      in season {}
      I'm on season {}
      season number {}
    replies: |
      we're up to {}
      season {} I think
      start with {}
  episode:
    maker: count
    questions: |
      Which episode?
      Episode number?
      What episode are you up to?
      Pick an episode.
      Which instalment would you like to see?
      Episode
      What part does the viewer want?
      Where in the season should I start?
    phrases: |
      episode {}
      starting at ep {}
      part {}
      skip to episode {}
      episode number {}
    replies: |
      number {}
      {} is next
      I fell asleep in {} so that one
  from_room:
    values: living room | kitchen | bedroom | den | basement | study | playroom | lounge | guest room | garage | loft | conservatory | dining room | home gym | family room | patio
    questions: |
      Where is it playing now?
      Current room?
      Which screen am I moving it from?
      Tell me where you were watching.
      In which room should playback stop?
      Transfer from
      What room is the viewer leaving?
      Where's it on at the moment?
    phrases: |
      from the {}
      it's on in the {} now
      off the {} TV
      I was watching in the {}
      stop it in the {}
    replies: |
      it's still going in the {}
      the {} at the moment
      I left it on in the {}
  to_room:
    values: bedroom | kitchen | living room | snug | den | spare room | office | lounge | attic | kids' room | garden room | basement | master bedroom | man cave | front room | hall
    questions: |
      Where should I play it?
      Which room do you want it in?
      Send it to which screen?
      Tell me where you'll be watching.
      In which room would you like it to carry on?
      Cast to
      What room is the viewer going to?
      Destination TV?
    phrases: |
      to the {}
      carry on in the {}
      onto the {} screen
      I'm heading to the {}
      play it in the {}
    replies: |
      the {} telly
      I'll be in the {}
      send it to the {}
  profile:
    maker: first_name
    questions: |
      Who's watching?
      Which profile?
      Whose account should I use?
      Select a viewer.
      Under whose name would you like this saved?
      Profile
      Whose history should it count towards?
      Who is signed in?
    phrases: |
      on the profile for {}
      {} is watching
      signed in as {}
      under {}
      profile {}
    replies: |
      it's {}
      use {}
      this is {} speaking
  watchlist:
    values: Rainy Sunday | guilty pleasures | Date Night | watch later | Classics | when the kids are asleep | Scary Stuff | comfort telly | Binge Next | documentaries | Family Favourites | background noise | Award Winners | long flight | Tearjerkers | must see | Saturday Cartoons | whodunnits | Feel Good | ironing shows | Sleepover | so bad it's good | Holiday Specials | rewatch | Brain Food | sick day | Anime | everyone keeps recommending these | Laughs | half finished | Popcorn Time | just for me | Cult Hits | bedtime | Film Club
    questions: |
      Which watchlist should it go on?
      List name?
      What do you want the playlist called?
      Give the list a label.
      Where would you like me to save it?
      Watchlist
      What has the viewer named the queue?
      Add it to which collection?
    phrases: |
      on my {} list
      in a playlist [called|named] {}
      label the list {}
      save it to {}
      queued under "{}"
    replies: |
      stick it in {}
      a new one named {}
      my {} list
  subtitles:
    maker: language
    questions: |
      Which subtitles?
      Caption language?
      What language should the text be in?
      Choose a subtitle language.
      In which language would you like to read along?
      Subtitles
      What captions does the viewer need?
      Subs in what?
    phrases: |
      with {} subtitles
      captions in {}
      {} subs on
      subtitled in {}
      I'll read it in {}
    replies: |
      {} if you have it
      make them {}
      I read {} best
openers: |
  put something on
  play my show
  resume watching
  can you cast this
  queue something up please
  I want to watch telly
  start streaming
  hey TV wake up
messages: |
  [play|put on|stream] {show}
  play season {season} episode {episode} of {show}
  episode {episode} from series {season} please
  move it from the {from_room} to the {to_room}
  carry on in the {to_room}, it's paused in the {from_room}
  {show}, part {episode} of season {season}, with {subtitles} subtitles
  I'm leaving the {from_room} for the {to_room}, bring {show} along
  jump to season {season} and start at episode {episode}
  the {to_room} should get whatever's on in the {from_room}
  stop {show} in the {from_room} and pick it up in the {to_room}
  {profile} is up to episode {episode} in season {season}
  Kindly shift the movie to the {to_room} from the {from_room}.
  is ep {episode} of season {season} out? play it if so
  {from_room} off, {to_room} on, same programme
  download series {season}, only episode {episode}, for {profile}
  cast {show} to the {to_room}
  take it off the {from_room} screen, I'll say where in a sec
  start season {season} of {show} from the top
  replay episode {episode}
  {profile} wants to watch in the {to_room}
  I was halfway through {show} in the {from_room}
  add all of season {season} to {watchlist}
  not {~show}, I said {show}
  episode {episode}, we've seen {~count} already
  switch subtitles from {~language} to {subtitles}
  this is {profile}, not {~first_name}, change the profile
  rename my {~watchlist} list {watchlist}
  send it to the {to_room} instead of the {~to_room}
  season {~count} was rubbish so skip to season {season}
  {~first_name} told me to try {show}
  loved {~show}, now find the one called {show}
  the audio's in {~language} so give me {subtitles} captions
  I've got {~short_duration}, play episode {episode}
  there are {~count} seasons and I want season {season}
  baby's asleep in the {~from_room} so play it in the {to_room}
  {show} s {season} ep {episode}
  {subtitles} subs
  {from_room} to {to_room}
  profile {profile}, list {watchlist}
  Make a watchlist called {watchlist}. Put {show} in it.
  My recommendations are a mess. Sign in as {profile} first. Then play {show}.
  I can't hear a word they're saying. Turn on captions in {subtitles}.
  No time tonight. Save these in a list and label it {watchlist}.
  We need our own queue. Name it {watchlist} and keep it on the profile for {profile}.
  {show} belongs on my {watchlist} list
empty: |
  turn it up
  why did the price go to {~money}
  can {~count} people stream at once?
  it kept buffering {~past_date}
  anything but {~show}
  that actor looks like my cousin {~first_name}
  will it work in {~country}
  how do I delete a watchlist
  skip the intro
  this telly is from {~year}
  no spoilers please
  I failed {~language} at school, ha
  what's that actress called
  where's the remote
