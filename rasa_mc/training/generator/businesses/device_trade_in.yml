slots:
  old_device:
    values: iPhone 12 | Galaxy S21 | Pixel 6a | iPad Air | MacBook Pro | OnePlus 9 | Apple Watch SE | Surface Go | iPhone 15 | Xperia 5 | Moto G8 | ThinkPad X1
    questions: |
      Which device are you trading in?
      What model are you sending us?
      Trade-in device
      Name the device you're handing over.
      Model that the customer surrenders
      What are you parting with?
      What's been in your pocket until now?
      Old model?
    phrases: |
      trading in my {}
      I'm selling a {}
      the {} is the one going
      handing over a {}
      getting shot of my {}
    replies: |
      my trusty {}
      a {}, had it from new
  new_device:
    values: iPhone 16 Pro | Galaxy S25 | Pixel 9 | iPad Air | MacBook Air | Galaxy Z Flip | iPhone 15 | Surface Pro | Fairphone 5 | OnePlus 13 | Apple Watch Ultra | ThinkPad X1
    questions: |
      Which device do you want to get?
      What model are you upgrading to?
      New device
      Name the device you're buying.
      Model towards which the credit is put
      What will you walk out with?
      What has caught your eye?
      Upgrade?
    phrases: |
      towards a {}
      upgrading to the {}
      the {} is what I want
      so I can buy a {}
      in exchange for a {}
    replies: |
      I fancy the {}
      the {} if it's in stock
  condition:
    values: mint | cracked screen | lightly scratched | like new | water damaged | dented | dead battery | good | heavily worn | not powering on | fully working | chipped corner
    questions: |
      What condition is it in?
      Is there any damage to the device?
      Condition
      Describe the state of the device.
      Physical state in which the item is returned
      How has life treated it?
      What will our inspectors find?
      Grade?
    phrases: |
      condition is {}
      I'd describe it as {}
      {} is the honest state of it
      grade it {}
      wear-wise, {}
    replies: |
      {}, to be truthful
      I'd say {}
  storage:
    values: 64GB | 128 GB | 256gb | 512 gig | 1TB | 32 GB | 2 TB | 16GB | 128 gigs | one terabyte | 256 gigabytes | 64g
    questions: |
      How much storage does your old device have?
      What capacity is the one you're trading in?
      Storage
      Enter the trade-in's capacity.
      Built-in storage of the surrendered item
      How much can it hold?
      How roomy is it for photos and apps?
      Memory size?
    phrases: |
      mine is the {} version
      it has {}
      {} of storage on mine
      capacity {}
      it holds {}
    replies: |
      settings says {}
      {} I'm fairly sure
  quoted_value:
    maker: money
    questions: |
      How much were you originally quoted?
      What was the online estimate?
      Original quote
      Enter the initial valuation.
      Amount estimated before inspection
      What were you led to expect?
      What figure got you to post it off?
      First estimate?
    phrases: |
      I was quoted {}
      the website estimated {}
      {} was the original quote
      you promised {}
      first valued at {}
    replies: |
      the calculator showed {}
      {} at the start
  revised_offer:
    maker: money
    questions: |
      What is the revised offer?
      How much were you offered after inspection?
      Revised offer
      Enter the adjusted valuation.
      Amount proposed once the item was examined
      What did we come back with after seeing it?
      Where did the technicians land?
      Final figure?
    phrases: |
      now you're offering {}
      revised to {}
      {} is the new offer
      after inspection it's {}
      regraded at {}
    replies: |
      the latest email says {}
      {} after they checked it
  payout_method:
    values: bank transfer | store credit | PayPal | gift card | cash | cheque | bill credit | Venmo | e-voucher | charity donation | card refund | direct deposit
    questions: |
      How would you like to be paid?
      Which payout method do you prefer?
      Payout method
      Choose how to receive the money.
      Means by which the value is paid out
      How do we get what we owe to you?
      In what form do you want the proceeds?
      Settlement?
    phrases: |
      paid by {}
      I'll take {}
      {} for the payout
      send it as {}
      settle up via {}
    replies: |
      {} is simplest
      I'd rather have {}
openers: |
  I'd like to trade something in
  what's my old phone worth
  Question about your buy-back scheme
  got a drawer full of gadgets
  hi, it's about my valuation
messages: |
  Trade my {old_device} for a {new_device}.
  How much off a {new_device} if I give you my {old_device}?
  {old_device}, {storage}, {condition}
  Quoted {quoted_value}, now offered {revised_offer}. Why?
  {revised_offer} is an insult when your site said {quoted_value}
  I accept the adjusted {revised_offer}, pay by {payout_method}.
  Selling a {storage} {old_device} for {payout_method}.
  it cost me {~money} new and your online estimate was {quoted_value}
  keeping the {~old_device}, it's the {old_device} I'm sending
  {~payout_method} is no use to me, can I have {payout_method}
  i have {old_device} is {condition} you take it?
  I ticked {~storage} on the form but it's actually {storage}
  Having been very happy with my {old_device}, I feel it is time for the {new_device}.
  the {~new_device} is too big so i'll get the {new_device}
  your lab called it {~condition}, which is nonsense, it's {condition}
  Is the initial {quoted_value} guaranteed?
  it's {condition=been through the washing machine}, any value left?
  out: {old_device}. in: {new_device}. balance by {payout_method}
  went from {quoted_value} to {revised_offer} over one tiny mark on my {old_device}
  A shop in town would give {~money}, so your post-inspection {revised_offer} doesn't tempt me.
  pre-ordered the {new_device} and wondering about trade ins
  just {payout_method=put it in my account} please
  want {new_device} with {~storage}, my current one only has {storage}
  Condition {condition}, estimate {quoted_value}, {payout_method} preferred.
  Would you take an {old_device=ancient Nokia} against the {new_device}?
  they tested it and came back with {revised_offer} so can i have it returned
empty: |
  do you wipe the data for me
  is the postage really {~money}
  my mate loves his {~new_device}
  should I include the charger
  I lost a {~old_device} on a bus once
  what counts as {~condition} in your grading?
  my cloud plan is {~storage}, is that affected
  the return envelope hasn't come
