slots:
  problem:
    values: locked out | key snapped | lost keys | lock jammed | key won't turn | keys stolen | broken latch | key stuck | handle is loose | lock seized up | keypad is dead | break-in damage | cylinder keeps spinning | bolt won't move | keys locked inside | won't lock
    questions: |
      What's gone wrong?
      Problem?
      What do you need the locksmith for?
      Describe the fault in a few words.
      Reason for call-out
      Could you tell me what's happened?
      What issue is the customer reporting?
      What seems to be the trouble with the lock?
    phrases: |
      the problem is {}
      {}, that's the trouble
      issue - {}
      basically {}
      reason being {}
    replies: |
      {}, I'm afraid
      well, {} and I've tried everything
      {} again
  door:
    values: front door | back door | garage | patio door | shed | side gate | office door | bedroom door | shop shutter | mailbox | French doors | safe | conservatory | basement door | fire exit | porch door
    questions: |
      Which door is it?
      Which door?
      What is the lock fitted to?
      Tell me which entrance needs attention.
      Door or item affected
      Where on the property is the lock?
      What does the technician need to work on?
      Could you say what the lock is on?
    phrases: |
      it's the {}
      on the {}
      for [my|our] {}
      the {} needs looking at
      the lock is on the {}
    replies: |
      just the {}
      it's our {}
      the {}, the others are fine
  address:
    maker: address
    questions: |
      Where should we send the locksmith?
      Address?
      What's the address of the property?
      Please type the house number and street.
      Job location
      Where are you right now?
      Which premises need the visit?
      Where does the work need doing?
    phrases: |
      at {}
      come to {}
      the address is {}
      I'm outside {}
      the property is {}
    replies: |
      we're at {}
      {}, ring the bell
      it's {} round the back
  earliest_time:
    maker: time
    questions: |
      What's the earliest we can come?
      Earliest time?
      From what time will someone be in?
      Give the start of your available window.
      Available from
      How early could the locksmith arrive?
      After what time can the customer be there?
      When will you first be at the property?
    phrases: |
      any time after {}
      not before {}
      I'm home from {}
      {} at the earliest
      from {} onwards
    replies: |
      I get in at {}
      any time from {}
      {} once I've done the school run
  latest_time:
    maker: time
    questions: |
      What's the latest we can come?
      Latest time?
      Until what time will someone be in?
      Give the end of your available window.
      Available until
      How late could the locksmith arrive?
      By what time must we be there?
      When do you have to leave the property?
    phrases: |
      before {}
      no later than {}
      I have to leave at {}
      {} at the latest
      I'm only in until {}
    replies: |
      I'm heading out at {}
      by {} please
      {} is really the limit
  lock_count:
    maker: count
    questions: |
      How many locks need changing?
      Number of locks?
      How many locks are we working on?
      Tell me how many cylinders to bring.
      Locks to replace
      How many locks should the quote cover?
      What number of locks does the customer want done?
      Could you count the locks for me?
    phrases: |
      {} locks to change
      replace {} locks
      there are {} cylinders
      {} deadbolts need rekeying
      {} locks in all
    replies: |
      {} altogether
      I count {}
      {} locks I think
  key_count:
    maker: count
    questions: |
      How many keys would you like?
      Number of keys?
      How many spares should we cut?
      Tell me how many copies of the key you need.
      Keys to cut
      How many keys does the household need?
      What quantity of keys should we supply?
      How many duplicates do you want?
    phrases: |
      with {} keys
      {} spare keys
      cut me {} copies
      we'll need {} sets of keys
      {} duplicates as well
    replies: |
      {} should cover everyone
      make it {}
      {} keys please
  visit_date:
    maker: date
    questions: |
      What day should we come?
      Visit date?
      When would you like the work done?
      Choose a day for the appointment.
      Appointment date
      Which day suits you for the locksmith?
      On what date is the customer expecting us?
      What date shall I book you in for?
    phrases: |
      on {}
      come out on {}
      book me in for {}
      {} is the best day
      the visit should be on {}
    replies: |
      I'm off work on {}
      {} if you can
      could you manage {}?
openers: |
  I need a locksmith
  can you send someone out
  Hi, could I get a quote please
  need help with a lock
  Hello, do you do home visits
  please arrange a technician
  is anyone available for a job
  I'd like to book a call-out
messages: |
  I'm {problem=locked out} at {address}, [please hurry|how fast can you get here]
  can someone come between {earliest_time} and {latest_time} on {visit_date}?
  need {lock_count} locks changed and {key_count} keys cut
  {key_count} keys please, and it's {lock_count} locks to swap
  I'm in from {earliest_time} but have to go out at {latest_time}
  has to be before {latest_time} and I won't be back till {earliest_time}
  just moved in to {address}, want {lock_count} new locks with {key_count} spares
  any time from {earliest_time:hour} to {latest_time} is fine
  {latest_time} is the latest I can do, {earliest_time} the earliest
  how much to rekey {lock_count} deadbolts and get {key_count} copies
  the tenant is home after {earliest_time} until {latest_time}, it's the {door}
  we need {key_count} keys that each open all {lock_count} locks
  Kindly send the technician to {address} after {earliest_time} and before {latest_time}
  shop shuts at {latest_time} so come by then, we open at {earliest_time}
  locks would be {lock_count}, keys {key_count}, can you do it on {visit_date}
  don't come before {earliest_time}, I work nights
  I need the {door} sorted by {latest_time}
  could you cut {key_count} keys for the {door}
  my ex still has a key so I want all {lock_count} locks changed on {visit_date}
  my {problem=key snapped} in the {door} and I'm only here till {latest_time}
  someone will be at {address} from {earliest_time}
  price for fitting {lock_count} anti-snap cylinders?
  it's the {door}, not the {~door}
  can't do {~date} any more, can he come on {visit_date}
  I gave you {~address} but the job is at {address}
  {key_count} keys instead of {~count} please
  I said from {~time} but I won't be home until {earliest_time}
  the {~door} is fine, it's the {door} that {problem=won't lock}
  sorry, miscounted, {lock_count} locks not {~count}
  we were {problem=burgled} {~past_date} and the {door} needs securing
  another firm wanted {~money} to do {lock_count} locks
  been stood outside {address} for {~short_duration}, where is he
  my mum is {~age} and she's {problem=lost her keys}, she lives at {address}
  I rang at {~time} about getting someone out on {visit_date}
  there's {~count} of us in the house but {key_count} keys will do
  {problem}, {door}, {address}
  {lock_count} locks {key_count} keys {visit_date}
  {visit_date} after {earliest_time}
  {door} {problem} urgent
  Hi, the {problem=key won't turn} in our {door}. I've tried oil and it made no difference. Could you come on {visit_date}?
  I manage a rental at {address}. The tenants have left without handing anything back. Please replace {lock_count} locks on {visit_date}.
  Bit embarrassing. I took the bins out and now I'm {problem=locked out}. I'm at {address}.
  Nobody turned up last time. I'll wait in again on {visit_date}, but only until {latest_time}.
  Not an emergency. The {problem=handle is loose} on the {door}. What would that cost?
  the {problem=lock is jammed} and I can't get into the {door}
empty: |
  is there a call-out charge?
  will you have to drill it
  do you take card
  is the {~money} on your site including VAT
  do you cover {~city}
  what ID do I need to show
  {~first_name} did a great job, please pass on my thanks
  is the work guaranteed for {~duration}
  I tried {~phone} and it went to voicemail
  I need a receipt for job {~code}
  do rates go up after {~time}?
  the house was built in {~year}, does that matter
  I've called {~count} times already
  are your people insured
