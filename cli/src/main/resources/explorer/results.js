// One page of results.

import { colour, count, html } from "./dom.js";
import { MATCH_END, MATCH_START, PAGE_SIZE, results } from "./server.js";
import { hrefOf } from "./state.js";

const MOST_SNIPPET_CHARS = 320;

export const titleOf = (doc) => String(doc.title || doc.url || doc.id);

function linkedTitle(doc) {
  return /^https?:\/\//i.test(doc.url ?? "")
    ? html("a", { href: doc.url, rel: "noreferrer" }, titleOf(doc))
    : titleOf(doc);
}

/** A page with no full stops is one long passage to the highlighter. */
function shortened(snippet) {
  if (snippet.length <= MOST_SNIPPET_CHARS) {
    return snippet;
  }
  const start = Math.max(0, snippet.indexOf(MATCH_START) - MOST_SNIPPET_CHARS / 4);
  return `${start ? "…" : ""}${snippet.slice(start, start + MOST_SNIPPET_CHARS)}…`;
}

function marked(snippet) {
  return snippet
    .split(new RegExp(`[${MATCH_START}${MATCH_END}]`))
    .map((part, i) => (i % 2 ? html("mark", {}, part) : part));
}

function result(doc, sense) {
  const tag = { class: "tag dotted", style: { "--colour": colour(sense?.index) } };
  return html(
    "li",
    {},
    html("h3", {}, linkedTitle(doc)),
    html("div", { class: "source" }, sense && html("span", tag, sense.label), html("cite", {}, doc.url)),
    html("p", {}, marked(shortened(doc.snippet))),
  );
}

function pager(state, page, found) {
  const pages = Math.ceil(found / PAGE_SIZE);
  const link = (id, name, to) => html("a", { id, href: hrefOf({ ...state, page: to }) }, name);
  return (
    (pages > 1 || page > 1) &&
    html(
      "nav",
      { class: "pager", "aria-label": "Pages" },
      page > 1 && link("page-back", "Previous", Math.min(page - 1, pages)),
      html("span", {}, `Page ${page} of ${pages}`),
      page < pages && link("page-next", "Next", page + 1),
    )
  );
}

export async function resultList(search, chosen, state) {
  const page = state.page ?? 1;
  const { found, docs } = await results(search.plan, chosen?.filter, page);
  const senseOf = (doc) => search.clusters.find((cluster) => cluster.docs.includes(doc.id));
  return html(
    "section",
    { class: "results" },
    html(
      "h2",
      { id: "results-heading", tabindex: -1 },
      count(found, "result"),
      chosen && ` in “${chosen.label}”`,
    ),
    html("ol", {}, docs.map((doc) => result(doc, chosen ? null : senseOf(doc)))),
    pager(state, page, found),
  );
}
