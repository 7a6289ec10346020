slots:
  proposal:
    values: rear extension | loft conversion | garage | conservatory | deck | garden office | dormer | porch | swimming pool | carport | granny flat | boundary wall | workshop
    questions: |
      What do you want to build?
      Proposed works
      What is the permit for?
      Describe the new structure.
      What does the applicant plan to construct?
      Project?
      Could you outline what you're hoping to add?
    phrases: |
      to [build|put up] a {}
      for a new {}
      we're adding a {}
      proposing a {}
    replies: |
      a modest {}
      just a {}
  demolish:
    values: shed | garage | lean-to | greenhouse | barn | outhouse | chimney | conservatory | porch | coal bunker | stable block | carport
    questions: |
      What will be demolished?
      Structure removed
      Is anything being knocked down?
      State what has to go.
      What does the applicant intend to tear down?
      Demolition?
      Which existing building will be cleared, if any?
    phrases: |
      [knocking|tearing] down the {}
      the {} is coming down
      demolishing a {}
      after removing the {}
    replies: |
      only the old {}
      the {} has to go
  site:
    maker: address
    questions: |
      Where is the site?
      Site address
      Which property is the work at?
      Give the plot's location.
      Where will the development take place?
      Which property?
      Please tell me the address the application relates to.
    phrases: |
      the site is {}
      [works|building] at {}
      on the plot at {}
      for the property at {}
    replies: |
      it's {}
      our house, {}
  height:
    values: 2.4 metres | 3m | 8 feet | 4 metres | 12 ft | 2.5m | ten feet | 5.2 m | six metres | 15 feet | 3.6 meters | 9ft
    questions: |
      How tall will it be?
      Height
      What does it measure to the ridge?
      State the overall height.
      How high is the proposed structure?
      Ground to roof?
      How far above ground will the top reach?
    phrases: |
      {} [high|tall]
      height of {}
      {} to the ridge
      rising to {}
    replies: |
      {} at the top
      no more than {}
  setback:
    values: 1 metre | 2m | 5 feet | 900mm | 3m | ten feet | 1.5 metres | 20 ft | 4 metres | 18 inches | 8 feet | 2.5m
    questions: |
      How far from the boundary will it be?
      Setback
      What gap is left to the property line?
      State the distance to the fence.
      How close is the structure to next door?
      Boundary clearance?
      How much space will remain between it and your neighbour's land?
    phrases: |
      {} from the [boundary|fence]
      set back {}
      leaving {} to the lot line
      with a {} gap to next door
    replies: |
      roughly {}
      {} at the closest
  wall_material:
    values: red brick | timber | render | sandstone | concrete block | cedar cladding | stucco | flint | vinyl siding | glass | zinc | limestone
    questions: |
      What will the walls be made of?
      Wall finish
      Which facing material are you using?
      Specify the exterior walls.
      What is proposed for the elevations?
      Walls?
      How will the outside faces be finished?
    phrases: |
      walls in {}
      faced [in|with] {}
      {} for the walls
      with {} elevations
    replies: |
      {} to match the house
      mostly {}
  roof_material:
    values: slate | clay tiles | zinc | felt | sedum | asphalt shingles | glass | thatch | corrugated steel | fibreglass | copper | timber
    questions: |
      What will the roof be made of?
      Roof covering
      Which roofing are you using?
      Specify what goes on top.
      What is proposed for the roof?
      Roofing?
      How do you intend to cover the building?
    phrases: |
      roofed [in|with] {}
      {} on the roof
      topped with {}
      roof covering {}
    replies: |
      the architect says {}
      {} most likely
openers: |
  do I need planning permission
  I want to apply for a building permit
  we're planning some work on the house
  question for the planning department
  need approval for my drawings
messages: |
  we want to replace the {demolish} with a {proposal}
  a {proposal} where the {demolish} stands now
  {height} tall and {setback} off the fence, is that allowed
  it'd sit {setback} from the boundary and reach {height}
  {wall_material} walls under a {roof_material} roof
  {roof_material} on top, {wall_material} for the sides
  {demolish} out, {proposal} in, at {site}
  can I just flatten the {demolish}?
  the ridge comes to {height}
  there's only {setback} between it and next door
  would {roof_material} be ok for the roof in a conservation area
  it's a {proposal} now, we dropped the {~proposal} idea
  height reduced from {~height} to {height}
  walls will be {wall_material}, not {~wall_material}
  the site is {site} rather than {~address}
  we're keeping the {~demolish} and losing the {demolish}
  next door has a {~proposal} and we'd like a {proposal}
  I live at {~address} but the work's at {site}
  their hedge is {~height} and my building would be just {height} high
  {proposal}, {site}, ht {height}
  setback {setback}, roof {roof_material}
  We bought {site} in {~year}. The {demolish} is falling apart. What do I need to take it down?
  My builder says no permit's needed. It's a {proposal} with {wall_material} walls. Is he right?
  {site} is the plot in question
  I'm planning a {proposal=small annexe}
  any objection to facing it in {wall_material}?
empty: |
  is the fee {~money}?
  does a decision take {~duration}
  my neighbour's {~proposal} is hideous
  can I speak at committee
  do I post forms to {~address}
  what counts as listed
  is the legal limit {~height} everywhere
  who's my case officer
