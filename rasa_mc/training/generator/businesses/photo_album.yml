slots:
  album_name:
    values: Summer Memories | road trip | Wedding | Baby's First Year | best of the dog | Graduation | our new house | Girls Weekend | sunsets | Family Reunion | food I made | Honeymoon | silly faces | Ski Trip | the good old days | Portfolio | garden progress | Holi | before and after | Camping Chaos | to print | Grandad Turns Ninety | nights out | Wildlife | School Play | favourites | Kitchen Renovation | wish you were here | Halloween | little moments | The Great Escape | black and white | Team Offsite | us | Autumn Walks
    questions: |
      What should the album be called?
      Album name?
      Give it a title.
      Which album do they go in?
      What would you like written on the cover?
      Title
      How does the user want the collection labelled?
      Where shall I put the pictures?
    phrases: |
      [called|named|titled] {}
      [label|call] it {}
      in my {} album
      with "{}" on the cover
      saved under {}
    replies: |
      how about {}
      name it {}
      {}, nice and simple
  pictured:
    maker: first_name
    questions: |
      Who is in the photos?
      Whose face should I look for?
      Person pictured
      Name who appears in them.
      Who would you like to see pictures of?
      Photos of whom?
      Who should be tagged?
      Which person is the subject?
    phrases: |
      of {}
      with {} in them
      showing {}
      where {} is smiling
      {} has to be in the shot
    replies: |
      the ones of {}
      my niece {}
      mostly {}
  recipient:
    maker: first_name
    questions: |
      Who should I share them with?
      Send to?
      Who gets the link?
      Name the recipient.
      Who would you like to give access to?
      Share with
      To whom is the album going?
      Who wants a copy?
    phrases: |
      share with {}
      [send|text] the link to {}
      so {} can see
      {} wants a copy
      give {} access
    replies: |
      send them to {}
      {} asked for them
      only {} for now
  from_date:
    maker: past_date
    questions: |
      From what date?
      Earliest photo date?
      How far back should I search?
      Give the start of the range.
      What's the first day you'd like included?
      Taken after
      When does the period begin?
      Since when?
    phrases: |
      taken [since|after] {}
      starting {}
      going back to {}
      nothing older than {}
      from {} onwards
    replies: |
      go back to {}
      start at {}
      {} was the first day
  to_date:
    maker: past_date
    questions: |
      Up to what date?
      Latest photo date?
      Where should the search stop?
      Give the end of the range.
      What's the last day you'd like included?
      Taken before
      When does the period end?
      Until when?
    phrases: |
      up [to|until] {}
      taken before {}
      ending {}
      nothing newer than {}
      {} is the last day
    replies: |
      stop at {}
      through {}
      we got home {} so then
  place:
    values: beach | zoo | back garden | town hall | kitchen | harbour | church | playground | rooftop | old town | museum | school hall | farmers market | hotel lobby | football ground | riverside | temple | living room | aquarium | city centre | balcony | botanic gardens
    questions: |
      Where were they taken?
      Location?
      Which place should I filter on?
      Tell me the setting.
      Do you remember where you were at the time?
      Taken at
      What spot do the pictures show?
      Whereabouts was this?
    phrases: |
      taken at the {}
      from the {}
      when we were in the {}
      shot around the {}
      location {}
    replies: |
      we were at the {}
      the {} I think
      all over the {}
  photo_count:
    maker: number
    questions: |
      How many photos?
      Number of pictures
      How many should I pick?
      Set a limit on the shots.
      How many images would you like included?
      Photo count?
      What size should the selection be?
      How many does the user want?
    phrases: |
      the best {} shots
      {} [photos|pics]
      limit it to {}
      no more than {} images
      {} pictures is enough
    replies: |
      {} or so
      top {}
      keep it to {}
openers: |
  make an album
  find some photos
  put a slideshow together
  can you gather my pictures
  I want to share some pics
  dig out some snaps for me
  organise my camera roll
  please compile the photographs
messages: |
  [make|create|start] an album [called|named] {album_name}
  send {recipient} the photos of {pictured}
  pictures of {pictured} at the {place}, share them with {recipient}
  show everything from {from_date} to {to_date}
  up to {to_date}, going back as far as {from_date}
  {recipient} wants every shot that has {pictured} in it
  collect what I took between {from_date} and {to_date} and label it {album_name}
  {pictured} looks so funny in these, {recipient} has to see them
  the trip ended {to_date} and began {from_date}, pull those
  grab the {from_date:day} to the {to_date:day_of_month} for {album_name}
  tag {pictured} then forward to {recipient}
  {from_date:year} through {to_date:year}, just the ones of {pictured}
  Kindly share with {recipient} the snaps where {pictured} is there.
  before {to_date} but after {from_date}, at the {place}
  let {recipient} see the {photo_count} best of {pictured}
  any photos of {pictured}?
  invite {recipient} to {album_name}
  everything since {from_date} goes in {album_name}
  archive whatever's older than {to_date}
  find {pictured} dancing in the {place}
  {recipient} still hasn't got the link, resend it
  from {from_date:month} on, pick {photo_count} good ones
  rename {~album_name} to {album_name}
  that's {pictured} in the picture, not {~first_name}
  don't send to {~first_name}, send to {recipient}
  {photo_count} photos instead of {~number}
  not the {~place} ones, the {place} ones
  start from {from_date} rather than {~past_date}
  wrong album, I meant {album_name} and not {~album_name}
  {~first_name} took these of {pictured}
  I've got {~number} pictures, whittle them down to {photo_count}
  {recipient} lives in {~country} now so share it with them
  I already have {~album_name}, so name this one {album_name}
  got this phone {~past_date}, find the shots from the {place}
  {pictured} turns {~age} soon, make a montage of them
  {pictured} {place} pics
  new album {album_name}
  {from_date} - {to_date}, {photo_count} photos
  share {album_name} {recipient}
  What a day that was. Take all the {place} pictures and call it {album_name}.
  I'm making a present. I need {photo_count} photos of {pictured}. Title it {album_name}.
  These are all over the place. Move them into {album_name}. Then tell {recipient} to have a look.
  We were at the {place} for ages. There must be something good of {pictured}.
  The rest are blurry. Stop at {to_date} and keep {photo_count} of them.
  {album_name} would be a sweet name for it
empty: |
  how much storage is left
  I've got {~number} duplicates apparently
  {~first_name} says the app is free
  are albums private by default?
  backup failed {~past_date}
  don't share anything with {~first_name}
  is a photo book really {~money}
  my camera is from {~year}
  can you get rid of red eye
  I'll think of a title later
  do you ship prints to {~country}
  why is it stuck at {~percent}
  turn off face recognition
  what's that blurry background effect called
