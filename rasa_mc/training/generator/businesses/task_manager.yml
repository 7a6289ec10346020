slots:
  task_title:
    values: buy milk | renew passport | Q3 budget review | laundry | fix the garden gate | send invoices | book flu jab | proofread chapter two | taxes | water the plants | order printer ink | Draft Press Release | take out the bins | dentist | update CV | chase late payments | defrost freezer | plan leaving party | back up laptop | homework | return library books | Homepage Copy | pay the window cleaner | stocktake | sort out the loft | sign lease | prep slides for board | cancel old broadband | packing | wrap presents | Supplier Audit | clean the fish tank | write thank you cards | timesheets | get keys cut
    questions: |
      What should the task be called?
      Task name?
      Give the to-do a title.
      What do you need reminding about?
      Which item does the user want added?
      Could you tell me how you'd like this entry to read?
      Title
      What needs doing?
    phrases: |
      [called|named|titled] {}
      [label|call|name] it {}
      with the title "{}"
      the task is {}
      it should say {}
    replies: |
      just put {}
      call it {} [please|for now]
      {} will do as a name
  assignee:
    maker: first_name
    questions: |
      Who should do it?
      Assignee
      Who am I giving this to?
      Name the person responsible.
      Whose job will this be?
      Which teammate would you like to carry out the work?
      Owner of the task?
      To whom is the item assigned?
    phrases: |
      assigned to {}
      for {} to do
      {} [is doing it|can take it]
      give it to {}
      with {} as owner
    replies: |
      {} has time
      stick it on {}
      let {} handle it
  reviewer:
    maker: first_name
    questions: |
      Who checks the work?
      Reviewer?
      Who has to sign it off?
      Name an approver.
      Once it's finished, who should look it over?
      Approval by
      Which person reviews the task?
      Whose OK is needed?
    phrases: |
      [reviewed|checked] by {}
      {} signs it off
      with {} as approver
      needing an OK from {}
      have {} look it over
    replies: |
      {} usually checks these
      run it past {}
      I'd ask {}
  start_date:
    maker: date
    questions: |
      When does work begin?
      Start date
      From which day should it show as active?
      Tell me when it kicks off.
      When would you like this to get under way?
      First day?
      On what date does the task open?
      Starting when?
    phrases: |
      [starting|beginning] on {}
      work kicks off on {}
      active from {}
      not to be started before {}
      start date {}
    replies: |
      we can begin on {}
      from {} I guess
      {} at the earliest
  due_date:
    maker: date
    questions: |
      When is it due?
      Deadline?
      By when must it be finished?
      Set a due date.
      What's the last day for getting this done?
      Complete by
      When does the user need the task closed?
      Please let me know the target finish date.
    phrases: |
      due on {}
      to be [done|finished] by {}
      deadline {}
      no later than {}
      {} is the cutoff
    replies: |
      has to be in by {}
      {} or I'm in trouble
      let's aim for {}
  list_name:
    values: Errands | Home | Work Stuff | someday maybe | backlog | Wedding Prep | life admin | Inbox | Sprint Board | house move | Marketing | odd jobs | Side Hustle | school run | Finance | things I keep avoiding | Personal | client work | Allotment | Website Relaunch | chores | Big Ideas | holiday planning | Operations | quick wins | Thesis | bits and bobs | New Starter Checklist | family | Parking Lot | waiting on others | DIY | Product Roadmap | before the baby comes | Volunteering
    questions: |
      Which list does it go on?
      List name?
      Where should I file it?
      Pick a project or board.
      What is the list called?
      Project
      Under which heading would you like it kept?
      Which board does the item belong to?
    phrases: |
      on my {} list
      in the project [called|named] {}
      filed under {}
      on the {} board
      it belongs in {}
    replies: |
      the {} one
      put it under {}
      make a new list called {}
  location:
    values: post office | supermarket | library | front desk | town hall | warehouse | staff kitchen | train station | high street | loading bay | main office | garden centre | third floor | bank | school gates | mail room | corner shop | conference room B
    questions: |
      Where does it need doing?
      Location?
      At which place should the reminder go off?
      Name the place.
      Where will you be when you want the nudge?
      Place
      What spot is this task tied to?
      Whereabouts is the job?
    phrases: |
      when I get to the {}
      to be done at the {}
      location {}
      ping me near the {}
      it's over at the {}
    replies: |
      down at the {}
      when I'm passing the {}
      the {} I think
openers: |
  add a task
  new to-do please
  Can you set up a reminder
  I need something jotted down
  create an item for me
  kindly log one task
  ugh, another job to add
  hey assistant make a ticket
messages: |
  [add|create|make] a task [called|named] {task_title}
  {assignee} does {task_title} and {reviewer} checks it
  get {reviewer} to approve whatever {assignee} comes up with
  new item {task_title} starting {start_date} due {due_date}
  It's due on {due_date}, so we'd better begin on {start_date}.
  block out the {start_date:day} to the {due_date:day_of_month} for {task_title}
  {reviewer} is reviewing, {assignee} is doing the legwork
  assign {task_title} to {assignee} with sign-off from {reviewer}
  {due_date} is the deadline and {start_date} is day one
  have {assignee} start on {start_date} and wrap up by {due_date}
  can {reviewer} be the approver and {assignee} the owner on the {list_name} board?
  put {task_title} on my {list_name} list
  in {list_name} add {task_title} [please|thanks|]
  Kindly allot the work to {assignee}, and {reviewer} will verify the same.
  must be finished by {due_date} but hide it until {start_date}
  run it from {start_date:weekday} through {due_date:weekday}
  {assignee} volunteered, so put it down and label it {task_title}
  this needs a once-over from {reviewer}
  push the deadline to {due_date}
  nobody can get going before {start_date}
  hand {task_title} over to {assignee}
  is {reviewer} free to sign it off? if so add them
  {task_title} has to be done by {due_date}
  rename {~task_title} to {task_title}
  take it off {~assignee} and give it to {assignee}
  not {~list_name}, I said the {list_name} list
  make it due {due_date} instead of {~date}
  {~first_name} is away so {reviewer} will review
  can't start on {~date}, make that {start_date}
  remind me at the {location} rather than the {~location}
  {~first_name} keeps nagging me so add {task_title}
  I finished {~task_title} already, next one is {task_title}
  we talked about it {~past_date} and agreed {assignee} would do it
  there are {~number} things in {list_name} but add this there anyway
  I'm off on {~date}, anyway the deadline is {due_date}
  it'll only take {~short_duration}, nudge me at the {location}
  {task_title}, {assignee}, due {due_date}
  todo {task_title} list {list_name}
  owner {assignee} reviewer {reviewer}
  {location} reminder {task_title}
  I keep forgetting this. When I'm next at the {location}, pop up a note saying {task_title}.
  Start a list called {list_name}. First thing on it is {task_title}. Cheers.
  The client has moved things up again. We need it by {due_date}. Tell {assignee} it's theirs.
  Send {assignee} to the {location} to deal with it. Nothing else is urgent.
  Why is this so hard? Just name it "{task_title}" and save it under {list_name}.
empty: |
  how do I share a list?
  {~first_name} recommended this app
  I've used you since {~year}
  can a task have two owners
  what is it called when an item repeats?
  the app logged me out {~past_date}
  is premium still {~money}?
  I ticked off {~count} things, go me
  don't add {~task_title} after all
  whatever you do don't assign it to {~first_name}
  I haven't thought of a name yet
  do reminders work in {~country}
  turn off that awful chime
  why are overdue items {~colour}
