import type { Report, Tier } from "../index.ts";
import { Engine } from "./engine.ts";
import type { PreviewEventMap, ReportDetail } from "./events.ts";
import type { PreviewSource, SourceLoader } from "./source.ts";
import { Upload } from "./upload.ts";
import { Screen } from "./views/screen.ts";

const SETTINGS = ["tier", "app"] as const;

// A server that renders a dashboard imports this module too, and has no DOM.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** `<renox-artifact-preview>`: checks an artifact in the browser and shows what deploying it would do. */
export class RenoxArtifactPreview extends Base {
  static readonly observedAttributes: readonly string[] = SETTINGS;

  readonly #engine = new Engine();
  readonly #screen = new Screen(this, {
    load: (source) => this.load(source),
    compareWith: (source) => this.compareWith(source),
    cancel: () => this.cancel(),
    match: (next, method, url) => this.#engine.call({ name: "match", method, url }, { next }),
  });
  #next: Upload | undefined;
  #active: Upload | undefined;
  #checked: ReportDetail | undefined;
  #work: AbortController | undefined;

  /** The tenant's tier, whose limits the artifact must keep to. Reflects the `tier` attribute. */
  get tier(): Tier | null {
    return this.getAttribute("tier") as Tier | null;
  }
  set tier(tier: Tier | null | undefined) {
    this.#reflect("tier", tier);
  }

  /** The app that the artifact must be for. Reflects the `app` attribute. */
  get app(): string | null {
    return this.getAttribute("app");
  }
  set app(app: string | null | undefined) {
    this.#reflect("app", app);
  }

  /** The report on show, if there is one. */
  get report(): Report | null {
    return this.#checked?.report ?? null;
  }

  /** Checks an artifact as if it had been dropped, in place of any other. The report comes as `renox-report`. */
  load(source: PreviewSource | SourceLoader): void {
    const upload = new Upload(source, (files) => this.#screen.check.listed(files));
    this.#next?.discard();
    this.#next = upload;
    this.#check();
  }

  /** Sets the active deployment, which every valid artifact is then compared with. Null removes it. */
  compareWith(source: PreviewSource | SourceLoader | null): void {
    const upload = source === null ? undefined : new Upload(source, (files) => this.#screen.comparison.listed(files));
    this.#active?.discard();
    this.#active = upload;
    if (this.#checked) this.#compare();
  }

  /** Stops the check or the comparison that is running, if any. */
  cancel(): void {
    if (!this.#work) return;
    if (this.#checked) this.compareWith(null);
    else this.clear();
    this.#screen.announce("Cancelled.");
  }

  /** Forgets the artifact and its report. The active deployment stays. */
  clear(): void {
    this.#next?.discard();
    this.#next = undefined;
    this.#engine.stop();
    this.#check();
  }

  connectedCallback(): void {
    // A property set before the element was defined would hide the accessor for good.
    for (const name of SETTINGS.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      this.#reflect(name, value);
    }
  }

  disconnectedCallback(): void {
    // Moving an element disconnects it for a moment, and that should stop nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.cancel();
      this.#engine.stop();
    });
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (this.#next && before !== after) this.#check();
  }

  #reflect(name: string, value: string | null | undefined): void {
    if (value) this.setAttribute(name, value);
    else this.removeAttribute(name);
  }

  #emit<Type extends keyof PreviewEventMap>(type: Type, detail: PreviewEventMap[Type]["detail"]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #stopWork(): void {
    this.#work?.abort();
    this.#work = undefined;
  }

  /** Runs `task`, then hands its result to `show`, unless other work has taken its place by then. */
  async #run<T>(task: (signal: AbortSignal) => Promise<T>, show: (result: T) => void, fail: (error: unknown) => void) {
    const work = new AbortController();
    this.#work = work;
    const [outcome] = await Promise.allSettled([task(work.signal)]);
    if (work.signal.aborted) return;
    this.#work = undefined;
    if (outcome.status === "fulfilled") return show(outcome.value);
    fail(outcome.reason);
    this.#emit("renox-error", { error: outcome.reason });
  }

  #check(): void {
    const [upload, screen, hadReport] = [this.#next, this.#screen, this.#checked !== undefined];
    this.#stopWork();
    this.#checked = undefined;
    if (upload) {
      screen.showChecking();
      this.#run(
        async (signal) => {
          const source = await upload.source;
          const call = { name: "check", tier: this.tier || undefined, app: this.app || undefined } as const;
          const onProgress = screen.check.advance;
          return { source, checked: await this.#engine.call(call, { next: source }, { signal, onProgress }) };
        },
        ({ source, checked }) => {
          this.#checked = { report: checked.report, summary: checked.summary, source };
          screen.showChecked(source, checked);
          this.#compare();
          this.#emit("renox-report", this.#checked);
        },
        (error) => screen.showFailure(error),
      );
    } else {
      screen.showNothing();
    }
    // Last, as is every event: a listener may call back into the element.
    if (hadReport) this.#emit("renox-reset", null);
  }

  #compare(): void {
    const [upload, screen, checked] = [this.#active, this.#screen, this.#checked];
    this.#stopWork();
    if (!upload || !checked?.report.ok) {
      screen.showNoComparison();
      return;
    }
    screen.showComparing();
    this.#run(
      async (signal) => {
        const sources = { active: await upload.source, next: checked.source };
        const onProgress = screen.comparison.advance;
        return { sources, compared: await this.#engine.call({ name: "compare" }, sources, { signal, onProgress }) };
      },
      ({ sources, compared }) => {
        screen.showCompared(compared);
        if ("diff" in compared) this.#emit("renox-diff", { ...compared, ...sources });
        else this.#emit("renox-error", { error: new Error("the active deployment is not a valid artifact") });
      },
      (error) => screen.showComparisonFailure(error),
    );
  }
}
