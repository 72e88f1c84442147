import { messageOf } from "@dicelog/engine/basics";
import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { PractiseScreen } from "./coach/practise-screen.js";
import { ReviewScreen } from "./coach/review-screen.js";
import { GameScreen } from "./game/game-screen.js";
import { GamesScreen } from "./history/games-screen.js";
import { RecordScreen } from "./history/record-screen.js";
import { HomeScreen } from "./home/home.js";
import { Alerts } from "./parts/alerts.js";
import { EmptyScreen } from "./parts/screen.js";
import { CarriedSeat } from "./rooms/carried-seat.js";
import { hasRooms } from "./rooms/requests.js";
import { RoomScreen } from "./rooms/room-screen.js";
import { route } from "./route.js";
import { SetupScreen } from "./setup/setup.js";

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
