// The review of a game with secrets. Luck cannot be told from skill there, but each move can be judged by what its player saw.
import { matchOf, type Recording, standInAt } from "@dicelog/engine";
import { counted, itemsOf, refuse } from "@dicelog/engine/basics";
import { setupOf } from "@dicelog/engine/game";
import type { Solving } from "@dicelog/solver";
import { type BlindVerdict, counselAt, judgeBy } from "../advice/counsel.js";

export interface BluffReview {
  readonly finished: true;
  readonly players: readonly {
    readonly name: string;
    readonly decisions: number;
    readonly bluffs: number;
    readonly mistakes: number;
  }[];
  readonly decisions: readonly (BlindVerdict & { readonly seq: number; readonly player: number })[];
}

export const JUDGED_BLIND = "Each move is judged only by what its player could see.";

export function checkNothingIsSecret(recording: Recording): void {
  if (recording.game.secrets && matchOf(recording).state.awaits !== "nothing")
    refuse("unsupported", "the game is not over, so its secrets are still kept");
}

export async function bluffReviewOf(recording: Recording, solving: Solving): Promise<BluffReview> {
  checkNothingIsSecret(recording);
  const { game, header, standIns } = recording;
  const decisions: BluffReview["decisions"][number][] = [];
  for (const step of itemsOf(matchOf(recording, true).standingSteps)) {
    const { input, before, seq, seat: player } = step;
    if (input.kind !== "move" || standInAt(standIns, step)) continue;
    const verdict = judgeBy(game, await counselAt(game, setupOf(header), before, solving), input.move);
    if (verdict) decisions.push({ seq, player, ...verdict });
  }
  const players = header.players.map(({ name }, seat) => {
    const own = decisions.filter(({ player }) => player === seat);
    return {
      name,
      decisions: own.length,
      bluffs: own.filter(({ isBluff }) => isBluff).length,
      mistakes: own.filter(({ cost }) => cost > 0).length,
    };
  });
  return { finished: true, players, decisions };
}

export function describeBluffs({ players }: BluffReview): readonly string[] {
  return players.map(
    ({ name, decisions, bluffs, mistakes }) =>
      `In ${counted(decisions, "move")}, ${name} made ${counted(bluffs, "bluff")} and ${counted(mistakes, "mistake")}.`,
  );
}
