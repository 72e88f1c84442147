import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { hasSound, isCoached } from "../store/preferences.js";

function Switch({
  label,
  about,
  isOn,
}: {
  readonly label: string;
  readonly about: string;
  readonly isOn: Signal<boolean>;
}): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={isOn.value}
        onChange={({ currentTarget }) => {
          isOn.value = currentTarget.checked;
        }}
      />
      <span>
        {label} <small>{about}</small>
      </span>
    </label>
  );
}

export function CoachSwitch(): JSX.Element {
  return <Switch label="Coach" about="says what each move cost, and why" isOn={isCoached} />;
}

export function SoundSwitch(): JSX.Element {
  return <Switch label="Sound" about="and vibration" isOn={hasSound} />;
}
