import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../parts/button.js";
import { sound } from "../table/sounds.js";

/** A browser has notifications only over HTTPS, and an iPhone only in the installed app. */
function permission(): NotificationPermission {
  return "Notification" in window && "serviceWorker" in navigator ? Notification.permission : "denied";
}

async function notifyOfTurn(title: string): Promise<void> {
  const worker = await navigator.serviceWorker.getRegistration();
  await worker?.showNotification("Your turn", {
    body: title,
    tag: location.hash,
    icon: "icon-192.png",
    data: location.href,
  });
}

/** `turn` is the number of a turn that awaits this device, or nothing. The sound waits until the table `isShown` to be there. */
export function useTurnAlert(turn: number | undefined, isShown: boolean, title: string): void {
  const [told, setTold] = useState<number>();
  useLayoutEffect(() => {
    if (turn === undefined || turn === told || !(isShown || document.hidden)) return;
    setTold(turn);
    sound("turn");
    if (document.hidden && permission() === "granted") notifyOfTurn(title).catch(() => {});
  }, [turn, isShown]);
}

export function NotificationOffer(): JSX.Element | null {
  const [now, setNow] = useState(permission);
  return now === "default" ? (
    <Button
      label="Notify me when it is my turn"
      onPress={() => Notification.requestPermission().then(setNow)}
    />
  ) : null;
}
