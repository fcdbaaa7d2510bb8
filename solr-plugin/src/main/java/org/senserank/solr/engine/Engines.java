package org.senserank.solr.engine;

import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.core.SolrCore;
import org.senserank.solr.params.BadParameter;
import org.senserank.solr.params.InputFields;
import org.senserank.solr.params.Parameter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The engines that a component declares. */
public final class Engines {
  private static final Logger log = LoggerFactory.getLogger(Engines.class);

  private final Map<String, Engine> available = new LinkedHashMap<>();

  /** Why each optional engine that did not load did not. */
  private final Map<String, String> unavailable = new LinkedHashMap<>();

  public Engines(String component, List<EngineDeclaration> declarations, SolrCore core) {
    if (core.getLatestSchema().getUniqueKeyField() == null) {
      throw EngineDeclaration.misconfigured("Clustering needs a uniqueKey in the schema", null);
    }
    // The Config API saves a change before it tries it, and cannot undo it on a core that is down.
    boolean fromConfigApi =
        core.getSolrConfig().getOverlay().getNamedPlugins("searchComponent").containsKey(component);
    for (EngineDeclaration declaration : declarations) {
      String name = declaration.name();
      Engine engine;
      try {
        engine = Engine.load(component, declaration, core);
      } catch (SolrException | UncheckedIOException e) {
        if (!declaration.optional() && !fromConfigApi) {
          throw declaration.failure(e);
        }
        log.warn("The clustering engine '{}' is not available: {}", name, e.getMessage());
        unavailable.put(name, String.valueOf(e.getMessage()));
        continue;
      }
      if (available.putIfAbsent(name, engine) != null) {
        throw EngineDeclaration.duplicate(name);
      }
      List<String> missing = InputFields.missing(engine.defaults(), core.getLatestSchema());
      if (!missing.isEmpty()) {
        log.warn(
            "The clustering engine '{}' names fields that do not exist yet: {}", name, missing);
      }
    }
  }

  /** The engine that a request names, or the first. */
  public Engine select(SolrParams request) {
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
