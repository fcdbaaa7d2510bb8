package org.senserank.solr.search;

import java.io.IOException;
import org.apache.solr.handler.component.ShardRequest;

/** What the component does in one request: search an index alone, lead shards, or serve as one. */
public interface Role {
  /** For a request that asks for no clusters. */
  Role NONE = new Role() {};

  default void process() throws IOException {}

  default void startStage(int stage) throws IOException {}

  default void modifyRequest(ShardRequest request) {}

  default void finishStage(int stage) {}
}
