import { type Problem, problemIn } from "@dicelog/engine/basics";
import { type Bundle, bundleOf, type Plugins, statsOf } from "@dicelog/node";

function stampOf({ sources }: Bundle): string {
  return sources.map((file) => `${statsOf(file)?.ctimeNs} ${statsOf(file)?.size}`).join();
}

/** The plugins as the app is given them, kept up with the designer's edits. */
export class PluginBundle {
  #stamp = "";
  /** Why the last build failed, if it did. */
  #failure: string | undefined;
  #looking: Promise<void> | undefined;
  /** Told of each new bundle. */
  onChange: () => void = () => {};

  private constructor(
    readonly plugins: Plugins,
    public bundle: Bundle,
    readonly warn: (problem: Problem) => void,
  ) {}

  static async open(plugins: Plugins, warn: (problem: Problem) => void): Promise<PluginBundle> {
    return new PluginBundle(plugins, await bundleOf(plugins, "browser"), warn);
  }

  /** Returns once `bundle` is as the files are, or the host has been told why it cannot be. */
  refresh(): Promise<void> {
    this.#looking ??= this.#look().finally(() => {
      this.#looking = undefined;
    });
    return this.#looking;
  }

  async #look(): Promise<void> {
    // A build that failed may have lacked a file, whose arrival no stamp would show.
    if (this.#failure !== undefined) this.#stamp = "";
    // The stamp is taken first, so that an edit that is saved meanwhile is not missed.
    for (let stamp = stampOf(this.bundle); stamp !== this.#stamp; stamp = stampOf(this.bundle)) {
      this.#stamp = stamp;
      await this.#build();
    }
  }

  async #build(): Promise<void> {
    try {
      const { hash } = this.bundle;
      this.bundle = await bundleOf(this.plugins, "browser");
      if (this.bundle.hash !== hash || this.#failure !== undefined) this.onChange();
      this.#failure = undefined;
    } catch (error) {
      const problem = problemIn(error);
      if (problem.message !== this.#failure)
        this.warn({
          ...problem,
          message: `${problem.message}. Until that is mended, the app has the rules from before`,
        });
      this.#failure = problem.message;
    }
  }
}
