slots:
  first_hall:
    values: Darwin Court | Maple House | Kingsgate | Riverside Hall | Newton Tower | The Maltings | Elm Lodge | North Quad | Tagore Hostel | Park View | Canal Point | Victoria Hall
    questions: |
      Which hall is your first choice?
      Top preference
      Where would you most like to live?
      Name your preferred residence.
      Which dorm did the student rank highest?
      Favourite hall?
      If you could have any building, which would it be?
    phrases: |
      first choice {}
      {} is my [favourite|top pick]
      I most want {}
      ideally in {}
    replies: |
      {} for sure
      I loved {}
  backup_hall:
    values: Maple House | Kingsgate | Newton Tower | Elm Lodge | South Quad | Park View | Nehru Hostel | Darwin Court | Mill Yard | Franklin Hall | Canal Point | Abbey Fields
    questions: |
      Which hall is your second choice?
      Fallback residence
      Where else if that's full?
      Name a reserve.
      Which dorm did the student rank next?
      Plan B?
      Should your favourite be taken, what would you accept?
    phrases: |
      second choice {}
      {} as a [backup|fallback]
      failing that {}
      otherwise {}
    replies: |
      {} would do
      I suppose {}
  room:
    values: en-suite | studio | twin | standard single | accessible room | shared double | premium studio | catered single | triple | cluster room | family flat | quad
    questions: |
      What type of room do you want?
      Room category
      Which kind of accommodation suits you?
      Pick a room style.
      What room has the student requested?
      Room?
      Please say what layout you'd be comfortable in.
    phrases: |
      in a {}
      I'd [like|prefer] a {}
      a {} if there is one
      room type {}
    replies: |
      a {} is fine
      the {} option
  university_course:
    values: Law | Medicine | Civil Engineering | Fine Art | Nursing | Philosophy | Data Science | Architecture | Pharmacy | Marine Biology | Journalism | Mathematics
    questions: |
      What will you be studying?
      Course
      What's your major?
      Enter your degree programme.
      What is the applicant enrolled in?
      Field of study?
      Which subject is your offer for?
    phrases: |
      studying {}
      I'm a {} [student|fresher]
      majoring in {}
      with an offer for {}
    replies: |
      I'm doing {}
      {}, first year
  roommate:
    maker: full_name
    questions: |
      Who would you like to live with?
      Requested roommate
      Is there a friend you want to be placed near?
      Name your preferred flatmate.
      With whom does the student wish to share?
      Sharing with?
      Whose application should we link to yours?
    phrases: |
      sharing with {}
      put me [near|with] {}
      {} as my roommate
      in the same flat as {}
    replies: |
      my friend {}
      {} from school
  guarantor:
    maker: full_name
    questions: |
      Who is your guarantor?
      Rent guarantor
      Who'll cover the rent if you can't?
      Name your co-signer.
      Who is backing the student's lease?
      Guaranteed by?
      Which adult will sign the guarantee form?
    phrases: |
      guarantor is {}
      {} will [co-sign|guarantee the rent]
      backed by {}
      with {} as guarantor
    replies: |
      my dad, {}
      that'll be {}
  rent_cap:
    maker: money
    questions: |
      What's the most you can pay in rent?
      Budget
      How much can you afford?
      Set your rent ceiling.
      What is the student's price limit?
      Max rent?
      What figure should I stay below when searching?
    phrases: |
      [under|up to] {}
      my budget is {}
      {} rent at most
      can't pay over {}
    replies: |
      {} max
      loan stretches to {}
openers: |
  I need student accommodation
  applying for halls
  any dorm rooms left
  got in through clearing and have nowhere to live
  I want a hostel seat
messages: |
  {first_hall} please, or {backup_hall} if it's full
  I'd settle for {backup_hall} but {first_hall} is the dream
  1st {first_hall} 2nd {backup_hall}
  {roommate} is sharing with me and {guarantor} is co-signing
  my aunt {guarantor} guarantees the rent, and can I be with {roommate}?
  keep {backup_hall} in reserve in case there's no {room} at {first_hall}
  guarantor {guarantor}, flatmate {roommate}, max {rent_cap}
  if my top pick's gone try {backup_hall}
  really really want {first_hall}
  send the guarantee form to {guarantor}
  {roommate} and I want to room together
  a {room} instead of the {~room}
  change my first choice from {~first_hall} to {first_hall}
  {~roommate} dropped out so pair me with {roommate}
  I've switched to {university_course} from {~university_course}
  can't do {~money}, {rent_cap} is my limit
  my sister hated {~first_hall}, so {first_hall} for me
  I've saved {~money} for the deposit and can pay {rent_cap} in rent
  {~full_name} in admissions said {university_course} students like me get priority
  {room} under {rent_cap}
  {university_course} fresher, {first_hall}, {room}
  Just got my results! I'm starting {university_course}. Is there a {room} left anywhere?
  I am arriving from {~country}. My budget is {rent_cap}. My uncle {guarantor} can stand surety.
  what does {rent_cap} get me? that's all I have
  I just need a {room=quiet ground floor room}
  {university_course} has early starts so I'd like {first_hall}, it's closest
empty: |
  is laundry {~money} a wash?
  are bills included
  is the warden still {~full_name}
  I walked past {~first_hall} and the gate's broken
  can guests stay {~count} nights
  do I bring bedding
  when's the deadline
  is campus within {~distance}
