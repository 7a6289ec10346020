slots:
  activity:
    values: run | walk | bike ride | swim | hike | yoga | rowing | jog | spin class | circuit training | pilates | trail run | kayaking | weights | boxing | power walk | skipping | rollerblading | HIIT | tai chi
    questions: |
      What exercise did you do?
      Activity?
      Which sport am I logging?
      Name the type of workout.
      How did you get moving?
      Exercise type
      What kind of training did the user complete?
      Please tell me what sort of session it was.
    phrases: |
      it was a {} session
      under {}
      for my {}
      activity {}
      the type is {}
    replies: |
      just my usual {}
      a gentle {}
      {} again
  title:
    values: Morning Shakeout | leg day | Hill Repeats | never again | Recovery | lunch loop | Marathon Prep | easy miles | Personal Best | soggy but worth it | Tempo | back at it | Sunrise Session | Intervals | chasing the dog | Long Slow Plod | core blast | Race Day | hangover cure | Comeback | too hot for this | Beast Mode | commute | Charity Challenge | new shoes test | Warmup | mud and more mud | Base Building | stress buster | Fartlek | first one since surgery | Holiday Sweat | ouch | The Big One | clearing my head
    questions: |
      What do you want to call this workout?
      Entry title?
      Give the session a name.
      How should it be labelled in your diary?
      Label
      What heading would you like friends to see?
      What has the user named the entry?
      Save it as what?
    phrases: |
      [called|named|titled] {}
      [label|call] it {}
      save as {}
      with "{}" as the heading
      the caption is {}
    replies: |
      put {}
      {} sums it up
      name it {} lol
  start_place:
    values: park gates | gym | office | town square | marina | leisure centre | old bridge | car park | cathedral | train station | university campus | boathouse | library | north pier | village green | bus depot | market | clock tower
    questions: |
      Where did you start?
      Starting point?
      Where did the route begin?
      Tell me where you set off.
      From which place did you head out?
      From
      What was the user's point of departure?
      Where should the first pin go?
    phrases: |
      from the {}
      [starting|beginning] at the {}
      set off outside the {}
      the {} was the start
      leaving the {}
    replies: |
      began by the {}
      right outside the {}
      we met at the {} and went from there
  end_place:
    values: beach | lighthouse | gym | office | pub | stadium | old bridge | reservoir | town hall | train station | botanical gardens | coffee shop | library | south pier | castle | shopping mall | market | war memorial
    questions: |
      Where did you finish?
      End point?
      Where did the route stop?
      Tell me where you ended up.
      Which place did you get to in the end?
      To
      What was the user's destination?
      Where should the last pin go?
    phrases: |
      to the {}
      [finishing|ending] at the {}
      as far as the {}
      the {} was the finish
      stopped at the {}
    replies: |
      made it to the {}
      collapsed at the {}
      the {}, just about
  distance:
    maker: distance
    questions: |
      How far did you go?
      Distance?
      What ground did you cover?
      Enter the length of the route.
      Roughly how far would you say it was?
      Mileage
      What distance should be recorded?
      How long was the course?
    phrases: |
      covering {}
      {} in total
      distance {}
      I went {}
      over a {} route
    replies: |
      watch says {}
      a shade over {}
      {} give or take
  current_weight:
    maker: weight
    questions: |
      What do you weigh now?
      Current weight?
      What did the scales say?
      Enter your latest weigh-in.
      Would you mind telling me your present weight?
      Body weight
      How heavy is the user at the moment?
      Where's your weight at?
    phrases: |
      I weigh {}
      weighed in at {}
      currently {}
      scales say {}
      {} is my weight now
    replies: |
      I'm {} right now
      {} with shoes on
      sadly {}
  goal_weight:
    maker: weight
    questions: |
      What weight are you aiming for?
      Target weight?
      What would you like to weigh?
      Set your goal.
      Where do you hope the scales will end up?
      Goal weight
      Which weight does the user want to reach?
      What's your ideal weight?
    phrases: |
      aiming for {}
      target {}
      I want to get to {}
      {} is the goal
      hoping to weigh {}
    replies: |
      {} would be great
      get me to {}
      ideally {}
  partner:
    maker: first_name
    questions: |
      Who did you train with?
      Workout buddy?
      Who came along?
      Name the friend to tag.
      Who kept you company on this one?
      Training partner
      With whom did the user exercise?
      Who else should be on the entry?
    phrases: |
      with {}
      tag {}
      {} came too
      alongside {}
      me and {} did it together
    replies: |
      my mate {}
      {} dragged me out
      it was {}
openers: |
  log a workout
  add to my training diary
  record this for me
  update my stats please
  just finished, write it down
  new entry
  can you track something
  I forgot to start my watch so add it manually
messages: |
  log a {distance} {activity} [called|named] {title}
  went from the {start_place} to the {end_place} with {partner}
  got to the {end_place} having set out from the {start_place}
  I'm {current_weight} and want to be {goal_weight}
  set my target at {goal_weight}, I'm {current_weight} at the moment
  {start_place} to {end_place}, {distance}, label it {title}
  finished at the {end_place}, started at the {start_place}
  {current_weight} on the scales, {goal_weight} is the dream
  plan how I get to {goal_weight} from {current_weight}
  {partner} and I left the {start_place} and didn't stop till the {end_place}
  the {end_place} was our finish line and the {start_place} our start
  My weight is {current_weight} presently, kindly keep goal as {goal_weight}.
  map my {activity} to the {end_place} from the {start_place}
  how long to reach {goal_weight} if I weigh {current_weight}?
  record {distance} starting by the {start_place} and ending behind the {end_place}
  log my weight as {current_weight}
  I'd love to hit {goal_weight} before the wedding
  start tracking, I'm setting off from the {start_place}
  stop the {activity}, I've reached the {end_place}
  {current_weight} after my {activity}, note that
  managed {distance} out to the {end_place}
  {goal_weight} is what the doctor wants me at
  it was {distance} not {~distance}
  change the title from {~title} to {title}
  that wasn't a {~activity}, it was a {activity}
  tag {partner} instead of {~first_name}
  {~weight} is unrealistic, make the goal {goal_weight}
  never got to the {~end_place}, I stopped at the {end_place}
  I typed {~weight} but I really weigh {current_weight}
  {~first_name} bailed so I did the {activity} with {partner}
  I was {~weight} in {~year} and I'm {current_weight} now
  planned {~distance}, only did {distance}
  passed the {~start_place} on the way and finished at the {end_place}
  not bad for {~age}, put down {distance}
  my coach {~first_name} wants it named {title}
  {activity} {distance} w/ {partner}
  weight {current_weight} goal {goal_weight}
  title {title}
  {activity}, {start_place} to {end_place}
  That nearly killed me. Save the {activity} and call it {title}.
  Watch died halfway. It was about {distance}, {partner} can vouch for me as we went together.
  Add an entry named {title}. Type is {activity}. Keep it private.
  Great morning! {partner} joined me at the {start_place} where we began. Post it as "{title}".
  Put {title} as the name. And add {partner}, who did the whole thing too.
  {title} is what I want that last {activity} called
empty: |
  how do you work out calories
  {~first_name} just followed me, who is that
  my trainers cost {~money}
  the nearest track is {~distance} away, annoying
  sync my watch
  my dog weighs {~weight}, can he have an account
  I skipped the {~activity} so log nothing
  member since {~year}
  can other people see my routes?
  what's a good resting heart rate at {~age}
  rest day, leave me alone
  GPS was useless in {~city}
  can I rename entries later
  battery is on {~percent}
