slots:
  company:
    maker: company
    questions: |
      Which company are you with?
      Company name?
      Who do you work for?
      Please tell us the name of your organisation.
      Account name
      On behalf of which business are you enquiring?
      Where does the prospect work?
      What's your firm called?
    phrases: |
      I'm [with|from] {}
      on behalf of {}
      our company is {}
      I [work at|run] {}
      {} is my employer
    replies: |
      we're {}
      a small outfit called {}
      {}, you won't have heard of us
  current_vendor:
    maker: company
    questions: |
      Who is your current supplier?
      Existing vendor?
      Whose product do you use today?
      Name the provider you'd be switching from.
      Incumbent
      May I ask who you buy this from at the moment?
      Which competitor has the account?
      Who would we be replacing?
    phrases: |
      we [currently|already] use {}
      [switching|moving away] from {}
      {} supplies us at the moment
      our contract is with {}
      to replace {}
    replies: |
      {}, unfortunately
      been using {} for ages
      we buy from {}
  product:
    values: CRM | analytics dashboard | payroll module | enterprise plan | cloud backup | API access | email marketing | live chat | inventory tracking | e-signatures | single sign-on | expense management | starter package | managed hosting | invoicing | fleet tracking | call recording
    many: true
    questions: |
      Which of our products interests you?
      Product?
      What are you looking to buy?
      Select the solutions you'd like to hear about.
      Area of interest
      What should the demo focus on?
      What does the lead want a quote for?
      Which services can we help you with?
    phrases: |
      interested in [your|the] {}
      we need {}
      a quote for {}
      {} is what we're after
      mainly about {}
    replies: |
      {} to begin with
      mostly the {}
      tell me about {}
  min_budget:
    maker: money
    questions: |
      What's the lower end of your budget?
      Minimum spend?
      What is the least you expect to invest?
      Give the bottom of your price range.
      Budget floor
      Where does your range start?
      How much will the client commit at minimum?
      What's the smallest amount you've set aside?
    phrases: |
      spending at least {}
      budget starts at {}
      {} minimum
      upwards of {}
      {} at the low end
    replies: |
      no less than {}
      {} to start with
      figure on {} and up
  max_budget:
    maker: money
    questions: |
      What's the most you can spend?
      Maximum budget?
      What figure can't you go above?
      Give the top of your price range.
      Budget cap
      Could you share the upper limit finance has approved?
      How high will the client go?
      Where does your range end?
    phrases: |
      [no more than|up to] {}
      capped at {}
      {} [tops|max]
      it has to come in under {}
      our ceiling is {}
    replies: |
      {} at a push
      can't go past {}
      the board signed off {}
  licences:
    maker: number
    questions: |
      How many licences do you need?
      Seats?
      How many people will use the product?
      Enter the number of user accounts to quote for.
      User count
      Roughly how many logins would you want?
      How many subscriptions is the customer buying?
      For how many users should I price it?
    phrases: |
      for {} users
      {} [seats|licences|licenses]
      {} people would log in
      we'd roll it out to {}
      user count {}
    replies: |
      about {} users
      {} for now
      price it for {}
  employees:
    maker: number
    questions: |
      How many employees does your company have?
      Company size?
      What's your total headcount?
      Tell us how many people work there overall.
      Number of staff
      How big is the organisation's workforce?
      How many are on the payroll?
      Counting every office, how many of you are there?
    phrases: |
      we have {} [employees|staff]
      headcount is {}
      we're a {} person company
      {} on the payroll
      a workforce of {}
    replies: |
      {} worldwide
      roughly {} staff
      {} and growing
  phone:
    maker: phone
    questions: |
      What number can our sales team call?
      Phone?
      How do we ring you?
      Leave a direct line.
      Contact number
      Could I take a mobile for the follow-up?
      What is the lead's telephone number?
      Best number to get you on?
    phrases: |
      [call|ring] me on {}
      my direct line is {}
      {} is my cell
      have a rep phone {}
      WhatsApp {}
    replies: |
      try {}
      {}, office hours only
      you'll get me at {}
openers: |
  I'd like to talk to sales
  can I get a quote
  we're shopping around for new software
  Please share your commercials
  [hi|hello], could we book a demo?
  your pricing page tells me nothing
  interested in what you offer for businesses
  get a rep to contact me
messages: |
  I'm at {company} and we're sick of {current_vendor}
  {current_vendor} just put their prices up so we at {company} are looking around
  can you migrate {company} off {current_vendor}?
  we buy {product} from {current_vendor} and want yours, this is for {company}
  {company} here, currently a customer of {current_vendor}
  budget's between {min_budget} and {max_budget}
  {max_budget} at the very most, though we'd spend {min_budget} at least
  what do I get for {min_budget} to {max_budget}? we need {product}
  {min_budget} is the floor, {max_budget} the ceiling
  top end {max_budget}, bottom end {min_budget}, for {licences} seats
  we've {employees} staff but only {licences} need access
  {licences} of our {employees} employees would use it
  headcount {employees}, licences {licences}
  quote me {licences} logins, the whole firm is {employees} people
  {company} employs {employees} and wants to pilot with {licences} users
  anything under {max_budget}?
  we're ready to commit {min_budget} or more
  how are you better than {current_vendor}, who we use now
  do you do volume discounts on {licences} seats
  is the {product} overkill for a business of {employees}?
  I head up purchasing for {company}
  our renewal with {current_vendor} is coming up
  make that {licences} users, not {~number}
  we don't want {~product}, just {product}
  the cap's been cut from {~money} to {max_budget}
  I've left {~company}, I'm with {company} now
  ring {phone} instead of {~phone}
  we dropped {~company} a while back, our supplier is {current_vendor}
  your records say {~number} staff but it's {employees}
  we serve {~number} customers and need {licences} seats
  you quoted {~money} and my limit is {max_budget}
  a friend at {~company} recommended your {product}
  founded {~year}, {employees} employees
  I tried your line on {~phone} with no luck, call me on {phone}
  we lose {~money} a week on this so we'll happily put in {min_budget} upwards
  {company}, {licences} seats, {product}
  {product} pricing, max {max_budget}
  callback {phone}
  {employees} FTE, budget {min_budget}-{max_budget}
  We met at your stand. I'm from {company} and liked the {product}. My number's {phone}.
  No sales patter please. {licences} users, {max_budget} tops. Can you do it or not?
  Greetings from {company}. We have a requirement for {product}. Kindly revert on {phone}.
  We've outgrown {current_vendor}. What we really want is {product=automated reporting}.
  Things have taken off and we're now {employees} people. Spreadsheets won't cut it any more.
  could someone walk me through {product}
empty: |
  is the trial still {~duration}?
  is it true {~company} bought you
  your site claims {~number} happy customers
  no budget agreed yet
  is the {~money} setup fee refundable
  who keeps calling me from {~phone}
  we have no use for {~product}
  where is the data hosted
  I sat through your webinar on {~past_date}
  do charities get {~percent} off
  I can't name my employer at this stage
  is {~full_name} still in your sales team?
  do you charge per user or per company
  I read your case study about {~company}
