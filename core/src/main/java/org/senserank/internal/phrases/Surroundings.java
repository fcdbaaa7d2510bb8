package org.senserank.internal.phrases;

import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Gap;
import org.senserank.internal.analysis.Hits;

/** What the text around one occurrence tells of whether it is a whole noun phrase. */
public final class Surroundings {
  private static final int LONGEST_STOP_WORD = 10;

  /** Kana, Han and Hangul all lie past this. */
  private static final char FIRST_SYLLABLE_CHAR = 0x3040;

  private final Mentions mentions;
  private final Hits hits;
  private final Corpus corpus;
  private final Lexicon lexicon;
  private final Ideographs ideographs;

  public Surroundings(Mentions mentions) {
    this.mentions = mentions;
    hits = mentions.hits();
    corpus = hits.corpus();
    lexicon = mentions.lexicon();
    ideographs = new Ideographs(hits, lexicon);
  }

  /** The word right before a token, in lower case; empty if there is none. */
  public String wordBefore(int token) {
    if (corpus.gap(token) == Gap.NONE) {
      return corpus.word(token - 1);
    }
    String passage = passageOf(token);
    int end = corpus.start(token) - 1;
    if (end <= 0 || passage.charAt(end) != ' ') {
      return "";
    }
    int from = end;
    while (from > 0
        && end - from < LONGEST_STOP_WORD
        && Character.isLetter(passage.charAt(from - 1))) {
      from--;
    }
    return passage.substring(from, end).toLowerCase(corpus.locale());
  }

  /** Whether the words on either side are those of a verb, as in "to open the". */
  public boolean standsLikeVerb(String wordBefore, int first, int last) {
    return !corpus.isCapitalised(first) && lexicon.surroundVerb(wordBefore, stopWordAfter(last));
  }

  /** Whether a token is in lower case in a language that capitalises its nouns. */
  public boolean lacksCapitalOfNoun(int token) {
    return lexicon.capitalisesNouns() && Character.isLowerCase(charAt(token, corpus.start(token)));
  }

  /** Whether a hyphen, a slash or a dot ties these tokens to more, as in a compound or a path. */
  public boolean isCutFromCompound(int first, int last) {
    String passage = passageOf(first);
    return isJoiner(passage, corpus.start(first) - 1) || isJoiner(passage, corpus.end(last));
  }

  /** Whether a token is written like a name in a program or an address: with a dot or the like. */
  public boolean isIdentifier(int token) {
    String word = corpus.word(token);
    return word.indexOf('_') >= 0 || word.indexOf('.') >= 0 || word.indexOf(':') >= 0;
  }

  /** Whether a token's text is one word in lower case, or several that no space parts. */
  public boolean isInOnePiece(int token) {
    String passage = passageOf(token);
    return Character.isLowerCase(passage.charAt(0)) && passage.indexOf(' ') < 0;
  }

  /**
   * How long these tokens are. A character that writes a whole syllable counts as three letters.
   */
  public int letters(int first, int last) {
    int chars = corpus.end(last) - corpus.start(first);
    return charAt(first, corpus.start(first)) >= FIRST_SYLLABLE_CHAR ? 3 * chars : chars;
  }

  /** Whether a token of several letters ends in a capital. */
  public boolean isUpperCase(int token) {
    int last = corpus.end(token) - 1;
    return last > corpus.start(token) && Character.isUpperCase(charAt(token, last));
  }

  /** Whether these tokens seem to begin or end inside a word, in a script without spaces. */
  public boolean cutsWord(int first, int last) {
    boolean ideographic =
        Character.isIdeographic(charAt(first, corpus.start(first)))
            || Character.isIdeographic(charAt(last, corpus.end(last) - 1));
    return ideographic && !ideographs.areWords(first, last);
  }

  /** Whether a token is the name of its result's own site, as "Flickr" is. */
  public boolean namesSite(int token) {
    String site = hits.sites().nameOf(mentions.hit(token));
    String word = corpus.word(token);
    return site != null
        && (word.endsWith(site) || (site.startsWith(word) && site.startsWith(".", word.length())));
  }

  private static boolean isJoiner(String passage, int at) {
    return at > 0
        && at + 1 < passage.length()
        && (passage.charAt(at) == '-' || passage.charAt(at) == '/')
        && Character.isLetterOrDigit(passage.charAt(at - 1))
        && Character.isLetterOrDigit(passage.charAt(at + 1));
  }

  private String stopWordAfter(int token) {
    String passage = passageOf(token);
    int start = corpus.end(token) + 1;
    boolean wordFollows = token + 1 < corpus.tokenCount() && corpus.gap(token + 1) == Gap.NONE;
    if (wordFollows || !passage.startsWith(" ", start - 1)) {
      return "";
    }
    int to = start;
    while (to < passage.length()
        && to - start < LONGEST_STOP_WORD
        && Character.isLetter(passage.charAt(to))) {
      to++;
    }
    return passage.substring(start, to);
  }

  private char charAt(int token, int offset) {
    return passageOf(token).charAt(offset);
  }

  private String passageOf(int token) {
    return corpus.passage(corpus.sentenceOf(token));
  }
}
