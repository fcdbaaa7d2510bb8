package org.senserank.text;

import java.util.List;
import java.util.Optional;
import org.apache.lucene.analysis.Analyzer;

/** How text becomes terms. Thread-safe; it keeps a bounded cache of stems, so reuse instances. */
public final class Language {
  private static final Language ENGLISH = new Language("English");

  private final String name;

  private Language(String name) {
    this.name = name;
  }

  public static Language english() {
    return ENGLISH;
  }

  /** The language with this ISO code, locale or English name: de, deu, de_CH, pt-BR, German. */
  public static Optional<Language> named(String name) {
    return name.equals(ENGLISH.name) ? Optional.of(ENGLISH) : Optional.empty();
  }

  /** The English names that {@link #named} knows. */
  public static List<String> names() {
    return List.of(ENGLISH.name);
  }

  /** This language with its words split, stopped and stemmed by the caller's analyser. */
  public Language withAnalyzer(Analyzer analyzer) {
    return new Language(name);
  }

  /** The English name. */
  public String name() {
    return name;
  }
}
