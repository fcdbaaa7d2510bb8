package org.senserank;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** Model-written result lists whose senses are plain to see. An id starts with its sense. */
final class Samples {
  static final Options JAGUAR = senses("jaguar");

  private Samples() {}

  /** The options of the senses view for a query. */
  static Options senses(String query) {
    return Options.builder().query(query).view(View.SENSES).build();
  }

  static List<SearchResult> jaguar() {
    return new ArrayList<>(
        List.of(
            SearchResult.of("car1", "Jaguar Cars", "Luxury saloons with a supercharged engine."),
            SearchResult.of(
                "car2", "Used <b>Jaguar</b> cars", "Find a dealer &amp;amp; book a test drive."),
            SearchResult.of("car3", "Jaguar coupe review", "The engine shines on our test drive."),
            SearchResult.of("car4", "Jaguar Cars dealer", "Lease a luxury coupe or saloon."),
            SearchResult.of(
                "car5", "Servicing your Jaguar", "Engine parts for older cars, from any dealer."),
            SearchResult.of(
                "cat1", "The Jaguar, a Big Cat", "A spotted predator of the rainforest."),
            SearchResult.of(
                "cat2", "What Jaguars eat", "This big cat stalks its prey by the river."),
            SearchResult.of("cat3", "Saving the Jaguar", "Big cats lose their rainforest habitat."),
            SearchResult.of("cat4", "Jaguar facts", "Habitat, prey and cubs of the spotted cat."),
            SearchResult.of(
                "mac1", "Mac OS X Jaguar", "Apple released the operating system in 2002."),
            SearchResult.of(
                "mac2", "Installing Jaguar", "Upgrade to Mac OS X from the Apple disc."),
            SearchResult.of(
                "mac3", "Jaguar upgrade notes", "What is new in the Mac OS X operating system.")));
  }

  /** Each sense draws on words of its own, and on words that all senses use. */
  static List<SearchResult> generated(long seed, int... senseSizes) {
    Random random = new Random(seed);
    List<SearchResult> results = new ArrayList<>();
    for (int sense = 0; sense < senseSizes.length; sense++) {
      for (int i = 0; i < senseSizes[sense]; i++) {
        StringBuilder text = new StringBuilder("Jaguar");
        for (int word = 0; word < 18; word++) {
          boolean own = random.nextInt(3) > 0;
          int number = (int) Math.pow(own ? 60 : 2000, random.nextDouble());
          text.append(' ').append(own ? "s" + sense + "w" : "any").append(number);
        }
        results.add(
            SearchResult.of(String.format(Locale.ROOT, "%03d-%d", sense, i), text.toString()));
      }
    }
    return results;
  }

  /** The ids in each cluster. */
  static Set<Set<String>> partition(List<SearchResult> results, List<Cluster> clusters) {
    return clusters.stream()
        .map(cluster -> ids(results, cluster.members()))
        .collect(Collectors.toSet());
  }

  static Set<String> ids(List<SearchResult> results, List<Integer> positions) {
    return positions.stream()
        .map(position -> results.get(position).id())
        .collect(Collectors.toSet());
  }

  /** The ids in each true sense. */
  static Set<Set<String>> senses(List<SearchResult> results) {
    return Set.copyOf(
        results.stream()
            .map(SearchResult::id)
            .collect(Collectors.groupingBy(id -> id.substring(0, 3), Collectors.toSet()))
            .values());
  }
}
