slots:
  white_player:
    maker: last_name
    questions: |
      Who had White?
      Who played the white pieces?
      White
      Enter White's surname.
      Player of the white side in the reported game
      Who moved first?
      Who sat behind the pale army?
      Whose clock started the game?
    phrases: |
      {} had white
      white was {}
      with {} moving first
      {} on the white side
      the light pieces went to {}
    replies: |
      scoresheet says {}
      {} did
  black_player:
    maker: last_name
    questions: |
      Who had Black?
      Who played the black pieces?
      Black
      Enter Black's surname.
      Player of the black side in the reported game
      Who moved second?
      Who sat behind the ebony army?
      Who had to answer the first move?
    phrases: |
      {} had black
      black was {}
      with {} moving second
      {} on the black side
      the dark pieces went to {}
    replies: |
      that was {}
      {}, the new member
  opening:
    values: Sicilian | Ruy Lopez | Queen's Gambit | Caro-Kann | London System | French Defence | King's Indian | Scotch | Najdorf | Catalan | Evans Gambit | Grünfeld
    questions: |
      Which opening was played?
      How did the game open?
      Opening
      Name the opening.
      Named variation with which the game began
      What theory did they follow?
      Which chapter of the book were they in?
      What would the ECO call it?
    phrases: |
      it was a {}
      they went into the {}
      {} on the board
      out of a {}
      transposed to the {}
    replies: |
      some sideline of the {}
      a textbook {}
  ending:
    values: checkmate | resignation | stalemate | threefold repetition | flag fall | agreed draw | perpetual check | forfeit | insufficient material | fifty-move rule | smothered mate | adjudication
    questions: |
      How did the game end?
      What finished it?
      Termination
      State how it was decided.
      Manner in which play concluded
      Why were the clocks stopped?
      What led to the handshake?
      What brought matters to a close?
    phrases: |
      ended by {}
      decided by {}
      {} finished it
      it came down to {}
      all over through {}
    replies: |
      {} in the end
      sadly {}
  board_number:
    maker: count
    questions: |
      Which board was it on?
      What board number?
      Board
      Give the board number.
      Position of the game in the team order
      Where in the hall were they seated?
      What figure was on the card beside them?
      How far down the pairing list?
    phrases: |
      on board {}
      board {} result
      at table {}
      {} was the board number
      bd {}
    replies: |
      number {}
      {}, by the radiator
  round_number:
    maker: count
    questions: |
      Which round was this?
      What round are you reporting?
      Round
      Give the round number.
      Stage of the tournament at which the game took place
      How far into the event were we?
      Which column of the crosstable do I fill?
      Which leg of the championship?
    phrases: |
      in round {}
      rd {}
      {} was the round
      for round number {}
      week {} of the championship
    replies: |
      we're up to {}
      {} I believe
  time_control:
    values: blitz | rapid | classical | 3+2 | 15+10 | bullet | 90+30 | G/60 | 5+0 | armageddon | sudden death | 25 minutes each
    questions: |
      What was the time control?
      How were the clocks set?
      Time control
      Specify the rate of play.
      Thinking allowance given to each side
      How fast did they have to go?
      Was it a slow one or a scramble?
      Which rating list should it count for?
    phrases: |
      played at {}
      clocks set to {}
      a {} game
      {} was the control
      under {} rules
    replies: |
      the usual {}
      {} as agreed
openers: |
  I have a result to report
  where do I send scoresheets
  Game finished, logging it now
  hi, for the club ladder
  can you get this game rated
messages: |
  {white_player} (W) v {black_player} (B), {ending}
  Round {round_number}, board {board_number}, ended in {ending}.
  {black_player} with black held {white_player} for hours in a {opening}
  bd {board_number} rd {round_number} {time_control}
  You've printed the colours backwards. {black_player} was Black and {white_player} was White.
  Does a {time_control} game count if it finished by {ending}? Ours just did.
  prepared the {~opening} all week and got a {opening} instead
  I am {white_player}, I have the whites, we play {opening}
  it was round {round_number}, I typed {~count} in error
  {~last_name} was arbiter and {black_player} had the black men, didn't catch the opponent's name
  White was {white_player}, Black was {black_player}, and they played {time_control}.
  looked like {~ending} was coming but then {ending} out of nowhere
  we got moved off board {~count} cos of the draught and played on {board_number}
  Dear Secretary, I enclose my round {round_number} game, a {opening}, for the bulletin.
  why is board {board_number} still blank on the website
  {opening}, {time_control}, {ending}
  It stopped with {ending=a phone going off}, embarrassingly.
  {white_player} stood in for {~last_name} and took white on board {board_number}
  we agreed {time_control} as neither could stay for {~time_control}
  lovely {opening} from {black_player} as black tonight you should see it
  Please record round {round_number} as {time_control}.
  after {~number} moves, {ending}!
  first move by {white_player}, reply by {black_player}, round {round_number}
  no idea what you'd call it, {opening=a reversed Dutch} maybe, on table {board_number}
  Has anyone entered my game? Surname {black_player}, black pieces, board {board_number}.
  The game was a {opening} and it ended by {ending}.
empty: |
  any good books on the {~opening}?
  {~count} of the clocks need batteries
  could you explain what {~ending} is
  {~last_name} has the cupboard key
  is touch-move enforced
  I never play {~time_control}
  a bishop is missing from one of the sets
  subs have gone up to {~money}?
