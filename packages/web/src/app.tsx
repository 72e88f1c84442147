import { messageOf } from "@dicelog/engine/basics";
import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Alerts } from "./parts/alerts.js";
import { EmptyScreen } from "./parts/screen.js";
import { hasRooms } from "./rooms/requests.js";
import { route } from "./route.js";
import { CarriedSeat } from "./screens/carried-seat.js";
import { GameScreen } from "./screens/game.js";
import { GamesScreen } from "./screens/games.js";
import { HomeScreen } from "./screens/home.js";
import { PractiseScreen } from "./screens/practise.js";
import { RecordScreen } from "./screens/record.js";
import { ReviewScreen } from "./screens/review.js";
import { RoomScreen } from "./screens/room.js";
import { SetupScreen } from "./screens/setup.js";

function apology(message: string): JSX.Element {
  return <EmptyScreen title="dicelog" problem={{ message }} />;
}

function screenAt(path: string): JSX.Element {
  const [, name, id = "", detail] = /^(\w*)(?:\/([\w-]+))?(?:\/(\w+))?\/?$/.exec(path) ?? [];
  if (name === "") return <HomeScreen />;
  if (name === "new") return <SetupScreen game={id} way={detail} />;
  if (name === "game") return <GameScreen id={id} />;
  if (name === "review" || name === "watched")
    return <ReviewScreen source={name} id={id} byPoints={detail === "points"} />;
  if (name === "games") return <GamesScreen />;
  if (name === "practise") return <PractiseScreen id={id || undefined} />;
  if (name === "record") return <RecordScreen />;
  if (name !== "room") return apology("there is no such page");
  if (!hasRooms) return apology("this copy of dicelog has no server behind it, and so no rooms");
  return detail ? <CarriedSeat room={id} token={detail} /> : <RoomScreen room={id} />;
}

function Screen({ path }: { readonly path: string }): JSX.Element {
  const [error]: readonly unknown[] = useErrorBoundary();
  useLayoutEffect(() => scrollTo(0, 0), []);
  return error ? apology(`this screen failed: ${messageOf(error)}. Your games are safe`) : screenAt(path);
}

export function App(): JSX.Element {
  return (
    <>
      <Alerts />
      <Screen key={route.value} path={route.value} />
    </>
  );
}
