slots:
  offence:
    values: burglary | theft | vandalism | mugging | fraud | harassment | hit and run | break-in | shoplifting | pickpocketing | criminal damage | assault
    questions: |
      What are you reporting?
      Offence type
      What kind of crime was it?
      State the nature of the incident.
      What does the complainant allege?
      Incident?
      In a word or two, can you tell me what happened?
    phrases: |
      reporting a case of {}
      it was {}
      about [a|the] {}
      I'm a victim of {}
    replies: |
      {}, I suppose
      I'd call it {}
  stolen:
    values: wallet | laptop | bicycle | phone | handbag | gold chain | toolbox | watch | passport | camera | scooter | TV | sat nav
    many: true
    questions: |
      What was taken?
      Stolen property
      What's missing?
      List what the thief got.
      Which belongings did the victim lose?
      Items stolen?
      Please tell me what they made off with.
    phrases: |
      they [took|nicked] my {}
      my {} got stolen
      the {} can't be found since
      made off with the {}
    replies: |
      my {}, that's all
      they got the {}
  damaged:
    values: back door | window | windscreen | gate | padlock | wing mirror | fence | mailbox | TV | shutter | camera | scooter
    many: true
    questions: |
      What was damaged?
      Damage
      Did they break anything?
      List what got wrecked.
      Which property needs repair?
      Broken items?
      Please tell me what was smashed or forced.
    phrases: |
      they [smashed|broke] the {}
      the {} got wrecked
      with damage to my {}
      leaving the {} in pieces
    replies: |
      the {} mainly
      they ruined the {}
  last_fine:
    maker: time
    questions: |
      When was everything last in order?
      Last seen safe
      What time did you leave it?
      Give the earliest it could have happened.
      When did the owner last see it intact?
      Start of time window?
      At what time were you last sure nothing was wrong?
    phrases: |
      all was fine at {}
      I [left|locked up] at {}
      last seen safe at {}
      it happened after {}
    replies: |
      around {}
      I left at {}
  discovered:
    maker: time
    questions: |
      What time did you discover it?
      Time found
      When did you notice something was wrong?
      Give the latest it could have happened.
      When did the owner become aware?
      End of time window?
      At what time did you come upon the scene?
    phrases: |
      [noticed|discovered] at {}
      I found out at {}
      came back to it at {}
      realised at {}
    replies: |
      not until {}
      {} or just after
  place:
    maker: street
    questions: |
      Where did it happen?
      Location
      Which street was this on?
      Give the scene of the crime.
      Where did the offence occur?
      Whereabouts?
      Can you tell me the road where it took place?
    phrases: |
      it happened on {}
      [halfway|somewhere] along {}
      the scene is {}
      outside the shops on {}
    replies: |
      on {}
      top end of {}
  clothing:
    values: black hoodie | grey tracksuit | hi-vis vest | red cap | denim jacket | balaclava | green parka | motorbike helmet | white T-shirt | long coat | blue overall | puffer jacket
    questions: |
      What was the suspect wearing?
      Suspect's clothing
      How were they dressed?
      Describe the offender's outfit.
      What clothes did the witness see?
      Wearing what?
      Do you remember anything the person had on?
    phrases: |
      the suspect wore a {}
      by [a man|someone] in a {}
      he had a {} on
      CCTV shows a {}
    replies: |
      a {} I think
      all I saw was a {}
openers: |
  I need to report a crime
  not an emergency but I want it logged
  I need a reference for my insurer
  want to lodge an FIR
  can I file a police report here
messages: |
  they forced the {damaged} and took my {stolen}
  {stolen} gone, {damaged} smashed
  left at {last_fine}, back at {discovered} and the place was trashed
  spotted it at {discovered}, and I know it was ok at {last_fine}
  some time between {last_fine} and {discovered} on {place}
  to get at the {stolen} he stole, he kicked in the {damaged}
  {discovered} is when I noticed, {last_fine} is when I'd parked
  nothing taken but the {damaged} will need replacing
  someone in a {clothing} ran off with my {stolen}
  woke at {discovered} to find the mess
  I definitely still had it at {last_fine}
  found the {~stolen}, it's only the {stolen} they got
  it was on {place}, not {~street}
  he wore a {clothing}, I was wrong about the {~clothing}
  log it as {offence} rather than {~offence}
  the {~damaged} survived, the {damaged} didn't
  I live on {~street} but the {offence} was on {place}
  I was in a {~clothing} and the thief had a {clothing}
  rang you at {~time} having discovered it at {discovered}
  {offence}, {place}, {stolen} taken
  suspect {clothing}, heading off from the scene on {place}
  I'm still shaking. There's been a {offence} on {place}. The guy had a {clothing}.
  Third time this year! They've wrecked my {damaged} again. Will anyone actually come out?
  my {stolen=late mother's ring} has been stolen
  who do I talk to about {offence}? it's happened to me
  {place} is where my {stolen} got snatched
empty: |
  is the front desk open till {~time}?
  is the station on {~street}
  will I have to go to court
  my excess is {~money}
  luckily my {~stolen} was safe
  can I stay anonymous
  is officer {~last_name} on duty
  any leaflets on preventing {~offence}
