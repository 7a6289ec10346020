slots:
  booker:
    maker: full_name
    questions: |
      Who bought the tickets?
      Lead guest?
      What name is on the order?
      Enter the purchaser's name.
      May I have the name the visit was booked in?
      Who is the ticket holder?
      Order name
    phrases: |
      tickets are in the name of {}
      bought by {}
      lead guest {}
      I'm {}
    replies: |
      they're under {}
      the order says {}
  current_pass:
    values: day ticket | twilight ticket | Silver Pass | Gold Pass | off-peak pass | two-day hopper | family bundle | student ticket | Discovery Pass | saver ticket | season pass | standard entry
    questions: |
      Which ticket do you have now?
      Current pass?
      What did you originally buy?
      State the pass you hold.
      Which ticket type would you be trading in?
      What does the guest hold at present?
      Existing ticket
    phrases: |
      I currently have the {}
      trading in my {}
      we already bought the {}
      upgrading from the {}
    replies: |
      just the {}
      I've got a {}
  new_pass:
    values: Gold Pass | Platinum Pass | season pass | VIP package | two-day hopper | Silver Pass | all-inclusive wristband | annual membership | waterpark combo | premium entry | family bundle | Diamond Pass
    questions: |
      Which pass do you want to get?
      New pass?
      What are you upgrading to?
      Choose the ticket you want.
      Which ticket type would you like to move to?
      What does the guest want to buy?
      Ticket wanted
    phrases: |
      upgrading to the {}
      I want the {}
      move us onto the {}
      the {} is what we'd like
    replies: |
      the {} I think
      go for the {}
  rides:
    values: Nemesis | log flume | Sky Drop | ghost train | Thunder Run | teacups | river rapids | Velocity | big wheel | Dragon's Fury | pirate ship | dodgems
    many: true
    questions: |
      Which rides do you want fast track for?
      Rides?
      Where do you want to skip the line?
      List your must-do rides.
      Which attractions matter most to you?
      Which rides does the guest want?
      Priority attractions
    phrases: |
      fast track for {}
      we must get on {}
      skipping the queue at {}
      mainly coming for {}
    replies: |
      definitely {}
      {} above all
  height:
    values: 90cm | 1 metre | 105 cm | 1.1m | 118cm | 1.2 metres | 132 cm | 1.4m | 42 inches | 48 inches | 4 foot 2 | 3ft 9
    questions: |
      How tall is your child?
      Child's height?
      What does your smallest rider measure?
      Enter the child's height.
      For ride limits, could you tell me how tall your little one is?
      How tall is the youngest guest?
      Height
    phrases: |
      my child is {} tall
      youngest measures {}
      little one's height is {}
      with a kid who's {}
    replies: |
      {} in shoes
      just over {}
  adults:
    maker: count
    questions: |
      How many adults?
      Adults?
      How many grown-ups are visiting?
      Give the adult headcount.
      How many full-price guests will there be?
      How many adults are in the party?
      Adult tickets
    phrases: |
      {} adults
      for {} grown-ups
      adult tickets x {}
      with {} over-18s
    replies: |
      {} of us are adults
      only {}
  children:
    maker: count
    questions: |
      How many children?
      Kids?
      How many youngsters are coming?
      Give the child headcount.
      How many junior guests will there be?
      How many children are in the party?
      Child tickets
    phrases: |
      {} kids
      bringing {} children
      child tickets x {}
      plus {} little ones
    replies: |
      {}, heaven help me
      taking {}
openers: |
  We're planning a day at the park
  need help with tickets
  Hi, about an order I placed
  the family wants roller coasters
  Can you sort our entry?
messages: |
  how much to go from the {current_pass} to the {new_pass}
  I'd like the {new_pass}, at the moment I'm on the {current_pass}
  {adults} adults and {children} [kids|children]
  taking {children} cub scouts with {adults} leaders
  This is {booker}. I bought the {current_pass} and regret it. Can I pay the difference for the {new_pass}?
  kids {children}, adults {adults}, {new_pass}
  order placed by {booker} should show {children} juniors and {adults} grown-ups
  {new_pass} wanted, {current_pass} held, holder is {booker}
  my {current_pass} won't scan, name printed on it is {booker}
  is the {new_pass} on offer? I'd buy it
  I'm bringing {children} kids and the smallest is {height}
  add fast track for {rides} to {booker}'s order
  she's {height}, not {~height}, I measured again
  forget {~rides}, we want {rides}
  my order has {~adults} adults but it should be {adults}. {booker}
  don't want the {~new_pass}, give me the {new_pass}
  sign says {~height} minimum and my son is {height}, can he go on {rides}
  we queued {~short_duration} last time so fast track on {rides} please
  {~full_name} is just tagging along, the one who booked is {booker}
  {height}, {rides}
  Grandad treated us. He's {booker}, so the tickets will be in his name. Does he have to be there?
  never got the e-tickets, search for {booker}
  does my {current_pass} cover parking
  what can someone {height} tall go on
  will {rides} be open, that's all we're coming for
  we are {adults} adults, kindly advise best rate
empty: |
  do you refund if it rains
  parking was {~money}, outrageous
  can I bring a picnic
  is it true the coaster has {~count} loops
  the app won't load my order
  I haven't been since {~year}
  {~full_name} at guest services never rang back
  where are the lockers
