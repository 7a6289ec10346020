slots:
  toy:
    values: train set | doll's house | jigsaw | teddy bear | scooter | Lego kit | board game | water pistol | play kitchen | kite | chemistry set | rocking horse | robot
    questions: |
      Which toy would you like?
      Toy?
      What present are you looking for?
      Item
      Name the toy to reserve.
      What is the shopper after?
      What shall I fetch off the shelf?
    phrases: |
      I'm after a {}
      [reserve|put by] a {}
      thinking of a {}
      a {} as the present
    replies: |
      a {} if you have one
      it has to be the {}
  interest:
    values: dinosaurs | space | unicorns | trucks | pirates | Pokemon | horses | drawing | superheroes | Bluey | sharks | magic tricks
    many: true
    questions: |
      What is the child into?
      Interests?
      Any favourite themes or characters?
      Theme
      Tell me what they love.
      What is the little one mad about?
      Which hobbies should guide my suggestions?
    phrases: |
      [mad about|obsessed with] {}
      the kid loves {}
      something to do with {}
      themed around {}
    replies: |
      {}, all day long
      this month it's {}
  child_name:
    maker: first_name
    questions: |
      Who is the toy for?
      Child's name?
      Whose name goes after To on the tag?
      Recipient
      Give the child's first name.
      Who will unwrap it?
      What's the lucky kid called?
    phrases: |
      it's for {}
      addressed to {}
      the child is called {}
      {} is getting it
    replies: |
      little {}
      my godchild {}
  giver_name:
    maker: first_name
    questions: |
      Who is the gift from?
      From?
      How should we sign the tag?
      Giver
      Enter the sender's name.
      Who is giving the present?
      Whose love shall we send with it?
    phrases: |
      from {}
      signed {}
      with love from {}
      {} is the giver
    replies: |
      just put {}
      sign it {}
  child_age:
    maker: count
    questions: |
      How old is the child?
      Age?
      What age should it suit?
      Child's age in years
      Tell me their age.
      How old is the recipient?
      Which age are we shopping for?
    phrases: |
      for a {} year old
      aged {}
      the kid is {} years old
      suitable for age {}
    replies: |
      just turned {}
      {} and very bright
  bag_count:
    maker: count
    questions: |
      How many party bags?
      Party bags?
      How many goody bags shall we fill?
      Number of favour bags
      Say how many loot bags you need.
      How many guests get a bag?
      What quantity of party bags is wanted?
    phrases: |
      plus {} party bags
      {} goody bags
      party bags for {} kids
      loot bags x {}
    replies: |
      {} should cover it
      make up {}
  occasion:
    values: birthday | Christmas | Diwali | Eid | Hanukkah | christening | Easter | first communion | sleepover | school fair | Lunar New Year | end of term
    questions: |
      What's the occasion?
      Occasion?
      What are you celebrating?
      Event
      Tell us what the gift marks.
      Which celebration is it for?
      What sort of event should the wrapping match?
    phrases: |
      as a {} present
      in {} wrapping
      the occasion is {}
      it's a {} surprise
    replies: |
      it's a {} thing
      {}, and I've left it late
openers: |
  I need a present for a kid
  any toy ideas?
  can you gift wrap something
  help, I'm clueless with children
  want to reserve a toy
messages: |
  tag should say to {child_name} from {giver_name}
  from {giver_name}, for {child_name}, with a kiss
  {child_name} is {child_age} and loves {interest}
  {toy}, age {child_age}, {occasion} wrap
  {bag_count} party bags for a child turning {child_age}
  she's {child_age} so nothing babyish in the {bag_count} goody bags
  he's gone off {~interest}, now it's {interest}
  already got a {~toy} so let's do the {toy}
  This is {giver_name}. I want to send my nephew {child_name} a {toy}. Can you wrap it?
  box says {~count} plus but my boy is {child_age}, is it safe
  need a {occasion} gift, anything with {interest}
  sign it {giver_name} [please|thanks]
  it's for {child_name} not {~first_name}, that's her brother
  {toy} in stock?
  change the party bags from {~count} to {bag_count}
  {child_name} has been begging for a {toy} for {~duration}
  {interest} would go down a storm
  My daughter is {child_age} years old. Kindly suggest one {occasion} gift.
  {giver_name} is giving {child_name} the {toy}, I'm only collecting
  {bag_count} loot bags, theme {interest}
  my neighbour {~first_name} said you do a good {toy}
  do you have {occasion} paper
  he's {child_age}, sorry, I keep saying {~count}
  can you fill {bag_count} bags for the guests?
  {child_name} will be opening it, so hide the price
  We lost the {toy} on holiday. {child_name} is heartbroken!
empty: |
  are batteries included
  I queued for {~short_duration}
  {~first_name} on the till was lovely
  anything but a {~toy}
  are you open till {~time}
  it came with {~count} pieces missing
  she's terrified of {~interest}
  can I get a gift receipt
