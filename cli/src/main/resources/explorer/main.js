// Draws the page for the state in the URL, and turns clicks and searches into new URLs.

import { compareView } from "./compare.js";
import { count, html, notice } from "./dom.js";
import { sensesView } from "./senses.js";
import * as server from "./server.js";
import { currentState, hrefOf } from "./state.js";

const SHOWN_EXAMPLES = 4;
const find = (selector) => document.querySelector(selector);
const main = find("main");

let collection = null;
let lastSearch = null;
let latestTurn = 0;

async function loadCollection() {
  const about = await server.about();
  const link = (q) => html("a", { href: hrefOf({ q }) }, q);
  find("#examples").replaceChildren(...about.queries.slice(0, SHOWN_EXAMPLES).map(link));
  find("#queries").replaceChildren(...about.queries.map((value) => html("option", { value })));
  find("footer").textContent = `${count(about.documents, "page")}: ${about.description}`;
  return about;
}

async function search(q) {
  const plan = await server.plan(q);
  return { q, plan, ...(await server.cluster(plan, { debug: true })) };
}

function summary({ found, docs, clusters }) {
  const senses = count(clusters.filter((each) => !each.stray).length, "sense");
  return found > docs.length
    ? `${senses} in the top ${docs.length} of ${count(found, "result")}`
    : `${senses} in ${count(found, "result")}`;
}

async function viewOf(state) {
  collection ??= await loadCollection();
  if (!state.q) {
    const hint = "SenseRank groups the results by what the word means in each of them.";
    return { content: notice("Search for a word with several senses", hint) };
  }
  const found = lastSearch?.q === state.q ? lastSearch : await search(state.q);
  lastSearch = found;
  if (found.found === 0) {
    const hint = "Check the spelling, or try fewer words.";
    return { status: "No results", content: notice(`No page matches “${state.q}”`, hint) };
  }
  const content =
    state.view === "compare" ? await compareView(found, collection) : await sensesView(found, state);
  return { status: summary(found), content };
}

function errorView(error) {
  const retry = html("a", { href: location.href }, "Try again");
  const content = notice("The search failed", error.message, " ", retry);
  content.setAttribute("role", "alert");
  return { content };
}

function tabs({ q, view }) {
  const tab = (name, target) =>
    html(
      "a",
      { id: `view-${target}`, href: hrefOf({ q, view: target }), "aria-current": view === target },
      name,
    );
  return q ? [tab("Senses", null), tab("Side by side", "compare")] : [];
}

async function render() {
  const turn = ++latestTurn;
  const state = currentState();
  document.title = state.q ? `${state.q} · SenseRank` : "SenseRank";
  find("#query").value = state.q;
  main.setAttribute("aria-busy", true);
  const { status, content } = await viewOf(state).catch(errorView);
  if (turn !== latestTurn) {
    return;
  }
  const focused = document.activeElement.id;
  find("#views").replaceChildren(...tabs(state));
  find("#status").textContent = status ?? "";
  main.replaceChildren(content);
  main.setAttribute("aria-busy", false);
  // Redrawing drops the focused element; a keyboard user goes on from its successor.
  if (focused.startsWith("page-")) {
    find("#results-heading")?.focus();
  } else if (focused) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
  // On a phone, what the choice changed lies below the senses, out of sight.
  const why = find(".why");
  if (why?.getBoundingClientRect().top > innerHeight / 2) {
    why.scrollIntoView();
  }
}

function go(href) {
  if (new URL(href, location.href).href !== location.href) {
    history.pushState(null, "", href);
  }
  render();
}

find("form").addEventListener("submit", (event) => {
  event.preventDefault();
  go(hrefOf({ q: find("#query").value.trim(), view: currentState().view }));
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='?']");
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey && !event.altKey) {
    event.preventDefault();
    go(link.href);
  }
});

addEventListener("popstate", render);
if (!currentState().q) {
  find("#query").focus();
}
render();
