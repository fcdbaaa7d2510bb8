package org.senserank.internal.model;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.senserank.internal.labels.LabelModel;
import org.senserank.internal.math.Network;
import org.senserank.internal.senses.Model;
import org.senserank.internal.senses.PairFeatures;
import org.senserank.internal.senses.SampleGrouping;

/** The fitted models as a Java properties file. */
public final class ModelFile {
  /** What a file holds. */
  public record Contents(Model grouping, LabelModel labels) {}

  private static final String VERSION = "2";

  /** This version has only the grouping's numbers. */
  private static final String VERSION_WITHOUT_LABELS = "1";

  private static final int MOST_BYTES = 1 << 20;
  private static final int MOST_UNITS = 256;

  private static final float LARGEST = Network.MAX_WEIGHT;

  private static final String SCALE = "scale.";

  private ModelFile() {}

  public static String write(Model model, LabelModel labels) {
    StringBuilder text = new StringBuilder("# A SenseRank model, written by senserank tune.\n");
    text.append("version=").append(VERSION).append('\n');
    new TreeMap<>(model.signalScales())
        .forEach(
            (signal, scale) ->
                text.append(SCALE).append(signal).append('=').append(scale).append('\n'));
    append(text, "pairs", model.pairs());
    append(text, "members", model.members());
    append(text, "ambiguity", model.ambiguity());
    for (LabelModel.Part part : LabelModel.Part.values()) {
      append(text, part.key(), labels.network(part));
    }
    return text.append("end=true\n").toString();
  }

  private static void append(StringBuilder text, String name, Network network) {
    text.append(name).append(".units=").append(network.units()).append('\n');
    text.append(name).append(".weights=");
    float[] weights = network.weights();
    for (int i = 0; i < weights.length; i++) {
      text.append(i % (network.inputs() + 1) == 0 ? " \\\n  " : " ").append(weights[i]);
    }
    text.append('\n');
  }

  /**
   * Reads a model.
   *
   * @param shippedLabels gives the networks that a file of version 1 lacks
   * @throws IllegalArgumentException if the stream holds no whole model of a known version
   */
  public static Contents read(InputStream in, Supplier<LabelModel> shippedLabels)
      throws IOException {
    byte[] bytes = in.readNBytes(MOST_BYTES + 1);
    if (bytes.length > MOST_BYTES) {
      throw new IllegalArgumentException("not a model from senserank tune: it is over 1 MB");
    }
    Properties entries = new Properties();
    entries.load(new ByteArrayInputStream(bytes));
    String version = entries.getProperty("version", "").strip();
    if (version.isEmpty()) {
      throw new IllegalArgumentException(
          "not a model from senserank tune, in UTF-8: it has no version line");
    }
    if (!version.equals(VERSION) && !version.equals(VERSION_WITHOUT_LABELS)) {
      throw new IllegalArgumentException(
          "the model has format version "
              + version
              + ", but this release reads up to version "
              + VERSION);
    }
    if (!entries.containsKey("end")) {
      throw new IllegalArgumentException("the model is cut short: it has no end line");
    }
    Map<String, Double> scales = new HashMap<>();
    for (String key : entries.stringPropertyNames()) {
      if (key.startsWith(SCALE)) {
        scales.put(
            key.substring(SCALE.length()), number(key, entries.getProperty(key), 0, LARGEST));
      }
    }
    Model grouping =
        new Model(
            scales,
            network(entries, "pairs", PairFeatures.INPUTS),
            network(entries, "members", SampleGrouping.MEMBER_INPUTS),
            network(entries, "ambiguity", SampleGrouping.LIST_INPUTS));
    return new Contents(
        grouping,
        version.equals(VERSION)
            ? new LabelModel(part -> network(entries, part.key(), part.inputs()))
            : shippedLabels.get());
  }

  private static Network network(Properties entries, String name, int inputs) {
    int units =
        (int) number(name + ".units", entries.getProperty(name + ".units", ""), 0, MOST_UNITS);
    String key = name + ".weights";
    String[] numbers = entries.getProperty(key, "").strip().split("\\s+", -1);
    float[] weights = new float[numbers.length];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (float) number(key, numbers[i], -LARGEST, LARGEST);
    }
    try {
      return new Network(inputs, units, weights);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("the model's " + key + ": " + e.getMessage(), e);
    }
  }

  private static double number(String key, String text, double least, double most) {
    double value;
    try {
      value = Double.parseDouble(text);
    } catch (NumberFormatException e) {
      value = Double.NaN;
    }
    if (!(value >= least && value <= most)) {
      throw new IllegalArgumentException(
          "the model's "
              + key
              + " has \""
              + text
              + "\" in place of a number from "
              + (int) least
              + " to "
              + (int) most);
    }
    return value;
  }
}
