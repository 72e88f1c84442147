// Draws a position from its declared fields, and gives each move its control.
import { capitalised, groupDigits, itemAt, range, sameValue, sum } from "@dicelog/engine/basics";
import {
  type Board,
  type Button,
  type DicePick,
  type Die,
  dashed,
  type Panel,
  plainMoveText,
  type Track,
} from "@dicelog/engine/game";
import { dieInBag } from "./bag.js";
import type { Position, ShortMove } from "./definition.js";
import { isDice } from "./fields/dice.js";
import { amountOf, inOrder, type Label } from "./fields/field.js";
import { isTiles } from "./fields/tiles.js";
import { labelsIn, plainMove, reasonAgainst } from "./moves.js";
import { type Field, type MovePlan, SCOPES, targetsOf } from "./plan.js";
import { valuesFor } from "./position.js";
import { isHiddenFrom } from "./secrets.js";
import type { Reader } from "./seen.js";
import { scoresIn } from "./turns.js";

/** A position, with the moves of its step and those of them that are legal. */
interface Scene {
  readonly reader: Reader;
  readonly position: Position;
  readonly rules: readonly MovePlan[];
  readonly legal: readonly ShortMove[];
}

function titleOf(name: string): string {
  return capitalised(dashed(name).replaceAll("-", " "));
}

/** A game that rests in no step is over. */
function isOver({ step }: Position): boolean {
  return step === "";
}

function labelsAt(field: Field, position: Position): readonly Label[] {
  const value = valuesFor(field, position)[field.name];
  return Array.isArray(value) ? value : [];
}

function movesOn({ rules, legal }: Scene, field: Field | undefined): readonly ShortMove[] {
  return legal.filter(({ type }) => rules.some(({ name, pick }) => name === type && pick === field));
}

/** The turn's dice lie on the felt, and so do any others while a move picks from them. Those set aside come first. */
function diceFieldsIn({ reader, rules }: Scene): readonly Field[] {
  const isOnFelt = (field: Field): boolean =>
    isDice(field.kind) &&
    !field.kind.hidden &&
    (field.scope === "turn" || rules.some(({ pick }) => pick === field));
  const rank = ({ kind }: Field): number => Number(isDice(kind) && !kind.isAside);
  return [...reader.fieldNamed.values()].filter(isOnFelt).sort((one, other) => rank(one) - rank(other));
}

/** The first numbered tiles that any move picks from stay on the felt. */
function tileFieldIn({ reader, position }: Scene): Field | undefined {
  const picked = [...reader.steps.values()].flatMap(({ moves }) => moves.flatMap(({ pick }) => pick ?? []));
  return picked.find(
    ({ kind }) => isTiles(kind) && kind.all(position.options).every((tile) => Number(tile) >= 1),
  );
}

function panelOf(scene: Scene, field: Field, seat: number | undefined): Panel {
  const { name, kind, scope } = field;
  const { position } = scene;
  const moves = scope !== "player" || seat === position.seat ? movesOn(scene, field) : [];
  const content = kind.draw(valuesFor(field, position, seat)[name], {
    name,
    options: position.options,
    seat,
    movesWhere: (fits) => moves.filter((move) => fits(labelsIn(move))),
  });
  return { label: kind.label ?? titleOf(name), ...(scope === "player" && { seat }), ...content };
}

/** Fields with the same tracks share one drawing. The turn's steps are at risk, and go on from the mover's own marker. */
function mergedTracks(panels: readonly (readonly [Field, Panel])[], mover: number): readonly Panel[] {
  const merged: { label: string; kind: "tracks"; tracks: Track[] }[] = [];
  const shapeOf = (tracks: readonly Track[]): unknown => tracks.map(({ label, height }) => [label, height]);
  for (const [{ scope }, panel] of panels) {
    if (panel.kind !== "tracks") continue;
    const known = merged.find(({ tracks }) => sameValue(shapeOf(tracks), shapeOf(panel.tracks)));
    const drawing = known ?? { label: panel.label, kind: "tracks", tracks: [] };
    if (!known) merged.push(drawing);
    drawing.tracks = panel.tracks.map(({ label, height, markers, moves = [] }, place) => {
      const earlier = drawing.tracks[place] ?? { label, height, markers: [] };
      const from = earlier.markers.find(({ seat }) => seat === mover)?.at ?? 0;
      const [marker] = markers;
      const added =
        scope !== "turn"
          ? { markers: [...earlier.markers, ...markers] }
          : marker && { atRisk: { seat: mover, from, to: from + marker.at } };
      return {
        ...earlier,
        ...added,
        ...(moves.length > 0 && { moves: [...(earlier.moves ?? []), ...moves] }),
      };
    });
  }
  return merged;
}

function bagPanels({
  reader: {
    rules: { bag },
  },
  position: { piles },
}: Scene): readonly Panel[] {
  if (!bag || !piles) return [];
  const pile = (label: string, names: readonly string[]): Panel => ({
    label,
    kind: "pieces",
    pieces: inOrder(names).map((name) => ({
      face: 0,
      kept: false,
      label: "",
      name,
      colour: dieInBag(bag, name).colour,
    })),
  });
  return [pile("In hand", piles.hand), pile("In the bag", piles.inside)];
}

function panelsIn(scene: Scene, onFelt: readonly (Field | undefined)[]): readonly Panel[] {
  const { reader, position } = scene;
  const seatsOf = ({ scope }: Field): readonly (number | undefined)[] =>
    scope === "player" ? range(position.players.length) : [scope === "turn" ? position.mover : undefined];
  const drawn = SCOPES.toReversed()
    .filter((scope) => scope !== "turn" || !isOver(position))
    .flatMap((scope) => reader.fields[scope])
    .filter((field) => !field.kind.hidden)
    .flatMap((field) =>
      seatsOf(field)
        .filter((seat) => !onFelt.includes(field) || (field.scope === "player" && seat !== position.seat))
        // Dice and tiles that are hidden are drawn face down. Anything else would pass its stand-in off as true.
        .filter(
          (seat) =>
            isDice(field.kind) || isTiles(field.kind) || !isHiddenFrom(position.viewer, field, seat ?? 0),
        )
        .map((seat) => [field, panelOf(scene, field, seat)] as const),
    );
  const others = drawn.map(([, panel]) => panel).filter(({ kind }) => kind !== "tracks");
  return [...mergedTracks(drawn, position.mover), ...others, ...(isOver(position) ? [] : bagPanels(scene))];
}

/** The app's own keys, for a hint and for undo. */
const TAKEN_KEYS = ["h", "u"];

function keyOf({ name }: MovePlan, rules: readonly MovePlan[]): { readonly key?: string } {
  const key = name.slice(0, 1).toLowerCase();
  const isOwn = rules.every((other) => other.name === name || !other.name.toLowerCase().startsWith(key));
  return isOwn && !TAKEN_KEYS.includes(key) ? { key } : {};
}

function buttonsIn(scene: Scene): readonly Button[] {
  const { reader, position, rules, legal } = scene;
  const throwsAgain = ({ next }: MovePlan): number =>
    Number(
      targetsOf(next).some((target) => reader.steps.get(target)?.dice ?? reader.steps.get(target)?.draw),
    );
  const hasChoices = legal.some(({ choice }) => choice !== undefined);
  // The usual move goes last, which is to throw again.
  return rules
    .toSorted((one, other) => throwsAgain(one) - throwsAgain(other))
    .flatMap((rule): readonly Button[] => {
      if (position.viewer !== undefined && position.viewer !== position.seat) return [];
      const reason = reasonAgainst(reader, rule, position);
      const plain = {
        label: titleOf(rule.name),
        move: plainMove(rule.name),
        ...(!hasChoices && keyOf(rule, rules)),
      };
      if (reason !== undefined) return [{ ...plain, reason }];
      if (!rule.choices) return [plain];
      // A track shows where a move goes, but not which tracks go together.
      const listed = rule.pick?.kind.kind === "tracks" ? legal.filter(({ type }) => type === rule.name) : [];
      return listed.map((move) => ({ label: capitalised(plainMoveText(move)), move }));
    });
}

function picksIn(
  scene: Scene,
  field: Field,
  placesOf: (move: ShortMove) => Pick<DicePick, "faces" | "places">,
): readonly DicePick[] {
  return movesOn(scene, field).map((move) => ({
    label: capitalised(plainMoveText(move)),
    move,
    ...scene.rules.filter(({ name }) => name === move.type).map((rule) => keyOf(rule, scene.rules))[0],
    ...placesOf(move),
  }));
}

/** The dice and the tiles on the felt, with the moves that pick from them. A step picks from one field of them. */
function feltIn(scene: Scene, diceFields: readonly Field[], tileField: Field | undefined): Partial<Board> {
  const { position } = scene;
  const picked = diceFields.find((field) => movesOn(scene, field).length > 0);
  const dice = diceFields.flatMap((field): readonly Die[] => {
    const lying = isDice(field.kind) ? field.kind.lying(field.name, labelsAt(field, position)) : [];
    return lying.map((die) => ({ ...die, pickable: field === picked }));
  });
  const felt = dice.length > 0 ? { dice } : {};
  const sides = picked && isDice(picked.kind) ? picked.kind.faces : [];
  const picks =
    picked &&
    picksIn(scene, picked, (move) => ({ faces: labelsIn(move).map((face) => sides.indexOf(face) + 1) }));
  if (!tileField || !isTiles(tileField.kind)) return { ...felt, ...(picks && { picks }) };
  const up = labelsAt(tileField, position);
  return {
    ...felt,
    tiles: tileField.kind.all(position.options).map((tile) => (up.includes(tile) ? Number(tile) : 0)),
    picks: picks ?? picksIn(scene, tileField, (move) => ({ faces: labelsIn(move).map(Number) })),
  };
}

function standingIn({ reader, position }: Scene, panels: readonly Panel[]): Partial<Board> {
  const { end, options: specs = [], lowestWins } = reader.rules;
  const { options, players, mover, round, stopAt } = position;
  const rounds = amountOf(end.rounds ?? 1, options);
  const inHand = sum(panels.map((panel) => (panel.kind === "count" && panel.isAtRisk ? panel.value : 0)));
  const lanes = players.map(({ score }, seat) => ({
    banked: score,
    atRisk: seat === mover ? inHand : 0,
  }));
  const inForce = specs
    .filter(({ name }) => name !== end.rounds || rounds === 1)
    .map(
      ({ name }) =>
        `${titleOf(name).toLowerCase()} ${typeof options[name] === "number" ? groupDigits(options[name]) : options[name]}`,
    );
  return {
    ...(end.target !== undefined && !lowestWins && { race: { goal: amountOf(end.target, options), lanes } }),
    ...(rounds > 1 && { round: { number: round, of: rounds } }),
    notes: [
      ...(end.alone && players.length === 1 ? [`Turn ${itemAt(scoresIn(reader, position), 0)}`] : []),
      ...(stopAt !== null && !isOver(position) ? ["Last round"] : []),
      ...(inForce.length > 0 ? [`Options: ${inForce.join(", ")}`] : []),
    ],
  };
}

/** A move with more choices than this gets a dial. */
const MOST_BUTTONS = 8;

export function boardOf(reader: Reader, position: Position, legal: readonly ShortMove[]): Partial<Board> {
  const { moves: rules = [], task } = reader.steps.get(position.step) ?? {};
  const scene = { reader, position, legal, rules };
  const [diceFields, tileField] = [diceFieldsIn(scene), tileFieldIn(scene)];
  const panels = panelsIn(scene, [...diceFields, tileField]);
  return {
    ...standingIn(scene, panels),
    ...feltIn(scene, diceFields, tileField),
    ...(task !== undefined && { task }),
    panels,
    buttons: buttonsIn(scene),
    dials: rules.flatMap(({ name, pick }) =>
      !pick && legal.filter(({ type }) => type === name).length > MOST_BUTTONS ? { type: name } : [],
    ),
  };
}
