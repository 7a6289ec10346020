slots:
  reported_user:
    maker: username
    questions: |
      Which account are you reporting?
      Who posted the content?
      Reported user
      Give the offender's handle.
      Account against which the complaint is made
      Who's causing the trouble?
      Who is behind it?
      Culprit?
    phrases: |
      posted by {}
      I'm reporting {}
      {} wrote it
      coming from {}
      {} is at it again
    replies: |
      it was {}
      someone called {}
  targeted_user:
    maker: username
    questions: |
      Which account is being targeted?
      Who was the content aimed at?
      Targeted user
      Give the victim's handle.
      Account at which the content is directed
      Who's on the receiving end?
      Who got hurt?
      Affected member?
    phrases: |
      aimed at {}
      {} is the victim
      picking on {}
      directed against {}
      {} has to put up with it
    replies: |
      poor {}
      {}, a friend of mine
  violation:
    values: spam | harassment | hate speech | impersonation | bullying | misinformation | doxxing | copyright theft | threats | phishing | nudity | trolling
    questions: |
      Which rule was broken?
      What is the reason for your report?
      Violation
      Select the type of abuse.
      Policy under which the content is flagged
      What's wrong with it?
      Why shouldn't it be there?
      Grounds?
    phrases: |
      for {}
      it's clearly {}
      {} is the issue
      flagged as {}
      it amounts to {}
    replies: |
      blatant {}
      {}, plain and simple
  content_type:
    values: comment | video | direct message | profile photo | livestream | forum thread | story | review | meme | voice note | bio | marketplace listing
    questions: |
      What kind of content is it?
      What type of post are you flagging?
      Content type
      Say what sort of item it is.
      Form in which the material was published
      What will our team be looking at?
      What did you come across?
      Medium?
    phrases: |
      in a {}
      the {} is the problem
      it's a {}
      have a look at the {}
      about a {} I saw
    replies: |
      their latest {}
      a {}, still visible
  posted_date:
    maker: past_date
    questions: |
      When was it posted?
      On what date did the content go up?
      Date posted
      Give the publication date.
      Date on which the material first appeared
      What does the timestamp under it say?
      When did the author hit send?
      Upload date?
    phrases: |
      it went up {}
      posted {}
      {} is when it appeared
      online since {}
      uploaded {}
    replies: |
      it's dated {}
      {} going by the timestamp
  first_reported:
    maker: past_date
    questions: |
      When did you first report it?
      On what date was your earlier complaint?
      First reported
      Give the date of the original report.
      Date on which moderators were first notified
      When did we initially hear from you?
      Since when have you been waiting on us?
      Earlier ticket date?
    phrases: |
      I flagged it {}
      already reported {}
      {} is when I complained
      I told the mods {}
      my ticket was opened {}
    replies: |
      I wrote in {}
      {}, and heard nothing
  requested_action:
    values: removal | permanent ban | warning | temporary suspension | age restriction | takedown | mute | content label | account review | shadow ban | thread lock | strike
    questions: |
      What action do you want us to take?
      Which sanction are you asking for?
      Requested action
      Choose the outcome you want.
      Measure that the complainant seeks
      What would put this right?
      How would you like it dealt with?
      Remedy?
    phrases: |
      I'm asking for a {}
      it deserves a {}
      {} is the only answer
      please issue a {}
      hoping for a {}
    replies: |
      a {} at the least
      {} seems fair
openers: |
  I want to report something
  is there a moderator available
  This breaks your community guidelines
  something nasty on my feed
  hello, following up on a flag
messages: |
  Reporting {reported_user} for {violation} in a {content_type}.
  {reported_user} keeps going after {targeted_user}
  {targeted_user} is getting {violation} from {reported_user}
  It was posted {posted_date} and I reported it {first_reported}.
  I alerted you {first_reported} about a {content_type} put up {posted_date}. Silence.
  {violation}, {content_type}, want {requested_action}
  {~username} only defended us, the one to look into is {reported_user}
  A {~requested_action} won't stop them. I want a {requested_action}.
  my daughter's account is {targeted_user} and somebody anonymous made a {content_type} mocking her
  ticked {~violation} by accident, it's really {violation}
  this person {reported_user} he make bad {content_type} {posted_date}
  I joined {~past_date} and never saw {violation} like this
  How is it still up when I complained {first_reported}?
  Dear moderators, I respectfully request a {requested_action} in respect of {reported_user}.
  victim {targeted_user}, offender {reported_user}
  the {~content_type} is harmless but check the {content_type}
  they're {violation=pretending to be my bank}
  just {requested_action=take it down} please, it's {violation}
  {~number} people have seen that {content_type} since it was published {posted_date}
  Don't punish {targeted_user}, they're the one being attacked.
  so {reported_user} got in a row with {targeted_user} and started sending them {violation} and honestly a {requested_action} is overdue
  I noticed it {~past_date}, though it had been uploaded {posted_date}.
  Does a {content_type} full of {violation} not bother anyone there?
  chasing my {first_reported} report on {reported_user}
  Please give {reported_user} a {requested_action}.
  got the handle wrong, the target was {targeted_user} rather than {~username}
empty: |
  are reports anonymous
  {~username} is a lovely moderator
  how do your rules define {~violation}?
  I changed my avatar {~past_date}
  I'm not asking for a {~requested_action}
  our group has {~number} members
  do humans read these or a bot
  where are the community guidelines
