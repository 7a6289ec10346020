slots:
  account:
    maker: username
    questions: |
      Which account needs resetting?
      Username
      What's the login name?
      Enter the user ID.
      Which sign-in is locked?
      What handle is the account under?
      Login?
    phrases: |
      for user {}
      on the account {}
      login is {}
      username {}
    replies: |
      I sign in as {}
      should be {}
  system:
    values: VPN | Outlook | payroll portal | Salesforce | intranet | Slack | laptop | Jira | staff wifi | HR system | Moodle | remote desktop | SAP
    questions: |
      Which system is it for?
      Application
      What can't be logged into?
      Name the service.
      Where is the password used?
      Which app shall I reset access to?
      Locked out of what?
    phrases: |
      for {}
      on the {} login
      to get into {}
      {} is the system
    replies: |
      it's {}
      only {}
  holder:
    maker: first_name
    questions: |
      Whose password is it?
      Account holder
      Who is locked out?
      Name the user.
      For which person am I resetting?
      Who needs to get back in?
      Affected colleague?
    phrases: |
      on behalf of {}
      {} is locked out
      it's {}'s account
      so {} can sign in
    replies: |
      it's for {}
      poor {} again
  approver:
    maker: first_name
    questions: |
      Who authorised the reset?
      Approving manager
      Who can vouch for the request?
      Name the approver.
      Who signs this off?
      Which supervisor should confirm it?
      Authorised by?
    phrases: |
      approved by {}
      {} can vouch
      with the OK from {}
      ask {} to confirm
    replies: |
      {} said yes
      check with {}
  old_phone:
    maker: phone
    questions: |
      What was the old recovery number?
      Previous phone
      Which number should I remove?
      Give the number being replaced.
      Where did codes use to go?
      Which mobile is no longer in use?
      Former number?
    phrases: |
      remove {}
      the old number was {}
      codes used to go to {}
      {} is disconnected
    replies: |
      it used to be {}
      {} until I lost it
  new_phone:
    maker: phone
    questions: |
      Which number should codes go to now?
      New phone
      Where do I text the link?
      Give the new recovery number.
      What mobile do you have today?
      On which number can you receive the code?
      Replacement number?
    phrases: |
      text the code to {}
      new number {}
      send the link to {}
      {} is my current mobile
    replies: |
      use {}
      I'm on {} now
  device_label:
    values: Work phone | my tablet | Blue key | spare mobile | Home PC | Kitchen iPad | backup token | Travel laptop | desk key | Old Faithful | Pixel 2 | Front desk
    questions: |
      What should I call this device?
      Device nickname
      Give the authenticator a label.
      How should it appear in your trusted list?
      What name do you want for the key?
      Name the device.
      Label for it?
    phrases: |
      name the device {}
      label the authenticator {}
      trust this one as {}
      with the nickname {}
    replies: |
      call it {}
      list it as {}
openers: |
  Reset a password
  unlock an account
  send a reset link
  update my recovery details
  get me back in
messages: |
  change my recovery number from {old_phone} to {new_phone}
  text {new_phone}, I no longer have {old_phone}
  {approver} approved a reset for {holder}
  unlock {holder} on {system}, {approver} has okayed it
  {old_phone} is dead, {new_phone} is the one to use
  {holder} forgot the password and {approver} can vouch
  replace {old_phone} with {new_phone} on {account}
  I changed carrier. Now it's {new_phone}, earlier it was {old_phone}. Kindly update.
  ask {approver} to authorise it so {holder} can get into {system}
  stop sending codes to {old_phone}
  [send|text] the link to {new_phone}
  reset {holder}'s {system} password
  get sign-off from {approver}
  the login is {account}, not {~username}
  {~system} is fine, it's {system} that needs resetting
  rename my key from {~device_label} to {device_label}
  not for {~first_name}, for {holder}
  tried {~count} times, just unlock {account}
  I rang {~phone} and nobody answered, reset my {system}
  {~first_name} is on leave so {approver} will approve
  reset {account} {system}
  add device {device_label}
  Got a new handset. Register it as {device_label} and text {new_phone}.
  Back from holiday and my mind's blank. User is {account}. Sort it out.
  can you trust this browser under the name {device_label}?
  {account} needs a fresh password
empty: |
  how long must a password be?
  the link expired after {~short_duration}
  {~first_name} told me to ask you
  is {~phone} the helpdesk line?
  no text arrived
  I get error {~code}
  why do I have to change it {~frequency}
  never mind, remembered it
