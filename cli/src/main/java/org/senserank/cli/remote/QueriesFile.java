package org.senserank.cli.remote;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.senserank.input.InputException;
import org.senserank.input.Row;
import org.senserank.input.Table;
import org.senserank.input.TextInput;

/** Queries, one a line, or in a table's column that its header names, as a search log has them. */
public final class QueriesFile {
  private static final String[] COLUMN = {
    "query", "queries", "searchQuery", "topQueries", "searchTerm", "keyword", "q", "description"
  };

  private static final Pattern TABLE_ROW = Pattern.compile("\t|\\D[,;]\\d+$|^\\d+[,;]\\p{L}");

  private QueriesFile() {}

  /** The distinct queries, in the file's order. */
  public static List<String> read(Path file) throws IOException {
    String name = TextInput.nameOf(file);
    List<String> lines;
    try (BufferedReader text = TextInput.open(file)) {
      lines = text.lines().toList();
    }
    Set<String> queries = new LinkedHashSet<>();
    BufferedReader again = new BufferedReader(new StringReader(String.join("\n", lines)));
    try (Table table = Table.open(name, again, 1, List.of(COLUMN))) {
      if (table.hasHeader()) {
        int column = table.require(COLUMN);
        for (Row row : table) {
          queries.add(spaced(row.get(column)));
        }
      } else {
        refuseColumns(name, lines);
        lines.forEach(line -> queries.add(spaced(line)));
      }
    }
    queries.remove("");
    if (queries.isEmpty()) {
      throw new InputException(name, "has no queries");
    }
    return List.copyOf(queries);
  }

  /** A query may hold a comma, but hardly one that joins a word to a bare number. */
  private static void refuseColumns(String file, List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      if (TABLE_ROW.matcher(lines.get(i).strip()).find()) {
        throw new InputException(
            file, i + 1, "has several columns; start with a header that calls one of them query");
      }
    }
  }

  private static String spaced(String query) {
    return query.replaceAll("(?U)\\s+", " ").strip();
  }
}
