package org.senserank.solr.search;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.senserank.solr.read.Hit;

/** Gives the contents of a search's hits, a bounded amount at a time. */
public interface HitSource {
  /**
   * Reads hits into the window's empty places: at least one, and about so many bytes at most. The
   * place of a document that has gone, or whose shard has, stays empty.
   *
   * @return whether there are no more to read
   */
  boolean read(@Nullable Hit[] window, long bytes) throws IOException;
}
