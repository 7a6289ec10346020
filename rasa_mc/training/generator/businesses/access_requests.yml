slots:
  grantee:
    maker: full_name
    questions: |
      Who needs the access?
      Whose account should get the permissions?
      Grantee
      Name the person to be given access.
      Employee to whom the rights are granted
      Who are we letting in?
      Which colleague is stuck outside?
      Requested for?
    phrases: |
      on behalf of {}
      {} needs access
      grant it to {}
      so that {} can log in
      {} keeps getting permission denied
    replies: |
      it's for {}
      {}, our new starter
  approver:
    maker: full_name
    questions: |
      Who approves this request?
      Which manager is signing it off?
      Approver
      Name the person authorising this.
      Manager by whom the request is approved
      Who has the final say?
      Whose blessing have you got?
      Sponsor?
    phrases: |
      approved by {}
      {} signed it off
      with the ok from {}
      route it to {} for authorisation
      {} will vouch for this
    replies: |
      {} said yes
      ask {}, that's the boss
  system:
    values: Salesforce | Jira | AWS console | finance share | GitLab | SAP | Workday | Tableau | payroll portal | Confluence | production VPN | NetSuite
    questions: |
      Which system is the access for?
      What application do they need to get into?
      System
      Specify the application.
      Resource on which rights are requested
      What is it they can't open?
      Where's the locked door?
      Tool name?
    phrases: |
      access to {}
      in {}
      {} is the application
      a seat on {}
      locked out of {}
    replies: |
      just {} for now
      {}, the live one
  current_role:
    values: viewer | read-only | guest | contributor | editor | basic user | reporter | commenter | auditor | developer | standard | external collaborator
    questions: |
      What role do they have now?
      Which permission level is on the account today?
      Current role
      State the existing access level.
      Role held before the change
      What are they making do with?
      What would we be taking them off?
      Old tier?
    phrases: |
      currently {}
      only has {} at present
      {} is the existing role
      coming off {}
      stuck on {} so far
    replies: |
      the profile shows {}
      {}, same as on day one
  requested_role:
    values: admin | editor | read-write | owner | maintainer | contributor | super user | billing manager | developer | read-only | project lead | full control
    questions: |
      What role is being requested?
      Which permission level should they get?
      Requested role
      Choose the new access level.
      Role to be assigned once approved
      How much power ought they to end up with?
      What would let them do the job?
      Desired tier?
    phrases: |
      bump to {}
      needs {} rights
      {} is what we're asking for
      should become {}
      assign the {} role
    replies: |
      {} ought to cover it
      make them {}
  valid_from:
    maker: date
    questions: |
      When should the access begin?
      From what date is it needed?
      Valid from
      Give the activation date.
      Date on which the rights take effect
      How soon do we open the door?
      When will they first sit down to use it?
      Start?
    phrases: |
      effective {}
      switched on {}
      {} is their first day
      as of {}
      beginning {}
    replies: |
      from {} onwards
      {}, first thing
  valid_until:
    maker: date
    questions: |
      When should the access expire?
      Until what date is it needed?
      Valid until
      Give the revocation date.
      Date on which the rights lapse
      When do we shut them out again?
      At what point is the arrangement over?
      End?
    phrases: |
      expiring {}
      revoke it {}
      {} is their last day
      through {}
      good until {}
    replies: |
      pull it {}
      {}, when the contract finishes
openers: |
  I'd like to raise an access request
  need some permissions changed
  Hello, can you help get a colleague set up?
  who do I talk to about user rights
  new entitlement ticket
messages: |
  Please give {grantee} {requested_role} access to {system}.
  {approver} has approved {grantee} for {system}
  {grantee} asked and {approver} agreed, so go ahead
  {system}: {current_role} -> {requested_role}
  Temporary {requested_role} rights from {valid_from} to {valid_until}, please.
  Can {grantee} be {requested_role} instead of {current_role}?
  cut it off {valid_until} and don't activate till {valid_from}
  being {current_role} is useless i cant export a thing from {system}
  {~full_name} is on leave, so {approver} will do the sign-off
  Dear team, our contractor {grantee} joins us {valid_from} and will require {system} from the outset.
  no need for {~requested_role}, {requested_role} is plenty
  extend the expiry, it says {~date} and should say {valid_until}
  my chief {approver} he give permission already for {system}
  user {grantee} / approver {approver} / ends {valid_until}
  {~system} works fine. It's {system} I need adding to.
  Third ticket I've raised since {~past_date} and {grantee} still can't get in.
  I put the wrong person down, the account is for {grantee} and not {~full_name}
  Would {approver} be senior enough to authorise {requested_role}?
  They need {requested_role=permission to delete records} in {system}.
  Downgrade {grantee} from {current_role} to {requested_role} effective {valid_from}.
  Add {grantee} to {system} until {valid_until}.
  who owns {system=the old stock program}? I need in
  was {~current_role} years back, is {current_role} these days
  As {approver} is happy with it, could it go live {valid_from}?
  copy the setup {~full_name} has onto the account of {grantee}
  {requested_role} pls
empty: |
  how long do approvals usually take
  {~full_name} from your desk was very helpful
  I read the security policy {~past_date}
  we don't use {~system} any more
  nobody is asking for {~requested_role}, relax
  is two-factor compulsory?
  our company has {~number} staff
  where can I see my open requests
