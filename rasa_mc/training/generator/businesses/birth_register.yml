slots:
  baby:
    maker: first_name
    questions: |
      What is the baby's first name?
      Child's forename?
      Enter the given name to register.
      What have you called your little one?
      Baby name
      What will the child be known as?
      Which first name goes on the certificate?
    phrases: |
      we've named the baby {}
      baby's called {}
      the child's first name is {}
      for our newborn {}
    replies: |
      we went with {}
      {}, after a grandparent
  surname:
    maker: last_name
    questions: |
      What surname will the child have?
      Baby's family name?
      Enter the child's last name.
      Which surname are you giving them?
      Child surname
      Under what family name is the birth registered?
      What last name should the baby take?
    phrases: |
      baby's surname {}
      taking the last name {}
      family name will be {}
      {} as the child's surname
    replies: |
      it'll be {}
      {} like the siblings
  mother:
    maker: full_name
    questions: |
      What is the mother's name?
      Mother?
      Enter mum's full name.
      Who gave birth?
      Mother's details
      Who should be recorded as the mother?
      May I have the mom's name please?
    phrases: |
      [mother|mum|mom] is {}
      {} gave birth
      born to {}, the mother
      {} is the mum
    replies: |
      that's me, {}
      she's {}
  father:
    maker: full_name
    questions: |
      What is the father's name?
      Father?
      Enter dad's full name.
      Who's the dad?
      Father's details
      Who should be recorded as the father?
      May I have the name of the baby's father?
    phrases: |
      [father|dad] is {}
      {} is the dad
      list {} as father
      father's name {}
    replies: |
      he's {}
      put {}
  born:
    maker: past_date
    questions: |
      When was the baby born?
      Date of birth?
      Give the delivery date.
      What day did they arrive?
      Born on
      When did the birth take place?
      Which day was the child delivered?
    phrases: |
      born on {}
      delivered {}
      baby arrived on {}
      the birth was {}
    replies: |
      {}, bit early
      came on {}
  place:
    values: St Mary's Hospital | Royal Infirmary | home | Apollo Cradle | Mercy General | Meadow Birth Centre | Queen Charlotte's | Cedars-Sinai | City Maternity Unit | Lakeview Clinic | Fortis Hospital | Whittington
    questions: |
      Where was the baby born?
      Place of birth?
      Name the hospital or other place.
      Where did the delivery happen?
      Birthplace
      Where did the mother give birth?
      Which maternity unit was it?
    phrases: |
      born at {}
      delivered at {}
      the birth took place at {}
      birthplace {}
    replies: |
      at {} in the end
      {}, they were lovely
  copies:
    maker: count
    questions: |
      How many certificates do you want?
      Copies?
      Give the number of certificates.
      How many shall we print?
      Certificate quantity
      How many copies are the parents ordering?
      How many would you like to take away?
    phrases: |
      {} certificates
      with {} copies
      print {} please
      we'd like {} certified copies
    replies: |
      {} should cover it
      just {}
openers: |
  I need to register a birth
  we've just had a baby!
  how do I get my newborn on the register
  birth registration [please|query]
  midwife told us to contact you
messages: |
  mum {mother}, dad {father}
  I'm {father}, the father, and my wife {mother} had the baby {born}
  {mother} is the mother and {father} the father, we aren't married
  baby is {baby} {surname}
  surname {surname}, given name {baby}
  Our daughter {baby} arrived {born}. Delivery was at {place}. She'll be a {surname}.
  can {father} go down as dad if only I attend? I'm the mum, {mother}
  {surname} for the last name and {baby} for the first, {copies} copies
  son of Mr {father} and Mrs {mother}, born at {place}
  we were going to say {~first_name} but it's {baby}
  due {~past_date} but actually born {born}
  planned for {~place}, ended up delivering at {place}
  {copies} certificates rather than {~count}
  child takes {surname}, not {~last_name}
  midwife was {~full_name}, mother is {mother}
  big brother {~first_name} was registered with you, now it's {baby}'s turn
  {baby}, {born}, {place}
  {copies} copies pls
  {father} is the dad but he's working abroad
  little {baby} weighed {~weight}, born {born}
  do you cover births at {place}? that's where we had him
  I gave birth {born}. Haven't slept since. My name is {mother}.
  is it ok to give her {surname} as a surname when it's neither of ours
  we've {~count} kids already so I know the drill, {copies} certificates for {baby}
  has {place} sent over the notification for the mother, {mother}?
  he was born {born} at {place=my parents' house}, are we late
empty: |
  do we have {~duration} to do it
  does the baby need to come along
  we haven't picked a name yet
  is each certificate {~money}
  registrar {~full_name} was very kind
  do both parents have to sign
  we got married {~past_date}, does that matter
  definitely not calling him {~first_name}
