package org.senserank.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.senserank.Cluster;
import org.senserank.Options;
import org.senserank.evaluation.data.DataSetSource;
import org.senserank.evaluation.data.Grouping;
import org.senserank.evaluation.data.Hit;
import org.senserank.evaluation.data.TaggedCollection;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.methods.Methods;

/** The expected values were computed by an independent script. */
class TagScoreAnswersTest {
  @Test
  void overlappingEntriesEachEarnWithATagOfTheirOwn() {
    List<Hit> hits = new ArrayList<>();
    for (int hit = 0; hit < 10; hit++) {
      List<String> tags =
          List.of("cakes", "baking", hit < 4 ? "dark chocolate" : hit < 8 ? "lemons" : "rare");
      hits.add(new Hit("d" + hit, "", "Cake", "", tags));
    }
    List<Cluster> entries =
        List.of(
            Grouping.cluster("Chocolate cake", List.of(0, 1, 2, 4)),
            Grouping.cluster("lemon", List.of(4, 5)),
            Grouping.cluster("dark", List.of(0)));
    Method fixed =
        new Method(
            "fixed",
            (results, options) -> Grouping.overlapping(entries, results.size()),
            Set.of(Method.Trait.LABELS));
    Experiment experiment =
        new Experiment(
            List.of(TaggedCollection.topic("1", "cake", hits)), Options.builder().build());

    assertThat(experiment.run(fixed).tagScore())
        .isCloseTo((2 / 3.0 * 3 / 4 + 2 / 3.0) / 2, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({"Lingo, 0.1302799", "STC, 0.0842743"})
  void carrot2OnPhones(String method, double expected) throws IOException {
    DataSetSource source = DataSetSource.of(Fixtures.publicData("tagged/phones.jsonl.gz"));
    Experiment experiment =
        LabelledSet.load(source, Options.builder().build(), 1, note -> {}).experiment();

    assertThat(experiment.run(Methods.named(method)).tagScore()).isCloseTo(expected, within(1e-6));
  }
}
