package org.senserank.evaluation.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.Outcome.Answer;
import org.senserank.evaluation.data.Hit;
import org.senserank.evaluation.data.Topic;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.methods.Method;
import org.senserank.internal.analysis.Markup;

/** One method's clusters beside the gold senses, topic by topic. */
record TopicsSection(Method method) implements Section {
  private static final int EXTREMES = 5;

  @Override
  public List<Method> methods() {
    return List.of(method);
  }

  @Override
  public List<Sheet> write(HtmlPage page, Function<Method, Outcome> outcomes) {
    List<Answer> answers = new ArrayList<>(outcomes.apply(method).answers());
    Sheet sheet = new Sheet("clusters");
    answers.forEach(answer -> list(answer, sheet));
    answers.sort(Comparator.comparingDouble(answer -> -answer.scores().ari()));
    int best = Math.min(EXTREMES, (answers.size() + 1) / 2);
    int worst = Math.max(best, answers.size() - EXTREMES);
    List<Answer> worstFirst = new ArrayList<>(answers.subList(worst, answers.size()));
    worstFirst.sort(Comparator.comparingDouble(answer -> answer.scores().ari()));
    boolean unlabelled =
        answers.stream().anyMatch(answer -> answer.topic().gold().contains(List.<Integer>of()));
    page.heading("Topic by topic");
    page.paragraph(
        method.name()
            + "'s clusters beside the gold senses. Open a topic, then a cluster, to read the"
            + " results. A result is misplaced if its sense is not its cluster's commonest, or if it"
            + " is in \"Other topics\" though its sense has a cluster. A sense that is split over"
            + " several clusters lowers ARI too."
            + (unlabelled
                ? " An unlabelled result has no gold sense: it is clustered, but not scored."
                : ""));
    show(page, "Best", answers.subList(0, best));
    show(page, "Worst", worstFirst);
    show(page, "The rest", answers.subList(best, worst));
    return List.of(sheet);
  }

  private static void show(HtmlPage page, String title, List<Answer> answers) {
    if (!answers.isEmpty()) {
      page.append("h3").text(title);
    }
    answers.forEach(answer -> new TopicView(answer).fill(page.append("details")));
  }

  private static void list(Answer answer, Sheet sheet) {
    Topic topic = answer.topic();
    for (Placement cluster : Placement.of(answer)) {
      for (int position : cluster.members()) {
        Hit hit = topic.hits().get(position);
        int sense = topic.senseOf(position);
        sheet
            .row()
            .with("topic", topic.id())
            .with("query", topic.query())
            .with("cluster", cluster.name())
            .with("result", hit.id())
            .with("sense", sense == Topic.UNLABELLED ? "" : topic.senses().get(sense).id())
            .with("url", hit.plainUrl())
            .with("title", Markup.toText(hit.title()))
            .with("snippet", Markup.toText(hit.snippet()))
            .with("misplaced", cluster.isMisplaced(position));
      }
    }
  }
}
