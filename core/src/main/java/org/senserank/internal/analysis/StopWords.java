package org.senserank.internal.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.CharArraySet;

/** The stop lists of all languages, since a result list may hold pages in any. */
final class StopWords {
  private static final Map<String, Long> LISTS_BY_WORD = index(Analyzers.stopLists());

  private StopWords() {}

  /** One bit for each language's list that has this lower-case word. */
  static long listsWith(String word) {
    return LISTS_BY_WORD.getOrDefault(word.replace('’', '\''), 0L);
  }

  private static Map<String, Long> index(List<CharArraySet> lists) {
    Map<String, Long> index = new HashMap<>();
    for (int list = 0; list < lists.size(); list++) {
      for (Object word : lists.get(list)) {
        index.merge(new String((char[]) word), 1L << list, (some, more) -> some | more);
      }
    }
    return index;
  }
}
