import { IconButton } from "@dicelog/ui";
import type { JSX } from "preact";
import { notice } from "../notices.js";
import { saveUnsaved } from "../store/browser-store.js";
import { exportGames } from "../store/export.js";
import { keptGameOf, unsaved } from "../store/games.js";
import { isPersistent } from "../store/persistence.js";
import { Button } from "./button.js";

/** What must be seen on any screen. */
export function Alerts(): JSX.Element {
  const games = unsaved.value.toReversed();
  function dismiss(): void {
    notice.value = undefined;
  }
  return (
    <div class="alerts" role="alert">
      {games[0] && (
        <div class="alert cluster">
          <p>
            <strong>Not saved:</strong> {games[0].reason}. You can play on, but download the log before you
            close this page.
          </p>
          <Button label="Download the log" onPress={() => exportGames(games.map(keptGameOf))} />
          <Button label="Try again" onPress={saveUnsaved} />
        </div>
      )}
      {notice.value && (
        <div class="alert cluster">
          <p>{notice.value}</p>
          <IconButton icon="close" label="Dismiss" onPress={dismiss} />
        </div>
      )}
    </div>
  );
}

export function PersistenceNote(): JSX.Element | null {
  return isPersistent.value === false ? (
    <p class="aside">
      This browser has not granted persistent storage, so it may clear your games when space is short or after
      long disuse. Export them now and then. Adding dicelog to your home screen often helps, but export first:
      on an iPhone it starts there with no games, until you import them.
    </p>
  ) : null;
}
