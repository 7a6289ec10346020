slots:
  booker:
    maker: full_name
    questions: |
      Who booked the ride?
      Name on the booking?
      What name is it under in the diary?
      Give the booker's name.
      Could I take the name of the person making the reservation?
      Who is the account holder?
      Booked by
    phrases: |
      it's in the diary under {}
      booked by {}
      this is {} writing
      reservation name {}
    replies: |
      you'll find it under {}
      I booked as {}
  rider:
    maker: first_name
    questions: |
      Who will be riding?
      Rider's first name?
      What is the child in the saddle called?
      Name the rider.
      Please tell me who the lesson is for.
      Who is the pupil?
      Rider
    phrases: |
      the rider is {}
      it's for my [daughter|son] {}
      {} will be riding
      lesson is for {}
    replies: |
      my youngest, {}
      {} is the one riding
  horse:
    values: Biscuit | Star | Merlin | Bramble | Toffee | Big Red | Dolly | Captain | Misty | Jasper | Pepper | Blue Moon | Murphy | Rosie
    questions: |
      Which horse would you like?
      Horse's name?
      Is there a favourite pony?
      Name the mount you want.
      Which of our horses shall we tack up for you?
      Which horse is requested?
      Preferred mount
    phrases: |
      riding {} if possible
      on the pony called {}
      please tack up {}
      {} is the horse we want
    replies: |
      has to be {}
      {} if not lame
  weight:
    maker: weight
    questions: |
      How much does the rider weigh?
      Rider weight?
      What weight will the horse carry?
      Enter the rider's weight.
      So we can match a horse, may I ask your weight?
      How heavy is the rider?
      Weight in riding kit
    phrases: |
      rider weighs {}
      weight is {}
      about {} in boots
      {} on the scales
    replies: |
      roughly {}
      {} last I checked
  activity:
    values: beach ride | woodland hack | private lesson | group lesson | dressage lesson | jumping clinic | pub ride | lunge lesson | pony day | sunset trek | polework session | lead rein walk
    questions: |
      What sort of ride do you want?
      Ride type?
      Lesson, hack or something else?
      Choose an activity.
      Which of our sessions are you interested in?
      What is the customer booking?
      Session
    phrases: |
      for a {}
      we'd like the {}
      make it a {}
      doing the {}
    replies: |
      the {} sounds nice
      just a {}
  start:
    maker: time
    questions: |
      What time do you want to set off?
      Start time?
      When should the ride begin?
      Give a starting time.
      At what time would you like to mount up?
      When does the rider head out?
      Ride begins
    phrases: |
      starting at {}
      setting off at {}
      in the saddle by {}
      from {}
    replies: |
      we can start at {}
      {} suits
  finish:
    maker: time
    questions: |
      When must you be back at the yard?
      Finish time?
      What time should the ride end?
      Give a return time.
      By what time do you need to be finished?
      When does the rider get back?
      Ride ends
    phrases: |
      back by {}
      finishing at {}
      until {}
      off the horse by {}
    replies: |
      no later than {}
      we must leave by {}
openers: |
  I'd like to book some riding
  hi is this the stables
  Quick one about our ride
  got any ponies free?
  We want to try horseback riding
messages: |
  can {rider} have {horse} [again|this time]?
  {horse} would be perfect for {rider}, who's a bit nervous
  {activity} from {start} to {finish} please
  we need to be done by {finish} so could we head out at {start}
  It's {booker}, I booked a {activity} for {rider} and forgot to give the weight. It's {weight}.
  {rider} is down for a {activity}, the booking's under mum, {booker}
  {start} out, {finish} back, {weight}
  our reservation says {booker} but the one riding is {rider}
  can you carry {weight}? I was hoping for {horse}
  is {horse} sound again
  anything that ends by {finish}?
  {rider} has been begging for a go
  push our booked start from {~start} to {start} - {booker}
  not {~horse}, he bucked. {horse} please
  {~rider} is poorly so {rider} will take the slot, booked in the name {booker}
  I'd like a {activity} rather than the {~activity}
  site says the limit is {~weight}, I'm {weight}
  your instructor {~first_name} thinks {rider} is ready for the {activity}
  school's out at {~time} so {start} is when we could begin
  {rider}, {activity}, pony {horse}
  Good morning. I reserved by phone and wish to confirm that we begin at {start}. Regards, {booker}
  look up {booker} and tell me if the {activity} is paid for
  my ex {booker} made the booking, I'm just driving {rider} over
  cancel whatever you have for {booker}, we've moved away
  do you do a {activity} in the rain
  {weight} rider, would {start} work for setting off
empty: |
  do you lend hats
  is the farrier still {~full_name}?
  a bale must weigh {~weight} surely
  I rang at {~time} and nobody answered
  can we bring carrots
  how do I amend a booking
  I last sat on a horse in {~year}
  say thanks to {~first_name} in the office
