// Building elements. Strings become text nodes, so nothing here can turn text into markup.

export const byId = (id) => document.getElementById(id);

/** `element("p.hint", {title: "…"}, "text", child)`. `level` is a shade from 0 to 1. */
export function element(selector, { level, ...attributes } = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  if (level !== undefined) node.style.setProperty("--level", level.toFixed(3));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child));
  return node;
}

export const button = (selector, text, click, attributes = {}) =>
  element(`button${selector}`, { type: "button", click, ...attributes }, text);

export const busy = (text) => element("p.notice.busy", {}, text);
export const done = (text) => element("p.notice.done", {}, text);
export const failure = (error) => element("p.notice.error", { role: "alert" }, error.message);
export const empty = (title, text) => element("p.empty", {}, element("b", {}, title), text);

export const percent = (share) => (share < 0.0005 ? "<0.1%" : `${(100 * share).toFixed(1)}%`);
export const meter = (share) =>
  element("span.meter", { level: share }, element("span", {}, percent(share)));

/** Offer `[value, text]` pairs, keeping the choice if it is still among them. */
export function offer(select, options, preferred = select.value) {
  select.replaceChildren(...options.map(([value, text = value]) => new Option(text, value)));
  if (options.some(([value]) => value === preferred)) select.value = preferred;
}

export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}
