package org.senserank.solr;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.senserank.SearchResult;

/**
 * What is known of one document before it is clustered.
 *
 * @param fields the field that each of the result's texts came from
 * @param language the value of its language field, as written
 */
record Hit(SearchResult result, List<String> fields, @Nullable String language) {
  String id() {
    return result.id();
  }

  /** The form in which a shard sends it. */
  List<@Nullable Object> toWire() {
    float[] vector = result.vector();
    byte[] bytes = null;
    if (vector != null) {
      bytes = new byte[vector.length * Float.BYTES];
      ByteBuffer.wrap(bytes).asFloatBuffer().put(vector);
    }
    return Arrays.asList(
        id(), result.texts(), result.url(), result.rank(), result.links(), bytes, fields, language);
  }

  static Hit fromWire(List<?> wire) {
    float[] vector = null;
    if (wire.get(5) instanceof byte[] bytes) {
      vector = new float[bytes.length / Float.BYTES];
      ByteBuffer.wrap(bytes).asFloatBuffer().get(vector);
    }
    SearchResult result =
        new SearchResult(
            (String) wire.get(0),
            strings(wire.get(1)),
            (String) wire.get(2),
            (Double) wire.get(3),
            strings(wire.get(4)),
            vector);
    return new Hit(result, strings(wire.get(6)), (String) wire.get(7));
  }

  private static List<String> strings(Object list) {
    return List.of(((List<?>) list).toArray(String[]::new));
  }
}
