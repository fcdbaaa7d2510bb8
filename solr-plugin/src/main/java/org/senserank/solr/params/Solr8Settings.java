package org.senserank.solr.params;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.solr.common.params.SolrParams;

/** The {@code carrot.*} settings of Solr 8. Ignoring one would cluster other than as asked. */
final class Solr8Settings {
  private static final String PREFIX = "carrot.";

  private static final Map<String, Parameter> REPLACEMENTS =
      Map.ofEntries(
          Map.entry("algorithm", Parameter.ALGORITHM),
          Map.entry("title", Parameter.FIELDS),
          Map.entry("snippet", Parameter.FIELDS),
          Map.entry("url", Parameter.URL_FIELD),
          Map.entry("lang", Parameter.LANGUAGE_FIELD),
          Map.entry("produceSummary", Parameter.PREFER_QUERY_CONTEXT),
          Map.entry("fragSize", Parameter.CONTEXT_SIZE),
          Map.entry("summarySnippets", Parameter.CONTEXT_COUNT),
          Map.entry("numDescriptions", Parameter.MAX_LABELS),
          Map.entry("outputSubClusters", Parameter.INCLUDE_SUBCLUSTERS),
          Map.entry("resourcesDir", Parameter.RESOURCES),
          Map.entry("lexicalResourcesDir", Parameter.RESOURCES));

  private Solr8Settings() {}

  /** Names all of them at once, each with what replaces it. */
  static void refuse(SolrParams params) {
    Set<String> advice = new TreeSet<>();
    for (Map.Entry<String, String[]> param : params) {
      String key = param.getKey();
      if (key.startsWith(PREFIX)) {
        Parameter replacement = REPLACEMENTS.get(key.substring(PREFIX.length()));
        advice.add(
            replacement == null ? "remove " + key : "replace " + key + " with " + replacement.key);
      }
    }
    if (!advice.isEmpty()) {
      throw BadParameter.because(
          "Solr 8's carrot.* settings are not read: " + String.join("; ", advice));
    }
  }
}
