slots:
  show:
    values: Morning Brief | Cold Case Files | Money Talks | History Hour | Two Dads | Science Weekly | Off the Bench | Slow Kitchen | Tech Today | Sleep Stories | Word of Mouth | Night Shift | Desert Tapes
    questions: |
      Which podcast?
      Show name
      What series do you want to hear?
      Name the programme.
      Which show should I look in?
      What is the podcast called?
      Series title?
    phrases: |
      from the show {}
      on the {} podcast
      the series is {}
      out of the {} feed
    replies: |
      it's called {}
      {} as usual
  episode:
    values: Into the Woods | Why We Sleep | Pilot | Listener Questions | Fall of Rome | live in Leeds | Missing Hours | All About Bees | season finale | Going Broke | Part Two | Last Orders
    questions: |
      Which episode?
      Episode title
      What's the instalment called?
      Name the episode.
      Which one from the series would you like?
      What is the title of the episode you're after?
      Episode to play?
    phrases: |
      the episode called {}
      episode title {}
      the {} episode
      the instalment named {}
    replies: |
      the one called {}
      {} I think
  host:
    maker: first_name
    questions: |
      Who presents it?
      Host
      Who is the presenter?
      Name the interviewer.
      Who fronts the show?
      Which host are you looking for?
      Presented by?
    phrases: |
      hosted by {}
      with {} presenting
      that {} fronts
      where {} asks the questions
    replies: |
      {} presents
      the host's {}
  guest:
    maker: first_name
    questions: |
      Who is the guest?
      Guest name
      Who's being interviewed?
      Name the interviewee.
      Which guest do you want to hear?
      Who came on the show?
      Featuring?
    phrases: |
      featuring {}
      with {} as guest
      where {} is interviewed
      guest starring {}
    replies: |
      they had {} on
      {} was the guest
  playlist:
    values: Commute | gym mix | Bedtime | Long drives | dog walk | Listen Later | Best Of | chores | Road Trip | Sunday stuff | Learning | keepers
    questions: |
      Which playlist?
      Playlist name
      What list should I add it to?
      Name the playlist.
      Where shall I save the episode?
      What do you want the list called?
      Add to which queue?
    phrases: |
      add it to {}
      into my {} playlist
      on a list named {}
      saved under {}
    replies: |
      my {} list
      put it in {}
  skip:
    maker: short_duration
    questions: |
      How far should I skip ahead?
      Skip amount
      How much do I jump over?
      Say how far to fast forward.
      How much of the start should be cut?
      By how much shall I advance?
      Forward by?
    phrases: |
      skip the first {}
      jump ahead {}
      fast forward {}
      starting {} in
    replies: |
      jump {}
      {} gets past the ads
  timer:
    maker: short_duration
    questions: |
      When should playback stop?
      Sleep timer
      How long until I switch off?
      Set the timer length.
      How long would you like it to keep playing?
      Stop after how long?
      Auto-off delay?
    phrases: |
      stop after {}
      with a sleep timer of {}
      switch off in {}
      play for {} only
    replies: |
      I'll be asleep in {}
      give it {}
openers: |
  Play a podcast
  find me an episode
  put something on
  queue up something
  I want something to listen to
messages: |
  play the one where {host} interviews {guest}
  find {guest} being grilled by {host} on {show}
  skip {skip} and turn off after {timer}
  sleep timer {timer}, and jump the first {skip}
  {guest} was the guest and {host} the presenter, dig it out
  put on {episode} from {show}
  go to {show} and download {episode}
  {host} had {guest} on recently, add that to {playlist}
  The ads last {skip} so jump those. Then play for {timer} and stop.
  anything hosted by {host}?
  [fast forward|skip ahead] {skip}
  shut up in {timer}
  queue every interview where {guest} is the guest
  not {~show}, play {show}
  change the timer from {~timer} to {timer}
  save to {playlist} instead of {~playlist}
  I've heard {~episode} already, give me {episode}
  {~first_name} told me about {show}, subscribe
  it's {~short_duration} long, skip the first {skip}
  I'm driving with {~first_name}, play {episode}
  {show} latest, timer {timer}
  new playlist {playlist}
  Loved that. Add {episode} to {playlist} please.
  I can't sleep. Put {show} on and fade out after {timer}.
  [unfollow|resume|download] {show}
  {playlist} needs more {show} in it
empty: |
  pause
  why so many adverts?
  {~first_name} uses my account too
  it buffered for {~short_duration}
  how do I make a playlist
  downloads take {~percent} of my storage
  cancel the sleep timer
  louder please
