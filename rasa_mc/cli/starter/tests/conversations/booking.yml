now: 2030-05-01T09:00

conversations:
  - name: Books a table, with a change of mind
    steps:
      - user: I need a table for 2 people tomorrow
        slots: {guests: 2, date: 2030-05-02}
        bot: What name
      - user: Silva
        bot: Is that right?
      - user: make it 3 people
        slots: {guests: 3}
      - press: Yes
        bot: Booked a table for 3 on 2030-05-02, under Silva.
