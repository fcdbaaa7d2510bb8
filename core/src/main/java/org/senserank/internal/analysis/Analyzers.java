package org.senserank.internal.analysis;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.analysis.cjk.CJKWidthFilter;
import org.apache.lucene.analysis.core.TypeTokenFilter;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.analysis.standard.StandardTokenizer;

/** Lucene's analysers and stop lists, by language code. */
public final class Analyzers {
  /** Class names, not classes: a process should load only the languages that it uses. */
  private static final Map<String, String> COMMON =
      table(
          """
          ar=ar.Arabic bg=bg.Bulgarian bn=bn.Bengali ca=ca.Catalan ckb=ckb.Sorani cs=cz.Czech
          da=da.Danish de=de.German el=el.Greek en=en.English es=es.Spanish et=et.Estonian
          eu=eu.Basque fa=fa.Persian fi=fi.Finnish fr=fr.French ga=ga.Irish gl=gl.Galician
          hi=hi.Hindi hu=hu.Hungarian hy=hy.Armenian id=id.Indonesian it=it.Italian
          lt=lt.Lithuanian lv=lv.Latvian ne=ne.Nepali nl=nl.Dutch no=no.Norwegian
          pt=pt.Portuguese pt-BR=br.Brazilian ro=ro.Romanian ru=ru.Russian sr=sr.Serbian
          sv=sv.Swedish ta=ta.Tamil te=te.Telugu th=th.Thai tr=tr.Turkish""");

  /** These come in Lucene jars of their own, which a server may or may not have. */
  private static final Map<String, String> OPTIONAL =
      table(
          "ja=ja.Japanese ko=ko.Korean pl=pl.Polish uk=uk.UkrainianMorfologik zh=cn.smart.SmartChinese");

  private static final Map<String, String> JARS =
      Map.of(
          "ja", "lucene-analysis-kuromoji",
          "ko", "lucene-analysis-nori",
          "pl", "lucene-analysis-stempel",
          "uk", "lucene-analysis-morfologik",
          "zh", "lucene-analysis-smartcn");

  /** Needs no dictionary: pairs of Han or Hangul characters, and whole words of other scripts. */
  static final Analyzer CHARACTER_PAIRS =
      new Analyzer() {
        @Override
        protected TokenStreamComponents createComponents(String field) {
          Tokenizer tokenizer = new StandardTokenizer();
          TokenStream words = new LowerCaseFilter(new CJKWidthFilter(tokenizer));
          TokenStream pairs =
              new CJKBigramFilter(words, CJKBigramFilter.HAN | CJKBigramFilter.HANGUL);
          // Hiragana mostly spells particles and endings: it is the stop words of Japanese.
          String hiragana = StandardTokenizer.TOKEN_TYPES[StandardTokenizer.HIRAGANA];
          return new TokenStreamComponents(tokenizer, new TypeTokenFilter(pairs, Set.of(hiragana)));
        }
      };

  private Analyzers() {}

  public static Set<String> codes() {
    Map<String, String> all = new TreeMap<>(COMMON);
    all.putAll(OPTIONAL);
    return all.keySet();
  }

  static boolean isCjk(String code) {
    return Set.of("ja", "ko", "zh").contains(code);
  }

  /** For a language that Lucene has no analyser for, the standard tokeniser in lower case. */
  static Analyzer create(String code) {
    if (code.equals("en")) {
      return new EnglishAnalyzer(englishStopWords());
    }
    String name = COMMON.getOrDefault(code, OPTIONAL.get(code));
    if (name == null) {
      return new StandardAnalyzer();
    }
    try {
      Class<? extends Analyzer> type = Class.forName(name).asSubclass(Analyzer.class);
      return switch (code) {
        case "ja" -> JapaneseNouns.analyzer();
        case "ko" -> KoreanNouns.analyzer();
        default -> type.getConstructor().newInstance();
      };
    } catch (ClassNotFoundException e) {
      return withoutItsJar(code);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Lucene's analyser for " + code + " did not load", e);
    }
  }

  /** Pairs of characters are a sound way to read Chinese, but Polish has no such stand-in. */
  private static Analyzer withoutItsJar(String code) {
    String missing =
        "The analyser for "
            + Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH)
            + " needs "
            + JARS.get(code)
            + " on the class path. In Solr, add analysis-extras to SOLR_MODULES";
    if (!isCjk(code)) {
      throw new IllegalArgumentException(missing);
    }
    System.getLogger(Analyzers.class.getName())
        .log(System.Logger.Level.WARNING, missing + ". Until then it is read in character pairs");
    return CHARACTER_PAIRS;
  }

  /**
   * The function words that a language's analyser lets through. They are matched as written, since
   * an analyser may fold one into a noun, as Hindi's does with "goes" and "caste".
   */
  static CharArraySet furtherStopWords(String code) {
    String list = code + "_stop.txt";
    return Analyzers.class.getResource(list) == null
        ? CharArraySet.EMPTY_SET
        : snowballList(Analyzers.class, list);
  }

  /** The stop lists that every installation has, in a fixed order. */
  static List<CharArraySet> stopLists() {
    return COMMON.entrySet().stream()
        .map(each -> stopList(each.getKey(), each.getValue()))
        .toList();
  }

  private static CharArraySet stopList(String code, String className) {
    CharArraySet words =
        code.equals("en") ? englishStopWords() : CharArraySet.copy(defaultStopWords(className));
    words.addAll(furtherStopWords(code));
    return words;
  }

  private static CharArraySet defaultStopWords(String className) {
    try {
      return (CharArraySet) Class.forName(className).getMethod("getDefaultStopSet").invoke(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The stop list of " + className + " did not load", e);
    }
  }

  /** Snowball's list, like Lucene's other languages have; its English default keeps "from". */
  private static CharArraySet englishStopWords() {
    CharArraySet words = snowballList(SnowballFilter.class, "english_stop.txt");
    words.addAll(EnglishAnalyzer.ENGLISH_STOP_WORDS_SET);
    return words;
  }

  /** Reads a word list that lies beside a class. */
  public static CharArraySet snowballList(Class<?> neighbour, String name) {
    try (InputStream list = neighbour.getResourceAsStream(name)) {
      return CharArraySet.copy(WordlistLoader.getSnowballWordSet(list, StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, String> table(String entries) {
    Map<String, String> classes = new TreeMap<>();
    for (String entry : entries.split("\\s+", -1)) {
      String[] pair = entry.split("=", 2);
      classes.put(pair[0], "org.apache.lucene.analysis." + pair[1] + "Analyzer");
    }
    return classes;
  }
}
