// Keeps what is typed in this tab until the server has saved it: through Back, a reload, a look at
// another page, an ended login or a cut network.
//
// A draft also keeps what its field showed at the time. So if a colleague has saved since, sending
// the draft shows the conflict.

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */
/** @typedef {Record<string, {value: string, was?: string}>} Draft */

const words = /** @type {HTMLElement} */ (document.getElementById("words")).dataset;
const { user, saved } = document.body.dataset;

/** @param {Field} field @returns {field is HTMLInputElement} */
const isBox = (field) => field.type === "checkbox" || field.type === "radio";

/** @param {Field} field */
const idOf = (field) => (isBox(field) ? `${field.name}=${field.value}` : field.name);

/** @param {Field} field */
const valueOf = (field) => (isBox(field) ? String(field.checked) : field.value);

/** @param {Field} field */
const wasOf = (field) => /** @type {HTMLInputElement | null | undefined} */ (field.form?.elements.namedItem(`was-${field.name}`));

/** What the server put in a field. @param {Field} field */
function defaultOf(field) {
  if (field instanceof HTMLSelectElement) return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value;
  return field instanceof HTMLInputElement && isBox(field) ? String(field.defaultChecked) : field.defaultValue;
}

/** @param {Field} field */
const isChanged = (field) => valueOf(field) !== (wasOf(field)?.value ?? defaultOf(field));

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => /** @type {Field[]} */ ([...form.querySelectorAll("input:not([type=hidden], [type=file]), textarea, select")]);

/** Hidden fields say whom or what a form is about. @param {HTMLFormElement} form */
function keyOf(form) {
  const about = form.querySelectorAll("[type=hidden]:not([name^=_], [name^=was-], [name=key], [data-incidental])");
  return JSON.stringify([form.action, form.id, ...[...about].map((field) => field.getAttribute("value"))]);
}

/** @param {HTMLFormElement} form */
function keep(form) {
  /** @type {Draft} */
  const draft = {};
  for (const field of fieldsOf(form)) {
    field.classList.toggle("unsaved", isChanged(field));
    if (isChanged(field)) draft[idOf(field)] = { value: valueOf(field), was: wasOf(field)?.value };
  }
  sessionStorage.setItem(keyOf(form), JSON.stringify(draft));
}

/** @param {HTMLFormElement} form */
function restore(form) {
  /** @type {Draft} */
  const draft = JSON.parse(sessionStorage.getItem(keyOf(form)) ?? "{}");
  const lost = fieldsOf(form).filter((field) => idOf(field) in draft && draft[idOf(field)].value !== defaultOf(field));
  for (const field of lost) {
    const { value, was } = draft[idOf(field)];
    Object.assign(field, isBox(field) ? { checked: value === "true" } : { value });
    Object.assign(wasOf(field) ?? {}, { value: was });
    field.classList.add("unsaved");
  }
  if (!lost.length) return;
  const notice = Object.assign(document.createElement("p"), { className: "alert warn draft", textContent: `${words.draft} ` });
  const discard = Object.assign(document.createElement("button"), { type: "button", className: "secondary small", textContent: words.discard });
  discard.addEventListener("click", () => {
    sessionStorage.removeItem(keyOf(form));
    location.replace(new FormData(form).get("_page")?.toString() ?? location.href);
  });
  notice.append(discard);
  form.append(notice);
  form.closest("details")?.setAttribute("open", "");
}

function dropSent() {
  sessionStorage.removeItem(sessionStorage.getItem("sent") ?? "");
  sessionStorage.removeItem("sent");
}

// One person's drafts are never shown to the next at the same computer.
if (user && user !== sessionStorage.getItem("user")) {
  sessionStorage.clear();
  sessionStorage.setItem("user", user);
}
if (saved !== undefined) dropSent();
document.querySelector("a[data-discard]")?.addEventListener("click", dropSent);

const forms = [...document.forms].filter((form) => form.matches("[method=post][id]:not([data-again], :has([type=password]))"));
for (const form of user ? forms : []) {
  // The browser would put old values back by itself, beside what the fields show now.
  if (form.querySelector("[name^=was-]")) form.autocomplete = "off";
  restore(form);
  form.addEventListener("input", () => keep(form));
}

document.addEventListener("leaving", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.matches("[action='/logout']")) sessionStorage.clear();
  // A form that sends another one again stands for it.
  else if (!form.matches("[data-again]")) sessionStorage.setItem("sent", keyOf(form));
});
