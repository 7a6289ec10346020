slots:
  metal:
    values: copper | brass | aluminium | lead | cast iron | stainless steel | bright wire | mild steel | bronze | zinc | insulated cable | gunmetal
    many: true
    questions: |
      What metal have you got?
      Material
      Tell us what you're selling.
      Which kind of scrap is it?
      What metal is the seller offering?
      Grade of scrap?
      What's the load made of?
    phrases: |
      it's {}
      selling {}
      a load of {}
      I've got some {}
    replies: |
      {} mostly
      clean {}
  source:
    values: house rewire | demolition | garage clearance | factory closure | bathroom refit | farm sale | roofing job | machine shop | loft conversion | boat restoration | shop refit | boiler swap
    questions: |
      Where did the metal come from?
      Source of scrap
      State how you came by it.
      What job is it left over from?
      What's the origin of the material?
      Provenance?
      For our records, how did the seller obtain it?
    phrases: |
      from a {}
      left over from a {}
      it came out of a {}
      saved it from the {}
    replies: |
      a {} I worked on
      my uncle's {}
  gross:
    maker: weight
    questions: |
      What was the loaded weight?
      Gross weight
      Give the weight on the way in.
      How heavy was it with the scrap on?
      What did the scale show before tipping?
      Weight full?
      What's the first weighing on the ticket?
    phrases: |
      {} loaded
      gross {}
      weighed in at {}
      {} with the scrap on
    replies: |
      {} going in
      ticket says {} full
  tare:
    maker: weight
    questions: |
      What was the empty weight?
      Tare
      Give the weight on the way out.
      How heavy is it with nothing on?
      What did the scale show after tipping?
      Weight unloaded?
      What does the container weigh by itself?
    phrases: |
      {} empty
      tare {}
      weighed out at {}
      {} after tipping
    replies: |
      {} with nothing in
      unladen it's {}
  asking:
    maker: money
    questions: |
      How much do you want for it?
      Asking price
      Name your price.
      What are you hoping to get?
      What does the seller expect to be paid?
      Your figure?
      What would you accept for the lot?
    phrases: |
      I want {} for it
      asking {}
      I'd take {}
      {} and it's yours
    replies: |
      {} seems fair
      no less than {}
  offered:
    maker: money
    questions: |
      What have you been offered?
      Offer received
      Tell us the bid you've had.
      How much did the yard say it would pay?
      What price was the seller quoted?
      Best offer so far?
      What's been put on the table?
    phrases: |
      I was offered {}
      the yard bid {}
      got a quote of {}
      {} is the best offer yet
    replies: |
      they said {}
      a measly {}
  id_doc:
    values: driving licence | passport | utility bill | national ID card | bank statement | council tax bill | residence permit | Aadhaar card | state ID | military ID | voter card | waste carrier licence
    questions: |
      What ID will you bring?
      Proof of identity
      Name the document you'll show.
      How can you prove who you are?
      Which identification did the seller present?
      ID type?
      We need to see a document, which have you got?
    phrases: |
      I'll bring my {}
      with my {} as ID
      I can show a {}
      {} for proof
    replies: |
      I've got my {} on me
      would a {} do
openers: |
  I've got scrap to sell
  what are you paying today?
  want to weigh some stuff in
  Do you buy from the public?
  [alright|hi] mate, got a load for you
messages: |
  {gross} in and {tare} out
  it's {tare} empty and {gross} with the {metal} on
  gross {gross} tare {tare} {metal}
  The tub alone is {tare}. Filled up it came to {gross}. What's that worth?
  you offered {offered} but I want {asking}
  I'm after {asking}, the other yard only said {offered}
  {offered} is an insult for {metal}, give me {asking}
  {asking} and we have a deal, I've already turned down {offered}
  fully loaded it's {gross}, can your scale take that
  the crate weighs {tare} by itself so knock that off
  would you pay {asking} for a pile of {metal}
  is {offered} a fair offer
  it's {metal}, not {~metal}, I checked
  tare should be {tare}, you've put {~weight}
  lost my {~id_doc} so I'll bring my {id_doc}
  I'll drop my price from {~asking} to {asking}
  diesel cost me {~money} so I need {asking} for the load
  last visit I sold you {~metal}, today it's {metal}
  the hoist is rated {~weight} and the full bin is {gross}
  my mate has his {~id_doc} and I've got my {id_doc}
  {metal}, {source}, ID {id_doc}
  Just finished a {source}. There's a heap of {metal} left. Do you collect?
  It's all legit. Came from a {source} and I can show my {id_doc}. When do I get paid?
  is a {id_doc} enough to sell {metal}
  {metal} price today?
  it's stuff from {source=clearing my grandad's shed}
empty: |
  can you pay cash?
  there's no {~metal} in it
  is the minimum really {~weight}
  I got a {~money} parking fine outside your yard
  my {~id_doc} has expired, annoyingly
  are you open {~weekday}
  do you take fridges
  is the weighbridge certified
