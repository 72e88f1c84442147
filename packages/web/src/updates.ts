import { effect, signal } from "@preact/signals";
import { route } from "./route.js";
import { unsaved } from "./store/games.js";

const gamesPath = document.querySelector<HTMLMetaElement>("meta[name=dicelog-games]")?.content;

/** Where the games of the host's plugins are, if it has any. */
export const gamesAddress = gamesPath && new URL(gamesPath, location.href).href;

/** Set once this page cannot go on without a newer version, which is then loaded on any screen. */
export const lacksRules = signal(false);

/** `served` is the path of the games that the server now has. Says whether they are this page's. */
export function hasSameRules(served: string | null): boolean {
  if (served === null || served === gamesPath) return true;
  lacksRules.value = true;
  if (!navigator.serviceWorker?.controller && unsaved.peek().length === 0) location.reload();
  return false;
}

/** Installs the app for offline use. A new version takes over at once, and this page follows when it is next at home. */
export function keepUpToDate(): void {
  // Browsers have no service worker over plain HTTP, nor in some private windows.
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  const isOutdated = signal(false);
  let wasControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    isOutdated.value = wasControlled;
    wasControlled = true;
  });
  effect(() => {
    if (isOutdated.value && (route.value === "" || lacksRules.value) && unsaved.value.length === 0)
      location.reload();
  });

  async function check(): Promise<void> {
    try {
      await (await serviceWorker.register("service-worker.js", { updateViaCache: "none" })).update();
    } catch {
      // The device is offline, so this version of the app goes on.
    }
  }
  void check();
  effect(() => void (lacksRules.value && check()));
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || void check());
}
