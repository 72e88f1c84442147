// Who knows a room's rules. A built-in game is played in this thread, unless it has secrets, and a plugin's never is.
import { builtInGames } from "@dicelog/api";
import { freshDice, freshSeed, handle, Match, parseLegalMove, play } from "@dicelog/engine";
import { type Problem, problemIn, quote, refuse } from "@dicelog/engine/basics";
import { type Game, type GameStarted, linesOf } from "@dicelog/engine/game";
import { orReject, reject, rejectRefusal } from "../rejection.js";
import { planFor, type RoomPlan, type RoomRequest } from "../room/plan.js";
import type { RoomFiles } from "../room/room-files.js";
import { RoomLog } from "../room/room-log.js";
import type { Bots } from "./bots.js";
import type { Moving, Played, Seen } from "./play-on.js";
import type { PluginThreads } from "./plugin-threads.js";
import { botAt } from "./stretch.js";

/** One game, with its log. */
export interface Referee {
  readonly log: RoomLog;
  /** Who is to move, or where everyone chooses, each person's seat. Nobody is, once the game is over. */
  readonly movers: readonly number[];
  /** In an unfinished game with secrets, what each seat may see, and then a watcher. */
  readonly seen?: readonly Seen[];
  /** Why a plugin's game cannot go on just now. */
  readonly halted?: string;
  /**
   * Stores the move, if there is one, with the dice and the bots' turns that follow. If that fails, it leaves no trace.
   * Gives nothing if another program has changed the log.
   */
  playOn(moving: Moving): Promise<Pick<Played, "choice"> | undefined>;
}

class BuiltInReferee implements Referee {
  constructor(
    readonly log: RoomLog,
    readonly bots: Bots,
    public match: Match,
  ) {}

  get movers(): readonly number[] {
    return this.match.state.awaits === "move" ? [this.match.seat] : [];
  }

  async playOn({ standingIn = [], move: typed }: Moving): ReturnType<Referee["playOn"]> {
    const move = typed && orReject(422, () => parseLegalMove(this.match, typed.text));
    const stored = await handle(this.log, this.match, async (match) => {
      const thrown = await play(
        (move ? match.apply({ kind: "move", move }) : match).with({ dice: freshDice }),
      );
      return botAt(thrown, standingIn) ? this.bots.play(thrown, this.log, standingIn) : thrown;
    }).catch((error) => rejectRefusal(500, error));
    if (stored) this.match = stored.withoutPast();
    return stored && {};
  }
}

class PluginReferee implements Referee {
  movers: readonly number[] = [];
  seen: readonly Seen[] | undefined;
  halted: string | undefined;
  readonly #key = freshSeed();
  /** How much of the log a thread was last sent. */
  #sent = 1;

  constructor(
    readonly log: RoomLog,
    readonly threads: PluginThreads,
    readonly header: GameStarted,
  ) {}

  async playOn(moving: Moving): ReturnType<Referee["playOn"]> {
    return this.#store(
      await this.#ask(moving).catch((error) => {
        const problem = problemIn(error);
        if (problem.kind === "usage" && moving.move) reject(422, problem.message);
        return reject(500, `${this.#reported(problem)}. Nothing has changed`);
      }),
    );
  }

  /** A game that cannot go on is left as it is, and its log can still be read. `mend` is called only if it can. */
  async resume(mend: () => Promise<void>): Promise<void> {
    const played = await this.#ask({}).catch((error) => {
      this.halted = `${this.#reported(problemIn(error))}. The room is kept, and goes on once its host has put that right`;
    });
    if (!played) return;
    await mend();
    await this.#store(played);
  }

  #reported(problem: Problem): string {
    const { game } = this.header;
    const isAbsent = problem.code === "unknown-game";
    const message = isAbsent
      ? `the server was started without the --plugin for ${quote(game)}`
      : problem.message;
    const { logPath, warn } = this.log.files;
    warn({ ...problem, file: problem.file ?? logPath, message, code: undefined });
    return message;
  }

  async #ask(moving: Moving): Promise<Played> {
    const { header, log, threads } = this;
    const from = (first: number): Promise<{ readonly played?: Played }> =>
      threads.run(header.game, {
        news: { key: this.#key, header, from: first, lines: log.read(first), inputs: [] },
        ...moving,
        linesSeen: this.seen?.[0]?.lines.length ?? 0,
      });
    const first = this.#sent;
    this.#sent = Math.max(1, log.lines.length);
    return (await from(first)).played ?? (await from(1)).played ?? refuse("bot", "the game was lost");
  }

  async #store({ events, movers, seen, choice }: Played): ReturnType<Referee["playOn"]> {
    const { length } = this.log.lines;
    const all = length === 0 ? [{ seq: 0, ...this.header }, ...events] : events;
    const isStored = all.length === 0 || (await this.log.append(length, all));
    if (!isStored) return undefined;
    this.movers = movers;
    this.seen = seen?.map(({ lines, view }, viewer) => ({
      view,
      lines: [...(this.seen?.[viewer]?.lines ?? []), ...lines],
    }));
    return { choice };
  }
}

export class Referees {
  constructor(
    readonly bots: Bots,
    readonly threads: PluginThreads,
    readonly pluginNames: readonly string[],
  ) {}

  /** Gives nothing for a plugin's game, which may have taken a built-in one's name, and for one with secrets. */
  builtIn(name: string): Game | undefined {
    return this.pluginNames.includes(name)
      ? undefined
      : builtInGames.find((game) => game.name === name && !game.secrets);
  }

  /** `admit` is called once the request is known to be sound, and before any solving is begun for it. */
  async plan(
    request: RoomRequest,
    admit?: (plan: RoomPlan) => void,
    unsound: 400 | 409 = 400,
  ): Promise<RoomPlan> {
    const game = this.builtIn(request.game);
    const plan =
      game || !this.threads.settings.plugins
        ? orReject(unsound, () => planFor(request, builtInGames))
        : await this.threads.run(request.game, { request }).then(
            (answer) => answer.plan ?? reject(500, "the plugin gave no plan"),
            (error) =>
              rejectRefusal(["usage", "unsupported"].includes(problemIn(error).kind) ? unsound : 500, error),
          );
    admit?.(plan);
    const { options, seats } = plan;
    if (game)
      this.bots.prepare(
        game,
        { seats: seats.length, options },
        seats.flatMap(({ bot }) => bot ?? []),
      );
    return plan;
  }

  /** The game, stored up to a person's first move. */
  async start(files: RoomFiles, header: GameStarted): Promise<Referee> {
    const [game, log] = [this.builtIn(header.game), new RoomLog(files)];
    const referee = game
      ? new BuiltInReferee(log, this.bots, Match.start(game, header))
      : new PluginReferee(log, this.threads, header);
    await referee.playOn({});
    return referee;
  }

  /** A crash may have cut the log anywhere in its last write, which nobody was told of. It is played on from there. */
  async load(files: RoomFiles, header: GameStarted): Promise<Referee> {
    if (!this.builtIn(header.game)) {
      const { lines, mend } = await files.readLines(header);
      const referee = new PluginReferee(new RoomLog(files, lines), this.threads, header);
      await referee.resume(mend).finally(() => referee.log.close());
      return referee;
    }
    const match = await files.readGame(header);
    const log = new RoomLog(files, linesOf(match.eventsFrom(0).slice(0, match.logged)));
    const referee = new BuiltInReferee(log, this.bots, match);
    await referee.playOn({}).finally(() => log.close());
    return referee;
  }
}
