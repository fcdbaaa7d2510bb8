package org.senserank.graph.crawl;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Receives what a WARC file or a folder holds. */
interface Captures {
  int LARGEST_PAGE_BYTES = 16 << 20;

  /**
   * A page that is not yet parsed.
   *
   * @param where its file, for messages
   * @param charset as the server declared it
   * @param follow false if the server said nofollow
   * @param aliases gives the crawl's own URL for a link that spells it otherwise
   */
  @SuppressWarnings("ArrayRecordComponent") // It is only handed on to the parser.
  record Html(
      String where,
      String url,
      byte[] bytes,
      @Nullable String charset,
      boolean follow,
      UnaryOperator<String> aliases) {}

  void page(Html html);

  void redirect(String from, String to);

  void broken(String where, String cause);

  /** Reads no further than the limit, however far the bytes would unzip. */
  static byte[] pageBytes(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(LARGEST_PAGE_BYTES + 1);
    if (bytes.length > LARGEST_PAGE_BYTES) {
      throw new IOException("it is larger than " + (LARGEST_PAGE_BYTES >> 20) + " MB");
    }
    return bytes;
  }
}
