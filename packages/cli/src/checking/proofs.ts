import { counted, groupDigits, printable } from "@dicelog/engine/basics";
import { dashed, type Game, type Line, nearestSeats } from "@dicelog/engine/game";
import type { Proof } from "@dicelog/laws";
import { prose } from "@dicelog/runner";
import { optionsFor } from "../game-flags.js";
import { show, showJson } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { saved, verdictLines } from "./verdicts.js";

/** About one screen. */
const MOST_NAMED = 20;

function unusedLines(title: string, items: readonly string[] = []): readonly Line[] {
  if (items.length === 0) return [];
  const more = items.length > MOST_NAMED ? [`and ${items.length - MOST_NAMED} more, which --json lists`] : [];
  return [
    { text: `  ${title}` },
    ...[...items.slice(0, MOST_NAMED), ...more].map((item) => ({ text: printable(`    ${item}`) })),
  ];
}

function closingLines({
  proved,
  laws,
  states,
  steps,
  depth,
  takesWins,
  byKey,
  invariants,
  unusedTransitions,
  unusedMoves,
}: Proof): readonly Line[] {
  const size = `${groupDigits(states)} positions and ${groupDigits(steps)} steps`;
  if (laws.length === 0)
    return [
      {
        ...prose(
          `No proof: the game is past the budget. Nothing was wrong in ${size}, which hold every game of up to ${counted(depth, "input")}. Fewer --players, smaller options or a key may help.`,
          "  ",
        ),
        tone: "bad",
      },
    ];
  const scope = [
    `Proved, over all ${size}.`,
    takesWins && "A turn has no bound, so play was not followed on from passing over a win.",
    byKey && "Of the contexts that the key merges, one was searched.",
    invariants.length > 0 &&
      "The invariants held after every step, with one way to its position as the game so far. One that depends on the way taken is not proved for the other ways.",
  ];
  return [
    ...unusedLines("Transitions that are never taken:", unusedTransitions),
    ...unusedLines("Moves that are listed and never legal:", unusedMoves),
    ...(proved ? [{ ...prose(scope.filter(Boolean).join(" "), "  "), tone: "good" } as const] : []),
  ];
}

interface ProofFlags {
  readonly players?: number;
  readonly out: string;
  readonly json?: boolean;
}

export async function proveGames(games: readonly Game[], { players, out, json }: ProofFlags): Promise<void> {
  const { prove } = await import("@dicelog/laws");
  const proofs = [];
  for (const game of games) {
    const setup = { seats: players ?? nearestSeats(game), options: optionsFor(game) };
    const proof = await withProgress(`Proving ${game.name}`, (onProgress) =>
      prove(game, setup, { onProgress }),
    );
    const laws = proof.laws.map((verdict) => saved(game.name, verdict, out));
    proofs.push({ ...proof, laws });
    const flags = Object.entries(setup.options)
      .map(([name, value]) => ` --${dashed(name)} ${value}`)
      .join("");
    if (!json)
      await show([
        { text: `${game.name} --players ${setup.seats}${flags}`, tone: "heading" },
        ...laws.flatMap(verdictLines),
        ...closingLines(proof),
      ]);
  }
  const ok = proofs.every(({ proved }) => proved);
  if (!ok) process.exitCode = proofs.some(({ laws }) => laws.some(({ held }) => !held)) ? 1 : 2;
  if (json) await showJson({ ok, games: proofs });
}
