slots:
  input_format:
    values: HEIC | PNG | jpeg | TIFF | bmp | WebP | Canon raw | PSD | .gif | SVG | DNG | Windows bitmap
    questions: |
      What format are the images in now?
      Which file type are you uploading?
      Input format
      State the original file type.
      Format from which the picture is converted
      What did your camera spit out?
      What have we got to work with?
      Source extension?
    phrases: |
      from {}
      they're {} at the moment
      {} is what I was sent
      the originals are {}
      starting with {} files
    replies: |
      the name ends in {}
      {}, straight off the phone
  output_format:
    values: JPG | PNG | WebP | PDF | AVIF | .ico | TIFF | progressive JPEG | animated GIF | svg | EPS | JPEG XL
    questions: |
      What format do you want back?
      Which file type should we convert to?
      Output format
      Choose the target file type.
      Format in which the result is saved
      What should come out the other end?
      What will the recipient accept?
      Export as?
    phrases: |
      into {}
      saved as {}
      {} is what I need back
      exported to {}
      the site only takes {}
    replies: |
      make them {}
      {} opens everywhere
  width:
    maker: number
    questions: |
      How wide should the image be?
      What width in pixels do you want?
      Width
      Enter the horizontal size.
      Number of pixels from left to right
      How far should it stretch sideways?
      What's the x dimension?
      Pixels across?
    phrases: |
      {} wide
      width {}
      {} pixels across
      horizontally {}
      measuring {} from side to side
    replies: |
      {} to fit the column
      go {} px
  height:
    maker: number
    questions: |
      How tall should the image be?
      What height in pixels do you want?
      Height
      Enter the vertical size.
      Number of pixels from top to bottom
      How far should it reach upwards?
      What's the y dimension?
      Pixels down?
    phrases: |
      {} tall
      height {}
      {} pixels high
      vertically {}
      measuring {} top to bottom
    replies: |
      {} to match the banner
      say {} px
  quality:
    maker: percent
    questions: |
      What quality setting should we use?
      How much quality do you want to keep?
      Quality
      Set the encoder quality.
      Percentage at which the result is encoded
      How crisp must it stay?
      Where should the fidelity slider sit?
      Compression setting?
    phrases: |
      at {} quality
      quality on {}
      {} is sharp enough
      encoded at {}
      keeping {} of the detail
    replies: |
      try {}
      {} looked fine before
  background:
    maker: colour
    questions: |
      What colour should the background be?
      What should fill the transparent areas?
      Background
      Pick a fill colour.
      Colour placed behind the picture
      What replaces the checkerboard?
      Which shade shows where there's nothing?
      Matte?
    phrases: |
      on a {} background
      fill the gaps with {}
      {} behind it
      padded in {}
      flattened onto {}
    replies: |
      plain {}
      {} to suit our site
  effect:
    values: greyscale | sepia | sharpen | Gaussian blur | auto contrast | vignette | mirror flip | noise reduction | rounded corners | invert | red-eye removal | drop shadow
    questions: |
      Which effect should be applied?
      Do you want a filter, and which?
      Effect
      Select a filter.
      Adjustment applied during conversion
      How should we spruce it up?
      Any special look you're after?
      Retouching?
    phrases: |
      with {} applied
      add {}
      {} as the filter
      run {} over it
      finished with {}
    replies: |
      a touch of {}
      {} would be nice
openers: |
  I have some pictures to convert
  can you resize a photo
  this image won't open on my laptop
  Batch conversion please
  hello, need a logo in another file type
messages: |
  {input_format} to {output_format}
  I need {output_format} versions of these {input_format} files.
  resize to {width} x {height}
  Make it {height} high and {width} wide, on {background}.
  Save as {output_format} at {quality} quality with {effect}.
  my printer refuses {input_format}, what can I do
  I've got {~number} photos and each must be {width} across
  You gave me {~output_format} when I clearly chose {output_format}!
  the logo itself is {~colour}, put {background} behind it
  {quality} quality please, {~percent} came out blocky
  h {height} w {width} q {quality}
  Is possible change my {input_format} picture for be {output_format} with {effect}?
  keep the proportions and just get the height to {height}
  skip the {~effect}, I only want {effect}
  My late father's slides were scanned as {input_format}, and I'd be so grateful for {output_format} copies the family can open.
  it's {~number} wide now and has to shrink to {width}
  can you make it {effect=look like a pencil sketch}
  thumbnails, {width} by {height}, {output_format}
  Will {output_format} hold up at {quality}? That's what I want to use.
  thought they were {~input_format} but the properties box says {input_format}
  {background} backdrop + {effect}
  see-through bits should turn {background=the same blue as Facebook}
  Convert my {input_format} and give it a {background} background.
  ugh the form wants {output_format} and {height} tall and all i have is {input_format} help
  battery's on {~percent} so quick, {effect} and send it back
  Out should come {output_format}; in goes {input_format}.
empty: |
  do you keep my uploads
  the progress bar froze at {~percent}
  I'm the one in the {~colour} jumper
  who owns the patent on {~output_format}?
  there are {~number} pictures in the folder
  absolutely no {~effect}
  is the location data stripped out
  will there be a watermark
