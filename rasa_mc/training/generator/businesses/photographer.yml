slots:
  shoot_type:
    values: wedding | headshots | family portraits | newborn | engagement | graduation | product photos | maternity | christening | corporate event | bar mitzvah | pet portraits | real estate | fashion | sangeet | anniversary party
    questions: |
      What kind of shoot is it?
      Occasion?
      Tell me what I'll be photographing.
      Which type of session are you after?
      shoot category
      What does the client want pictures of?
      Lovely, and what are the photos for?
      What sort of job is this?
    phrases: |
      it's a {} shoot
      for our {}
      the job is {}
      {} session
      to cover the {}
    replies: |
      just some {} stuff
      it's for my sister's {}
      {}, quite relaxed
  shoot_date:
    maker: date
    questions: |
      When is the shoot?
      Session date?
      Give me the day you need a photographer.
      On what date will the pictures be taken?
      event date
      Which day should I block out in my diary?
      When's the big day?
      What date does the client want to be photographed?
    phrases: |
      shooting on {}
      the event is on {}
      taken on {}
      we need you there on {}
      {} is the day itself
    replies: |
      it's all happening {}
      we've set it for {}
      {}, weather permitting
  delivery_date:
    maker: date
    questions: |
      When do you need the finished photos?
      Delivery deadline?
      By what date must the edits be done?
      State when the gallery is due.
      images due
      How soon would you like the files in your hands?
      When does the client expect the final pictures?
      What's the last day I can send them over?
    phrases: |
      edits back by {}
      files delivered on {}
      the gallery's needed by {}
      {} is the deadline for the finals
      with prints ready for {}
    replies: |
      no later than {}
      they go to the printer {}
      {} if you can turn it round
  min_budget:
    maker: money
    questions: |
      What's the low end of your budget?
      Minimum spend?
      From what price should I show packages?
      Enter the bottom of your range.
      budget floor
      What's the least you expect to pay?
      Where does the client's price range start?
      Could you give me a lower figure?
    phrases: |
      spending at least {}
      packages from {} up
      nothing cheaper than {}
      {} minimum
      our range starts at {}
    replies: |
      start at {}
      {} or so at the low end
      I'd assume {} at least
  max_budget:
    maker: money
    questions: |
      What's the most you'd like to spend?
      Top budget?
      Name your upper limit.
      What price shouldn't I go over?
      budget cap
      How high can the client go?
      If you don't mind my asking, where does your range end?
      Maximum fee?
    phrases: |
      up to {}
      capped at {}
      {} at the most
      we can't go over {}
      for less than {}
    replies: |
      {} at a push
      we've saved {} and that's it
      please stay below {}
  location:
    values: botanical gardens | town hall | beach | studio | Central Park | old harbour | Grand Hotel | St Mary's Church | rooftop | vineyard | Lodhi Garden | golf club | university quad | bluebell woods | head office | Oakwood Barn
    questions: |
      Where will the shoot take place?
      Venue?
      Tell me where to meet you.
      What setting do you have in mind?
      location
      Where would you love to be photographed?
      Which place has the client chosen?
      Where am I bringing the cameras?
    phrases: |
      at the {}
      the venue is the {}
      on location at {}
      with the {} as backdrop
      meet us at the {}
    replies: |
      we were thinking the {}
      down at the {}
      {}, we have permission
  image_count:
    maker: number
    questions: |
      How many edited images do you want?
      Photo count?
      Specify the number of final pictures.
      About how many shots should I deliver?
      images required
      How many files does the client expect?
      What size of gallery are you hoping for?
      How many photos in all?
    phrases: |
      {} edited [photos|images]
      around {} shots
      a gallery of {}
      with {} retouched pictures
      we'd like {} pics
    replies: |
      {} would be plenty
      somewhere near {}
      {} good ones
openers: |
  I need a photographer
  love your portfolio, are you taking bookings
  can we get some pictures done
  enquiring about a shoot
  Please share your photography packages
  [hey|hello], want to hire you
  we'd like professional photos
  could you quote for a session
messages: |
  shoot on {shoot_date}, photos by {delivery_date}, can you?
  I need the edits for {delivery_date} so let's do it on {shoot_date}
  budget's between {min_budget} and {max_budget} for the {shoot_type}
  {max_budget} is our ceiling, {min_budget} our floor
  anything in the {min_budget} to {max_budget} bracket with {image_count} images
  if you photograph us on {shoot_date} will we have them by {delivery_date}
  no more than {max_budget}, though under {min_budget} I'd worry about quality
  {delivery_date} is when the album's due, {shoot_date} is the {shoot_type}
  Function is on {shoot_date} at {location}, soft copies required by {delivery_date}
  we figured {min_budget} at the low end and {max_budget} at the high
  come on the {shoot_date:day} and send the files by the {delivery_date:day_of_month}
  happy to pay from {min_budget} up to {max_budget} for {shoot_date}
  {image_count} finals due {delivery_date} from a {shoot_date} session
  at most {max_budget}, at least {min_budget}, somewhere like the {location}
  are you free on {shoot_date}
  any way to get our gallery by {delivery_date}?
  what would {max_budget} get me, that's all I have
  show me the premium stuff, {min_budget} and above
  the magazine wants {image_count} pictures on {delivery_date}
  {shoot_date} is our {shoot_type} and we've nobody booked!
  {shoot_type} for under {max_budget}, or am I dreaming
  rain's forecast for {~date}, shoot on {shoot_date} instead
  we've dropped the {~location}, it's the {location} now
  {image_count} photos rather than {~number}
  raise my limit from {~money} to {max_budget}
  it's not {~shoot_type}, it's {shoot_type}
  {~date} is too late for the files, I need them {delivery_date}
  scrap the {~location}, let's use the {location} on {shoot_date}
  expecting {~number} guests and we'd want {image_count} pictures
  the dress cost {~money} so photos have to be under {max_budget}
  you did my friend's {~shoot_type}, now I need {shoot_type}
  I fly in on {~date} and could pose on {shoot_date}
  parking's by the {~location} but we're shooting at the {location}
  I'll pay the deposit {~date}, is delivery by {delivery_date} ok
  {shoot_type}, {location}, {shoot_date}
  {min_budget} - {max_budget}
  {image_count} edits due {delivery_date}
  quote {shoot_type} {image_count} pics
  Our photographer just cancelled. It's on {shoot_date} at the {location}. Please say you can do it.
  I hate having my picture taken. Work insists on {shoot_type} though. They'll cover up to {max_budget}.
  It's a present for my gran. I'd need prints in hand by {delivery_date}. Would the {location} be too dark?
  You promised {image_count} images. Where are they? I want them by {delivery_date}.
  could we do it in {location=our back garden}
  have you ever shot at {location}? that's where we'll be
  is {image_count} too many to ask for from a {shoot_type} session
empty: |
  do we get the raw files
  wow, {~number} followers
  what should we wear?
  the {~location} shots on your site are gorgeous
  is the {~money} deposit refundable
  I'm away until {~date} so may be slow replying
  who owns the copyright
  we haven't picked a venue
  do you bring a second shooter
  my cousin paid {~money} and hated hers
  it's definitely not a {~shoot_type} thing
  I messaged you {~past_date} on Instagram
  can you edit out one person
  film or digital
