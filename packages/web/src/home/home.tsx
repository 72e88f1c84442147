import type { CatalogGame } from "@dicelog/engine/game";
import { Face } from "@dicelog/ui";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { catalog } from "../catalog.js";
import { PersistenceNote } from "../parts/alerts.js";
import { Trouble } from "../parts/awaited.js";
import { GameRow } from "../parts/game-row.js";
import { TabScreen, titleOf } from "../parts/screen.js";
import { useResult, valueIn } from "../parts/use-result.js";
import { hasRooms } from "../rooms/requests.js";
import { RoomList } from "../rooms/room-list.js";
import { listGames, revision } from "../store/games.js";

const MOST_RESUMED = 3;

interface EntranceProps {
  readonly to: string;
  readonly title: string;
  readonly about: string;
}

function Entrance({ to, title, about }: EntranceProps): JSX.Element {
  return (
    <li>
      <a href={`#/new/${to}`}>
        <strong>{title}</strong>
        <small>{about}</small>
      </a>
    </li>
  );
}

function GameList({
  title,
  games,
}: {
  readonly title: string;
  readonly games: readonly CatalogGame[];
}): JSX.Element | null {
  return games.length === 0 ? null : (
    <>
      <h2 class="kicker">{title}</h2>
      <ul class="panel rows">
        {games.map(({ name, summary }) => (
          <Entrance key={name} to={name} title={titleOf(name)} about={summary} />
        ))}
      </ul>
    </>
  );
}

export function HomeScreen(): JSX.Element {
  const listed = useResult(listGames, [revision.value]);
  const games = valueIn(listed) ?? [];
  const unfinished = games.filter(({ summary }) => !summary.finished).slice(0, MOST_RESUMED);
  const own = catalog.filter(({ isBuiltIn }) => !isBuiltIn);
  const builtIn = catalog.filter(({ isBuiltIn }) => isBuiltIn);
  const together = (own[0] ?? builtIn.findLast(({ featured }) => featured))?.name;
  return (
    <TabScreen title="dicelog">
      <p class="tagline">Play, keep every game, and learn what was skill and what was luck.</p>
      {listed && isLeft(listed) && (
        <Trouble problem={{ message: `games cannot be saved: ${listed.left.message}` }} />
      )}
      <GameList title="This host's games" games={own} />
      <div class="featured">
        {builtIn
          .flatMap(({ name, featured }) => (featured ? [{ game: name, ...featured }] : []))
          .map(({ game, faces, pitch }) => (
            <a key={game} class="felt" href={`#/new/${game}`}>
              <span class="fan">
                {faces.map((face, place) => (
                  <Face key={place} face={face} />
                ))}
              </span>
              <strong>{titleOf(game)}</strong>
              <small>{pitch}</small>
            </a>
          ))}
      </div>
      {hasRooms && <RoomList />}
      {unfinished.length > 0 && (
        <section class="stack">
          <h2 class="kicker">Go on</h2>
          <ul class="panel rows">
            {unfinished.map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </ul>
        </section>
      )}
      <h2 class="kicker">Together</h2>
      <ul class="panel rows">
        <Entrance
          to={`${together}/real`}
          title="Keep score"
          about="For real dice at a real table, with undo."
        />
        {hasRooms && (
          <Entrance
            to={`${together}/room`}
            title="Make a room"
            about="Friends join by a link, each on their own phone."
          />
        )}
      </ul>
      <GameList title="More games" games={builtIn.filter(({ featured }) => !featured)} />
      {games.length > 0 && <PersistenceNote />}
    </TabScreen>
  );
}
