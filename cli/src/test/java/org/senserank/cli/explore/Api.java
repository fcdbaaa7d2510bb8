package org.senserank.cli.explore;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Asks an explorer what its page would. */
public final class Api {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient CLIENT = HttpClient.newHttpClient();

  private Api() {}

  public static JsonNode ask(URI explorer, String name, Object question) throws IOException {
    HttpRequest request =
        HttpRequest.newBuilder(explorer.resolve("api/" + name))
            .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(question)))
            .build();
    return JSON.readTree(
        CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join().body());
  }
}
