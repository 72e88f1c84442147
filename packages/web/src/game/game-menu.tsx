import { boardIn, type Match } from "@dicelog/engine";
import { distinct } from "@dicelog/engine/basics";
import { hasDecisions, hasRealDice } from "@dicelog/engine/game";
import type { JSX } from "preact";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { Rules } from "../parts/rules.js";
import { titleOf } from "../parts/screen.js";
import { CoachSwitch, SoundSwitch } from "../parts/switch.js";
import { NameForm } from "../setup/name-form.js";
import { exportGame } from "../store/export.js";
import { THROW_KEY } from "../table/use-choice.js";

interface GameMenuProps {
  readonly id: string;
  readonly match: Match;
  readonly onClose: () => void;
}

export function GameMenu({ id, match, onClose }: GameMenuProps): JSX.Element {
  const { game } = match;
  const isReal = hasRealDice(match.header);
  const { sheet = [], buttons = [], picks = [] } = boardIn(match);
  const hasBoxes = sheet.some(({ kind }) => kind === "box");
  // A label's first word is what it does, and the rest changes from move to move.
  const lettered = [...buttons, ...picks].flatMap(({ key, label }) =>
    key && !(isReal && key === THROW_KEY) ? `${key.toUpperCase()} is ${label.split(" ")[0]}` : [],
  );
  const keys = [
    isReal ? "digits enter faces, U undoes" : "digits pick dice, S skips a bot's turn",
    ...distinct(lettered),
    ...(hasBoxes ? [`Tab and Enter pick a box${isReal ? "" : ", B scores it"}`] : []),
    ...(hasDecisions(game) ? ["H gives a hint"] : []),
  ];
  return (
    <Dialog title={titleOf(game.name)} onClose={onClose}>
      <p>{game.summary}</p>
      <Rules game={game} options={match.header.options} />
      <NameForm id={id} match={match} onDone={onClose} />
      {isReal && hasBoxes && picks.length > 0 && (
        <p>
          Enter just the last dice of a turn, and tap a box. For a review of your play, enter each roll: tap
          the dice that you keep, and then the new faces.
        </p>
      )}
      {hasDecisions(game) && !game.secrets && <CoachSwitch />}
      <SoundSwitch />
      {game.secrets && match.state.awaits !== "nothing" ? (
        <p>The review and the log would show everyone's secrets, so they wait until the game is over.</p>
      ) : (
        <div class="row">
          <a class="button" href={`#/review/${id}`}>
            Review so far
          </a>
          <Button label="Export this game" icon="download" onPress={() => exportGame(id)} />
        </div>
      )}
      <p class="aside keys">Keys: {keys.join(", ")}.</p>
    </Dialog>
  );
}
