package org.senserank.solr;

import org.apache.solr.common.SolrException;

/** The 400s that name a parameter. */
final class BadParameter {
  private BadParameter() {}

  static SolrException mustBe(String key, String allowed, String value) {
    return because(key + " must be " + allowed + ", not '" + value + "'");
  }

  static SolrException because(String message) {
    return new SolrException(SolrException.ErrorCode.BAD_REQUEST, message);
  }
}
