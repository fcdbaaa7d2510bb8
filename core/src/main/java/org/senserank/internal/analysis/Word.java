package org.senserank.internal.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.jspecify.annotations.Nullable;

/**
 * One term that an analyser made of a piece of text. The piece's terms form a linked list, as
 * nearly every piece has just one and is then a single object to fetch from the cache.
 *
 * @param piece the fingerprint of the piece
 * @param stem the fingerprint of the term
 * @param start where the word begins in the piece
 * @param end where it ends; equal to {@code start} if the piece has no term, as a stop word has not
 * @param spelling the word as written, in lower case
 */
public record Word(
    long piece, long stem, int start, int end, String spelling, @Nullable Word next) {
  /** Fingerprints stand in for text, so nobody may be able to work out two that collide. */
  private static final long SEED = ThreadLocalRandom.current().nextLong();

  /** Anything longer is a hash, an address or encoded data. */
  private static final int LONGEST = 48;

  /** Takes the words of a text. */
  public interface Sink {
    void accept(Word word, int start, int end);
  }

  public static long extend(long fingerprint, char next) {
    return (fingerprint ^ next) * 0x9E3779B97F4A7C15L;
  }

  public static void emit(Word first, int offset, Sink sink) {
    for (Word word = first; word != null && word.end > word.start; word = word.next) {
      sink.accept(word, offset + word.start, offset + word.end);
    }
  }

  public static Word analyse(Analyzer analyzer, Locale locale, String text, long piece) {
    List<Word> words = new ArrayList<>();
    try (TokenStream tokens = analyzer.tokenStream("", text)) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      OffsetAttribute offsets = tokens.addAttribute(OffsetAttribute.class);
      PositionIncrementAttribute step = tokens.addAttribute(PositionIncrementAttribute.class);
      tokens.reset();
      int lastStart = -1;
      while (tokens.incrementToken()) {
        int start = offsets.startOffset();
        int end = Math.min(offsets.endOffset(), text.length());
        boolean stacked = step.getPositionIncrement() == 0 || start <= lastStart;
        if (!stacked && end > start && end - start <= LONGEST) {
          String spelling = text.substring(start, end).toLowerCase(locale);
          words.add(new Word(piece, fingerprint(term), start, end, spelling, null));
          lastStart = start;
        }
      }
      tokens.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Word first = null;
    for (int i = words.size() - 1; i >= 0; i--) {
      Word word = words.get(i);
      first = new Word(piece, word.stem, word.start, word.end, word.spelling, first);
    }
    return first == null ? new Word(piece, 0, 0, 0, "", null) : first;
  }

  private static long fingerprint(CharSequence term) {
    long fingerprint = SEED;
    for (int i = 0; i < term.length(); i++) {
      fingerprint = extend(fingerprint, term.charAt(i));
    }
    return fingerprint;
  }
}
