package org.senserank.evaluation.report;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.senserank.Algorithm;
import org.senserank.Signal;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.methods.Methods;

/** The signals that have weight and input, parted into those of content and those of links. */
record SignalGroups(List<Signal> content, List<Signal> links) {
  static final Method ALL_SIGNALS = Methods.named(Algorithm.SENSE_RANK.key());

  private static final Set<Signal> OF_LINKS = Set.of(Signal.RANK, Signal.SITE, Signal.LINKS);

  static SignalGroups of(Experiment experiment) {
    List<Signal> present = Arrays.stream(Signal.values()).filter(experiment::feeds).toList();
    return new SignalGroups(
        present.stream().filter(signal -> !OF_LINKS.contains(signal)).toList(),
        present.stream().filter(OF_LINKS::contains).toList());
  }

  boolean hasBoth() {
    return !content.isEmpty() && !links.isEmpty();
  }

  Method contentAlone() {
    return without(links, "content alone");
  }

  Method linksAlone() {
    return without(content, "links alone");
  }

  static Method without(List<Signal> signals, String name) {
    return ALL_SIGNALS.with(
        ALL_SIGNALS.name() + ", " + name,
        options -> {
          signals.forEach(signal -> options.weight(signal, 0));
          return options;
        });
  }

  static String names(List<Signal> signals) {
    return Wording.and(signals.stream().map(Signal::key).toList());
  }
}
