// While a dialog is open, the history has an entry for it, so that Back closes it and does not leave the screen.

const DIALOG = "dialog";

const closers = new Set<() => void>();
let isGoingBack = false;

/** One dialog may give way to another, so this waits until the page has been drawn. */
function matchHistory(): void {
  queueMicrotask(() => {
    const hasEntry = history.state === DIALOG;
    if (isGoingBack || hasEntry === closers.size > 0) return;
    isGoingBack = hasEntry;
    if (hasEntry) history.back();
    else history.pushState(DIALOG, "");
  });
}

addEventListener("popstate", () => {
  const wasOwn = isGoingBack;
  isGoingBack = false;
  if (wasOwn || closers.size === 0) matchHistory();
  else for (const close of closers) close();
});

// A reload closes a dialog, but leaves its entry.
matchHistory();

/** Gives the function to call once the dialog has gone. */
export function closeOnBack(close: () => void): () => void {
  closers.add(close);
  matchHistory();
  return () => {
    closers.delete(close);
    matchHistory();
  };
}
