slots:
  domain:
    maker: website
    questions: |
      Which domain is this for?
      Domain name?
      What address do you want hosted?
      Enter your domain.
      Which domain does the customer own?
      Primary domain
      Could you tell me the domain you'd like us to manage?
    phrases: |
      my domain is {}
      for the domain {}
      I own {}
      hosting {}
    replies: |
      it's {}
      the one I registered is {}
  redirect:
    maker: website
    questions: |
      Where should it forward to?
      Redirect target?
      Where should visitors end up?
      Enter the destination URL.
      Which site does the traffic get sent to?
      Forwarding address
      What address would you like the domain to point at?
    phrases: |
      [forwarding|redirecting] to {}
      pointed at {}
      visitors should land on {}
      with {} as the target
    replies: |
      send them to {}
      bounce it over to {}
  current_plan:
    values: Starter | shared | Business Plus | managed WordPress | VPS | Cloud Basic | reseller | dedicated | Pro | Economy | Deluxe | email only | Growth
    questions: |
      Which plan are you on now?
      Current plan?
      What package do you have?
      Name your existing hosting.
      What is the customer subscribed to today?
      Existing package
      Could you confirm the plan you're paying for at the moment?
    phrases: |
      I'm [currently|] on {}
      moving off {}
      existing package is {}
      we've outgrown {}
    replies: |
      still {}
      I signed up for {} ages ago
  new_plan:
    values: Starter | shared | Business Plus | managed WordPress | VPS | Cloud Max | reseller | dedicated | Pro | Ultimate | Deluxe | bare metal | Growth
    questions: |
      Which plan do you want?
      New plan?
      What are you switching to?
      Choose your next package.
      What does the customer wish to move onto?
      Requested package
      Which hosting option would you prefer going forward?
    phrases: |
      [upgrade|downgrade] to {}
      put me on {}
      I want the {} plan
      switching to {}
    replies: |
      {} looks right
      let's try {}
  registrar:
    values: GoDaddy | Namecheap | IONOS | Gandi | 123 Reg | Cloudflare | Hover | BigRock | OVH | Porkbun | Bluehost | Network Solutions
    questions: |
      Who is the domain registered with?
      Current registrar?
      Where did you buy the name?
      Name the losing registrar.
      Which provider holds the domain?
      Registrar
      Which company would we be transferring it away from?
    phrases: |
      registered [with|at] {}
      transferring from {}
      bought through {}
      {} holds it
    replies: |
      {} unfortunately
      the bills come from {}
  term_years:
    maker: count
    questions: |
      How many years do you want to renew for?
      Term in years?
      For how many years shall we register it?
      Enter the number of years.
      How many years is the customer prepaying?
      Years
      How many years would you like to secure the name for?
    phrases: |
      for {} years
      on a {} year term
      {} years [upfront|prepaid]
      renew {} yrs
    replies: |
      lock it in for {}
      {} to begin with
  mailboxes:
    maker: count
    questions: |
      How many mailboxes do you need?
      Email accounts?
      How many inboxes should we create?
      Give the mailbox count.
      How many addresses does the customer want?
      Mailboxes
      How many people will need their own email on the domain?
    phrases: |
      with {} mailboxes
      {} email accounts
      [plus|and] {} inboxes
      email for {} staff
    replies: |
      {}, one each
      we'd use {}
openers: |
  I need help with my hosting
  want to transfer a domain in
  can I change package
  my renewal is coming up
  Looking to get a website online
messages: |
  point {domain} at {redirect}
  {redirect} is where {domain} should forward
  go from {current_plan} to {new_plan} [please|asap]
  how much more is {new_plan} than the {current_plan} I have
  {current_plan} keeps falling over, give me {new_plan}
  anyone typing {domain} ought to get {redirect}
  I'd like {new_plan} in place of {current_plan}, with {mailboxes} inboxes
  {term_years} years and {mailboxes} mailboxes
  {mailboxes} email accounts on {domain}, paying {term_years} years ahead
  {domain} is about to expire at {registrar}
  does my {current_plan} plan include backups
  just send all traffic to {redirect}
  sign me up to {new_plan} for {term_years} years
  it's with {registrar}, not {~registrar} like I said
  the redirect goes to {~website} and should go to {redirect}
  {term_years} years rather than {~count}
  scrap the {~new_plan} order, I'll have {new_plan}
  {~website} was taken so I bought {domain}
  {registrar} want {~money} to renew so I'm leaving them
  there's {~count} of us but {mailboxes} mailboxes is plenty
  renew {domain} {term_years}y
  {registrar} transfer, {new_plan}, {mailboxes} inboxes
  My nephew built the site. He got {domain} from {registrar}. Can you take it over?
  We have rebranded. Everything lives on {redirect} now, so forward {domain} there.
  I barely get visitors. {current_plan} is overkill. Drop me to {new_plan}.
  I think I'm on {current_plan=the cheapest one}
empty: |
  what's a nameserver
  read your review on {~website}
  is uptime really {~percent}
  does DNS take {~duration} to update
  is SSL included
  been a customer {~count} years
  got an odd invoice for {~money}
  can't find the control panel
