import { TORN_LINE_MESSAGE } from "@dicelog/engine";
import { counted, formatProblem, problemIn, quote, withRemedy } from "@dicelog/engine/basics";
import { IconButton } from "@dicelog/ui";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { notifyOfRefusal } from "../notices.js";
import { PersistenceNote } from "../parts/alerts.js";
import { Awaited, Progress } from "../parts/awaited.js";
import { Button } from "../parts/button.js";
import { Confirmed } from "../parts/confirmed.js";
import { Dialog } from "../parts/dialog.js";
import { GameRow } from "../parts/game-row.js";
import { TabScreen, titleOf } from "../parts/screen.js";
import { useResult, valueIn } from "../parts/use-result.js";
import type { StoredGame } from "../store/database.js";
import { exportAll, exportGame } from "../store/export.js";
import { listGames, removeGame, revision } from "../store/games.js";
import { type Imported, importGames } from "../store/import.js";
import { askWorker } from "../worker/client.js";

const PAGE = 50;

interface ImportNote {
  readonly text: string;
  readonly isBad?: boolean;
}

async function importFile(file: File): Promise<readonly ImportNote[]> {
  const say = (message: string, line?: number): string => formatProblem({ file: file.name, line, message });
  const { games, tornLine, unknown } = await askWorker((worker) => worker.readLogFile(file));
  const imported = await importGames(games, file);
  const count = (kind: Imported["as"]): number => imported.filter(({ as }) => as === kind).length;
  const parts = [
    counted(count("new"), "new game"),
    ...(count("longer") > 0 ? [`${count("longer")} brought up to date`] : []),
    ...(count("known") > 0 ? [`${count("known")} already here`] : []),
  ];
  return [
    { text: say(parts.join(", ")) },
    ...unknown.map((game) => ({
      text: say(`this host has no rules for ${quote(game)}, so that is kept unchecked until it has`),
    })),
    ...(tornLine ? [{ text: say(`warning: ${TORN_LINE_MESSAGE}`, tornLine) }] : []),
  ];
}

interface GameOptionsProps {
  readonly game: StoredGame;
  readonly onClose: () => void;
}

function GameOptions({ game: { id, summary }, onClose }: GameOptionsProps): JSX.Element {
  async function remove(): Promise<void> {
    await removeGame(id).catch(notifyOfRefusal);
    onClose();
  }
  return (
    <Dialog title={`${titleOf(summary.game)}: ${summary.players.join(", ")}`} onClose={onClose}>
      <a class="button" href={`#/game/${id}`}>
        Open at the table
      </a>
      <Button label="Export this game" icon="download" onPress={() => exportGame(id)} />
      <Confirmed
        label="Delete"
        warning="It cannot be brought back."
        answer="Delete for good"
        onConfirm={remove}
      />
    </Dialog>
  );
}

export function GamesScreen(): JSX.Element {
  const listed = useResult(listGames, [revision.value]);
  const picker = useRef<HTMLInputElement>(null);
  const [lines, setLines] = useState<readonly ImportNote[]>([]);
  const [count, setCount] = useState(PAGE);
  const [opened, setOpened] = useState<StoredGame>();
  const hasGames = Boolean(valueIn(listed)?.length);

  async function importAll(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    // So that the same file can be picked again.
    input.value = "";
    setLines([]);
    for (const file of files) {
      const more = await importFile(file).catch((error) => {
        const problem = problemIn(error);
        const reason = formatProblem({ ...problem, file: file.name, message: withRemedy(problem) });
        return [{ text: `Nothing was imported from this file. ${reason}`, isBad: true }];
      });
      setLines((earlier) => [...earlier, ...more]);
    }
  }
  return (
    <TabScreen title="Games">
      <div class="row">
        <Button label="Import" icon="upload" onPress={() => picker.current?.click()} />
        <Button label="Export all" icon="download" onPress={hasGames ? exportAll : undefined} />
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => importAll(currentTarget)}
        />
      </div>
      <Progress />
      <div class="imported stack" role="status">
        {lines.map(({ text, isBad }, place) => (
          <p key={place} class={isBad ? "trouble" : "success"}>
            {text}
          </p>
        ))}
      </div>
      <Awaited result={listed}>
        {(games) =>
          games.length === 0 ? (
            <p class="empty">
              Every game that you play is kept here, move by move. You can also import logs from the command
              line or another device.
            </p>
          ) : (
            <>
              <ul class="panel rows">
                {games.slice(0, count).map((game) => (
                  <GameRow key={game.id} game={game}>
                    <IconButton
                      icon="more"
                      label={`Options for this game of ${game.summary.game}`}
                      onPress={() => setOpened(game)}
                    />
                  </GameRow>
                ))}
              </ul>
              {games.length > count && (
                <Button
                  label={`Show more of the ${counted(games.length, "game")}`}
                  onPress={() => setCount(count + PAGE)}
                />
              )}
              <PersistenceNote />
            </>
          )
        }
      </Awaited>
      {opened && <GameOptions game={opened} onClose={() => setOpened(undefined)} />}
    </TabScreen>
  );
}
