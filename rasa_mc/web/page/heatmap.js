// Attention as a table of shaded cells.
import { element, percent } from "./dom.js";
import { slicer } from "./spans.js";

export function heatmap({ rows, columns, weights }, passage, best) {
  const slice = slicer(passage);
  const asking = rows.map((text) => ({ text }));
  const read = columns.map(([start, end]) => ({
    text: slice(start, end),
    within: best && start < best.end && best.start < end,
  }));
  const most = weights.flat().reduce((a, b) => Math.max(a, b), 1e-9);
  const cell = (row, column) =>
    element("td", {
      level: (weights[row][column] / most) ** 0.8,
      title: `${rows[row]} → ${read[column].text}: ${percent(weights[row][column])}`,
    });
  // Sentences are too long to stand on end, so they go down the side.
  const sentences = read.some(({ text }) => text.includes(" "));
  const [down, across] = sentences ? [read, asking] : [asking, read];
  const heading = (scope, { text, within }) =>
    element(within ? "th.within" : "th", { scope, title: text }, element("span", {}, text));
  const line = (label, i) =>
    element("tr", {}, heading("row", label), across.map((_, j) => (sentences ? cell(j, i) : cell(i, j))));
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, element("td"), across.map((label) => heading("col", label)))),
    element("tbody", {}, down.map(line)),
  );
  const attributes = { tabindex: 0, role: "region", "aria-label": "Attention heat map" };
  return element(sentences ? "div.heat.sentences" : "div.heat", attributes, table);
}
