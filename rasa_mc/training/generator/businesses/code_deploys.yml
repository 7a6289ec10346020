slots:
  service:
    values: billing-api | web frontend | auth | checkout | search indexer | mailer | payments worker | gateway | admin panel | image-resizer | ledger | mobile backend | cron runner
    questions: |
      Which service should I deploy?
      Service name
      What are we shipping?
      Name the app.
      Which component is this release for?
      What application does the engineer want rolled out?
      Deploy what?
    phrases: |
      for the {} service
      the app is {}
      of component {}
      shipping {}
    replies: |
      just {}
      {} and nothing else
  from_env:
    values: dev | staging | QA | sandbox | preprod | UAT | test | integration | canary | preview | blue | perf lab
    questions: |
      Which environment is it coming from?
      Source environment
      Where is the build running now?
      Promote from where?
      Name the origin stage.
      Which environment shall I take the build out of?
      Current stage?
    phrases: |
      from {}
      out of {}
      currently on {}
      using what's in {}
    replies: |
      it's on {} now
      take it off {}
  to_env:
    values: production | prod | staging | live | UAT | canary | eu-west | green | preprod | demo | QA | US cluster
    questions: |
      Where should I deploy it?
      Target environment
      Which environment is it going to?
      Name the destination stage.
      Where do you want this released?
      Promote to?
      Which cluster should receive the build?
    phrases: |
      to {}
      onto {}
      targeting {}
      into the {} environment
    replies: |
      straight to {}
      {} first
  branch:
    values: main | master | develop | hotfix/login | release-2.4 | feature/dark-mode | fix-timeouts | trunk | next | new-cart | chore/deps | stable
    questions: |
      Which branch?
      Git branch
      What ref should I build?
      Name the branch.
      Which branch holds the change?
      What should be checked out for the build?
      Ref?
    phrases: |
      from branch {}
      off the {} branch
      at the head of {}
      check out {}
    replies: |
      build {}
      it's merged in {}
  title:
    values: Spring cleanup | Faster search | login fix | Blue Falcon | Tax changes | no more timeouts | Big Refactor | security patch | New onboarding | Beta 3 | holiday banner | Back to Basics
    questions: |
      What should the release be called?
      Release title
      Give this deploy a label.
      What name goes in the changelog?
      How shall I title the rollout?
      Name the release.
      Changelog heading?
    phrases: |
      [titled|labelled] {}
      call the release {}
      under the name {}
      with {} as changelog heading
    replies: |
      name it {}
      {} sums it up
  approver:
    maker: first_name
    questions: |
      Who approves this deploy?
      Approver
      Who signs it off?
      Name the reviewer.
      Whose go-ahead is it under?
      Which person authorises the release?
      Sign-off by?
    phrases: |
      approved by {}
      with sign-off from {}
      {} okayed it
      ask {} to approve
    replies: |
      {} gave the nod
      that's up to {}
  on_call:
    maker: first_name
    questions: |
      Who should I page if it fails?
      On-call engineer
      Who gets the alerts?
      Name the person to wake up.
      Who is watching the rollout?
      Whom shall I contact in case of trouble?
      Who has the pager?
    phrases: |
      page {} if it breaks
      with {} on call
      alerts to {}
      {} has the pager
    replies: |
      wake {}
      {} is on duty
openers: |
  [Start|Run] a deploy
  ship it
  cut a release
  promote the build
  kick off the pipeline
messages: |
  promote {service} from {from_env} to {to_env}
  {to_env} should get whatever's on {from_env}
  {approver} signed off, page {on_call} if it dies
  {on_call} is on call and {approver} is approving
  push to {to_env} the {service} build we tested in {from_env}
  {from_env} looks healthy so roll it on to {to_env}
  ask {approver} for approval and route alerts to {on_call}
  Tests passed on {from_env}. Kindly release to {to_env} under the title {title}.
  wake {on_call} on errors, the OK came from {approver}
  [deploy|ship|roll out] {service} to {to_env}
  grab the artifact from {from_env}
  get {approver} to review {branch}
  {on_call} has the pager for {service}
  {to_env}, not {~to_env}!
  build {branch} instead of {~branch}
  retitle the release from {~title} to {title}
  leave {~service} alone, only redeploy {service}
  {~first_name} wrote the patch and {approver} approved it
  {~first_name} is away so alert {on_call}
  errors are at {~percent}, push {branch} to {to_env} now
  {service} {branch} -> {to_env}
  release {title}, approver {approver}
  Customers are shouting. Build {service} off {branch}. Call it {title}.
  We're finally done. Label this one {title} and send it out.
  can you put {branch} on {to_env} for me?
  {title} is the name for the next {service} release
empty: |
  is the pipeline green?
  {~first_name} broke the build again
  last run took {~short_duration}
  abort
  who can approve things?
  coverage fell to {~percent}
  show the logs
  what does error {~code} mean
