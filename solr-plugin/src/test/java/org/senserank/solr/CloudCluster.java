package org.senserank.solr;

import java.nio.file.Path;
import java.util.List;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.impl.Http2SolrClient;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.apache.solr.cloud.MiniSolrCloudCluster;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.embedded.JettyConfig;

/** SolrCloud on two nodes, with the same documents in the collections "one" and "two" shards. */
record CloudCluster(MiniSolrCloudCluster nodes, SolrClient client) {
  static CloudCluster start(Path home, List<SolrInputDocument> documents) throws Exception {
    return start(home, EmbeddedCore.TEST_CONFIGSET, documents);
  }

  static CloudCluster start(Path home, Path configset, List<SolrInputDocument> documents)
      throws Exception {
    MiniSolrCloudCluster nodes = new MiniSolrCloudCluster(2, home, JettyConfig.builder().build());
    nodes.uploadConfigSet(configset, "test");
    SolrClient client =
        new Http2SolrClient.Builder(nodes.getJettySolrRunner(0).getBaseUrl().toString()).build();
    CollectionAdminRequest.createCollection("one", "test", 1, 1)
        .setCreateNodeSet(nodes.getJettySolrRunner(0).getNodeName())
        .process(client);
    CollectionAdminRequest.createCollection("two", "test", 2, 1)
        .setRouterField("site")
        .setRouterName("compositeId")
        .process(client);
    nodes.waitForActiveCollection("two", 2, 2);
    CloudCluster cluster = new CloudCluster(nodes, client);
    cluster.index(documents);
    return cluster;
  }

  void index(List<SolrInputDocument> documents) throws Exception {
    // Grouping and collapsing need a site's documents on one shard.
    documents.stream()
        .filter(document -> !document.containsKey("site"))
        .forEach(document -> document.setField("site", "s" + document.getFieldValue("position")));
    for (String collection : List.of("one", "two")) {
      client.add(collection, documents);
      client.commit(collection);
    }
  }

  void stop() throws Exception {
    client.close();
    nodes.shutdown();
  }
}
