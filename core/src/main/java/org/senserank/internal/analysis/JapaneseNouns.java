package org.senserank.internal.analysis;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.ja.JapaneseAnalyzer;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;

/** Keeps only the nouns of Japanese. A class of its own, as Kuromoji's jar may be missing. */
final class JapaneseNouns {
  /** Verbs, adjectives, adverbs, determiners, interjections, pronouns and dependent nouns. */
  private static final String FURTHER_STOP_TAGS =
      """
      動詞-自立 動詞-非自立 動詞-接尾 形容詞-自立 形容詞-非自立 形容詞-接尾 副詞-一般 副詞-助詞類接続
      連体詞 感動詞 名詞-代名詞-一般 名詞-代名詞-縮約 名詞-非自立-一般 名詞-非自立-副詞可能
      名詞-非自立-助動詞語幹 名詞-非自立-形容動詞語幹""";

  private JapaneseNouns() {}

  static Analyzer analyzer() {
    Set<String> stopTags = new HashSet<>(JapaneseAnalyzer.getDefaultStopTags());
    stopTags.addAll(List.of(FURTHER_STOP_TAGS.split("\\s", -1)));
    return new JapaneseAnalyzer(
        null, JapaneseTokenizer.DEFAULT_MODE, JapaneseAnalyzer.getDefaultStopSet(), stopTags);
  }
}
