slots:
  upstairs:
    maker: count
    questions: |
      How many windows are upstairs?
      Upper floor windows
      Count the high windows for me.
      How many need a ladder or pole?
      How many windows does the top floor have?
      Number upstairs?
      And above ground level, how many?
    phrases: |
      {} windows upstairs
      {} on the top floor
      upstairs has {}
      with {} high ones
    replies: |
      {} counting the bathroom
      there's {} up there
  downstairs:
    maker: count
    questions: |
      How many windows are downstairs?
      Ground floor windows
      Count the low windows for me.
      How many can be reached from the ground?
      How many windows are at street level?
      Number downstairs?
      On the lower floor, how many?
    phrases: |
      {} windows downstairs
      {} on the ground floor
      downstairs has {}
      with {} at street level
    replies: |
      {} including the bay
      I get {} down here
  outside_freq:
    maker: frequency
    questions: |
      How often should we clean the outsides?
      Exterior schedule
      Say how regularly you want the outside done.
      How frequently do the outer panes need washing?
      External clean interval?
      How often does the customer want exteriors?
      Outside, how often?
    phrases: |
      outsides {}
      exterior done {}
      {} for the outside
      wash them externally {}
    replies: |
      {} as we're by the sea
      let's try {}
  inside_freq:
    maker: frequency
    questions: |
      How often should we clean the insides?
      Interior schedule
      Say how regularly you want the inside done.
      How frequently do the inner panes need wiping?
      Internal clean interval?
      How often does the customer want interiors?
      Inside, how often?
    phrases: |
      insides {}
      interior done {}
      {} for the inside
      come indoors {}
    replies: |
      {} is plenty
      oh {} I suppose
  extras:
    values: gutters | fascias | conservatory roof | skylights | garage door | soffits | glass balcony | cladding | fly screens | patio doors | shop sign | solar panels
    many: true
    questions: |
      Anything else you'd like cleaned?
      Add-ons
      List any extras.
      What should we wash besides windows?
      Which additional items are wanted?
      Extra jobs?
      While we're there, what else needs doing?
    phrases: |
      plus the {}
      do the {} too
      with the {} thrown in
      the {} as well
    replies: |
      maybe the {}
      the {} could do with it
  access:
    values: side gate | back alley | garage | neighbour's garden | kitchen | carport | rear lane | fire escape | courtyard | utility room | shared passage | loading bay
    questions: |
      How do we get round the back?
      Rear access
      Tell us the way in.
      Which route should the cleaner take?
      How is the rear reached?
      Way through?
      What do we go through to reach the garden?
    phrases: |
      come through the {}
      access is via the {}
      use the {} to get round
      the {} will be unlocked
    replies: |
      through the {}
      {}, give it a shove
  property:
    values: bungalow | semi | terrace | townhouse | cottage | detached house | maisonette | shop | duplex | barn conversion | villa | condo
    questions: |
      What type of property is it?
      Building type
      Describe your home.
      What kind of place do you have?
      What sort of premises are we cleaning?
      Property?
      What does the customer live in?
    phrases: |
      it's a {}
      for my {}
      we live in a {}
      at our {}
    replies: |
      a smallish {}
      just an ordinary {}
openers: |
  I'm looking for a window cleaner
  can you add me to your round
  my windows are filthy
  price for window washing?
  Our old cleaner has retired
messages: |
  {upstairs} windows up and {downstairs} down
  ground floor has {downstairs}, top floor {upstairs}
  it's a {property} with {downstairs} downstairs and {upstairs} above
  Just went round counting. Upstairs it's {upstairs}. Downstairs {downstairs}, all leaded.
  outside {outside_freq} and inside {inside_freq} please
  {inside_freq} is enough indoors but the outsides need it {outside_freq}
  could you do interiors {inside_freq}, exteriors {outside_freq}, and the {extras}?
  {outside_freq} out, {inside_freq} in
  I only need the {upstairs} upstairs ones, can't reach them
  just the {downstairs} on the ground floor of my {property}
  seagulls are a nightmare so outsides {outside_freq}
  the kids smear the insides, can you do those {inside_freq}
  change the outside clean from {~frequency} to {outside_freq}
  skip the {~extras}, do the {extras}
  the {~access} is locked so use the {access}
  oops {upstairs} upstairs, not {~upstairs}
  moved from a {~property} to a {property}
  {~count} bedrooms, {downstairs} windows downstairs
  the gardener comes {~frequency} and I'd want the exterior glass done {outside_freq}
  you did my mum's {~property}, mine's a {property}
  {property}, {upstairs} up, entry via {access}
  {extras} too pls
  I'll be at work. Let yourself in by the {access}. Don't forget the {extras} this time.
  We've had builders in. The whole {property} is covered in dust. Can you include the {extras}?
  will your ladder fit through the {access}
  {property} here, do you cover those
empty: |
  do you need an outside tap?
  I get paid {~frequency}, can I settle later
  don't bother with the {~extras}
  we have {~count} dogs but they're friendly
  you left streaks {~past_date}
  keep out of the {~access} please
  do you come if it rains
  is it still {~money}
