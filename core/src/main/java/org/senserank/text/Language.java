package org.senserank.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.jspecify.annotations.Nullable;
import org.senserank.internal.analysis.Analyzers;

/**
 * The language of the results, which decides how their words are split, stopped and stemmed.
 *
 * <p>Polish and Ukrainian need Lucene's {@code lucene-analysis-stempel} and {@code
 * lucene-analysis-morfologik} on the class path: without it, clustering in that language throws an
 * {@link IllegalArgumentException}. Chinese, Japanese and Korean are read in words with {@code
 * lucene-analysis-smartcn}, {@code -kuromoji} and {@code -nori}, and otherwise in pairs of
 * characters, with a logged warning.
 */
public final class Language {
  private static final Language ENGLISH = new Language("English", Locale.ENGLISH, null);
  private static final Map<String, Language> LOADED =
      new ConcurrentHashMap<>(Map.of("en", ENGLISH));

  private final String name;
  private final Locale locale;
  private final @Nullable Analyzer customAnalyzer;

  private Language(String name, Locale locale, @Nullable Analyzer customAnalyzer) {
    this.name = name;
    this.locale = locale;
    this.customAnalyzer = customAnalyzer;
  }

  public static Language english() {
    return ENGLISH;
  }

  /** The language with this ISO code, locale or English name: de, deu, de_CH, pt-BR, German. */
  public static Optional<Language> named(String name) {
    String key = name.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    int subtag = key.indexOf('-');
    String code = Names.CODES.get(key);
    if (code == null && subtag > 0) {
      code = Names.CODES.get(key.substring(0, subtag));
    }
    return Optional.ofNullable(code)
        .map(known -> LOADED.computeIfAbsent(known, Language::withCode));
  }

  /** The English names that {@link #named} knows. */
  public static List<String> names() {
    return Analyzers.codes().stream().map(Names::of).sorted().toList();
  }

  private static Language withCode(String code) {
    return new Language(Names.of(code), Locale.forLanguageTag(code), null);
  }

  /**
   * This language with its words split, stopped and stemmed by the caller's analyser. That is
   * slower: an unknown analyser may look across words, so its output cannot be cached by word.
   */
  public Language withAnalyzer(Analyzer analyzer) {
    return new Language(name, locale, analyzer);
  }

  /** The English name. */
  public String name() {
    return name;
  }

  /** The locale whose case rules apply. */
  public Locale locale() {
    return locale;
  }

  /** The analyser that {@link #withAnalyzer} gave; null if the language's own is used. */
  public @Nullable Analyzer customAnalyzer() {
    return customAnalyzer;
  }

  @Override
  public String toString() {
    return name;
  }

  /** A class of its own, so that the default language starts without the JDK's locale data. */
  private static final class Names {
    static final Map<String, String> CODES = codes();

    static String of(String code) {
      return switch (code) {
        case "pt-BR" -> "Brazilian";
        case "ckb" -> "Sorani";
        case "bn" -> "Bengali";
        default -> Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH);
      };
    }

    private static Map<String, String> codes() {
      Map<String, String> codes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      for (String code : Analyzers.codes()) {
        codes.put(code, code);
        codes.put(of(code), code);
        codes.putIfAbsent(Locale.forLanguageTag(code).getISO3Language(), code);
      }
      Stream.of("nb", "nn", "nob", "nno").forEach(writtenForm -> codes.put(writtenForm, "no"));
      // Library catalogues use these three-letter codes in place of the usual ones.
      codes.putAll(Map.of("arm", "hy", "baq", "eu", "chi", "zh", "cze", "cs", "dut", "nl"));
      codes.putAll(Map.of("fre", "fr", "ger", "de", "gre", "el", "per", "fa", "rum", "ro"));
      return codes;
    }
  }
}
