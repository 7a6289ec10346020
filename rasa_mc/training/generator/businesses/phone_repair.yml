slots:
  broken_model:
    values: iPhone 11 | Galaxy S21 | Pixel 6a | OnePlus Nord | Redmi Note 10 | iPhone SE | Moto G8 | Nokia 7.2 | Huawei P30 | iPhone 12 Pro Max | Oppo Reno | Xperia 5 | Galaxy Z Flip | Fairphone 4 | Realme 8 | iPad mini
    questions: |
      Which device needs repairing?
      Faulty model?
      Tell me the make and model of the broken one.
      What phone are we fixing?
      device to repair
      What handset is the customer bringing in?
      Could you let me know which model is giving you trouble?
      What have you got that's not working?
    phrases: |
      the broken one's a {}
      it's my {} that's playing up
      for a damaged {}
      my {} needs fixing
      faulty handset is a {}
    replies: |
      an ancient {}
      the box says {}
      {} I [think|believe]
  loan_model:
    values: iPhone 8 | Galaxy A12 | Pixel 4 | Nokia 105 | iPhone XR | Moto E7 | Galaxy S10 | iPhone 11 | Redmi 9 | OnePlus 7 | basic Android | flip phone | Honor 20 | Vivo Y20 | iPhone SE
    questions: |
      Which phone would you like to borrow?
      Loaner model?
      Choose a courtesy handset.
      What shall we lend you while yours is with us?
      temporary phone
      Which spare did the customer request?
      What would you want to use in the meantime?
      Do tell us your preferred stand-in device.
    phrases: |
      lend me a {} meanwhile
      with a {} as the loaner
      I'd borrow the {}
      a courtesy {} would help
      {} to tide me over
    replies: |
      I could live with a {}
      the {} if it's free
      give me the {} then
  fault:
    values: cracked screen | water damage | swollen battery | no sound | dead pixels | loose charging port | overheating | boot loop | blurry camera | stuck power button | no signal | ghost touches | battery drain | smashed back glass | flickering display | crackly mic
    many: true
    questions: |
      What's wrong with it?
      Fault?
      Describe the problem briefly.
      What symptoms is the device showing?
      reason for repair
      Sorry to hear that, what seems to be the trouble?
      What issue has been reported?
      What should the technician look at?
    phrases: |
      the problem is {}
      it's got {}
      because of {}
      suffering from {}
      {} is the issue
    replies: |
      mainly {}
      {} ever since I dropped it
      looks like {} to me
  drop_time:
    maker: time
    questions: |
      What time will you bring it in?
      Drop-off time
      When can you leave it with us?
      Pick a time to hand the phone over.
      At what time does the device arrive?
      Coming in when?
      Please say what time we should expect it at the counter.
      What time is check-in for the repair?
    phrases: |
      dropping it off at {}
      I'll bring it in [at|around] {}
      handing it over at {}
      {} drop-off
      can leave it with you from {}
    replies: |
      I pass your shop at {}
      {}, on my way to work
      should be there by {}
  collect_time:
    maker: time
    questions: |
      What time do you want it back?
      Collection time?
      By what time must the repair be finished?
      Enter a pick-up time.
      When will the owner come back for it?
      ready by
      What time would suit you to fetch it afterwards?
      And when are you returning for the phone?
    phrases: |
      need it back by {}
      [collecting|picking it up] at {}
      finished before {}
      I'll return for it at {}
      {} collection
    replies: |
      {} at the very latest
      I clock off at {} so then
      is {} realistic?
  ticket:
    maker: code
    questions: |
      What's your repair ticket number?
      Job ref?
      Type the code on your receipt.
      Which repair is this about?
      ticket ID
      Could you read me the reference we texted you?
      Under what number was the job logged?
      I'll need your booking code to look that up.
    phrases: |
      ticket {}
      my job [ref|number] is {}
      the receipt says {}
      logged as {}
      under reference {}
    replies: |
      found it, {}
      the slip has {} on it
      try {}
  spend_limit:
    maker: money
    questions: |
      What's the most you'd spend on the repair?
      Cost limit?
      Up to what amount can we go ahead without calling?
      Set a maximum price.
      budget
      How much has the customer authorised?
      What are you willing to pay?
      Is there a ceiling we should keep the bill under?
    phrases: |
      for no more than {}
      go ahead up to {}
      my limit's {}
      keep it under {}
      {} tops
    replies: |
      it's not worth more than {}
      I can stretch to {}
      {} and not a penny over
openers: |
  my phone needs fixing
  can you look at a mobile for me
  I want to book a repair
  [ugh|argh], phone trouble again
  Need servicing of my handset
  do you take walk-in repairs
  hoping you can rescue my phone
  get me a technician slot
messages: |
  can I borrow a {loan_model} while you fix my {broken_model}
  my {broken_model} died, got a {loan_model} I could use till it's done?
  {loan_model} as the spare please, the {broken_model} is the one with {fault}
  I'll leave the {broken_model} and walk out with your {loan_model}, yes?
  in at {drop_time}, out by {collect_time}, [doable|possible]?
  I need it back at {collect_time} and can't get it to you before {drop_time}
  you can have it from {drop_time} [till|until] {collect_time}
  {drop_time} is when I'd hand it in, {collect_time} is when I'd fetch it
  Will a {broken_model} be ready for {collect_time} if I come at {drop_time}?
  Kindly arrange standby {loan_model}, my {broken_model} is having {fault}
  keep it between {drop_time:hour} and {collect_time}, I'm at the cinema anyway
  for {ticket} pickup's {collect_time} and drop-off's {drop_time}
  {broken_model} going in for repair, {loan_model} on loan, ref {ticket}
  to collect at {collect_time} I'd better bring it at {drop_time}
  is the {loan_model} available to borrow
  how much for {fault} on a {broken_model}
  I'll pop it through your door at {drop_time}
  {collect_time} is my deadline, I've a train to catch
  toddler threw my {broken_model} down the stairs
  any loaner will do but ideally the {loan_model}
  will {ticket} be done by {collect_time} or not
  it's a {broken_model} you're repairing, not a {~broken_model}
  change my drop off from {~time} to {drop_time}
  can't collect at {~time}, make it {collect_time}
  you wrote down {~fault} but it's actually {fault}
  sorry, ticket {ticket}, ignore {~code}
  lend me the {loan_model} instead of that {~loan_model}
  I okayed {~money} earlier, now I can only manage {spend_limit}
  the mall kiosk wanted {~money}, I'd pay {spend_limit} max
  typing this on my wife's {~broken_model} as my {broken_model} has {fault}
  noticed {fault} around {~time} last night
  promo code {~code} didn't apply to job {ticket}
  I know you shut at {~time}, I'll be back for it at {collect_time}
  paid {~money} for this {broken_model} and already there's {fault}
  {broken_model}, {fault}, max {spend_limit}
  status {ticket}
  drop {drop_time} collect {collect_time}
  {fault}. urgent
  It fell in the sink. Rice didn't help and now there's {fault}. Anything up to {spend_limit} is fine.
  This is the third time I'm chasing {ticket}. It's a {broken_model}, how hard can it be?
  I drive for a living and need maps. Could I take a {loan_model} for the day? I'd be with you at {drop_time}.
  Hello, my mother's {broken_model} has {fault}. She's on a pension so {spend_limit} is really the limit.
  the trouble is {fault=it won't switch on}
  if it comes to more than {spend_limit} just recycle it
  {ticket} - happy for you to proceed up to {spend_limit}
empty: |
  will I lose my photos
  do you sell cases for the {~broken_model}
  your line was engaged at {~time}
  is the warranty really {~duration}
  I found {~money} on your shop floor
  are the parts genuine?
  is voucher {~code} still valid
  at least it's not {~fault}
  do you need my passcode
  {~count} people ahead of me in the queue, ridiculous
  no idea what model it is
  I don't want to borrow a {~loan_model}
  should I take the SIM out first
  is there a branch in {~city}
