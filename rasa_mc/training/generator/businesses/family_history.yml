slots:
  maiden_name:
    maker: last_name
    questions: |
      What was her maiden name?
      Surname at birth?
      What was she called before she married?
      Give her original family name.
      Née
      Which surname did she grow up with?
      Under what surname was the ancestor born?
    phrases: |
      née {}
      her maiden name was {}
      born a {}
      she was {} before marriage
    replies: |
      she started out a {}
      {} according to the family bible
  married_name:
    maker: last_name
    questions: |
      What was her married name?
      Surname after marriage?
      Which name did she take from her husband?
      Give the surname she used as a wife.
      Married surname
      What did she become on marrying?
      What was the ancestor's name after the wedding?
    phrases: |
      married name {}
      she became Mrs {}
      she married a {}
      known as {} after the wedding
    replies: |
      she ended up a {}
      Mrs {}
  relation:
    values: great grandmother | grandmother | great aunt | nan | mother | second cousin | great-great-grandmother | aunt | half sister | granny | stepmother | paternal grandmother
    questions: |
      How is she related to you?
      Relationship?
      Which relative are you tracing?
      State your connection to this person.
      Kinship
      Who is she to you?
      Which family member is the client researching?
    phrases: |
      for my {}
      she was my {}
      tracing my {}
      it concerns our {}
    replies: |
      she's my {}
      {} on Dad's side
  birthplace:
    maker: city
    questions: |
      Where was she born?
      Birthplace?
      Which town did she start life in?
      Enter the place of birth.
      Born at
      Where would the birth have been registered?
      What is the ancestor's native town?
    phrases: |
      born in {}
      a native of {}
      birth registered in {}
      originally from {}
    replies: |
      {} as far as we know
      she came from {}
  death_place:
    maker: city
    questions: |
      Where did she die?
      Place of death?
      In which town did she pass away?
      Enter where her life ended.
      Died at
      Where would the death have been registered?
      Where did the ancestor spend her last days?
    phrases: |
      died in {}
      she passed away in {}
      death registered in {}
      ended her days in {}
    replies: |
      in a home in {}
      {}, we think
  record_type:
    values: birth certificate | census return | parish register | will | passenger list | marriage certificate | service record | obituary | baptism entry | probate file | workhouse record | naturalisation papers | burial record
    many: true
    questions: |
      Which records do you want?
      Document type?
      What should we look for in the archive?
      List the papers you need.
      Records sought
      What sort of document would help you?
      Which sources has the client requested?
    phrases: |
      I need the {}
      looking for her {}
      a copy of the {}
      please search for the {}
    replies: |
      the {} if it survives
      start with the {}
  occupation:
    values: seamstress | housemaid | mill worker | midwife | schoolteacher | laundress | governess | cook | lace maker | telephonist | innkeeper | nurse | milliner
    questions: |
      What did she do for a living?
      Occupation?
      What was her trade?
      Tell us the work she did.
      Ancestor's job
      How did she earn her keep?
      What employment would the records show?
    phrases: |
      she worked as a {}
      a {} by trade
      occupation {}
      employed as a {}
    replies: |
      Mum said she was a {}
      {} all her life
openers: |
  I'm researching my family tree
  can you help trace an ancestor
  Hit a brick wall with my genealogy
  I'd like an archive search done
  trying to find out where we come from
messages: |
  my {relation} was Mrs {married_name}, née {maiden_name}
  she was a {maiden_name} until she married and became {married_name}
  {married_name} was her husband's name, {maiden_name} her father's
  look under {maiden_name} before the wedding and {married_name} after
  born in {birthplace}, died in {death_place}
  she passed away in {death_place}, a long way from {birthplace} where she was born
  {birthplace} born and bred, though the death was registered in {death_place}
  My {relation} left her native {birthplace} at {~age}. She worked as a {occupation}. She died in {death_place}.
  all I have is the maiden name, {maiden_name}
  she married into the {married_name} family and then the trail goes cold
  is there a {record_type} for a woman who died in {death_place}
  would a birth in {birthplace} be in your index
  maiden name {maiden_name}, not {~last_name} as I first wrote
  we always thought {~city} but she was actually born in {birthplace}
  I have the {~record_type} already, I need the {record_type}
  she's my {relation}, sorry, not my {~relation}
  family legend says {~occupation} but really she was a {occupation}
  I live in {~city} so can't get to {death_place}, where she died
  your Mr {~last_name} suggested ordering the {record_type}
  I'm a {~job} myself and it turns out my {relation} was a {occupation}
  née {maiden_name}, b. {birthplace}, {occupation}
  {record_type}, married name {married_name}
  Nobody ever spoke about my {relation}. I found a photo after the funeral. Could you find her {record_type}?
  how much to get the {record_type}
  where would a {occupation} show up? that's what she was
  she was my {relation=dad's mother's sister}, born {maiden_name}
empty: |
  how far back do your records go
  do you do DNA tests
  is the {~city} reading room open
  I started my tree in {~year}
  please thank Mrs {~last_name} on the desk
  no need for the {~record_type}
  can you read old handwriting
  do I still pay {~money} if you find nothing
