slots:
  primary:
    maker: first_name
    questions: |
      Who is primary on call?
      Who should be paged first?
      Primary
      Name the first responder.
      Engineer to whom alerts go initially
      Whose night gets ruined when something breaks?
      Who's in the hot seat?
      Front line?
    phrases: |
      {} is primary
      page {} first
      with {} carrying the pager
      {} takes the first call
      alerts go straight to {}
    replies: |
      it's {}'s turn
      {} volunteered
  secondary:
    maker: first_name
    questions: |
      Who is the backup on call?
      Who gets paged if the primary doesn't answer?
      Secondary
      Name the fallback engineer.
      Engineer to whom missed alerts escalate
      Who's the safety net?
      If somebody sleeps through it, whom do we try next?
      Reserve?
    phrases: |
      {} as backup
      escalating to {}
      {} is second line
      failing that ring {}
      backed up by {}
    replies: |
      fall back on {}
      {} can be the spare
  service:
    values: payments API | checkout | search | core network | mobile backend | data pipeline | auth | Kubernetes platform | storefront | email gateway | CDN | billing engine
    questions: |
      Which service is this rota for?
      What system will they be covering?
      Service
      Name the service to cover.
      Component for which the schedule applies
      What are these people babysitting?
      Which bit of the estate might fall over?
      Area of responsibility?
    phrases: |
      on the {} rota
      covering {}
      {} is the service
      for {} incidents
      looking after {}
    replies: |
      only {}
      {} and nothing else
  shift_start:
    maker: weekday
    questions: |
      Which day does the shift start?
      When do they pick up the pager?
      Shift start
      Give the first day of cover.
      Day on which the duty begins
      When does the stint get under way?
      As of when must they stay near a laptop?
      From?
    phrases: |
      starting {}
      taking over on {}
      {} is day one
      on duty from {}
      picks up the pager {}
    replies: |
      from {} on
      {}, after standup
  shift_end:
    maker: weekday
    questions: |
      Which day does the shift end?
      When do they hand the pager back?
      Shift end
      Give the last day of cover.
      Day on which the duty finishes
      When are they free again?
      When can the phone go on silent?
      Until?
    phrases: |
      through to {}
      handing back on {}
      {} is the final day
      off the hook {}
      ending {}
    replies: |
      up to {}
      {} and no longer
  alert_channel:
    values: SMS | phone call | Slack | push notification | email | Teams | WhatsApp | voice message | PagerDuty app | Signal | text | Telegram
    questions: |
      How should alerts be delivered?
      Which channel do we page on?
      Alert channel
      Choose a notification method.
      Medium through which pages are sent
      What's sure to wake them?
      How do we get hold of somebody in a crisis?
      Contact route?
    phrases: |
      notify by {}
      pages over {}
      {} is the channel to use
      via {}
      wake them with {}
    replies: |
      {} is loudest
      stick with {}
  severity:
    values: P1 | sev 2 | critical | high | P3 | major | SEV-0 | warning | urgent | priority two | medium | blocker
    questions: |
      What is the lowest severity that should page?
      From which priority do we alert?
      Severity threshold
      Set the minimum incident level.
      Level at or above which a page is sent
      How bad must things get before we disturb anyone?
      What's worth getting out of bed for?
      Trigger level?
    phrases: |
      for {} and above
      nothing below {}
      {} is the threshold
      once it hits {}
      if it's at least {}
    replies: |
      {} or worse
      draw the line at {}
openers: |
  I need to update the on-call schedule
  rota change please
  Can we sort out pager cover?
  there's a gap in our out-of-hours cover
  hi, setting up an escalation policy
messages: |
  Put {primary} on call for {service} with {secondary} as backup.
  {secondary} second, {primary} first
  {primary} covers {shift_start} to {shift_end}
  Send {severity} alerts for {service} by {alert_channel}.
  if {primary} doesnt ack in {~short_duration} then bother {secondary}
  Only try {secondary} once {primary} has missed it.
  {~first_name} has flu so {primary} has the pager till {shift_end}
  shift should finish {shift_end}, having begun {shift_start}
  I was woken four times by junk. Raise the bar from {~severity} to {severity}.
  nobody reads {~alert_channel} at night, use {alert_channel}
  Is it possible making {secondary} the reserve person for {service}?
  {service} / {shift_start}-{shift_end} / {alert_channel}
  Would you kindly note that {primary} assumes front-line duty on {shift_start}?
  cover starts {shift_start}, I mistyped {~weekday}
  we have no fallback at all. stick {secondary} in
  {~service} has its own team, this schedule is for {service}
  page when {severity=customers can't pay} and not otherwise
  Reach {primary} first, on {alert_channel}, for anything {severity} or higher.
  the retro is {~weekday} but my shift runs out {shift_end}
  New rota for {service}, starting {shift_start}.
  {primary} leads, {secondary} stands by, {~first_name} gets a week off
  Can pages come as {alert_channel=a ring on my landline}?
  why is {service} uncovered from {shift_start}?? fix it
  The backup is no longer {~first_name}; it is {secondary}.
  {severity}+ only
  ok so we talked it over and {primary} will be main and then drop it on {shift_end} cheers
empty: |
  do we get time off in lieu for night pages
  {~first_name} wrote a great postmortem
  team lunch is on {~weekday}
  please never use {~alert_channel}
  the standby allowance is {~money}, right?
  who invented the term {~severity} anyway
  can I export the rota to my calendar
  it's been wonderfully quiet lately
