package org.senserank;

import java.util.Locale;

/** The kinds of evidence that {@link Algorithm#SENSE_RANK} fuses. */
public enum Signal {
  TERMS(1, "Rare words that results share"),
  TOPICS(0.2, "Term-graph PageRank topics that results draw on"),
  RANK(0.02, "Similar link PageRank, by the Jensen-Shannon kernel"),
  SITE(0.15, "The same registrable domain"),
  LINKS(1.5, "Links to each other, or to the same rare pages"),
  VECTORS(0.35, "Similar embeddings");

  private final double defaultWeight;
  private final String description;

  Signal(double defaultWeight, String description) {
    this.defaultWeight = defaultWeight;
    this.description = description;
  }

  /** The name that users write, as in {@code clustering.weight.terms}. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public double defaultWeight() {
    return defaultWeight;
  }

  public String description() {
    return description;
  }
}
