slots:
  item:
    values: longcase clock | oil painting | Persian rug | stamp album | writing bureau | tea service | bronze figure | pocket watch | porcelain vase | medal group | first edition | chaise longue | train set
    questions: |
      What is the item?
      Object
      Which piece are you enquiring about?
      Describe the article.
      What kind of antique is it?
      What does the client want to discuss?
      Could you tell me what the piece is?
    phrases: |
      it's a {}
      about the {}
      concerning a {}
      the piece is a {}
    replies: |
      a rather nice {}
      great aunt's {}
  era:
    values: Victorian | Georgian | Art Deco | Edwardian | mid century | Regency | Qing dynasty | Art Nouveau | 18th century | Meiji | Mughal | pre-war | 1960s
    questions: |
      What period is it from?
      Era
      How old is the piece?
      Date it as best you can.
      To which age does it belong?
      When was it made, roughly?
      Which period should the catalogue state?
    phrases: |
      believed to be {}
      {} in date
      of the {} period
      catalogued as {}
    replies: |
      we were told {}
      looks {} to me
  lot:
    maker: number
    questions: |
      Which lot?
      Lot number
      What's its number in the catalogue?
      Enter the lot.
      Which lot are you interested in?
      On which lot is the client bidding?
      May I have the catalogue entry number?
    phrases: |
      lot {}
      on lot number {}
      catalogue entry {}
      it's listed as lot {}
    replies: |
      it's number {}
      {} in the catalogue
  paddle:
    maker: number
    questions: |
      What's your paddle number?
      Paddle
      Which bidder number were you given?
      Enter your bidder number.
      What number did you register under?
      What is printed on the buyer's paddle?
      Bidder ID?
    phrases: |
      paddle {}
      I'm bidder {}
      my bidding number is {}
      registered with paddle no. {}
    replies: |
      my card says {}
      they gave me {}
  opening_bid:
    maker: money
    questions: |
      Where would you like to start bidding?
      Opening bid
      What's your first offer?
      State your starting bid.
      At what figure shall we come in?
      How much does the bidder open with?
      Start at?
    phrases: |
      opening at {}
      start me at {}
      first bid {}
      coming in at {}
    replies: |
      begin with {}
      {} to kick off
  max_bid:
    maker: money
    questions: |
      What's your highest bid?
      Maximum bid
      How far may we go on your behalf?
      State your limit.
      At what figure do we drop out?
      What is the bidder's ceiling?
      Stop at?
    phrases: |
      going up to {}
      my limit is {}
      stop at {}
      no higher than {}
    replies: |
      {} and not a penny more
      I'd go to {}
  reserve:
    maker: money
    questions: |
      What reserve do you want?
      Reserve price
      What's the least you'd sell for?
      Set the reserve.
      Below what sum should it go unsold?
      What minimum will the vendor accept?
      Lowest acceptable hammer price?
    phrases: |
      with a reserve of {}
      don't sell below {}
      {} reserve
      I won't part with it for under {}
    replies: |
      I'd want {} at least
      protect it at {}
openers: |
  I have a question about your next sale
  I'd like to leave instructions with the auctioneer
  [good morning|hello], is this the saleroom
  can someone help with an auction
  Writing about the catalogue
messages: |
  open at {opening_bid} and go to {max_bid} on lot {lot}
  {max_bid} is my ceiling but try {opening_bid} first
  paddle {paddle} lot {lot} max {max_bid}
  lot {lot} was knocked down to me, bidder {paddle}
  I can't attend in person. Please bid on the {item} from {opening_bid}. Pull out at {max_bid}.
  {paddle} is my paddle and {lot} is the lot I want
  limit {max_bid}, start {opening_bid}, {era} {item}
  this is bidder no. {paddle}, could I get a condition report on {lot}
  sell my {item} for no less than {reserve}, and separately bid up to {max_bid} for me on lot {lot}
  is lot {lot} really {era}?
  I've mislaid paddle {paddle}, [sorry|can I get another]
  put me in at {opening_bid} to begin with and ring me if it climbs
  whatever happens don't bid past {max_bid}
  lot {lot}, not {~number}
  lower the reserve from {~money} to {reserve}
  it's {era} rather than {~era}, your listing's wrong
  I said {~money} was my top bid but go to {max_bid}
  I meant the {item}, not the {~item}
  your estimate is {~money} but I'd want a reserve of {reserve}
  a similar one made {~money} in {~year}. I'll bid {max_bid} at most.
  bidder {~number} kept outbidding me, I'm {paddle} by the way
  it was insured for {~money}, it's a {era} {item}
  {item}, reserve {reserve}
  We're clearing my father's house. There's a {item}, possibly {era}. We wouldn't let it go under {reserve}.
  {reserve} is the least I'll accept as the seller
  would you value a {item=stuffed pike} for me
empty: |
  is the buyer's premium {~percent}?
  when's the viewing
  thanks a lot
  I read that something fetched {~money} last week
  are there really {~number} lots in the sale
  I don't collect anything {~era}
  how do I get a paddle
  can one bid by phone
