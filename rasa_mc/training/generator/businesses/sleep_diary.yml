slots:
  bedtime:
    maker: time
    questions: |
      What time did you go to bed?
      When did you turn in?
      Bedtime
      Log the time you lay down.
      Time at which the sleep period began
      When did your head meet the pillow?
      When did you call it a day?
      Lights out at?
    phrases: |
      went to bed at {}
      lights off {}
      {} is when I turned in
      I hit the hay at {}
      under the covers by {}
    replies: |
      {}, later than I meant to
      crashed about {}
  wake_time:
    maker: time
    questions: |
      What time did you wake up?
      When did you get up?
      Wake time
      Log the time you rose.
      Time at which the sleep period ended
      When did your feet touch the floor?
      When did your day get going?
      Up at?
    phrases: |
      woke at {}
      the alarm got me up at {}
      {} is when I surfaced
      out of bed by {}
      I slept through till {}
    replies: |
      {} thanks to the cat
      dragged myself out at {}
  time_to_fall_asleep:
    maker: short_duration
    questions: |
      How long did it take to fall asleep?
      How long were you awake before dropping off?
      Sleep latency
      Estimate the time needed to get to sleep.
      Interval between lying down and sleep onset
      For how long were you counting sheep?
      How slow was the sandman in coming?
      Time to nod off?
    phrases: |
      took {} to drop off
      I lay there {} before sleeping
      {} of tossing and turning first
      drifted off within {}
      {} until I was finally out
    replies: |
      felt like {}
      a good {}
  nap_length:
    maker: short_duration
    questions: |
      How long did you nap?
      How much did you sleep in the daytime?
      Nap length
      Record the duration of your nap.
      Total time spent asleep during the day
      How big was the siesta?
      How much shut-eye did you sneak outside the night?
      Napped for?
    phrases: |
      napped for {}
      {} on the sofa after lunch
      I had a snooze of {} in the afternoon
      dozed {} on the train
      with a daytime kip of {}
    replies: |
      no more than {}
      {} by accident
  disturbance:
    values: snoring | traffic noise | nightmares | hot flushes | baby crying | restless legs | back pain | barking | thunder | work stress | coughing | streetlight
    many: true
    questions: |
      What disturbed your sleep?
      What woke you in the night?
      Disturbance
      Note anything that kept you awake.
      Cause of night-time awakenings
      What was to blame for the broken rest?
      Which culprit spoiled things?
      Interrupted by?
    phrases: |
      kept awake by {}
      {} woke me twice
      I stirred because of {}
      the night was ruined by {}
      couldn't settle for the {}
    replies: |
      {} as usual
      I blame {}
  sleep_aid:
    values: melatonin | zopiclone | earplugs | chamomile tea | white noise | magnesium | weighted blanket | Nytol | valerian | eye mask | guided meditation | lavender spray
    questions: |
      What did you use to help you sleep?
      Did you take anything for sleep?
      Sleep aid
      Record any remedy you used.
      Product or technique used to promote sleep
      What was your trick for winding down?
      Which crutch did you lean on?
      Helped by?
    phrases: |
      I used {}
      {} helped me settle
      with the help of {}
      tried {} before bed
      resorted to {}
    replies: |
      {}, same as always
      nothing but {}
  morning_feeling:
    values: groggy | refreshed | exhausted | wide awake | foggy | well rested | irritable | like a zombie | so-so | full of energy | drained | pretty decent
    questions: |
      How did you feel on waking?
      How rested are you this morning?
      Morning mood
      Rate how you felt when you got up.
      Subjective state after the night's sleep
      What shape were you in at breakfast?
      How was the person in the mirror doing?
      Feeling today?
    phrases: |
      woke up feeling {}
      I'm {} this morning
      {} is how I feel
      it left me {}
      started the day {}
    replies: |
      honestly {}
      {}, I'd say
openers: |
  log last night
  I want to fill in my sleep diary
  New entry please
  morning, here's how I slept
  forgot to record yesterday's sleep
messages: |
  slept {bedtime} - {wake_time}, {morning_feeling}
  Up at {wake_time} having only got to bed at {bedtime}.
  The {nap_length} nap was a mistake, I needed {time_to_fall_asleep} to get off at night
  {time_to_fall_asleep} to fall asleep and thats with just {nap_length} of napping
  Bed at {bedtime} with {sleep_aid}, woken by {disturbance}.
  alarm was set for {~time} but I didn't actually wake till {wake_time}
  i go in the bed {bedtime} but sleep is coming only after {time_to_fall_asleep}
  last coffee {~time}, lights out {bedtime}
  Skipped the {~sleep_aid} and used {sleep_aid}. Feel {morning_feeling}.
  why am I {morning_feeling} when I stayed in bed until {wake_time}?
  your app has my bedtime as {~time}, wrong, it was {bedtime}
  read for {~short_duration} then asleep in {time_to_fall_asleep}
  {disturbance}. all. night. long.
  For my therapist's benefit, please note that I retired at {bedtime}, rose at {wake_time} and rested for {nap_length} in the afternoon.
  partner was up at {~time}, I lay in to {wake_time}
  for once it wasnt {~disturbance} that woke me it was {disturbance=a car alarm}
  nap {nap_length}, aid {sleep_aid}
  Does nodding off for {nap_length} at my desk count? Add it anyway.
  yesterday I felt {~morning_feeling}, today {morning_feeling}
  so much for {sleep_aid}, still staring at the ceiling for {time_to_fall_asleep} before I went under
  night shift so asleep from {bedtime} until {wake_time}
  Came round {morning_feeling=weirdly cheerful} despite {disturbance}
  walked {~short_duration} and then had {nap_length} of siesta
  edit the getting up time to {wake_time}
  meant to be in bed by {~time} lol, made it at {bedtime}
  {sleep_aid=Hot milk} did the trick, out cold in {time_to_fall_asleep}
empty: |
  dinner was at {~time}
  is {~sleep_aid} addictive? never touched it
  no {~disturbance} for a change
  the app took {~short_duration} to update
  my brother always looks {~morning_feeling}
  I didn't look at the clock
  what is REM anyway
  can I export the chart
