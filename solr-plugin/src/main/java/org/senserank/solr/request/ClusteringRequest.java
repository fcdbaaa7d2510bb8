package org.senserank.solr.request;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.QueryLimits;
import org.senserank.solr.params.FieldAccess;
import org.senserank.solr.params.InputFields;
import org.senserank.solr.params.Parameter;
import org.senserank.solr.params.Settings;
import org.senserank.solr.platform.Handler;
import org.senserank.solr.platform.SolrVersions;

/** A search that asks for clusters, or a coordinator's request on behalf of one. */
public record ClusteringRequest(
    ResponseBuilder rb,
    Handler handler,
    Settings settings,
    FieldAccess access,
    InputFields fields,
    QueryLimits limits) {

  /** A client's request, which may name only fields that it could also have returned. */
  public static ClusteringRequest fromClient(ResponseBuilder rb, Settings engine) {
    return of(rb, engine, true);
  }

  /** A coordinator's request, which may name fields that only other collections have. */
  public static ClusteringRequest fromCoordinator(ResponseBuilder rb, Settings engine) {
    return of(rb, engine, false);
  }

  private static ClusteringRequest of(ResponseBuilder rb, Settings engine, boolean fromClient) {
    Handler handler = Handler.of(rb);
    Settings settings = engine.withRequest(rb.req.getParams());
    FieldAccess access = new FieldAccess(rb, handler, engine);
    if (fromClient) {
      InputFields.checkClientsChoice(settings, rb.req.getSchema(), access);
    }
    InputFields fields = InputFields.of(settings, rb.req.getSchema(), access);
    return new ClusteringRequest(
        rb, handler, settings, access, fields, QueryLimits.getCurrentLimits());
  }

  /** Whether the returned page is clustered, and not the top hits. */
  public boolean clustersPage() {
    return !settings.has(Parameter.ROWS);
  }

  public boolean diversifies() {
    return settings.flag(Parameter.DIVERSIFY);
  }

  /** Whether it reads a field that the handler keeps from its clients. Clusters always list ids. */
  public boolean readsHiddenFields() {
    return fields.all().stream()
        .anyMatch(field -> !field.equals(fields.id()) && access.hides(field));
  }

  /**
   * For each clustered field, the indexed field in which a filter seeks its words. A filter shows
   * those words, so hidden fields are left out.
   */
  public SortedMap<String, String> searchedFields() {
    SortedMap<String, String> searched = new TreeMap<>();
    for (SchemaField field : fields.texts()) {
      if (!access.hides(field)) {
        InputFields.wordFields(List.of(field), rb.req).stream()
            .findFirst()
            .ifPresent(indexed -> searched.put(field.getName(), indexed));
      }
    }
    return searched;
  }

  /**
   * Flags the response as Solr flags its own. Throws {@link Stopped} if the client wants no partial
   * results.
   */
  public void flagPartial(String cause) {
    if (!isPartial()) {
      SolrVersions.setPartial(rb);
      rb.rsp.addPartialResponseDetail(cause);
    }
    if (SolrVersions.isOmitted(rb.rsp.getResponseHeader())) {
      throw new Stopped();
    }
  }

  /** Whether the response is flagged as partial, by Solr or by {@link #flagPartial}. */
  public boolean isPartial() {
    return SolrVersions.isPartial(rb.rsp.getResponseHeader());
  }

  /** Throws {@link Stopped} once the request has passed one of Solr's query limits. */
  public void checkLimits() {
    if (limits.isLimitsEnabled() && limits.maybeExitWithPartialResults("clustering")) {
      throw new Stopped();
    }
  }
}
