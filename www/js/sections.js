// Lays out the sections that the style sheet put off, so that the page soon has its true height.

/** If the first figure takes longer than this, it is waiting for the network and not for us. */
const LONGEST_WAIT_MS = 500;

export async function layOutSections() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // After a reload or Back, the browser needs the true heights at once to find the reader's place.
  const atLeisure = arrival?.type === "navigate";
  if (atLeisure) {
    const figure = customElements.whenDefined("belief-lab").then(() => document.querySelector("belief-lab")?.ready);
    await Promise.race([figure, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  }
  for (const section of document.querySelectorAll("section")) {
    if (atLeisure) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    section.classList.add("laid-out");
  }
}
