version: "3.1"
intents: [greet, ask_parking, book_room, book_table, order_pizza]
entities: [time, number, email, phone-number, name, size, topping]
slots:
  arrival: {type: any, mappings: [{type: from_entity, entity: time}]}
  adults: {type: float, mappings: [{type: from_entity, entity: number}]}
  children: {type: float, mappings: [{type: from_entity, entity: number}]}
  nights: {type: float, mappings: [{type: from_entity, entity: number}]}
  email: {type: text, mappings: [{type: from_entity, entity: email}]}
  breakfast:
    type: bool
    mappings: [{type: from_intent, intent: greet, value: true}]
  name:
    type: text
    mappings: [{type: from_text, conditions: [{active_loop: room_form, requested_slot: name}]}]
  toppings: {type: list, mappings: [{type: from_entity, entity: topping}]}
forms:
  room_form: {required_slots: [adults, children, nights, arrival, breakfast, name, email]}
  pizza_form: {required_slots: [toppings]}
actions: [action_ask_nights]
responses:
  utter_ask_adults: [{text: "How many adults?"}]
  utter_ask_children: [{text: "How many children?"}]
  utter_ask_arrival: [{text: "Lovely, {name}! Which day do you arrive? Check-in opens at 3."}]
  utter_ask_email: [{text: "What is your email address?"}]
  utter_ask_toppings: [{text: "Which toppings would you like?"}]
