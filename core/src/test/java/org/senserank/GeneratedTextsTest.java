package org.senserank;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Texts of every length, with the query's words at every position. */
class GeneratedTextsTest {
  private static final String[] SEPARATORS = {" ", " ", " ", " ", ". ", ", ", " of the ", "\n"};

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 9, 17, 70, 130})
  void anyPlaceOfTheQueryGivesTheSamePartitionInAnyOrder(int words) {
    Random random = new Random(words);
    for (int position = 0; position <= words; position++) {
      List<SearchResult> results = new ArrayList<>();
      for (int id = 0; id < 12; id++) {
        int length = random.nextBoolean() ? words : random.nextInt(words + 1);
        String text = text(random, id % 3, length, Math.min(position, length));
        results.add(
            random.nextBoolean()
                ? SearchResult.of("d" + id, text)
                : SearchResult.of("d" + id, text(random, id % 3, 2, random.nextInt(3)), text));
      }
      // The last token of the whole list is where a window runs past the arrays.
      results.add(SearchResult.of("last", text(random, 0, words, position)));
      Options options =
          Options.builder()
              .view(View.SENSES)
              .query("roman empire")
              .levels(1 + random.nextInt(2))
              .details(random.nextBoolean())
              .explain(random.nextBoolean())
              .build();
      Clustering clustering = Algorithm.SENSE_RANK.cluster(results, options);
      List<Integer> placed = new ArrayList<>(clustering.otherTopics());
      clustering.clusters().forEach(cluster -> placed.addAll(cluster.members()));
      assertThat(placed)
          .containsExactlyInAnyOrderElementsOf(IntStream.range(0, results.size()).boxed().toList());

      List<SearchResult> shuffled = new ArrayList<>(results);
      Collections.shuffle(shuffled, random);
      assertThat(
              Samples.partition(
                  shuffled, Algorithm.SENSE_RANK.cluster(shuffled, options).clusters()))
          .isEqualTo(Samples.partition(results, clustering.clusters()));
    }
  }

  private static String text(Random random, int sense, int words, int queryPosition) {
    StringBuilder text = new StringBuilder();
    for (int word = 0; word <= words; word++) {
      text.append(word == queryPosition ? "Roman Empire " : "");
      if (word < words) {
        text.append("sense").append(sense).append("word").append(random.nextInt(40));
        text.append(SEPARATORS[random.nextInt(SEPARATORS.length)]);
      }
    }
    return text.toString();
  }
}
