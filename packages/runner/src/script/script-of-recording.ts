// A script plays on for as long as it can, and a log stops anywhere. So a bot stays a bot, and a seed
// a seed, only where they would do just what the log shows. Otherwise their inputs are written out.

import { builtInBot, type Solving } from "@dicelog/analysis";
import {
  type DiceOrigin,
  type EventBody,
  eventsOf,
  type GameStarted,
  type Input,
  itemAt,
  Match,
  type Player,
  type Recording,
  replayed,
  type Source,
  sameValue,
  setupOf,
  winnersIn,
} from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import {
  eventStatement,
  inputStatements,
  openingStatements,
  type ScriptInput,
  TAKE_BACK,
} from "./format-script.js";
import { formatSeatList } from "./values.js";

/** Whether the seat's bot would have led to `next`. A move whose dice never came leaves no trace. */
async function isFaithful(bot: Source, match: Match, next: Input | undefined): Promise<boolean> {
  const answer = await bot(match);
  if (isLeft(answer) || answer.right.kind !== "move") return false;
  if (next?.kind === "move") return sameValue(answer.right, next);
  const step = match.fork().apply(answer.right);
  return !isLeft(step) && step.right.emitted.length === 0;
}

async function faithfulPlayers(
  recording: Recording,
  dice: DiceOrigin,
  solving: Solving,
): Promise<{ players: readonly Player[]; end: Match }> {
  const { game, header } = recording;
  const bots: (Source | undefined)[] = [];
  for (const { bot, external } of header.players) {
    const source =
      bot === undefined || external ? undefined : await builtInBot(game, setupOf(header), bot, solving);
    bots.push(source && !isLeft(source) ? source.right : undefined);
  }
  const match = new Match(game, { ...header, dice });
  for (const next of [...recording.inputs, undefined]) {
    const bot = match.state.awaits === "move" ? bots[match.seat] : undefined;
    if (bot && !(await isFaithful(bot, match, next))) bots[match.seat] = undefined;
    if (next) match.apply(next);
  }
  return {
    players: header.players.map(({ name, bot }, seat) => (bots[seat] ? { name, bot } : { name })),
    end: match,
  };
}

async function scriptedHeader(
  recording: Recording,
  solving: Solving,
  dice = recording.header.dice,
): Promise<GameStarted> {
  const { players, end } = await faithfulPlayers(recording, dice, solving);
  const { awaits } = end.state;
  const wouldGoOn = awaits === "dice" || (awaits === "move" && players[end.seat]?.bot !== undefined);
  if (dice.source === "seed" && wouldGoOn) return scriptedHeader(recording, solving, { source: "script" });
  return { ...recording.header, players, dice };
}

function scriptInputFor(match: Match, input: Input): ScriptInput | undefined {
  if (input.kind === "start" || input.kind === "retract") return undefined;
  if (input.kind === "move" && match.player.bot !== undefined) return undefined;
  return input.kind === "undo" && sameValue(match.takeBack(), input) ? TAKE_BACK : input;
}

/** The lines of a script that plays the recorded game again, and expects each of its events. */
export async function* scriptOfRecording(
  recording: Recording,
  solving: Solving,
): AsyncGenerator<readonly string[]> {
  const { game, inputs } = recording;
  const header = await scriptedHeader(recording, solving);
  yield openingStatements(
    header,
    inputs.some(({ kind }) => kind === "dice"),
  );
  const match = new Match(game, header);
  let ending: readonly EventBody[] = [];
  for (const input of inputs) {
    const supplied = scriptInputFor(match, input);
    const step = replayed(match, input);
    ending = step.emitted;
    yield [
      ...(supplied ? inputStatements(game, header.dice, supplied) : []),
      ...eventsOf(step)
        .filter(({ seq }) => seq > 0 && seq < recording.events)
        .map(eventStatement),
    ];
  }
  const winners = winnersIn(ending).map((seat) => ({ name: itemAt(header.players, seat).name }));
  yield [
    `expect scores ${match.scores.join(" ")}`,
    ...(winners.length > 0 ? [`expect winners ${formatSeatList(winners)}`] : []),
    ...(match.state.awaits === "nothing" ? [] : ["expect unfinished"]),
  ];
}
