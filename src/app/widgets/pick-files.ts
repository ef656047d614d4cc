/** Opens the browser's picker where there is no button to hold one, as in a menu. Call it during a click or a key press. */
export function pickFiles(): Promise<File[]> {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  // Safari tells only a picker that is in the document of the choice.
  document.body.append(picker);
  return new Promise<File[]>((resolve) => {
    for (const type of ["change", "cancel"]) picker.addEventListener(type, () => resolve([...picker.files!]));
    picker.click();
  }).finally(() => picker.remove());
}
