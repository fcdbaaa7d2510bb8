package org.senserank;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.labels.ListEvidence;
import org.senserank.internal.labels.ScreenedPhrases;
import org.senserank.internal.labels.SenseGroups;
import org.senserank.internal.phrases.Scope;
import org.senserank.internal.senses.Partition;
import org.senserank.internal.senses.SenseFinder.Senses;
import org.senserank.internal.tuning.LabelExample;

/**
 * Analyses one labelled query in each form that a request could take. Every form keeps the groups
 * of the whole list, as a verdict on a name holds only for the group that its reader saw.
 */
final class LabelExamples {
  /** What a list weighs that lacks counts, titles or most results, beside 1 for the whole list. */
  private static final double LESSER_FORM = 0.25;

  private static final int[] SHORT_LENGTHS = {8, 16, 35};

  private final Tuner.Example example;
  private final Senses senses;

  /** By position in the example: the result's number among the hits of the whole list. */
  private final int[] wholeHits;

  private LabelExamples(Tuner.Example example, IdOrder order, Senses senses) {
    this.example = example;
    this.senses = senses;
    wholeHits = new int[example.results().size()];
    for (int hit = 0; hit < wholeHits.length; hit++) {
      wholeHits[order.position(hit)] = hit;
    }
  }

  /** Forms are dealt out by the example's number, as all of them for each would take too long. */
  static List<LabelExample> of(Tuner.Example example, int number, SenseModel grouping) {
    List<SearchResult> results = example.results();
    Options options = example.options().toBuilder().model(grouping).build();
    IdOrder order = IdOrder.of(results);
    Hits hits = Pipeline.analyse(order.documents(), options, () -> {});
    LabelExamples forms =
        new LabelExamples(
            example, order, new Grouper(hits, options).group(Algorithm.SENSE_RANK, stage -> {}));
    Options uncounted = options.toBuilder().statistics(TermStatistics.NONE).build();
    List<SearchResult> untitled =
        results.stream().map(result -> result.withTitleIndex(SearchResult.NO_TITLE)).toList();
    int shortLength = Math.min(results.size(), SHORT_LENGTHS[number % SHORT_LENGTHS.length]);
    boolean even = number % 2 == 0;
    return List.of(
        forms.withAnswers(order, hits, 1),
        forms.lesser(results, uncounted),
        forms.lesser(untitled, even ? options : uncounted),
        forms.lesser(
            number % 4 < 2 ? untitled.subList(0, shortLength) : results.subList(0, shortLength),
            even ? uncounted : options));
  }

  /** Takes the example's first results, in some form. */
  private LabelExample lesser(List<SearchResult> results, Options options) {
    IdOrder order = IdOrder.of(results);
    return withAnswers(order, Pipeline.analyse(order.documents(), options, () -> {}), LESSER_FORM);
  }

  private LabelExample withAnswers(IdOrder order, Hits hits, double weight) {
    int[] inWhole =
        IntStream.range(0, hits.size()).map(hit -> wholeHits[order.position(hit)]).toArray();
    Partition whole = senses.partition();
    Partition partition =
        new Partition(
            Arrays.stream(inWhole).map(whole::group).toArray(),
            whole.strengths(inWhole),
            2,
            Partition.MOST_GROUPS);
    ListEvidence list = new ListEvidence(hits);
    Scope scope = list.wholeList();
    TagScore score =
        new TagScore(
            example.options().query(), example.tags().stream().limit(hits.size()).toList());
    LabelExample.TagCredit credit =
        (label, members) -> score.bestCredit(label, order.positions(members));
    return new LabelExample(
        example.set(),
        weight,
        new ScreenedPhrases(list, scope, new SenseGroups(scope, partition, senses.ambiguity())),
        score.goldTags().isEmpty() ? null : credit,
        example.senses().isEmpty()
            ? null
            : IntStream.range(0, hits.size())
                .map(hit -> example.senses().get(order.position(hit)))
                .toArray(),
        example.verdicts().topics(),
        example.verdicts().names());
  }
}
