slots:
  title:
    values: Staff Pulse | How Did We Do | canteen feedback | Exit survey | Rate Your Stay | parent poll | Have Your Say | Beta feedback | Club census | event wrap-up | Brand check | Back to Office
    questions: |
      What's the survey called?
      Survey title
      Give the form a name.
      What heading should respondents see?
      Which questionnaire is this?
      How would you like the poll titled?
      Form name?
    phrases: |
      [called|named] {}
      titled {}
      with the heading {}
      save it as {}
    replies: |
      go with {}
      {} as the title
  kind:
    values: multiple choice | free text | star rating | dropdown | ranking | slider | checkbox | Likert scale | matrix | short answer | NPS | picture choice
    questions: |
      What type of question?
      Question format
      How should people answer?
      Pick an input type.
      Which style of field shall I add?
      What kind of question do you need?
      Answer format?
    phrases: |
      as a {} question
      in {} format
      using a {} field
      question type {}
    replies: |
      make it {}
      {} is easiest
  low_label:
    values: Poor | Never | Strongly disagree | not at all | Awful | Very unlikely | too hard | Hated it | Useless | Cold | meh | No way
    questions: |
      What should the low end say?
      Lowest label
      How do I label the bottom of the scale?
      Give the left anchor.
      What wording marks the worst score?
      Which text goes at the minimum?
      Bottom caption?
    phrases: |
      with {} at the low end
      bottom label {}
      {} for the worst score
      scale starting at {}
    replies: |
      put {} at the bottom
      {} on the left
  high_label:
    values: Excellent | Always | Strongly agree | very much | Brilliant | Very likely | dead easy | Loved it | Essential | Hot | wow | Spot on
    questions: |
      What should the high end say?
      Highest label
      How do I label the top of the scale?
      Give the right anchor.
      What wording marks the best score?
      Which text goes at the maximum?
      Top caption?
    phrases: |
      with {} at the high end
      top label {}
      {} for the best score
      scale ending at {}
    replies: |
      put {} at the top
      {} on the right
  audience:
    values: new customers | all staff | parents | trial users | alumni | volunteers | night shift | subscribers | tenants | managers | first years | lapsed members
    questions: |
      Who is the survey for?
      Audience
      Which group should fill it in?
      Name the respondents.
      Who do I send it out to?
      Which people would you like to hear from?
      Target group?
    phrases: |
      aimed at {}
      send it out to {}
      for {} to fill in
      targeting {}
    replies: |
      {} only
      it's meant for {}
  cap:
    maker: number
    questions: |
      How many responses at most?
      Response limit
      After how many replies should it close?
      Set the quota.
      What's the maximum number of submissions?
      How many answers do you want to collect?
      Cap?
    phrases: |
      capped at {} responses
      close after {} replies
      quota {}
      {} submissions max
    replies: |
      stop at {}
      {} is plenty
  editor:
    maker: first_name
    questions: |
      Who else can edit it?
      Collaborator
      Who should get editing rights?
      Name your co-author.
      Who's helping build the form?
      Whom shall I add as an editor?
      Co-editor?
    phrases: |
      let {} edit
      with {} as co-author
      add {} as editor
      {} can make changes
    replies: |
      {} is helping
      add {}
openers: |
  [Create|Build] a survey
  make a poll
  add a question
  set up a feedback form
  edit my questionnaire
messages: |
  run the scale from {low_label} to {high_label}
  top is {high_label}, bottom is {low_label}
  add a {kind} with {low_label} on the left and {high_label} on the right
  {high_label} should be the best score and {low_label} the worst
  in {title} label the ends {low_label} and {high_label}
  count down from {high_label} at the top to {low_label}
  People got confused. Write {low_label} under the lowest and {high_label} under the highest.
  max = {high_label}, min = {low_label}
  the worst option should read {low_label}
  caption full marks as {high_label}
  {low_label} goes at the bottom of the {kind}
  send {title} to {audience}
  give {editor} edit access to {title}
  change the top label from {~high_label} to {high_label}
  {kind} instead of {~kind} please
  not {~audience}, it's for {audience}
  raise the limit from {~number} to {cap}
  we have {~number} on the list but close at {cap} replies
  {~first_name} suggested it, call the form {title}
  {~first_name} is too busy, make {editor} the editor
  new poll {title}, cap {cap}
  {audience}, {kind}, editor {editor}
  I want to hear from {audience}. Start a form named {title}. Stop at {cap}.
  {editor} spotted mistakes. Kindly let them fix it.
  could you duplicate {title} for {audience}?
  {cap} answers and then shut it
empty: |
  are answers anonymous?
  the last one got {~number} views
  {~first_name} likes the layout
  preview it
  can I add a logo
  only {~percent} finished it
  what question types are there
  don't publish yet
