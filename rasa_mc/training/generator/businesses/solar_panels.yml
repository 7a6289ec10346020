slots:
  existing_panels:
    maker: count
    questions: |
      How many panels do you have already?
      Panels installed now
      Give the number currently on the roof.
      What's the panel count of your present array?
      How many does the owner have today?
      Existing modules?
      How many are up there at the moment?
    phrases: |
      we already have {} panels
      {} are up there now
      on top of my existing {}
      the current array has {} modules
    replies: |
      {} came with the house
      just the {} so far
  extra_panels:
    maker: count
    questions: |
      How many panels would you like to add?
      Additional panels
      Enter the number of new modules.
      How many more do you want?
      How many should we install?
      By how many panels is the array growing?
      Number to order?
    phrases: |
      adding {} panels
      I'd like {} more
      with {} new modules
      room for another {}
    replies: |
      {} if they'll fit
      let's add {}
  facing:
    values: south | south-east | south-west | east | west | north | due south | SW | SSE | north-west | east and west | southeast
    questions: |
      Which way does the roof face?
      Orientation
      Tell us the roof's aspect.
      What compass direction does the slope point?
      Roof direction?
      Which direction would the panels be facing?
      Do you know how the property's roof is oriented?
    phrases: |
      the roof faces {}
      on a {} facing slope
      the aspect is {}
      our pitch points {}
    replies: |
      [roughly|more or less] {}
      my compass app says {}
  shade:
    values: oak tree | chimney | church spire | telegraph pole | dormer | apartment block | conifers | water tank | satellite dish | hillside | pylon | palm trees
    many: true
    questions: |
      What casts shade on the roof?
      Shading obstacles
      Name anything blocking the sun.
      What overshadows the site?
      Is anything in the way of the light, and what?
      Source of shade?
      What shadows should the designer allow for?
    phrases: |
      shaded by the {}
      we get shadow from the {}
      the sun goes behind the {}
      with the {} blocking some light
    replies: |
      only the {} in winter
      next door's {}
  usage:
    maker: number
    questions: |
      How many kWh do you use a month?
      Monthly consumption
      Enter the units you use.
      How much electricity does the household get through?
      What usage is on your bill?
      Power consumed, in kWh?
      Could you tell me your typical consumption?
    phrases: |
      we use {} kWh a month
      consumption is {} units
      we get through {} kWh
      with {} units used monthly
    replies: |
      the bill says {} kWh
      averages {}
  exported:
    maker: number
    questions: |
      How many kWh do you send to the grid?
      Units exported
      Give your monthly export figure.
      How much power do you sell back?
      What does the system feed in each month?
      Export in kWh?
      How much surplus goes back to the network?
    phrases: |
      we export {} kWh
      {} units go back to the grid
      selling back {} kWh
      feeding in {} a month
    replies: |
      {} in a sunny month
      about {} units go out
  inverter:
    values: SolarEdge | Enphase | Fronius | SMA Sunny Boy | Growatt | Solis | GivEnergy | Huawei | Sungrow | GoodWe | Victron | Fox ESS
    questions: |
      Which inverter do you have?
      Inverter make
      Read me the brand on the inverter.
      Who manufactured your inverter?
      What inverter is on site?
      What name is on the box on the wall?
      Brand of inverter fitted?
    phrases: |
      the inverter is a {}
      running on a {} inverter
      wired to my {}
      we have {} kit converting it
    replies: |
      it says {} on the front
      an old {}
openers: |
  I'm interested in more solar
  can I get my array extended?
  solar quote [please|pls]
  We'd like to generate more of our own power
  is it worth upgrading my PV system
messages: |
  got {existing_panels} panels and want {extra_panels} more
  can you add {extra_panels} to the {existing_panels} I've got?
  {extra_panels} new ones next to the {existing_panels} old ones, facing {facing}
  The builder put up {existing_panels}. It's nowhere near enough. Would my {inverter} cope with another {extra_panels}?
  we use {usage} kWh and export {exported}
  {exported} units went to the grid while we [burned|used] {usage}, would a battery help
  consumption {usage}, feed-in {exported}
  I'm selling back only {exported} kWh off {existing_panels} panels, against {usage} consumed
  price for fitting {extra_panels} panels on a {facing} roof?
  my {existing_panels} panels barely do anything because of the {shade}
  with the heat pump we're up to {usage} units a month
  is {exported} kWh exported any good
  make that {extra_panels} extra instead of {~extra_panels}
  roof isn't {~facing}, it's {facing}
  we swapped the {~inverter} for a {inverter}
  usage is {usage} kWh, ignore the {~usage} I typed
  my brother has {~count} panels and I've only got {existing_panels}
  there's {~count} of us at home using {usage} kWh
  the street runs {~facing} but the roof looks {facing}
  installed in {~year} with a {inverter} inverter
  {facing} facing, {inverter}, add {extra_panels}
  shade from {shade}, aspect {facing}
  We just bought an electric car. The roof points {facing} though it loses the sun to the {shade} after lunch. Worth it?
  Hello. My {inverter} app shows {exported} kWh sent out. Nobody has paid me for it.
  will the {shade} be a problem
  {inverter} is the make, if that matters
empty: |
  your site says {~number} homes fitted, true?
  do they work when it's cloudy
  I've read bad things about {~inverter}
  I've phoned {~count} times now
  the {~shade} came down years ago
  we're moving {~facing} eventually
  is the {~percent} grant still going
  do I need planning permission?
