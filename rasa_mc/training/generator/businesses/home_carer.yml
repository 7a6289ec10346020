slots:
  client_name:
    maker: first_name
    questions: |
      Who needs the care?
      What is the first name of the person we'd look after?
      Client
      Name the person receiving support.
      First name of the service user
      Whose door will we be knocking on?
      Who is finding it hard to cope alone?
      Care is for?
    phrases: |
      it's for my mother {}
      {} needs looking after
      care for {}
      {} can't manage alone now
      on behalf of my uncle {}
    replies: |
      everyone calls her {}
      my dad, {}
  preferred_carer:
    maker: first_name
    questions: |
      Which carer would you like?
      Is there a member of staff you prefer?
      Preferred carer
      Name the worker you want sent.
      First name of the care assistant requested
      Who from our team is the favourite?
      Whom should we put on the rota?
      Requested helper?
    phrases: |
      please send {}
      we'd like {} to do the calls
      {} is the carer we want
      ask if {} can cover it
      with {} as the regular carer
    replies: |
      {} if she's free
      that lovely {}
  min_hours:
    maker: count
    questions: |
      What's the fewest hours a week you need?
      At least how many hours should we provide?
      Minimum hours
      Enter the lowest number of weekly hours.
      Lower bound on hours of care per week
      How little could you get by on?
      What's the floor for time booked?
      Hours, at least?
    phrases: |
      at least {} hours a week
      no fewer than {} hours
      {} hours is the bare minimum
      {} hours or more
      upwards of {} hrs weekly
    replies: |
      {} at the very least
      couldn't go below {}
  max_hours:
    maker: count
    questions: |
      What's the most hours a week you'd want?
      Up to how many hours may we provide?
      Maximum hours
      Enter the highest number of weekly hours.
      Upper bound on hours of care per week
      At what point would it become too much?
      What's the ceiling for time booked?
      Hours, at most?
    phrases: |
      up to {} hours a week
      not over {} hours
      {} hours is the cap
      {} hours or less
      funding stops at {} hrs weekly
    replies: |
      {} at the outside
      can't exceed {}
  care_task:
    values: washing | getting dressed | medication | meal preparation | shopping | laundry | toileting | catheter care | light housework | showering | hoisting | shaving
    many: true
    questions: |
      What help is needed?
      Which tasks should the carer do?
      Duties
      List what we should assist with.
      Activity for which support is required
      What has become too much lately?
      Where could an extra pair of hands be useful?
      Assistance with?
    phrases: |
      needs help with {}
      {} is a struggle
      someone to see to {}
      can no longer do {}
      the carer would handle {}
    replies: |
      chiefly {}
      {} to begin with
  entry_method:
    values: key safe | side gate | spare key | intercom | back door | keypad | concierge | warden's office | doorbell | lockbox | garage | conservatory door
    questions: |
      How will the carer get in?
      How do we access the property?
      Access
      Explain the way into the home.
      Means by which staff enter the dwelling
      What do we do on reaching the doorstep?
      How do we avoid being stuck outside?
      Entry via?
    phrases: |
      get in using the {}
      access is by the {}
      the {} is the way in
      let yourself in via the {}
      on arrival use the {}
    replies: |
      there's the {}
      {}, I'll show you
  emergency_phone:
    maker: phone
    questions: |
      What number do we ring in an emergency?
      How can we phone the next of kin?
      Emergency number
      Provide an urgent contact number.
      Telephone number to be used in a crisis
      If something goes wrong, what do we dial?
      Where can we raise the alarm?
      Next-of-kin phone?
    phrases: |
      in an emergency ring {}
      if she falls call {}
      {} reaches the next of kin
      any problems phone {}
      {} is for urgent matters
    replies: |
      {} day or night
      my mobile, {}
openers: |
  we need a carer to come in
  Enquiring about home help
  can I change our care package
  hello, my gran isn't coping
  do you do domiciliary visits
messages: |
  {min_hours} to {max_hours} hours a week for {client_name}, mainly {care_task}
  Could {preferred_carer} look after {client_name} again?
  {client_name} really brightens up when {preferred_carer} does the visit, so her please
  The council pays for {max_hours} hours at most, and we can't do with under {min_hours}.
  entry {entry_method}, emergencies {emergency_phone}
  My aunt {client_name} needs help with {care_task}. Use the {entry_method}.
  not {~first_name} again, she was late every day. we want {preferred_carer}
  he's fine with {~care_task}, its {care_task} he cant do
  I'm {~first_name}, writing about care for my husband {client_name}
  scrap {~phone}, the number if anything happens is {emergency_phone}
  The {~entry_method} is out of action so come in by the {entry_method}
  grandmother need minimum {min_hours} hour, for the {care_task}
  she has {~count} cats and won't put up with more than {max_hours} hours of visitors
  somewhere between {min_hours} and {max_hours} hrs?
  Once again nobody helped {client_name} with {care_task}. This is what we pay you for.
  Is {preferred_carer} trained in {care_task}? We'd like him to take that on.
  I live abroad, but should there be an emergency I would be most grateful if you rang {emergency_phone} straight away.
  could someone help with {care_task=putting the bins out}
  lift the weekly cap from {~count} hours to {max_hours}
  client {client_name} / carer {preferred_carer} / min {min_hours}h
  my sister {~first_name} used to do the {care_task} but shes moved so we need you for it
  tell {preferred_carer} we've chosen her and that she gets in by the {entry_method=porch door}
  Pharmacy is {~phone}. Next of kin is {emergency_phone}.
  anything less than {min_hours} hours is pointless
  {client_name} is home from hospital, {care_task} needed, call {emergency_phone} if worried
  {~count} visits, totalling no more than {max_hours} hours
empty: |
  the budgie is called {~first_name}
  she still does her own {~care_task}
  your leaflet has {~phone} as the fax
  there are {~count} steps in the garden
  we had the {~entry_method} painted
  are your staff police checked?
  I couldn't guess how many hours
  do you charge more on bank holidays
