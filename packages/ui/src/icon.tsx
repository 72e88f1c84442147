import type { JSX } from "preact";

const PATHS = {
  first: "M6 5v14M18 6l-8 6 8 6z",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 6l8 6-8 6z",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  close: "M6 6l12 12M18 6L6 18",
  add: "M12 5v14M5 12h14",
  more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  hint: "M10 21h4M9 17v-1.5a6.5 6.5 0 116 0V17z",
  die: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  target: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 8a4 4 0 100 8 4 4 0 000-8z",
  trend: "M4 17l5-5 4 3 7-8M15 7h5v5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** Without a handler the button is disabled, but keeps the focus. */
  readonly onPress: (() => void) | undefined;
}

export function IconButton({ icon, label, onPress }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={!onPress}
      onClick={onPress}
    >
      <Icon name={icon} />
    </button>
  );
}
