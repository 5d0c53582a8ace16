// Marking by keyboard, and choosing a line to comment on with the pointer.

const help = /** @type {HTMLElement} */ (document.getElementById("keys"));
const lettersOn = /** @type {HTMLInputElement} */ (help.querySelector("input"));
help.hidden = false;
lettersOn.checked = localStorage.getItem("letter-keys") !== "off";
lettersOn.addEventListener("change", () => localStorage.setItem("letter-keys", lettersOn.checked ? "on" : "off"));

document.addEventListener("keydown", (event) => {
  const field = /** @type {HTMLElement} */ (event.target).closest("input, textarea, select");
  if (field instanceof HTMLElement) {
    const form = field.closest("form");
    if (event.key === "Escape") field.blur();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      form?.requestSubmit(form.querySelector("button"));
    }
    return;
  }
  if (!lettersOn.checked || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (target) event.preventDefault();
  if (target instanceof HTMLAnchorElement) target.click();
  if (target instanceof HTMLInputElement) {
    target.focus();
    target.select();
  }
});

const line = document.getElementById("comment-line");
if (line instanceof HTMLInputElement) {
  const showLine = () => {
    document.querySelector(".picked")?.classList.remove("picked");
    const row = document.getElementById(`L${line.value}`);
    row?.classList.add("picked");
    row?.scrollIntoView({ block: "nearest" });
  };
  line.addEventListener("input", showLine);
  document.getElementById("work")?.addEventListener("click", (event) => {
    const row = /** @type {HTMLElement} */ (event.target).closest("[data-line]");
    // Selecting text ends with a click too.
    if (!(row instanceof HTMLElement) || !getSelection()?.isCollapsed) return;
    event.preventDefault();
    line.value = row.dataset.line ?? "";
    showLine();
    document.getElementById("comment-text")?.focus();
  });
}
