package org.senserank.benchmarks.server;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.senserank.benchmarks.data.Article;
import org.senserank.benchmarks.data.Evidence;
import org.senserank.benchmarks.data.Page;

/** One index of a {@link Server}, or one collection of its cluster. */
public record Core(Server server, String name) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int BATCH_CHARACTERS = 1_000_000;

  public static Map<String, Object> document(Page page) {
    Map<String, Object> fields = new HashMap<>();
    fields.put("id", page.id());
    fields.put("topic", page.query());
    fields.put("url", page.url());
    fields.put("title", page.title());
    fields.put("text", page.text());
    if (!Double.isNaN(page.rank())) {
      fields.put("rank", page.rank());
    }
    return fields;
  }

  public static Map<String, Object> document(Article article) {
    return Map.of(
        "id",
        article.id(),
        "title",
        article.title(),
        "text",
        article.text(),
        "links",
        article.links());
  }

  public static Map<String, Object> withLinksAndVector(Page page) {
    Map<String, Object> fields = document(page);
    fields.put("links", Evidence.links(page));
    fields.put("vector", Evidence.vector(page));
    return fields;
  }

  /** Adds documents 0 to {@code count - 1}, and commits. */
  public Core fill(int count, IntFunction<Map<String, Object>> documents)
      throws IOException, InterruptedException {
    StringBuilder batch = new StringBuilder();
    for (int number = 0; number < count; number++) {
      batch.append(batch.isEmpty() ? '[' : ',');
      batch.append(JSON.writeValueAsString(documents.apply(number)));
      if (batch.length() > BATCH_CHARACTERS || number == count - 1) {
        update(batch + "]");
        batch.setLength(0);
      }
    }
    update("{\"commit\":{}}");
    return this;
  }

  public void clear() throws IOException, InterruptedException {
    update("{\"delete\":{\"query\":\"*:*\"},\"commit\":{}}");
  }

  private void update(String json) throws IOException, InterruptedException {
    server.post(name + "/update", "application/json", json).ok();
  }

  public void reload() throws IOException, InterruptedException {
    server.send("admin/cores", Params.of("action=RELOAD", "core=" + name)).ok();
  }

  public Reply search(String handler, Params params) throws IOException, InterruptedException {
    return server.send(name + "/" + handler, params);
  }

  /** The parameter that spreads a search over this core and another. */
  public String shardsWith(Core other) {
    return "shards="
        + server.address()
        + "/"
        + name
        + ","
        + other.server.address()
        + "/"
        + other.name;
  }
}
