slots:
  metric:
    values: page views | bounce rate | sessions | conversion rate | daily active users | revenue | sign-ups | churn | average order value | click-through rate | time on page | installs
    questions: |
      Which metric do you want to see?
      What should we measure?
      Metric
      Name the figure to report.
      Quantity that the query computes
      What are you trying to find out?
      What goes up the y axis?
      KPI?
    phrases: |
      show me {}
      plotting {}
      {} is the number I care about
      how we did on {}
      measure {}
    replies: |
      mostly {}
      {}, the headline one
  group_by:
    values: country | device type | browser | landing page | campaign | age band | traffic source | plan tier | operating system | region | referrer | product category
    questions: |
      How should the results be broken down?
      Which dimension do we group by?
      Group by
      Pick a dimension.
      Attribute by which rows are aggregated
      How shall I slice it?
      What does each bar stand for?
      Breakdown?
    phrases: |
      split by {}
      per {}
      one row for each {}
      {} as the dimension
      bucketed on {}
    replies: |
      by {} I guess
      {} would tell us most
  include_segment:
    values: new visitors | mobile users | paying customers | trial accounts | organic traffic | subscribers | logged-in users | returning buyers | students | enterprise clients | Android users | guests
    questions: |
      Which segment should be included?
      Whose activity are we looking at?
      Included segment
      Name the audience to keep.
      Population to which the query is restricted
      Who matters here?
      Which crowd are you curious about?
      Target cohort?
    phrases: |
      only {}
      among {}
      {} are who I'm interested in
      restricted to {}
      narrowed down to {}
    replies: |
      focus on {}
      {} alone
  exclude_segment:
    values: bots | internal staff | test accounts | trial accounts | mobile users | resellers | guests | paid traffic | new visitors | refunded buyers | beta testers | subscribers
    questions: |
      Which segment should be excluded?
      Who do we filter out?
      Excluded segment
      Name the audience to drop.
      Population removed before calculation
      Who is muddying the picture?
      Anybody we should pretend isn't there?
      Omit?
    phrases: |
      excluding {}
      without {}
      {} shouldn't count
      strip out {}
      minus {}
    replies: |
      get rid of {}
      {}, they skew everything
  report_month:
    maker: month
    questions: |
      Which month is the report for?
      What month do you want to analyse?
      Reporting month
      Give the main month of interest.
      Month over which the metric is calculated
      What stretch is under the microscope?
      When did the thing you're studying happen?
      Focus period?
    phrases: |
      for {}
      during {}
      {} is the month to report on
      looking at {}
      how {} went
    replies: |
      pull {}
      the whole of {}
  baseline_month:
    maker: month
    questions: |
      Which month should we compare against?
      What month is the baseline?
      Baseline
      Give the comparison month.
      Month relative to which change is shown
      What's our yardstick?
      Better or worse than when?
      Reference period?
    phrases: |
      compared with {}
      versus {}
      {} as the baseline
      relative to {}
      benchmarked on {}
    replies: |
      against {}
      {} makes a fair comparison
  row_limit:
    maker: count
    questions: |
      How many rows do you want?
      How many results should be returned?
      Row limit
      Set the number of results.
      Maximum number of entries in the output
      How long a list can you stomach?
      Where do I chop off the tail?
      Top N?
    phrases: |
      top {}
      limit {}
      {} rows is enough
      just the best {}
      capped at {} results
    replies: |
      {} will fit on the slide
      first {}
openers: |
  I need some numbers pulled
  can you run a query for me
  Hi, building a dashboard here
  quick data question
  My manager wants a chart
messages: |
  {metric} by {group_by} for {report_month}
  Compare {report_month} with {baseline_month} on {metric}.
  Taking {baseline_month} as the reference, how did {report_month} look?
  Show {metric} for {include_segment}, excluding {exclude_segment}.
  lose the {exclude_segment} and keep the {include_segment}
  top {row_limit} by {metric}, grouped on {group_by}
  Did {metric} fall in {report_month}?
  these figures are garbage, you've left {exclude_segment} in again
  I asked for {metric} and you sent {~metric}
  board meets in {~month} and they want to see the {report_month} results
  please to make table each {group_by} one line, maximum {row_limit} lines
  everyone except {exclude_segment}
  Never mind the {~group_by} split, do it per {group_by}.
  If it isn't too much trouble, I'd love to see how {include_segment} behaved over {report_month}.
  same chart but set against {baseline_month}
  select {metric} where {include_segment} limit {row_limit}
  I want to know {metric=how many people abandon checkout}
  {~count} rows is too few, give me {row_limit}
  is {metric} up on {baseline_month} if you ignore {exclude_segment}
  {report_month} vs {baseline_month}, {include_segment} only
  Break {metric} down by {group_by} please.
  we've {~count} analysts and none can get me {metric} for {include_segment}
  count only {include_segment=people who bought twice}
  oops baseline should be {baseline_month}, scrap {~month}
  Which {group_by} had the highest {metric}?
  so basically {exclude_segment} out, {report_month} data, {row_limit} results and thats it
empty: |
  how fresh is the data
  I joined the company in {~month}
  I couldn't care less about {~metric}
  we have {~count} people on the marketing team
  is the tracking cookie-free?
  no need to split on {~group_by}
  the dashboard took {~short_duration} to load
  can charts be downloaded
