slots:
  title:
    values: Login button does nothing | blank screen | Crash on save | totals are wrong | Memory Leak | typo in footer | Infinite spinner | duplicate emails | Timeout | images load upside down | Broken link | cursor jumps around | Slow startup | missing translations | Flicker | cannot delete drafts | Wrong currency symbol | session expires early | Deadlock | text overlaps icon | Upload stalls | no sound | Null pointer | dates off by one | Battery drain | scrollbar vanishes | Freeze after update | lost attachments | Lag | undo wipes everything | Bad redirect | emoji break layout | Stale cache | password reset loops | Race condition
    questions: |
      What should the issue be titled?
      Bug title?
      Summarise the problem in a few words.
      Subject line
      What would you like the ticket to be called?
      Give the report a headline.
      How has the reporter named the defect?
      Short summary?
    phrases: |
      [titled|called|named] {}
      with the summary "{}"
      subject {}
      call it {}
      the headline should read {}
    replies: |
      something like {}
      write {}
      {} covers it
  label:
    values: regression | needs triage | good first issue | blocker | tech debt | UX | help wanted | flaky | customer facing | security | low hanging fruit | wontfix | Performance | needs more info | accessibility | quick fix | P1 | cosmetic | next sprint | data loss | upstream | hard to reproduce | polish | Release Critical | docs | edge case | legacy | waiting on design | hotfix | nice to have | mobile only | escalated | ready for QA | must fix before launch | paper cut
    questions: |
      Which label should I apply?
      Tag?
      How do you want it categorised?
      Pick a label.
      What tag would you like on the ticket?
      Label
      What should the issue be marked as?
      Which flag does the reporter want?
    phrases: |
      [label|tag] it {}
      marked as {}
      with the {} label
      flagged {}
      under a tag named {}
    replies: |
      mark it {}
      I'd say {}
      use the {} tag
  component:
    values: checkout | search bar | Android app | admin panel | billing API | settings page | dashboard | PDF export | notifications | editor | sync engine | onboarding flow | calendar view | installer | video player | shopping cart | database layer | chat widget
    questions: |
      Which part of the product is affected?
      Component?
      Where does the bug show up?
      Name the module.
      In what feature did you run into this?
      Affected area
      What screen or service is misbehaving?
      Which component should it be filed against?
    phrases: |
      in the {}
      against the {}
      affecting the {}
      component {}
      the {} is where it happens
    replies: |
      somewhere in the {}
      only the {}
      the {} as far as I can tell
  reporter:
    maker: first_name
    questions: |
      Who found the bug?
      Reported by?
      Who raised this?
      Name the person who spotted it.
      Who should be credited with the discovery?
      Reporter
      On whose behalf is it being filed?
      Who noticed it first?
    phrases: |
      [found|reported|spotted] by {}
      {} noticed it
      on behalf of {}
      credit {} for the find
      reporter {}
    replies: |
      {} caught it
      {} in support
      it came from {}
  fixer:
    maker: first_name
    questions: |
      Who should fix it?
      Assign to?
      Which developer takes this?
      Name the engineer.
      Whose queue would you like it in?
      Assignee
      Who is going to investigate?
      Who owns the fix?
    phrases: |
      assign it to {}
      for {} to fix
      {} will look into it
      in the queue for {}
      [send|route] it to {}
    replies: |
      {} knows that code
      throw it at {}
      probably {}
  good_version:
    maker: decimal
    questions: |
      Which version last worked?
      Last good release?
      In what build was it still fine?
      Give the last working version.
      Do you remember which release didn't have the problem?
      Known good version
      What was the user on before it broke?
      Where does it behave correctly?
    phrases: |
      [worked|was fine] in {}
      last good version {}
      {} was OK
      doesn't happen on {}
      rolling back to {} cures it
    replies: |
      all fine on {}
      {} I believe
      back in version {}
  bad_version:
    maker: decimal
    questions: |
      Which version has the bug?
      Affected release?
      In what build does it fail?
      Give the broken version.
      What release were you running when it went wrong?
      Failing version
      Which update introduced the defect?
      On what version can it be reproduced?
    phrases: |
      broken in {}
      since updating to {}
      {} has the bug
      reproduces on version {}
      fails on {}
    replies: |
      seeing it on {}
      {}, the latest
      started with {}
openers: |
  file a bug
  open an issue please
  I need to raise a defect
  log a ticket
  something's broken again, write it up
  can you create a bug report
  new issue
  please do the needful and register one bug
messages: |
  [open|file|raise] a bug [called|titled|named] {title}
  {reporter} found it and {fixer} is fixing it
  assign to {fixer}, reported by {reporter}
  worked in {good_version}, broken in {bad_version}
  the {component} fails on {bad_version} though {good_version} was fine
  ask {fixer} to look at what {reporter} saw in the {component}
  upgraded from {good_version} to {bad_version} and now the {component} is dead
  {bad_version} is the bad one, {good_version} is the good one
  had to roll back from {bad_version} to {good_version}, log it as {title}
  {fixer} gets the ticket and {reporter} gets the credit for spotting it
  new issue {title} from {reporter} for {fixer} to sort
  bisect between {good_version}, which passes, and {bad_version}, which doesn't
  Issue was observed by {reporter}, kindly assign to {fixer}.
  can't reproduce on {good_version} but every time on {bad_version}
  title it {title} and label it {label}
  tag {label} on a new ticket named {title}
  {reporter} says the {component} is playing up
  can {fixer} take this one?
  anyone on {bad_version} gets the error
  no such trouble in {good_version}, so mark it {label}
  put {title} on the plate of {fixer}
  {bad_version} wrecked the {component}
  reassign from {~fixer} to {fixer}
  drop the {~label} tag and use {label}
  sorry the broken build is {bad_version}, not {~decimal}
  retitle "{~title}" as "{title}"
  it's the {component} rather than the {~component}
  {reporter} raised it, not {~first_name}
  {~first_name} is on leave so {fixer} had better fix it
  {~number} users have hit this, flag it {label}
  similar to {~title} but this one should be called {title}
  wasted {~short_duration} on the {component}, file a bug
  our client {~company} is furious, get {fixer} on it
  it hangs for {~decimal} seconds on version {bad_version}
  the {~component} is OK, raise it against the {component}
  bug {title} / {component} / {label}
  good {good_version} bad {bad_version}
  {title} assignee {fixer}
  {component} v {bad_version} broken
  Not again. Make a ticket, summary {title}, and stick it on {fixer}.
  I was pairing with {reporter}, who noticed it. It's in the {component}. Label it {label} please.
  We need a new tag called {label}. Apply it to this report.
  Everything was lovely on {good_version}. Then {bad_version} came along. Who tests this stuff?
  Steps to follow later. For now just create {title} so we don't lose it.
  {label} is the right label for this {component} thing
empty: |
  how do I attach a screenshot
  we have {~number} open issues, yikes
  {~first_name} showed me this bot
  what do the label colours mean
  can I edit the title afterwards?
  standup is at {~time}
  don't bother {~first_name} with it
  no idea which version I'm on
  the tracker has {~decimal} stars, deservedly
  is this visible to {~company}
  false alarm, my cable was loose
  it's definitely not the {~component}
  we've used this tracker since {~year}
  who can close tickets
