import { capitalised, itemAt, range, sum } from "@dicelog/engine/basics";
import { plainMoveText } from "@dicelog/engine/game";
import { builtInRules, count, dice, tiles } from "@dicelog/rules";
import {
  bidIn,
  counsel,
  counting,
  countOf,
  describeBid,
  diceInPlay,
  faceOf,
  lastBid,
  type Table,
} from "./bids.js";
import { boardOf } from "./board.js";
import { odds, reader } from "./bots.js";

function raisesAt(game: Table): readonly (readonly number[])[] {
  const [last, { sides }] = [lastBid(game), game.options];
  const all = range(diceInPlay(game) * sides).map((place) => [
    1 + Math.floor(place / sides),
    1 + (place % sides),
  ]);
  return all.filter((choice) => bidIn({ type: "bid", choice }) > last);
}

export const liarsDice = builtInRules({
  name: "liars-dice",
  title: "Liar's Dice",
  summary: "Bid on everyone's dice, though you see only your own. Raise the bid, or call it a lie.",
  rules: [
    "Everyone starts with {each} dice, and throws them in secret at the start of each round. A bid such as three 4s claims that at least three of all the dice show a 4. If ones are wild, they count as any face, but a bid on ones counts only ones. In this game, wild: {wild}.",
    "On your turn, raise the bid: a higher count of any face, or the same count of a higher face. Or call, and all the dice are shown. If the bid holds, the caller loses a die, and otherwise the bidder does. The loser opens the next round.",
  ],
  seats: { least: 2, most: 6 },
  options: [
    { name: "each", about: "the dice that each player starts with", fallback: 5, least: 1, most: 5 },
    { name: "sides", about: "the sides of each die", fallback: 6, least: 2, most: 6 },
    { name: "wild", about: "which face counts as any other", fallback: "ones", choices: ["ones", "none"] },
  ],
  end: { lastStanding: true },
  player: {
    score: count({ start: "each" }),
    cup: dice({ secret: true }),
    bids: tiles({ from: 11, to: 306, start: "none" }),
    shown: dice({ cosmetic: true }),
  },
  table: { called: count({ cosmetic: true }) },
  events: {
    Rolled: "{player} throws {dice}.",
    Bid: "Bids {claim}.",
    Showed: "{player} shows {faces}.",
    Counted: "That makes {found}, so the bid of {claim} {verdict}.",
    LostDie: ["{player} loses a die, and has {left} left.", "{player} loses a last die, and is out."],
  },
  steps: {
    opening: { next: { bidding: (game) => lastBid(game) > 0, else: "throwing" } },
    throwing: {
      everyone: true,
      secret: true,
      dice: ({ me, options }) => range(me.score).fill(options.sides),
      thrown({ me }, faces) {
        me.cup = [...faces];
      },
      next: "bidding",
    },
    bidding: {
      moves: {
        bid: {
          choices: raisesAt,
          play({ me, log }, choice) {
            const bid = bidIn({ type: "bid", choice });
            me.bids.push(bid);
            log("Bid", { claim: describeBid(bid) });
          },
        },
        call: { unless: (game) => lastBid(game) === 0 && "there is no bid", next: "counting" },
      },
    },
    counting(game) {
      const { players, table, seat, log, passTo, knockOut } = game;
      const bid = lastBid(game);
      const found = sum(players.map(({ cup }) => counting(game, cup, faceOf(bid))));
      const loser = found >= countOf(bid) ? seat : players.findIndex(({ bids }) => bids.includes(bid));
      for (const [player, one] of players.entries()) {
        if (one.cup.length > 0) log("Showed", { player, faces: one.cup });
        Object.assign(one, { shown: one.cup, cup: [], bids: [] });
      }
      table.called = bid;
      const left = --itemAt(players, loser).score;
      log("Counted", { found, claim: describeBid(bid), verdict: loser === seat ? "holds" : "fails" });
      log("LostDie", { player: loser, left });
      if (left === 0) knockOut(loser);
      passTo(loser);
    },
  },
  counsel,
  bots: [reader, odds],
  notation: {
    prompt: (_, [lowest, ...others]) =>
      lowest?.type === "bid"
        ? `${capitalised(plainMoveText(lowest))} or higher${others.at(-1)?.type === "call" ? ", or call" : ""}?`
        : "Call?",
    help: () => [
      ["bid 3 4", "claim that at least three dice show a 4"],
      ["call", "doubt the last bid, and show all the dice"],
    ],
  },
  view: {
    board: boardOf,
    announce: ({ type }) => (type === "call" ? "Calls!" : undefined),
    gistOfMove: (move) => (bidIn(move) > 0 ? `bid ${describeBid(bidIn(move))}` : move.type),
  },
});
