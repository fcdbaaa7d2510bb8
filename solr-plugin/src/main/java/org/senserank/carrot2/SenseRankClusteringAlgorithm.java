package org.senserank.carrot2;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.carrot2.attrs.AttrComposite;
import org.carrot2.attrs.AttrInteger;
import org.carrot2.attrs.AttrString;
import org.carrot2.clustering.Cluster;
import org.carrot2.clustering.ClusteringAlgorithm;
import org.carrot2.clustering.Document;
import org.carrot2.language.LanguageComponents;
import org.carrot2.language.Tokenizer;
import org.senserank.Algorithm;
import org.senserank.Options;
import org.senserank.SearchResult;
import org.senserank.text.Language;

/** SenseRank behind Carrot2's interface. As with Carrot2's own, an instance serves one thread. */
public final class SenseRankClusteringAlgorithm extends AttrComposite
    implements ClusteringAlgorithm {
  /** The words that were searched for, which tell no senses apart. */
  public final AttrString queryHint =
      attributes.register("queryHint", AttrString.builder().label("Query hint").defaultValue(""));

  /** Exactly this many clusters; 0 leaves the number to the algorithm. */
  public final AttrInteger clusters =
      attributes.register(
          "clusters",
          AttrInteger.builder()
              .label("Number of clusters")
              .min(Options.AUTOMATIC)
              .max(Options.MAX_CLUSTERS)
              .defaultValue(Options.AUTOMATIC));

  /** 2 also splits large senses into subclusters. */
  public final AttrInteger levels =
      attributes.register(
          "levels", AttrInteger.builder().label("Levels").min(1).max(2).defaultValue(1));

  /**
   * Lucene analyses the text, but Carrot2 loads no language for an algorithm that asks for nothing.
   */
  @Override
  public Set<Class<?>> requiredLanguageComponents() {
    return Set.of(Tokenizer.class);
  }

  @Override
  public boolean supports(LanguageComponents language) {
    return Language.named(language.language()).isPresent();
  }

  @Override
  public <T extends Document> List<Cluster<T>> cluster(
      Stream<? extends T> stream, LanguageComponents components) {
    Language language =
        Language.named(components.language())
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "SenseRank does not know the language " + components.language()));
    List<T> documents = stream.collect(Collectors.toList());
    Options options =
        Options.builder()
            .query(Objects.requireNonNullElse(queryHint.get(), ""))
            .language(language)
            .clusters(Objects.requireNonNullElse(clusters.get(), Options.AUTOMATIC))
            .levels(Objects.requireNonNullElse(levels.get(), 1))
            .build();
    List<SearchResult> results =
        documents.stream().map(SenseRankClusteringAlgorithm::resultOf).toList();
    return convert(Algorithm.SENSE_RANK.cluster(results, options).clusters(), documents);
  }

  private static SearchResult resultOf(Document document) {
    List<String> texts = new ArrayList<>();
    document.visitFields(
        (field, text) -> {
          if (text != null) {
            texts.add(text);
          }
        });
    // Carrot2's documents have no id. One made from the text breaks ties alike in any input order.
    return SearchResult.of(Integer.toHexString(texts.hashCode()), texts.toArray(String[]::new));
  }

  private static <T> List<Cluster<T>> convert(
      List<org.senserank.Cluster> senses, List<T> documents) {
    List<Cluster<T>> converted = new ArrayList<>();
    for (org.senserank.Cluster sense : senses) {
      Cluster<T> cluster = new Cluster<T>().setScore(sense.score());
      sense.labels().forEach(cluster::addLabel);
      sense.members().forEach(member -> cluster.addDocument(documents.get(member)));
      convert(sense.subclusters(), documents).forEach(cluster::addCluster);
      converted.add(cluster);
    }
    return converted;
  }
}
