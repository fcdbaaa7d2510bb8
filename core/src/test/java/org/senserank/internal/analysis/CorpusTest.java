package org.senserank.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.senserank.text.Language;

class CorpusTest {
  private static Corpus corpus(Language language, String text) {
    return new Corpus(
        List.of(List.of(text)),
        TextAnalyzer.of(language.locale(), language.customAnalyzer()),
        () -> {});
  }

  private static List<String> sentences(String text) {
    Corpus corpus = corpus(Language.english(), text);
    List<String> sentences = new ArrayList<>();
    for (int sentence = 0; sentence < corpus.sentenceCount(); sentence++) {
      int end = corpus.end(corpus.firstToken(sentence + 1) - 1);
      sentences.add(
          corpus.passage(sentence).substring(corpus.start(corpus.firstToken(sentence)), end));
    }
    return sentences;
  }

  private static List<String> tokens(Corpus corpus) {
    return IntStream.range(0, corpus.tokenCount())
        .mapToObj(token -> corpus.term(token) + "@" + corpus.start(token) + "-" + corpus.end(token))
        .toList();
  }

  @Property(tries = 200, seed = "1")
  void theCacheGivesWhatTheAnalyserGivesForTheWholeText(@ForAll long seed) {
    List<String> parts =
        List.of(
            "Cats", "cat", "l'eau", "the", "Häuser", "3", "14", "ягуары", "_", " ", " ", " ", ".",
            ",", ":", "-", "'", "’", "/", "(", "!");
    Random random = new Random(seed);
    String text = String.join("", random.ints(400, 0, parts.size()).mapToObj(parts::get).toList());
    String code = List.of("en", "de", "fr", "ru", "tr").get(random.nextInt(5));
    Language cached = Language.named(code).orElseThrow();
    assertThat(tokens(corpus(cached, text)))
        .isEqualTo(tokens(corpus(cached.withAnalyzer(Analyzers.create(code)), text)));
  }

  @Test
  void sentencesEndAtStopsTitleSeparatorsAndBlocks() {
    assertThat(
            sentences("John F. Kennedy flew. Big-cat facts - Zoo | Home<li>Menu</li>More ... end"))
        .containsExactly("John F. Kennedy flew", "Big-cat facts", "Zoo", "Home", "Menu", "end");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "La crane de la ville et les musées|crane ville musées",
        "Die Handlung von Crane und der Film|handlung crane film",
        "The dog is on the bus to the war at sea|dog bus war sea",
        "Cold War dog sale|cold war dog sale",
        "Los Angeles and Las Vegas|los angeles las vegas"
      })
  void aTextLosesTheStopWordsOfItsOwnLanguageOnly(String text, String terms) {
    Corpus corpus = corpus(Language.english(), text);
    assertThat(IntStream.range(0, corpus.termCount()).mapToObj(corpus::spelling))
        .containsExactly(terms.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "de,German",
    "DEU,German",
    "ger,German",
    "de_CH,German",
    "german,German",
    "pt-BR,Brazilian",
    "pt_PT,Portuguese",
    "por,Portuguese",
    "nb,Norwegian",
    "Norwegian Nynorsk,Norwegian",
    "zh-Hans-CN,Chinese",
    "vi,Vietnamese",
    "vie,Vietnamese",
    "vi_VN,Vietnamese",
    "hebrew,Hebrew",
    "iw,Hebrew",
    "in,Indonesian",
    "fil,Filipino"
  })
  void languagesGoByManyNames(String name, String english) {
    assertThat(Language.named(name).orElseThrow().name()).isEqualTo(english);
  }

  @Test
  void everyListedLanguageLoadsAndAnUnknownNameIsRefused() {
    assertThat(Language.names())
        .hasSizeGreaterThan(40)
        .filteredOn(name -> !List.of("Polish", "Ukrainian").contains(name))
        .allMatch(name -> corpus(Language.named(name).orElseThrow(), "Jaguar").tokenCount() == 1);
    assertThat(Language.named("Klingon")).isEmpty();
    assertThat(Language.named("")).isEmpty();
    assertThat(Language.named("xx")).isEmpty();
    assertThat(Language.named("und")).isEmpty();
  }

  @Test
  void everyIsoLanguageLoadsAndIsFoundByItsOwnName() {
    for (String code : Locale.getISOLanguages()) {
      Language language = Language.named(code).orElseThrow();
      assertThat(Language.named(language.name())).as(code).containsSame(language);
      if (!List.of("pl", "uk").contains(code)) {
        assertThat(corpus(language, "Jaguar").tokenCount()).as(code).isEqualTo(1);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "en|Ferry https://t.co/a?b=c#d fog (www.example.org/boats) WWW.EXAMPLE.ORG|ferry fog",
        "en|Awww.nice ferry on example.org|awww.nice ferry example.org",
        "ru|Кошка http://example.org/wiki/Ягуар спит|кошка спит",
        "ja|地図https://example.org/mapと写真|地図 写真",
        "ja|とても美しい庭をゆっくり歩いた|庭",
        "ko|예쁜 꽃이 정원에 피었다|꽃 정원",
        "hi|जाति पूछी जाती है|जाति पूछी",
        "vi|Cà phê của Huế|cà phê huế",
        "sw|Simba Mkubwa|simba mkubwa"
      })
  void linksAndFunctionWordsAreNoTerms(String language, String text, String terms) {
    Corpus corpus = corpus(Language.named(language).orElseThrow(), text);
    assertThat(IntStream.range(0, corpus.tokenCount()).mapToObj(corpus::word))
        .containsExactly(terms.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "tr,IŞIK ışık,1",
    "tr,İZMİR izmir,1",
    "tr,KIR kir,2",
    "de,Ha\u0308user Haus,1",
    "en,cats Cat,1"
  })
  void formsOfAWordAreOneTerm(String language, String text, int terms) {
    assertThat(corpus(Language.named(language).orElseThrow(), text).termCount()).isEqualTo(terms);
  }

  @Test
  void aMissingAnalyserIsRefusedWithItsRemedy() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> corpus(Language.named("pl").orElseThrow(), "Jaguar"))
        .withMessageContainingAll("Polish", "lucene-analysis-stempel", "analysis-extras");
  }

  @Test
  void aWrappedLineEndsNoSentence() {
    assertThat(sentences("Cats\n" + "Jaguars swim well, and ".repeat(3) + "hunt\nfish\nDogs"))
        .hasSize(3)
        .endsWith("Dogs");
  }

  @Test
  void aFullLineGoesOnIntoAName() {
    assertThat(sentences("Jaguars swim well, and ".repeat(3) + "Great\nBritain")).hasSize(1);
  }

  @Test
  void aLongTextKeepsEveryWordWhole() {
    Corpus corpus =
        new Corpus(
            List.of(List.of("o'neill 3.14 ".repeat(2000))), TextAnalyzer.english(), () -> {});
    assertThat(corpus.tokenCount()).isEqualTo(4000);
    assertThat(corpus.termCount()).isEqualTo(2);
  }

  @Test
  void aHugeTokenIsDropped() {
    assertThat(sentences("cat " + "w".repeat(200_000))).containsExactly("cat");
  }
}
