// What the list holds: topics, which may overlap, or senses, which partition the results.

import { html } from "./dom.js";
import { hrefWithSettings } from "./state.js";

const VIEW = "clustering.view";
const EXACT_NUMBER = "clustering.clusters";

const TOPICS = { name: "Topics", noun: "topic", view: "browse", overlaps: true, hint: "A result may be in several" };
const SENSES = { name: "Senses", noun: "sense", view: "senses", overlaps: false, hint: "Each result is in one" };

/** An exact number of clusters implies senses, as in Solr. */
export function listingOf(settings, about) {
  const inForce = { ...about.setup.settings, ...settings };
  return inForce[EXACT_NUMBER] || inForce[VIEW]?.toLowerCase() === SENSES.view ? SENSES : TOPICS;
}

/** The settings, with no more changes to Solr's than the wanted listing needs. */
function settingsFor(wanted, { [VIEW]: view, [EXACT_NUMBER]: exactNumber, ...settings }, about) {
  if (wanted === TOPICS && about.setup.settings[EXACT_NUMBER]) {
    settings[EXACT_NUMBER] = "";
  }
  return listingOf(settings, about) === wanted ? settings : { ...settings, [VIEW]: wanted.view };
}

export function listingSwitch(state, about) {
  const link = (listing) => {
    const isCurrent = listing === listingOf(state.settings, about);
    const href = hrefWithSettings(state, isCurrent ? state.settings : settingsFor(listing, state.settings, about));
    return html("a", { id: `list-${listing.view}`, href, title: listing.hint, "aria-current": isCurrent }, listing.name);
  };
  return [TOPICS, SENSES].map(link);
}
