package org.senserank.internal.labels;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.senserank.internal.math.Network;

/** The fitted networks that score candidates. Immutable. */
public final class LabelModel {
  /** The networks, in the order in which they run and are fitted. */
  public enum Part {
    /** From the cheap features: a phrase's expected credit, which decides the shortlist. */
    SCREEN(Feature.SCREENING + ListEvidence.LIST_INPUTS),
    /**
     * What an entry is expected to earn in the tag score, from all features less their means in the
     * list. Those differ less between collections than the features do.
     */
    CREDIT(Feature.ALL + ListEvidence.LIST_INPUTS),
    /** From all features: the chance that a reader finds the phrase fit to show. */
    WORDING(Feature.ALL + ListEvidence.LIST_INPUTS),
    /** The chance that a label is a true name for a whole sense. */
    NAME(SenseFeature.OF_NAME + SenseNames.LIST_INPUTS),
    /** From the same, for a sense's best name: how well its group matches a true sense or tag. */
    SENSE(SenseFeature.ALL + SenseNames.LIST_INPUTS);

    private final int inputs;

    Part(int inputs) {
      this.inputs = inputs;
    }

    public int inputs() {
      return inputs;
    }

    /** Its name in the model file. */
    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Map<Part, Network> networks = new EnumMap<>(Part.class);

  /** A model with the network that a function gives for each part. */
  public LabelModel(Function<Part, Network> networkOf) {
    for (Part part : Part.values()) {
      networks.put(part, networkOf.apply(part));
    }
  }

  public Network network(Part part) {
    return Objects.requireNonNull(networks.get(part));
  }

  /** This model with one network replaced. */
  public LabelModel with(Part replaced, Network network) {
    return new LabelModel(part -> part == replaced ? network : network(part));
  }
}
