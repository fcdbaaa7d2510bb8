package org.senserank.evaluation.data;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.senserank.input.InputException;
import org.senserank.input.Row;

/** The ids of one file, each of which must be there and be new. */
final class Ids {
  private final String kind;
  private final Map<String, Long> lines = new HashMap<>();

  Ids(String kind) {
    this.kind = kind;
  }

  /** What stands before the last dot of a result's or a subtopic's id. */
  static String topicOf(String id) {
    return id.substring(0, Math.max(0, id.lastIndexOf('.')));
  }

  String add(Row row, int column) {
    String id = row.get(column);
    if (id.isEmpty()) {
      throw row.error("the " + kind + " id is empty");
    }
    Long first = lines.putIfAbsent(id, row.line());
    if (first != null) {
      String hint = id.contains(".") ? " (a spreadsheet turns ids such as 1.10 into 1.1)" : "";
      throw row.error(kind + " id " + id + " is already on line " + first + hint);
    }
    return id;
  }

  void requireSome(Path file) {
    if (lines.isEmpty()) {
      throw new InputException(file, "has no " + kind + "s");
    }
  }
}
