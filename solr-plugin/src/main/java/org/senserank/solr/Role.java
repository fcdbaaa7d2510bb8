package org.senserank.solr;

import java.io.IOException;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardRequest;

/** What the component does in one request: search an index alone, lead shards, or serve as one. */
interface Role {
  /** For a request that asks for no clusters. */
  Role NONE = new Role() {};

  default void process() throws IOException {}

  /** Returns the next stage at which there is something to do. */
  default int distributedProcess() {
    return ResponseBuilder.STAGE_DONE;
  }

  default void modifyRequest(ShardRequest request) {}

  default void handleResponses(ShardRequest request) {}

  default void finishStage() {}
}
