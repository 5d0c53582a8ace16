// Sends a form only once, and only when it can arrive. Each form works without this.

/** A slow server is no reason to hold a form back, least of all at a deadline. */
const PATIENCE_MS = 2000;
const words = /** @type {HTMLElement} */ (document.getElementById("words")).dataset;

/**
 * Why a form would not arrive. The browser's own error page would take the typed work away.
 * @param {HTMLFormElement} form
 */
async function obstacle(form) {
  const files = [...new FormData(form).values()].filter((value) => value instanceof File);
  const reads = await Promise.allSettled(files.map((file) => file.slice(0, 1).arrayBuffer()));
  if (reads.some((read) => read.status === "rejected")) return words.unreadable;
  const isReachable = await fetch("/healthz", { signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    (response) => response.status < 500,
    (error) => error.name === "TimeoutError",
  );
  return isReachable ? undefined : words.offline;
}

/** @type {HTMLFormElement | null} */
let checked = null;

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post" || form === checked) return;
  event.preventDefault();
  // A double click would spend two attempts.
  if (form.ariaBusy || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
  form.ariaBusy = "true";
  form.querySelector(".unsent")?.remove();

  const reason = await obstacle(form);
  if (reason) {
    const alert = Object.assign(document.createElement("p"), { className: "alert bad unsent", role: "alert", textContent: reason });
    form.append(alert);
    alert.scrollIntoView({ block: "nearest" });
    form.ariaBusy = null;
    return;
  }
  // Other scripts add what must be done before the page is left.
  /** @type {Promise<unknown>[]} */
  const preparations = [];
  form.dispatchEvent(new CustomEvent("leaving", { bubbles: true, detail: preparations }));
  await Promise.allSettled(preparations);
  checked = form;
  form.requestSubmit(event.submitter);
  checked = null;
  // A form that answers with a download never leaves the page.
  setTimeout(() => (form.ariaBusy = null), 3000);
});
