slots:
  booker:
    maker: full_name
    questions: |
      Who is the game booked under?
      Lead player's name?
      Who reserved the room?
      Type the booker's full name.
      May I ask whose name is on the confirmation?
      Who is the organiser?
      Booking contact
    phrases: |
      booked as {}
      the organiser is {}
      I'm {} by the way
      confirmation is addressed to {}
    replies: |
      try {}
      {} did the booking
  room:
    values: Pharaoh's Tomb | Bank Heist | Asylum | Submarine | Prison Break | Wizard's Study | Zombie Lab | Cold War Bunker | Pirate Cove | Orient Express | Haunted Nursery | Moon Base
    questions: |
      Which room do you want to play?
      Room?
      What game shall I book?
      Pick a room.
      Which of our adventures would you like to attempt?
      Which room is the team going to play?
      Chosen game
    phrases: |
      we want to play {}
      book us into {}
      {} is our pick
      this time trying {}
    replies: |
      let's go with {}
      {} looks good
  played:
    values: Pharaoh's Tomb | Bank Heist | Asylum | Submarine | Prison Break | Wizard's Study | Zombie Lab | Cold War Bunker | Pirate Cove | Clockmaker | Murder Manor | Alien Autopsy
    questions: |
      Which room have you already done?
      Previously played?
      What did you play last visit?
      Name a game you've completed.
      So we avoid a repeat, which room have you tried before?
      Which room has the team played before?
      Past game
    phrases: |
      we've already done {}
      last time we played {}
      we beat {} before
      {} is the one we've finished
    replies: |
      only {} so far
      we did {} ages ago
  team:
    values: Lock Stars | Clueless | Sherlock Homies | Key Players | Escape Goats | Puzzle Heads | No Way Out | Team Panic | Houdinis | Code Crackers | Accounts Payable | Grandma's Gang
    questions: |
      What's your team called?
      Team name?
      What goes on the leaderboard?
      Give your team a name.
      What would you like your group to be known as?
      What do the players call themselves?
      Leaderboard name
    phrases: |
      team name {}
      we call ourselves {}
      put {} on the leaderboard
      playing as {}
    replies: |
      we voted for {}
      {}, don't laugh
  min_players:
    maker: count
    questions: |
      What's the fewest players you'll have?
      Minimum players?
      How many are definitely coming?
      Give the lowest headcount.
      At the very least, how many will take part?
      How many players are certain?
      Smallest group size
    phrases: |
      at least {} players
      {} definitely coming
      no fewer than {} of us
      {} people minimum
    replies: |
      {} for sure
      worst case {}
  max_players:
    maker: count
    questions: |
      What's the most players you might have?
      Maximum players?
      How many if everyone turns up?
      Give the highest headcount.
      At the very most, how many could take part?
      How large could the group get?
      Largest group size
    phrases: |
      up to {} players
      {} of us at most
      no more than {} people
      {} if everyone shows
    replies: |
      {} tops
      could reach {}
  occasion:
    values: birthday | hen do | stag party | team building | first date | anniversary | leaving do | graduation | proposal | family reunion | school trip | bachelorette party
    questions: |
      What's the occasion?
      Celebrating anything?
      What brings you in?
      Tell us the event.
      Is the visit marking something special?
      What is the group celebrating?
      Occasion
    phrases: |
      it's for a {}
      as part of our {}
      the occasion is a {}
      {} outing
    replies: |
      it's a {}
      a surprise {}
openers: |
  I want to book an escape game
  lock us up please
  Question about our game
  hey got any rooms going
  We fancy some puzzles
messages: |
  we've done {played} so {room} next
  is {room} harder than {played}? we breezed through that one
  between {min_players} and {max_players} of us for a {occasion}
  could be as many as {max_players}, only {min_players} have paid though
  {booker} again, our {room} booking might grow to {max_players}
  Loved {played}! We've already reserved {room}, name of {booker}. Can you list us as {team}?
  {min_players}-{max_players} ppl, {room}
  {room} please, {played} we know by heart
  {min_players} definite and {max_players} at a push, we're called {team}
  what else is there for people who've finished {played}
  we'll be {max_players} at the outside
  how scary is {room}? thinking of it for a {occasion}
  swap {~room} for {room} on the booking for {booker}
  rename us {team}, {~team} was a terrible idea
  the reservation isn't under {~booker}, it's under {booker}
  minimum's now {min_players}, not {~min_players}
  {~team} hold the record but we, {team}, are coming for it
  game master {~first_name} said to message about my slot. {booker}
  we needed {~count} hints in {played} lol
  {occasion}, team {team}
  My colleague {booker} reserved for our {occasion} and then went on leave. I have no details. Please resend them.
  got anything on the system for {booker}?
  I go by {booker} on the confirmation, running late sorry
  {booker} is who booked, and at least {min_players} are still coming
  can you hide a card in {room} for us
  do you decorate for a {occasion}
empty: |
  are we really locked in
  the poster says only {~percent} get out
  is there a toilet
  who designed these, was it {~full_name}?
  I've lost my confirmation
  we were stuck on a padlock for {~short_duration}
  you've got {~count} branches now, right?
  is it ok if I'm claustrophobic
