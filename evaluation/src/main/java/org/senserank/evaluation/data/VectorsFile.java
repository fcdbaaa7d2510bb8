package org.senserank.evaluation.data;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.stream.Collectors;
import org.senserank.input.Row;
import org.senserank.input.Table;

/** Embeddings of results: rows of a result's id, a tab, and numbers with spaces between them. */
public final class VectorsFile {
  private VectorsFile() {}

  /** The vectors by result id. They must be of one length; not every result needs one. */
  public static Map<String, float[]> read(Path file, DataSet data) {
    Set<String> known = data.hits().stream().map(Hit::id).collect(Collectors.toSet());
    Map<String, float[]> vectors = new HashMap<>();
    Ids ids = new Ids("result");
    int length = 0;
    try (Table table = Table.open(file, 2, List.of("id", "resultID", "vector", "embedding"))) {
      int idColumn = table.columnOr(0, "id", "resultID");
      int vectorColumn = table.columnOr(1, "vector", "embedding");
      for (Row row : table) {
        if (!table.hasHeader() && !row.get(2).isEmpty()) {
          throw row.error("expected an id and one cell of numbers with spaces between them");
        }
        String id = ids.add(row, idColumn);
        if (!known.contains(id)) {
          throw row.error("unknown result id " + id);
        }
        float[] vector = parse(row, vectorColumn);
        if (length > 0 && vector.length != length) {
          throw row.error("has " + vector.length + " numbers, but earlier rows have " + length);
        }
        length = vector.length;
        vectors.put(id, vector);
      }
    }
    ids.requireSome(file);
    return vectors;
  }

  /** One row of such a file, without its line break. */
  public static String row(String id, float[] vector) {
    StringJoiner row = new StringJoiner(" ", id + "\t", "");
    for (float value : vector) {
      row.add(Float.toString(value));
    }
    return row.toString();
  }

  private static float[] parse(Row row, int column) {
    StringTokenizer numbers = new StringTokenizer(row.get(column));
    float[] vector = new float[numbers.countTokens()];
    if (vector.length == 0) {
      throw row.error("has no numbers after the id");
    }
    for (int i = 0; i < vector.length; i++) {
      String number = numbers.nextToken();
      try {
        vector[i] = Float.parseFloat(number);
      } catch (NumberFormatException e) {
        vector[i] = Float.NaN;
      }
      if (!Float.isFinite(vector[i])) {
        throw row.error("'" + number + "' is not a finite number, such as -0.25");
      }
    }
    return vector;
  }
}
