slots:
  metric:
    values: revenue | units sold | gross margin | refunds | new accounts | win rate | average order value | churn | bookings | discounts | net profit | renewals
    many: true
    questions: |
      Which figures do you want?
      Metric
      What should the report measure?
      List the KPIs.
      What numbers shall I pull?
      Which measure are you interested in?
      Report on what?
    phrases: |
      showing {}
      with figures for {}
      measuring {}
      that tracks {}
    replies: |
      mainly {}
      I care about {}
  period:
    maker: period
    questions: |
      Which period should it cover?
      Reporting period
      For when?
      Give the main time frame.
      What stretch of time are we reporting on?
      Which period is the focus?
      Time span?
    phrases: |
      for {}
      covering {}
      reporting on {}
      focused on {}
    replies: |
      do {}
      {} is what matters
  baseline:
    maker: period
    questions: |
      What should I compare it against?
      Comparison period
      Versus when?
      Give the baseline.
      Which period is the benchmark?
      Against which time frame shall I measure the change?
      Compared with?
    phrases: |
      [versus|against] {}
      compared with {}
      with {} as the baseline
      relative to {}
    replies: |
      benchmark on {}
      against {} please
  grouping:
    values: region | product line | store | channel | country | customer type | brand | industry | territory | SKU | deal size | lead source
    questions: |
      How should I break it down?
      Group by
      What do you want it split by?
      Choose a dimension.
      What goes in the rows?
      Along which lines shall I slice the data?
      Breakdown?
    phrases: |
      [split|grouped] by {}
      per {}
      broken down by {}
      one row for each {}
    replies: |
      by {}
      {} makes most sense
  title:
    values: Board pack | Northern numbers | Sales Snapshot | Top Sellers | pipeline health | Road to Target | Exec summary | wins and losses | Store League | final v2 | Big Picture | Promo wrap-up
    questions: |
      What should the report be called?
      Report title
      Give it a name.
      What heading goes on top?
      Under what name shall I save it?
      How do you want the dashboard labelled?
      Save as?
    phrases: |
      [titled|called] {}
      save it as {}
      headed {}
      with {} as the name
    replies: |
      call it {}
      put {} on top
  rep:
    maker: first_name
    questions: |
      Whose sales should I report on?
      Sales rep
      Which salesperson?
      Name the account owner.
      Whose deals do you want to see?
      Which seller shall I filter to?
      Closed by?
    phrases: |
      on deals closed by {}
      for {}'s accounts
      where {} is the rep
      only what {} sold
    replies: |
      look at {}
      the seller is {}
  recipient:
    maker: first_name
    questions: |
      Who should receive the report?
      Recipient
      Who do I email it to?
      Name the reader.
      To whom shall I send the finished file?
      Who gets a copy?
      Deliver to?
    phrases: |
      email it to {}
      and send {} a copy
      {} should receive it
      cc {}
    replies: |
      it goes to {}
      {} wants it
openers: |
  [Run|Build] a sales report
  pull some numbers
  make me a chart
  export the figures
  I need a dashboard
messages: |
  compare {metric} for {period} with {baseline}
  using {baseline} as the baseline, chart {period}
  send {recipient} the numbers on {rep}'s deals
  what did {rep} close {period}? forward it to {recipient}
  {period:month} vs {baseline:month} by {grouping}
  {recipient} wants to see how {rep} is doing on {metric}
  against {baseline:year}, how does {period:year} look
  Pull everything {rep} sold. Name it {title}. Mail it to {recipient}.
  show {period} and put {baseline} alongside for reference
  add a comparison with {baseline}
  [show|give] me {metric} {period}
  filter to {rep}'s accounts
  get {title} over to {recipient}
  group by {grouping}, not {~grouping}
  rename {~title} to {title}
  I said {~period} but run it for {period}
  drop {~metric} and plot {metric}
  {~first_name} has left, so reports go to {recipient}
  I'm presenting at {~time}, need {metric} per {grouping}
  {~first_name} doubts it but check what {rep} brought in
  {metric} by {grouping} {period}
  new report {title}
  The old one is a mess. Start again with {metric} and save as {title}.
  Boss is asking. Kindly bifurcate by {grouping} and share with {recipient}.
  could you open the report called {title}?
  one tab per {grouping} [please|thanks]
empty: |
  can it export to Excel?
  {~first_name} showed me this tool
  data hasn't refreshed for {~duration}
  these totals look wrong
  my licence costs {~money}
  make the bars {~colour}
  don't email anyone
  where does the data come from
