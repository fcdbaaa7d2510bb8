package org.senserank.internal.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.senserank.Options;
import org.senserank.SearchResult;

/** The results of one search, analysed: what the signals and the labels read. */
public final class Hits {
  private final List<SearchResult> results;
  private final Options options;
  private final Corpus corpus;
  private final byte[] roles;
  private final Vocabulary vocabulary;

  /**
   * Analyses the results, and then asks the collection how rare their shared terms are.
   *
   * @param analysed run between the two steps
   */
  public Hits(List<SearchResult> results, Options options, Runnable analysed) {
    this.results = results;
    this.options = options;
    List<List<String>> documents = new ArrayList<>(results.size());
    for (SearchResult result : results) {
      List<String> passages = new ArrayList<>(result.texts().size() + 1);
      passages.addAll(result.texts());
      passages.add(PathWords.of(result.url()));
      documents.add(passages);
    }
    corpus = new Corpus(documents, options.language(), options.checkpoint());
    roles = new byte[corpus.tokenCount()];
    markPaths();
    markQuery();
    Boilerplate.mark(corpus, roles);
    LongTexts.markBackground(corpus, roles);
    options.excludedLabels().forEach(this::markExcluded);
    analysed.run();
    vocabulary = new Vocabulary(corpus, roles, options.statistics());
  }

  public int size() {
    return results.size();
  }

  public SearchResult result(int hit) {
    return results.get(hit);
  }

  public Options options() {
    return options;
  }

  public Corpus corpus() {
    return corpus;
  }

  /** The {@link Role} of a token of the corpus. */
  public byte role(int token) {
    return roles[token];
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /** From 0 if the results are all snippets, to 1 if they are all full pages. */
  public float fullPageShare() {
    return LongTexts.share(corpus);
  }

  /** For loops over the results: runs the checkpoint at some of them, as it may not be cheap. */
  public void pace(int hit) {
    if (hit % 16 == 15) {
      options.checkpoint().run();
    }
  }

  private void markPaths() {
    int path = -1;
    for (int hit = 0; hit < size(); hit++) {
      path += result(hit).texts().size() + 1;
      int end = corpus.firstSentence(hit + 1);
      int sentence = end;
      while (sentence > corpus.firstSentence(hit) && corpus.passageNumber(sentence - 1) == path) {
        sentence--;
      }
      Arrays.fill(roles, corpus.firstToken(sentence), corpus.firstToken(end), Role.PATH);
    }
  }

  private void markQuery() {
    boolean[] inQuery = new boolean[corpus.termCount()];
    for (int term : corpus.termsOf(options.query())) {
      if (term >= 0) {
        inQuery[term] = true;
      }
    }
    for (int token = 0; token < roles.length; token++) {
      if (inQuery[corpus.term(token)]) {
        roles[token] = roles[token] == Role.PATH ? Role.EXCLUDED : Role.QUERY;
      }
    }
  }

  private void markExcluded(String phrase) {
    int[] terms = corpus.termsOf(phrase);
    for (int first = 0; terms.length > 0 && first + terms.length <= roles.length; first++) {
      int matched = 0;
      while (matched < terms.length && corpus.term(first + matched) == terms[matched]) {
        matched++;
      }
      if (matched == terms.length) {
        Arrays.fill(roles, first, first + matched, Role.EXCLUDED);
      }
    }
    options.checkpoint().run();
  }
}
