package org.senserank.benchmarks;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.senserank.benchmarks.commands.CommandRows;
import org.senserank.benchmarks.http.SolrRows;
import org.senserank.benchmarks.library.LibraryRows;
import org.senserank.benchmarks.report.Row;
import org.senserank.benchmarks.report.Scaling;
import org.senserank.benchmarks.report.Table;
import org.senserank.input.InputException;

/** {@code benchmarks/run [SECONDS] [PART or ROW]...}. */
public final class Speed {
  private static final int DEFAULT_SECONDS = 8;

  private final Arguments arguments;

  private Speed(Arguments arguments) {
    this.arguments = arguments;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    try (SolrRows solr = new SolrRows()) {
      new Speed(Arguments.of(args, DEFAULT_SECONDS)).run(solr);
    } catch (InputException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  private void run(SolrRows solr) throws IOException, InterruptedException {
    LibraryRows library = new LibraryRows();
    Map<String, List<Row>> parts = new LinkedHashMap<>();
    parts.put("library", library.besidePeers());
    parts.put("solr", solr.besideStock());
    parts.put(
        "features", Stream.concat(library.options().stream(), solr.options().stream()).toList());
    parts.put("cli", CommandRows.all());
    requireKnown(parts);

    if (arguments.names().contains("index")) {
      solr.buildIndexes();
      solr.close();
    }
    Table libraryTable = new Table("The library", LibraryRows.HEADER);
    Table solrTable = new Table("In Solr", SolrRows.HEADER);
    Table scaling = new Table("Options and commands", Scaling.HEADER);
    Map<String, Table> tables = Map.of("library", libraryTable, "solr", solrTable);
    try {
      for (Map.Entry<String, List<Row>> part : parts.entrySet()) {
        measure(part.getKey(), part.getValue(), tables.getOrDefault(part.getKey(), scaling));
        solr.close();
      }
    } finally {
      List.of(libraryTable, solrTable, scaling).forEach(Table::print);
    }
  }

  private void measure(String part, List<Row> rows, Table table)
      throws IOException, InterruptedException {
    for (Row row : rows) {
      if (arguments.selects(part) || arguments.selects(row.key())) {
        table.row(row.measurement().cells(arguments.seconds()).toArray());
      }
    }
  }

  private void requireKnown(Map<String, List<Row>> parts) {
    Set<String> known = new HashSet<>(Set.of("index"));
    StringBuilder usage = new StringBuilder("Usage: benchmarks/run [SECONDS] [PART or ROW]...");
    parts.forEach(
        (part, rows) -> {
          List<String> keys = rows.stream().map(Row::key).toList();
          known.add(part);
          known.addAll(keys);
          usage.append("\n  ").append(part).append(": ").append(String.join(" ", keys));
        });
    arguments.requireAmong(known, usage + "\n  index");
  }
}
