import { capitalised, distinct, type Problem } from "@dicelog/engine/basics";
import { Icon, type IconName, readable } from "@dicelog/ui";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { catalog } from "../catalog.js";
import { route } from "../route.js";
import { lacksRules } from "../updates.js";
import { Trouble, Waiting } from "./awaited.js";
import { Button } from "./button.js";

export function titleOf(game: string): string {
  return catalog.find(({ name }) => name === game)?.title ?? capitalised(readable(game));
}

/** Names the tab, and starts a screen reader at the heading when the last screen took the focus with it. */
export function useTitle(title: string, news?: string): void {
  useLayoutEffect(() => {
    document.title = distinct([news ?? [], title, "dicelog"].flat()).join(" · ");
  }, [title, news]);
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector("h1")?.focus({ preventScroll: true });
  }, [title]);
}

const TABS: readonly (readonly [path: string, label: string, icon: IconName])[] = [
  ["", "Play", "die"],
  ["games", "Games", "list"],
  ["practise", "Practise", "target"],
  ["record", "Record", "trend"],
];

interface ScreenProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

/** One of the screens that the tabs lead to. */
export function TabScreen({ title, children }: ScreenProps): JSX.Element {
  useTitle(title);
  return (
    <>
      <main class="tabbed stack">
        <h1 tabIndex={-1}>{title}</h1>
        {children}
      </main>
      <nav class="tabs" aria-label="Sections">
        {TABS.map(([path, label, icon]) => (
          <a key={path} href={`#/${path}`} aria-current={route.value === path ? "page" : undefined}>
            <Icon name={icon} />
            {label}
          </a>
        ))}
      </nav>
    </>
  );
}

interface BackProps {
  readonly back?: "games" | "practise";
  readonly onBack?: () => void;
}

export function BackLink({ back, onBack }: BackProps): JSX.Element {
  return (
    <a
      class="icon-button"
      href={`#/${back ?? ""}`}
      aria-label={back ? `Back to ${back}` : "Home"}
      onClick={onBack}
    >
      <Icon name="previous" />
    </a>
  );
}

interface InnerScreenProps extends ScreenProps, BackProps {
  readonly subtitle?: string;
  /** Put at the start of the tab's title, for someone who is looking elsewhere. */
  readonly news?: string;
  readonly tools?: ComponentChildren;
  readonly isWide?: boolean;
}

interface EmptyScreenProps extends Pick<InnerScreenProps, "title" | "back"> {
  readonly problem?: Omit<Problem, "kind">;
  /** For a game that is kept, though it cannot be shown. */
  readonly onExport?: () => unknown;
}

/** A screen that has nothing to show yet, or only why it never will. */
export function EmptyScreen({ problem, onExport, ...screen }: EmptyScreenProps): JSX.Element {
  useLayoutEffect(() => {
    if (problem?.code === "unknown-game") lacksRules.value = true;
  }, [problem]);
  return (
    <InnerScreen {...screen}>
      <div class="stack">
        {problem ? <Trouble problem={problem} /> : <Waiting />}
        {problem && onExport && <Button label="Export this game" icon="download" onPress={onExport} />}
      </div>
    </InnerScreen>
  );
}

/** A screen with a way back in place of the tabs. */
export function InnerScreen({
  title,
  subtitle,
  news,
  tools,
  isWide,
  children,
  ...way
}: InnerScreenProps): JSX.Element {
  useTitle(title, news);
  return (
    <main class={isWide ? "inner wide" : "inner"}>
      <div class="bar">
        <BackLink {...way} />
        <h1 tabIndex={-1}>
          {title} <small>{subtitle}</small>
        </h1>
        {tools}
      </div>
      {children}
    </main>
  );
}
