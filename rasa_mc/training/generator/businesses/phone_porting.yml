slots:
  number_to_keep:
    maker: phone
    questions: |
      Which number do you want to keep?
      What number are we porting?
      Number to port
      Enter the number you're bringing over.
      Telephone number that is to be transferred
      What have all your friends got saved for you?
      Which digits can't you bear to lose?
      Existing line?
    phrases: |
      I want to keep {}
      porting {}
      {} is coming with me
      bring over {}
      I've had {} for years and want it still
    replies: |
      my usual one, {}
      {} is the keeper
  temporary_number:
    maker: phone
    questions: |
      What temporary number came with the new SIM?
      Which number should be replaced by the port?
      Temporary number
      Enter the interim number.
      Telephone number that is discarded after the transfer
      What stopgap were you handed?
      Which digits will vanish once we're done?
      Placeholder line?
    phrases: |
      the temp number is {}
      replacing {}
      {} came with the new SIM
      for now I've been issued {}
      overwrite {}
    replies: |
      the pack says {}
      {}, only had it a few days
  old_carrier:
    values: Vodafone | T-Mobile | O2 | Verizon | EE | Telstra | giffgaff | AT&T | Airtel | Tesco Mobile | Rogers | Orange
    questions: |
      Which network are you leaving?
      Who is your current provider?
      Old carrier
      Name the provider you're moving from.
      Operator from which the number is released
      Who has been billing you up to now?
      Who's losing your custom?
      Donor network?
    phrases: |
      leaving {}
      from {}
      {} has the number now
      I'm done with {}
      currently with {}
    replies: |
      been with {} forever
      {}, sadly
  new_carrier:
    values: Mint Mobile | Vodafone | Lebara | Jio | EE | Google Fi | T-Mobile | Optus | Sky Mobile | O2 | Lycamobile | Visible
    questions: |
      Which network are you joining?
      Who will be your new provider?
      New carrier
      Name the provider you're moving to.
      Operator to which the number is transferred
      Who will be billing you afterwards?
      Who won you over?
      Recipient network?
    phrases: |
      joining {}
      over to {}
      {} is my new network
      I've just signed up with {}
      so it ends up on {}
    replies: |
      going to {}
      {}, better coverage
  porting_code:
    maker: code
    questions: |
      What is your porting code?
      Do you have the PAC, and what is it?
      Porting code
      Enter the transfer authorisation code.
      Code by which the move is authorised
      What did they text you when you asked to go?
      Which string of characters unlocks the handover?
      PAC?
    phrases: |
      PAC {}
      my porting code is {}
      {} is the transfer code
      authorised with {}
      they released it under {}
    replies: |
      the text says {}
      {}, just came through
  switch_date:
    maker: date
    questions: |
      When should the number move?
      What date do you want the switch?
      Switch date
      Pick a day for the port.
      Date on which the transfer takes place
      When can you stand a short outage?
      When do we flip it?
      Changeover?
    phrases: |
      switching {}
      do the port {}
      {} suits for the move
      to go through {}
      live by {}
    replies: |
      aim for {}
      {} if possible
  account_type:
    values: pay as you go | prepaid | postpaid | pay monthly | business | SIM only | family plan | corporate | rolling contract | PAYG | student plan | top-up
    questions: |
      What type of account is the number on now?
      Is the existing line prepaid or on contract?
      Account type
      State the kind of plan you're leaving.
      Billing arrangement held with the losing operator
      How have you been settling up?
      What sort of deal were you on?
      Existing tariff?
    phrases: |
      it's a {} account
      I'm on {} at the moment
      {} is what I have
      coming off {}
      the line's always been {}
    replies: |
      plain {}
      {} as far as I know
openers: |
  I want to keep my number
  how do I move my number across
  Port request
  changing networks, need a hand
  hello, it's about a number transfer
messages: |
  Port {number_to_keep} from {old_carrier} to {new_carrier}.
  moving to {new_carrier} because {old_carrier} has no signal here
  Replace {temporary_number} with {number_to_keep}.
  {number_to_keep} stays, {temporary_number} goes
  code {porting_code}, date {switch_date}
  I'm on {account_type} with {old_carrier} and my PAC is {porting_code}.
  Can it go through {switch_date}? I'm abroad after that.
  {~code} expired so they sent me {porting_code}
  people still see {temporary_number} when I ring them, that's the throwaway one!
  ring my office on {~phone} if there's a snag, the mobile to transfer is {number_to_keep}
  i buy sim of {new_carrier} but want my old number {number_to_keep}
  I nearly picked {~new_carrier} but went with {new_carrier}
  My contract ends {~date}; kindly arrange the transfer for {switch_date}.
  {old_carrier} > {new_carrier} {switch_date}
  {old_carrier} are dragging their feet about letting me go
  it isn't {~account_type} any more, the old line is {account_type}
  order ref {~code}, porting authorisation {porting_code}
  {new_carrier} gave me {temporary_number} to tide me over until {number_to_keep} arrives
  Does it matter that my existing account is {account_type}?
  do it {switch_date=as soon as you can}, PAC is {porting_code}
  my husband is with {~old_carrier} and staying put, I'm quitting {old_carrier}
  misread a digit, keep {number_to_keep} and forget {~phone}
  Please move {number_to_keep} {switch_date} using code {porting_code}.
  leaving {old_carrier=the supermarket one} where i was {account_type}
  Will {new_carrier} take a {account_type} number off {old_carrier}?
  cancel the {~date} slot and port {switch_date} instead, temp no. {temporary_number}
empty: |
  will I lose my voicemails
  I keep getting spam from {~phone}
  that {~new_carrier} advert is annoying
  is voucher {~code} still valid for a case?
  I dropped my handset {~past_date}
  how long will I be without signal
  does porting cost {~money} like my friend says
  do my contacts come across too
