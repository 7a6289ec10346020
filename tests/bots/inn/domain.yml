version: "3.1"

intents: [greet, ask_parking, ask_weather, book_room, book_table, order_pizza, other]

entities:
  - topping:
      influence_conversation: false
  - number:
      roles: [adults, children, nights]

slots:
  adults:
    type: float
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: number, role: adults, kind: integer, min: 1, label: number of adults}
  children:
    type: float
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: number, role: children, kind: integer, label: number of children}
  nights:
    type: float
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: number, role: nights, kind: integer, question: "How many nights?", label: number of nights}
  cot:
    type: bool
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: cot, question: "Do you need a cot?"}
  arrival:
    type: any
    mappings:
      - {type: from_entity, entity: arrival, kind: date, when: future, label: arrival date}
  breakfast:
    type: bool
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: breakfast}
  name:
    type: any
    mappings:
      - {type: from_entity, entity: name}
  email:
    type: any
    mappings:
      - {type: from_entity, entity: email, kind: email}
  party:
    type: any
    mappings:
      - {type: from_entity, entity: party, kind: integer, min: 1, max: 20, label: party size}
  date:
    type: any
    mappings:
      - {type: from_entity, entity: date, kind: date, when: future}
  time:
    type: any
    mappings:
      - {type: from_entity, entity: time, kind: time, min: "12:00", max: "22:00"}
  phone:
    type: any
    mappings:
      - {type: from_entity, entity: phone, kind: phone, optional: true}
  size:
    type: categorical
    values: [small, medium, large]
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: size}
  toppings:
    type: list
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: topping}
  note:
    type: any
    mappings:
      - type: from_text
        conditions: [{active_loop: pizza_form, requested_slot: note}]
  town:
    type: any
    mappings:
      - type: from_entity
        entity: town
        question: Which town do you want the forecast for?
        intent: ask_weather
        always_confirm: true

forms:
  room_form:
    required_slots: [adults, children, nights, arrival, breakfast, name, email]
  table_form:
    required_slots: [party, date, name, time, phone]
  pizza_form:
    required_slots: [toppings, size, note]

actions: [validate_room_form, action_ask_nights, action_call_reception]

responses:
  utter_ask_adults: [{text: "How many adults?"}]
  utter_ask_children: [{text: "How many children?"}]
  utter_ask_cot: [{text: "Do you need a cot?"}]
  utter_ask_arrival: [{text: "Lovely! Which day do you arrive? Check-in opens at 3."}]
  utter_ask_breakfast: [{text: "Would you like breakfast?"}]
  utter_ask_name: [{text: "What name is the booking under?"}]
  utter_ask_email: [{text: "What is your email address?"}]
  utter_ask_party: [{text: "How many people is the table for?"}]
  utter_ask_date: [{text: "Which day would you like the table?"}]
  utter_ask_time: [{text: "What time would you like to eat?"}]
  utter_ask_phone: [{text: "What is your phone number?"}]
  utter_ask_size: [{text: "What size of pizza?"}]
  utter_ask_toppings: [{text: "Which toppings would you like?"}]
  utter_ask_note: [{text: "Any note for the kitchen?"}]
  utter_greet: [{text: "Welcome to the inn."}]
  utter_parking: [{text: "Parking is free."}]
  utter_weather: [{text: "It is raining in {town}."}]
  utter_room_booked: [{text: "The room is booked."}]
  utter_table_booked: [{text: "The table is booked."}]
  utter_pizza_ordered: [{text: "The pizza is on its way."}]
  utter_default: [{text: "I can't help with that."}]
  utter_rasa_mc_confirm: [{text: "So that is {rasa_mc_value} for the {rasa_mc_label}?"}]
