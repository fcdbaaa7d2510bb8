package org.senserank.graph.crawl;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells WARC records, with one character for each byte. */
public final class Warcs {
  private Warcs() {}

  public static String page(String url, String html) {
    return response(url, "200 OK\r\nContent-Type: text/html", html);
  }

  public static String response(String url, String statusAndHeaders, String body) {
    return record("response", url, "HTTP/1.1 " + statusAndHeaders + "\r\n\r\n" + body);
  }

  static String record(String type, String url, String block, String... headers) {
    return String.join(
        "\r\n",
        "WARC/1.0",
        "WARC-Type: " + type,
        "WARC-Target-URI: " + url,
        Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining())
            + "Content-Type: application/http; msgtype=response",
        "Content-Length: " + block.length(),
        "",
        block,
        "",
        "");
  }
}
