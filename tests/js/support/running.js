// The small artifact with code and templates that would really run, so that preflight finds nothing in it.

import { artifact, sources } from "./fixture.js";

const RUNNING = {
  "code/book.js": "export const load = () => ({}), actions = { default() {}, borrow() {} };\n",
  "templates/pages/books/[id].jinja": '<p id="copies">{% block copies %}{{ title }}{% endblock %}</p>\n',
};

export const running = (extra, edit) => artifact({ ...RUNNING, ...extra }, edit);

/** The same before it is sealed. */
export const build = (extra, edit) => sources({ ...RUNNING, ...extra }, edit);

/** The module of `GET /ping`, after `head`. */
export const ping = (head) => ({ "code/ping.js": `${head}\nexport const GET = () => new Response("pong");\n` });
