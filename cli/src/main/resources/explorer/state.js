// The URL holds all of the page's state, so Back, reload and bookmarks work.

/** The query, the view, and the chosen sense and page, which count from 1. */
export function currentState() {
  const params = new URLSearchParams(location.search);
  const positive = (name) => (/^[1-9]\d{0,5}$/.test(params.get(name)) ? +params.get(name) : null);
  return {
    q: params.get("q")?.trim() ?? "",
    view: params.get("view") === "compare" ? "compare" : null,
    sense: positive("sense"),
    page: positive("page"),
  };
}

export const hrefOf = (state) =>
  `?${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`;
