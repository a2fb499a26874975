// Lays out the sections that the style sheet put off, so that the page soon has its true height.

export async function layOutSections() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // After a reload or Back, the browser needs the true heights at once to find the reader's place.
  const atLeisure = arrival?.type === "navigate";
  if (atLeisure) {
    await customElements.whenDefined("belief-lab");
    await document.querySelector("belief-lab")?.ready;
  }
  for (const section of document.querySelectorAll("section")) {
    if (atLeisure) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    section.classList.add("laid-out");
  }
}
