// Keeps the Othello board and the typed moves in step, without leaving the page. The server plays.

/** @param {HTMLElement} builder */
function enliven(builder) {
  const form = /** @type {HTMLFormElement} */ (builder.closest("form"));
  const moves = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
  const squares = [...builder.querySelectorAll("button")].slice(0, 64);
  // One request at a time, so that quick clicks keep their order.
  let queue = Promise.resolve();

  /** The address holds the game, so that Back and a reload find it as it was left. */
  const address = () => `${form.action}?${new URLSearchParams({ program: form.program.value, input: moves.value })}`;
  const remember = () => history.replaceState(null, "", address());
  form.addEventListener("change", remember);
  // The browser would put back moves that the board does not show.
  form.autocomplete = "off";

  /** @param {string} move A square, `undo` or `clear`; nothing for what was typed. */
  async function play(move) {
    const query = new URLSearchParams({ input: moves.value, move });
    const response = await fetch(`${form.action}?${query}`).catch(() => null);
    if (!response) return builder.querySelector("[role=status]")?.replaceChildren(document.getElementById("words")?.dataset.offline ?? "");
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!page.getElementById("builder")) return location.replace(address());
    if (move) moves.value = page.querySelector("textarea")?.value ?? "";
    remember();
    page.querySelectorAll(".squares button").forEach((square, index) => {
      const { className, ariaLabel, textContent } = square;
      Object.assign(squares[index], { className, ariaLabel, textContent });
    });
    builder.querySelector("[role=status]")?.replaceChildren(...(page.querySelector("#builder [role=status]")?.childNodes ?? []));
  }

  /** @param {() => unknown} action */
  const later = (action) => (queue = queue.then(action).then(() => {}, console.warn));

  form.addEventListener("submit", (event) => {
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    event.preventDefault();
    if (button.name === "move") later(() => play(button.value));
    else later(() => location.assign(`${address()}&run=1`));
  });

  let typing = 0;
  moves.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => later(() => play("")), 300);
  });

  // The board is one stop for Tab, and the arrows move inside it.
  /** @type {Record<string, number>} */
  const strides = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 };
  squares.forEach((square, index) => {
    square.tabIndex = index === 19 ? 0 : -1;
    square.addEventListener("focus", () => squares.forEach((other) => (other.tabIndex = other === square ? 0 : -1)));
    square.addEventListener("keydown", (event) => {
      if (!(event.key in strides)) return;
      event.preventDefault();
      squares[index + strides[event.key]]?.focus();
    });
  });
}

const builder = document.getElementById("builder");
if (builder) enliven(builder);
