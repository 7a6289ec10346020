slots:
  previous_surname:
    maker: last_name
    questions: |
      What surname is in your old passport?
      What was your last name before it changed?
      Former surname
      Enter the family name you used to have.
      Surname printed in the document being replaced
      Who do our records still think you are?
      What did people once call you?
      Previous name?
    phrases: |
      I used to be {}
      the old one says {}
      {} was my maiden name
      formerly {}
      dropping the name {}
    replies: |
      it was {} back then
      {}, before the wedding
  new_surname:
    maker: last_name
    questions: |
      What surname should the new passport show?
      What is your last name now?
      New surname
      Enter the family name you have taken.
      Surname to be printed in the replacement document
      What will border guards call you in future?
      How do you sign yourself these days?
      Updated name?
    phrases: |
      I'm now {}
      issue it in the name {}
      {} is my married name
      the deed poll makes me {}
      changing to {}
    replies: |
      {} from here on
      please print {}
  expiry_date:
    maker: date
    questions: |
      When does your passport expire?
      Until when is it valid?
      Expiry
      Enter the expiry date.
      Date on which the current document lapses
      When does the booklet stop being any use?
      What's the last day it would be accepted?
      Valid until?
    phrases: |
      it expires {}
      runs out {}
      {} is the expiry
      only good till {}
      its ten years are up {}
    replies: |
      the photo page says {}
      {}, so not long
  travel_date:
    maker: date
    questions: |
      When are you travelling?
      What date is your next trip?
      Travel date
      Tell us when you depart.
      Date on which the applicant leaves the country
      When will you next face a border guard?
      What day must the suitcase be packed?
      Departure?
    phrases: |
      I fly {}
      travelling {}
      {} is when the cruise sails
      going abroad {}
      our honeymoon starts {}
    replies: |
      we're off {}
      {}, tickets are bought
  passport_number:
    maker: code
    questions: |
      What is your passport number?
      Which number is on your current passport?
      Passport no.
      Type in the document number.
      Serial of the passport being renewed
      What's in the top corner beside your picture?
      Which characters are punched through every page?
      Document ID?
    phrases: |
      passport number {}
      my current one is numbered {}
      {} is the document number
      renewing passport {}
      the booklet's serial is {}
    replies: |
      it reads {}
      {} I believe
  service_level:
    values: standard | fast track | one-day premium | express | routine | expedited | emergency | same day | priority | check and send | regular post | urgent counter
    questions: |
      Which service do you want?
      What processing speed would you like?
      Service level
      Choose a processing option.
      Handling tier selected for the application
      Which queue shall we put you in?
      How much of a hurry should we be in?
      Processing type?
    phrases: |
      using the {} service
      I'll pay for {}
      {} processing please
      put it through as {}
      via the {} route
    replies: |
      {} is fine
      better go {}
  renewal_reason:
    values: water damage | no blank pages | marriage | torn cover | divorce | faulty chip | changed appearance | loose laminate | theft | outdated photo | misprint | adoption
    questions: |
      Why do you need a new passport?
      What's the reason for renewing?
      Reason
      State your grounds for applying.
      Circumstance that prompted the application
      What brought this on?
      How come the one you have won't do?
      Renewal grounds?
    phrases: |
      because of {}
      the reason is {}
      {} is why I'm applying
      owing to {}
      needs replacing after {}
    replies: |
      it's down to {}
      {}, unfortunately
openers: |
  I need to renew my passport
  how do I get a replacement passport
  Passport application help, please
  my travel document needs updating
  hello is this the passport office
messages: |
  Passport {passport_number} expires {expiry_date}. {service_level} renewal please.
  née {previous_surname}, now {new_surname}
  The tickets are under my new name {new_surname} but the passport still has {previous_surname}!
  flying {travel_date} and just noticed it runs out {expiry_date} help
  Valid to {expiry_date}, holiday {travel_date}. Do I have a problem?
  Will {service_level} get it to me before I leave {travel_date}?
  Following {renewal_reason}, I wish to change my surname from {previous_surname} to {new_surname}.
  {renewal_reason}, doc no {passport_number}, {service_level}
  My passport finish {expiry_date}, how I make new
  Posted the form {~past_date}, heard nothing, and I travel {travel_date}.
  {~service_level} is too slow, upgrade me to {service_level}
  application ref {~code}, passport {passport_number}
  Officer {~last_name} told me I could have it reissued as {new_surname}
  you'll find me in your files under my earlier name, {previous_surname}
  the reason? {renewal_reason=the dog chewed it}
  It isn't {~renewal_reason}, I ticked the wrong box. It's {renewal_reason}.
  Misread it, expiry is {expiry_date} and not {~date}
  I want {service_level=the quickest you do}, my flight is {travel_date}
  born {~birth_date}, passport no {passport_number}, good until {expiry_date}
  new name {new_surname} old name {previous_surname} reason {renewal_reason}
  Does {renewal_reason} qualify for {service_level}?
  trip's been pushed from {~date} to {travel_date} so {service_level} should be ok
  I never want to see {previous_surname} on my documents again, I'm {new_surname}
  Could you kindly confirm that passport {passport_number} can be renewed online?
  Airline refused me over {renewal_reason} and I'm rebooked for {travel_date}
  paid for {service_level} and you STILL haven't renewed {passport_number}
empty: |
  can I wear glasses in the photo
  is the fee {~money} for children too?
  Mr {~last_name} at your counter was very kind
  the site showed error {~code}
  will you send the old one back
  I won't be needing {~service_level}
  is your office closed {~date}?
  who can countersign
