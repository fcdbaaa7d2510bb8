package org.senserank.evaluation.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.senserank.Cluster;
import org.senserank.SearchResult;
import org.senserank.text.Language;

class LabelTruthTest {
  @Test
  void countsTheHoldersOfAnyLabelAndWeighsClustersBySize() {
    List<SearchResult> results =
        Stream.of("Audio tags", "Videos", "tag the audio", "Audio", "Video", "Font editor")
            .map(text -> SearchResult.of(text, text))
            .toList();
    List<Cluster> clusters =
        List.of(
            new Cluster(List.of("Audio tag editor", "Video"), 1, List.of(0, 1, 2, 3), List.of()),
            new Cluster(List.of("Musical"), 1, List.of(4, 5), List.of()));

    // The first cluster: 3 of 4 members hold a label, and 3 of 4 holders are members.
    assertThat(LabelTruth.of(results, "editor", Language.english(), clusters))
        .isEqualTo(new LabelTruth(0.5, 0.5, 0.5));
  }
}
