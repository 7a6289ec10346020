slots:
  amount_requested:
    maker: money
    questions: |
      How much are you applying for?
      What size of award do you need?
      Amount sought
      State the sum you request.
      Value of the grant asked of the trust
      What figure should be on our cheque?
      How big is the hole we'd be filling?
      What would you like from us?
    phrases: |
      applying for {}
      I'm asking you for {}
      {} would close the gap
      an award of {}
      requesting {}
    replies: |
      {} would change everything
      up to {} if possible
  household_income:
    maker: money
    questions: |
      What is your household income?
      How much does your family earn a year?
      Income
      Declare your family's earnings.
      Gross annual receipts of the applicant's household
      What do your parents' payslips add up to?
      What figure goes in the means test?
      What does everyone at home live on?
    phrases: |
      we earn {}
      family income is {}
      {} is all that comes in
      my parents make {}
      we get by on {}
    replies: |
      {} before tax
      last year it was {}
  current_school:
    values: Westfield Academy | City College | St Mary's High | Leeds University | Northgate Sixth Form | Makerere | Lincoln High School | Open University | UCL | Riverside Community College | Delhi University | King Edward's
    questions: |
      Where are you studying now?
      Which school do you attend at present?
      Current institution
      Name your present school.
      Establishment at which the applicant is now enrolled
      Who will issue your transcript?
      Where do you sit in class these days?
      Which place are you about to leave?
    phrases: |
      I'm currently at {}
      in my final year at {}
      {} is where I study now
      about to graduate from {}
      a student of {}
    replies: |
      still at {}
      {} until June
  future_school:
    values: MIT | Leeds University | Trinity College Dublin | UCL | McGill | ETH Zurich | Royal College of Art | Georgia Tech | Edinburgh | City College | Sciences Po | Delhi University
    questions: |
      Where will you be studying?
      Which university has offered you a place?
      Destination institution
      Name the college you're going to.
      Establishment at which the award would be held
      Whose bursar would we pay?
      Where will next autumn find you?
      Who sent the acceptance letter?
    phrases: |
      I've been accepted by {}
      heading to {}
      {} made me an offer
      to take up my place at {}
      starting at {} next term
    replies: |
      {} is my firm choice
      I got into {}
  subject:
    values: medicine | civil engineering | law | marine biology | computer science | fine art | nursing | economics | public health | philosophy | architecture | applied maths
    questions: |
      What will you study?
      Which course is the funding for?
      Subject
      Enter your intended field.
      Academic discipline to be pursued
      What will your lectures be about?
      What will the diploma say?
      Which department would you join?
    phrases: |
      to read {}
      a degree in {}
      {} will be my major
      I plan to study {}
      for the {} programme
    replies: |
      {}, with a year abroad
      it's always been {}
  grade_average:
    maker: percent
    questions: |
      What is your grade average?
      How are your marks overall?
      Average
      Report your mean mark.
      Overall academic score of the applicant
      How well have exams gone?
      What's at the foot of your report card?
      Put a number on your performance.
    phrases: |
      averaging {}
      my marks stand at {}
      {} overall
      I scored {} across my exams
      with grades of {}
    replies: |
      {} last I checked
      just above {}
  referee:
    maker: full_name
    questions: |
      Who is your referee?
      Who will write your recommendation?
      Reference
      Nominate a referee.
      Person supplying the supporting letter
      Who can vouch for you?
      Whom may we ask about your character?
      Who'll sing your praises?
    phrases: |
      my referee is {}
      recommended by {}
      {} will write in support
      with a letter from {}
      {} has agreed to back me
    replies: |
      my tutor {}
      {} said yes
openers: |
  I wish to apply for the scholarship
  is the bursary still open
  Funding enquiry
  hi i need help paying for uni
  Am I eligible for your award?
messages: |
  I'm at {current_school} and will study {subject} at {future_school}.
  {future_school} have said yes, provided I finish at {current_school}
  income {household_income}, need {amount_requested}
  I know {amount_requested} is a lot to ask, but we are five people living on {household_income}.
  Respected Sir, I am having {grade_average} marks and humbly seek {amount_requested} for {subject}.
  tuition is {~money} but I'm only asking you for {amount_requested}
  turned down by {~future_school}, going to {future_school}
  {~full_name} has retired so {referee} is doing my reference
  The cutoff is {~percent} and I have {grade_average}, so why was I rejected?
  {subject} / {future_school} / ref {referee}
  does a family on {household_income} qualify? thats us
  My average is {grade_average} and my referee is {referee}.
  Everyone expected me to choose {~subject}. I chose {subject}.
  dad lost his job, our income's fallen to {household_income} from {~money}
  has the letter from {referee} reached you yet
  Do you accept pupils of {current_school}, like me?
  transferring out of {current_school} into {future_school} with {grade_average}
  I want to study {subject=how coral reefs recover} and need {amount_requested} to do it
  my sister went to {~future_school} on your award and now I've a place at {future_school}
  Please amend my request to {amount_requested}; I had double-counted rent.
  attendance {~percent}, grades {grade_average}
  Professor {referee}, who teaches me at {current_school}, will happily vouch for me.
  would u fund {subject} i got {grade_average} and mum earns {household_income} its just the two of us
  I am applying for {amount_requested} to attend {future_school}.
  no offers yet, still at {current_school}, hoping for {subject}
  I'm taught at {current_school=a small rural school} and average {grade_average}
empty: |
  who was {~full_name}, that the fund is named after
  is it true only {~percent} of applicants succeed
  how long should the essay be
  I read the trust gave away {~money} last year
  my cousin dropped out of {~subject}
  saw your stand while visiting a friend at {~future_school}
  will there be an interview
  do I ever have to pay it back
