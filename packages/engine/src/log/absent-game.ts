import * as t from "io-ts";
import { Count, Score } from "../game/fields.js";
import type { Outcome } from "../match/outcome.js";
import type { GameLabel } from "./label.js";

/** What a log says of a game whose rules are not loaded. Nothing has checked it, and it has scores only once it has ended. */
export interface AbsentGame extends Outcome {
  readonly absent: true;
}

const Opening = t.type({
  type: t.literal("GameStarted"),
  game: t.string,
  players: t.array(t.type({ name: t.string })),
});
const Ending = t.type({ type: t.literal("GameEnded"), winners: t.array(Count), scores: t.array(Score) });

const UNFINISHED = { finished: false, winners: [], scores: [] };

/** The game once it has had one more event. With no game, the event must open one. */
function absentGameAfter(game: AbsentGame | undefined, event: unknown): AbsentGame | undefined {
  if (!game)
    return Opening.is(event)
      ? {
          players: event.players.map(({ name }) => name),
          game: event.game,
          ...UNFINISHED,
          events: 1,
          absent: true,
        }
      : undefined;
  const isEnd = Ending.is(event) && event.winners.every((seat) => seat < game.players.length);
  const ending = isEnd ? { finished: true, winners: event.winners, scores: event.scores } : UNFINISHED;
  return { ...game, ...ending, events: game.events + 1 };
}

/** Gathers the games of a log that cannot be checked. */
export class AbsentGames {
  readonly found: { summary: AbsentGame; readonly label: GameLabel | undefined; readonly lines: string[] }[] =
    [];

  constructor(readonly keepsLines = false) {}

  /** Says whether the event was taken, as the next of the last game or else as the opening of a new one. */
  take(event: unknown, isNext: boolean, label: GameLabel | undefined): boolean {
    const last = isNext ? this.found.at(-1) : undefined;
    const summary = absentGameAfter(last?.summary, event);
    if (!summary) return false;
    if (last) last.summary = summary;
    else this.found.push({ summary, label, lines: [] });
    if (this.keepsLines) this.found.at(-1)?.lines.push(JSON.stringify(event));
    return true;
  }
}
