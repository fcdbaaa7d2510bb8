package org.senserank.internal.labels;

import com.google.common.base.CharMatcher;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Gap;
import org.senserank.internal.analysis.Hits;

/** Judges whether a cluster writes a phrase as a whole noun phrase, and picks its spelling. */
final class Wording {
  /**
   * A phrase as it would be shown.
   *
   * @param form 1 for a whole noun phrase, less for what may be none, 0 for what cannot be shown
   */
  record Choice(String text, float form) {}

  private static final Choice NONE = new Choice("", 0);
  private static final int MOST_CHARS = 44;
  private static final int MOST_OCCURRENCES = 6;
  private static final int TELLING_OCCURRENCES = 5;
  private static final int RUNNING_TEXT = 200;
  private static final int LONGEST_LINK = 10;
  private static final int LONGEST_ACRONYM = 4;
  private static final int YEAR_DIGITS = 4;

  // What is left of an occurrence's form for each sign that it is no whole noun phrase.
  private static final float POOR_ENDING = 0.25f;
  private static final float POOR_ENDING_OF_NAME = 0.6f;
  private static final float AS_VERB = 0.3f;
  private static final float AS_MODIFIER = 0.85f;
  private static final float CUT_FROM_COMPOUND = 0.5f;
  private static final float LOWER_CASE = 0.9f;

  private static final float INFLECTED_QUERY = 0.7f;
  private static final float HYPHENATED = 0.7f;
  private static final float IDENTIFIER = 0.2f;
  private static final float DESCRIPTION = 0.6f;
  private static final float SHOUTED = 0.6f;
  private static final float NO_NOUN = 0.1f;
  private static final float SITE_NAME = 0.2f;
  private static final float VAGUE = 0.2f;

  private static final CharMatcher SPACES = CharMatcher.whitespace();
  private static final Pattern BRACKETED = Pattern.compile("[^(,:;/\"<>\\[]+ \\([^(),]+\\)");

  private final Hits hits;
  private final Corpus corpus;
  private final KeyTerms cluster;
  private final Lexicon lexicon;
  private final Ideographs ideographs;
  private final String query;

  Wording(Hits hits, KeyTerms cluster, Ideographs ideographs) {
    this.hits = hits;
    this.corpus = hits.corpus();
    this.cluster = cluster;
    this.lexicon = cluster.lexicon();
    this.ideographs = ideographs;
    this.query = hits.search().query().toLowerCase(corpus.locale());
  }

  /** The commonest good spelling among some of the cluster's members, and their mean form. */
  Choice of(Phrase phrase) {
    Map<String, Float> votes = new HashMap<>();
    String best = "";
    float mostVotes = 0;
    float total = 0;
    int seen = 0;
    int lastHit = -1;
    int modifiers = 0;
    int unmarked = 0;
    for (int occurrence = 0;
        occurrence < phrase.occurrences() && seen < MOST_OCCURRENCES;
        occurrence++) {
      int hit = cluster.mentions().hit(phrase.keyToken(occurrence));
      if (cluster.isMember(hit)
          && !isSpeltOutNext(phrase, occurrence)
          && (hit != lastHit || phrase.occurrences() < 2 * MOST_OCCURRENCES)) {
        lastHit = hit;
        seen++;
        Choice written = at(phrase.first(occurrence), phrase.last(occurrence));
        total += written.form() * (namesSite(phrase, hit) ? SITE_NAME : 1);
        if (phrase.length() == 1) {
          int token = phrase.keyToken(occurrence);
          String passage = corpus.passage(corpus.sentenceOf(token));
          if (passage.length() > RUNNING_TEXT
              && Character.isLowerCase(passage.charAt(corpus.start(token)))) {
            modifiers += modifiesNext(token) ? 1 : 0;
            unmarked += lexicon.mayPrecedeNoun(wordBefore(passage, corpus.start(token))) ? 0 : 1;
          }
        }
        float sum = votes.merge(written.text(), vote(written), Float::sum);
        if (sum > mostVotes) {
          mostVotes = sum;
          best = written.text();
        }
      }
    }
    boolean neverNoun = seen >= TELLING_OCCURRENCES && (modifiers == seen || unmarked == seen);
    return new Choice(best, total / Math.max(1, seen) * (neverNoun ? AS_VERB : 1));
  }

  /** Whether a result has the phrase here in an identifier, and then again: "claws-mail". */
  private boolean isSpeltOutNext(Phrase phrase, int occurrence) {
    int key = phrase.keyToken(occurrence);
    int hit = cluster.mentions().hit(key);
    return occurrence + 1 < phrase.occurrences()
        && key >= cluster.mentions().titleEnd(hit)
        && key < corpus.firstToken(corpus.firstSentence(hit) + 1)
        && cluster.mentions().hit(phrase.keyToken(occurrence + 1)) == hit;
  }

  /** Whether a phrase without the query is the name of a result's own site, as "Flickr" is. */
  private boolean namesSite(Phrase phrase, int hit) {
    String site = hits.sites().nameOf(hit);
    if (site == null || hits.isQuery(phrase.first(0)) || hits.isQuery(phrase.last(0))) {
      return false;
    }
    String word = corpus.spelling(corpus.term(phrase.first(0)));
    return word.endsWith(site) || (site.startsWith(word) && site.startsWith(".", word.length()));
  }

  /** Identifiers join with hyphens the words that a reader would rather see apart. */
  private static float vote(Choice written) {
    return written.form() * written.form() * (written.text().contains("-") ? HYPHENATED : 1);
  }

  /** The text of these tokens of one sentence, and its form there. */
  Choice at(int first, int last) {
    String passage = corpus.passage(corpus.sentenceOf(first));
    int start = corpus.start(first);
    int end = corpus.end(last);
    if (end - start > MOST_CHARS
        || splitsQuery(first)
        || splitsQuery(last + 1)
        || !hasOnlyFitWords(passage, first, last)) {
      return NONE;
    }
    boolean ideographic =
        Character.isIdeographic(passage.charAt(start))
            || Character.isIdeographic(passage.charAt(end - 1));
    float form =
        ideographic
            ? ideographs.form(first, last)
            : nounness(passage, first, last) * letterCase(passage, start, end);
    return text(passage, first, last, form);
  }

  /** Whether the stop words before a token tie it to the term before, as in "Bank of England". */
  boolean isLinked(int token) {
    int from = corpus.end(token - 1);
    int to = corpus.start(token);
    if (to - from > LONGEST_LINK) {
      return false;
    }
    String passage = corpus.passage(corpus.sentenceOf(token));
    while (from < to && passage.charAt(from) <= ' ') {
      from++;
    }
    while (from < to && passage.charAt(to - 1) <= ' ') {
      to--;
    }
    boolean inName = corpus.isCapitalised(token - 1) && corpus.isCapitalised(token);
    return lexicon.isLink(passage, from, to, inName);
  }

  private boolean splitsQuery(int token) {
    if (token == corpus.tokenCount() || corpus.gap(token) != Gap.NONE) {
      return false;
    }
    boolean overlaps = corpus.start(token) < corpus.end(token - 1);
    return overlaps
        ? hits.isQuery(token) || hits.isQuery(token - 1)
        : hits.isQuery(token)
            && hits.isQuery(token - 1)
            && corpus.term(token) != corpus.term(token - 1);
  }

  /**
   * Filler may stand only inside a compound, and a date or a list's letter only inside a phrase.
   */
  private boolean hasOnlyFitWords(String passage, int first, int last) {
    for (int token = first; token <= last; token++) {
      if (token > first
          && hits.isQuery(token)
          && corpus.term(token) == corpus.term(token - 1)
          && !query.contains(lower(passage, corpus.start(token - 1), corpus.end(token)))) {
        return false;
      }
      if (!hits.isQuery(token)) {
        String word = corpus.word(token);
        boolean atEdge = token == first || token == last;
        if (lexicon.isFiller(word) && (atEdge || !isHyphen(passage, corpus.start(token) - 1))) {
          return false;
        }
        boolean isLetter =
            word.length() == 1 && Character.isLowerCase(passage.charAt(corpus.start(token)));
        if (atEdge && (isLetter || word.endsWith("_") || isYear(word) || lexicon.isDate(word))) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean isYear(String word) {
    return word.length() >= YEAR_DIGITS && (word.startsWith("19") || word.startsWith("20"));
  }

  private float nounness(String passage, int first, int last) {
    int start = corpus.start(first);
    int end = corpus.end(last);
    float form = isHyphen(passage, start - 1) || isHyphen(passage, end) ? CUT_FROM_COMPOUND : 1;
    boolean lowerCase = Character.isLowerCase(passage.charAt(corpus.start(last)));

    if (first == last && lexicon.isVague(corpus.word(first))) {
      form *= VAGUE;
    }
    if (isIdentifier(passage, first, last)) {
      form *= IDENTIFIER;
    }
    if (hits.isQuery(last)) {
      form *= query.contains(corpus.word(last)) ? 1 : INFLECTED_QUERY;
    } else {
      if (lexicon.capitalisesNouns()) {
        return form * (lowerCase ? NO_NOUN : 1);
      }
      if (lexicon.hasVerbEnding(corpus.word(last))) {
        form *= lowerCase ? NO_NOUN : POOR_ENDING;
      } else if (lexicon.hasPoorEnding(corpus.word(last))) {
        form *= lowerCase ? POOR_ENDING : POOR_ENDING_OF_NAME;
      }
      if (modifiesNext(last)) {
        form *= AS_MODIFIER;
      }
    }
    if (Character.isLowerCase(passage.charAt(start))
        && lexicon.surroundVerb(wordBefore(passage, start), wordAfter(passage, end))) {
      form *= AS_VERB;
    }
    return form;
  }

  /** Lower-case words joined by hyphens, as in the name of a file or a package. */
  private boolean isIdentifier(String passage, int first, int last) {
    return last > first
        && isHyphen(passage, corpus.start(last) - 1)
        && Character.isLowerCase(passage.charAt(corpus.start(first)));
  }

  /** Whether another content word follows at once, as one does an adjective or a first name. */
  private boolean modifiesNext(int token) {
    int next = token + 1;
    return next < corpus.tokenCount()
        && corpus.gap(next) == Gap.NONE
        && !lexicon.isFiller(corpus.word(next));
  }

  private static float letterCase(String passage, int start, int end) {
    if (Character.isLowerCase(passage.charAt(start))) {
      return LOWER_CASE;
    }
    return end - start > LONGEST_ACRONYM && Character.isUpperCase(passage.charAt(end - 1))
        ? SHOUTED
        : 1;
  }

  /** The phrase on one line, without a closing possessive, and with its closing bracket. */
  private Choice text(String passage, int first, int last, float form) {
    int start = corpus.start(first) + lexicon.elided(corpus.word(first));
    int end = corpus.end(last);
    if (passage.startsWith("'s", end - 2) || passage.startsWith("’s", end - 2)) {
      end -= 2;
    }
    boolean mayHaveSigns = end - corpus.start(last) < LONGEST_ACRONYM; // As "C++" and "GTK+" have.
    while (mayHaveSigns
        && end < passage.length()
        && (passage.charAt(end) == '+' || passage.charAt(end) == '#')) {
      end++;
    }
    boolean describes = false;
    for (int token = first + 1; token <= last; token++) {
      if (corpus.gap(token) == Gap.PUNCTUATION) {
        String title = oneLine(passage.substring(start, Math.min(passage.length(), end + 1)));
        return new Choice(title, BRACKETED.matcher(title).matches() ? 1 : 0);
      }
      if (corpus.gap(token) == Gap.STOP_WORDS && !isLinked(token)) {
        return NONE;
      }
      describes |=
          corpus.gap(token) == Gap.STOP_WORDS
              && Character.isLowerCase(passage.charAt(corpus.start(token)));
    }
    String text = passage.substring(start, end);
    return new Choice(first == last ? text : oneLine(text), describes ? form * DESCRIPTION : form);
  }

  private static String oneLine(String text) {
    return SPACES.trimAndCollapseFrom(text, ' ');
  }

  private static boolean isHyphen(String passage, int at) {
    return at > 0
        && at + 1 < passage.length()
        && passage.charAt(at) == '-'
        && Character.isLetterOrDigit(passage.charAt(at - 1))
        && Character.isLetterOrDigit(passage.charAt(at + 1));
  }

  private String wordBefore(String passage, int start) {
    int from = start - 1;
    while (from > 0
        && start - from < LONGEST_LINK
        && Character.isLetter(passage.charAt(from - 1))) {
      from--;
    }
    return start > 0 && passage.charAt(start - 1) == ' ' ? lower(passage, from, start - 1) : "";
  }

  private String wordAfter(String passage, int end) {
    int to = end + 1;
    while (to < passage.length()
        && to - end < LONGEST_LINK
        && Character.isLetter(passage.charAt(to))) {
      to++;
    }
    return passage.startsWith(" ", end) ? passage.substring(end + 1, to) : "";
  }

  private String lower(String passage, int from, int to) {
    return passage.substring(from, to).toLowerCase(corpus.locale());
  }
}
