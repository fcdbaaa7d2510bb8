package org.senserank.evaluation.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.senserank.Algorithm;
import org.senserank.Options;
import org.senserank.SearchResult;
import org.senserank.Signal;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.methods.Method.Trait;
import org.senserank.evaluation.methods.Methods;

/** Runs a comparison and writes it up. The same input gives the same files. */
public final class Report {
  /** The name of the page within the report's folder. */
  public static final String PAGE = "report.html";

  private static final List<String> EVERY_METHOD =
      List.of(
          "SenseRank",
          "TermTopics",
          "STC",
          "Lingo",
          "k-means",
          "PRSC-5",
          "PRSC-10",
          "PRSim-5",
          "PRSim-10",
          "TextSC-5",
          "TextSC-10",
          "LDA-5",
          "LDA-10",
          "RandomUniform-5",
          "RandomEqual-5",
          "SameDomain",
          "AllInOne",
          "Singletons");

  private final Experiment experiment;
  private final List<Method> compared;
  private final List<Section> sections = new ArrayList<>();
  private final Map<String, Method> planned = new LinkedHashMap<>();

  /**
   * Plans a report.
   *
   * @param methods the first is shown topic by topic
   * @param baseline what the others are tested against; it joins them if it is not among them
   */
  public Report(Experiment experiment, List<Method> methods, Method baseline) {
    this.experiment = experiment;
    Stream.concat(methods.stream(), Stream.of(baseline)).forEach(this::plan);
    compared = List.copyOf(planned.values());
    sections.add(new ScoresSection(compared, experiment.seeds()));
    List<Method> others =
        compared.stream().filter(method -> !method.name().equals(baseline.name())).toList();
    addIf(!others.isEmpty(), new TestsSection(others, baseline));
    List<Method> families =
        Methods.all().stream()
            .filter(family -> family.is(Trait.TAKES_COUNT) && compares(family.name()))
            .toList();
    addIf(!families.isEmpty(), new CurvesSection(families));
    addIf(compares(Algorithm.SENSE_RANK.key()), new SignalsSection(experiment));
    boolean ranked = compares(Algorithm.PRSC.key());
    addIf(ranked && PaperSection.appliesTo(experiment.topics()), new PaperSection());
    addIf(ranked, new RankOrDomainSection());
    sections.add(new CoverageSection(compared));
    List<Method> labelling = compared.stream().filter(method -> method.is(Trait.LABELS)).toList();
    addIf(!labelling.isEmpty(), new LabelsSection(labelling));
    sections.add(new TopicsSection(compared.get(0)));
    sections.forEach(section -> section.methods().forEach(this::plan));
  }

  /**
   * Every method that the experiment has the input for, at the link paper's numbers of clusters.
   */
  public static List<Method> everyMethod(Experiment experiment) {
    return EVERY_METHOD.stream().map(Methods::named).filter(experiment::supports).toList();
  }

  private void plan(Method method) {
    planned.putIfAbsent(method.name(), method);
  }

  private void addIf(boolean wanted, Section section) {
    if (wanted) {
      sections.add(section);
    }
  }

  private boolean compares(String family) {
    return compared.stream().anyMatch(method -> (method.name() + "-").startsWith(family + "-"));
  }

  /** How often {@link #write} will report a step. */
  public long steps() {
    return (long) planned.size() * experiment.topics().size();
  }

  /**
   * Runs everything and writes the files.
   *
   * @param notes sentences on the input, for the top of the page
   * @param stepDone called from any thread
   * @return the outcomes of the compared methods
   */
  public List<Outcome> write(Path folder, String dataSet, List<String> notes, Runnable stepDone)
      throws IOException {
    Files.createDirectories(folder);
    Map<String, Outcome> outcomes = new HashMap<>();
    planned.forEach((name, method) -> outcomes.put(name, experiment.run(method, stepDone)));
    HtmlPage page = new HtmlPage("Clustering by sense: " + dataSet);
    List<String> input = new ArrayList<>(List.of(size()));
    input.addAll(notes);
    input.addAll(changedSettings(experiment.options()));
    if (experiment.share(SearchResult::hasRank) == 0) {
      input.add("No result has a link rank (see --ranks), so PRSC and PRSim are left out.");
    }
    page.paragraph(String.join(" ", input));
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("dataSet", dataSet);
    json.put("input", input);
    for (Section section : sections) {
      for (Sheet sheet :
          section.write(page, method -> Objects.requireNonNull(outcomes.get(method.name())))) {
        sheet.writeCsv(folder);
        json.put(sheet.name(), sheet.rows());
      }
    }
    new ObjectMapper()
        .writerWithDefaultPrettyPrinter()
        .writeValue(folder.resolve("report.json").toFile(), json);
    page.write(folder.resolve(PAGE));
    return compared.stream().map(method -> outcomes.get(method.name())).toList();
  }

  private static List<String> changedSettings(Options options) {
    List<String> changes = new ArrayList<>();
    if (options.clusters() != Options.AUTOMATIC) {
      changes.add("Methods without a suffix are asked for " + options.clusters() + " clusters.");
    }
    for (Signal signal : Signal.values()) {
      if (options.weight(signal) != signal.defaultWeight()) {
        changes.add("The weight of " + signal.key() + " is set to " + options.weight(signal) + ".");
      }
    }
    return changes;
  }

  private String size() {
    int results = experiment.topics().stream().mapToInt(topic -> topic.hits().size()).sum();
    return experiment.topics().size()
        + " topics with "
        + results
        + " results, in "
        + experiment.options().language().name()
        + ".";
  }
}
