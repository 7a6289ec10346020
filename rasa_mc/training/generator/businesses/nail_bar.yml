slots:
  finger_colour:
    maker: colour
    questions: |
      What colour would you like on your fingers?
      Which shade for the manicure?
      Finger colour
      Pick a polish for your hands.
      Shade to be applied to the fingernails
      What should people see when you wave?
      Which bottle goes next to your rings?
      Mani shade?
    phrases: |
      {} on my fingers
      hands in {}
      a manicure in {}
      {} for the mani
      paint my fingernails {}
    replies: |
      a glossy {}
      {} on all ten
  toe_colour:
    maker: colour
    questions: |
      What colour would you like on your toes?
      Which shade for the pedicure?
      Toe colour
      Pick a polish for your feet.
      Shade to be applied to the toenails
      What should peep out of your sandals?
      Which bottle is for flip-flop season?
      Pedi shade?
    phrases: |
      {} on my toes
      feet in {}
      a pedicure in {}
      {} for the pedi
      do my toenails {}
    replies: |
      {} down there
      go with {}
  set_to_remove:
    values: acrylics | gel | shellac | dip powder | BIAB | press-ons | hard gel | Gel-X | polygel | silk wraps | glitter polish | fibreglass tips
    questions: |
      What's on your nails at the moment?
      What do we need to take off?
      Removal
      Tell us which product needs soaking off.
      Enhancement to be removed before treatment
      What are you walking in with?
      What's left over from last time?
      Existing set?
    phrases: |
      I've got {} on
      soak off my {}
      {} to come off first
      wearing grown-out {}
      get rid of the old {}
    replies: |
      chipped {}
      {} from another salon
  new_set:
    values: gel | acrylics | BIAB | dip powder | shellac | regular polish | Gel-X | builder gel | polygel | soft gel extensions | Vinylux | hard gel
    questions: |
      What would you like put on?
      Which type of nails are you booking?
      New set
      Choose the product to apply.
      Enhancement to be applied at the appointment
      What do you want to leave with?
      Which system shall the tech lay out?
      Treatment wanted?
    phrases: |
      a fresh set of {}
      I'd like {} put on
      {} this time round
      book me for {}
      redo them with {}
    replies: |
      {} please hun
      thinking {}
  nail_shape:
    values: almond | square | coffin | oval | squoval | stiletto | round | ballerina | tapered square | lipstick | short round | flared
    questions: |
      What shape would you like?
      How should we file them?
      Shape
      Select a nail shape.
      Outline to which the free edge is filed
      Pointy, blunt or in between?
      Which silhouette do you go for?
      Tip form?
    phrases: |
      filed {}
      {} shape
      make them {}
      with {} tips
      {} suits me best
    replies: |
      a soft {}
      {} as usual
  nail_art:
    values: daisies | rhinestones | chrome | tiny hearts | leopard print | marbling | ombre | snowflakes | foil flakes | polka dots | cat eye | swirls
    many: true
    questions: |
      Would you like any nail art?
      What design do you have in mind?
      Art
      Describe the decoration you want.
      Embellishment to be added over the base
      How shall we jazz them up?
      What's in your inspo picture?
      Design?
    phrases: |
      with {} on top
      add some {}
      {} as an accent
      decorated with {}
      {} would look cute
    replies: |
      just subtle {}
      {} like on your insta
  appointment_time:
    maker: time
    questions: |
      What time would you like to come in?
      When shall we book your nails for?
      Time
      Choose an appointment time.
      Time at which the treatment starts
      When can we expect you?
      When should a chair be waiting?
      Which slot?
    phrases: |
      I can be there at {}
      {} if you have it
      put me in at {}
      for the {} slot
      {} works for me
    replies: |
      say {}
      {} on the dot
openers: |
  need my nails done
  any space for a mani pedi
  Hi lovely, can I book in
  my nails are a disgrace
  Do you have a technician available?
messages: |
  {finger_colour} fingers {toe_colour} toes
  Feet {toe_colour} and hands {finger_colour}, at {appointment_time} if poss x
  {set_to_remove} off, {new_set} on, {nail_shape}
  How long would {new_set} take if you have to remove {set_to_remove} first?
  I'd like {nail_shape} {new_set} with {nail_art}.
  my dress is {~colour} so id like {finger_colour} on my hands
  leave the fingers bare, only toes in {toe_colour}
  I finish work at {~time}, so {appointment_time}?
  The {set_to_remove} you did lifted after two days. I want it taken off at {appointment_time}.
  bored of {~nail_shape}, lets go {nail_shape}
  you can make {nail_art}? on the hand color {finger_colour}
  omg ignore that, pedi in {toe_colour} not {~colour}
  {~new_set} wrecks my nails so {new_set} instead
  Good afternoon. I am getting married shortly and would adore {new_set} in {finger_colour} on my hands, finished with {nail_art}.
  nothing on them atm, want {new_set}
  running late!! {appointment_time} rather than {~time}
  pls could u do {nail_art=little ghosts} for halloween
  removal only, its {set_to_remove}
  toes are {~colour} at the moment and I'd like them {toe_colour}
  Would {nail_shape} work on bitten nails? That's what I'm hoping for.
  {appointment_time} / {new_set} / mani {finger_colour} / pedi {toe_colour}
  skip the {~nail_art}, keep the {nail_art}
  my friend had {~new_set} with you and i want {new_set} but {nail_shape} cos i type all day
  Something like {finger_colour=ballet slipper pink} for the manicure
  picked half my {set_to_remove} off, dont judge, can u fit me in {appointment_time}
  Match my {~colour} bag? No, on second thoughts, {toe_colour} for the toes, with {nail_art}.
empty: |
  are you the shop with the {~colour} door
  do you close at {~time}?
  I can't bear {~nail_shape} nails
  what does {~new_set} even mean
  no {~nail_art}, my boss would flip
  I'll choose a colour when I get there
  how do you sterilise the tools
  cuticles are so dry this winter
