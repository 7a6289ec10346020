slots:
  confirmed_allergy:
    values: peanuts | penicillin | grass pollen | shellfish | latex | egg | dust mites | cat dander | wasp venom | sesame | cow's milk | tree nuts
    many: true
    questions: |
      Which allergies have been diagnosed?
      What are you known to be allergic to?
      Known allergy
      List your confirmed allergies.
      Allergen already established by testing
      What's engraved on your alert bracelet?
      Which culprit is beyond doubt?
      Diagnosed allergens?
    phrases: |
      I'm allergic to {}
      tested positive for {}
      {} was confirmed years ago
      with a diagnosed allergy to {}
      {} is already on my record
    replies: |
      {}, since childhood
      officially {}
  suspected_allergen:
    values: wheat | kiwi | shellfish | ibuprofen | mould | soya | egg | nickel | sesame | hair dye | birch pollen | cow's milk
    many: true
    questions: |
      What do you suspect you're reacting to?
      What would you like to be tested for?
      Suspected allergen
      Name what we should investigate.
      Substance thought, but not proven, to cause reactions
      What's your hunch?
      Where are you pointing the finger?
      Possible trigger?
    phrases: |
      I suspect {}
      please test me for {}
      {} might be the cause
      I wonder if it's {}
      I'd like {} ruled out
    replies: |
      possibly {}
      {}, but it's a guess
  reaction:
    values: hives | swollen lips | wheezing | itchy eyes | vomiting | eczema | sneezing | stomach cramps | throat tightness | flushing | blisters | faintness
    many: true
    questions: |
      What reaction do you get?
      Which symptoms appear?
      Reaction
      Describe what happens to you.
      Symptom experienced following exposure
      How does your body protest?
      What would an onlooker notice?
      Symptoms?
    phrases: |
      I get {}
      it brings on {}
      {} every single time
      I ended up with {}
      {} is the first sign
    replies: |
      awful {}
      {} mainly
  onset_delay:
    values: ten minutes | 30 mins | two hours | seconds | half an hour | 5 minutes | an hour | 20 min | six hours | 45 minutes | a day | three hrs
    questions: |
      How soon does the reaction start?
      How long after exposure do symptoms begin?
      Onset
      Give the delay before symptoms appear.
      Interval between contact and the first symptom
      How much warning do you have?
      How long does the calm before the storm hold?
      Time to onset?
    phrases: |
      it starts within {}
      {} after contact
      kicks in after {}
      it takes {} to show
      {} later it begins
    replies: |
      barely {}
      {}, sometimes sooner
  reaction_duration:
    values: two hours | three days | an hour | 40 minutes | a week | six hours | half a day | 24 hrs | 20 min | a fortnight | 48 hours | half an hour
    questions: |
      How long does the reaction last?
      How long until the symptoms clear?
      Duration
      Give the length of an episode.
      Time for which symptoms persist
      How much time passes before you're yourself again?
      How long does the misery drag on?
      Lasts for?
    phrases: |
      it lasts {}
      clears up after {}
      {} before it fades
      I'm ill for {}
      it took {} to go down
    replies: |
      {} start to finish
      easily {}
  medication:
    values: cetirizine | Piriton | loratadine | EpiPen | fexofenadine | Benadryl | prednisolone | salbutamol | hydrocortisone cream | montelukast | Zyrtec | steroid nasal spray
    many: true
    questions: |
      What do you take for it?
      Which allergy medicines do you use?
      Medication
      List your current treatment.
      Drug used to control allergic symptoms
      What do you grab from the bathroom cabinet?
      What brings relief?
      Treated with?
    phrases: |
      I take {}
      {} calms it down
      I always carry {}
      managing on {}
      the GP has me on {}
    replies: |
      over the counter {}
      {} when needed
  last_episode:
    maker: past_date
    questions: |
      When was your last reaction?
      When did it most recently happen?
      Last episode
      Give the date of the latest attack.
      Date on which symptoms last occurred
      When did your body last kick up a fuss?
      How fresh is the memory of being poorly?
      Most recent flare?
    phrases: |
      it last happened {}
      I had a flare-up {}
      {} was the latest attack
      I reacted again {}
      no trouble since {}
    replies: |
      {}, at a wedding
      that'd be {}
openers: |
  I think I've got an allergy
  do you do skin prick tests
  Referral for allergy testing
  something keeps setting me off
  hello, can I see an immunologist
messages: |
  Known allergy to {confirmed_allergy}, and now I'm suspicious of {suspected_allergen}.
  could {suspected_allergen} be a problem too? my only proven one is {confirmed_allergy}
  {reaction} within {onset_delay}, gone after {reaction_duration}
  It hangs around for {reaction_duration} even though it comes on in just {onset_delay}.
  I had {reaction} {last_episode} and took {medication}.
  negative for {~confirmed_allergy}, positive for {confirmed_allergy}
  my son touch {suspected_allergen} and after {onset_delay} he has {reaction}, maybe is allergy?
  stopped {~medication} as it made me drowsy, on {medication} now
  Referred {~past_date} and still no letter, meanwhile I had another attack {last_episode}!
  never any {~reaction}, only {reaction}
  sat in A&E for {~reaction_duration} and the {reaction} lasted {reaction_duration}
  Must I pause my {medication} before being tested for {suspected_allergen}?
  At first I blamed {~suspected_allergen} but I'm fine with that, so my money's on {suspected_allergen}
  mum is allergic to {~confirmed_allergy}, with me its {confirmed_allergy}
  dx {confirmed_allergy}; rx {medication}; last reaction {last_episode}
  I am writing because {last_episode} I experienced {reaction}, which persisted for {reaction_duration}, and I fear {suspected_allergen} may be responsible.
  is a gap of {onset_delay} before anything happens too long for an allergy
  my tongue goes odd, like {reaction=pins and needles}
  on the form I put {~onset_delay} for how fast it starts, should be {onset_delay}
  I reckon it's the {suspected_allergen=new washing powder}
  even with {medication} im wiped out for {reaction_duration} every time
  Do you offer desensitisation for {confirmed_allergy}? Mine was diagnosed {~past_date}.
  need testing for {suspected_allergen}, get {reaction}
  worst one was {~past_date}, most recent {last_episode}
  it's typically {onset_delay} until the {reaction} sets in
  No diagnosed allergies, though {medication} seems to help with the {reaction}.
empty: |
  I'm completely fine with {~suspected_allergen}
  the drive to you takes {~onset_delay}
  I've never taken {~medication}
  I changed address {~past_date}
  the poster in your lobby about {~reaction} has a typo
  does the patch test hurt?
  no clue what's causing it
  can children grow out of these things
