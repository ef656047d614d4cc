/** The panes shrink and grow to fit the frame. This is the height that they take when left alone, in CSS pixels. */
export function naturalHeight(): number {
  const layout = document.querySelector(".embed")!;
  // A pane that grows for the measurement forgets how far it was scrolled.
  const scrollers = [layout, ...layout.querySelectorAll(".embed-listing, .lesson-scroll, .side-content")];
  const offsets = scrollers.map(({ scrollTop }) => scrollTop);
  document.documentElement.classList.add("embed-measuring");
  const { height } = layout.getBoundingClientRect();
  document.documentElement.classList.remove("embed-measuring");
  scrollers.forEach((scroller, index) => {
    if (scroller.scrollTop !== offsets[index]) scroller.scrollTop = offsets[index];
  });
  return Math.ceil(height);
}

/** Calls back now and at each change. It uses no animation frames, which stop in a frame that is off the screen. */
export function watchHeight(changed: (height: number) => void): void {
  let last: number | undefined;
  const measure = (): void => {
    // In a closed tab or section of the host page there is no width to lay anything out in.
    if (innerWidth === 0) return;
    const height = naturalHeight();
    if (height !== last) changed((last = height));
  };
  const options = {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "hidden", "data-state"],
  };
  // A lesson replaces the whole layout of its preview.
  new MutationObserver(measure).observe(document.querySelector(".embed")!.parentElement!, options);
  addEventListener("resize", measure);
  measure();
}
