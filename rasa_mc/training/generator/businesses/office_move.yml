slots:
  current_area:
    values: east wing | annexe | mezzanine | third floor | Block C | basement | north tower | old library | ground floor | Building 2 | atrium | portacabin | riverside suite | top floor
    questions: |
      Where does the team sit now?
      Current location?
      Which area are you vacating?
      Tell me where to collect from.
      Where is the department based at present?
      Moving from
      Could you say which part of the site you're leaving?
    phrases: |
      [out of|from] the {}
      we currently sit in the {}
      vacating the {}
      collect from the {}
    replies: |
      we're still in the {}
      {} for now
  new_area:
    values: east wing | annexe | mezzanine | fifth floor | Block C | innovation hub | north tower | south pavilion | ground floor | Building 7 | atrium | loft | riverside suite | top floor
    questions: |
      Where is the team moving to?
      New location?
      Which area have you been allocated?
      Tell me where it all goes.
      Where will the department be based?
      Destination
      Could you say which part of the site you'll be settling into?
    phrases: |
      [into|over to] the {}
      our new home is the {}
      we've been allocated the {}
      set us up in the {}
    replies: |
      they're putting us in the {}
      {} once it's painted
  desks:
    maker: count
    questions: |
      How many desks are moving?
      Desk count?
      How many workstations need relocating?
      Give the number of desks.
      How many desks does the team have?
      Workstations
      Roughly how many desks should the porters plan for?
    phrases: |
      {} desks
      with {} workstations
      desk count is {}
      {} desks to [shift|dismantle]
    replies: |
      {} including mine
      I counted {}
  crates:
    maker: count
    questions: |
      How many crates do you need?
      Crates?
      How many packing boxes shall we drop off?
      State the crate quantity.
      What number of crates does the team want?
      Boxes required
      How many totes would be enough for your belongings?
    phrases: |
      {} crates
      drop off {} [boxes|totes]
      we'll fill {} crates
      {} packing boxes needed
    replies: |
      {} ought to do
      better send {}
  team:
    values: Accounts Payable | Legal | Marketing | Customer Success | Internal Audit | Data Science | HR | Treasury | Design | Compliance | Inside Sales | Press Office | Quality Assurance
    questions: |
      Which team is moving?
      Department?
      Who is being relocated?
      Name the business unit.
      What group is this move for?
      Team name
      May I ask which department you're arranging this for?
    phrases: |
      for the {} team
      {} is relocating
      on behalf of {}
      department is {}
    replies: |
      all of {}
      we're {}
  special_items:
    values: fire safe | plotter | server rack | fish tank | photocopier | whiteboard | fridge | plan chest | video wall | shredder | coffee machine | acoustic pod | boardroom table
    many: true
    questions: |
      Any items needing special handling?
      Bulky items?
      What heavy or fragile things are coming?
      List the awkward equipment.
      What else must the porters carry?
      Special handling
      Is there anything unusual we should bring lifting gear for?
    phrases: |
      plus the {}
      the {} will need care
      we're taking the {}
      bring a trolley for the {}
    replies: |
      only the {}
      the {}, weighs a ton
  move_date:
    maker: date
    questions: |
      When is the move?
      Move date?
      What day should the porters come?
      Pick a day for the relocation.
      When does the team change location?
      Relocation day
      Which date would cause you the least disruption?
    phrases: |
      moving on {}
      porters [needed|to come] on {}
      move day is {}
      do it on {}
    replies: |
      ideally {}
      {} when it's quiet
openers: |
  we need to arrange an office move
  can facilities relocate us
  I'd like to book porters
  our team is shifting, please advise
  desk move request
messages: |
  {team} is going from the {current_area} to the {new_area}
  we're due in the {new_area} on {move_date}, currently in the {current_area}
  the {current_area} is closing so it's the {new_area} for us
  {desks} desks and [about|maybe] {crates} crates
  would {crates} boxes be enough for {desks} workstations?
  the {new_area} is where the {special_items} should end up, pick up in the {current_area}
  {crates} crates please, there's {desks} desks' worth of junk
  swapping the {current_area} for the {new_area}, {desks} desks
  can you get the {special_items} to the {new_area} out of the {current_area}
  we have to clear the {current_area} on {move_date}
  will {desks} desks fit in the {new_area}
  {team} still waiting on {crates} crates
  the {new_area} is ours at last, when can we go
  make it {crates} crates, {~count} won't be enough
  we're not going to the {~new_area} any more, it's the {new_area}
  push the move from {~date} to {move_date}
  leave the {~special_items} behind but take the {special_items}
  {~count} people are remote so only {desks} desks
  {~team} are staying put, this is for {team}
  I raised this {~past_date}, are we still on for {move_date}
  {team} {desks} desks {move_date}
  {current_area} > {new_area}, crates x {crates}
  Morning! I look after {team}. The roof leaks in the {current_area} and we want out on {move_date}.
  One worry. Last time the porters scratched everything. Please wrap the {special_items} properly.
  We are shifting to the {new_area}. Kindly arrange {crates} cartons at the earliest.
  {move_date} suits {team=the payroll girls} best
empty: |
  do we pack our own things
  does the lift take {~weight}
  our last move in {~year} was chaos
  will the phones be down for {~short_duration}
  {~first_name} said to ask here
  is it true a lost crate costs {~money}
  I have {~count} questions about labels
  will our passes still work
