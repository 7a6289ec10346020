slots:
  server_name:
    values: web-01 | staging box | Big Bertha | prod-db | build runner | atlas | Minecraft Server | api-gateway | test rig | Gandalf | nightly batch worker | cache02 | my little sandbox | Mail Relay | phoenix | analytics node | dev_vm | Old Faithful | bastion | customer demo | render farm | blue-canary | Scratch | log collector | the one for experiments | Jupiter | shop backend | ci-agent-7 | Backup Target | potato | internal wiki host | edge proxy | Training Cluster | do not turn this off | monolith
    questions: |
      What should the server be called?
      Instance name?
      Give the machine a name.
      Which server do you mean?
      Hostname
      How would you like it to appear in the console?
      What has the user named the VM?
      What label goes on this instance?
    phrases: |
      [called|named] {}
      [name|label|call] it {}
      with hostname {}
      listed as "{}"
      {} is the name
    replies: |
      go with {}
      it's the one called {}
      {} if that's not taken
  image:
    values: Ubuntu | Debian 12 | Windows Server 2019 | Alpine | Rocky Linux | FreeBSD | CentOS Stream | Fedora | Ubuntu 22.04 LTS | Arch | Red Hat | openSUSE | Amazon Linux | NixOS | AlmaLinux 9 | Oracle Linux
    questions: |
      Which operating system?
      OS image?
      What should it boot?
      Choose a distro.
      What would you like installed on the machine?
      Base image
      Which system does the user want to run?
      What do I build it from?
    phrases: |
      running {}
      with {} installed
      off the {} image
      OS {}
      booting {}
    replies: |
      plain {}
      we standardise on {}
      {} is fine
  source_region:
    maker: city
    questions: |
      Where is it hosted now?
      Source region?
      Which data centre are we moving out of?
      Give the current location.
      From which site should I copy it?
      Origin
      Where does the server live at present?
      What region is being left?
    phrases: |
      from {}
      currently hosted in {}
      out of the {} data centre
      source region {}
      {} is where it lives now
    replies: |
      it's sitting in {}
      {} at the moment
      the old {} site
  target_region:
    maker: city
    questions: |
      Where should it be deployed?
      Target region?
      Which data centre is it going to?
      Pick the destination.
      In what location would you like it to end up?
      Deploy to
      Where does the user want it hosted?
      What's the new region?
    phrases: |
      [to|into] {}
      deployed to {}
      landing in the {} region
      destination {}
      {} is where it should go
    replies: |
      put it in {}
      {}, nearer our users
      over to {}
  min_nodes:
    maker: count
    questions: |
      What's the fewest instances to keep running?
      Minimum nodes?
      How low may it scale?
      Set the floor.
      How many should stay up even when it's quiet?
      Min replicas
      What is the lower bound on the group size?
      At least how many?
    phrases: |
      at least {} [nodes|instances]
      minimum {}
      never fewer than {}
      with a floor of {}
      {} always running
    replies: |
      keep {} up
      no less than {}
      {} for safety
  max_nodes:
    maker: count
    questions: |
      What's the most instances allowed?
      Maximum nodes?
      How high may it scale?
      Set the ceiling.
      How many would you permit at peak load?
      Max replicas
      What is the upper bound on the group size?
      At most how many?
    phrases: |
      up to {} [nodes|instances]
      maximum {}
      capped at {} replicas
      never more than {}
      {} machines tops
    replies: |
      stop at {}
      {} should cope
      no more than {}
  budget:
    maker: money
    questions: |
      What's the monthly budget?
      Spending limit?
      How much may it cost?
      Set a cost cap.
      At what spend would you like to be warned?
      Budget
      What is the user prepared to pay?
      How high can the bill go?
    phrases: |
      for under {} a month
      budget {}
      warn me at {}
      spending no more than {}
      {} is all we can pay
    replies: |
      finance approved {}
      {} a month
      keep it below {}
  on_call:
    maker: first_name
    questions: |
      Who should get the alerts?
      On-call contact?
      Who do I page if it goes down?
      Name the person on duty.
      Which engineer would you like woken up?
      Escalate to
      Who looks after this machine?
      Who's carrying the pager?
    phrases: |
      page {} if it dies
      alerts to {}
      {} is on call
      with {} as the contact
      escalating to {}
    replies: |
      wake {}
      {} has the pager
      that'd be {}
openers: |
  spin up a server
  I need a VM
  migrate an instance for me
  set up autoscaling
  provision a machine please
  can you clone a box
  launch something new
  kindly create one instance
messages: |
  [spin up|launch|create] a {image} server [called|named] {server_name}
  move {server_name} from {source_region} to {target_region}
  I want it in {target_region}, it's in {source_region} right now
  scale between {min_nodes} and {max_nodes} instances
  cap {server_name} at {max_nodes} nodes and never go below {min_nodes}
  replicate to {target_region} out of {source_region}
  {source_region} is the source and {target_region} the destination
  {min_nodes} overnight as a minimum, bursting to {max_nodes}
  {max_nodes} at most, {min_nodes} at least, within {budget}
  drain {source_region} and bring everything up in {target_region}
  could {target_region} take over from {source_region}? tell {on_call} if it fails
  let {server_name} grow from {min_nodes} to {max_nodes} replicas as needed
  Kindly shift the {image} machine to {target_region} from {source_region}.
  ceiling of {max_nodes}, floor of {min_nodes}, page {on_call} on breach
  snapshot the {source_region} box and restore it in {target_region} as {server_name}
  get us out of {source_region}, the latency is awful
  deploy {server_name} in {target_region}
  always keep {min_nodes} instances warm
  don't ever exceed {max_nodes} machines
  {target_region} would be the best home for it
  {max_nodes} nodes is the limit and {budget} is the budget
  evacuate {server_name} from {source_region}
  rename {~server_name} to {server_name}
  use {image} instead of {~image}
  {~city} is full so deploy to {target_region}
  raise the max from {~count} to {max_nodes}
  alerts should go to {on_call}, not {~first_name}
  budget's {budget} now, no longer {~money}
  no no, reboot {server_name}, leave {~server_name} alone
  last bill was {~money} so limit spend to {budget}
  I'm based in {~city} but host it in {target_region}
  {~first_name} asked for a box named {server_name}
  CPU is at {~percent}, set the minimum to {min_nodes}
  my laptop runs {~image} but the server needs {image}
  we had {~count} outages, put {on_call} on the pager
  {server_name} {image} {target_region}
  min {min_nodes} max {max_nodes}
  migrate {source_region} -> {target_region}
  restart {server_name}
  We launch soon. Give me a fresh {image} instance and label it {server_name}.
  I'm going on holiday. If {server_name} falls over, ring {on_call}.
  Money's tight. Nothing above {budget} a month. Allow {max_nodes} nodes at the outside.
  That box is a mess. Wipe it and put {image} on. Name stays {server_name}.
  {on_call} is on duty. Route the warnings there once we pass {budget}.
  {server_name} is what I'd like the new one called
empty: |
  what's your uptime guarantee
  I was charged {~money} twice
  are your offices in {~city}?
  {~first_name} set up this account
  can names contain spaces
  how does autoscaling work
  don't touch {~server_name}
  our team is {~count} people
  status page was red {~past_date}
  anything except {~image}
  where do I download invoices
  customer since {~year}
  which regions use green energy
  the console takes {~short_duration} to load
