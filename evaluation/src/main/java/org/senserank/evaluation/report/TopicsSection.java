package org.senserank.evaluation.report;

import static org.senserank.evaluation.html.HtmlPage.decimal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.senserank.Cluster;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.Outcome.Answer;
import org.senserank.evaluation.data.Grouping;
import org.senserank.evaluation.data.Hit;
import org.senserank.evaluation.data.Topic;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.metrics.Scores;
import org.senserank.internal.analysis.Markup;

/** One method's clusters beside the gold senses, topic by topic. */
record TopicsSection(Method method) implements Section {
  private static final int EXTREMES = 5;
  private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://");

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
    page.heading("Topic by topic");
    page.paragraph(
        method.name()
            + "'s clusters beside the gold senses. After each cluster stand its size and its"
            + " results' senses. Open a topic, then a cluster, to read the results.");
    show(page, "Best", answers.subList(0, best));
    show(page, "Worst", worstFirst);
    show(page, "The rest", answers.subList(best, worst));
    return List.of(sheet);
  }

  private static void show(HtmlPage page, String title, List<Answer> answers) {
    if (!answers.isEmpty()) {
      page.append("h3").text(title);
    }
    for (Answer answer : answers) {
      Topic topic = answer.topic();
      Element details = page.append("details");
      Element summary = details.appendElement("summary");
      summary.appendElement("b").text(topic.query());
      summary.appendText(" (topic " + topic.id() + "): ARI " + decimal(answer.scores().ari()));
      Element columns = details.appendElement("div").addClass("columns");
      showClusters(columns.appendElement("div"), answer);
      showSenses(columns.appendElement("div"), topic);
    }
  }

  private static void showClusters(Element column, Answer answer) {
    Topic topic = answer.topic();
    column.appendElement("h3").text("Clusters");
    for (Cluster cluster : clusters(answer)) {
      long[] counts = Scores.senseCounts(topic, cluster.members());
      List<String> senses =
          bySize(counts).stream()
              .map(sense -> counts[sense] + " of " + topic.senses().get(sense).id())
              .toList();
      Element list =
          group(
              column, cluster.label(), cluster.members().size() + ": " + String.join(", ", senses));
      for (int position : cluster.members()) {
        Hit hit = topic.hits().get(position);
        Element item = item(list, hit);
        item.appendText(" ").appendElement("small").text(senseId(topic, position));
        item.appendElement("div").text(Markup.toText(hit.snippet()));
      }
    }
  }

  private static void showSenses(Element column, Topic topic) {
    column.appendElement("h3").text("Gold senses");
    List<Integer> all = IntStream.range(0, topic.hits().size()).boxed().toList();
    long[] counts = Scores.senseCounts(topic, all);
    for (int sense : bySize(counts)) {
      String name = topic.senses().get(sense).id() + " " + topic.senses().get(sense).description();
      Element list = group(column, name, Long.toString(counts[sense]));
      all.stream()
          .filter(hit -> topic.senseOf(hit) == sense)
          .forEach(hit -> item(list, topic.hits().get(hit)));
    }
  }

  private static Element group(Element column, String name, String aside) {
    Element details = column.appendElement("details");
    details.appendElement("summary").text(name + " ").appendElement("small").text(aside);
    return details.appendElement("ul");
  }

  private static Element item(Element list, Hit hit) {
    Element item = list.appendElement("li");
    Element title =
        WEB_ADDRESS.matcher(hit.url()).lookingAt()
            ? item.appendElement("a").attr("href", hit.url())
            : item.appendElement("span");
    title.text(hit.title().isEmpty() ? hit.id() : Markup.toText(hit.title()));
    return item;
  }

  private static void list(Answer answer, Sheet sheet) {
    Topic topic = answer.topic();
    for (Cluster cluster : clusters(answer)) {
      for (int position : cluster.members()) {
        Hit hit = topic.hits().get(position);
        sheet
            .row()
            .with("topic", topic.id())
            .with("query", topic.query())
            .with("cluster", cluster.label())
            .with("result", hit.id())
            .with("sense", senseId(topic, position))
            .with("url", hit.url())
            .with("title", Markup.toText(hit.title()))
            .with("snippet", Markup.toText(hit.snippet()));
      }
    }
  }

  /** The scored parts, each with a name. */
  private static List<Cluster> clusters(Answer answer) {
    List<Cluster> clusters = new ArrayList<>();
    for (Cluster cluster : answer.grouping().partition().clusters()) {
      String name =
          cluster.label().isEmpty() ? "Cluster " + (clusters.size() + 1) : cluster.label();
      clusters.add(Grouping.cluster(name, cluster.members()));
    }
    List<Integer> others = answer.grouping().partition().otherTopics();
    if (!others.isEmpty()) {
      clusters.add(Grouping.cluster("Other topics", others));
    }
    return clusters;
  }

  private static List<Integer> bySize(long[] counts) {
    return IntStream.range(0, counts.length)
        .filter(sense -> counts[sense] > 0)
        .boxed()
        .sorted(Comparator.comparingLong(sense -> -counts[sense]))
        .toList();
  }

  private static String senseId(Topic topic, int hit) {
    return topic.senseOf(hit) == Topic.UNLABELLED
        ? ""
        : topic.senses().get(topic.senseOf(hit)).id();
  }
}
