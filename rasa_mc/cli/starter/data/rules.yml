version: "3.1"

rules:
  - rule: Greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: Start a booking
    steps:
      - intent: book_table
      - action: table_form
      - active_loop: table_form

  - rule: Finish a booking, and clear its slots for the next one
    condition:
      - active_loop: table_form
    steps:
      - action: table_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_booked
      - action: action_restart

  - rule: Turn down other requests
    condition:
      - active_loop: null
    steps:
      - intent: other
      - action: utter_default

  - rule: Admit to not understanding
    steps:
      - intent: nlu_fallback
      - action: utter_default
