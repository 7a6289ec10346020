// Spans of text. The API counts code points, where JavaScript counts an emoji as two units.
import { element } from "./dom.js";

export const slicer = (text) => {
  const points = [...text];
  return (start, end) => points.slice(start, end).join("");
};

/** The text, shaded by the summed confidence of the spans over each part of it. */
export function shaded(text, spans) {
  const slice = slicer(text);
  const edges = [0, [...text].length, ...spans.flatMap(({ start, end }) => [start, end])];
  const cuts = [...new Set(edges)].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const over = spans.filter((span) => span.start < end && end <= span.end);
    if (!over.length) return slice(cuts[index], end);
    const sum = Math.min(1, over.reduce((total, span) => total + (span.confidence ?? 1), 0));
    const name = over.filter((span) => span.end === end).map((span) => span.name).join(" ").trim();
    const attributes = { level: sum ** 0.7, "data-name": name || undefined };
    return element("mark", attributes, slice(cuts[index], end));
  });
}

/** The words selected in `passage`, which shows `text`, or else in the text area `field`. */
export function selectedSpan(text, passage, field) {
  let [start, end] = field.value === text ? [field.selectionStart, field.selectionEnd] : [0, 0];
  const selection = getSelection();
  const range = selection.rangeCount ? selection.getRangeAt(0) : null;
  if (range && !range.collapsed && passage.contains(range.startContainer)) {
    const before = new Range();
    before.setStart(passage, 0);
    before.setEnd(range.startContainer, range.startOffset);
    start = before.toString().length;
    end = start + range.toString().length;
  }
  const words = text.slice(start, end);
  if (!words.trim()) throw new Error("Select the right words first.");
  const first = [...text.slice(0, start + words.length - words.trimStart().length)].length;
  return { start: first, end: first + [...words.trim()].length };
}
