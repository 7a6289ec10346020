slots:
  new_address:
    maker: address
    questions: |
      Where do you live now?
      Current address
      At what address should we register you?
      Enter your new home.
      Where does the elector reside?
      Moved to?
      Please give the address you'll be voting from.
    phrases: |
      I now live at {}
      [moved|moving] to {}
      register me at {}
      {} is my new place
    replies: |
      it's {} now
      we're at {}
  old_address:
    maker: address
    questions: |
      Where were you registered before?
      Previous address
      Which address should we take you off?
      Enter your former home.
      Where did the elector last reside?
      Moved from?
      Please give the address on your old poll card.
    phrases: |
      previously at {}
      I [left|moved out of] {}
      take me off {}
      {} was my old place
    replies: |
      used to be {}
      {}, until recently
  method:
    values: post | proxy | absentee ballot | in person | mail | early voting | drop box | postal proxy | curbside | overseas ballot | emergency proxy | polling station
    questions: |
      How do you want to vote?
      Voting method
      Which way will you cast your ballot?
      Choose a way of voting.
      How will the elector take part?
      Ballot option?
      What voting arrangement would suit you best?
    phrases: |
      I'd like the {} option
      voting method {}
      set me up for {}
      going [with|for] {} this time
    replies: |
      {} is easiest
      {}, as I work shifts
  proxy:
    maker: full_name
    questions: |
      Who will vote on your behalf?
      Proxy's name
      Whom are you appointing?
      Name your stand-in.
      Who casts the ballot for the elector?
      Proxy?
      Which trusted person will go to the polls for you?
    phrases: |
      {} will vote for me
      [appointing|nominating] {}
      my proxy is {}
      with {} voting in my place
    replies: |
      my neighbour {}
      I trust {}
  elector:
    maker: full_name
    questions: |
      What's your full name?
      Elector
      Who is being registered?
      Give your name as it should appear on the roll.
      What is the voter called?
      Voter name?
      Under what name shall I look you up?
    phrases: |
      my name is {}
      [I'm|this is] {}
      the voter is {}
      add {} to the roll
    replies: |
      I'm {}
      it's under {}
  id_doc:
    values: passport | driving licence | state ID | bus pass | Aadhaar card | military ID | birth certificate | Blue Badge | residence permit | tribal ID | utility bill | naturalization certificate
    questions: |
      What ID can you show?
      Proof of identity
      Which document will you use?
      Select your identification.
      How is the applicant proving who they are?
      ID type?
      What paperwork do you have to verify yourself?
    phrases: |
      using my {}
      I can [show|upload] a {}
      {} as proof
      for ID I have a {}
    replies: |
      only my {}
      will a {} do
  election:
    values: general election | local elections | primary | by-election | referendum | mayoral race | midterms | runoff | school board vote | assembly polls | parish poll | presidential election
    questions: |
      Which election is this for?
      Poll
      What are you hoping to vote in?
      Name the contest.
      Which ballot does the request cover?
      Election?
      Please tell me which upcoming vote you mean.
    phrases: |
      for the {}
      in time for the {}
      to vote in the {}
      [before|ahead of] the {}
    replies: |
      just the {}
      the {} coming up
openers: |
  I want to register to vote
  am I on the electoral roll
  need to update my voter details
  my poll card never came
  how do I get on the voter list
messages: |
  moved from {old_address} to {new_address}
  I'm at {new_address} these days but you still have {old_address}
  I, {elector}, appoint {proxy} as my proxy
  can {proxy} vote for me? name's {elector}
  {old_address} is sold, {new_address} is home
  {proxy} will be casting the ballot on behalf of {elector} in the {election}
  new {new_address} / old {old_address} / {elector}
  stop sending cards to {old_address}, I've left
  just got the keys to {new_address}, can I vote in the {election}?
  I'm in hospital so {proxy} is going for me
  is {elector} on the roll? that's me
  switch me from {~method} to {method}
  no {~id_doc}, but I do have a {id_doc}
  not the {~election}, the {election}
  my proxy should be {proxy} instead of {~proxy}
  you misprinted it as {~address}, I live at {new_address}
  I work at {~address} and live at {new_address}
  my husband chose {~method} but I prefer {method}
  {~full_name} canvassed me and said to register for the {election}
  {elector}, {method}, {election}
  ID {id_doc}, prev address {old_address}
  First time voter here. I'm {elector} and I only have a {id_doc}. Is that enough?
  I'll be abroad for {~duration}. I don't want to miss the {election}. Put me down for {method}.
  {id_doc} is what I'll bring
  I'd rather vote {method=from home}
  Myself {elector}, recently shifted to {new_address}, please do the needful
empty: |
  do polls close at {~time}?
  is your office still at {~address}
  is {~full_name} standing again
  who won the {~election} in {~year}
  I've lost my {~id_doc}
  is the register public
  will I get jury duty
  can I take my dog in
