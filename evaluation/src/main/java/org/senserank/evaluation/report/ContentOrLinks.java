package org.senserank.evaluation.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.senserank.Signal;
import org.senserank.evaluation.LabelledSet;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.data.LinksFile;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.methods.Methods;
import org.senserank.evaluation.report.Comparison.Question;

/**
 * The comparisons of content with links that one data set allows.
 *
 * @param limits sentences on what its input lacks for them
 */
record ContentOrLinks(List<Pair> pairs, SignalGroups signals, List<String> limits) {
  record Pair(Question question, Method first, Method second) {}

  /** Plans the paper's pair, SenseRank's signals, or both. */
  static ContentOrLinks plan(LabelledSet set, boolean ofPaper, boolean ofSignals) {
    ContentOrLinks plan =
        new ContentOrLinks(new ArrayList<>(), SignalGroups.of(set.experiment()), new ArrayList<>());
    if (ofPaper) {
      plan.addPaperPair(set);
    }
    if (ofSignals) {
      plan.addSignalPairs();
    }
    return plan;
  }

  private void addPaperPair(LabelledSet set) {
    Method text = Methods.named("TextSC-5");
    Method ranks = Methods.named("PRSC-5");
    if (set.experiment().supports(ranks)) {
      pairs.add(new Pair(Question.PAPER, text, ranks));
    } else if (set.source().links() != null) {
      Method onPages = ranks.withRanks("page ranks", LinksFile.pageRanks(set.source().links()));
      pairs.add(new Pair(Question.PAPER, text, onPages));
      limits.add("No ranks were given, so PRSC reads each page's PageRank within the links file.");
    } else {
      limits.add("The paper's pair is left out, as it needs --ranks or --links.");
    }
  }

  private void addSignalPairs() {
    if (!signals.hasBoth()) {
      String kind = signals.links().isEmpty() ? "link" : "content";
      limits.add("None of SenseRank's " + kind + " signals has both input and weight.");
      return;
    }
    Method both = SignalGroups.ALL_SIGNALS;
    pairs.add(new Pair(Question.SIGNALS, signals.contentAlone(), signals.linksAlone()));
    pairs.add(new Pair(Question.ADDING_LINKS, both, signals.contentAlone()));
    pairs.add(new Pair(Question.ADDING_CONTENT, both, signals.linksAlone()));
    if (signals.links().equals(List.of(Signal.SITE))) {
      limits.add("SenseRank's only link signal here is whether two results share a site.");
    }
  }

  List<Method> methods() {
    return pairs.stream().flatMap(pair -> Stream.of(pair.first(), pair.second())).toList();
  }

  List<Comparison> compare(Function<Method, Outcome> outcomes) {
    return pairs.stream()
        .map(
            pair ->
                Comparison.of(
                    pair.question(), outcomes.apply(pair.first()), outcomes.apply(pair.second())))
        .toList();
  }
}
