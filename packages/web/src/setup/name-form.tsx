import type { Match } from "@dicelog/engine";
import { problemIn, sentence } from "@dicelog/engine/basics";
import type { JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { renamePlayers } from "../store/rename.js";

interface NameFormProps {
  readonly id: string;
  readonly match: Match;
  readonly onDone: () => void;
}

export function NameForm({ id, match, onDone }: NameFormProps): JSX.Element {
  const [objection, setObjection] = useState<string>();
  function save(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const names = new FormData(event.currentTarget).getAll("name").map(String);
    renamePlayers(id, names).then(onDone, (error) => setObjection(sentence(problemIn(error).message)));
  }
  return (
    <details class="rules">
      <summary>Correct a name</summary>
      <form class="stack" onSubmit={save}>
        {match.header.players.map(({ name }, seat) => (
          <input
            key={seat}
            name="name"
            type="text"
            defaultValue={name}
            required
            aria-label={`Name of player ${seat + 1}`}
          />
        ))}
        {objection && (
          <p class="trouble" role="alert">
            {objection}
          </p>
        )}
        <button type="submit" class="button">
          Save the names
        </button>
      </form>
    </details>
  );
}
