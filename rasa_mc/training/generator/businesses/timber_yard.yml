slots:
  species:
    values: oak | Douglas fir | pine | larch | western red cedar | ash | walnut | birch ply | iroko | teak | beech | spruce
    questions: |
      Which wood do you want?
      Species?
      What timber should we cut it from?
      Type of wood
      Name the timber.
      Which lumber is the customer ordering?
      What sort of wood suits the job?
    phrases: |
      in {}
      cut from {}
      {} for the timber
      using {}
    replies: |
      {} if it's not silly money
      I'd go {}
  length:
    values: 2.4m | 3 metres | 8 ft | 12 feet | 1800mm | 4.8m | six foot | 900mm | 10ft | 3.6 m | 96 inches | 120cm
    questions: |
      How long should each piece be?
      Length?
      What length shall we cut to?
      Cut length
      Give the end to end measurement.
      How long does the buyer need them?
      What lengths are you after?
    phrases: |
      {} long
      cut to {} lengths
      length {}
      {} end to end
    replies: |
      {} each
      cut them at {}
  width:
    values: 100mm | 150mm | 6 inches | 4 inch | 225mm | 75mm | 8 in | 20cm | 47mm | 2 inches | 300mm | 95 mm
    questions: |
      How wide?
      Width?
      What should the boards measure across?
      Board width
      State the face width.
      How broad must each piece be?
      What width do we rip them to?
    phrases: |
      {} wide
      {} across
      width of {}
      with a {} face
    replies: |
      {} or near enough
      rip to {}
  thickness:
    values: 18mm | 22mm | 1 inch | 47mm | 2 inches | 12 mm | 25mm | half an inch | 38mm | 75mm | 3cm | 9mm
    questions: |
      How thick?
      Thickness?
      What thickness should we plane to?
      Board depth
      State the finished thickness.
      How thick does the customer want the stock?
      How chunky should each piece be?
    phrases: |
      {} thick
      thickness {}
      at a thickness of {}
      {} in depth
    replies: |
      {} finished
      about {} will do
  pieces:
    maker: count
    questions: |
      How many pieces?
      Quantity?
      How many boards shall we pull?
      Piece count
      Tell me the number of lengths.
      How many does the order call for?
      What number of planks do you need?
    phrases: |
      {} [boards|planks]
      {} pieces
      qty {}
      I need {} of them
    replies: |
      {} allowing for waste
      call it {}
  treatment:
    values: pressure treated | kiln dried | rough sawn | planed all round | untreated | tanalised | air dried | oiled | charred | sanded | primed | fire retardant
    questions: |
      How should the wood be prepared?
      Treatment?
      What finish do you want on it?
      Preparation
      Choose a treatment or finish.
      In what condition should it be supplied?
      How does the buyer want it processed?
    phrases: |
      supplied {}
      it must be {}
      all {}
      {} stock only
    replies: |
      {} is fine
      better have it {}
  project:
    values: deck | pergola | fence | bookcase | shed | raised bed | dining table | staircase | workbench | treehouse | chicken coop | garden gate
    questions: |
      What are you building?
      Project?
      What's the timber for?
      Intended use
      Describe the job.
      What is the customer making?
      What will it end up as?
    phrases: |
      for a {}
      I'm building a {}
      to repair the {}
      it's going into a {}
    replies: |
      a {}, wish me luck
      finally doing the {}
openers: |
  I need some timber
  do you cut to size
  after a lumber quote
  morning, got a cutting list for you
  can I order wood for collection
messages: |
  {pieces} {species} boards {length} long {width} wide
  {thickness} thick and {width} across, in {species}
  {width} wide by {thickness} thick, {length} lengths
  length {length} width {width} qty {pieces}
  building a {project}, is {species} any good
  {~length} won't fit in the van so cut them {length} long
  {species} rather than {~species}, it's for a {project}
  needs to be {treatment} as it's going outside
  The old boards were {~thickness} and they sagged. I want {thickness} thick this time. {pieces} of them.
  got anything {width} wide?
  {length} is the length and {thickness} the thickness
  make it {pieces} planks not {~count}
  {treatment} {species}, price?
  what is the rate for {species} of {thickness} thickness
  my {project} blew down {~past_date}. Need {pieces} new lengths, {treatment}.
  the room's {~length} but the boards only need to be {length} long
  I asked for {treatment}, you quoted {~treatment}
  plane to {thickness} thick and leave them {width} across
  {pieces} more boards and I'm done
  neighbour used {~species} and it rotted, so {species} for me
  do you stock {length} lengths
  {width} on the face, {length} end to end, cheers
  what would you use for a {project}
  width's wrong, should be {width} not {~width}
  Doing a {project} for a client. He's insisting on {species}, {treatment}.
  {thickness} thick is all I know so far
empty: |
  is it FSC certified
  I'm {~distance} from the yard
  do you sell offcuts
  my trailer takes {~weight}
  no {~species} whatever you do
  my van bed is {~length}
  there'll be {~count} of us to load
  can I open a trade account
