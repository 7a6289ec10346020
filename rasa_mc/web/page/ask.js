// The Ask view: one question, and a card for each reader.
import { call, duration } from "./api.js";
import { busy, button, byId, done, element, empty, failure, meter, onSubmit } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { heatmap } from "./heatmap.js";
import { selectedSpan, shaded } from "./spans.js";

const [form, menu, passageField, questionField, readerList, results] = [
  "form", "example", "passage", "question", "readers", "results",
].map((name) => byId(`ask-${name}`));
const boxes = () => [...readerList.querySelectorAll("input")];
const chosen = () => boxes().filter((box) => box.checked).map((box) => box.value);
let latest = null;

export function show({ readers }) {
  const ticked = boxes().length ? chosen() : ["default"];
  readerList.replaceChildren(
    ...readers.map((name) => {
      const box = element("input", { type: "checkbox", value: name, checked: ticked.includes(name) });
      return element("label.chip", {}, box, name);
    }),
  );
}

async function ask() {
  const asked = (latest = { question: questionField.value, passage: passageField.value });
  const cards = chosen().map((reader) => {
    const waiting = [element("h2", {}, reader), busy("Reading…")];
    return [reader, element("article.card.stack", { "aria-label": reader }, waiting)];
  });
  results.replaceChildren(...cards.map(([, card]) => card));
  if (!cards.length) results.append(failure(new Error("Tick at least one reader.")));
  // One at a time, so that no reader's time includes another's work.
  for (const [reader, card] of cards) {
    if (latest !== asked) return;
    try {
      const found = await call("/api/answer", { ...asked, reader, attention: true });
      card.replaceChildren(...parts(reader, asked, found));
      revealAnswer(card);
    } catch (error) {
      card.lastChild.replaceWith(failure(error));
    }
  }
}

function parts(reader, { question, passage }, { answers, attention, abstains, milliseconds }) {
  const [best] = answers;
  const status = element("div", { role: "status" });
  const shown = element("p.passage", { tabindex: 0 }, shaded(passage, answers));
  const correct = (pick) => async () => {
    try {
      const { start, end } = pick();
      await call("/api/corrections", { text: passage, labels: [{ question, start, end }] });
      status.replaceChildren(done("Saved under Corrections."));
    } catch (error) {
      status.replaceChildren(failure(error));
    }
  };
  const candidate = (span) =>
    element(
      "li",
      {},
      element("span", { title: span.text }, span.text),
      meter(span.confidence),
      button(".small.quiet", "Mark right", correct(() => span), {
        "aria-label": `Mark right: ${span.text}`,
        disabled: span.start === span.end,
      }),
    );
  const part = (title, ...content) => element("div.part", {}, element("h3", {}, title), content);
  return [
    element("div.heading", {}, element("h2", {}, reader), element("span.badge", {}, duration(milliseconds))),
    element(
      "div",
      { role: "status" },
      element("p.answer", {}, best?.text ?? "No answer"),
      best && abstains && element("p.hint", {}, "The reader doubts that the passage says."),
    ),
    part(
      "Passage, shaded by confidence",
      shown,
      element(
        "div.row",
        {},
        element("span.hint", {}, "Wrong?"),
        button(".small", "Save selection as the answer", correct(() => selectedSpan(passage, shown, passageField))),
        button(".small", "No answer", correct(() => ({ start: null, end: null }))),
      ),
      status,
    ),
    part("Best candidates", element("ol.candidates", {}, answers.map(candidate))),
    part(
      "Attention",
      attention ? heatmap(attention, passage, best) : element("p.hint", {}, "This reader shows none."),
    ),
  ];
}

function revealAnswer(card) {
  const level = (mark) => Number(mark.style.getPropertyValue("--level"));
  const [darkest] = [...card.querySelectorAll("mark")].sort((a, b) => level(b) - level(a));
  const column = card.querySelector(".heat .within");
  for (const [target, box] of [[darkest, ".passage"], [column, ".heat"]]) {
    const frame = target?.closest(box);
    frame?.scrollTo(target.offsetLeft - frame.clientWidth / 2, target.offsetTop - frame.clientHeight / 2);
  }
}

menu.append(...EXAMPLES.map(({ title }, index) => new Option(title, index)));
menu.addEventListener("change", () => {
  const { passage = "", question = "", reader } = EXAMPLES[menu.value] ?? {};
  [passageField.value, questionField.value] = [passage, question];
  for (const box of boxes()) box.checked ||= box.value === reader;
  if (passage) ask();
});
for (const field of [passageField, questionField]) field.addEventListener("input", () => (menu.value = ""));
questionField.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});
onSubmit(form, ask);
results.append(
  element("div.card", {}, empty("See what a reader saw", "Choose an example, or paste a passage and ask about it.")),
);
