package org.senserank.solr;

import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The engines that a component declares. */
final class Engines {
  private static final Logger log = LoggerFactory.getLogger(Engines.class);

  private final Map<String, Engine> available = new LinkedHashMap<>();

  /** Why each optional engine that did not load did not. */
  private final Map<String, String> unavailable = new LinkedHashMap<>();

  Engines(NamedList<?> configuration, SolrCore core) {
    if (core.getLatestSchema().getUniqueKeyField() == null) {
      throw misconfigured("Clustering needs a uniqueKey in the schema", null);
    }
    for (Map.Entry<String, ?> entry : configuration) {
      if (!entry.getKey().equals("engine") || !(entry.getValue() instanceof NamedList<?> engine)) {
        throw misconfigured(
            "The clustering component takes only <lst name=\"engine\"> entries, not '"
                + entry.getKey()
                + "'",
            null);
      }
      add(engine.toSolrParams(), core);
    }
    if (available.isEmpty() && unavailable.isEmpty()) {
      add(new ModifiableSolrParams(), core);
    }
  }

  private void add(SolrParams params, SolrCore core) {
    String name = params.get("name", "");
    Engine engine;
    try {
      engine = new Engine(name, params, core);
    } catch (SolrException | UncheckedIOException e) {
      if (!params.getBool("optional", false)) {
        throw misconfigured("Clustering engine '" + name + "': " + e.getMessage(), e);
      }
      log.warn("The optional clustering engine '{}' is not available: {}", name, e.getMessage());
      unavailable.put(name, String.valueOf(e.getMessage()));
      return;
    }
    if (available.putIfAbsent(name, engine) != null) {
      throw misconfigured("Duplicate clustering engine name '" + name + "'", null);
    }
  }

  private static SolrException misconfigured(String message, @Nullable Throwable cause) {
    return new SolrException(SolrException.ErrorCode.SERVER_ERROR, message, cause);
  }

  /** The engine that a request names, or the first. */
  Engine select(SolrParams request) {
    String key = Parameter.ENGINE.key;
    String name = request.get(key, "");
    if (name.isEmpty()) {
      name = (available.isEmpty() ? unavailable : available).keySet().iterator().next();
    }
    Engine engine = available.get(name);
    if (engine != null) {
      return engine;
    }
    throw unavailable.containsKey(name)
        ? BadParameter.because(key + " '" + name + "' is not available: " + unavailable.get(name))
        : BadParameter.mustBe(key, "one of " + available.keySet(), name);
  }
}
