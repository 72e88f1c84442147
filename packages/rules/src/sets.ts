// Sums and subsets of dice and tiles, which most games' choices are made of.
import { getOrCreate } from "@dicelog/engine/basics";

/** Each different handful of one or more of these faces, in their order. Those with fewest of the first face come first. */
export function subsets<Face>(faces: readonly Face[]): Face[][] {
  let handfuls: Face[][] = [[]];
  for (const face of new Set(faces)) {
    const alike = faces.filter((other) => other === face);
    handfuls = handfuls.flatMap((held) => [
      held,
      ...alike.map((_, more) => [...held, ...alike.slice(0, more + 1)]),
    ]);
  }
  return handfuls.slice(1);
}

/** Each set of these positive numbers that adds up to the total. They must be ascending, and sets with the highest come first. */
export function setsMaking(numbers: readonly number[], total: number): number[][] {
  const sets: number[][] = [];
  function extend(taken: readonly number[], below: number, left: number): void {
    for (let at = below - 1; at >= 0; at--) {
      const number = numbers[at] ?? 0;
      if (number > left || (at < below - 1 && number === numbers[at + 1])) continue;
      if (number === left) sets.push([number, ...taken]);
      else extend([number, ...taken], at, left - number);
    }
  }
  extend([], numbers.length, total);
  return sets;
}

/** The items, less one for each that is taken. */
export function without<Item>(items: readonly Item[], taken: readonly NoInfer<Item>[]): Item[] {
  const rest = items.slice();
  for (const item of taken) if (rest.includes(item)) rest.splice(rest.indexOf(item), 1);
  return rest;
}

interface Memory<Face, Answer> {
  known?: { readonly answer: Answer };
  readonly longer: Map<Face, Memory<Face, Answer>>;
}

/** The same function, but worked out only once for each list of faces. A solver asks a million times. */
export function remembered<Face, Answer>(
  work: (faces: readonly Face[]) => Answer,
): (faces: readonly Face[]) => Answer {
  const empty = (): Memory<Face, Answer> => ({ longer: new Map() });
  const root = empty();
  return (faces) => {
    let memory = root;
    for (const face of faces) memory = getOrCreate(memory.longer, face, empty);
    memory.known ??= { answer: work(faces) };
    return memory.known.answer;
  };
}
