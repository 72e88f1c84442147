/** Text as a page has it: `full-house` is "full house". */
export function readable(typed: string): string {
  return typed.replace(/(?<=[a-z])-(?=[a-z])/g, " ");
}

/** Halves of a joined emoji would read as other things, so only whole letters and digits are picked where there are any. */
function lettersOf(word: string): readonly string[] {
  return word.match(/[\p{L}\p{N}]\p{M}*/gu) ?? [...word].slice(0, 1);
}

/** Ever longer ways to write a name in a letter or two. */
function abbreviationsOf(name: string): readonly string[] {
  const words = name.trim().split(/\s+/).map(lettersOf);
  const [initial = "", next = ""] = words[0] ?? [];
  const first = initial.toUpperCase();
  const last = words.length > 1 ? words.at(-1) : undefined;
  const number = /\d{1,2}$/.exec(name)?.[0];
  return [first, number?.length === 2 ? number : first + (number ?? last?.[0]?.toUpperCase() ?? next)];
}

/** Initials that tell the names apart. Where letters will not do, they are the seats' numbers. */
export function initialsOf(names: readonly string[]): readonly string[] {
  const ways = names.map(abbreviationsOf);
  const lettered = ways.map((own, seat) =>
    own.find(
      (mark) => !/^#\d/.test(mark) && ways.every((other, rival) => rival === seat || !other.includes(mark)),
    ),
  );
  return lettered.map((mark, seat) => mark ?? `#${seat + 1}`);
}
