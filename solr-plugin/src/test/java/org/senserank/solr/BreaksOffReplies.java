package org.senserank.solr;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;

/** Makes a shard fail after it has begun to send its hits, as a node does that is killed. */
public final class BreaksOffReplies extends SearchComponent {
  static final AtomicInteger REMAINING = new AtomicInteger();

  @Override
  public void prepare(ResponseBuilder rb) {}

  @Override
  public void process(ResponseBuilder rb) {
    if (rb.req.getParams().get("senserank.ask", "").equals("HITS")
        && REMAINING.getAndDecrement() > 0) {
      rb.rsp.add("pastTheBuffer", "x".repeat(1 << 20));
      rb.rsp.add(
          "neverWritten",
          Stream.generate(
                  () -> {
                    throw new IllegalStateException("Broken off on purpose");
                  })
              .iterator());
    }
  }

  @Override
  public String getDescription() {
    return "Breaks off replies";
  }
}
