// Steps that throw dice: what they want, and where the faces go.
import type { EventSink } from "@dicelog/engine";
import { ascending, isRecord, itemAt, showValue, sum } from "@dicelog/engine/basics";
import { type DiceWanted, type DieKind, USUAL_SIDES } from "@dicelog/engine/game";
import { afterDraw, afterThrow, dieInBag } from "./bag.js";
import type { DiceToThrow, Position } from "./definition.js";
import { DraftGame } from "./draft.js";
import { withOwnFields } from "./events.js";
import { isDice } from "./fields/dice.js";
import type { Field, Plan, StepPlan } from "./plan.js";
import { copyOf, type Editable, NOTHING, valuesFor } from "./position.js";
import { type Reader, seen } from "./seen.js";
import { refuseField } from "./strict.js";

export const DRAWING = "_drawing";

function fieldToThrow({ fieldNamed }: Plan, name: string): Field {
  const field = fieldNamed.get(name) ?? refuseField("the game", name, [...fieldNamed.keys()]);
  if (isDice(field.kind) || field.kind.kind === "count") return field;
  throw new TypeError(`dice can be thrown into dice or a count, but ${name} is ${field.kind.kind}`);
}

type Groups = readonly { readonly field: Field; readonly count: number }[];

/** One throw's groups are asked for several times in a row. */
let last: { readonly plan: Plan; readonly throwing: DiceToThrow; readonly groups: Groups } | undefined;

/** The fields that a throw goes into, each with its number of dice. */
function groupsIn(plan: Plan, throwing: DiceToThrow | null): Groups {
  if (!isRecord(throwing)) return NOTHING;
  if (last?.throwing === throwing && last.plan.fields === plan.fields) return last.groups;
  const groups = [];
  for (const name in throwing) {
    const count = throwing[name];
    if (typeof count !== "number" || !Number.isInteger(count) || count < 0)
      throw new TypeError(`the dice for ${name} must be a whole number, not ${showValue(count)}`);
    groups.push({ field: fieldToThrow(plan, name), count });
  }
  last = { plan, throwing, groups };
  return groups;
}

/** Notes what the step will throw, and picks up the dice that lie where those will land. */
export function enterThrow(
  reader: Reader,
  { dice }: StepPlan,
  position: Editable,
  emitted: EventSink,
): Editable {
  position.throwing = (typeof dice === "function" ? dice(seen(reader, position)) : dice) ?? null;
  let draft: DraftGame | undefined;
  for (const { field } of groupsIn(reader, position.throwing)) {
    const value = valuesFor(field, position)[field.name];
    if (Array.isArray(value) ? value.length === 0 : value === 0) continue;
    draft ??= new DraftGame(reader, position, position.seat);
    draft.valuesOf(field)[field.name] = field.isNumber ? 0 : [];
  }
  return draft?.commit(emitted) ?? position;
}

export function diceWantedAt(plan: Plan, { throwing, piles, step }: Position): DiceWanted {
  const { bag } = plan.rules;
  if (bag && piles && step.endsWith(DRAWING)) return [{ name: "bag", faces: piles.inside }];
  if (bag && piles && plan.steps.get(step)?.draw) return piles.hand.map((name) => dieInBag(bag, name));
  if (throwing === null || typeof throwing === "number" || Array.isArray(throwing)) return throwing ?? 0;
  const groups = groupsIn(plan, throwing);
  // Dice that go to different fields are not alike, even if they look it.
  const isNamed = groups.filter(({ count }) => count > 0).length > 1;
  const kinds: DieKind[] = [];
  for (const {
    field: { name, kind },
    count,
  } of groups) {
    const die = isDice(kind)
      ? kind.die(name, isNamed)
      : isNamed
        ? { name, faces: [1, 2, 3, 4, 5, 6] }
        : USUAL_SIDES;
    for (let added = 0; added < count; added++) kinds.push(die);
  }
  return kinds.every((kind) => kind === USUAL_SIDES) ? kinds.length : kinds;
}

/** The throw's event comes before any that its rule logs, but holds the fields as that rule left them. */
function commitThrow(
  reader: Reader,
  draft: DraftGame,
  dice: readonly number[],
  emitted: EventSink,
): Position {
  emitted.push(
    withOwnFields(reader, { type: "Rolled", player: draft.seat, dice }, (name) => draft.valueNamed(name)),
  );
  const next = draft.commit(emitted);
  next.throwing = null;
  return next;
}

export function takeThrow(
  reader: Reader,
  step: StepPlan,
  position: Position,
  sides: readonly number[],
  emitted: EventSink,
): Position {
  const { bag } = reader.rules;
  if (bag && position.piles && step.draw) {
    const { piles, dice } = afterThrow(bag, position.piles, sides);
    const draft = new DraftGame(reader, Object.assign(copyOf(position), { piles }), position.seat);
    return commitThrow(reader, draft.run(step.drawn, dice), sides, emitted);
  }
  const draft = new DraftGame(reader, position, position.seat);
  const groups = groupsIn(reader, position.throwing);
  let taken = 0;
  for (const { field, count } of groups) {
    const { name, kind } = field;
    const own = ascending(sides.slice(taken, taken + count));
    draft.valuesOf(field)[name] = isDice(kind) ? kind.facesOn(own) : sum(own);
    taken += count;
  }
  // Faces that went into fields are read there.
  return commitThrow(
    reader,
    draft.run(step.thrown, groups.length > 0 ? [] : ascending(sides)),
    sides,
    emitted,
  );
}

export function takeDraw(
  reader: Reader,
  position: Position,
  dice: readonly number[],
  emitted: EventSink,
): Position {
  const draft = new DraftGame(reader, position, position.seat);
  emitted.push(
    withOwnFields(reader, { type: "Drew", player: position.seat, dice }, (name) => draft.valueNamed(name)),
  );
  draft.next.piles = position.piles && afterDraw(position.piles, itemAt(dice, 0));
  return draft.next;
}
