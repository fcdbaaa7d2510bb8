package org.senserank.graph.crawl;

/** Spells WARC records, with one character for each byte. */
public final class Warcs {
  private Warcs() {}

  public static String page(String url, String html) {
    return response(url, "200 OK\r\nContent-Type: text/html", html);
  }

  public static String response(String url, String statusAndHeaders, String body) {
    String http = "HTTP/1.1 " + statusAndHeaders + "\r\n\r\n" + body;
    return String.join(
        "\r\n",
        "WARC/1.0",
        "WARC-Type: response",
        "WARC-Target-URI: " + url,
        "Content-Type: application/http; msgtype=response",
        "Content-Length: " + http.length(),
        "",
        http,
        "",
        "");
  }
}
