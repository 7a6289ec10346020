slots:
  bedrooms:
    maker: count
    questions: |
      How many bedrooms are there?
      Bedrooms?
      Enter the bedroom count.
      How many rooms do people sleep in?
      no. of beds
      To size the job, could you tell me the number of bedrooms?
      How many bedrooms does the client's home have?
      It's a how-many-bed property?
    phrases: |
      {} bedrooms
      it's a {} bed [flat|house]
      bedrooms: {}
      for a {} BHK
      we sleep in {} rooms
    replies: |
      {} counting the box room
      we've got {}
      {}, all upstairs
  bathrooms:
    maker: count
    questions: |
      How many bathrooms need doing?
      Bathrooms?
      Count the bathrooms for me, en-suites included.
      number of washrooms
      And how many baths?
      How many toilets or shower rooms does the place have?
      What's the property's bathroom total?
      Would you mind saying how many bathrooms you have?
    phrases: |
      with {} [bathrooms|baths]
      {} washrooms to scrub
      bathroom count is {}
      there are {} loos
      plus {} shower rooms
    replies: |
      {} with the en-suite
      just the {}
      there's {} in total
  include_tasks:
    values: oven | fridge | windows | ironing | carpets | skirting boards | blinds | laundry | balcony | garage | kitchen cupboards | conservatory | dishes | stairs | ceiling fans | basement
    many: true
    questions: |
      What would you like us to pay special attention to?
      Extras?
      List anything to add to the standard clean.
      Which additional jobs should the cleaner do?
      priority tasks
      What has the client asked to have included?
      Is there something you particularly want tackled?
      What else needs doing?
    phrases: |
      including the {}
      please do the {} too
      focus on the {}
      the {} must get done
      add the {}
    replies: |
      definitely the {}
      the {} could use some love
      {} if there's time
  skip_area:
    values: study | nursery | attic | garage | home office | basement | guest room | piano | balcony | prayer room | windows | wine cellar | fish tank | oven | walk-in closet | pantry
    questions: |
      Is there anywhere we should leave alone?
      Off limits?
      Name anything the cleaner mustn't touch.
      What should be skipped?
      excluded area
      Which part of the home does the owner not want cleaned?
      Where would you rather we didn't go?
      What can we leave out?
    phrases: |
      skip the {}
      don't touch the {}
      the {} is off limits
      everything except the {}
      leave the {} alone
    replies: |
      stay away from the {}
      only the {}, I do that myself
      the {} please
  how_often:
    maker: frequency
    questions: |
      How often should we come?
      Frequency?
      Choose how regularly you want a clean.
      What schedule suits you?
      At what interval do the visits repeat?
      cleaning schedule
      How frequently would you like to see your cleaner?
      How often does the client need service?
    phrases: |
      coming {}
      repeated {}
      someone {} ideally
      visits {}
      I'd want it done {}
    replies: |
      {} should keep on top of it
      let's start with {}
      probably {}
  address:
    maker: address
    questions: |
      What's the address of the property?
      Where to?
      Give the address to be cleaned.
      Where should we send the team?
      service address
      Could you tell me where you live?
      Where is the job located?
      Which house are we cleaning?
    phrases: |
      at {}
      the address is {}
      we live at {}
      send them to {}
      {} is the property
    replies: |
      we're at {}
      {}, side entrance
      come to {}
  first_visit:
    maker: date
    questions: |
      When would you like the first clean?
      Start date?
      Pick a day for us to begin.
      What date should the cleaner first come?
      first visit
      From when does the client want service?
      Which day works for getting started?
      Please let me know the date of your initial appointment.
    phrases: |
      starting {}
      first clean on {}
      beginning on {}
      kicking off {}
      {} for the first visit
    replies: |
      I'm home on {}
      could they start {}?
      {} or I'll go mad
openers: |
  I'm looking for a cleaner
  the house is a tip, help
  can I get a cleaning quote
  Require maid service
  we'd like some help with the housework
  book a home clean [please|]
  our cleaner's retired and we need a new one
  do you have anyone free for domestic work
messages: |
  {bedrooms} bed {bathrooms} bath, what's that cost {how_often}
  there's {bathrooms} bathrooms but only {bedrooms} bedrooms, odd layout
  do the {include_tasks} but [not|never] the {skip_area}
  Ignore the {skip_area} and spend the time on the {include_tasks}
  {address} has {bedrooms} bedrooms and {bathrooms} toilets
  the {skip_area} can wait, the {include_tasks} can't
  bathrooms we have {bathrooms}, bedrooms {bedrooms}
  It is a {bedrooms} BHK with {bathrooms} attached washrooms, please send someone {first_visit}
  {include_tasks} yes, {skip_area} no
  could she get to the {include_tasks} on {first_visit}? no need to bother with the {skip_area}
  {bathrooms} full baths in a {bedrooms} bedroom condo, {how_often} please
  keep out of the {skip_area}, and I'll pay extra for the {include_tasks}
  I've {bedrooms} rooms to sleep in and {bathrooms} to wash in
  hands off the {skip_area} at {address}, just the {include_tasks}
  what do you charge for {bedrooms} bedrooms
  all {bathrooms} bathrooms are covered in limescale
  would they do the {include_tasks} as well?
  Please tell them the {skip_area} stays untouched
  {include_tasks} especially, it's been ages
  my husband's fussy about the {skip_area} so leave that
  we've moved to a {bedrooms} bed at {address}
  {how_often} instead of {~frequency} from now on
  it's {bedrooms} bedrooms, not {~count}
  {~date} is no good, start on {first_visit}
  don't go to {~address}, we're at {address} now
  I put {~count} baths on the form, should've been {bathrooms}
  move the first clean from {~date} to {first_visit}
  when I said skip the {~skip_area} I meant the {skip_area}
  {~count} cats, {bedrooms} bedrooms, fur everywhere
  the key's with a neighbour at {~address}, the house is {address}
  our last lady came {~frequency} but we'd like {how_often}
  landlord inspects on {~date} so come on {first_visit}
  family of {~count} sharing {bathrooms} bathrooms, you can imagine
  I travel {~frequency}, so could you begin {first_visit}
  {address}, {how_often}, from {first_visit}
  beds {bedrooms} baths {bathrooms}
  add {include_tasks}
  cleaner {first_visit} pls
  I've just had an operation and can't bend. Could someone come {how_often}? I'm at {address}.
  The builders have finally gone. Dust on everything, above all the {include_tasks}. Is {first_visit} possible?
  Writing for my elderly father. He has {bedrooms} bedrooms and would need help {how_often}. He won't want anyone near the {skip_area}.
  Nobody turned up! I waited in all day at {address}. Send someone on {first_visit} or refund me.
  leave {skip_area=my son's room} as it is
  {how_often} is plenty, we're hardly home
  {first_visit} works for a trial, and after that {how_often}
empty: |
  do they bring their own hoover
  we have {~count} dogs, is that a problem
  are your staff insured?
  I water the plants {~frequency} so no worries there
  is your office still at {~address}
  {~money} an hour seems a lot
  I filled in your form {~past_date}
  one thing, do I have to be home
  my voucher runs out on {~date}
  does the price depend on bedrooms
  {~first_name} did a wonderful job
  are the products eco friendly
  I'll have to ask my partner how often
  your site shows {~count} stars, are those reviews real
