import { capitalised } from "@dicelog/engine/basics";
import type { Game } from "@dicelog/engine/game";
import { readable } from "@dicelog/ui";
import type { JSX } from "preact";

export function Rules({ game: { rules, glossary } }: { readonly game: Game }): JSX.Element | null {
  const terms = Object.entries(glossary);
  return rules.length + terms.length === 0 ? null : (
    <details class="rules">
      <summary>Rules</summary>
      <div class="stack">
        {rules.map((paragraph, place) => (
          <p key={place}>{paragraph}</p>
        ))}
        {terms.map(([term, meaning]) => (
          <p key={term}>
            <strong>{capitalised(readable(term))}.</strong> {meaning}
          </p>
        ))}
      </div>
    </details>
  );
}
