slots:
  source_language:
    maker: language
    questions: |
      What language is the document in now?
      Source language?
      Which language are we translating from?
      Tell me the language of the original.
      Original language
      What is the text written in?
      In which language did the client supply it?
      Could you say what language it's currently in?
    phrases: |
      from {}
      the original is in {}
      it's written in {}
      source language {}
      currently in {}
    replies: |
      it's all in {}
      {}, as far as I can tell
      the original's {}
  target_language:
    maker: language
    questions: |
      What language do you need it in?
      Target language?
      Which language are we translating into?
      Tell me the language of the finished translation.
      Language required
      What should it be translated to?
      Which language does the client want to receive?
      What language will your readers need?
    phrases: |
      into {}
      I need it in {}
      translated to {}
      target language {}
      we want a {} version
    replies: |
      into {} please
      they only accept {}
      it has to be in {}
  document_type:
    values: birth certificate | contract | user manual | marriage certificate | medical report | academic transcript | website | CV | driving licence | patent | tenancy agreement | bank statement | court order | brochure | diploma | police clearance | power of attorney | research paper
    questions: |
      What kind of document is it?
      Document type?
      What do you need translated?
      Describe the material you're sending.
      Type of text
      What sort of paperwork are we dealing with?
      What is the client submitting for translation?
      Could you tell me what the document is?
    phrases: |
      it's a {}
      for my {}
      the document is a {}
      of our {}
      I have a {}
    replies: |
      just my {}
      a {}, I've got a scan
      it's my husband's {}
  word_count:
    maker: number
    questions: |
      How many words is it?
      Word count?
      Roughly how long is the text, in words?
      Enter the number of words.
      Total words
      What does the word counter show?
      How many words should we quote for?
      Could you estimate the number of words?
    phrases: |
      about {} words
      word count {}
      it runs to {} words
      {} words in total
      roughly {} words long
    replies: |
      Word says {}
      around {} I'd guess
      {} not counting the footnotes
  send_date:
    maker: date
    questions: |
      When can you send us the document?
      Handover date?
      When will the original be ready for us?
      Tell me the day you'll upload the text.
      Date we receive the source
      When should we expect your files?
      On what day will the client submit it?
      How soon can you get the original to us?
    phrases: |
      I'll send it on {}
      you'll have the original on {}
      uploading the scan on {}
      the final draft comes to you on {}
      I can drop it in on {}
    replies: |
      I can scan it on {}
      you'll have it by {}
      {}, when legal are done with it
  due_date:
    maker: date
    questions: |
      When do you need the translation back?
      Deadline?
      By what date should it be finished?
      Tell me when you need delivery.
      Translation due date
      When must the translated copy reach you?
      What deadline has the client set?
      What's the latest we can return it?
    phrases: |
      needed back by {}
      deadline {}
      finished by {}
      I must have the translation on {}
      for delivery on {}
    replies: |
      no later than {}
      {} would be ideal
      I need it back on {}
  client_name:
    maker: full_name
    questions: |
      What's your name?
      Your full name?
      Who is placing the order?
      Please give the name for the quote.
      Client name
      Who am I speaking with?
      Whose name should go on the invoice?
      May I take your first and last name?
    phrases: |
      my name is {}
      this is {}
      invoice {}
      make the quote out to {}
      regards, {}
    replies: |
      I'm {}
      put it under {}
      {} speaking
  email:
    maker: email
    questions: |
      Where should we email the translation?
      Email?
      What address shall I send the quote to?
      Enter your email address.
      Delivery email
      Which inbox should the finished file go to?
      How can the project manager write to you?
      What is the client's email?
    phrases: |
      email me at {}
      send the quote to {}
      my email is {}
      deliver it to {}
      reply to {}
    replies: |
      {} is best
      please use {}
      it's {}, all lower case
openers: |
  I need something translated
  Hi, can I get a translation quote
  do you do certified translations
  looking for a translator
  Hello, we have a job for you
  kindly help with translating a document
  what would a translation cost
  I've been told I need a sworn translation
messages: |
  I need my {document_type} translated from {source_language} [to|into] {target_language}
  can you do {source_language} to {target_language}? about {word_count} words
  need a {target_language} version of a {source_language} {document_type}
  it's in {source_language} and the embassy wants it in {target_language}
  if I send it on {send_date} can I have it back by {due_date}
  deadline's {due_date} but I can't get you the text until {send_date}
  into {target_language} please, the original is {source_language}
  {target_language} is what we need, {source_language} is what we've got
  our supplier sent a {document_type} in {source_language} and we only read {target_language}
  you'd get the {document_type} on {send_date} and we need it finished on {due_date}
  I am having a {document_type} in {source_language}, kindly convert to {target_language} by {due_date}
  what's your rate into {target_language} from {source_language}
  {due_date} is when I have to file it, I'll scan it over on {send_date}
  {word_count} words coming your way on {send_date}, due {due_date}
  do you have anyone who can put handwritten {source_language} into {target_language}
  I've got a {document_type} in {source_language} and no idea what it says
  we want our {document_type} available in {target_language}
  could you turn {word_count} words around by {due_date}?
  I'll bring the original in on {send_date}
  how much for {word_count} words into {target_language}
  {client_name} here, I need that translation by {due_date}
  it's all written in {source_language}, send me a price at {email}
  into {target_language}, not {~language}
  I thought it was {~language} but the original is actually {source_language}
  can you bring the deadline forward from {~date} to {due_date}
  it's {word_count} words now rather than {~number}, we edited it
  not the {~document_type}, they've asked for the {document_type}
  use {email} instead of {~email}
  won't be able to send it on {~date}, so {send_date}
  I'm moving to {~country} and need my {document_type} in {target_language}
  my visa interview is on {~date} so I need it back by {due_date}
  {~full_name} recommended you, I'm {client_name}
  you did a {~document_type} for me in {~year}, now I have a {document_type}
  it's {~count} pages, maybe {word_count} words
  I speak a bit of {~language} but this {document_type} is in {source_language}
  {source_language} > {target_language}, {word_count} words
  {document_type} {source_language} to {target_language} price
  {client_name}, {email}
  {word_count} words due {due_date}
  Hello, my name is {client_name}. I'm applying to university abroad and need my {document_type} in {target_language}. Does it need a stamp?
  We tried machine translation and it was dreadful. It's a {document_type} of {word_count} words. Please quote to {email}.
  Still nothing from you. I need the {document_type} by {due_date} or I lose my appointment. {client_name}
  Good afternoon. Our lawyers are finalising a {document_type} in {source_language}. We can share it on {send_date}.
  I found {document_type=some old letters} in my gran's loft. They're in {source_language}. Could you help?
  please send the finished file to {email}
empty: |
  do you charge per word or per page?
  is a phone photo good enough
  is the minimum fee really {~money}
  will it be accepted in {~country}
  what's the difference between certified and notarised
  I paid {~past_date}, can I have a receipt
  is {~first_name} still my project manager
  can you sign an NDA
  any news on order {~code}
  do you have an office in {~city}
  is the rush surcharge {~percent}?
  can I get {~count} stamped copies
  I'm a freelancer, how do I apply to work with you
  are your translators native speakers
