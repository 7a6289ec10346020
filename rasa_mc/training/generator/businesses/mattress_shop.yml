slots:
  new_size:
    values: single | double | king | super king | queen | twin XL | small double | California king | 4ft 6 | 160 x 200 | emperor | cot bed
    questions: |
      What size mattress are you buying?
      Which size should the new one be?
      Size wanted
      Select the size to order.
      Dimensions of the mattress being purchased
      How much room do you want to stretch out in?
      What must fit your frame from now on?
      Which format shall we load at the warehouse?
    phrases: |
      I want to buy a {}
      a new {}
      {} is the size I need
      going up to a {}
      order me a {}
    replies: |
      {} this time
      a {} should fit
  disposal_size:
    values: single | double | king | super king | queen | twin | three-quarter | full | 5ft | 140 x 190 | bunk size | king single
    questions: |
      What size is the mattress we're taking away?
      Which size is your old one?
      Disposal size
      Tell us the size to be recycled.
      Dimensions of the mattress being removed
      How bulky is the thing you're throwing out?
      What must the crew carry downstairs afterwards?
      How large is the one bound for the tip?
    phrases: |
      take away my old {}
      a {} to recycle
      the worn out one is a {}
      getting rid of a {}
      there's a lumpy {} for the dump
    replies: |
      it's a saggy {}
      {}, already bagged
  firmness:
    values: soft | medium | firm | extra firm | medium-firm | plush | orthopaedic | rock hard | medium soft | gentle | very supportive | luxury firm
    questions: |
      How firm do you like it yourself?
      What tension for your own side?
      Your firmness
      Choose your own comfort level.
      Support rating preferred by the buyer
      Do you personally sink in or lie on top?
      What keeps your back happy?
      Which felt best to you in the showroom?
    phrases: |
      I like it {}
      {} for me
      my side {}
      I sleep best on {}
      my physio told me to go {}
    replies: |
      {}, personally
      I'd say {}
  partner_firmness:
    values: soft | medium | firm | extra firm | medium-firm | plush | ultra plush | quite hard | super soft | squishy | orthopaedic | regular
    questions: |
      How firm does your partner like it?
      What tension for the other side?
      Partner's firmness
      Choose your spouse's comfort level.
      Support rating preferred by the second sleeper
      Does whoever shares with you sink in or lie on top?
      What keeps your better half from tossing about?
      And the person beside you?
    phrases: |
      my wife likes it {}
      {} for my husband
      her side {}
      he can only sleep on {}
      my partner prefers {}
    replies: |
      she says {}
      {} for him
  filling:
    values: pocket sprung | memory foam | latex | hybrid | open coil | natural wool | gel foam | horsehair | coir | innerspring | bamboo fibre | reflex foam
    questions: |
      What filling would you like?
      Which construction do you prefer?
      Filling
      Name the core material.
      Internal construction of the chosen mattress
      What should be under the cover?
      What do you want it stuffed with?
      Which technology appeals?
    phrases: |
      in {}
      a {} one
      {} inside
      made of {}
      I'm sold on {}
    replies: |
      {} sounds nice
      has to be {}
  deposit:
    maker: money
    questions: |
      How much will you put down?
      What deposit can you pay?
      Deposit
      Enter the upfront amount.
      Sum payable at the time of order
      What can you hand over at the till?
      What lump comes before the finance starts?
      What shall we take from you straight away?
    phrases: |
      {} down
      a deposit of {}
      I can pay {} up front
      {} now
      starting with {} in cash
    replies: |
      I've got {} on me
      {} to secure it
  monthly_payment:
    maker: money
    questions: |
      How much can you pay each month?
      What instalment suits you?
      Monthly amount
      Enter the regular repayment.
      Sum collected monthly under the credit plan
      What can you spare every payday?
      What should the direct debit be?
      What recurring outlay is manageable?
    phrases: |
      {} a month
      instalments of {}
      {} pcm
      the rest at {} monthly
      spread out at {} a time
    replies: |
      {} wouldn't hurt
      up to {} each
openers: |
  I need a new mattress
  not sleeping well, time for a change
  Can you help me choose a bed?
  hi, shopping for a mattress on finance
  do you do split tension
messages: |
  One {new_size} in {filling}, please.
  {firmness} for me, {partner_firmness} for her
  He wants {partner_firmness} whereas I need {firmness}. Is our marriage doomed?
  {deposit} down then {monthly_payment} a month
  Can I get it to {monthly_payment} monthly by paying {deposit} first?
  deliver a {new_size} and collect the {disposal_size}
  Our {disposal_size} is going to the tip, and a {new_size} is replacing it.
  I sleep alone and like {firmness}, {filling} if poss
  {~filling} makes me sweat so let's try {filling}
  It's {~money} on the tag; I could leave {deposit} today.
  unsure about the deposit but {monthly_payment} per month is doable
  Clicked {~new_size} by accident. Should be {new_size}.
  will the driver remove a {disposal_size} from the third floor
  husband have bad back, for he {partner_firmness}, size we buy {new_size}
  The hotel bed was {~firmness} and I ached for days. Give me {firmness}.
  {new_size} / {filling} / {deposit} deposit
  my side should be {firmness=like a cloud}
  Would you happen to stock a {filling} model whose second half, my wife's, is {partner_firmness}?
  You're taking {~money} a month when I signed up for {monthly_payment}.
  nothing to take away, only the new {new_size}
  daughters outgrown her {disposal_size} so that can go and we'll get her {filling} and pay {monthly_payment} a month
  after {~duration} of bad nights I'm ready to try {filling}
  zip and link: mine {firmness}, theirs {partner_firmness}, overall size {new_size}
  I'll take {new_size=the biggest you do}
  We're keeping the {~disposal_size} for guests. It's the {disposal_size} you're collecting.
  upfront {deposit}, {new_size}, old {disposal_size} to go
empty: |
  how does the sleep trial work
  I'm allergic to {~filling}
  the pillows at {~money} seem steep
  does it come rolled up?
  I slept on a {~new_size} on holiday once
  what does {~firmness} even mean on these labels
  should it be flipped {~frequency}?
  we both snore
