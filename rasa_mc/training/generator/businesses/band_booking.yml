slots:
  first_song:
    values: At Last | Perfect | Thinking Out Loud | September | Valerie | Stand By Me | Lovely Day | Moon River | Dancing Queen | Your Song | Superstition | Let's Stay Together
    questions: |
      Which song should the band open with?
      What do you want played first?
      Opening number
      Name the first song.
      Title that begins the set
      What gets everyone on their feet to begin with?
      What's top of the running order?
      How do we break the silence?
    phrases: |
      open with {}
      {} to kick things off
      first song {}
      start the set on {}
      we walk in to {}
    replies: |
      {}, it's our song
      got to be {}
  last_song:
    values: Mr Brightside | Hey Jude | Sweet Caroline | September | Valerie | Don't Stop Believin' | Angels | Wonderwall | Dancing Queen | Auld Lang Syne | Loch Lomond | Purple Rain
    questions: |
      Which song should the band close with?
      What do you want played last?
      Encore
      Name the final song.
      Title that ends the set
      What should people be humming in the taxi?
      What's bottom of the running order?
      What comes just before the lights go up?
    phrases: |
      close with {}
      {} as the encore
      last song {}
      end the night on {}
      send everyone home with {}
    replies: |
      {}, nice and loud
      everyone will expect {}
  total_fee:
    maker: money
    questions: |
      What is the total fee you're offering?
      How much will the band be paid in all?
      Total fee
      State the full price for the gig.
      Whole sum payable for the performance
      What's the night worth to the musicians altogether?
      What goes on the contract's bottom line?
      What does it all add up to?
    phrases: |
      {} all in
      the full fee is {}
      paying {} for the night
      we agreed {} in total
      {} for the whole gig
    replies: |
      {} including travel
      we can offer {}
  deposit:
    maker: money
    questions: |
      How much deposit will you pay?
      What can you put down now?
      Deposit
      Enter the advance payment.
      Sum paid beforehand to secure the date
      What would you forfeit by cancelling?
      How much changes hands on signing?
      What's the first instalment?
    phrases: |
      {} up front
      a deposit of {}
      I'll put down {}
      {} to hold the date
      with {} in advance
    replies: |
      I can transfer {} today
      {} for now
  line_up:
    values: acoustic duo | trio | five-piece | full band | swing orchestra | string quartet | solo singer | ceilidh band | brass section | 8-piece soul band | jazz quartet | mariachi group
    questions: |
      Which line-up would you like?
      What size of act are you after?
      Line-up
      Choose an ensemble.
      Configuration of performers hired
      Who should be on stage?
      What are we sending in the van?
      Something intimate or the works?
    phrases: |
      we'd like the {}
      hiring your {}
      the {} would suit us
      go out as a {}
      {} option
    replies: |
      just the {}
      the {} from your video
  venue:
    values: Ashdown Manor | Corn Exchange | village hall | Red Lion | rugby club | Tithe Barn | Grand Hotel | Pier Pavilion | Old Brewery | town hall | Lakeside Marquee | St Anne's crypt
    questions: |
      Where is the gig?
      Which venue have you booked?
      Venue
      Tell us where we're playing.
      Premises at which the performance takes place
      What do we put in the satnav?
      Where do the amps get unloaded?
      Whose roof will we be raising?
    phrases: |
      at the {}
      we've hired the {}
      {} is hosting
      the party's in the {}
      you'd be playing the {}
    replies: |
      the {}, upstairs
      {}, do you know it
  set_length:
    maker: short_duration
    questions: |
      How long should the band play?
      What length of set do you want?
      Set length
      Specify the playing time.
      Duration of the live performance
      How much of the evening are we filling?
      How much stamina have your dancers got?
      For what stretch do you need entertaining?
    phrases: |
      playing for {}
      a set of {}
      {} of live music
      on stage for {}
      to fill {}
    replies: |
      {} would be plenty
      say {}
openers: |
  we need a band for our wedding
  are you taking gigs
  Live music enquiry
  saw you play and want to hire you
  hi can i book the band
messages: |
  {line_up} at the {venue} for {set_length}
  {first_song} first, {last_song} last, the middle is up to you
  Save {last_song} for the very end and get going with {first_song}.
  {deposit} now and the remainder on the night, making {total_fee}
  Of the {total_fee} we agreed, I have sent {deposit} as a retainer.
  would {total_fee} get us the {line_up}
  stage is too small for the {~line_up} so {line_up} please
  The {~venue} flooded!! We've moved to the {venue}.
  we want music during {set_length}, in the finish please play {last_song}
  Under no circumstances play {~last_song}. Open with {first_song}.
  paid my {deposit} deposit weeks ago and still no contract
  speeches take {~short_duration} then you're on for {set_length}
  We are getting married at the {venue} and would love the {line_up}.
  fee {total_fee} / advance {deposit} / {set_length}
  do you know {first_song}? want it as the opener
  The DJ is costing {~money}, which leaves {total_fee} for you all told.
  encore's changed, {last_song} replaces {~last_song}
  it's in {venue=my parents' garden} so nothing too loud maybe the {line_up}
  Would you be so good as to confirm {set_length} at the {venue} for {total_fee}?
  is {deposit} enough to pencil us in
  start on {first_song=anything by ABBA} and keep going for {set_length}
  Please book the {line_up} and finish with {last_song}.
  saw you at the {~venue} last summer, ours is at the {venue}
  cut the set from {~short_duration} to {set_length}, there's a curfew
  everything between {first_song} at the top and {last_song} at the close should be upbeat
  Our offer is {total_fee} for a gig at the {venue}.
empty: |
  who originally wrote {~first_song}
  do you bring your own PA
  I bought your album for {~money}
  does soundcheck take {~short_duration}?
  we don't want a {~line_up}
  pity the {~venue} closed down
  do the musicians need feeding
  if I hear {~last_song} once more I'll scream
