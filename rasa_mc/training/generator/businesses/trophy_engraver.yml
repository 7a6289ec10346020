slots:
  award:
    values: silver cup | glass plaque | shield | gold medal | salver | crystal star | tankard | wooden spoon | rose bowl | resin figurine | brass plate | perpetual trophy
    questions: |
      What are we engraving?
      Which type of trophy would you like?
      Trophy type
      Choose a piece from our range.
      Object that will carry the inscription
      What will stand on the mantelpiece?
      What gets held up for the photo?
    phrases: |
      on a {}
      engrave the {}
      a {} would be right
      we'll have the {}
      I'm bringing in our {}
    replies: |
      a small {}
      the {} from your catalogue
  winner_name:
    maker: full_name
    questions: |
      Who is the winner?
      Who is receiving the award?
      Winner
      Spell out the recipient's name.
      Person to whom the trophy is awarded
      Who came out on top?
      Who takes it home?
    phrases: |
      awarded to {}
      {} won it
      the winner is {}
      it goes to {}
      honouring {}
    replies: |
      our champion {}
      {}, well deserved
  presenter_name:
    maker: full_name
    questions: |
      Who is presenting it?
      Who is giving the award?
      Presenter
      Spell out the presenter's name.
      Person by whom the trophy is bestowed
      Who's doing the honours?
      Who makes the speech and shakes hands?
    phrases: |
      presented by {}
      {} is handing it over
      given by {}
      with {} presenting
      our guest {} gives it out
    replies: |
      the chair, {}
      {} has agreed to
  award_title:
    values: Player of the Year | Best in Show | Top Scorer | Most Improved | Club Champion | Employee of the Month | Longest Drive | Lifetime Achievement | Spirit Award | Best Newcomer | Ladies Singles | Star Baker
    questions: |
      What's the award called?
      Which category is it for?
      Award title
      Give the heading to engrave.
      Name of the distinction being conferred
      What feat are we marking?
      What will the compere announce?
    phrases: |
      for {}
      headed {}
      {} along the top
      the category is {}
      it should read {}
    replies: |
      put {}
      {}, in capitals
  font:
    values: script | block capitals | Times Roman | Old English | copperplate | italic | Helvetica | sans serif | Gothic | Garamond | cursive | Art Deco
    questions: |
      Which font would you like?
      What style of lettering?
      Font
      Pick a typeface.
      Letterform used for the inscription
      Plain or curly?
      How should the characters look?
    phrases: |
      in {}
      {} lettering
      use the {} font
      written in {}
      {} to match the others
    replies: |
      a classic {}
      {} looks best
  ceremony_date:
    maker: date
    questions: |
      When is the ceremony?
      What date is the presentation?
      Ceremony date
      Give the date of the prize-giving.
      Date on which the award is conferred
      When does the applause happen?
      When is everybody dressing up?
    phrases: |
      the ceremony is {}
      awards night is {}
      {} is the prize-giving
      being presented {}
      our gala dinner falls {}
    replies: |
      it's held {}
      {}, in the clubhouse
  collection_date:
    maker: date
    questions: |
      When will you collect it?
      What date are you picking it up?
      Collection date
      Book a day to fetch it.
      Date on which the finished piece leaves the shop
      When shall we have it boxed by the till?
      When are you next in town?
    phrases: |
      I'll collect {}
      picking up {}
      {} is when I can fetch it
      have it waiting for me {}
      I'm calling in for it {}
    replies: |
      I can pop in {}
      {}, lunchtime
openers: |
  I need a trophy engraved
  it's club awards season again
  Do you do inscriptions?
  hi got some silverware needs doing
  engraving job for you
messages: |
  {award}: {award_title}, {winner_name}
  Presented to {winner_name} by {presenter_name}.
  {presenter_name} will be handing {winner_name} the {award}
  do is on {ceremony_date} so ill grab it {collection_date}
  May I collect on {collection_date}, ahead of the presentation on {ceremony_date}?
  {award_title} in {font} on the {award} please
  {~full_name} had it last year, this year it's {winner_name}
  recount!! {winner_name} won, not {~full_name}, stop the machine
  {~full_name} is ill so {presenter_name} is giving out the prizes
  {~font} was impossible to read, go with {font}
  winner's not decided yet but the category is {award_title}
  Please write on {award} the name {winner_name}, he is win {award_title}
  prize night's been postponed from {~date} to {ceremony_date}
  I'll leave it with you {~date} and come back for it {collection_date}
  You have put {~award_title} on it. It was meant to say {award_title}.
  funds won't run to a {~award} so a {award} it is
  line 1 {award_title} line 2 {winner_name} font {font}
  bit of a joke one, {award_title=Worst Parking} for {winner_name}
  The committee wishes to order a {award}, to be presented by {presenter_name} on {ceremony_date}.
  can u engrave a {award=cricket bat} for pickup {collection_date}
  my name's {~full_name} but don't put that, the winner is {winner_name}
  A {award} in {font}, collecting {collection_date}.
  from {presenter_name} to {winner_name}, that's all it needs
  only just remembered the awards are {ceremony_date} and we have no {award}
  does {font} fit if the wording is {award_title}? go ahead if so
  beat {~full_name} in the final did {winner_name}, so that's the name for the {award}
empty: |
  do you charge by the letter
  {~full_name} told me about your shop
  how do I get tarnish off
  our club was founded in {~year}
  please, anything but {~font}
  is it done by hand or laser
  I saw your advert on {~past_date}
  I once dropped a {~award} on my foot
