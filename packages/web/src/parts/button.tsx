import { Icon, type IconName } from "@dicelog/ui";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

interface ButtonProps {
  readonly label: string;
  readonly look?: "button" | "button main" | "button danger" | "button small" | "link";
  readonly icon?: IconName;
  /** Without a handler the button is disabled, but keeps the focus. */
  readonly onPress: (() => unknown) | undefined;
}

export function Button({ label, look = "button", icon, onPress }: ButtonProps): JSX.Element {
  // A press that starts slow work is not taken again meanwhile.
  const isWorking = useRef(false);
  async function press(): Promise<void> {
    if (isWorking.current) return;
    isWorking.current = true;
    try {
      await onPress?.();
    } finally {
      isWorking.current = false;
    }
  }
  return (
    <button type="button" class={look} aria-disabled={!onPress} onClick={press}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}
