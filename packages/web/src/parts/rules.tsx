import { capitalised } from "@dicelog/engine/basics";
import { type Game, type Options, rulesOf } from "@dicelog/engine/game";
import { readable } from "@dicelog/ui";
import type { JSX } from "preact";

export function Rules({
  game,
  options,
}: {
  readonly game: Game;
  readonly options: Options;
}): JSX.Element | null {
  const [rules, terms] = [rulesOf(game, options), Object.entries(game.glossary)];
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
