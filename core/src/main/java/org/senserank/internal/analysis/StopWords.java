package org.senserank.internal.analysis;

import org.apache.lucene.analysis.CharArraySet;

/** The stop words of all languages together, since a result list may hold pages in any. */
public final class StopWords {
  private static final CharArraySet ALL = Analyzers.stopWordsOfAllLanguages();

  private StopWords() {}

  /** Whether any of Lucene's stop lists has this word, in any letter case. */
  public static boolean inAnyLanguage(String word) {
    return ALL.contains(word.replace('’', '\''));
  }
}
