slots:
  crane_type:
    values: spider crane | all-terrain | crawler | tower crane | city crane | Hiab | boom truck | self-erector | rough terrain crane | mini crawler | pick and carry | telescopic mobile
    questions: |
      What kind of crane do you want?
      Which machine should we send?
      Crane type
      Select a crane from the fleet.
      Class of crane to be hired
      What should leave our yard?
      Which bit of kit suits you?
      Model wanted
    phrases: |
      hire your {}
      the {} would suit
      send the {}
      using the {}
      the lift plan specifies the {}
    replies: |
      the {} with a driver
      probably the {}
  load:
    values: hot tub | steel beams | roof trusses | air handling unit | narrowboat | shipping container | transformer | grand piano | glass panels | site cabin | bronze statue | precast stairs
    questions: |
      What are we lifting?
      What needs hoisting?
      Load
      Describe the object to be raised.
      Item that the crane is to move
      What will hang from the hook?
      What do the slings go round?
      Lifted item
    phrases: |
      to lift the {}
      the {} must go over the house
      hoisting our {}
      to swing the {} in
      the load is the {}
    replies: |
      a customer's {}
      {}, awkward shape
  load_weight:
    values: 2 tonnes | 450 kg | 12t | 3,000 lbs | half a ton | 8.5 tonnes | 900 kilos | twenty tons | 1.2 t | 15000 lb | 30 tonne | 5 tons
    questions: |
      How heavy is the load?
      What does the item weigh?
      Load weight
      Enter the weight being lifted.
      Mass of the object to be raised
      What would the scales show?
      How much strain will the thing put on our rope?
      Payload mass
    phrases: |
      it weighs {}
      {} on the hook
      the load comes in at {}
      a {} lump
      it tips the scales at {}
    replies: |
      {} empty
      the plate says {}
  ground_limit:
    values: 7.5 tonnes | 18t | 12t | 40,000 lbs | 26 tons | 3500 kg | 44 tonnes | twenty tons | 10 t | 15000 lb | 30 tonne | 5 tons
    questions: |
      What weight can the access take?
      Is there a weight limit on the way in?
      Ground limit
      State the bearing capacity of the site.
      Maximum weight that the road or ground supports
      How much before something caves in under us?
      What's the biggest vehicle permitted there?
      Access restriction
    phrases: |
      the bridge is limited to {}
      the drive only takes {}
      {} max on the lane
      the deck is rated for {}
      there's a {} restriction
    replies: |
      the sign says {}
      {} per the surveyor
  on_hire_date:
    maker: date
    questions: |
      When does the hire start?
      What day do you need the crane from?
      On-hire date
      Give the first day of the rental.
      Date on which the crane is to arrive
      When should we show up?
      When does the meter begin running?
      Hire from
    phrases: |
      starting {}
      on site from {}
      {} is day one
      rigged and ready {}
      on hire {}
    replies: |
      get it here {}
      {}, road closure permitting
  off_hire_date:
    maker: date
    questions: |
      When does the hire end?
      What day do you need the crane until?
      Off-hire date
      Give the last day of the rental.
      Date on which the crane is to leave
      When can another customer have it?
      When does the meter stop running?
      Hire until
    phrases: |
      through to {}
      off hire {}
      {} is the last day
      derig it {}
      keeping it till {}
    replies: |
      should be finished {}
      {} all being well
  lift_supervisor:
    maker: full_name
    questions: |
      Who will supervise the lift?
      Who is your appointed person?
      Lift supervisor
      Name whoever is in charge on site.
      Person responsible for the lifting operation
      Whose orders does our driver follow?
      Who has the final say on the day?
      Supervisor's name
    phrases: |
      supervised by {}
      {} is running the lift
      report to {}
      our appointed person is {}
      with {} in charge
    replies: |
      that'll be {}
      {}, fully ticketed
openers: |
  I need a crane
  price for a contract lift please
  Have you anything free in the fleet?
  something heavy needs shifting
  hi is this the hire desk
messages: |
  We need the {crane_type} from {on_hire_date} to {off_hire_date}.
  Lifting our {load}, weight {load_weight}, starting {on_hire_date}.
  {crane_type} pls, {load}, supervisor {lift_supervisor}
  Can the {crane_type} lift {load_weight}? That's what ours weighs.
  it's {load_weight} to pick up but the culvert won't bear more than {ground_limit}
  Road's got a {ground_limit} limit. Piece itself is a mere {load_weight}.
  you can have it back {off_hire_date} as long as we get it {on_hire_date}
  hire period {on_hire_date} - {off_hire_date}
  running behind, extend us to {off_hire_date}
  the {load} won't be here {~date} after all so start the hire {on_hire_date}
  {~full_name} is off sick, {lift_supervisor} will oversee it
  I said {~load_weight} earlier; with the crate it's {load_weight}
  no room for the {~crane_type}, it'll have to be the {crane_type}
  be aware there's a cellar under the yard, good for {ground_limit} tops
  Crane was promised for {on_hire_date} and {lift_supervisor}, who's managing the lift, has heard nothing. Poor show.
  how much is cost for put {load} on the roof, is {load_weight} heavy
  {load} stuck on the lorry forklift cant manage it have u got the {crane_type} spare
  leave the {~load} where it is, you're only moving the {load}
  Kindly note that {lift_supervisor} will direct operations until the hire concludes {off_hire_date}.
  need a {load=fallen oak} taken off the garage, {load_weight=about three ton}
  send {crane_type=your smallest one}, the track is restricted to {ground_limit}
  quote was dated {~past_date}, we want the machine in {on_hire_date}
  does {lift_supervisor} need a ticket to be our lift boss?
  LOAD {load_weight} GROUND {ground_limit} OFF HIRE {off_hire_date}
  reach is about {~distance} and the {load} should be {load_weight}
  collect the {crane_type} {off_hire_date}, we're through with it then
empty: |
  what wind speed stops work
  my own van is {~load_weight}, not that it matters
  {~full_name} recommended you
  we don't want the {~crane_type}
  is your insurance certificate dated {~past_date} the latest?
  do you bring outrigger mats
  who arranges the road closure
  the deposit of {~money} seems steep
