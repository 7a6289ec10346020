version: "3.1"

rules:
  - rule: greet
    steps: [{intent: greet}, {action: utter_greet}]
  - rule: ask_parking
    steps: [{intent: ask_parking}, {action: utter_parking}]
  - rule: ask_weather
    steps: [{intent: ask_weather}, {action: utter_weather}]
  - rule: nlu_fallback
    steps: [{intent: nlu_fallback}, {action: utter_default}]
  - rule: other
    condition: [{active_loop: null}]
    steps: [{intent: other}, {action: utter_default}]
  - rule: start room
    condition: [{active_loop: null}]
    steps: [{intent: book_room}, {action: room_form}, {active_loop: room_form}]
  - rule: finish room
    condition: [{active_loop: room_form}]
    steps:
      - action: room_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_room_booked
  - rule: start table
    condition: [{active_loop: null}]
    steps: [{intent: book_table}, {action: table_form}, {active_loop: table_form}]
  - rule: finish table
    condition: [{active_loop: table_form}]
    steps:
      - action: table_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_table_booked
