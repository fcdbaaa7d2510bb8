// Draws the page for the state in the URL, and turns clicks and searches into new URLs.

import { compareView } from "./compare.js";
import { count, html, notice } from "./dom.js";
import { listingOf, listingSwitch } from "./listing.js";
import { sensesView } from "./senses.js";
import * as server from "./server.js";
import { settingsPanel } from "./settings.js";
import { setupView } from "./setup.js";
import { currentState, hrefOf, hrefWithSettings } from "./state.js";
import { forgetSenses, sensesWithin } from "./trail.js";

const SHOWN_EXAMPLES = 4;
const find = (selector) => document.querySelector(selector);
const main = find("main");
const narrowScreen = matchMedia("(max-width: 800px)");

let about = null;
let panel = null;
let latestTurn = 0;

async function loadAbout() {
  about = await server.about();
  find("#queries").replaceChildren(...about.queries.map((value) => html("option", { value })));
  find("footer").textContent = `${count(about.documents, "document")}: ${about.description}`;
  if (about.setup.component === "SENSERANK") {
    panel = settingsPanel(about, (settings) => go(hrefWithSettings(currentState(), settings)));
    find("#settings").replaceChildren(panel.element);
    find("#settings-toggle").hidden = false;
  }
}

function summary({ found, clusters, ambiguity, partial }, { noun, overlaps }) {
  const entries = clusters.filter((each) => !each.stray).length;
  const clustered = new Set(clusters.flatMap((each) => each.docs)).size;
  return [
    `${count(entries, noun)} in ${count(found, "result")}${found > clustered ? `, found from the top ${clustered}` : ""}`,
    overlaps && entries > 1 && "a result may be in several",
    !overlaps && ambiguity != null && `ambiguity ${ambiguity.toFixed(2)}`,
    partial && "partial: Solr ran out of time or lacks a shard",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A handler that was never set up for visitors often searches a field that nothing fills. */
function noResults(state) {
  const qf = [about.shown.title, ...about.shown.text].filter(Boolean).join(" ");
  const href = hrefWithSettings(state, { ...state.settings, qf });
  return notice(
    `Nothing matches “${state.q}”`,
    "Check the spelling, or try fewer words.",
    !(state.settings.qf ?? about.setup.settings.qf) && [
      about.setup.defaultField ? ` The handler searches ${about.setup.defaultField}. ` : " ",
      html("a", { id: "search-text", href }, `Search in ${qf.replaceAll(" ", " and ")} instead`),
    ],
  );
}

async function viewOf(asked, isWanted) {
  if (!about) {
    await loadAbout();
  }
  if (!panel) {
    return { content: setupView(about) };
  }
  if (!asked.q) {
    const hint = "SenseRank lists the topics of the results, or divides them by what the words mean. * matches every document.";
    return { content: notice("Search as your visitors would", hint) };
  }
  const state = { ...asked, listing: listingOf(asked.settings, about) };
  const top = await sensesWithin(state, []);
  if (top.found === 0) {
    return { status: "No results", content: noResults(state) };
  }
  const view = state.view === "compare" ? compareView : sensesView;
  return { status: summary(top, state.listing), ...(await view(top, state, about, isWanted)) };
}

function errorView(error) {
  const retry = html("a", { href: hrefOf(currentState()) }, "Try again");
  const content = notice("The search failed", error.message, " ", retry);
  content.setAttribute("role", "alert");
  return { content };
}

function drawFrame({ q, view, settings }) {
  const tab = (name, target) =>
    html("a", { id: `view-${target}`, href: hrefOf({ q, view: target, settings }), "aria-current": view === target }, name);
  const example = (words) => html("a", { class: "chip", href: hrefOf({ q: words, view, settings }) }, words);
  const changed = Object.keys(settings).length;
  find("#views").replaceChildren(...(q && panel ? [tab("Results", null), tab("Side by side", "compare")] : []));
  find("#listing").replaceChildren(...(q && panel ? listingSwitch({ q, view, settings }, about) : []));
  find("#examples").replaceChildren(...(about?.queries ?? []).slice(0, SHOWN_EXAMPLES).map(example));
  find("#settings-toggle").textContent = changed ? `Settings (${changed} changed)` : "Settings";
}

/** Redrawing drops the focused element, and what a choice changed may lie out of sight. */
function restorePlace(focused, sidebarScroll) {
  const heading = find("#sense-heading") ?? find("#results-heading");
  if (focused.startsWith("page-")) {
    find("#results-heading")?.focus();
    return;
  }
  const isInList = /^(sense-\d|all-results)/.test(focused);
  const staysInList = isInList && !narrowScreen.matches;
  const followsChoice = (isInList && find("#sense-heading")) || /^(narrow-|trail-|ban$)/.test(focused);
  (followsChoice && !staysInList ? heading : document.getElementById(focused))?.focus({ preventScroll: true });
  const sidebar = find(".sidebar");
  if (!sidebar) {
    return;
  }
  sidebar.scrollTop = sidebarScroll;
  const { top } = find("#chosen").getBoundingClientRect();
  if (narrowScreen.matches) {
    if (find("#sense-heading")) {
      find("#chosen").scrollIntoView();
    }
  } else if (!find("#settings").contains(document.activeElement)) {
    find(".senses [aria-current]").scrollIntoView({ block: "nearest" });
    if (top < 0 || find("#chosen").getBoundingClientRect().top < 0) {
      scrollTo(0, 0);
    }
  }
}

async function render() {
  const turn = ++latestTurn;
  const isWanted = () => turn === latestTurn;
  const asked = currentState();
  document.title = asked.q ? `${asked.q} · SenseRank` : "SenseRank";
  find("#query").value = asked.q;
  main.setAttribute("aria-busy", true);
  // The panel follows the URL at once, so that a slow search cannot undo what is typed meanwhile.
  const panelShown = panel?.show(asked.settings);
  const { status, content, state = asked } = await viewOf(asked, isWanted).catch(errorView);
  await (panelShown ?? panel?.show(asked.settings));
  if (!isWanted()) {
    return;
  }
  if (hrefOf(state) !== hrefOf(asked)) {
    history.replaceState(null, "", hrefOf(state));
  }
  const focused = document.activeElement.id;
  const sidebarScroll = find(".sidebar")?.scrollTop ?? 0;
  drawFrame(state);
  find("#status").textContent = status ?? "";
  main.replaceChildren(content);
  main.setAttribute("aria-busy", false);
  restorePlace(focused, sidebarScroll);
}

function go(href) {
  if (new URL(href, location.href).href !== location.href) {
    history.pushState(null, "", href);
  }
  render();
}

find("#search").addEventListener("submit", (event) => {
  event.preventDefault();
  const { view, settings } = currentState();
  forgetSenses();
  go(hrefOf({ q: find("#query").value.trim(), view, settings }));
});

find("#settings-toggle").addEventListener("click", ({ target }) => {
  const settings = find("#settings");
  settings.hidden = !settings.hidden;
  target.setAttribute("aria-expanded", !settings.hidden);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='?']");
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey && !event.altKey) {
    event.preventDefault();
    go(link.href);
  }
});

// The browser would restore a position in a page that is not drawn yet.
history.scrollRestoration = "manual";
addEventListener("popstate", render);
if (!currentState().q) {
  find("#query").focus();
}
render();
