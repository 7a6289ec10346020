slots:
  piece:
    values: wingback chair | sofa | chaise longue | footstool | headboard | ottoman | chesterfield | loveseat | piano stool | recliner | window seat | rocking chair
    questions: |
      What piece of furniture is it?
      Item
      Tell us what needs recovering.
      What are we reupholstering?
      Which piece is the customer bringing in?
      Furniture type?
      What would you like restored?
    phrases: |
      it's a {}
      for my {}
      on an old {}
      the piece is a {}
    replies: |
      my nan's {}
      a {} I found at auction
  old_fabric:
    values: leather | draylon | chintz | corduroy | vinyl | tapestry | velvet | damask | faux suede | linen | brocade | rexine
    questions: |
      What is it covered in now?
      Current fabric
      Describe the existing cover.
      What material is coming off?
      What's on it at present?
      Original upholstery?
      Which cloth does it have today?
    phrases: |
      currently in {}
      strip off the {}
      it has {} on now
      the original cover is {}
    replies: |
      very tired {}
      some kind of {}
  new_fabric:
    values: velvet | Harris tweed | linen | boucle | leather | chenille | wool felt | cotton canvas | mohair | jacquard | raw silk | ticking stripe
    questions: |
      Which fabric would you like?
      New fabric
      Choose the cloth to go on.
      What shall we recover it in?
      What material has the client selected?
      Replacement cover?
      What do you picture it in when it's finished?
    phrases: |
      [redone|recovered] in {}
      we've picked {}
      with new {}
      changing to {}
    replies: |
      {} would be lovely
      the {} from your swatch book
  main_colour:
    maker: colour
    questions: |
      What colour should the main fabric be?
      Body colour
      Pick the overall shade.
      Which colour for the seat and back?
      What colour will most of it be?
      Main shade?
      What colour is the new cover to be?
    phrases: |
      the body in {}
      mainly {}
      {} for the seat and back
      {} all over
    replies: |
      {} to go with the curtains
      a deep {}
  piping_colour:
    maker: colour
    questions: |
      What colour piping?
      Trim colour
      Pick a shade for the edging.
      Which colour should the welt cord be?
      What contrast colour goes on the seams?
      Piping?
      How does the client want the edges coloured?
    phrases: |
      with {} piping
      edged in {}
      {} trim
      the welt in {}
    replies: |
      {} for contrast
      edge it in {}
  repairs:
    values: broken springs | sagging webbing | wobbly leg | loose arm | flat cushions | missing buttons | cracked frame | crumbling foam | torn lining | split seam | stuck castor | scratched woodwork
    many: true
    questions: |
      What needs repairing?
      Faults
      List any damage beyond the cover.
      What's wrong with it structurally?
      Which repairs should the workshop do?
      Anything to mend?
      What problems does the piece have?
    phrases: |
      fix the {}
      it's got {}
      the {} will need attention
      also sort the {}
    replies: |
      just the {}
      {} as far as I can tell
  filling:
    values: feather | foam | horsehair | duck down | latex | coir | memory foam | hollow fibre | kapok | wool | cotton wadding | coconut fibre
    questions: |
      What filling do you want?
      Stuffing
      Choose the padding.
      What should go inside the cushions?
      Which filling is to be used?
      Cushion interior?
      How would you like it stuffed?
    phrases: |
      stuffed with {}
      {} filling
      padded out with {}
      {} inside
    replies: |
      {} for comfort
      go with {}
openers: |
  I'd like something reupholstered
  do you recover furniture?
  need an upholstery estimate
  Got a family heirloom that's seen better days
  the cat has shredded my furniture
messages: |
  {piece} in {old_fabric}, want it in {new_fabric}
  could you put {new_fabric} on instead of the worn out {old_fabric}
  the {old_fabric} has to go, I'm dreaming of {new_fabric}
  {new_fabric} is my pick. It's had {old_fabric} on it since {~year}. Can you collect?
  {main_colour} with {piping_colour} piping
  {piping_colour} trim on a {main_colour} {piece}
  do the edges {piping_colour} and the rest {main_colour}
  body {main_colour}, welt {piping_colour}, fill {filling}
  the {old_fabric} on my {piece} is falling apart
  how many metres of {new_fabric} for a {piece}?
  would {piping_colour} piping look daft
  I'd like the whole thing {main_colour}
  allergic to {~filling} so use {filling}
  change the piping from {~colour} to {piping_colour}
  {new_fabric}, not {~new_fabric}, I've had a rethink
  it's the {piece} you're doing and not the {~piece}
  our rug is {~colour} so cover it in {main_colour}
  you did a {~piece} for my aunt, I've got a {piece} with {repairs}
  the designer said {~new_fabric} but I'm going for {new_fabric}
  paid {~money} for this {piece} and already {repairs}
  {piece}, {repairs}, {main_colour} {new_fabric}
  I inherited a {piece}. It has {repairs} but I love it. Worth saving?
  My husband has a bad back. Could you restuff it with {filling}? And see to the {repairs}.
  {filling} in the cushions please
  can {repairs} be mended without stripping it
  cover it in {new_fabric=something wipeable}
empty: |
  can I supply my own cloth
  please no {~filling}
  my car's the {~colour} one outside
  is the wait really {~duration}
  I'd never choose {~new_fabric}
  we already got rid of the {~piece}
  do you post swatches?
  is it all fire rated
