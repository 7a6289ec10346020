slots:
  noise:
    values: loud music | barking | drilling | shouting | drumming | car alarm | engine revving | karaoke | hammering | fan hum | crowing | fireworks
    many: true
    questions: |
      What kind of noise is it?
      What can you hear?
      Noise type
      Describe the sound.
      Nature of the disturbance complained of
      What's keeping you awake?
      What would our officer pick up on a recording?
      Nuisance
    phrases: |
      constant {}
      I'm sick of the {}
      the {} is unbearable
      all we hear is {}
      complaining about {}
    replies: |
      {} mainly
      endless {}
  source_address:
    maker: address
    questions: |
      Where is the noise coming from?
      Which property is responsible?
      Noise source
      Give the address you are complaining about.
      Premises at which the disturbance originates
      Whose door should we knock on?
      Where do we send the warning?
      Offending address
    phrases: |
      coming from {}
      the people at {} are doing it
      {} is the culprit
      I'm reporting {}
      I traced it to {}
    replies: |
      that lot at {}
      {}, you can't miss it
  home_address:
    maker: address
    questions: |
      Where do you live?
      What is your own address?
      Your address
      Give the address that is affected.
      Premises at which the complainant resides
      Where should we install the monitor?
      Where are you when it bothers you?
      Complainant's home
    phrases: |
      I live at {}
      we're at {}
      {} is my place
      I can hear it from my home at {}
      writing from {}
    replies: |
      I'm at {}
      {}, but keep that private
  start_time:
    maker: time
    questions: |
      What time does the noise start?
      When does it begin?
      Starts at
      Log the time you first hear it.
      Time at which the disturbance commences
      When is the peace broken?
      Up to what point is everything calm?
      Onset
    phrases: |
      it starts at {}
      from {} onwards
      {} is when it kicks off
      they fire it up at {}
      beginning around {}
    replies: |
      {} like clockwork
      as early as {}
  end_time:
    maker: time
    questions: |
      What time does the noise stop?
      When does it end?
      Stops at
      Log the time you last hear it.
      Time at which the disturbance ceases
      When is the peace restored?
      At what point can you finally nod off?
      Finish
    phrases: |
      it goes on until {}
      doesn't stop till {}
      {} is when it dies down
      they pack it in at {}
      no let-up before {}
    replies: |
      {} if we're lucky
      as late as {}
  how_often:
    maker: frequency
    questions: |
      How often does it happen?
      How frequent is the noise?
      Frequency
      Tell us how regularly it occurs.
      Rate at which the disturbance recurs
      Is there a pattern to it?
      How much of a habit has this become?
      Recurrence
    phrases: |
      it happens {}
      they do it {}
      {} without fail
      we get this {}
      it comes back {}
    replies: |
      pretty much {}
      {} at least
  premises_type:
    values: pub | building site | nightclub | student house | factory | gym | holiday let | takeaway | kennels | church hall | car wash | upstairs flat
    questions: |
      What type of premises is making the noise?
      What sort of place is it coming out of?
      Premises type
      Classify the offending property.
      Use to which the noisy building is put
      Are we dealing with a dwelling or a business, and which?
      What kind of establishment is at fault?
      Property category
    phrases: |
      it's a {}
      from the {} opposite
      the {} is to blame
      that wretched {}
      made by the {} nearby
    replies: |
      some sort of {}
      a {}, newly opened
openers: |
  I want to make a noise complaint
  my neighbours are driving me mad
  Is this environmental health?
  can't sleep, who do I report this to
  Please do something about the racket
messages: |
  There is {noise} from {source_address} {how_often}.
  {noise}, {start_time} to {end_time}, {premises_type}
  I live at {home_address} and the {premises_type} is very noisy.
  The {noise} starts at {start_time} {how_often}.
  we at {home_address} are being deafened by {source_address}
  {source_address} is so loud that my windows rattle over at {home_address}
  Your warning letter went to {home_address}, which is MY house. The offenders are at {source_address}.
  it was {end_time} before they shut up, having been at it since {start_time}
  between {start_time} and {end_time} you can't hear yourself think
  Is a {premises_type} allowed to carry on until {end_time}? Ours does.
  I get up for work at {~time} and the {noise} lasts till {end_time}
  their licence says {~time} but it never finishes before {end_time}
  used to be {~frequency}, now it's {how_often}
  I can live with the {~noise}, it's the {noise} I can't stand
  I gave the wrong house, {~address} is innocent, it's {source_address}
  neighbour is do {noise} {how_often}, my baby no can sleep
  {noise} AGAIN. since {start_time}. send someone
  please post diary sheets to me at {home_address}
  I am not one to complain, but the {premises_type} at {source_address} has become quite intolerable.
  so the {premises_type} changed hands and now its {noise} {how_often} and nobody answers the door
  everyone blames the {~premises_type} but really it's the {premises_type}
  a {noise=low droning sound}, {how_often=most nights}
  they begin at {start_time=dawn} and don't quit till {end_time=well past midnight}
  will {source_address} find out who reported them?
  case {~code} update, still happening {how_often}
  After {~duration} of putting up with {noise} I have had enough
empty: |
  can I stay anonymous
  your officer rang me at {~time}
  no {~noise} at all, which is nice
  I used to live at {~address} and it was lovely
  what's the legal decibel limit
  bins are emptied {~frequency}, no issue there
  the {~premises_type} has been no trouble
  I've tried earplugs
