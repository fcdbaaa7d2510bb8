// Every request that the page makes: searches go to Solr itself, the rest to the demo.

const SELECT = "solr/senserank/select";
export const PAGE_SIZE = 10;

/** Private-use characters stand around a match, where a highlighter's tags would be markup. */
export const MATCH_START = "\uE000";
export const MATCH_END = "\uE001";

async function request(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Error("Solr does not answer. Is senserank demo still running?");
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok || !answer) {
    throw new Error(answer?.error?.msg ?? `The server answered with status ${response.status}.`);
  }
  return answer;
}

/** By POST, because a long query or filter would not fit in a URL. */
function post(url, ...params) {
  return request(url, { method: "POST", body: new URLSearchParams(params.flatMap(Object.entries)) });
}

/** What is loaded: its description, its size, whether it has links, and its labelled queries. */
export const about = () => request("demo/about");

/** Solr's parameters for a user's words, and the gold senses if they are a labelled query. */
export const plan = (q) => post("demo/plan", { q });

export const score = (q, clusters) =>
  post("demo/score", {
    q,
    clusters: JSON.stringify(clusters.filter((each) => !each.stray).map((each) => each.docs)),
  });

export async function cluster(plan, params) {
  const answer = await post(SELECT, plan.search, plan.clustering, params);
  const evidence = answer.debug?.clustering?.clusters ?? [];
  return {
    found: answer.response.numFound,
    docs: answer.response.docs,
    millis: answer.responseHeader.QTime,
    clusters: answer.clusters.map((each, index) => ({
      label: each.labels.join(", "),
      size: each.size,
      docs: each.docs,
      filter: each.filter,
      stray: each["other-topics"] === true,
      index: each["other-topics"] ? null : index,
      evidence: evidence[index],
    })),
  };
}

/** One page of results, narrowed by a cluster's filter if there is one. */
export async function results(plan, filter, page) {
  const answer = await post(SELECT, plan.search, filter ? { fq: filter } : {}, {
    clustering: false,
    start: (page - 1) * PAGE_SIZE,
    rows: PAGE_SIZE,
    fl: "id,url,title",
    hl: true,
    "hl.fl": "text",
    "hl.fragsize": 200,
    "hl.defaultSummary": true,
    "hl.tag.pre": MATCH_START,
    "hl.tag.post": MATCH_END,
  });
  return {
    found: answer.response.numFound,
    docs: answer.response.docs.map((doc) => ({
      ...doc,
      snippet: answer.highlighting[doc.id]?.text?.[0] ?? "",
    })),
  };
}
