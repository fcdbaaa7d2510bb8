package org.senserank.solr.params;

import java.util.Arrays;
import java.util.List;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.schema.SchemaField;
import org.jspecify.annotations.Nullable;
import org.senserank.solr.platform.Handler;

/** Which fields a handler keeps from its clients, and which of them its operator has named. */
public final class FieldAccess {
  private final ResponseBuilder rb;
  private final Handler handler;
  private final Settings engine;

  /** Null if a client may ask for any field. */
  private final @Nullable FieldList fixedList;

  public FieldAccess(ResponseBuilder rb, Handler handler, Settings engine) {
    this.rb = rb;
    this.handler = handler;
    this.engine = engine;
    fixedList = handler.fixes(CommonParams.FL) ? new FieldList(rb.rsp.getReturnFields()) : null;
  }

  /** Whether the handler's {@code fl} invariant leaves a field out of every response. */
  public boolean hides(SchemaField field) {
    return fixedList != null && !fixedList.shows(field);
  }

  /** The same by name. A field that only other collections have is taken to be hidden. */
  public boolean hides(String name) {
    if (fixedList == null) {
      return false;
    }
    SchemaField field = rb.req.getSchema().getFieldOrNull(name);
    return field == null || hides(field);
  }

  /** Whether a parameter's value is the client's own, and not the engine's or the handler's. */
  boolean isFromClient(Parameter parameter) {
    String[] given = rb.req.getParams().getParams(parameter.key);
    if (given == null || Arrays.equals(given, engine.raw().getParams(parameter.key))) {
      return false;
    }
    return !handler.configuredValues(parameter.key).containsAll(List.of(given));
  }
}
