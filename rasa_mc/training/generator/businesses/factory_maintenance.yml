slots:
  machine:
    values: palletiser | filler 2 | CNC router | main conveyor | shrink wrapper | press 7 | air compressor | labeller | extruder B | welding robot | ribbon blender | case packer
    questions: |
      Which machine has the fault?
      What equipment needs attention?
      Faulty asset
      Identify the machine that's down.
      Equipment for which the work order is raised
      Where should the fitter take his toolbox?
      What's giving you grief?
      Broken machine
    phrases: |
      the {} is down
      fault on the {}
      the {} has packed up
      come and look at the {}
      we've locked out the {}
    replies: |
      the {} yet again
      {}, by the east wall
  donor_machine:
    values: old palletiser | filler 1 | CNC router | spare conveyor | shrink wrapper | press 3 | standby compressor | labeller | extruder A | welding robot | mothballed oven | case packer
    questions: |
      Which machine can we borrow the part from?
      What can be cannibalised?
      Donor machine
      Name the equipment to take spares off.
      Asset from which a component is removed for reuse
      Which idle unit may we raid?
      Where might a second-hand one be found?
      Salvage source
    phrases: |
      rob one off the {}
      borrow it from the {}
      the {} can donate one
      strip the {} for spares
      salvaged from the {}
    replies: |
      the {}, nobody uses it
      pinch it off the {}
  symptom:
    values: overheating | grinding noise | oil leak | heavy vibration | jamming | tripping the breaker | burning smell | low pressure | erratic speed | no power | misfeeds | smoke
    many: true
    questions: |
      What is the symptom?
      How does the fault show itself?
      Symptom
      Describe what the machine is doing wrong.
      Abnormal behaviour that was observed
      What made you call us?
      What seems out of the ordinary?
      Fault description
    phrases: |
      we're getting {}
      {} on startup
      the operator noticed {}
      the problem is {}
      stopped due to {}
    replies: |
      {} on and off
      mostly {}
  spare_part:
    values: drive belt | bearing | proximity sensor | solenoid valve | gearbox | contactor | seal kit | servo motor | heater band | PLC card | coupling | encoder
    questions: |
      Which part is needed?
      What needs replacing?
      Spare part
      List the component required.
      Replacement item to be fitted
      What should we fetch from stores?
      What bit has to be swapped?
      Part required
    phrases: |
      it needs a new {}
      the {} is shot
      bring a {}
      replace the {}
      {} has to be changed
    replies: |
      one {}
      the {} by the look of it
  normal_reading:
    maker: decimal
    questions: |
      What should the gauge read?
      What is the normal value?
      Setpoint
      Enter the expected reading.
      Value at which the machine is meant to run
      Where does the needle sit on a good day?
      What does the handbook prescribe?
      Target value
    phrases: |
      it should read {}
      normally {}
      {} is the setpoint
      spec is {}
      it's meant to hold {}
    replies: |
      usually a steady {}
      {} when healthy
  actual_reading:
    maker: decimal
    questions: |
      What does the gauge read now?
      What value are you seeing?
      Actual reading
      Enter the measured value.
      Value currently shown by the instrument
      Where is the needle this minute?
      What did you get when you checked?
      Present value
    phrases: |
      it's reading {}
      the display shows {}
      {} on the dial right now
      I measured {}
      it has drifted to {}
    replies: |
      stuck on {}
      {} last I looked
  downtime:
    maker: short_duration
    questions: |
      How long has it been down?
      How much production time have you lost?
      Downtime
      Record the length of the stoppage.
      Time for which the machine has been out of service
      How long have the crew been twiddling their thumbs?
      How big is the gap in output so far?
      Outage length
    phrases: |
      down for {}
      we've lost {}
      {} without production
      it stopped {} ago
      idle for the past {}
    replies: |
      {} and counting
      getting on for {}
openers: |
  breakdown on the shop floor
  Can I raise a work order?
  need a fitter over here
  line's stopped
  Maintenance request from night shift
messages: |
  The {machine} has been down for {downtime} with {symptom}.
  {machine}: {symptom}, needs {spare_part}
  Please change the {spare_part} on the {machine}.
  Gauge on the {machine} reads {actual_reading}.
  showing {actual_reading} where it ought to be {normal_reading}
  We run at {normal_reading} as a rule; today I can't get it off {actual_reading}
  target {normal_reading} actual {actual_reading} downtime {downtime}
  take the {spare_part} out of the {donor_machine} and get the {machine} going
  {machine} is dead. would the {spare_part} from the {donor_machine} fit?
  production says you're free to gut the {donor_machine}
  the {~machine} is running fine, my ticket was for the {machine}
  {downtime} we've been stood here and not one engineer in sight
  new {~spare_part} made no difference so order a {spare_part}
  machine make {symptom}, screen say {actual_reading}, I press stop
  misread it as {~decimal}, the dial's really on {actual_reading}
  is {symptom} something to worry about on the {machine}
  hands off the {~machine} we need that, scavenge from the {donor_machine}
  shift ends in {~short_duration} and it's already been off {downtime}
  When you have a moment, could someone restore the {machine} to its proper setting of {normal_reading}?
  started with {symptom} then the {spare_part} let go now weve had {downtime} of nothing
  there's {symptom=a weird clicking} coming from the {machine=big green lathe}
  no {~symptom} this time, just {symptom}
  have stores got a {spare_part}? urgent
  WO {~code} - {machine} - stoppage {downtime}
  firmware {~decimal} installed, pressure's supposed to be {normal_reading}
  been out of action {downtime=half the shift} waiting for a {spare_part}
empty: |
  who's the duty engineer
  the app updated to version {~decimal}
  going on break for {~short_duration}
  the {~machine} is running beautifully
  we don't need a {~spare_part}
  where are the lockout padlocks kept
  haven't seen any {~symptom}
  when is the summer shutdown?
