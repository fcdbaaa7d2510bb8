package org.senserank.cli.topics;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jsoup.nodes.Element;
import org.senserank.cli.topics.Study.Trace;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.html.LineChart;
import org.senserank.input.OutputFile;
import org.senserank.internal.topics.Iteration;

/** The figures of Kubek and Unger's paper for the user's texts, as a page and as JSON. */
final class TopicsReport {
  static final String PAGE = "topics.html";

  private static final String RAW = "With stop words, without stems";
  private static final String STEMMED = "Without stop words, with stems";
  private static final int SHOWN_TOPICS = 10;

  private record Figure(String title, String unit, ToDoubleFunction<Iteration> value) {}

  private static final List<Figure> FIGURES =
      List.of(
          new Figure("Mean term similarity in clusters", "cosine", Iteration::meanSimilarity),
          new Figure("Its standard deviation", "cosine", Iteration::similarityDeviation),
          new Figure("The mean, weighted by cluster size", "cosine", Iteration::weightedSimilarity),
          new Figure("Number of clusters", "clusters", Iteration::clusters),
          new Figure("Mean cluster size", "terms", Iteration::meanSize),
          new Figure(
              "Clusters with similarity over " + Iteration.COHESIVE,
              "clusters",
              Iteration::cohesiveClusters));

  private final HtmlPage page = new HtmlPage("Topics by term-graph PageRank");
  private final List<Study> studies;

  /** The flags say how the studies were run. */
  TopicsReport(
      List<TextTopics> texts, Predicate<String> canName, List<Study> studies, String flags) {
    this.studies =
        studies.stream().sorted(Comparator.comparingInt(study -> study.raw().terms())).toList();
    topics(texts, canName);
    transitions(flags);
    experiment(RAW, Study::raw);
    experiment(STEMMED, Study::stemmed);
  }

  /** Writes the page and its numbers into the folder, and gives the page's path. */
  Path write(Path folder) throws IOException {
    Path html = folder.resolve(PAGE);
    page.write(html);
    OutputFile.write(folder.resolve("topics.json"), new ObjectMapper().writeValueAsBytes(studies));
    return html;
  }

  private void transitions(String flags) {
    page.heading("State transition");
    page.paragraph(
        "The experiments of Kubek and Unger's \"Topic Detection Based on the PageRank's Clustering"
            + " Property\". Each iteration removes the terms of highest PageRank, until no cluster"
            + " can be split. A cluster is a connected set of two terms or more. Settings: "
            + flags);
    page.paragraph(
        "The transition is the first iteration at which no cluster holds more than half of the"
            + " clustered terms. Raw text keeps its stop words and is not stemmed.");
    page.table(
        List.of(
            "Text",
            "Distinct words",
            "Transition, raw",
            "Iterations, raw",
            "Distinct stems",
            "Transition, stemmed",
            "Iterations, stemmed"),
        studies.stream().map(TopicsReport::summary).toList());
    if (studies.size() == 1) {
      page.paragraph("Give several files to see the transition against text length.");
      return;
    }
    LineChart chart =
        new LineChart("Transition against text length", "distinct words", "iteration");
    double[] lengths = ofStudies(study -> study.raw().terms());
    chart.add(RAW, 0, lengths, ofStudies(study -> transitionOrNaN(study.raw())));
    chart.add(STEMMED, 1, lengths, ofStudies(study -> transitionOrNaN(study.stemmed())));
    page.charts(chart);
  }

  private static List<Object> summary(Study study) {
    return List.of(
        study.file(),
        study.raw().terms(),
        transitionCell(study.raw()),
        study.raw().iterations().size() - 1,
        study.stemmed().terms(),
        transitionCell(study.stemmed()),
        study.stemmed().iterations().size() - 1);
  }

  private static Object transitionCell(Trace trace) {
    return trace.transition() == null ? Double.valueOf(Double.NaN) : (Object) trace.transition();
  }

  private static double transitionOrNaN(Trace trace) {
    return trace.transition() == null ? Double.NaN : trace.transition();
  }

  private double[] ofStudies(ToDoubleFunction<Study> value) {
    return studies.stream().mapToDouble(value).toArray();
  }

  private void experiment(String title, Function<Study, Trace> trace) {
    page.heading(title);
    page.paragraph("A ring marks the transition.");
    page.charts(FIGURES.stream().map(figure -> chart(figure, trace)).toArray(LineChart[]::new));
  }

  private LineChart chart(Figure figure, Function<Study, Trace> trace) {
    LineChart chart = new LineChart(figure.title(), "iteration", figure.unit());
    for (int style = 0; style < studies.size(); style++) {
      Trace run = trace.apply(studies.get(style));
      List<Iteration> iterations = run.iterations();
      chart.add(
          shortName(studies.get(style)),
          style,
          iterations.stream().mapToDouble(Iteration::number).toArray(),
          iterations.stream().mapToDouble(figure.value()).toArray(),
          iterations.stream().map(Iteration::number).toList().indexOf(run.transition()));
    }
    return chart;
  }

  /** A legend has no room for folders, unless only they tell two files apart. */
  private String shortName(Study study) {
    Path name = Path.of(study.file()).getFileName();
    long namesakes = studies.stream().filter(each -> Path.of(each.file()).endsWith(name)).count();
    return namesakes > 1 ? study.file() : name.toString();
  }

  private void topics(List<TextTopics> texts, Predicate<String> canName) {
    page.heading("Topics");
    page.paragraph(
        "The topics that take up most of each text, by their commonest words. A topic's core is"
            + " what the splitting left; its other terms were attached afterwards, and have no part"
            + " in its similarity.");
    for (TextTopics text : texts) {
      page.append("h3").text(text.file());
      Element list = page.append("ol");
      for (TextTopics.Topic topic : text.topics().stream().limit(SHOWN_TOPICS).toList()) {
        TopicSummary summary = TopicSummary.of(topic, canName);
        list.appendElement("li")
            .text(summary.leadingTerms() + " ")
            .appendElement("small")
            .text(
                String.format(
                    Locale.ROOT,
                    "%d occurrences of %d terms; a core of %d, with similarity %.3f",
                    summary.occurrences(),
                    summary.terms(),
                    summary.core(),
                    summary.similarity()));
      }
      if (text.topics().isEmpty()) {
        page.paragraph("No topics, as no pair of terms is significant.");
      }
    }
  }
}
