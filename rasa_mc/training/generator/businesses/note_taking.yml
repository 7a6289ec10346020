slots:
  title:
    values: Shopping list | Ideas for Mum | reading log | Lecture 4 | things to fix | Packing | standup notes | Dream diary | Soup recipes | Questions for HR | draft speech | Wish List | garden plan | Untitled 2
    questions: |
      What's the note called?
      Note title
      Give it a heading.
      Which note do you mean?
      What name should the note have?
      How shall I title this page?
      Name of the note?
    phrases: |
      [called|named] {}
      titled {}
      with the heading {}
      use {} as its title
    replies: |
      head it {}
      {} is a good enough name
  text:
    values: buy more milk | call the landlord | renew the passport | bins go out early | check the tyres | ask about parking | return library books | soak the beans | cite the sources | water the ferns | bring a charger | gate sticks when wet
    questions: |
      What should the note say?
      Note text
      Dictate the content.
      What do you want written down?
      What goes in the body?
      Which words shall I record for you?
      Line to add?
    phrases: |
      saying {}
      that reads {}
      with the text {}
      and write {} in it
    replies: |
      write {}
      it should say {}
  source:
    values: Inbox | Scratchpad | Work | Old Stuff | Journal | Drafts | Research | Home | Quick Notes | Clippings | Term One | Misc
    questions: |
      Which notebook is it in now?
      Source notebook
      Where am I moving it from?
      Name the current folder.
      Where does the note live at present?
      Out of which notebook?
      Original location?
    phrases: |
      from {}
      out of the {} notebook
      currently in {}
      it's sitting in {} now
    replies: |
      it's still in {}
      look in {}
  destination:
    values: Archive | Work | Journal | Recipes | Research | Home | Big Ideas | Done | Thesis | Client Files | Someday | Drafts
    questions: |
      Which notebook should it go to?
      Destination notebook
      Where shall I file it?
      Name the target folder.
      Where do you want the note to end up?
      Into which notebook?
      Save where?
    phrases: |
      into {}
      to the {} notebook
      filed under {}
      it belongs in {}
    replies: |
      drop it in {}
      {} is the best place
  tags:
    values: urgent | todo | finance | read later | travel | exam | private | inspiration | health | follow up | diy | receipts | week 2
    many: true
    questions: |
      Which tags should I add?
      Tags
      How do you want it labelled?
      List the labels.
      Any keywords to attach?
      What shall I tag the note with?
      Labels to apply?
    phrases: |
      tagged {}
      with the label {}
      and tag it {}
      marked as {}
    replies: |
      tag with {}
      just {} for now
  author:
    maker: first_name
    questions: |
      Who wrote the note?
      Author
      Whose note is it?
      Name the writer.
      Who created it originally?
      Which person took these notes?
      Written by?
    phrases: |
      written by {}
      that {} wrote
      with {} as author
      {} created it
    replies: |
      {} typed it up
      I think it was {}
  recipient:
    maker: first_name
    questions: |
      Who should I share it with?
      Share with
      Who gets a copy?
      Name the recipient.
      Who needs access to the note?
      To whom would you like it sent?
      Who's it going to?
    phrases: |
      share it with {}
      and send {} a copy
      let {} read it
      {} needs access
    replies: |
      send to {}
      only {} please
openers: |
  [Take|Make] a note
  sort out a note for me
  jot something down
  move a note
  open my notes
messages: |
  move {title} from {source} to {destination}
  put it in {destination}, it's in {source} at the moment
  send {recipient} the note {author} wrote
  {author} made a page called {title}, pass it to {recipient}
  {source} is getting full so shift {title} over to {destination}
  share {author}'s notes with {recipient}
  {destination} is where it should be, take it out of {source}
  {recipient} wants to see what {author} jotted down
  Kindly open {source} and find {title}. Transfer the same to {destination}.
  [find|show] everything by {author}
  let {recipient} edit {title}
  file this under {destination}
  pull {title} out of {source}
  change the title from {~title} to {title}
  tag it {tags}, not {~tags}
  scrap {~text} and write {text} instead
  share with {recipient}, definitely not {~first_name}
  {~first_name} keeps nagging so note down {text}
  my phone's on {~percent}, quick, write {text}
  I was chatting to {~first_name} and need a fresh note named {title}
  note to self: {text}
  {title}, tags {tags}
  add {text} to {title}
  Before I forget. Start a page called {title} saying {text}. Label it {tags}.
  I can never find this one. Could you stick {tags} on it?
  delete {title} [please|now]
empty: |
  can notes be locked?
  {~first_name} recommended this app
  I've got {~number} notes and no system
  how do tags work
  nothing has synced since {~past_date}
  don't share it
  make the font bigger
  is there a limit on notebooks?
