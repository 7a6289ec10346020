version: "3.1"

stories:
  - story: Book a flight from free text
    steps:
      - user: hello
        intent: greet
      - action: utter_greet
      - user: I want [two]{"entity":"tickets","value":"2"} tickets from [Orlando](origin) to [Gainesville](destination)
        intent: book_flight
      - action: flight_form
      - active_loop: flight_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_book_flight
      - user: thank you
        intent: thank
      - action: utter_welcome

  - story: Ask for help
    steps:
      - user: what can you do?
        intent: help
      - action: utter_help
