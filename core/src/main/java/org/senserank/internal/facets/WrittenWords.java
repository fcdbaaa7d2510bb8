package org.senserank.internal.facets;

import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import org.senserank.internal.analysis.Corpus;

/** A document's words as an index without stemming holds them: as written, in lower case. */
public final class WrittenWords {
  private WrittenWords() {}

  /** The distinct words of one document of the corpus. */
  public static Set<String> of(Corpus corpus, int document) {
    Set<String> words = new HashSet<>();
    forEach(corpus, document, token -> true, (word, token) -> words.add(word));
    return words;
  }

  /** Hands over each wanted token of the document, with its word. */
  static void forEach(
      Corpus corpus, int document, IntPredicate wanted, ObjIntConsumer<String> action) {
    int end = corpus.firstSentence(document + 1);
    for (int sentence = corpus.firstSentence(document); sentence < end; sentence++) {
      String passage = corpus.passage(sentence);
      for (int token = corpus.firstToken(sentence);
          token < corpus.firstToken(sentence + 1);
          token++) {
        if (wanted.test(token)) {
          String word = passage.substring(corpus.start(token), corpus.end(token));
          action.accept(word.toLowerCase(corpus.locale()), token);
        }
      }
    }
  }
}
