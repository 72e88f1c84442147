import {
  type Bot,
  type ChartTypes,
  count,
  defineGame,
  dice,
  emit,
  field,
  rules,
  setup,
  simulate,
  startGame,
  type TypesOf,
  unwrap,
  variantOf,
} from "dicelog";
import { assertLaws } from "dicelog/testing";

const pig = unwrap(startGame("pig", { players: ["Ann"], options: { target: 50 } }));
export const numbers: number[] = [pig.options.target, pig.position.points, ...pig.position.banks];
for (const event of pig.events) {
  if (event.type === "Passed") numbers.push(event.bank, event.seq);
  // @ts-expect-error: only some events have a bank
  numbers.push(event.bank);
  // @ts-expect-error: Pig has no such event
  if (event.type === "Scored") numbers.pop();
}
const yahtzee = unwrap(
  unwrap(startGame("yahtzee", { players: ["Ann"], options: { joker: "free" } })).roll([1]),
);
numbers.push(yahtzee.position.cards[0]?.total ?? yahtzee.position.rerolls);
// @ts-expect-error: no such rule
startGame("yahtzee", { players: ["Ann"], options: { joker: "wild" } });
// @ts-expect-error: no such option
startGame("pig", { players: ["Ann"], options: { joker: "free" } });
// @ts-expect-error: a target is a number
startGame("pig", { players: ["Ann"], options: { target: "high" } });

const timid: Bot<TypesOf<"pig">> = ({ position }) => (position.points > 9 ? "pass" : "roll");
simulate("pig", {
  players: ["bot:timid"],
  bots: { timid, bold: ({ options }) => options.target.toFixed() },
  store: new Map(),
  signal: AbortSignal.abort(),
});

const events = { Bet: { player: field.count, stake: field.number } };
const types: ChartTypes<{ seat: number; scores: number[] }, { type: "bet"; stake: number }, typeof events> =
  {};
const machine = setup({ types }).createMachine({
  context: ({ input }) => input,
  entry: emit({ type: "Bet", player: 0, stake: 1 }),
});
const least = {
  name: "bets",
  machine,
  events,
  initialContext: () => ({ seat: 0, scores: [0] }),
  standing: () => ({ seat: 0, scores: [0], diceWanted: 1 }),
  moves: () => [],
};

const bets = defineGame({
  ...least,
  options: [{ name: "limit", about: "", fallback: "low", choices: ["low", "high"] }],
  initialContext: ({ options }) => ({ seat: 0, scores: [options.limit === "low" ? 1 : 9] }),
  moves: ({ scores }) => scores.map((stake) => ({ type: "bet", stake })),
  bots: [{ name: "one", about: "", choose: ({ seat }) => ({ type: "bet", stake: seat }) }],
  invariants: { small: ({ events }) => events.every((event) => event.type !== "Bet" || event.stake < 9) },
});
const own = unwrap(startGame(bets, { players: ["Ann"], options: { limit: "high" } }));
numbers.push(own.position.seat, ...own.events.flatMap((event) => (event.type === "Bet" ? event.stake : [])));
assertLaws(bets);

// @ts-expect-error: the chart has no such move
defineGame({ ...least, moves: () => [{ type: "fold" }] });
// @ts-expect-error: an event has no codecs
defineGame({ ...least, events: {} });
// @ts-expect-error: a field has the wrong codec
defineGame({ ...least, events: { Bet: { player: field.count, stake: field.text } } });
// @ts-expect-error: this is not the chart's context
defineGame({ ...least, initialContext: () => ({ seat: 0 }) });

const doubles = variantOf("pig", {
  name: "doubles",
  outcome: ([a = 0, b = 0]) => ({ points: a + b, mustRoll: a === b }),
});
numbers.push(unwrap(startGame(doubles, { players: ["Ann"], options: { target: 9 } })).position.points);
const four = variantOf(variantOf("yacht", { name: "four", rolls: 4 }), {
  name: "odd",
  boxes: { odd: (dice) => dice.length, ones: null },
});
numbers.push(unwrap(startGame(four, { players: ["Ann"] })).position.rerolls);
// @ts-expect-error: Pig has no rolls
variantOf("pig", { name: "x", rolls: 4 });
// @ts-expect-error: no such outcome
variantOf("pig", { name: "x", outcome: () => "lose turn" });
defineGame({
  ...least,
  standing: () => ({ seat: 0, scores: [0], diceWanted: [8, { name: "coin", faces: ["heads", "tails"] }] }),
});

const short = rules({
  name: "short",
  options: [{ name: "goal", about: "", fallback: 9, least: 1, most: 20 }],
  end: { target: "goal" },
  player: { lives: count() },
  turn: { hand: dice({ faces: ["sun", "moon"] }) },
  events: { Won: "Wins {prize}." },
  steps: {
    throwing: { dice: { hand: 2 }, next: { bust: ({ turn }) => turn.hand.includes("moon"), else: "taking" } },
    taking({ me, options, log }) {
      me.lives += options.goal;
      log("Won", { prize: 1 });
      // @ts-expect-error: no such field
      me.livse++;
      // @ts-expect-error: no such event
      log("Lost");
      // @ts-expect-error: the event has no such field
      log("Won", { price: 1 });
    },
    // @ts-expect-error: no such step
    lost: { dice: 1, next: "takng" },
    // @ts-expect-error: no such face
    odd: { dice: 1, next: { bust: ({ turn }) => turn.hand.includes("star"), else: "done" } },
  },
});
numbers.push(...unwrap(startGame(short, { players: ["Ann"] })).position.players.map(({ lives }) => lives));
numbers.push(unwrap(startGame("farkle", { players: ["Ann"], options: { minBank: 0 } })).position.turn.points);
numbers.push(bets.standing({}).diceWanted, own.diceWanted, own.dice.length);
