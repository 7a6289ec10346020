slots:
  artwork:
    values: watercolour | wedding photo | football shirt | degree certificate | oil painting | film poster | cross stitch | antique map | charcoal sketch | linocut | medal set | child's drawing
    questions: |
      What are we framing?
      What kind of piece is it?
      Artwork
      Describe the piece.
      Object that is to be framed
      What's going on the wall?
      What treasure have you brought us?
    phrases: |
      I've got a {}
      to frame a {}
      it's my gran's {}
      a {} needs framing
      for our {}
    replies: |
      an old {}
      just a {}
  width:
    values: 30cm | 40 cm | 12 inches | 50cm | 8in | 297mm | 24 inches | 70cm | 2 ft | 16 inch | 45.5cm | one metre
    questions: |
      How wide is it?
      What's the width?
      Width
      Measure it from side to side.
      Horizontal dimension of the piece
      How much of the mantelpiece would it span?
      What does the tape say going left to right?
    phrases: |
      {} wide
      width {}
      {} across
      side to side it's {}
      the top edge measures {}
    replies: |
      {} near enough
      I make it {}
  height:
    values: 40cm | 60 cm | 10 inches | 50cm | 18in | 420mm | 36 inches | 90cm | 3 ft | 16 inch | 21.5cm | half a metre
    questions: |
      How tall is it?
      What's the height?
      Height
      Measure it from top to bottom.
      Vertical dimension of the piece
      Stood on the floor, where would it reach?
      What does the tape say going upwards?
    phrases: |
      {} tall
      height {}
      {} high
      top to bottom it's {}
      with a drop of {}
    replies: |
      a shade over {}
      {} exactly
  frame_colour:
    maker: colour
    questions: |
      What colour frame?
      Which finish for the moulding?
      Frame colour
      Choose the colour of the frame.
      Shade of the outer moulding
      How should the wood be painted?
      Which corner sample did you like?
    phrases: |
      a {} frame
      framed in {}
      {} moulding
      the wood painted {}
      {} for the outer edge
    replies: |
      {}, quite slim
      a matt {}
  mount_colour:
    maker: colour
    questions: |
      What colour mount?
      Which shade of mat board?
      Mount colour
      Choose the colour of the mount.
      Shade of the card surround under the glass
      What should sit right next to the image?
      What do we cut the window out of?
    phrases: |
      a {} mount
      matted in {}
      {} card border
      mounted on {}
      {} for the passe-partout
    replies: |
      a soft {}
      {} with a bevel
  glazing:
    values: museum glass | acrylic | non-reflective | plain glass | UV glass | perspex | anti-glare | float glass | conservation grade | shatterproof | low iron | styrene
    questions: |
      What glazing would you like?
      Which type of glass?
      Glazing
      Select the glazing.
      Transparent material at the front of the frame
      What will you be looking through?
      How do we keep dust and sun off it?
    phrases: |
      behind {}
      glazed with {}
      {} at the front
      protect it with {}
      use {}
    replies: |
      {} if it's not too dear
      ordinary {}
  ready_date:
    maker: date
    questions: |
      When do you need it ready?
      What date will you collect?
      Ready by
      Give us a completion date.
      Date on which the framing must be finished
      When is the unveiling?
      How long has the workshop got?
    phrases: |
      ready by {}
      collecting {}
      {} is the deadline
      I'm giving it to her {}
      it gets hung {}
    replies: |
      before {}
      {} would be perfect
openers: |
  I have something that needs framing
  how much is a bespoke frame
  hello do you frame while I wait
  Framing quote, please
  finally getting round to putting something on the wall
messages: |
  {artwork}, {width} wide by {height} high
  It stands {height} tall and is {width} across.
  {frame_colour} frame {mount_colour} mount {glazing}
  Would a {mount_colour} mat inside {frame_colour} wood suit a {artwork}? That's what I'd like.
  Please frame my {artwork} in {frame_colour} by {ready_date}.
  W {width} H {height}
  measured again and the width's {width}, I'd written {~width}
  skip the mount altogether, simple {frame_colour} frame
  our walls are {~colour} so I thought {mount_colour} for the mount
  it's going over a cot so not {~glazing}, use {glazing}
  the alcove is {~width} wide and the {artwork} itself is {width}
  only know the height so far, {height}
  I have one {artwork} from my country, want put {glazing}, finish {ready_date} possible?
  You promised it for {~past_date}. I now need it by {ready_date} without fail.
  the {~artwork} can wait, do the {artwork} first
  can u frame a {artwork=signed drum skin} its {width} across
  keep the moulding {frame_colour} but change the mount from {~colour} to {mount_colour}
  south facing room so {glazing} on the {artwork} please
  Our retiring headmaster is to be presented with a {artwork} on {ready_date}, and we favour a {frame_colour} frame.
  height {height} width {width} glazing {glazing}
  something grand, {frame_colour=antique gilt} frame with {mount_colour=ivory} card round the picture
  What would {glazing} cost for a piece {height} high?
  {artwork} for {ready_date}, doable?
  I picked {~colour} for the frame in the shop but I've woken up wanting {frame_colour}
  unrolled the {artwork} and its {height} top to bottom, way bigger than i thought
  mount {mount_colour}, collection {ready_date}
empty: |
  do you sell picture hooks
  my sofa is {~colour}
  the doorway is only {~width} wide
  what's the best way to clean {~glazing}
  who did the {~artwork} in your window
  how high should pictures hang
  we moved house on {~past_date}
  is the backing acid free
