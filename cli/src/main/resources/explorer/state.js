// The URL holds all of the page's state, so Back, reload and bookmarks work. It names entries by
// their places in the list, as their filters would make it too long.

const DEEPEST = 8;
const isSetting = (name) => name === "qf" || /^clustering(\.\w+)+$/.test(name);

/** The query, the view, the settings, the trail of chosen entries and the page. Both count from 1. */
export function currentState() {
  const params = new URLSearchParams(location.search);
  const isPositive = (text) => /^[1-9]\d{0,5}$/.test(text);
  const trail = params.get("sense")?.split(".") ?? [];
  return {
    q: params.get("q")?.trim() ?? "",
    view: params.get("view") === "compare" ? "compare" : null,
    trail: trail.every(isPositive) ? trail.slice(0, DEEPEST).map(Number) : [],
    page: isPositive(params.get("page")) ? +params.get("page") : 1,
    settings: Object.fromEntries([...params].filter(([name]) => isSetting(name))),
  };
}

export function hrefOf({ q, view, trail = [], page = 1, settings = {} }) {
  const place = Object.entries({ q, view, sense: trail.join("."), page: page > 1 && page });
  return `?${new URLSearchParams([...place.filter(([, value]) => value), ...Object.entries(settings)])}`;
}

export const canGoDeeper = (trail) => trail.length < DEEPEST;

/** Other settings give other entries, so the trail and the page are dropped. */
export const hrefWithSettings = ({ q, view }, settings) => hrefOf({ q, view, settings });
