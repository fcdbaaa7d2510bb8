package org.senserank.solr.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.jspecify.annotations.Nullable;
import org.senserank.solr.params.Settings;

/** An engine as solrconfig.xml or the Config API declares it. */
public record EngineDeclaration(SolrParams params) {
  /**
   * The engines of a component. What is wrong on any core is refused here, which is before the
   * Config API saves it.
   */
  public static List<EngineDeclaration> allIn(NamedList<?> configuration) {
    List<EngineDeclaration> declarations = new ArrayList<>();
    Set<String> required = new HashSet<>();
    for (Map.Entry<String, ?> entry : configuration) {
      if (!entry.getKey().equals("engine") || !(entry.getValue() instanceof NamedList<?> engine)) {
        throw misconfigured(
            "The clustering component takes only 'engine' entries, each a list of parameters, not '"
                + entry.getKey()
                + "'",
            null);
      }
      EngineDeclaration declaration = new EngineDeclaration(engine.toSolrParams());
      if (!declaration.optional()) {
        declaration.check();
        if (!required.add(declaration.name())) {
          throw duplicate(declaration.name());
        }
      }
      declarations.add(declaration);
    }
    return declarations.isEmpty()
        ? List.of(new EngineDeclaration(new ModifiableSolrParams()))
        : declarations;
  }

  String name() {
    return params.get("name", "");
  }

  /** Whether the core should load even if the engine cannot. */
  boolean optional() {
    return params.getBool("optional", false);
  }

  Settings settings() {
    return Settings.ofEngine(params);
  }

  private void check() {
    try {
      settings();
    } catch (SolrException e) {
      throw failure(e);
    }
  }

  SolrException failure(RuntimeException cause) {
    return misconfigured("Clustering engine '" + name() + "': " + cause.getMessage(), cause);
  }

  static SolrException duplicate(String name) {
    return misconfigured("Duplicate clustering engine name '" + name + "'", null);
  }

  static SolrException misconfigured(String message, @Nullable Throwable cause) {
    return new SolrException(SolrException.ErrorCode.SERVER_ERROR, message, cause);
  }
}
