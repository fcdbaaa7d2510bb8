package org.senserank.internal.analysis;

import java.util.EnumSet;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.ko.KoreanAnalyzer;
import org.apache.lucene.analysis.ko.KoreanTokenizer;
import org.apache.lucene.analysis.ko.POS.Tag;

/** Keeps only the nouns of Korean. A class of its own, as Nori's jar may be missing. */
final class KoreanNouns {
  private KoreanNouns() {}

  static Analyzer analyzer() {
    // Common and proper nouns, foreign words, Han characters, numbers, and unknown words.
    EnumSet<Tag> kept = EnumSet.of(Tag.NNG, Tag.NNP, Tag.SL, Tag.SH, Tag.SN, Tag.UNKNOWN);
    return new KoreanAnalyzer(
        null, KoreanTokenizer.DEFAULT_DECOMPOUND, EnumSet.complementOf(kept), false);
  }
}
