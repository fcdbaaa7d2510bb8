package org.senserank.solr;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.embedded.EmbeddedSolrServer;
import org.apache.solr.common.SolrInputDocument;

/** A Solr core in this JVM. */
final class EmbeddedCore implements AutoCloseable {
  static final Path TEST_CONFIGSET = Path.of("src/test/resources/configset/conf");

  final EmbeddedSolrServer server;

  /** Starts with a copy of a configset, each of whose files has been through {@code edit}. */
  EmbeddedCore(Path home, Path configset, Function<String, String> edit) throws IOException {
    copy(configset, home.resolve("core/conf"), edit);
    Files.writeString(home.resolve("core/core.properties"), "");
    Files.writeString(home.resolve("solr.xml"), "<solr/>");
    server = new EmbeddedSolrServer(home, "core");
  }

  static void copy(Path configset, Path target, Function<String, String> edit) throws IOException {
    try (Stream<Path> files = Files.walk(configset)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = target.resolve(configset.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.writeString(copy, edit.apply(Files.readString(file)));
      }
    }
  }

  void index(List<SolrInputDocument> documents) throws IOException, SolrServerException {
    server.add(documents);
    server.commit();
  }

  Answer send(String... parameters) {
    return Answer.of(server, "core", parameters);
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
