slots:
  fabric:
    values: linen | cotton poplin | velvet | denim | silk chiffon | corduroy | jersey | tweed | satin | georgette | viscose | cotton lawn
    questions: |
      What's the main fabric?
      Outer fabric?
      Which cloth do you want for the outside?
      Main material
      Name the face fabric.
      What is the customer sewing it from?
      Lining aside, which material would you like?
    phrases: |
      made in {}
      {} for the [outside|main fabric]
      outer in {}
      sewn out of {}
    replies: |
      a nice {}
      {} drapes well so that
  lining:
    values: satin | cotton lawn | viscose | habotai | fleece | muslin | taffeta | cupro | flannel | sateen | acetate | voile
    questions: |
      What will you line it with?
      Lining?
      Which cloth goes on the inside?
      Lining material
      Choose a lining.
      What lining does the sewer want?
      What should back the main fabric?
    phrases: |
      lined [with|in] {}
      {} lining
      {} on the inside
      backed with {}
    replies: |
      plain {} will do
      line it in {}
  cut_length:
    values: 2 metres | half a metre | 3 yards | 1.5m | 5 yds | 75cm | six metres | a yard | 4.5 metres | 10m | 2.25 yards | eight yards
    questions: |
      How much shall I cut?
      Yardage?
      What length do you need off the bolt?
      Length required
      Tell me the meterage.
      How much cloth is being bought?
      How much does your pattern call for?
    phrases: |
      cut me {}
      {} off the bolt
      I need {}
      the pattern calls for {}
    replies: |
      {} to be safe
      say {}
  print:
    values: floral | gingham | polka dot | pinstripe | paisley | tartan | herringbone | leopard print | ikat | houndstooth | chevron | toile
    questions: |
      Which print do you like?
      Print?
      What design should be on the cloth?
      Motif
      Pick a surface pattern.
      Which design is the shopper after?
      What sort of pattern do you want on it?
    phrases: |
      in a {} design
      with a {} pattern
      something {}
      {} if you have it
    replies: |
      I'm a sucker for {}
      a small {}
  making:
    values: maxi dress | waistcoat | quilt | Roman blind | kurta | pencil skirt | tote bag | winter coat | cushion cover | blouse | lehenga | dressing gown
    questions: |
      What are you making?
      Project?
      What will the fabric become?
      Garment or item
      Tell us what you're sewing.
      What is the cloth for?
      What's on your sewing table?
    phrases: |
      for a {}
      I'm sewing a {}
      to make a {}
      it'll become a {}
    replies: |
      my first {}
      attempting a {}
  cloth_colour:
    maker: colour
    questions: |
      What colour fabric?
      Cloth colour?
      Which shade should the material be?
      Colourway
      Choose the fabric's colour.
      What colour bolt is wanted?
      In what colour would you like the cloth?
    phrases: |
      the cloth in {}
      {} fabric
      in the {} colourway
      off the {} bolt
    replies: |
      {} suits me
      some sort of {}
  thread_colour:
    maker: colour
    questions: |
      What colour thread?
      Thread?
      Which shade will you stitch in?
      Thread colour
      Pick a reel colour.
      What colour spool does the customer need?
      What colour should the stitching be?
    phrases: |
      with {} thread
      a spool of {}
      topstitching in {}
      thread in {}
    replies: |
      {} so it stands out
      one reel of {}
openers: |
  I need some fabric
  do you sell by the metre
  starting a sewing project
  can you cut and post material
  hello, looking for cloth
messages: |
  {cut_length} of {fabric} and {lining} to line it
  {lining} inside, {fabric} outside
  {cloth_colour} {fabric} with {thread_colour} thread
  {thread_colour} stitching on {cloth_colour} cloth, would that look odd?
  {print} {fabric} {cut_length}
  I'm making a {making}, how much would I need
  {~cut_length} won't be enough, make it {cut_length}
  line it with {lining} instead of {~lining}
  Got the outer already. Just need {lining} for the lining of my {making}.
  ran out of {thread_colour} thread halfway round the hem
  my walls are {~colour} so I want the material in {cloth_colour}
  no {~print} please, {print} is more me
  the pattern suggests {~fabric} but I'll use {fabric}
  do you have {fabric} in {cloth_colour}?
  {making} in {fabric}, {lining} lined
  madam I require {cut_length} for stitching a {making}
  fabric {cloth_colour} thread {thread_colour}
  My gran had a {print} one just like it. I'd love to copy it in {fabric}. Any in?
  can I get just {cut_length}
  the thread should be {thread_colour}, not {~colour}
  would {lining} work as a lining under {fabric}
  I wasted {~cut_length} cutting it wrong, need another {cut_length}
  anything {print} in the sale
  was going to be a {~making}, now it's a {making}
  {cloth_colour} for the cloth and {thread_colour} for the buttonhole thread
  {fabric} is what I came for
empty: |
  do you send swatches
  I've been sewing since {~year}
  will it shrink
  never working with {~fabric} again
  is the class at {~time}
  my machine is the {~colour} one
  the remnant bin said {~money}
  do you sharpen scissors
