import { effect, signal } from "@preact/signals";
import { route } from "./route.js";
import { unsaved } from "./store/games.js";

/** Installs the app for offline use. A new version takes over at once, and this page follows when it is next at home. */
export function keepUpToDate(): void {
  // There is none over plain HTTP, nor in some private windows.
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  const isOutdated = signal(false);
  let wasControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    isOutdated.value = wasControlled;
    wasControlled = true;
  });
  effect(() => {
    if (isOutdated.value && route.value === "" && unsaved.value.length === 0) location.reload();
  });

  async function check(): Promise<void> {
    try {
      await (await serviceWorker.register("service-worker.js", { updateViaCache: "none" })).update();
    } catch {
      // It is offline, and this version goes on.
    }
  }
  void check();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || void check());
}
