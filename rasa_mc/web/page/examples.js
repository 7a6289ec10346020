export const EXAMPLES = [
  {
    // Figure 4-4 of Sinha, "Chatbot Based Question Answering System" (2018).
    title: "The Panthers (from the thesis)",
    passage:
      "The Panthers used the San Jose State university practice facility and stayed at the San Jose " +
      "Marriott. The Broncos practiced at Florida State university Facility and stayed at the Santa " +
      "Clara Marriott.",
    question: "At what university's facility did the Panthers practice?",
  },
  {
    title: "From or to?",
    passage: "Hi 👋 I need to get to Porto on Friday, two of us, and we'd be leaving from Leeds ✈️",
    question: "From where do you want to leave?",
  },
  {
    title: "A change of mind",
    passage: "I said Tuesday but that clashes with work, so please make it Thursday afternoon instead.",
    question: "Which day would you like?",
  },
  {
    title: "A passage without the answer",
    passage: "Thanks, that's everything. My sister in Glasgow recommended you, by the way.",
    question: "How many tickets do you want?",
  },
  {
    title: "A longer passage",
    passage:
      "The harbour's first lighthouse was built of timber in 1791 and burned down nine years later. " +
      "Its stone successor, finished in 1806, was lit by whale oil until paraffin replaced it in 1872. " +
      "Three keepers lived on the rock in shifts of a month. Because storms often cut off their " +
      "supplies, the lamp was automated in 1968, and the keepers' cottage became a bird observatory.",
    question: "Why was the lamp automated?",
  },
  {
    title: "Two facts in a chain (for memnn)",
    passage:
      "Daniel went to the garden. Sandra picked up the apple. Sandra travelled to the office. " +
      "Daniel moved to the hallway. Sandra dropped the apple. Sandra went back to the kitchen.",
    question: "Where is the apple?",
    reader: "memnn",
  },
];
