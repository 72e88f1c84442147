// What a room has to say about its seats, each with the way to put it right.

import { standInFor } from "@dicelog/engine";
import { counted, itemAt, listWords } from "@dicelog/engine/basics";
import type { JSX } from "preact";
import { notifyOfRefusal } from "../notices.js";
import { Button } from "../parts/button.js";
import { changeSeat, type SeatChange } from "./requests.js";
import type { RoomProps } from "./room-client.js";
import { botsFor } from "./seats.js";

export interface Prompt {
  readonly words: string;
  readonly answers?: readonly (readonly [label: string, act: () => unknown])[];
}

export interface SeatsProps extends RoomProps {
  /** Opens all that can be done with a seat. */
  readonly onPick: (seat: number) => void;
}

function promptFor({ client, view, onPick }: SeatsProps, seat: number, turn?: number): Prompt | undefined {
  const { name, away, free, claimed } = itemAt(view.seats, seat);
  const send = (change: SeatChange) => (): Promise<unknown> =>
    changeSeat(view.room, client.token, seat, change);
  if (name === null || view.finished) return undefined;
  if (seat === view.you)
    return standInFor(view, seat)
      ? { words: "A bot is playing for you.", answers: [["Take my seat back", send({ bot: null })]] }
      : undefined;
  if (view.hosting && claimed && away)
    return {
      words: `Someone says they are ${name}.`,
      answers: [[`Let ${name} back in`, send({ free: true })]],
    };
  if (view.you === null && free)
    return { words: `${name}'s seat is free.`, answers: [[`Play as ${name}`, () => client.join(name)]] };
  if (client.claim.value?.seat === seat)
    return {
      words: `Waiting for the host to let you in as ${name}.`,
      answers: [["Cancel", () => client.askFor(undefined)]],
    };
  if (!away || seat !== turn || standInFor(view, seat)) return undefined;
  const [bot] = botsFor(view);
  return {
    words: `${name} ${free ? "has left" : "is away"}.`,
    answers:
      view.hosting && bot
        ? [
            ["Let a bot play", send({ bot })],
            ["More…", () => onPick(seat)],
          ]
        : [],
  };
}

/** For someone with no seat, who may have lost theirs with their browser's storage. */
function strangersPrompts({ client, view }: SeatsProps): readonly Prompt[] {
  const lost = view.seats.flatMap(({ name, away, free }, seat) =>
    name && away && !free ? { name, seat } : [],
  );
  if (view.you !== null || view.hosting || view.finished || client.claim.value || lost.length === 0)
    return [];
  const names = lost.map(({ name }) => name);
  const answers = lost.map(({ name, seat }) => [`I am ${name}`, () => client.askFor(seat)] as const);
  return [{ words: `Are you ${listWords(names, "or")}?`, answers }];
}

/** Once she has taken over, it is said only while the game waits for someone who is away. */
function deputysPrompts(
  { view: { deputy, seats, you, finished } }: SeatsProps,
  turn?: number,
): readonly Prompt[] {
  if (!deputy || finished) return [];
  const { seat, minutes } = deputy;
  const name = seat === you ? undefined : seats[seat]?.name;
  if (minutes > 0)
    return [
      {
        words: `The host is away. ${name ? `${name} takes` : "You take"} over within ${counted(minutes, "minute")}.`,
      },
    ];
  const matters = turn === undefined || seats[turn]?.away;
  return matters
    ? [{ words: `The host is away, so ${name ? `${name} is` : "you are"} the host for now.` }]
    : [];
}

/** `turn` is the seat that the game waits for. */
export function promptsFor(props: SeatsProps, turn?: number): readonly Prompt[] {
  return [
    ...props.view.seats.flatMap((_, seat) => promptFor(props, seat, turn) ?? []),
    ...deputysPrompts(props, turn),
    ...strangersPrompts(props),
  ];
}

export function Prompts({ prompts }: { readonly prompts: readonly Prompt[] }): JSX.Element {
  return (
    <div class="note cluster" role="status">
      {prompts.map(({ words, answers = [] }) => (
        <div key={words} class="prompt cluster">
          <p>{words}</p>
          {answers.map(([label, act]) => (
            <Button
              key={label}
              label={label}
              look="link"
              onPress={() => Promise.resolve(act()).catch(notifyOfRefusal)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
