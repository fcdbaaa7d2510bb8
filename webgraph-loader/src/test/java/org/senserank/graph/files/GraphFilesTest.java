package org.senserank.graph.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.webgraph.ArrayListMutableGraph;
import it.unimi.dsi.webgraph.BVGraph;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.senserank.graph.GraphBuilder;
import org.senserank.graph.Monitor;
import org.senserank.graph.PublicData;
import org.senserank.input.InputException;
import org.senserank.web.Level;

/** Most tests spell one graph in another way: a.org and b.com link to c.de, and c.de to a.org. */
class GraphFilesTest {
  private static final String INDEX = "a.org\t0\nb.com\t1\nc.de\t2\n";
  private static final String ARCS = "0\t2\n1\t2\n2\t0\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.org\tc.de\nb.com\tc.de\nc.de\ta.org",
        "\uFEFFSource,Target\r\na.org,c.de\r\n\r\nb.com,c.de\r\nc.de,a.org\r\n",
        "to;from\nc.de;a.org\nc.de;b.com\na.org;c.de\n",
        "linking page,linked page\na.org,c.de\nb.com,c.de\nc.de,a.org\n",
        "My links\n\nType,Source,Destination\nx,a.org,c.de\nx,b.com,c.de\nx,c.de,a.org\n",
        "# comment\na.org c.de\nb.com c.de\nc.de a.org\n",
        "\"http://A.org:80/x,y\",c.de.\nwww.a.org,c.de\na.org,m.a.org\nb.com,c.de\nc.de,a.org\n"
      })
  void readsEdgeLists(String edges) throws IOException {
    assertIsTheGraph(rank(write("edges", edges), null));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        INDEX,
        "0\torg.a\t1\n1\tcom.b\t7\n2\tde.c\t1\n",
        "2,c.de\n0,http://a.org/\n1,www.b.com\n",
        "Name,Kind,Id\na.org,x,0\nb.com,x,1\nc.de,x,2\n",
        "http://a.org/x,y\nhttp://b.com/\nhttp://c.de/;z\n"
      })
  void readsVertices(String vertices) throws IOException {
    assertIsTheGraph(rank(write("edges", ARCS), write("vertices", vertices)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# From To\n0 2\r\n\r\n1  2\r\n1 1\n0 2\n2 0",
        "0.0,2.0\n1.0,2.0\n2.0,0.0\n",
        "to,from\n2,0\n2,1\n0,2\n",
        "0\t2\n\"1\"\t\"2\"\n2\t0\n",
        "0;2\r1;2\r2;0\r"
      })
  void readsPairsOfIds(String edges) throws IOException {
    assertIsTheGraph(rank(write("edges", edges), write("vertices", INDEX)));
  }

  @Test
  void readsFoldersOfZippedPartsAndFoldsTheirHosts() throws IOException {
    zip("v/part-0.gz", "0\torg.a\n1\tcom.b\n");
    zip("v/part-1.gz", "2\tde.c\n900000000000\torg.a.www\n");
    zip("e/part-0.gz", "0\t2\n1\t2\n");
    zip("e/part-1.gz", "");
    zip("e/part-2.gz", "2\t900000000000\n0\t900000000000\n");
    write("e/_SUCCESS", "done");
    write("e/.part-0.gz.crc", "junk");

    assertIsTheGraph(rank(folder.resolve("e"), folder.resolve("v")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"g", "g.graph", "g.properties"})
  void readsABvGraph(String name) throws IOException {
    int[][] arcs = {{0, 2}, {1, 1}, {1, 2}, {2, 0}};
    BVGraph.store(new ArrayListMutableGraph(3, arcs).immutableView(), folder + "/g");

    assertIsTheGraph(rank(folder.resolve(name), write("vertices", INDEX)));
  }

  @ParameterizedTest
  @CsvSource({
    "a.org 0|b.com 1, 0 1|1 2, edges, 2, id 2 is out of range",
    "a.org 0|b.com 1, from to|0 1|7 1, edges, 3, id 7 is out of range",
    "a.org 0|b.com 1, 0 1|1|1 0, edges, 2, expected 2 columns",
    "a.org 0|b.com 1, 0 1|1 0 1, edges, 2, expected 2 columns",
    "a.org 0|b.com 1, 0 1|1 -1, edges, 2, is not an id",
    "a.org 0|b.com 1, 0 1|1 99999999999999999999, edges, 2, is not an id",
    "a.org 0|b.com 1, 0 1|#N/A 0, edges, 2, is not an id",
    "a.org 0|b.com 0, 0 1, vertices, 2, id 0 is given twice",
    "a.org 0|b.com x|c.de 2, 0 2, vertices, 2, is not an id",
    "a.org 0|b..com 1, 0 1, vertices, 2, is not a URL or host",
    "0 1|1 0, 0 1, vertices, 1, swapped",
    ", a.org b.com|a.org mailto:me@b.com, edges, 2, is not a URL or host",
    ", a.org 0|b.com 1, edges, 1, no list of links"
  })
  void stopsWithFileLineAndCause(String vertices, String edges, String file, int line, String cause)
      throws IOException {
    Path verticesFile = vertices == null ? null : write("vertices", asLines(vertices));
    Path edgesFile = write("edges", asLines(edges));

    assertThatThrownBy(() -> rank(edgesFile, verticesFile))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(folder.resolve(file) + ", line " + line + ":", cause);
  }

  @Test
  void namesAMalformedLineDeepInALargeFile() throws IOException {
    Path edges = write("edges", ARCS.repeat(50_000) + "0\tx\n");

    assertThatThrownBy(() -> rank(edges, write("vertices", INDEX)))
        .hasMessageContaining("line 150001: expected two ids");
  }

  @Test
  void refusesAnEmptyEdgesFile() {
    assertThatThrownBy(() -> rank(write("edges", ""), write("vertices", INDEX)))
        .hasMessageContaining("edges: has no links");
  }

  @Test
  void leavesOutBadNamesWhenAsked() throws IOException {
    GraphBuilder graph = new GraphBuilder(Level.DOMAIN);

    new GraphFiles(write("edges", ARCS + "0\t3\n"), write("vertices", INDEX + "%%\t3\n"), true)
        .readInto(graph, Monitor.SILENT);

    assertIsTheGraph(graph.rank(0.85, Monitor.SILENT));
  }

  @Test
  void readsTheWebDataCommonsExample() {
    Path example = PublicData.file("graphs/wdc-example");

    var ranked = rank(example.resolve("example_arcs"), example.resolve("example_index"));

    assertThat(ranked.ranking().size()).isEqualTo(106);
    assertThat(ranked.arcs()).isEqualTo(141);
  }

  private static void assertIsTheGraph(GraphBuilder.Ranked ranked) {
    assertThat(ranked.ranking().size()).isEqualTo(3);
    assertThat(ranked.arcs()).isEqualTo(3);
    // b = 0.05, c = 0.05 + 0.85 (a + b), a = 0.05 + 0.85 c
    assertThat(ranked.ranking().rankOf("b.com")).isCloseTo(0.05, within(1e-5));
    assertThat(ranked.ranking().rankOf("c.de")).isCloseTo(18.0 / 37, within(1e-4));
    assertThat(ranked.ranking().rankOf("a.org")).isCloseTo(0.95 - 18.0 / 37, within(1e-4));
  }

  private static GraphBuilder.Ranked rank(Path edges, Path vertices) {
    GraphBuilder graph = new GraphBuilder(Level.DOMAIN);
    new GraphFiles(edges, vertices, false).readInto(graph, Monitor.SILENT);
    return graph.rank(0.85, Monitor.SILENT);
  }

  private static String asLines(String text) {
    return text.replace(' ', '\t').replace('|', '\n');
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private void zip(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      out.write(text.getBytes(UTF_8));
    }
  }
}
