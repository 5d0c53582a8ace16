// What forms gain from a script. Each of them works without it.

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post") return;
  // A double click would spend two attempts.
  if (form.ariaBusy || (form.dataset.confirm && !confirm(form.dataset.confirm))) {
    event.preventDefault();
    return;
  }
  form.ariaBusy = "true";
  // A form that answers with a download never leaves the page.
  setTimeout(() => (form.ariaBusy = null), 3000);
});

for (const zone of document.querySelectorAll("label.drop")) {
  const input = /** @type {HTMLInputElement} */ (zone.querySelector("input"));
  zone.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    const files = /** @type {DragEvent} */ (event).dataTransfer?.files;
    if (files?.length) input.files = files;
    input.form?.querySelector("button")?.focus();
  });
}
