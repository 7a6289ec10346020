slots:
  file:
    values: Q3 forecast | budget.xlsx | board minutes | pitch deck | logo_final.png | staff handbook | contract draft | site plans | demo.mp4 | audit report | price list | thesis.docx | wedding photos
    questions: |
      Which file is it?
      File name?
      What do you want to share?
      Name the document.
      Which item is the user asking about?
      Document
      Could you tell me what the file is called?
    phrases: |
      the file is {}
      it's the {}
      [regarding|for] the {}
      document called {}
    replies: |
      saved as {}
      the latest {}
  source_folder:
    values: Drafts | Downloads | Inbox | My Documents | Archive | Client Work | Scans | Team Drive | Projects | Uploads | Desktop | Old Stuff | Finance
    questions: |
      Which folder is it in now?
      Source folder?
      Where is it stored?
      Tell me where to find it.
      Where does the file currently live?
      Current folder
      Whereabouts did you save it, if you remember?
    phrases: |
      [from|out of] {}
      it's sitting in {}
      currently under {}
      I saved it in {}
    replies: |
      look in {}
      {} last I checked
  target_folder:
    values: Public | Approved | Shared | My Documents | Archive | Client Work | Handover | Team Drive | Projects | Final Versions | Outbox | Legal Hold | Finance
    questions: |
      Which folder should it go to?
      Destination folder?
      Where shall I put it?
      Pick the new location.
      Where does the user want the file moved?
      Target folder
      Where would you like it to end up?
    phrases: |
      [into|over to] {}
      move it to {}
      it belongs in {}
      destination {}
    replies: |
      stick it in {}
      {} makes most sense
  grant_to:
    maker: email
    questions: |
      Who should get access?
      Share with?
      Which address do I invite?
      Enter the recipient's email.
      Who is being added?
      Invitee
      What's the email of the person you'd like to let in?
    phrases: |
      shared with {}
      [add|invite] {}
      give {} access
      send the link to {}
    replies: |
      it's going to {}
      {} needs it
  revoke_from:
    maker: email
    questions: |
      Whose access should be removed?
      Remove who?
      Which address do I take off?
      Enter the email to revoke.
      Who is losing access?
      Revoked user
      Who should no longer be able to open it?
    phrases: |
      [remove|revoke] {}
      take {} off
      {} shouldn't see it any more
      unshare from {}
    replies: |
      kick out {}
      {}, they've left
  permission:
    values: view only | edit | comment | read-only | full control | download | upload only | co-owner | reviewer | read and write | preview | contributor
    questions: |
      What level of access?
      Permission?
      What should they be allowed to do?
      Set the access rights.
      Which role does the recipient get?
      Access level
      How much control would you like them to have?
    phrases: |
      with {} [rights|access]
      set to {}
      permission {}
      at {} level
    replies: |
      {} is enough
      better make it {}
  expiry:
    maker: duration
    questions: |
      How long should the link last?
      Link lifetime?
      When should access lapse?
      Set an expiry period.
      How long does the recipient keep access?
      Expires after
      For how long would you like the share to stay open?
    phrases: |
      expiring [in|after] {}
      link valid for {}
      keep it open {}
      for {} only
    replies: |
      kill it after {}
      {} should be long enough
openers: |
  I need to share something
  can you change who sees my file
  help me move a document
  make me a link
  sharing settings are confusing me
messages: |
  move the {file} from {source_folder} to {target_folder}
  {target_folder} needs a copy of the {file} that's in {source_folder}
  add {grant_to} and [remove|drop] {revoke_from}
  {revoke_from} has left, {grant_to} is taking over and needs {permission} access
  let {grant_to} in instead of {revoke_from}, who has access now
  it's in {source_folder} by mistake, should be {target_folder}
  cut off {revoke_from} then invite {grant_to} for {expiry}
  can it go under {target_folder}? {source_folder} is such a mess
  {grant_to} in, {revoke_from} out
  why can {revoke_from} still open the {file}, block them
  {grant_to} is asking for {permission} rights, go ahead
  the {file} is somewhere in {source_folder}
  file it under {target_folder} when done
  {permission}, not {~permission}
  I mistyped {~email}, the invite is for {grant_to}
  extend the link from {~duration} to {expiry}
  don't send the {~file}, send the {file}
  I'm logged in as {~email} and want to share with {grant_to}
  spent {~duration} on the {file} so make it {permission}
  leave {~email} alone, only {revoke_from} goes
  {file} {grant_to} {permission} {expiry}
  mv {source_folder} -> {target_folder}
  Help! I shared the {file} with the wrong person. Get {revoke_from} off it now.
  The auditors start soon. They need {permission} access for {expiry}. Their address is {grant_to}.
  Tidying up a bit. Please shift the {file} to {target_folder}, thanks.
  they should be able to {permission=look but not change anything}
empty: |
  how much storage have I got
  is deleted stuff kept for {~duration}
  is {~email} your support address
  upload stuck at {~percent}
  I have {~number} files, is that too many
  are links encrypted
  sync broke {~past_date}
  {~first_name} says there's a desktop app
