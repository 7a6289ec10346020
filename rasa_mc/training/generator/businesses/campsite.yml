slots:
  arrival:
    maker: date
    questions: |
      When are you arriving?
      Arrival day?
      What date would you like to pitch up?
      First night
      Please let us know the day you'll reach the site.
      When do the campers get here?
      From which date do you want the pitch?
      Tell me when your stay starts.
    phrases: |
      [arriving|turning up] on {}
      from {}
      pitching on {}
      rolling in on {}
      starting {}
    replies: |
      we'll roll up on {}
      {}, before dark hopefully
      aiming for {}
  nights:
    maker: count
    questions: |
      How many nights are you staying?
      Nights?
      For how many nights shall I hold the pitch?
      Length of stay in nights
      Please tell me the number of nights you'd like.
      How many nights do the campers want?
      How many sleeps?
      How long are you with us?
    phrases: |
      for {} nights
      staying {} nights
      a {} night stay
      stopping over {} nights
      nights {}
    replies: |
      {} if the weather holds
      we'll do {} nights
      [just|probably] {} this time
  adults:
    maker: count
    questions: |
      How many adults are camping?
      Adults
      How many over-18s are in your group?
      Number of grown-ups?
      Please count the adults, yourself included.
      How many adult campers will be on the pitch?
      And adults, how many?
      What's the party's adult total?
    phrases: |
      {} adults
      for {} grown-ups
      with {} over-18s
      we're {} adult campers
      adults {}
    replies: |
      {} of us grown-ups
      {} counting grandad
      there'll be {}
  children:
    maker: count
    questions: |
      How many children are coming?
      Children
      How many under-18s are in your group?
      Number of kids?
      Please count the youngsters staying with you.
      How many junior campers will there be?
      And kids, how many?
      What's the party's child total?
    phrases: |
      {} [kids|children]
      with {} youngsters
      plus {} under-18s
      and our {} little ones
      {} teenagers in tow
    replies: |
      {}, all under ten
      we're bringing {}
      {} noisy ones
  unit:
    values: tent | caravan | campervan | motorhome | bell tent | trailer tent | RV | roof tent | pop-up camper | fifth wheel | tunnel tent | teardrop trailer | hammock | converted van | dome tent | travel trailer | tipi
    questions: |
      What will you be camping in?
      Unit type?
      Are you bringing a tent, a caravan or something else?
      Camping equipment
      Please describe the outfit you'll put on the pitch.
      What are the guests sleeping in?
      What's your rig?
      Tell me what you're bringing to stay in.
    phrases: |
      with a {}
      in [our|my] {}
      bringing a {}
      we sleep in a {}
      space for a {}
    replies: |
      we've got a {}
      a borrowed {}
      {}, quite a small one
  pitch:
    values: grass | hardstanding | electric hook-up | fully serviced | lakeside | woodland | non-electric | pull-through | riverside | shaded | sea view | gravel | wild meadow | full hookup | beachfront | premium | back-in
    questions: |
      What kind of pitch would you like?
      Pitch type?
      Which sort of spot on the site do you prefer?
      Site category
      Please choose the type of plot.
      What pitch is the camper asking for?
      Where on the campground shall we put you?
      Grass, hardstanding or another kind?
    phrases: |
      on a {} pitch
      {} [site|spot] if possible
      we'd like a {} plot
      pitch type {}
      in the {} section
    replies: |
      {} would be grand
      one of the {} ones
      we prefer {}
  lead_name:
    maker: full_name
    questions: |
      What name is the booking under?
      Lead camper?
      Please give the full name of the person responsible for the pitch.
      Your name
      Who is making the reservation?
      What's the group leader called?
      Who shall I put it down to?
      Type your first and last name.
    phrases: |
      my name is {}
      book it under {}
      lead camper {}
      I'm {}
      in the name of {}
    replies: |
      that's me, {}
      put {}
      {} is the one paying
  dog_name:
    values: Bella | Max | Biscuit | Luna | Rex | Monty | Pepper | Charlie | Daisy | Bruno | Scout | Poppy | Alfie | Mr Pickles | Ziggy | Molly | Bear | Tilly | Simba | Oscar
    questions: |
      What's your dog called?
      Dog's name?
      We register every dog on site. What name does yours answer to?
      Pet name
      Please tell us the name of the dog you're bringing.
      What is the camper's pet named?
      Who's the four-legged guest?
      Give the name for the dog tag.
    phrases: |
      with our dog {}
      the dog's called {}
      {} the [labrador|terrier|collie] is coming too
      bringing my puppy {}
      pet's name {}
    replies: |
      [he's|she's] called {}
      {}, very well behaved
      answers to {}, sometimes
openers: |
  I'd like to book a pitch
  [any|got any] space on the campsite
  We want to come camping
  Can I reserve a spot at your campground
  hello, checking availability
  Please book us in at the holiday park
  looking for somewhere to camp
  room for us in your field
messages: |
  {adults} adults and {children} kids for {nights} nights
  we've {children} children between {adults} adults, all in a {unit}
  it's a scout trip, {children} youngsters with {adults} leaders from {arrival}
  kids {children}, grown-ups {adults}, {pitch} pitch [please|if you can]
  {nights} nights for {adults} adults starting {arrival}
  Would {adults} parents and {children} toddlers fit on a {pitch} plot?
  we are {adults} elders and {children} children, kindly confirm for {arrival}
  {children} teenagers, {nights} nights, pray for me
  I'm {lead_name} and the dog is {dog_name}
  {dog_name} is our spaniel, the booking's for {lead_name}
  put it under {lead_name}, and add {dog_name} the beagle
  can my dog {dog_name} come? Thanks, {lead_name}
  {lead_name} here, back again with {dog_name} and his tennis ball
  the pup's name is {dog_name}, mine's {lead_name}, we arrive on {arrival}
  staying {nights} nights and there's {adults} of us, all adults
  {adults} adults only, we've left the kids at home
  is there a playground? I've got {children} children to tire out
  {dog_name} doesn't like other dogs so a {pitch} spot away from them please
  reservation for {lead_name} with a {unit}
  could we stop for {nights} nights in our {unit}
  my {children} grandchildren are desperate to sleep in the {unit}
  {lead_name} will be the one signing in on {arrival}
  {nights} nights, not {~count}
  we sold the {~unit} so it's a {unit} now
  move our arrival from {~date} to {arrival}
  {pitch} rather than {~pitch}, we got stuck in the mud last year
  I put {~count} children but it's {children}
  {~full_name} has dropped out so book it under {lead_name}
  we're bringing {dog_name}, our other dog {~dog_name} is staying home
  the festival starts on {~date} but we'd pitch up on {arrival}
  {children} kids, the youngest is {~age}
  our friends have a {~unit} but we're in a {unit}
  we had pitch {~number} before, any {pitch} one is fine
  {~full_name} told me about you, I'm {lead_name}
  {~count} bikes, {adults} adults and a {unit}
  {unit} {arrival} {nights} nts
  {adults} ad {children} ch {pitch}
  name {lead_name} dog {dog_name}
  {arrival}, {pitch}, {nights} nights
  We're walking the coast path. Should reach you on {arrival} with a {unit=tiny backpacking tent}. Do we need to book?
  First time camping! There are {adults} adults and none of us has a clue. Somewhere {pitch=near the showers} would help.
  I booked online and got no email. Name is {lead_name}, {nights} nights from {arrival}. Can you check?
  We've just bought a {unit}. Keen to try it for {nights} nights. Is a {pitch} pitch free?
  Hope you're all well. We'd love to return on {arrival}. Our retriever {dog_name} still dreams about your river.
  {arrival} is when we'd get there, is that ok
empty: |
  are campfires allowed
  do the gates lock at {~time}?
  is firewood still {~money} a bag
  we've been coming since {~year}
  is the pub really {~distance} away
  are the showers hot
  is {~full_name} still the warden
  your farm cat {~dog_name} stole our bacon last time
  do dogs have to be on a lead
  the website shows {~count} toilet blocks, is that right
  did it flood {~past_date}
  is there much for children to do
  one last thing, any phone signal there?
  depends on the forecast, I'll get back to you
