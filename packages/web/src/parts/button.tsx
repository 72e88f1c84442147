import { Icon, type IconName } from "@dicelog/ui";
import type { JSX } from "preact";

interface ButtonProps {
  readonly label: string;
  readonly look?: "button" | "button main" | "button danger" | "button small" | "link";
  readonly icon?: IconName;
  /** Without this it is disabled, but keeps the focus. */
  readonly onPress: (() => unknown) | undefined;
}

export function Button({ label, look = "button", icon, onPress }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={look} aria-disabled={!onPress} onClick={onPress}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}
