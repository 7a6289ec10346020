slots:
  old_address:
    maker: address
    questions: |
      Which address are you leaving?
      Old address?
      Enter where your post goes now.
      Where should we intercept mail?
      Previous home
      Where did the customer use to live?
      What address are you moving out of?
    phrases: |
      moving out of {}
      [old|previous] address {}
      we used to be at {}
      stop delivering to {}
    replies: |
      it was {}
      {} until the move
  new_address:
    maker: address
    questions: |
      Where should we forward it?
      New address?
      Enter where you want your post.
      Where will you be living?
      Forwarding address
      Where is the customer moving?
      To which address shall letters be sent on?
    phrases: |
      [forward|send] it to {}
      new place is {}
      moving into {}
      {} is where we'll be
    replies: |
      we've bought {}
      it'll be {}
  start:
    maker: date
    questions: |
      When should forwarding begin?
      Start date?
      Give the first day of redirection.
      From when do you need it?
      Effective from
      When does the service kick in?
      What day shall we switch it on?
    phrases: |
      [starting|beginning] {}
      effective {}
      switch it on {}
      as of {}
    replies: |
      we get the keys {} so then
      {} ideally
  end:
    maker: date
    questions: |
      When should forwarding stop?
      End date?
      Give the last day of redirection.
      Until when do you need it?
      Expiry
      When does the service finish?
      What day shall normal delivery resume?
    phrases: |
      until {}
      ending on {}
      [through|up to] {}
      switch it off {}
    replies: |
      run it till {}
      {} is long enough
  addressee:
    maker: full_name
    questions: |
      Whose mail is it?
      Addressee?
      Give the name on the envelopes.
      Who should the redirection cover?
      Name on post
      Whose letters are being forwarded?
      Under what name does the mail come?
    phrases: |
      for {}
      addressed to {}
      in the name of {}
      covering {}
    replies: |
      it comes as {}
      anything marked {}
  mail_type:
    values: letters | parcels | magazines | bank statements | signed-for items | catalogues | registered post | bills | small packets | tax notices | business mail | postcards
    many: true
    questions: |
      What kinds of mail should we forward?
      Mail types?
      List the items to include.
      Which post do you want sent on?
      Item categories
      What does the customer need redirected?
      Which deliveries matter to you?
    phrases: |
      [just|only] {}
      including {}
      make sure {} get through
      it should cover {}
    replies: |
      mainly {}
      {}, bin the rest
  reason:
    values: house sale | divorce | bereavement | renovation | job transfer | flood damage | military posting | sabbatical | downsizing | eviction | office closure | retirement
    questions: |
      Why do you need the redirection?
      Reason?
      State the grounds for the request.
      What's behind the move?
      Circumstances
      Why is the customer away?
      May I ask what has prompted this?
    phrases: |
      [due to|owing to] {}
      because of the {}
      reason is {}
      following a {}
    replies: |
      {}, long story
      it's down to {}
openers: |
  I need my post redirected
  set up mail forwarding [please|]
  how do I get things sent on
  want to amend a redirection
  we are shifting and need post to follow
messages: |
  from {old_address} to {new_address} starting {start}
  I live at {new_address} now but it all still goes to {old_address}
  {old_address} is sold, {new_address} is home now
  run it {start} to {end}
  stop on {end}, having begun {start}
  new: {new_address} old: {old_address}
  We're out for the {reason}. Forward from {start} until {end}. Name's {addressee}.
  anything for {addressee} at {old_address} should go to {new_address}
  {end} last day, {start} first day, {mail_type} only
  start {start} instead of {~date}, completion slipped
  extend it from {~date} to {end}
  don't send to {~address}, that fell through, use {new_address}
  forget {~mail_type}, I only care about {mail_type}
  {~full_name} is staying put, only {addressee} is moving
  I applied {~past_date} for it to begin {start}
  my solicitor at {~address} said to tell you I've left {old_address}
  {addressee}, {reason}, {start} onwards
  can {mail_type} follow me to {new_address}?
  {mail_type} keep piling up at {old_address} and the new owners are fed up
  cancel it after {end}
  is there a discount since it's for a {reason}
  I handle things for {addressee}. There's been a {reason}. Please send it all care of {new_address}.
  {new_address} is the forwarding one
  would {start} be too soon to get going
  still no {mail_type} for {addressee}, what am I paying for
  keep it going till {end} as the {reason=building work} is dragging on
empty: |
  is it really {~money} per person
  what ID do you need
  the postman comes around {~time}
  can you forward abroad, say {~country}
  I spoke to {~full_name} at the counter
  will senders see where I've gone
  your leaflet came {~past_date}
  is the sorting office still at {~address}
