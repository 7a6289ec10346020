slots:
  device:
    values: laptop | desktop | work phone | docking station | printer | second monitor | MacBook Pro | ThinkPad | iPad | headset | barcode scanner | Surface tablet | webcam | thin client | Chromebook | keyboard | Dell Latitude | card reader
    questions: |
      Which piece of equipment is giving you trouble?
      Device?
      What hardware is this about?
      Tell me what kind of machine you are using.
      Affected equipment
      Could you let us know which device the ticket is for?
      What is the employee working on, physically?
      What sort of kit is it?
    phrases: |
      on my {}
      it's the {} that's [playing up|at fault]
      device is a {}
      I'm [using|working off] a {}
      the {} is the problem
    replies: |
      the {} you lot gave me
      it's a {}, [quite old|brand new]
      just my {}
  application:
    values: Outlook | Teams | Excel | SAP | Salesforce | Zoom | Slack | Adobe Acrobat | Jira | OneDrive | SharePoint | Chrome | AutoCAD | Power BI | Citrix Workspace | Google Drive | payroll portal | VPN client | Visual Studio | Sage
    many: true
    questions: |
      Which software is affected?
      App name?
      What program were you in when it went wrong?
      List the applications that aren't working.
      Which system can't the user get into?
      Software
      Would you mind telling me which apps this concerns?
      What are you trying to open?
    phrases: |
      {} won't [open|load|start]
      can't get into {}
      it happens in {}
      software affected is {}
      whenever I launch {}
    replies: |
      [only|mainly] {}, the rest is fine
      {} as usual
      I was in {} at the time
  error_code:
    values: 0x80070005 | 404 | E-217 | ERR_CONNECTION_RESET | 503 | 0xc000007b | CAA20002 | 1603 | AADSTS50126 | 49.4C02 | U052 | 809 | ORA-01017 | -36 | P07 | 0x800CCC0E
    questions: |
      What error code do you see?
      Error number?
      Please copy the code shown in the pop-up.
      Which fault code came up on screen?
      Error
      If the message has a code in it, what is it?
      What code is the user getting?
      Read me the error ID.
    phrases: |
      error [code |]{}
      the screen says {}
      it keeps throwing {}
      with a {} error
      pop-up shows {}
    replies: |
      it says {} and then closes
      {} in a red box
      [I think|pretty sure] it was {}
  old_asset_tag:
    maker: code
    questions: |
      What is the asset tag of the item you are handing back?
      Old asset tag?
      Which unit is being replaced? Give its tag.
      Please read the sticker on your previous machine.
      Tag of returned equipment
      What's the inventory number of the one going out of service?
      Which asset should come off the user's record?
      Enter the outgoing tag.
    phrases: |
      old [tag|asset number] is {}
      [returning|handing back] {}
      {} is the one being retired
      my previous one was tagged {}
      take {} off my name
    replies: |
      the sticker on the old one says {}
      it was {}
      {}, bit faded though
  new_asset_tag:
    maker: code
    questions: |
      What is the asset tag of the replacement?
      New asset tag?
      Which unit have you just been issued?
      Please read the label on the machine you received.
      Tag of issued equipment
      What inventory number should we add to your record?
      Which asset is the user moving onto?
      Enter the incoming tag.
    phrases: |
      new [tag|asset number] is {}
      I've just been [issued|given] {}
      {} is the replacement
      register {} to me
      the fresh one is labelled {}
    replies: |
      the box says {}
      new one's {}
      {} according to the label underneath
  available_from:
    maker: time
    questions: |
      What is the earliest a technician can contact you?
      Free from?
      From what time are you at your desk?
      Tell us when your availability begins.
      Start of callback window
      How early could we come by?
      When does the user become free?
      After what time may we connect remotely?
    phrases: |
      I'm [free|around] from {}
      [not before|any time after] {}
      {} at the earliest
      I get in at {}
      call me {} onwards
    replies: |
      my meeting ends at {} so after that
      {} onwards
      I log on about {}
  available_until:
    maker: time
    questions: |
      What is the latest a technician can contact you?
      Free until?
      What time do you leave for the day?
      Tell us when your availability ends.
      End of callback window
      How late could we come by?
      By what time must the engineer reach the user?
      Up to when can you take a call?
    phrases: |
      I'm here [until|till] {}
      no later than {}
      {} at the latest
      I [leave|log off] at {}
      ring before {}
    replies: |
      school run at {} so before that
      up to {}
      {}, then I'm gone
  login:
    maker: username
    questions: |
      What's your username?
      Login ID?
      Which account do you sign in with?
      Please type your network user name.
      User ID
      Under what account name does the employee log on?
      May I have your domain login, please?
      Which account should I look up?
    phrases: |
      my [username|login] is {}
      signed in as {}
      user id {}
      {} is my account
      I log on as {}
    replies: |
      should be {}
      I sign in with {}
      {} same as always
openers: |
  I need IT support
  [hi|hello] can I raise a ticket
  something's broken again
  Kindly log an incident for me
  can't do any work, please help
  is there a technician about?
  Got a tech problem
  who do I talk to about my work kit
messages: |
  swapped {old_asset_tag} for {new_asset_tag}, please update the register
  I've got {new_asset_tag} now, it replaces {old_asset_tag}
  {old_asset_tag} died and stores gave me {new_asset_tag}. {application} isn't installed on it
  can you [move|copy] my files onto {new_asset_tag} from {old_asset_tag}?
  {new_asset_tag} is the new {device}, {old_asset_tag} the old
  Kindly deallocate {old_asset_tag} and allocate {new_asset_tag} against user {login}
  picked up {new_asset_tag} and dropped off {old_asset_tag} at reception
  I'm at my desk between {available_from:hour} and {available_until}
  need someone before {available_until} but I'm in meetings till {available_from}
  {available_until} is the latest I can do, {available_from} the earliest
  my {device} won't charge, pop by any time {available_from} to {available_until}
  shift ends {available_until}, starts {available_from}, call whenever
  [you can|feel free to] remote in after {available_from}, just be done by {available_until}
  in at {available_from}, out at {available_until}, and {application} is still dead
  could an engineer look at the {device} from {available_from} until {available_until}?
  where do I return {old_asset_tag}?
  {new_asset_tag} arrived by courier, how do I set it up
  don't bother ringing before {available_from}
  I'm off home at {available_until} so [hurry up|be quick please]
  please wipe {old_asset_tag}, I've finished with it
  my replacement {device} is tagged {new_asset_tag}
  {available_from} onwards suits
  it's not the {~device}, it's the {device}
  sorry the error is {error_code}, not {~error_code}
  {~application} is fine now but {application} still won't open
  I said I'd be here till {~time}, make that {available_until}
  use login {login} instead of {~login}
  misread the new sticker, {~code} should be {new_asset_tag}
  can't start at {~time} after all, so from {available_from}
  {application} crashed at {~time} and hasn't come back
  my colleague's {~device} works perfectly, my {device} doesn't
  chasing ticket {~code}, still getting {error_code}
  I've restarted {~count} times and the {device} still shows {error_code}
  {~full_name} told me to give you my username, it's {login}
  been on hold since {~time}!! I'm only in until {available_until}
  {device} {application} error {error_code}
  {login} locked out
  old {old_asset_tag} new {new_asset_tag}
  {application} down, free {available_from}-{available_until}
  Ever since the update my {device} freezes. It's worst in {application}. I have a deadline so this is urgent.
  Dear team, I am unable to access {application}. My ID is {login}. Please do the needful.
  Spilled coffee on the {device}, my fault entirely. I'm around until {available_until} if anyone can look.
  Third time of asking. Error {error_code} every single time I sign in as {login}. Fix it.
  Not sure what to call it. It's the {device=little label maker} and it flashes {error_code}.
  what does {error_code} mean in {application}?
empty: |
  any news on ticket {~code}?
  is the helpdesk open after {~time}
  I've rebooted {~count} times already
  {~full_name} from your team was really helpful
  never mind, the {~device} is fine
  it's nothing to do with {~application}
  how long do repairs normally take
  where would I find the asset sticker?
  got a dodgy mail from {~email}, deleted it
  the fire alarm went at {~time} so I missed your call
  do passwords still expire every {~duration}
  I don't remember my username
  no error code, it just sits there
  I've worked here since {~year} and never waited this long
