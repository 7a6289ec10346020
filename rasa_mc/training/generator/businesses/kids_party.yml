slots:
  child_name:
    maker: first_name
    questions: |
      What's the birthday child's name?
      Child's name?
      Who is the party for?
      Tell us the name to put on the banner.
      Guest of honour
      Who are we singing happy birthday to?
      What is the little one called?
    phrases: |
      for my [son|daughter] {}
      it's {}'s birthday
      with {} on the banner
      the birthday child is {}
    replies: |
      she's called {}
      our youngest, {}
  parent_name:
    maker: first_name
    questions: |
      What's your own first name?
      Parent's name?
      Which grown-up is organising?
      Give the name of the adult in charge.
      Booking parent
      Who should our host ask for on the day?
      What is the guardian called?
    phrases: |
      I'm {}
      the parent is {}
      ask for {} when you ring
      booked by {}
    replies: |
      I'm {}, the mum
      call me {}
  turning_age:
    maker: count
    questions: |
      How old will they be?
      Age on the day?
      Which birthday is it?
      Enter the age your child is turning.
      New age
      How many candles on the cake?
      What age is being celebrated?
    phrases: |
      turning {}
      she'll be {}
      with {} candles
      he's about to be {}
    replies: |
      {} going on thirty
      he'll be {}
  children:
    maker: count
    questions: |
      How many children are coming?
      Number of kids?
      How many young guests should we expect?
      Give the child headcount.
      Children attending
      How many little ones need a place?
      What's the size of the group, not counting adults?
    phrases: |
      {} kids
      for {} children
      with {} little guests
      inviting {} classmates
    replies: |
      {} have said yes
      about {} of them
  adults:
    maker: count
    questions: |
      How many adults will stay?
      Number of grown-ups?
      How many parents need seats?
      Give the adult headcount.
      Adults attending
      How many helpers are you bringing?
      How many over-18s will be there?
    phrases: |
      {} adults
      with {} parents staying
      plus {} grown-ups
      {} of us supervising
    replies: |
      {} are staying
      only {} brave ones
  theme:
    values: pirate | dinosaur | unicorn | superhero | outer space | jungle | mermaid | Frozen | football | mad science | princess | under the sea | Paw Patrol | circus
    questions: |
      What theme would you like?
      Theme?
      What is your child into?
      Pick a theme for the decorations.
      Party style
      How should we dress the room?
      Which theme has the family chosen?
    phrases: |
      {} themed
      with a {} theme
      {} decorations
      the theme is {}
    replies: |
      has to be {}
      {} this year
  entertainment:
    values: magician | face painting | bouncy castle | clown | disco | puppet show | balloon modelling | treasure hunt | slime making | karaoke | bubble show | laser tag
    many: true
    questions: |
      What entertainment do you want?
      Activities?
      How shall we keep them busy?
      List the acts or games to book.
      Entertainment
      Which extras would the children enjoy?
      What has been requested to amuse the guests?
    phrases: |
      with {}
      {} to entertain them
      add {}
      including {}
    replies: |
      they'd love {}
      {} if available
openers: |
  I'd like to book a children's party
  birthday coming up, help
  Do you host kids' parties?
  need a quote for a party
  hi there, planning a do for my little one
messages: |
  I'm {parent_name} and {child_name} is turning {turning_age}
  {child_name} wants a {theme} party. I'm her dad, {parent_name}
  this is {child_name}'s mum {parent_name}, can we add {entertainment}
  {parent_name} will be the adult in charge and {child_name} the birthday boy
  {children} kids and {adults} adults
  there'll be {adults} of us looking after {children} children
  he's going to be {turning_age} and has asked {children} friends
  {children} little monsters, birthday girl turning {turning_age}, {adults} parents staying
  can the cake say {child_name}
  have you chairs for {adults} grown-ups
  is {entertainment} ok for someone about to be {turning_age}?
  {parent_name} again, any news on my quote
  we're down from {~count} to {children} kids, chickenpox
  she's gone off {~theme}, it's all {theme} now
  no {~entertainment}, he'd be terrified. {entertainment} please
  banner says {~first_name} but it should be {child_name}
  turning {turning_age}, not {~count}!
  his sister {~first_name} had hers with you and now {child_name} wants one
  we did {~theme} last year so {theme} this time
  order {~count} pizzas, it's {children} children
  {theme} party {children} kids {entertainment}
  {child_name}, age {turning_age}
  I've left it very late. The hall cancelled on us. Can you fit {children} children with {entertainment}?
  how much extra for {entertainment}
  My grandson {child_name} is completing {turning_age} years, we want {theme} decoration
  could you do a theme of {theme=diggers and dump trucks}
empty: |
  can we bring our own cake
  {~first_name} was a brilliant host, pass it on
  do siblings have to pay
  is there parking for {~count} cars
  definitely no {~entertainment}
  what's in the party bags
  is the {~money} deposit refundable
  do they need grip socks
