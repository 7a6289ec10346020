slots:
  pane_width:
    values: 600mm | 90 cm | 1.2m | 24 inches | 455 mm | three feet | 36" | 1180mm | 52.5cm | half a metre | 2ft 6in | 18 in
    questions: |
      How wide is the pane?
      What does the glass measure across?
      Width
      Give the horizontal measurement.
      Width of the sheet to be cut
      What's the gap between the two uprights?
      Run a tape from jamb to jamb. What do you get?
      How broad should we make it?
    phrases: |
      {} wide
      it measures {} across
      a width of {}
      {} from left to right
      side to side it's {}
    replies: |
      I make it {}
      {} inside the beading
  pane_height:
    values: 900mm | 120 cm | 1.2m | 48 inches | 1015 mm | six feet | 30" | 600mm | 74.5cm | two metres | 4ft 2in | 18 in
    questions: |
      How tall is the pane?
      What does the glass measure from top to bottom?
      Height
      Give the vertical measurement.
      Height of the sheet to be cut
      What's the gap between sill and lintel?
      Run a tape upwards from the ledge. What do you get?
      How high should we make it?
    phrases: |
      {} [tall|high]
      top to bottom it's {}
      a height of {}
      {} up and down
      it stands {} in the frame
    replies: |
      tape says {}
      {} near enough
  glass_type:
    values: toughened | laminated | frosted | low-E | Georgian wired | clear float | acoustic | bronze tinted | reeded | triple glazed | self-cleaning | satin etched
    questions: |
      What kind of glass do you want?
      Which glazing shall we order?
      Glass type
      Pick a specification for the new pane.
      Variety of glazing to be supplied
      Any special finish or safety grade?
      Plain, or something fancier?
      What sort should go in?
    phrases: |
      in {} glass
      make the new one {}
      {} is what I'm after
      the inspector says it has to be {}
      reglazed with {}
    replies: |
      {} if you stock it
      let's go {}
  broken_on:
    maker: past_date
    questions: |
      When did it break?
      What day was the window damaged?
      Breakage date
      Tell us when the glass was smashed.
      Date on which the damage occurred
      When did the accident happen?
      Since when have you had a draught?
      The insurer needs the day of the incident. When was it?
    phrases: |
      it [broke|shattered] {}
      a football went through it {}
      smashed {}
      {} is when it cracked
      we were burgled {}
    replies: |
      it happened {}
      {}, during the night
  fitting_date:
    maker: date
    questions: |
      When should we fit the new pane?
      What day do you want the glazier?
      Fitting date
      Choose a day for installation.
      Date on which the glass is to be put in
      When will somebody be home for us?
      Which diary entry shall I make?
      When shall we send the van?
    phrases: |
      fitted {}
      come and put it in {}
      {} suits for the work
      I can let your man in {}
      install it {}
    replies: |
      try for {}
      {} if it's cut by then
  crime_reference:
    maker: code
    questions: |
      What is the crime reference?
      Did the police give you a number?
      Crime ref
      Enter the police log number.
      Identifier issued when the offence was reported
      What did the officer write on the card?
      How is it filed at the station?
      Which case ID do the cops have?
    phrases: |
      crime ref {}
      the police logged it as {}
      {} is the crime number
      the constable gave me {}
      vandalism reported under {}
    replies: |
      the slip says {}
      {} according to the sergeant
  claim_number:
    maker: code
    questions: |
      What is your insurance claim number?
      Which reference did the insurer give you?
      Claim no.
      Quote the insurer's reference.
      Identifier of the claim that covers the work
      What should go on the invoice so your cover pays out?
      How has the underwriter filed it?
      What ID is on the loss adjuster's letter?
    phrases: |
      claim {}
      my insurers opened it as {}
      {} is the insurance ref
      bill Aviva quoting {}
      claiming under {}
    replies: |
      their email has {}
      {}, from the broker
openers: |
  need a window reglazed
  Do you cut glass to size?
  hello, one of our panes has gone
  emergency glazier wanted
  I'd like a price for a sealed unit
messages: |
  {glass_type}, {pane_width} wide, {pane_height} high
  H {pane_height} W {pane_width}
  Please fit {glass_type} glass {fitting_date}.
  Our shopfront was kicked in {broken_on}. Police ref {crime_reference}, insurance ref {claim_number}.
  claim is {claim_number} and the crime one is {crime_reference}
  it cracked {broken_on}, can you replace it {fitting_date}?
  Come {fitting_date} please, we've been boarded up since {broken_on}
  width x height: {pane_width} x {pane_height}
  how much is a piece {pane_height} tall and {pane_width} across
  only managed the width, {pane_width}, can't reach the top
  oops misread the tape, height's {pane_height} rather than {~pane_height}
  You delivered {~glass_type} when the order clearly says {glass_type}!
  the wall is {~pane_width} long but the pane itself is just {pane_width} wide
  my son is throw ball {broken_on} and window is finish, I want {glass_type}
  Nothing from the insurers yet. The police did give us {crime_reference}.
  Would you be so kind as to invoice against claim {claim_number} and attend {fitting_date}?
  {~date} is out, I'm working. {fitting_date} is fine for fitting
  something {glass_type=you can't see through} for the loo
  is {glass_type} available at a height of {pane_height}
  windows went in back in {~year} and never a problem till one blew out {broken_on}
  policy {~code}, claim {claim_number}
  so they got in round the back {broken_on} took the telly and the copper said give you {crime_reference}
  I want the job done {fitting_date=first thing tomorrow}, it's freezing
  Greenhouse pane. Width {pane_width}. Height {pane_height}. Fit {fitting_date}.
  {glass_type} please, the {~glass_type} sample looked awful
  broke {broken_on=on bonfire night} and I've only now got round to it
empty: |
  how long does putty take to harden?
  anything but {~glass_type}
  your leaflet was dated {~past_date}
  the sofa is {~pane_width} away so bring a dust sheet
  does voucher {~code} still work
  will you take the shards away
  I haven't measured anything yet
  is the call-out really {~money}?
