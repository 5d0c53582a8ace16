// Brings both sides of a passage into view. Without it, a link moves one side.

function align() {
  const number = /^#[ab](\d+)$/.exec(location.hash)?.[1] ?? "1";
  for (const side of ["a", "b"]) {
    const start = document.getElementById(side + number);
    const listing = start?.closest(".listing");
    if (!start || !listing) continue;
    listing.scrollTop += start.getBoundingClientRect().top - listing.getBoundingClientRect().top - 48;
  }
}

addEventListener("hashchange", align);
align();
