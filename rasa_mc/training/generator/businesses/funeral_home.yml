slots:
  deceased:
    maker: full_name
    questions: |
      Who has died?
      Name of the deceased
      May I ask your loved one's name?
      Tell us whose funeral this is.
      Whom are we taking into our care?
      The late?
      What name should go on the nameplate?
    phrases: |
      for the late {}
      {} has [died|passed away]
      we've lost {}
      in memory of {}
    replies: |
      his name was {}
      my mum, {}
  officiant:
    maker: full_name
    questions: |
      Who will lead the service?
      Officiant
      Do you have a minister or celebrant in mind?
      Name the person conducting.
      Who does the family want to preside?
      Celebrant?
      Whom shall we ask to take the ceremony?
    phrases: |
      led by {}
      {} will [officiate|preside]
      the celebrant is {}
      with {} taking the service
    replies: |
      we'd like {}
      {} from our church
  died_on:
    maker: past_date
    questions: |
      When did they pass away?
      Date of death
      When did the death occur?
      Give the date on the medical certificate.
      On what day did the person die?
      Died when?
      I'm sorry to ask, but when did you lose them?
    phrases: |
      [she|he] died on {}
      passed away {}
      date of death {}
      the death was on {}
    replies: |
      {}, in her sleep
      it was on {}
  service_date:
    maker: date
    questions: |
      When would you like the funeral?
      Service date
      Which day should the ceremony be held?
      Choose a day for the farewell.
      When is the committal?
      Funeral day?
      What date would suit the family to gather?
    phrases: |
      funeral on {}
      the [service|cremation] to be {}
      to be buried on {}
      holding it {}
    replies: |
      {} if the chapel's free
      everyone can make {}
  coffin:
    values: oak | wicker | cardboard | pine | mahogany | bamboo | willow | brushed steel | walnut veneer | seagrass | wool | cherry wood
    questions: |
      Which coffin would you like?
      Casket material
      What should the coffin be made of?
      Select a finish.
      Which casket has the family chosen?
      Coffin?
      Have you had a chance to decide on the type of casket?
    phrases: |
      in a {} [coffin|casket]
      coffin in {}
      {} for the casket
      casket made of {}
    replies: |
      plain {}
      the {} one
  entry_music:
    values: Abide With Me | Nimrod | Ave Maria | Amazing Grace | Clair de Lune | Moon River | Danny Boy | My Way | Jerusalem | Over the Rainbow | Imagine | Wonderful World
    questions: |
      What should play as we enter?
      Entrance music
      Which piece opens the service?
      Name the processional.
      What do mourners walk in to?
      First song?
      Which music would you like as the coffin is carried in?
    phrases: |
      walking in to {}
      {} [to open|at the start]
      entrance music {}
      beginning with {}
    replies: |
      {}, she loved it
      we thought {}
  exit_music:
    values: My Way | Over the Rainbow | Time to Say Goodbye | We'll Meet Again | Imagine | Hallelujah | Moon River | Nimrod | Waterloo Sunset | Amazing Grace | Angels | Danny Boy
    questions: |
      What should play as we leave?
      Closing music
      Which piece ends the service?
      Name the recessional.
      What do mourners walk out to?
      Last song?
      Which music would you like as the curtains close?
    phrases: |
      leaving to {}
      {} [to finish|at the end]
      exit music {}
      closing with {}
    replies: |
      it has to be {}
      {}, his favourite
openers: |
  I need to arrange a funeral
  we've had a death in the family
  not sure where to start with all this
  the hospice gave me your number
  Please help with last rites arrangements
messages: |
  {deceased} died on {died_on} and we'd like the funeral {service_date}
  could the service be {service_date}? we lost him {died_on}
  in to {entry_music}, out to {exit_music}
  save {exit_music} for last and start with {entry_music}
  {officiant} has agreed to conduct the service for {deceased}
  it's the funeral of {deceased}, with {officiant} presiding
  {entry_music} as she's carried in and {exit_music} when the curtains close
  Nan slipped away {died_on}
  he wanted everyone to leave humming {exit_music}
  is it alright if {officiant} leads it?
  {entry_music} while people take their seats [please|I think]
  not {~coffin}, she'd have wanted {coffin}
  move the service from {~service_date} to {service_date}
  {~officiant} is away so {officiant} will officiate
  end on {exit_music} instead of {~exit_music}
  the notice says he died {~past_date} but it was {died_on}
  I'm {~full_name}, ringing about my late brother {deceased}
  my cousin lands {~date}, so the burial should be {service_date}
  Dad's was {~coffin} but for Mum we'd like {coffin}
  {deceased}, d. {died_on}, {coffin}
  cremation {service_date}, celebrant {officiant}
  My husband {deceased} passed on {died_on}. He was {~age}. I don't know what happens next.
  We've talked it over. A {coffin} coffin, nothing showy. And {entry_music} to begin.
  how much is the {coffin} casket? that's our choice
  something like {coffin=painted plywood} for the coffin
  {deceased} is at the hospital mortuary, can you collect her
empty: |
  is the deposit {~money}?
  we'll need {~count} copies of the certificate
  can ashes be split
  {~full_name} in your office was so kind
  please, anything but {~exit_music}
  I'll drop the clothes in {~date}
  do you do headstones
  have you been here since {~year}
