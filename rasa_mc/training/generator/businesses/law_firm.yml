slots:
  client_name:
    maker: full_name
    questions: |
      What is your full name?
      Client name
      Who would we be representing?
      May I take your name for the file?
      Your name?
      State the name of the person seeking advice.
      Who am I speaking with?
      In whose name should we open the matter?
    phrases: |
      my name is {}
      I'm {}
      you'd be acting for {}
      the client is {}
      this is {} writing
    replies: |
      you're speaking to {}
      {}, that's me
      put it under {}
  opponent_name:
    maker: full_name
    questions: |
      Who is the other party?
      Opposing party
      Who is your dispute with?
      For our conflict check, please name the person on the other side.
      Against whom?
      Who is the client taking action against?
      Name the defendant.
      Who are you up against?
    phrases: |
      against {}
      the other [side|party] is {}
      I want to sue {}
      in a dispute with {}
      {} is the defendant
    replies: |
      someone called {}
      my ex, {}
      {}, unfortunately
  matter:
    values: divorce | unfair dismissal | personal injury | child custody | probate | breach of contract | medical negligence | eviction | defamation | debt recovery | boundary dispute | discrimination | unpaid wages | copyright infringement | harassment | fraud | property damage
    questions: |
      What kind of legal matter is it?
      Area of law
      What do you need advice about?
      Briefly name the issue.
      Type of case?
      Could you tell me what the case concerns?
      What is the client's legal problem?
      What brings you to a lawyer?
    phrases: |
      [about|regarding] {}
      it's a {} case
      the issue is {}
      for a {} matter
      to do with {}
    replies: |
      I think you'd call it {}
      {} basically
      it comes down to {}
  incident_date:
    maker: past_date
    questions: |
      When did it happen?
      Date of incident
      When did the problem first arise?
      Please give the date of the events in question.
      Happened when?
      On what day did the dispute begin?
      When was the client wronged?
      Tell me when all this started.
    phrases: |
      it happened on {}
      this all started {}
      the incident was {}
      over something that occurred {}
      we fell out on {}
    replies: |
      it kicked off {}
      {}, I wrote it down
      that was {}
  hearing_date:
    maker: date
    questions: |
      When is your court hearing?
      Hearing date
      On what day are you due in court?
      Enter the date on the summons.
      When does the case go before a judge?
      Court date?
      Please let us know when the tribunal sits.
      For when has the trial been listed?
    phrases: |
      I'm in court on {}
      the hearing is {}
      trial listed for {}
      with a tribunal on {}
      {} is my court date
    replies: |
      summons says {}
      we're before the judge {}
      {} unless it's adjourned
  consultation_date:
    maker: date
    questions: |
      When would you like to meet a solicitor?
      Consultation date
      What day suits you to come in?
      Pick a day for your appointment.
      When can you talk to an attorney?
      Meeting day?
      Which date would be convenient for an initial discussion?
      When does the client want to see us?
    phrases: |
      I can come in on {}
      with a consultation {}
      hoping to meet on {}
      appointment for {}
      {} suits me for a chat
    replies: |
      I'm free {}
      could you fit me in {}
      {} would be ideal
  claim_amount:
    maker: money
    questions: |
      How much are you claiming?
      Value of claim
      What sum is in dispute?
      Please estimate the damages you are seeking.
      Amount owed?
      How much does the client want to recover?
      State the compensation sought.
      What do they owe you?
    phrases: |
      claiming {}
      I'm owed {}
      for {} in damages
      with {} at stake
      to recover {}
    replies: |
      at least {}
      {} plus interest
      I'm out {}
  fee_budget:
    maker: money
    questions: |
      What is your budget for legal fees?
      Fee budget
      How much can you afford to pay us?
      Set a cap on our costs.
      What are you prepared to spend on representation?
      Spending limit?
      May I ask what you have set aside for fees?
      How much can the client put towards a lawyer?
    phrases: |
      I can afford {}
      keeping fees under {}
      my budget is {}
      with {} to spend on a lawyer
      cap your bill at {}
    replies: |
      no more than {}
      could stretch to {}
      {} is all I've got
openers: |
  I need a lawyer
  can I get some legal advice
  looking for a solicitor
  do I have a case
  I require an advocate urgently
  want to talk to an attorney
  please take on my case
  hello, new client enquiry
messages: |
  I'm {client_name} and I want to sue {opponent_name}
  {opponent_name} is taking me to court, my name's {client_name}
  please act for {client_name} against {opponent_name} in a {matter} case
  other side: {opponent_name}. Me: {client_name}
  {client_name} here, {opponent_name} owes me {claim_amount}
  hearing's on {hearing_date} so can I see someone {consultation_date}
  could we meet on {consultation_date}, ahead of the trial on {hearing_date}?
  {hearing_date} is court, {consultation_date} is when I could come to your office
  book me for {consultation_date}, the judge hears it {hearing_date}
  it happened {incident_date} and I'm summoned for {hearing_date}
  is it worth spending {fee_budget} to get back {claim_amount}? that's my limit
  I'm after {claim_amount} in damages and can pay you [up to|about] {fee_budget}
  {fee_budget} for fees, {claim_amount} in dispute
  the {matter} claim is worth {claim_amount} but I've only {fee_budget} for a lawyer
  I have had enough of {opponent_name} and want to file. Regards, {client_name}
  can you send {opponent_name} a stiff letter
  [this is|it's] {client_name}, returning your call
  due in court {hearing_date} with nobody to represent me
  anyone free {consultation_date} to talk about {matter}
  what would {fee_budget} get me, I can't go higher
  they still haven't paid my {claim_amount}
  {incident_date} is when it all went wrong
  it's {matter} rather than {~matter}
  the hearing moved from {~date} to {hearing_date}
  can't make {~date}, let's meet {consultation_date}
  I'm claiming {claim_amount}, not {~money}
  my quarrel isn't with {~full_name}, it's with {opponent_name}
  sorry it happened {incident_date}, I said {~past_date} by mistake
  raise my fee cap to {fee_budget} from {~money}
  {~full_name} recommended you, I'm {client_name}
  they offered {~money} but I want {claim_amount}
  another firm quoted {~money} and my budget is {fee_budget}
  my witness {~full_name} saw what {opponent_name} did on {incident_date}
  married in {~year}, now I need advice on {matter=legal separation}
  I'm abroad until {~date} so the appointment has to be {consultation_date}
  {matter}, hearing {hearing_date}
  client {client_name} v {opponent_name}
  consult {consultation_date} budget {fee_budget}
  {matter} claim {claim_amount} incident {incident_date}
  I'm at my wits' end. It started {incident_date} and {opponent_name} won't answer my calls. What are my options?
  Respected Sir, I am {client_name}. I seek guidance in a {matter} matter.
  Papers came this morning. It's about {matter}. They list it for {hearing_date}.
  Money is tight. I've saved {fee_budget} for this. Could I pop in {consultation_date}?
  Nobody rang me back. I'm {claim_amount} out of pocket and the clock is ticking!
  do you [handle|take on] {matter}? that's what I've got
empty: |
  do you do no win no fee
  is {~full_name} still a partner there
  your site says {~money} an hour, is that right
  is this chat confidential
  I read you won {~money} for someone
  are you closed on {~date}
  it's not a {~matter} thing
  can I get a second opinion
  what's the difference between a barrister and a solicitor
  I saw your advert {~past_date}
  no court date yet
  it doesn't matter who I see
  is there parking at the {~city} office
  how long do these things drag on
