slots:
  device:
    values: lights | thermostat | ceiling fan | heater | air conditioner | blinds | floor lamp | speaker | radiator | dehumidifier | smart plug | air purifier | TV | robot vacuum | fairy lights | underfloor heating | camera | electric blanket | extractor fan | LED strip
    questions: |
      Which device?
      What do you want to control?
      Name the appliance.
      Device
      What should I switch on or off?
      Which piece of equipment is the command for?
      Could you tell me which gadget you mean?
      What is the user adjusting?
    phrases: |
      for the {}
      using the {}
      I mean the {}
      it should control the {}
      device is the {}
    replies: |
      just the {}
      the {} obviously
      that new {} we got
  room:
    values: kitchen | living room | master bedroom | hallway | garage | nursery | study | basement | upstairs bathroom | porch | conservatory | guest room | attic | dining room | utility room | den | landing | back garden | pooja room | home office | lounge | shed
    questions: |
      Which room?
      Where in the house?
      Room
      Tell me where the device is.
      In what part of your home should this happen?
      Which area does it apply to?
      Whereabouts?
      What zone is the user referring to?
    phrases: |
      in the {}
      {} only
      [out|up|down] in the {}
      the room is the {}
      covering the {}
    replies: |
      I'm in the {}
      the one in the {}
      do the {}
  on_time:
    maker: time
    questions: |
      When should it come on?
      Switch-on time?
      What time does it start?
      Set the start time.
      At what hour would you like it powered up?
      On at
      When does the schedule begin?
      From what time should it run?
    phrases: |
      [coming|switching] on at {}
      starting at {}
      from {}
      power up at {}
      {} start
    replies: |
      have it going by {}
      {}, before we wake
      fire it up at {}
  off_time:
    maker: time
    questions: |
      When should it go off?
      Switch-off time?
      Until what time?
      Set the stop time.
      At what point would you like it shut down?
      Off at
      When does the schedule end?
      How late should it keep running?
    phrases: |
      [going|switching] off at {}
      [until|till] {}
      stopping at {}
      shut it down at {}
      {} finish
    replies: |
      kill it at {}
      {} is late enough
      leave it till {}
  routine_name:
    values: Movie Night | good morning | Bedtime | away mode | Dinner Party | cosy | Wind Down | leaving the house | Focus | rise and shine | Date Night | eco | Baby Is Sleeping | welcome home | Disco | reading light | Lazy Sunday | all quiet | Workout | school mornings | Lockdown | midnight snack | Guests Are Here | chill | Winter Warmer | time to get up | Spooky | power saver | Golden Hour | nap | Dog Home Alone | game on | Sunrise | keep the burglars away | Deep Clean
    questions: |
      What shall I call the routine?
      Scene name?
      Give this automation a label.
      Which routine do you mean?
      Under what name would you like these settings saved?
      Name
      What is the preset called?
      How does the user want the scene titled?
    phrases: |
      [called|named] {}
      [label|call] it {}
      saved as {}
      as part of my {} routine
      under the name "{}"
    replies: |
      save it as {}
      let's go with {}
      {} sounds good
  level:
    maker: percent
    questions: |
      What level?
      How bright or strong should it be?
      Percentage
      Give me the intensity.
      How high would you like it set?
      Brightness or power?
      What setting does the user want?
      How far up should it go?
    phrases: |
      at {}
      [dimmed|turned down] to {}
      on {} power
      level {}
      cranked up to {}
    replies: |
      about {}
      {} is plenty
      try {}
  notify_person:
    maker: first_name
    questions: |
      Who should I notify?
      Alert whom?
      Who gets the message when it runs?
      Name someone to tell.
      Which household member would you like informed?
      Notification recipient
      Whose phone should I ping?
      Who needs to know?
    phrases: |
      and [tell|text|ping] {}
      let {} know
      with an alert to {}
      {} should get a notification
      keep {} posted
    replies: |
      send it to {}
      only {}
      {} will be home, so them
openers: |
  set up a routine
  make a new scene
  can you automate something for me
  I want a schedule
  hey house, change a setting
  please program a timer
  add an automation
  sort the house out would you
messages: |
  [turn|switch] [on|off] the {device} in the {room}
  {room} {device} on at {on_time} and off at {off_time}
  run the {device} from {on_time:hour} to {off_time}
  I want it off by {off_time}, having come on at {on_time}
  keep the {room} warm between {on_time:hour} and {off_time}
  {on_time} on, {off_time} off, and call that {routine_name}
  shut the {device} down at {off_time} and bring it back at {on_time}
  could {routine_name} start at {on_time} and finish at {off_time}?
  {off_time} is when it stops, {on_time} is when it starts
  Please on the {device} at {on_time} and off it at {off_time}.
  light up the {room} at {on_time} till {off_time}
  hold it at {level} until {off_time}, beginning {on_time}
  everything dark at {off_time} then on again at {on_time} thanks
  create a scene named {routine_name} that goes {on_time} to {off_time}
  wake the {device} at {on_time}, sleep it at {off_time}, tell {notify_person}
  start the {device} at {on_time}
  cut the power to the {room} at {off_time}
  don't let the {device} run past {off_time}
  {on_time} is when I get in so have things on then
  [activate|run|trigger] {routine_name} at {on_time}
  leave it going until {off_time} and text {notify_person} after
  end {routine_name} at {off_time}
  not the {~room}, the {room}!
  change the start from {~time} to {on_time}
  {level} instead of {~percent}, it's giving me a headache
  rename the {~routine_name} scene to {routine_name}
  I said {device}, why did you do the {~device}
  alert {notify_person}, not {~first_name}
  {~time} is too early to switch off, make it {off_time}
  {~first_name} is asleep so dim the {device} to {level}
  I'm stuck in {~city}, let {notify_person} know if the alarm trips
  my phone's on {~percent} so quickly turn off the {device}
  the {~room} is fine but the {room} needs cooling
  we paid {~money} for that {device}, so switch it on
  guests come at {~time}, save this look as {routine_name}
  {room} {device} {level}
  {device} off {off_time}
  new scene {routine_name} notify {notify_person}
  {routine_name} mode please
  This is perfect. Remember how the {room} is right now and label it {routine_name}.
  We're going away for a bit. If the {device} does anything odd, message {notify_person}.
  Too much! Take the {device} down to {level}. Thank you.
  I'd like a routine called {routine_name}. It should put the {device} at {level} in the {room}.
  Did I leave the {device} on? Check the {room} for me.
  ping {notify_person} whenever someone opens the {room} door
empty: |
  are you listening all the time?
  we moved in in {~year}
  the hub cost me {~money}
  what's the difference between a scene and a routine
  {~first_name} installed all this, I've no idea how it works
  there was a power cut at {~time}
  my bill went up {~percent}
  leave the {~device} alone
  can you speak {~language}
  how many rooms can I add
  wifi dropped out {~past_date}
  never mind, I'll use the switch
  no need to tell {~first_name}
  what's that blinking ring called
