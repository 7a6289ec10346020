slots:
  current_plot:
    values: 14 | 7B | 22a | 103 | C4 | nine | 31 | 56 | East 12 | 2A | 78 | forty
    questions: |
      Which plot do you have now?
      What's your present plot number?
      Current plot
      Enter the plot you rent.
      Number of the parcel presently let to the tenant
      Where would we find you digging today?
      What's painted on your marker post?
      Which patch is on your tenancy?
    phrases: |
      I'm on plot {}
      tenant of {}
      {} is mine at present
      I've been working number {}
      giving up plot {}
    replies: |
      I've got {}
      {}, by the gate
  wanted_plot:
    values: 15 | 7B | 40a | 88 | D2 | eleven | 31 | 56 | West 3 | 6C | 120 | twenty
    questions: |
      Which plot would you like?
      What plot number do you want to move to?
      Requested plot
      Enter the plot you're applying for.
      Number of the vacant parcel sought
      Which patch have you got your eye on?
      Where would your wheelbarrow be heading?
      Which vacancy tempts you?
    phrases: |
      I'd like to take on {}
      moving to plot {}
      {} is the one I'm after
      put my name down for number {}
      applying for plot {}
    replies: |
      {} if it's going
      the sunny one, {}
  last_crop:
    values: potatoes | onions | runner beans | cabbages | leeks | courgettes | sweetcorn | garlic | beetroot | strawberries | pumpkins | broad beans
    many: true
    questions: |
      What did you grow last season?
      What was in the ground before?
      Previous crop
      List last year's crops.
      Produce cultivated in the preceding season
      What have you just finished harvesting?
      What filled your freezer?
      What has the soil already carried?
    phrases: |
      last year I grew {}
      just lifted the {}
      {} came out in autumn
      the beds were full of {}
      following on from {}
    replies: |
      it was mostly {}
      {}, and a poor show too
  next_crop:
    values: potatoes | asparagus | runner beans | kale | leeks | raspberries | sweetcorn | dahlias | carrots | tomatoes | rhubarb | sugar snap peas
    many: true
    questions: |
      What do you plan to grow?
      What's going in next season?
      Planned crop
      List what you'll be planting.
      Produce to be cultivated in the coming season
      What's circled in your seed catalogue?
      What do you hope to be picking?
      What's germinating on your windowsill?
    phrases: |
      I want to grow {}
      putting in {} this spring
      {} will be next
      planning on {}
      about to plant {}
    replies: |
      I'll try {}
      {}, slugs allowing
  structure:
    values: shed | greenhouse | polytunnel | chicken coop | fruit cage | beehive | wildlife pond | cold frame | compost bay | pergola | tool store | rain tank
    questions: |
      What do you want to put up?
      Which structure needs permission?
      Structure
      Say what you intend to build.
      Installation for which consent is sought
      What is the committee being asked to approve?
      What's all the timber for?
      What will the neighbours see appearing?
    phrases: |
      permission for a {}
      I'd like to build a {}
      a {} is going up if you agree
      adding a {}
      may I install a {}
    replies: |
      a small {}
      second-hand {}
  pest:
    values: rats | slugs | bindweed | pigeons | blight | badgers | couch grass | clubroot | carrot fly | deer | mare's tail | blackfly
    questions: |
      What pest are you reporting?
      What's attacking your plot?
      Pest
      Identify the weed or vermin.
      Organism causing the nuisance
      What are you at war with?
      Who's the culprit?
      What should we warn the others about?
    phrases: |
      overrun with {}
      we've got {} again
      {} ruined everything
      battling {}
      signs of {} everywhere
    replies: |
      {} by the look of it
      the dreaded {}
  tenancy_year:
    maker: year
    questions: |
      In what year did your tenancy start?
      Since when have you had an allotment here?
      Tenant since
      Give the year you joined.
      Year in which the agreement was first signed
      How far back do you go with us?
      When were you handed the gate key?
      When did you turn your first sod?
    phrases: |
      a tenant since {}
      I joined in {}
      {} was my first season
      been digging here from {}
      signed the lease in {}
    replies: |
      way back in {}
      {} or thereabouts
openers: |
  message for the allotment secretary
  I've a question about my plot
  To the site committee
  hi, plot holder here
  who do I speak to about the allotments
messages: |
  swap {current_plot} for {wanted_plot}?
  I hear {wanted_plot} is vacant and I'd gladly trade my {current_plot} for it.
  {last_crop} last year, {next_crop} this
  Can {next_crop} go where I had {last_crop}? That's my plan.
  Plot {current_plot} requests permission for a {structure}.
  {pest} coming through the fence from {~wanted_plot} onto mine, which is {current_plot}
  I have paid my rent faithfully since {tenancy_year} and nothing is ever done about the {pest}.
  forget the {~structure}, too dear, just a {structure}
  I like make {structure} for grow the {next_crop}, is allowed?
  thought it was {~pest} but the old boy next door says {pest}
  plot {current_plot}, joined {tenancy_year}, {pest}
  On the waiting list from {~year}, finally got my key in {tenancy_year}.
  is {wanted_plot} still free, i want it
  The {pest} had all my {last_crop} last summer.
  my neighbour does {~next_crop} but I'm going for {next_crop}
  Would the committee object to a {structure} if I were granted plot {wanted_plot}?
  not {~wanted_plot}, that floods. {wanted_plot} please
  I am on plot {current_plot} and plan to plant {next_crop}.
  there's a {~structure} already and I want to add a {structure}
  {pest=Something with big teeth} keeps digging up plot {current_plot}, help me
  had a glut of {last_crop} so never again
  been here since {tenancy_year} surely that puts me first in line for {wanted_plot}
  invoice says plot {~current_plot}, I rent {current_plot}
  hoping to knock together a {structure=lean-to for seedlings} before the {next_crop} go in
  Tenant since {tenancy_year}. Grew {last_crop} last season.
  out with the {last_crop} and in with the {next_crop}, and a {structure} if you'll let me
empty: |
  when does the water go back on
  was the site really founded in {~year}
  not seen any {~pest}, touch wood
  whoever has {~current_plot} left their hose running
  the price of {~next_crop} in the shops is shocking
  are bonfires allowed
  the communal {~structure} looks smart
  is the manure delivery free
