import { useLayoutEffect, useRef } from "preact/hooks";

/** By each key's name in lower case, so that Caps Lock makes no difference. */
type Keys = Readonly<Record<string, (() => void) | undefined>>;

/** A key goes by what it types, or where that is no Latin letter or digit, by its place on the keyboard. */
function nameOf({ key, code }: KeyboardEvent): string {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  return ((/^[a-z\d]$/i.test(key) ? key : (digit ?? letter)) ?? key).toLowerCase();
}

/** Shortcuts for the whole page, except while someone types or a dialog is open. */
export function useKeys(keys: Keys): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const act = latest.current[nameOf(event)];
      const isTyping =
        event.target instanceof Element && event.target.matches("select, textarea, input:not([type=range])");
      if (!act || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      // A key that is held may step through a game, but must not spend roll after roll.
      if (!event.repeat || event.key.startsWith("Arrow")) act();
    }
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, []);
}
