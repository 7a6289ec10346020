slots:
  item:
    values: wallet | umbrella | backpack | laptop bag | scarf | phone | suitcase | teddy bear | water bottle | rain jacket | glasses case | handbag | violin case | bike helmet | notebook | camera | walking stick | purse | baseball cap | tablet
    questions: |
      What did you lose?
      Lost item
      What are we looking for?
      Please name the object you left behind.
      What's missing?
      Which belonging has the passenger mislaid?
      Tell me what kind of thing it is.
      What was left on board?
    phrases: |
      it's my {}
      I left a {} behind
      the missing item is a {}
      my {} has gone
      looking for a {}
    replies: |
      my son's {}
      just a {} but I love it
      a {}, fairly new
  item_colour:
    maker: colour
    questions: |
      What colour is it?
      Colour
      Could you describe the color of the item?
      Which shade should we look out for?
      Enter its main colour.
      Item color?
      What colour was the thing you lost?
      And it's what colour on the outside?
    phrases: |
      it's {}
      {} in colour
      the color is {}
      a {} one
      mostly {} on the outside
    replies: |
      sort of {}
      {}, a bit faded
      I'd call it {}
  boarded_at:
    maker: city
    questions: |
      Where did you get on?
      Boarding station
      Where did your journey begin?
      Please tell me the station you set off from.
      From where?
      Where did the passenger join the train?
      Name your starting point.
      Which town were you coming from?
    phrases: |
      I got on at {}
      on the train from {}
      boarded in {}
      coming out of {}
      my trip began in {}
    replies: |
      hopped on at {}
      {}, the main station
      I started from {}
  left_at:
    maker: city
    questions: |
      Where did you get off?
      Alighting station
      Where did your journey end?
      At which stop did you leave the train?
      Travelling to?
      Tell me where the passenger stepped off.
      Could you give me your destination that day?
      Which town were you going to?
    phrases: |
      I got off at {}
      on my way to {}
      got down at {}
      {} was my stop
      travelling to {}
    replies: |
      jumped off at {}
      all the way to {}
      {}, in a rush
  date_lost:
    maker: past_date
    questions: |
      What day did you lose it?
      Date lost
      On which date did you travel?
      Please give the day the item went missing.
      Which day was this?
      When was it left behind? Just the date.
      Enter the date of your journey.
      What date did the passenger last have it?
    phrases: |
      lost on {}
      this was {}
      I travelled on {}
      it went missing {}
      from my journey {}
    replies: |
      it was {}
      {} I'm fairly sure
      must have been {}
  last_seen_time:
    maker: time
    questions: |
      What time did you last have it?
      Last seen at?
      When do you last remember seeing the item?
      Give the latest time you know it was with you.
      Time last seen
      At what time did you still have it for certain?
      When did the owner last use it?
      Could you tell me what time you put it down?
    phrases: |
      I still had it at {}
      last seen {}
      I put it down at {}
      last used it around {}
      at {} it was still with me
    replies: |
      definitely had it at {}
      {} or so
      I remember holding it at {}
  noticed_time:
    maker: time
    questions: |
      What time did you notice it was gone?
      Noticed missing at?
      When did you realise you'd lost it?
      Please enter the time you discovered the loss.
      Time of discovery
      At what time did the passenger miss it?
      When did it dawn on you?
      What time was it when you found you didn't have it?
    phrases: |
      I noticed at {}
      realised around {}
      by {} it was gone
      only missed it at {}
      discovered the loss at {}
    replies: |
      not until {}
      it hit me at {}
      {}, when I got indoors
  contact_phone:
    maker: phone
    questions: |
      What number can we call if it turns up?
      Contact number
      How do we reach you by phone?
      Leave a telephone number.
      Phone?
      May I have a mobile number for updates?
      What is the owner's number?
      Where should we text you?
    phrases: |
      [call|ring|text] me on {}
      my number is {}
      reach me at {}
      contact {}
      {} is the best number
    replies: |
      try {}
      {}, any time
      use my work line {}
openers: |
  I left something on the train
  is this lost and found
  need to report lost property
  has anything been handed in
  I've lost something, help
  Kindly trace my belonging
  can you check your lost property box
  so annoyed with myself, forgot something on board
messages: |
  left my {item} on the {boarded_at} to {left_at} train
  got off at {left_at} without my {item}, I'd come from {boarded_at}
  I boarded at {boarded_at} and got down at {left_at} {date_lost}
  {left_at} was my stop and {boarded_at} is where I got on
  a {item_colour} {item}, on the service to {left_at} from {boarded_at}
  somewhere between getting on in {boarded_at} and arriving in {left_at} it vanished
  came into {left_at} on the {boarded_at} train and forgot my {item} in the rack
  from {boarded_at}, heading for {left_at}, ring {contact_phone} if found
  had it at {last_seen_time}, gone by {noticed_time}
  realised at {noticed_time}, last saw it [about|around] {last_seen_time}
  my {item} was on the seat at {last_seen_time} and at {noticed_time} it wasn't
  {noticed_time} is when I missed it and {last_seen_time} is when I last used it
  I only twigged at {noticed_time} that I'd not touched the {item} since {last_seen_time}
  put it down at {last_seen_time} {date_lost} and didn't notice till {noticed_time}
  it went between {last_seen_time:hour} and {noticed_time}, when I looked for it
  think I dropped it just after boarding at {boarded_at}
  stepped off in {left_at} and the doors shut on my {item}
  I know I had the {item} at {last_seen_time}
  at {noticed_time} I found my pocket empty
  anything {item_colour} handed in off the train to {left_at}?
  {boarded_at} is where I started, can't recall much else
  didn't spot it was missing until {noticed_time}
  it's {item_colour}, not {~colour}
  not a {~item}, a {item}
  I said {~city} but I actually got off at {left_at}
  change the date from {~past_date} to {date_lost}
  don't ring {~phone}, use {contact_phone}
  boarded at {boarded_at} rather than {~city}, my mistake
  last had it at {last_seen_time}, scratch {~time}
  found my {~item} but the {item} is still missing
  I live in {~city} but got on at {boarded_at}
  it's a {item_colour} {item} worth about {~money}
  phoned you at {~time} about my {item} and nobody picked up
  the seats were {~colour} if that helps, my {item} is {item_colour}
  a guard called {~first_name} said to report what I lost {date_lost}
  {item_colour} {item} {date_lost}
  {boarded_at} - {left_at}, {item}
  lost {item}, tel {contact_phone}
  last seen {last_seen_time} noticed {noticed_time}
  My little girl is heartbroken. She left her {item=cuddly rabbit} on board {date_lost}. It's {item_colour}.
  Third time asking. Where is my {item}? Call me on {contact_phone}.
  I dozed off and nearly missed {left_at}. Ran for the door. The {item} stayed behind.
  Sorry to bother you. I travelled {date_lost} from {boarded_at} and seem to be short of a {item}.
  It has sentimental value. Please text {contact_phone} the moment you see it!
  {date_lost} I forgot a {item} under the table, any luck?
empty: |
  how long do you keep things
  is there a {~money} collection fee
  does the desk shut at {~time}
  can my sister collect for me
  is your depot in {~city}
  I tried {~phone} and your line is dead
  never mind, the {~item} was in my car
  do I need ID
  is the office behind the {~colour} door
  can you post things abroad
  I'm a bit lost on this website
  one second, let me find my ticket
  what happens to unclaimed stuff after {~duration}
  should I tell the police too
