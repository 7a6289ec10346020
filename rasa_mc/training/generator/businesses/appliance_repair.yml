slots:
  appliance:
    values: washing machine | dishwasher | tumble dryer | fridge freezer | oven | induction hob | microwave | cooker hood | chest freezer | washer dryer | wine cooler | range cooker
    questions: |
      Which appliance is faulty?
      What needs repairing?
      Appliance
      Name the broken machine.
      Type of household equipment to be serviced
      What's let you down?
      Which of your white goods is it?
      What will the engineer be opening up?
    phrases: |
      my {} has packed up
      fix the {}
      {} is playing up
      trouble with our {}
      we can't use the {}
    replies: |
      the built-in {}
      {} again
  symptom:
    values: won't drain | leaks | trips the fuse | won't start | smells of burning | keeps beeping | makes a grinding noise | stops halfway | has no power | won't unlock | shakes violently | overheats
    questions: |
      What is the fault?
      What is it doing wrong?
      Symptom
      Describe the problem.
      Malfunction observed by the owner
      How does it misbehave?
      What made you pick up the phone?
      What happens when you try it?
    phrases: |
      it {}
      the thing just {}
      {} every single time
      I switch on and it {}
      basically it {}
    replies: |
      it sort of {}
      {}, that's all I know
  model_number:
    maker: code
    questions: |
      What is the model number?
      Which model is it?
      Model
      Copy the model code from the plate.
      Manufacturer's designation for the product line
      What's printed on the front of the manual?
      How is it listed in the catalogue?
      Which version did you buy?
    phrases: |
      model {}
      {} is the model
      it's sold as the {}
      the handbook is for type {}
      mod. no. {}
    replies: |
      the booklet says {}
      Bosch {}
  serial_number:
    maker: code
    questions: |
      What is the serial number?
      Can you find the serial?
      S/N
      Copy the serial from the plate.
      Identifier unique to the individual unit
      What tells yours from every other one made?
      What did the factory stamp on that particular one?
      Which one-off string sits under the barcode?
    phrases: |
      serial {}
      s/n {}
      {} is the serial no
      its unique ID is {}
      under the barcode it has {}
    replies: |
      inside the door it says {}
      {}, hard to read
  purchased_on:
    maker: past_date
    questions: |
      When did you buy it?
      What date is on the receipt?
      Purchase date
      Give the day of purchase.
      Date on which the appliance was sold to the customer
      When did the guarantee begin?
      Since when has it been yours?
      When did you pay the shop?
    phrases: |
      bought {}
      I got it new {}
      receipt dated {}
      {} is when we purchased it
      picked it up in the sale {}
    replies: |
      the invoice shows {}
      {}, online
  failed_on:
    maker: past_date
    questions: |
      When did the fault start?
      When did it break down?
      Failure date
      Give the day it first went wrong.
      Date on which the malfunction appeared
      Since when have you been without it?
      When did you first notice something odd?
      How far back does the bother go?
    phrases: |
      it went wrong {}
      playing up since {}
      {} is when the fault began
      conked out {}
      it was fine until {}
    replies: |
      first noticed {}
      {}, in the evening
  error_code:
    values: E18 | F05 | OE | E4 | F21 | dE | 5C | H20 | Err 7 | E-24 | UE | F8 E1
    questions: |
      What error code is showing?
      Is there a code on the display?
      Error code
      Read out the fault code.
      Diagnostic indication given by the control panel
      What's blinking at you?
      Which letters or digits light up?
      What does the little screen say?
    phrases: |
      showing {}
      error {}
      {} on the display
      it throws up {}
      the panel flashes {}
    replies: |
      just {} over and over
      looks like {}
openers: |
  I need a repair booked
  something in the kitchen's died
  Do you mend white goods?
  can an engineer call round
  hello, warranty repair request
messages: |
  My {appliance} {symptom}.
  {appliance}, error {error_code}, model {model_number}
  Model {model_number} serial {serial_number}
  SN: {serial_number} MOD: {model_number}
  Bought {purchased_on}, dead {failed_on}. Is that what you call quality?
  The {appliance} failed {failed_on} although we only got it {purchased_on}.
  what does {error_code} mean on a {appliance}? mine's showing it
  since {failed_on} it {symptom} and says {error_code}
  Sticker's half torn off, all I can read is the serial, {serial_number}
  The {~appliance} you fixed is fine. This time it's the {appliance}.
  order no {~code}, purchased {purchased_on}, model no {model_number}
  display went from {~error_code} to {error_code} and stayed there
  hello sir my {appliance} he {symptom} please come
  No code on screen, it simply {symptom}
  I typed the serial wrong, {~code} should read {serial_number}
  Are parts still made for the {model_number}?
  it {symptom=sounds like a helicopter} when it's full
  We moved in {~past_date}; the {appliance} was bought {purchased_on}.
  I regret to report that unit serial {serial_number} has displayed {error_code} since {failed_on}.
  unplugged it waited plugged back in cleaned the filter still {error_code}
  Google reckons {~error_code} is the usual one but I get {error_code}
  got it {purchased_on=on Black Friday} so should be covered
  {appliance} down since {failed_on}, three kids, desperate
  it's the {model_number}, the {~code} is the newer model we didn't get
  Is it dangerous if it {symptom}? Because ours does.
  {error_code} / {appliance} / bought {purchased_on} / s/n {serial_number}
empty: |
  where would I find the rating plate
  the {~appliance} works perfectly, leave that
  is there a charge if you can't mend it
  your engineer's badge said {~code}
  I left you a review {~past_date}
  I've never once seen {~error_code}
  do you use genuine parts?
  parking here is {~money} an hour
