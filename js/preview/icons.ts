const SVG = "http://www.w3.org/2000/svg";

// Strokes on a 24 by 24 grid.
const PATHS = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M7 7l10 10M17 7L7 17",
  dots: "M6 12v.1M12 12v.1M18 12v.1",
  exclamation: "M12 6v7.5M12 18v.1",
  retry: "M19 12a7 7 0 11-2.05-4.95L19 9M19 4.5V9h-4.5",
  warning: "M12 4l9 16H3zM12 10.5v4M12 17.2v.1",
  box: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  folder: "M3 6.5a1 1 0 011-1h5l2 2.5h9a1 1 0 011 1v9a1 1 0 01-1 1H4a1 1 0 01-1-1z",
  archive: "M3.5 5h17v4h-17zM5 9v10h14V9M10 13h4",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
};

export type IconName = keyof typeof PATHS;

/** A decoration: the text beside it says the same. */
export function icon(name: IconName): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
