// What a seat may see of a game of short rules.
import { isRecord, range } from "@dicelog/engine/basics";
import { type EventBody, SECRET_MOVE, type Secrets, type Viewer } from "@dicelog/engine/game";
import type { Position, ShortMove } from "./definition.js";
import { type Field, type Plan, SCOPES } from "./plan.js";
import { copyOf, isPlayer, type Values } from "./position.js";
import { type Reader, seen } from "./seen.js";

const UNKNOWN = SECRET_MOVE.type;

/** A player's field is its player's, a turn's is the mover's, and the table's is nobody's. */
export function isHiddenFrom(viewer: Viewer | undefined, { kind, scope }: Field, owner: number): boolean {
  return viewer !== undefined && kind.secret === true && (scope === "table" || viewer !== owner);
}

/** How many dice or tiles there are can be seen, and nothing else. */
function hidden(
  fields: readonly Field[],
  values: Values,
  position: Position,
  viewer: Viewer,
  owner: number,
): Values {
  const standIns = fields
    .filter((field) => isHiddenFrom(viewer, field, owner))
    .map(({ name, kind }) => {
      const value = values[name];
      return [name, Array.isArray(value) ? value.map(() => 0) : kind.start(position.options)];
    });
  return { ...values, ...Object.fromEntries(standIns) };
}

function positionSeenBy({ fields }: Plan, position: Position, viewer: Viewer): Position {
  const next = copyOf(position);
  next.viewer = viewer;
  next.turn = hidden(fields.turn, position.turn, position, viewer, position.mover);
  next.table = hidden(fields.table, position.table, position, viewer, position.mover);
  next.players = position.players
    .map((values, seat) => hidden(fields.player, values, position, viewer, seat))
    .filter(isPlayer);
  next.chosen = position.chosen.map(() => SECRET_MOVE);
  return next;
}

/** For each die of the throw that is awaited, whether it goes into a field that the viewer may not see. */
function hiddenDice(
  { fieldNamed }: Plan,
  { throwing, seat, mover }: Position,
  viewer: Viewer,
): readonly boolean[] {
  return Object.entries(isRecord(throwing) ? throwing : {}).flatMap(([name, count]) => {
    const field = fieldNamed.get(name);
    const isHidden =
      field !== undefined && isHiddenFrom(viewer, field, field.scope === "turn" ? mover : seat);
    return range(Number(count)).map(() => isHidden);
  });
}

function eventSeenBy(plan: Plan, event: EventBody, viewer: Viewer, before: Position): EventBody {
  const { type, player, dice } = event;
  const isPrivate = plan.steps.get(before.step)?.secret === true && viewer !== before.seat;
  if (type === "Moved") return isPrivate ? { ...event, move: UNKNOWN } : event;
  const isHidden = (name: string): boolean => {
    const field = plan.fieldNamed.get(type === "Scored" && name === "points" ? "score" : name);
    return (field && isHiddenFrom(viewer, field, Number(player))) || (isPrivate && type === "Rolled");
  };
  const names = Object.keys(event).filter((name) => !["type", "player", "dice"].includes(name));
  const shown = { ...event, ...Object.fromEntries(names.filter(isHidden).map((name) => [name, UNKNOWN])) };
  if (type !== "Rolled" || !Array.isArray(dice)) return shown;
  const covered = hiddenDice(plan, before, viewer);
  return { ...shown, dice: dice.map((face, place) => (isPrivate || covered[place] ? 0 : face)) };
}

/** Gives nothing for a game that is played in the open. */
export function secretsOf(reader: Reader): Secrets<Position, ShortMove> | undefined {
  const { fields, steps, rules } = reader;
  const { counsel } = rules;
  const hasSecretField = SCOPES.some((scope) => fields[scope].some(({ kind }) => kind.secret));
  if (!hasSecretField && ![...steps.values()].some(({ secret }) => secret)) return undefined;
  return {
    context: (position, viewer) => positionSeenBy(reader, position, viewer),
    event: (event, viewer, before) => eventSeenBy(reader, event, viewer, before),
    ...(counsel && { counsel: (position, moves) => counsel(seen(reader, position), moves) }),
  };
}
