slots:
  wedding_date:
    maker: date
    questions: |
      When is the wedding?
      Wedding date
      What date have you chosen for the big day?
      Tell me the day you're getting married.
      When does the couple plan to marry?
      Date of the ceremony?
      Which date would you like us to hold for the wedding?
      When are you tying the knot?
    phrases: |
      getting married on {}
      the wedding is {}
      big day is {}
      for a ceremony on {}
      we're tying the knot {}
    replies: |
      we've set our hearts on {}
      {}, fingers crossed
      we marry on {}
  viewing_date:
    maker: date
    questions: |
      When would you like to look round?
      Viewing date
      Pick a day for your site visit.
      What day can you come and see the venue?
      When is the couple touring the grounds?
      Show-round day?
      Which date would be convenient for a viewing?
      When shall we show you around?
    phrases: |
      viewing on {}
      we could look round {}
      site visit {}
      coming to see it on {}
      free for a tour {}
    replies: |
      we can pop over {}
      {} suits us both
      how about {}
  day_guests:
    maker: number
    questions: |
      How many daytime guests?
      Day guest count
      How many will attend the ceremony?
      Give me the numbers for the sit-down meal.
      How many people are invited for the day?
      Ceremony numbers?
      Roughly how many will be with you during the day?
      How many day guests does the couple expect?
    phrases: |
      {} day guests
      {} at the ceremony
      with {} for the sit-down meal
      {} during the day
      daytime numbers {}
    replies: |
      about {}
      {} on the list so far
      {} give or take
  evening_guests:
    maker: number
    questions: |
      How many evening guests?
      Evening guest count
      How many will be at the party afterwards?
      Give me the numbers for the night do.
      How many people are invited for the evening?
      Evening numbers?
      Roughly how many will join the evening reception?
      How many does the couple expect at night?
    phrases: |
      {} evening guests
      {} at the party after
      with {} for the night do
      {} in the evening
      evening numbers {}
    replies: |
      could reach {}
      {} or so
      we're inviting {}
  name:
    maker: full_name
    questions: |
      What's your name?
      Your full name
      Who is enquiring?
      Please introduce yourself.
      Who am I speaking to?
      Enquirer's name?
      May I take your own name first?
      What is the main contact called?
    phrases: |
      I'm {}
      my name is {}
      this is {}
      enquiry from {}
      {} writing
    replies: |
      it's {}
      {}, hello
      I'm called {}
  partner:
    maker: full_name
    questions: |
      What's your partner's name?
      Partner's full name
      Who are you marrying?
      Tell me your other half's name.
      Who's the lucky person?
      Name of spouse-to-be?
      May I have the name of your fiance or fiancee?
      Whom is the enquirer engaged to?
    phrases: |
      marrying {}
      my [fiance|fiancee|partner] is {}
      engaged to {}
      other half is {}
      {} is my partner
    replies: |
      [her|his] name is {}
      the wonderful {}
      I'm marrying {}
  room:
    values: Orangery | Great Hall | Tithe Barn | walled garden | ballroom | marquee | library | boathouse | rooftop terrace | chapel | courtyard | glasshouse | lakeside pavilion | wine cellar | banquet lawn | Oak Room
    questions: |
      Which space would you like?
      Room?
      Choose a setting.
      Where at the venue do you picture it?
      Preferred space
      Which room does the couple want to hire?
      Which of our settings caught your eye?
      What part of the estate?
    phrases: |
      in the {}
      using the {}
      we love the {}
      hiring the {}
      set in the {}
    replies: |
      has to be the {}
      the {} looked stunning
      {} please
openers: |
  we just got engaged and need a venue
  I'm enquiring about weddings
  can I get a wedding quote
  [hi|hello], we'd love to marry at yours
  need to update our wedding details
  looking for a marriage hall
  do you have availability
  please send your wedding packages
messages: |
  wedding's {wedding_date}, could we view on {viewing_date}
  can we look round {viewing_date}? we marry on {wedding_date}
  {day_guests} for the day and {evening_guests} for the evening
  {evening_guests} at night, {day_guests} at the ceremony, would the {room} cope
  I'm {name} and I'm marrying {partner}
  {partner} proposed! I'm {name} and we want {wedding_date}
  {viewing_date} for the tour, {wedding_date} for the real thing
  price for {day_guests} seated at lunch going up to {evening_guests} for the disco?
  my partner {partner} and I would like to visit on {viewing_date}. Thanks, {name}
  evening {evening_guests} / day {day_guests} / {wedding_date}
  {name} here, add my fiance {partner} to the contract
  before we commit to marrying on {wedding_date} we'd want to see the {room}, say {viewing_date}
  the party will be {evening_guests} strong but just {day_guests} see the vows
  myself {name}, marriage is fixed with {partner} on {wedding_date}
  day list is {day_guests}, night list is {evening_guests}, name's {name}
  is {wedding_date} free for a wedding
  could someone show us round on {viewing_date}
  evening numbers have crept up to {evening_guests}
  does the {room} seat {day_guests} for a ceremony
  my fiancee {partner} may ring you too
  this is {name}, chasing our quote
  cancel our viewing on {viewing_date}
  we're postponing the wedding from {~date} to {wedding_date}
  can't view on {~date}, {viewing_date} instead?
  {day_guests} day guests, not {~number}
  the {room} rather than the {~room}
  I said {~number} for the evening but it's {evening_guests}
  my partner is {partner}, you've written {~full_name}
  forget the {~room}, we want the {room} for our wedding on {wedding_date}
  my cousin {~full_name} married in your {~room}, but we prefer the {room}
  got engaged {~past_date} and aiming to wed {wedding_date}
  can {~money} stretch to {day_guests} day guests
  honeymoon starts {~date} so the ceremony must be {wedding_date}
  our planner {~full_name} told me to write, I'm {name}
  together since {~year}, finally marrying {partner}
  viewing {viewing_date}, {name}
  {room}, wedding {wedding_date}
  {day_guests} daytime {evening_guests} evening
  We saw your photos and fell for the {room}. Could we come by on {viewing_date}? Mum wants to come too.
  I've emailed twice now. The wedding is {wedding_date} and I still have no contract. Name is {name}.
  Both families are huge. Expect {evening_guests} at the evening reception. Is that allowed?
  is the {room} licensed? that's the one we want
  {wedding_date} is the date on our invitations
  {partner} is who I'm marrying
  please pencil in the {room} for {name}
empty: |
  is confetti allowed
  is corkage still {~money}
  does the music have to stop at {~time}
  I was a guest there {~past_date}
  is {~full_name} on your photographer list
  we haven't picked a date
  is the deposit {~percent}
  are there really {~number} parking spaces
  the bridesmaids are in {~colour}
  we didn't like the {~room}
  can our dog carry the rings
  family are flying in from {~country}
  {~date} is impossible for us
  do you allow outside caterers
