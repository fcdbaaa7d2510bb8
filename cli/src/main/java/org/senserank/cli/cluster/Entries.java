package org.senserank.cli.cluster;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.senserank.Algorithm;
import org.senserank.input.InputException;
import org.senserank.input.Row;
import org.senserank.input.Table;
import org.senserank.input.TextInput;

/**
 * What a file holds, before its fields have a meaning.
 *
 * @param query the query that the file names outside its entries; empty if none
 */
record Entries(List<Entry> list, String query) {
  private static final int LOOKAHEAD = 4096;
  private static final String JSON_NAME = "(?i).*\\.(jsonl?|ndjson)(\\.gz)?";
  private static final String TABLE_NAME = "(?i).*\\.[ct]sv(\\.gz)?";

  /** Reads JSON or a table, whose header is the row with most of these names. */
  static Entries read(Path file, Collection<String> names) {
    String name = TextInput.nameOf(file);
    try (BufferedReader text = TextInput.open(file)) {
      int first = firstVisible(text);
      if (first < 0) {
        throw new InputException(name, "is empty");
      }
      boolean json =
          name.matches(JSON_NAME) || ((first == '[' || first == '{') && !name.matches(TABLE_NAME));
      return json ? JsonEntries.read(name, text) : ofTable(name, text, names);
    } catch (IOException e) {
      throw InputException.unreadable(name, e);
    }
  }

  /** Adds an entry, unless there are too many to cluster. */
  static void add(List<Entry> list, Entry entry) {
    if (list.size() == Algorithm.MAX_RESULTS) {
      throw entry.error(
          "more than " + Algorithm.MAX_RESULTS + " results, the most that one list may hold");
    }
    list.add(entry);
  }

  private static int firstVisible(BufferedReader text) throws IOException {
    text.mark(LOOKAHEAD);
    int c = text.read();
    for (int read = 1; read < LOOKAHEAD && Character.isWhitespace(c); read++) {
      c = text.read();
    }
    text.reset();
    return c;
  }

  private static Entries ofTable(String file, BufferedReader text, Collection<String> names) {
    try (Table table = Table.open(file, text, 1, names)) {
      if (!table.hasHeader()) {
        throw new InputException(
            file,
            "no header row names a title or text column; add one, or name the column with --text-field");
      }
      List<Entry> list = new ArrayList<>();
      for (Row row : table) {
        Map<String, List<String>> fields = new LinkedHashMap<>();
        for (int column = 0; column < table.header().size(); column++) {
          List<String> values =
              fields.computeIfAbsent(table.header().get(column), name -> new ArrayList<>(1));
          if (!row.get(column).isEmpty()) {
            values.add(row.get(column));
          }
        }
        add(list, new Entry(file, row.line(), fields));
      }
      return new Entries(list, "");
    }
  }
}
