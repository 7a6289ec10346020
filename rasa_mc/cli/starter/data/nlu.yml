version: "3.1"

# Intents only: no entity needs a label.
nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey
      - hi there
      - good morning
      - good evening
  - intent: book_table
    examples: |
      - book a table
      - I'd like to make a reservation
      - can I reserve a table?
      - hi, I need a table for 2 tomorrow
      - do you have room for six people on Saturday?
      - dinner for three on the 12th, name of Silva
      - we'd like to come for lunch
      - a booking for five please
  - intent: other
    examples: |
      - hmm
      - ok
      - no
      - what?
      - asdfgh
      - I don't know
      - what's the weather like?
      - tell me a joke
