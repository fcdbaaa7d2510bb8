package org.senserank.carrot2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.carrot2.attrs.Attrs;
import org.carrot2.clustering.Cluster;
import org.carrot2.clustering.ClusteringAlgorithm;
import org.carrot2.clustering.ClusteringAlgorithmProvider;
import org.carrot2.clustering.Document;
import org.carrot2.language.LanguageComponents;
import org.junit.jupiter.api.Test;

class SenseRankProviderTest {
  private record Page(String text) implements Document {
    @Override
    public void visitFields(BiConsumer<String, String> visitor) {
      visitor.accept("text", text);
    }
  }

  @Test
  void browsesByDefaultAndRefusesAnUnknownView() throws IOException {
    SenseRankClusteringAlgorithm algorithm = new SenseRankClusteringAlgorithm();
    assertThat(algorithm.view.get()).isEqualTo("browse");
    algorithm.view.set("tree");
    LanguageComponents english =
        LanguageComponents.loader()
            .limitToAlgorithms(algorithm)
            .limitToLanguages("English")
            .load()
            .language("English");
    assertThatThrownBy(() -> algorithm.cluster(Stream.of(new Page("cat")), english))
        .hasMessageContaining("browse or senses");
  }

  @Test
  void carrot2FindsAndRunsIt() throws IOException {
    ClusteringAlgorithm algorithm =
        ServiceLoader.load(ClusteringAlgorithmProvider.class).stream()
            .map(ServiceLoader.Provider::get)
            .filter(provider -> provider.name().equals("SenseRank"))
            .findFirst()
            .orElseThrow()
            .get();
    Attrs.populate(algorithm, Map.of("queryHint", "jaguar", "view", "senses"));
    LanguageComponents english =
        LanguageComponents.loader()
            .limitToAlgorithms(algorithm)
            .limitToLanguages("English")
            .load()
            .language("English");
    List<Page> cars =
        Stream.of(
                "engine sedan dealer",
                "sedan dealer coupe",
                "coupe engine sedan",
                "dealer coupe engine")
            .map(text -> new Page("Jaguar " + text))
            .toList();
    List<Page> cats =
        Stream.of(
                "predator prey jungle",
                "prey jungle cubs",
                "cubs predator prey",
                "jungle cubs predator")
            .map(text -> new Page("Jaguar " + text))
            .toList();

    List<Cluster<Page>> clusters =
        algorithm.cluster(Stream.concat(cars.stream(), cats.stream()), english);

    assertThat(clusters).extracting(Cluster::getDocuments).containsExactlyInAnyOrder(cars, cats);
    assertThat(clusters)
        .extracting(Cluster::getLabels)
        .allSatisfy(labels -> assertThat(labels).hasSizeBetween(1, 3).doesNotContain("Jaguar"));
  }
}
