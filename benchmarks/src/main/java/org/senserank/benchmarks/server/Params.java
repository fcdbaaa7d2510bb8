package org.senserank.benchmarks.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;

/** Request parameters, form-encoded. Of two values for one name, Solr takes the first. */
public record Params(String encoded) {
  /** From pairs such as {@code rows=10}. */
  public static Params of(String... pairs) {
    return new Params("wt=json&indent=false").and(pairs);
  }

  /** These, and then others, which they outrank. */
  public Params then(Params others) {
    return new Params(encoded + "&" + others.encoded);
  }

  public Params and(String... pairs) {
    StringBuilder more = new StringBuilder(encoded);
    for (String pair : pairs) {
      int value = pair.indexOf('=') + 1;
      more.append('&').append(pair, 0, value);
      more.append(URLEncoder.encode(pair.substring(value), UTF_8));
    }
    return new Params(more.toString());
  }
}
