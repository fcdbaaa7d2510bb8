package org.senserank.benchmarks.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

/** Solr's answer, and the time from sending the request to receiving its last byte. */
public record Reply(int status, String body, double millis) {
  private static final ObjectMapper JSON = new ObjectMapper();

  public JsonNode json() throws IOException {
    return JSON.readTree(body);
  }

  public Reply ok() throws IOException {
    if (status != 200) {
      int message = Math.max(0, body.indexOf("\"msg\""));
      throw new IOException(
          "HTTP "
              + status
              + ": "
              + body.substring(message, Math.min(body.length(), message + 300)));
    }
    return this;
  }
}
