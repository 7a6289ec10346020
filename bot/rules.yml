version: "3.1"

rules:
  - rule: Start a booking
    steps:
      - intent: book_flight
      - action: flight_form
      - active_loop: flight_form

  - rule: Book when the form is complete
    condition:
      - active_loop: flight_form
    steps:
      - action: flight_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_book_flight

  - rule: Greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: Say goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye

  - rule: Answer thanks
    steps:
      - intent: thank
      - action: utter_welcome

  - rule: Explain
    steps:
      - intent: help
      - action: utter_help

  - rule: Admit to not understanding
    steps:
      - intent: nlu_fallback
      - action: utter_default

  # Inside a form, rasa-mc says what it needs instead.
  - rule: Turn down other requests
    condition:
      - active_loop: null
    steps:
      - intent: other
      - action: utter_default
