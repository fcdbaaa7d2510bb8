package org.senserank;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.junit.jupiter.api.Test;
import org.senserank.text.Language;

/** Model-written lists in other languages: the first half is one sense, the second another. */
class LanguagesTest {
  private static List<String> labels(Options options, String... texts) {
    List<SearchResult> results =
        IntStream.range(0, texts.length)
            .mapToObj(i -> SearchResult.of((i < texts.length / 2 ? "one" : "two") + i, texts[i]))
            .toList();
    List<Cluster> clusters = Algorithm.SENSE_RANK.cluster(results, options).clusters();
    assertThat(Samples.partition(results, clusters)).isEqualTo(Samples.senses(results));
    return clusters.stream().map(Cluster::label).toList();
  }

  @Test
  void chineseClustersOnDefaultSettings() {
    assertThat(
            labels(
                Samples.senses("苹果"),
                "苹果公司发布新款手机",
                "苹果公司的手机销量增长",
                "投资者看好苹果公司股票",
                "苹果是营养丰富的水果",
                "果园里种植苹果等水果",
                "每天吃水果，苹果营养好"))
        .contains("苹果公司")
        .containsAnyOf("水果", "营养");
  }

  @Test
  void japaneseClustersOnDefaultSettings() {
    assertThat(
            labels(
                Samples.senses("ジャガー"),
                "ジャガーは英国の自動車です",
                "ジャガーの自動車はエンジンが強いです",
                "英国でジャガーの自動車とエンジンを作ります",
                "ジャガーは密林の動物です",
                "密林でジャガーなどの動物が狩りをします",
                "ジャガーは狩りが得意な動物です"))
        .containsExactlyInAnyOrder("自動車", "動物");
  }

  @Test
  void germanFormsOfAWordCountAsOne() {
    Options options =
        Options.builder()
            .view(View.SENSES)
            .query("Bank")
            .language(Language.named("de").orElseThrow())
            .build();
    assertThat(
            labels(
                options,
                "Die Bank vergibt Kredite",
                "Ein Kredit von der Bank",
                "Mit Krediten verdient die Bank",
                "Die Bank steht im Garten",
                "Eine Bank für Gärten",
                "Die Bank des Gartens"))
        .allMatch(label -> label.matches(".*(Kredit|G[aä]rten).*"));
  }

  @Test
  void foreignStopWordsAreNoLabels() {
    assertThat(
            labels(
                Samples.senses("jaguar"),
                "Der Jaguar und der Motor",
                "Der Motor und ein Jaguar V8",
                "Und der Jaguar-Motor brummt",
                "Les jaguars dans la jungle",
                "Dans la jungle, les jaguars chassent",
                "Les jaguars dorment dans la jungle"))
        .allMatch(label -> label.matches("(?i).*(motor|jungle).*"));
  }

  @Test
  void aCallersAnalyserIsUsed() {
    try (Analyzer unstemmed = new StandardAnalyzer()) {
      Options options =
          Options.builder()
              .view(View.SENSES)
              .language(Language.english().withAnalyzer(unstemmed))
              .build();
      assertThat(
              labels(
                  options,
                  "Universe born",
                  "Universe grows",
                  "University opens",
                  "University shuts"))
          .containsExactlyInAnyOrder("Universe", "University");
    }
  }
}
