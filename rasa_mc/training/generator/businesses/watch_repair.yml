slots:
  watch_make:
    values: Seiko | Omega Seamaster | Rolex Datejust | Casio | Tissot | Longines | TAG Heuer | Citizen Eco-Drive | Timex | Rotary | Breitling | Hamilton Khaki
    questions: |
      What make is the watch?
      Which watch needs repairing?
      Make
      Give the brand and model.
      Manufacturer of the timepiece brought in
      What name is printed on the dial?
      What are we putting on the bench?
    phrases: |
      it's a {}
      my {} needs seeing to
      {} is the make
      on my old {}
      I've inherited a {}
    replies: |
      says {} on the face
      a vintage {}
  fault:
    values: cracked crystal | dead battery | loose crown | condensation | stuck date wheel | bent second hand | broken mainspring | jammed bezel | losing time | snapped clasp | rattling rotor | water damage
    many: true
    questions: |
      What's wrong with it?
      What fault have you noticed?
      Fault
      Describe the problem.
      Defect that the repair is to cure
      How is it misbehaving?
      Why has it come off your wrist?
    phrases: |
      the issue is {}
      suffering from {}
      {} needs fixing
      it's got {}
      because of the {}
    replies: |
      seems to be {}
      {} by the look of it
  old_strap:
    values: brown leather | steel bracelet | rubber | NATO | mesh | black crocodile | canvas | expanding metal | resin | tan suede | gold plated links | silicone
    questions: |
      What strap is on it now?
      Which band are we taking off?
      Existing strap
      Describe the present strap.
      Band fitted when the watch comes in
      What has been holding it to your arm?
      What did it leave the factory wearing?
    phrases: |
      it's on {} now
      take off the {}
      the {} it came with
      {} is fitted at the moment
      I'm tired of the {}
    replies: |
      a tatty {}
      {}, the original
  new_strap:
    values: black leather | jubilee bracelet | rubber | NATO | Milanese mesh | navy sailcloth | canvas | titanium links | ostrich | tan suede | oxblood calf | silicone
    questions: |
      What strap would you like fitted?
      Which band are we putting on?
      New strap
      Pick a replacement strap.
      Band to be supplied with the repair
      What should it go home wearing?
      What look are you going for?
    phrases: |
      fit {}
      put it on {}
      {} as the new band
      I'd prefer {}
      restrap it in {}
    replies: |
      {} would look smart
      try {}
  year_bought:
    maker: year
    questions: |
      What year was it bought?
      When did you purchase it?
      Purchase year
      Enter the year of purchase.
      Year in which the watch was acquired
      Since when has it been yours?
      When did money change hands for it?
    phrases: |
      bought in {}
      I've owned it since {}
      {} is on the sales receipt
      got it new in {}
      a {} purchase
    replies: |
      way back in {}
      {}, for my graduation
  last_service_year:
    maker: year
    questions: |
      What year was it last serviced?
      When was its latest overhaul?
      Last service
      Enter the year of the last service.
      Year in which the movement was most recently maintained
      When did a professional have the back off?
      When did it get fresh oil?
    phrases: |
      serviced in {}
      last overhauled {}
      {} was its most recent service
      not been cleaned since {}
      a watchmaker went over it in {}
    replies: |
      {}, overdue I know
      the service card says {}
  needed_by:
    maker: date
    questions: |
      When do you need it back?
      By what date must it be ready?
      Deadline
      Give a return date.
      Date by which the repair has to be complete
      How long can you manage with a bare wrist?
      Is there a big day we're racing towards?
    phrases: |
      need it back by {}
      ready for {}
      {} at the latest
      I have to be wearing it {}
      finished before {}
    replies: |
      by {} if you can
      no later than {}
openers: |
  my watch needs repairing
  do you mend watches
  Could a watchmaker take a look at something for me?
  hi got a poorly watch
  watch repair estimate please
messages: |
  {watch_make}, {fault}, needed {needed_by}
  Bought {year_bought}, serviced {last_service_year}.
  Nobody has opened it since the {last_service_year} overhaul, and Dad bought it in {year_bought}.
  {old_strap} off, {new_strap} on
  I reckon {new_strap} would suit my {watch_make} better than its {old_strap}
  dropped my {watch_make} on the tiles and now {fault}
  Can you have the {watch_make} done by {needed_by}?
  the model came out in {~year} but I got mine in {year_bought}
  you serviced this in {last_service_year} and already there's {fault}. not impressed
  I assumed {~fault} but the man at the market says it's {fault}
  leave the {old_strap} exactly as it is, just deal with the {fault}
  my clock of hand is {watch_make}, I buy in {year_bought}, problem is {fault}
  price for a {new_strap} strap fitted?
  the {~watch_make} runs fine, it's the {watch_make} I'm bringing
  checked the papers, last service was {last_service_year} not {~year}
  I'll drop it in {~date} and want it back {needed_by}
  {watch_make} / purchased {year_bought} / last service {last_service_year} / {fault}
  its {fault=ticking twice then stopping} any ideas
  anything but {~new_strap}... let's say {new_strap}
  My son is to wear it at his wedding, so it must be ready {needed_by}, on {new_strap} if you would.
  the {old_strap} that's on it brings me out in a rash
  never once serviced since I picked it up new in {year_bought}
  do you touch Soviet stuff? it's a {watch_make=Vostok Amphibia} with {fault}
  I have a {watch_make} on {old_strap}, last serviced in {last_service_year}.
  trip's been brought forward so {needed_by} now instead of {~date}
  {fault} and i want {new_strap} while ur at it
empty: |
  I see the shop opened in {~year}
  do you do grandfather clocks too
  I'll never afford a {~watch_make}
  how long is an apprenticeship
  it isn't {~fault}, I've ruled that out
  are you insured against break-ins
  I walked past on {~past_date} and you were closed
  what do the jewels actually do
