slots:
  book_title:
    values: Middlemarch | The Hobbit | Wolf Hall | Dune | Pride and Prejudice | Educated | Gone Girl | Sapiens | Atomic Habits | Beloved | Life of Pi | Normal People | Matilda | The Kite Runner | Small Island | Project Hail Mary | Rebecca | Things Fall Apart | Bleak House | Circe
    questions: |
      Which book are you after?
      Title?
      What's the name of the book?
      Please type the title as it appears on the cover.
      Which item is this about?
      Title of the requested book
      Could you tell me what the book is called?
      What would you like to borrow or renew?
    phrases: |
      the book is {}
      it's called {}
      for a copy of {}
      title {}
      the one I [want|need] is {}
    replies: |
      it's {}, the paperback if you have it
      I think it's called {}
      {}, it's for my book group
  author:
    maker: full_name
    questions: |
      Who wrote it?
      Author?
      Do you know the author's name?
      Please give the name of the writer.
      Who is the book by?
      Author of the item
      Which author should I search the catalogue for?
      Enter the writer's first and last name.
    phrases: |
      by {}
      the author is {}
      written by {}
      {} wrote it
      the writer's name is {}
    replies: |
      pretty sure it's by {}
      the cover says {}
      someone called {}
  member_name:
    maker: full_name
    questions: |
      What name is on the library card?
      Your name?
      Who is borrowing the book?
      May I have your full name, please?
      Member name
      Whose account should I put this on?
      Tell me the name you registered with.
      What is the borrower called?
    phrases: |
      my name is {}
      the account is under {}
      this is {}
      card holder {}
      put it aside for {}
    replies: |
      I'm {}
      should be under {}
      {}, that's me
  card_number:
    maker: digits
    questions: |
      What's your library card number?
      Card number?
      Please enter the digits below the barcode on your card.
      Can I have your membership number?
      Borrower ID
      Which card is this for?
      Type your patron number so I can find the account.
      What is the reader's card number?
    phrases: |
      my card number is {}
      library card {}
      membership no. {}
      on card {}
      {} is my borrower number
    replies: |
      it says {} on the back
      hang on, {}
      {} if I'm reading it right
  current_due_date:
    maker: date
    questions: |
      When is the book currently due?
      Current due date?
      What return date is on your receipt?
      When does your loan run out at the moment?
      Existing due date
      Please tell me when it's supposed to be back.
      Before any renewal, when is it due?
      What date were you given for returning it?
    phrases: |
      it's due [back|] on {}
      the loan runs out on {}
      currently due {}
      I'm meant to return it on {}
      the slip says back by {}
    replies: |
      the receipt says {}
      it's due {} I believe
      {} according to your email
  new_due_date:
    maker: date
    questions: |
      Until when would you like to keep it?
      New due date?
      What date should I extend the loan to?
      When could you bring it back instead?
      Requested return date
      Tell me the date you'd like it renewed until.
      Till what day does the member want the extension?
      If we renew it, when should the loan end?
    phrases: |
      I'd like to keep it [until|till] {}
      extend it to {}
      renewed until {}
      push the return back to {}
      new due date {} please
    replies: |
      I should be finished by {}
      could I have till {}?
      {} would be plenty
  holding_branch:
    values: Central | Northgate | Riverside | Oak Park | Mill Road | Eastfield | Carnegie | Westbury | Old Town | Hillcrest | Kings Heath | Lakeview | Southside | Market Square | Fairview | Maple Grove
    questions: |
      Which branch has the book now?
      Sending branch?
      Where does the catalogue say the copy is?
      Which library should we transfer it from?
      Branch holding the item
      Please tell me where it's currently shelved.
      Where is the copy coming from?
      At which location did you see it listed?
    phrases: |
      the copy is at {}
      sent over from {}
      {} has it on the shelf
      it's showing as available at {}
      transfer from the {} branch
    replies: |
      the website shows one at {}
      only {} has it
      it's over at {} apparently
  pickup_branch:
    values: Central | Northgate | Riverside | Oak Park | Mill Road | Eastfield | Carnegie | Westbury | Old Town | Hillcrest | Kings Heath | Lakeview | Southside | Market Square | Fairview | Maple Grove
    questions: |
      Where would you like to collect it?
      Pickup branch?
      Which library should we send it to?
      Choose a branch for collection.
      Hold pickup location
      Which of our libraries is easiest for you to pick it up from?
      Where will the member fetch the book?
      Where should your reservation be waiting?
    phrases: |
      I'll collect [from|at] {}
      send it to {}
      pickup at the {} branch
      have it waiting at {}
      delivered to {} library
    replies: |
      {} is my nearest
      I walk past {} every day so there
      make it {} please
openers: |
  I'd like to reserve a book
  Hi, can you help with a library loan
  need to renew something
  can I place a hold
  Hello, I have a request about a book
  kindly help me with my library account
  trying to get hold of a novel
  the catalogue won't let me do this myself
messages: |
  [Hi, do|Do] you have {book_title} by {author}?
  {book_title} is due on {current_due_date}, can I keep it [until|till] {new_due_date}?
  could you extend my loan to {new_due_date}? right now it ends on {current_due_date}
  Please send the copy at {holding_branch} over to {pickup_branch}
  I'd like to pick up {book_title} at {pickup_branch}, looks like only {holding_branch} has it
  This is {member_name}, I'm looking for the new one by {author}
  anything by {author} in large print? It's for my account, {member_name}
  renew from {current_due_date} to {new_due_date} [please|pls], card {card_number}
  {holding_branch} has one but I don't drive, can it come to {pickup_branch}
  {new_due_date} is the soonest I can bring it back, I know it's due {current_due_date}
  Myself {member_name}, kindly reserve {book_title} written by {author}
  can you get a book moved to {pickup_branch} from {holding_branch}
  {author} is the author and {member_name} is the name on my card
  My books are due {current_due_date} and I'm away. Any chance of having them until {new_due_date}?
  {pickup_branch} is where I'd collect, it's on the shelf at {holding_branch}
  got a reminder that {book_title} has to be back on {current_due_date}
  can I hang on to it till {new_due_date}, I'm only halfway through
  I want to collect my hold at {pickup_branch}
  what else have you got by {author}
  [hello|hi there], {member_name} here, have any of my holds come in?
  the catalogue says there's a copy of {book_title} at {holding_branch}
  card {card_number}, please renew everything to {new_due_date}
  not {~pickup_branch}, I'll pick it up at {pickup_branch}
  I reserved {~book_title} by mistake, I wanted {book_title}
  sorry my card is {card_number}, not {~digits}
  extend to {new_due_date} instead of {~date}
  it's by {author}, not {~full_name}, I always mix them up
  {~pickup_branch} is shut for repairs so send it to {pickup_branch}
  I thought it was due {~date} but it's actually due {current_due_date}
  my friend {~full_name} recommended {book_title}, is it in?
  I've been a member since {~year}, card number {card_number}
  just finished {~book_title} and now I'd love to borrow {book_title}
  I took it out {~past_date} and it's due {current_due_date}
  why is there a {~money} fine on card {card_number}?
  been waiting {~duration} for {book_title}, where am I in the queue
  {book_title}, {author}, collect {pickup_branch}
  {member_name} card {card_number}
  renew {book_title} until {new_due_date}
  hold {book_title} pickup {pickup_branch}
  Good morning. My daughter needs {book_title} for school. Could you put it on my card, {card_number}?
  I can't log in to the app. My name's {member_name} and I have a loan due {current_due_date}. I don't want a fine.
  Our reading group is doing {book_title} next. I believe {author} wrote it. We'd fetch it from {pickup_branch}.
  I've been in hospital and couldn't get in. Please give me until {new_due_date}. The account is in the name of {member_name}.
  Looked everywhere for {book_title} and no luck! Can you order it in?
  is {book_title} available as an audiobook
empty: |
  are you open on {~weekday}?
  how many books can I have out at once
  I paid a {~money} fine and it's still showing
  is story time still at {~time}
  one of your librarians, {~first_name}, was really helpful
  can I use the computers without a card?
  do you have local newspapers from {~year}
  I think I left my umbrella there {~past_date}
  do you have a children's section in {~language}
  can I book a study room for {~short_duration}
  I've got {~count} boxes of old paperbacks, do you take donations
  tried ringing {~phone} and nobody answers
  what happens if a book gets wet
  is there a charge for moving things between branches?
