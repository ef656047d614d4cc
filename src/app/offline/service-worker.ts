import { Workbox } from "workbox-window";
import { create } from "zustand";

const CHECK_INTERVAL = 60 * 60 * 1000;

/** `update` is there once a new version has been fetched. It reloads the page into that version. */
export const useOffline = create<{ readonly ready: boolean; readonly update?: () => void }>(() => ({ ready: false }));

/** Keeps the whole site for use offline. A new version waits until the user asks for it. */
export async function keepOffline(): Promise<void> {
  const workbox = new Workbox(`${import.meta.env.BASE_URL}sw.js`);
  const registration = (await workbox.register())!;

  function update(): void {
    // Another tab may have let it in already.
    if (!registration.waiting) return location.reload();
    workbox.addEventListener("controlling", () => location.reload());
    workbox.messageSkipWaiting();
  }

  // Workbox's own events end after the second new version, and a page may stay open for longer.
  function look(): void {
    if (registration.waiting && navigator.serviceWorker.controller) useOffline.setState({ update });
    registration.installing?.addEventListener("statechange", look);
  }
  registration.addEventListener("updatefound", look);
  look();

  const check = (): void => void registration.update().catch(() => {});
  setInterval(check, CHECK_INTERVAL);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());

  await navigator.serviceWorker.ready;
  useOffline.setState({ ready: true });
}
