slots:
  treatment:
    values: scarifying | aeration | overseeding | weed and feed | top dressing | returfing | edging | moss control | hollow tining | a soil test | liming | dethatching
    questions: |
      Which treatment would you like?
      What service shall we book for the lawn?
      Treatment
      Choose the work to be done.
      Lawn care procedure being ordered
      What are you hiring us for?
      Which item on our price list?
      What kit should the crew bring?
    phrases: |
      book {}
      it could do with {}
      {} is what I'm ringing about
      a price for {}
      put us down for {}
    replies: |
      {} to begin with
      only {}
  lawn_problem:
    values: dandelions | bare patches | clover | chafer grubs | molehills | red thread | fairy rings | crabgrass | waterlogging | yellow spots | leatherjackets | toadstools
    many: true
    questions: |
      What's wrong with the lawn?
      What problems have you noticed?
      Lawn issue
      List what's spoiling the grass.
      Weed, pest or disease affecting the turf
      Why isn't it a bowling green?
      What makes you wince when you look outside?
      What are we up against?
    phrases: |
      it's full of {}
      {} all over it
      plagued by {}
      we keep getting {}
      I'm losing the war on {}
    replies: |
      {} by the look of it
      loads of {}
  front_area:
    maker: number
    questions: |
      How big is the front lawn?
      How many square metres at the front?
      Front area
      Enter the size of the front grass.
      Area of turf between house and street
      How much green do passers-by see?
      What does the roadside plot measure?
      How large is the patch by the driveway?
    phrases: |
      {} sqm at the front
      front lawn is {} square metres
      {} sq ft facing the road
      out front there's {} m2
      the bit by the drive is {} square yards
    replies: |
      {} or thereabouts
      the map tool gave {}
  back_area:
    maker: number
    questions: |
      How big is the back lawn?
      How many square metres at the rear?
      Back area
      Enter the size of the back grass.
      Area of turf behind the house
      How much green is hidden from passers-by?
      What does the plot beyond the patio measure?
      How large is the patch past the side gate?
    phrases: |
      {} sqm at the back
      rear lawn is {} square metres
      {} sq ft behind the house
      out back there's {} m2
      the bit past the patio is {} square yards
    replies: |
      a good {}
      {} without the beds
  first_month:
    maker: month
    questions: |
      Which month should visits begin?
      When do you want us to start mowing?
      Start month
      Pick the opening month of the contract.
      Month in which the service commences
      When does your grass wake up?
      When should you first see our van?
      How early in the year do we appear?
    phrases: |
      starting in {}
      from {}
      {} onwards
      first cut in {}
      kick off in {}
    replies: |
      early {}
      {} once it dries out
  last_month:
    maker: month
    questions: |
      Which month should visits end?
      When do you want us to stop mowing?
      End month
      Pick the closing month of the contract.
      Month in which the service ceases
      When does your grass go dormant?
      When do we hang up the shears?
      How late in the year do we keep coming?
    phrases: |
      until {}
      finishing in {}
      {} for the final cut
      carry on through {}
      wrap up in {}
    replies: |
      late {}
      {}, then we'll see
  mowing_day:
    maker: weekday
    questions: |
      Which day of the week should we mow?
      What's your preferred cutting day?
      Mowing day
      Choose a regular weekday.
      Weekday on which the round calls
      When will the gate be unlocked?
      Where do you fit in our rota?
      When won't the noise bother you?
    phrases: |
      mow on {}
      every {}
      {} is best for cutting
      add us to your {} round
      gate's left open for you on {}
    replies: |
      {} works
      any {}
openers: |
  my lawn is a disgrace
  Do you do regular grass cutting?
  got your flyer about lawns
  hi, after some turf advice
  Please send details of your lawn plans
messages: |
  Front {front_area} sqm, back {back_area} sqm.
  {back_area} square metres behind the bungalow plus a strip of {front_area} in front
  Mow every {mowing_day} from {first_month} to {last_month}.
  We'd stop in {last_month}, assuming you begin in {first_month}.
  I need {treatment} because of {lawn_problem}.
  Will {treatment} cure {lawn_problem}? If so book it.
  front's all gravel, rear is {back_area} m2
  bins go out {~weekday} so cut on {mowing_day}
  Had {~treatment} last year, this year I'd like {treatment}
  I spent all of {~month} on my knees out there and there's still {lawn_problem}
  Extend us to {last_month} instead of ending in {~month}
  grass have {lawn_problem}, garden of front {front_area} meter square
  The wedding is in {~month}, so we'd be obliged if you could begin in {first_month}.
  {treatment}, {back_area} sq yd back lawn, {mowing_day}
  season {first_month}-{last_month}
  there's {lawn_problem=weird orange dust} on the blades
  The plot's {~number} sqm overall; grass at the front accounts for {front_area}.
  can't do {~weekday} any more, is {mowing_day} free
  dont bother with {~treatment} just the {treatment} and come {mowing_day} when im at work
  What would you charge for {treatment} on {front_area} square feet out front and {back_area} out back?
  start {first_month}, open ended
  could you do {treatment=the spiky roller thing}
  Next door's is perfect and ours is nothing but {lawn_problem}.
  back is {back_area} sqm sorry, {~number} was a guess
  We sell the house soon so your last visit is in {last_month}.
  {mowing_day} cuts beginning {first_month}, and look at the {lawn_problem} while you're here
empty: |
  is the feed safe for rabbits
  at least we don't have {~lawn_problem}
  it poured all {~weekday}
  do you take the clippings?
  I planted {~number} bulbs so mind the borders
  we certainly won't need {~treatment}
  wasn't {~month} dry
  should I water in the morning or at night
