// The Corrections view: what has been put right, its exports, and fine-tuning.
import { call } from "./api.js";
import { busy, button, byId, done, element, empty, failure } from "./dom.js";
import { shaded } from "./spans.js";

const [count, tools, tuneButton, status, list] = ["count", "tools", "tune", "status", "list"].map((name) =>
  byId(`corrections-${name}`),
);
const PAGE = 100;
let most = PAGE;

export async function show() {
  const { corrections } = await call("/api/corrections");
  count.textContent = corrections.length ? `Corrections (${corrections.length})` : "Corrections";
  tools.hidden = !corrections.length;
  list.replaceChildren(...corrections.reverse().slice(0, most).map(entry));
  if (corrections.length > most) {
    list.append(button("", "Show more", () => attempt(async () => (most += PAGE))));
  } else if (!corrections.length) {
    list.append(empty("Nothing corrected yet", "When a reader is wrong under Ask or Slots, select the right words and save them."));
  }
}

async function attempt(change) {
  try {
    await change();
    await show();
  } catch (error) {
    status.replaceChildren(failure(error));
  }
}

function entry(correction) {
  const { id, text, labels, requested, intent } = correction;
  const spans = labels.filter(({ end }) => end).map((label) => ({ ...label, name: label.slot ?? "" }));
  const absent = labels.filter(({ end }) => !end).map(({ slot, question }) => slot ?? question);
  const facts = labels[0].slot
    ? [`Intent: ${intent}`, requested && `Requested: ${requested}`, absent.length && `No answer: ${absent.join(", ")}`]
    : [labels.map(({ question }) => question).join(" "), absent.length && "No answer", "Not in the Rasa NLU export"];
  const restore = async () => {
    const given = labels.map(({ entity, ...label }) => label);
    await call("/api/corrections", { text, labels: given, requested, intent });
    status.replaceChildren();
  };
  const remove = async () => {
    await call(`/api/corrections/${id}`, undefined, "DELETE");
    const undo = button(".small", "Undo", () => attempt(restore));
    status.replaceChildren(element("p.notice", {}, "Deleted. ", undo));
    undo.focus();
  };
  return element(
    "div.correction",
    {},
    element("p.passage", {}, shaded(text, spans)),
    button(".quiet", "Delete", () => attempt(remove), { "aria-label": `Delete correction ${id}` }),
    element("p.hint", {}, facts.filter(Boolean).join(" · ")),
  );
}

tuneButton.addEventListener("click", async () => {
  tuneButton.disabled = true;
  status.replaceChildren(busy("Fine-tuning. You can use the other views meanwhile."));
  await attempt(async () => {
    const { reader, folder } = await call("/api/tune", {});
    const advice = `Choose the reader “${reader}” under Ask or Slots to try it. To use it in the bot, set reader: ${folder} on the extractor.`;
    status.replaceChildren(done(`Done. ${advice}`));
    dispatchEvent(new Event("hashchange")); // the open view learns of the new reader
  });
  tuneButton.disabled = false;
});
