// Debian's Firefox, over WebDriver BiDi: Playwright drives only a build of its own.

import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";

/** Puppeteer's profile leaves these on. */
const NO_BACKGROUND_NETWORKING = {
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
};

/** Starts a headless Firefox and gives puppeteer's `Browser`, which the caller closes. `npm test` installs Firefox. */
export function launchFirefox() {
  const executablePath = execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  return puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: NO_BACKGROUND_NETWORKING,
    timeout: 120_000,
  });
}
