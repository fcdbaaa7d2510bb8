package org.senserank.internal.senses;

import com.google.common.base.CharMatcher;
import java.util.Arrays;
import java.util.Optional;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.IdTable;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.Vocabulary;

/**
 * Groups lines that a program wrote, such as a log's: a few set messages, with numbers, ids and
 * addresses filled in. Two messages may share most of their words and still report opposite things,
 * so the model, which knows people's prose, would merge them.
 */
final class Messages {
  /** Fewer results can have one wording by chance. */
  private static final int LEAST_LINES = 5;

  private static final long NO_MESSAGE = 0;
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  private Messages() {}

  /** A group for each message, if there are several and most of the results are their lines. */
  static Optional<Partition> of(Hits hits) {
    IdTable wordings = new IdTable(hits.size());
    int[] messages = new int[hits.size()];
    for (int hit = 0; hit < messages.length; hit++) {
      long wording = wordingOf(hits, hit);
      messages[hit] = wording == NO_MESSAGE ? Partition.NONE : wordings.add(wording);
      hits.checkCancelledAt(hit);
    }
    if (wordings.size() < 2) {
      return Optional.empty();
    }
    Partition groups = Partition.of(messages, 2, Partition.MOST_GROUPS);
    int[] sizes =
        Arrays.stream(groups.members())
            .mapToInt(lines -> lines.length)
            .filter(size -> size >= LEAST_LINES)
            .toArray();
    return sizes.length > 1 && 2 * Arrays.stream(sizes).sum() > hits.size()
        ? Optional.of(groups)
        : Optional.empty();
  }

  /** The key of a result's words without digits. It is no message if any of them is its own. */
  private static long wordingOf(Hits hits, int hit) {
    Corpus corpus = hits.corpus();
    long wording = NO_MESSAGE;
    boolean filledIn = false;
    int end = corpus.firstTokenOfDocument(hit + 1);
    for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
      if (DIGIT.matchesAnyOf(corpus.word(token))) {
        filledIn = true;
      } else if (Role.isEvidence(hits.role(token))) {
        if (hits.vocabulary().numberAt(token) == Vocabulary.UNSHARED) {
          return NO_MESSAGE;
        }
        wording = IdTable.extend(wording, corpus.term(token));
      }
    }
    return filledIn ? wording : NO_MESSAGE;
  }
}
