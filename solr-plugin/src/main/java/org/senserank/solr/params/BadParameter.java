package org.senserank.solr.params;

import org.apache.solr.common.SolrException;

/** The 400s that name a parameter. */
public final class BadParameter {
  private BadParameter() {}

  public static SolrException mustBe(String key, String allowed, String value) {
    return because(key + " must be " + allowed + ", not '" + value + "'");
  }

  public static SolrException because(String message) {
    return new SolrException(SolrException.ErrorCode.BAD_REQUEST, message);
  }
}
