// What a designer writes, and what the rules are given. docs/short-rules.md describes each member.
import type {
  Board,
  Counsel,
  Description,
  EventBody,
  Invariant,
  Notation,
  OptionSpec,
  Options,
  OptionsOf,
  Solvers,
  ViewDefinition,
  Viewer,
} from "@dicelog/engine/game";
import type { Amount, Kind, Label } from "./fields/field.js";

export type Fields = Readonly<Record<string, Kind>>;

/** The names of some fields. Where a game declares none, the compiler infers any name at all. */
type NamesOf<Declared> = string extends keyof Declared ? never : keyof Declared;

type ValuesOf<Declared extends Fields> = { [Name in NamesOf<Declared>]: ReturnType<Declared[Name]["start"]> };

/** What a move that picks from each of these fields chooses. */
export type ChoicesOf<Declared extends Fields> = {
  [Name in NamesOf<Declared>]: NonNullable<Declared[Name]["choice"]>;
};

type Frozen<T> = T extends object ? { readonly [Part in keyof T]: Frozen<T[Part]> } : T;

/** The types of what one game remembers. */
export interface State {
  readonly player: Record<string, unknown> & { score: number };
  readonly table: Record<string, unknown>;
  readonly turn: Record<string, unknown>;
  readonly options: Options;
}

export interface StateOf<
  Player extends Fields,
  Table extends Fields,
  Turn extends Fields,
  Specs extends readonly OptionSpec[],
> {
  readonly player: ValuesOf<Player> & { score: number };
  readonly table: ValuesOf<Table>;
  readonly turn: ValuesOf<Turn>;
  readonly options: OptionsOf<Specs>;
}

type AnyState = Readonly<Record<keyof State, unknown>>;

/** The dice of a bag, by their names. */
export interface Piles {
  readonly inside: readonly string[];
  /** Those that have been drawn for the next throw. */
  readonly hand: readonly string[];
  /** Those that go back in once the bag is empty. */
  readonly spent: readonly string[];
}

interface Surroundings<S extends AnyState> {
  readonly options: S["options"];
  /** The step that last waited for dice or a move. */
  readonly step: string;
  /** The seat that `me` stands for. */
  readonly seat: number;
  /** The seat whose turn it is. */
  readonly mover: number;
  /** From 1, in a game that ends after some rounds. */
  readonly round: number;
  /** The seats that have been knocked out. */
  readonly out: readonly number[];
  readonly bag: Piles;
  /** In a game with secrets, whom the position is shown to. The rules themselves see everything, and have none. */
  readonly viewer: Viewer | undefined;
}

/** A game as it stands, for a rule that only looks. */
export interface Seen<S extends AnyState = State> extends Surroundings<S> {
  readonly me: Frozen<S["player"]>;
  readonly players: readonly Frozen<S["player"]>[];
  readonly table: Frozen<S["table"]>;
  readonly turn: Frozen<S["turn"]>;
}

export type Loggable = Label | boolean | readonly Label[];

/** A sentence, or several to pick from. The names in their braces are the event's fields. */
export type Sentences = string | readonly string[];

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;

type FieldsIn<Said> = string extends Said
  ? string
  : NamesIn<Said extends readonly string[] ? Said[number] : Said>;

/** A copy of the game, for a rule to change. */
export interface Draft<S extends AnyState = State, Events = Record<string, string>> extends Surroundings<S> {
  readonly me: S["player"];
  readonly players: readonly S["player"][];
  readonly table: S["table"];
  readonly turn: S["turn"];
  /** A field that is not given is taken from `turn`, `me` or `table`. */
  readonly log: <Type extends keyof Events & string>(
    type: Type,
    fields?: { readonly [Name in FieldsIn<Events[Type]>]?: Loggable } & { readonly player?: number },
  ) => void;
  /** Gives the next turn to this seat, which may be the mover's. */
  readonly passTo: (seat: number) => void;
  readonly knockOut: (seat: number) => void;
}

/** A move of short rules. */
export interface ShortMove {
  readonly type: string;
  readonly choice?: Label | readonly Label[];
}

/** The chart's context. */
export interface Position<S extends AnyState = State> {
  readonly options: S["options"];
  readonly step: string;
  /** Who is to throw or to decide. */
  readonly seat: number;
  readonly mover: number;
  readonly round: number;
  readonly players: readonly Frozen<S["player"]>[];
  readonly table: Frozen<S["table"]>;
  readonly turn: Frozen<S["turn"]>;
  readonly out: readonly number[];
  /** In the order that they were put there, which a log depends on and the rules cannot see. */
  readonly piles: Piles | null;
  /** What the step is about to throw. */
  readonly throwing: DiceToThrow | null;
  /** The moves so far, in a step in which everyone chooses. */
  readonly chosen: readonly ShortMove[];
  /** Who has the next turn, once that is known. */
  readonly next: number | null;
  /** Once the end has been called, the seat that play does not come round to again. */
  readonly stopAt: number | null;
  /** Present once the position holds only what this viewer may see. */
  readonly viewer: Viewer | undefined;
}

/** A number of six-sided dice, the sides of each die, or how many dice go into each field. */
export type DiceToThrow<Name extends PropertyKey = string> =
  number | readonly number[] | { readonly [Field in Name]?: number };

/** The ways to end a turn, which any step may lead to. */
export type TurnEnd = "done" | "bust";

/** A step, or the first of several whose condition holds. */
export type Next<S extends AnyState = State, Name extends string = string> =
  Name | ({ readonly [Target in Name]?: (game: Seen<S>) => boolean } & { readonly else: Name });

/** The types that a game's steps are written in. */
interface Terms {
  readonly state: AnyState;
  readonly events: unknown;
  /** By field. */
  readonly choices: unknown;
  readonly target: string;
  /** That of the moves that pick from no field. */
  readonly choice: unknown;
}

type Play<T extends Terms> = (game: Draft<T["state"], T["events"]>) => void;

interface MoveRule<T extends Terms, Choice> {
  readonly choices?: readonly Choice[] | ((game: Seen<T["state"]>) => readonly Choice[]);
  /** Gives the reason, while the move is not legal. */
  readonly unless?: (game: Seen<T["state"]>) => string | false | undefined;
  readonly play?: (game: Draft<T["state"], T["events"]>, choice: Choice) => void;
  readonly next?: Next<T["state"], T["target"]>;
}

type PickRule<T extends Terms> = {
  [Name in keyof T["choices"]]: { readonly pick: Name } & MoveRule<T, T["choices"][Name]>;
}[keyof T["choices"]];

/** Every other form of a move has this, so that the compiler can tell them all apart by `pick`. */
type NoPick = { readonly pick?: undefined };

export interface DrawnDie {
  readonly name: string;
  readonly face: Label;
}

interface StepRule<T extends Terms> {
  readonly dice?:
    | DiceToThrow<keyof T["choices"]>
    | ((game: Seen<T["state"]>) => DiceToThrow<keyof T["choices"]>);
  readonly thrown?: (game: Draft<T["state"], T["events"]>, faces: readonly number[]) => void;
  readonly draw?: number | ((game: Seen<T["state"]>) => number);
  readonly drawn?: (game: Draft<T["state"], T["events"]>, dice: readonly DrawnDie[]) => void;
  readonly moves?: Readonly<
    Record<string, PickRule<T> | (NoPick & (T["target"] | Play<T> | MoveRule<T, T["choice"]>))>
  >;
  readonly task?: string;
  readonly everyone?: boolean;
  /** Keeps the step's throw, or its move, from all but its player. */
  readonly secret?: boolean;
  readonly stuck?: T["target"];
  readonly play?: Play<T>;
  readonly next?: Next<T["state"], T["target"]>;
}

export interface End<S extends AnyState = State> {
  readonly rounds?: Amount;
  readonly target?: Amount;
  readonly lastStanding?: boolean;
  readonly when?: (game: Seen<S>) => boolean;
  /** What is still played once someone has the target, or `when` holds. The default is nothing. */
  readonly finish?: "round" | "others";
  readonly winners?: (game: Seen<S>) => readonly number[];
  /** Makes a lone player's score the turns that were taken. */
  readonly alone?: "turns";
}

export interface BagRule {
  readonly dice: Readonly<
    Record<string, { readonly count: number; readonly faces: readonly Label[]; readonly colour?: string }>
  >;
  /** A die that shows one of these stays in the hand. */
  readonly stays?: readonly Label[];
  /** A die that shows one of these does not go back when the bag runs out. */
  readonly lost?: readonly Label[];
  /** The default is that each turn has a full bag. */
  readonly lasts?: "turn" | "game";
}

export interface ShortBot<S extends AnyState = State> {
  readonly name: string;
  readonly about: string;
  /** Gives one of the moves, or its name. */
  choose(game: Seen<S>, moves: readonly ShortMove[], chance: () => number): ShortMove | string | undefined;
}

/** The members whose types follow from the fields. */
export interface Behaviour<T extends Terms, StepName extends string> {
  readonly end: End<T["state"]>;
  readonly begin?: Play<T>;
  /** Works a score out from its player's other fields, whenever a rule has had them to change. */
  readonly score?: (player: Frozen<T["state"]["player"]>) => number;
  readonly steps: { readonly [Name in StepName]: StepRule<T> | Play<T> };
  readonly bots?: readonly ShortBot<T["state"]>[];
  readonly counsel?: (game: Seen<T["state"]>, moves: readonly ShortMove[]) => Counsel<ShortMove>;
  readonly invariants?: Readonly<
    Record<string, Invariant<Position<T["state"]>, EventBody, T["state"]["options"]>>
  >;
  readonly notation?: Partial<Notation<Position<T["state"]>, ShortMove>>;
  readonly view?: Omit<ViewDefinition<Position<T["state"]>, ShortMove>, "board"> & {
    board?(game: Seen<T["state"]>, board: Partial<Board>): Partial<Board>;
  };
  readonly solvers?: Solvers<Position<T["state"]>, ShortMove>;
}

/** The members from which the types are inferred. */
export interface Declarations<Player, Table, Turn, Specs, Events> extends Omit<Description, "invariants"> {
  readonly glossary?: Readonly<Record<string, string>>;
  readonly seats?: { readonly least?: number; readonly most?: number };
  readonly lowestWins?: boolean;
  readonly options?: Specs;
  readonly player?: Player;
  readonly table?: Table;
  readonly turn?: Turn;
  readonly bag?: BagRule;
  readonly events?: Events;
}

interface ErasedTerms {
  readonly state: State;
  readonly events: Record<string, string>;
  readonly choices: Readonly<Record<string, ShortMove["choice"]>>;
  readonly target: string;
  readonly choice: ShortMove["choice"];
}

export type ErasedStep = StepRule<ErasedTerms>;
export type ErasedMove = MoveRule<ErasedTerms, ShortMove["choice"]> & { readonly pick?: string };

/** Short rules, with one game's own types erased. */
export interface Rules
  extends Declarations<Fields, Fields, Fields, readonly OptionSpec[], Readonly<Record<string, Sentences>>>,
    Omit<Behaviour<ErasedTerms, string>, "steps"> {
  readonly steps: Readonly<
    Record<
      string,
      | Play<ErasedTerms>
      | (Omit<ErasedStep, "moves"> & {
          readonly moves?: Readonly<Record<string, string | Play<ErasedTerms> | ErasedMove>>;
        })
    >
  >;
}
