// Rules change a draft, from which the next position is made. The position that they began with is never touched.
import type { EventSink } from "@dicelog/engine";
import { ascending, itemAt, showValue } from "@dicelog/engine/basics";
import type { EventBody } from "@dicelog/engine/game";
import type { Draft, State } from "./definition.js";
import { eventOf, scoredEvent } from "./events.js";
import type { Field, Scope } from "./plan.js";
import { copyOf, type Editable, isPlayer, type Values } from "./position.js";
import { OWNERS, Surroundings } from "./seen.js";
import { checkValue, refuseField, strictly } from "./strict.js";

type Changeable = Record<string, unknown>;

function copyValues(fields: readonly Field[], values: Values): Changeable {
  const copy: Changeable = { ...values };
  for (const { name, kind, isNumber } of fields) if (!isNumber) copy[name] = kind.copy(copy[name]);
  return copy;
}

/** Each scope is copied when a rule first asks for it. */
export class DraftGame extends Surroundings implements Draft {
  readonly next: Editable = copyOf(this.position);
  #turn: Changeable | undefined;
  #table: Changeable | undefined;
  #players: (Changeable | undefined)[] | undefined;
  #logged: EventBody[] | undefined;

  get turn(): Changeable {
    this.#turn ??= copyValues(this.reader.fields.turn, this.position.turn);
    return this.#checked("turn", this.#turn);
  }

  get table(): Changeable {
    this.#table ??= copyValues(this.reader.fields.table, this.position.table);
    return this.#checked("table", this.#table);
  }

  get me(): State["player"] {
    return this.#player(this.seat);
  }

  get players(): readonly State["player"][] {
    return this.position.players.map((_, seat) => this.#player(seat));
  }

  get log(): Draft["log"] {
    return (type, { player = this.seat, ...given } = {}) => {
      this.#logged ??= [];
      this.#logged.push(
        eventOf(
          this.reader,
          type,
          this.#checkedSeat(player),
          (name) => Reflect.get(given, name) ?? this.valueNamed(name),
          given,
        ),
      );
    };
  }

  get passTo(): Draft["passTo"] {
    return (seat) => {
      this.next.next = this.#checkedSeat(seat);
    };
  }

  get knockOut(): Draft["knockOut"] {
    return (seat) => {
      if (!this.next.out.includes(seat))
        this.next.out = ascending([...this.next.out, this.#checkedSeat(seat)]);
    };
  }

  valuesOf({ scope }: Field): Changeable {
    return scope === "player" ? this.me : this[scope];
  }

  valueNamed(name: string): unknown {
    const field = this.reader.fieldNamed.get(name);
    return field && this.valuesOf(field)[name];
  }

  /** Runs one of the designer's rules on this draft. */
  run<Given>(rule: ((game: Draft, given: Given) => unknown) | undefined, given: Given): this {
    const result = rule?.(this, given);
    if (result instanceof Promise) throw new TypeError("a rule cannot be async");
    if (typeof result === "string")
      throw new TypeError(`a rule returned ${showValue(result)}, but the step that follows is named by next`);
    return this;
  }

  /** Gives the next position, and emits what the rules logged. Where they logged nothing, a change of score is logged for them. */
  commit(emitted: EventSink): Editable {
    const { next, position } = this;
    if (this.#turn) next.turn = this.#settled("turn", this.#turn, position.turn);
    if (this.#table) next.table = this.#settled("table", this.#table, position.table);
    if (this.#logged) for (const event of this.#logged) emitted.push(event);
    const drafts = this.#players;
    if (!drafts) return next;
    next.players = position.players.map((before, seat) => {
      const draft = drafts[seat];
      const { score } = this.reader.rules;
      if (draft && score && isPlayer(draft))
        Object.assign(draft, { score: score(this.guarded(OWNERS.player, draft)) });
      const after = draft ? this.#settled("player", draft, before) : before;
      if (!isPlayer(after) || after === before) return before;
      if (after.score !== before.score && !this.#logged && !this.reader.rules.events?.Scored)
        emitted.push(scoredEvent(seat, before.score, after.score));
      return after;
    });
    return next;
  }

  #player(seat: number): State["player"] {
    this.#players ??= [];
    this.#players[seat] ??= copyValues(this.reader.fields.player, itemAt(this.position.players, seat));
    const values = this.#checked("player", this.#players[seat]);
    if (isPlayer(values)) return values;
    throw new TypeError(`a score must be a number, not ${showValue(values.score)}`);
  }

  #checked<V extends Values>(scope: Scope, values: V): V {
    const { isStrict, fieldNamed } = this.reader;
    if (!isStrict) return values;
    return strictly(OWNERS[scope], values, (name, value) => {
      const field = fieldNamed.get(name);
      if (field) checkValue(OWNERS[scope], field, value, this.position.options);
    });
  }

  #checkedSeat(seat: number): number {
    if (this.position.players[seat]) return seat;
    throw new TypeError(
      `there is no seat ${showValue(seat)}; they are 0 to ${this.position.players.length - 1}`,
    );
  }

  /** Values that have not changed are shared with the position before, which saves the solver's memory. */
  #settled(scope: Scope, draft: Changeable, before: Values): Values {
    const { isStrict, fields } = this.reader;
    const declared = fields[scope];
    let [place, hasChanged] = [0, false];
    // A draft has its fields in the order that they are declared, and any stray one after them.
    for (const name in draft) {
      const field = declared[place++];
      if (field?.name !== name) refuseField(OWNERS[scope], name, Object.keys(before));
      const [value, was] = [draft[name], before[name]];
      if (value === was) continue;
      if (isStrict || (field.isNumber && !Number.isFinite(value)))
        checkValue(OWNERS[scope], field, value, this.position.options);
      const settled = field.kind.settle(value, was);
      if (settled !== value) draft[name] = settled;
      hasChanged ||= settled !== was;
    }
    return hasChanged ? draft : before;
  }
}
