package org.senserank.solr;

import java.util.function.Consumer;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;

/** Runs a test's own step before each request of the handler {@code /meddled} starts to search. */
public final class Meddler extends SearchComponent {
  static final Consumer<ResponseBuilder> IDLE = rb -> {};
  static volatile Consumer<ResponseBuilder> step = IDLE;

  @Override
  public void prepare(ResponseBuilder rb) {
    step.accept(rb);
  }

  @Override
  public void process(ResponseBuilder rb) {}

  @Override
  public String getDescription() {
    return "Runs a step of a test";
  }
}
