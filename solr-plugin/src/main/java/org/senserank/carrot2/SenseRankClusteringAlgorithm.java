package org.senserank.carrot2;

import java.util.ArrayList;
import java.util.LinkedHashSet;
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
import org.senserank.View;
import org.senserank.solr.params.TitleFields;
import org.senserank.text.Language;

/** SenseRank behind Carrot2's interface. As with Carrot2's own, an instance serves one thread. */
public final class SenseRankClusteringAlgorithm extends AttrComposite
    implements ClusteringAlgorithm {
  /** The words that were searched for, which tell no senses apart. */
  public final AttrString queryHint =
      attributes.register("queryHint", AttrString.builder().label("Query hint").defaultValue(""));

  /** {@code browse} for entries that may overlap, or {@code senses} for the partition. */
  public final AttrString view =
      attributes.register(
          "view", AttrString.builder().label("View").defaultValue(View.BROWSE.key()));

  /** Exactly this many senses; 0 leaves the number to the algorithm. */
  public final AttrInteger clusters =
      attributes.register(
          "clusters",
          AttrInteger.builder()
              .label("Number of clusters")
              .min(Options.AUTOMATIC)
              .max(Options.MAX_CLUSTERS)
              .defaultValue(Options.AUTOMATIC));

  /** 2 also gives large clusters their own subclusters. */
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
            .view(chosenView())
            .clusters(Objects.requireNonNullElse(clusters.get(), Options.AUTOMATIC))
            .levels(Objects.requireNonNullElse(levels.get(), 1))
            .build();
    Set<String> fields = new LinkedHashSet<>();
    documents.forEach(
        document -> document.visitFields((field, text) -> fields.add(String.valueOf(field))));
    List<String> titles = TitleFields.among(List.copyOf(fields));
    List<SearchResult> results =
        documents.stream().map(document -> resultOf(document, titles)).toList();
    return convert(Algorithm.SENSE_RANK.cluster(results, options).clusters(), documents);
  }

  private View chosenView() {
    String name = Objects.requireNonNullElse(view.get(), View.BROWSE.key());
    return View.named(name)
        .orElseThrow(
            () -> new IllegalArgumentException("view must be browse or senses, not " + name));
  }

  private static SearchResult resultOf(Document document, List<String> titles) {
    List<String> sources = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    document.visitFields(
        (field, text) -> {
          if (text != null && !text.isEmpty()) {
            sources.add(String.valueOf(field));
            texts.add(text);
          }
        });
    // Carrot2's documents have no id. One made from the text breaks ties alike in any input order.
    return SearchResult.of(Integer.toHexString(texts.hashCode()), texts.toArray(String[]::new))
        .withTitleIndex(TitleFields.indexIn(sources, titles));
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
