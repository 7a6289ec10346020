slots:
  survey_level:
    values: Level 2 | Level 3 | homebuyer report | full structural | condition report | snagging list | valuation only | building survey | damp and timber | pre-purchase inspection | Level 1 | drone survey
    questions: |
      Which survey would you like?
      What level of report do you need?
      Survey type
      Select the inspection package.
      Class of survey being commissioned
      How deep should we dig?
      How thorough must we be?
      Which of our products did the broker suggest?
    phrases: |
      book a {}
      we need the {}
      {} should be enough
      a quote for a {}
      the lender insists on a {}
    replies: |
      the {} I think
      {} for peace of mind
  asking_price:
    maker: money
    questions: |
      What was the asking price?
      How much was it listed for?
      Asking price
      Enter the advertised figure.
      Price at which the property was marketed
      What did the owners originally hope to get?
      What number was in the agent's window?
      Where did the haggling begin on their side?
    phrases: |
      listed at {}
      on the market for {}
      {} asking
      they wanted {}
      the advert said {}
    replies: |
      guide was {}
      {} on the portal
  agreed_price:
    maker: money
    questions: |
      What price have you agreed?
      How much was your accepted offer?
      Agreed price
      Enter the purchase price.
      Sum for which the property is being sold
      What did you shake hands on?
      What will change hands at completion?
      Where did the haggling end?
    phrases: |
      we're paying {}
      offer accepted at {}
      {} agreed
      we got it for {}
      knocked them down to {}
    replies: |
      settled on {}
      {} subject to contract
  year_built:
    maker: year
    questions: |
      When was the house built?
      What year does the property date from?
      Year built
      Give the construction year.
      Year in which the original dwelling was completed
      When were the first bricks laid?
      What vintage is the place?
      When did its earliest occupants arrive?
    phrases: |
      built in {}
      it dates from {}
      a {} build
      the estate went up in {}
      {} construction
    replies: |
      deeds say {}
      circa {}
  year_extended:
    maker: year
    questions: |
      When was it extended?
      What year was the extension added?
      Extension year
      Give the year of the addition.
      Year in which the dwelling was enlarged
      When did it gain the extra rooms?
      When did the footprint grow?
      How recent is the newer wing?
    phrases: |
      extended in {}
      a {} extension
      the back was added in {}
      they stuck another room on in {}
      {} for the side addition
    replies: |
      planning shows {}
      {} per the seller
  concern:
    values: subsidence | rising damp | woodworm | Japanese knotweed | asbestos | old wiring | dry rot | wall cracks | flood risk | spray foam | bowing gable | lead pipes
    many: true
    questions: |
      Is there anything you're worried about?
      What should the surveyor look at closely?
      Concerns
      List any suspected defects.
      Issues flagged by the buyer for attention
      What's keeping you awake about this purchase?
      What gave you pause at the viewing?
      Any nasty surprises you fear?
    phrases: |
      worried about {}
      check for {}
      {} is my big fear
      we spotted signs of {}
      I suspect {}
    replies: |
      possibly {}
      {} above all
  estate_agent:
    maker: company
    questions: |
      Which estate agent is selling it?
      Who is the selling agent?
      Agent
      Name the agency handling the sale.
      Firm marketing the property
      Who holds the keys?
      Whose board is in the front garden?
      Whom do we ring to get inside?
    phrases: |
      it's on with {}
      keys are at {}
      {} are the agents
      arrange access through {}
      being sold by {}
    replies: |
      {} on the high street
      the board says {}
openers: |
  we're buying a house and need a survey
  How soon could a surveyor go out?
  first time buyer here, bit lost
  Survey quotation request
  hello, offer's just been accepted
messages: |
  {survey_level} please, house built {year_built}, price agreed {agreed_price}.
  Listed at {asking_price}, we're paying {agreed_price}.
  They took {agreed_price} despite asking {asking_price}, which makes me suspicious.
  built {year_built} extended {year_extended}
  There's a {year_extended} extension on a {year_built} house, and I'm nervous about {concern}.
  Keys from {estate_agent}. Please check for {concern}.
  Does the {survey_level} I want cover {concern}? We think the place has it.
  Our solicitors are {~company} and the agents are {estate_agent}.
  haven't offered yet, it's up for {asking_price} with {estate_agent}
  Upgrade us from the {~survey_level} to the {survey_level}
  The sellers bought in {~year} but it was put up in {year_built}.
  mortgage is {~money} on a purchase of {agreed_price}
  we buy flat from year {year_built}, want {survey_level}, agency is {estate_agent}
  Less bothered by {~concern}, which they've treated, than by {concern}
  I paid for a {survey_level} and {estate_agent} say you still haven't rung for the keys.
  no paperwork for the room they added in {year_extended}, is that bad
  I'm uneasy about {concern=a musty smell downstairs}
  Renegotiated. {agreed_price} now, no longer {~money}.
  We should like to instruct you for a {survey_level} on a property marketed at {asking_price}.
  agent {estate_agent} | asking {asking_price} | agreed {agreed_price} | built {year_built}
  never extended, all original {year_built}
  dad came to the viewing poked about and now wont stop going on about {concern} so can you look
  it's {year_built=late Victorian} with an extension from {year_extended}
  The vendor dropped {~company} and it's with {estate_agent} now
  Next door fetched {~money}, so is {asking_price} a fair asking price?
  boiler {~year}, extension {year_extended}, want a {survey_level}
empty: |
  how long does the report take
  are your surveyors chartered?
  stamp duty alone is {~money}
  I've been renting since {~year}
  I work at {~company} so can't take calls
  watched a programme on {~concern} last night, fascinating
  can I come along on the day
  my sister had a {~survey_level} on her place
