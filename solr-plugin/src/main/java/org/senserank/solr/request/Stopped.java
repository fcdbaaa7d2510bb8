package org.senserank.solr.request;

/** The request has passed one of Solr's query limits, and its response is flagged as partial. */
public final class Stopped extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Stopped() {
    super(null, null, false, false);
  }
}
