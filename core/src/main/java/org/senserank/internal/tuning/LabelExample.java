package org.senserank.internal.tuning;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.senserank.internal.labels.ScreenedPhrases;

/**
 * One result list from which the label model learns, with whichever answers it has. For one thread
 * at a time.
 *
 * @param set its data set's name; each set weighs the same
 * @param weight within its set
 * @param tags null if its results have no tags
 * @param senses for each hit its true sense, negative if unknown; null if none is known
 * @param topicVerdicts by the {@link #keyOf key} of a label, whether a reader found it fit to show
 * @param nameVerdicts the same for whether it is true of the whole sense that it is offered to
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record LabelExample(
    String set,
    double weight,
    ScreenedPhrases phrases,
    @Nullable TagCredit tags,
    int @Nullable [] senses,
    Map<String, Boolean> topicVerdicts,
    Map<String, Boolean> nameVerdicts) {

  /** Eight hexadecimal digits that stand for a label in any letter case. */
  public static String keyOf(String label) {
    return Hashing.murmur3_32_fixed().hashString(label.toLowerCase(Locale.ROOT), UTF_8).toString();
  }

  /** What an entry earns in the tag score. */
  @FunctionalInterface
  public interface TagCredit {
    double of(String label, int[] members);
  }
}
