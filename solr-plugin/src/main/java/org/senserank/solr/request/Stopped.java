package org.senserank.solr.request;

/** The request gets no clusters, and its response is flagged as partial. */
public final class Stopped extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Stopped() {
    super(null, null, false, false);
  }
}
