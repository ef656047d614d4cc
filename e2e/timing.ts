import type { Playground } from "./playground.ts";

/** From a click on Run to the frame after the results and the timeline are drawn. */
export async function timeRun(playground: Playground) {
  const stopButton = await playground.button("Stop").elementHandle();
  return playground.button("Run").evaluate(async (run: HTMLElement, stop: HTMLButtonElement) => {
    const start = performance.now();
    await new Promise((resolve) => {
      new MutationObserver(() => stop.disabled && resolve(undefined)).observe(stop, { attributes: true });
      run.click();
    });
    // A finding may be in a block that the timeline gets by a replay.
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (document.querySelector(".empty-state")?.textContent.includes("Replaying"));
    return performance.now() - start;
  }, stopButton);
}

/** bench/sections.mjs makes its tables from these lines. */
export const printRow = (...cells: unknown[]) => console.log(`row ${JSON.stringify(cells)}`);
