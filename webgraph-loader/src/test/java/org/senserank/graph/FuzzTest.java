package org.senserank.graph;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.webgraph.ArrayListMutableGraph;
import it.unimi.dsi.webgraph.BVGraph;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.senserank.graph.crawl.Crawl;
import org.senserank.graph.crawl.Warcs;
import org.senserank.graph.files.GraphFiles;
import org.senserank.graph.files.RankFiles;
import org.senserank.input.InputException;
import org.senserank.web.Level;

/** Damaged input is read, or refused in a message that names a file. Nothing else may happen. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 300);
  private static final String[] JUNK = {
    "\t",
    "\n",
    "\r",
    ",",
    ";",
    " ",
    "\"",
    "#",
    ".",
    "-",
    ":",
    "/",
    "0",
    "7",
    "2147483647",
    "99999999999999999999",
    "1e999",
    "NaN",
    "\0",
    "\u00ff",
    "\u00c3\u00a9",
    "to",
    "domain",
    "id"
  };
  private static final String INDEX = "a.org\t0\nwww.b.com\t1\nc.de\t2\n";
  private static final String ARCS = "0\t1\n1\t2\n2\t0\n0\t2\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {ARCS, "source,target\nhttp://a.org/x,b.com\n\"b.com\",a.org\n"})
  void edges(String sample) throws IOException {
    fuzz("edges", sample, file -> rank(file, null));
  }

  @Test
  void zippedIds() throws IOException {
    Path index = Files.writeString(folder.resolve("index"), INDEX);
    fuzz("edges", zipped(ARCS), file -> rank(file, index));
  }

  @ParameterizedTest
  @ValueSource(strings = {INDEX, "0\torg.a\t1\n1\tcom.b\t1\n2\tde.c\t1\n", "a.org\nb.com\nc.de\n"})
  void vertices(String sample) throws IOException {
    Path arcs = Files.writeString(folder.resolve("arcs"), ARCS);
    fuzz("vertices", sample, file -> rank(arcs, file));
  }

  @ParameterizedTest
  @ValueSource(strings = {"g.graph", "g.properties"})
  void bvGraph(String name) throws IOException {
    ArrayListMutableGraph graph = new ArrayListMutableGraph(100);
    new PowerLawGraph(100, 400).forEachArc(graph::addArc);
    BVGraph.store(graph.immutableView(), folder + "/g");
    String sample = Files.readString(folder.resolve(name), ISO_8859_1);
    String undated = name.endsWith("graph") ? sample : sample.replaceAll("#.*\\R", "");
    fuzz(name, undated, file -> rank(file, null));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.org,0.5\nb.com,2E-3\n",
        "#harmonicc_pos\t#harmonicc_val\t#pr_pos\t#pr_val\t#host_rev\n1\t2E7\t1\t0.5\torg.a\n"
      })
  void ranks(String sample) throws IOException {
    fuzz("ranks", sample, file -> RankFiles.read(file, null, false, Monitor.SILENT));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void warc(boolean zip) throws IOException {
    String sample =
        Warcs.response("http://a.org/old", "301 Moved\r\nLocation: /", "")
            + Warcs.response(
                "http://a.org/",
                "200 OK\r\nContent-Type: text/html; charset=utf-8\r\nTransfer-Encoding: chunked",
                "d\r\n<a href=b>b</\r\n0\r\n\r\n");
    fuzz(
        "warc",
        zip ? zipped(sample) : sample,
        file ->
            new Crawl(List.of(file), List.of(), null)
                .readInto(new GraphBuilder(Level.PAGE), Monitor.SILENT));
  }

  private static void rank(Path edges, Path vertices) {
    GraphBuilder graph = new GraphBuilder(Level.HOST);
    new GraphFiles(edges, vertices, false).readInto(graph, Monitor.SILENT);
    assertThat(graph.rank(PageRank.DAMPING, Monitor.SILENT).ranking().size()).isPositive();
  }

  private void fuzz(String name, String sample, Consumer<Path> reader) throws IOException {
    Path file = folder.resolve(name);
    reader.accept(Files.writeString(file, sample, ISO_8859_1));
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
      String damaged = damage(sample, random);
      try {
        reader.accept(Files.writeString(file, damaged, ISO_8859_1));
      } catch (InputException e) {
        assertThat(e.getMessage()).startsWith(folder.toString()).doesNotContain("Exception");
        refused++;
      } catch (RuntimeException e) {
        throw new AssertionError("Crashed on: " + damaged, e);
      }
    }
    assertThat(refused).isPositive();
  }

  private static String damage(String sample, Random random) {
    StringBuilder text = new StringBuilder(sample);
    for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
      int at = random.nextInt(text.length() + 1);
      switch (random.nextInt(6)) {
        case 0 -> text.setLength(at);
        case 1 -> text.delete(at, at + random.nextInt(8));
        case 2 -> text.replace(at, at + 1, Character.toString(random.nextInt(256)));
        default -> text.insert(at, JUNK[random.nextInt(JUNK.length)]);
      }
    }
    return text.toString();
  }

  private static String zipped(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(ISO_8859_1));
    }
    return bytes.toString(ISO_8859_1);
  }
}
