package org.senserank.evaluation.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.senserank.Algorithm;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.LabelledSet;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.methods.Method.Trait;
import org.senserank.evaluation.methods.Methods;
import org.senserank.input.OutputFile;

/** Runs a comparison on one data set and writes it up. The same input gives the same files. */
public final class Report {
  /** The name of the page within the report's folder. */
  public static final String PAGE = "report.html";

  /** Every method, at the link paper's numbers of clusters. */
  public static final List<Method> EVERY_METHOD =
      Stream.of(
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
              "Singletons")
          .map(Methods::named)
          .toList();

  /** What a report found, for tables that go beyond it. */
  public static final class Findings {
    final LabelledSet set;
    final List<String> notes;
    final List<Comparison> comparisons;
    private final List<Outcome> outcomes;

    private Findings(
        LabelledSet set, List<String> notes, List<Comparison> comparisons, List<Outcome> outcomes) {
      this.set = set;
      this.notes = notes;
      this.comparisons = comparisons;
      this.outcomes = outcomes;
    }

    /** Those of the compared methods. */
    public List<Outcome> outcomes() {
      return outcomes;
    }
  }

  private final LabelledSet set;
  private final List<Method> compared;
  private final ContentOrLinks contentOrLinks;
  private final List<Section> sections = new ArrayList<>();
  private final Map<String, Method> planned = new LinkedHashMap<>();

  /**
   * Plans a report. Methods for which the data set lacks the input are left out.
   *
   * @param methods the first is shown topic by topic
   * @param baseline what the others are tested against; it joins them if it is not among them
   * @param curves whether to run each method for many numbers of clusters, which takes longest
   */
  public Report(LabelledSet set, List<Method> methods, Method baseline, boolean curves) {
    this.set = set;
    Experiment experiment = set.experiment();
    Stream.concat(methods.stream(), Stream.of(baseline))
        .filter(experiment::supports)
        .forEach(this::plan);
    compared = List.copyOf(planned.values());
    if (compared.isEmpty()) {
      experiment.requireSupport(baseline);
    }
    if (experiment.isTagged()) {
      contentOrLinks = ContentOrLinks.plan(set, false, false);
      sections.add(new MethodsSection(compared));
      sections.add(new TagScoresSection(compared, baseline));
      sections.add(new EntriesSection(compared));
      return;
    }
    contentOrLinks =
        ContentOrLinks.plan(
            set,
            holds(methods, Algorithm.PRSC) || holds(methods, Algorithm.TEXT_SC),
            holds(compared, Algorithm.SENSE_RANK));
    planSections(baseline);
    // Last, so that a point on a curve shares the run of a table's row with its name.
    List<Method> families = curves ? CurvesSection.familiesOf(compared) : List.of();
    if (!families.isEmpty()) {
      CurvesSection section = new CurvesSection(families, experiment.seeds());
      section.methods().forEach(this::plan);
      sections.add(sections.size() - 1, section);
    }
  }

  private void planSections(Method baseline) {
    Experiment experiment = set.experiment();
    addIf(!contentOrLinks.pairs().isEmpty(), new ContentOrLinksSection(contentOrLinks, set.name()));
    sections.add(
        new MethodsSection(
            Stream.concat(compared.stream(), contentOrLinks.methods().stream()).toList()));
    sections.add(new ScoresSection(compared, experiment.seeds()));
    List<Method> others =
        compared.stream().filter(method -> !method.name().equals(baseline.name())).toList();
    addIf(!others.isEmpty() && experiment.supports(baseline), new TestsSection(others, baseline));
    addIf(holds(compared, Algorithm.SENSE_RANK), new SignalsSection(contentOrLinks.signals()));
    boolean ranked = holds(compared, Algorithm.PRSC);
    addIf(ranked && PaperSection.appliesTo(set.data()), new PaperSection(set));
    addIf(ranked, new RankOrDomainSection());
    sections.add(new CoverageSection(compared));
    List<Method> labelling = compared.stream().filter(method -> method.is(Trait.LABELS)).toList();
    addIf(!labelling.isEmpty(), new LabelsSection(labelling, experiment));
    sections.add(new TopicsSection(compared.get(0)));
    sections.forEach(section -> section.methods().forEach(this::plan));
  }

  private void plan(Method method) {
    planned.putIfAbsent(method.name(), method);
  }

  private void addIf(boolean wanted, Section section) {
    if (wanted) {
      sections.add(section);
    }
  }

  private static boolean holds(List<Method> methods, Algorithm algorithm) {
    return methods.stream().anyMatch(method -> method.family().equals(algorithm.key()));
  }

  /** How often {@link #write} will report a step. */
  public long steps() {
    return (long) planned.size() * set.experiment().topics().size();
  }

  /**
   * Runs everything and writes the files.
   *
   * @param stepDone called from any thread
   */
  public Findings write(Path folder, Runnable stepDone) throws IOException {
    OutputFile.checkWritable(folder.resolve(PAGE));
    Map<String, Outcome> byName = new HashMap<>();
    planned.forEach((name, method) -> byName.put(name, set.experiment().run(method, stepDone)));
    Function<Method, Outcome> outcomes = each -> Objects.requireNonNull(byName.get(each.name()));

    List<Comparison> comparisons = contentOrLinks.compare(outcomes);
    boolean tagged = set.experiment().isTagged();
    List<Outcome> found = compared.stream().map(outcomes).toList();
    Verdict verdict =
        tagged
            ? TagScoresSection.verdict(found)
            : Verdict.of(comparisons, contentOrLinks.signals());
    List<String> notes = notes();
    HtmlPage page =
        new HtmlPage((tagged ? "Entries against tags: " : "Clustering by sense: ") + set.name());
    page.summary(verdict.headline(), verdict.sentences());
    page.preface(
        String.join(" ", notes) + " " + (tagged ? TagScoresSection.TAG_SCORE : InputNotes.ARI));
    List<Sheet> sheets = new ArrayList<>();
    sections.forEach(section -> sheets.addAll(section.write(page, outcomes)));

    Map<String, Object> about = new LinkedHashMap<>();
    about.put("dataSet", set.name());
    about.put("input", notes);
    about.put("answer", verdict);
    ReportFolder.write(folder, page, about, sheets);
    return new Findings(set, notes, comparisons, found);
  }

  private List<String> notes() {
    List<String> notes = new ArrayList<>(InputNotes.of(set, holds(compared, Algorithm.SENSE_RANK)));
    notes.addAll(contentOrLinks.limits());
    if (!set.experiment().isTagged()
        && contentOrLinks.pairs().isEmpty()
        && contentOrLinks.limits().isEmpty()) {
      notes.add("To compare content with links, leave out --method.");
    }
    return notes;
  }
}
