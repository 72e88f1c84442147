import { defaultGoalOf } from "@dicelog/analysis";
import type { Match } from "@dicelog/engine";
import { hasRealDice } from "@dicelog/engine/game";
import type { JSX } from "preact";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { titleOf } from "../parts/screen.js";
import { exportGame } from "../store/export.js";
import { isCoached } from "../store/preferences.js";

export function CoachSwitch(): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={isCoached.value}
        onChange={({ currentTarget }) => {
          isCoached.value = currentTarget.checked;
        }}
      />
      <span>
        Coach <small>says what each move cost, and why</small>
      </span>
    </label>
  );
}

interface GameMenuProps {
  readonly id: string;
  readonly match: Match;
  readonly onClose: () => void;
}

export function GameMenu({ id, match, onClose }: GameMenuProps): JSX.Element {
  const { game } = match;
  const isReal = hasRealDice(match.header);
  const hasCard = game.view.board(match.state.context).sheet !== undefined;
  const keys = [
    isReal
      ? "1 to 6 enter faces, U undoes"
      : `${hasCard ? "1 to 5 keep a die, " : ""}R rolls, S skips a bot's turn`,
    hasCard ? `Tab and Enter pick a box${isReal ? "" : ", B scores it"}` : "B banks",
    "H gives a hint",
  ];
  return (
    <Dialog title={titleOf(game.name)} onClose={onClose}>
      <p>{game.summary}</p>
      {isReal && hasCard && (
        <p>
          Enter just the last five dice of a turn, and tap a box. For a review of your play, enter each roll:
          tap the dice that you keep, and then the new faces.
        </p>
      )}
      {defaultGoalOf(game) && <CoachSwitch />}
      <div class="row">
        <a class="button" href={`#/review/${id}`}>
          Review so far
        </a>
        <Button label="Export this game" icon="download" onPress={() => exportGame(id)} />
      </div>
      <p class="aside keys">Keys: {keys.join(", ")}.</p>
    </Dialog>
  );
}
