package org.senserank.evaluation.report;

import java.util.List;
import java.util.function.Function;
import org.jsoup.nodes.Element;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.methods.Method;

/** The figures behind the {@link Verdict}. */
record ContentOrLinksSection(ContentOrLinks plan, String dataSet) implements Section {
  static final String MEANS = "content-or-links";
  static final String TOPICS = "content-or-links-topics";

  @Override
  public List<Method> methods() {
    return plan.methods();
  }

  @Override
  public List<Sheet> write(HtmlPage page, Function<Method, Outcome> outcomes) {
    page.heading("Content or links");
    page.paragraph("The first side's ARI less the second's. " + Cells.TEST);
    List<Comparison> comparisons = plan.compare(outcomes);
    page.table(
        List.of("Comparison", "Difference", "First", "Second"),
        comparisons.stream().map(each -> each.row(name(each.question()))).toList());
    Sheet means = new Sheet(MEANS);
    Sheet topics = new Sheet(TOPICS);
    comparisons.forEach(each -> each.addTo(means, topics, dataSet));
    return List.of(means, topics);
  }

  private static Element name(Comparison.Question question) {
    Element name = new Element("span").text(question.title + " ");
    name.appendElement("small").text(question.sides());
    return name;
  }
}
