import { effect, signal } from "@preact/signals";
import { route } from "./route.js";
import { unsaved } from "./store/games.js";

const gamesPath = document.querySelector<HTMLMetaElement>("meta[name=dicelog-games]")?.content;

const SEEK_RULES_MS = 10_000;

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
  /** A newer version may have taken over before this page was listening, or be published while it waits. */
  async function seekRules(): Promise<void> {
    await check();
    const page = await fetch("index.html").then(
      (response) => response.text(),
      () => "",
    );
    const meta = new DOMParser().parseFromString(page, "text/html").querySelector("meta[name=dicelog-games]");
    if (meta && meta.getAttribute("content") !== gamesPath) isOutdated.value = true;
  }
  void check();
  effect(() => {
    if (!lacksRules.value) return undefined;
    void check();
    const timer = setInterval(() => document.hidden || seekRules(), SEEK_RULES_MS);
    return () => clearInterval(timer);
  });
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || void check());
}
