package org.senserank.internal.details;

import java.text.BreakIterator;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.Vocabulary;

/** Chooses the passage of a result that best shows the query in one sense. */
public final class Passages {
  /** A passage has at most this many characters, besides an ellipsis at either end. */
  public static final int MAX_CHARS = 300;

  /** A shorter sentence says too little alone, so the next one is added if it fits. */
  private static final int ENOUGH_CHARS = 100;

  /** How many terms on each side of a word are its context. */
  private static final int REACH = 10;

  /** A short or blank line ends a paragraph or a menu item. A longer one may just be wrapped. */
  private static final Pattern SHORT_LINE = Pattern.compile("(?md)^.{0,40}+\\n");

  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");

  private Passages() {}

  /**
   * Plain text in whole sentences or, where a sentence is too long, whole words. It is empty if the
   * hit has no words.
   *
   * @param termScores how well each term of the vocabulary stands for the sense
   */
  public static String of(Hits hits, int hit, IntToDoubleFunction termScores) {
    Corpus corpus = hits.corpus();
    Anchor best = null;
    int end = corpus.firstSentence(hit + 1);
    for (int first = corpus.firstSentence(hit), next; first < end; first = next) {
      next = first + 1;
      while (next < end && corpus.passageNumber(next) == corpus.passageNumber(first)) {
        next++;
      }
      int from = corpus.firstToken(first);
      int to = corpus.firstToken(next);
      for (int token = from; token < to; token++) {
        boolean query = hits.role(token) == Role.QUERY;
        if (query || (hits.role(token) == Role.CONTENT && (best == null || !best.query))) {
          double score =
              contextScore(
                  hits, Math.max(from, token - REACH), Math.min(to, token + REACH + 1), termScores);
          if (best == null || query != best.query || score > best.score) {
            best = new Anchor(first, token, query, score);
          }
        }
      }
    }
    return best == null
        ? ""
        : inParagraph(
            corpus.passage(best.sentence),
            corpus.start(best.token),
            corpus.end(best.token),
            corpus.locale());
  }

  /** The word that a passage is cut around: a word of the query, if the hit has one. */
  private record Anchor(int sentence, int token, boolean query, double score) {}

  /** Rises with the sense's terms among these tokens, and with their number: titles say little. */
  private static double contextScore(Hits hits, int from, int to, IntToDoubleFunction termScores) {
    Set<Integer> numbers = new HashSet<>();
    double total = Float.MIN_NORMAL;
    for (int token = from; token < to; token++) {
      int number = hits.vocabulary().numberAt(token);
      if (number != Vocabulary.UNSHARED && numbers.add(number)) {
        total += termScores.applyAsDouble(number);
      }
    }
    return total * Math.min(REACH, to - from);
  }

  private static String inParagraph(String text, int wordStart, int wordEnd, Locale locale) {
    int start = 0;
    int end = text.length();
    for (Matcher line = SHORT_LINE.matcher(text); end == text.length() && line.find(); ) {
      if (line.end() <= wordStart) {
        start = line.end();
      } else if (line.end() >= wordEnd) {
        end = line.end();
      }
    }
    return around(text.substring(start, end), wordStart - start, wordEnd - start, locale);
  }

  private static String around(String text, int wordStart, int wordEnd, Locale locale) {
    BreakIterator sentences = BreakIterator.getSentenceInstance(locale);
    sentences.setText(text);
    int start = sentences.preceding(wordStart + 1);
    int end = sentences.following(wordEnd - 1);
    while (end - start < ENOUGH_CHARS
        && end < text.length()
        && sentences.following(end) - start <= MAX_CHARS) {
      end = sentences.following(end);
    }
    if (end - start <= MAX_CHARS) {
      return oneLine(text.substring(start, end));
    }
    int from = Math.max(start, Math.min((wordStart + wordEnd - MAX_CHARS) / 2, end - MAX_CHARS));
    int to = from + MAX_CHARS;
    // Line breaks keep a word with its punctuation, and also serve scripts that have no spaces.
    BreakIterator words = BreakIterator.getLineInstance(locale);
    words.setText(text);
    from = from == start ? start : Math.min(wordStart, words.following(from - 1));
    to = to == end ? end : Math.max(wordEnd, words.preceding(to + 1));
    return (from > start ? "…" : "") + oneLine(text.substring(from, to)) + (to < end ? "…" : "");
  }

  private static String oneLine(String text) {
    return SPACES.matcher(text).replaceAll(" ").strip();
  }
}
