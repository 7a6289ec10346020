slots:
  project:
    values: Apollo | website redesign | Office Move | CRM migration | Green Fleet | payroll upgrade | Phoenix | brand refresh | Go to Market | audit prep | Data Lake | supplier portal | North Star
    questions: |
      Which project is being handed over?
      Project name
      What piece of work is this?
      Name the project.
      Which initiative changes hands?
      What is the workstream called?
      Handover of what?
    phrases: |
      for project {}
      on the {} work
      the project is {}
      covering the {} initiative
    replies: |
      it's {}
      we call it {}
  outgoing:
    maker: first_name
    questions: |
      Who is handing it over?
      Outgoing owner
      Who runs it at the moment?
      Name the person stepping down.
      Whose project has it been until now?
      Who am I taking it from?
      Previous lead?
    phrases: |
      from {}
      {} is stepping down
      currently led by {}
      off {}'s plate
    replies: |
      {} has had it so far
      it was {}
  incoming:
    maker: first_name
    questions: |
      Who is taking over?
      New owner
      Who should I assign it to?
      Name the successor.
      Who will lead it from now on?
      To whom is the project going?
      Incoming lead?
    phrases: |
      to {}
      {} is taking over
      with {} as new lead
      {} inherits it
    replies: |
      give it to {}
      {} has agreed
  sponsor:
    maker: first_name
    questions: |
      Who signs off the handover?
      Sponsor
      Who has to approve?
      Name the approving manager.
      Whose blessing is it under?
      Which person authorises the transfer?
      Approver?
    phrases: |
      approved by {}
      {} is the sponsor
      with sign-off from {}
      get {} to authorise
    replies: |
      {} signs
      ask {}
  items:
    values: risk log | budget sheet | vendor contacts | open tickets | roadmap | design files | runbook | contracts | meeting minutes | test plan | backlog | invoices
    many: true
    questions: |
      What should be included?
      Handover items
      Which materials need transferring?
      List the documents.
      What goes in the pack?
      Which things will the successor need?
      Attachments?
    phrases: |
      including the {}
      attach the {}
      along with the {}
      with {} in the pack
    replies: |
      the {} at least
      mostly {}
  doc_title:
    values: Read Me First | Loose ends | Transition Plan | where things stand | Survival guide | Who Does What | exit notes | Next Steps | State of Play | Known issues | cheat sheet | Start Here
    questions: |
      What should the handover document be called?
      Document title
      Give the write-up a name.
      What heading do you want on the notes?
      How shall I label the page?
      Name the brief.
      Title for the doc?
    phrases: |
      call the doc {}
      with notes titled {}
      in a page named {}
      head the write-up {}
    replies: |
      title it {}
      {} works
  overlap:
    maker: duration
    questions: |
      How long will they overlap?
      Shadowing period
      For how long do both work on it?
      Set the transition length.
      How much time is allowed for knowledge transfer?
      How long is the overlap?
      Parallel running time?
    phrases: |
      with {} of overlap
      shadowing for {}
      allow {} for transition
      {} side by side
    replies: |
      {} should do
      no more than {}
openers: |
  Start a handover
  reassign a project
  transfer ownership
  set up a transition
  log a change of lead
messages: |
  [move|transfer] {project} from {outgoing} to {incoming}
  {incoming} takes over from {outgoing}
  {outgoing} is passing {project} to {incoming}
  replace {outgoing} with {incoming} as lead
  give {incoming} the {items} that {outgoing} was looking after
  {incoming} will shadow {outgoing} for {overlap}
  {sponsor} agreed that {incoming} succeeds {outgoing}
  {outgoing} has resigned. Put {incoming} on {project}. Get {sponsor} to sign.
  {outgoing} is being replaced by {incoming}, start a doc called {doc_title}
  take {outgoing} off {project}
  make {incoming} the owner
  {incoming} is inheriting {project}
  {outgoing} is leaving, gather the {items}
  assign it to {incoming}, not {~first_name}
  cut the overlap from {~overlap} to {overlap}
  rename the notes {doc_title} instead of {~doc_title}
  wrong project, {project} rather than {~project}
  it's been running {~duration}, so allow {overlap} of shadowing
  {~first_name} turned it down so {incoming} gets it
  {~first_name} reminded me, send it to {sponsor} for approval
  {project}: {outgoing} out, {incoming} in
  overlap {overlap}, sponsor {sponsor}
  Nothing is written down. Create a page titled {doc_title} and attach the {items}.
  KT is pending for {project}. Kindly plan {overlap} for the same.
  can you bundle the {items} under the heading {doc_title}?
  {sponsor} has to OK the {project} handover
empty: |
  is there a template?
  {~first_name} said you handle these
  I've been here {~duration}
  what usually goes in the pack
  no successor yet
  the last one cost us {~money}
  undo that
  can two people own a project?
