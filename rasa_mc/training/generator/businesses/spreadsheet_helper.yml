slots:
  source_sheet:
    values: Raw Data | Sheet1 | Q3 Sales | Imports | Orders 2025 | Master List | timesheets | Form Responses | Stock | Budget | bank_export | Contacts
    questions: |
      Which sheet is the data on?
      Which tab should I read from?
      Source sheet
      Name the tab holding the inputs.
      Worksheet from which values are taken
      Where do the figures live right now?
      What am I drawing on?
      Input tab?
    phrases: |
      pulling from {}
      the data's on {}
      {} has the inputs
      out of the {} tab
      reading {}
    replies: |
      it's all in {}
      {}, the messy one
  target_sheet:
    values: Summary | Sheet2 | Dashboard | Totals | Master List | Year End | print view | Budget | Report v2 | Archive | cleaned | Stock
    questions: |
      Which sheet should the result go on?
      Which tab should I write to?
      Target sheet
      Name the tab for the output.
      Worksheet on which the result is placed
      Where would you like to see the answer?
      What gets filled in?
      Output tab?
    phrases: |
      paste into {}
      with the result on {}
      {} is where it should appear
      over to the {} tab
      writing to {}
    replies: |
      pop it on {}
      {}, near the top
  first_row:
    maker: count
    questions: |
      Which row does the range start on?
      What is the first row to include?
      First row
      Give the top row number.
      Row at which the selection begins
      Where do the real entries kick in?
      What's the upper edge of the block?
      From row?
    phrases: |
      from row {}
      starting on line {}
      row {} is the first
      row {} downwards
      the top entry is in row {}
    replies: |
      begin at {}
      {}, under the headings
  last_row:
    maker: number
    questions: |
      Which row does the range end on?
      What is the last row to include?
      Last row
      Give the bottom row number.
      Row at which the selection stops
      Where do the entries run out?
      What's the lower edge of the block?
      To row?
    phrases: |
      down to row {}
      stopping at line {}
      row {} is the last
      as far as row {}
      nothing past row {}
    replies: |
      it ends at {}
      {}, then it's blank
  operation:
    values: sum | average | VLOOKUP | median | running total | COUNTIF | pivot table | standard deviation | maximum | unique count | percent change | rank
    questions: |
      What calculation do you need?
      Which function should I use?
      Operation
      Name the formula you want.
      Function applied to the cells
      What maths are we doing?
      How should the figures be crunched?
      Formula?
    phrases: |
      work out the {}
      using {}
      {} is the function I need
      calculate the {}
      I'm after a {}
    replies: |
      a simple {}
      {}, if that's the right word
  column:
    values: Unit Price | Amount | Qty | Hours Worked | net_total | VAT | Score | AB | Shipping Cost | Balance | Commission | Discount
    questions: |
      Which column should I work on?
      What's the heading of the column?
      Column
      Name the field to calculate over.
      Column to which the formula refers
      Which vertical strip has the figures?
      What's written above the cells in question?
      Header?
    phrases: |
      on the {} column
      under the heading {}
      {} is the field
      for column {}
      the cells labelled {}
    replies: |
      it's headed {}
      {}, far right
  program:
    values: Excel | Google Sheets | LibreOffice Calc | Apple Numbers | Excel 2016 | Office 365 | Zoho Sheet | WPS | Excel for Mac | OnlyOffice | Gnumeric | Smartsheet
    questions: |
      Which spreadsheet program do you use?
      What software is the file open in?
      Program
      Tell me your spreadsheet app.
      Application in which the workbook is edited
      What icon do you click to get there?
      Whose product are you wrestling with?
      Software?
    phrases: |
      I'm in {}
      we use {}
      {} is my app
      it has to work in {}
      running {}
    replies: |
      work gave us {}
      {} I believe
openers: |
  I'm stuck on a spreadsheet
  formula help please
  Can you tidy up my workbook?
  my cells are full of errors
  hi, hopeless with spreadsheets here
messages: |
  {operation} of {column}, rows {first_row} to {last_row}
  Copy everything from {source_sheet} to {target_sheet}.
  {target_sheet} should fill itself in from {source_sheet}
  How do I do a {operation} in {program}?
  Put the {operation} of {column} on {target_sheet}.
  stop at row {last_row} and begin at row {first_row}
  row {~count} is just a title, the data begins in row {first_row}
  {program} keeps throwing an error at my {operation} and I'm about to scream
  At home I have {~program}, but this file is in {program}.
  wrong column, I meant {column} rather than {~column}
  i have sheet name {source_sheet}, want take {column} from there
  Could you possibly extend the range so it reaches row {last_row}? It currently stops short at {~number}.
  don't write on {~target_sheet}, its locked, use {target_sheet}
  {source_sheet} rows {first_row}-{last_row}
  I want to {operation=add them all up} for {column}
  The boss only ever opens {target_sheet}, so the answer belongs there.
  using {program}, data on {source_sheet}, need {operation}
  A {~operation} is misleading with outliers. Give me the {operation}.
  Is there a way for {source_sheet} to feed {target_sheet} in {program}?
  there are {~count} tabs but the figures are all on {source_sheet}
  ok so {column} from line {first_row} on down however far it goes
  it's the column called {column=Paid Y/N}
  Please calculate the {operation} up to row {last_row}.
  output {target_sheet}, input {source_sheet}, field {column}
  My colleague built this in {program} and then retired, leaving me to make sense of the {column} column.
  anything below row {last_row} is junk
empty: |
  what do the dollar signs in a formula do
  I've been at this for {~short_duration}
  I've never owned {~program}
  {~count} of us share the file
  ignore the {~column} column
  how do I freeze the headings
  I deleted {~source_sheet} ages ago, forget it
  my course cost {~money} and taught me nothing
