date:
  questions: |
    Date?
    Date
    Which day?
    When?
    What date?
    Preferred date:
    Pick a day.
    Enter the date.
    What day suits you?
    For which date?
    When would you like it?
    What day were you thinking of?
    Please give me a date.
    Which date shall I put down?
    Do you have a day in mind?
    When is it for?
    On what day do you need us?
    Tell me the day that works best.
    Could you let me know which date you would prefer?
    What date does the customer want?
    Kindly mention the required date.
    So that I can check availability, may I ask which day you're looking at?
    When should we schedule this?
    And the day?
    Please choose the date that is most convenient for you.
  replies: |
    on {}
    {} please
    for {}
    {} would suit me
    {} if you have anything
    I was hoping for {}
    how about {}?
    is {} free?
    have you got anything on {}?
    could you fit me in on {}
    {}, it's my day off
    I'm off work on {} so then
    probably {}, need to check with my boss
    let me look at the calendar... {}
    my diary says I'm free on {}
    the only day I can do is {}
    {} is the only day that works
    we were thinking {}
    it has to be {}
    {}, any time
    any time on {} is fine
    let's aim for {}
    pencil me in for {}
    {} or is that too soon?
    would {} be pushing it?
    I'm away on {~date}, so {}
    {}, since I'm busy on {~date}
    I came {~past_date} and would like to come again on {}
    {}. I tried ringing {~past_date} but no one answered
    I get back from {~city} just before, so {}
    {~first_name} can only make {}, so that
    {} as the kids are with their dad
    kindly schedule it on {}
    {} will be convenient for me
    I get paid just before so {} is best
    fingers crossed for {}
    shall we say {}?
    {} at a push
    I'm flexible but {} is my first choice
    don't suppose {} is still open
    the date is {}
    we've all agreed on {}
    {}, weather permitting
    it's a bit short notice, I know, but {}
    put it down for {} and I'll move things around
  statements: |
    I'd like to book for {}
    can I come in on {}?
    I need it on {}
    The date I want is {}.
    {} is the day I'm after
    do you have availability on {}
    put me down for {}
    I'm free on {}
    we're planning on {}
    date: {}
    it's for {}
    please schedule it for {}
    is there anything left on {}?
    {} would be the best day for us
    I was wondering whether {} is possible
    looking at {} if you've got space
    My preferred date is {}.
    let's do it on {}
    I've taken {} off work for this
    Kindly arrange it for {}.
    could we set something up for {}
    I can't do {~date} but I can do {}
    move it to {} please
    change the date from {~date} to {}
    {} works, {~date} doesn't
    we'll be there on {}
    I want a slot on {}
    any chance of {}? it's the only day I have
    I called {~past_date} about coming on {}
    the day that suits everyone is {}
    on {} I'd like to come by
    I'm hoping to get this done on {}
    sort me out something for {} would you
    My week is a mess. The one clear day is {}.
    {~first_name} recommended you, and I'd like to try you on {}
time:
  questions: |
    Time?
    Time
    What time?
    At what time?
    Preferred time:
    Pick a time.
    Enter a time.
    What time suits you?
    And the time?
    When in the day?
    What time were you thinking?
    Which time slot would you like?
    What time shall I put down?
    Do you have a time in mind?
    Please tell me the time you want.
    Around what time?
    What time should we expect you?
    For what time should I book it?
    Could you let me know what time would be most convenient?
    What time does the customer prefer?
    Kindly mention your preferred timing.
    To find you a slot, I need to know the time of day you'd like.
    What hour works best?
    When on that day would you like it?
    May I ask what time you'd like us to schedule this for?
  replies: |
    at {}
    {} please
    around {}
    about {} I think
    {} sharp
    {} on the dot
    {} or thereabouts
    {}, give or take
    say {}?
    is {} free?
    can you do {}
    anything at {}?
    would {} be too late?
    {} if that's not too early
    as close to {} as you can
    I finish work at {~time}, so {}
    {}, I have to be gone by {~time}
    my train gets in at {~time} so let's say {}
    {~time} is too early, {} is better
    {} gives me time to park
    after the school run, so {}
    I can be there at {}
    we should make it by {}
    {} suits us best
    I'd prefer {}
    let's aim for {}
    {}, traffic permitting
    the {} slot
    I'll take the {} one
    book it for {}
    {} will be convenient
    by {} I will reach
    I'm easy, but {} would be nice
    it has to be {}, I've got meetings otherwise
    hmm, {} probably
    shall we make it {}?
    {} local time
    {} like last time
    {~first_name} says {} so go with that
    it takes me {~short_duration} to get there so {}
    {}, might be {~short_duration} late though
    we were hoping for {}
    don't suppose you have {}
    my break starts at {}, so then
    {} would be spot on
  statements: |
    I'd like to come at {}
    can you book it for {}?
    The time I want is {}.
    {} is the best time for me
    time: {}
    I'll be there at {}
    do you have a slot at {}
    put me in at {} please
    we can make it for {}
    is {} still available?
    I'm free at {}
    let's start at {}
    expect us at about {}
    My preferred time is {}.
    Kindly fix the timing as {}.
    I need it at {} sharp
    at {} would be ideal, if you can
    could you squeeze me in at {}
    anything going around {}?
    change the time to {}
    push it back from {~time} to {}
    {} rather than {~time} please
    I get off at {~time} so I can be with you at {}
    I want the {} slot
    we're aiming for {}
    schedule it at {}
    {} is the only time I can manage
    I was hoping you'd have something at {}
    the time should be {}
    see you at {} then
    It's a busy day. I could do {} though.
    I waited {~short_duration} on the phone just to ask for {}
    would it be possible to arrange it for {}?
    set it up for {}, that's when I'm home
    {~first_name} and I can both do {}
people:
  questions: |
    How many people?
    Party size?
    Number of people
    How many?
    For how many?
    Headcount:
    How many of you are there?
    How many will be coming?
    How big is your group?
    Enter the number of guests.
    How many persons?
    And how many in your party?
    How many people is this for?
    Including you, how many will there be?
    Please tell me the size of your group.
    How many should we expect?
    What's the total number attending?
    How many places do you need?
    Could you let me know how many people will be joining?
    How many people are in the customer's party?
    Kindly mention the number of persons.
    So that we can make enough room, may I ask how many of you are coming?
    No. of pax?
    Who's coming, how many in all?
    How many people shall I put down?
  replies: |
    {} people
    {} of us
    for {}
    just {}
    there'll be {} of us
    we are {}
    {} including me
    {} in total
    {} altogether
    party of {}
    a group of {}
    {} persons
    {} pax
    we are {} members
    {} guests I think
    probably {}, might change
    {} if everyone turns up
    {} at the last count
    let me count... {}
    counting me, {}
    can you take {}?
    is {} too many?
    do you have room for {}
    would {} be a problem?
    it was {~count} but now it's {}
    {}, since {~count} dropped out
    I invited {~count} but only {} can come
    {} now that {~first_name} is coming
    {}, and one's in a wheelchair
    the whole family, so {}
    only {} this time
    {} heads
    put {} to be safe
    about {} people
    {} confirmed so far
    with the in-laws that makes {}
    we're a small bunch, {}
    {}, all grown-ups
    there's going to be {} of us, work outing
    {} people, we're visiting from {~city}
    last time we were {~count}, this time {}
    space for {} please
    total {} only
    I make it {}
    {}, can I add more later?
  statements: |
    there will be {} of us
    it's for {} people
    We are a party of {}.
    I need to book for {} people
    {} people are coming
    can you fit {} of us in?
    party size: {}
    our group is {} strong
    we're {} in total
    do you have space for {} guests
    {} of us would like to come
    the headcount is {}
    We are {} persons.
    booking for {} pax
    I've got a group of {}
    make it for {} people please
    including me there are {} of us
    expect {} people
    we're a family of {}
    I'd like {} places for our group
    number of guests is {}
    is a group of {} ok?
    we've gone from {~count} to {} people
    {} people, not {~count}
    change the party size to {}
    only {} of us can make it
    I'm organising something for {} people
    Kindly arrange for {} members.
    all {} of us are coming
    our team has {} people and everyone's in
    {~count} cancelled so we're down to {} people
    with {~first_name} that's {} of us
    I'm asking on behalf of {} people
    Everyone has finally replied. We'll be {} altogether.
    {} attending, me included
first_name:
  questions: |
    First name?
    First name
    Given name:
    Forename?
    What's your first name?
    Your first name, please.
    Enter your first name.
    And your first name?
    What should I call you?
    Can I get your first name?
    May I have your given name?
    Please type just your first name.
    What do you go by?
    Who am I chatting with? First name is fine.
    Tell me your first name.
    What first name shall I put down?
    Could you tell me your first name, please?
    What is the customer's first name?
    Kindly provide your first name.
    Before we go any further, may I ask for your first name?
    What's your first name as it appears on your ID?
    Let's start with your first name.
    How should I address you?
    I'll need a first name for the form.
    Which given name should we use for our records?
  replies: |
    it's {}
    I'm {}
    {} here
    this is {}
    call me {}
    you can call me {}
    just {}
    just {} is fine
    my name is {}
    my first name's {}
    first name {}
    the name's {}
    I go by {}
    everyone calls me {}
    {}, nice to meet you
    hi, I'm {}
    {}, and yours?
    {}. Do you need my surname too?
    myself {}
    my good name is {}
    {}, spelt how it sounds
    {}, like my grandmother
    I was named after an uncle, {}
    {} {~last_name}
    it's {} {~last_name}
    I'm {}, last name {~last_name}
    {~last_name} is the surname, first name {}
    {}, though people keep calling me {~first_name}
    I'm {}, {~first_name} is my partner
    {} - I spoke to {~first_name} earlier
    put {}
    {} will do
    on my passport it's {}
    officially {}
    is just {} enough?
    would {} do?
    oh sorry, should have said, {}
    {}, you should have me on file
    {}, from {~company}
    sure, it's {}
    {} is my given name
    people always misspell it, it's {}
    I answer to {}
    {}, for my sins
    please address me as {}
  statements: |
    my first name is {}
    I'm {}
    Hi, this is {}.
    {} here
    you can call me {}
    first name: {}
    My given name is {}.
    {} is my first name
    the name's {}, by the way
    it's {} again
    myself {}, I need some help
    I go by {}
    please put {} as the first name
    my forename is {}
    everyone calls me {}
    hello, {} speaking
    my name's {} and I have a question
    I'm called {}
    for the first name use {}
    you've got my first name wrong, it's {}
    I'm {}, not {~first_name}
    change my first name to {}
    it says {~first_name} but my first name is {}
    surname {~last_name}, first name {}
    I'm {} {~last_name}
    {~first_name} sent me, I'm {}
    hi {~first_name}, my name is {}
    I should introduce myself, I'm {}
    Thanks for your help. Regards, {}
    just call me {}, no need to be formal
    Kindly note my first name is {}.
    this is {} from {~company}
    I'm new here, name's {}
    in case you need it my first name's {}
    {} is what I like to be called
last_name:
  questions: |
    Last name?
    Surname
    Family name:
    Surname, please.
    What's your last name?
    And your surname?
    Enter your last name.
    What is your family name?
    Can I take your surname?
    May I have your last name, please?
    Please type your surname only.
    What surname is it under?
    Which last name shall I put down?
    Tell me your last name.
    Could you give me your surname?
    What is the customer's surname?
    Kindly provide your last name.
    So that I can find your details, may I ask for your family name?
    What's your surname as shown on your ID?
    Now your last name.
    I'll need a surname too.
    How do you spell your last name?
    Under which family name should I record this?
    Your last name is?
    Please confirm your surname for our records.
  replies: |
    it's {}
    surname {}
    my surname is {}
    last name's {}
    family name is {}
    {} is the surname
    Mr {}
    Mrs {}
    Ms {}, please
    it's Dr {}
    under {}
    it should be under {}
    try {}
    could you look under {}?
    {~first_name} {}
    I'm {~first_name} {}
    {}, comma, {~first_name}
    {}, first name {~first_name}
    {~first_name} is my first name and {} my last
    {}, that's my married name
    {}, it was {~last_name} before I married
    used to be {~last_name}, now {}
    {}, my partner's is {~last_name}
    {}, spelt the usual way
    {}, no relation
    nobody spells it right: {}
    {}, bit of a mouthful I know
    we're the {} family
    put {}
    on my licence it's {}
    legally it's {}
    {} as per my passport
    {}. Need the first name as well?
    is {} showing up?
    do you have a {} on the list?
    oh right, {}
    sure, {}
    {}, same as my dad
    I kept my own name, {}
    I use {} these days
    the name is {}
    {}, all one word
    just the surname? {}
    {} - I've been with you since {~year}
    sorry, thought I'd said. {}
  statements: |
    my surname is {}
    My last name is {}.
    surname: {}
    {} is my family name
    it's under the surname {}
    this is Mr {}
    Mrs {} here
    I'm Dr {}
    Ms {} speaking
    please put {} as the last name
    the family name is {}
    we're the {} family
    look me up by my surname, {}
    last name {}, if you need it
    you've misspelt my surname, it's {}
    my surname is {}, not {~last_name}
    change my last name to {}
    I was {~last_name} but my surname is now {}
    my married name is {}
    first name {~first_name}, last name {}
    I'm {~first_name} {}
    Kindly note my surname is {}.
    I go by the surname {}
    for the surname use {}
    {} is the last name on the account
    can you check under the last name {}?
    my records should be under {}, that's my surname
    Hello, Miss {} here with a question.
    I spoke to Mr {~last_name} before, my own surname is {}
    the surname on my ID is {}
    address me as Mr {} please
    I've just changed my name. The new surname is {}.
    our last name is {}
    it's Professor {}, I wrote earlier
    do you have anything for surname {}
full_name:
  questions: |
    Name?
    Full name
    Your name:
    What's your name?
    Name, please.
    Enter your full name.
    First and last name?
    Who am I speaking with?
    Can I take your name?
    May I have your full name?
    What name shall I put it under?
    And your name is?
    Who is this for?
    Please give your first name and surname.
    Tell me your complete name.
    Could you tell me your name, please?
    What is the customer's full name?
    May I know your good name?
    Before I confirm anything, could I please have your name in full?
    What's your name as it appears on your ID?
    Under what name?
    I'll need a name for our records.
    Whose name should go on it?
    Please state your legal name.
    Who do I have the pleasure of talking to?
  replies: |
    it's {}
    I'm {}
    my name is {}
    this is {}
    {} here
    {} speaking
    the name's {}
    under {}
    put it under {}
    in the name of {}
    {}, that's me
    that's me, {}
    Mr {}
    Mrs {}
    Dr {}, please
    myself {}
    my good name is {}
    full name {}
    in full it's {}
    {} as per my ID
    on my passport it says {}
    legally {}
    {}, but call me {~first_name}
    friends call me {~first_name} but it's {}
    {}, I was {~last_name} before the wedding
    use mine, {}
    {}, not {~full_name}, that's my colleague
    {~first_name} told me to contact you, I'm {}
    {} from {~company}
    {}, nice to meet you
    {}. And who are you?
    {}, do you need a middle name?
    is {} enough or do you want a title?
    can you find {} in there?
    try {}
    should be under {}
    {}, I've been before
    you'll have me down as {}
    oh sorry, {}
    sure, I'm {}
    {}, spelt just like that
    people get it wrong a lot, it's {}
    you're talking to {}
    {} is the name
    might as well use my name, which is {}
  statements: |
    my name is {}
    I'm {}
    This is {}.
    {} here
    name: {}
    put it under {}
    My full name is {}.
    it's in the name of {}
    {} is my name
    hello, {} speaking
    myself {}, I have one query
    the name's {}
    please use the name {}
    I'm registered as {}
    you should have me down as {}
    Thanks for your help. Regards, {}
    My name is {} and I need some assistance.
    this is {} from {~company}
    it's {} again, we got cut off
    can you look up my details, I'm {}
    the name is {}, not {~full_name}
    change the name to {}
    you wrote {~full_name} but I'm {}
    {~full_name} referred me, my name is {}
    Kindly note my name as {}.
    my legal name is {}
    I'm called {}
    for your records, I am {}
    {} is the name to put on it
    allow me to introduce myself, {}
    Mr {} here, quick question
    I'm a new customer, name of {}
    my ID says {}
    hi {~first_name}, it's {}
    I don't think I gave my name. It's {}.
email:
  questions: |
    Email?
    Email address
    E-mail:
    Your email, please.
    What's your email?
    Enter your email address.
    And your email?
    Can I get an email address?
    Where should I email the confirmation?
    What's the best email to reach you on?
    Which email should we use?
    Please type your e-mail.
    May I have your email address?
    Give me an email we can write to.
    What email is on your account?
    Contact email?
    Could you share an email address with me?
    What is the customer's email?
    Kindly provide your mail ID.
    So that we can send you the details, could you tell me your email address?
    Which inbox should this go to?
    I'll need an email for the receipt.
    How can we reach you by email?
    Please confirm your email address.
    What address should we send the email to?
  replies: |
    it's {}
    my email is {}
    use {}
    send it to {}
    email me at {}
    you can reach me on {}
    {} is best
    {} is the one I check
    {}, all lowercase
    {} - that's my work one
    my personal one is {}
    try {}
    I think I signed up with {}
    probably {}, I have a few
    my mail id is {}
    kindly mail to {}
    please revert on {}
    {}, no spam please
    {} but don't add me to any lists
    as long as you don't sell it, {}
    can you send it to {}?
    is {} the one you have?
    would {} be ok? it's a shared inbox
    {}, I don't use {~email} any more
    {~email} is dead so use {}
    it was {~email}, now {}
    {}, I'm locked out of {~email}
    {}, made it in {~year}, don't laugh
    it's a bit embarrassing: {}
    drop me a line at {}
    {} goes straight to my phone
    sure, {}
    here: {}
    let me copy it... {}
    {}. When will it arrive?
    {}, I'll check my junk folder
    everything goes to {}
    best to write to {}
    {} should work
    same as my login, {}
    the address is {}
    ping it over to {}
    {} thanks, email's better than calling
    just set up a new one, {}
    for now put {}
  statements: |
    my email is {}
    My email address is {}.
    email: {}
    you can email me at {}
    send the confirmation to {}
    {} is my email
    please write to {}
    contact me on {}
    my mail id is {}
    the best email for me is {}
    use {} for anything you send
    could you send the details to {}?
    I'm registered with {}
    my account email is {}
    drop me a line at {}
    Kindly revert on {}.
    reply to {} please
    I'd like a copy sent to {}
    {} is where you can reach me
    update my email to {}
    my email changed from {~email} to {}
    use {} and not {~email}
    I wrote to {~email} from my address, {}
    stop using {~email}, I'm on {} now
    forward everything to {}
    my work email is {}, use that
    if there's any problem email {}
    I prefer email, it's {}
    receipt to {} please
    put {} down as my contact
    I signed up as {}
    Nothing has come through. My address is {}.
    keep me posted at {}
    here's my email in case you need it: {}
    I check {} most often
phone:
  questions: |
    Phone?
    Phone number
    Mobile:
    Contact number?
    Tel.
    What's your phone number?
    Your number, please.
    Enter your mobile number.
    And a phone number?
    What's the best number to reach you on?
    Can I take a contact number?
    Which number should we call?
    Where can we text you?
    May I have your telephone number?
    What's your cell?
    Please give a daytime phone number.
    Could you share a number we can ring?
    What is the customer's phone number?
    Kindly provide your mobile no.
    In case we need to get in touch, could you leave a telephone number?
    How can we reach you by phone?
    I'll need a callback number.
    What number is on your account?
    Please confirm your phone number.
    Give me a number for SMS updates.
  replies: |
    it's {}
    my number is {}
    call me on {}
    ring {}
    text me at {}
    you can reach me at {}
    my mobile's {}
    cell is {}
    {} is my mobile
    {}, that's the landline
    {} is best
    try {}
    use {}
    I'm on {}
    {}, text only please
    {}, leave a message if I don't pick up
    {} but not before {~time}
    I'm at work till {~time}, but it's {}
    {}, it's on WhatsApp too
    my contact no. is {}
    kindly call on {}
    give a missed call on {}
    can you call {}?
    is {} ok? it's my work phone
    do you have {} on file?
    {}, do you need the country code?
    I never remember it... {}
    hang on, it's {}
    I think it's {}
    new phone, so {}
    {}, the old one was {~phone}
    {~phone} is cut off, use {}
    {}, not the {~phone} one
    {}, no sales calls please
    only if it's urgent: {}
    sure, {}
    {} any time
    {}, signal's patchy here though
    best bet is {}
    {} goes straight to me
    give me a bell on {}
    the number's {}
    {}, had it since {~year}
    for now put {}
    {} should get me
  statements: |
    my number is {}
    My phone number is {}.
    phone: {}
    call me on {}
    you can reach me at {}
    {} is my mobile
    text me on {} when it's sorted
    my cell is {}
    please ring {} if there's a problem
    the best number for me is {}
    could someone call me back on {}?
    my contact number is {}
    Kindly contact me on {}.
    I'm on {} all day
    WhatsApp me at {}
    send the SMS to {}
    {} is the number to call
    put {} down as my phone
    my landline is {}
    update my number to {}
    my number changed from {~phone} to {}
    use {} instead of {~phone}
    I rang {~phone} and got nowhere, call me on {}
    don't call {~phone}, I'm on {} now
    I've got a new mobile, {}
    the phone on my account is {}
    here's my number just in case: {}
    give me a ring on {}
    mob {}
    I'd rather talk. My number's {}.
    I can be contacted on {}
    leave a voicemail on {}
    my direct line is {}
    if I drop off the chat, phone {}
    I missed your call {~past_date}, my number is {}
address:
  questions: |
    Address?
    Address
    Street address:
    Your address, please.
    What's your address?
    Enter your address.
    Where do you live?
    And the address?
    What's the first line of your address?
    House number and street?
    Which address should we use?
    Can I take your address?
    May I have your home address?
    Please type the full address.
    Where should we come to?
    What address shall I put down?
    Tell me your mailing address.
    Could you give me the street address, please?
    What is the customer's address?
    Kindly provide your residential address.
    So that I can complete your details, could you tell me your current address?
    Where exactly are you located?
    I'll need an address for our records.
    Please confirm your address.
    Where should we send it?
  replies: |
    it's {}
    I live at {}
    we're at {}
    my address is {}
    the address is {}
    {} is the address
    send it to {}
    come to {}
    you'll find us at {}
    home is {}
    I stay at {}
    I am residing at {}
    {}, the one with the {~colour} door
    {}, round the back
    {}, ring the bell twice
    {}, it's opposite the park
    {} - satnav gets it wrong sometimes
    it's a bit hard to find, {}
    {}, just past the petrol station
    near the temple, {}
    use {}
    put {} for now
    {}, we just moved in
    just moved, so it's {}
    {}, used to be {~address}
    we left {~address}, now at {}
    {} and not {~address}, that's my office
    {}, been here since {~year}
    do you cover {}?
    can you get to {}?
    is {} in your area?
    {}. Need the postcode too?
    should be on file as {}
    let me get it right... {}
    I think it's {}, I've only just got the keys
    sure, {}
    my place, {}
    {}, that's my home
    best use my work address, {}
    I'm staying at {} at the moment
    {}, parking's outside
    {}, mind the dog
    same as on the bill, {}
    everything goes to {}
    {}, ask for {~first_name} if I'm out
  statements: |
    my address is {}
    I live at {}.
    address: {}
    we're at {}
    {} is my address
    please send it to {}
    My home address is {}.
    you can find me at {}
    I am residing at {}
    the address you need is {}
    can you come to {}?
    I've moved to {}
    post it to {}
    our place is at {}
    use {} as the address
    my mailing address is {}
    I'm staying at {}
    {} is where I live
    Kindly note my address: {}
    update my address to {}
    I moved from {~address} to {}
    it's {} now, not {~address}
    you have {~address} on file but I live at {}
    we've been at {} since {~year}
    the property is {}
    do you serve {}? that's my home
    I'm located at {}
    my current address is {}
    put {} on the paperwork
    it's the house with the {~colour} gate, {}
    any letters should go to {}
    for the record I'm at {}
    We finally got the keys. The new address is {}.
    my street address is {} if that helps
    I rent a place at {}
city:
  questions: |
    City?
    City
    Town or city:
    Which city?
    What town?
    Enter your city.
    Where are you based?
    What city are you in?
    And the city?
    Which town do you live in?
    What's your nearest city?
    Whereabouts are you?
    Please tell me your city.
    Location?
    Which city is this for?
    Name the town or city.
    May I ask which city you're in?
    Could you let me know what town you're located in?
    What city is the customer in?
    Kindly mention your city.
    So that I can find something near you, which town or city are you in?
    In which city do you need this?
    I'll need the name of your town.
    What city shall I put down?
    Where do you live? Just the city is fine.
  replies: |
    in {}
    I'm in {}
    we're in {}
    I live in {}
    based in {}
    it's {}
    {} please
    here in {}
    just outside {}
    near {}
    the {} area
    central {}
    {}, right in the centre
    on the outskirts of {}
    nearest city is {}
    a village you won't know, put {}
    {} is closest
    I stay in {}
    I am put up in {}
    currently {}
    {} for now
    {}, born and bred
    sunny {}
    good old {}
    {}, unfortunately
    do you cover {}?
    are you in {} at all?
    anything in {}?
    is {} on your list?
    {}, do you know it?
    {}, moved from {~city}
    I'm from {~city} originally but live in {}
    {} these days, I left {~city}
    was {~city}, now {}
    {}, since {~year}
    {}, about {~distance} from the centre
    we've just moved to {}
    work brought me to {}
    {} most of the time
    I suppose {} counts
    let's say {}
    the city is {}
    {}, that's where my flat is
    home's {}
    {} would be handiest for me
  statements: |
    I live in {}
    I'm based in {}.
    city: {}
    we're in {}
    my city is {}
    {} is where I live
    I need this in {}
    do you operate in {}? that's where I am
    I'm writing from {}
    I've just moved to {}
    our town is {}
    I stay in {}
    I'm looking for something in {}
    the nearest city to me is {}
    I'm located in {}
    {} is my home town and I'm still here
    we live just outside {}
    anything available in {}?
    Kindly check for {} city.
    change my city to {}
    I moved from {~city} to {}
    I'm in {}, not {~city}
    it keeps showing {~city} but I'm in {}
    my sister's in {~city} but I live in {}
    I've lived in {} since {~year}
    here in {} it's hard to find anyone
    I'm a resident of {}
    set my location to {}
    it has to be in {}
    I'm in the {} area
    home is {} these days
    for the town put {}
    greetings from {}, where I live
    I'm new to {} and need some help
    We relocated recently. We're in {} now.
money:
  questions: |
    Amount?
    Amount
    How much?
    Budget:
    What's your budget?
    Enter the amount.
    What amount?
    How much would you like to spend?
    And the sum?
    What figure did you have in mind?
    How much money are we talking about?
    Please tell me the amount.
    What's the total?
    How much do you want to pay?
    What amount shall I put down?
    Give me a rough figure.
    Could you let me know how much it should be for?
    May I ask what you're looking to spend?
    What amount does the customer want?
    Kindly mention the amount.
    So that I can show suitable options, how much are you prepared to pay?
    What's the value?
    I'll need the amount, with the currency.
    How much can you afford?
    Please confirm the sum of money.
  replies: |
    about {}
    around {}
    roughly {}
    {} or so
    {} exactly
    {} in total
    {} all in
    {} tops
    {} max
    up to {}
    no more than {}
    {}, give or take
    let's say {}
    make it {}
    the amount is {}
    it comes to {}
    I've got {}
    I can spare {}
    I could stretch to {}
    I was thinking {}
    {} is all I have
    {} is my limit
    somewhere near {}
    ballpark {}
    {} only
    approx {}
    would {} be enough?
    is {} realistic?
    what can I get for {}?
    can we do {}
    {}, money's tight
    I've just been paid so {}
    we've set aside {}
    {}, including tax
    {} and not a penny more
    last time it was {~money}, this time {}
    {}, I can't manage {~money}
    {~money} is too much, so {}
    my friend paid {~money} but I'd say {}
    {~first_name} and I agreed on {}
    let me check my balance... {}
    I worked it out as {}
    {} sounds fair
    {} if there are no extra fees
    start with {} and we'll see
  statements: |
    my budget is {}
    The amount is {}.
    amount: {}
    I want to pay {}
    I can spend {}
    {} is my budget
    I've got {} to spend
    it should be for {}
    the total is {}
    I'd like to put in {}
    we can afford about {}
    I'm looking to spend around {}
    can I do it for {}?
    {} is what I had in mind to pay
    I've set aside {} for this
    the sum is {}
    make the amount {}
    I'm willing to go to {}
    Kindly process an amount of {}.
    change the amount to {}
    raise it from {~money} to {}
    the amount should be {}, not {~money}
    I was quoted {~money} elsewhere but my budget is {}
    I can't pay {~money}, I can pay {}
    it comes to {} altogether
    I don't want to go over {}
    what could you do for {}?
    I have {} available
    {} is as much as I can manage
    the figure we agreed on is {}
    I'm happy to pay {}
    put me down for {}
    I saved for {~duration} and have {} for it
    Things are a bit tight. I could do {}.
    we're working with {} here
duration:
  questions: |
    How long?
    Duration
    Duration?
    Length of time:
    For how long?
    How long do you need it for?
    Enter the duration.
    And for how long?
    How long will it last?
    What length of time?
    How much time do you need?
    Please tell me how long it's for.
    How long should I book it for?
    What duration were you thinking of?
    Over what length of time?
    Roughly how long?
    How long would you like?
    Could you let me know how long you'll need?
    How long does the customer want it for?
    Kindly mention the duration required.
    So that I can work out a price, may I ask how long this will be for?
    What term do you want?
    I'll need to know the length of time.
    How long should it run?
    What duration shall I put down?
  replies: |
    for {}
    about {}
    just {}
    only {}
    {} or so
    {} at most
    at least {}
    {} in total
    roughly {}
    {}, give or take
    {} should be enough
    {} ought to cover it
    I need it for {}
    we'd like {}
    I was thinking {}
    let's start with {}
    {} to begin with
    {}, maybe longer
    probably {}, depends how it goes
    no longer than {}
    a full {}
    {} straight
    can I do {}?
    is {} possible?
    would {} be too long?
    do you allow {}
    {}, can I extend later?
    put {} to be safe
    {}, that's all the time I've got
    I can only spare {}
    work's given me {}
    last time {~duration} wasn't enough, so {}
    {}, as {~duration} is too long
    I'd planned {~duration} but now it's {}
    {~first_name} reckons {}
    {}, then I'm off to {~city}
    the duration is {}
    for a period of {}
    {} only please
    it'll last {}
    hard to say, {} perhaps
    {} like before
    not long, {}
    quite a while, {}
    {} from start to finish
  statements: |
    I need it for {}
    It's for {}.
    duration: {}
    book it for {} please
    it will last {}
    {} is how long I need
    I'd like it to run for {}
    we'll need about {}
    can I have it for {}?
    the duration is {}
    I'm planning on {} in total
    I only want it for {}
    {} should be long enough
    make it last {}
    I'm looking at a period of {}
    is it possible to do just {}?
    Kindly arrange it for a duration of {}.
    set the length to {}
    extend it to {}
    cut it from {~duration} to {}
    I need {}, not {~duration}
    last time I had {~duration} but now I want {}
    I waited {~duration} for a reply, anyway I need it for {}
    we want it for {} altogether
    sign me up for {}
    the whole thing should take {}
    allow {} for it
    I'll be needing this for roughly {}
    what would {} cost? that's how long I want
    {} is the length I'm after
    let's go for a term of {}
    it has to cover {}
    I can commit to {}
    Plans have firmed up. It'll be for {}.
    keep it going for {} please
age:
  questions: |
    Age?
    Age
    Your age:
    How old are you?
    What's your age?
    Enter your age.
    Age in years?
    And how old are you?
    May I ask your age?
    Please tell me how old you are.
    What age are you?
    Can I get your age?
    Do you mind telling me how old you are?
    What age shall I put down?
    How old were you on your last birthday?
    Current age?
    Could you confirm your age, please?
    How old is the customer?
    Kindly mention your age.
    So that I can check you're eligible, could you tell me your age?
    I'll need your age for the form.
    How many years old are you?
    Sorry to ask, but what is your age?
    State your age.
    What is the applicant's age?
  replies: |
    I'm {}
    I am {} years old
    {} years old
    {} years
    {} yrs
    age {}
    aged {}
    my age is {}
    just turned {}
    I turned {} {~past_date}
    {} since {~month}
    {} as of my last birthday
    still {}
    only {}
    {} and counting
    {} years young
    {}, but I don't look it
    {}, though I feel {~age}
    people guess {~age} but I'm {}
    I'm {}, my partner's {~age}
    my brother is {~age} and I'm {}
    {}, birthday's in {~month}
    {} for a bit longer
    {}, sadly
    a proud {}
    the ripe old age of {}
    rude! {}
    if you must know, {}
    don't tell anyone, {}
    had to think for a second, {}
    {}, is that old enough?
    is {} too old?
    does {} qualify?
    {}. Any discount for that?
    I'm {}, does it matter?
    {} complete
    I have completed {} years
    currently {}
    {} at the moment
    put {}
    I'm a {} year old
    {}, I can show ID
    believe it or not, {}
    {} last time I checked
    oh, I'm {} now
  statements: |
    I'm {} years old
    My age is {}.
    age: {}
    I am {}
    I just turned {}
    I'm a {} year old
    I'm aged {}
    {} years old here
    at {} years old, am I eligible?
    I'm {}, if age matters
    as a {} year old I'd like some advice
    put my age down as {}
    {} is my age
    I was {} on my last birthday
    I turned {} {~past_date}
    I have completed {} years of age
    Kindly note my age is {} years.
    I'm only {}, is that ok?
    being {} years old, I'm not great with computers
    change my age to {}
    I'm {}, not {~age}
    you have my age as {~age} but I'm {}
    my friend is {~age} and I'm {}
    I started at {~age} and I'm {} now
    I'm {} years of age
    for the record I'm {} yrs old
    do you take people my age? I'm {}
    I've reached the grand age of {}
    my current age is {}
    I'm already {} so that shouldn't be an issue
    in case you need my age, it's {}
    I'm {} and have never done this before
    I'm {} until {~month}
    It was my birthday recently. I'm {} now.
    is there a special rate for someone aged {}, like me?
code:
  questions: |
    Reference?
    Booking reference
    Order number:
    Ref no.?
    What's your reference number?
    Enter your confirmation code.
    Your booking code, please.
    And the reference?
    Do you have an order number?
    Can I take your booking reference?
    What's the code on your confirmation?
    Please type the reference from your email.
    Which order is this about? I need the ID.
    May I have your confirmation number?
    Give me the reservation code.
    What reference were you given?
    Could you read me the reference on your receipt?
    What is the customer's order reference?
    Kindly provide your booking ID.
    So that I can find your details, could you tell me the reference we sent you?
    I'll need your reference to look that up.
    Order ID?
    Please confirm the booking number.
    Paste your reference here.
    What's the reference? It's at the top of the confirmation.
  replies: |
    it's {}
    ref {}
    reference is {}
    the code is {}
    order {}
    order number {}
    booking ref {}
    my booking ID is {}
    confirmation number {}
    {} is the reference
    the email says {}
    it says {} on the receipt
    I've got {} written down
    I was given {}
    found it, {}
    let me dig it out... {}
    one sec. {}
    copied from the text: {}
    try {}
    I think it's {}
    {}, if I'm reading it right
    looks like {}, the print is tiny
    is it {}?
    would that be {}?
    do you mean {}?
    {} - is that the one?
    can you find {}?
    does {} come up?
    {}, hope that's right
    {}, all caps
    {} with no spaces
    kindly check {}
    please find the reference: {}
    {}, placed {~past_date}
    I booked {~past_date}, ref {}
    {}, the one for {~money}
    {}, it's under {~last_name}
    {}. {~code} was the cancelled one
    the old one was {~code}, the new one is {}
    I have two but this is about {}
    {~first_name} forwarded it to me, {}
    the only number I can see is {}
    top of the page says {}
    here you go, {}
    {}, third time I've given it
  statements: |
    my reference is {}
    My booking reference is {}.
    ref: {}
    order number {}
    it's about order {}
    I'm writing about booking {}
    {} is my confirmation code
    can you look up {}?
    the reference on my email is {}
    I have a question about reservation {}
    what's happening with order {}
    my order ID is {}
    re booking {}
    the confirmation number I got is {}
    please check reference {}
    Kindly update me on booking ID {}.
    I was given the code {} when I booked
    {} is the order I mean
    any news on {}? that's my order
    the receipt shows reference {}
    the reference is {}, not {~code}
    I gave you {~code} but the right ref is {}
    ignore order {~code}, I'm asking about {}
    {~code} was replaced by booking {}
    I ordered {~past_date} and the number is {}
    I paid {~money} for order {}
    pull up booking {} please
    I need help with {}, that's the booking ref
    my reservation code is {}
    here's the reference in case you need it: {}
    you sent me confirmation {}
    it's filed under reference {}
    I've got the email open. The ref is {}.
    with regard to order no. {}, I have a query
    your colleague {~first_name} told me to quote {}
party:
  questions: |
    How many people?
    How many people is this for?
    How many will be coming?
    How big is your group?
    Number of guests
    Party size?
    For how many people should I book?
    Please tell me the size of your party.
    How many of you are there in all?
    Total head count?
  replies: |
    just {}
    only {} this time
    it'll be {}
    there's {}
    {}, that's everyone
    we are {}
    so far it's {}
    {} will be there
  statements: |
    it's for {}
    I'd like to book for {}
    [it will|it'll] [just |]be {}
    {} are coming
    have you got room for {}?
    we need places for {}
    the group is {}
    {} would like to come
    put down {}
    can you fit in {}?
