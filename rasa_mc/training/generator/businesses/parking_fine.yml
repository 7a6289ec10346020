slots:
  notice:
    maker: code
    questions: |
      What's the penalty notice number?
      PCN?
      Enter the citation reference.
      Which ticket is this about?
      Notice ref
      What number is printed on the fine?
      Could you quote the challan number?
    phrases: |
      [PCN|citation] {}
      ticket number {}
      the notice is {}
      {} is the fine's ref
    replies: |
      top corner says {}
      {} I think
  plate:
    values: AB12 CDE | 7XYZ123 | KA01 MJ 4432 | LR68 TPO | YD19 KWV | MH12 DE 1433 | GHT 4821 | P44 ULS | SN21 BFA | DL3C AB 9087 | 8KLM204 | WV07 HJU
    questions: |
      What's your registration?
      Plate?
      Enter the vehicle's licence plate.
      Which car was ticketed?
      Reg no
      What is the motorist's number plate?
      Please confirm the vehicle number.
    phrases: |
      [reg|plate] {}
      on vehicle {}
      my car is {}
      {} is the registration
    replies: |
      it's {}
      plate reads {}
  street:
    maker: street
    questions: |
      Where were you parked?
      Location?
      Name the street on the ticket.
      Where did the contravention happen?
      Place of offence
      On which road was the car left?
      Where did the warden find your car?
    phrases: |
      parked on {}
      it happened in {}
      ticketed on {}
      the car was left on {}
    replies: |
      halfway down {}
      {}, by the shops
  paid_until:
    maker: time
    questions: |
      When did your parking expire?
      Paid until?
      Give the time your session ran out.
      Up to what time had you paid?
      Meter expiry
      When did the driver's paid time end?
      How late were you covered?
    phrases: |
      I'd paid until {}
      meter ran out at {}
      covered till {}
      session [expired|ended] {}
    replies: |
      good until {}
      stub shows {}
  issued:
    maker: time
    questions: |
      What time was the fine issued?
      Issue time?
      Give the time on the penalty.
      When did the warden write it?
      Ticketed at
      When was the citation served?
      At what time were you fined?
    phrases: |
      [issued|written] at {}
      fined at {}
      warden got me at {}
      the penalty is stamped {}
    replies: |
      he wrote it at {}
      {} apparently
  grounds:
    values: broken meter | hidden signage | medical emergency | valid permit | faded lines | app outage | breakdown | blue badge | cloned plates | loading goods | stolen vehicle | keying error
    questions: |
      Why are you appealing?
      Grounds?
      State your defence.
      Why should it be cancelled?
      Appeal reason
      On what basis does the driver contest it?
      What makes the fine unfair?
    phrases: |
      appealing on grounds of {}
      my defence is {}
      contesting due to {}
      it should be voided because of {}
    replies: |
      {}, I have photos
      simple, {}
  fine:
    maker: money
    questions: |
      How much is the fine?
      Penalty amount?
      Enter the sum demanded.
      What have you been charged?
      Amount due
      What does the motorist owe?
      How much does the notice ask for?
    phrases: |
      fined {}
      they want {}
      a {} penalty
      the demand is for {}
    replies: |
      {}, daylight robbery
      it says {}
openers: |
  I got a parking ticket
  want to [appeal|contest] a fine
  this penalty is a joke
  how do I settle a citation
  found a yellow thing on my windscreen
messages: |
  paid till {paid_until} and got ticketed at {issued}, explain
  fine written {issued} when the meter was good to {paid_until}
  {paid_until} expiry, {issued} issue, no grace period?
  notice {notice} for car {plate}
  {plate} is my reg and {notice} is the ticket
  I was on {street}. Session ran to {paid_until}. Your warden pounced at {issued} and now I owe {fine}.
  {issued} is on the penalty but {paid_until} is on my receipt
  {notice} {plate} {fine}
  how can you book {plate} at {issued} with time bought up to {paid_until}
  I was on {street}, not {~street}
  typed {~plate} by mistake, real plate's {plate}
  it's gone up from {~money} to {fine}
  already settled {~code}, this is about {notice}
  not claiming {~grounds}, I'm claiming {grounds}
  put {~money} in the machine and still got a {fine} fine
  arrived {~time} and paid up to {paid_until}
  appeal, {grounds}, {street}
  {fine} for stopping on {street}?! seriously
  would {grounds} get {notice} cancelled
  the photo has the warden writing it at {issued}
  I extended on the app until {paid_until}
  Respected sir, challan {notice} is wrongly raised. Reason is {grounds}. Kindly waive.
  can I pay the {fine} in instalments
  anything outstanding on {plate}?
  {grounds=the bay wasn't marked} and that's why I'm not paying
  I live on {~street} but got done on {street} at {issued}
empty: |
  is it {~percent} off if I pay early
  will this put points on my licence
  my neighbour only got fined {~money}
  phone lines shut at {~time}, useless
  first one in {~duration} of driving
  who hears the appeal
  are permits sold for {~street}
  can I see the photos
