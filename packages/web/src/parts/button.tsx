import { Icon, type IconName } from "@dicelog/ui";
import type { JSX } from "preact";
import { useOneAtATime } from "./use-one-at-a-time.js";

interface ButtonProps {
  readonly label: string;
  readonly look?: "button" | "button main" | "button danger" | "button small" | "link";
  readonly icon?: IconName;
  /** Without a handler the button is disabled, but keeps the focus. */
  readonly onPress: (() => unknown) | undefined;
}

export function Button({ label, look = "button", icon, onPress }: ButtonProps): JSX.Element {
  const alone = useOneAtATime();
  return (
    <button type="button" class={look} aria-disabled={!onPress} onClick={() => alone(onPress)}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}
