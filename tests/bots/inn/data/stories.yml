version: "3.1"

# No rule covers the pizza form, so TEDPolicy starts it and follows it.
stories:
  - story: order a pizza
    steps:
      - intent: order_pizza
      - action: pizza_form
      - active_loop: pizza_form
      - active_loop: null
      - action: utter_pizza_ordered
