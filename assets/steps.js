// Steps through a game in place. Steps that the page lacks are fetched from their own address.

/** @param {HTMLElement} steps */
function enliven(steps) {
  const slider = /** @type {HTMLInputElement} */ (steps.querySelector("input"));
  const frames = /** @type {HTMLElement} */ (steps.querySelector(".frames"));
  const counter = /** @type {HTMLElement} */ (steps.querySelector("[data-current]"));
  const links = [...steps.querySelectorAll("a")].filter((link) => link.dataset.go);
  const last = Number(steps.dataset.last);

  /** @param {number} step */
  const frame = (step) => frames.querySelector(`[data-frame="${step}"]`);

  /** @param {number} step */
  function address(step) {
    const url = new URL(links[0].href);
    url.searchParams.set(steps.id, String(step));
    return url.href;
  }

  /** @param {HTMLAnchorElement} link */
  function target(link) {
    const now = slider.valueAsNumber;
    /** @type {Record<string, number>} */
    const targets = { first: 0, back: Math.max(now - 1, 0), next: Math.min(now + 1, last), last };
    return targets[link.dataset.go ?? ""];
  }

  let isFetching = false;
  async function show() {
    const step = slider.valueAsNumber;
    const shown = frame(step);
    if (shown) {
      for (const other of frames.children) other.toggleAttribute("hidden", other !== shown);
      for (const link of links) link.href = address(target(link));
      counter.textContent = String(step);
      shown.dispatchEvent(new Event("step", { bubbles: true }));
    } else if (!isFetching) {
      isFetching = true;
      const html = await fetch(address(step)).then((response) => response.text(), () => "");
      for (const found of new DOMParser().parseFromString(html, "text/html").querySelectorAll(`#${steps.id} [data-frame]`)) {
        found.setAttribute("hidden", "");
        if (!frame(Number(found.getAttribute("data-frame")))) frames.append(found);
      }
      isFetching = false;
      if (frame(step)) await show();
      else location.assign(address(step));
    }
  }

  slider.hidden = false;
  slider.addEventListener("input", show);
  for (const link of links) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      slider.valueAsNumber = target(link);
      show();
    });
  }
}

function enlivenNew() {
  for (const steps of document.querySelectorAll(".steps:has(input[hidden])")) enliven(/** @type {HTMLElement} */ (steps));
}

enlivenNew();
document.addEventListener("filled-in", enlivenNew);
