// Moves the cards to the layout of the step on show. The rules stay on the server.

document.addEventListener("step", (event) => {
  const layout = /** @type {Element} */ (event.target).querySelector("[data-layout]")?.getAttribute("data-layout");
  const heaps = document.querySelectorAll(".heap");
  // Each heap is the number of its face-down cards, then all its cards from the bottom.
  layout?.split("|").forEach((heap, index) => {
    const [down, ...names] = heap.split(" ");
    names.forEach((name, place) => {
      const card = /** @type {Element} */ (document.querySelector(`[data-card="${name}"]`));
      card.classList.toggle("moved", card.parentElement !== heaps[index]);
      card.classList.toggle("down", place < Number(down));
      heaps[index].append(card);
    });
  });
});
