package org.senserank.evaluation.data;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.senserank.input.InputException;
import org.senserank.input.Row;
import org.senserank.input.Table;

/** One row of {@code STRel.txt} or of a run file: a result, and the group that it is in. */
record Membership(String group, String result, Row row) {
  private static final List<String> NAMES =
      List.of("subTopicID", "subtopic", "clusterID", "cluster", "resultID", "result");

  static void readAll(Path file, Consumer<Membership> action) {
    try (Table table = Table.open(file, 2, NAMES)) {
      int group = table.columnOr(0, "subTopicID", "subtopic", "clusterID", "cluster");
      int result = table.columnOr(1, "resultID", "result");
      for (Row row : table) {
        if (row.get(group).isEmpty() || row.get(result).isEmpty()) {
          throw row.error("expected a subtopic id and a result id, but one is empty");
        }
        action.accept(new Membership(row.get(group), row.get(result), row));
      }
    }
  }

  InputException ofTwoTopics() {
    return row.error("subtopic " + group + " and result " + result + " are of different topics");
  }
}
