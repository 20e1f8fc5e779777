import type { Contract, Report, Tier } from "../index.ts";
import { Engine } from "./engine.ts";
import type { Packed } from "./events.ts";
import { Session } from "./session.ts";
import type { ActiveLoader, PreviewSource, SourceLoader } from "./source.ts";
import { isDeployable, resultOf, type Settings } from "./state.ts";
import { Screen } from "./views/screen.ts";

const SETTINGS = ["tier", "app", "contract", "preflight"] as const;

// A server that renders a dashboard imports this module too, and has no DOM.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** `<renox-artifact-preview>`: checks an artifact in the browser and shows what deploying it would do. */
export class RenoxArtifactPreview extends Base {
  static readonly observedAttributes: readonly string[] = SETTINGS;

  readonly #engine = new Engine();
  readonly #screen: Screen = new Screen(this, {
    load: (source) => this.#session.load(source),
    compareWith: (source) => this.#session.compareWith(source, "user"),
    cancel: () => this.#session.cancel(),
    retry: () => this.#session.retry(),
    match: (next, method, url) =>
      this.#engine.call({ name: "match", options: this.#settings().options, method, url }, { next }),
  });
  readonly #session: Session = new Session(this.#engine, this.#settings(), {
    show: (state) => this.#screen.show(state),
    advance: (step, activity) => this.#screen.advance(step, activity),
    emit: (...[type, detail]) => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
  });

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

  /** The version of the artifact contract to check against. Reflects the `contract` attribute. */
  get contract(): Contract | null {
    return this.getAttribute("contract") as Contract | null;
  }
  set contract(contract: Contract | null | undefined) {
    this.#reflect("contract", contract);
  }

  /** `off` leaves preflight out, and its wasm file is never fetched. Reflects the `preflight` attribute. */
  get preflight(): "on" | "off" {
    return this.getAttribute("preflight") === "off" ? "off" : "on";
  }
  set preflight(preflight: "on" | "off" | null | undefined) {
    this.#reflect("preflight", preflight);
  }

  /** The contract's report on the artifact on show, if there is one. */
  get report(): Report | null {
    return resultOf(this.#session.state.check)?.report ?? null;
  }

  /** Whether every check of what is on show has ended and passed. `renox-deployable` tells of each change. */
  get deployable(): boolean {
    return isDeployable(this.#session.state);
  }

  /** Checks an artifact as if it had been dropped, in place of any other. The report comes as `renox-report`. */
  load(source: PreviewSource | SourceLoader): void {
    this.#session.load(source);
  }

  /** Sets the active deployment, which every artifact is then judged over. Null removes it. */
  compareWith(source: PreviewSource | ActiveLoader | null): void {
    this.#session.compareWith(source, "host");
  }

  /**
   * The tarball of exactly what was checked, its hash, and that of the active deployment which it was checked against.
   * Rejects unless the element is, and stays, deployable.
   */
  pack(): Promise<Packed> {
    return this.#session.pack();
  }

  /** Stops the work that is running, if any. The user can retry it. */
  cancel(): void {
    this.#session.cancel();
  }

  /** Forgets the artifact and its report. The active deployment stays. */
  clear(): void {
    this.#session.clear();
  }

  connectedCallback(): void {
    // A property set before the element was defined would hide the accessor for good.
    for (const name of SETTINGS.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      this.#reflect(name, value);
    }
    this.#session.attach();
  }

  disconnectedCallback(): void {
    // Moving an element disconnects it for a moment, and that should stop nothing.
    queueMicrotask(() => this.isConnected || this.#session.detach());
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#session.configure(this.#settings());
  }

  #settings(): Settings {
    const options = { tier: this.tier || undefined, app: this.app || undefined, contract: this.contract || undefined };
    return { options, runsPreflight: this.preflight === "on" };
  }

  #reflect(name: string, value: string | null | undefined): void {
    if (value) this.setAttribute(name, value);
    else this.removeAttribute(name);
  }
}
