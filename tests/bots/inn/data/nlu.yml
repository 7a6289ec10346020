version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey
      - good morning
      - good evening
  - intent: ask_parking
    examples: |
      - is there parking?
      - where can I park?
      - do you have a car park?
      - how much is parking
  - intent: ask_weather
    examples: |
      - what's the weather in Bath?
      - will it rain in Hull?
      - weather forecast for Derby
      - is the weather nice in Truro
  - intent: book_room
    examples: |
      - book a room
      - I need a room
      - a room for one adult
      - we'd like to stay two nights
      - any rooms free on Monday?
      - 6 adults with kids, staying 1 night
      - a room with breakfast
  - intent: book_table
    examples: |
      - book a table
      - reserve a table for dinner
      - can I get a table at noon?
      - a table tomorrow please
      - table for 2
      - I'd like a table in the name of Berg
  - intent: order_pizza
    examples: |
      - I want a pizza
      - order a pizza
      - one big pizza please
      - pizza with [tuna](topping)
      - send up a pizza with [onions](topping)
  - intent: other
    examples: |
      - hmm
      - ok
      - no
      - yes
      - what?
      - asdfgh
      - I don't know
      - blah blah
  - synonym: large
    examples: |
      - big
      - family size
  - lookup: topping
    examples: |
      - ham
      - tuna
      - onions
