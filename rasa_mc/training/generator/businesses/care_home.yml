slots:
  resident:
    maker: full_name
    questions: |
      Who would be moving in?
      Resident's name
      What is your relative called?
      Name the person needing care.
      Who is the placement for?
      Prospective resident?
      May I have the full name of your loved one?
    phrases: |
      it's for my [mother|father|aunt] {}
      the resident would be {}
      {} needs the room
      on behalf of {}
    replies: |
      her name's {}
      that's my dad, {}
  kin:
    maker: full_name
    questions: |
      Who is the next of kin?
      Family contact
      Whom should we ring in an emergency?
      Name the responsible relative.
      Who holds power of attorney?
      Next of kin?
      Which family member will be our first point of contact?
    phrases: |
      next of kin is {}
      {} has power of attorney
      in an emergency [ring|call] {}
      family contact {}
    replies: |
      put down {}
      {}, the eldest
  care_type:
    values: residential | nursing | dementia | respite | palliative | convalescent | assisted living | end of life | post-operative | memory | stroke recovery | high dependency
    questions: |
      What type of care is needed?
      Care category
      Which level of support are you looking for?
      State the kind of placement.
      What did the assessor recommend?
      Sort of care?
      Could you tell me which of our services applies?
    phrases: |
      for {} care
      needing a {} [bed|placement]
      assessed for {} support
      on the {} unit
    replies: |
      {} I believe
      the hospital said {}
  aid:
    values: walking frame | wheelchair | hoist | cane | rollator | hearing aid | mobility scooter | Zimmer frame | oxygen tank | commode | crutch | pressure mattress
    many: true
    questions: |
      What aids do they use?
      Equipment
      Does your relative rely on any equipment?
      List assistive devices.
      What will they need to get about or manage?
      Mobility aids?
      Please mention any apparatus we should prepare for.
    phrases: |
      she uses a {}
      he [relies|depends] on a {}
      bringing a {}
      can't manage without the {}
    replies: |
      just a {}
      a {} these days
  family_share:
    maker: money
    questions: |
      How much will the family pay?
      Private top-up
      What can you contribute yourselves?
      Enter the self-funded amount.
      What do the relatives put in weekly?
      Your share?
      How much of the fee comes out of your own pocket?
    phrases: |
      we can [pay|top up] {}
      {} from the family
      our share is {}
      self-funding {}
    replies: |
      we could stretch to {}
      {} between us
  council_share:
    maker: money
    questions: |
      How much does the council pay?
      Public funding
      What has the local authority awarded?
      Enter the state contribution.
      What do social services cover?
      Council's share?
      How much of the fee is publicly funded, if you know?
    phrases: |
      the council [pays|covers] {}
      {} from social services
      with state funding of {}
      Medicaid puts in {}
    replies: |
      the letter says {}
      they've agreed {}
  admission:
    maker: date
    questions: |
      When would they move in?
      Admission date
      From what day is the room needed?
      Give the arrival date.
      When does the stay begin?
      Moving in when?
      How soon should we have the bed ready?
    phrases: |
      moving in on {}
      admission [on|from] {}
      room needed by {}
      arriving {}
    replies: |
      {} if there's a bed
      discharge is {} so then
openers: |
  I'm looking for a care home
  do you have any vacancies
  we can't cope at home any more
  Enquiring about a place for a relative
  need a room for an elderly parent
messages: |
  I'm {kin}, next of kin to {resident}
  {resident} needs a bed and {kin} is who you should phone
  council gives {council_share} and we'd add {family_share}
  {family_share} is ours to pay, {council_share} the authority's
  Attorney {kin}, resident {resident}, {care_type}
  with {council_share} from the state would {family_share} from us be enough?
  please admit {resident} on {admission}, emergency contact being {kin}
  we can find {family_share} a week but only if it's proper {care_type} care
  social services have [approved|signed off] {council_share}
  anything goes wrong, call {kin}
  is there space for {resident}? she comes with a {aid}
  {care_type} rather than {~care_type} now, sadly
  he's given up the {~aid} and has a {aid}
  change next of kin from {~kin} to {kin}
  the move's slipped from {~admission} to {admission}
  council cut it to {council_share}, it was {~money}
  Mum is {~age} and needs {care_type} care from {admission}
  {~full_name} recommended you for my uncle {resident}
  the last place charged {~money}, our limit as a family is {family_share}
  {care_type} bed {admission}
  {resident}, {aid}, in {admission}
  Dad had another fall {~past_date}. He's using a {aid} now. Could you take him on {admission}?
  This is hard to write. My wife {resident} needs {care_type} support and I can't give it.
  will a {aid} fit in the bedrooms?
  {admission} is when we'd bring her
  basically {care_type=round the clock nursing} is what he needs
empty: |
  can we visit after {~time}?
  were you inspected in {~year}?
  is the hairdresser really {~money}
  I spoke to {~full_name} on reception
  she doesn't need a {~aid}
  can residents bring a cat
  how many staff are on at night
  your brochure came {~past_date}
