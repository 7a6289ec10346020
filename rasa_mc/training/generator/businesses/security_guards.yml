slots:
  site_type:
    values: warehouse | music festival | jewellery shop | construction site | office block | wedding reception | car dealership | empty school | data centre | marina | film set | nightclub
    questions: |
      What needs guarding?
      What kind of site or event is it?
      Site type
      Describe the place to be protected.
      Premises or occasion for which cover is required
      Where would our people be standing?
      What are we keeping an eye on?
      Venue
    phrases: |
      to guard our {}
      security for the {}
      the {} needs watching
      posted at the {}
      we run the {}
    replies: |
      a small {}
      {}, out of town
  day_guards:
    maker: count
    questions: |
      How many guards do you need by day?
      How many officers on the day shift?
      Day guards
      Enter the daytime headcount.
      Number of personnel required during daylight hours
      How big a team while the sun is up?
      What strength do you want when you're open for business?
      Day cover
    phrases: |
      {} on days
      {} guards in the daytime
      a day shift of {}
      {} officers during office hours
      by day we need {}
    replies: |
      {} for days
      {} should be enough
  night_guards:
    maker: count
    questions: |
      How many guards do you need at night?
      How many officers on the night shift?
      Night guards
      Enter the overnight headcount.
      Number of personnel required during hours of darkness
      How big a team while everyone's asleep?
      What strength do you want once you've locked up?
      Night cover
    phrases: |
      {} on nights
      {} guards overnight
      a night shift of {}
      {} officers after dark
      from dusk till dawn we need {}
    replies: |
      {} for nights
      no fewer than {}
  duties:
    values: foot patrols | bag searches | CCTV monitoring | gate control | ID checks | crowd control | keyholding | dog handling | reception cover | cash escort | alarm response | vehicle checks
    many: true
    questions: |
      What duties should the guards perform?
      Which services do you want?
      Duties
      List the tasks involved.
      Work that the officers are to carry out
      How will our people spend their hours?
      What goes in the assignment instructions?
      Scope of work
    phrases: |
      doing {}
      we need {}
      {} would be the main job
      responsible for {}
      to handle {}
    replies: |
      basic {}
      {} and that's it
  contract_length:
    maker: duration
    questions: |
      How long do you need cover for?
      What length of contract?
      Term
      State the duration of the assignment.
      Period over which guarding is to be provided
      How much of our calendar should we block out?
      What sort of commitment are we looking at?
      Contract length
    phrases: |
      for {}
      a contract of {}
      {} of cover
      lasting {}
      we'd sign up for {}
    replies: |
      {} initially
      say {}
  current_provider:
    maker: company
    questions: |
      Who does your security now?
      Which firm would we be replacing?
      Current provider
      Name your existing guarding contractor.
      Company that presently supplies the officers
      Whose badge is on the people at your door today?
      Which rival are you leaving?
      Incumbent
    phrases: |
      we currently use {}
      taking over from {}
      {} guard us at present
      we're sacking {}
      our guards come from {}
    replies: |
      {}, unfortunately
      it's with {} for now
  client_company:
    maker: company
    questions: |
      What is your company called?
      Which organisation is hiring us?
      Client
      Enter your business name.
      Company on whose behalf guarding is ordered
      Who will our invoices be made out to?
      Who do you work for?
      Customer organisation
    phrases: |
      I'm with {}
      on behalf of {}
      {} is our firm
      the client is {}
      draw up the contract for {}
    replies: |
      we're {}
      {}, facilities team
openers: |
  We need security staff
  quote for manned guarding pls
  had a break-in and want someone on site
  Do you supply door supervisors?
  looking to hire guards
messages: |
  We need {night_guards} night guards at our {site_type} for {contract_length}.
  {site_type}, {duties}, {contract_length}
  This is {client_company}. Please quote for {duties}.
  Can you put {day_guards} daytime officers on the {site_type}?
  {day_guards} days {night_guards} nights
  it's after dark that things go missing so {night_guards} then, and {day_guards} while it's light
  nobody needed in the day, only {night_guards} overnight
  {client_company} is ending its guarding agreement with {current_provider}
  {current_provider} have let us down badly, and we at {client_company} want a change
  Found the guard from {current_provider} asleep again. Can you take over the {site_type}?
  cut the day team from {~count} to {day_guards}
  site has {~count} gates, I reckon {night_guards} men at night
  works overran, we'll want you {contract_length} rather than {~duration}
  skip {~duties}, all we're after is {duties}
  hello I have {site_type}, need man for {duties}, how much is {contract_length}
  {~company} recommended you. I'm the ops manager for {client_company}
  are your people trained in {duties}? we'd need that
  kids keep getting in the {site_type} need it stopped just for {contract_length} till its sold
  {client_company} invites tenders for {duties} over a term of {contract_length}.
  the {~site_type} is already sorted, this is for the {site_type}
  would you undercut what we pay {current_provider}
  {night_guards=a couple} for the graveyard shift at my {site_type=Christmas tree lot}
  someone for {duties=keeping gatecrashers out}, {contract_length=the whole summer}
  We booked {day_guards} for the day shift and {~count} showed up. Explain.
  our notice period with {current_provider} is {~duration}, after that we'd commit to you for {contract_length}
  client {client_company} | nights {night_guards} | days {day_guards} | {site_type}
empty: |
  are all your guards licensed
  have you been going more than {~duration}?
  we have no use for {~duties}
  read that you were bought by {~company}
  I've left {~count} voicemails
  do they wear body cameras
  my brother once worked the door at some {~site_type}
  is there a bank holiday surcharge?
