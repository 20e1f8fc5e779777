import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { packageFolder, startPreviewServer } from "./support/preview.js";

async function start(t, artifact) {
  const server = await startPreviewServer({ packageFolder, port: 0, artifact });
  t.after(() => server.close());
  const { hostname, port } = new URL(server.url);
  // Not `fetch`, which would tidy the path and refuse to set Host.
  const ask = (path, options) =>
    new Promise((resolve, reject) => {
      const answered = async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, body: await buffer(response) });
      request({ hostname, port, path, ...options }, answered)
        .on("error", reject)
        .end();
    });
  return { url: server.url, port: Number(port), ask };
}

test("serves the page's files on loopback, each with its type and the strict policy", async (t) => {
  const { url, port, ask } = await start(t);
  assert.equal(url, `http://127.0.0.1:${port}/preview/`);
  for (const [path, type] of [
    ["/preview/index.html", "text/html; charset=utf-8"],
    ["/preview/page.css", "text/css; charset=utf-8"],
    ["/preview/worker.js", "text/javascript; charset=utf-8"],
    ["/preview/icon.svg", "image/svg+xml"],
    ["/preview/samples/valid.json", "application/json"],
    ["/engine.wasm", "application/wasm"],
    ["/cedar.wasm", "application/wasm"],
    ["/preflight.wasm", "application/wasm"],
  ]) {
    const { status, headers, body } = await ask(`${path}?v=1`);
    assert.deepEqual([status, headers["content-type"]], [200, type], path);
    assert.ok(body.equals(readFileSync(join(packageFolder, path))), path);
    assert.equal(
      headers["content-security-policy"],
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    );
  }
});

test("sends the root to the page", async (t) => {
  const { ask } = await start(t);
  for (const path of ["/", "/preview"]) {
    const { status, headers } = await ask(path);
    assert.deepEqual([status, headers.location], [302, "/preview/"]);
  }
});

test("serves no other file", async (t) => {
  const { ask } = await start(t);
  const paths = ["/../package.json", "/preview/../../package.json", "/preview/%2e%2e/engine.wasm", "/preview/%"];
  for (const path of [...paths, "/preview/samples/", "/preview/artifact.bin", "//"]) {
    assert.equal((await ask(path)).status, 404, path);
  }
});

test("answers only to a loopback name", async (t) => {
  const { port, ask } = await start(t);
  const names = [
    "localhost",
    "LOCALHOST",
    "127.0.0.1",
    "example.com",
    "localhost.example.com",
    "127.0.0.1.example.com",
  ];
  const answers = await Promise.all(names.map((name) => ask("/preview/", { headers: { host: `${name}:${port}` } })));
  assert.deepEqual(
    answers.map(({ status }) => status),
    [200, 200, 200, 403, 403, 403],
  );
});

test("answers only GET and HEAD", async (t) => {
  const { ask } = await start(t);
  const post = await ask("/preview/", { method: "POST" });
  assert.deepEqual([post.status, post.headers.allow], [405, "GET, HEAD"]);
  const head = await ask("/preview/artifact.json", { method: "HEAD" });
  assert.deepEqual([head.status, head.headers["content-length"], head.body.length], [200, "4", 0]);
});

test("serves a folder as an index and one body", async (t) => {
  const files = new Map(
    Object.entries({ "a.txt": Buffer.from("one"), empty: Buffer.of(), "b/c": Buffer.from("four") }),
  );
  const { ask } = await start(t, { name: "dist", files });
  const index = (await ask("/preview/artifact.json")).body.toString();
  assert.equal(index, '{"name":"dist","files":[["a.txt",3],["empty",0],["b/c",4]]}');
  assert.equal((await ask("/preview/artifact.bin")).body.toString(), "onefour");
});

test("rejects when the port is taken", async (t) => {
  const { port } = await start(t);
  await assert.rejects(startPreviewServer({ packageFolder, port }), { code: "EADDRINUSE" });
});
