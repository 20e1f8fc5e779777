import { button, type Child, h } from "../dom.ts";

export interface Tab {
  name: string;
  /** A count or a flag beside the name. */
  note?: Child;
  /** Called when the tab is first chosen. */
  draw: () => Child;
}

/** Tabs as the ARIA practices describe them: one tab stop, and arrow keys within it. */
export function tabs(label: string, all: readonly Tab[], first: string, onChoose: (name: string) => void): HTMLElement {
  const pairs = all.map(({ name, note, draw }, index) => {
    const tabId = `tab-${index}`;
    const panelId = `panel-${index}`;
    const attributes = { class: "tab", role: "tab", id: tabId, "aria-controls": panelId };
    return {
      name,
      draw,
      tab: button(attributes, () => choose(index), name, note && [" ", note]),
      panel: h("div", { class: "panel", role: "tabpanel", id: panelId, "aria-labelledby": tabId, tabindex: 0 }),
    };
  });
  let chosen = 0;

  function open(next: number): void {
    chosen = next;
    for (const [index, { tab, panel, draw }] of pairs.entries()) {
      tab.setAttribute("aria-selected", String(index === chosen));
      tab.tabIndex = index === chosen ? 0 : -1;
      panel.hidden = index !== chosen;
      if (index === chosen && !panel.hasChildNodes()) panel.append(h("div", { class: "groups" }, draw()));
    }
  }

  function choose(next: number): void {
    open(next);
    onChoose(pairs[next]?.name ?? first);
  }

  const list = h(
    "div",
    { class: "tabs", role: "tablist", "aria-label": label },
    pairs.map(({ tab }) => tab),
  );
  list.addEventListener("keydown", (event) => {
    const target = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose((target + pairs.length) % pairs.length);
    pairs[chosen]?.tab.focus();
  });
  open(pairs.findIndex(({ name }) => name === first));
  return h(
    "div",
    { class: "card" },
    list,
    pairs.map(({ panel }) => panel),
  );
}
