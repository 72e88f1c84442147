// A script plays on for as long as it can, and a log stops anywhere. So a bot stays a bot, and a seed
// a seed, only where they would do just what the log shows. Otherwise their inputs are written out.

import { type Chooser, Match, matchesIn, moveBy, type Recording } from "@dicelog/engine";
import { itemAt, sameValue, unlessRefused } from "@dicelog/engine/basics";
import {
  type DiceOrigin,
  eventsOf,
  type GameStarted,
  type Input,
  type Player,
  type Step,
  setupOf,
  winnersIn,
} from "@dicelog/engine/game";
import { builtInBot, type Solving } from "@dicelog/solver";
import {
  eventStatement,
  inputStatements,
  openingStatements,
  type ScriptInput,
  TAKE_BACK,
} from "./format-script.js";
import { formatSeatList } from "./values.js";

/** Whether the seat's bot would have led to `next`. A move whose dice never came leaves no trace. */
function isFaithful(bot: Chooser, match: Match, next: Input | undefined): boolean {
  const move = moveBy(bot, match);
  return next?.kind === "move"
    ? sameValue(move, next.move)
    : match.takes({ kind: "move", move }) && match.apply({ kind: "move", move }).seq === match.seq;
}

async function faithfulPlayers(
  recording: Recording,
  dice: DiceOrigin,
  solving: Solving,
): Promise<{ players: readonly Player[]; end: Match }> {
  const { game, header, inputs } = recording;
  const bots: (Chooser | undefined)[] = [];
  // With secrets and no seed, a bot's chance was fresh, and cannot be had again.
  const hadFreshChance = game.secrets !== undefined && dice.source !== "seed";
  for (const { bot, external } of header.players)
    bots.push(
      bot === undefined || external || hadFreshChance
        ? undefined
        : (await unlessRefused(builtInBot(game, setupOf(header), bot, solving)))?.choose,
    );
  let end = Match.start(game, { ...header, dice });
  let taken = 0;
  for (end of matchesIn({ ...recording, header: end.header })) {
    const bot = end.state.awaits === "move" ? bots[end.seat] : undefined;
    if (bot && !isFaithful(bot, end, inputs[taken])) bots[end.seat] = undefined;
    taken++;
  }
  return {
    players: header.players.map(({ name, bot }, seat) => (bots[seat] ? { name, bot } : { name })),
    end,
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

function scriptInputFor(before: Match, { input, isEntry }: Step): ScriptInput | undefined {
  if (input.kind === "undo") return sameValue(before.takeBack(), input) ? TAKE_BACK : input;
  return isEntry && (input.kind === "move" || input.kind === "dice") ? input : undefined;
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
  let match = Match.start(game, header);
  for (const next of matchesIn({ ...recording, header })) {
    const step = next.steps.top;
    const supplied = scriptInputFor(match, step);
    const wanted = step.input.kind === "dice" ? match.diceWanted : undefined;
    match = next;
    yield [
      ...(supplied ? inputStatements(game, header.dice, supplied, wanted) : []),
      ...eventsOf(step)
        .filter(({ seq }) => seq > 0 && seq < recording.events)
        .map(eventStatement),
    ];
  }
  const winners = winnersIn(match.steps.top.emitted).map((seat) => ({
    name: itemAt(header.players, seat).name,
  }));
  yield [
    `expect scores ${match.scores.join(" ")}`,
    ...(winners.length > 0 ? [`expect winners ${formatSeatList(winners)}`] : []),
    ...(match.state.awaits === "nothing" ? [] : ["expect unfinished"]),
  ];
}
