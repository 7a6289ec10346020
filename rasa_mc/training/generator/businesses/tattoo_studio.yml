slots:
  new_design:
    values: koi fish | swallow | peony | compass | snake | lighthouse | mandala | wolf | moth | dagger | mountain range | phoenix | lotus | octopus
    questions: |
      What would you like tattooed?
      New design?
      What's your idea for the piece?
      Describe the image you want.
      Subject
      What should the artist draw up?
      Which motif is the client getting?
    phrases: |
      I want a {}
      getting a {}
      the new piece is a {}
      draw me up a {}
    replies: |
      thinking a {}
      a {}, I've got references
  old_tattoo:
    values: tribal band | dolphin | star | butterfly | football crest | barbed wire | rose | anchor | infinity sign | skull | cartoon devil | feather
    questions: |
      What tattoo are we covering?
      Existing tattoo?
      What's there at the moment?
      Describe the old piece you want hidden.
      Cover-up of
      Which design do you want gone?
      What ink does the client need concealed?
    phrases: |
      covering a {}
      over my old {}
      to hide a {}
      there's a {} there to get rid of
    replies: |
      a wonky {}
      a {} from my teens
  placement:
    values: forearm | left shoulder | ankle | ribs | upper back | calf | inner wrist | thigh | collarbone | neck | right bicep | chest | hip
    questions: |
      Where on your body?
      Placement?
      Where is it going?
      Tell us the spot.
      Body area
      Which part of you are we tattooing?
      Where does the client want it positioned?
    phrases: |
      on my {}
      {} placement
      going on the {}
      across my {}
    replies: |
      my {} probably
      on the {}
  style:
    values: fine line | traditional | blackwork | realism | Japanese | dotwork | watercolour | neo traditional | geometric | black and grey | stick and poke | sketchy
    questions: |
      What style are you after?
      Style?
      How should it look?
      Choose a tattoo style.
      Technique
      Which school of tattooing do you like?
      In what style should it be done?
    phrases: |
      in {}
      {} style
      done as {}
      with a {} look
    replies: |
      I love {}
      sort of {}
  width_cm:
    maker: count
    questions: |
      How wide should it be, in cm?
      Width?
      How many centimetres across?
      Measure it side to side.
      Width (cm)
      What's the horizontal size?
      How broad is the design to be?
    phrases: |
      {} cm wide
      {} cm across
      width {} cm
      {} centimetres side to side
    replies: |
      roughly {} across
      {} cm or so
  height_cm:
    maker: count
    questions: |
      How tall should it be, in cm?
      Height?
      How many centimetres top to bottom?
      Measure it vertically.
      Height (cm)
      What's the vertical size?
      How high is the design to be?
    phrases: |
      {} cm tall
      {} cm high
      height {} cm
      {} centimetres top to bottom
    replies: |
      about {} tall
      say {} cm
  tattooist:
    maker: first_name
    questions: |
      Which artist would you like?
      Preferred tattooist?
      Who do you want to do it?
      Name the artist to book.
      Artist
      Whose chair shall we put you in?
      Who has the client requested?
    phrases: |
      with {}
      done by {}
      in {}'s diary
      I'd like {} to do it
    replies: |
      {} if she's free
      love {}'s work
openers: |
  I want to get some ink
  can I book a consultation
  Quote for a tattoo please
  hey are your books open
  finally ready to get tattooed
messages: |
  can you cover my {old_tattoo} with a {new_design}
  I want a {new_design} over the {old_tattoo} on my {placement}
  Got a {old_tattoo} in {~city} years ago. Regret it daily. Could it become a {new_design}?
  would a {style} {new_design} be dark enough to hide a {old_tattoo}
  {width_cm} cm wide by {height_cm} tall
  about {height_cm} cm high and {width_cm} across, on the {placement}
  height {height_cm} width {width_cm}, {new_design}
  {width_cm} is the width and {height_cm} the height, in cm
  this {old_tattoo} has to go
  first tattoo! a little {new_design}
  no wider than {width_cm} cm or it'll show at work
  it should stand {height_cm} cm tall
  {placement} instead of {~placement}, I chickened out
  forget the {~new_design}, I'm going with a {new_design}
  {~first_name} is booked up so {tattooist} please
  less {~style}, more {style}
  make it {width_cm} cm across not {~count}
  my friend {~first_name} said to ask for {tattooist}
  my {~placement} is full already so this goes on the {placement}
  I have {~count} tattoos and want the next in {style}
  {style} {new_design} {placement} price?
  {tattooist}, {placement}, cover-up
  does {tattooist} do {style}? that's who I want
  It's in memory of my grandad. He always drew a {new_design} on his letters. I'd like it on my {placement}.
  could it sit {placement=behind my ear}
  I'm picturing a {new_design=fox asleep in ferns} by {tattooist}
empty: |
  how much does it hurt
  can {~first_name} come to hold my hand
  can I swim after {~duration}
  is your ink vegan
  my sister got a {~new_design} from you and loves it
  anywhere but the {~placement}
  do I need ID if I'm {~age}
  is numbing cream allowed
