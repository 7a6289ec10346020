slots:
  camera_wanted:
    values: Sony A7 IV | Canon R6 | Nikon Z6 | Fuji X-T5 | Leica Q2 | Lumix GH5 | OM-1 | Ricoh GR III | Canon 90D | Nikon D850 | X100V | Pentax K-3
    questions: |
      Which camera do you want to buy?
      What body are you upgrading to?
      Camera wanted
      Name the model you'd like.
      Model to be sold to the customer
      What do you hope to walk out with?
      What's top of the wish list?
    phrases: |
      I want the {}
      upgrading to a {}
      {} is the one I'm buying
      reserve me a {}
      I've my eye on the {}
    replies: |
      the {}, new or used
      a {} hopefully
  trade_in_camera:
    values: Canon 5D | Nikon D750 | Sony A6000 | Fuji X-T2 | Canon 90D | Olympus E-M10 | Nikon D3200 | Lumix GH5 | Pentax K1000 | Rebel T7 | Nikon Z6 | Sony RX100
    questions: |
      Which camera are you trading in?
      What do you have to part-exchange?
      Trade-in
      Name the model you're selling.
      Model that the shop takes from the customer
      What are you saying goodbye to?
      What will you leave on our counter?
    phrases: |
      trading in my {}
      I've a {} to part-ex
      {} is the one I'm selling
      getting rid of my {}
      you can have my {}
    replies: |
      my trusty {}
      {}, boxed
  shutter_count:
    maker: number
    questions: |
      What's the shutter count?
      How many shots has it taken?
      Shutter count
      Enter the number of actuations.
      Total exposures recorded by the old body
      How hard a life has it had?
      What's the mileage on it?
    phrases: |
      {} actuations
      shutter count {}
      it's taken {} shots
      only {} clicks on it
      the counter reads {}
    replies: |
      {} according to the menu
      barely {}
  shortest_focal_length:
    values: 16mm | 18mm | 24mm | 28 mm | 35mm | 12mm | 14 mm | 50mm | 70mm | 10mm | 17 mil | 20mm
    questions: |
      What's the shortest focal length you need?
      How wide must the lens go?
      Wide end
      Give the minimum focal length.
      Focal length at which the zoom range starts
      How much of a room must fit in the frame?
      Where should the ring sit when fully pulled back?
    phrases: |
      as wide as {}
      starting at {}
      {} at the short end
      zooming out to {}
      down to {}
    replies: |
      {} is wide enough
      from {}
  longest_focal_length:
    values: 200mm | 300mm | 105mm | 135 mm | 400mm | 600mm | 85mm | 120 mm | 500mm | 250mm | 150 mil | 70mm
    questions: |
      What's the longest focal length you need?
      How much reach must the lens have?
      Long end
      Give the maximum focal length.
      Focal length at which the zoom range stops
      How close must distant things look?
      Where should the ring sit when fully extended?
    phrases: |
      reaching {}
      up to {}
      {} at the long end
      zooming in to {}
      with {} of telephoto
    replies: |
      {} is long enough
      out to {}
  subject:
    values: wildlife | weddings | landscapes | street scenes | motorsport | portraits | the night sky | birds in flight | food | gigs | architecture | insects
    many: true
    questions: |
      What do you mostly photograph?
      What will you be shooting?
      Subject
      Tell us your kind of photography.
      Genre for which the kit is intended
      What fills your memory cards?
      What gets you out of bed at dawn?
    phrases: |
      I shoot {}
      for photographing {}
      {} is my thing
      it has to cope with {}
      mainly for {}
    replies: |
      lots of {}
      {} as a hobby
  monthly_payment:
    maker: money
    questions: |
      How much can you pay a month?
      What instalment would suit you?
      Monthly payment
      State your monthly amount.
      Sum repaid each month on finance
      What could you spare every payday?
      What should the direct debit be?
    phrases: |
      {} a month
      instalments of {}
      paying {} monthly
      on finance at {} pcm
      I can manage {} each month
    replies: |
      {} comfortably
      roughly {}
openers: |
  thinking about a new camera
  do you take part exchange
  I need some lens advice
  Hello, a question about camera kit
  time I upgraded my gear
messages: |
  my {trade_in_camera} against a {camera_wanted}, what's the difference to pay
  I'd like the {camera_wanted} and have a {trade_in_camera} to put towards it.
  {trade_in_camera} for sale, {shutter_count} actuations
  need a zoom {shortest_focal_length} to {longest_focal_length} for {subject}
  must get out to {longest_focal_length} yet still go as wide as {shortest_focal_length}
  {camera_wanted} on finance, {monthly_payment} per month
  Is the {camera_wanted} any good for {subject}? I'm about to order one.
  keeping the {~trade_in_camera} as a spare, only the {trade_in_camera} is going
  reviews put me off the {~camera_wanted} so it's the {camera_wanted}
  {~longest_focal_length} isn't getting me close enough, I need {longest_focal_length}
  I misread it, not {~number} on the shutter but {shutter_count}
  Sir I am taking photos of {subject} and wishing to purchase {camera_wanted}
  {~money} outright is beyond me though {monthly_payment} a month isn't
  gave up {~subject} years ago, these days it's all {subject}
  what lens covers {shortest_focal_length}-{longest_focal_length}
  Your offer for my {trade_in_camera} was insulting. It has done {shutter_count} frames!
  tiny rooms so it has to open out to {shortest_focal_length}, dont care about the other end
  selling {trade_in_camera} ({shutter_count} clicks) buying {camera_wanted}
  I take pictures of {subject=steam trains} and could do {monthly_payment} monthly
  hold a {camera_wanted} for me til the weekend?
  found a {trade_in_camera=Rolleiflex} in the attic would you buy it off me
  A beginner here, interested in {subject}; I am told I want a lens that goes up to {longest_focal_length}.
  can the instalments drop to {monthly_payment}, {~money} is hurting
  my tutor uses a {~camera_wanted} but a {camera_wanted} will do me fine
  tele {longest_focal_length}, wide {shortest_focal_length}, to go on the {camera_wanted} I'm ordering
  had it {~duration}, count is {shutter_count}, not a scratch
empty: |
  do you still develop film
  I've {~number} followers, any discount for influencers
  I have no interest in {~subject}
  who won the {~camera_wanted} in your raffle
  what does ISO stand for
  my evening class cost {~money}
  is mirrorless just a fad
  the staff picks shelf is a nice idea
