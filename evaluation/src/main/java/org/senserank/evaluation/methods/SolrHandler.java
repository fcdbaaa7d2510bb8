package org.senserank.evaluation.methods;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;
import org.senserank.input.InputException;

/** One request handler of a Solr server. Messages never show a password from its URL. */
final class SolrHandler {
  private static final Duration TIMEOUT = Duration.ofMinutes(2);
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final HttpRequest.Builder template = HttpRequest.newBuilder().timeout(TIMEOUT);
  private final String address;

  SolrHandler(String url) {
    URI given = parse(url);
    String path = given.getRawPath().replaceFirst("/$", "");
    address =
        given.getScheme()
            + "://"
            + given.getHost()
            + (given.getPort() < 0 ? "" : ":" + given.getPort())
            + (path.matches("/solr/[^/]+") ? path + "/select" : path);
    template.uri(
        URI.create(given.getRawQuery() == null ? address : address + "?" + given.getRawQuery()));
    template.header("Content-Type", "application/x-www-form-urlencoded; charset=UTF-8");
    if (given.getUserInfo() != null) {
      byte[] login = given.getUserInfo().getBytes(UTF_8);
      template.header("Authorization", "Basic " + Base64.getEncoder().encodeToString(login));
    }
  }

  private static URI parse(String url) {
    String advice = "--solr takes a URL such as http://localhost:8983/solr/COLLECTION/select";
    try {
      URI uri = new URI(url);
      if (uri.getHost() == null || !String.valueOf(uri.getScheme()).matches("(?i)https?")) {
        throw new InputException(advice);
      }
      return uri;
    } catch (URISyntaxException e) {
      throw new InputException(
          advice + ": " + e.getReason() + " at character " + (e.getIndex() + 1));
    }
  }

  JsonNode post(Map<String, Object> parameters) {
    String form =
        parameters.entrySet().stream()
            .map(each -> each.getKey() + "=" + URLEncoder.encode(each.getValue().toString(), UTF_8))
            .collect(Collectors.joining("&"));
    HttpResponse<String> response =
        send(template.copy().POST(HttpRequest.BodyPublishers.ofString(form)).build());
    String status = "answered HTTP " + response.statusCode();
    try {
      JsonNode answer = JSON.readTree(response.body());
      if (response.statusCode() != 200) {
        throw error(status + ": " + answer.at("/error/msg").asText("no message"));
      }
      return answer;
    } catch (JsonProcessingException e) {
      throw error(status + ", and not in JSON; is this a Solr request handler?");
    }
  }

  private HttpResponse<String> send(HttpRequest request) {
    try {
      return client.send(request, HttpResponse.BodyHandlers.ofString());
    } catch (ConnectException e) {
      throw error("cannot connect; is Solr running there?");
    } catch (IOException e) {
      throw error("the request failed: " + e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw error("the request was interrupted");
    }
  }

  InputException error(String cause) {
    return new InputException(address, cause);
  }
}
