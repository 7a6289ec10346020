slots:
  product:
    values: Photoshop | AutoCAD | Microsoft 365 | Tableau | Jira | MATLAB | Zoom | Slack | SolidWorks | QuickBooks | Figma | Acrobat | IntelliJ | Visio
    questions: |
      Which software is it?
      Product?
      What application do you need licensed?
      Name the program.
      Which tool does the user want?
      Software title
      Could you tell me which product this concerns?
    phrases: |
      for {}
      the [software|app] is {}
      we use {}
      it's our {} licence
    replies: |
      {} on Windows
      just {}
  current_seats:
    maker: count
    questions: |
      How many seats do you have now?
      Existing seats?
      How many users are licensed today?
      Enter your current seat count.
      How many licences does the customer hold?
      Seats owned
      How many people does your present subscription cover?
    phrases: |
      we [have|hold] {} seats
      currently {} users
      licensed for {} at present
      paying for {} licences now
    replies: |
      {} at the moment
      we bought {}
  wanted_seats:
    maker: count
    questions: |
      How many seats do you want in total?
      New seat count?
      How many users should it cover from now on?
      Enter the number of licences required.
      What total does the customer need?
      Seats required
      How many people will need it after the change?
    phrases: |
      we need {} seats [in total|altogether]
      take it to {} users
      going up to {} licences
      renew with {} seats
    replies: |
      {} should cover us
      bring it to {}
  edition:
    values: Standard | Professional | Enterprise | Education | Home | Premium | Team | Ultimate | Developer | Nonprofit | Lite | Business Basic
    questions: |
      Which edition do you want?
      Edition?
      What tier should the licence be?
      Select a version level.
      Which edition is being requested?
      Licence tier
      Which of the editions would best meet your needs?
    phrases: |
      {} edition
      on the {} tier
      the {} [version|plan]
      at {} level
    replies: |
      {} has what we need
      go with {}
  old_holder:
    maker: full_name
    questions: |
      Who has the licence now?
      Current holder?
      Whose seat are we freeing?
      Name the user to unassign.
      Who is the licence being taken from?
      Previous user
      Could you tell me who it's registered to at present?
    phrases: |
      taken from {}
      currently assigned to {}
      {} no longer needs it
      [unassign|deactivate] {}
    replies: |
      it's under {}
      {} had it
  new_holder:
    maker: full_name
    questions: |
      Who should get the licence?
      New holder?
      Who's taking the seat?
      Name the user to assign.
      To whom is it being transferred?
      Assignee
      Who would you like it registered to from now on?
    phrases: |
      [assign|give] it to {}
      {} is taking it over
      new user is {}
      activate it for {}
    replies: |
      our new hire {}
      {} will be using it
  key:
    maker: code
    questions: |
      What's the licence key?
      Serial number?
      Which activation code do you have?
      Paste your product key.
      What key was issued to the customer?
      License key
      Could you copy the key from your purchase email?
    phrases: |
      [licence|license] key {}
      serial {}
      activation code is {}
      under key {}
    replies: |
      the email says {}
      I have {} written down
openers: |
  I need a software licence
  can we change our seat count
  want to reassign a license
  activation isn't working
  Quote for renewal please
messages: |
  go from {current_seats} to {wanted_seats} seats on {product}
  we need {wanted_seats} licences and only have {current_seats}
  move {product} from {old_holder} to {new_holder}
  {new_holder} is replacing {old_holder} so needs the seat
  {old_holder} retired, can {new_holder} have key {key}?
  {current_seats} users today, {wanted_seats} after the merger
  cut us down to {wanted_seats}, we never use all {current_seats}
  give {new_holder} the one {old_holder} isn't using
  what would {wanted_seats} {edition} seats cost versus our {current_seats}
  all {current_seats} of our {product} seats are taken
  {new_holder} needs {product} {edition}
  free up whatever {old_holder} has
  price for {wanted_seats} users [please|pls]
  {edition} rather than {~edition}
  ignore {~code}, the right key is {key}
  it goes to {new_holder}, not {~full_name}
  I asked for {~count} but make the total {wanted_seats}
  invoice {~code} is paid yet {key} won't activate
  {~full_name} approved {product} for me
  we've {~count} offices sharing {current_seats} licences
  {product} {edition} x {wanted_seats}
  {key} reassign {old_holder} -> {new_holder}
  My laptop died. I reinstalled {product} and it says {key} is in use. Deadline's looming!
  Hello team. {old_holder} has resigned. Kindly allot the same licence to {new_holder}.
  The trial went well. We'd like {edition} for {wanted_seats} people.
  we want {edition=the top one} for {product}
empty: |
  can I install it at home too
  is the trial {~duration}
  did prices go up {~percent}
  {~full_name} was our account manager
  getting error {~code} on your site
  what's a floating licence
  I've emailed {~count} times
  do you take purchase orders
