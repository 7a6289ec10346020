slots:
  species:
    values: oak | ash | sycamore | leylandii | silver birch | willow | beech | eucalyptus | Scots pine | cherry | horse chestnut | maple | neem
    questions: |
      What kind of tree is it?
      Species
      Name the tree that needs work.
      Do you know what sort of tree we'd be cutting?
      Which tree is the job for?
      Tree type?
      What species has the owner reported?
    phrases: |
      it's a {}
      on our {}
      the tree is a [big|mature] {}
      for the {} out back
    replies: |
      a {} going by the leaves
      I was told {}
  replacement:
    values: rowan | crab apple | magnolia | hawthorn | Japanese maple | silver birch | dogwood | holly | cherry | hazel | olive | hornbeam
    questions: |
      What would you like planted in its place?
      Replacement tree
      Choose a sapling.
      Which species should we replant with?
      What goes in afterwards?
      New tree?
      What does the client want to grow there instead?
    phrases: |
      replant with a {}
      a {} to go in its place
      then put in a {}
      with a young {} planted after
    replies: |
      maybe a little {}
      {} for the birds
  work:
    values: crown reduction | felling | pollarding | stump grinding | deadwooding | pruning | thinning | crown lift | cable bracing | ivy removal | coppicing | topping
    many: true
    questions: |
      What work do you need?
      Job type
      Tell us what to do to the tree.
      Which service are you after?
      What should the crew carry out?
      Work required?
      How can our climbers help with it?
    phrases: |
      it needs {}
      quote for {}
      we're after {}
      {} is the job
    replies: |
      just {} I think
      the report recommends {}
  height_now:
    values: 15 metres | 40 feet | 20m | 60 ft | thirty feet | 12 metres | 50 foot | 18m | 70 feet | ten metres | 25 ft | three storeys
    questions: |
      How tall is the tree now?
      Current height
      Estimate its height.
      How high has it grown?
      What height does it stand at today?
      Present height?
      Roughly how big is it before cutting?
    phrases: |
      it's {} tall
      it has grown to {}
      standing at {}
      currently {} high
    replies: |
      {} at a guess
      must be {} by now
  height_after:
    values: 6 metres | 15 feet | 4m | 20 ft | ten feet | 8 metres | 12 foot | 5m | fence height | two metres | 25 ft | gutter level
    questions: |
      What height should it end up?
      Target height
      Say how tall you want it left.
      How low shall we take it?
      What's the finished height?
      Cut down to what?
      How high does the owner want it afterwards?
    phrases: |
      [down|reduced] to {}
      leave it at {}
      ending up {}
      {} is the height I want
    replies: |
      no lower than {}
      about {} would let the light in
  hazard:
    values: power lines | greenhouse | conservatory | footpath | phone cable | garage | pond | main road | playground | shed | fence | summer house
    many: true
    questions: |
      What is close to the tree?
      Nearby obstacles
      List anything underneath it.
      What could falling branches hit?
      What does it overhang?
      Hazards on site?
      What must the crew avoid damaging?
    phrases: |
      it overhangs the {}
      right next to the {}
      watch out for the {}
      leaning towards the {}
    replies: |
      only the {}
      the {} just below
  tpo_ref:
    maker: code
    questions: |
      What is the preservation order reference?
      TPO number
      Enter the council's consent reference.
      Which reference is on the tree permit?
      Permit ref?
      If it's protected, what's the order number?
      Under what reference was the work approved?
    phrases: |
      TPO ref {}
      council consent {}
      under permit {}
      the preservation order is {}
    replies: |
      letter says {}
      it's {} I believe
openers: |
  I need a tree surgeon
  got a tree that's out of control
  can an arborist come and quote
  Do you do tree work in gardens?
  a branch is worrying me
messages: |
  take it from {height_now} down to {height_after}
  I'd like it {height_after} tall, it's {height_now} at the moment
  {height_now} is far too high for a {species}, {height_after} would be fine
  Could you leave the {species} at {height_after}? It has shot up to {height_now}. We get no sun at all.
  take out the {species} and plant a {replacement}
  I want a {replacement} where the {species} is now
  {species} is dying so {work} please, {replacement} to follow
  would a {replacement} grow there once you've dealt with our {species}
  can you climb something {height_now} tall near the {hazard}
  council says it must come down to {height_after}, ref {tpo_ref}
  can you supply a {replacement} afterwards?
  our {species} is dropping limbs on the {hazard}
  no {~work}, only {work}
  turns out it's a {species}, not a {~species}
  stop at {height_after} instead of {~height_after}
  {~tpo_ref} expired, the new consent is {tpo_ref}
  leave the {~species} alone, it's the {species} that needs {work}
  it's {~height_after} from the house and {height_now} tall
  your quote {~code} should mention TPO {tpo_ref}
  the last firm pushed for {~work} but I want {work}
  {species}, {height_now}, {work}
  {work} over {hazard}, permit {tpo_ref}
  There was a loud crack in the night. The {species} is now hanging over the {hazard}. Is that dangerous?
  Good news. Permission came through as {tpo_ref}. You can go ahead with the {work}.
  how much is {work} [roughly|these days]
  it just wants {work=a good tidy up}
empty: |
  can I keep the logs?
  we don't need {~work}
  are you insured up to {~money}
  the gate code is {~code}
  my desk is solid {~species}, funnily enough
  is it nesting season in {~month}
  it's nowhere near the {~hazard}
  how noisy is the chipper
