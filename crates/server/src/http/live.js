// @ts-check
// The server draws the table; this only fetches it again when the board changes.

const standings = /** @type {HTMLElement} */ (document.getElementById("standings"));

/** @returns {Promise<void>} */
async function redraw() {
  const response = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("standings");
  if (!fresh || fresh.textContent === standings.textContent) return;
  for (const row of fresh.querySelectorAll("tbody tr")) row.classList.toggle("new", !document.getElementById(row.id));
  standings.replaceChildren(...fresh.childNodes);
}

/** @returns {void} */
function listen() {
  const events = new EventSource(standings.dataset.events ?? "");
  events.onmessage = redraw;
  // A browser reconnects after a dropped connection, but gives up after an error status.
  events.onerror = () => events.readyState === EventSource.CLOSED && setTimeout(listen, 5000);
}

listen();
