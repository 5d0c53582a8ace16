// Fills a report in as its results arrive. The server answers as soon as there is news.

/** What the server last sent for each part, so that one which has not changed is left alone. */
const sent = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, part.innerHTML]));

/** @param {string} address */
async function update(address) {
  const response = await fetch(address);
  // The session has ended, or the submission is gone: the page itself will say so.
  if (response.redirected || response.status === 404) return location.reload();
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of page.querySelectorAll("[data-live]")) {
    if (sent.get(part.id) === part.innerHTML) continue;
    sent.set(part.id, part.innerHTML);
    document.getElementById(part.id)?.replaceChildren(...part.childNodes);
  }
  document.dispatchEvent(new Event("filled-in"));
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

let link;
while ((link = document.querySelector("a[data-wait]")) instanceof HTMLAnchorElement) {
  // The longer pause outlasts a restart of the server.
  await update(link.href).then(() => pause(200), () => pause(5000));
}
