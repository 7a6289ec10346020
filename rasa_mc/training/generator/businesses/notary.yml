slots:
  document:
    values: power of attorney | affidavit | property deed | degree certificate | travel consent letter | will | statutory declaration | marriage certificate | board resolution | loan agreement | adoption papers | sworn translation
    questions: |
      What document needs notarising?
      What are you having signed?
      Document
      Tell us which paper needs the seal.
      Instrument to be notarised
      What am I putting my stamp on?
      Which item must be made official?
      Paperwork type?
    phrases: |
      to notarise my {}
      the {} needs a seal
      getting our {} stamped
      I'm signing the {}
      for certifying the {}
    replies: |
      it's my {}
      only the {}
  identity_proof:
    values: passport | driving licence | national ID card | residence permit | military ID | green card | state ID | birth certificate | voter card | Aadhaar card | driver's license | consular card
    questions: |
      What ID will you bring?
      How will you prove who you are?
      ID
      Choose a form of identification.
      Evidence of identity presented by the signer
      What shows you're really you?
      Which credential can we check your face against?
      Identification?
    phrases: |
      with my {} as ID
      I can show my {}
      {} for identification
      you can verify me by my {}
      proving who I am with my {}
    replies: |
      will my {} do
      I've got my {} on me
  signer:
    maker: full_name
    questions: |
      Who is signing?
      Whose signature is being notarised?
      Signer
      Give the signatory's full name.
      Person executing the instrument
      Who will be bound by it?
      Who is the principal party?
      Signatory?
    phrases: |
      signed by {}
      {} is the signatory
      for the signature of {}
      to be executed by {}
      {} will be swearing it
    replies: |
      {} signs
      that's me, {}
  witness:
    maker: full_name
    questions: |
      Who is your witness?
      Who will watch the signing?
      Witness
      Give the witness's full name.
      Independent person attesting the execution
      Who can later vouch that it happened?
      Which impartial onlooker is joining you?
      Witnessed by?
    phrases: |
      witnessed by {}
      {} will attest
      in the presence of {}
      bringing {} to witness
      {} is coming to watch me sign
    replies: |
      my neighbour {}
      {} has agreed to
  appointment_date:
    maker: date
    questions: |
      When would you like to come in?
      What day suits for the signing?
      Appointment
      Pick a date to see the notary.
      Date on which the client attends
      When shall we expect you?
      Which page of the diary do I pencil?
      Visit date?
    phrases: |
      I can come in {}
      book me for {}
      {} suits for the visit
      we'd sign {}
      an appointment {}
    replies: |
      {} if you have a gap
      I'm free {}
  submission_deadline:
    maker: date
    questions: |
      By when must the document be submitted?
      When does the recipient need it?
      Deadline
      State the last date for handing it in.
      Date by which the sealed paper must be lodged
      When does time run out?
      After which point would it be useless?
      Needed by?
    phrases: |
      it must be lodged by {}
      the embassy needs it by {}
      {} is the deadline
      due at the court {}
      they won't accept it after {}
    replies: |
      no later than {}
      {}, no extensions
  country_of_use:
    maker: country
    questions: |
      In which country will it be used?
      Where is the document going?
      Country of use
      Name the receiving country.
      Jurisdiction in which the instrument takes effect
      Whose bureaucrats have to be convinced?
      Where abroad must it hold water?
      Apostille for?
    phrases: |
      for use in {}
      it's being sent to {}
      {} requires it
      legalised for {}
      a bank in {} asked for it
    replies: |
      the authorities in {}
      it's for {}
openers: |
  I need a notary
  do you notarise things
  Seeking a notary public, fairly urgently
  was told I need something stamped
  hello, do you do apostilles
messages: |
  Need my {document} notarised {appointment_date}.
  {signer} signs, {witness} witnesses
  {witness} has offered to attest when {signer} executes the {document}
  Could I be seen {appointment_date}? It has to be filed by {submission_deadline}.
  deadline's {submission_deadline} so I'd better come {appointment_date}
  {document} for {country_of_use}, ID is {identity_proof}
  Is my {identity_proof} enough for you to seal the {document}?
  my {~identity_proof} expired, I'll bring the {identity_proof}
  {~full_name} is a relative and can't witness, so it'll be {witness}
  I was born in {~country}, but the paper's for {country_of_use}
  push my slot back from {~date} to {appointment_date}
  myself {signer}, I must sign {document} and send in {country_of_use} before {submission_deadline}
  You stamped the wrong page of my {document} and {country_of_use} has bounced it!
  My mother, {signer}, is rather frail. Might you attend at her home {appointment_date} to take her signature?
  haven't picked a day, only know the consulate wants it by {submission_deadline}
  the {~document} is done, it's the {document} that's left
  signatory {signer} / {identity_proof} / attending {appointment_date}
  does {witness} need to bring anything to be my witness
  what do you charge to legalise something for {country_of_use}
  it's {document=a letter about my inheritance} and {signer} has to sign it
  away {~date} but could pop in {appointment_date} with my {identity_proof}
  they extended the cut-off, {submission_deadline} now and no longer {~date}
  {~full_name} drafted it, {signer} is the one signing
  only ID i have is my {identity_proof=old student card} is that a problem
  no witness yet, just me and the {document}
  Appointment {appointment_date} please, with {witness} as witness.
empty: |
  is it {~money} per signature
  I've lost my {~identity_proof}
  {~full_name} spoke highly of you
  I can't make {~date}
  is a notary the same as a solicitor
  turns out the {~document} doesn't need stamping
  did you train in {~country}?
  blue ink or black
