package org.senserank.internal.analysis;

import java.text.Normalizer;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.lucene.analysis.Analyzer;
import org.jspecify.annotations.Nullable;

/** Runs a Lucene analyser once for each distinct word rather than once for each occurrence. */
public final class StemCache {
  private static final int SLOT_BITS = 17;

  /** A word may live in any of this many neighbouring slots, so that few words evict each other. */
  private static final int WAYS = 4;

  private static final int LONGEST_CACHED = 32;
  private static final char FIRST_MARK = 0x0300;

  /**
   * One table for all languages bounds the memory, at about 15 MB. It needs no lock: entries are
   * immutable, and a lost write only means that a word is analysed again.
   */
  private static final @Nullable Word[] SLOTS = new Word[1 << SLOT_BITS];

  private final long seed = ThreadLocalRandom.current().nextLong();
  private final Analyzer analyzer;
  private final Analyzer forCjk;
  private final Locale locale;

  public StemCache(Analyzer analyzer, Analyzer forCjk, Locale locale) {
    this.analyzer = analyzer;
    this.forCjk = forCjk;
    this.locale = locale;
  }

  public void analyse(String text, Pieces pieces, Word.Sink sink) {
    for (int at = 0; at < text.length(); ) {
      at = pieces.scan(text, at, seed);
      long atHome = findAtHome(pieces);
      for (int i = 0; i < pieces.count; i++) {
        long fingerprint = pieces.fingerprints[i];
        Word word = SLOTS[home(fingerprint)];
        if ((atHome >>> i & 1) == 0 || word == null || word.piece() != fingerprint) {
          word = lookFurther(fingerprint, text, pieces.starts[i], pieces.ends[i]);
        }
        Word.emit(word, pieces.starts[i], sink);
      }
    }
  }

  /**
   * One bit for each piece that is in its first slot. Waiting for memory is most of a look-up's
   * cost, and a loop with nothing else in it lets the processor wait for many at once.
   */
  private static long findAtHome(Pieces pieces) {
    long found = 0;
    for (int i = 0; i < pieces.count; i++) {
      Word word = SLOTS[home(pieces.fingerprints[i])];
      long difference = word == null ? 1 : word.piece() ^ pieces.fingerprints[i];
      found |= (~(difference | -difference) >>> 63) << i;
    }
    return found;
  }

  private static int home(long fingerprint) {
    return (int) (fingerprint >>> (Long.SIZE - SLOT_BITS));
  }

  private Word lookFurther(long fingerprint, String text, int start, int end) {
    int home = home(fingerprint);
    for (int way = 0; way < WAYS; way++) {
      Word word = SLOTS[home ^ way];
      if (word == null) {
        return analyseInto(home ^ way, fingerprint, text.substring(start, end));
      }
      if (word.piece() == fingerprint) {
        return word;
      }
    }
    int evicted = home ^ ThreadLocalRandom.current().nextInt(WAYS);
    return analyseInto(evicted, fingerprint, text.substring(start, end));
  }

  private Word analyseInto(int slot, long fingerprint, String piece) {
    Word word = analysePiece(fingerprint, piece);
    // The pieces of scripts without spaces are whole clauses, which do not come again.
    Word second = word.next();
    if (piece.length() <= LONGEST_CACHED && (second == null || second.next() == null)) {
      SLOTS[slot] = word;
    }
    return word;
  }

  private Word analysePiece(long fingerprint, String piece) {
    boolean latin = true;
    for (int at = 0; at < piece.length(); at++) {
      latin &= piece.charAt(at) < FIRST_MARK;
    }
    if (latin) {
      return Word.analyse(analyzer, locale, piece, fingerprint);
    }
    Analyzer chosen = piece.codePoints().anyMatch(StemCache::isCjk) ? forCjk : analyzer;
    if (piece.length() <= LONGEST_CACHED && !Normalizer.isNormalized(piece, Normalizer.Form.NFC)) {
      // Stemmers know "ä", but not an "a" that is followed by the two dots.
      Word word =
          Word.analyse(
              chosen, locale, Normalizer.normalize(piece, Normalizer.Form.NFC), fingerprint);
      if (word.next() == null) {
        int end = word.end() == 0 ? 0 : piece.length();
        return new Word(fingerprint, word.stem(), 0, end, word.spelling(), null);
      }
    }
    return Word.analyse(chosen, locale, piece, fingerprint);
  }

  private static boolean isCjk(int codePoint) {
    return switch (Character.UnicodeScript.of(codePoint)) {
      case HAN, HIRAGANA, KATAKANA, HANGUL -> true;
      default -> false;
    };
  }
}
