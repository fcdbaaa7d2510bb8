package org.senserank.signals;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import org.senserank.SearchResult;
import org.senserank.Signal;
import org.senserank.text.Corpus;
import org.senserank.text.IdTable;

/**
 * Finds duplicates and mirrors, so that a page counts once however often it was found. Two results
 * are compared only if a min-hash of their word sequences is the same, which keeps the work linear.
 */
public final class Copies {
  /** Leaves room for a mirror's own name in the title, or a snippet cut a little later. */
  private static final double LEAST_OVERLAP = 0.8;

  /** Shorter texts must be the same to the word. */
  private static final int LEAST_INEXACT_TERMS = 10;

  private static final double LEAST_VECTOR_COSINE = 0.8;

  private final Hits hits;
  private final RowSums terms;

  private Copies(Hits hits) {
    this.hits = hits;
    terms = new RowSums(hits.corpus().termCount());
  }

  /** For each result, the first result that it is a copy of, or else itself. */
  public static int[] originals(Hits hits) {
    int[] originals = new int[hits.size()];
    Arrays.setAll(originals, hit -> hit);
    if (hits.options().weight(Signal.TERMS) > 0 || hits.options().weight(Signal.TOPICS) > 0) {
      new Copies(hits).find(originals);
    }
    return originals;
  }

  private void find(int[] originals) {
    IdTable sketches = new IdTable(2 * hits.size());
    int[] firstHolders = new int[2 * hits.size()];
    for (int hit = 0; hit < hits.size(); hit++) {
      for (long sketch : sketch(hit)) {
        int known = sketches.size();
        int id = sketches.add(sketch);
        if (id == known) {
          firstHolders[id] = hit;
        } else if (originals[hit] == hit && firstHolders[id] != hit) {
          int original = originals[firstHolders[id]];
          originals[hit] =
              sameText(original, hit) && !otherwiseDiffer(original, hit) ? original : hit;
        }
      }
      hits.pace(hit);
    }
  }

  /** The lowest and the highest hash of the result's runs of up to four terms. */
  private long[] sketch(int hit) {
    Corpus corpus = hits.corpus();
    long lowest = Long.MAX_VALUE;
    long highest = Long.MIN_VALUE;
    long run = 0;
    int end = corpus.firstTokenOfDocument(hit + 1);
    for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
      if (isText(token)) {
        run = (run << 16) + corpus.term(token) + 1;
        long hash = IdTable.extend(run, 0);
        lowest = Math.min(lowest, hash);
        highest = Math.max(highest, hash);
      }
    }
    return new long[] {lowest, highest};
  }

  private boolean isText(int token) {
    return hits.role(token) != Role.PATH && hits.role(token) != Role.EXCLUDED;
  }

  private boolean sameText(int a, int b) {
    int inB = addTerms(b);
    terms.clear();
    int inA = addTerms(a);
    int shared = inA + inB - addTerms(b);
    terms.clear();
    int most = Math.max(inA, inB);
    return shared > 0 && shared >= (most < LEAST_INEXACT_TERMS ? most : LEAST_OVERLAP * most);
  }

  private int addTerms(int hit) {
    Corpus corpus = hits.corpus();
    int end = corpus.firstTokenOfDocument(hit + 1);
    for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
      if (isText(token)) {
        terms.add(corpus.term(token), 1);
      }
    }
    return terms.size();
  }

  /** The same caption on two different pictures does not make them one page. */
  private boolean otherwiseDiffer(int first, int second) {
    SearchResult a = hits.result(first);
    SearchResult b = hits.result(second);
    float[] u = a.vector();
    float[] v = b.vector();
    if (u != null && v != null && u.length == v.length) {
      double product = 0;
      double uu = 0;
      double vv = 0;
      for (int i = 0; i < u.length; i++) {
        product += u[i] * v[i];
        uu += u[i] * u[i];
        vv += v[i] * v[i];
      }
      if (product < LEAST_VECTOR_COSINE * Math.sqrt(uu * vv)) {
        return true;
      }
    }
    return !a.links().isEmpty()
        && !b.links().isEmpty()
        && Collections.disjoint(new HashSet<>(a.links()), b.links());
  }
}
