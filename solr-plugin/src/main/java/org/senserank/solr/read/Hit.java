package org.senserank.solr.read;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.senserank.SearchResult;

/**
 * What is known of one document before it is clustered.
 *
 * @param fields the field that each of the result's texts came from
 * @param language the value of its language field, as written
 */
public record Hit(SearchResult result, List<String> fields, @Nullable String language) {
  public String id() {
    return result.id();
  }

  public Hit withResult(SearchResult other) {
    return new Hit(other, fields, language);
  }
}
