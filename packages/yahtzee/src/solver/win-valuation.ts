import { itemAt, sum } from "@dicelog/engine/basics";
import type { Awaits, ChartState, SolverValues } from "@dicelog/engine/game";
import { type Card, entryFor, gainOf, openBoxesOf } from "../card.js";
import { cardOf, rollsMade, type YahtzeeContext } from "../context.js";
import { FIRST_HAND, HANDS, keepIndex } from "../keeps.js";
import { boxNumber, type YahtzeeMove } from "../moves.js";
import { allowedBoxes, holds } from "../scoring.js";
import { ROW, stateAfterChange } from "./choices.js";
import { Distributions } from "./distributions.js";
import { Endgame, MOST_OPEN_SOLVED } from "./endgame.js";
import { Endings } from "./endings.js";
import type { Kernel } from "./kernel.js";
import { kindOfMistake, legalMovesOf, pointsValuation } from "./points-valuation.js";
import type { Prospects } from "./prospects.js";
import { expectedShare, type FinalScore, sharesAgainst } from "./shares.js";
import type { Solitaire } from "./solve-table.js";

/** Each seat's chance of winning. The turn in play is solved exactly, and each way that it can end is valued by the endgame or estimated. */
export class WinValuation implements SolverValues<YahtzeeContext, YahtzeeMove> {
  readonly unit = "win-chance";
  readonly #endings: Endings;
  readonly #distributions: Distributions;
  readonly #endgame: Endgame;
  readonly #kernel: Kernel;
  readonly #points: SolverValues<YahtzeeContext, YahtzeeMove>;
  #planned: Pick<YahtzeeContext, "cards" | "seat"> | undefined;
  /** How the rivals would share the wins that the mover does not take. */
  #amongRivals: readonly number[] | undefined;

  constructor(solitaire: Solitaire, prospects: Prospects) {
    this.#endings = new Endings(solitaire.choices);
    this.#distributions = new Distributions(solitaire, this.#endings, prospects);
    this.#endgame = new Endgame(solitaire.states, this.#endings);
    this.#kernel = this.#endings.startValuer();
    this.#points = pointsValuation(solitaire);
  }

  isExact({ rules, cards, seat }: YahtzeeContext): boolean {
    const open = cards.map((card) => openBoxesOf(rules, card));
    if (cards.length === 2) return open.every((boxes) => boxes <= MOST_OPEN_SOLVED);
    return sum(open.toSpliced(seat, 1)) === 0 && itemAt(open, seat) <= 1;
  }

  moveValue(context: YahtzeeContext, move: YahtzeeMove): number {
    this.#plan(context);
    const { lanes, afterChange, worthOfKeeping } = this.#kernel;
    if (move.type === "keep") return Math.min(1, worthOfKeeping(keepIndex(move.faces), context.rollsLeft));
    const cell = (keepIndex(context.hand) - FIRST_HAND) * ROW + boxNumber(context.rules, move.box);
    return itemAt(afterChange, itemAt(this.#endings.grid, cell) * lanes);
  }

  /** Points decide between equal chances, so a game that is decided is still played well. */
  tieBreak(context: YahtzeeContext, move: YahtzeeMove): number {
    return this.#points.moveValue(context, move);
  }

  kindOfMistake = kindOfMistake;

  value({ awaits, context }: ChartState<YahtzeeContext>, seat: number): number {
    if (awaits === "nothing") return itemAt(this.#standingShares(context.cards), seat);
    const share = this.#moverShare(context, awaits);
    if (seat === context.seat) return share;
    if (context.cards.length === 2) return 1 - share;
    this.#amongRivals ??= this.#standingShares(context.cards.toSpliced(context.seat, 1));
    return (1 - share) * itemAt(this.#amongRivals, seat < context.seat ? seat : seat - 1);
  }

  #moverShare(context: YahtzeeContext, awaits: Awaits): number {
    this.#plan(context);
    if (rollsMade(context) === 0) return Math.min(1, itemAt(this.#kernel.expected, 0));
    if (awaits === "dice") return this.moveValue(context, { type: "keep", faces: context.aside });
    return Math.max(...legalMovesOf(context).map((move) => this.moveValue(context, move)));
  }

  #finalScore(card: Card): FinalScore {
    return { total: card.total, toCome: this.#distributions.of(card) };
  }

  /** Each card's share if all play for points from here. */
  #standingShares(cards: readonly Card[]): readonly number[] {
    const scores = cards.map((card) => this.#finalScore(card));
    return scores.map((own, seat) => expectedShare(sharesAgainst(scores.toSpliced(seat, 1)), own));
  }

  #estimatesAfter({ rules, joker }: YahtzeeContext, card: Card, rivals: readonly Card[]): readonly number[] {
    const shares = sharesAgainst(rivals.map((rival) => this.#finalScore(rival)));
    return this.#endings.list.map(({ hand, change }) => {
      if (!holds(allowedBoxes(rules, joker, card.filled, hand), change.box)) return 0;
      const total = card.total + gainOf(entryFor(rules, card, hand, change.box));
      return expectedShare(shares, { total, toCome: this.#distributions.of(stateAfterChange(card, change)) });
    });
  }

  #plan(context: YahtzeeContext): void {
    const { rules, joker, cards, seat } = context;
    if (this.#planned?.cards === cards && this.#planned.seat === seat) return;
    const card = cardOf(context);
    const rivals = cards.toSpliced(seat, 1);
    const rival = itemAt(rivals, 0);
    const isEndgame = rivals.length === 1 && this.isExact(context);
    const shares = isEndgame
      ? this.#endgame.sharesAfter(card, rival, card.total - rival.total)
      : this.#estimatesAfter(context, card, rivals);
    const kernel = this.#kernel;
    for (const [row, share] of shares.entries()) kernel.afterChange[row * kernel.lanes] = share;
    kernel.allowed.set(HANDS.map((hand) => allowedBoxes(rules, joker, card.filled, hand)));
    kernel.solveTurn(1);
    kernel.planTurn();
    this.#planned = { cards, seat };
    this.#amongRivals = undefined;
  }
}
