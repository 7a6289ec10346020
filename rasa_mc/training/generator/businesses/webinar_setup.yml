slots:
  title:
    values: Intro to Kubernetes | Tax Tips for Freelancers | Spring Product Launch | Leading Remote Teams | GDPR Basics | Sleep and Stress | Investor Update | Selling on Social | Grant Writing 101 | Future of Farming | Ask Me Anything | Safer Workplaces
    questions: |
      What is the webinar called?
      What title should the session have?
      Title
      Enter the event name.
      Name under which the webinar is advertised
      What goes in big letters on the invite?
      How will it be billed?
      Headline?
    phrases: |
      called {}
      titled {}
      {} is the name
      for our {} session
      advertised as {}
    replies: |
      let's go with {}
      {}, working title
  host:
    maker: full_name
    questions: |
      Who is hosting?
      Who will moderate the session?
      Host
      Name the moderator.
      Person by whom the event is chaired
      Who does the welcomes and keeps order?
      Who's in charge of the mute button?
      MC?
    phrases: |
      hosted by {}
      {} is moderating
      with {} in the chair
      {} will field the questions
      introductions by {}
    replies: |
      {} runs these
      give the controls to {}
  speaker:
    maker: full_name
    questions: |
      Who is the guest speaker?
      Who will be presenting?
      Speaker
      Name the presenter.
      Person by whom the talk is given
      Who are people tuning in to hear?
      Whose slides will be on screen?
      Featured expert?
    phrases: |
      presented by {}
      {} is speaking
      featuring {}
      {} gives the talk
      with a keynote from {}
    replies: |
      we've booked {}
      {} has agreed to do it
  event_date:
    maker: date
    questions: |
      When is the webinar?
      On what date do you go live?
      Event date
      Give the day of the broadcast.
      Date on which the session takes place
      When do the cameras roll?
      What should viewers circle in their diaries?
      Air date?
    phrases: |
      going live {}
      it's happening {}
      {} is the big day
      scheduled for {}
      streaming {}
    replies: |
      we're on {}
      {} if the slot's free
  registration_deadline:
    maker: date
    questions: |
      When does registration close?
      By what date must people sign up?
      Registration deadline
      Give the last day for sign-ups.
      Date after which no more registrations are taken
      When is it too late to grab a seat?
      When do we take the form down?
      RSVP by?
    phrases: |
      sign-ups close {}
      register by {}
      {} is the booking cut-off
      taking names until {}
      no new registrants after {}
    replies: |
      close it {}
      {}, no exceptions
  capacity:
    maker: number
    questions: |
      How many attendees should we allow?
      What is the attendee limit?
      Capacity
      Set the maximum audience.
      Largest number of people who may join
      At what point is the house full?
      How big a crowd can you handle?
      Seats?
    phrases: |
      for up to {} people
      capped at {}
      {} seats
      room for {} viewers
      waitlist after {}
    replies: |
      {} max
      allow {}
  interactive_feature:
    values: live polls | Q&A | breakout rooms | chat | whiteboard | hand raising | quizzes | emoji reactions | word cloud | exit survey | screen annotation | question upvoting
    many: true
    questions: |
      Which interactive features do you want?
      What audience tools should be enabled?
      Features
      List the engagement options to turn on.
      Tools through which attendees participate
      How will people join in?
      What'll stop them dozing off?
      Extras?
    phrases: |
      enable {}
      with {} switched on
      {} should be available
      we'll be using {}
      include {}
    replies: |
      just {}
      {} worked well before
openers: |
  I want to schedule a webinar
  setting up an online event
  Could you help with our virtual seminar?
  need a registration page and a stream
  first time running one of these
messages: |
  Create {title} for {event_date} with {capacity} seats.
  {host} hosts, {speaker} presents
  {speaker} will be interviewed by {host}
  Live {event_date}, registration shuts {registration_deadline}.
  people have till {registration_deadline} to sign up for the {event_date} broadcast
  Please turn on {interactive_feature} for {title}.
  {~full_name} has pulled out and {speaker} is giving the lecture instead
  we only had {~number} last time but allow {capacity}
  rehearsal is {~date}, the real thing is {event_date}
  Why can't {host} start the room? That's our moderator!
  We are honoured to have {speaker} deliver {title}, and expect to need {capacity} places.
  disable {~interactive_feature} but leave {interactive_feature} running
  i like make webinar {event_date}, the teacher is {speaker}
  keep the form open through {registration_deadline}
  rename {~title} to {title}
  {title} | chair {host} | cap {capacity}
  Will {interactive_feature} cope with {capacity} attendees? We need both.
  the name is {title=So You Want to Keep Bees?}
  push the show back from {~date} to {event_date}, RSVPs still end {registration_deadline}
  {~full_name} does our invoices and won't attend. Make {host} the host.
  i'd like viewers to {interactive_feature=vote on things}
  Book {speaker} as presenter for {event_date}.
  stop bookings at {capacity} or on {registration_deadline}, whichever comes first
  so {host} says hello then hands over to {speaker} for the main bit and we finish with {interactive_feature}
  Tickets are {~money} each and the event is named {title}.
  your page has the wrong closing date for registration, it's {registration_deadline}
empty: |
  will it be recorded automatically
  {~full_name} recommended your platform
  our newsletter has {~number} readers
  I paid your invoice {~past_date}
  we won't be needing {~interactive_feature}
  do attendees have to install anything
  my microphone echoes
  I watched a rival's {~title} and fell asleep
