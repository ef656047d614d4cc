/** Every site generator switches themes in its own way, but all of them end in light text on a dark page. */
export function themeAround(element: Element): "light" | "dark" {
  // A canvas reads every notation of colour.
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
  canvas.fillStyle = getComputedStyle(element).color;
  canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? "dark" : "light";
}

export function onThemeChange(changed: () => void): void {
  const observer = new MutationObserver(changed);
  for (const element of [document.documentElement, document.body]) observer.observe(element, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed);
  // A page that fades between its themes has the old colour when its attribute changes.
  addEventListener("transitionend", ({ target, propertyName }) => {
    if (propertyName === "color" && (target === document.body || target === document.documentElement)) changed();
  });
}
