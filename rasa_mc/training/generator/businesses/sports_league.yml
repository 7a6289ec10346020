slots:
  home_team:
    values: Red Lions | Northside United | Thunder | Old Boys | Kings Arms | Riverside Rovers | Hawks | Real Ale Madrid | Mill Lane Athletic | Tigers | Net Results | Eastgate Wanderers | Blue Jays | Super Strikers | Dynamo | St Mary's | Harbour City | Wolves | Weekend Warriors | Panthers
    questions: |
      Who is the home team?
      Home side?
      Which club is hosting?
      Name the hosts.
      Whose ground is the match being played on?
      Home
      Which team has home advantage?
      Could you tell me who's at home?
    phrases: |
      hosted by {}
      {} [at home|are hosting]
      home side {}
      with {} as hosts
      on the home turf of {}
    replies: |
      {} are at home
      it's us, {}
      {} this time
  away_team:
    values: Westfield Town | Hawks | Green Machine | Old Boys | Falcons | Hilltop Rangers | Tigers | Royal Challengers | Black Sheep | Parkside Juniors | Comets | Dynamo | Iron Ducks | Valley Vipers | Red Lions | Spartans | Railway Tavern | Wolves | No Hope United | Storm
    questions: |
      Who is the away team?
      Visitors?
      Which club is travelling?
      Name the visiting side.
      Who's coming to play?
      Away
      Which team is on the road?
      Could you tell me who the guests are?
    phrases: |
      {} [visiting|are away]
      away side {}
      with {} as the visitors
      {} travelling
      the guests are {}
    replies: |
      {} are coming over
      that lot from {}
      {} again
  home_score:
    maker: count
    questions: |
      How many did the home side score?
      Home score?
      What did the hosts get?
      Enter the home tally.
      How many goals should I put down for the home team?
      Home goals
      What was the hosts' total?
      Points for the home club?
    phrases: |
      hosts scored {}
      home score {}
      {} for the home side
      the home team got {}
      {} home goals
    replies: |
      they scored {}
      {} in the end
      a lucky {}
  away_score:
    maker: count
    questions: |
      How many did the visitors score?
      Away score?
      What did the away side get?
      Enter the visitors' tally.
      How many goals should I put down for the travelling team?
      Away goals
      What was the guests' total?
      Points for the visiting club?
    phrases: |
      visitors scored {}
      away score {}
      {} for the away side
      the guests managed {}
      {} away goals
    replies: |
      they got {}
      only {}
      {} counting the penalty
  competition:
    values: Spring Cup | Sunday League | Premier Division | winter friendlies | Founders Trophy | Playoffs | Battle of the Pubs | Veterans Shield | office five-a-side | County Championship | Juniors | Summer Slam | lads and dads | Charity Bowl | Clash of the Titans | Midweek Masters | Plate | wooden spoon derby | Monsoon Trophy | Corporate Challenge | Preseason | Golden Boot Series | just for fun | Community Shield | Invitational | King of the Court | mixed social | Autumn Classic | Last Team Standing | Floodlit League | Qualifiers | Road to the Final | Memorial Cup | grudge match | Rising Stars
    questions: |
      Which competition is it in?
      Tournament name?
      What should the league be called?
      Give the event a title.
      What name would you like at the top of the table?
      Competition
      Which cup or division does it count towards?
      How has the organiser labelled it?
    phrases: |
      in the {}
      for a tournament [called|named] {}
      label it {}
      counting towards the {}
      under "{}"
    replies: |
      it's the {}
      we're calling it {}
      file it under {}
  venue:
    values: recreation ground | sports hall | school field | north pitch | leisure centre | town stadium | community centre | astroturf | indoor arena | college gym | village green | main court | riverside park | YMCA | back field | municipal ground | Memorial Park | cricket oval
    questions: |
      Where is the match?
      Venue?
      Which pitch or court?
      Tell me the ground.
      Where should the players turn up?
      Location
      At what facility is the fixture held?
      Where's it being played?
    phrases: |
      at the {}
      venue {}
      [over|down] at the {}
      using the {}
      the {} is booked for it
    replies: |
      we've got the {}
      the {} as usual
      meet at the {}
  referee:
    maker: first_name
    questions: |
      Who's refereeing?
      Referee
      Who has the whistle?
      Name the match official.
      Who would you like to put in charge of the game?
      Umpire?
      Which person officiates?
      Who's the ref?
    phrases: |
      [refereed|umpired] by {}
      {} is reffing
      with {} officiating
      ref {}
      give {} the whistle
    replies: |
      {} said yes
      put {} down
      good old {}
  match_date:
    maker: date
    questions: |
      When is the match?
      Fixture date?
      What day is the game?
      Pick a match day.
      On which date would you like it in the calendar?
      Date
      When do the teams meet?
      What's game day?
    phrases: |
      on {}
      match day {}
      scheduled for {}
      kicking off on {}
      {} is game day
    replies: |
      both can do {}
      {} weather permitting
      pencil in {}
openers: |
  add a fixture
  record a result
  set up a match please
  update the league table
  can you schedule a game
  I've got a score for you
  put a game in
  kindly enter one match
messages: |
  [create|start|set up] a tournament [called|named] {competition}
  {home_team} host {away_team} on {match_date}
  {away_team} are away to {home_team} in the {competition}
  hosts got {home_score}, visitors {away_score}
  the away side scored {away_score} and the home side {home_score}
  {home_team} {home_score} {away_team} {away_score}
  put {away_team} down to visit {home_team}, {referee} to ref
  {home_team} at home against {away_team} at the {venue}
  {away_team} travel to {home_team} on {match_date}
  {away_score} for the guests, {home_score} for the hosts, what a game
  {home_team} put {home_score} past visiting {away_team}
  {away_team} scored {away_score} on the road at {home_team}
  Kindly note {home_team} is the host and {away_team} is the visitor.
  it ended {home_score} to {away_score}, home team first
  can {home_team} welcome {away_team} to the {venue}?
  give {home_team} a home game on {match_date}
  {away_team} need an away fixture in the {competition}
  the visitors finished on {away_score}
  mark {home_score} for the home team
  {home_team} have offered to host at the {venue}
  {away_team} will be the travelling side
  home lot scored {home_score} according to {referee}, who reffed
  move the game from {~date} to {match_date}
  the {~venue} is flooded so use the {venue}
  {referee} is refereeing instead of {~first_name}
  away score was {away_score}, not {~count}
  {~away_team} pulled out, {away_team} are the visitors now
  change the name from {~competition} to {competition}
  correct the home goals to {home_score}, I said {~count} by mistake
  {~first_name} scored a screamer, hosts ended with {home_score}
  {~count} yellow cards and {away_score} goals for the away side
  training's on {~weekday} but the match is on {match_date}
  {referee} charges {~money} to umpire, book them
  we'll get changed at the {~venue} and play at the {venue}
  {~home_team} have a bye so {home_team} are hosting
  {home_team} v {away_team} {match_date}
  ref {referee}, {venue}
  FT home {home_score} away {away_score}
  {competition} fixture {match_date} {venue}
  We've got enough teams now. Make a bracket and label it {competition}. First game is on {match_date}.
  Nobody else would do it. Put {referee} in charge at the {venue}.
  Rained off again! Rebook for {match_date}. It still counts for the {competition}.
  Just got the final whistle. Visitors {away_score}, hosts {home_score}. Add it to {competition}.
  I want a new league named {competition}. {referee} will officiate throughout.
  {match_date} at the {venue} suits everyone
empty: |
  how many points for a draw
  the league's been going since {~year}
  subs are {~money}, who do I pay
  {~first_name} has lost the bibs
  are we allowed {~count} substitutes?
  that ref was a disgrace
  our kit is {~colour}
  I used to play for {~home_team}
  can't do {~date}, I'll get back to you
  how are ties broken
  is there an age limit, I'm {~age}
  where do I upload the team photo
  no score yet
  can a tournament be renamed
