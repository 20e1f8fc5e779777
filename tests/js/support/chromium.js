// A real Chromium for the tests that need a browser. They never skip: without a browser they fail and say why.

import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"];
const INSTALL = "apt-get update && apt-get install --yes --no-install-recommends chromium fonts-liberation";

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function findOnPath() {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program))).find(isExecutable);
}

function installFromDebian() {
  // Test files run side by side, and apt fails at once when another apt holds its lock.
  const lock = join(tmpdir(), "renox-artifact-chromium.lock");
  const command = ["flock", lock, "env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", INSTALL];
  const [program, ...args] = process.getuid?.() === 0 ? command : ["sudo", "--non-interactive", ...command];
  const { status, error, stderr } = spawnSync(program, args, { encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0) {
    throw new Error(`Chromium is not on PATH, and \`${INSTALL}\` failed: ${error?.message ?? stderr.trim()}`);
  }
}

/** The path of Chromium: the one on PATH, or else Debian's, which is installed first. */
export function findChromium() {
  if (!findOnPath()) installFromDebian();
  const path = findOnPath();
  if (!path) throw new Error("Chromium was installed, but its folder is not on PATH");
  return path;
}

/** Starts a headless Chromium and gives playwright's `Browser`, which the caller closes. */
export function launchChromium(options = {}) {
  return chromium.launch({ executablePath: findChromium(), ...options });
}
