// Answers "Try a URL".

import { type Artifact, inspect } from "../../index.ts";
import { type Site, siteOf } from "../../site.ts";
import type { CheckOptions, Matched } from "../protocol.ts";

interface Matcher {
  site: Site;
  /** One action of each page that has any. */
  actions: Set<string>;
}

const matchers = new WeakMap<Artifact, Promise<Matcher>>();

async function matcherOf(artifact: Artifact, { contract }: CheckOptions): Promise<Matcher> {
  const { routes } = await inspect(artifact, { contract });
  return {
    site: await siteOf(artifact, { contract }),
    actions: new Set(routes.flatMap(({ actions }) => actions?.[0] ?? [])),
  };
}

/** The router says only 404 of a POST that names no action of its page, so it is asked with those that pages have. */
function pageAt({ site, actions }: Matcher, url: string): Matched | undefined {
  const [path] = url.split(/[?#]/, 1);
  for (const action of actions) {
    const reached = site("POST", `${path}?/${action}`);
    const route = "decision" in reached && reached.decision.status === 200 ? reached.decision.route : undefined;
    if (route?.kind === "page") return { page: route };
  }
  return undefined;
}

export async function match(artifact: Artifact, options: CheckOptions, method: string, url: string): Promise<Matched> {
  const building = matchers.get(artifact) ?? matcherOf(artifact, options);
  matchers.set(artifact, building);
  const matcher = await building;
  const reached = matcher.site(method, url);
  const isLostPost = method === "POST" && "decision" in reached && reached.decision.status === 404;
  return (isLostPost && pageAt(matcher, url)) || reached;
}
