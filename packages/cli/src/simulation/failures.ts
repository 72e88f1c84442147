import type { Organiser } from "@dicelog/arena";
import type { Match } from "@dicelog/engine";
import { attempt, groupDigits, listWords, quote } from "@dicelog/engine/basics";
import { formatLog } from "@dicelog/engine/game";
import { type BotPool, gistOfErrors, saveUnderFreeName } from "@dicelog/node";
import type { Failure } from "@dicelog/pages";
import { isLeft } from "fp-ts/lib/Either.js";
import { warn } from "../terminal/output.js";

/** Each has thousands of events, and a class may have hundreds of such pairs. */
const MOST_ENDLESS_LOGS = 20;

/** Each bot's first forfeit, and each pair's first game that never ends, with their logs. */
export class Failures implements Pick<Organiser, "onForfeit" | "onEndless"> {
  readonly #forfeits = new Map<string, Failure>();
  readonly #endless: Failure[] = [];

  constructor(
    readonly programs: BotPool,
    readonly folder: string,
  ) {}

  readonly onForfeit: Organiser["onForfeit"] = async ({ name, external }, message, match) => {
    const program = external && (await this.programs.drop(name));
    const stderr = program && gistOfErrors(program.lastWords);
    if (!this.#forfeits.has(name))
      this.#forfeits.set(name, {
        names: [name],
        message,
        ...(stderr && { stderr }),
        log: this.#save(name, match),
      });
    return program?.hasHung === true;
  };

  readonly onEndless = (match: Match): void => {
    const names = match.header.players.map(({ name }) => name).sort();
    const log = this.#endless.length < MOST_ENDLESS_LOGS ? this.#save(names.join("-"), match) : undefined;
    const message = `a game between ${listWords(names.map(quote))} had not ended after ${groupDigits(match.seq)} events, and is a draw`;
    this.#endless.push({ names, message, log });
  };

  /** In an order that does not depend on which came first. */
  get all(): readonly Failure[] {
    const byNames = (a: Failure, b: Failure): number => (`${a.names}` < `${b.names}` ? -1 : 1);
    return [...[...this.#forfeits.values()].sort(byNames), ...this.#endless.toSorted(byNames)];
  }

  #save(name: string, match: Match): string | undefined {
    const plain = name.replace(/[^\p{L}\p{N}_-]+/gu, "_").slice(0, 60);
    const saved = attempt(() =>
      saveUnderFreeName(this.folder, plain, ".jsonl", formatLog(match.eventsFrom(0))),
    );
    if (!isLeft(saved)) return saved.right;
    warn(saved.left);
    return undefined;
  }
}
