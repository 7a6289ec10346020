slots:
  proposed_mark:
    values: Zestora | Blue Heron | NIMBLY | Oak & Ember | Pawfect | Kiko Kiko | Wild Acre | VoltUp | Little Lantern Co | Snoozle | True North | Brew42
    questions: |
      What name do you want to register?
      Which brand are we protecting?
      Your mark
      Type the mark to be filed.
      Sign for which registration is sought
      What will be splashed across your packaging?
      How have you christened your creation?
      Brand name?
    phrases: |
      I want to register {}
      our brand is {}
      {} needs protecting
      filing for {}
      we sell under the name {}
    replies: |
      we've called it {}
      {}, spelt exactly like that
  conflicting_mark:
    values: Zestra | Grey Heron | NIMBLE | Ember Oak | PurrFect | Koko | Wild Acre | Voltix | The Lantern House | Snoozle | Due North | Brew 24
    questions: |
      Which existing mark might conflict?
      What is the competitor's similar brand called?
      Conflicting mark
      Name the earlier trademark.
      Third-party sign cited against the application
      What might shoppers confuse you with?
      Which lookalike stands in the way?
      Rival brand?
    phrases: |
      a rival already uses {}
      {} is on the register already
      the examiner cited {}
      it might clash with {}
      someone else owns {}
    replies: |
      theirs is {}
      my search turned up {}
  mark_owner:
    maker: full_name
    questions: |
      Who will own the trademark?
      In whose name should we file?
      Applicant
      Enter the proprietor's name.
      Person to be recorded as holder of the mark
      Who gets the royalties?
      Whose property will it become?
      Owner?
    phrases: |
      in the name of {}
      {} will own it
      the applicant is {}
      rights held by {}
      with {} as proprietor
    replies: |
      it belongs to {}
      {}, the founder
  attorney:
    maker: full_name
    questions: |
      Who is your trademark attorney?
      Who represents the applicant?
      Representative
      Enter the name of your lawyer.
      Agent appointed to act before the registry
      Who speaks for you on legal matters?
      Which professional is fighting your corner?
      Counsel?
    phrases: |
      represented by {}
      {} is acting for us
      our attorney is {}
      through my solicitor {}
      we've instructed {}
    replies: |
      {} handles our IP
      a lawyer named {}
  goods_covered:
    values: clothing | craft beer | mobile apps | skincare | pet food | restaurant services | candles | board games | yoga classes | headphones | hot sauce | financial advice
    many: true
    questions: |
      What goods or services should it cover?
      What will you sell under the mark?
      Goods covered
      List the products to be protected.
      Specification of goods and services
      What do customers actually get from you?
      Which corner of commerce are you staking out?
      Specification?
    phrases: |
      covering {}
      for use on {}
      we sell {}
      {} would be the product range
      in the class for {}
    replies: |
      only {} so far
      our line of {}
  territory:
    maker: country
    questions: |
      In which country do you want protection?
      Where should we file?
      Territory
      Select the jurisdiction.
      Country whose registry receives the application
      Where on the map must copycats be stopped?
      Which nation matters commercially?
      Filing country?
    phrases: |
      protected in {}
      file it in {}
      {} is the market to cover
      valid throughout {}
      with the registry of {}
    replies: |
      {} to start with
      just {}
  first_use_year:
    maker: year
    questions: |
      In what year did you first use the mark?
      Since when have you traded under it?
      First use
      Give the year the brand launched.
      Year of earliest use in commerce
      When did the public originally lay eyes on it?
      How far back does your claim stretch?
      Used since?
    phrases: |
      in use since {}
      we launched it in {}
      {} was our first sale under it
      on our labels from {}
      first used {}
    replies: |
      way back in {}
      early {}
openers: |
  I want to trademark something
  how do I protect my brand
  Trade mark application enquiry
  can you run a clearance search and file
  need to register a name before someone nicks it
messages: |
  Register {proposed_mark} for {goods_covered} in {territory}.
  Is my {proposed_mark} too close to their {conflicting_mark}?
  The people behind {conflicting_mark} are opposing our {proposed_mark}
  applicant {mark_owner}, attorney {attorney}
  {attorney} will be filing on behalf of {mark_owner}
  We've sold {goods_covered} as {proposed_mark} since {first_use_year}.
  dropped {~proposed_mark}, the name we're going with is {proposed_mark}
  company formed {~year} but the brand first appeared in {first_use_year}
  {~full_name} only drew the logo. The rights go to {mark_owner}.
  we manufacture in {~country} and need the mark in {territory}
  cease and desist just arrived from the owners of {conflicting_mark}, what now
  I am {mark_owner}, I want be owner of name {proposed_mark} in {territory}
  leave {~goods_covered} off the spec, it's {goods_covered} only
  How much for a filing in {territory} covering {goods_covered}?
  Please note that {attorney} has replaced {~full_name} as our representative.
  Outrageous. We've used ours since {first_use_year} and {conflicting_mark} only popped up in {~year}.
  mark: {proposed_mark}; holder: {mark_owner}; first use: {first_use_year}
  can "{proposed_mark}" be registered or is it too descriptive
  no lawyer, doing it myself, owner is {mark_owner}
  its for {goods_covered=those little knitted egg cosies} i make them at home
  I write on the advice of my counsel, {attorney}, who considers {conflicting_mark} an obstacle to our registration in {territory}.
  sorry, first use was {first_use_year}, I misremembered it as {~year}
  extend {proposed_mark} to {territory=the whole EU}
  {conflicting_mark} exists but they don't do {goods_covered} like we do
  nobody's taken {proposed_mark} yet so grab it quick
  {mark_owner} is the proprietor, though all letters go to the agent, {attorney}
empty: |
  does registration last {~duration}?
  we abandoned the {~proposed_mark} idea
  what's the difference between TM and the R symbol
  was the law changed in {~year}
  I read a blog by {~full_name} about branding
  we'll never sell {~goods_covered}
  I'm on holiday in {~country} so replies may be slow
  is the {~money} fee refundable
