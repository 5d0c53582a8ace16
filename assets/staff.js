// What the staff's pages gain from a script. Each of them works without it.

const PAUSE_MS = 3000;

/** @param {Response} response */
async function parse(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** Keeps a part of the page up to date while grading goes on, unless someone is using it. */
async function follow() {
  const part = document.querySelector("[data-follow]");
  if (!part) return;
  if (!document.hidden && !part.contains(document.activeElement)) {
    const page = await fetch(location.href).then(parse, () => null);
    const fresh = page?.getElementById(part.id);
    if (fresh && !fresh.isEqualNode(part)) part.replaceWith(fresh);
    // A page without the part has moved on, or its session has ended.
    if (page && !fresh) return;
  }
  setTimeout(follow, PAUSE_MS);
}
setTimeout(follow, PAUSE_MS);

// A preview appears in place, so that the chosen file is still there to import.
for (const button of document.querySelectorAll("button")) {
  const form = button.form;
  const place = document.getElementById(button.dataset.preview ?? "");
  if (!form || !place) continue;
  form.addEventListener("change", () => place.replaceChildren());
  // A menu of the preview changes how the file is read.
  place.addEventListener("change", () => form.requestSubmit(button));
  form.addEventListener("submit", async (event) => {
    if (event.submitter !== button) return;
    event.preventDefault();
    event.stopPropagation();
    form.ariaBusy = "true";
    const sent = fetch(form.action, { method: "POST", body: new FormData(form, button) });
    const page = await sent.then(parse, () => null);
    form.ariaBusy = null;
    const offline = { className: "alert bad", role: "alert", textContent: document.getElementById("words")?.dataset.offline };
    const found = page ? page.querySelector(`#refusal, #${place.id} > *`) : Object.assign(document.createElement("p"), offline);
    if (!found) return location.reload();
    const menu = place.querySelector("select:focus")?.id ?? "";
    place.replaceChildren(found);
    (document.getElementById(menu) ?? place).focus();
  });
}

for (const field of document.querySelectorAll("input")) {
  if ("zone" in field.dataset) field.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
}

// On a phone the current tab may lie past the edge.
for (const tab of document.querySelectorAll(".tabs [aria-current]")) {
  const tabs = /** @type {HTMLElement} */ (tab.parentElement);
  const overhang = () => tab.getBoundingClientRect().right + 24 - tabs.getBoundingClientRect().right;
  new ResizeObserver(() => (tabs.scrollLeft += overhang())).observe(tabs);
}
