slots:
  product:
    values: air fryer | OLED TV | cordless drill | washing machine | espresso maker | soundbar | pushchair | Dyson V15 | lawnmower | Kindle | stand mixer | dash cam
    questions: |
      Which product is it?
      Item?
      What would you like us to price match?
      Product name
      Tell me what you found cheaper.
      What item is the claim about?
      Which purchase are we comparing?
    phrases: |
      on the {}
      it's about a {}
      for your {}
      the item is a {}
    replies: |
      the {}, same model
      that {} in your window
  our_price:
    maker: money
    questions: |
      What's our price?
      Our price?
      How much did we charge you?
      Price here
      Enter the price shown in our store.
      What did the customer pay us?
      What are we selling it for?
    phrases: |
      you charge {}
      I paid you {}
      your price is {}
      it's {} on your site
    replies: |
      your tag says {}
      you took {} off me
  their_price:
    maker: money
    questions: |
      What's the competitor's price?
      Their price?
      How much is it elsewhere?
      Price to match
      Enter the lower price you saw.
      What is the rival charging?
      What price would you like us to meet?
    phrases: |
      they have it for {}
      it's {} elsewhere
      match {}
      {} at the other shop
    replies: |
      only {} there
      they're asking {}
  rival:
    values: Argos | Best Buy | Amazon | Currys | Walmart | John Lewis | Costco | Target | Flipkart | Croma | Home Depot | AO
    questions: |
      Which retailer is cheaper?
      Competitor?
      Where did you see the lower price?
      Rival store
      Name the other seller.
      Who is undercutting us?
      Whose price should we check?
    phrases: |
      cheaper at {}
      {} sells it for less
      compared with {}
      going by the {} listing
    replies: |
      over at {}
      {}, online
  bought:
    maker: past_date
    questions: |
      When did you buy it from us?
      Purchase date?
      What date is on your receipt?
      Date bought
      Tell me the day you ordered.
      When did the customer purchase?
      When did you pay for it?
    phrases: |
      bought on {}
      I ordered on {}
      receipt dated {}
      purchased {}
    replies: |
      got it on {}
      {} going by the receipt
  seen:
    maker: past_date
    questions: |
      When did you see the lower price?
      Date spotted?
      When was their offer showing?
      Date of competitor's advert
      Say when you took the screenshot.
      When did the customer notice the deal?
      On what day did you find it cheaper?
    phrases: |
      spotted the deal on {}
      their ad ran on {}
      screenshot taken {}
      saw it cheaper on {}
    replies: |
      noticed it on {}
      {}, while browsing
  refund:
    values: store credit | gift card | cash | bank transfer | PayPal | voucher | original card | cheque | UPI | loyalty points | debit card | Venmo
    questions: |
      How would you like the difference back?
      Refund method?
      How should we reimburse you?
      Payout type
      Choose how to be repaid.
      How does the claimant want the money?
      In what form shall we return the overpayment?
    phrases: |
      refund by {}
      difference back via {}
      I'll take it as {}
      repay me through {}
    replies: |
      {} is easiest
      happy with {}
openers: |
  do you price match
  I found it cheaper
  I want the difference back
  claiming on your price promise
  think I've been overcharged
messages: |
  you want {our_price} and {rival} wants {their_price}
  {their_price} at {rival}, so why did I pay {our_price}?
  bought it on {bought}, saw it cheaper on {seen}
  their offer went up on {seen} and I'd only ordered on {bought}
  {product} {rival} {their_price}
  can you do the {product} for {their_price} like they do
  I paid {our_price} plus {~money} delivery
  it was {rival}, not {~rival}, sorry
  no {~refund} thanks, I want {refund}
  Really annoyed. I got a {product} from you on {bought}. Now {rival} has it for {their_price}!
  yours {our_price} theirs {their_price}
  that's a gap of {~money}, they only charge {their_price}
  my screenshot is from {seen}
  kindly refund the excess by {refund}
  they've dropped it again, {their_price} now rather than {~money}
  {rival} is beating you on the {product}
  {our_price} is your shelf price, {their_price} is what I found online
  it arrived on {~past_date} but I bought it on {bought}
  I checked {~rival} and they're dearer. {rival} is the cheap one.
  {product}, paid {our_price}, {refund} pls
  does {rival} count as a competitor
  {bought} is the purchase date and {seen} is when I spotted the ad
  the claim is for the {product}, not the {~product}
  I'd rather buy from you. But {our_price} for a {product}? Come on.
  saw the flyer on {seen} in {rival}
  {refund} works for the difference
empty: |
  do marketplace sellers count
  is the window {~duration}
  you beat it by {~percent} right?
  what proof do you need
  I never shop at {~rival}
  parking cost me {~money}
  I was on hold on {~past_date}
  does it cover clearance lines
