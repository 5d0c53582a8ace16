// The boxes for files: drops add up, and files outlive a refusal, an ended login or a cut network.

const DAY_MS = 24 * 60 * 60 * 1000;
const words = /** @type {HTMLElement} */ (document.getElementById("words")).dataset;

/**
 * No page can fill in a file field, so the browser's database carries files to the next page.
 * @param {(store: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<any>}
 */
function inStore(use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("pagella");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      const request = use(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
    };
  });
}

/**
 * @param {Element} zone
 * @returns {(files: File[]) => void} The way to add files to it.
 */
function enliven(zone) {
  const input = /** @type {HTMLInputElement} */ (zone.querySelector("input"));
  const list = Object.assign(document.createElement("ul"), { className: "list chosen", hidden: true });
  zone.after(list);
  /** @type {File[]} */
  let chosen = [];

  /** @param {File[]} files */
  function choose(files) {
    const transfer = new DataTransfer();
    for (const file of files) transfer.items.add(file);
    chosen = files;
    input.files = transfer.files;
    list.hidden = !files.length;
    list.replaceChildren(...files.map(row));
  }

  /** @param {File} file */
  function row(file) {
    const item = document.createElement("li");
    const remove = Object.assign(document.createElement("a"), { href: "#", textContent: words.remove, ariaLabel: `${words.remove} ${file.name}` });
    remove.addEventListener("click", (event) => {
      event.preventDefault();
      choose(chosen.filter((other) => other !== file));
      input.focus();
    });
    item.append(Object.assign(document.createElement("span"), { className: "grow typed", textContent: file.name }), remove);
    return item;
  }

  /** A file takes the place of one with its name. @param {File[]} files */
  function add(files) {
    const earlier = input.multiple ? chosen.filter((old) => files.every((file) => file.name !== old.name)) : [];
    choose([...earlier, ...files]);
  }

  // Cancelling the browser's dialog empties the field, which must not lose the files chosen before.
  input.addEventListener("change", () => (input.files?.length ? add([...input.files]) : choose(chosen)));
  zone.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    const files = /** @type {DragEvent} */ (event).dataTransfer?.files;
    if (!files?.length) return;
    input.files = files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
    input.form?.querySelector("button")?.focus();
  });
  return add;
}

const zones = new Map([...document.querySelectorAll("label.drop")].map((zone) => [zone, enliven(zone)]));

document.addEventListener("leaving", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const preparations = /** @type {CustomEvent<Promise<unknown>[]>} */ (event).detail;
  if (form.matches("[action='/logout']")) preparations.push(inStore((store) => store.clear()));
  const files = [...new FormData(form).values()].filter((value) => value instanceof File && value.name);
  if (!files.length) return;
  // The key is the time, so that what a closed tab left behind can be found and dropped.
  const key = Number(sessionStorage.getItem("files") ?? Date.now());
  sessionStorage.setItem("files", String(key));
  preparations.push(
    inStore((store) => {
      store.delete(IDBKeyRange.upperBound(Date.now() - DAY_MS));
      return store.put({ action: form.action, files }, key);
    }),
  );
});

// Files wait until their form is answered. If no answer came, they wait until it is opened again.
const key = Number(sessionStorage.getItem("files"));
if (key) {
  const isRedirected = performance.getEntriesByType("navigation").some((entry) => "redirectCount" in entry && entry.redirectCount);
  const isAnswered = isRedirected || document.querySelector("[data-saved], #refusal") !== null;
  const isAskedFor = document.querySelector("[data-keeps-files]") !== null;
  /** @type {{action: string, files: File[]} | undefined} */
  const kept = isAskedFor || !isAnswered ? await inStore((store) => store.get(key)) : undefined;
  const waiting = [...zones].filter(([zone]) => zone.closest("form")?.action === kept?.action);
  for (const [zone, add] of waiting) {
    add(kept?.files ?? []);
    zone.nextElementSibling?.after(Object.assign(document.createElement("small"), { textContent: words.kept }));
  }
  if (!kept || (waiting.length && !isAskedFor)) {
    sessionStorage.removeItem("files");
    await inStore((store) => store.delete(key));
  }
}
