// Which view is open, and in which colours.
import { call } from "./api.js";
import * as ask from "./ask.js";
import * as chat from "./chat.js";
import * as corrections from "./corrections.js";
import { byId, failure } from "./dom.js";
import * as slots from "./slots.js";

const VIEWS = { "#ask": ask, "#slots": slots, "#chat": chat, "#corrections": corrections };

async function open() {
  const current = location.hash in VIEWS ? location.hash : "#ask";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === current ? "page" : null;
    document.querySelector(`${link.hash}-view`).hidden = link.hash !== current;
  }
  try {
    await VIEWS[current].show(await call("/api/setup"));
    byId("failure").replaceChildren();
  } catch (error) {
    byId("failure").replaceChildren(failure(error));
  }
}

const system = matchMedia("(prefers-color-scheme: dark)");
const otherTheme = () => ((localStorage.theme ?? (system.matches ? "dark" : "light")) === "dark" ? "light" : "dark");

function paint() {
  document.documentElement.dataset.theme = localStorage.theme ?? "";
  byId("theme").textContent = otherTheme() === "dark" ? "Dark theme" : "Light theme";
}

byId("theme").addEventListener("click", () => {
  localStorage.theme = otherTheme();
  paint();
});
system.addEventListener("change", paint);
addEventListener("hashchange", open);
paint();
open();
