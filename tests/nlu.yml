version: "3.1"

# For `rasa test nlu` and `rasa-mc evaluate`. The bot does not train on these.
nlu:
  - intent: book_flight
    examples: |
      - I need [three](tickets) tickets from [Leipzig](origin) to [Valencia](destination)
      - a flight to [Accra](destination) from [San Diego](origin) [tomorrow](date)
      - can I fly out of [Perth](origin) on [December 20th](date)?
      - book me a trip to [Buenos Aires](destination)
  - intent: other
    examples:
      - text: "[Bilbao](origin)"
        metadata: {requested_slot: origin}
      - text: "[Bilbao](destination)"
        metadata: {requested_slot: destination}
