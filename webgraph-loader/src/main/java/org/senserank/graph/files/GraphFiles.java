package org.senserank.graph.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.senserank.graph.GraphBuilder;
import org.senserank.graph.Monitor;
import org.senserank.graph.Monitor.Stage;
import org.senserank.graph.Omissions;
import org.senserank.graph.Parts;
import org.senserank.input.InputException;
import org.senserank.input.TextInput;

/**
 * A graph on disk: Web Data Commons' or Common Crawl's files, a BVGraph, or an edge list.
 *
 * @param edges pairs of ids, hosts or URLs, or a BVGraph
 * @param vertices the names of the ids; without it an id is its own name
 * @param skipBadNames whether a name that is no URL or host is left out, and does not stop the run
 */
public record GraphFiles(Path edges, @Nullable Path vertices, boolean skipBadNames) {
  private static final int USUAL_BYTES_PER_LINE = 16;
  private static final int USUAL_BYTES_PER_ZIPPED_LINE = 4;

  /** Adds the graph's nodes and arcs, or throws an {@link InputException}. */
  public void readInto(GraphBuilder graph, Monitor monitor) {
    List<Path> parts = Parts.ofTable(edges);
    Optional<BvGraphReader> compressed = BvGraphReader.at(edges);
    if (compressed.isEmpty() && Files.notExists(edges) && !edges.toString().equals("-")) {
      throw new InputException(edges, "no such file or folder");
    }
    NodeIds ids = new NodeIds(graph, vertices != null);
    BadNames badNames = new BadNames(skipBadNames);
    Omissions omitted = new Omissions();
    if (vertices != null) {
      boolean zipped = Parts.nameOf(parts.get(0)).endsWith(".gz");
      graph.guessArcs(
          1 + Parts.bytes(parts) / (zipped ? USUAL_BYTES_PER_ZIPPED_LINE : USUAL_BYTES_PER_LINE));
      readVertices(vertices, graph, ids, badNames, monitor);
    }
    if (compressed.isPresent()) {
      compressed.get().read(graph, ids, monitor);
    } else {
      Meter meter = new Meter(parts, monitor, Stage.EDGES, graph::shareRead);
      for (Path part : parts) {
        Runnable rewind = meter.mark();
        if (!Files.isRegularFile(part) || !new IdPairScanner(part, graph, ids).read(meter)) {
          rewind.run();
          new EdgeTable(graph, ids, badNames, omitted).read(part, meter);
        }
      }
    }
    if (!graph.sawLinks() || graph.nodes() == 0) {
      throw new InputException(
          TextInput.nameOf(edges),
          omitted.total() == 0
              ? "has no links"
              : "has no followed hyperlinks; rows left out: " + omitted);
    }
    if (omitted.total() > 0) {
      monitor.note("Rows left out: " + omitted + ".");
    }
    badNames.report(monitor);
    if (!ids.named() && ids.count() > 0) {
      monitor.note("The nodes are named by their ids. To look up URLs, add --vertices.");
    }
  }

  private static void readVertices(
      Path vertices, GraphBuilder graph, NodeIds ids, BadNames badNames, Monitor monitor) {
    List<Path> parts = Parts.ofTable(vertices);
    Meter meter = new Meter(parts, monitor, Stage.VERTICES, graph::shareRead);
    parts.forEach(new VertexReader(graph, ids, badNames, meter)::read);
    if (graph.nodes() == 0) {
      throw new InputException(TextInput.nameOf(vertices), "has no vertices");
    }
  }
}
