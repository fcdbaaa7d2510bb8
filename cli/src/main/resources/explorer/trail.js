// Follows a trail of chosen senses, clustering again inside each.

import * as server from "./server.js";
import { canGoDeeper } from "./state.js";

/** Fewer results than this are quicker to read than to narrow. */
const FEWEST_TO_NARROW = 8;

let cache = { search: null, byFilters: new Map() };

/** The senses within these filters. The last search's are kept, so that a place means one sense. */
export async function sensesWithin({ q, settings }, filters) {
  const search = JSON.stringify([q, settings]);
  if (cache.search !== search) {
    cache = { search, byFilters: new Map() };
  }
  const { byFilters } = cache;
  const key = JSON.stringify(filters);
  const senses = byFilters.get(key) ?? (await server.senses({ q, settings, filters }));
  byFilters.set(key, senses);
  return senses;
}

export function forgetSenses() {
  cache.search = null;
}

/** Each step has a chosen sense and the list that it is in. A place that no list has ends the trail. */
export async function follow(state) {
  const steps = [];
  const filters = [];
  for (const place of state.trail) {
    const list = await sensesWithin(state, filters);
    const sense = list.clusters[place - 1];
    if (!sense) {
      break;
    }
    steps.push({ list, sense });
    filters.push(sense.filter);
  }
  return { steps, filters };
}

/** The last step's subtopics, or null if it does not divide. */
export async function subtopics(state, { steps, filters }) {
  if (steps.at(-1).sense.count < FEWEST_TO_NARROW || !canGoDeeper(steps)) {
    return null;
  }
  const { clusters } = await sensesWithin(state, filters);
  return clusters.filter((each) => !each.stray).length > 1 ? clusters : null;
}
