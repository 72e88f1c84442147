import { capitalised, itemAt, type Problem, problemIn, sameValue } from "@dicelog/engine/basics";
import { type CatalogGame, dashed, hasDecisions, type OptionSpec } from "@dicelog/engine/game";
import { readable } from "@dicelog/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../catalog.js";
import { Trouble } from "../parts/awaited.js";
import { Rules } from "../parts/rules.js";
import { InnerScreen, titleOf } from "../parts/screen.js";
import { CoachSwitch } from "../parts/switch.js";
import { hasRooms } from "../rooms/requests.js";
import { lastSeats, ownName, type SeatChoice } from "../store/preferences.js";
import { USUAL_LEVEL } from "./levels.js";
import { begin, type Way } from "./new-game.js";
import { fittedTo, SeatList } from "./seat-list.js";

const WAYS: readonly (readonly [way: Way, label: string, about: string])[] = [
  ["here", "This device", "The app throws the dice, and you take turns here."],
  ["real", "Real dice", "You throw your own dice, and the app keeps the score."],
  ["room", "A room", "Friends open a link, and each plays on their own phone."],
];

const PERSON: SeatChoice = { name: "", bot: "" };

function gameNamed(name: string | undefined): CatalogGame {
  return catalog.find((game) => game.name === name) ?? itemAt(catalog, 0);
}

function usualSeats(game: CatalogGame, way: Way): readonly SeatChoice[] {
  const { asksName, players } = game.seating;
  if (!asksName && way === "here") return players.map(({ name }) => ({ name, bot: "" }));
  const seats = lastSeats.peek()[way] ?? [PERSON, way === "here" ? { name: "", bot: USUAL_LEVEL } : PERSON];
  // A room's maker may have corrected her name since.
  const maker = way === "room" ? seats.findIndex(({ bot }) => bot === "") : -1;
  return maker < 0 ? seats : seats.with(maker, { ...PERSON, name: ownName.peek() });
}

interface OptionFieldProps {
  readonly spec: OptionSpec;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

function OptionField({ spec, value, onChange }: OptionFieldProps): JSX.Element {
  const id = `option-${spec.name}`;
  return (
    <div class="field cluster">
      <label for={id}>
        {capitalised(readable(dashed(spec.name)))} <small>{spec.about}</small>
      </label>
      {"choices" in spec ? (
        <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
          {spec.choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          type="number"
          min={spec.least}
          max={spec.most}
          required
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </div>
  );
}

export function SetupScreen(asked: { readonly game?: string; readonly way?: string }): JSX.Element {
  const [game, setGame] = useState(gameNamed(asked.game));
  // Whoever entered the real dice of a game with secrets would see them all.
  const ways = WAYS.filter(([one]) => (one === "room" ? hasRooms : one === "here" || !game.secrets));
  const [wanted, setWay] = useState(asked.way);
  const way = ways.find(([one]) => one === wanted)?.[0] ?? "here";
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const [chosenSeats, setSeats] = useState<readonly SeatChoice[]>();
  const [outcome, setOutcome] = useState<Problem | "starting">();
  const seats = fittedTo(game, chosenSeats ?? usualSeats(game, way));
  const options = Object.fromEntries(
    game.options.map(({ name, fallback }) => [name, typed[name] ?? `${fallback}`]),
  );

  /** Games may share an option's name and not its range, so what was typed is kept only where it means the same. */
  function choose(next: CatalogGame): void {
    if (!sameValue(next.options, game.options)) setTyped({});
    setGame(next);
  }

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    if (outcome === "starting") return;
    setOutcome("starting");
    try {
      await begin({ game, way, options, seats });
      if (game.seating.asksName) lastSeats.value = { ...lastSeats.peek(), [way]: seats };
    } catch (error) {
      setOutcome(problemIn(error));
    }
  }
  return (
    <InnerScreen title="New game">
      <form class="stack setup" onSubmit={start}>
        <div class="panel stack">
          <div class="field cluster">
            <label for="game">Game</label>
            <select
              id="game"
              value={game.name}
              onChange={({ currentTarget }) => choose(gameNamed(currentTarget.value))}
            >
              {catalog.map(({ name }) => (
                <option key={name} value={name}>
                  {titleOf(name)}
                </option>
              ))}
            </select>
          </div>
          <p class="aside">{game.summary}</p>
          <Rules game={game} options={options} />
          {game.options.map((spec) => (
            <OptionField
              key={spec.name}
              spec={spec}
              value={options[spec.name] ?? ""}
              onChange={(value) => setTyped({ ...typed, [spec.name]: value })}
            />
          ))}
        </div>
        <fieldset class="panel stack" aria-label="Play with">
          <div class="segments">
            {ways.map(([one, label]) => (
              <label key={one}>
                <input type="radio" name="way" checked={one === way} onChange={() => setWay(one)} />
                <span>{label}</span>
              </label>
            ))}
          </div>
          <p class="aside">{ways.find(([one]) => one === way)?.[2]}</p>
          {way !== "room" && hasDecisions(game) && !game.secrets && <CoachSwitch />}
        </fieldset>
        <SeatList game={game} seats={seats} isRoom={way === "room"} onChange={setSeats} />
        <div class="start">
          {typeof outcome === "object" && <Trouble problem={outcome} />}
          <button type="submit" class="button main">
            {way === "room" ? "Make the room" : "Start"}
          </button>
        </div>
      </form>
    </InnerScreen>
  );
}
