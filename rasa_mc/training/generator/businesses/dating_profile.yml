slots:
  display_name:
    maker: first_name
    questions: |
      What name should your profile show?
      Display name
      What do you go by?
      Tell me your first name.
      What should matches call you?
      How would you like to be introduced?
      Your name?
    phrases: |
      show my name as {}
      I go by {}
      under the name {}
      I'm {} by the way
    replies: |
      everyone calls me {}
      just {}
  match:
    maker: first_name
    questions: |
      Which match do you mean?
      Match's name
      Who do you want to contact?
      Name the other person.
      Who caught your eye?
      Whom shall I send it to?
      Who's the match?
    phrases: |
      and send {} a like
      say hi to {}
      for my match {}
      let {} see it
    replies: |
      the one called {}
      {}, obviously
  headline:
    values: Here for the snacks | Dog person | New in town | Ask me anything | hopeless romantic | Tea before talk | Partner in crime | Always outdoors | bad at bios | Swipe for puns | Second time lucky | Will cook
    questions: |
      What should your headline say?
      Tagline
      Give me a line for the top of your profile.
      What's your one-liner?
      Which words should go under your photo?
      How does the bio open?
      Profile heading?
    phrases: |
      with the headline {}
      tagline {}
      my bio should read {}
      put {} under my photo
    replies: |
      write {}
      {} sounds like me
  own_age:
    values: 24 | 27 | 29 | thirty | 33 | 36 | 38 | forty | 44 | 47 | 52 | 58 | 63 | 71
    questions: |
      How old are you?
      Your age
      What age should your profile show?
      State your age.
      May I ask your own age?
      How old is the member?
      Age to display?
    phrases: |
      I'm {}
      list my age as {}
      I just turned {}
      as a {} year old
    replies: |
      {} last birthday
      I am {}
  min_age:
    values: 21 | 23 | 25 | 26 | 28 | thirty | 30 | 32 | 35 | 37 | forty | 42
    questions: |
      What's the youngest you'd date?
      Minimum age
      Matches from what age?
      Set the lower age limit.
      How young may they be?
      Where should the age range start?
      No younger than?
    phrases: |
      nobody under {}
      matches at least {}
      minimum age {}
      {} and up
    replies: |
      {} at the youngest
      start at {}
  max_age:
    values: 42 | 44 | 45 | 48 | fifty | 50 | 53 | 55 | sixty | 62 | 65 | 70
    questions: |
      What's the oldest you'd date?
      Maximum age
      Matches up to what age?
      Set the upper age limit.
      How old may they be?
      Where should the age range end?
      No older than?
    phrases: |
      nobody over {}
      matches up to {}
      maximum age {}
      {} or younger
    replies: |
      {} tops
      cut off at {}
  interests:
    values: hiking | live music | baking | board games | salsa | cricket | travel | old films | climbing | poetry | wild swimming | gardening | karaoke
    many: true
    questions: |
      What are you into?
      Interests
      Which hobbies should I list?
      Tell me what you do for fun.
      How do you like to spend your free time?
      Which pastimes go on the profile?
      Hobbies?
    phrases: |
      I'm into {}
      list {} as hobbies
      add {} to my interests
      mention I love {}
    replies: |
      mostly {}
      can't get enough of {}
openers: |
  Update my profile
  set me up an account
  change my preferences
  spruce up my bio
  find me some matches
messages: |
  show me people between {min_age} and {max_age}
  no older than {max_age}, no younger than {min_age}
  I'm {own_age}, find me someone {min_age} to {max_age}
  tell {match} that I'm {display_name}
  {display_name} here, send {match} a wave
  {max_age} is my ceiling and {min_age} my floor
  hide anyone over {max_age}, I'm only {own_age}
  Message {match} for me. Say I like {interests}. Sign it {display_name}.
  {min_age} plus please, being {own_age} myself
  filter out the under {min_age}s
  cap the age at {max_age}
  [unmatch|superlike|message] {match}
  put me down as {display_name}
  it says {~own_age} but I'm {own_age}, fix it
  swap my tagline from {~headline} to {headline}
  remove {~interests} and add {interests}
  I meant to like {match}, not {~first_name}
  my friend {~first_name} says my headline should be {headline}, do it
  my ex was {~own_age}, set the max to {max_age}
  been single {~duration}, put that I enjoy {interests}
  {display_name}, {own_age}, {interests}
  ages {min_age}-{max_age}
  Nobody's replying. Make the top line {headline} and mention {interests}.
  First time on here. Myself {display_name}, aged {own_age}. Kindly create the profile.
  can my bio just say {headline}?
  {headline} is my new tagline
empty: |
  who can see my photos?
  my sister {~first_name} got married through this
  no likes for {~duration}
  pause my account
  is premium still {~money}
  my dog is {~count}, can he be in the picture
  hide my age
  what makes a good headline
