slots:
  daily_budget:
    maker: money
    questions: |
      What's your daily budget?
      Spend per day?
      How much can we spend each day?
      Set a daily cap.
      What is the advertiser's day limit?
      Daily spend
      How much would you be comfortable paying on any one day?
    phrases: |
      {} [a|per] day
      daily cap {}
      no more than {} each day
      spending {} daily
    replies: |
      say {} a day
      start it at {}
  total_budget:
    maker: money
    questions: |
      What's the total budget?
      Overall spend?
      How much for the whole campaign?
      Set a lifetime cap.
      What has the advertiser allocated altogether?
      Lifetime budget
      What's the most you'd like to spend from start to finish?
    phrases: |
      {} [in total|overall]
      lifetime budget {}
      stop once it hits {}
      {} for the whole run
    replies: |
      we've set aside {}
      {} all in
  min_age:
    maker: age
    questions: |
      What's the youngest age to target?
      Minimum age?
      From what age should people see it?
      Set the lower age limit.
      Where does the audience's age range begin?
      Age from
      How young would you like the audience to go?
    phrases: |
      aged {} and [up|over]
      nobody under {}
      minimum age {}
      viewers at least {}
    replies: |
      start from {}
      {} at the youngest
  max_age:
    maker: age
    questions: |
      What's the oldest age to target?
      Maximum age?
      Up to what age should people see it?
      Set the upper age limit.
      Where does the audience's age range end?
      Age to
      Beyond what age would the ad stop being relevant?
    phrases: |
      up to age {}
      nobody [over|older than] {}
      maximum age {}
      aged {} and under
    replies: |
      cut it off at {}
      {} tops
  channels:
    values: Instagram | TikTok | YouTube | LinkedIn | Google Search | Facebook | Pinterest | podcasts | local radio | billboards | Reddit | Snapchat | connected TV
    many: true
    questions: |
      Where should the ads run?
      Platforms?
      Which channels do you want?
      List the placements.
      What media is the client buying?
      Ad channels
      Where would you like people to come across your advert?
    phrases: |
      on {}
      running across {}
      using {}
      placements [on|via] {}
    replies: |
      mostly {}
      our customers are all on {}
  goal:
    values: brand awareness | app installs | leads | website traffic | online sales | video views | newsletter signups | footfall | bookings | followers | phone calls | donations
    questions: |
      What's the campaign objective?
      Goal?
      What do you want more of?
      Pick the result to optimise for.
      What is the advertiser hoping to achieve?
      Objective
      What would success look like for you?
    phrases: |
      to [drive|boost] {}
      optimised for {}
      the aim is {}
      we want more {}
    replies: |
      {} above all
      boss only cares about {}
  audience:
    values: new parents | dog owners | students | gamers | landlords | runners | small business owners | first-time buyers | nurses | home cooks | commuters | retirees | IT managers
    questions: |
      Who are you trying to reach?
      Target audience?
      Who should see the ads?
      Describe your ideal customers.
      Which group is the campaign aimed at?
      Segment
      What sort of people would you like us to put this in front of?
    phrases: |
      [aimed at|targeting] {}
      to reach {}
      show it to {}
      audience is {}
    replies: |
      we sell to {}
      {} for the most part
openers: |
  I want to run some ads
  set up a new campaign
  can you help promote my shop
  need to edit our targeting
  We are looking to advertise
messages: |
  {daily_budget} a day, {total_budget} [max|altogether]
  we've {total_budget} to play with, pace it at {daily_budget} daily
  {audience} aged {min_age} to {max_age}
  no older than {max_age} and no younger than {min_age}
  {total_budget} is the whole pot and {daily_budget} the day limit
  can {channels} do just the {min_age}-{max_age} bracket?
  will {daily_budget} per day get any {goal} if I stop at {total_budget}
  {max_age} is the ceiling, {min_age} the floor, going for {goal}
  between {min_age} and {max_age} years old, on {channels}
  has to be {min_age}+ for legal reasons
  what does {total_budget} get me for a full campaign on {channels}
  keep it to {audience} below {max_age}
  {daily_budget} every day is all I can afford
  raise the daily from {~money} to {daily_budget}
  forget {~channels}, go with {channels}
  we need {goal} not {~goal}
  lower age limit should read {min_age}, I typed {~age}
  the product sells for {~money} and I want {audience} to see it
  I'm {~age} and don't understand {channels} but that's where I want to advertise
  our old agency burned {~money}, this time it's {total_budget} total
  {channels} {goal} {daily_budget}/day
  {audience}, {min_age}+, lifetime {total_budget}
  We opened recently and it's dead quiet. I need {goal}. Would {channels} work?
  These clicks are rubbish. Narrow it to {audience} and cap it at {daily_budget} a day.
  Finance came back. {total_budget} is approved for the campaign, focus on {goal}.
  I'm after {audience=people who just moved house}
empty: |
  why was my ad rejected
  is {~percent} a good click rate
  you billed me {~money} and I need a receipt
  we've traded since {~year}
  what size should images be
  does review take {~duration}
  {~company} keeps copying our ads
  got {~number} impressions, is that normal
