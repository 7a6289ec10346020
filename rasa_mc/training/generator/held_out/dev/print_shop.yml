slots:
  product:
    values: flyers | business cards | posters | booklets | wedding invitations | leaflets | brochures | menus | postcards | stickers | letterheads | training manuals | calendars | programmes | catalogues | thank you cards | newsletters | gift vouchers
    questions: |
      What would you like printed?
      Product?
      What kind of print job is it?
      Tell me which item you need a quote for.
      Type of printed item
      What are we making for you today?
      Which of our products is the customer ordering?
      What do you need us to print?
    phrases: |
      it's for {}
      I need {}
      we're after some {}
      the job is {}
      {} to be printed
    replies: |
      just some {}
      {} for an event we're running
      I was thinking {}
  copies:
    maker: number
    questions: |
      How many copies do you need?
      Quantity?
      How big is the print run?
      Please enter the number of copies.
      How many should we print?
      Number of pieces
      Roughly how many would you like to order?
      What quantity shall I quote for?
    phrases: |
      {} copies
      a run of {}
      [qty|quantity] {}
      print {} of them
      we need {} in total
    replies: |
      {} should do
      let's start with {}
      about {}, give or take
  pages:
    maker: count
    questions: |
      How many pages is the document?
      Page count?
      How long is your file, in pages?
      Give the number of pages in each copy.
      Pages per copy
      How many pages does the PDF have?
      Could you check how many pages it runs to?
      What's the page count of the artwork?
    phrases: |
      {} pages each
      the file has {} pages
      it's {} pages long
      page count {}
      a {} page PDF
    replies: |
      {} including the cover
      it comes to {} pages
      only {}
  paper:
    values: gloss | matte | silk | recycled | uncoated | kraft | linen | 350gsm card | 170gsm silk | heavy cardstock | satin | textured ivory | plain white | pearlescent | 80gsm bond | vellum
    questions: |
      What paper would you like?
      Paper stock?
      Which material should we print on?
      Pick a type of paper.
      Stock
      Do you have a preference for the paper or card?
      What should it be printed on?
      Which stock does the customer want?
    phrases: |
      on {}
      printed on {}
      {} for the paper
      use {}
      stock should be {}
    replies: |
      {} if it isn't much dearer
      let's go with {}
      I like the look of {}
  artwork_date:
    maker: date
    questions: |
      When will you send us the artwork?
      Artwork date?
      When will your files be ready?
      Tell me the day we can expect the design.
      File submission date
      When can you upload the final PDF?
      On what day will the designer hand it over?
      How soon can you get the files to us?
    phrases: |
      I'll send the artwork on {}
      files ready on {}
      the design will be with you by {}
      uploading the PDF on {}
      my designer finishes on {}
    replies: |
      I can email it on {}
      should be signed off by {}
      {}, once my boss has seen it
  deadline:
    maker: date
    questions: |
      When do you need the finished prints?
      Deadline?
      By what date must the order be ready?
      Tell us when you want to collect the job.
      Required-by date
      When does the customer need them in hand?
      What's the latest we can deliver?
      When should the printing be done?
    phrases: |
      needed by {}
      I'd collect them on {}
      they have to be printed by {}
      delivered no later than {}
      deadline is {}
    replies: |
      {} at the very latest
      I need them in my hands by {}
      ideally {}
  company_name:
    maker: company
    questions: |
      Which company is the order for?
      Business name?
      Who should we make the invoice out to?
      Please give your organisation's name.
      Company
      What firm are you ordering on behalf of?
      What's your business called?
      Which trade account shall I bill?
    phrases: |
      invoice {}
      on behalf of {}
      I'm with {}
      our company is {}
      bill it to {}
    replies: |
      we're {}
      make it out to {}
      {}, we've ordered before
  proof_email:
    maker: email
    questions: |
      Where should we email the proof?
      Email for the proof?
      What address can we send the preview to?
      Enter an email so you can approve the layout.
      Proof recipient's email
      Which inbox should the mock-up go to?
      May I have your email address?
      How can we reach you by email?
    phrases: |
      send the proof to {}
      my email is {}
      proofs to {}
      mail me a preview at {}
      I'll approve it from {}
    replies: |
      use {}
      {} is my work one
      send it over to {} thanks
openers: |
  I need some printing done
  Hi, can I get a quote
  looking to place a print order
  got a rush job for you
  Hello, do you do small runs
  please share your best rate for printing
  we'd like to reorder
  can you print something for me
messages: |
  how much for {copies} {product} on {paper}?
  I need {copies} copies of a {pages} page document
  it's {pages} pages and [I|we] want {copies} of them
  If I send the files on {artwork_date} can you have it done by {deadline}?
  need them by {deadline} but the artwork won't be ready until {artwork_date}
  {product}, {pages} pages each, {copies} copies [please|thanks]
  my designer's sending it on {artwork_date} and I'd pick up on {deadline}
  {deadline} is our deadline, you'll get the PDF on {artwork_date}
  {copies} is the quantity, {pages} is the page count
  Kindly quote for {copies} sets, each set having {pages} pages
  could I collect the {product} on {deadline} if I upload on {artwork_date}
  the PDF runs to {pages} pages, what would {copies} cost on {paper}
  {artwork_date} is when we sign off the design, is delivery on {deadline} realistic
  we've a {pages} page report to go out to everyone so {copies} copies, bill {company_name}
  artwork to follow on {artwork_date}, {product} required by {deadline}
  can you do {product} by {deadline}
  I'll get the logo and text over to you on {artwork_date}
  what's the price break if we go for {copies}
  can you staple something that's {pages} pages?
  we're running low on {product}, another {copies} please
  they absolutely must be here by {deadline}, we're exhibiting
  my file is {pages} pages, please send a proof to {proof_email}
  make that {copies} copies, not {~number}
  can we switch from {~paper} to {paper}
  I said {~date} but we now need them by {deadline}
  don't send the proof to {~email}, she's left. Use {proof_email}
  {product} rather than {~product}, sorry
  invoice should say {company_name} and not {~company}
  can't get you the files on {~date} after all, it'll be {artwork_date}
  {~company} quoted me {~money} for {copies} {product}, can you beat it
  last time we had {~number} and ran out, so {copies} this time
  the event is on {~date} so I'd want to collect on {deadline}
  my budget's {~money}, would that stretch to {paper}?
  I spoke to {~first_name} about some {product} for {company_name}
  emailed you {~past_date} and still no proof, I'm at {proof_email}
  {copies} {product} {paper}
  {product} x {copies}, by {deadline}
  {company_name}, proof to {proof_email}
  {pages} pages, {paper}, qty {copies}
  Hi, I'm writing from {company_name}. We'd like {copies} {product} for our launch. Could you email a proof to {proof_email}?
  Our usual printer has let us down. I need {product} by {deadline}. Can you help?
  Never ordered printing before! I think I want {paper=something thick and shiny}. It's for {product}.
  The last batch came out streaky. Please redo all {copies} on {paper}. We need them by {deadline}.
  We're still tweaking the wording. Expect the final version on {artwork_date}. The order is for {company_name}.
  do {product} look ok on {paper}
empty: |
  do I need to add bleed?
  what file formats do you accept
  is delivery free over {~money}
  are you open till {~time}
  the {~colour} in our logo looks washed out on screen
  is {~percent} off still running for students
  I came in {~past_date} and you were closed
  my file is {~number} MB and won't upload
  can I speak to {~first_name} in design
  do you ship to {~city}
  is there parking outside the shop
  where has order {~code} got to
  I've tried the payment page {~count} times now
  could I see some paper samples first?
