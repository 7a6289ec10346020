slots:
  employee:
    maker: full_name
    questions: |
      Who is being reviewed?
      Whose appraisal is this?
      Employee
      Name the person being assessed.
      Staff member whose performance is evaluated
      Who's under the microscope?
      Who is in the hot seat?
      Reviewee?
    phrases: |
      the review of {}
      {} is being appraised
      feedback about {}
      for my direct report {}
      assessing {}
    replies: |
      it's about {}
      {} from my team
  reviewer:
    maker: full_name
    questions: |
      Who is conducting the review?
      Which manager is writing the appraisal?
      Reviewer
      Name the assessor.
      Person who carries out the evaluation
      Who sits in judgement?
      Whose verdict counts?
      Appraiser?
    phrases: |
      conducted by {}
      {} is the appraiser
      with {} doing the scoring
      written by {}
      {} will lead it
    replies: |
      the line manager, {}
      {} is running it
  strength:
    values: communication | teamwork | attention to detail | mentoring | problem solving | time management | customer care | initiative | public speaking | negotiation | reliability | technical depth
    questions: |
      What does the employee do best?
      What is their main strength?
      Strength
      Name an area of excellence.
      Competency in which the employee excels
      What earns the applause?
      Which quality would you bottle?
      Strong point?
    phrases: |
      excellent at {}
      {} is a real strength
      shines in {}
      praised for {}
      sets the bar for {}
    replies: |
      {}, hands down
      superb {}
  development_area:
    values: delegation | punctuality | communication | time management | prioritising | public speaking | written reports | attention to detail | handling criticism | teamwork | forecasting | active listening
    questions: |
      What should the employee improve?
      What is their main weakness?
      Development area
      Name a skill to work on.
      Competency in which growth is needed
      Where is the Achilles heel?
      What's holding them back?
      Weak point?
    phrases: |
      needs to work on {}
      {} could be better
      struggles with {}
      would benefit from coaching in {}
      falls short on {}
    replies: |
      {} is lacking
      still shaky on {}
  self_rating:
    maker: decimal
    questions: |
      What score did the employee give themselves?
      What is the self-assessment rating?
      Self rating
      Enter the self-assessed score.
      Score awarded by the employee to their own work
      What number did the mirror suggest?
      How highly do they think of themselves?
      Own score?
    phrases: |
      self-rated {}
      gave themselves {}
      {} on the self-assessment
      their own mark was {}
      a self score of {}
    replies: |
      they put {} for themselves
      a modest {}
  manager_rating:
    maker: decimal
    questions: |
      What score did the manager give?
      How did the supervisor rate them?
      Manager rating
      Enter the manager's score.
      Score awarded by the line manager
      What number came down from above?
      How do they measure up in their superior's eyes?
      Supervisor's mark?
    phrases: |
      the manager gave {}
      {} from the boss
      supervisor score {}
      rated {} by their lead
      management put it at {}
    replies: |
      the boss says {}
      {} after calibration
  review_cycle:
    values: Q1 | mid-year | year-end | probation | annual | H2 | third quarter | 90-day | spring | six-month | Q4 | FY26
    questions: |
      Which review cycle is this?
      What period does the appraisal cover?
      Cycle
      Select the review round.
      Appraisal round to which the form belongs
      Which checkpoint have we reached?
      What stretch are we looking back over?
      Round?
    phrases: |
      for the {} review
      in the {} cycle
      {} appraisal
      as part of the {} round
      it's the {} check-in
    replies: |
      the {} one
      {} this time
openers: |
  I need to submit an appraisal
  it's review season again
  where do I enter performance feedback
  Help with a staff evaluation, please
  HR is nagging me about the review form
messages: |
  {reviewer} is reviewing {employee}
  Set up the {review_cycle} appraisal for {employee} with {reviewer} as assessor.
  Great at {strength}, weak on {development_area}.
  {development_area} lets him down, although his {strength} is outstanding
  self {self_rating}, manager {manager_rating}
  My boss scored me {manager_rating} when I'd put {self_rating}. Can I appeal?
  {employee}: {review_cycle}, supervisor rating {manager_rating}
  team average is {~decimal} and her manager gave her {manager_rating}
  {~full_name} has left, so {reviewer} takes over as appraiser
  she's fixed the {~development_area} issue, what remains is {development_area}
  I'm {reviewer}, the appraiser, and the form won't save
  he is very good in {strength} and he give to himself {self_rating}
  It has been a pleasure to supervise {employee}, whose {strength} deserves particular recognition.
  wrong form, this is {review_cycle} and you opened {~review_cycle}
  Could I revise my self-score to {self_rating}? I undersold myself with {~decimal}.
  is there a course for {development_area}, it came up as my weak spot
  no weaknesses to report, top marks for {strength}
  {employee} covered for {~full_name} all winter, put that in the former's review
  tends to slip on {development_area=replying to emails on time} tbh
  why is my {review_cycle} review still unsigned by {reviewer}
  plus: {strength}. minus: {development_area}. boss's score: {manager_rating}
  I wouldn't call {~strength} her forte, that would be {strength}
  did my bit gave myself {self_rating} now waiting on {reviewer} to mark me
  Brilliant at {strength=calming angry customers}, is {employee}.
  last time management said {~decimal}, this {review_cycle} round it's {manager_rating}
  open the evaluation of {employee}
empty: |
  are ratings tied to bonuses
  the company-wide mean was {~decimal}
  {~full_name} built this form, right?
  is peer feedback anonymous
  {~strength} isn't relevant to this role
  I'm on version {~decimal} of the app
  we scrapped the {~review_cycle} round
  these things take {~short_duration} to fill in
