slots:
  machine:
    values: gaming laptop | desktop tower | Chromebook | MacBook Air | mini PC | workstation | ultrabook | ThinkPad | iMac | all-in-one | Dell XPS | Mac mini
    questions: |
      What computer do you want to buy?
      New machine?
      Which kind of system shall I quote for?
      Model wanted
      Name the computer you're shopping for.
      What is the customer buying?
      Which device has caught your eye?
    phrases: |
      I want to buy a {}
      quote me for a {}
      upgrading to a {}
      a {} is what I'm after
    replies: |
      leaning towards a {}
      a {} I guess
  trade_in:
    values: HP Pavilion | MacBook Pro | iMac | ThinkPad | Acer Aspire | netbook | Surface Go | Dell Inspiron | desktop tower | Chromebook | Asus Zenbook | Toshiba Satellite
    questions: |
      What are you trading in?
      Old computer?
      Which machine do you own at present?
      Part-exchange device
      Tell us what you're replacing.
      What does the customer use now?
      Which computer would you hand over to us?
    phrases: |
      trading in my {}
      to replace a {}
      I currently use a {}
      my {} is on its way out
    replies: |
      an ancient {}
      just a battered {}
  ram:
    values: 4GB | 8GB | 12 GB | 16GB | 16 gigs | 24GB | 32GB | 32 gig | 48 GB | 64GB | 96GB | 128GB
    questions: |
      How much RAM?
      Memory?
      What amount of memory should be fitted?
      RAM size
      Specify the working memory.
      How much memory does the buyer need?
      How many gigs of RAM would you like?
    phrases: |
      with {} [of |]RAM
      {} memory
      RAM at {}
      memory bumped to {}
    replies: |
      {} should be plenty
      {} so it doesn't lag
  storage:
    values: 64GB | 128GB | 256GB | 500 gigs | 512GB | 1TB | 1 terabyte | 2TB | 4 TB | 8TB | 250 GB | two terabytes
    questions: |
      How much storage?
      Drive size?
      How big should the SSD be?
      Disk capacity
      Say how much room you need for files.
      What capacity drive is wanted?
      How much disk space would you like?
    phrases: |
      a {} [SSD|drive]
      {} of storage
      disk space {}
      {} for my files
    replies: |
      {}, I hoard photos
      at least {}
  use:
    values: video editing | schoolwork | gaming | spreadsheets | coding | CAD | music production | web browsing | streaming | bookkeeping | 3D rendering | Zoom calls
    many: true
    questions: |
      What will you use it for?
      Main use?
      What sort of work must it handle?
      Purpose
      Describe your typical tasks.
      What does the user do on it?
      What will it spend most of its day doing?
    phrases: |
      [mainly|mostly] for {}
      it has to handle {}
      I do a lot of {}
      good for {}
    replies: |
      just {} really
      {} and not much else
  min_price:
    maker: money
    questions: |
      What's the least you'd spend?
      Minimum price?
      Where should the price range start?
      Budget floor
      Give the lower end of your budget.
      Below what price should I hide results?
      What is the buyer's lowest price point?
    phrases: |
      nothing cheaper than {}
      starting from {}
      {} at the low end
      spending at least {}
    replies: |
      start at {}
      {} and up
  max_price:
    maker: money
    questions: |
      What's the most you'd spend?
      Top budget?
      How high can you go?
      Price ceiling
      Set an upper limit.
      What can the customer afford at most?
      Which price shouldn't we exceed?
    phrases: |
      under {}
      {} tops
      no more than {}
      budget capped at {}
    replies: |
      could stretch to {}
      {} and not a penny more
openers: |
  I need a new computer
  help me pick a spec
  time for an upgrade
  do you build to order?
  I know nothing about tech, please advise
messages: |
  {machine} {ram} RAM {storage} SSD
  swapping my {trade_in} for a {machine}, what's the deal
  I'd like a {machine} if you'll take my {trade_in} off me
  anything between {min_price} and {max_price} for {use}?
  {max_price} max, and skip the junk below {min_price}
  {storage} on the drive and {ram} for memory
  is {ram} of RAM available
  my {trade_in} won't boot any more
  make that {storage} storage, {~storage} will fill up in no time
  I paid {~money} last time. Can't do that again, {max_price} is my limit.
  not a {~machine}, a {machine}
  My son starts college soon. He needs it for {use}. Would a {machine} do?
  mine only has {~ram} of memory and I want {ram}
  {use}, under {max_price}
  show me the premium stuff, {min_price} upwards
  please share quotation for {machine} with {storage} hard disk
  won't be doing any {~use}, it's for {use}
  memory {ram}, disk {storage}, budget {max_price}
  my mate swears by his {~machine} but I fancy a {machine}
  {trade_in} going out, {machine} coming in
  raise my ceiling from {~money} to {max_price}
  {use} makes my {trade_in} crawl. I reckon I need {ram} of RAM.
  got a {machine} in the {min_price} to {max_price} bracket?
  how much extra for the {storage} drive
  the trade-in is a {trade_in}, I wrongly put {~trade_in}
  {machine} is the one, thanks
empty: |
  is the warranty {~duration}?
  what's the difference between RAM and storage
  delivery at {~money} seems steep
  I never do {~use}
  can you copy my files over
  your ad said {~percent} off
  definitely don't want a {~machine}
  I have {~count} monitors already
