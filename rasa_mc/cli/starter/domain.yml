version: "3.1"

intents: [greet, book_table, other]

# A slot's question is the text of its utter_ask_ response, unless the mapping gives one.
slots:
  guests:
    type: any
    mappings:
      - type: from_entity
        entity: guests
        kind: integer
        label: number of guests
        min: 1
        max: 20
  date:
    type: any
    mappings:
      - type: from_entity
        entity: date
        kind: date
        when: future
  name:
    type: any
    mappings:
      - type: from_entity
        entity: name

forms:
  table_form:
    required_slots: [guests, date, name]

responses:
  utter_ask_guests:
    - text: How many people is the table for?
  utter_ask_date:
    - text: Which day would you like to come?
  utter_ask_name:
    - text: What name is the booking under?
  utter_greet:
    - text: Hello! I can book you a table.
  utter_booked:
    - text: Booked a table for {guests} on {date}, under {name}.
  utter_default:
    - text: Sorry, I only book tables.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
