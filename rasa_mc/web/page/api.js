// Calls to the server. A failure is an Error whose message is fit to show.

export async function call(path, body, method = body ? "POST" : "GET") {
  let response;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(path, { method, headers, body: JSON.stringify(body) });
  } catch {
    throw new Error("The inspector does not answer. Is rasa-mc serve still running?");
  }
  const content = await response.json();
  if (!response.ok) throw new Error(content.error);
  const timing = response.headers.get("Server-Timing");
  return timing ? { ...content, milliseconds: Number(timing.split("=")[1]) } : content;
}

export const duration = (milliseconds) =>
  milliseconds < 1000
    ? `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
