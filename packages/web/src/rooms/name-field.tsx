import { type Problem, problemIn } from "@dicelog/engine/basics";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Trouble } from "../parts/awaited.js";

interface NameFieldProps {
  readonly label: string;
  readonly initial: string;
  readonly action: string;
  readonly onName: (name: string) => Promise<unknown>;
}

export function NameField({ label, initial, action, onName }: NameFieldProps): JSX.Element {
  const id = useId();
  const [name, setName] = useState(initial);
  const [outcome, setOutcome] = useState<Problem | "sending">();
  async function send(event: Event): Promise<void> {
    event.preventDefault();
    setOutcome("sending");
    setOutcome(await onName(name.trim()).then(() => undefined, problemIn));
  }
  return (
    <form class="stack" onSubmit={send}>
      <label for={id}>
        <strong>{label}</strong>
      </label>
      <div class="row copy">
        <input
          id={id}
          required
          autocomplete="nickname"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="submit" class="button main" aria-busy={outcome === "sending"}>
          {action}
        </button>
      </div>
      {typeof outcome === "object" && <Trouble problem={outcome} />}
    </form>
  );
}
