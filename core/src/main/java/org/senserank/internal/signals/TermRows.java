package org.senserank.internal.signals;

import org.jspecify.annotations.Nullable;
import org.senserank.internal.analysis.Hits;

/** Each result's weighted terms, made once for the signals that build on them. */
public final class TermRows {
  private final Hits hits;
  private @Nullable SparseFeatures rows;

  TermRows(Hits hits) {
    this.hits = hits;
  }

  SparseFeatures get() {
    if (rows == null) {
      rows = TermsSignal.of(hits);
    }
    return rows;
  }
}
