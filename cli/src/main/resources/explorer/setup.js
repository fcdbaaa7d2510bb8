// What to do when the handler does not have SenseRank.

import { changeView, html } from "./dom.js";

const code = (text) => html("code", {}, text);

export function setupView({ setup, addComponent }) {
  const isStock = setup.component === "STOCK";
  const configure = isStock
    ? ["In solrconfig.xml, change the clustering component's class to ", code("org.senserank.solr.SenseClusteringComponent"), ", and reload the core. Its engines and parameters keep working."]
    : ["Add the component.", changeView(addComponent)];
  return html(
    "section",
    { class: "setup card" },
    html("h2", {}, isStock ? "This handler has Solr's stock clustering" : "This handler has no clustering component"),
    html(
      "ol",
      {},
      html("li", {}, "Copy ", code("senserank-solr.jar"), " into ", code("$SOLR_HOME/lib"), " on every node, and restart Solr."),
      html("li", {}, configure),
      html("li", {}, "Reload this page. Nothing has to be reindexed."),
    ),
  );
}
