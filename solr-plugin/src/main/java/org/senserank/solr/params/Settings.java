package org.senserank.solr.params;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.StrUtils;
import org.senserank.Algorithm;
import org.senserank.Options;
import org.senserank.Signal;
import org.senserank.View;

/** The checked parameters of an engine, or of one request laid over an engine's. Immutable. */
public final class Settings {
  private static final Settings DEFAULTS = new Settings();

  private final Map<Parameter, Object> values = new EnumMap<>(Parameter.class);
  private final Map<Signal, Double> weights = new EnumMap<>(Signal.class);
  private final List<String> excludedLabels = new ArrayList<>();
  private final SolrParams raw;

  private Settings() {
    raw = new ModifiableSolrParams();
    for (Parameter parameter : Parameter.values()) {
      if (parameter.defaultValue != null) {
        values.put(parameter, parameter.parse(parameter.defaultValue));
      }
    }
  }

  private Settings(Settings base, SolrParams params, Parameter.Scope scope) {
    Solr8Settings.refuse(params);
    raw = SolrParams.wrapDefaults(params, base.raw);
    values.putAll(base.values);
    weights.putAll(base.weights);
    excludedLabels.addAll(base.excludedLabels);
    for (Parameter parameter : Parameter.values()) {
      String[] given = params.getParams(parameter.key);
      if (given == null || given.length == 0) {
        continue;
      }
      if (parameter.scope == scope || parameter.scope == Parameter.Scope.BOTH) {
        set(parameter, given);
      } else if (parameter != Parameter.RESOURCES) { // The stock module ignores it in a request.
        String place = scope == Parameter.Scope.ENGINE ? "a request" : "the engine's configuration";
        throw BadParameter.because(parameter.key + " can be set only in " + place);
      }
    }
    params
        .getParameterNamesIterator()
        .forEachRemaining(
            key -> {
              if (key.startsWith(Parameter.WEIGHT_PREFIX)) {
                weights.put(signalOf(key), weightOf(key, params.get(key)));
              }
            });
  }

  public static Settings ofEngine(SolrParams params) {
    params
        .getParameterNamesIterator()
        .forEachRemaining(
            key -> {
              if (key.startsWith(Parameter.PREFIX)
                  && !key.startsWith(Parameter.WEIGHT_PREFIX)
                  && Arrays.stream(Parameter.values())
                      .noneMatch(parameter -> parameter.key.equals(key))) {
                throw BadParameter.because(
                    "there is no parameter "
                        + key
                        + "; there are "
                        + Arrays.stream(Parameter.values())
                            .map(parameter -> parameter.key)
                            .toList());
              }
            });
    return new Settings(DEFAULTS, params, Parameter.Scope.ENGINE).checked();
  }

  public Settings withRequest(SolrParams params) {
    return new Settings(this, params, Parameter.Scope.REQUEST).checked();
  }

  private Settings checked() {
    checkResults(Parameter.ROWS.key, integer(Parameter.ROWS, 0));
    return this;
  }

  private void set(Parameter parameter, String[] given) {
    String value = (parameter.isList() ? String.join(",", given) : given[0]).strip();
    if (parameter == Parameter.EXCLUDE_LABELS) {
      StrUtils.splitSmart(value, ",", true).stream()
          .map(String::strip)
          .filter(label -> !label.isEmpty())
          .forEach(excludedLabels::add);
    } else if (!value.isEmpty()) {
      values.put(parameter, parameter.parse(value));
    } else if (parameter.defaultValue != null) {
      values.put(parameter, parameter.parse(parameter.defaultValue));
    } else {
      values.remove(parameter);
    }
  }

  private static Signal signalOf(String key) {
    String name = key.substring(Parameter.WEIGHT_PREFIX.length());
    return Arrays.stream(Signal.values())
        .filter(signal -> signal.key().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                BadParameter.because(
                    key
                        + " names no signal; there are "
                        + Arrays.stream(Signal.values()).map(Signal::key).toList()));
  }

  private static double weightOf(String key, String value) {
    double weight = NumberUtils.toDouble(value, Double.NaN);
    if (!(weight >= 0 && weight <= Options.MAX_WEIGHT)) {
      throw BadParameter.mustBe(key, "a number from 0 to " + (int) Options.MAX_WEIGHT, value);
    }
    return weight;
  }

  /** Refuses more results than the engine allows, blaming the parameter that asked for them. */
  public void checkResults(String askedBy, int results) {
    int most = integer(Parameter.MAX_RESULTS);
    if (results > most) {
      throw BadParameter.because(
          askedBy
              + " asks to cluster "
              + results
              + " results, but this engine's "
              + Parameter.MAX_RESULTS.key
              + " is "
              + most);
    }
  }

  /** The most characters to read from each of so many documents. */
  public int charsPerDocument(int results) {
    int full = Parameter.Limit.FULL_TEXT_RESULTS;
    return (int) ((long) integer(Parameter.MAX_CHARS) * full / Math.max(results, full));
  }

  public boolean has(Parameter parameter) {
    return values.containsKey(parameter);
  }

  /** A parameter that is set, or has a default. */
  public String text(Parameter parameter) {
    return (String) Objects.requireNonNull(values.get(parameter));
  }

  /** A parameter that is set, or has a default. */
  public int integer(Parameter parameter) {
    return (Integer) Objects.requireNonNull(values.get(parameter));
  }

  public int integer(Parameter parameter, int ifUnset) {
    return has(parameter) ? integer(parameter) : ifUnset;
  }

  public boolean flag(Parameter parameter) {
    return Objects.equals(values.get(parameter), true);
  }

  public Map<Signal, Double> weights() {
    return Collections.unmodifiableMap(weights);
  }

  public List<String> excludedLabels() {
    return Collections.unmodifiableList(excludedLabels);
  }

  /** Whether the algorithm is one of SenseRank's, which read more than text. */
  public boolean usesSignals() {
    return Algorithm.named(text(Parameter.ALGORITHM)).isPresent();
  }

  /** The view in force. Other algorithms, and a fixed number of clusters, have none to browse. */
  public View view() {
    boolean hasBoth =
        Algorithm.named(text(Parameter.ALGORITHM)).equals(Optional.of(Algorithm.SENSE_RANK))
            && !has(Parameter.CLUSTERS);
    return hasBoth ? View.named(text(Parameter.VIEW)).orElseThrow() : View.SENSES;
  }

  /** Whether it asks for entries to browse, with counts over all the hits. */
  public boolean browsesAllHits() {
    return view() == View.BROWSE && flag(Parameter.ALL_HITS);
  }

  /** The values in force of everything that a request may set, by key. */
  public Map<String, String> describe() {
    Map<String, String> described = new LinkedHashMap<>();
    values.forEach(
        (parameter, value) -> {
          if (parameter.scope != Parameter.Scope.ENGINE) {
            described.put(parameter.key, value.toString());
          }
        });
    if (!excludedLabels.isEmpty()) {
      described.put(Parameter.EXCLUDE_LABELS.key, StrUtils.join(excludedLabels, ','));
    }
    weights.forEach(
        (signal, weight) ->
            described.put(Parameter.WEIGHT_PREFIX + signal.key(), weight.toString()));
    return described;
  }

  /** The parameters as they were given, among them Carrot2's own, which have no prefix. */
  public SolrParams raw() {
    return raw;
  }
}
