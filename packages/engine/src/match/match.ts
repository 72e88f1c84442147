import { sameValue } from "../basics/json.js";
import { MAX_EVENTS } from "../basics/limits.js";
import { itemAt } from "../basics/lists.js";
import { refuse } from "../basics/refusal.js";
import { itemsOf, poppedTo, pushed, type Stack } from "../basics/stack.js";
import type { Dice } from "../dice/dice.js";
import { facesReadingAlike, labelOn } from "../dice/labels.js";
import { seededDice } from "../dice/seed.js";
import type { ChartState } from "../game/chart-state.js";
import { couldShow, type DiceWanted, kindsIn } from "../game/die.js";
import type { GameStarted, LogEvent, Player } from "../game/events.js";
import { checkSeats, type Game } from "../game/game.js";
import { type Input, START } from "../game/input.js";
import type { Move } from "../game/move.js";
import { hasRealDice } from "../game/opening.js";
import { diceWantedIn } from "../game/standing.js";
import { goesBack, isLogged, type Step, seqAfter, turnAfter, turnOf, turnsBegunAfter } from "../game/step.js";
import { legalMovesIn, objectionTo } from "./legal-moves.js";
import { nextStep, tooManyEvents } from "./next-step.js";
import { rewound, type Undoing, undoing, undoingLastEntry, undoneAfter } from "./undoing.js";

/** An earlier entry is being made anew, and the later ones are to follow it. */
export interface Correction {
  /** How many entries had been undone already. Those stay undone. */
  readonly undoneBefore: number;
  /** How many events there were when it began. A correction that a browser has stored may lack this. */
  readonly from?: number;
}

export const NO_PEEKING = "a game with secrets has no undo, which could be used to peek";

type Parts<G extends Game> = Pick<
  Match<G>,
  "game" | "header" | "steps" | "standingSteps" | "undone" | "dice" | "logged" | "correction"
>;

/** A game in progress. It never changes: an input gives the next match, at a cost that does not grow with the game. */
export class Match<G extends Game = Game> {
  readonly game: G;
  readonly header: GameStarted;
  /** All that has happened, as the log has it. */
  readonly steps: Stack<Step>;
  /** The steps that no undo took back. */
  readonly standingSteps: Stack<Step>;
  /** The entries that can be redone, with the next on top. */
  readonly undone: Stack<Step> | undefined;
  /** Absent if the faces must be given. */
  readonly dice: Dice | undefined;
  /** How many of the match's events the log holds. Later events are not saved yet. */
  readonly logged: number;
  readonly correction: Correction | undefined;

  private constructor(parts: Parts<G>) {
    this.game = parts.game;
    this.header = parts.header;
    this.steps = parts.steps;
    this.standingSteps = parts.standingSteps;
    this.undone = parts.undone;
    this.dice = parts.dice;
    this.logged = parts.logged;
    this.correction = parts.correction;
  }

  /** The game up to its first input, owing all of its events. */
  static start<G extends Game>(game: G, header: GameStarted): Match<G> {
    checkSeats(game, header.players.length);
    const steps = pushed(undefined, nextStep({ game, header }, undefined, START));
    const dice = header.dice.source === "seed" ? seededDice(header.dice.seed) : undefined;
    return new Match({
      game,
      header,
      steps,
      standingSteps: steps,
      dice,
      logged: 0,
      undone: undefined,
      correction: undefined,
    });
  }

  /** A game that someone else plays, as far as one viewer may see it. It can be shown, but not played on. */
  static watched<G extends Game>(game: G, header: GameStarted, steps: Stack<Step>): Match<G> {
    const none = { undone: undefined, dice: undefined, correction: undefined };
    return new Match({ game, header, steps, standingSteps: steps, logged: seqAfter(steps.top), ...none });
  }

  /** Going back would let a player choose again, knowing more than she did. */
  get mayUndo(): boolean {
    return hasRealDice(this.header) && !this.game.secrets;
  }

  get state(): ChartState {
    return this.steps.top.after;
  }

  /** The seq that the next event will have, which is also the number of events so far. */
  get seq(): number {
    return seqAfter(this.steps.top);
  }

  get seat(): number {
    return this.game.standing(this.state.context).seat;
  }

  get scores(): readonly number[] {
    return this.game.standing(this.state.context).scores;
  }

  get diceWanted(): DiceWanted {
    return diceWantedIn(this.game.standing(this.state.context));
  }

  get player(): Player {
    return itemAt(this.header.players, this.seat);
  }

  /** The bot whose move is awaited, if it is a bot's. */
  get botToMove(): string | undefined {
    return this.state.awaits === "move" ? this.player.bot : undefined;
  }

  legalMoves(): readonly Move[] {
    return legalMovesIn(this.game, this.state);
  }

  /** The events from this seq on. By default, those that are not saved yet. */
  eventsFrom(first = this.logged): LogEvent[] {
    const events: LogEvent[] = [];
    for (const { seq, emitted } of itemsOf(this.steps, (step) => seqAfter(step) > first))
      for (const [offset, body] of emitted.entries())
        if (seq + offset >= first) events.push({ seq: seq + offset, ...body });
    return events;
  }

  /** Whether this input fits where the game stands. */
  takes(input: Input): boolean {
    if (input.kind === "move") return objectionTo(this, input.move) === undefined;
    if (input.kind === "dice") return this.state.awaits === "dice" && couldShow(this.diceWanted, input.faces);
    return input.kind !== "start" && this.mayUndo && rewound(this.standingSteps, input) !== undefined;
  }

  apply(input: Input): Match<G> {
    if (input.kind === "undo" || input.kind === "retract") return this.#back(input);
    const step = nextStep(this, this.steps, input);
    if (input.kind !== "dice" || this.header.dice.source !== "seed") return this.#after(step, this.dice);
    const thrown = this.dice?.throw(this.diceWanted);
    if (!sameValue(thrown?.faces, input.faces))
      refuse(
        "illegal",
        `expected the seed's dice=${thrown?.faces.join(",")}, found dice=${input.faces.join(",")}`,
      );
    return this.#after(step, thrown?.rest);
  }

  /** Takes a step that nobody need be asked for, if one is due: a throw of its own dice, or an entry that follows a correction. */
  unasked(): Match<G> | undefined {
    const thrown = this.state.awaits === "dice" ? this.dice?.throw(this.diceWanted) : undefined;
    if (thrown)
      return this.#after(nextStep(this, this.steps, { kind: "dice", faces: thrown.faces }), thrown.rest);
    // Straight after going back, the entry that is next is the very one to be made anew.
    const last = this.correction && poppedTo(this.steps, (step) => isLogged(step) || goesBack(step));
    const entry = last && !goesBack(last.top) ? this.nextRedo() : undefined;
    return entry && this.takes(entry) ? this.apply(entry) : undefined;
  }

  /** The input that takes back the last entry, and whatever bots did after it. */
  takeBack(): Undoing | undefined {
    return this.mayUndo ? undoingLastEntry(this.standingSteps) : undefined;
  }

  undo(): Match<G> {
    const { source } = this.header.dice;
    if (this.game.secrets) refuse("illegal", NO_PEEKING);
    if (source === "seed")
      refuse(
        "illegal",
        "a seeded game cannot undo, since its dice stand; keep an earlier state to branch from",
      );
    const input = undoingLastEntry(this.standingSteps) ?? refuse("illegal", "there is nothing to undo");
    if (source === "manual") return this.apply(input);
    // Only real dice may log an Undone. Listed dice go back to the shorter log that real ones would return to.
    const steps = rewound(this.steps, input) ?? this.steps;
    return this.with({ steps, standingSteps: steps, logged: 0 });
  }

  /** What was entered in this place before it was undone, if anything. Faces read as they did, though the dice may now be others. */
  nextRedo(): Input | undefined {
    const entry = this.undone?.top;
    if (!entry || turnOf(entry) !== turnAfter(this.steps.top)) return undefined;
    const { input } = entry;
    if (input.kind !== "dice" || this.state.awaits !== "dice") return input;
    return { kind: "dice", faces: facesReadingAlike(input.faces, this.#diceBefore(entry), this.diceWanted) };
  }

  #diceBefore({ before }: Step): DiceWanted {
    return diceWantedIn(this.game.standing(before.context));
  }

  /** Why there is no redo that fits, if there is none. */
  objectionToRedo(): string | undefined {
    const next = this.nextRedo();
    if (next?.kind === "move") return objectionTo(this, next.move);
    const entry = this.undone?.top;
    if (!next || entry?.input.kind !== "dice") return "this turn now goes on for longer than it did";
    const kinds = kindsIn(this.#diceBefore(entry));
    const labels = entry.input.faces.map((face, place) => labelOn(kinds[place], face));
    return this.takes(next) ? undefined : `the faces ${labels.join(" ")} no longer fit`;
  }

  /** Enters again what was undone. A move that only calls for dice brings them with it, as undo took both. */
  redo(): Match<G> {
    if (!this.undone) refuse("illegal", "there is nothing to redo");
    const [entry, objection] = [this.nextRedo(), this.objectionToRedo()];
    if (!entry || objection) refuse("illegal", `this cannot be redone: ${objection}`);
    const next = this.apply(entry);
    return next.seq > this.seq || next.objectionToRedo() ? next : next.redo();
  }

  /** Goes back to just before a standing entry. Once that has been made anew, the later ones follow unasked. */
  correct(entry: Step): Match<G> {
    const input = undoing(poppedTo(this.standingSteps, (step) => step === entry));
    if (!input) refuse("illegal", "that entry no longer stands");
    return this.apply(input).with({
      correction: this.correction ?? { undoneBefore: this.undone?.size ?? 0, from: this.seq },
    });
  }

  /** A copy of the match with other dice to come, or with what a store knows of it. */
  with(changes: Partial<Parts<G>>): Match<G> {
    return Object.assign(new Match(this), changes);
  }

  /**
   * A game may run to a million events, so a host that never looks back lets go of them.
   * The match keeps its unsaved steps, what the audit still needs, and with real dice all that undo can reach.
   */
  withoutPast(): Match<G> {
    if (!isLogged(this.steps.top) || this.logged < this.steps.top.seq) return this;
    const steps = pushed(undefined, this.steps.top);
    return this.with({ steps, standingSteps: hasRealDice(this.header) ? this.standingSteps : steps });
  }

  #after(step: Step, dice: Dice | undefined): Match<G> {
    const { game, header, logged } = this;
    const steps = pushed(this.steps, step);
    const standingSteps = this.standingSteps === this.steps ? steps : pushed(this.standingSteps, step);
    const undone = this.undone && undoneAfter(this.undone, step);
    const isCorrecting = this.correction && undone && undone.size > this.correction.undoneBefore;
    return new Match({
      game,
      header,
      steps,
      standingSteps,
      dice,
      logged,
      undone,
      correction: isCorrecting ? this.correction : undefined,
    });
  }

  #back(input: Undoing): Match<G> {
    if (!this.mayUndo)
      refuse("illegal", this.game.secrets ? NO_PEEKING : "only a game with manual dice can undo");
    const emitted = input.kind === "undo" ? [{ type: "Undone", to: input.to }] : [];
    if (this.seq + emitted.length > MAX_EVENTS) tooManyEvents();
    const standingSteps = rewound(this.standingSteps, input);
    if (!standingSteps)
      refuse(
        "illegal",
        `expected Undone to name a standing event after which input was awaited, found to=${emitted[0]?.to}`,
      );
    const kept = standingSteps.top;
    const takenBack = itemsOf(this.standingSteps, (step) => step !== kept).filter(({ isEntry }) => isEntry);
    const { seat, seq, state: before } = this;
    const step = {
      input,
      seat,
      isEntry: false,
      turnsBegun: turnsBegunAfter(kept),
      before,
      after: kept.after,
      seq,
      emitted,
    };
    return this.with({
      steps: pushed(this.steps, step),
      standingSteps,
      undone: takenBack.reduceRight(pushed<Step>, this.undone),
    });
  }
}
