slots:
  current_title:
    values: Garden Life | Railway Monthly | The Economist | Vogue | New Scientist | Angling Times | Good Food | Wired | Country Walking | Private Eye | Runner's World | India Today | History Now
    questions: |
      Which magazine do you get at the moment?
      Current title?
      What are you subscribed to now?
      Name the publication you already receive.
      Existing subscription
      Which title have we been sending you?
      What does the reader currently take?
    phrases: |
      I currently get {}
      switching from {}
      I'm a {} subscriber
      dropping {}
    replies: |
      I've been getting {}
      {}, for years
  new_title:
    values: National Geographic | Time | Simply Knitting | Top Gear | The New Yorker | Wired | Good Food | Bird Watching | Rolling Stone | Ideal Home | Chess Weekly | Empire | Vogue
    questions: |
      Which magazine would you like to start?
      New title?
      What do you want to receive from now on?
      Name the publication to sign up for.
      Title requested
      Which one are you switching to?
      What does the reader want to begin taking?
    phrases: |
      switching to {}
      sign me up for {}
      I'd like to start {}
      send {} from now on
    replies: |
      I fancy trying {}
      {} sounds good
  first_issue:
    maker: month
    questions: |
      Which issue should we start with?
      Start month?
      When should deliveries begin?
      Choose your first issue.
      First issue
      From which month do you want it?
      What month does the subscription open with?
    phrases: |
      starting with the {} issue
      from {}
      beginning in {}
      first copy in {}
    replies: |
      kick off in {}
      {} onwards
  last_issue:
    maker: month
    questions: |
      Which issue should be your last?
      End month?
      When should deliveries stop?
      Choose the final issue.
      Last issue
      Up to which month do you want it?
      What month does the subscription finish?
    phrases: |
      ending with {}
      through {}
      last copy in {}
      stop after the {} issue
    replies: |
      finish in {}
      make {} the last
  edition:
    values: print | digital | print and digital | large print | audio | online only | paper | tablet | international | braille | all access | Kindle
    questions: |
      Which edition do you want?
      Print or digital?
      How do you like to read it?
      Select a version.
      Edition
      In what form should it reach you?
      Which package does the subscriber prefer?
    phrases: |
      the {} edition
      {} version
      on the {} package
      in {} form
    replies: |
      {} suits me
      just {} thanks
  subscriber_number:
    maker: digits
    questions: |
      What's your subscriber number?
      Reader ID?
      Which number is on your mailing label?
      Quote your customer reference.
      Subscriber no.
      Could you give me the account number from the wrapper?
      What number is the subscription held under?
    phrases: |
      subscriber number {}
      my reader ID is {}
      account {}
      the label says {}
    replies: |
      wrapper has {} on it
      should be {}
  welcome_gift:
    values: tote bag | fountain pen | wall calendar | travel mug | cookbook | umbrella | seed collection | binder | head torch | notebook | Bluetooth speaker | tea towel
    questions: |
      Which free gift would you like?
      Welcome gift?
      What shall we send as your thank-you?
      Pick your freebie.
      Joining bonus
      Which of the sign-up presents appeals?
      What incentive did the reader choose?
    phrases: |
      with the free {}
      {} as my gift
      throw in the {}
      claiming the {}
    replies: |
      I'll have the {}
      the {} would be handy
openers: |
  I'm writing about a subscription
  can you sort my magazines out
  Subscription change please
  want to get a mag delivered
  Good day, I need the subscriptions desk
messages: |
  change me from {current_title} to {new_title}
  I'd like {new_title} in place of my {current_title} subscription
  {current_title} has gone downhill. It's all adverts now. Move me to {new_title}.
  {new_title} is what I want, {current_title} is what keeps arriving
  run it {first_issue} [to|through] {last_issue}
  finish with {last_issue}, having started in {first_issue}
  {first_issue} should be the first copy of {new_title} and {last_issue} the final one
  I'm only home until {last_issue} so start in {first_issue} and stop then
  my {current_title} came soaked again, account {subscriber_number}
  how do I sign up to {new_title}
  no more after {last_issue} thank you
  can it wait till {first_issue} to begin?
  begin in {first_issue} rather than {~month}
  {edition} please, not {~edition}
  I ticked the {~welcome_gift} but would prefer the {welcome_gift}
  ignore {~digits}, my reader number's {subscriber_number}
  was going to join {~new_title} but I'll go for {new_title}
  my neighbour reads {~current_title} but I'd like to try {new_title}
  I phoned in {~month} asking you to end it with the {last_issue} issue
  invoice {~digits} is paid so where's my free {welcome_gift}
  {new_title}, {edition}, {first_issue} start
  {subscriber_number} renew {current_title}
  Mum's eyes aren't what they were. Is there a {edition} version? She takes {current_title}.
  do I still get the {welcome_gift} if I go {edition}
  Kindly note subscriber no. {subscriber_number} and do the needful
  I'd like {edition=just the app} from {first_issue}
empty: |
  how many issues a year is it
  loved the article on {~country}
  the {~month} crossword had a mistake
  who do I send reader letters to
  I don't need another {~welcome_gift}
  is it really {~percent} off the cover price
  flicked through {~new_title} at the dentist, not for me
  is the wrapper recyclable
