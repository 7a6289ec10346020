// The Chat view: a running bot, beside its slots.
import { call } from "./api.js";
import { busy, button, byId, element, empty, failure, onSubmit } from "./dom.js";

const [form, field, log, status, panel] = ["form", "message", "log", "status", "slots"].map((name) =>
  byId(`chat-${name}`),
);
let conversation, waiting;

export function show({ bot_url }) {
  byId("chat-url").textContent = bot_url;
}

function restart() {
  conversation = crypto.getRandomValues(new Uint32Array(3)).join("-");
  waiting = false;
  log.replaceChildren(empty("Say hello", "Your messages go to the bot's REST channel."));
  panel.replaceChildren(element("p.hint", {}, "They appear after the first message."));
  status.replaceChildren();
}

async function send(message, said = message) {
  if (waiting) return;
  const [mine, typed] = [conversation, field.value === message];
  const bubble = element("p.bubble.user", {}, said);
  waiting = true;
  log.querySelector(".empty")?.remove();
  add(bubble);
  if (typed) field.value = "";
  field.focus();
  status.replaceChildren(busy("Waiting for the bot…"));
  const turn = await call("/api/chat", { conversation, message }).catch((error) => error);
  if (mine !== conversation) return;
  waiting = false;
  if (turn instanceof Error) {
    bubble.remove();
    if (typed) field.value ||= message;
    return status.replaceChildren(failure(turn));
  }
  for (const old of log.querySelectorAll("button")) old.disabled = true;
  status.replaceChildren();
  add(...turn.replies.flatMap(reply));
  if (!turn.replies.length) add(element("p.hint", {}, "The bot said nothing."));
  showSlots(turn);
}

function add(...nodes) {
  log.append(...nodes);
  log.scrollTop = log.scrollHeight;
}

function reply({ text, buttons = [], recipient_id, ...rest }) {
  // An image or other attachment is shown as text: the page loads nothing from outside.
  const texts = [text, Object.keys(rest).length && JSON.stringify(rest)].filter(Boolean);
  const choices = buttons.map(({ title, payload }) =>
    button("", String(title), () => send(String(payload ?? title), String(title))),
  );
  const bubbles = texts.map((each) => element("p.bubble", {}, each));
  return choices.length ? [...bubbles, element("div.row", {}, choices)] : bubbles;
}

function showSlots({ slots, form }) {
  if (!slots) {
    const advice = "The bot does not show its slots. Run it with --enable-api, and put its --auth-token in RASA_AUTH_TOKEN.";
    return panel.replaceChildren(element("p.notice", {}, advice));
  }
  const { requested_slot: requested, ...values } = slots;
  const shown = (name, value) => {
    if (value !== null) return typeof value === "string" ? value : JSON.stringify(value);
    return name === requested ? element("span.badge.confirm", {}, "Asked for") : element("small", {}, "empty");
  };
  const line = ([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, shown(name, value)));
  panel.replaceChildren(element("dl.values", {}, [["active form", form ?? null], ...Object.entries(values)].map(line)));
}

onSubmit(form, () => send(field.value));
byId("chat-restart").addEventListener("click", restart);
restart();
