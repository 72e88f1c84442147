import type { Awaitable } from "../basics/problem.js";
import type { LogEvent } from "../game/events.js";
import type { Game } from "../game/game.js";
import type { Match } from "../match/match.js";
import { parseObject, refuseBroken } from "./event-text.js";
import { matchStartedBy } from "./header.js";
import { atLogLine, LogVerifier } from "./verifier.js";

/** Where one game's log is kept: in a file, in a browser or behind a room. */
export interface LogStore {
  /** The log's lines from this seq on, without their endings. */
  read(from: number): Awaitable<readonly string[]>;
  /**
   * Adds the events if the log holds exactly `expectedSeq`, and otherwise gives false and changes nothing.
   * `match` is the game that they lead to, for a store that keeps a summary beside the log.
   */
  append(expectedSeq: number, events: readonly LogEvent[], match: Match): Awaitable<boolean>;
}

function eventIn(line: string, seq: number): Readonly<Record<string, unknown>> {
  return parseObject(line) ?? refuseBroken(line, seq + 1);
}

/** The match once it has taken these further lines of its log, each of which is checked. */
export function followed<G extends Game>(match: Match<G>, lines: readonly string[]): Match<G> {
  if (lines.length === 0) return match;
  // A move that was waiting for its dice is in no log, and this one may have gone another way.
  const verifier = new LogVerifier(
    match.takes({ kind: "retract" }) ? match.apply({ kind: "retract" }) : match,
    "past",
  );
  for (const line of lines)
    atLogLine(
      () => verifier.events + 1,
      () => verifier.check(eventIn(line, verifier.events)),
    );
  return verifier.match;
}

/** The game in these lines of a log, which may be cut short anywhere after the first. */
export function openMatch<G extends Game>(
  [first = "", ...rest]: readonly string[],
  games: readonly G[],
): Match<G> {
  return followed(
    atLogLine(
      () => 1,
      () => matchStartedBy(eventIn(first, 0), games),
    ),
    rest,
  );
}

/**
 * Every change to a stored game: read what `known` lacks, decide, and append what is then owed.
 * If the log has moved on meanwhile, this changes nothing and gives nothing.
 */
export async function handle<G extends Game>(
  store: LogStore,
  known: Match<G>,
  decide: (match: Match<G>) => Awaitable<Match<G>>,
): Promise<Match<G> | undefined> {
  const match = followed(known, await store.read(known.logged));
  const next = await decide(match);
  if (next.seq === match.logged) return next;
  const settled = next.with({ logged: next.seq });
  return (await store.append(match.logged, next.eventsFrom(match.logged), settled)) ? settled : undefined;
}
