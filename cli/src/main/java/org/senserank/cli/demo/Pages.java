package org.senserank.cli.demo;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.solr.common.SolrInputDocument;
import org.senserank.evaluation.data.Topic;

/** What the demo serves. */
interface Pages {
  /** Where the pages came from, in words for the explorer's footer. */
  String description();

  /** The queries whose results have gold senses. */
  List<Topic> topics();

  /** Hands over each page as a document for the configset's schema. */
  void forEach(Consumer<SolrInputDocument> sink) throws IOException;
}
