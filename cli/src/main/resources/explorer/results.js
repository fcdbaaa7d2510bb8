// One page of results.

import { colour, count, html, number } from "./dom.js";
import { MATCH_EDGE } from "./server.js";
import { hrefOf } from "./state.js";

const marked = (snippet) => snippet.split(MATCH_EDGE).map((part, i) => (i % 2 ? html("mark", {}, part) : part));

function result({ title, url, linked, snippet, excerpt }, entries) {
  const tag = ({ index, label }) => html("span", { class: "tag dotted", style: { "--colour": colour(index) } }, label);
  return html(
    "li",
    {},
    html("h3", {}, linked ? html("a", { href: url, rel: "noreferrer" }, title) : title),
    html("div", { class: "source" }, entries.map(tag), url && html("cite", {}, url)),
    html("p", {}, marked(snippet)),
    excerpt && html("details", {}, html("summary", {}, "Stored text"), html("p", {}, excerpt)),
  );
}

function pager(state, page, pages) {
  const link = (id, name, to) => html("a", { id, href: hrefOf({ ...state, page: to }) }, name);
  return html(
    "nav",
    { class: "pager", "aria-label": "Pages" },
    page > 1 && link("page-back", "Previous", page - 1),
    html("span", {}, `Page ${number(page)} of ${number(pages)}`),
    page < pages && link("page-next", "Next", page + 1),
  );
}

/** Results, each tagged with all of the `entries` that it was clustered into. */
export function resultList({ found, page, pages, docs }, state, chosen, entries) {
  const entriesOf = (doc) => (entries ?? []).filter((cluster) => cluster.docs.includes(doc.id));
  return html(
    "section",
    { class: "results" },
    html("h2", { id: "results-heading", tabindex: -1 }, count(found, "result"), chosen && ` in “${chosen.label}”`),
    html("ol", {}, docs.map((doc) => result(doc, entriesOf(doc)))),
    pages > 1 && pager(state, page, pages),
  );
}
