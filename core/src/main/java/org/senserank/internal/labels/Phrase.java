package org.senserank.internal.labels;

/**
 * A sequence of terms, and all the places where the results have it.
 *
 * @param keyTokens the tokens of the term that it grew from, ascending
 * @param before how many terms come before that one
 * @param after how many come after it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Phrase(int[] keyTokens, int before, int after) {
  int length() {
    return before + 1 + after;
  }

  int occurrences() {
    return keyTokens.length;
  }

  int keyToken(int occurrence) {
    return keyTokens[occurrence];
  }

  int first(int occurrence) {
    return keyTokens[occurrence] - before;
  }

  int last(int occurrence) {
    return keyTokens[occurrence] + after;
  }
}
