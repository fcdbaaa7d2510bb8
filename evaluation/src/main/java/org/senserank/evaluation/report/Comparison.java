package org.senserank.evaluation.report;

import java.util.List;
import java.util.Locale;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.metrics.Difference;
import org.senserank.evaluation.metrics.Scores;

/** Two outcomes on the same topics, and how far the first one's ARI is above the second's. */
record Comparison(Question question, Outcome first, Outcome second, Difference lead) {
  /** The parts of the question whether content or links do better. */
  enum Question {
    PAPER("paper", "The paper's pair", "TextSC-5", "PRSC-5"),
    SIGNALS("signals", "SenseRank's signals", "Content alone", "Links alone"),
    ADDING_LINKS("addingLinks", "Adding links to content", "Both", "Content alone"),
    ADDING_CONTENT("addingContent", "Adding content to links", "Both", "Links alone");

    final String key;
    final String title;
    final String first;
    final String second;

    Question(String key, String title, String first, String second) {
      this.key = key;
      this.title = title;
      this.first = first;
      this.second = second;
    }

    String sides() {
      return first + " against " + (this == PAPER ? second : second.toLowerCase(Locale.ROOT));
    }
  }

  /** Which side does significantly better. */
  enum Winner {
    FIRST,
    SECOND,
    UNCLEAR
  }

  static Comparison of(Question question, Outcome first, Outcome second) {
    return new Comparison(
        question,
        first,
        second,
        Difference.of(first.byTopic(Scores::ari), second.byTopic(Scores::ari)));
  }

  Winner winner() {
    if (!lead.isSignificant()) {
      return Winner.UNCLEAR;
    }
    return lead.gain().mean() > 0 ? Winner.FIRST : Winner.SECOND;
  }

  /** Adds the means to one sheet and each topic's scores to the other. */
  void addTo(Sheet means, Sheet topics, String dataSet) {
    describe(means, dataSet).with("topics", first.answers().size());
    means.with("firstAri", first.mean().ari()).with("secondAri", second.mean().ari()).with(lead);
    for (int topic = 0; topic < first.answers().size(); topic++) {
      Outcome.Answer answer = first.answers().get(topic);
      double other = second.answers().get(topic).scores().ari();
      describe(topics, dataSet).with("topic", answer.topic().id());
      topics.with("query", answer.topic().query()).with("firstAri", answer.scores().ari());
      topics.with("secondAri", other).with("difference", answer.scores().ari() - other);
    }
  }

  private Sheet describe(Sheet sheet, String dataSet) {
    sheet.row().with("dataSet", dataSet).with("comparison", question.key);
    return sheet.with("first", first.name()).with("second", second.name());
  }

  /** A table's row: the name, the difference, and each side's ARI. */
  List<Object> row(Object name) {
    return List.of(name, Cells.of(lead), first.mean().ari(), second.mean().ari());
  }
}
