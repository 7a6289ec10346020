slots:
  artist:
    maker: full_name
    questions: |
      Which artist are you interested in?
      Artist?
      Who made the piece?
      Give the name of the painter or sculptor.
      Creator of the work
      Whose work caught your eye?
      Who is the work attributed to?
    phrases: |
      by {}
      the artist is {}
      painted by {}
      from {}'s show
    replies: |
      it's signed {}
      {} I believe
  buyer:
    maker: full_name
    questions: |
      Whose name goes on the invoice?
      Buyer?
      Who is purchasing the work?
      Please give the collector's name.
      Purchaser
      Under what name shall we reserve it?
      Who will be the new owner?
    phrases: |
      invoice to {}
      reserved for {}
      the buyer is {}
      my name's {}
    replies: |
      put it under {}
      that's me, {}
  artwork:
    values: Harbour at Dusk | Untitled IV | Woman with Pears | Salt Marsh | Red Interior | After the Rain | Two Chairs | Monsoon Study | The Long Field | Night Swimmers | Fragment 12 | Quiet Street
    questions: |
      What is the piece called?
      Title of the work?
      Which artwork do you mean?
      Tell me the title on the wall label.
      Artwork
      Which picture would you like to enquire about?
      What work is the client asking after?
    phrases: |
      the piece called {}
      titled {}
      regarding {}
      it's {} I like
    replies: |
      label said {}
      {}, by the stairs
  medium:
    values: oil | watercolour | bronze | charcoal | screenprint | acrylic | etching | ceramic | mixed media | gouache | linocut | pastel | pen and ink
    questions: |
      Which medium?
      What is it made with?
      Oil, print or something else?
      Specify the technique.
      Medium
      What sort of materials do you favour?
      In what medium does the collector want the work?
    phrases: |
      in {}
      a {} piece
      done in {}
      the medium is {}
    replies: |
      mostly {}
      I'm drawn to {}
  asking_price:
    maker: money
    questions: |
      What price is it listed at?
      Asking price?
      What did the label say it costs?
      Enter the gallery's price.
      List price
      How much are we asking for it?
      What figure is in the catalogue?
    phrases: |
      listed at {}
      you're asking {}
      priced {}
      with {} on the tag
    replies: |
      catalogue says {}
      it was marked {}
  offer:
    maker: money
    questions: |
      What would you like to offer?
      Your bid?
      How much are you prepared to pay?
      Name your figure.
      Offer amount
      What sum shall I put to the artist?
      How much has the collector proposed?
    phrases: |
      I'll offer {}
      my bid is {}
      willing to pay {}
      {} is my offer
    replies: |
      I could stretch to {}
      {} and no more
  frame:
    values: oak | black ash | gilt | white box | walnut | aluminium | floating | limed wood | antique gold | perspex | maple | thin brass
    questions: |
      How would you like it framed?
      Frame?
      Which moulding do you prefer?
      Choose a frame finish.
      Framing
      What should the framer put round it?
      Which frame style has the client picked?
    phrases: |
      in a {} frame
      framed in {}
      with {} moulding
      {} surround
    replies: |
      {} would suit the room
      maybe {}
openers: |
  I'd like to enquire about a work
  saw something in your window
  Interested in buying some art
  is the piece from the opening still available
  Could someone in sales help me
messages: |
  it's up for {asking_price}, would you take {offer}?
  {offer} for {artwork}? I know the tag says {asking_price}
  {asking_price} is steep. I do love it though. I can do {offer}.
  offering {offer} against a list price of {asking_price}
  {buyer} here, asking about the {artist} in the back room
  please hold the {artist} {medium} for {buyer}
  {artist} painted it and {buyer} is paying for it
  I act for {buyer}, who collects {artist}
  anything new from {artist}?
  the bill should go to {buyer}
  is {artwork} really {asking_price}
  would the artist consider {offer}
  raise my bid from {~money} to {offer}
  not the {~medium}, the {medium}
  {frame} frame instead of {~frame} please
  since {~artwork} has sold I'll take {artwork}
  I thought it was by {~full_name} but it's {artist}
  your curator {~full_name} showed me {artwork} and I can't stop thinking about it
  shipping's {~money} so I can only offer {offer} for the work itself
  our table is {~frame} but I'd frame this in {frame}
  {artwork}, {artist}, {frame} frame
  {medium} works, price list pls
  We came to the private view. My wife fell for {artwork}. Could you reserve it, name of {buyer}?
  does {artist} ever work in {medium}
  can you put {frame=something plain and dark} round it
  {artwork} has no red dot yet so I'm hoping it's unsold
empty: |
  do you take submissions from students
  is {~full_name} still your director
  the catalogue cost me {~money}, bit much
  does it come with a certificate
  I've never liked {~medium}
  when does the show come down
  can I pay over {~duration}
  is the upstairs room step free
