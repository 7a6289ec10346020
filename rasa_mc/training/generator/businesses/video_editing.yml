slots:
  clip:
    values: beach sunset | interview take 2 | drone shot | IMG_4021 | wedding speech | intro | B-roll | cake cutting | screen recording | goal replay | unboxing | street scene | outro.mp4
    questions: |
      Which clip should I edit?
      Clip name
      What footage are we working on?
      Name the source file.
      Which shot do you mean?
      What video shall I apply this to?
      Input clip?
    phrases: |
      on the {} clip
      using the footage {}
      from the file {}
      working on {}
    replies: |
      the {} one
      open {}
  in_point:
    values: 0:05 | 00:12 | 1:30 | 2:45 | 0:48 | 00:01:10 | 10 seconds | frame 120 | 3:02 | 0:20 | 45s | 4:15
    questions: |
      Where should the cut start?
      In point
      From which timestamp?
      Mark the beginning.
      At what point does the section open?
      Where do I begin the trim?
      Start timecode?
    phrases: |
      from {}
      starting at {}
      in point {}
      begin the cut at {}
    replies: |
      start around {}
      come in at {}
  out_point:
    values: 5:05 | 06:12 | 7:30 | 4:45 | 9:48 | 00:08:10 | 90 seconds | frame 900 | 12:02 | 5:20 | 300s | 4:15
    questions: |
      Where should the cut end?
      Out point
      Up to which timestamp?
      Mark the finish.
      At what point does the section close?
      Where do I stop the trim?
      End timecode?
    phrases: |
      [until|up to] {}
      ending at {}
      out point {}
      stop the cut at {}
    replies: |
      end around {}
      go out on {}
  caption:
    values: Happy Birthday | Thanks for watching | Day One | Meanwhile | Just Married | link in bio | Coming Soon | Behind the Scenes | wait for it | Chapter 2 | Welcome to Goa | To be continued
    questions: |
      What should the on-screen text say?
      Caption
      Give me the overlay wording.
      What goes on the title card?
      Which words should viewers see?
      What would you like written over the picture?
      Overlay text?
    phrases: |
      with the caption {}
      overlay the words {}
      add text saying {}
      {} on the title card
    replies: |
      have it read {}
      {} in big letters
  export_name:
    values: final cut | Holiday reel | client draft | teaser v3 | Showreel | for grandma | Highlights | promo_short | rough edit | Best Bits | episode 5 | FINAL final
    questions: |
      What should I name the export?
      Output filename
      Save as what?
      Name the finished video.
      What do you want the rendered file called?
      Under which name shall I save the result?
      Export title?
    phrases: |
      export as {}
      save it as {}
      name the output {}
      render to a file called {}
    replies: |
      call the file {}
      {} is fine
  effect:
    values: crossfade | slow motion | black and white | blur | fade to black | sepia | zoom | film grain | vignette | wipe | time lapse | glitch
    questions: |
      Which effect do you want?
      Effect
      What filter or transition shall I apply?
      Choose a look.
      How should the shot be treated?
      Which visual style would you like added?
      FX?
    phrases: |
      with a {} effect
      apply {}
      add some {}
      using the {} filter
    replies: |
      try {}
      a bit of {}
  reviewer:
    maker: first_name
    questions: |
      Who should review the cut?
      Reviewer
      Who do I send the preview to?
      Name the person to share it with.
      Whose feedback do you need?
      Who gets the link when it's rendered?
      Send to?
    phrases: |
      send it to {}
      for {} to review
      share the preview with {}
      {} needs the link
    replies: |
      {} will check it
      show {}
openers: |
  Edit a video
  trim this
  make me a short cut
  tidy up my footage
  start a new edit
messages: |
  trim {clip} from {in_point} to {out_point}
  end at {out_point}, start at {in_point}
  keep the bit between {in_point} and {out_point} and add {effect}
  show {caption} from {in_point} until {out_point}
  {out_point} is the out and {in_point} the in
  open {clip} and export it as {export_name}
  make a file named {export_name} out of {clip}
  It drags. Begin at {in_point} and stop at {out_point}. Send that to {reviewer}.
  save as {export_name} with the words {caption} on screen
  lose everything before {in_point}
  chop off whatever comes after {out_point}
  start {clip} at {in_point}
  let it run till {out_point}
  move the in point from {~in_point} to {in_point}
  {effect} rather than {~effect}
  change the text from {~caption} to {caption}
  not {~clip}, I meant {clip}
  {~first_name} filmed it, send the preview to {reviewer}
  the whole thing is {~short_duration}, end it at {out_point}
  it's for {~first_name}'s party so write {caption} across it
  {clip} {in_point}-{out_point} {effect}
  export {export_name}, share {reviewer}
  Looks good now. Render it as {export_name}. {reviewer} should get the link.
  The opening is dull. Kindly put {effect} on {clip} and a card saying {caption}.
  can you slap {caption} over the top?
  {reviewer} wants to see {clip}
empty: |
  undo that
  why did rendering take {~short_duration}?
  {~first_name} usually does my editing
  stuck on {~percent}
  which effects are free?
  no captions please
  is there a watermark
  I shot all this in {~year}
