slots:
  first_name:
    maker: first_name
    questions: |
      What is your first name?
      First name?
      What's your given name?
      Please enter your forename.
      What is the account holder's first name?
      Given name
      Could I start with just your first name?
      What do we call you, without the surname?
    phrases: |
      my first name is {}
      [given name|forename] {}
      I'm {} by the way
      {} is my first name
      you can call me {}
    replies: |
      it's {}
      {}, like it sounds
      I go by {}
  last_name:
    maker: last_name
    questions: |
      What is your last name?
      Surname?
      What's your family name?
      Please enter your surname.
      What is the account holder's last name?
      Family name
      And could I take your second name, the family one?
      Which surname should be on the account?
    phrases: |
      my [surname|last name] is {}
      family name {}
      this is [Mr|Mrs|Ms|Dr] {}
      {} is the surname
      under the last name {}
    replies: |
      it's under {}
      [Mr|Mrs|Miss] {}
      that'd be {}
  old_email:
    maker: email
    questions: |
      Which email address do we have on file?
      Old email?
      What email were you using before?
      Enter the e-mail you want removed.
      What was the customer's previous email?
      Existing email on the account
      Could you confirm the email that is being replaced?
      Which inbox have we been writing to so far?
    phrases: |
      my [old|previous] email is {}
      you have {} on file
      I no longer use {}
      remove {}
      I signed up with {}
    replies: |
      it used to be {}
      {} but I can't get into it
      probably {}
  new_email:
    maker: email
    questions: |
      What is your new email address?
      New email?
      Which email should we use from now on?
      Enter the replacement e-mail.
      What email does the customer want to switch to?
      Updated email
      Where would you like our emails to go in future?
      What shall I change your email to?
    phrases: |
      my new email is {}
      use {} from now on
      [change|set] the email to {}
      {} is the new one
      future emails to {}
    replies: |
      change it to {}
      {} going forward
      I've just set up {}
  old_phone:
    maker: phone
    questions: |
      What phone number is currently on the account?
      Old number?
      Which number did you have before?
      Give me the number to delete.
      What was the customer's former telephone number?
      Previous phone
      Can you confirm the mobile you originally registered?
      Which number are we replacing?
    phrases: |
      my old number [is|was] {}
      {} has been disconnected
      take {} off
      I used to be on {}
      the registered mobile was {}
    replies: |
      it was {}
      {}, that SIM's long gone
      you should have {}
  new_phone:
    maker: phone
    questions: |
      What is your new phone number?
      New number?
      Which number should we call in future?
      Give me the number to save.
      What telephone number is the customer changing to?
      Updated mobile
      Where should we text your codes from now on?
      What would you like the phone number changed to?
    phrases: |
      my new number is {}
      [ring|text] {} in future
      update my mobile to {}
      I'm now on {}
      {} is my number from here on
    replies: |
      it's now {}
      {}, just got it
      please save {}
  old_address:
    maker: address
    questions: |
      What was your previous address?
      Old address?
      Where did you live before?
      Confirm the postal address we currently hold.
      Where has the customer moved from?
      Former residence
      Which home address should come off the record?
      Where has your post been going until now?
    phrases: |
      I used to live at {}
      I've moved out of {}
      old address {}
      stop posting things to {}
      {} is my former home
    replies: |
      we were at {}
      {} until recently
      you'll have me down at {}
  new_address:
    maker: address
    questions: |
      What is your new address?
      New home address?
      Where have you moved to?
      Type the postal address you want on the account.
      Where does the customer live now?
      Updated address
      Where would you like letters sent from now on?
      What should I change your street address to?
    phrases: |
      I now live at {}
      I've moved to {}
      new address {}
      send future letters to {}
      {} is home now
    replies: |
      we're at {} now
      {}, just moved in
      make it {}
  date_of_birth:
    maker: birth_date
    questions: |
      What is your date of birth?
      DOB?
      When were you born?
      For security, confirm your birth date.
      When was the account holder born?
      Birthdate
      Could I verify you with your birthday, including the year?
      What birth date is on your ID?
    phrases: |
      born on {}
      [DOB|date of birth] {}
      my birthday is {}
      {} is my birth date
      for security I was born {}
    replies: |
      I was born on {}
      {}, showing my age
      sure, {}
openers: |
  I need to update my details
  my contact info is out of date
  can you change something on my profile
  Request for updation of my particulars
  you've got the wrong information for me
  edit account
  hi, a few things have changed
  how do I correct my personal details
messages: |
  [change|update|switch] my email from {old_email} to {new_email}
  use {new_email} instead of {old_email}
  {old_email} got hacked, {new_email} is safe
  {new_email} should replace {old_email}
  replace {old_phone} with {new_phone}
  my number's {new_phone} now, it was {old_phone}
  {old_phone} is the old one and {new_phone} the new
  codes keep going to {old_phone} but I'm on {new_phone} these days
  [I've|we've] moved from {old_address} to {new_address}
  I live at {new_address}, not {old_address} any more
  {new_address} is the new place, {old_address} the one on your system
  [I'm|this is|my name is] {first_name} {last_name}
  surname {last_name}, first name {first_name}, born {date_of_birth}
  {first_name} is my given name and {last_name} my family name
  the name's {last_name}, but call me {first_name}
  Myself {first_name} {last_name}, kindly update mobile to {new_phone}
  {first_name} here, got a new email, {new_email}
  [Mrs|Mr|Dr] {last_name} speaking, I've left {old_address}
  I can't log in to {old_email} since changing jobs
  lost the phone with {old_phone} on it, take it off
  can you put {new_address} as my home address?
  {new_phone} is where to reach me from now on
  please write to {new_email} in future
  typo, the new email is {new_email} not {~new_email}
  it's {first_name}, not {~first_name}
  got married so my surname's {last_name} instead of {~last_name}
  you have my birthday as {~date_of_birth} but it's {date_of_birth}
  ignore {~new_phone}, I misread it, the new number is {new_phone}
  my previous address was {old_address}, sorry, I never lived at {~address}
  the old email wasn't {~old_email}, come to think of it, it was {old_email}
  your colleague {~first_name} told me to message. last name's {last_name}
  I called {~phone} for help and got nowhere, just set my number to {new_phone}
  moved on {~past_date}, we're at {new_address}
  I wrote to your team at {~email} about dropping {old_email}
  my husband {~first_name} has done his already, I'm {first_name}, DOB {date_of_birth}
  member {~digits}, name {first_name} {last_name}
  {first_name} {last_name} {date_of_birth}
  {old_email} -> {new_email}
  old {old_phone} new {new_phone}
  {last_name}, {first_name}. new addr {new_address}
  Why are letters STILL going to {old_address}? I've told you twice. It's {new_address}.
  Hello, I'm leaving university and {old_email} is about to be shut down. Could you move me to {new_email}? Thanks, {first_name}
  Everything's changed, I'm afraid. The phone is now {new_phone} and the email {new_email}. Yours, {first_name} {last_name}
  I was born on {date_of_birth} if you need to check it's me
  do you still have {old_phone} for me? that's out of date
empty: |
  do I need proof of address?
  I spoke to {~first_name} about this before
  is {~email} really your support address
  how long until the change shows up
  your helpline {~phone} is always engaged
  can I do it at your office at {~address}?
  I opened the account in {~year}
  the verification code never came
  I sent the form on {~past_date}
  why do you need my birthday
  I don't remember which email I used
  is Mr {~last_name} still the branch manager
  will my password stay the same?
  the page shows error {~code}
