slots:
  species:
    values: otter | barn owl | red squirrel | pine marten | kingfisher | grass snake | hedgehog | black bear | bottlenose dolphin | stag beetle | osprey | great crested newt
    questions: |
      What did you see?
      Which species are you reporting?
      Species
      Name the animal you spotted.
      Creature that was observed
      What turned up in your binoculars?
      What's your best identification?
      Animal seen
    phrases: |
      I spotted the {}
      {} sighting
      definitely the {}
      got a photo of the {}
      my trail cam caught the {}
    replies: |
      pretty sure, {}
      {}, clear as day
  habitat:
    values: reed bed | oak woodland | back garden | riverbank | salt marsh | hedgerow | old quarry | sand dunes | meadow | harbour | churchyard | pine forest
    questions: |
      What habitat was it in?
      In what kind of place did you see it?
      Habitat
      Describe the surroundings.
      Type of environment in which the animal was found
      What was the landscape like there?
      What sort of terrain was around it?
      Setting
    phrases: |
      in the {}
      at the edge of the {}
      the {} is where it was
      down by the {}
      on a walk through the {}
    replies: |
      deep in the {}
      {}, quite overgrown
  adult_count:
    maker: count
    questions: |
      How many adults were there?
      How many were fully grown?
      Adults
      Enter the number of mature animals.
      Count of adult individuals observed
      Leaving out this year's brood, what's the tally?
      How many looked old enough to breed?
      No. of adults
    phrases: |
      {} adults
      {} fully grown
      I counted {} mature ones
      adults numbered {}
      {} big ones
    replies: |
      {} grown-ups
      at least {}
  young_count:
    maker: count
    questions: |
      How many young were there?
      How many juveniles did you count?
      Young
      Enter the number of immature animals.
      Count of juvenile individuals observed
      How large was the brood?
      What's the tally of those born this season?
      No. of juveniles
    phrases: |
      {} young
      with {} babies
      {} juveniles
      a litter of {}
      {} little ones in tow
    replies: |
      {}, tiny things
      I made it {}
  first_seen:
    maker: past_date
    questions: |
      When did you first see it?
      What date did it appear?
      First seen
      Give the date of your earliest sighting.
      Date on which the animal was initially observed
      How far back do your notes on it go?
      When did all this begin?
      Earliest record
    phrases: |
      first seen {}
      it showed up {}
      {} was the first time
      it's been around since {}
      I originally noticed it {}
    replies: |
      it arrived {}
      {}, never before that
  last_seen:
    maker: past_date
    questions: |
      When did you last see it?
      What date was the most recent sighting?
      Last seen
      Give the date of your latest sighting.
      Date on which the animal was finally observed
      How fresh is your newest evidence?
      Up to when can you vouch for its presence?
      Latest record
    phrases: |
      last seen {}
      most recently {}
      {} was the last time
      no sign of it since {}
      it was still there {}
    replies: |
      not since {}
      {}, then it vanished
  behaviour:
    values: feeding | basking | nest building | swimming | hunting | sleeping | calling | crossing the road | fighting | grooming | digging | circling overhead
    questions: |
      What was it doing?
      What behaviour did you observe?
      Behaviour
      Describe its activity.
      Action in which the animal was engaged
      How was it passing the time?
      What was it up to?
      Activity
    phrases: |
      it was {}
      I watched it {}
      busy {}
      {} the whole time
      caught in the act of {}
    replies: |
      just {}
      {} by the look of things
openers: |
  I'd like to log a sighting
  you'll never guess what I just saw
  Do you collect wildlife records?
  record for the county survey
  saw something unusual on my walk
messages: |
  I saw the {species} {behaviour} in the {habitat}.
  {species}, {adult_count} adults, {young_count} juv, {habitat}
  Reporting the {species}, last seen {last_seen}.
  There were {adult_count} adults {behaviour} near the {habitat}.
  {young_count} youngsters trailing behind {adult_count} grown ones
  ad {adult_count} / imm {young_count} / {behaviour}
  no parents anywhere, only {young_count} babies. Should I be worried?
  {species} present from {first_seen} until {last_seen}
  Latest glimpse was {last_seen}; the very first was {first_seen}.
  our resident {species} hasn't been back since {last_seen}
  ever since it appeared {first_seen} I've been out with the camera
  took it for the {~species} at first, but no, {species}
  went looking for the {~species} and found the {species} instead
  nothing in the {~habitat}, they were all in the {habitat}
  {~count} of us were watching and we agreed on {adult_count} adults
  recount from the photo gives {young_count} young, I'd said {~count}
  in {habitat} I see animal, my friend say is {species}, it was {behaviour}
  omg {species} just {behaviour} right in front of me didnt even care
  Why was my {species} record rejected? I know what I saw in that {habitat}.
  is it normal for one to be {behaviour} in broad daylight
  You may be interested to learn that the {species} has taken up residence in our {habitat}, having arrived {first_seen}.
  {species=some sort of hawk} {behaviour=plucking a pigeon} on the {habitat=allotments}
  put the camera up {~past_date} and got the first footage {first_seen}
  it wasn't {~behaviour}, more like {behaviour}
  {adult_count=half a dozen} full-size ones, still about {last_seen}
  Has anyone else reported the {species} I saw?
empty: |
  I'd love to see the {~species} one day
  joined your society {~past_date}
  can I upload video
  I've got {~count} field guides and they all disagree
  do you keep locations secret
  are dogs allowed in the {~habitat}?
  what binoculars do you recommend
  your logo is the {~species}, right?
