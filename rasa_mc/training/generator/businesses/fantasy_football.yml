slots:
  player_in:
    values: Saka | Haaland | Bruno | Mo | Palmer | Son | Declan | Van Dijk | Ollie Watkins | Trent | Mahomes | Kelce | Phil | Isak
    questions: |
      Who do you want to bring in?
      Player in
      Who are you buying?
      Name the new signing.
      Which player should join your squad?
      Who am I picking up?
      Transfer target?
    phrases: |
      [bring in|sign] {}
      buying {}
      with {} coming in
      pick up {}
    replies: |
      get me {}
      {} if I can afford him
  player_out:
    values: Rashford | Kane | Bruno | Mo | Palmer | Jack | Sterling | De Bruyne | Luke Shaw | Trent | Josh Allen | Kelce | Marcus | Isak
    questions: |
      Who are you dropping?
      Player out
      Who should I sell?
      Name the one leaving.
      Which player makes way?
      Who do you want rid of?
      Release whom?
    phrases: |
      [sell|drop] {}
      getting rid of {}
      with {} going out
      {} makes way
    replies: |
      {} has to go
      bin {}
  captain:
    values: Salah | Erling | Harry | Saka | Foden | Kevin | Son | Bowen | Cole Palmer | Virgil | Bruno | Mbappe
    questions: |
      Who's your captain?
      Captain
      Who gets the armband?
      Name your skipper.
      Whose points should be doubled?
      Which player will lead the side?
      Captaincy pick?
    phrases: |
      captain {}
      armband on {}
      with {} as skipper
      {} leads the side
    replies: |
      I'm backing {}
      has to be {}
  vice:
    values: Salah | Ollie | Martin | Saka | Rice | Gabriel | Son | Pickford | Cole Palmer | Virgil | Bernardo | Eze
    questions: |
      Who's vice-captain?
      Vice
      Who steps up if the skipper doesn't play?
      Name the deputy.
      Who is your backup captain?
      Which player should be second in command?
      VC?
    phrases: |
      vice {}
      with {} as deputy
      {} as backup captain
      VC on {}
    replies: |
      {} as cover
      fall back on {}
  team_name:
    values: Net Gains | Real Sociable | Sofa United | Game of Throw-ins | Bench Warmers | Inter Pub | Own Goals FC | no kane no gain | Route One | Offside Again | Sunday Legends | park the bus
    questions: |
      What's your team called?
      Team name
      Give your side a name.
      Which of your squads is this for?
      What should appear in the table?
      How would you like the team to be known?
      Squad title?
    phrases: |
      for my team {}
      name the side {}
      on the squad called {}
      playing as {}
    replies: |
      we're {}
      call us {}
  rival:
    maker: first_name
    questions: |
      Which manager are you trading with?
      Trade partner
      Who should get the offer?
      Name the other manager.
      Which league mate is the deal with?
      To whom shall I send the proposal?
      Offer to?
    phrases: |
      offer it to {}
      in a trade with {}
      send {} the proposal
      {} is the other manager
    replies: |
      my mate {}
      try {}
  bid:
    maker: money
    questions: |
      How much will you bid?
      Bid amount
      What's your offer?
      State your top price.
      How much of the budget can I spend on him?
      What are you willing to pay?
      Waiver bid?
    phrases: |
      bid {}
      paying up to {}
      for {} at most
      with an offer of {}
    replies: |
      go to {}
      {} and no more
openers: |
  Make a transfer
  sort my lineup
  update my squad
  set up a trade
  get my team ready
messages: |
  swap {player_out} for {player_in}
  bring in {player_in} for {player_out}
  captain {captain}, vice {vice}
  {vice} as deputy and {captain} with the armband
  {player_in} replaces {player_out} in {team_name}
  offer {rival} my {player_out} in exchange for {player_in}
  {player_out} is injured again. Sell him and bid {bid} for {player_in}.
  give {captain} the armband, if he's benched then {vice}
  ask {rival} for {player_in}, I'll give up {player_out}
  [ditch|release|sell] {player_out}
  grab {player_in} off waivers
  triple captain {captain}
  make {vice} my number two
  move the armband from {~captain} to {captain}
  sign {player_in}, not {~player_in}
  rename {~team_name} to {team_name}
  up my bid from {~money} to {bid}
  {~first_name} reckons I should buy {player_in}, so do it
  I've {~money} in the bank, offer {bid}
  {~first_name} said no, send the trade to {rival}
  {player_out} out {player_in} in
  {captain} (c) {vice} (vc)
  New season, new me. Call my team {team_name} and put {captain} in charge.
  {rival} needs cash. Offer {bid} and see what happens.
  can you enter a side named {team_name}?
  {bid} on {player_in} please
empty: |
  when's the deadline?
  {~first_name} is top of the league again
  I only got {~number} points
  how do wildcards work
  the prize pot is {~money}
  show the fixtures
  no transfers for now
  does the captain score double?
