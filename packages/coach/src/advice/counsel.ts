// Advice in a game with secrets. It rests on nothing but what the mover can see.
import { legalMovesIn, seenByMover } from "@dicelog/engine";
import { formatChance, itemAt, listWords, refuse, sameValue } from "@dicelog/engine/basics";
import type { ChartState, Game, Move, Setup } from "@dicelog/engine/game";
import { mixesFor, type Solving } from "@dicelog/solver";
import { doing, gapOf, nameOf } from "../words/coach-words.js";

export interface CounselledMove {
  readonly move: string;
  /** By an equilibrium, the chance of winning after it. By the game's own odds, the chance that it comes good. */
  readonly value: number;
  /** How often the equilibrium plays it. */
  readonly mix?: number;
  readonly isBluff?: true;
}

export interface Counselling {
  readonly method: "equilibrium" | "odds";
  readonly exact: false;
  /** Best first, or the most often played. */
  readonly moves: readonly CounselledMove[];
  readonly figures: Readonly<Record<string, number>>;
  readonly words: readonly string[];
}

/** A move that is played less often than this is only what is left of the search for the equilibrium. */
const SELDOM = 0.005;

/** A move is a mistake if it is this far behind. Odds know nothing of what a move hides or tells, so they are given much room. */
const MARGIN = { equilibrium: 0.02, odds: 0.35 };

export async function counselAt(
  game: Game,
  setup: Setup,
  whole: ChartState,
  solving: Solving,
): Promise<Counselling> {
  if (whole.awaits !== "move") refuse("illegal", "there is no move to choose just now");
  const state = seenByMover(game, whole);
  const legal = legalMovesIn(game, state);
  const own = game.secrets?.counsel?.(state.context, legal);
  const mixes = await mixesFor(game, setup, solving);
  if (typeof mixes === "string" && !own) refuse("unsupported", `${game.name} has secrets, and ${mixes}`);
  const mix = typeof mixes === "string" ? undefined : mixes.at(state);
  const moves = legal.flatMap((move, place): CounselledMove[] => {
    const odds = own?.moves?.find((one) => sameValue(one.move, move));
    const about = { move: game.notation.format(move), ...(odds?.isBluff && ({ isBluff: true } as const)) };
    if (mix) return [{ ...about, value: itemAt(mix, place).worth, mix: itemAt(mix, place).share }];
    return odds ? [{ ...about, value: odds.chance }] : [];
  });
  moves.sort((a, b) => (b.mix ?? b.value) - (a.mix ?? a.value));
  const played = moves
    .filter(({ mix = 0 }) => mix >= SELDOM)
    .map(({ move, mix = 0 }) => `${nameOf(game, move)} ${formatChance(mix)} of the time`);
  const mixing = mix ? [`Best play here is ${listWords(played)}.`] : [];
  return {
    method: mix ? "equilibrium" : "odds",
    exact: false,
    moves,
    figures: own?.figures ?? {},
    words: [...(own?.words ?? []), ...mixing],
  };
}

export function describeCounselled({ value, mix, isBluff }: CounselledMove): string {
  const worth = mix === undefined ? `${formatChance(value)} to come good` : `${formatChance(value)} to win`;
  return isBluff ? `${worth}, a bluff` : worth;
}

export interface BlindVerdict extends Omit<CounselledMove, "mix"> {
  readonly best: string;
  readonly cost: number;
  /** Says what was better, if the move was a mistake. */
  readonly lesson?: string;
}

/** By odds, a bluff is no mistake, since its worth lies in what it hides. */
export function judgeBy(game: Game, { method, moves }: Counselling, played: Move): BlindVerdict | undefined {
  const found = moves.find(({ move }) => move === game.notation.format(played));
  if (!found) return undefined;
  const { mix = 0, ...chosen } = found;
  const best = moves.reduce((most, one) => (one.value > most.value ? one : most));
  const cost = best.value - chosen.value;
  if (cost <= MARGIN[method] || mix >= SELDOM || (method === "odds" && chosen.isBluff))
    return { ...chosen, best: best.move, cost: 0 };
  const gap =
    method === "odds"
      ? `${formatChance(best.value)} to come good, against ${formatChance(chosen.value)}`
      : gapOf({ unit: "win-chance" }, cost);
  return {
    ...chosen,
    best: best.move,
    cost,
    lesson: `From what could be seen, ${doing(game, best.move)} was better: ${gap}.`,
  };
}
