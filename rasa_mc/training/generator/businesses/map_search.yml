slots:
  place_type:
    values: petrol station | cash machine | pharmacy | sushi bar | playground | EV charger | public toilet | post office | launderette | library | coffee shop | supermarket
    questions: |
      What kind of place are you looking for?
      What should I search the map for?
      Category
      Name the type of place.
      Kind of venue to be listed in the results
      What do you need to get to?
      What should the pins be?
      Find what?
    phrases: |
      find a {}
      the nearest {}
      {} is what I'm after
      I could do with a {}
      point me to a {}
    replies: |
      any {} will do
      a decent {}
  landmark:
    values: central station | town hall | cathedral | airport | old harbour | university campus | stadium | library | Riverside Mall | general hospital | clock tower | post office
    questions: |
      Which landmark should I search around?
      What should it be near?
      Nearby landmark
      Give a reference point.
      Point on which the search is centred
      Whereabouts will you be standing?
      Where do I stick the compass needle?
      Close to?
    phrases: |
      near the {}
      I'm outside the {}
      the {} is my reference point
      a short walk from the {}
      round by the {}
    replies: |
      next to the {}
      the {}, main entrance
  radius:
    maker: distance
    questions: |
      How far out should I search?
      Within what distance?
      Radius
      Set the search range.
      Greatest distance at which results are shown
      How much of a trek can you face?
      How big a circle do I draw?
      Range?
    phrases: |
      within {}
      no further than {}
      {} radius
      I'll travel up to {}
      less than {} away
    replies: |
      {} at most
      keep it inside {}
  open_from:
    maker: time
    questions: |
      How early must it be open?
      By what time should it have opened?
      Opens by
      Give the opening time you need.
      Time from which the venue must be trading
      When do the shutters have to be up?
      What's the soonest you'd be knocking?
      Open from?
    phrases: |
      opening by {}
      open as early as {}
      {} is when the doors must open
      that starts serving at {}
      already open at {}
    replies: |
      from {}
      {}, I'm an early bird
  open_until:
    maker: time
    questions: |
      How late must it stay open?
      Until what time do you need it open?
      Closes after
      Give the closing time you need.
      Time before which the venue must not shut
      When may they turn the lights off?
      What's the longest you'd linger?
      Open until?
    phrases: |
      open till {}
      not closing before {}
      {} is the earliest it can shut
      still serving at {}
      that stays open to {}
    replies: |
      until {} at least
      {} or later
  required_feature:
    values: wheelchair access | free wifi | outdoor seating | parking | baby changing | card payments | drive-through | air conditioning | bike racks | live music | self-service | a lift
    questions: |
      What must the place have?
      Which facility do you require?
      Required feature
      Name an amenity to filter for.
      Amenity that every result has to offer
      What can't you manage without?
      What would make it worth the trip?
      Must-have?
    phrases: |
      with {}
      it has to have {}
      {} is essential
      offering {}
      as long as there's {}
    replies: |
      we do need {}
      {} would help a lot
  avoided_feature:
    values: stairs | live music | paid parking | self-service | long queues | smoking | outdoor seating | a dress code | entry fees | drive-through | loud TVs | dogs
    questions: |
      What should the place not have?
      Which feature do you want to avoid?
      Avoid
      Name something to filter out.
      Attribute for which a result is discarded
      What would make you turn round and leave?
      What puts you off?
      Deal-breaker?
    phrases: |
      without {}
      nowhere with {}
      {} would rule it out
      steering clear of {}
      I can't stand {}
    replies: |
      anything but {}
      {}, no thanks
openers: |
  help me find somewhere
  what's around here
  I'm new in town and a bit lost
  Search the map please
  need a local recommendation
messages: |
  {place_type} near the {landmark}
  Is there a {place_type} within {radius} of the {landmark}?
  I'm at the {landmark}, where's the closest {place_type}?
  {place_type} open {open_from} to {open_until}
  Show places with {required_feature} and no {avoided_feature}.
  {avoided_feature} is a no, {required_feature} is a yes
  must go on till {open_until} and be up and running by {open_from}
  The last {place_type} you sent me to was shut. Find one that's going until {open_until}.
  we've driven {~distance} today, so nothing beyond {radius}
  excuse me where is {place_type} who have {required_feature}
  I've left the {~landmark}, look around the {landmark} now
  My mother cannot cope with {avoided_feature}; might you suggest a suitable {place_type}?
  widen it to {radius}
  flight is {~time} so i need a {place_type} thats unlocked by {open_from}
  already been to the {~place_type}, next is a {place_type}
  somewhere to {place_type=get a key cut}, max {radius}
  {landmark} area / {required_feature} / till {open_until}
  Hide anything that has {avoided_feature}.
  We're meeting by the {landmark=big bronze horse}. Any {place_type} there?
  {~distance} was optimistic, make the radius {radius}
  never mind {~required_feature}, what matters is {required_feature}
  Which ones open at {open_from}?
  Find a {place_type} with {required_feature} within {radius}.
  kids are melting down pls {place_type} asap no {avoided_feature}
  I said closing at {open_until}, not {~time}
  Between {open_from} and {open_until}, what's open beside the {landmark}?
empty: |
  does the map work offline
  my blue dot is {~distance} off
  I used to own a {~place_type}, you know
  who designed the {~landmark}?
  the app crashed at {~time}
  not fussed about {~required_feature} either way
  are the reviews genuine
  how do I turn on satellite view
