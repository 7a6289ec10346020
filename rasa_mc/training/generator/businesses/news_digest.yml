slots:
  followed_topic:
    values: climate | technology | local politics | football | markets | space exploration | health | artificial intelligence | the arts | education | world affairs | crypto
    many: true
    questions: |
      Which topics do you want to follow?
      What should your digest cover?
      Interests
      List the subjects to include.
      Subjects on which stories are selected
      What do you enjoy reading about?
      What would you hate to miss?
      Followed topics?
    phrases: |
      more on {}
      I'm into {}
      {} should lead
      keep me posted about {}
      covering {}
    replies: |
      mainly {}
      {} above all
  muted_topic:
    values: celebrity gossip | football | crime | crypto | royal family | elections | horoscopes | war | reality TV | markets | technology | local politics
    many: true
    questions: |
      Which topics should we mute?
      What should be left out of your digest?
      Muted topics
      List the subjects to block.
      Subjects on which stories are suppressed
      What are you sick of hearing about?
      What makes you scroll straight past?
      Blocklist?
    phrases: |
      nothing about {}
      mute {}
      {} can go
      spare me {}
      hiding {}
    replies: |
      no more {}
      {}, it's depressing
  outlet:
    values: Reuters | BBC | Al Jazeera | Financial Times | AP | Le Monde | NPR | Bloomberg | Der Spiegel | Sky News | Times of India | Ars Technica
    questions: |
      Which news outlet do you prefer?
      What publication should stories come from?
      Preferred source
      Name your favourite publisher.
      Publication from which articles are drawn
      Whose reporting do you trust?
      Who tells it straight, in your view?
      Outlet?
    phrases: |
      sourced from {}
      I trust {}
      {} articles first
      as reported by {}
      favouring {}
    replies: |
      I've always read {}
      {}, they're fair
  original_language:
    maker: language
    questions: |
      What language are the original articles in?
      Which language should we translate from?
      Original language
      State the source language.
      Language in which the stories were published
      What tongue do the journalists use?
      What is it you can't make out unaided?
      Translate from?
    phrases: |
      translated from {}
      the originals are in {}
      {} is what they publish in
      out of the {} press
      first written in {}
    replies: |
      the papers there are in {}
      {} originally
  reading_language:
    maker: language
    questions: |
      What language do you want to read in?
      Which language should we translate into?
      Reading language
      Choose the language of your digest.
      Language in which the summary is delivered
      What's your mother tongue?
      What do you understand most easily?
      Translate to?
    phrases: |
      translated into {}
      I read in {}
      {} summaries please
      put it in {} for me
      delivered in {}
    replies: |
      {} is easiest for me
      give it to me in {}
  send_time:
    maker: time
    questions: |
      What time should the digest arrive?
      When in the day shall we send it?
      Delivery time
      Set the hour of sending.
      Time at which the digest is dispatched
      When do you sit down to catch up?
      When would a ping suit you?
      Send at?
    phrases: |
      sent at {}
      in my inbox by {}
      {} is when I want it
      arriving {}
      ready for me at {}
    replies: |
      {}, with my coffee
      round about {}
  story_count:
    maker: count
    questions: |
      How many stories per digest?
      How many headlines do you want?
      Story count
      Set the number of articles.
      Number of items in each edition
      How much can you get through in one sitting?
      How big a helping would you like?
      Length?
    phrases: |
      {} stories
      keep it to {} items
      the top {} headlines
      {} articles is my lot
      with {} pieces in each
    replies: |
      {} is plenty
      no more than {}
openers: |
  I'd like a news briefing
  change my digest settings
  Can you round up the headlines for me?
  my newsletter needs tweaking
  sign me up for the roundup
messages: |
  Send me {story_count} stories on {followed_topic} at {send_time}.
  more {followed_topic}, less {muted_topic}
  Drop {muted_topic} and give the space to {followed_topic}.
  Translate {original_language} articles into {reading_language}.
  can I get {reading_language} versions of what the {original_language} papers say
  {outlet} only, {story_count} headlines, {send_time}
  If I see one more piece about {muted_topic} I am cancelling.
  my train leaves {~time} so have it to me at {send_time}
  I've gone off {~outlet}; use {outlet}.
  my {~language} is not good, please write for me in {reading_language}
  Does {outlet} do much on {followed_topic}? I'd like that.
  {~count} is too many to read, {story_count} tops
  Now that I am retired I have time for {followed_topic}, and should like it waiting for me at {send_time}.
  unmute {followed_topic} i actually want it now
  I used to follow {muted_topic} but please block it.
  follow {followed_topic=anything about the new bypass}
  the stories are all published in {original_language} and I can't understand a word
  {followed_topic} news from {outlet} in {reading_language} please
  {send_time} would be better than {~time}
  block list: {muted_topic}. wish list: {followed_topic}.
  I've got {~count} kids and no time, so {story_count} items and zero {muted_topic}
  {original_language} > {reading_language}, {outlet}
  get it from {outlet=my town's weekly paper} if you can
  Why did it come at {~time}? I asked for {send_time} and {story_count} articles.
  anything's fine bar {muted_topic}
  Start a briefing about {followed_topic} from {outlet}.
empty: |
  are the summaries written by a person
  my cousin once interned at {~outlet}
  some links hit a paywall
  that earthquake struck at {~time}, awful
  I failed {~language} at school, funnily enough
  I spotted {~count} typos
  is there an audio version?
  the paper costs {~money} these days
